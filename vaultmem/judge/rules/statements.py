"""Finds, by rule, what a message says that is worth keeping."""

import re
from dataclasses import dataclass, replace
from datetime import date

from vaultmem.errors import MAX_MEMORY_CHARS
from vaultmem.judge.rules.prose import own_sentences
from vaultmem.language.claims import claim_of
from vaultmem.language.dates import periods
from vaultmem.language.kinds import kind_of, topics, weighed_length
from vaultmem.language.sentences import CODE, URL, Sentence
from vaultmem.language.tokens import content_terms

_MAX_PER_MESSAGE = 12
_MAX_ORDER_TERMS = 40
# Past this length a message is mostly material to work on, and only a clear cue counts.
_LONG_MESSAGE = 1200
_TERSE, _VERY_TERSE = 130, 65
# The cue of these is little more than a mention of someone or something.
_WEAK_KINDS = ("relationship", "entity", "fact")


@dataclass(frozen=True)
class Statement:
    """`kind` is a memory type, `identity`, or `minor` for a fact that no cue vouches for."""

    text: str
    kind: str
    is_explicit: bool = False
    is_general: bool = False  # about the person, or said to hold in every project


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


def _instruction(sentence: Sentence) -> Statement | None:
    """What the speaker asks to have kept: a memory, a task or a standing order."""
    is_polite = sentence.language.cue("task").match(sentence.cues) or sentence.says("explicit")
    if sentence.says("hypothetical") and not sentence.says("standing"):
        return None
    if sentence.is_question and not is_polite:
        return None
    if sentence.says("task") and (is_polite or not sentence.says("ask")):
        return Statement(sentence.text, "task", is_explicit=True)
    if sentence.says("explicit"):
        said = sentence.after("explicit")
        if sentence.is_question and not sentence.language.says(
            "ask", sentence.cues[: len(sentence.cues) - len(said.cues)]
        ):
            return None
        return _explicit(said.cut(0, -1) if said.is_question else said)
    if sentence.says("keep_this"):
        rest = sentence.language.cue("keep_this").sub("", sentence.cues)
        return _explicit(sentence) if len(content_terms(rest, sentence.language)) > 1 else None
    if sentence.says("no_order"):
        return None
    if sentence.says("standing") and 1 < len(content_terms(sentence.text)) < _MAX_ORDER_TERMS:
        kind = _kind(sentence)
        return Statement(sentence.text, kind if kind in ("decision", "task") else "preference")
    return None


def _explicit(said: Sentence) -> Statement | None:
    if not content_terms(said.text, said.language):
        return None
    return Statement(said.text, _kind(said) or ("preference" if said.says("standing") else "fact"), is_explicit=True)


def _is_momentary(claim: Sentence) -> bool:
    """Its grammar is that of a passing state or a small event, and it names nothing that would be asked for later."""
    if weighed_length(claim.text) > _VERY_TERSE or not claim.says("momentary") or claim.says("enduring"):
        return False
    parts = claim_of(claim.text)
    is_specific = parts.names or parts.choices or re.search(r"\d", claim.text)
    return not (is_specific or (claim.says("event") and _is_dated(claim)))


def _claim(claim: Sentence, needs_cue: bool) -> Statement | None:
    clauses = [claim.cut(*span).after("opener") for span in claim.clause_spans()]
    lasting = [clause for clause in clauses if clause.text and not clause.says("passing")]
    if not lasting or not content_terms(claim.cues.replace("_", "x"), claim.language) or claim.says("dangling"):
        return None
    # A speaker drops the subject only in a short remark; a long one without it is about something else.
    is_own = claim.says("personal") or weighed_length(claim.text) <= (_VERY_TERSE if needs_cue else _TERSE)
    if len(lasting) == len(clauses):
        lasting.insert(0, claim)
    if kind := next(filter(None, map(_kind, lasting)), ""):
        is_chat = kind in _WEAK_KINDS and _is_momentary(claim)
        return Statement(claim.text, kind) if is_own and not is_chat else None
    if claim.says("passing") or len(content_terms(claim.text, claim.language)) < 2:
        return None
    is_fleeting = _is_momentary(claim) or (claim.says("fleeting") and weighed_length(claim.text) <= _VERY_TERSE)
    if claim.says("profile") and not is_fleeting and weighed_length(claim.text) <= _TERSE:
        return Statement(claim.text, "fact")
    if needs_cue:
        return None
    if claim.says("impersonal") and not is_fleeting:
        return Statement(claim.text, "fact")
    # What may replace an older memory must be kept, or the older one would stand.
    parts = claim_of(claim.text)
    is_held = bool(parts.slots) and claim.says("personal") and not is_fleeting
    if is_own and (parts.slots or parts.choices) and (parts.is_change or is_held):
        return Statement(claim.text, "fact")
    if is_fleeting:
        return None
    is_dated = _is_dated(claim)
    is_personal = claim.says("personal") and (is_dated or claim.says("stative") or bool(topics(claim.text)))
    if is_personal or (is_own and (claim.says("lasting") or (is_dated and claim.says("event")))):
        return Statement(claim.text, "event" if is_dated else "minor")
    return None


def _presented(text: str, sentences: list[Sentence]) -> Statement | None:
    """A code block or link, with the words that present it as worth keeping."""
    if not (CODE.search(text) or URL.search(text)) or len(text) > MAX_MEMORY_CHARS:
        return None
    opened = [sentence.after("opener") for sentence in sentences]
    is_asked = any(sentence.says("explicit") or sentence.says("keep_this") for sentence in opened)
    is_shown = any(sentence.says("presents") for sentence in opened) and not any(
        sentence.is_question or sentence.says("ask") or sentence.says("trouble") for sentence in opened
    )
    if not is_asked and not is_shown:
        return None
    if not CODE.search(text) and len(sentences) > 2:
        text = " ".join(each.text for each in opened if URL.search(each.text) or each.says("keep_this"))
    return Statement(text, "fact", is_explicit=True)


def _is_puzzle(text: str, sentences: list[Sentence]) -> bool:
    """An exercise gives its premises in the first person too, and then asks for a quantity."""
    asks_quantity = bool(sentences) and sentences[-1].says("quantity")
    return asks_quantity and len(re.findall(r"\d+", text)) > 1 and not sentences[0].says("explicit")


def statements(text: str, in_project: bool = False) -> list[Statement]:
    sentences, has_material = own_sentences(text)
    everything = own_sentences(text, stop=False)[0] if has_material else sentences
    if presented := _presented(text, everything[: len(sentences) + 1] if has_material else sentences):
        return [presented]
    opened = [sentence.after("opener") for sentence in sentences]
    instructions = list(map(_instruction, opened))
    claims = [([], False) if told else _claims(each) for each, told in zip(opened, instructions, strict=True)]
    # Beside a request, a plain sentence is its background ("I have a list of numbers"), not news.
    needs_cue = has_material or any(asks for _, asks in claims) or weighed_length(text) > _LONG_MESSAGE
    needs_cue = needs_cue or bool(CODE.search(text))
    if _is_puzzle(text, opened):
        return []
    found: list[Statement] = []
    follows = announced = False
    for sentence, told, (runs, asks) in zip(opened, instructions, claims, strict=True):
        if announced and not told and not asks:
            told = _explicit(sentence)
        new = [told] if told else list(filter(None, (_claim(run, needs_cue) for run in runs)))
        if follows and not told and not asks and sentence.says("pronoun_start") and not sentence.says("trouble"):
            gap = " " if sentence.language.spaced else ""
            found[-1] = replace(found[-1], text=f"{found[-1].text}{gap}{sentence.text}")
        else:
            found += new
        follows = bool(new)
        announced = sentence.says("explicit") and not told and not sentence.is_question
    return [replace(each, is_general=each.kind in ("identity", "relationship")) for each in found[:_MAX_PER_MESSAGE]]


def open_claims(text: str) -> list[str]:
    """What a message asserts, if it asks nothing and yet no rule keeps any of it. A model may judge these."""
    sentences, has_material = own_sentences(text)
    if has_material or CODE.search(text) or weighed_length(text) > _LONG_MESSAGE or statements(text):
        return []
    claims = [_claims(sentence.after("opener")) for sentence in sentences]
    if any(asks for _, asks in claims):
        return []
    runs = (run for runs, _ in claims for run in runs if not run.says("dangling") and "_" not in run.cues)
    return [run.text for run in runs if len(content_terms(run.text, run.language)) > 1][:_MAX_PER_MESSAGE]
