"""A statement taken apart for comparing: its subject, its words and values, and signs of change."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from vaultmem.language import Language, detect, fold, languages
from vaultmem.language.dates import without_dates
from vaultmem.language.similarity import names_in
from vaultmem.language.tokens import content_terms, words

_MAX_CHARS = 300
_PAUSE = re.compile(r"[,;:](?!\d| c.est)|[，；：。]|\.\s")
_CHANGE_CUES = ("ceased", "switched", "changed")


@dataclass(frozen=True)
class Claim:
    language: Language
    text: str
    folded: str
    subject: str  # Empty for the speaker, and for things.
    terms: frozenset[str]
    names: frozenset[str]
    numbers: tuple[str, ...]
    is_negative: bool
    is_change: bool
    slots: frozenset[str]  # Things that a person has one of, such as a home.
    choices: dict[str, frozenset[str]]  # Tools, by the job that they do.
    cases: dict[str, frozenset[str]]  # Words that tell two cases apart, such as the seasons.

    def says(self, cue: str) -> bool:
        return self.language.says(cue, self.folded)

    @property
    def keys(self) -> set[str]:
        """Two claims that could conflict share one of these."""
        return {*self.terms, *(f"@{name}" for name in (*self.slots, *self.choices))}


@cache
def patterns(language: Language, table: str) -> dict[str, re.Pattern[str]]:
    edge = r"(?<![a-z0-9])(?:%s)(?![a-z0-9+#])" if language.spaced else "%s"
    sources = language.data.get(table, {})
    return {key: language.compile(edge % source) for key, source in sources.items()}


def _members(language: Language, table: str, folded: str) -> dict[str, frozenset[str]]:
    found = {key: each.findall(folded) for key, each in patterns(language, table).items()}
    return {key: frozenset(members) for key, members in found.items() if members}


def terms_of(language: Language, folded: str) -> list[str]:
    """In order, without words of change or denial. All words of taste count as one."""
    folded = language.cue("taste").sub(" liking ", folded)
    for cue in (*_CHANGE_CUES, "filler", "negation", "light"):
        folded = language.cue(cue).sub(" ", folded)
    return content_terms(folded, language)


def _subject(language: Language, text: str, folded: str) -> str:
    if found := language.cue("someone").match(folded):
        given_name = names_in(text).intersection(words(folded[found.end() :])[:1])
        return " ".join([*filter(None, found.groups()), *given_name])
    if text[:1].isupper() and language.cue("named_someone").match(folded):
        return " ".join(content_terms(folded.split()[0], language))
    return ""


@lru_cache(maxsize=8192)
def claim_of(text: str) -> Claim:
    text = without_dates(text[:_MAX_CHARS])
    language = detect(text)
    folded = language.cue("opener").sub("", fold(text))
    plain = language.cue("filler").sub(" ", folded)
    is_denied = language.says("negation", plain) or language.says("ceased", folded)
    return Claim(
        language,
        text,
        folded,
        subject=_subject(language, text, folded),
        terms=frozenset(terms_of(language, folded)),
        names=frozenset(names_in(text)),
        numbers=tuple(language.cue("amount").findall(folded)),
        is_negative=is_denied != language.says("distaste", folded),
        is_change=any(language.says(cue, folded) for cue in (*_CHANGE_CUES, "may_change")),
        slots=frozenset(_members(language, "slots", folded)),
        choices=_members(languages()["en"], "choices", folded),
        cases=_members(language, "cases", folded),
    )


def clauses(language: Language, text: str) -> list[str]:
    """The text cut at each "and" and each pause."""
    runs = language.cue("conjunction").split(text)
    return [part.strip(" .") for run in runs for part in _PAUSE.split(run) if part.strip(" .")]
