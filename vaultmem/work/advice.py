"""The sentences of a task's outcome that are advice for the next one."""

from vaultmem.language.sentences import CODE, Sentence, sentence_of
from vaultmem.language.summary import word_count
from vaultmem.language.tokens import sentences

_SENTENCES, _LEAST_WORDS, _MOST_CHARS = 20, 3, 300


def _is_advice(sentence: Sentence) -> bool:
    is_whole = word_count(sentence.text) >= _LEAST_WORDS and len(sentence.text) <= _MOST_CHARS
    is_general = not (sentence.is_question or sentence.says("one_off") or sentence.says("hypothetical"))
    return is_whole and is_general and sentence.says("moral")


def advice_in(outcome: str) -> list[str]:
    said = map(sentence_of, sentences(CODE.sub("", outcome))[:_SENTENCES])
    return [sentence.text for sentence in said if _is_advice(sentence)]
