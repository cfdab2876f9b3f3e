"""Has the chat model split, type and reword a memory so that it stands alone. Small models invent, so it is checked."""

import re

from vaultmem.judge.rules.statements import Statement
from vaultmem.language import detect, fold
from vaultmem.language.kinds import kind_of
from vaultmem.language.sentences import CODE, URL
from vaultmem.language.similarity import gist, names_in
from vaultmem.language.tokens import content_terms, sentences, words
from vaultmem.models import Models

_TYPES = ["fact", "preference", "decision", "relationship", "skill", "event"]
_TASK = (
    "Split the message into statements that each stand alone, and give each a type. Keep the speaker's own words "
    "and language. Replace he, she or they by the name. Add nothing and leave nothing out."
)
_ITEM = {
    "type": "object",
    "properties": {"text": {"type": "string"}, "type": {"enum": _TYPES}},
    "required": ["text", "type"],
}
_SCHEMA = {
    "type": "object",
    "properties": {"memories": {"type": "array", "items": _ITEM, "minItems": 1, "maxItems": 4}},
    "required": ["memories"],
}
_MAX_CHARS = 400


def is_worth_rewording(text: str) -> bool:
    is_prose = len(text) <= _MAX_CHARS and not CODE.search(text) and not URL.search(text)
    language = detect(text)
    is_tangled = language.says("third_person", fold(text)) or language.says("two_claims", fold(text))
    return is_prose and (is_tangled or len(sentences(text)) > 1)


def _is_in_order(part: list[str], whole: list[str]) -> bool:
    rest = iter(whole)
    return all(term in rest for term in part)


def _clauses(text: str) -> list[str]:
    cut = detect(text).compile(detect(text).cue_source("two_claims"))
    return [clause for sentence in sentences(text) for clause in cut.split(fold(sentence))]


def _follows_its_clause(part: str, said: str, earlier: str) -> bool:
    """Words may be left to another part, but none may move: that would give one person another's allergy."""
    language, terms = detect(said), list(gist(part).terms)
    for whole in (*_clauses(said), *sentences(said), said):
        own = list(gist(whole).terms) if detect(whole) is language else content_terms(whole, language)
        # The name that a pronoun stood for comes from what was said before.
        before = fold(f"{earlier} {said}").partition(fold(whole))[0]
        borrowed = set(content_terms(before, language)) - set(own) if language.says("third_person", fold(whole)) else ()
        rest = [term for term in terms if term not in borrowed]
        is_whole = set(own) <= set(terms) and _is_in_order(rest, own) and len(terms) - len(rest) <= 4
        if is_whole and (gist(part).negations, gist(part).numbers) == (gist(whole).negations, gist(whole).numbers):
            return rest != terms or gist(part).markers == gist(whole).markers
    return False


def is_grounded(parts: list[str], said: str, earlier: str = "") -> bool:
    """Whether the parts say what was said: in its language, with no name, number or negation added or dropped."""
    joined = " ".join(parts)
    return (
        detect(joined) is detect(said)
        and names_in(said) <= set(words(joined))
        and names_in(joined) <= set(words(f"{earlier} {said}"))
        and sorted(gist(joined).numbers) == sorted(gist(said).numbers)
        and gist(joined).negations == gist(said).negations
        and set(gist(said).terms) <= set(gist(joined).terms)
        and all(_follows_its_clause(part, said, earlier) for part in parts)
    )


def _example(line: str) -> tuple[str, object]:
    said, *parts = line.split(" => ")
    typed = (part.split(": ", 1) for part in parts)
    return said, {"memories": [{"text": text, "type": kind} for kind, text in typed]}


def reworded(models: Models, said: str, earlier: str = "") -> list[Statement] | None:
    """Empty when the user's own words should stay; None when the model cannot be asked."""
    examples = [_example(line) for line in detect(said).data.get("rewordings", "").splitlines()]
    answer = models.ask(_TASK, examples, f"({earlier}) {said}" if earlier else said, _SCHEMA)
    if answer is None:
        return None
    items = answer.get("memories")
    if not isinstance(items, list) or not all(isinstance(item, dict) and item.get("type") in _TYPES for item in items):
        return []
    typed = {re.sub(r"\s+", " ", str(item.get("text", ""))).strip(): item["type"] for item in items}
    if not all(typed) or list(typed) in ([], [said]) or not is_grounded(list(typed), said, earlier):
        return []
    # A rule that knows the type is surer than a small model.
    return [Statement(text, kind_of(text) or kind) for text, kind in typed.items()]
