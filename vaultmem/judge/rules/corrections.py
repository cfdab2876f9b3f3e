"""Turns a correction, or a challenge that the assistant concedes, into a lesson."""

import re

from vaultmem.judge.rules.lessons import SAME_MATTER, Lesson
from vaultmem.language import Language
from vaultmem.language.sentences import CODE, Sentence, sentence_of
from vaultmem.language.similarity import gist, overlap
from vaultmem.language.tokens import content_terms, sentences


def _closest(reply: str, request: str, dispute: str) -> str:
    """The sentence of a reply that the dispute is most likely about."""
    asked, disputed = set(content_terms(request)), set(content_terms(dispute))

    def fit(claim: str) -> tuple[int, int]:
        # A sentence may only echo the request, so the dispute's own words count first. One of them may be chance.
        terms = set(content_terms(claim))
        own = len(terms & disputed - asked)
        return own * (own > 1), len(terms & (asked | disputed))

    claims = sentences(CODE.sub(lambda code: code[0].strip("`~"), reply))[:40]
    claims = [claim for claim in claims if content_terms(claim)]
    return max(claims, key=fit, default="")


def _amends(order: Sentence, reply: str) -> bool:
    """Whether an order names a thing in the reply and says something new of it, unlike "try again"."""
    terms, given = set(content_terms(order.text)), set(content_terms(reply))
    return bool(terms & given and terms - given) and not order.says("challenge") and not order.says("try_again")


def _stated_right(said: Sentence, reply: str, concedes: bool) -> str:
    """What the user says is right, if the message is a correction and says so."""
    rest = said
    while (shorter := rest.after("correction").after("opener")) != rest and rest.says("correction"):
        rest = shorter
    # "I told you" is no part of the lesson, or the repeat would not be known as one.
    if (again := rest.after("said_before")) != rest and (
        again.says("right_answer") or (concedes and _amends(again, reply))
    ):
        if rest == said and not (concedes or again.says("negation") or said.says("self_evident_correction")):
            return ""
        rest = again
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
    is_new_value = concedes and bool(values - given and given) and overlap(right, reply) >= SAME_MATTER
    opening = said.cut(0, len(said.cues) - len(rest.cues))
    is_rebuke = opening.says("plainly_wrong") or opening.says("scolds")
    gives_answer = rest.says("right_answer") or is_new_value or (concedes and is_rebuke and _amends(claims[0], reply))
    if not gives_answer and (claims[0].says("ask") or claims[0].says("passing") or claims[0].says("challenge")):
        return ""
    if opening.says("plainly_wrong"):
        return right
    # "No" may just answer the assistant's question.
    asked = [sentence_of(part).is_question for part in sentences(reply)[-20:]]
    if not asked or asked[-1]:
        return right if gives_answer and (concedes or not (asked and all(asked))) else ""
    return right


def _is_in_reply(refused: str, reply: str, language: Language) -> bool:
    return not set(content_terms(refused, language)).isdisjoint(content_terms(reply, language))


def _contrasted_right(whole: Sentence, reply: str) -> str:
    """The "this, not that" within a complaint or after "you are right, but", if the reply did that."""
    said = whole.after("partly_agrees")
    objects = said.says("scolds") or (said != whole and not said.is_question)
    found = said.language.cue("this_not_that").search(said.cues) if objects else None
    if not found or not _is_in_reply(found[1], reply, said.language):
        return ""
    return said.cut(*found.span()).after("correction").after("said_before").text


def _ordered_right(whole: Sentence, reply: str, answer: Sentence) -> str:
    """ "Use this, not that" or "don't do that", if the reply did that; or just "use this instead"."""
    said = whole.after("opener")
    found = None if said.is_question else said.language.cue("this_instead").match(said.cues)
    if not found or not reply:
        return ""
    if refused := " ".join(filter(None, found.groups())):
        is_correction = _is_in_reply(refused, reply, said.language)
    else:
        # With no mistake named, a "sorry" may only say that it cannot be done.
        is_correction = not answer.says("unable")
    return said.cut(0, found.end()).text if is_correction else ""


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
    whole = sentence_of(objection[:1000])
    if whole.says("teaches_nothing"):
        return None
    said = whole if whole.says("self_evident_correction") or whole.says("correction") else whole.after("opener")
    answered = sentence_of(answer[:1000])
    is_firm = answered.says("stands_firm")
    concedes = answered.says("concedes") and not is_firm
    right = _contrasted_right(whole, reply) or _stated_right(said, reply, concedes)
    if concedes and not right:
        right = _ordered_right(whole, reply, answered)
    if right and not is_firm:
        wrong = _closest(reply, request, objection)
        if concedes or not _says_again(answered, wrong, f"{request} {objection}"):
            return Lesson(right, wrong, request, said.language)
    disputes = whole.says("challenge") or said.says("plainly_wrong")
    if reply and concedes and disputes and content_terms(objection) and (right := _conceded_right(answered)):
        return Lesson(right, _closest(reply, request, f"{objection} {right}"), request, said.language, True)
    return None
