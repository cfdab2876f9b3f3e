"""A prompt's block: what this prompt needs, beyond what the agent has been given."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

import numpy as np

from vaultmem.language.tokens import content_terms, query_terms, terms, words
from vaultmem.search.blocks import LINE_CHARS, Line, as_line, pack
from vaultmem.search.changes import after_changes
from vaultmem.search.exchanges import ANSWER_CHARS, Exchanges
from vaultmem.search.finder import Finder
from vaultmem.search.given import Given
from vaultmem.search.hits import hit_at, hits_of
from vaultmem.search.keywords import coverage, rare
from vaultmem.search.named import (
    framing_words,
    has_error_of,
    identifiers_in,
    named_projects,
    names_other_paths,
    past_days,
    subject_of,
)
from vaultmem.search.need import (
    Need,
    asks_about_day,
    asks_for_latest,
    is_request,
    last_question,
    need_of,
    points_back,
    says,
    told_in,
)
from vaultmem.search.query import Hit, Method
from vaultmem.search.relevance import is_alike, is_answered, is_standing_for, is_unrelated, relevant
from vaultmem.search.table import ASSISTANT, MEMORY, NOTE, SUPERSEDED, Flags
from vaultmem.store.lineage import outlasts_doubt
from vaultmem.store.log import own_words
from vaultmem.store.memory import DERIVED_TYPES, TYPES
from vaultmem.store.vectors import code
from vaultmem.store.visibility import Viewer

_JUDGED = 30
_MOST_MEMORIES, _ORDER_CHARS = 4, 900
_FRAME_CHARS = 140
# Below this share of the best score, relevance has dropped.
_DROP = 0.6
# The share of a prompt, by weight, that a memory must hold; or that of the memory's own terms in the prompt.
_MEMORY_COVERS, _MEMORY_IS_COVERED = 0.34, 0.35
# The same for a memory that shares one word: anywhere, or among its first words.
_ONE_WORD_COVERS, _SUBJECT_COVERS = 0.6, 0.14
# The same for an earlier exchange or a note, and how many of them may be shown.
_PASSAGES = {Need.ORDER: (0.33, 1), Need.QUESTION: (0.33, 1), Need.ERROR: (0.33, 1), Need.PAST: (0, 8)}
_SHORT_PROMPT_TERMS = 5
_PAST_IN_PROJECT = (0.4, 3)
_SHORT_TERMS = 30


@lru_cache(maxsize=256)
def _term_set(text: str) -> frozenset[str]:
    return frozenset(terms(text))


@dataclass(frozen=True)
class Asking:
    """With `fills`, the caller wants as much as `max_chars` holds."""

    prompt: str
    viewer: Viewer
    method: Method
    max_chars: int
    fills: bool
    given: Given


class _Recall:
    def __init__(self, finder: Finder, asking: Asking, need: Need) -> None:
        self.asking, self.need, self.index, self.table = asking, need, finder.index, finder.index.table
        table, given = self.table, asking.given
        self.sight = sight = self.index.sight(replace(asking.viewer, sees_all_projects=True))
        self.asks_former = asking.fills or says(asking.prompt, "asks_former")
        allowed = sight.visible & ~sight.corrected & (table["is_withdrawn"] == 0)
        own = asking.viewer.project.casefold()
        named = named_projects(asking.prompt, [own, *table.projects.values()] if asking.viewer.is_private else [])
        # A question about another project is not about this one; an order is still carried out here.
        projects = named if named and need in (Need.QUESTION, Need.PAST) else [own, *named]
        is_here = np.isin(table["project"], [0, *map(code, projects)])
        if not own or need == Need.PAST:
            # What release 1.0 kept in a project as personal may well be so.
            is_here |= (table["role"] == MEMORY) & self.index.sight(asking.viewer).visible
        allowed &= is_here
        if given.session and not given.was_compacted:
            allowed &= table["session"] != code(given.session)
        if need != Need.PAST and not asking.fills:
            allowed &= ~np.isin(table["type"], [TYPES.index(each) for each in DERIVED_TYPES])
        self.allowed = allowed
        question = finder.question(asking.prompt, sight, allowed, asking.method)
        if need == Need.PAST and not asking.fills:
            framing = framing_words(asking.prompt)
            question = replace(question, matches=[each for each in question.matches if each.term.word not in framing])
        self.ranking = finder.without_templates(finder.ranked(question))
        self.finder, self.weights = finder, self.ranking.term_weights
        self.rare = rare(self.ranking.question.matches, table)
        is_routine = bool(asking.viewer.project) and need in (Need.ORDER, Need.QUESTION)
        self.points_back = is_routine and points_back(asking.prompt)
        self.is_answered = is_answered(table, self.ranking)
        self.exchanges = Exchanges(self.index, sight, allowed, self.weights, asking.viewer.project)
        self.covers: dict[int, float] = {}
        self.today = self.index.store.settings.now().date()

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

    def _shared(self, text: str, is_rare: bool = False) -> float:
        """How many of the prompt's terms a text has; or how many that few other passages have."""
        own, matches = _term_set(text), self.rare if is_rare else self.ranking.question.matches
        return sum(each.term.weight for each in matches if not own.isdisjoint(each.term.forms))

    @cached_property
    def _rare_positions(self) -> list[tuple[float, set[int]]]:
        return [(each.term.weight, set(each.positions.tolist())) for each in self.rare]

    def _rare_in(self, *positions: int) -> float:
        """The most that `_shared` can give for a part of these passages, known without reading them."""
        return sum(weight for weight, holding in self._rare_positions if not holding.isdisjoint(positions))

    def _bears(self, position: int, identifiers: set[str]) -> bool:
        """Whether a memory is about this prompt."""
        text, covers = self.index.stored(position).text, self.covers[position]
        if any(name in text for name in identifiers):
            return True
        if names_other_paths(text, self.asking.prompt):
            return False
        is_covered = self._shared(text, is_rare=True) >= max(2, _MEMORY_IS_COVERED * len(content_terms(text)))
        if not self.asking.viewer.project or self.need == Need.PAST:
            # In a life, unlike a codebase, to name a person or a thing is to call for what is known of it.
            is_named = covers >= _SUBJECT_COVERS and self._shared(" ".join(words(text)[:6]), is_rare=True) > 0
            is_short = len(content_terms(self.asking.prompt)) <= _SHORT_PROMPT_TERMS
            is_named &= not is_unrelated(self.ranking, position)
            return (is_named and is_short) or (self.is_answered and (is_covered or covers >= _MEMORY_COVERS))
        # A project's everyday words call for its rules and commands, but not for all that was learned with them.
        is_how_to = TYPES[self.table["type"][position]] in ("preference", "skill")
        if covers >= _ONE_WORD_COVERS and (is_how_to or self._shared(text, is_rare=True) > 0):
            return True
        is_about = self._shared(text) >= 2 and (is_how_to or self._shared(text, is_rare=True) > 0)
        return is_covered or (covers >= _MEMORY_COVERS and is_about)

    def _current(self, position: int) -> int | None:
        """Itself, or what has taken its place."""
        if self.asks_former and self.need == Need.PAST:
            return position
        memory = self.index.store.catalog().get(self._hit(position).id or "")
        stays = memory and outlasts_doubt(memory)
        newer = self.table.successor(position if stays else self.table.overtaken.get(position, position))
        is_done = memory and memory.type == "task" and not memory.is_open_task and self.need != Need.PAST
        return newer if self.allowed[newer] and self.sight.status[newer] != SUPERSEDED and not is_done else None

    def _memories(self) -> list[int]:
        ranking, table = self.ranking, self.table
        identifiers = identifiers_in(self.asking.prompt)
        is_standing = is_standing_for(table, ranking) & (not self.asking.viewer.project or self.need == Need.PAST)
        is_meant = is_alike(table, ranking) | is_standing
        if self.need == Need.PAST and self.is_answered:
            is_meant |= ranking.scores >= _DROP * ranking.scores[0]
        found: dict[int, float] = {}
        for place in np.flatnonzero(table["role"][ranking.positions] == MEMORY)[:_JUDGED].tolist():
            position, score = int(ranking.positions[place]), float(ranking.scores[place])
            if (is_meant[place] or self._bears(position, identifiers)) and (
                current := self._current(position)
            ) is not None:
                found.setdefault(table.successor(current), score)
                found.setdefault(current, score)
        best = max(found.values(), default=0)
        # A taste bears on a request with which it shares no word, and so scores low.
        tastes = set(ranking.positions[is_standing].tolist())
        kept = [position for position, score in found.items() if score >= _DROP * best or position in tastes]
        if says(self.asking.prompt, "asks_corrections"):
            return list(found)
        return kept if self.need == Need.PAST else kept[:_MOST_MEMORIES]

    def _passage(self, position: int) -> Line | None:
        """An old request is not shown for its own sake. Outside a project, a person's turn mostly tells something."""
        hit = self._hit(position)
        tells = not hit.project and hit.role != "assistant" and self.need == Need.PAST and not is_request(hit.text)
        if hit.role is None or tells:
            return self._line(hit, ANSWER_CHARS)
        if exchange := self.exchanges.line(position):
            return exchange
        return (
            self._line(hit, ANSWER_CHARS)
            if hit.role == "assistant" or not (hit.project or is_request(hit.text))
            else None
        )

    def _is_outdated(self) -> Flags:
        """Turns that said what has been replaced, or probably so."""
        turns, memories = self.table.sources
        outdated: Flags = self.sight.status == SUPERSEDED
        outdated[self.table.with_replies(turns[np.isin(memories, list(self.table.overtaken))])] = True
        return outdated & (not (self.asks_former and self.need == Need.PAST))

    def _fits(self, position: int, least: float) -> bool:
        """Of an old order, only its answer and what the owner told with it count. A new order gets only the latter."""
        table, covers, in_project = self.table, self.covers[position], bool(self.asking.viewer.project)
        if covers < least or self.need == Need.PAST:
            return covers >= least
        asked, is_note = self.exchanges.question_of(position), table["role"][position] == NOTE
        is_one_enough = covers >= (_ONE_WORD_COVERS if in_project else least + 0.1) and not self.points_back
        if not (is_note or self._rare_in(asked, position) >= 2 or (is_one_enough and self._rare_in(asked) > 0)):
            return False
        prompt, exchange = self.asking.prompt, self.exchanges.text(position)
        if not has_error_of(prompt, exchange) if self.need == Need.ERROR else names_other_paths(exchange, prompt):
            return False
        if is_note:
            return self._shared(self.index.stored(position).text) >= 2
        length = sum(table.length[each] for each in {asked, position})
        # A long turn holds many of a prompt's words by chance; but an error is long by nature.
        if in_project and self.need != Need.ERROR and covers * math.sqrt(_SHORT_TERMS / max(length, 1)) < least:
            return False
        said: str = self.index.stored(asked).text
        if self.need == Need.ORDER or need_of(own_words(said), in_project) == Need.ORDER:
            said = told_in(own_words(said))
        reply = self.index.stored(position).text if self.need != Need.ORDER and asked != position else ""
        return self._shared(f"{said} {reply}", is_rare=True) >= 2 or (
            is_one_enough and self._shared(said, is_rare=True) > 0
        )

    def _passages(self, memories: list[int]) -> list[int]:
        """Those that hold clearly more of the prompt than any memory does."""
        ranking, table, (least, most) = self.ranking, self.table, _PASSAGES[self.need]
        if (self.need == Need.PAST or not self.asking.viewer.project) and not self.is_answered:
            return []
        if self.need == Need.PAST and self.asking.viewer.project:
            least, most = _PAST_IN_PROJECT
        if self.points_back:
            least = 0.5
        least = max([least, *(self.covers.get(each, 0) + 0.15 for each in memories)])
        turns, sources = table.sources
        is_left_out = self._is_outdated() | (table["role"] == MEMORY)
        is_left_out[table.with_replies(turns[np.isin(sources, memories)])] = True
        if self.asking.viewer.project and (days := past_days(self.asking.prompt, self.today)):
            is_left_out |= (table["role"] != NOTE) & ~np.isin(table["day"], days)
        is_near = is_alike(table, ranking) & (self.need != Need.ORDER and not memories)
        scores = {
            position: float(ranking.scores[place])
            for place, position in enumerate(ranking.positions[:_JUDGED].tolist())
            if not is_left_out[position] and (is_near[place] or self._fits(position, least))
        }
        best = max(scores.values(), default=0)
        kept = [position for position, score in scores.items() if score >= _DROP * best]
        # Of answers that fit as well, the latest is likeliest to hold still, however it was asked for.
        if most == 1 and kept:
            told = {
                each: self._shared(self.index.stored(self.exchanges.answer_to(each) or each).text) for each in scores
            }
            rivals = [each for each in scores if scores[each] >= 0.85 * best or told[each] >= max(told[kept[0]], 2)]
            latest = max(rivals, key=lambda each: (table["day"][each], each))
            kept = [latest if self.need == Need.ERROR else after_changes(self.exchanges, latest)]
        return list(dict.fromkeys(map(self.exchanges.last_word, kept[:most])))

    def _drawn_from(self, position: int) -> list[int]:
        """The memories that were written from the answer in this exchange. They say it better."""
        turns, memories = self.table.sources
        found = memories[turns == self.exchanges.answer_to(position)].tolist()
        return [each for each in map(self._current, found) if each is not None]

    def _still_true(self) -> Iterator[Line]:
        """The best turn may have said, beside what is replaced, something else that this prompt is about."""
        for place, hit in islice(hits_of(self.index, self.ranking), 1):
            position = int(self.ranking.positions[place])
            is_rest = self.sight.status[position] == SUPERSEDED and hit.role == "user" and not hit.status
            if is_rest and self.covers[position] >= _ONE_WORD_COVERS:
                yield self._line(hit, ANSWER_CHARS)

    def _urgency(self, position: int) -> tuple[bool, ...]:
        """Corrections come first and then other lessons, unless corrections on one subject are asked for."""
        prompt, table = self.asking.prompt, self.table
        subject = subject_of(prompt) if says(prompt, "asks_corrections") else set()
        is_named = bool(subject and subject & _term_set(self.index.stored(position).text))
        return not is_named, position not in table.corrections, TYPES[table["type"][position]] != "lesson"

    def by_need(self) -> Iterator[Line]:
        if asks_for_latest(self.asking.prompt):
            yield from self.exchanges.latest()
            return
        if self.asking.method.deep:
            self.ranking = self.finder.for_budget(self.ranking, self.asking.method)
        table, positions = self.table, self.ranking.positions
        is_alone = (table["role"][positions] != ASSISTANT) | (table["starts_section"][positions] != 0)
        covers = coverage(self.ranking.question.matches, table, positions, is_alone)
        # A question is answered whatever else the prompt says: one about oneself, or outside a project one on a note.
        roles, prompt = table["role"][positions], self.asking.prompt
        for question, may_answer in (
            (last_question(prompt, "own_life"), (roles == MEMORY) & (table["project"][positions] == 0)),
            ("" if self.asking.viewer.project else last_question(prompt, "question"), roles == NOTE),
        ):
            if asked := {term.word for term in query_terms(question)}:
                matches = [match for match in self.ranking.question.matches if match.term.word in asked]
                covers = np.maximum(covers, may_answer * coverage(matches, table, positions, is_alone))
        self.covers = dict(zip(positions.tolist(), covers.tolist(), strict=True))
        found = self._memories()
        summaries = [each for each in found if TYPES[table["type"][each]] in DERIVED_TYPES]
        memories = [each for each in found if each not in summaries]
        yield from (self._line(self._hit(position)) for position in sorted(memories, key=self._urgency))
        passages = self._passages(memories)
        for position in passages:
            drawn = [self._line(self._hit(each)) for each in self._drawn_from(position)]
            yield from drawn or filter(None, [self._passage(position)])
        if not memories and not passages:
            yield from self._still_true()
            yield from (self._line(self._hit(position)) for position in summaries)


def recall(finder: Finder, asking: Asking) -> tuple[str, set[str]]:
    """The block, and the keys of its lines."""
    today = finder.index.store.settings.now().date()
    is_past = asks_about_day(asking.prompt, today) or asks_for_latest(asking.prompt)
    need = Need.PAST if is_past else need_of(asking.prompt, bool(asking.viewer.project))
    if need == Need.NOTHING:
        return "", set()
    if (asking.viewer.project and need != Need.PAST) or asks_for_latest(asking.prompt):
        asking = replace(asking, fills=False)

    def find() -> tuple[str, set[str]]:
        work = _Recall(finder, asking, need)
        lines = work.filling() if asking.fills else work.by_need()
        budget = asking.max_chars if asking.fills or need == Need.PAST else min(asking.max_chars, _ORDER_CHARS)
        return pack((line for line in lines if line.key not in asking.given.keys), budget)

    with finder.index.store.listing.held():
        return finder.index.read(find)
