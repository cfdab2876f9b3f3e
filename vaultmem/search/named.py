"""The particular things that a prompt names: projects, paths, days and an error."""

import re
from collections.abc import Iterable
from datetime import date

from vaultmem.language import detect, fold
from vaultmem.language.tokens import content_terms, query_terms, terms
from vaultmem.search.days import asked_periods

_IDENTIFIER = re.compile(
    r"(?<![\w.-])(?:[\w.-]*\w[/_][\w./-]+|\w+\.[a-z]{1,4}\b|[a-z]+[A-Z]\w+|[a-z]+(?:-[a-z]+)+)", re.A
)
_PATH = re.compile(r"(?<![\w./:-])[\w.-]+/(?:[\w.-]+/)+|(?<![\w./:-])[\w.-]+/[\w-]+\.\w+", re.A)
_ERROR_LINE = re.compile(r"(?<!\w)\w{1,60}(?:Error|Exception): .{1,200}")
_SAME_ERROR_SHARE = 0.7


def named_projects(prompt: str, projects: Iterable[str]) -> list[str]:
    """Casefolded. "The shop" and "I shop" name no project `shop`, but "the shop repo" does."""
    found, text, language = [], prompt.casefold(), detect(prompt)
    for name in (each.casefold() for each in projects if each and each.casefold() in text):
        for place in re.finditer(rf"(?<![a-z0-9/_.-]){re.escape(name)}(?![a-z0-9/_-])", text):
            before, after = fold(text[max(place.start() - 20, 0) : place.start()]), fold(text[place.end() :][:20])
            is_ordinary = name.isalpha() and language.says("before_ordinary_word", before.rstrip())
            if not is_ordinary or language.says("after_project", after.lstrip()):
                found.append(name)
    return found


def identifiers_in(prompt: str) -> set[str]:
    """With the folders of each path."""
    return {
        name
        for found in _IDENTIFIER.findall(prompt)
        for name in (found, *found.split("/")[1:-1], found.rpartition("/")[0])
        if _IDENTIFIER.fullmatch(name)
    }


def names_other_paths(text: str, prompt: str) -> bool:
    """Whether both name paths, and none of the text's is in the prompt."""
    paths = _PATH.findall(text) if _PATH.search(prompt) else []
    return bool(paths) and not any(path.rstrip("/") in prompt for path in paths)


def has_error_of(prompt: str, text: str) -> bool:
    """All tracebacks look alike, so it is the last line that must be the same. True if there is no such line."""
    wanted = {term for line in _ERROR_LINE.findall(prompt)[-1:] for term in content_terms(line)}
    return len(wanted.intersection(terms(text))) >= _SAME_ERROR_SHARE * len(wanted)


def past_days(prompt: str, today: date) -> list[int]:
    """The ordinals of the days that it asks about by their date."""
    spans = (each for each in asked_periods(prompt, today) if not each.is_relative and each.last <= today)
    return [day for each in spans for day in range(each.first.toordinal(), each.last.toordinal() + 1)]


def subject_of(prompt: str) -> set[str]:
    """Its terms, without those that only ask about the past."""
    language, rest = detect(prompt), fold(prompt)
    for cue in ("asks_latest", "asks_corrections", "asks_past"):
        rest = language.cue(cue).sub(" ", rest)
    return set(content_terms(rest, language))


def framing_words(prompt: str) -> set[str]:
    """Those that only ask about the past, as in "last time", if the prompt has a subject beside them."""
    phrases = detect(prompt).cue("asks_past").finditer(fold(prompt)) if subject_of(prompt) else []
    return {term.word for phrase in phrases for term in query_terms(phrase[0])}
