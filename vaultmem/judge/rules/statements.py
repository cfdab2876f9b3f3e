"""Finds, by rule, what a message says that is worth keeping."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import zip_longest

from vaultmem.errors import MAX_MEMORY_CHARS
from vaultmem.judge.rules.lasting import is_personal, is_project_rule, is_rule, lasting_kind, life_topics, names_setup
from vaultmem.judge.rules.prose import own_sentences
from vaultmem.language.claims import claim_of
from vaultmem.language.dates import periods
from vaultmem.language.kinds import kind_of, weighed_length
from vaultmem.language.remember import asked_to_remember
from vaultmem.language.sentences import CODE, URL, Sentence, sentence_of
from vaultmem.language.tokens import content_terms
from vaultmem.privacy.secrets import PLACEHOLDER

_MAX_PER_MESSAGE = 12
# Past this length a message is mostly material to work on, and only a clear cue counts.
_LONG_MESSAGE = 1200
_LONG_IN_PROJECT = 500
_TERSE, _VERY_TERSE, _REMARK = 130, 65, 40


@dataclass(frozen=True)
class Statement:
    """`kind` is a memory type, `identity`, or `minor` for a fact that no cue vouches for."""

    text: str
    kind: str
    is_explicit: bool = False
    is_general: bool = False  # about the person, or said to hold in every project


@dataclass(frozen=True)
class _Reading:
    """What one sentence gives by itself."""

    sentence: Sentence
    found: list[Statement]
    is_told: bool = False
    is_rule: bool = False


def _is_dated(sentence: Sentence) -> bool:
    return bool(periods(sentence.text, date(2000, 1, 1), sentence.language))


def _kind(sentence: Sentence) -> str:
    if sentence.says("dated_task") and _is_dated(sentence):
        return "task"
    kind = kind_of(sentence.cues, sentence.language)
    if kind in ("", "context", "fact") and sentence.says("event") and (_is_dated(sentence) or sentence.says("past")):
        return "event" if _is_dated(sentence) or sentence.says("personal") else kind
    return kind


def _claims(sentence: Sentence) -> tuple[list[Sentence], bool]:
    """The runs of clauses that neither ask nor suppose; and whether any clause asked."""
    spans = sentence.clause_spans()
    runs: list[tuple[int, int]] = []
    asks = False
    for start, end in spans:
        clause = sentence.cut(start, end).after("opener")
        if clause.says("hypothetical"):
            return [sentence.cut(*run) for run in runs if run[1] < start], True
        if clause.says("ask") or clause.is_question:
            asks = True
        elif runs and runs[-1][1] == start and not (asks and clause.says("personal")):
            runs[-1] = (runs[-1][0], end)
        elif not asks or not sentence.is_question or end < len(sentence.text):
            runs.append((start, end))
    return [sentence.cut(*run).after("opener") for run in runs], asks


def _explicit(said: Sentence) -> Statement | None:
    said = said.after("opener")
    if not content_terms(said.text, said.language):
        return None
    kind = _kind(said) or ("preference" if is_rule(said) else "fact")
    return Statement(said.text, kind, is_explicit=True)


def _asks_to_keep(sentence: Sentence) -> bool:
    """As in "keep that for later", but not "I never remember that"."""
    found = sentence.language.cue("keep_this").search(sentence.cues)
    if not found:
        return False
    start = max(start for start, _ in sentence.clause_spans() if start <= found.start())
    return not sentence.cut(start, found.start()).says("negation")


def _request(sentence: Sentence, in_project: bool) -> Statement | None:
    """A memory or a task that the speaker asks to have kept."""
    if said := asked_to_remember(sentence):
        return Statement(said.text, "fact", is_explicit=True) if content_terms(said.text) else None
    if sentence.says("hypothetical"):
        return None
    # In a project, "remember to" and "note that" guide the task at hand.
    is_task = sentence.says("task") and not (in_project or sentence.is_question or sentence.says("ask"))
    if is_task or sentence.says("reminder"):
        return Statement(sentence.text, "task", is_explicit=True)
    if sentence.says("explicit"):
        said = sentence.after("explicit")
        asking = sentence.cut(0, len(sentence.text) - len(said.text))
        if sentence.is_question and not asking.says("ask"):
            return None
        if in_project and (asking.says("aside") or said.language.cue("pointer").match(said.cues)):
            return None
        return _explicit(said.cut(0, -1) if said.is_question else said)
    if _asks_to_keep(sentence) and not sentence.is_question:
        rest = sentence_of(sentence.language.cue("keep_this").sub("", sentence.cues))
        is_whole = len(content_terms(rest.text)) > 1 and not (in_project and rest.says("pointer"))
        return _explicit(sentence) if is_whole else None
    return None


def _rule(sentence: Sentence) -> Statement:
    return Statement(sentence.text, "decision" if _kind(sentence) == "decision" else "preference")


def _claim(claim: Sentence, needs_cue: bool) -> Statement | None:
    clauses = [claim.cut(*span).after("opener") for span in claim.clause_spans()]
    lasting = [clause for clause in clauses if clause.text and not clause.says("passing")]
    if not lasting or not content_terms(claim.cues.replace("_", "x"), claim.language) or claim.says("dangling"):
        return None
    # A speaker drops the subject only in a short remark; a long one without it is about something else.
    is_own = claim.says("personal") or weighed_length(claim.text) <= (_VERY_TERSE if needs_cue else _TERSE)
    if not is_own or (claim.says("pointer") and len(content_terms(claim.text, claim.language)) < 2):
        return None
    if len(lasting) == len(clauses):
        lasting.insert(0, claim)
    if kind := next(filter(None, map(_kind, lasting)), ""):
        return Statement(claim.text, kind)
    if needs_cue or claim.says("passing") or len(content_terms(claim.text, claim.language)) < 2:
        return None
    if names_setup(claim) or claim.says("convention"):
        return Statement(claim.text, "fact")
    # What may replace an older memory must be kept, or the older one would stand.
    parts = claim_of(claim.text)
    is_about_self = claim.says("personal") and not claim.says("momentary")
    has_matter = parts.slots or parts.choices or ((parts.names or parts.numbers) and is_about_self)
    if (parts.slots and is_about_self) or (parts.is_change and has_matter):
        return Statement(claim.text, "fact")
    # A longer remark on a part of one's life is seldom about the moment.
    is_about_life = weighed_length(claim.text) > _REMARK and (life_topics(claim.text) or _is_dated(claim))
    if is_about_self and (claim.says("lasting") or is_about_life):
        return Statement(claim.text, "event" if _is_dated(claim) else "minor")
    return None


def _is_bare_request(sentence: Sentence) -> bool:
    """It asks to remember, and what to remember comes next."""
    said = asked_to_remember(sentence) or sentence.after("explicit")
    return said != sentence and not content_terms(said.text) and not sentence.is_question


def _points_to_material(sentence: Sentence) -> bool:
    is_open = sentence.text.endswith((":", "：")) or bool(URL.search(sentence.text))
    return _asks_to_keep(sentence) or _is_bare_request(sentence) or (sentence.says("explicit") and is_open)


def _presented(text: str, in_project: bool) -> Statement | None:
    """A code block or link, with the words that present it as worth keeping."""
    if not (CODE.search(text) or URL.search(text)) or len(text) > MAX_MEMORY_CHARS:
        return None
    # The sentence that begins pasted text may be the one that presents it.
    count = len(own_sentences(text)[0]) + 1
    opened = [sentence.after("opener") for sentence in own_sentences(text, stop=False)[0][:count]]
    asking = [each for each in opened if _points_to_material(each)]
    if in_project:
        is_kept = any(not each.says("aside") and not each.is_question for each in asking)
    else:
        is_problem = any(each.is_question or each.says("ask") or each.says("trouble") for each in opened)
        is_kept = bool(asking) or (any(each.says("presents") for each in opened) and not is_problem)
    if not is_kept:
        return None
    if not CODE.search(text) and len(opened) > 2:
        text = " ".join(each.text for each in opened if URL.search(each.text) or each in asking)
    return Statement(text, "fact", is_explicit=True)


def _is_puzzle(text: str, sentences: list[Sentence]) -> bool:
    """An exercise gives its premises in the first person too, and then asks for a quantity."""
    asks_quantity = bool(sentences) and sentences[-1].says("quantity")
    return asks_quantity and len(re.findall(r"\d+", text)) > 1 and not sentences[0].says("explicit")


def _completes(sentence: Sentence, is_after_rule: bool, in_project: bool) -> bool:
    """Whether a sentence belongs to the statement before it."""
    if sentence.is_question or sentence.says("trouble") or (in_project and sentence.says("at_hand")):
        return False
    if sentence.says("pronoun_start"):
        return not _claims(sentence)[1]
    is_rest = any(sentence.says(cue) for cue in ("rest_of_rule", "everywhere", "grounds"))
    return is_after_rule and is_rest and weighed_length(sentence.text) <= _TERSE


def _with_scope(statement: Statement) -> Statement:
    sentence = sentence_of(statement.text).after("opener")
    is_own = statement.kind != "task" and is_personal(sentence)
    return replace(statement, is_general=is_own or sentence.says("everywhere"))


def _is_usable(statement: Statement) -> bool:
    """It is not about a value that has been redacted, nor said to hold only in its own conversation."""
    return statement.is_explicit or not (PLACEHOLDER in statement.text or sentence_of(statement.text).says("this_chat"))


def _in_project(sentences: list[Sentence], is_long: bool) -> Iterator[_Reading]:
    is_in_task = is_long
    for sentence, following in zip_longest(sentences, sentences[1:]):
        opened = sentence.after("opener")
        runs, asks = _claims(opened)
        # An opener such as "also" or "by the way" steps out of the task.
        is_detail = is_long or (is_in_task and opened == sentence)
        if request := _request(opened, in_project=True):
            yield _Reading(opened, [request], is_told=True)
        elif is_project_rule(opened.after("explicit"), following, is_detail):
            yield _Reading(opened, [_rule(opened)], is_rule=True)
        else:
            said = [] if is_long or opened.is_question else [run.after("explicit") for run in runs]
            kinds = ((run, lasting_kind(run, sentence.says("aside"))) for run in said)
            yield _Reading(opened, [Statement(run.text, kind) for run, kind in kinds if kind])
            is_in_task = is_in_task or asks


def _in_chat(sentences: list[Sentence], is_long: bool) -> Iterator[_Reading]:
    opened = [sentence.after("opener") for sentence in sentences]
    requests = [_request(sentence, in_project=False) for sentence in opened]
    others = [each for each, request in zip(opened, requests, strict=True) if not request and not is_rule(each)]
    # Beside a request, a plain sentence is its background ("I have a list of numbers"), not news.
    needs_cue = is_long or any(_claims(sentence)[1] for sentence in others)
    for sentence, request in zip(opened, requests, strict=True):
        if request:
            yield _Reading(sentence, [request], is_told=True)
        elif is_rule(sentence):
            yield _Reading(sentence, [_rule(sentence)], is_rule=True)
        else:
            claims = (_claim(run, needs_cue) for run in _claims(sentence)[0])
            yield _Reading(sentence, [claim for claim in claims if claim])


def statements(text: str, in_project: bool = False) -> list[Statement]:
    """With `in_project`, only requests, standing rules, and plain facts about the project or the speaker."""
    if presented := _presented(text, in_project):
        return [presented]
    sentences, has_material = own_sentences(text)
    if _is_puzzle(text, sentences):
        return []
    if in_project:
        readings = _in_project(sentences, weighed_length(text) > _LONG_IN_PROJECT)
    else:
        readings = _in_chat(sentences, has_material or bool(CODE.search(text)) or weighed_length(text) > _LONG_MESSAGE)
    found: list[Statement] = []
    last: _Reading | None = None
    for reading in readings:
        sentence = reading.sentence
        if last and last.found and not reading.is_told and _completes(sentence, last.is_rule, in_project):
            gap = " " if sentence.language.spaced else ""
            found[-1] = replace(found[-1], text=f"{found[-1].text}{gap}{sentence.text}")
            continue
        if last and _is_bare_request(last.sentence) and not reading.is_told and not sentence.is_question:
            told = _explicit(sentence)
            reading = replace(reading, found=[told] if told else [])
        found += reading.found
        last = reading
    return [_with_scope(statement) for statement in found[:_MAX_PER_MESSAGE] if _is_usable(statement)]


def open_sentences(text: str, in_project: bool) -> list[str]:
    """The sentences of a message that no rule keeps, each with those that complete it. A model may judge these."""
    sentences, has_material = own_sentences(text)
    is_long = weighed_length(text) > (_LONG_IN_PROJECT if in_project else _LONG_MESSAGE)
    if has_material or is_long or CODE.search(text) or _is_puzzle(text, sentences):
        return []
    groups: list[list[Sentence]] = []
    for sentence in sentences:
        if groups and _completes(sentence, False, in_project):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    kept = [each.text for each in statements(text, in_project)]
    found = []
    for group in groups:
        said = (" " if group[0].language.spaced else "").join(each.text for each in group)
        is_kept = any(each in said or group[0].after("opener").text in each for each in kept)
        if not is_kept and content_terms(said) and _is_usable(Statement(said, "")):
            found.append(said)
    return found[:_MAX_PER_MESSAGE]
