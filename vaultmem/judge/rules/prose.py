"""The sentences of a message that are the speaker's own claims."""

import re

from vaultmem.language import composed, detect
from vaultmem.language.dates import fold_in_place
from vaultmem.language.sentences import CODE, Sentence, masked
from vaultmem.language.tokens import sentences

_BLOCK_QUOTE = re.compile(r"^[ \t]*>.*$", re.M)
_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s+")
_MAX_SENTENCE_CHARS = 600


def own_sentences(text: str, stop: bool = True) -> tuple[list[Sentence], bool]:
    """The sentences up to any pasted text or made-up scene; and whether one began."""
    text = _BLOCK_QUOTE.sub("", CODE.sub("\n", composed(text)))
    plain = masked(text)
    usual = detect(plain)
    found: list[Sentence] = []
    end = 0
    for piece in sentences(plain):
        start = plain.index(piece, end)
        end = start + len(piece)
        if bullet := _BULLET.match(piece):
            start += bullet.end()
        if end - start > _MAX_SENTENCE_CHARS:
            continue
        language = detect(plain[start:end], usual)
        sentence = Sentence(text[start:end], fold_in_place(plain[start:end]), language)
        opened = sentence.after("opener")
        if stop and (opened.says("role_play") or opened.says("scenario")):
            return [], True
        pasted = language.cue("paste").search(opened.cues + "\n")
        if stop and pasted and not opened.says("explicit"):
            # "I'm vegan, so rewrite this recipe: ..." still says something before the clause with the cue.
            before = [start for start, _ in opened.clause_spans() if start <= pasted.start()]
            return [*found, opened.cut(0, before[-1])] if before and before[-1] else found, True
        found.append(sentence)
    return found, False
