"""Scores every passage for a query. docs/ranking.md gives the method; docs/benchmarks.md what it reaches."""

from dataclasses import dataclass, field
from datetime import date

import numpy as np

from vaultmem.language import detect, fold
from vaultmem.language.dates import periods
from vaultmem.language.kinds import topics
from vaultmem.language.tokens import query_terms
from vaultmem.search.keywords import Match, find_matches, passage_scores, section_scores
from vaultmem.search.passages import TOPIC_TERM
from vaultmem.search.index import Index
from vaultmem.search.table import ACTIVE, ASSISTANT, MEMORY, NOTE, Flags, Positions, Scores, Sight, Table, code


@dataclass
class Weights:
    previous: float = 0.25
    previous_question: float = 0.45
    following: float = 0.2
    two_before: float = 0.2
    section: float = 0.7
    speaker: float = 0.5
    period: float = 0.5
    question: float = 0.2
    tells_time: float = 0.3
    first_person: float = 0.1
    length: float = 0.07
    second_hop: float = 0.4
    # A memory has no neighbours to gain from.
    memory: float = 0.3
    topic: float = 0.5
    assistant: float = 0.7
    inactive: float = 0.6


WEIGHTS = Weights()
CANDIDATES = 400
_HOP_CHARS = 200
MODE = 0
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


def _second_hop(index: Index, own: Scores, matches: list[Match], sight: Sight) -> Scores:
    """ "Where is the event for 3,000 people?" The best passage names the event; another says where it is."""
    table, first = index.table, best(own, 1)
    open_matches = [match for match in matches if len(match.positions) and not match.holds(first).any()]
    if not len(first) or not open_matches:
        return np.zeros(table.size, np.float32)
    asked = {form for match in matches for form in match.term.forms}
    terms = [term for term in query_terms(index.stored(int(first[0])).text[:_HOP_CHARS]) if asked.isdisjoint(term.forms)]
    shared = passage_scores(find_matches(terms, index.postings, table, sight.visible), table)
    shared[first] = 0
    return np.sqrt(_unit(shared) * _unit(passage_scores(open_matches, table))) if MODE else _unit(shared * passage_scores(open_matches, table))


def rank(
    query: str, index: Index, sight: Sight, allowed: Flags, today: date, count: int, by_topic: bool
) -> Ranking:
    postings, table = index.postings, index.table
    matches = find_matches(query_terms(query), postings, table, sight.visible)
    # A speaker's name says whose turn is wanted. It is a word to find only when there is no other.
    telling = [match for match in matches if not match.is_speaker] or matches
    own = _unit(passage_scores(telling, table))
    hop = _second_hop(index, own * allowed, telling, sight)
    docs = [postings.of(TOPIC_TERM + topic)[0] for topic in topics(query) if by_topic]
    topical = table.position[np.concatenate(docs)] if docs else np.empty(0, np.intp)
    found = np.concatenate([_candidates(own * allowed, table, matches, max(count, CANDIDATES)), topical[topical >= 0]])
    positions = np.unique(found[allowed[found]])
    on_topic = np.isin(positions, topical)
    named = [code(match.term.word) for match in matches if match.is_speaker]
    asks_time = detect(query).says("asks_time", fold(query))
    role = table["role"][positions]
    signals = {
        "keywords": own[positions]
        * (1 + WEIGHTS.memory * (role == MEMORY) - WEIGHTS.question * table["asks"][positions]),
        "neighbours": _neighbours(own, table, positions),
        "section": WEIGHTS.section * _unit(section_scores(telling, table))[table.section[positions]],
        "speaker": WEIGHTS.speaker * np.isin(table["speaker"][positions], named),
        "time": WEIGHTS.period * _in_period(query, today, table["day"][positions]),
        "says when": WEIGHTS.tells_time * asks_time * table["tells_time"][positions],
        "first person": WEIGHTS.first_person * table["first_person"][positions] * (role != NOTE),
        "second hop": WEIGHTS.second_hop * hop[positions],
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
