"""Which lessons are about one thing, and a word for it."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vaultmem.judge.rules.lessons import lesson_of
from vaultmem.language import detect, fold, languages
from vaultmem.language.tokens import subjects
from vaultmem.privacy import safe
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store

if TYPE_CHECKING:
    from vaultmem.models.common import Matrix

LEAST_LESSONS = 3
_RELATED, _NOT_BY_CHANCE = 0.26, 0.2
# Among a few lessons, being like all the others is no sign of vagueness. So this many unrelated ones are assumed.
_ASSUMED = 5


@dataclass(frozen=True)
class Group:
    name: str
    lessons: list[Memory]


def _said(lesson: Memory) -> str:
    parts = lesson_of(lesson)
    return f"{parts.right} {parts.when}".strip()[:600]


def _subjects(lesson: Memory) -> dict[str, str]:
    language = detect(said := _said(lesson))
    return {term: word for term, word in subjects(said).items() if not language.says("any_lesson", fold(word))}


def _given_tags(lesson: Memory) -> list[str]:
    """The topics that vaultmem guesses, such as "food", are too broad to make a pattern."""
    return [tag for tag in lesson.tags if tag not in (*languages()["en"].data["topics"], "lesson", "auto-extracted")]


def by_words(lessons: list[Memory]) -> list[Group]:
    """By a subject word or a tag that they share. A lesson joins the largest group that it can."""
    holders: dict[str, list[Memory]] = defaultdict(list)
    names: dict[str, str] = {}
    for lesson in lessons:
        own = _subjects(lesson) | {f"~{tag}": tag for tag in _given_tags(lesson)}
        names = own | names
        for term in own:
            holders[term].append(lesson)
    groups, taken = [], set[str]()
    for term in sorted(holders, key=lambda each: (-len(holders[each]), each[0] == "~", -len(each), each)):
        if len(free := [lesson for lesson in holders[term] if lesson.id not in taken]) >= LEAST_LESSONS:
            groups.append(Group(names[term], free))
            taken.update(lesson.id for lesson in free)
    return groups


def _clusters(likeness: Matrix) -> list[list[int]]:
    """Average linkage. Each round joins the clusters that are each other's nearest."""
    import numpy as np

    clusters = [[place] for place in range(len(likeness))]
    while True:
        order, sizes = np.concatenate(clusters), np.array(list(map(len, clusters)))
        starts = sizes.cumsum() - sizes
        sums = np.add.reduceat(np.add.reduceat(likeness[np.ix_(order, order)], starts), starts, axis=1)
        means = (sums + sums.T) / np.outer(2 * sizes, sizes)
        np.fill_diagonal(means, -1)
        nearest = means.argmax(axis=1).tolist()
        joined = {a: b for a, b in enumerate(nearest) if nearest[b] == a and means[a, b] >= _RELATED}
        if not joined:
            return [sorted(each) for each in clusters if len(each) >= LEAST_LESSONS]
        kept = (place for place in range(len(clusters)) if joined.get(place, place) >= place)
        clusters = [clusters[place] + (clusters[joined[place]] if place in joined else []) for place in kept]


def _named(lessons: list[Memory]) -> Group:
    """It is named by a word that most of them have, if there is one."""
    own = list(map(_subjects, lessons))
    holders = Counter(term for each in own for term in each)
    shared = (word for each in own for term, word in each.items() if 2 * holders[term] > len(lessons))
    return Group(next(shared, ""), lessons)


def embed_lessons(store: Store) -> None:
    """No model runs while the vault is locked, so this comes before a change that groups them."""
    if store.models.source("embed"):
        lessons = (memory for memory in store.catalog() if memory.type == "lesson" and memory.status == "active")
        store.vectors.add([safe(_said(lesson), store.settings) for lesson in lessons])


def by_meaning(change: Change, lessons: list[Memory]) -> list[Group] | None:
    """None without vectors. A shared word still joins those left over, unless they share it by chance."""
    texts = [change.safe(_said(lesson)) for lesson in lessons]
    likeness = (
        change.store.vectors.between(texts, texts)
        if len(lessons) >= LEAST_LESSONS and change.store.models.source("embed")
        else None
    )
    if likeness is None:
        return None
    # A vague lesson is somewhat like all others, so only what exceeds its usual likeness counts.
    usual = (likeness.sum(axis=1) - 1) / (len(lessons) - 1 + _ASSUMED)
    likeness = likeness - (usual[:, None] + usual) / 2
    places = {lesson.id: place for place, lesson in enumerate(lessons)}

    def holds_together(group: Group) -> bool:
        own = [places[lesson.id] for lesson in group.lessons]
        among = likeness[own][:, own]
        return bool((among.sum() - among.trace()) / (len(own) * (len(own) - 1)) >= _NOT_BY_CHANCE)

    groups = [group for group in by_words(lessons) if all(group.name in _given_tags(each) for each in group.lessons)]
    free = [places[lesson.id] for lesson in _left_over(lessons, groups)]
    for cluster in _clusters(likeness[free][:, free]) if free else []:
        groups.append(_named([lessons[free[place]] for place in cluster]))
    return groups + list(filter(holds_together, by_words(_left_over(lessons, groups))))


def _left_over(lessons: list[Memory], groups: list[Group]) -> list[Memory]:
    taken = {lesson.id for group in groups for lesson in group.lessons}
    return [lesson for lesson in lessons if lesson.id not in taken]
