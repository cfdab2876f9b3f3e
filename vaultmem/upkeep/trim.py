"""Moves the text that a person or an agent has written in MEMORY.md into notes, since hosts cut a long one short."""

import re
from itertools import pairwise

from vaultmem.errors import VaultError
from vaultmem.notes.names import stem
from vaultmem.notes.properties import new_note, parse_note
from vaultmem.notes.regions import regions
from vaultmem.store.change import Change
from vaultmem.views.render import MEMORY

# The title, and the links that an earlier move left.
_OPENING = re.compile(r"\A\s*# .*\n(?:\s*- \[\[[^\]]+\]\]\n)*")
_FENCE_OR_HEADING = re.compile(r"^```.*?^```|^(##) ", re.S | re.M)


def _sections(text: str) -> list[str]:
    starts = [0, *(found.start() for found in _FENCE_OR_HEADING.finditer(text) if found[1]), len(text)]
    return [part for start, end in pairwise(starts) if (part := text[start:end].strip())]


def trim(change: Change) -> dict[str, int]:
    """Returns each new note's path, and how many characters it takes. Links to them are left in their place."""
    text = change.read(MEMORY)
    own, generated = parse_note(text).body, ""
    head = text.removesuffix(own)
    for region in reversed(regions(own)):
        generated = f"\n{own[region.start : region.end]}\n{generated}"
        own = own[: region.start] + own[region.end :]
    opening = _OPENING.match(own)
    kept = opening[0] if opening else ""
    folder, moved = f"{change.settings.resources_folder}/Imported/MEMORY", {}
    for section in _sections(own.removeprefix(kept)):
        heading = section.partition("\n")[0].removeprefix("## ") if section.startswith("## ") else "Memory notes"
        path = change.free_path(folder, heading, "memory")
        change.write(path, new_note({"type": "document", "date": change.now.date()}, section))
        moved[path] = len(section)
    if not moved:
        raise VaultError("MEMORY.md holds no text of yours to move.")
    links = "".join(f"- [[{stem(path)}]]\n" for path in moved)
    change.write(MEMORY, f"{head}{kept.strip()}\n\n{links}{generated}")
    change.subject, change.shows_diff = f"MEMORY.md's text into {len(moved)} notes", False
    return moved
