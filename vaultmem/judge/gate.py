"""Finds by meaning what the rules miss: a claim is kept if it is nearer to examples of memories than of chatter."""

from functools import cache

import numpy as np

from vaultmem.judge.rules.statements import Statement, open_claims
from vaultmem.language import languages
from vaultmem.store.vectors import Vectors

MARGIN = 0.05
_NEAREST = 3
_CHATTER = "chatter"


@cache
def _examples() -> dict[str, str]:
    """Each example's kind."""
    tables = [language.data.get("examples", {}) for language in languages().values()]
    return {line: kind for table in tables for kind, lines in table.items() for line in lines.splitlines()}


def missed_statements(vectors: Vectors, text: str) -> list[Statement]:
    claims = open_claims(text)
    embedded = vectors.of_texts([*claims, *_examples()]) if claims else None
    if embedded is None:
        return []
    kinds = np.array(list(_examples().values()))
    found = []
    likenesses = vectors.calibrated(embedded[: len(claims)] @ embedded[len(claims) :].T)
    for claim, likeness in zip(claims, likenesses, strict=True):
        kept, chatter = (np.sort(likeness[(kinds == _CHATTER) == side])[-_NEAREST:].mean() for side in (False, True))
        if kept - chatter >= MARGIN:
            found.append(Statement(claim, str(kinds[np.where(kinds == _CHATTER, -1, likeness).argmax()])))
    return found
