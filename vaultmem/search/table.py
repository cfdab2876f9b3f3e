"""Every passage as a row of numbers, in reading order, so that ranking is array arithmetic."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from vaultmem.language import detect, fold
from vaultmem.language.similarity import simhash_of
from vaultmem.language.tokens import ALSO, words
from vaultmem.search.passages import ParsedNote
from vaultmem.store.lineage import Tie, cited_by, ties
from vaultmem.store.log import Conversation
from vaultmem.store.memory import DERIVED_TYPES, STATUSES, TYPES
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
        *((name, "i8") for name in ("turn", "content", "speaker", "audience", "memory", "project", "session")),
        ("simhash", "u8"),
        *((name, "i4") for name in ("doc", "note", "length", "day")),
        *((name, "f4") for name in ("importance", "reliability")),
        *((name, "i1") for name in ("role", "status", "type", "starts_section", "is_standing", "is_withdrawn")),
        *((name, "i1") for name in TRAITS),
        ("starts_burst", "i1"),
        ("is_reflected", "i1"),
    ]
)
TIE = np.dtype([("key", "i8"), ("doc", "i4"), ("kind", "i1")])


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
        own = [term for term in terms if not term.startswith(ALSO)]
        starts = not number or passage.section != parsed.passages[number - 1].section
        rows.append(
            (
                *(code(passage.turn), code(passage.text), speaker_code(passage.speaker)),
                *(audience_code(passage.audience), code(memory.id) if memory else 0),
                code((memory.home_project if memory else passage.audience.project).casefold()),
                code(passage.section.session if isinstance(passage.section, Conversation) else ""),
                simhash_of(set(own[:_COMPARED_TERMS])),
                *(doc, note, len(own), passage.day.toordinal()),
                *((memory.importance, memory.reliability) if memory else (0, 0)),
                ROLES.index(passage.role),
                *(
                    (STATUSES.index(memory.status), TYPES.index(memory.type))
                    if memory
                    else (ARCHIVED * parsed.is_archived, -1)
                ),
                *(starts, bool(memory and memory.is_standing), bool(memory and memory.is_withdrawn)),
                *traits(passage.text),
                starts or not passage.continues,
                bool(memory and memory.judged_by == "reflection"),
            )
        )
    tied = [(code(key), docs[0], tie) for tie, key in ties(memory)] if memory and docs else []
    if memory and memory.type in DERIVED_TYPES:
        lines = zip(docs, parsed.passages, strict=True)
        tied += [(code(key), doc, Tie.CITES) for doc, line in lines for key in cited_by(line.text)]
    return np.array(rows, ROW).tobytes(), np.array(tied, TIE).tobytes()


@dataclass(frozen=True)
class Sight:
    """What one viewer may see, once each turn shares the fate of the memories made from it."""

    visible: Flags
    status: NDArray[np.int8]
    corrected: Flags
    # Said in another group chat, or only quoted from elsewhere.
    secondhand: Flags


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
        self.section_starts = np.append(np.flatnonzero(self["starts_section"]), self.size)
        self.section_length = np.bincount(self.section, self["length"]).astype(np.float32)
        # A speaker's run of short messages. Any other passage is a burst by itself.
        self.burst = np.cumsum(self["starts_burst"]) - 1
        self.burst_starts = np.append(np.flatnonzero(self["starts_burst"]), self.size)
        self.burst_length = np.bincount(self.burst, self["length"]).astype(np.float32)
        self.has_bursts = len(self.burst_length) < self.size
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
        return set(self["speaker"][self.is_spoken & (self["speaker"] != 0)].tolist())

    def _tied(self, column: str, *kinds: int) -> tuple[Positions, Positions]:
        """For each such tie whose other end is there: that end's position, and the position of what is tied to it."""
        ties = self._ties[np.isin(self._ties["kind"], kinds)]
        if not len(ties):
            return np.empty(0, np.intp), np.empty(0, np.intp)
        order = np.argsort(self[column])
        first = np.searchsorted(self[column], ties["key"], "left", order)
        counts = np.searchsorted(self[column], ties["key"], "right", order) - first
        # The same words may stand twice in a log that another tool wrote.
        tie = np.repeat(np.arange(len(counts)), counts)
        within = np.arange(len(tie)) - np.repeat(np.cumsum(counts) - counts, counts)
        return order[first[tie] + within], self.position[ties["doc"][tie]]

    @cached_property
    def sources(self) -> tuple[Positions, Positions]:
        """Positions of turns, and of the memories that each gave."""
        return self._tied("turn", Tie.SAYS, Tie.OUTDATES)

    @cached_property
    def overtaken(self) -> dict[int, int]:
        """The position of each memory that has probably been replaced, and of the one that did so."""
        return dict(zip(*(each.tolist() for each in self._tied("memory", Tie.OVERTAKES)), strict=True))

    @cached_property
    def projects(self) -> dict[int, str]:
        """Their names, by their codes."""
        return {code(each.project.casefold()): each.project for each in self._audiences.values() if each.project}

    @cached_property
    def corrections(self) -> Positions:
        """Positions of the lessons that correct a reply."""
        found: Positions = self.position[self._ties["doc"][self._ties["kind"] == Tie.CORRECTS]]
        return found

    @cached_property
    def reflected(self) -> tuple[Positions, Positions]:
        """Those of `sources` where the memory is in a model's words."""
        turns, memories = self.sources
        is_reflected = self["is_reflected"][memories] != 0
        return turns[is_reflected], memories[is_reflected]

    @cached_property
    def _replacements(self) -> dict[int, int]:
        new, old = self._tied("memory", Tie.REPLACED_BY)
        turns, memories = self.sources
        is_old = self["status"][memories] == SUPERSEDED
        return dict(
            zip([*turns[is_old].tolist(), *old.tolist()], [*memories[is_old].tolist(), *new.tolist()], strict=True)
        )

    def successor(self, position: int) -> int:
        """What is true in place of a replaced memory or its turn; itself if nothing is."""
        seen = set()
        while position in self._replacements and position not in seen:
            seen.add(position)
            position = self._replacements[position]
        return position

    def used(self, uses: Uses) -> dict[int, str]:
        """The ids of the memories that were ever used, by their codes."""
        if self._used[0] is not uses:
            self._used = uses, {code(memory_id): memory_id for memory_id in uses.times}
        return self._used[1]

    def unforgotten(self, ids: frozenset[str]) -> Positions:
        """Where these memories stand in a note that does not say `forgotten`."""
        return np.flatnonzero(np.isin(self["memory"], list(map(code, ids))) & (self["status"] != FORGOTTEN))

    def with_replies(self, turns: Positions) -> Positions:
        """A reply may be followed by the turn that lists its commands."""
        found = [turns]
        for _ in range(2):
            after = found[-1][found[-1] + 1 < self.size] + 1
            found.append(after[(self["role"][after] == ASSISTANT) & (self["starts_section"][after] == 0)])
        return np.concatenate(found)

    def sight(self, viewer: Viewer) -> Sight:
        if viewer not in self._sights:
            allowed = [key for key, audience in self._audiences.items() if viewer.sees(audience)]
            status = self["status"].astype(np.int8)
            visible = np.isin(self["audience"], allowed) & (status != FORGOTTEN)
            hidden = list(map(code, viewer.hidden))
            visible &= ~np.isin(self["memory"], hidden)
            visible[self.with_replies(np.flatnonzero(np.isin(self["turn"], hidden)))] = False
            turns, memories = self.sources
            status[self.with_replies(turns[status[memories] == SUPERSEDED])] = SUPERSEDED
            visible[self.with_replies(turns[~visible[memories]])] = False
            corrected = np.zeros(self.size, bool)
            replies, lessons = self._tied("turn", Tie.CORRECTS)
            corrected[replies[status[lessons] != FORGOTTEN]] = True
            outdated = self._tied("turn", Tie.OUTDATES)[0]
            corrected[self.with_replies(outdated)[len(outdated) :]] = True
            for cited, lines in (self._tied("turn", Tie.CITES), self._tied("memory", Tie.CITES)):
                visible[lines[~visible[cited]]] = False
                status[lines[status[cited] == SUPERSEDED]] = SUPERSEDED
                corrected[lines[corrected[cited]]] = True
            # A line whose source is gone altogether was undone.
            cites = self._ties[self._ties["kind"] == Tie.CITES]
            if len(cites):
                is_gone = ~np.isin(cites["key"], self["turn"]) & ~np.isin(cites["key"], self["memory"])
                visible[self.position[cites["doc"][is_gone]]] = False
            elsewhere = [key for key, each in self._audiences.items() if each.chat not in ("", viewer.chat)]
            is_secondhand = np.isin(self["audience"], elsewhere)
            is_secondhand[self.position[cites["doc"]]] = True
            if len(self._sights) > 16:
                self._sights.clear()
            self._sights[viewer] = Sight(visible, status, corrected, is_secondhand)
        return self._sights[viewer]
