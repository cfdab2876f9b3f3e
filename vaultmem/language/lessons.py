"""How a lesson's sentence names the case that it is for, and the labelled lines of 1.0.0."""

import re
from functools import cache, lru_cache

from vaultmem.language import HAS_CJK, detect, fold, languages
from vaultmem.language.tokens import content_terms, sentences

_MAX_CASE_CHARS = 120
_STOPS = ".!。！"


@lru_cache(maxsize=4096)
def case_in(when: str) -> str:
    """The last sentence, if it is short enough to be part of another."""
    last = "".join(sentences(when)[-1:]).rstrip(_STOPS)
    return last if len(last) <= _MAX_CASE_CHARS and content_terms(last) else ""


def _ending(case: str) -> str:
    if HAS_CJK.search(case):
        return f"（{case}）"
    if detect(case).says("condition", fold(case)):
        return f" {case[0].lower()}{case[1:]}"
    return f" when {case}" if detect(case).says("activity", case) else f" ({case})"


def with_case(right: str, when: str) -> str:
    case = case_in(when)
    if not case or fold(case) in fold(right):
        return right
    if case.endswith("？"):
        return case + right
    if case.endswith("?"):
        # A name such as "pnpm" keeps its case.
        is_name = content_terms(right.split()[0], detect(f"{case} {right}"))
        return f"{case} {right if is_name else right[0].upper() + right[1:]}"
    body = right.rstrip(_STOPS)
    return body + _ending(case) + right[len(body) :]


@lru_cache(maxsize=4096)
def without_ending(sentence: str, when: str) -> str:
    """Without the case that `with_case` put at its end."""
    case, body = case_in(when), sentence.rstrip(_STOPS)
    return body.removesuffix(_ending(case)) + sentence[len(body) :] if case else sentence


@cache
def labelled_line(part: str) -> re.Pattern[str]:
    """The groups are the label and the words."""
    labels = "|".join(re.escape(language.label(part)) for language in languages().values())
    return re.compile(rf"^((?:{labels})(?:: |：))(.+)", re.M)


def labelled(text: str, part: str) -> str:
    found = labelled_line(part).search(text)
    return found[2] if found else ""
