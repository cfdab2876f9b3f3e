"""Cuts a note into passages: turns, paragraphs and list items."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from pathlib import Path

from vaultmem.config import Settings
from vaultmem.errors import VaultError
from vaultmem.language import Language, detect, languages
from vaultmem.language.dates import date_words
from vaultmem.language.kinds import topics
from vaultmem.language.tokens import ALSO, other_keys, other_languages, stems
from vaultmem.notes import canvas, markdown
from vaultmem.notes.escape import unescape
from vaultmem.notes.files import read_note
from vaultmem.notes.names import stem
from vaultmem.notes.properties import Note, parse_note
from vaultmem.notes.regions import blank_regions
from vaultmem.privacy import Safe, on_the_record, safe, without_private
from vaultmem.search.days import named_days
from vaultmem.search.graph import Outline, outline_of
from vaultmem.store.foreign import foreign_turns
from vaultmem.store.log import LOG_FOLDER, Turn, day_in, parse_log
from vaultmem.store.memory import DERIVED_TYPES, Memory, is_kept_out, read_memory
from vaultmem.store.visibility import Audience, audience_of, note_audience

# Terms that no text can produce, as the tokeniser drops `:`.
TOPIC_TERM = "topic:"
LESSON_TERM = "type:lesson"
_ONE_PASSAGE_CHARS = 1500
# So that a memory comes before a note that only links to it.
_ID_REPEATS = 8
_SHORT_MESSAGE_CHARS, _BURST_CHARS, _BURST_PAUSE = 300, 600, timedelta(minutes=3)
_UNSEARCHED_PROPERTIES = ("tags", "aliases", "cssclasses", "permalink", "publish", "vaultmem")
_OUR_BLOCK = re.compile(r"<(vaultmem-\w+)>.*?</\1>", re.S)
_DRAWING = re.compile(r"^```(?:compressed-)?json\n.*?(?:^```|\Z)|^==⚠[^\n]*", re.S | re.M)


def _blank(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


@lru_cache(maxsize=16)
def _day_terms(day: date, language: Language) -> list[str]:
    return stems(date_words(day), language)


def without_generated(text: str) -> str:
    """What a person wrote, on its own line numbers."""
    return _OUR_BLOCK.sub(_blank, blank_regions(text))


@dataclass(frozen=True)
class Passage:
    """`role` is `user`, `assistant` or `guest` for a turn, `memory` for a memory, and otherwise empty."""

    text: Safe
    line: int
    end_line: int
    day: date
    role: str = ""
    speaker: str = ""
    turn: str = ""
    audience: Audience = Audience()  # noqa: RUF009
    # Passages with the same section are one conversation, or one note.
    section: object = None
    # Words that it is also found by: titles, aliases, tags, its heading.
    context: str = ""
    # Whether it is a short message that goes on from its speaker's last.
    continues: bool = False

    def terms(self, is_standing: bool = False) -> list[str]:
        language = detect(self.text)
        found = stems(f"{self.text}\n{self.speaker}\n{self.context}", language)
        if self.role or self.speaker:
            found += _day_terms(self.day, language)
        return found + [TOPIC_TERM + topic for topic in (topics(self.text, language) if is_standing else ())]

    def other_keys(self, usual_languages: list[str]) -> list[str]:
        found = other_keys(f"{self.text}\n{self.context}", usual_languages)
        # A memory's text has its dates resolved, and a note's day may be only that of its last edit.
        return found + named_days(self.text, self.day, is_said_then=self.role in ("user", "guest"))


@dataclass(frozen=True)
class ParsedNote:
    passages: list[Passage] = field(default_factory=list)
    memory: Memory | None = None
    tags: list[str] = field(default_factory=list)
    type: str = ""
    problem: str = ""
    is_archived: bool = False
    outline: Outline = field(default_factory=Outline)

    @cached_property
    def terms(self) -> list[list[str]]:
        is_standing = bool(self.memory and self.memory.is_standing)
        # What the agent concluded from a task is not something that it was corrected on.
        is_concluded = self.memory and self.memory.get("learned_from") and not self.memory.get("corrects")
        marks = [LESSON_TERM] * bool(self.memory and self.memory.type == "lesson" and not is_concluded)
        # A heading or a list item may be too short to tell its language.
        usual = other_languages(" ".join(passage.text[:200] for passage in self.passages[:20]), least=2) or []
        found = [passage.terms(is_standing) + marks + passage.other_keys(usual) for passage in self.passages]
        if self.memory and found:
            found[0] += [ALSO + term for term in stems(self.memory.id, languages()["en"])] * _ID_REPEATS
        return found


def _memory_passages(memory: Memory, note: Note, day: date, settings: Settings) -> list[Passage]:
    first = note.body_line + len(note.body) - len(note.body.lstrip("\n"))
    whole = Passage(
        safe(memory.text, settings), first, first + memory.text.count("\n"), day, "memory", memory.get("speaker")
    )
    title = stem(memory.path) if stem(memory.path)[:12] not in memory.text else ""
    whole = replace(
        whole,
        audience=audience_of(memory),
        context=" ".join([title, *note.items("aliases"), *memory.items("when"), *memory.items("wrong")]),
    )
    if len(memory.text) <= _ONE_PASSAGE_CHARS and memory.type not in DERIVED_TYPES:
        return [whole] if memory.text else []
    blocks = markdown.blocks(note.body, note.body_line)
    return [
        replace(whole, text=safe(unescape(each.text), settings), line=each.line, end_line=each.end_line)
        for each in blocks
    ]


def _continuing(turns: list[Turn]) -> Iterator[bool]:
    """People often send one thought as a burst of short messages."""
    size = 0
    for before, turn in zip([None, *turns], turns, strict=False):
        continues = (
            before is not None
            and turn.role != "assistant"
            and (turn.role, turn.name, turn.conversation) == (before.role, before.name, before.conversation)
            and abs(turn.time - before.time) <= _BURST_PAUSE
            and max(len(turn.text), len(before.text)) <= _SHORT_MESSAGE_CHARS
            and size + len(turn.text) <= _BURST_CHARS
        )
        size = len(turn.text) + (size if continues else 0)
        yield continues


def _written_passages(note: Note, path: str, day: date, tags: list[str], settings: Settings) -> list[Passage]:
    is_log = path.startswith(LOG_FOLDER)
    turns, rest = parse_log(note.body, path) if is_log else ([], note.body)
    shift = note.body_line - 1
    passages = [
        Passage(
            safe(t.text, settings),
            t.line + shift,
            t.end_line + shift,
            day,
            t.role,
            "" if t.is_commands else t.name,
            t.id,
            t.conversation.audience,
            t.conversation,
            continues=continues,
        )
        for t, continues in zip(turns, _continuing(turns), strict=True)
    ]
    rest = without_generated(rest)
    if "excalidraw-plugin" in note.properties or path.endswith(".excalidraw.md"):
        rest = _DRAWING.sub(_blank, rest)
    blocks = markdown.blocks(rest, note.body_line) if rest.strip() else []
    if "<!-- vaultmem:" in note.body:
        # The title over a view says nothing by itself.
        lines = rest.split("\n")
        blocks = [each for each in blocks if not lines[each.line - note.body_line].startswith("#")]
    audience, heading = note_audience(note), ""
    is_document = is_log or path == "MEMORY.md" or note.get("type") == "document"
    for turn, block in foreign_turns(blocks, path, datetime.min):
        # In a document, an item often says nothing without its heading.
        context, heading = block.heading if block.heading != heading or is_document else "", block.heading
        section = block.heading if is_log else None
        role = turn.role if is_log else ""
        if not (text := safe(on_the_record(block.text) if is_log else block.text, settings)).strip():
            continue
        passages.append(
            Passage(text, turn.line, turn.end_line, day, role, turn.name, turn.id, audience, section, context)
        )
    passages.sort(key=lambda passage: passage.line)
    if turns or (is_log and day_in(path)):
        return passages
    shown = {key: note.items(key) for key in note.properties if key not in _UNSEARCHED_PROPERTIES and not note.problem}
    if listed := "\n".join(f"{key}: {', '.join(values)}" for key, values in shown.items() if values):
        passages.append(Passage(safe(listed, settings), 2, note.body_line - 2, day, audience=audience))
    if not passages:
        return [] if "vaultmem:" in note.body else [Passage(safe(stem(path)), 1, 1, day, audience=audience)]
    titles = " ".join([stem(path), *note.items("aliases"), *note.items("title")])
    # Twice, as a name says more of a note than any word in it.
    context = f"{titles} {titles} {' '.join(tags)} {passages[0].context}"
    passages[0] = replace(passages[0], context=context)
    return passages


def _parse_canvas(text: str, path: str, settings: Settings, day: date) -> ParsedNote:
    cards = [(safe(card.text, settings), card.line) for card in canvas.cards(text) if not card.is_file]
    passages = [Passage(said, line, line, day) for said, line in cards if said.strip()]
    passages = passages or [Passage(safe(stem(path)), 1, 1, day)]
    passages[0] = replace(passages[0], context=stem(path))
    tags = list(dict.fromkeys(tag for said, _ in cards for tag in markdown.tags(Note(said))))
    outline = outline_of(text, path, settings, Audience(), Note(""), tags)
    is_archived = path.startswith(f"{settings.archives_folder}/")
    return ParsedNote(passages, None, tags, "", canvas.problem_in(text), is_archived, outline)


def parse_text(text: str, path: str, settings: Settings, modified: date) -> ParsedNote:
    if canvas.is_canvas(path):
        return _parse_canvas(text, path, settings, modified)
    note = parse_note(text)
    note = replace(note, body=without_private(note.body, keeps_lines=True))
    if is_kept_out(note):
        return ParsedNote(outline=outline_of(text, path, settings, None, note, []))
    problem, memory = note.problem, None
    try:
        memory = read_memory(note, path, settings)
    except VaultError as error:
        problem = str(error)
    tags = markdown.tags(note)
    stated = day_in(note.get("date")) or day_in(note.get("created"))
    day = (day_in(stem(path)) if path.startswith(LOG_FOLDER) else None) or stated or day_in(stem(path)) or modified
    if memory:
        passages = _memory_passages(memory, note, memory.created.date() if memory.created else day, settings)
    elif note.get("status") in ("forgotten", "superseded") and "\nmemory_id:" in text:
        passages = []
    else:
        passages = _written_passages(note, path, day, tags, settings)
    kind = memory.type if memory else note.get("type").lower()
    # A memory with nothing to search is empty, or forgotten and unreadable.
    audience = note_audience(note) if passages or "\nmemory_id:" not in text else None
    outline = outline_of(text, path, settings, audience, note, tags)
    return ParsedNote(passages, memory, tags, kind, problem, path.startswith(f"{settings.archives_folder}/"), outline)


def parse_file(root: Path, path: str, settings: Settings) -> ParsedNote:
    try:
        decoded = read_note(root, path)
        modified = datetime.fromtimestamp(os.stat(root / path).st_mtime, settings.zone).date()
    except (VaultError, OSError, ValueError) as error:
        return ParsedNote(problem=f"skipped, as {error}")
    parsed = parse_text(decoded.text, path, settings, modified)
    if parsed.problem and "\nmemory_id:" in decoded.text:
        return replace(parsed, problem=f"{parsed.problem}. It is left as it is until you correct it")
    if parsed.problem:
        return replace(parsed, problem=f"{parsed.problem}. Its text is searched all the same")
    if decoded.lossy:
        return replace(parsed, problem="some bytes are not text. The rest is searched")
    return parsed
