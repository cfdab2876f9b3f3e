"""Finds a source's files, and tells each by its name or its shape. The source is only read."""

import json
import os
import re
from datetime import UTC, datetime
from pathlib import Path

from vaultmem.capture.transcript import read_json_values, read_messages
from vaultmem.errors import MAX_NOTE_BYTES, MAX_TRANSCRIPT_BYTES, VaultError
from vaultmem.importers import lists, records, transcripts
from vaultmem.importers.haul import Haul
from vaultmem.notes.encoding import decode
from vaultmem.progress import progress
from vaultmem.store.log import Conversation, clean_name, day_in
from vaultmem.store.store import Store

_TEXT = (".md", ".markdown", ".txt", ".json", ".jsonl")
# A home folder, or a host's own, also holds keys and much else. Only these parts of one are read.
_ONLY = {
    "home": (".hawk", ".openclaw", ".claude"),
    "openclaw": ("workspace", "agents"),
    "claude": ("projects",),
}
_NEVER = re.compile(
    r"\.git|\.obsidian|\.vaultmem|\.trash|\.venv|node_modules|credentials|auth.*\.json|models\.json|\.DS_Store"
)


def _parts_of(folder: Path, names: list[str]) -> list[str]:
    is_home = folder == Path.home() or (".hawk" in names and "memory" not in folder.name and "MEMORY.md" not in names)
    kind = (
        "home" if is_home else "openclaw" if "openclaw.json" in names else "claude" if folder.name == ".claude" else ""
    )
    return [name for name in names if not _NEVER.fullmatch(name) and (not kind or name.startswith(_ONLY[kind]))]


def _files(source: Path, vault: Path) -> list[Path]:
    found = []
    for folder, folders, names in os.walk(source):
        wanted = _parts_of(Path(folder), folders + names)
        folders[:] = [name for name in folders if name in wanted and Path(folder, name) != vault]
        found += [Path(folder, name) for name in names if name in wanted]
    # Records before lists, and a whole table before an export of it: the fuller account of a memory comes first.
    return sorted(
        found or [source] * source.is_file(),
        key=lambda f: (f.suffix == ".md", f.name.startswith("export"), f.name != "TASK_QUEUE.md", f),
    )


def _read_json(haul: Haul, text: str) -> None:
    head = text[:20_000]
    if re.search(r'"(?:parentUuid|sessionId)":', head) and re.search(r'"type": ?"(?:user|assistant|summary)"', head):
        transcripts.read_claude(haul, text)
        return
    values = read_json_values(text, haul.file)
    if any(isinstance(each, dict) and each.get("type") == "message" and "message" in each for each in values):
        transcripts.read_openclaw(haul, values)
    elif re.search(r'"role":', head) and re.search(r'"content":', head):
        haul.conversations.append((Conversation("", clean_name(Path(haul.file).stem)), read_messages(text)))
        haul.systems.add("transcript")
    elif left := records.read_records(haul, values):
        _keep_unknown(haul, "\n".join(json.dumps(each, ensure_ascii=False, indent=1) for each in left))


def _keep_unknown(haul: Haul, text: str) -> None:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    haul.notes[haul.file] = f"{fence}\n{text.strip()}\n{fence}\n"


def _read_markdown(haul: Haul, file: Path, text: str, is_own: bool) -> None:
    if lists.LISTS.fullmatch(file.name):
        lists.read_list(haul, text)
    elif "_hotness: " in text:
        if left := lists.read_hot_memory(haul, text):
            _keep_unknown(haul, left)
    elif (re.match(r"m[12]-\d{8}", file.name) and lists.read_summary(haul, text)) or is_own:
        return
    elif day_in(file.name) and (file.parent.name == "memory" or file.name[:4].isdigit()):
        haul.logs.append((file.name, text))
        haul.systems.add("daily logs")
    else:
        haul.notes[haul.file] = text


def _read(haul: Haul, file: Path, is_own: bool) -> None:
    if file.name == "openclaw-agent.sqlite":
        transcripts.read_database(haul, file)
        return
    is_json = file.suffix.lower() in (".json", ".jsonl") or ".jsonl." in file.name
    if not is_json and file.suffix.lower() not in _TEXT:
        if is_own:
            return
        raise VaultError("it is not markdown, text or JSON")
    if file.stat().st_size > (MAX_TRANSCRIPT_BYTES if is_json else MAX_NOTE_BYTES):
        raise VaultError("it is too large; split it")
    text = decode(file.read_bytes()).text
    if not is_json and text.strip():
        _read_markdown(haul, file, text if text.endswith("\n") else text + "\n", is_own)
    elif text.strip():
        try:
            _read_json(haul, text)
        except VaultError:
            _keep_unknown(haul, text)


def read_source(source: Path, store: Store) -> Haul:
    if not source.exists():
        raise VaultError(f"{source} is not there. Give the other tool's folder, or one of its files.")
    haul, files = Haul(store.settings), _files(source, store.root)
    with progress("Reading files", len(files), 50) as advance:
        for file in files:
            haul.file = file.relative_to(source if source.is_dir() else source.parent).as_posix()
            try:
                if file.is_symlink():
                    raise VaultError("links are not followed")
                haul.modified = store.settings.local(datetime.fromtimestamp(file.stat().st_mtime, UTC))
                haul.modified = min(haul.modified, store.settings.now())
                # An adopted workspace is the vault: its notes and logs are in place already.
                _read(haul, file, is_own=file.is_relative_to(store.root))
            except Exception as error:
                haul.skipped[haul.file] = str(error)
            advance(1)
    return haul
