"""Mines log text that has not been seen, and lists what is new under a dated heading in MEMORY.md."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from vaultmem.capture.capture import capture
from vaultmem.capture.clean import clean_text, is_automatic
from vaultmem.capture.keep import keep
from vaultmem.capture.mine import candidate, mine
from vaultmem.capture.prose import sentence_of
from vaultmem.capture.statements import Statement
from vaultmem.capture.transcript import Message, read_messages
from vaultmem.errors import MAX_MEMORY_CHARS, VaultError, warn
from vaultmem.language import HAS_CJK
from vaultmem.notes import markdown
from vaultmem.notes.files import read_note
from vaultmem.notes.properties import parse_note, set_properties
from vaultmem.notes.regions import blank_regions
from vaultmem.store import journal
from vaultmem.store.change import Change
from vaultmem.store.foreign import foreign_turns
from vaultmem.store.git import GitError
from vaultmem.store.log import LOG_FOLDER, Conversation, Turn, day_in, parse_log
from vaultmem.store.memory import Memory, derive_id, is_kept_out, property_value, read_memory
from vaultmem.store.store import Store
from vaultmem.store.writer import Request
from vaultmem.views import write
from vaultmem.views.render import checkpoints, is_shown

INTERVAL = timedelta(hours=6)


@dataclass(frozen=True)
class Checkpoint:
    """`memories` are those that this run extracted; `listed` counts the lines it added to MEMORY.md."""

    written: bool = False
    memories: list[Memory] = field(default_factory=list)
    listed: int = 0
    reason: str = ""


def _listed_kind(block: markdown.Block) -> str:
    """What a line is by its place: an open box, or an item under a heading such as "Decisions"."""
    if block.text.startswith("[ ] "):
        return "task"
    heading = sentence_of(block.heading.rpartition(" / ")[2])
    if block.text.startswith("[") or not block.is_item or len(heading.text) > 20:
        return ""
    return next((kind for kind in ("decision", "task") if heading.says(f"{kind}_heading")), "")


def conversations_in(change: Change, path: str, text: str) -> list[tuple[list[Turn], dict[str, str]]]:
    """A log's conversations, ours and others', each with the kinds that its layout gives some turns."""
    note = parse_note(text)
    if is_kept_out(note):
        return []
    turns, rest = parse_log(note.body, path) if path.startswith(LOG_FOLDER) else ([], note.body)
    ours: dict[Conversation, list[Turn]] = {}
    for turn in turns:
        ours.setdefault(turn.conversation, []).append(turn)
    day = day_in(path) or day_in(note.get("date") or note.get("created"))
    time = datetime.combine(day, datetime.min.time()) if day else change.now
    theirs, kinds = [], {}
    is_skipping = False
    for turn, block in foreign_turns(markdown.blocks(blank_regions(rest)), path, time):
        said = change.redact(clean_text(turn.text))
        is_skipping = is_skipping if turn.role == "assistant" else is_automatic(said)
        if said and not is_skipping and not block.is_quote and len(said) <= MAX_MEMORY_CHARS:
            name = turn.name if turn.role else ""
            theirs.append(replace(turn, text=said, role=turn.role or "user", name=name))
            if not turn.role and (kind := _listed_kind(block)):
                kinds[turn.id] = kind
    return [*((each, {}) for each in ours.values()), (theirs, kinds)]


def mine_note(change: Change, path: str, text: str) -> list[Memory]:
    seen = change.ledger.keys("mined")
    memories = []
    for turns, kinds in conversations_in(change, path, text):
        fresh = [turn for turn in turns if turn.key not in seen]
        changed = dict(change.changed)
        for turn in (each for each in fresh if each.id in kinds):
            statement = Statement(turn.text.removeprefix("[ ] "), kinds[turn.id])
            memory, is_new = keep(change, candidate(statement, [turn]))
            memories += [memory] * is_new
        if unlisted := {turn.id for turn in fresh} - kinds.keys():
            memories += mine(change, turns, unlisted)
        # Text that gave nothing is not noted: a checkpoint with nothing to keep writes nothing.
        if change.changed != changed:
            change.record("mined", *(turn.key for turn in fresh))
    return memories


def _adopt(change: Change) -> list[Memory]:
    """Make memories of the notes that their author tagged for it. The text stays as it is."""
    adopted = []
    for path in sorted(change.catalog.adoptable):
        if path.startswith(LOG_FOLDER) or path in ("AGENTS.md", "HEARTBEAT.md", "MEMORY.md"):
            continue
        try:
            text = change.read(path)
            text = set_properties(text, {"memory_id": derive_id(path, text)})
            note = parse_note(text)
            memory = read_memory(note, path, change.settings)
            assert memory
            defaults = {"type": memory.type, "tier": memory.tier, "status": "active", "created": change.now}
            missing = {key: property_value(value) for key, value in defaults.items() if not note.get(key)}
            adopted.append(change.write_memory(path, set_properties(text, missing)))
        except VaultError as error:
            warn(f"{path} is tagged #vaultmem but was not adopted: {error}.")
    return adopted


def _context_messages(change: Change, text: str) -> list[Message]:
    lines = text.strip().splitlines()
    limit = change.settings.max_recent_lines
    if not text.lstrip().startswith(("{", "[")) and len(lines) > limit:
        warn(f"Only the last {limit} lines of the context were read. Raise `max_recent_lines` for more.")
        text = "\n".join(lines[-limit:])
    try:
        return read_messages(text)
    except VaultError:
        if text.lstrip().startswith(("{", "[{")):
            raise
        return read_messages([{"role": "user", "content": part} for part in text.split("\n\n")])


def _mine_context(change: Change, text: str) -> list[Memory]:
    """A memory points to its words, so the context is logged; but only if it holds something."""
    if len(text.strip()) < change.settings.min_context_length and not HAS_CJK.search(text):
        return []
    messages = _context_messages(change, text)
    trial = Change(change.store, change.op, change.agent)
    capture(trial, messages, Conversation(change.agent))
    return capture(change, messages, Conversation(change.agent)).memories if trial.changed else []


def _list_new(change: Change) -> int:
    listed = change.ledger.keys("checkpoint")
    new = sorted((m for m in change.memories() if m.id not in listed and is_shown(m)), key=lambda m: (m.since, m.id))
    if new:
        time = change.now.isoformat(timespec="minutes")
        last = max((each for each in checkpoints(change.recorded("checkpoint")) if each <= time), default="")
        with suppress(ValueError):
            if change.now - datetime.fromisoformat(last) < INTERVAL and last not in change.ledger.keys("overflow"):
                time = last
        change.record("checkpoint", time, *(memory.id for memory in new))
    return len(new)


def _unread_logs(store: Store, stamps: dict[str, str]) -> list[str]:
    try:
        read = json.loads((store.cache / "mined.json").read_bytes())
    except (OSError, ValueError):
        read = {}
    return sorted(path for path, stamp in stamps.items() if read.get(path) != stamp)


def _log_stamps(store: Store) -> dict[str, str]:
    folders = (LOG_FOLDER, *(f"{folder.strip('/')}/" for folder in store.settings.journal_folders))
    memories = store.catalog().by_path
    stamps = {path: stamp for path, stamp in store.listing.stamps().items() if path.startswith(folders)}
    return {path: stamp for path, stamp in stamps.items() if path not in memories}


def checkpoint(store: Store, request: Request, context: str = "") -> Checkpoint:
    store.require_vault()
    mined: list[str] = []

    def build(change: Change) -> Checkpoint:
        memories = _adopt(change) + (_mine_context(change, context) if context else [])
        for path in unread:
            try:
                found = mine_note(change, path, read_note(store.root, path).text)
            except VaultError as error:
                warn(f"{path}: skipped, as {error}.")
                continue
            memories += found
            mined.extend([path] if found else [])
        listed = _list_new(change)
        change.subject = f"{len(memories)} extracted, {listed} listed" if change.entries else "views brought up to date"
        if change.entries or change.changed:
            return Checkpoint(not request.dry_run, memories, listed)
        is_short = bool(context) and len(context.strip()) < change.settings.min_context_length
        return Checkpoint(reason="the context is too short" if is_short else "there is nothing new to extract")

    with store.locked():
        stamps = _log_stamps(store)
        unread = _unread_logs(store, stamps)
        result = write(store, request, build, render=True)
        if not request.dry_run:
            journal.write_atomically(store.cache / "mined.json", json.dumps(stamps).encode())
            if mined and not store.repository.unfinished():
                # A clone needs the words that the new memories point to.
                with suppress(GitError):
                    journal.commit_outside_edits(store, store.repository.dirty(mined))
    return result
