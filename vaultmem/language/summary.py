"""Summaries with no model: real sentences, chosen and kept in their order."""

from collections import Counter
from collections.abc import Mapping

from vaultmem.language import HAS_CJK
from vaultmem.language.tokens import content_terms


def word_count(text: str) -> float:
    """Two Chinese characters make about one word."""
    return len(HAS_CJK.sub(" ", text).split()) + len(HAS_CJK.findall(text)) / 2


def _density(terms: set[str], worth: Mapping[str, float]) -> float:
    return float(sum(worth[term] for term in sorted(terms)) / (len(terms) + 4) ** 0.7)


def most_telling(lines: list[str], costs: list[float], budget: float) -> list[int]:
    """The places of the lines that cover most of what recurs. A term counts for less once it is covered."""
    terms = [set(content_terms(line)) for line in lines]
    worth = {term: float(count) for term, count in Counter(term for each in terms for term in each).items()}
    chosen: set[int] = set()
    while fitting := [n for n, cost in enumerate(costs) if n not in chosen and cost <= budget and terms[n]]:
        best = max(fitting, key=lambda n: (_density(terms[n], worth), -n))
        chosen.add(best)
        budget -= costs[best]
        worth |= {term: worth[term] / 4 for term in terms[best]}
    return sorted(chosen)
