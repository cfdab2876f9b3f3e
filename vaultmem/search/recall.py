"""A prompt's block: what this prompt needs, beyond what the agent has been given."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from vaultmem.language.tokens import query_terms
from vaultmem.notes.encoding import one_line
from vaultmem.search.blocks import LINE_CHARS, Line, as_line, excerpt, label, pack
from vaultmem.search.finder import Finder
from vaultmem.search.given import Given
from vaultmem.search.hits import hit_at, hits_of
from vaultmem.search.keywords import coverage
from vaultmem.search.need import Need, is_request, need_of, says
from vaultmem.search.query import Hit, Method
from vaultmem.search.relevance import is_answered, is_standing_for, relevant
from vaultmem.search.table import ASSISTANT, MEMORY, NOTE, SUPERSEDED, Flags, Table
from vaultmem.store.log import digest, own_words
from vaultmem.store.memory import DERIVED_TYPES, TYPES
from vaultmem.store.vectors import code
from vaultmem.store.visibility import Viewer

_JUDGED = 30
_MOST_MEMORIES, _ORDER_CHARS = 4, 900
_QUESTION_CHARS, _ANSWER_CHARS, _FRAME_CHARS = 110, 360, 140
# Below this share of the best score, relevance has dropped.
_DROP = 0.6
# The share of a prompt, by weight, that a memory must hold; or that of the memory's own terms in the prompt.
_MEMORY_COVERS, _MEMORY_IS_COVERED = 0.34, 0.35
# The same for an earlier exchange or a note, and how many of them may be shown.
_PASSAGES = {Need.ORDER: (0.8, 0), Need.QUESTION: (0.6, 1), Need.ERROR: (0.5, 1), Need.PAST: (0.3, 8)}
_IDENTIFIER = re.compile(r"[\w.-]*\w[/_][\w./-]+|\w+\.[a-z]{1,4}\b|[a-z]+[A-Z]\w+|[a-z]+(?:-[a-z]+)+", re.A)


@dataclass(frozen=True)
class Asking:
    """With `fills`, the caller wants as much as `max_chars` holds."""

    prompt: str
    viewer: Viewer
    method: Method
    max_chars: int
    fills: bool
    given: Given


def _named_projects(table: Table, asking: Asking) -> list[int]:
    prompt, own = asking.prompt.casefold(), asking.viewer.project.casefold()
    named = (key for key, name in table.projects.items() if name.casefold() in prompt)
    whole = (
        key
        for key in named
        if re.search(rf"(?<![a-z0-9/_.-]){re.escape(table.projects[key].casefold())}(?![a-z0-9/_-])", prompt)
    )
    return [0, code(own), *(whole if asking.viewer.is_private else ())]


class _Recall:
    def __init__(self, finder: Finder, asking: Asking, need: Need) -> None:
        self.asking, self.need, self.index, self.table = asking, need, finder.index, finder.index.table
        table, given = self.table, asking.given
        self.sight = sight = self.index.sight(replace(asking.viewer, sees_all_projects=True))
        self.asks_former = asking.fills or says(asking.prompt, "asks_former")
        allowed = sight.visible & ~sight.corrected & (table["is_withdrawn"] == 0)
        allowed &= np.isin(table["project"], _named_projects(table, asking))
        if given.session and not given.was_compacted:
            allowed &= table["session"] != code(given.session)
        if need != Need.PAST and not asking.fills:
            allowed &= ~np.isin(table["type"], [TYPES.index(each) for each in DERIVED_TYPES])
        self.allowed = allowed
        self.ranking = finder.without_templates(
            finder.ranked(finder.question(asking.prompt, sight, allowed, asking.method))
        )
        self.finder, self.weights = finder, self.ranking.term_weights

    def _hit(self, position: int) -> Hit:
        return hit_at(self.index, self.sight, position, self.index.stored(position), 0)

    def _line(self, hit: Hit, limit: int | None = None) -> Line:
        # So that the first line fits a small budget by its best sentences, and not by its first.
        limit = min(limit or LINE_CHARS, max(self.asking.max_chars - _FRAME_CHARS, 40))
        return as_line(hit, self.weights, self.asking.viewer.project, limit)

    def filling(self) -> Iterator[Line]:
        ranking = self.finder.for_budget(self.ranking.only(relevant(self.table, self.ranking)), self.asking.method)
        for place, hit in hits_of(self.index, ranking):
            if hit.project and hit.role in ("user", "assistant") and not hit.id:
                yield from filter(None, [self._passage(int(ranking.positions[place]))])
            else:
                yield self._line(hit)

    def _bears(self, position: int, covers: float, identifiers: set[str]) -> bool:
        """Whether a memory is about this prompt. One shared word is chance, unless it is most of the prompt."""
        text, at = self.index.stored(position).text, np.array([position])
        if covers >= _MEMORY_COVERS or any(name in text for name in identifiers):
            return True
        shared = sum(match.term.weight for match in self.ranking.question.matches if match.holds(at)[0])
        return shared >= max(2, _MEMORY_IS_COVERED * len(query_terms(text)))

    def _current(self, position: int) -> int | None:
        """Itself, or what has taken its place."""
        if self.asks_former and self.need == Need.PAST:
            return position
        newer = self.table.successor(self.table.overtaken.get(position, position))
        return newer if self.allowed[newer] and self.sight.status[newer] != SUPERSEDED else None

    def _memories(self, covers: dict[int, float]) -> list[int]:
        ranking, table = self.ranking, self.table
        identifiers = {
            name
            for found in _IDENTIFIER.findall(self.asking.prompt)
            for name in (found, *found.split("/")[1:-1], found.rpartition("/")[0])
            if _IDENTIFIER.fullmatch(name)
        }
        is_standing = (
            is_standing_for(table, ranking) if not self.asking.viewer.project or self.need == Need.PAST else None
        )
        found: dict[int, float] = {}
        for place in np.flatnonzero(table["role"][ranking.positions] == MEMORY)[:_JUDGED].tolist():
            position, score = int(ranking.positions[place]), float(ranking.scores[place])
            is_meant = (is_standing is not None and is_standing[place]) or self._bears(
                position, covers[position], identifiers
            )
            if is_meant and (current := self._current(position)) is not None:
                found.setdefault(table.successor(current), score)
                found.setdefault(current, score)
        best = max(found.values(), default=0)
        kept = [position for position, score in found.items() if score >= _DROP * best]
        return kept if self.need == Need.PAST else kept[:_MOST_MEMORIES]

    def _exchange(self, position: int) -> Line | None:
        """An answer, with its question in brief."""
        role, table = self.table["role"], self.table
        asked = position
        while role[asked] == ASSISTANT and not table["starts_section"][asked]:
            asked -= 1
        answer = asked + 1
        is_pair = answer < table.size and role[answer] == ASSISTANT and not table["starts_section"][answer]
        if (
            not is_pair
            or not (self.allowed[asked] and self.allowed[answer])
            or self.index.is_echo(asked)
            or self.index.is_echo(answer)
        ):
            return None
        reply, question = self._hit(answer), one_line(own_words(self.index.stored(asked).text))
        brief = excerpt(question or one_line(self._hit(asked).text), self.weights, _QUESTION_CHARS)
        said = excerpt(reply.text, self.weights, _ANSWER_CHARS)
        return Line(digest(reply.text), f"{label(reply, self.asking.viewer.project)}, to “{brief}”: {said}")

    def _passage(self, position: int) -> Line | None:
        """An old request is not shown for its own sake. Outside a project, a person's turn mostly tells something."""
        hit = self._hit(position)
        if hit.role is None or (not hit.project and hit.role != "assistant" and not is_request(hit.text)):
            return self._line(hit, _ANSWER_CHARS)
        return self._exchange(position) or (self._line(hit, _ANSWER_CHARS) if hit.role == "assistant" else None)

    def _is_outdated(self) -> Flags:
        """Turns that said what has been replaced, or probably so."""
        turns, memories = self.table.sources
        outdated: Flags = self.sight.status == SUPERSEDED
        outdated[self.table.with_replies(turns[np.isin(memories, list(self.table.overtaken))])] = True
        return outdated & (not (self.asks_former and self.need == Need.PAST))

    def _passages(self, covers: dict[int, float], memories: list[int]) -> list[int]:
        """Those that hold clearly more of the prompt than any memory does."""
        ranking, table, (least, most) = self.ranking, self.table, _PASSAGES[self.need]
        in_project = bool(self.asking.viewer.project)
        if self.need == Need.PAST and not is_answered(table, ranking):
            return []
        if not in_project and self.need in (Need.QUESTION, Need.PAST) and is_answered(table, ranking):
            least, most = 0, max(most, 3)
        least = max([least, *(covers.get(each, 0) + 0.15 for each in memories)])
        turns, sources = table.sources
        is_left_out = self._is_outdated()
        is_left_out[table.with_replies(turns[np.isin(sources, memories)])] = True
        scores = {
            position: score
            for position, score in zip(ranking.positions[:_JUDGED].tolist(), ranking.scores.tolist(), strict=False)
            if table["role"][position] != MEMORY and not is_left_out[position] and covers[position] >= least
        }
        best = max(scores.values(), default=0)
        kept = [position for position, score in scores.items() if score >= _DROP * best]
        if self.need == Need.ORDER:
            return [position for position in kept if table["role"][position] == NOTE][:1]
        # Of answers that fit as well, the latest is likeliest to hold still.
        if most == 1:
            kept.sort(key=lambda position: (scores[position] >= 0.85 * best, table["day"][position]), reverse=True)
        return kept[:most]

    def by_need(self) -> Iterator[Line]:
        if self.asking.method.deep:
            self.ranking = self.finder.for_budget(self.ranking, self.asking.method)
        positions = self.ranking.positions
        covers = dict(
            zip(
                positions.tolist(), coverage(self.ranking.question.matches, self.table, positions).tolist(), strict=True
            )
        )
        memories = self._memories(covers)
        lessons_first = sorted(memories, key=lambda each: self.table["type"][each] != TYPES.index("lesson"))
        yield from (self._line(self._hit(position)) for position in lessons_first)
        yield from filter(None, map(self._passage, self._passages(covers, memories)))


def recall(finder: Finder, asking: Asking) -> tuple[str, set[str]]:
    """The block, and the keys of its lines."""
    need = need_of(asking.prompt, bool(asking.viewer.project))
    if need == Need.NOTHING:
        return "", set()
    if asking.viewer.project and need != Need.PAST:
        asking = replace(asking, fills=False)

    def find() -> tuple[str, set[str]]:
        work = _Recall(finder, asking, need)
        lines = work.filling() if asking.fills else work.by_need()
        budget = asking.max_chars if asking.fills or need == Need.PAST else min(asking.max_chars, _ORDER_CHARS)
        return pack((line for line in lines if line.key not in asking.given.keys), budget)

    return finder.index.read(find)
