"""Turns a correction, or a challenge that the assistant concedes, into a lesson."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from vaultmem.capture.prose import CODE, Sentence, sentence_of
from vaultmem.language import Language, detect, fold, languages
from vaultmem.language.claims import claim_of
from vaultmem.language.conflicts import BOTH_STAY, verdict
from vaultmem.language.similarity import Gist, gist, is_restatement, names_in, overlap
from vaultmem.language.tokens import content_terms, sentences, words
from vaultmem.notes.encoding import one_line, shorten

_PART_CHARS = 300
_SAME_MATTER = 0.3
_MOST_LINES = 12
_PAUSE = re.compile(r"[,;:.] |[，；：。]")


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
        def part(name: str, value: str) -> str:
            return self.language.labelled(name, shorten(one_line(value), _PART_CHARS))

        # The first paragraph is what views show. Without the request, only the wrong words say what it is about.
        lines = "\n".join(filter(None, (part("right", self.right), part("when", self.when))))
        return ("\n\n" if self.when else "\n").join(filter(None, (lines, part("wrong", self.wrong))))

    @property
    def matter(self) -> str:
        return self.when or self.wrong


def _closest(reply: str, about: str) -> str:
    """The sentence of a reply that the dispute is most likely about."""
    wanted = set(content_terms(about))
    claims = sentences(CODE.sub(lambda code: code[0].strip("`~"), reply))[:40]
    claims = [claim for claim in claims if content_terms(claim)]
    return max(claims, key=lambda claim: len(wanted.intersection(content_terms(claim))), default="")


def _stated_right(said: Sentence, reply: str, concedes: bool) -> str:
    """What the user says is right, if the message is a correction and says so."""
    rest = said
    while (shorter := rest.after("correction").after("opener")) != rest and rest.says("correction"):
        rest = shorter
    claims = [part for part in map(sentence_of, sentences(rest.text)[:3]) if not part.is_question]
    if not claims or rest.says("declines") or claims[0].says("hypothetical"):
        return ""
    right = ("" if not said.language.spaced else " ").join(claim.text for claim in claims[:2])
    if said.says("self_evident_correction") and reply:
        return right if rest.text == said.text or said.language.spaced else said.text
    if rest == said or not content_terms(right):
        return ""
    # "That is wrong. Set the timeout to 30" is an order, but one that gives a value in place of the reply's.
    values, given = set(gist(right).numbers), set(gist(reply).numbers)
    is_new_value = concedes and bool(values - given and given) and overlap(right, reply) >= _SAME_MATTER
    gives_answer = rest.says("right_answer") or is_new_value
    if not gives_answer and (claims[0].says("ask") or claims[0].says("passing") or claims[0].says("challenge")):
        return ""
    if said.language.says("plainly_wrong", said.cues[: len(said.cues) - len(rest.cues)]):
        return right
    # "No" may just answer the assistant's question.
    asked = [sentence_of(part).is_question for part in sentences(reply)[-20:]]
    if not asked or asked[-1]:
        return right if gives_answer and not (asked and all(asked)) else ""
    return right


def _conceded_right(answer: Sentence) -> str:
    parts = (sentence_of(part).after("apology") for part in sentences(answer.text)[:5])
    claims = [part.text for part in parts if content_terms(part.text) and not part.is_question]
    return " ".join(claims[:2])


def _says_again(answer: Sentence, wrong: str, asked: str) -> bool:
    """Whether the assistant opens with the very thing that was disputed, and with none of the user's words for it."""
    opening = re.split(r"[;；。]|\.\s", answer.text)[0]
    disputed = set(content_terms(wrong)) - set(content_terms(asked))
    said = set(content_terms(opening))
    is_same = bool(disputed) and disputed <= said and len(said - set(content_terms(wrong))) <= 1
    return (
        is_same
        and gist(opening).negations == gist(wrong).negations
        and not (said - set(content_terms(wrong))) & set(content_terms(asked))
    )


def lesson_from(request: str, reply: str, objection: str, answer: str) -> Lesson | None:
    """The four turns in order: only `objection` must be there."""
    said = sentence_of(objection[:1000])
    said = said if said.says("self_evident_correction") or said.says("correction") else said.after("opener")
    answered = sentence_of(answer[:1000])
    is_firm = answered.says("stands_firm")
    concedes = answered.says("concedes") and not is_firm
    if (right := _stated_right(said, reply, concedes)) and not is_firm:
        wrong = _closest(reply, f"{request} {objection}")
        if concedes or not _says_again(answered, wrong, f"{request} {objection}"):
            return Lesson(right, wrong, request, said.language)
    disputes = sentence_of(objection[:1000]).says("challenge") or said.says("plainly_wrong")
    if reply and concedes and disputes and content_terms(objection) and (right := _conceded_right(answered)):
        return Lesson(right, _closest(reply, f"{request} {objection} {right}"), request, said.language, True)
    return None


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


def is_same_lesson(first: str, second: str) -> bool:
    """Whether they teach the same thing, for the same kind of request."""
    one, other = lesson_in(first), lesson_in(second)
    if (
        one.matter
        and other.matter
        and overlap(one.matter, other.matter) < _SAME_MATTER
        and len(gist(one.right).terms) < 3
    ):
        return False
    brief, full = sorted((one, other), key=lambda each: len(_points(each)))
    points = _points(brief)
    if not points or [term for term in _points(full) if term in points] != points:
        return is_restatement(one.right, other.right)
    # One more word, such as "deputy", makes another lesson. A clause that gives the reason does not.
    is_bare = len(points) < 3 and overlap(one.matter, other.matter) >= _SAME_MATTER
    has_same_point = is_bare or points in (_points(full), _points(replace(full, right=_PAUSE.split(full.right)[0])))
    details = {(gist(each.right).numbers, _gist(each).negations, _gist(each).markers) for each in (one, other)}
    is_alike = has_same_point and len(details) == 1 and not _are_at_odds(one.right, other.right)
    return is_alike or is_restatement(one.right, other.right)


def may_be_paraphrase(first: str, second: str) -> bool:
    """For lessons that are near in meaning. So are opposites, and those that differ in one name, number or word."""
    one, other = lesson_in(first), lesson_in(second)
    ours, theirs = _points(one), _points(other)
    shared = set(ours) & set(theirs)
    own = sorted(len(each) - len(shared) for each in (ours, theirs))
    is_swap = 0 < own[0] <= own[1] <= len(shared)
    is_reordered = own[1] <= len(shared) / 3 and [t for t in ours if t in shared] != [t for t in theirs if t in shared]
    return not (is_swap or is_reordered or _are_at_odds(one.right, other.right))


def further_lines(known: str, again: str) -> str:
    """What a lesson that is learned again adds to it: other words, another request, another mistake."""
    lesson, said = lesson_in(again), set(words(known))
    has_room = known.count("\n") < _MOST_LINES

    def if_new(part: str) -> str:
        return part if any(content_terms(word, lesson.language) for word in set(words(part)) - said) else ""

    return Lesson(
        if_new(lesson.right), if_new(lesson.wrong) * has_room, if_new(lesson.when) * has_room, lesson.language
    ).text


def are_for_other_cases(older: str, newer: str) -> bool:
    """Whether each applies to something that the other does not name, and the newer does not call the older wrong."""
    old, new = lesson_in(older), lesson_in(newer)
    ours, theirs = set(content_terms(old.when)), set(content_terms(new.when))
    given_up = _points(old) and set(_points(old)) <= set(gist(new.wrong).terms)
    return bool(ours - theirs and theirs - ours) and not given_up and not claim_of(new.right).is_change


def overturns(newer: str, older: str) -> bool:
    """Whether what the newer lesson calls wrong is what the older one called right."""
    new, old = lesson_in(newer), lesson_in(older)
    was_right = set(gist(old.right).terms)
    is_same_matter = overlap(new.matter, old.matter) >= _SAME_MATTER and not was_right <= set(gist(new.right).terms)
    return is_same_matter and bool(was_right) and was_right <= set(gist(new.wrong).terms)
