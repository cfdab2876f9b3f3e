"""What a prompt needs of memory."""

import re
from enum import Enum, auto

from vaultmem.language import detect, fold
from vaultmem.language.sentences import sentence_of
from vaultmem.language.tokens import content_terms, sentences

_ERROR = re.compile(r"\w(?:Error|Exception)\b|\b(?:[Ee]rror|ERROR|ERR!|panic|fatal|FAIL)(?:\[\w+\])?[: ]|Traceback")


class Need(Enum):
    # A nudge, such as "ok continue".
    NOTHING = auto()
    # The few memories that bear on an order.
    ORDER = auto()
    # Those, or the one earlier answer to the same question.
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
    if not content_terms(language.cue("nudge").sub(" ", fold(prompt)), language):
        return Need.NOTHING
    parts = [sentence_of(part).after("opener") for part in sentences(prompt[-1500:])[-4:]]
    is_question = any(part.is_question or part.says("question") for part in parts)
    ending = " ".join(part.text for part in parts)
    if says(ending, "asks_assistant") or says(ending, "asks_corrections") or says(ending, "asks_past"):
        return Need.PAST
    if _ERROR.search(prompt) or says(ending, "recurs"):
        return Need.ERROR
    if in_project:
        return Need.QUESTION if is_question else Need.ORDER
    if is_question and says(ending, "own_life"):
        return Need.PAST
    return Need.ORDER if not is_question and any(part.says("ask") for part in parts) else Need.QUESTION


def is_request(text: str) -> bool:
    """Whether a message only asks, and tells nothing."""
    parts = (sentence_of(part).after("opener") for part in sentences(text)[:8])
    return all(part.is_question or part.says("ask") or not content_terms(part.text) for part in parts)
