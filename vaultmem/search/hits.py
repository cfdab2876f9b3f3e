"""Makes hits of ranked passages. A memory and the turns that say it are one hit."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

import numpy as np

from vaultmem.language import composed
from vaultmem.language.dates import without_dates
from vaultmem.language.tokens import content_terms, sentences
from vaultmem.search.index import Index, Stored
from vaultmem.search.query import Hit
from vaultmem.search.ranking import Ranking
from vaultmem.search.table import GUEST, MEMORY, ROLES, SUPERSEDED, USER, Sight
from vaultmem.store.log import quoted_words, without_marks
from vaultmem.store.memory import STATUSES

_READ_AHEAD = 30


def hit_at(index: Index, sight: Sight, position: int, stored: Stored, score: float) -> Hit:
    memory = stored.memory
    has_quotes = index.table["role"][position] in (USER, GUEST) and bool(quoted_words(stored.text))
    is_replaced = sight.status[position] == SUPERSEDED or sight.corrected[position]
    return Hit(
        *(stored.path, stored.line, stored.end_line, without_marks(stored.text) if has_quotes else str(stored.text)),
        date=date.fromordinal(int(index.table["day"][position])).isoformat(),
        score=round(score, 4),
        id=memory.id if memory else None,
        status=STATUSES[sight.status[position]] if memory else STATUSES[SUPERSEDED] if is_replaced else None,
        type=memory.type if memory else None,
        role=ROLES[index.table["role"][position]] or None,
        speaker=stored.speaker or None,
        source=memory.source or None if memory else None,
        has_quotes=has_quotes,
        project=index.table.projects.get(int(index.table["project"][position])),
    )


def _merged(turn: Hit, memory: Hit, wanted: set[str]) -> Hit:
    """The turn, when it says all that the memory does and more; otherwise the memory."""
    said = without_dates(memory.text)
    as_turn = replace(turn, id=memory.id, type=memory.type, status=turn.status or memory.status, source=memory.source)
    if memory.type == "lesson" or (turn.status and memory.status == "active"):
        return memory
    if " ".join(said.split()) in " ".join(composed(turn.text).split()):
        return as_turn if len(content_terms(turn.text)) > len(content_terms(said)) else memory
    if without_dates(turn.text) in said:
        return memory
    # The memory was edited, so the sentence it came from is out of date. The turn's other sentences are not.
    known = set(content_terms(said))
    parts = sentences(turn.text)
    origin = max(parts, key=lambda part: len(known.intersection(content_terms(part))), default="")
    rest = " … ".join(part for part in parts if part != origin)
    is_about_rest = len(wanted.intersection(content_terms(rest))) > len(wanted & (known | set(content_terms(origin))))
    return replace(turn, text=rest) if is_about_rest else memory


def _unmixed(hit: Hit, replaced: list[str], wanted: set[str]) -> Hit:
    """Of a turn that is only partly replaced, the part that the query is about: the rest is still true."""
    gone = [set(content_terms(without_dates(text))) for text in replaced]
    parts = [(part, set(content_terms(part))) for part in sentences(hit.text)]
    untrue = [
        part for part, terms in parts if any(2 * len(terms & each) >= min(len(each), len(terms)) for each in gone)
    ]
    rest = " … ".join(part for part, _ in parts if part not in untrue)
    if not untrue or not rest:
        return hit
    if len(wanted.intersection(content_terms(rest))) > len(wanted.intersection(content_terms(" ".join(untrue)))):
        return replace(hit, text=rest, id=None, type=None, status=None, source=None)
    return replace(hit, text=" … ".join(untrue))


def hits_of(index: Index, ranking: Ranking) -> Iterator[tuple[int, Hit]]:
    """Each hit, after its place in the ranking."""
    sight, allowed = ranking.question.sight, ranking.question.allowed
    turns, memories = index.table.sources
    wanted = set(ranking.term_weights)
    score_of = dict(zip(ranking.positions.tolist(), ranking.scores.tolist(), strict=True))
    done: set[int] = set()
    index.read_ahead(list(score_of)[:_READ_AHEAD])

    def unmixed(hit: Hit, turn: int) -> Hit:
        replaced = memories[(turns == turn) & (sight.status[memories] == SUPERSEDED)].tolist()
        return _unmixed(hit, [index.stored(each).text for each in replaced], wanted) if replaced else hit

    for place, (position, score) in enumerate(score_of.items()):
        if position in done:
            continue
        is_memory = index.table["role"][position] == MEMORY
        partners = turns[memories == position] if is_memory else memories[turns == position]
        partners = np.array([each for each in partners[allowed[partners]] if not index.is_echo(each)], np.intp)
        hit = hit_at(index, sight, position, index.stored(position), score)
        done.add(position)
        if not is_memory and not hit.status:
            # A reflected memory sums up several turns in other words, and so does not stand for this one.
            partners = partners[index.table["is_reflected"][partners] == 0]
        if free := [each for each in partners.tolist() if each not in done]:
            partner = max(free, key=lambda each: score_of.get(each, 0))
            turn, memory = (partner, position) if is_memory else (position, partner)
            other = hit_at(index, sight, partner, index.stored(partner), score)
            hit = _merged(*((other, hit) if is_memory else (hit, other)), wanted)
            done.update((turn, memory))
            if hit.role != "memory":
                hit = unmixed(hit, turn)
                # The turn stands for every memory that it holds word for word.
                others = memories[turns == turn]
                done.update(each for each in others.tolist() if without_dates(index.stored(each).text) in hit.text)
        elif len(partners) and not is_memory:
            # Its memory was shown already; a turn that says nothing else is a repetition.
            hit = unmixed(hit, position)
            said = " ".join(index.stored(each).text for each in np.unique(partners).tolist())
            if len(set(content_terms(hit.text)) - set(content_terms(said))) < 3:
                continue
        yield place, hit
