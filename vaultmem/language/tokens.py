"""Text to search terms and sentences."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from vaultmem.language import CJK, HAS_CJK, Language, detect, fold, languages

_MAX_TERM_CHARS = 64
_TOKEN = re.compile(rf"[{CJK}]+|[^\W_{CJK}]+(?:\+\+|(?<![a-z]{{2}})#)?|[\u2600-\u27bf\U0001f300-\U0001faff]")
_ACRONYM = re.compile(r"\b[A-Z]{2,}\b|(?<=[a-z] )[A-Z][a-z]+")
_SENTENCE_END = re.compile(r"""(?<![.!?…])[.!?…]++["'”»)]*+(?=\s|$)|[。！？]++[”」）]*+|[!?](?=[%s])|\n""" % CJK)  # noqa: UP031
LINK = re.compile(r"\[\[[^\[\]\n]{1,200}\]\]")
_LAST_WORD = re.compile(r"(?<![\w'’])([^\W\d][\w.]{0,5})\.$")
_SINGLE_CHARACTER_WEIGHT = 0.5
_ASIDE_WEIGHT = 0.4
_WEAK_WEIGHT = 0.4


@dataclass(frozen=True)
class QueryTerm:
    """One word of a query. It has a form per language, as a short query does not tell its language."""

    word: str
    forms: tuple[str, ...]
    weight: float = 1.0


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


def terms(text: str, language: Language | None = None) -> list[str]:
    """What the index holds: stems, and for CJK each character and each pair."""
    language = language or detect(text)
    stemmed = language if language.spaced else _stemmed()[0]
    found: list[str] = []
    for word in words(text):
        if not word.isascii() and HAS_CJK.match(word):
            found += [*word, *_pairs(word)]
        else:
            found.append(_stem(stemmed, word))
    return found


@cache
def _cjk_stopwords() -> re.Pattern[str]:
    every = {word for language in languages().values() if not language.spaced for word in language.stopwords}
    return re.compile("|".join(sorted(every, key=lambda word: (-len(word), word))))


@cache
def _weak_words() -> frozenset[str]:
    return frozenset(word for language in languages().values() for word in language.words("weak_words"))


def query_terms(text: str) -> list[QueryTerm]:
    """The words that carry a query's meaning. A prompt's last sentence is what it asks; the rest leads up to it."""
    found = _telling_terms(text)
    parts = sentences(text)
    asked = {term.forms for term in _telling_terms(parts[-1])} if len(parts) > 1 else None

    def weight(term: QueryTerm) -> float:
        is_aside = asked is not None and term.forms not in asked
        return term.weight * (_ASIDE_WEIGHT if is_aside else 1) * (_WEAK_WEIGHT if term.word in _weak_words() else 1)

    return [replace(term, weight=weight(term)) for term in found]


def _telling_terms(text: str) -> list[QueryTerm]:
    """Without the common words, unless it has no others."""
    language = detect(text)
    stopwords = (language if language.spaced else _stemmed()[0]).stopwords
    names = set() if text.isupper() and " " in text else {word.lower() for word in _ACRONYM.findall(text)}
    telling: dict[str, QueryTerm] = {}
    common: dict[str, QueryTerm] = {}
    for word in words(text):
        if not HAS_CJK.match(word):
            forms = tuple(dict.fromkeys(_stem(each, word) for each in _stemmed()))
            is_common = word in stopwords and word not in names
            (common if is_common else telling).setdefault(forms[0], QueryTerm(word, forms))
            continue
        common |= {piece: QueryTerm(piece, (piece,)) for piece in _pairs(word) or [word]}
        # A common character may be half of a real word, so pairs are kept unless both halves are common.
        masked = _cjk_stopwords().sub(lambda found: " " * len(found[0]), word)
        for start, pair in enumerate(_pairs(word)):
            if kept := len(masked[start : start + 2].strip()):
                telling[pair] = QueryTerm(pair, (pair,), 1.0 if kept == 2 else 0.3)
        for char in masked.replace(" ", ""):
            telling[char] = QueryTerm(char, (char,), _SINGLE_CHARACTER_WEIGHT)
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
