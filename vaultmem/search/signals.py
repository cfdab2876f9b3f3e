"""The evidence that a passage answers a query, each kind from 0 to about 1. `ranking` weighs it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np

from vaultmem.language import detect, fold
from vaultmem.language.dates import periods
from vaultmem.language.kinds import topics
from vaultmem.language.tokens import query_terms, sentences
from vaultmem.search.index import Index
from vaultmem.search.keywords import Match, burst_scores, find_matches, passage_scores, section_scores, with_cited_turns
from vaultmem.search.passages import LESSON_TERM, TOPIC_TERM
from vaultmem.search.table import MEMORY, NOTE, Flags, Positions, Scores, Sight, Table
from vaultmem.store.vectors import code

CANDIDATES = 400
# Below this likeness, a passage with no word of the query is no hit.
MIN_LIKENESS = 0.25
_HOP_CHARS = 200
# How much of a short message's score is that of its whole burst
_BURST_SHARE = 0.3
_SHORT_TURN_TERMS = 8
_DAYS_TO_TELL = 7
_LINKING_HITS, _LINKS_FOLLOWED = 2, 20


@dataclass(frozen=True)
class Question:
    """A query, and all that is known before any passage is scored."""

    text: str
    today: date
    sight: Sight
    allowed: Flags
    matches: list[Match]
    likeness: Scores | None = None
    uses_words: bool = True

    def says(self, cue: str) -> bool:
        return detect(self.text).says(cue, fold(self.text))

    @cached_property
    def asks_advice(self) -> bool:
        """A long prompt asks at its start or its end. The rest is material."""
        parts = sentences(self.text)
        return detect(self.text).says(
            "advice", fold(" ".join(parts[:1] + parts[-2:] if len(parts) < 6 else parts[-1:]))
        )

    @property
    def telling(self) -> list[Match]:
        """A speaker's name says whose turn is wanted. It is a word to find only when there is no other."""
        return ([match for match in self.matches if not match.is_speaker] or self.matches) if self.uses_words else []


def unit(scores: Scores) -> Scores:
    return scores / np.float32(scores.max(initial=0) or 1)


def best(scores: Scores, count: int) -> Positions:
    """Where the highest positive scores are, in no order."""
    positions = np.flatnonzero(scores > 0)
    return positions if len(positions) <= count else positions[np.argpartition(-scores[positions], count)[:count]]


def _among(values: Positions, wanted: Positions) -> Flags:
    return np.isin(values, wanted) if len(wanted) else np.zeros(len(values), bool)


def _beside(scores: Scores, table: Table, positions: Positions, offset: int) -> Scores:
    """The score of the burst that is so many away, in the same section. `scores` has one for each burst."""
    others = np.clip(table.burst[positions] + offset, 0, len(scores) - 1)
    is_near = (others == table.burst[positions] + offset) & (
        table.section[table.burst_starts[others]] == table.section[positions]
    )
    found: Scores = scores[others] * is_near
    return found


def _burst_best(scores: Scores, table: Table) -> Scores:
    return np.maximum.reduceat(scores, table.burst_starts[:-1]) if table.has_bursts else scores


def _in_exchange(matches: list[Match], table: Table, positions: Positions) -> Scores:
    """The share of the query's weight that stands within two bursts, in the same section."""
    sections, bursts = table.section[positions], table.burst[positions]
    first = np.maximum(table.burst_starts.take(bursts - 2, mode="clip"), table.section_starts[sections])
    end = np.minimum(table.burst_starts.take(bursts + 3, mode="clip"), table.section_starts[sections + 1])
    found = np.zeros(len(positions), np.float32)
    for match in matches:
        found += match.weight * (match.positions.searchsorted(end) > match.positions.searchsorted(first))
    return found / np.float32(sum(match.weight for match in matches) or 1)


def _turns_near(matched: Positions, table: Table) -> Positions:
    """Only in a conversation may a passage be a hit without a word of the query."""
    bursts = np.concatenate([table.burst[matched] + offset for offset in (-1, 0, 1, 2)])
    bursts = np.clip(bursts, 0, len(table.burst_length) - 1)
    bursts = bursts[table.section[table.burst_starts[bursts]] == np.tile(table.section[matched], 4)]
    is_near = np.zeros(len(table.burst_length), bool)
    is_near[bursts] = True
    near = np.flatnonzero(is_near[table.burst])
    found: Positions = near[table.is_spoken[near] & (table.length[near] > _SHORT_TURN_TERMS)]
    return found


def _with_terms(index: Index, terms: list[str]) -> Positions:
    found = index.table.position[np.concatenate([np.empty(0, np.int32), *(index.postings.of(t)[0] for t in terms)])]
    alive: Positions = found[found >= 0]
    return alive


def _linked(index: Index, positions: Positions) -> Positions:
    """The first passage of each note that these passages link to."""
    passages = map(index.stored, positions.tolist())
    notes = [note for p in passages for note in index.graph.linked_from(p.path, p.line, p.end_line, _LINKS_FOLLOWED)]
    if not notes:
        return np.empty(0, np.intp)
    within = np.flatnonzero(np.isin(index.table["note"], notes))
    firsts = within[np.unique(index.table["note"][within], return_index=True)[1]]
    found: Positions = firsts[index.table["role"][firsts] == NOTE]
    return found


def _in_period(question: Question, days: Positions) -> Flags:
    """What happened in a period is told in it, or in the days after."""
    inside = np.zeros(len(days), bool)
    for period in periods(question.text, question.today)[:10]:
        inside |= (days >= period.first.toordinal()) & (days <= period.last.toordinal() + _DAYS_TO_TELL)
    return inside


def _second_hop(index: Index, question: Question, own: Scores) -> Scores:
    """For a question that takes two passages: the best one names a thing, and another says more about it."""
    table, first = index.table, best(own, 1)
    open_matches = [match for match in question.telling if len(match.positions) and not match.holds(first).any()]
    if not len(first) or not open_matches:
        return np.zeros(table.size, np.float32)
    asked = {form for match in question.matches for form in match.term.forms}
    said = index.stored(int(first[0])).text[:_HOP_CHARS]
    terms = [term for term in query_terms(said) if asked.isdisjoint(term.forms)]
    shared = passage_scores(find_matches(terms, index.postings, table, question.sight.visible), table)
    shared[first] = 0
    return unit(shared * passage_scores(open_matches, table))


def _meaning(question: Question, words: Scores) -> Scores:
    """Stretched, so that the best is 1 and the ordinary 0. A passage with no vector is judged by its words."""
    assert question.likeness is not None
    is_unknown = np.isnan(question.likeness)
    likeness = np.where(is_unknown | ~question.sight.visible, np.float32(0), question.likeness)
    stretched = (np.maximum(likeness, 0) / max(likeness.max(initial=0), 2 * MIN_LIKENESS)) ** 2
    return np.where(is_unknown, words * np.float32(0.7), stretched)


def _section_best(scores: Scores, table: Table) -> Scores:
    """The mean of each section's highest score and its average."""
    starts = table.section_starts[:-1]
    means = np.add.reduceat(scores, starts) / np.diff(table.section_starts)
    return (np.maximum.reduceat(scores, starts) + unit(means.astype(np.float32))) / np.float32(2)


def signals_of(index: Index, question: Question, count: int) -> tuple[Positions, dict[str, Scores | Flags]]:
    """The candidates, and each signal for them."""
    table, allowed = index.table, question.allowed
    telling = [with_cited_turns(match, table, question.sight.visible) for match in question.telling]
    words = own = bursts = unit(passage_scores(telling, table))
    if table.has_bursts:
        bursts = unit(burst_scores(telling, table))
        words = own + np.float32(_BURST_SHARE) * (bursts[table.burst] - own)
    matched = best(own * allowed, max(count, CANDIDATES))
    leading = matched[np.argsort(-words[matched], kind="stable")[:_LINKING_HITS]]
    linked = _linked(index, leading)
    is_advice = question.uses_words and question.asks_advice
    wanted = [TOPIC_TERM + topic for topic in (topics(question.text) if is_advice else ())]
    topical = _with_terms(index, wanted + [LESSON_TERM] * question.says("asks_corrections"))
    found = [matched, linked, topical, _turns_near(matched, table) if len(question.matches) > 1 else matched]
    if question.likeness is not None:
        floor = np.where(table["is_standing"] & is_advice, np.float32(MIN_LIKENESS / 2), np.float32(MIN_LIKENESS))
        found.append(best(np.nan_to_num(question.likeness - floor) * allowed, max(count, CANDIDATES // 2)))
    is_found = np.zeros(table.size, bool)
    is_found[np.concatenate(found)] = True
    positions = np.flatnonzero(is_found & allowed)
    role, asks = table["role"][positions], table["asks"]
    follows_question = _beside(_burst_best(asks, table), table, positions, -1)  # type: ignore[arg-type]
    named = [code(match.term.word) for match in question.matches if match.is_speaker]
    by_speaker = _among(table["speaker"][positions], np.array(named, np.int64))
    signals: dict[str, Scores | Flags] = {
        "keywords": words[positions],
        "keywords: in a memory": words[positions] * (role == MEMORY),
        "keywords: in a question": words[positions] * asks[positions],
        "keywords: by the speaker": words[positions] * by_speaker,
        "neighbours: exchange": _in_exchange(telling, table, positions),
        "neighbours: question before": _beside(bursts, table, positions, -1) * follows_question,
        "neighbours: two before": _beside(bursts, table, positions, -2),
        "neighbours: after": _beside(bursts, table, positions, 1),
        "neighbours: two after": _beside(bursts, table, positions, 2),
        "section": unit(section_scores(telling, table))[table.section[positions]],
        "second hop": _second_hop(index, question, own * allowed)[positions],
        "link": _among(positions, linked),
        "topic": _among(positions, topical),
        "speaker": by_speaker,
        "time: in the period": _in_period(question, table["day"][positions]),
        "time: says when": question.says("asks_time") & (table["tells_time"][positions] != 0),
        "substance: first person": (table["first_person"][positions] != 0) & (role != NOTE),
        "substance: dated": (table["tells_time"][positions] != 0) & (role != NOTE),
        "substance: a question": asks[positions] != 0,
        "substance: opening": (table["starts_section"][positions] != 0) & table.is_spoken[positions],
    }
    if question.likeness is not None and len(positions):
        meaning = _meaning(question, words)
        signals |= {
            "meaning": meaning[positions],
            "meaning: broadly": np.sqrt(meaning[positions]),
            "neighbours: meaning before": _beside(_burst_best(meaning, table), table, positions, -1) * follows_question,
            "neighbours: meaning after": _beside(_burst_best(meaning, table), table, positions, 1),
            "section: meaning": _section_best(meaning, table)[table.section[positions]],
        }
    return positions, signals
