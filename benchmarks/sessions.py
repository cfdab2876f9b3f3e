"""Real Claude Code sessions, replayed in order through the hook: what is logged, kept and injected."""

import json
from pathlib import Path

from common import arguments, header, mean, percentile, row, scratch, unpack
from playing import Model, hook, repository, set_clock

from vaultmem import Vault
from vaultmem.importers.claude_code import exchanges
from vaultmem.memory.clean import without_envelopes
from vaultmem.store.log import own_words, parse_log

REFUSAL = "the user said:\n"


def refusals(lines: list[bytes]) -> list[str]:
    """Found apart from the product's reader."""
    contents = (json.loads(line)["message"]["content"] for line in lines)
    results = (str(part.get("content")) for content in contents if isinstance(content, list) for part in content)
    return [result.partition(REFUSAL)[2].splitlines()[0].strip() for result in results if REFUSAL in result]


def replay(vault: Vault, file: Path, lines: list[bytes]) -> list[tuple[str, str]]:
    """Returns each prompt with its block."""
    folder, found = repository(vault.path.parent, "cli"), exchanges(lines)
    set_clock(json.loads(lines[0])["timestamp"])
    hook(vault, "SessionStart", file.stem, folder, source="startup")
    prompts = (without_envelopes(each.prompt) for each in found if each.messages())
    blocks = [(prompt, hook(vault, "UserPromptSubmit", file.stem, folder, prompt=prompt)) for prompt in prompts]
    set_clock(json.loads(lines[-1])["timestamp"])
    hook(vault, "SessionEnd", file.stem, folder, transcript_path=str(file))
    return blocks


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--answers", type=Path, help="reflect on every fifth session, with the answers in this file")
    parser.add_argument("--model", help="a command that answers the prompt on its input; --answers records them")
    parser.add_argument("--first", type=int, default=2, help="with --answers, the number of the first session")
    parser.add_argument("--show", action="store_true", help="print the memories, and the blocks that are not empty")
    parser.add_argument("--keep", type=Path, help="a folder for the vault")
    given = parser.parse_args()
    model = Model(given.answers, given.model) if given.answers else None
    with scratch(given.keep) as folder:
        vault, files = (
            Vault.init(folder / "vault"),
            unpack(given.data / "coding-sessions.tar.xz", folder).rglob("*.jsonl"),
        )
        sessions = {file: file.read_bytes().splitlines(keepends=True) for file in files}
        ordered = sorted(sessions, key=lambda file: json.loads(sessions[file][0])["timestamp"])
        ordered = ordered[given.first :: 5] if model else ordered
        blocks, sent = [], []
        for file in ordered:
            blocks += replay(vault, file, sessions[file])
            if model:
                before = model.sent
                model.reflect(vault)
                sent.append(model.sent - before)
        logs = (parse_log(log.read_text("utf-8"), log.name)[0] for log in (vault.path / "memory").glob("*.md"))
        typed = "\n".join(own_words(turn.text) for turns in logs for turn in turns if turn.role == "user")
        refused = [words for file in ordered for words in refusals(sessions[file])]
        memories = [memory for memory in vault.list() if memory.type != "summary"]
        if given.show:
            print(*(f"{each.judged_by} {each.type}: {each.text}" for each in memories), sep="\n")
            print(*(f"\n> {prompt[:400]}\n{block}" for prompt, block in blocks if block), sep="\n")
        header("Sessions", "Refusals logged", "Memories", "Prompts", "With a block", "Characters a prompt")
        sizes, logged = [len(block) for _, block in blocks], sum(each[:30] in typed for each in refused)
        row(
            len(ordered),
            f"{logged} of {len(refused)}",
            len(memories),
            len(sizes),
            sum(map(bool, sizes)),
            round(mean(sizes)),
        )
        if model:
            header("Proposed", "Rejected", "Characters sent for a session: median", "Most")
            row(model.proposed, len(model.rejected), percentile(sent, 0.5), max(sent))
            print(*model.rejected if given.show else (), sep="\n")


if __name__ == "__main__":
    main()
