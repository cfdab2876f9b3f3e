"""Stems, for search alone, the languages that Snowball has and that have no folder in `data/`."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

import Stemmer
import yaml

from vaultmem.language import fold, languages


@cache
def _table() -> dict[str, dict[str, str]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    table = yaml.load((Path(__file__).parent / "data" / "stemmers.yaml").read_bytes(), loader)
    # An older PyStemmer lacks some.
    return {name: table[name] for name in Stemmer.algorithms() if name in table}


@cache
def common_words(name: str) -> frozenset[str]:
    return frozenset(fold(_table()[name]["words"]).split())


@cache
def _scripts() -> dict[str, re.Pattern[str]]:
    return {name: re.compile(f"[{entry['script']}]") for name, entry in _table().items() if "script" in entry}


@cache
def _signs() -> dict[str, list[str]]:
    """The languages that each common word, and each letter after a `-`, points to."""
    signs = defaultdict(list)
    for name, entry in _table().items():
        for sign in (*common_words(name), *(f"-{letter}" for letter in entry.get("letters", ""))):
            signs[sign].append(name)
    return dict(signs)


def likely_languages(text: str, words: set[str], least: int = 1) -> list[str] | None:
    """Those with the most signs in a text and its folded words, if no language with a folder has as many.

    None if the text has no sign of any language.
    """
    letters = set() if text.isascii() else set(unicodedata.normalize("NFC", text).lower())
    signs = _signs().keys() & (words | {f"-{letter}" for letter in letters})
    counts = Counter(name for sign in signs for name in _signs()[sign])
    own = max(len(language.stopwords & words) for language in languages().values())
    most = max(counts.values(), default=0)
    if not own and not most:
        return None
    return sorted(name for name, count in counts.items() if count == most and count >= max(own + 1, least))


def languages_by_script(text: str) -> list[str]:
    return [] if text.isascii() else [name for name, script in _scripts().items() if script.search(text)]


@cache
def _stemmer(name: str) -> Callable[[str], str]:
    return Stemmer.Stemmer(name, 0).stemWord  # type: ignore[no-any-return]


@lru_cache(maxsize=200_000)
def stem(name: str, word: str) -> str:
    """Empty for a word that cannot be of that language. It takes the word with its accents, which endings have."""
    if name not in _table() or word[0].isdigit() or (name in _scripts() and not _scripts()[name].match(word)):
        return ""
    return fold(_stemmer(name)(word))
