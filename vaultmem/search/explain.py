"""The trace of a search. It tells nothing of passages that the viewer may not see."""

from typing import Any

import numpy as np

from vaultmem.search.ranking import Ranking
from vaultmem.search.table import Flags


def explanation(ranking: Ranking, place: int) -> dict[str, Any]:
    position, question = ranking.positions[place : place + 1], ranking.question
    signals: dict[str, float] = {}
    for name, shares in ranking.shares.items():
        group = name.partition(":")[0]
        signals[group] = signals.get(group, 0) + float(shares[place])
    likeness = np.nan if question.likeness is None else question.likeness[position[0]]
    return {
        "terms": [match.term.word for match in question.matches if match.holds(position).any()],
        "signals": {name: round(share, 3) for name, share in signals.items() if round(share, 3)},
        "commit": None,
        "author": None,
        "likeness": None if np.isnan(likeness) else round(float(likeness), 3),
    }


def trace(ranking: Ranking, filters: dict[str, Flags], shown: int) -> dict[str, Any]:
    question = ranking.question
    matched = np.unique(np.concatenate([np.empty(0, np.intp), *(match.positions for match in question.matches)]))
    left_out = {reason: int(np.count_nonzero(~passes[matched])) for reason, passes in filters.items()}
    return {
        "mode": "keyword" if question.likeness is None else "hybrid" if question.uses_words else "semantic",
        "terms": {match.term.word: len(match.positions) for match in question.matches},
        "candidates": len(ranking.positions),
        "filtered": left_out | {"below_limit": len(ranking.positions) - shown},
    }
