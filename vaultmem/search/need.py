"""What a prompt needs of memory."""

import re
from datetime import date
from enum import Enum, auto

from vaultmem.language import detect, fold
from vaultmem.language.sentences import sentence_of
from vaultmem.language.tokens import content_terms, sentences
from vaultmem.search.days import asked_periods
from vaultmem.search.named import subject_of

_ERROR = re.compile(r"\w(?:Error|Exception)\b|\b(?:[Ee]rror|ERROR|ERR!|panic|fatal|FAIL)(?:\[\w+\])?[: ]|Traceback")
_SHORT_CHARS = 300


class Need(Enum):
    # A nudge, such as "ok continue".
    NOTHING = auto()
    # The few memories that bear on an order.
    ORDER = auto()
    # Those, or the one earlier answer to the same question or report.
    QUESTION = auto()
    # Those, or what came of the same error before.
    ERROR = auto()
    # Whatever was said about it.
    PAST = auto()


def says(prompt: str, cue: str) -> bool:
    return detect(prompt).says(cue, fold(prompt))


def need_of(prompt: str, in_project: bool) -> Need:
    """In a project most questions are about the code, which the agent can read. Elsewhere they are about a life."""
    language = detect(prompt)
    rest = language.cue("nudge").sub(" ", language.cue("small_talk").sub(" ", fold(prompt)))
    if re.fullmatch(r"/[\w:-]+\s*", prompt) or not content_terms(rest, language):
        return Need.NOTHING
    parts = [sentence_of(part).after("opener") for part in sentences(prompt[-1500:])[-4:]]
    is_question = any(part.is_question or part.says("question") for part in parts)
    ending = " ".join(part.text for part in parts)
    # In a long brief, only a question asks about the past.
    asked = ending if len(prompt) <= _SHORT_CHARS else " ".join(part.text for part in parts if part.is_question)
    if any(says(asked, cue) for cue in ("asks_assistant", "asks_corrections", "asks_past")):
        return Need.PAST
    if _ERROR.search(prompt) or says(ending, "recurs"):
        return Need.ERROR
    if is_question and not in_project and says(ending, "own_life"):
        return Need.PAST
    return Need.ORDER if not is_question and any(part.says("ask") for part in parts) else Need.QUESTION


def told_in(text: str) -> str:
    """The sentences of a message that neither ask nor order."""
    parts = (sentence_of(part).after("opener") for part in sentences(text)[:8])
    return " ".join(part.text for part in parts if not (part.is_question or part.says("ask")))


def is_request(text: str) -> bool:
    return not content_terms(told_in(text))


def points_back(prompt: str) -> bool:
    """Words like "this", "it" and "yes" lean on the conversation at hand."""
    first = sentence_of(prompt[:200])
    return first.says("pointer") or first.language.cue("nudge").match(first.cues) is not None


def last_question(prompt: str, cue: str) -> str:
    """The last one that has this cue."""
    parts = reversed(sentences(prompt[-1500:])[-4:])
    return next((part for part in parts if sentence_of(part).is_question and says(part, cue)), "")


def asks_about_day(prompt: str, today: date) -> bool:
    """Whether it is a day gone by and little else."""
    days = asked_periods(prompt, today) if len(prompt) <= _SHORT_CHARS else []
    if not days or days[0].first >= today:
        return False
    rest = prompt[: days[0].start] + prompt[days[0].end :]
    return len(content_terms(rest)) <= ("?" in fold(rest))


def asks_for_latest(prompt: str) -> bool:
    """Whether it asks where things were left, and names no subject."""
    return len(prompt) <= _SHORT_CHARS and says(prompt, "asks_latest") and not subject_of(prompt)
