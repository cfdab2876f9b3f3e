"""Text to search terms and sentences."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import filterfalse

from vaultmem.language import CJK, HAS_CJK, Language, detect, fold, languages, lowered, stemmers

_MAX_TERM_CHARS = 64
# A term that starts so is another key to a passage, not one of its words. The tokeniser drops this character.
ALSO = "~"
LANGUAGE_TERM = f"{ALSO}language:"
# To a regular expression, the vowel signs of Indic scripts are no letters.
_VOWEL_SIGNS = "".join(char for char in map(chr, range(0x900, 0xE00)) if unicodedata.category(char)[0] == "M")
_WORD = rf"[^\W_{CJK}]+(?:[{_VOWEL_SIGNS}]+[^\W_{CJK}]*)*"
_TOKEN = re.compile(rf"[{CJK}]+|{_WORD}(?:\+\+|(?<![a-z]{{2}})#)?|[\u2600-\u27bf\U0001f300-\U0001faff]")
_HAS_PARTS = re.compile(r"[a-z0-9][A-Z_]|[A-Z](?:[A-Z][a-z]{2}|_)")
_NAME = re.compile(r"\w+", re.ASCII)
_PART = re.compile(r"[A-Z]+(?![a-z]{2})[a-z]?[0-9]*|[A-Z]?[a-z]+[0-9]*|[0-9]+")
_MAX_PARTS, _JOINED_PARTS = 8, 3
_VERSION = re.compile(r"(?<![0-9.])[0-9]{1,9}(?:\.[0-9]{1,9}){1,5}")
_ACRONYM = re.compile(r"\b[A-Z]{2,}\b|(?<=[a-z] )[A-Z][a-z]+")
_SENTENCE_END = re.compile(r"""(?<![.!?…])[.!?…]++["'”»)]*+(?=\s|$)|[。！？]++[”」）]*+|[!?](?=[%s])|\n""" % CJK)  # noqa: UP031
LINK = re.compile(r"\[\[[^\[\]\n]{1,200}\]\]")
_LAST_WORD = re.compile(r"(?<![\w'’])([^\W\d][\w.]{0,5})\.$")
_SINGLE_CHARACTER_WEIGHT = 0.5
_ASIDE_WEIGHT = 0.3
_WEAK_WEIGHT = 0.4
# Of a number or word that only spells a version or a date
PIECE_WEIGHT = 0.2


@dataclass(frozen=True)
class QueryTerm:
    """One word of a query. It has a form per language, as a short query does not tell its language."""

    word: str
    forms: tuple[str, ...]
    weight: float = 1.0
    # With its accents; empty for what is not a word to stem.
    written: str = ""

    def also_in(self, names: list[str]) -> "QueryTerm":
        """With its stem in each of these languages."""
        if not names or not self.written:
            return self
        return replace(self, forms=tuple(dict.fromkeys([*self.forms, *_other_stems(self.written, names)])))


@lru_cache(maxsize=200_000)
def _stem(language: Language, word: str) -> str:
    return language.stem(word[:_MAX_TERM_CHARS])


@cache
def _stemmed() -> list[Language]:
    return [language for language in languages().values() if language.spaced]


def words(text: str) -> list[str]:
    """Folded words; a run of CJK characters is one."""
    return _TOKEN.findall(fold(text))


def _pairs(run: str) -> list[str]:
    return [run[start : start + 2] for start in range(len(run) - 1)]


def stems(text: str, language: Language | None = None) -> list[str]:
    """A term for each word: its stem, and for CJK each character and each pair."""
    language = language or detect(text)
    stemmed = language if language.spaced else _stemmed()[0]
    found: list[str] = []
    for word in words(text):
        if not word.isascii() and HAS_CJK.match(word):
            found += [*word, *_pairs(word)]
        else:
            found.append(_stem(stemmed, word))
    return found


def _identifier_parts(text: str) -> Iterator[str]:
    """For `readOldFile` or `read_old_file`: each part, and the parts joined with their neighbours."""
    for name in filter(_HAS_PARTS.search, _NAME.findall(text)) if _HAS_PARTS.search(text) else ():
        parts = [part.lower() for part in _PART.findall(name)]
        if len(parts) > _MAX_PARTS:
            continue
        sizes = {*range(1, _JOINED_PARTS + 1), len(parts)}
        runs = {"".join(parts[start : start + size]) for size in sizes for start in range(len(parts))}
        yield from sorted(runs.difference(name.lower().split("_")))


def _versions(text: str) -> Iterator[str]:
    """2.17.4 is also a 2.17."""
    for version in _VERSION.findall(text):
        numbers = version.split(".")
        yield from (".".join(numbers[:count]) for count in range(2, len(numbers) + 1))


def other_languages(text: str, least: int = 1) -> list[str] | None:
    """The stemmers, of languages with no folder, that a text seems to need. None if nothing tells."""
    return stemmers.likely_languages(text[:600], set(words(text[:600])), least)


def _other_stems(word: str, names: Iterable[str]) -> list[str]:
    """Each is marked with its language, so that it matches no word of another."""
    return [f"{ALSO}{name}:{stem}" for name in names if (stem := stemmers.stem(name, word[:_MAX_TERM_CHARS]))]


def other_keys(text: str, usual: Iterable[str] = ()) -> list[str]:
    """What a text is found by besides its `stems`. It is taken to be in the `usual` languages if it does not tell."""
    found = [ALSO + _stem(_stemmed()[0], part) for part in _identifier_parts(text)]
    found += [ALSO + version for version in _versions(text)]
    told, lower = other_languages(text), lowered(text)
    if names := sorted({*(usual if told is None else told), *stemmers.languages_by_script(lower)}):
        for word in filterfalse(HAS_CJK.match, _TOKEN.findall(lower)):
            found += _other_stems(word, names)
        found += [LANGUAGE_TERM + name for name in names]
    return found


def terms(text: str) -> list[str]:
    """All that a text is found by."""
    return stems(text) + other_keys(text)


@cache
def _cjk_stopwords() -> re.Pattern[str]:
    every = {word for language in languages().values() if not language.spaced for word in language.stopwords}
    return re.compile("|".join(sorted(every, key=lambda word: (-len(word), word))))


@cache
def _weak_words() -> frozenset[str]:
    return frozenset(word for language in languages().values() for word in language.words("weak_words"))


def query_terms(text: str) -> list[QueryTerm]:
    """The words that carry a query's meaning. A prompt asks by its last sentence and its last question."""
    found = _telling_terms(text)
    parts = sentences(text)
    asking = parts[-1:] + [part for part in parts if part.endswith(("?", "？"))][-1:]
    asked = {term.forms for part in asking for term in _telling_terms(part)} if len(parts) > 1 else None

    def weight(term: QueryTerm) -> float:
        is_aside = asked is not None and term.forms not in asked
        return term.weight * (_ASIDE_WEIGHT if is_aside else 1) * (_WEAK_WEIGHT if term.word in _weak_words() else 1)

    return [replace(term, weight=weight(term)) for term in found]


def _telling_terms(text: str) -> list[QueryTerm]:
    """Without the common words, unless it has no others."""
    language = detect(text)
    stopwords = (language if language.spaced else _stemmed()[0]).stopwords
    # One common word may as well be an English one: "die", "van", "war".
    sure = other_languages(text, least=2) or []
    stopwords = stopwords.union(*map(stemmers.common_words, sure))
    written = {} if text.isascii() else {fold(word): word for word in _TOKEN.findall(lowered(text))}
    others = [*(other_languages(text) or ()), *stemmers.languages_by_script(lowered(text))]
    versions = _VERSION.findall(text)
    whole = set(words(_VERSION.sub(" ", text))) if versions else None
    names = set() if text.isupper() and " " in text else {word.lower() for word in _ACRONYM.findall(text)}
    telling: dict[str, QueryTerm] = {}
    common: dict[str, QueryTerm] = {}
    for word in words(text):
        if not HAS_CJK.match(word):
            forms = tuple(dict.fromkeys(_stem(each, word) for each in (_stemmed()[:1] if sure else _stemmed())))
            is_common = word in stopwords and word not in names
            weight = 1.0 if whole is None or word in whole or not word.lstrip("v").isdigit() else PIECE_WEIGHT
            term = QueryTerm(word, (*forms, ALSO + forms[0]), weight, written.get(word, word))
            (common if is_common else telling).setdefault(forms[0], term.also_in(others))
            continue
        common |= {piece: QueryTerm(piece, (piece,)) for piece in _pairs(word) or [word]}
        # A common character may be half of a real word, so pairs are kept unless both halves are common.
        masked = _cjk_stopwords().sub(lambda found: " " * len(found[0]), word)
        for start, pair in enumerate(_pairs(word)):
            if kept := len(masked[start : start + 2].strip()):
                telling[pair] = QueryTerm(pair, (pair,), 1.0 if kept == 2 else 0.3)
        for char in masked.replace(" ", ""):
            telling[char] = QueryTerm(char, (char,), _SINGLE_CHARACTER_WEIGHT)
    telling |= {version: QueryTerm(version, (ALSO + version,)) for version in versions}
    return list((telling or common).values())


def content_terms(text: str, language: Language | None = None) -> list[str]:
    """Terms without the common words, in order: what two texts are compared by."""
    language = language or detect(text)
    stemmed = language if language.spaced else _stemmed()[0]
    found: list[str] = []
    for word in words(text):
        if HAS_CJK.match(word):
            found += _cjk_stopwords().sub("", word)
        elif word not in stemmed.stopwords:
            found.append(_stem(stemmed, word))
    return found


@cache
def _abbreviations() -> frozenset[str]:
    return frozenset(word for language in languages().values() for word in language.words("abbreviations"))


def sentences(text: str) -> list[str]:
    found: list[str] = []
    start = 0
    # A note's title may hold a full stop, and half a link leads nowhere.
    masked = LINK.sub(lambda link: "_" * len(link[0]), text) if "[[" in text else text
    for end in _SENTENCE_END.finditer(masked):
        last = _LAST_WORD.search(text, max(start, end.end() - 8), end.end())
        if last and (last[1].lower() in _abbreviations() or (len(last[1]) == 1 and last[1] in "ABDEFGHJKLMNPSTW")):
            continue
        if last and "." in last[1] and last[1].replace(".", "").isalpha() and last[1].isupper():  # "U.S."
            continue
        found.append(text[start : end.end()])
        start = end.end()
    return [sentence.strip() for sentence in (*found, text[start:]) if sentence.strip()]


def subjects(text: str) -> dict[str, str]:
    """The terms that could name what a text is about, each with the word as it was written."""
    language, found = detect(text), dict[str, str]()
    for word in re.findall(rf"[{CJK}]+|[^\W\d_{CJK}][^\W_{CJK}]{{2,}}", text):
        if HAS_CJK.match(word):
            runs = _cjk_stopwords().sub(" ", word).split()
            found |= {pair: pair for run in runs for pair in _pairs(run) if pair not in _weak_words()}
        elif fold(word) not in _weak_words():
            found |= dict.fromkeys(content_terms(word, language), word.lower())
    return found
