"""What outlasts the task at hand: standing rules, and plain facts about a project or the speaker."""

import re

from vaultmem.language.kinds import kind_of, topics, weighed_length
from vaultmem.language.sentences import Sentence
from vaultmem.language.tokens import content_terms, words

_MAX_CHARS = 240
_MAX_RULE_TERMS = 40
# A name, a number, a path or something quoted, possibly after an article.
_VALUE = re.compile(r" ?(?:the )?(?:[A-Z][A-Za-z]|[`\"]|\w{1,40}[./]\w|https?:|(?:[a-z]{1,20}(?<!ing) )?v?\d)")
_LATIN = re.compile(r" ?[A-Za-z`]")
_MEASURE = re.compile(r"\d ?[a-zA-Z]+/[a-z]|\d ?(?:[KMG]B|ms)\b|\d \w+ (?:per|par) ")
_CHOICE = re.compile(r"(?<![\w/.+#'-])(?:[AB]|\d)(?=[\s,.]*$| (?:over|but|then)\b|,)|^\W*\w[.):]")
_WORK_TOPICS = {"code", "work", "study", "games", "money"}


def _stands_alone(clause: Sentence) -> bool:
    """It points neither to something on the screen nor to the state of the task."""
    is_choice = bool(_CHOICE.search(clause.text)) and not clause.says("setup")
    at_hand = clause.language.cue("henceforth").sub("", clause.cues)
    return not (is_choice or clause.says("pointer") or clause.language.says("at_hand", at_hand))


def is_rule(sentence: Sentence) -> bool:
    if sentence.is_question or not 1 < len(content_terms(sentence.text)) < _MAX_RULE_TERMS:
        return False
    # "Never got the mail" tells of the past.
    first, second, *_ = [*words(sentence.text), "", ""]
    if sentence.language.says("negation", first) and second in sentence.language.base_forms:
        return False
    is_order = sentence.says("ask") or sentence.says("prohibition") or sentence.says("rest_of_rule")
    return sentence.says("henceforth") or sentence.says("standing") or (is_order and sentence.says("everywhere"))


def is_project_rule(sentence: Sentence, following: Sentence | None, is_detail: bool) -> bool:
    """Among the details of a task, "always" and "never" say how that one thing should work."""
    if is_detail and not sentence.says("henceforth"):
        return False
    if not sentence.text or not _stands_alone(sentence.cut(*sentence.clause_spans()[0])):
        return False
    if sentence.says("prohibition") and not sentence.is_question and not is_rule(sentence):
        # A plain "don't" is for the task, unless it comes with a reason that outlasts the task.
        return any(each.says("grounds") or each.says("everywhere") for each in (sentence, following) if each)
    return is_rule(sentence)


def names_setup(clause: Sentence) -> bool:
    """As in "staging is on Fly". Without a value it would be a state: "staging is slow"."""
    found = clause.language.cue("setup").match(clause.cues)
    if not found or clause.text.isupper():
        return False
    value = _VALUE if clause.language.spaced else _LATIN
    # Names are often typed in lower case, so one word will do after a verb such as "runs on".
    is_one_word = clause.says("built_on") and len(clause.text[found.end() :].split()) == 1
    return is_one_word or bool(value.match(clause.text, found.end()))


def life_topics(text: str) -> set[str]:
    """Its everyday subjects, such as food or family; none if it also speaks of code."""
    found = set(topics(text))
    return set() if "code" in found else found - _WORK_TOPICS


def is_personal(sentence: Sentence) -> bool:
    """It is about the speaker, so it holds in any project."""
    if sentence.says("local"):
        return False
    if sentence.says("own_taste"):
        return True
    kind = kind_of(sentence.cues, sentence.language)
    if sentence.says("person"):
        return kind in ("identity", "relationship", "preference") or sentence.says("standing")
    return kind == "preference" and bool(life_topics(sentence.text)) and len(content_terms(sentence.text)) < 8


def lasting_kind(claim: Sentence, is_aside: bool) -> str:
    """The kind of a plain fact about the project or the speaker; empty for anything else."""
    if weighed_length(claim.text) > _MAX_CHARS:
        return ""
    for span in claim.clause_spans()[:2]:
        clause = claim.cut(*span).after("opener")
        if clause.says("passing") or clause.says("dangling") or not _stands_alone(clause):
            return ""
        if clause.says("change"):
            return "decision"
        if clause.says("convention") or names_setup(clause) or (is_aside and _MEASURE.search(clause.text)):
            return "fact"
        if is_personal(clause):
            return kind_of(clause.cues, clause.language) or "preference"
        if len(content_terms(clause.text)) > 2:
            return ""
    return ""
