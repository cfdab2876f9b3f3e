"""A lesson's parts, and how two lessons relate."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from vaultmem.judge import Verdict
from vaultmem.judge.rules.conflicts import BOTH_STAY, DOUBTFUL, REPLACES, verdict
from vaultmem.language import Language, detect, fold, languages
from vaultmem.language.claims import claim_of
from vaultmem.language.dates import fold_in_place
from vaultmem.language.similarity import Gist, gist, is_restatement, names_in, overlap
from vaultmem.language.tokens import content_terms, words
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.notes.properties import Value
from vaultmem.store.memory import Memory

_PART_CHARS = 300
SAME_MATTER = 0.3
_MOST_LINES = 12


@dataclass(frozen=True)
class Lesson:
    right: str
    wrong: str
    when: str
    language: Language
    # Whether `right` is in the assistant's words, which count for less than a person's.
    is_conceded: bool = False

    @property
    def text(self) -> str:
        """One sentence."""
        right, when = (shorten(one_line(each), _PART_CHARS) for each in (self.right, self.when))
        return f"{right} ({when})" if when else right

    @property
    def keys(self) -> dict[str, Value]:
        """The note's properties."""
        parts = {"when": self.when, "wrong": self.wrong}
        return {name: shorten(one_line(text), _PART_CHARS) for name, text in parts.items() if text}

    @property
    def matter(self) -> str:
        return self.when or self.wrong


def lesson_of(memory: Memory) -> Lesson:
    lesson = lesson_in(memory.text)
    when, wrong = memory.get("when") or lesson.when, memory.get("wrong") or lesson.wrong
    return replace(lesson, right=lesson.right.removesuffix(f" ({when})"), when=when, wrong=wrong)


@lru_cache(maxsize=4096)
def lesson_in(text: str) -> Lesson:
    """A lesson's text read back. One that a person wrote without the labels is all `right`."""
    for language in languages().values():
        names = {language.label(name): name for name in ("right", "wrong", "when")}
        found = re.findall(rf"^({'|'.join(map(re.escape, names))})[:：] ?(.*)", text, re.M)
        if (parts := {names[label]: value for label, value in reversed(found)}).get("right"):
            return Lesson(parts["right"], parts.get("wrong", ""), parts.get("when", ""), language)
    return Lesson(one_line(text), "", "", detect(text))


@lru_cache(maxsize=4096)
def _gist(lesson: Lesson) -> Gist:
    """Of what is right, without the words that only make it advice."""
    language = detect(lesson.right)
    return gist(language.cue("modal").sub(" ", fold(lesson.right)), language)


def _points(lesson: Lesson) -> list[str]:
    return list(dict.fromkeys(_gist(lesson).terms))


def _are_at_odds(first: str, second: str) -> bool:
    one, other = gist(first), gist(second)
    names = names_in(first) - set(words(second)), names_in(second) - set(words(first))
    details = ((set(one.numbers), set(other.numbers)), (one.markers, other.markers), names)
    return (
        any(ours - theirs and theirs - ours for ours, theirs in details)
        or bool(one.negations) != bool(other.negations)
        or verdict(first, second) != BOTH_STAY
    )


def is_same_lesson(one: Lesson, other: Lesson) -> bool:
    """Whether they teach the same thing, for the same kind of request."""
    if (
        one.matter
        and other.matter
        and overlap(one.matter, other.matter) < SAME_MATTER
        and len(gist(one.right).terms) < 3
    ):
        return False
    brief, full = sorted((one, other), key=lambda each: len(_points(each)))
    if not _points(brief) or [term for term in _points(full) if term in _points(brief)] != _points(brief):
        return is_restatement(one.right, other.right)
    # One more word, such as "deputy", makes another lesson. A clause that gives the reason does not.
    if reason := detect(full.right).cue("reason").search(fold_in_place(full.right)):
        full = replace(full, right=full.right[: reason.start()]) if len(_points(full)) > len(_points(brief)) else full
    is_bare = len(_points(brief)) < 3 and overlap(one.matter, other.matter) >= SAME_MATTER
    details = {(gist(each.right).numbers, _gist(each).negations, _gist(each).markers) for each in (brief, full)}
    is_alike = (is_bare or _points(brief) == _points(full)) and len(details) == 1
    return (is_alike and not _are_at_odds(brief.right, full.right)) or is_restatement(one.right, other.right)


def may_be_paraphrase(one: Lesson, other: Lesson) -> bool:
    """For lessons that are near in meaning. So are opposites, and those that differ in one name, number or word."""
    ours, theirs = _points(one), _points(other)
    shared = set(ours) & set(theirs)
    own = sorted(len(each) - len(shared) for each in (ours, theirs))
    is_swap = 0 < own[0] <= own[1] <= len(shared)
    is_reordered = own[1] <= len(shared) / 3 and [t for t in ours if t in shared] != [t for t in theirs if t in shared]
    return not (is_swap or is_reordered or _are_at_odds(one.right, other.right))


def are_for_other_cases(old: Lesson, new: Lesson) -> bool:
    """Whether each applies to something that the other does not name, and the newer does not call the older wrong."""
    ours, theirs = set(content_terms(old.when)), set(content_terms(new.when))
    given_up = _points(old) and set(_points(old)) <= set(gist(new.wrong).terms)
    return bool(ours - theirs and theirs - ours) and not given_up and not claim_of(new.right).is_change


@lru_cache(maxsize=4096)
def _sides(lesson: Lesson) -> tuple[set[str], set[str]]:
    """The terms before and after the denial in "use pnpm, not npm"."""
    language = detect(lesson.right)
    affirmed, *denied = language.cue("negation").split(fold(lesson.right), maxsplit=1)
    return set(content_terms(affirmed, language)), set(content_terms("".join(denied), language))


def _denies(new: Lesson, old: Lesson) -> bool:
    (chosen, refused), (was_chosen, _) = _sides(new), _sides(old)
    return bool(chosen - was_chosen and was_chosen - chosen) and was_chosen - chosen <= refused


def _swaps(new: Lesson, old: Lesson) -> bool:
    (chosen, refused), (was_chosen, was_refused) = _sides(new), _sides(old)
    return bool(chosen & (was_refused - refused) - was_chosen and was_chosen & (refused - was_refused) - chosen)


def disputes(new: Lesson, old: Lesson) -> bool:
    """Whether the newer lesson denies what the older one called right, perhaps for another case."""
    return _swaps(new, old) or (_denies(new, old) and overlap(new.when, old.when) > 0)


def overturns(new: Lesson, old: Lesson) -> bool:
    """Whether what the newer lesson calls wrong, or denies, is what the older one called right."""
    was_right = set(gist(old.right).terms)
    is_same_matter = overlap(new.matter, old.matter) >= SAME_MATTER and not was_right <= set(gist(new.right).terms)
    is_same_case = new.when == old.when or (
        overlap(new.when, old.when) >= SAME_MATTER and not are_for_other_cases(old, new)
    )
    return (is_same_matter and bool(was_right) and was_right <= set(gist(new.wrong).terms)) or (
        is_same_case and (_denies(new, old) or _swaps(new, old))
    )


def relate(old: Lesson, new: Lesson) -> Verdict:
    if is_same_lesson(old, new):
        return Verdict.SAME
    by_words = verdict(old.right, new.right)
    if overturns(new, old) or (by_words == REPLACES and not are_for_other_cases(old, new)):
        return Verdict.REPLACES
    return Verdict.UNSURE if disputes(new, old) or by_words in (REPLACES, DOUBTFUL) else Verdict.BOTH
