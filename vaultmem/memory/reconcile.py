"""Decides what a candidate is: a new memory, a replacement, or an old one said again."""

from dataclasses import replace
from datetime import timedelta

from vaultmem.judge.rules.lessons import disputes, further_lines, is_same_lesson, overturns
from vaultmem.language.similarity import is_restatement
from vaultmem.memory.replace import flag, same_voice, settle, supersede
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory, derive_id

_RESTATEMENT_GAIN = 0.05
_MAX_SOURCES = 50
_SAME_OCCASION = timedelta(hours=1)


def _lessons(change: Change, candidate: Memory) -> list[Memory]:
    lessons = (each for each in change.memories() if each.type == "lesson" and each.status in ("active", "archived"))
    return [each for each in lessons if same_voice(each, candidate) and not each.get("merged_into")]


def restated(change: Change, candidate: Memory) -> Memory | None:
    if candidate.type == "lesson":
        return next((old for old in _lessons(change, candidate) if is_same_lesson(old.text, candidate.text)), None)
    for old in change.similar(candidate):
        # A finished task that comes up again is a new task.
        is_live = old.is_open_task if old.type == "task" else old.status in ("active", "archived")
        is_live = is_live and not old.get("merged_into")
        is_alike = (old.type == "task") == (candidate.type == "task") and same_voice(old, candidate)
        if is_live and is_alike and is_restatement(old.headline, candidate.headline):
            return old
    return None


def reinforce(change: Change, old: Memory, candidate: Memory) -> Memory:
    if candidate.turns and candidate.turns[0] in old.turns:
        return old
    if candidate.get("source_hashes") and candidate.source in (old.source, *old.items("sources")):
        # A paragraph of someone else's log has grown, and is read again.
        return change.update(old, source_hashes=old.items("source_hashes") + candidate.items("source_hashes"))
    keys: dict[str, object] = {"last_used": max(candidate.since, old.last_used or old.since)}
    if candidate.since > old.said_at:
        keys["restated"] = candidate.since
    if candidate.source:
        keys["reliability"] = round(min(old.reliability + _RESTATEMENT_GAIN, 1), 2)
        keys["sources"] = list(dict.fromkeys([*old.items("sources"), candidate.source]))[-_MAX_SOURCES:]
        keys["source_hashes"] = old.items("source_hashes") + candidate.items("source_hashes")
    # A lesson that is only entered again within the hour is no new mistake.
    if old.type == "lesson" and abs(candidate.since - old.said_at) >= _SAME_OCCASION * (not candidate.get("corrects")):
        keys["recurrences"] = [*old.items("recurrences"), candidate.since.isoformat()]
        keys["importance"] = round(min(old.importance + _RESTATEMENT_GAIN, 1), 2)
        keys["corrects"] = old.items("corrects") + candidate.items("corrects")
    if old.type == "lesson" and (further := further_lines(old.text, candidate.text)):
        change.append(old, f"\n{further}")
    if old.status == "archived":
        keys["status"] = "active"
    change.use(old, next(iter(candidate.turns), ""), candidate.since)
    return change.update(old, None, **keys)


def keep(change: Change, candidate: Memory, title: str = "") -> tuple[Memory, bool]:
    """The memory that now holds the candidate's statement, and whether it is new."""
    known = change.get(candidate.id)
    if known and candidate.source:
        return known, False
    if old := restated(change, candidate):
        return settle(change, reinforce(change, old, candidate)), False
    while change.get(candidate.id):
        candidate = replace(candidate, id=derive_id(candidate.id, candidate.text))
    lessons = _lessons(change, candidate) if candidate.type == "lesson" else []
    memory = change.add(candidate, title)
    for old in (each for each in lessons if each.said_at <= memory.said_at):
        if overturns(candidate.text, old.text):
            supersede(change, old, memory)
        elif disputes(candidate.text, old.text):
            flag(change, old, memory)
    return settle(change, memory), True
