"""Requests to remember, in languages that have no cues of their own."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path

import yaml

from vaultmem.language import fold
from vaultmem.language.sentences import Sentence

_GAP = r"[\s,:、.!。]"


def _any_of(phrases: Iterable[str]) -> str:
    longest_first = sorted(map(fold, phrases), key=len, reverse=True)
    return "|".join(",? ".join(map(re.escape, phrase.split())) for phrase in longest_first)


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    table = yaml.safe_load((Path(__file__).parent / "data" / "remember.yaml").read_bytes())
    starts, ends = (_any_of(chain(*table[side].values())) for side in ("starts", "ends"))
    please, that = (f"(?:(?:{_any_of(table[name])})(?:{_GAP}+|$))?" for name in ("please", "that"))
    return (
        re.compile(f"{please}(?:{starts})(?:{_GAP}+|$){please}{that}"),
        re.compile(f"(?:{ends}){_GAP}*$"),
    )


def asked_to_remember(sentence: Sentence) -> Sentence | None:
    """What to remember, which may be empty; None if the sentence is no such request."""
    start, end = _patterns()
    if sentence.is_question:
        return None
    if found := start.match(sentence.cues):
        return sentence.cut(found.end())
    # Where the verb comes last, what is left without it is not a sentence.
    return sentence if end.search(sentence.cues) else None
