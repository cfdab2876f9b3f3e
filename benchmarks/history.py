"""`why`, `log` and `search --as-of` on a long history, beside git's own commands."""

import subprocess
from datetime import UTC, timedelta
from pathlib import Path

from common import arguments, header, row, scratch
from speed import PROGRAM, medians, run, seconds, shown
from synthetic import START, Talk

from vaultmem import Memory, Vault
from vaultmem.store.memory import new_memory, render_memory


def write_history(root: Path, commits: int) -> tuple[Memory, str]:
    """A memory a commit, as `remember` writes it. Every tenth is another client's, and some edit the first."""
    talk, stream, first = Talk(), [], None
    for number in range(commits):
        time = START + timedelta(hours=number)
        memory = new_memory(talk.sentence(), "identity", time)
        path, text = f"Areas/Facts/{memory.text[:30]} {number}.md", render_memory(memory)
        first = first or (memory, path, text)
        message = f"remember: {memory.text[:60]}\n\nVaultmem-Op: remember\n"
        message += f"Vaultmem-Agent: main\nVaultmem-Memory: {memory.id}\n"
        if number % 10 == 9:
            path, text = (
                (first[1], f"{first[2]}Edit {number}.\n") if number % 1000 == 9 else ("Journal.md", memory.text)
            )
            message = "vault backup\n"
        stamp, parent = int(time.replace(tzinfo=UTC).timestamp()), "from refs/heads/main^0\n" * (not number)
        stream.append(
            f"commit refs/heads/main\ncommitter main <m@example.org> {stamp} +0000\n"
            f"data {len(message)}\n{message}{parent}"
        )
        stream.append(f"M 100644 inline {path}\ndata {len(text)}\n{text}\n")
    subprocess.run(["git", "fast-import", "--quiet"], cwd=root, input="".join(stream).encode(), check=True)
    run("git", "-C", root, "reset", "--hard", "--quiet")
    return first[0], first[1]


def main() -> None:
    parser = arguments(__doc__, needs_data=False)
    parser.add_argument("--commits", type=int, default=10_000)
    commits = parser.parse_args().commits
    with scratch() as folder:
        root = Vault.init(folder / "vault").path
        memory, path = write_history(root, commits)
        Vault(root).status()
        ours, day = [*PROGRAM, "--vault", root, "--no-model"], str((START + timedelta(hours=commits // 2)).date())
        run(*ours, "search", "first")
        header(f"{commits:,} commits, whole process", "Median", "Times a search")
        first = seconds(lambda: run(*ours, "search", memory.text, "--as-of", day))
        row("`search --as-of`, the first time", shown(first), "")
        commands = {
            "`search --as-of`, again": [*ours, "search", memory.text, "--as-of", day],
            "`search`": [*ours, "search", memory.text],
            "`why`, of the oldest memory": [*ours, "why", memory.id],
            "`log`": [*ours, "log"],
            "`log --op edit --since`": [*ours, "log", "--op", "edit", "--since", day],
            "`log ID`": [*ours, "log", memory.id],
            "`git log --follow`, of the same note": ["git", "-C", root, "log", "--follow", "--", path],
        }
        works = (lambda _, command=command: run(*command) for command in commands.values())
        times = dict(zip(commands, medians("." * 5, *works), strict=True))
        for name, time in times.items():
            row(name, shown(time), f"{time / times['`search`']:.2f}")


if __name__ == "__main__":
    main()
