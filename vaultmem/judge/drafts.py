"""Makes a memory of what a judge found: its dates, its source and its audience."""

import re
from dataclasses import replace

from vaultmem.language.dates import periods, with_dates
from vaultmem.language.sentences import CODE, sentence_of
from vaultmem.notes.properties import Value
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory

_TITLE = re.compile(r"(?:[A-Z][a-z]+ ){2,}[A-Z][a-z]+")


def sourced(memory: Memory, turns: list[Turn], judged_by: str, is_general: bool = False, **extra: Value) -> Memory:
    """What is learned in a project's conversation is that project's, unless it `is_general`."""
    first = turns[0]
    audience = first.conversation.audience
    if audience.project and audience.scope in ("personal", "project"):
        audience = audience._replace(scope="personal" if is_general else "project")
    details: dict[str, Value] = {
        **memory.extra,
        "judged_by": judged_by,
        "speaker": "" if first.role == "assistant" else first.name or ("guest" if first.role == "guest" else ""),
        "session": first.conversation.session,
        "sources": [turn.link for turn in turns[1:] if turn.link != first.link],
        "source_hashes": [turn.id for turn in turns if turn.is_foreign],
        **extra,
    }
    return replace(
        memory,
        **audience._asdict(),
        agent=first.conversation.agent,
        source=first.link,
        extra={key: value for key, value in details.items() if value},
    )


def dated(memory: Memory) -> Memory:
    """Resolve relative dates against the time it was said. A task's date is when it is due."""
    if CODE.search(memory.text) or memory.type in ("preference", "lesson"):
        return memory
    sentence = sentence_of(memory.text)
    is_ahead = memory.type == "task" or (sentence.says("future") and not sentence.says("past"))
    today = memory.since.date()
    found = periods(sentence.cues, today, sentence.language, is_ahead)
    # With no tense to go by, "12 July" is the nearest one.
    if not sentence.says("past") and any(each.is_relative and (today - each.last).days > 182 for each in found):
        found = periods(sentence.cues, today, sentence.language, ahead=True)
    # As "The Day After Tomorrow" is a title.
    found = [each for each in found if not _TITLE.fullmatch(sentence.text[each.start : each.end])]
    if memory.type not in ("task", "event"):
        # "My birthday is 3 May" and "standup is on Monday" come round again.
        found = [
            each for each in found if not sentence.language.says("recurring", sentence.cues[each.start : each.end])
        ]
    if not found:
        return memory
    deadlines = [each.last for each in found if not each.is_since]
    due = {"due": deadlines[-1].isoformat()} if deadlines else {}
    day = {"task": due, "event": {"date": found[0].first.isoformat()}}
    return replace(memory, text=with_dates(sentence.text, found), extra={**memory.extra, **day.get(memory.type, {})})
