"""Finds the numbers, paths, commands and names of a text that its sources do not have."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from vaultmem.language import HAS_CJK, Language, detect, fold, languages
from vaultmem.language.claims import claim_of
from vaultmem.language.tokens import content_terms, words

_CODE_SPAN = re.compile(r"`([^`]+)`")
_NUMBER = re.compile(r"\d+(?:[.,:]\d+)*")
_HAN_NUMERAL = re.compile(
    r"(?:[一二两三四五六七八九][十百千万]|十(?=[一二三四五六七八九]))[零一二两三四五六七八九十百千万]*"
)
_TOKEN = re.compile(r"[A-Za-z0-9_~@./\\:=+-]+")
_IDENTIFIER = re.compile(r"[/_\\@=~]|\w\.\w\w|\w\w\.\w|^--?\w|^\.\w|[a-z][A-Z]|^[A-Za-z]+\d")
_WORD = re.compile(r"[^\W\d_\u3040-\ud7af]+")
_SENTENCE_START = re.compile(r"(?:\A|[.!?:;。！？：；—]\s*)[\s(\"“«]*\Z")
_SAME_NAME_CHARS = 6


def plain(text: str) -> str:
    """What two texts must share to be the same words."""
    return " ".join(fold(text).replace("“", '"').replace("”", '"').split())


def _stands_in(token: str, source: str) -> bool:
    return re.search(rf"(?<![a-z0-9_]){re.escape(plain(token))}(?![a-z0-9_])", source) is not None


def _spelled_numbers(folded: str, cue: str, read_as: Iterable[Language]) -> Iterator[tuple[str, str]]:
    """Each small number that is written as a word, with its digits."""
    for language in read_as:
        for word in language.cue(cue).findall(folded):
            entries = (language.compile(each.replace("~", " ")) for each in language.data["lists"]["count"].split())
            yield from ((word, str(value)) for value, entry in enumerate(entries, 1) if entry.fullmatch(word))


def _large_numbers(folded: str, read_as: Iterable[Language]) -> Iterator[tuple[str, str]]:
    """The same for words such as "forty"."""
    known = {word: value for each in read_as for word, value in each.data.get("large_numbers", {}).items()}
    yield from ((word, known[word]) for word in _WORD.findall(folded) if word in known)


@cache
def _ordinary_stems(language: Language) -> frozenset[str]:
    return frozenset(map(language.stem, language.words("ordinary_words")))


def _is_ordinary(word: str, language: Language) -> bool:
    """Whether a folded word is surely no name."""
    is_listed = word in language.stopwords or language.stem(word) in _ordinary_stems(language)
    return is_listed or language.says("ordinary_ending", word)


def _han_value(numeral: str) -> str:
    total = digit = 0
    for char in numeral:
        if (value := int(unicodedata.numeric(char.replace("两", "二")))) < 10:
            digit = value
        elif value < 10_000:
            total, digit = total + (digit or 1) * value, 0
        else:
            total, digit = (total + digit or 1) * value, 0
    return str(total + digit)


def _weekdays(text: str, source: str) -> Iterator[str]:
    """Where they take no capital, they are not checked as names."""
    spaced = (language.data["lists"]["weekday"].split() for language in languages().values() if language.spaced)
    for number, names in enumerate(zip(*spaced, strict=True)):
        han = "[周期拜]" + languages()["zh"].data["lists"]["weekday"].split()[number]
        if not re.search("|".join([*(rf"\b{name[:3]}" for name in names), han]), source):
            yield from re.findall(rf"\b(?:{'|'.join(names)})(?=s?\b)", text)


def _numbers(text: str, source: str) -> Iterator[str]:
    """`4,000` is `4000`, `10:30` is `10h30`, and `2` is `two`."""
    known = {form for each in _NUMBER.findall(source) for form in (each, each.replace(",", ""), *each.split(":"))}
    known |= {digits for _, digits in _spelled_numbers(source, "any_count", languages().values())}
    known |= {digits for _, digits in _large_numbers(source, languages().values())}
    # "Four" is an oven in French, and "seize" a verb in English.
    own = [each for each in languages().values() if not each.spaced or detect(text, each) is each]
    known |= {clock for hour in known if len(hour) < 3 for clock in (f"{hour}:00", f"0{hour}:00")}
    yield from (word for word, digits in _large_numbers(fold(text), own) if digits not in known)
    known |= set(map(_han_value, _HAN_NUMERAL.findall(source)))
    yield from (each for each in _HAN_NUMERAL.findall(fold(text)) if _han_value(each) not in known)
    yield from _weekdays(fold(text), source)
    groups = " {} ".format(" ".join(re.findall(r"\d+", source)))
    for number in _NUMBER.findall(text):
        parts = re.findall(r"\d+", number)
        if known.isdisjoint([number, number.replace(",", "")]) and not (parts[1:] and f" {' '.join(parts)} " in groups):
            yield number
    yield from (word for word, digits in _spelled_numbers(fold(text), "exact_count", own) if digits not in known)


def _identifiers(text: str, source: str) -> Iterator[str]:
    hyphenated = set(re.findall(r"[a-z0-9]+(?:-[a-z0-9]+)+", source))
    for token in (each.strip(":+").rstrip(".-") for each in _TOKEN.findall(text)):
        if not token or _stands_in(token, source):
            continue
        pair = re.fullmatch(r"([A-Za-z0-9]+)/([A-Za-z0-9]+)", token)
        if _IDENTIFIER.search(token) and not (pair and all(_stands_in(each, source) for each in pair.groups())):
            yield token
        elif "-" in token and not all(_stands_in(part, source) for part in token.split("-")):
            # A new compound is only wording, unless it takes the place of one that the source has.
            parts = set(token.lower().split("-"))
            if any(parts & set(other.split("-")) and other not in fold(text) for other in hyphenated):
                yield token


def _is_known(word: str, known: set[str], stems: set[str]) -> bool:
    folded = fold(word)
    if folded in known or folded.removesuffix("s") in known or f"{folded}s" in known:
        return True
    if not word.isupper() and any(language.stem(folded) in stems for language in languages().values()):
        return True
    # As "Postgres" and "PostgreSQL".
    return len(folded) >= _SAME_NAME_CHARS and any(
        len(each) >= _SAME_NAME_CHARS and (each.startswith(folded) or folded.startswith(each)) for each in known
    )


def _names(text: str, source: str) -> Iterator[str]:
    language, known = detect(text), set(_WORD.findall(source))
    stems = {each.stem(word) for each in languages().values() for word in known}
    for found in _WORD.finditer(text):
        word = found[0]
        is_name = word[0].isupper() or not language.spaced
        if not is_name or len(word) < 2 or _is_known(word, known, stems):
            continue
        # A capital that starts a sentence shows nothing, so there a word must look like an ordinary one.
        is_first = language.spaced and not word.isupper() and _SENTENCE_START.search(text[: found.start()])
        is_label = text[found.end() :].lstrip().startswith(":")
        if not (is_first and (is_label or _is_ordinary(fold(word), language))):
            yield word
    if HAS_CJK.search(text):
        yield from (name for name in languages()["zh"].cue("name").findall(fold(text)) if name not in source)
    tools = (tool for members in claim_of(text).choices.values() for tool in members)
    yield from (tool for tool in tools if tool[:_SAME_NAME_CHARS] not in source)


def _changed_commands(text: str, source: str) -> Iterator[str]:
    """Words that take the place of one in a command of the source, where the text sets no backticks around it."""
    said, language = re.findall(r"[\w./-]*\w|\S", plain(text)) + [""] * 2, detect(text)
    for command in map(str.split, _CODE_SPAN.findall(source)):
        for at, pair in enumerate(pairwise(command)):
            for start in (place for place, each in enumerate(pairwise(said)) if each == pair):
                before, after, beyond = said[start - 1], said[start + 2], said[start + 3]
                # Prose may go on after part of a command, but does not end with one more word.
                others = [after] if at + 2 < len(command) and not beyond.isalpha() else []
                others += [before] if at and not _is_ordinary(before, language) else []
                yield from (word for word in others if re.fullmatch("[a-z]+", word) and not _stands_in(word, source))


def ungrounded(text: str, sources: str) -> list[str]:
    source = plain(sources)
    commands = [span for span in _CODE_SPAN.findall(text) if not _stands_in(span, source)]
    prose = _CODE_SPAN.sub(" … ", text)
    found = commands + [
        each for find in (_numbers, _identifiers, _names, _changed_commands) for each in find(prose, source)
    ]
    return list(dict.fromkeys(found))


def share_in(text: str, sources: str) -> float:
    """The share of a text's terms that the sources have."""
    language = detect(text)
    terms = set(content_terms(text, language)) or set(words(text))
    return len(terms & {*content_terms(sources, language), *words(sources)}) / (len(terms) or 1)
