"""Scores every passage for a query. docs/ranking.md gives the method; docs/benchmarks.md what it reaches."""

from dataclasses import dataclass, field
from datetime import date

import numpy as np

from vaultmem.language.dates import periods
from vaultmem.language.kinds import topics
from vaultmem.language.tokens import query_terms
from vaultmem.search.keywords import Match, find_matches, passage_scores, section_scores
from vaultmem.search.passages import TOPIC_TERM
from vaultmem.search.postings import Postings
from vaultmem.search.table import ACTIVE, ASSISTANT, MEMORY, Flags, Positions, Scores, Sight, Table, code


@dataclass
class Weights:
    previous: float = 0.25
    previous_question: float = 0.3
    following: float = 0.2
    two_before: float = 0.2
    section: float = 0.7
    speaker: float = 0.3
    period: float = 0.3
    question: float = 0.1
    length: float = 0.1
    # A memory has no neighbours to gain from.
    memory: float = 0.3
    topic: float = 0.5
    assistant: float = 0.7
    inactive: float = 0.6


WEIGHTS = Weights()
CANDIDATES = 400
_SHORT_TURN_TERMS = 8
_DAYS_TO_TELL = 7


@dataclass
class Ranking:
    """The candidates, best first, with each signal's share of their scores."""

    matches: list[Match]
    positions: Positions
    scores: Scores
    # Standing memories about a topic that the query raises.
    on_topic: Flags
    signals: dict[str, Scores] = field(default_factory=dict)

    def only(self, chosen: Flags | Positions) -> "Ranking":
        signals = {name: shares[chosen] for name, shares in self.signals.items()}
        return Ranking(self.matches, self.positions[chosen], self.scores[chosen], self.on_topic[chosen], signals)


def _unit(scores: Scores) -> Scores:
    return scores / np.float32(scores.max(initial=0) or 1)


def _neighbours(own: Scores, table: Table, positions: Positions) -> Scores:
    """An answer follows its question, and often does not repeat its words."""
    gained = np.zeros(len(positions), np.float32)
    for offset, weight in ((-1, WEIGHTS.previous), (1, WEIGHTS.following), (-2, WEIGHTS.two_before)):
        others = np.clip(positions + offset, 0, table.size - 1)
        is_near = (table.section[others] == table.section[positions]) & (others == positions + offset)
        bonus = WEIGHTS.previous_question * table["asks"][others] if offset == -1 else 0
        gained += (weight + bonus) * own[others] * is_near
    return gained


def best(scores: Scores, count: int) -> Positions:
    """Where the highest positive scores are, in no order."""
    positions = np.flatnonzero(scores > 0)
    return positions if len(positions) <= count else positions[np.argpartition(-scores[positions], count)[:count]]


def _candidates(own: Scores, table: Table, matches: list[Match], count: int) -> Positions:
    matched = best(own, count)
    if len(matches) < 2:
        return matched
    # Only in a conversation may a passage be a hit without a word of the query.
    near = np.clip(np.concatenate([matched + 1, matched - 1, matched + 2]), 0, table.size - 1)
    is_turn = table.is_spoken[near] & (table.length[near] > _SHORT_TURN_TERMS)
    return np.concatenate([matched, near[is_turn & (table.section[near] == np.tile(table.section[matched], 3))]])


def _in_period(query: str, today: date, days: Scores) -> Flags:
    """What happened in a period is told in it, or in the days after."""
    inside = np.zeros(len(days), bool)
    for period in periods(query, today):
        inside |= (days >= period.first.toordinal()) & (days <= period.last.toordinal() + _DAYS_TO_TELL)
    return inside


def rank(
    query: str, postings: Postings, table: Table, sight: Sight, allowed: Flags, today: date, count: int, by_topic: bool
) -> Ranking:
    matches = find_matches(query_terms(query), postings, table, sight.visible)
    # A speaker's name says whose turn is wanted. It is a word to find only when there is no other.
    telling = [match for match in matches if not match.is_speaker] or matches
    own = _unit(passage_scores(telling, table))
    docs = [postings.of(TOPIC_TERM + topic)[0] for topic in topics(query) if by_topic]
    topical = table.position[np.concatenate(docs)] if docs else np.empty(0, np.intp)
    found = np.concatenate([_candidates(own * allowed, table, matches, max(count, CANDIDATES)), topical[topical >= 0]])
    positions = np.unique(found[allowed[found]])
    on_topic = np.isin(positions, topical)
    named = [code(match.term.word) for match in matches if match.is_speaker]
    role = table["role"][positions]
    signals = {
        "keywords": own[positions]
        * (1 + WEIGHTS.memory * (role == MEMORY) - WEIGHTS.question * table["asks"][positions]),
        "neighbours": _neighbours(own, table, positions),
        "section": WEIGHTS.section * _unit(section_scores(telling, table))[table.section[positions]],
        "speaker": WEIGHTS.speaker * np.isin(table["speaker"][positions], named),
        "time": WEIGHTS.period * _in_period(query, today, table["day"][positions]),
        "topic": WEIGHTS.topic * on_topic,
        "substance": WEIGHTS.length * np.log(np.clip(table.length[positions], 1, 60)) * table.is_spoken[positions],
    }
    relevance = np.sum(list(signals.values()), axis=0)
    signals["assistant"] = relevance * (WEIGHTS.assistant - 1) * (role == ASSISTANT)
    is_inactive = (sight.status[positions] != ACTIVE) | sight.corrected[positions]
    signals["status"] = (relevance + signals["assistant"]) * (WEIGHTS.inactive - 1) * is_inactive
    scores = np.sum(list(signals.values()), axis=0)
    # Ties go to the newer, and then by content, so that a rebuilt index ranks the same.
    order = np.lexsort((table["content"][positions], -table["day"][positions], -scores.round(5)))
    return Ranking(matches, positions, scores, on_topic, signals).only(order)
