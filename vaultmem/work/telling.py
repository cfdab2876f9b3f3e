"""Chooses the lines that a summary keeps: by meaning where there are vectors, and otherwise by their words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from vaultmem.language import samples
from vaultmem.language.summary import most_telling, recurrence, word_count
from vaultmem.store.change import Change
from vaultmem.store.links import without_links

if TYPE_CHECKING:
    from vaultmem.models.common import Matrix

_NEAREST = 3
_WORDS_WEIGHT, _TOPIC_WEIGHT = 0.3, 0.2
_IDLE, _SAID_ALREADY = -0.05, 0.85
# Few sentences name the task that they are about, so each is judged with those around it.
_AROUND, _ON_TOPIC = 6, 0.3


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


def _by_meaning(change: Change, lines: list[str], words: float, gains: list[float]) -> list[str] | None:
    """Conditions, causes, choices, results and loose ends come first. Small talk is left out even if it would fit."""
    bare = _bare(lines)
    leaning, likeness = leanings(change, bare, "telling", "idle"), change.likeness(bare, bare)
    if leaning is None or likeness is None:
        return None
    worth = [sum(each) for each in zip(leaning, gains, (_WORDS_WEIGHT * r for r in recurrence(bare)), strict=True)]
    chosen: list[int] = []
    for place in sorted(range(len(lines)), key=lambda each: -worth[each]):
        cost = words_in([lines[place]])
        if cost <= words and leaning[place] >= _IDLE and not (likeness[place, chosen] >= _SAID_ALREADY).any():
            chosen.append(place)
            words -= cost
    return [lines[place] for place in sorted(chosen)]


def telling(change: Change, lines: list[str], words: float) -> list[str]:
    chosen = _by_meaning(change, lines, words, [0.0] * len(lines))
    return by_words(lines, words) if chosen is None else chosen


def telling_about(change: Change, topic: str, lines: list[str], naming: list[str], words: float) -> list[str]:
    """The lines may be about anything. Those in `naming` have the topic's words, which is all that rules go by."""
    likeness, chosen = change.likeness(_bare(lines), [topic]), None
    if likeness is not None:
        near, named = likeness[:, 0], set(naming)
        places = [
            place
            for place, line in enumerate(lines)
            if line in named or _of_nearest(near[max(place - _AROUND, 0) : place + _AROUND + 1]) >= _ON_TOPIC
        ]
        chosen = _by_meaning(change, [lines[n] for n in places], words, (_TOPIC_WEIGHT * near[places]).tolist())
    return by_words(naming, words) if chosen is None else chosen
