"""The ledger's record of what is forgotten. It outlives the note, and knows the words again without holding them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import count

from vaultmem.language import detect, fold
from vaultmem.language.dates import without_dates
from vaultmem.language.tokens import content_terms, sentences
from vaultmem.store.ledger import Entry, Ledger
from vaultmem.store.log import digest
from vaultmem.store.memory import DERIVED_TYPES, Memory

_ECHOED_SHARE = 0.7
_MAX_WORDS = 40


@lru_cache(maxsize=100_000)
def word_mark(term: str) -> str:
    """Short, so that many words share one. `n` is for a number, which an echo must repeat."""
    return ("n" if re.search(r"\d", term) else "w") + digest(term)[:4]


def _words_of(memory: Memory) -> list[str]:
    """An echo may say "like" for "prefer", so such a verb is left out unless little else is said."""
    if memory.type in DERIVED_TYPES:
        return []
    text = without_dates(memory.statement)
    language = detect(text)
    terms = set(content_terms(language.cue("any_statement").sub(" ", fold(text)), language))
    if len(terms) < (2 if language.spaced else 3):
        terms = set(content_terms(text, language))
    return sorted(map(word_mark, terms))[:_MAX_WORDS]


def _place(path: str) -> str:
    return "p" + digest(path)[:8]


def _entry(key: str, memory: Memory, now: datetime) -> Entry:
    return Entry(now, "forgotten", (key, _place(memory.path), *memory.turns, *_words_of(memory)))


@dataclass(frozen=True)
class Record:
    """`key` is the memory's id and a number, since it may be forgotten more than once."""

    key: str
    time: datetime
    place: str
    turns: frozenset[str]
    words: frozenset[str]

    @property
    def id(self) -> str:
        return self.key.partition(".")[0]

    @classmethod
    def of(cls, entry: Entry) -> Record:
        key, *rest = entry.keys
        words = frozenset(each for each in rest if each[0] in "wn")
        turns = frozenset(each for each in rest if each[0] in "tx")
        return cls(key, entry.time, next((each for each in rest if each[0] == "p"), ""), turns, words)

    def is_echoed_by(self, words: set[str]) -> bool:
        missing = self.words - words
        spare = len(self.words) - math.ceil(_ECHOED_SHARE * len(self.words))
        return bool(self.words) and len(missing) <= spare and not any(word[0] == "n" for word in missing)


class Forgetting:
    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.records = tuple(records)
        self.ids = frozenset(record.id for record in self.records)
        # The ids of the memories, and of the turns that said them.
        self.keys = self.ids.union(*(record.turns for record in self.records))

    @classmethod
    def of(cls, ledger: Ledger) -> Forgetting:
        entries = (entry for entry in ledger.entries("forgotten") if entry.keys)
        return cls(Record.of(entry) for entry in entries if entry.keys[0] not in ledger.keys("restored"))

    @classmethod
    def of_memories(cls, memories: Iterable[Memory], now: datetime) -> Forgetting:
        """As if these were forgotten now."""
        return cls(Record.of(_entry(memory.id, memory, now)) for memory in memories)

    def given(self, notes: Iterable[Memory]) -> Forgetting:
        """Without those whose own note a person has made active again. A copy elsewhere brings nothing back."""
        revived = {(note.id, _place(note.path)) for note in notes if note.status != "forgotten"}
        ids = {record.id for record in self.records if (record.id, record.place) in revived}
        return Forgetting(record for record in self.records if record.id not in ids)

    def has_note_at(self, path: str) -> bool:
        return any(record.place == _place(path) for record in self.records)

    def echoed(self, text: str) -> list[Record]:
        """Those that a sentence of the text says again."""
        if not self.records:
            return []
        language = detect(text)
        whole = {word_mark(term) for term in content_terms(text, language)}
        likely = [record for record in self.records if record.is_echoed_by(whole)]
        parts = [set(map(word_mark, content_terms(part, language))) for part in sentences(text)] if likely else []
        return [record for record in likely if any(map(record.is_echoed_by, parts))]

    def has_said(self, memory: Memory) -> bool:
        """Whether it comes from words that were forgotten after they were said. Saying a thing anew keeps it anew."""
        if not memory.turns:
            return False
        return memory.turns[0] in self.keys or any(memory.since < each.time for each in self.echoed(memory.statement))


def entries_for(memories: Iterable[Memory], ledger: Ledger, now: datetime) -> list[Entry]:
    """What the ledger must gain to agree with these notes."""
    recorded, entries = Forgetting.of(ledger).records, []
    used = ledger.keys("forgotten") | ledger.keys("restored")
    for memory in memories:
        keys = tuple(record.key for record in recorded if record.id == memory.id)
        if memory.status == "forgotten" and not keys:
            key = next(key for number in count() if (key := f"{memory.id}.{number}") not in used)
            entries.append(_entry(key, memory, now))
        elif memory.status != "forgotten" and keys:
            entries.append(Entry(now, "restored", keys))
    return entries
