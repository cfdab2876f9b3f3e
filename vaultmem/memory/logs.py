"""Reads logs and journals, whoever wrote them, as conversations; and mines what has not been seen."""

from dataclasses import replace
from datetime import datetime

from vaultmem.config import Settings
from vaultmem.errors import MAX_MEMORY_CHARS, VaultError
from vaultmem.judge import Finding
from vaultmem.judge.rules import RULES
from vaultmem.judge.rules.reading import draft
from vaultmem.judge.rules.statements import Statement
from vaultmem.language.kinds import is_open_action
from vaultmem.language.sentences import sentence_of
from vaultmem.memory.authors import mark_quoted
from vaultmem.memory.clean import is_automatic, without_envelopes
from vaultmem.memory.reconcile import reconcile_all
from vaultmem.notes import markdown
from vaultmem.notes.canvas import is_canvas
from vaultmem.notes.files import read_note
from vaultmem.notes.properties import parse_note
from vaultmem.notes.regions import blank_regions
from vaultmem.privacy import on_the_record, safe, without_private
from vaultmem.store.change import Change
from vaultmem.store.foreign import foreign_turns, split_label
from vaultmem.store.log import LOG_FOLDER, Conversation, Turn, day_in, own_words, parse_log
from vaultmem.store.memory import EXPLICIT_IMPORTANCE, Memory, is_kept_out
from vaultmem.store.store import Store
from vaultmem.store.visibility import note_audience


def log_stamps(store: Store) -> dict[str, str]:
    folders = (LOG_FOLDER, *(f"{folder.strip('/')}/" for folder in store.settings.journal_folders))
    memories = store.catalog().by_path
    stamps = {path: stamp for path, stamp in store.listing.stamps().items() if path.startswith(folders)}
    return {path: stamp for path, stamp in stamps.items() if path not in memories and not is_canvas(path)}


def _listed_kind(block: markdown.Block) -> str:
    """What a line is by its place: an open box, or an item under a heading such as "Decisions"."""
    if block.text.startswith("[ ] "):
        return "task"
    heading = sentence_of(block.heading.rpartition(" / ")[2])
    if block.text.startswith("[") or not block.is_item or len(heading.text) > 20 or heading.says("negation"):
        return ""
    if heading.says("decision_heading"):
        return "decision"
    return "task" if heading.says("task_heading") and is_open_action(block.text, heading.text) else ""


def _foreign(
    settings: Settings, path: str, text: str, time: datetime, conversation: Conversation, is_document: bool
) -> tuple[list[Turn], dict[str, str]]:
    """The turns of a log that someone else wrote, and the kinds that its layout gives some of them."""
    turns, kinds = [], {}
    is_skipped = False
    introduction, heading = "", ""
    for turn, block in foreign_turns(markdown.blocks(blank_regions(text)), path, time):
        said = on_the_record(without_envelopes(turn.text)).strip()
        if turn.role != "assistant":
            is_skipped = is_automatic(said)
        if not said or is_skipped or block.is_quote or len(said) > MAX_MEMORY_CHARS:
            continue
        if block.heading != heading or (turn.role and split_label(block.text)[0]):
            introduction, heading = "", block.heading
        if turn.role != "assistant":
            # What one paragraph hands over stands in the next ones.
            item = "- " if block.is_item else ""
            if introduction and mark_quoted(f"{introduction}\n\n{item}{said}").rpartition("\n")[2].startswith(">"):
                continue
            introduction, said = said, mark_quoted(said)
        name, role = turn.name if turn.role else "", turn.role or "user"
        if is_document and not turn.role:
            if not block.heading and text.split("\n")[block.line - 1].startswith("#"):
                continue
            role, said = "document", "\n".join(filter(None, (block.heading, said)))
        turns.append(replace(turn, text=safe(said, settings), role=role, name=name, conversation=conversation))
        if not turn.role and said == own_words(said) and (kind := _listed_kind(block)):
            kinds[turn.id] = kind
    return turns, kinds


def conversations_in(
    settings: Settings, path: str, text: str, is_document: bool = False
) -> list[tuple[list[Turn], dict[str, str]]]:
    """A log's conversations, ours and others'."""
    note = parse_note(text)
    if is_kept_out(note):
        return []
    body = without_private(note.body, keeps_lines=True)
    turns, rest = parse_log(body, path) if path.startswith(LOG_FOLDER) else ([], body)
    ours: dict[Conversation, list[Turn]] = {}
    for turn in turns:
        ours.setdefault(turn.conversation, []).append(turn)
    day = day_in(path) or day_in(note.get("date") or note.get("created"))
    time = datetime.combine(day, datetime.min.time()) if day else settings.now()
    theirs = _foreign(settings, path, rest, time, Conversation(audience=note_audience(note)), is_document)
    return [*((each, {}) for each in ours.values()), theirs]


def conversations_at(store: Store, path: str) -> list[list[Turn]]:
    try:
        text = read_note(store.root, path).text
    except VaultError:
        return []
    return [turns for turns, _ in conversations_in(store.settings, path, text)]


def _is_plain(memory: Memory) -> bool:
    """An agent's log is full of the day's states. Those that are not about the writer wait for reflection."""
    is_state = memory.get("source_hashes") and memory.type in ("fact", "context", "event", "entity")
    if not is_state or memory.tier == "P0" or memory.importance >= EXPLICIT_IMPORTANCE:
        return True
    return memory.tier != "P2" and sentence_of(memory.text).says("personal")


def mine_note(change: Change, path: str, text: str) -> list[Memory]:
    seen, undone = change.ledger.keys("mined"), change.ledger.keys("undone")
    memories = []
    for turns, kinds in conversations_in(change.settings, path, text):
        fresh = [turn for turn in turns if turn.key not in seen and turn.id not in undone]
        listed = [turn for turn in fresh if turn.id in kinds]
        findings = [Finding(draft(Statement(t.text.removeprefix("[ ] "), kinds[t.id]), [t])) for t in listed]
        if unlisted := {turn.id for turn in fresh} - kinds.keys():
            findings += [each for each in RULES.read(turns, unlisted) if _is_plain(each.memory)]
        changed = dict(change.changed)
        memories += reconcile_all(change, findings)
        # Text that gave nothing is not noted: a checkpoint with nothing to keep writes nothing.
        if change.changed != changed:
            change.record("mined", *(turn.key for turn in fresh))
    return memories


def document_paths(store: Store) -> list[str]:
    """The free-form notes that reflection reads: logs and journals, MEMORY.md, and notes made of such a file."""
    imported = f"{store.settings.resources_folder}/Imported/"
    lists = (path for path in store.listing.stamps() if path == "MEMORY.md" or path.startswith(imported))
    return [*log_stamps(store), *lists]


def document_turns(store: Store, path: str) -> list[Turn]:
    """What vaultmem did not write there, a paragraph or item at a time. One with no speaker keeps its heading."""
    try:
        text = read_note(store.root, path).text
    except VaultError:
        return []
    if "/Imported/" in path and parse_note(text).get("type") != "document":
        return []
    found = conversations_in(store.settings, path, text, is_document=True)
    return found[-1][0] if found else []
