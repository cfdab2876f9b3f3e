"""Claude Code's own memory: in each project's `memory/`, a file for each memory, and MEMORY.md as their index."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from vaultmem.importers import lists
from vaultmem.importers.batch import ImportBatch
from vaultmem.importers.exchange import json_lines, text_at
from vaultmem.importers.transcripts import project_at
from vaultmem.notes.properties import parse_note

_KIND = re.compile(r"\A---\n(?:(?!---).*\n)*?\s*type: *[\"']?(user|feedback|project|reference)\b")
_INDEX_LINE = re.compile(r"(?m)^[ \t]*[-*] \[[^\]\n]*\]\([^)\n]*\.md\).*\n")
_TYPES = {"user": "identity", "feedback": "preference", "project": "fact", "reference": "fact"}


def is_own_memory(file: Path, text: str) -> bool:
    is_in_place = file.parent.name == "memory" and file.parent.parent.parent.name == "projects"
    if file.name == "MEMORY.md":
        return is_in_place or (file.parent.name == "memory" and bool(_INDEX_LINE.search(text)))
    return bool(_KIND.match(text)) and (is_in_place or "\ndescription:" in text)


def _folder_named(name: str, parent: Path) -> Path | None:
    """Claude Code names a project by its path, with a dash for all but letters and digits."""
    with suppress(OSError):
        for child in parent.iterdir():
            dashed = re.sub(r"[^A-Za-z0-9]", "-", str(child))
            if dashed == name:
                return child
            if name.startswith(dashed + "-") and (found := _folder_named(name, child)):
                return found
    return None


def _project(batch: ImportBatch, folder: Path) -> str:
    for transcript in folder.glob("*.jsonl"):
        with transcript.open("rb") as lines:
            for _, line in json_lines(islice(lines, 50)):
                if text_at(line, "cwd"):
                    return project_at(batch, line["cwd"])
    found = _folder_named(folder.name, Path(folder.anchor))
    return project_at(batch, str(found)) if found else folder.name.rpartition("-")[2]


def read_own_memory(batch: ImportBatch, file: Path, text: str) -> str:
    """What is about the person holds everywhere, and all else in its project. Returns the text that is no memory."""
    batch.systems.add("Claude Code's memory")
    first, kind, rest = len(batch.memories), _KIND.match(text), ""
    if kind:
        note = parse_note(text)
        batch.add(note.body.strip() or note.get("description"), _TYPES[kind[1]], None)
    else:
        systems = set(batch.systems)
        rest = lists.read_list(batch, _INDEX_LINE.sub("", re.sub(r"\A# .*", "", text)))
        batch.systems = systems
    if not (kind and kind[1] == "user") and (project := _project(batch, file.parent.parent)):
        batch.memories[first:] = [replace(each, scope="project", project=project) for each in batch.memories[first:]]
    return rest
