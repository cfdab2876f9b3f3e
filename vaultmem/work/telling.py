"""Chooses the lines that a summary keeps: by meaning where there are vectors, and otherwise by their words."""

from __future__ import annotations

from itertools import compress
from typing import TYPE_CHECKING

from vaultmem.language import samples
from vaultmem.language.summary import most_telling, recurrence, word_count
from vaultmem.language.tokens import subjects
from vaultmem.store.change import Change
from vaultmem.store.links import without_links

if TYPE_CHECKING:
    from vaultmem.models.common import Matrix

CANDIDATES = 200
_NEAREST = 3
_WORDS_WEIGHT, _TOPIC_WEIGHT = 0.3, 0.2
_IDLE, _SAID_ALREADY = -0.05, 0.85
_ON_TOPIC = 0.45


def _bare(lines: list[str]) -> list[str]:
    return [without_links(line).removeprefix("- ") for line in lines]


def words_in(lines: list[str]) -> float:
    return sum(word_count(without_links(line)) for line in lines)


def _of_nearest(likeness: Matrix) -> float:
    nearest = sorted(likeness.tolist())[-_NEAREST:]
    return float(sum(nearest) / len(nearest))


def leanings(change: Change, texts: list[str], towards: str, away: str) -> list[float] | None:
    """How much nearer each text is to the samples of one kind than to those of another."""
    first, second = (change.likeness(texts, samples(kind)) for kind in (towards, away))
    if first is None or second is None:
        return None
    return [_of_nearest(one) - _of_nearest(other) for one, other in zip(first, second, strict=True)]


def by_words(lines: list[str], words: float) -> list[str]:
    return [lines[place] for place in most_telling(_bare(lines), [words_in([line]) for line in lines], words)]


def _by_meaning(
    change: Change, lines: list[str], words: float, gains: list[float], least: float = _IDLE
) -> list[str] | None:
    """Conditions, causes, choices, results and loose ends come first. Small talk is left out even if it would fit."""
    bare = _bare(lines)
    leaning, likeness = leanings(change, bare, "telling", "idle"), change.likeness(bare, bare)
    if leaning is None or likeness is None:
        return None
    worth = [sum(each) for each in zip(leaning, gains, (_WORDS_WEIGHT * r for r in recurrence(bare)), strict=True)]
    chosen: list[int] = []
    for place in sorted(range(len(lines)), key=lambda each: -worth[each]):
        cost = words_in([lines[place]])
        if cost <= words and leaning[place] >= least and not (likeness[place, chosen] >= _SAID_ALREADY).any():
            chosen.append(place)
            words -= cost
    return [lines[place] for place in sorted(chosen)]


def telling(change: Change, lines: list[str], words: float, keeps_idle: bool = False) -> list[str]:
    chosen = _by_meaning(change, lines, words, [0.0] * len(lines), -1 if keeps_idle else _IDLE)
    return by_words(lines, words) if chosen is None else chosen


def _naming(topic: str, exchanges: list[list[str]]) -> list[bool]:
    """One word of the topic may be chance, unless the exchange or one next to it has another."""
    own = subjects(topic).keys()
    held = [own & subjects(" ".join(_bare(lines))).keys() for lines in exchanges]
    around = (set[str]().union(*held[max(place - 1, 0) : place + 2]) for place in range(len(held)))
    return [bool(terms) and len(near) >= min(len(own), 2) for terms, near in zip(held, around, strict=True)]


def telling_about(change: Change, topic: str, exchanges: list[list[str]], words: float) -> list[str]:
    """The exchanges may be about anything. Those count that have the topic's words, or a line near it in meaning."""
    naming = _naming(topic, exchanges)
    named = [line for lines in compress(exchanges, naming) for line in lines][-CANDIDATES:]
    weighed = list(dict.fromkeys(named + [line for lines in exchanges for line in lines][-CANDIDATES:]))
    if (likeness := change.likeness(_bare(weighed), [topic])) is None:
        return by_words(named, words)
    near = dict(zip(weighed, likeness[:, 0].tolist(), strict=True))
    meant = (
        is_named or any(near.get(line, 0) >= _ON_TOPIC for line in lines)
        for lines, is_named in zip(exchanges, naming, strict=True)
    )
    about = [line for lines in compress(exchanges, meant) for line in lines if line in near]
    chosen = _by_meaning(change, about, words, [_TOPIC_WEIGHT * near[line] for line in about])
    return by_words(named, words) if chosen is None else chosen
