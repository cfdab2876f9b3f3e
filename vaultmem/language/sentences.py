"""A sentence beside the form of it that cues are matched in."""

import re
from dataclasses import dataclass
from itertools import pairwise

from vaultmem.language import Language, composed, detect
from vaultmem.language.dates import fold_in_place
from vaultmem.language.tokens import LINK

CODE = re.compile(r"^[ \t]*(```|~~~).*?(?:^[ \t]*\1[`~]*|\Z)|```.*?(?:```|\Z)", re.S | re.M)
URL = re.compile(r"https?://[!-~]+(?<![.,;:!?)\]>\"'])")
_QUOTED = re.compile(
    r'""".*?(?:"""|\Z)|"[^"]{0,2000}"|“[^“”]{0,2000}”|«[^«»]{0,2000}»|「[^「」]{0,2000}」|‘[^‘]{0,500}?’(?![a-z])|`[^`\n]*`'
    r"|(?<![\w'])'[^\n]{8,500}?'(?!\w)",
    re.S,
)


@dataclass(frozen=True)
class Sentence:
    """`cues` is `text` folded, with quotations blanked; both have the same length."""

    text: str
    cues: str
    language: Language

    def says(self, cue: str) -> bool:
        return self.language.says(cue, self.cues)

    def cut(self, start: int, end: int | None = None) -> "Sentence":
        text, cues = self.text[start:end], self.cues[start:end]
        first = len(text) - len(text.lstrip())
        last = len(text.rstrip(" \t,;，；、—–-"))
        return Sentence(text[first:last], cues[first:last], self.language)

    def after(self, cue: str) -> "Sentence":
        """Without the cue, if it starts with it."""
        found = self.language.cue(cue).match(self.cues)
        return self.cut(found.end()) if found else self

    @property
    def is_question(self) -> bool:
        return self.cues.rstrip(" !)").endswith("?")

    def clause_spans(self) -> list[tuple[int, int]]:
        gaps = self.language.compile(self.language.cue_source("clause")).finditer(self.cues)
        return list(pairwise(sorted({0, *(gap.end() for gap in gaps), len(self.text)})))


def _mask(found: re.Match[str]) -> str:
    return re.sub(r"[^\n]", "_", found[0])


def masked(text: str) -> str:
    return URL.sub(_mask, _QUOTED.sub(_mask, text))


def sentence_of(text: str) -> Sentence:
    text = composed(text)
    # A linked note may be titled in another language than the sentence.
    own_words = LINK.sub(" ", text)
    language, cues = detect(own_words if any(map(str.isalpha, own_words)) else text), fold_in_place(masked(text))
    if elisions := "|".join(language.words("elisions")):
        cues = language.compile(rf"(?<![\w'])({elisions}) (?=[aeiouh])").sub(r"\1'", cues)
    return Sentence(text, cues, language)
