"""Whether two texts say the same thing."""

import hashlib
import re
import struct
from dataclasses import dataclass
from functools import lru_cache

from vaultmem.language import Language, detect, fold
from vaultmem.language.tokens import content_terms, words

_NUMBER = re.compile(r"[-+]?\d+(?:[.,:]\d+)*")
_NAME = re.compile(r"(?<![.!?:\n] )(?<=[ (\u3400-\u9fff])[A-ZÀ-Ý]\w+")
# The case of a command's flag matters.
_FLAG = re.compile(r"(?<= -)[A-Za-z]{1,3}\b")
_SYMBOL = re.compile(r"[<>=≠≤≥$€£¥%]")


@dataclass(frozen=True)
class Gist:
    """What is left of a text without its filler."""

    terms: tuple[str, ...]
    numbers: tuple[str, ...]
    negations: int
    markers: frozenset[str]


@lru_cache(maxsize=4096)
def gist(text: str, language: Language | None = None) -> Gist:
    language = language or detect(text)
    folded = language.cue("filler").sub(" ", fold(text))
    for plain in language.data.get("same_as", {}):
        folded = language.compile(language.data["same_as"][plain]).sub(plain, folded)
    numbers = (
        _NUMBER.findall(folded) + language.cue("number").findall(folded) + _SYMBOL.findall(folded) + _FLAG.findall(text)
    )
    return Gist(
        tuple(content_terms(language.cue("negation").sub(" ", folded), language)) or tuple(words(text)),
        tuple(numbers),
        len(language.cue("negation").findall(folded)),
        frozenset(language.cue("marker").findall(folded)),
    )


@lru_cache(maxsize=100_000)
def _bits(term: str) -> int:
    """The term's 64 hash bits, each in a 16-bit lane, so that adding two such numbers counts votes."""
    digest = int.from_bytes(hashlib.blake2b(term.encode(), digest_size=8).digest())
    return sum((digest >> bit & 1) << (16 * bit) for bit in range(64))


def simhash_of(features: set[str]) -> int:
    """64 bits that differ little between similar sets."""
    votes, half = struct.unpack_from("<64H", sum(map(_bits, features)).to_bytes(136, "little")), len(features) // 2
    return sum([1 << bit for bit, count in enumerate(votes) if count > half])


def simhash(text: str) -> int:
    """Chinese votes by character, as it has no spaces."""
    return simhash_of(set(gist(text).terms))


def is_restatement(first: str, second: str) -> bool:
    """The closer check. Any other name, number, negation or order of things makes a different statement."""
    one, other = gist(first), gist(second)
    if (one.numbers, one.negations, one.markers) != (other.numbers, other.negations, other.markers):
        return False
    if one.terms == other.terms:
        return bool(one.terms) or first == second
    # "In recipes, I prefer metric units" only moves a phrase to the front.
    return sorted(one.terms) == sorted(other.terms) and " ".join(words(second)) in " ".join(words(first) * 2)


def overlap(first: str, second: str) -> float:
    """The share of their terms that two texts have in common."""
    one, other = set(gist(first).terms), set(gist(second).terms)
    return len(one & other) / (len(one | other) or 1)


def names_in(text: str) -> set[str]:
    """Words with a capital that do not start a sentence, folded."""
    return {word for name in _NAME.findall(text) for word in words(name)}


def is_near_duplicate(first: str, second: str) -> bool:
    """One says all that the other does, in the same order, and little more: no other name, number or negation."""
    short, long = sorted((gist(first), gist(second)), key=lambda each: len(each.terms))
    rest = iter(long.terms)
    return is_restatement(first, second) or (
        (short.numbers, short.negations, short.markers) == (long.numbers, long.negations, long.markers)
        and names_in(first) == names_in(second)
        and len(short.terms) >= 0.8 * len(long.terms) > 0
        and all(term in rest for term in short.terms)
    )
