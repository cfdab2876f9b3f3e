"""A lesson's parts, and how two lessons relate."""

from dataclasses import dataclass, replace
from functools import lru_cache

from vaultmem.judge import Verdict
from vaultmem.judge.rules.conflicts import verdict
from vaultmem.language import detect, fold
from vaultmem.language.claims import claim_of
from vaultmem.language.dates import fold_in_place
from vaultmem.language.lessons import case_in, labelled, with_case
from vaultmem.language.similarity import Gist, gist, is_restatement, names_in, overlap
from vaultmem.language.tokens import content_terms, words
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.notes.properties import Value
from vaultmem.store.memory import Memory

_KEY_CHARS = 300
_SAME_MATTER = 0.3


@dataclass(frozen=True)
class Lesson:
    right: str
    wrong: str = ""
    when: str = ""
    # Whether the sentence says when it applies. One that stands alone need not.
    names_case: bool = True
    # Whether `right` is in the assistant's words, which count for less than a person's.
    is_conceded: bool = False

    @property
    def text(self) -> str:
        right = one_line(self.right)
        return with_case(right, str(self.keys.get("when", ""))) if self.names_case and right else right

    @property
    def keys(self) -> dict[str, Value]:
        """The note's properties."""
        parts = {"when": self.when, "wrong": self.wrong}
        return {name: shorten(one_line(text), _KEY_CHARS) for name, text in parts.items() if text}

    @property
    def matter(self) -> str:
        return self.when or self.wrong


def lesson_of(memory: Memory) -> Lesson:
    when, wrong = (memory.get(part) or labelled(memory.text, part) for part in ("when", "wrong"))
    right, case = memory.statement, case_in(when)
    if case.endswith(("?", "？")):
        right = right.removeprefix(case).strip() or right
    return Lesson(right, wrong, when, names_case=right != memory.headline)


@lru_cache(maxsize=4096)
def _gist(lesson: Lesson) -> Gist:
    """Of what is right, without the words that only make it advice."""
    language = detect(lesson.right)
    return gist(language.cue("modal").sub(" ", fold(lesson.right)), language)


def _points(lesson: Lesson) -> list[str]:
    return list(dict.fromkeys(_gist(lesson).terms))


def _before(cue: str, lesson: Lesson) -> Lesson:
    found = detect(lesson.right).cue(cue).search(fold_in_place(lesson.right))
    return replace(lesson, right=lesson.right[: found.start()]) if found else lesson


def _are_at_odds(first: str, second: str) -> bool:
    one, other = gist(first), gist(second)
    names = names_in(first) - set(words(second)), names_in(second) - set(words(first))
    details = ((set(one.numbers), set(other.numbers)), (one.markers, other.markers), names)
    return (
        any(ours - theirs and theirs - ours for ours, theirs in details)
        or bool(one.negations) != bool(other.negations)
        or verdict(first, second) != Verdict.BOTH
    )


def _is_same(one: Lesson, other: Lesson) -> bool:
    """Whether they teach the same thing. A very short one must also be for the same kind of request."""
    is_same_matter = overlap(one.matter, other.matter) >= _SAME_MATTER
    if one.matter and other.matter and not is_same_matter and len(gist(one.right).terms) < 3:
        return False
    if is_restatement(one.right, other.right):
        return True
    brief, full = sorted((one, other), key=lambda each: len(_points(each)))
    if not _points(brief) or [term for term in _points(full) if term in _points(brief)] != _points(brief):
        return False
    # One more word, such as "deputy", makes another lesson. A reason does not, nor naming the same mistake.
    if _points(full) != _points(brief):
        full = _before("reason", full)
        if _sides(full)[1] <= set(content_terms(brief.wrong)) and not _gist(brief).negations:
            full = _before("denial", full)
    if _points(brief) != _points(full) and not (is_same_matter and len(_points(brief)) < 3):
        return False
    details = {(gist(each.right).numbers, _gist(each).negations, _gist(each).markers) for each in (brief, full)}
    return len(details) == 1 and not _are_at_odds(brief.right, full.right)


def _are_for_other_cases(old: Lesson, new: Lesson) -> bool:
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


def _corrects(new: Lesson, old: Lesson) -> bool:
    """Whether the claim that the newer lesson calls wrong is what the older one called right."""
    taught = set(gist(_before("denial", old).right).terms) - set(gist(new.when).terms)
    if not taught or taught <= set(gist(_before("denial", new).right).terms):
        return False
    return overlap(new.matter, old.matter) >= _SAME_MATTER and taught <= set(gist(new.wrong).terms)


@lru_cache(maxsize=256)
def relate(old: Lesson, new: Lesson) -> Verdict:
    if _is_same(old, new):
        return Verdict.SAME
    shared, by_words = overlap(new.when, old.when), verdict(old.right, new.right)
    is_reversed = _denies(new, old) or _swaps(new, old)
    if not _are_for_other_cases(old, new):
        is_same_case = new.when == old.when or shared >= _SAME_MATTER
        if by_words == Verdict.REPLACES or (is_reversed and is_same_case):
            return Verdict.REPLACES
    if _corrects(new, old):
        return Verdict.REPLACES
    if _swaps(new, old) or (is_reversed and shared) or by_words in (Verdict.REPLACES, Verdict.UNSURE):
        return Verdict.UNSURE
    return Verdict.BOTH
