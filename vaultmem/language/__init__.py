"""What vaultmem knows about each language. The knowledge is data: one folder in `data/` per language."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import yaml

CJK = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uac00-\ud7af\U00020000-\U0002fa1f"
HAS_CJK = re.compile(f"[{CJK}]")
_HAN = re.compile("[\u3400-\u4dbf\u4e00-\u9fff\U00020000-\U0002fa1f]")
_ACCENTS = re.compile("[\u0300-\u036f]")
# Hebrew and Arabic vowel marks, which most writers leave out, and what only stretches or joins letters
_VOWEL_MARKS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0610-\u061a\u064b-\u065f\u0670\u0640\u200d"
_MARKS = re.compile(f"[\u0300-\u036f{_VOWEL_MARKS}]")
_WORD = re.compile(r"[a-z]+")
_NAMED_LIST = re.compile(r"(?<!\?P)<([a-z_]+)>")
_SAME_LETTER = {"’": "'", "‘": "'", "ʼ": "'", "œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"}
_LETTERS = str.maketrans(_SAME_LETTER)


@cache
def _converter() -> Callable[[str], str]:
    import opencc  # 30 ms, which text without Han characters need not pay

    return opencc.OpenCC("t2s").convert


@cache
def _simplified(char: str) -> str:
    return _converter()(char)[0]


def fold(text: str) -> str:
    """The form that cues and terms are matched in: lower case, Simplified, no accents, vowel marks or wide forms."""
    if text.isascii():
        return text.lower()
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold())
    plain = unicodedata.normalize("NFC", bare).translate(_LETTERS)
    # One character at a time, so that a word folds the same way in any sentence.
    return _HAN.sub(lambda found: _simplified(found[0]), plain)


def lowered(text: str) -> str:
    """Like `fold`, but letters keep their accents."""
    return text.lower() if text.isascii() else _MARKS.sub("", unicodedata.normalize("NFKC", text).lower())


def composed(text: str) -> str:
    """With each accent and its letter as one character. macOS often gives them as two."""
    return unicodedata.normalize("NFC", text) if _ACCENTS.search(text) else text


class Language:
    def __init__(self, folder: Path) -> None:
        self.code = folder.name
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        self.data: dict[str, Any] = {"cues": {}, "lists": {}}
        for file in sorted(folder.glob("*.yaml")):
            entries = yaml.load(file.read_bytes(), loader)
            for shared in ("cues", "lists"):
                self.data[shared] |= entries.pop(shared, {})
            self.data |= entries
        self.spaced = self.data["spaced"] == "true"
        self._patterns: dict[str, re.Pattern[str]] = {}

    def words(self, name: str) -> list[str]:
        return fold(self.data.get(name, "")).split()

    @cached_property
    def stopwords(self) -> frozenset[str]:
        return frozenset(self.words("stopwords"))

    @cached_property
    def base_forms(self) -> dict[str, str]:
        groups = (group.split("/") for group in self.words("irregular"))
        return {form: group[0] for group in groups for form in group[1:]}

    @cached_property
    def stem(self) -> Callable[[str], str]:
        if "stemmer" not in self.data:
            return str
        import Stemmer

        stemmer = Stemmer.Stemmer(self.data["stemmer"], 0)
        # Accents are folded first, so some endings no longer look like endings to the stemmer.
        leftover = re.compile(rf"(?<=...)(?:{self.data.get('leftover_endings', '$^')})$")
        return lambda word: leftover.sub("", stemmer.stemWord(self.base_forms.get(word, word)))

    def expand(self, source: str) -> str:
        """Replace each `<name>` in a pattern by that entry of `lists`."""
        lists = self.data.get("lists", {})

        def alternatives(found: re.Match[str]) -> str:
            if found[1] not in lists:
                return found[0]
            return f"(?:{self.expand('|'.join(lists[found[1]].split()).replace('~', ' '))})"

        return _NAMED_LIST.sub(alternatives, source)

    def compile(self, source: str) -> re.Pattern[str]:
        if source not in self._patterns:
            self._patterns[source] = re.compile(_ACCENTS.sub("", unicodedata.normalize("NFD", self.expand(source))))
        return self._patterns[source]

    def cue_source(self, name: str) -> str:
        """Each line of a cue is one alternative."""
        return "|".join(self.data["cues"].get(name, "(?!)").splitlines())

    def cue(self, name: str) -> re.Pattern[str]:
        """The pattern for one kind of cue, to match against folded text."""
        if name not in self._patterns:
            source = self.cue_source(name)
            edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))" if self.spaced else ""
            self._patterns[name] = self.compile(f"{edge}(?:{source}){edge}")
        return self._patterns[name]

    def says(self, name: str, folded: str) -> bool:
        return self.cue(name).search(folded) is not None

    def label(self, name: str) -> str:
        return str(self.data["labels"][name])

    def labelled(self, name: str, text: str) -> str:
        """Empty without a text."""
        return text and f"{self.label(name)}{': ' if self.spaced else '：'}{text}"


@cache
def languages() -> dict[str, Language]:
    paths = sorted((Path(__file__).parent / "data").glob("*/"), key=lambda path: (path.stem != "en", path))
    return {path.stem: Language(path) for path in paths}


def detect(text: str, default: Language | None = None) -> Language:
    """The language whose script and common words best fit; `default`, or English, if nothing tells."""
    return _detect(text[:600].lower(), default)


@lru_cache(maxsize=256)
def _detect(sample: str, default: Language | None) -> Language:
    words = _WORD.findall(fold(sample))

    def fit(language: Language) -> float:
        letters = len(re.findall(language.data.get("letters", "(?!)"), sample))
        common = sum(map(language.stopwords.__contains__, words)) if language.spaced else 0
        return letters + common + (0.5 if language is default else 0)

    return max(languages().values(), key=fit)
