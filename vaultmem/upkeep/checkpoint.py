"""Mines log text that has not been seen, and lists what is new under a dated heading in MEMORY.md."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from vaultmem.errors import VaultError, warn
from vaultmem.language import HAS_CJK
from vaultmem.memory.capture import capture
from vaultmem.memory.logs import log_stamps, mine_note
from vaultmem.memory.transcript import Message, read_messages
from vaultmem.notes.files import read_note
from vaultmem.notes.properties import parse_note, set_properties
from vaultmem.store import journal
from vaultmem.store.change import Change
from vaultmem.store.forgetting import entries_for
from vaultmem.store.git import GitError
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.log import LOG_FOLDER, Conversation
from vaultmem.store.memory import Memory, derive_id, property_value, read_memory
from vaultmem.store.repair import repair
from vaultmem.store.store import Store
from vaultmem.store.writer import Request
from vaultmem.upkeep.reflect import reflect_unasked
from vaultmem.views import write
from vaultmem.views.render import checkpoints, is_shown

if TYPE_CHECKING:
    from vaultmem.memory.rejudge import Rejudging

INTERVAL = timedelta(hours=6)


@dataclass(frozen=True)
class Checkpoint:
    """`memories` are those that this run extracted; `listed` counts the lines it added to MEMORY.md."""

    written: bool = False
    memories: list[Memory] = field(default_factory=list)
    listed: int = 0
    reason: str = ""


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
    new = sorted(
        (m for m in change.memories() if m.id not in listed and is_shown(m) and not m.is_derived),
        key=lambda m: (m.since, m.id),
    )
    if new:
        time = change.now.isoformat(timespec="minutes")
        last = max((each for each in checkpoints(change.recorded("checkpoint")) if each <= time), default="")
        with suppress(ValueError):
            if change.now - datetime.fromisoformat(last) < INTERVAL and last not in change.ledger.keys("overflow"):
                time = last
        change.record("checkpoint", time, *(memory.id for memory in new))
    return len(new)


def _rejudging(store: Store) -> "Rejudging | None":
    if not store.models.source("judge"):
        embedder = store.models.source("embed")
        if embedder and embedder.provider == "local" and store.settings.judge_model != "off":
            warn("Rules alone judge what is kept and replaced. `vaultmem models pull judge` adds the local judge.")
        return None
    # It needs numpy, which is slow to import.
    from vaultmem.memory.rejudge import Rejudging

    return Rejudging(store)


def checkpoint(store: Store, request: Request, context: str = "") -> Checkpoint:
    store.require_vault()
    mined: list[str] = []
    # Models are slow, so they are asked before the lock is taken.
    rejudging = _rejudging(store)

    def build(change: Change) -> Checkpoint:
        memories = _adopt(change) + (_mine_context(change, context) if context else [])
        for path in unread:
            try:
                text = read_note(store.root, path).text
                if "<<<<<<<" in text and not store.repository.unfinished() and repair(change, path):
                    text = change.read(path)
                found = mine_note(change, path, text)
            except VaultError as error:
                warn(f"{path}: skipped, as {error}.")
                continue
            memories += found
            mined.extend([path] if found else [])
        memories += rejudging.apply(change) if rejudging else []
        # A person may have typed `status: forgotten`, or taken it out.
        typed = (m for m in change.catalog if m.status == "forgotten" or m.id in store.forgetting().ids)
        change.entries += entries_for((m for m in typed if m.id not in change.changed), change.ledger, change.now)
        listed = _list_new(change)
        change.subject = f"{len(memories)} extracted, {listed} listed" if change.entries else "views brought up to date"
        if change.entries or change.changed:
            return Checkpoint(not request.dry_run, memories, listed)
        is_short = bool(context) and len(context.strip()) < change.settings.min_context_length
        return Checkpoint(reason="the context is too short" if is_short else "there is nothing new to extract")

    with store.locked():
        stamps, read = log_stamps(store), load_state(store.cache / "mined.json")
        unread = sorted(path for path, stamp in stamps.items() if read.get(path) != stamp)
        result = write(store, request, build, render=True)
        if not request.dry_run:
            save_state(store.cache / "mined.json", stamps)
            if rejudging:
                rejudging.save_progress()
            if mined and not store.repository.unfinished():
                # A clone needs the words that the new memories point to.
                with suppress(GitError):
                    journal.commit_outside_edits(store, store.repository.dirty(mined))
    if not store.models.source("chat") or request.dry_run:
        return result
    reflected = reflect_unasked(store, request.agent)
    return replace(result, memories=result.memories + reflected, written=True, reason="") if reflected else result
