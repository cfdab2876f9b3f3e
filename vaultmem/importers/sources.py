"""Finds a source's files, and tells each by its name or its shape. The source is only read."""

import json
import os
import re
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from vaultmem.errors import MAX_NOTE_BYTES, MAX_TRANSCRIPT_BYTES, VaultError
from vaultmem.importers import chat_exports, claude_memory, lists, records, transcripts
from vaultmem.importers.batch import ImportBatch
from vaultmem.memory.transcript import read_json_values, read_messages
from vaultmem.notes.encoding import decode
from vaultmem.notes.properties import new_note, parse_note
from vaultmem.privacy import without_private
from vaultmem.progress import progress
from vaultmem.store.log import Conversation, clean_name, day_in
from vaultmem.store.memory import is_kept_out
from vaultmem.store.store import Store
from vaultmem.work.repositories import project_of

_TEXT = (".md", ".markdown", ".txt", ".json", ".jsonl")
# A home folder, or a host's own, also holds keys and much else. Only these parts of one are read.
_ONLY = {
    "home": r"\.(?:hawk.*|openclaw.*|claude|codex|gemini)",
    "openclaw": "workspace.*|agents",
    ".claude": "projects",
    ".codex": "sessions|archived_sessions",
    ".gemini": "tmp",
    "gemini project": "chats",
    "chat export": chat_exports.CONVERSATIONS.pattern,
}
_NEVER = re.compile(
    r"\.git|\.obsidian|\.vaultmem|\.trash|\.venv|node_modules|credentials|auth.*\.json|models\.json|\.DS_Store"
    r"|tool-results|subagents|sessions-index\.json"
)
# A host's transcript that is not understood holds tool output, and must not be kept as a note.
_HOST_TRANSCRIPT = re.compile(r"(?:rollout-|session-\d{4}-).*\.jsonl?|[0-9a-f]{8}-[0-9a-f-]{27}\.jsonl")
_HEAD_BYTES = 100_000


def _kind_of(folder: Path, names: list[str]) -> str:
    if folder == Path.home() or (".hawk" in names and "memory" not in folder.name and "MEMORY.md" not in names):
        return "home"
    if "openclaw.json" in names:
        return "openclaw"
    if {"config.toml", "sessions"} <= set(names):
        return ".codex"
    if ".project_root" in names or folder.parent.parts[-2:] == (".gemini", "tmp"):
        return "gemini project"
    if any(map(chat_exports.CONVERSATIONS.fullmatch, names)) and {"chat.html", "user.json", "users.json"} & set(names):
        return "chat export"
    return folder.name if folder.name.startswith(".") else ""


def _parts_of(folder: Path, names: list[str]) -> list[str]:
    wanted = _ONLY.get(_kind_of(folder, names), "(?s).*")
    return [name for name in names if not _NEVER.fullmatch(name) and re.fullmatch(wanted, name)]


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


def _read_json(batch: ImportBatch, text: str) -> None:
    head = text[:20_000]
    values = read_json_values(text, batch.file)
    if any(isinstance(each, dict) and each.get("type") == "message" and "message" in each for each in values):
        transcripts.read_openclaw(batch, values)
    elif re.search(r'"role":', head) and re.search(r'"content":', head):
        batch.conversations.append((Conversation("", clean_name(Path(batch.file).stem)), read_messages(text)))
        batch.systems.add("transcript")
    elif _HOST_TRANSCRIPT.fullmatch(Path(batch.file).name):
        batch.skipped[batch.file] = "it is named like a host's transcript, but has no turns in a known shape"
    elif left := records.read_records(batch, values):
        _keep_unknown(batch, "\n".join(json.dumps(each, ensure_ascii=False, indent=1) for each in left))


def _keep_unknown(batch: ImportBatch, text: str) -> None:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    batch.notes[batch.file] = f"{fence}\n{text.strip()}\n{fence}\n"


def _keep_rest(batch: ImportBatch, text: str) -> None:
    """What a list holds beside its memories."""
    if text:
        batch.notes[batch.file] = new_note({"type": "document", "date": batch.modified.date()}, text)


def _read_markdown(batch: ImportBatch, file: Path, text: str, is_own: bool) -> None:
    if is_kept_out(parse_note(text)) and lists.LISTS.fullmatch(file.name):
        batch.skipped[batch.file] = "its `vaultmem` property keeps it out"
        return
    # Before it is cut into entries, since one private part may hold several.
    text = without_private(text)
    if not is_own and claude_memory.is_own_memory(file, text):
        _keep_rest(batch, claude_memory.read_own_memory(batch, file, text))
    elif lists.LISTS.fullmatch(file.name):
        rest = lists.read_list(batch, text)
        _keep_rest(batch, "" if is_own else rest)
    elif "_hotness: " in text:
        if left := lists.read_hot_memory(batch, text):
            _keep_unknown(batch, left)
    elif (re.match(r"m[12]-\d{8}", file.name) and lists.read_summary(batch, text)) or is_own:
        return
    elif day_in(file.name) and (file.parent.name == "memory" or file.name[:4].isdigit()):
        batch.logs.append((file.name, text))
        batch.systems.add("daily logs")
    else:
        batch.notes[batch.file] = text


def _read(batch: ImportBatch, file: Path, is_own: bool) -> None:
    if file.name == "openclaw-agent.sqlite":
        transcripts.read_database(batch, file)
        return
    is_json = file.suffix.lower() in (".json", ".jsonl") or ".jsonl." in file.name
    if is_json or (file.suffix.lower() == ".zip" and not is_own):
        with file.open("rb") as stream:
            head = stream.read(_HEAD_BYTES)
        if is_json and transcripts.read_coding_host(batch, file, head):
            return
        if chat_exports.is_export(file, head):
            chat_exports.read_export(batch, file)
            return
    if not is_json and file.suffix.lower() not in _TEXT:
        if not is_own:
            batch.skipped[batch.file] = "it is not markdown, text or JSON"
        return
    if file.stat().st_size > (MAX_TRANSCRIPT_BYTES if is_json else MAX_NOTE_BYTES):
        raise VaultError("it is too large; split it")
    text = decode(file.read_bytes()).text
    if not is_json and text.strip():
        _read_markdown(batch, file, text if text.endswith("\n") else text + "\n", is_own)
    elif text.strip():
        try:
            _read_json(batch, text)
        except VaultError:
            if _HOST_TRANSCRIPT.fullmatch(file.name):
                raise
            _keep_unknown(batch, text)


def read_source(source: Path, store: Store, files: list[Path] | None = None) -> ImportBatch:
    """With `files`, only those of the source are read."""
    if not source.exists():
        raise VaultError(f"{source} is not there. Give the other tool's folder, or one of its files.")
    batch = ImportBatch(store.settings, partial(project_of, store, may_write=False))
    files = _files(source, store.root) if files is None else files
    with progress("Reading files", len(files), 50) as advance:
        for file in files:
            batch.file = file.relative_to(source if source.is_dir() else source.parent).as_posix()
            try:
                if file.is_symlink():
                    batch.skipped[batch.file] = "links are not followed"
                    continue
                batch.modified = store.settings.local(datetime.fromtimestamp(file.stat().st_mtime, UTC))
                batch.modified = min(batch.modified, store.settings.now())
                # An adopted workspace is the vault: its notes and logs are in place already.
                _read(batch, file, is_own=file.is_relative_to(store.root))
            except Exception as error:
                batch.fail(batch.file, error)
            finally:
                advance(1)
    return batch
