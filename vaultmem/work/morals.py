"""The sentences of a task's outcome that are advice for the next one."""

from vaultmem.language.sentences import CODE, Sentence, sentence_of
from vaultmem.language.summary import word_count
from vaultmem.language.tokens import sentences
from vaultmem.store.change import Change
from vaultmem.work.telling import leanings

_SENTENCES, _LEAST_WORDS, _MOST_CHARS = 20, 3, 300
_LEANING = 0.0


def _could_advise(sentence: Sentence) -> bool:
    is_whole = word_count(sentence.text) >= _LEAST_WORDS and len(sentence.text) <= _MOST_CHARS
    is_general = not (sentence.is_question or sentence.says("one_off") or sentence.says("hypothetical"))
    return is_whole and is_general and (sentence.says("moral") or sentence.says("may_advise"))


def morals_in(change: Change, outcome: str) -> list[str]:
    """Some words leave no doubt. Others, such as "should", count only if the meaning is that of advice too."""
    found = list(filter(_could_advise, map(sentence_of, sentences(CODE.sub("", outcome))[:_SENTENCES])))
    doubtful = [each.text for each in found if not each.says("moral")]
    leaning = dict(zip(doubtful, leanings(change, doubtful, "advice", "report") or [], strict=False))
    return [each.text for each in found if each.says("moral") or leaning.get(each.text, -1) > _LEANING]
