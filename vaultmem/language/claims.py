"""A statement taken apart for comparing: whom it is about, what it says of them, and whether it marks a change."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from vaultmem.language import Language, detect, fold, languages
from vaultmem.language.dates import without_dates
from vaultmem.language.similarity import gist, names_in
from vaultmem.language.tokens import content_terms, words

_MAX_CHARS = 300
_PAUSE = re.compile(r"[,;:](?!\d)|[，；：。]|\.\s")
_FLAGS = ("changed", "ceased", "additive", "bygone", "temporary", "wish", "unreal", "taste", "unchanged")


@dataclass(frozen=True)
class Claim:
    """`slots` are things that a person has one of, such as a home. `frame` is what stands before "is"."""

    language: Language
    text: str
    folded: str
    subject: str
    terms: frozenset[str]
    names: frozenset[str]
    numbers: tuple[str, ...]
    is_negative: bool
    flags: frozenset[str]
    slots: frozenset[str]
    # The slots with a denial right beside them. One elsewhere in the sentence is about something else.
    denied: frozenset[str]
    # Members of sets in which one choice excludes another (tools), or tells two cases apart (weekdays).
    choices: dict[str, frozenset[str]]
    cases: dict[str, frozenset[str]]
    # The slots whose value is of an unusual sort, as a country is for a home.
    other_sorts: frozenset[str]
    frame: frozenset[str]
    # Its names and numbers: what changes when the claim does.
    values: frozenset[str]

    @property
    def rest(self) -> frozenset[str]:
        return self.terms - self.values

    @property
    def matters(self) -> set[str]:
        """Its slots, whether it fills them or denies them."""
        return {slot.removeprefix("no ") for slot in self.slots}

    @property
    def is_change(self) -> bool:
        return bool(self.flags & {"changed", "ceased"})

    @property
    def keys(self) -> set[str]:
        """Two claims that could conflict share one of these."""
        return {*self.terms, *(f"@{name}" for name in (*self.matters, *self.choices))}


@cache
def _table(language: Language, name: str) -> dict[str, re.Pattern[str]]:
    edge = r"(?<![a-z0-9])(?:%s)(?![a-z0-9+#])" if language.spaced else "%s"
    return {key: language.compile(edge % source) for key, source in language.data.get(name, {}).items()}


def _members(language: Language, name: str, folded: str) -> dict[str, frozenset[str]]:
    found = {key: pattern.findall(folded) for key, pattern in _table(language, name).items()}
    return {key: frozenset(word.removesuffix("s") for word in words) for key, words in found.items() if words}


def _terms(language: Language, folded: str) -> frozenset[str]:
    for cue in ("only_one", "ceased", "changed", "taste", "negation", "filler", "light"):
        folded = language.cue(cue).sub(" ", folded)
    return frozenset(term for term in content_terms(language.cue("amount").sub(" ", folded), language))


def _subject(language: Language, text: str, folded: str) -> str:
    """Empty for the speaker, and for things."""
    if found := language.cue("someone").match(folded):
        after = folded[found.end() :].lstrip(" ,")
        name = language.cue("given_name").match(after)
        given = name[0] if name else " ".join(names_in(text).intersection(words(after)[:1]))
        return " ".join(content_terms(f"{next(filter(None, found.groups()))} {given}", language))
    is_named = language.spaced and text[:1].isupper() and language.cue("named_someone").match(folded)
    return folded.split()[0] if is_named and folded.split()[0] not in language.stopwords else ""


def _is_denied(language: Language, found: re.Match[str]) -> bool:
    before = re.split(r"[,;.]", found.string[: found.start()])[-1]
    near = (
        " ".join([*before.split()[-4:], found[0]])
        if language.spaced
        else found.string[max(found.start() - 3, 0) : found.end() + 3]
    )
    # Chinese puts an ending after its object, but a plain denial after it starts a new thought.
    return language.says("negation", near if language.spaced else before[-3:] + found[0]) or language.says(
        "ceased", near
    )


@lru_cache(maxsize=8192)
def claim_of(text: str) -> Claim:
    text = without_dates(text[:_MAX_CHARS])
    language = detect(text)
    folded = language.cue("opener").sub("", fold(text))
    flags = frozenset(flag for flag in _FLAGS if language.says(flag, folded))
    # What follows the main clause may deny something else.
    clauses = (each for each in re.split(r"[,;](?!\d)", folded) if len(content_terms(each, language)) > 1)
    plain = language.cue("ceased").sub(" ", next(clauses, folded))
    reversals = (gist(plain).negations or "ceased" in flags) + language.says("distaste", plain)
    copula = language.cue("copula").search(folded)
    slots = {slot: found for slot, pattern in _table(language, "slots").items() if (found := pattern.search(folded))}
    numbers = language.cue("amount").findall(folded)
    # In a script without capitals, a word in Latin letters is a name.
    names = names_in(text) if language.spaced else set(re.findall("[a-z]{2,}", folded))
    return Claim(
        language,
        text,
        folded,
        _subject(language, text, folded),
        _terms(language, folded),
        frozenset(names_in(text)),
        tuple(numbers),
        reversals % 2 == 1,
        flags,
        frozenset(slots),
        frozenset(slot for slot, found in slots.items() if _is_denied(language, found)),
        _members(languages()["en"], "choices", folded),
        _members(language, "cases", folded),
        frozenset(_members(language, "other_sorts", folded)),
        _terms(language, folded[: copula.start()]) if copula else frozenset(),
        frozenset(content_terms(" ".join(names), language) + numbers),
    )


def clause_runs(claim: Claim) -> list[list[str]]:
    """Its text cut at each "and", and each piece at its pauses."""
    runs = (_PAUSE.split(each) for each in claim.language.cue("conjunction").split(claim.text))
    return [[part.strip(" .") for part in run if part.strip(" .")] for run in runs]
