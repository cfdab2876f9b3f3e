"""Weighs the signals into one order. docs/ranking.md gives the method; docs/benchmarks.md what it reaches."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vaultmem.language import detect, fold
from vaultmem.language.tokens import sentences
from vaultmem.privacy import safe
from vaultmem.search.blocks import excerpt
from vaultmem.search.index import Index
from vaultmem.search.signals import Question, signals_of
from vaultmem.search.table import ACTIVE, ASSISTANT, MEMORY, SUPERSEDED, Flags, Positions, Scores
from vaultmem.store.memory import TYPES

# Each signal's weight with keywords alone, and with vectors too.
WEIGHTS = {
    "keywords": (1.0, 1.0),
    "keywords: in a memory": (0.4, 0.2),
    "keywords: in a question": (-0.2, -0.3),
    "keywords: by the speaker": (-0.2, -0.5),
    "neighbours: exchange": (0.5, 0.9),
    "neighbours: question before": (0.7, 0.4),
    "neighbours: two before": (0.15, 0),
    "neighbours: after": (0.1, 0.1),
    "neighbours: two after": (0.1, 0.2),
    "section": (0.7, 0.6),
    "second hop": (0.7, 0.7),
    "link": (0.3, 0.3),
    "topic": (1.0, 1.1),
    "speaker": (0.9, 1.3),
    "time: in the period": (0.4, 0.4),
    "time: says when": (0.2, 0.2),
    "substance: first person": (0.1, 0.2),
    "substance: dated": (0.15, 0.1),
    "substance: a question": (-0.1, -0.1),
    "substance: opening": (0.2, 0.2),
    "meaning": (0, 0.8),
    "meaning: broadly": (0, 0.2),
    "neighbours: meaning before": (0, 0.45),
    "neighbours: meaning after": (0, -0.2),
    "section: meaning": (0, 0.3),
}
# These are shares of a passage's relevance, so they reorder what is relevant and can surface nothing else.
SHARES = {
    "reliability": 0.2,
    "importance": 0.1,
    "recency": 0.04,
    "heat": 0.08,
    "assistant": -0.45,
    "secondhand": -0.3,
    "status": -0.4,
}
_RECENCY_HALF_LIFE_DAYS = 180
_LESSON_APPLIES = 0.6
_DIVERSE, _ALIKE_BITS, _REPETITION_COST = 30, 8, 0.3
RERANKED, RERANK_WEIGHT = 24, 0.16
_RERANK_CHARS = 500


@dataclass(frozen=True)
class Ranking:
    """The candidates, best first, with each signal's share of their scores."""

    question: Question
    positions: Positions
    names: tuple[str, ...]
    # A row for each name, and a column for each candidate.
    table: Scores

    @cached_property
    def scores(self) -> Scores:
        return self.table.sum(axis=0)  # type: ignore[no-any-return]

    @cached_property
    def shares(self) -> dict[str, Scores]:
        return dict(zip(self.names, self.table, strict=True))

    @property
    def term_weights(self) -> dict[str, float]:
        return {form: match.weight for match in self.question.matches for form in match.term.forms}

    def only(self, chosen: Flags | Positions) -> "Ranking":
        return Ranking(self.question, self.positions[chosen], self.names, self.table[:, chosen])

    def plus(self, name: str, leading: Scores) -> "Ranking":
        """With one more share for the first candidates, and in order again."""
        share = np.zeros(len(self.positions), np.float32)
        share[: len(leading)] = leading
        ranking = Ranking(self.question, self.positions, (*self.names, name), np.vstack([self.table, share]))
        return ranking.only(np.argsort(-ranking.scores.round(5), kind="stable"))


def _heat(index: Index, positions: Positions) -> Scores:
    uses, now = index.store.uses(), index.store.settings.now()
    levels = {"hot": 1, "warm": 0.5, "cold": 0}
    used = index.table.used(uses)
    memories = index.table["memory"][positions].tolist() if used else [0] * len(positions)
    return np.array([levels[uses.heat(used[each], now)] if each in used else 0 for each in memories], np.float32)


def standing(index: Index, question: Question, positions: Positions) -> dict[str, Scores | Flags]:
    """What speaks for or against a passage whatever it says."""
    table, sight = index.table, question.sight
    is_memory = table["role"][positions] == MEMORY
    age = np.maximum(question.today.toordinal() - table["day"][positions], 0)
    return {
        "reliability": (table["reliability"][positions] - np.float32(0.7)) * is_memory,
        "importance": (table["importance"][positions] - np.float32(0.6)) * is_memory,
        "recency": 0.5 ** (age / _RECENCY_HALF_LIFE_DAYS),
        "heat": _heat(index, positions),
        "assistant": (table["role"][positions] == ASSISTANT) & (not question.says("asks_assistant")),
        "secondhand": sight.secondhand[positions],
        "status": (sight.status[positions] != ACTIVE) | sight.corrected[positions],
    }


def rank(index: Index, question: Question, count: int = 0) -> Ranking:
    table = index.table
    positions, signals = signals_of(index, question, count)
    shares = {name: np.float32(WEIGHTS[name][question.likeness is not None]) * each for name, each in signals.items()}
    relevance = np.maximum(np.sum(list(shares.values()), axis=0), 0)
    for name, values in standing(index, question, positions).items():
        shares[name] = relevance * np.float32(SHARES[name]) * values
    ranking = Ranking(question, positions, tuple(shares), np.array(list(shares.values()), np.float32))
    # Ties go to the newer, and then by content, so that a rebuilt index ranks the same.
    return ranking.only(np.lexsort((table["content"][positions], -table["day"][positions], -ranking.scores.round(5))))


def _as_read(index: Index, ranking: Ranking, position: int) -> str:
    """With its speaker, and the question that it answers."""
    table, stored = index.table, index.stored(position)
    text = f"{stored.speaker}: " * bool(stored.speaker) + excerpt(stored.text, ranking.term_weights, _RERANK_CHARS)
    is_answer = not table["starts_section"][position] and table["asks"][position - 1]
    if is_answer and ranking.question.sight.visible[position - 1] and not index.is_echo(position - 1):
        return f"{sentences(index.stored(position - 1).text)[-1][-200:]} {text}"
    return text


def reranked(index: Index, ranking: Ranking) -> Ranking:
    """The cross-encoder reads the query beside each of the best passages."""
    query, source = ranking.question.text, index.store.models.source("rerank")
    # The ms-marco models know only English.
    if not source or not len(ranking.positions) or ("ms-marco" in source.name and detect(query).code != "en"):
        return ranking
    scores = index.store.models.rerank(
        safe(query), [safe(_as_read(index, ranking, each)) for each in ranking.positions[:RERANKED].tolist()]
    )
    if not scores:
        return ranking
    return ranking.plus("reranker", RERANK_WEIGHT * (np.array(scores, np.float32) - min(scores)))


def with_successors(index: Index, ranking: Ranking) -> Ranking:
    """What replaced a hit goes just before it, even if it has no word of the query."""
    question, scores, wanted = ranking.question, ranking.scores, dict[int, float]()
    for place in np.flatnonzero(question.sight.status[ranking.positions[:_DIVERSE]] == SUPERSEDED).tolist():
        new = index.table.successor(int(ranking.positions[place]))
        if question.allowed[new] and question.sight.status[new] != SUPERSEDED:
            wanted.setdefault(new, float(scores[place]) + 0.01)
    if not wanted:
        return ranking
    added = np.setdiff1d(list(wanted), ranking.positions)
    ranking = Ranking(
        question, np.append(ranking.positions, added), ranking.names, np.pad(ranking.table, ((0, 0), (0, len(added))))
    )
    least = np.array([wanted.get(position, -np.inf) for position in ranking.positions.tolist()], np.float32)
    return ranking.plus("replaces a hit", np.maximum(least - ranking.scores, 0))


def _lifted(ranking: Ranking, name: str, chosen: Flags) -> Ranking:
    """The chosen go above all others, and keep their order."""
    scores = ranking.scores
    return ranking.plus(name, chosen * (scores[0] - scores[chosen].min(initial=scores[0]) + np.float32(0.01)))


def _corrections_first(index: Index, ranking: Ranking) -> Ranking:
    """For "what did I correct?": a lesson that corrects a reply, or one on a subject that the query names."""
    question, positions = ranking.question, ranking.positions
    asking = detect(question.text).cue("asks_corrections").search(fold(question.text))
    if not asking:
        return ranking
    is_meant = np.isin(positions, index.table.corrections)
    for match in (each for each in question.matches if each.term.weight == 1 and each.term.word not in asking[0]):
        is_meant |= match.holds(positions)
    return _lifted(ranking, "lesson: a correction", is_meant & (ranking.shares["lesson"] > 0))


def lessons_first(index: Index, ranking: Ranking) -> Ranking:
    """A lesson applies if its own words or meaning come near the best passage's."""
    table, positions = index.table, ranking.positions
    is_lesson = (table["type"][positions] == TYPES.index("lesson")) & (table["status"][positions] == ACTIVE)
    if not is_lesson.any():
        return ranking
    own = ranking.shares["keywords"] + ranking.shares.get("meaning", 0)
    applies = is_lesson & (((own >= _LESSON_APPLIES * own.max()) & (own > 0)) | (ranking.shares["topic"] > 0))
    return _corrections_first(index, _lifted(ranking, "lesson", applies))


def diversified(index: Index, ranking: Ranking) -> Ranking:
    """Maximal marginal relevance: a passage loses for being like one that is already chosen."""
    positions, scores = ranking.positions[:_DIVERSE], ranking.scores[:_DIVERSE]
    bits = np.unpackbits(index.table["simhash"][positions].view(np.uint8)).reshape(-1, 64)
    distance = (bits[:, None] != bits[None]).sum(axis=2)
    # A memory and its own turn become one hit, and so are no repetition.
    is_memory = index.table["role"][positions] == MEMORY
    alike = np.maximum(1 - distance / _ALIKE_BITS, 0) * (is_memory[:, None] == is_memory[None])
    np.fill_diagonal(alike, 0)
    if not alike.any():
        return ranking
    cost, left = np.zeros(len(positions), np.float32), np.ones(len(positions), bool)
    for _ in positions:
        chosen = np.where(left, scores - cost, -np.inf).argmax()
        left[chosen] = False
        cost[left] = np.maximum(cost, _REPETITION_COST * scores * alike[chosen])[left]
    return ranking.plus("repetition", -cost)
