"""Reads logs and journals, whoever wrote them, as conversations; and mines what has not been seen."""

from dataclasses import replace
from datetime import datetime

from vaultmem.errors import MAX_MEMORY_CHARS
from vaultmem.judge.rules.reading import candidate, mine
from vaultmem.judge.rules.statements import Statement
from vaultmem.language.kinds import is_open_action
from vaultmem.language.sentences import sentence_of
from vaultmem.memory.clean import clean_text, is_automatic
from vaultmem.memory.reconcile import keep
from vaultmem.notes import markdown
from vaultmem.notes.properties import parse_note
from vaultmem.notes.regions import blank_regions
from vaultmem.store.change import Change
from vaultmem.store.foreign import foreign_turns
from vaultmem.store.log import LOG_FOLDER, Conversation, Turn, day_in, parse_log
from vaultmem.store.memory import Memory, is_kept_out
from vaultmem.store.store import Store


def log_stamps(store: Store) -> dict[str, str]:
    folders = (LOG_FOLDER, *(f"{folder.strip('/')}/" for folder in store.settings.journal_folders))
    memories = store.catalog().by_path
    stamps = {path: stamp for path, stamp in store.listing.stamps().items() if path.startswith(folders)}
    return {path: stamp for path, stamp in stamps.items() if path not in memories}


def _listed_kind(block: markdown.Block) -> str:
    """What a line is by its place: an open box, or an item under a heading such as "Decisions"."""
    if block.text.startswith("[ ] "):
        return "task"
    heading = sentence_of(block.heading.rpartition(" / ")[2])
    if block.text.startswith("[") or not block.is_item or len(heading.text) > 20:
        return ""
    if heading.says("decision_heading"):
        return "decision"
    return "task" if heading.says("task_heading") and is_open_action(block.text, heading.text) else ""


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
        fresh = [turn for turn in turns if turn.key not in seen and turn.id not in change.ledger.keys("undone")]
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
