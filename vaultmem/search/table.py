"""Every passage as a row of numbers, in reading order, so that ranking is array arithmetic."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from vaultmem.language import detect, fold
from vaultmem.language.similarity import simhash_of
from vaultmem.language.tokens import words
from vaultmem.search.passages import ParsedNote
from vaultmem.store.memory import STATUSES, TYPES, turns_in
from vaultmem.store.strength import Uses
from vaultmem.store.vectors import code
from vaultmem.store.visibility import Audience, Viewer

Flags = NDArray[np.bool_]
Scores = NDArray[np.float32]
Positions = NDArray[np.intp]

ROLES = ("", "user", "assistant", "guest", "memory")
NOTE, USER, ASSISTANT, GUEST, MEMORY = range(5)
ACTIVE, SUPERSEDED, ARCHIVED, FORGOTTEN = range(4)
TRAITS = ("asks", "tells_time", "first_person")
_COMPARED_TERMS = 100
ROW = np.dtype(
    [
        *((name, "i8") for name in ("turn", "content", "speaker", "audience", "memory")),
        ("simhash", "u8"),
        *((name, "i4") for name in ("doc", "note", "length", "day")),
        *((name, "f4") for name in ("importance", "reliability")),
        *((name, "i1") for name in ("role", "status", "type", "starts_section", "is_standing")),
        *((name, "i1") for name in TRAITS),
    ]
)
# A memory's ties to logged turns: those that say it, and the reply that it corrects.
TIE = np.dtype([("turn", "i8"), ("doc", "i4"), ("corrects", "i1")])


def audience_code(audience: Audience) -> int:
    return code("\n".join(audience))


def speaker_code(name: str) -> int:
    return code(next(iter(words(name)), ""))


def traits(text: str) -> tuple[bool, bool, bool]:
    language, folded = detect(text), fold(text[:1000])
    return "?" in fold(text[-80:]), language.says("tells_time", folded), language.says("first_person", folded)


def pack(note: int, parsed: ParsedNote, docs: list[int]) -> tuple[bytes, bytes]:
    """A note's rows and ties."""
    memory = parsed.memory
    rows = []
    for number, (passage, doc, terms) in enumerate(zip(parsed.passages, docs, parsed.terms, strict=True)):
        starts = not number or passage.section != parsed.passages[number - 1].section
        rows.append(
            (
                *(code(passage.turn), code(passage.text), speaker_code(passage.speaker)),
                *(audience_code(passage.audience), code(memory.id) if memory else 0),
                simhash_of(set(terms[:_COMPARED_TERMS])),
                *(doc, note, len(terms), passage.day.toordinal()),
                *((memory.importance, memory.reliability) if memory else (0, 0)),
                ROLES.index(passage.role),
                *((STATUSES.index(memory.status), TYPES.index(memory.type)) if memory else (ACTIVE, -1)),
                *(starts, bool(memory and memory.is_standing)),
                *traits(passage.text),
            )
        )
    ties = []
    if memory and docs:
        ties = [(code(turn), docs[0], False) for turn in memory.turns]
        ties += [(code(turn), docs[0], True) for link in memory.items("corrects") for turn in turns_in(link) or [link]]
    return np.array(rows, ROW).tobytes(), np.array(ties, TIE).tobytes()


@dataclass(frozen=True)
class Sight:
    """What one viewer may see, once each turn shares the fate of the memories made from it."""

    visible: Flags
    status: NDArray[np.int8]
    corrected: Flags


class Table:
    def __init__(self, rows: bytes, ties: bytes, audiences: dict[int, Audience], documents: int) -> None:
        self._rows = np.frombuffer(rows, ROW)
        self._ties = np.frombuffer(ties, TIE)
        self._audiences = audiences
        self._columns: dict[str, NDArray[np.generic]] = {}
        self._sights: dict[Viewer, Sight] = {}
        self._used: tuple[Uses | None, dict[int, str]] = None, {}
        self.size = len(self._rows)
        # -1 for a document whose passage is gone.
        self.position = np.full(documents, -1, np.intp)
        self.position[self["doc"]] = np.arange(self.size)
        self.section = np.cumsum(self["starts_section"]) - 1
        self.section_length = np.bincount(self.section, self["length"]).astype(np.float32)
        self.length = self["length"].astype(np.float32)
        self.mean_length = float(self.length.sum()) / (self.size or 1) or 1.0
        # As a passage sees it: thousands of one-line memories must not make every conversation seem long.
        self.mean_section_length = float(self.section_length[self.section].sum()) / (self.size or 1) or 1.0
        self.is_spoken = (self["role"] != MEMORY) & ((self["role"] != NOTE) | (self["speaker"] != 0))

    def __getitem__(self, column: str) -> NDArray[np.int64]:
        if column not in self._columns:
            self._columns[column] = np.ascontiguousarray(self._rows[column])
        return self._columns[column]  # type: ignore[return-value]

    @cached_property
    def speakers(self) -> set[int]:
        return set(np.unique(self["speaker"][self.is_spoken]).tolist()) - {0}

    @cached_property
    def tied(self) -> tuple[Positions, Positions, Flags]:
        """For each tie whose turn is there: the turn's position, the memory's, and whether it corrects it."""
        if not len(self._ties):
            return np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0, bool)
        order = np.argsort(self["turn"], kind="stable")
        first = np.searchsorted(self["turn"], self._ties["turn"], "left", order)
        counts = np.searchsorted(self["turn"], self._ties["turn"], "right", order) - first
        # The same words may stand twice in a log that another tool wrote.
        tie = np.repeat(np.arange(len(counts)), counts)
        within = np.arange(len(tie)) - np.repeat(np.cumsum(counts) - counts, counts)
        return order[first[tie] + within], self.position[self._ties["doc"][tie]], self._ties["corrects"][tie] != 0

    @cached_property
    def sources(self) -> tuple[Positions, Positions]:
        """Positions of turns, and of the memories that each gave."""
        turns, memories, corrects = self.tied
        return turns[~corrects], memories[~corrects]

    @cached_property
    def is_source(self) -> Flags:
        """Memories, and the turns that gave one."""
        flags: Flags = self["role"] == MEMORY
        flags[self.sources[0]] = True
        return flags

    def used(self, uses: Uses) -> dict[int, str]:
        """The ids of the memories that were ever used, by their codes."""
        if self._used[0] is not uses:
            self._used = uses, {code(memory_id): memory_id for memory_id in uses.times}
        return self._used[1]

    def _with_replies(self, turns: Positions) -> Positions:
        after = turns[turns + 1 < self.size] + 1
        is_reply = (self["role"][after] == ASSISTANT) & (self["note"][after] == self["note"][after - 1])
        return np.concatenate([turns, after[is_reply]])

    def sight(self, viewer: Viewer) -> Sight:
        if viewer not in self._sights:
            allowed = [key for key, audience in self._audiences.items() if viewer.sees(audience)]
            status = self["status"].astype(np.int8)
            visible = np.isin(self["audience"], allowed) & (status != FORGOTTEN)
            turns, memories = self.sources
            status[self._with_replies(turns[status[memories] == SUPERSEDED])] = SUPERSEDED
            visible[self._with_replies(turns[~visible[memories]])] = False
            replies, lessons, corrects = self.tied
            corrected = np.zeros(self.size, bool)
            corrected[replies[corrects & (status[lessons] != FORGOTTEN)]] = True
            if len(self._sights) > 16:
                self._sights.clear()
            self._sights[viewer] = Sight(visible, status, corrected)
        return self._sights[viewer]
