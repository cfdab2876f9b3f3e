"""Turns a correction, or a challenge that the assistant concedes, into a lesson."""

import re
from dataclasses import replace

from vaultmem.judge.rules.lasting import is_project_rule, lasting_kind
from vaultmem.judge.rules.lessons import Lesson
from vaultmem.language import fold
from vaultmem.language.lessons import case_in
from vaultmem.language.sentences import CODE, Sentence, sentence_of
from vaultmem.language.similarity import gist
from vaultmem.language.tokens import content_terms, sentences, stems

_MAX_CHARS = 300
_FRAGMENT_TERMS = 4
_OBJECTIONS = ("correction", "said_before", "partly_agrees")
# A value stands in for one of its own kind only: a number, a Chinese weekday, or a name.
_VALUE_KINDS = (
    re.compile(r"(?<![A-Za-z\d.-])\d+(?:[.,:]\d+)*[A-Za-z%点點元号號楼樓岁歲]*"),
    re.compile(r"(?:周|週|星期)[一二三四五六日天]"),
    re.compile(r"(?<![A-Za-zÀ-ÿ\d])[A-ZÀ-Ý][A-Za-zÀ-ÿ-]+(?: [A-ZÀ-Ý][A-Za-zÀ-ÿ-]+)*"),
)


def _terms(text: str) -> set[str]:
    return set(content_terms(text))


def _disputed_claim(reply: str, request: str, dispute: str) -> str:
    """The sentence of a reply that the dispute is most likely about."""
    asked, disputed = _terms(request), _terms(dispute)

    def fit(claim: str) -> tuple[int, int]:
        # The dispute's own words count first, though a single one may be chance.
        own = len(_terms(claim) & disputed - asked)
        return own if own > 1 else 0, len(_terms(claim) & (asked | disputed))

    claims = sentences(CODE.sub(lambda code: code[0].strip("`~"), reply))[:40]
    return max(filter(_terms, claims), key=fit, default="")


def _after_objection(said: Sentence) -> Sentence:
    """Without "no" or "I told you", so that a repeated correction has the same words."""
    for each in (said, said.after("opener")):
        for cue in _OBJECTIONS:
            if (rest := each.after(cue)) != each:
                return _after_objection(rest)
    return said


def _goes_on(first: Sentence, second: Sentence) -> bool:
    """Whether the second sentence is more of the correction, and not the next request."""
    if second.says("everywhere") or second.says("right_answer"):
        return True
    if second.says("pointer") or second.says("at_hand") or len(_terms(second.text)) < 2:
        return False
    return first.says("prohibition") or not second.says("ask")


def _opening(said: Sentence) -> Sentence:
    """The first statement, with the next if they belong together."""
    parts = [sentence_of(part) for part in sentences(said.text)[:2]]
    if not parts or parts[0].is_question:
        return said.cut(0, 0)
    if len(parts) == 1 or parts[1].is_question or not _goes_on(*parts):
        return said.cut(0, len(parts[0].text))
    return said.cut(0, said.text.index(parts[1].text, len(parts[0].text)) + len(parts[1].text))


def _refuses_reply(said: Sentence, reply: str) -> bool:
    """As in "not npm" or "don't use npm", after a reply that used npm."""
    found = said.language.cue("refusal").finditer(said.cues)
    refused = " ".join(said.text[slice(*each.span(each.lastindex or 0))] for each in found)
    return not set(content_terms(refused, said.language)).isdisjoint(content_terms(reply, said.language))


def _amends(order: Sentence, reply: str) -> bool:
    """Whether an order names a thing in the reply and says something new of it, unlike "try again"."""
    is_new = _terms(order.text) & _terms(reply) and _terms(order.text) - _terms(reply)
    return bool(is_new) and not order.says("challenge") and not order.says("try_again")


def _after_no(said: Sentence, right: Sentence, reply: str, concedes: bool) -> bool:
    """Whether what follows an objection says what is right."""
    objection = said.cut(0, said.text.find(right.text))
    if objection.says("partly_agrees"):
        return _refuses_reply(right, reply)
    is_rebuke = objection.says("plainly_wrong") or objection.says("scolds")
    is_answer = right.says("right_answer") or (concedes and is_rebuke and _amends(right, reply))
    if not objection.after("opener").says("correction"):
        return is_answer and (concedes or right.says("negation") or right.says("instead"))
    if not is_answer and any(map(right.says, ("ask", "passing", "challenge"))):
        return False
    # "No" may just answer the assistant's question.
    if sentence_of(reply[-300:]).is_question and not objection.says("plainly_wrong"):
        return is_answer and (concedes or not sentence_of(sentences(reply)[0]).is_question)
    # After a bare "no", a long remark that shares no word with the reply has changed the subject.
    is_aside = len(_terms(right.text)) > _FRAGMENT_TERMS and not _terms(right.text) & _terms(reply)
    return is_answer or concedes or is_rebuke or not is_aside


def _users_words(said: Sentence, reply: str, answer: Sentence, concedes: bool) -> str:
    """What the user says is right, if the message is a correction."""
    rest = _after_objection(said)
    right = _opening(rest)
    if rest.says("declines") or right.says("hypothetical"):
        return ""
    if rest != said and _terms(right.text) and _after_no(said, right, reply, concedes):
        return right.text
    if said.says("scolds") and (found := said.language.cue("this_not_that").search(said.cues)):
        right = _after_objection(said.cut(*found.span()))
        return right.text if _refuses_reply(right, reply) else ""
    right = _opening(said.after("opener"))
    if said.says("self_evident_correction"):
        return right.text
    if not concedes or not right.says("amending_order"):
        return ""
    # With no mistake named, a "sorry" may only say that it cannot be done.
    is_accepted = right.says("instead") and not answer.says("unable")
    return right.text if is_accepted or _refuses_reply(right, reply) else ""


def _assistants_words(answer: Sentence, matter: str) -> str:
    """The fact that the assistant puts right. Its account of its own slip teaches nothing."""
    parts = (sentence_of(part).after("apology") for part in sentences(answer.text)[:4])
    claim = next((part for part in parts if _terms(part.text)), None)
    if not claim or claim.is_question or claim.says("own_doing") or claim.says("bare"):
        return ""
    if claim.says("pronoun_start") or not _terms(claim.text) & _terms(matter):
        return ""
    return claim.text


def _repeats_claim(answer: Sentence, wrong: str, asked: str) -> bool:
    """Whether the assistant opens with the disputed claim, and none of the user's words."""
    opening = re.split(r"[;；。]|\.\s", answer.text)[0]
    disputed, added = _terms(wrong) - _terms(asked), _terms(opening) - _terms(wrong)
    if not disputed or not disputed <= _terms(opening) or len(added) > 1 or added & _terms(asked):
        return False
    return gist(opening).negations == gist(wrong).negations


def _value_in_claim(right: Sentence, claim: Sentence, reply: str, request: str) -> str:
    """The claim with the user's value in place of the only one of that kind in the reply."""
    if claim.is_question or any(map(claim.says, ("pointer", "own_doing", "negation"))):
        return ""
    value = right.after("bare")
    tail = value.language.cue("denial").search(value.cues)
    given, denied = (value.text[: tail.start()], value.text[tail.end() :]) if tail else (value.text, "")
    for kind in _VALUE_KINDS:
        new = kind.findall(given)
        old = [each for each in kind.findall(reply) if _terms(each) - _terms(request)]
        if denied:
            old = [each for each in old if each in kind.findall(denied)]
        if len(new) != 1 or len(old) != 1 or claim.text.count(old[0]) != 1 or old == new:
            continue
        rest = claim.text.replace(old[0], " ")
        has_other_unit = old[0][0].isdigit() and len({re.sub(r"[\d.,:]", "", each) for each in old + new}) > 1
        says_more = set(stems(given.replace(new[0], " "), claim.language)) - set(stems(rest, claim.language))
        if has_other_unit or says_more or not content_terms(rest, claim.language):
            return ""
        sentence = claim.text.replace(old[0], new[0]).rstrip(".!。！ ")
        return str(claim.language.data["corrected"]).format(claim=sentence, wrong=old[0])
    return ""


def _stands_alone(right: Sentence) -> bool:
    first = right.cut(*right.clause_spans()[0])
    if first.says("bare") or first.says("pointer") or right.says("instead"):
        return False
    named = [term for term in content_terms(right.text) if not term.isdigit()]
    return len(named) >= (2 if right.says("negation") else 3)


def _answers(right: Sentence, request: str) -> bool:
    """Whether a fragment settles the request, as "shorter" and "it still fails" do not."""
    case = sentence_of(case_in(request))
    if not case.text or right.says("complaint"):
        return False
    return case.is_question or any(map(right.says, ("right_answer", "amending_order")))


def _outlasts_task(right: Sentence, reply: str) -> bool:
    """A rule, a tool or command to use, or a lasting fact about the project."""
    first, *others = map(sentence_of, sentences(right.text))
    if is_project_rule(first, next(iter(others), None), False) or lasting_kind(first, False):
        return True
    names_tool = any(each.says("names_tool") for each in (first, *others))
    return names_tool and right.language.says("ran_tool", fold(reply))


def _worded(lesson: Lesson, reply: str, in_project: bool) -> Lesson | None:
    """The lesson as a sentence that can be read alone, if it can be made one."""
    right = sentence_of(lesson.right)
    if len(right.text) > _MAX_CHARS or right.says("on_screen"):
        return None
    if sentence := _value_in_claim(right, sentence_of(lesson.wrong), reply, lesson.when):
        lesson = replace(lesson, right=sentence)
    elif not _stands_alone(right):
        return lesson if not in_project and _answers(right, lesson.when) else None
    if in_project and not _outlasts_task(sentence_of(lesson.right), reply):
        return None
    return replace(lesson, names_case=False)


def lesson_from(request: str, reply: str, objection: str, answer: str, in_project: bool = False) -> Lesson | None:
    """The four turns in order. The first and the last may be empty."""
    said, answered = sentence_of(objection[:1000].strip()), sentence_of(answer[:1000])
    if not reply.strip() or said.says("teaches_nothing") or answered.says("stands_firm"):
        return None
    concedes = answered.says("concedes")
    if right := _users_words(said, reply, answered, concedes):
        wrong = _disputed_claim(reply, request, objection)
        if not concedes and _repeats_claim(answered, wrong, f"{request} {objection}"):
            return None
        return _worded(Lesson(right, wrong, request), reply, in_project)
    if in_project or not concedes or not said.says("challenge") or not _terms(objection):
        return None
    if right := _assistants_words(answered, f"{request} {reply}"):
        wrong = _disputed_claim(reply, request, f"{objection} {right}")
        return _worded(Lesson(right, wrong, request, is_conceded=True), reply, False)
    return None
