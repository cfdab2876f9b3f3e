"""BM25 over passages and over their sections, and how much of a query a passage covers."""

import math
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from vaultmem.language import HAS_CJK
from vaultmem.language.tokens import ALSO, QueryTerm, query_terms
from vaultmem.search.days import with_periods
from vaultmem.search.postings import Posting, Postings
from vaultmem.search.table import Flags, Positions, Scores, Table
from vaultmem.store.vectors import code

K1 = 0.9
# Low, as a long turn is usually long because it says more.
B = 0.4
SECTION_B = 0.6
_MAX_TERMS = 96
_PRIOR_PASSAGES = 100
_RARE_PASSAGES, _RARE_SHARE = 8, 0.005
# Part of an identifier, another language's stem or a word of a citing memory counts as so much of an occurrence.
_OTHER_KEY_COUNT = 0.5
# A day that a passage names says more than the day that it was said on.
_NAMED_DAY_COUNT = 3
_FEW_TERMS, _USUAL_LANGUAGE_SHARE = 2, 0.02


@dataclass(frozen=True)
class Match:
    """Where one query term stands. Positions are sorted."""

    term: QueryTerm
    positions: Positions
    counts: Scores
    weight: float
    is_speaker: bool

    def holds(self, positions: Positions) -> Flags:
        if not len(self.positions):
            return np.zeros(len(positions), bool)
        found: Flags = self.positions.take(self.positions.searchsorted(positions), mode="clip") == positions
        return found


def _match(term: QueryTerm, found: list[Posting], table: Table, visible: Flags, total: int) -> Match:
    """A passage that stands in several postings has its count from the first."""
    found = [each for each in found if len(each[0])] or found[:1]
    docs, counts = found[0] if len(found) == 1 else map(np.concatenate, zip(*found, strict=True))
    positions = table.position[docs]
    is_seen = (positions >= 0) & visible[positions] if table.size else positions >= 0
    positions, counts = positions[is_seen], counts[is_seen]
    if (positions[1:] <= positions[:-1]).any():
        order = np.argsort(positions, kind="stable")
        positions, counts = positions[order], counts[order]
        is_first = np.diff(positions, prepend=-1) != 0
        positions, counts = positions[is_first], counts[is_first]
    rarity = float(math.log(1 + (total - len(positions) + 0.5) / (len(positions) + 0.5)))
    return Match(term, positions, counts, term.weight * rarity, code(term.word) in table.speakers)


def _times(posting: Posting, factor: float) -> Posting:
    return posting[0], posting[1] * np.float32(factor)


def _vault_languages(postings: Postings, terms: int) -> list[str]:
    """A word or two may be in any language of the vault. A longer query that does not tell is in a usual one."""
    least = 0 if terms <= _FEW_TERMS else _USUAL_LANGUAGE_SHARE * postings.count
    return [name for name, count in postings.languages.items() if count >= least]


def query_matches(query: str, today: date, postings: Postings, table: Table, visible: Flags) -> list[Match]:
    """For each word of a query, and each date."""
    terms, dates = with_periods(query_terms(query), query, today)
    languages = _vault_languages(postings, len(terms))
    matches = find_matches([term.also_in(languages) for term in terms], postings, table, visible)
    for term, period in dates.items():
        found = [_times(postings.of(form), _NAMED_DAY_COUNT) for form in term.forms]
        if period:
            is_then = (table["day"] >= period.first.toordinal()) & (table["day"] <= period.last.toordinal())
            docs = table["doc"][is_then].astype(np.int32)
            found.append((docs, np.ones(len(docs), np.float32)))
        matches.append(_match(term, found, table, visible, int(np.count_nonzero(visible))))
    return matches


def find_matches(terms: list[QueryTerm], postings: Postings, table: Table, visible: Flags) -> list[Match]:
    total = int(np.count_nonzero(visible))
    matches = []
    for term in terms[: 4 * _MAX_TERMS]:
        found = [
            _times(postings.of(form), _OTHER_KEY_COUNT) if term.written and form[:1] == ALSO else postings.of(form)
            for form in term.forms
        ]
        matches.append(_match(term, found, table, visible, total))
    if len(matches) > _MAX_TERMS:
        # A very long query is judged by its rarest words.
        kept = {id(each) for each in sorted(matches, key=lambda m: -m.weight * bool(len(m.positions)))[:_MAX_TERMS]}
        matches = [each for each in matches if id(each) in kept]
    return matches


def rare(matches: list[Match], table: Table) -> list[Match]:
    """Those of words that few passages have."""
    return [each for each in matches if len(each.positions) <= max(_RARE_PASSAGES, _RARE_SHARE * table.size)]


def with_cited_turns(match: Match, table: Table, visible: Flags) -> Match:
    """A reflected memory says in full what its turns may only hint at, so its words are a second key to them."""
    turns, memories = table.reflected
    if not len(turns):
        return match
    added = np.setdiff1d(turns[match.holds(memories) & visible[turns]], match.positions)
    places = match.positions.searchsorted(added)
    counts = np.insert(match.counts, places, _OTHER_KEY_COUNT)
    return replace(match, positions=np.insert(match.positions, places, added), counts=counts)


def _saturated(counts: Scores, relative_length: Scores, b: float) -> Scores:
    return (counts * (K1 + 1) / (counts + K1 * (1 - b + b * relative_length))).astype(np.float32, copy=False)


def passage_scores(matches: list[Match], table: Table) -> Scores:
    scores = np.zeros(table.size, np.float32)
    for match in (each for each in matches if len(each.positions)):
        lengths = table.length[match.positions] / table.mean_length
        scores[match.positions] += match.weight * _saturated(match.counts, lengths, B)
    return scores


def _joined_scores(matches: list[Match], group: Positions, relative_length: Scores, b: float) -> Scores:
    """A score for each run of passages, read as one."""
    scores = np.zeros(len(relative_length), np.float32)
    for match in (each for each in matches if len(each.positions)):
        groups = group[match.positions]
        starts = np.concatenate(([True], groups[1:] != groups[:-1])).nonzero()[0]
        counts = np.add.reduceat(match.counts, starts)
        scores[groups[starts]] += match.weight * _saturated(counts, relative_length[groups[starts]], b)
    return scores


def section_scores(matches: list[Match], table: Table) -> Scores:
    """A score for each conversation or note as a whole."""
    lengths = np.maximum(table.section_length / table.mean_section_length, 1)
    return _joined_scores(matches, table.section, lengths, SECTION_B)


def burst_scores(matches: list[Match], table: Table) -> Scores:
    return _joined_scores(matches, table.burst, table.burst_length / (table.burst_length.mean() or 1), B)


def coverage(matches: list[Match], table: Table, positions: Positions, is_alone: Flags | None = None) -> Scores:
    """The share of the query's weight found in each passage or, unless it `is_alone`, in the one before it."""
    before = np.where(table["starts_section"][positions] if is_alone is None else is_alone, positions, positions - 1)
    found = np.zeros(len(positions), np.float32)
    whole = 0.0
    for match in matches:
        if not len(match.positions) and len(match.term.word) == 2 and HAS_CJK.match(match.term.word):
            # Most likely the halves of two words, which count by themselves.
            continue
        # In a small vault every word is rare, and an absent one no rarer than one that stands once.
        weight = match.term.weight * math.log((table.size + _PRIOR_PASSAGES) / max(len(match.positions), 1))
        if match.is_speaker:
            weight = math.log(table.size + _PRIOR_PASSAGES) / 2
        found += weight * (match.holds(positions) | match.holds(before))
        whole += weight
    return found / np.float32(whole or 1)
