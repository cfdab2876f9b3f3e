"""Moves in real vaults, their unresolved links, and the speed of the `note` commands."""

import logging
import posixpath
import random
import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from common import arguments, header, row, scratch, unpack
from synthetic import Talk

from vaultmem import Vault
from vaultmem.notes.links import Resolver, find_links

MOVES, NOTES, BACKLINKS, RUNS = 100, 10_000, 100, 7
# Not the product's parser, so that a fault in that cannot hide a changed byte.
TARGETS = re.compile(rb"(?<=\[\[)[^\[\]|#\\\n]*|(?<=\]\()[^)#\n]*")


def tree(root: Path) -> dict[str, bytes]:
    found = {file.relative_to(root).as_posix(): file for file in root.rglob("*") if file.is_file()}
    return {path: file.read_bytes() for path, file in found.items() if not path.startswith((".git/", ".vaultmem/"))}


def reached(files: dict[str, bytes]) -> dict[str, list[str | None]]:
    resolver = Resolver(files)
    notes = {path: data.decode() for path, data in files.items() if path.endswith(".md")}
    return {path: [resolver.resolve(k.target, path) for k in find_links(text)] for path, text in notes.items()}


def destination(chance: random.Random, path: str, notes: list[str], number: int) -> str:
    """Another folder, another name, both, or the name of some other note."""
    folder, name = posixpath.split(path)
    elsewhere = posixpath.join(posixpath.dirname(chance.choice(notes)), f"Moved {number}")
    renamed = f"{name[:-3]} (Zoé's 笔记 {number}).md"
    taken = posixpath.basename(chance.choice(notes))
    return posixpath.join(*[(elsewhere, name), (folder, renamed), (elsewhere, renamed), (elsewhere, taken)][number % 4])


def moves(root: Path) -> None:
    notes = sorted(path for path in tree(root) if path.endswith(".md"))
    vault, chance = Vault.init(root), random.Random(0)
    before, moved = tree(root), dict[str, str]()
    for number, path in enumerate(chance.sample(notes, MOVES)):
        moved[path] = vault.notes.move(path, destination(chance, path, notes, number)).path
    after = tree(root)
    old, new = reached(before), reached(after)
    pairs = [pair for path in old for pair in zip(old[path], new[moved.get(path, path)], strict=True)]
    resolved = [(was, now) for was, now in pairs if was]
    versions = [(data, after[moved.get(path, path)]) for path, data in before.items()]
    for _ in moved:
        vault.undo()
    row(
        *(root.name, len(notes), len(resolved), sum(moved.get(was, was) != now for was, now in resolved)),
        sum(was != now for was, now in versions),
        sum(TARGETS.sub(b"", was) != TARGETS.sub(b"", now) for was, now in versions),
        "yes" if tree(root) == before else "no",
    )


def unresolved(root: Path) -> None:
    def kind(target: str, missing: str | None) -> str:
        is_attachment = missing == "note" and re.search(r"\.(?!md)\w{3,4}(#|$)", target)
        return "attachment" if is_attachment else str(missing)

    found = Vault(root).notes.unresolved()
    header("Missing", "Links")
    for name, count in Counter(kind(each.target, each.missing) for each in found).most_common():
        row(name, count)
    for each in found:
        if kind(each.target, each.missing) != "attachment":
            print(f"{each.source}:{each.line} {each.target}")


def speed(root: Path) -> None:
    talk, names = Talk(), [f"Note {number}" for number in range(NOTES)]
    for number, name in enumerate(names):
        linked = talk.chance.sample(names, 5) + ["Hub"] * (number < BACKLINKS)
        (folder := root / f"Folder {number % 50}").mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.md").write_text(f"{talk.sentence()}\n\n{' '.join(f'[[{each}]]' for each in linked)}\n")
    (root / "Hub.md").write_text("[[Note 1]]\n")
    Vault.init(root).index()
    seconds: dict[str, list[float]] = {}
    for run in range(RUNS):
        hub = f"Hub {run}" if run else "Hub"
        calls = {
            "`note move`, 100 backlinks": ["note", "move", hub, f"Hub {run + 1}"],
            "": ["index"],
            "`search`": ["search", talk.phrase(4)],
            "`note links`": ["note", "links", f"Note {run}"],
            "`note links`, 100 backlinks": ["note", "links", f"Hub {run + 1}"],
        }
        for name, call in calls.items():
            start = time.perf_counter()
            subprocess.run([sys.executable, "-m", "vaultmem", "--vault", root, *call], check=True, capture_output=True)
            seconds.setdefault(name, []).append(time.perf_counter() - start)
    header("Whole process", "Median, s", "Least, s", "Times a search")
    for name in filter(None, seconds):
        median = statistics.median(seconds[name])
        row(name, median, min(seconds[name]), median / statistics.median(seconds["`search`"]))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=["unresolved", "moves", "speed"])
    parser.add_argument("--keep", type=Path, help="a new folder to leave the vaults in")
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    with scratch(given.keep) as folder:
        manual = unpack(given.data / "vault-obsidian-help.tar.xz", folder)
        if given.only in (None, "unresolved"):
            unresolved(manual / "en")
        if given.only in (None, "moves"):
            header(
                "Vault", "Notes", "Links", "Reach another", "Notes relinked", "Other bytes changed", "Undone exactly"
            )
            moves(unpack(given.data / "vault-kepano.tar.xz", folder))
            moves(manual / "en")
        if given.only in (None, "speed"):
            speed(folder / "large")


if __name__ == "__main__":
    main()
