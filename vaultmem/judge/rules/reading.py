"""From logged turns to memories."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta

from vaultmem.judge.rules.corrections import lesson_from
from vaultmem.judge.rules.lessons import Lesson
from vaultmem.judge.rules.prose import own_sentences
from vaultmem.judge.rules.statements import Statement, statements
from vaultmem.language.dates import periods, with_dates
from vaultmem.language.sentences import CODE, URL, sentence_of
from vaultmem.memory.reconcile import keep
from vaultmem.notes.properties import Value
from vaultmem.store.change import Change
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory, new_memory

_SAME_BREATH = timedelta(minutes=10)
_GAME_TURNS = 30
# These follow a person from project to project.
_PERSONAL_KINDS = ("preference", "identity", "relationship", "skill")
_TITLE = re.compile(r"(?:[A-Z][a-z]+ ){2,}[A-Z][a-z]+")
_FINISHED = re.compile(r"[.!?。！？]\W*$")


def _continues(first: Turn, second: Turn) -> bool:
    """Whether the second message completes the first."""
    if (first.role, first.name) != (second.role, second.name) or second.time - first.time > _SAME_BREATH:
        return False
    before, after = sentence_of(first.text[-300:]), sentence_of(second.text[:300])
    if CODE.match(second.text) or URL.fullmatch(second.text) or after.says("pronoun_start"):
        return True
    if before.text.rstrip().endswith((":", "：", ",", "，", "...", "…")):
        return True
    # "Translate this" is followed by what to translate, and "remember this" by what to remember.
    if (
        len(first.text) < 80
        and (own_sentences(first.text)[1] or before.says("explicit"))
        and not statements(first.text)
    ):
        return not re.search(r"[:：\"“«]\s*\S", first.text)
    return not _FINISHED.search(before.text) and (before.says("unfinished") or after.says("continuation"))


def _utterances(turns: list[Turn]) -> list[list[Turn]]:
    runs: list[list[Turn]] = []
    for turn in turns:
        if runs and turn.role != "assistant" and len(runs[-1]) < 5 and _continues(runs[-1][-1], turn):
            runs[-1].append(turn)
        else:
            runs.append([turn])
    return runs


def _joined(run: list[Turn]) -> str:
    text = run[0].text
    for turn in run[1:]:
        opening = sentence_of(turn.text[:300])
        is_apart = CODE.match(turn.text) or opening.says("pronoun_start") or own_sentences(text)[1]
        text += ("\n" if is_apart else " " if opening.language.spaced else "") + turn.text
    return text


def _sourced(memory: Memory, kind: str, run: list[Turn], **extra: Value) -> Memory:
    """Give a memory its source, and the audience of the conversation it was said in."""
    turn, audience = run[0], run[0].conversation.audience
    scope = audience.scope
    if scope in ("personal", "project") and audience.project:
        is_personal = kind in _PERSONAL_KINDS or (scope == "personal" and kind not in ("decision", "task", "context"))
        scope = "personal" if is_personal else "project"
    details: dict[str, Value] = {
        **memory.extra,
        "speaker": turn.name or ("guest" if turn.role == "guest" else ""),
        "session": turn.conversation.session,
        "sources": [each.link for each in run[1:] if each.link != turn.link],
        "source_hashes": [each.id for each in run if each.id.startswith("x")],
        **extra,
    }
    return replace(
        memory,
        **audience._replace(scope=scope)._asdict(),
        agent=turn.conversation.agent,
        source=turn.link,
        extra={key: value for key, value in details.items() if value},
    )


def dated(memory: Memory) -> Memory:
    """Resolve relative dates against the time it was said. A task's date is when it is due."""
    if CODE.search(memory.text) or memory.type in ("preference", "lesson"):
        return memory
    sentence = sentence_of(memory.text)
    is_ahead = memory.type == "task" or (sentence.says("future") and not sentence.says("past"))
    found = periods(sentence.cues, memory.since.date(), sentence.language, is_ahead)
    # As "The Day After Tomorrow" is a title.
    found = [each for each in found if not _TITLE.fullmatch(sentence.text[each.start : each.end])]
    if memory.type not in ("task", "event"):
        # "My birthday is 3 May" and "standup is on Monday" come round again.
        found = [
            each for each in found if not sentence.language.says("recurring", sentence.cues[each.start : each.end])
        ]
    if not found:
        return memory
    day = {"task": {"due": found[-1].last.isoformat()}, "event": {"date": found[0].first.isoformat()}}
    return replace(memory, text=with_dates(sentence.text, found), extra={**memory.extra, **day.get(memory.type, {})})


def candidate(statement: Statement, run: list[Turn]) -> Memory:
    turn, kind, text = run[0], statement.kind, statement.text
    if turn.role == "guest":
        # What someone else says of themselves is a fact about them, never the owner's preference or task.
        kind, text = "fact", f"{turn.name or 'Guest'}: {text}"
    memory = dated(new_memory(text, kind, turn.time, turn.id))
    if statement.kind == "minor":
        memory = replace(memory, tier="P2", importance=0.4)
    if statement.is_explicit and kind != "task":
        memory = replace(memory, importance=0.9, tier="P1" if memory.tier == "P2" else memory.tier)
    is_foreign = turn.id.startswith("x")
    return _sourced(memory, kind, run, quote=statement.text if is_foreign else "")


def _lesson(lesson: Lesson, run: list[Turn], reply: Turn | None, answer: Turn | None) -> Memory:
    memory = new_memory(lesson.text, "lesson", run[0].time, run[0].id)
    memory = replace(memory, reliability=0.6 if lesson.is_conceded else 0.8)
    corrects = "" if not reply else reply.id if reply.id.startswith("x") else reply.link
    return _sourced(memory, "lesson", [*run, answer] if lesson.is_conceded and answer else run, corrects=corrects)


def candidates(
    turns: list[Turn], fresh: set[str], find: Callable[[str], list[Statement]] = statements
) -> Iterator[tuple[Memory, str]]:
    """Each candidate with its title, if it has a better one than its text."""
    runs = _utterances(turns)
    game_ends = -1
    for position, run in enumerate(runs):
        if run[0].role == "assistant":
            continue
        text = _joined(run)
        opening = sentence_of(text[:300])
        if opening.says("game_over"):
            game_ends = -1
        elif opening.says("game"):
            game_ends = position + _GAME_TURNS
        reply, answer = (
            runs[at][0] if 0 <= at < len(runs) and runs[at][0].role == "assistant" else None
            for at in (position - 1, position + 1)
        )
        is_fresh = any(turn.id in fresh for turn in run)
        if position <= game_ends or not (is_fresh or (answer and answer.id in fresh)):
            continue
        asked = next((_joined(each) for each in reversed(runs[:position]) if each[0].role != "assistant"), "")
        exchange = (asked if reply else "", reply.text if reply else "", text)
        lesson = lesson_from(*exchange, answer.text if answer else "") if run[0].role != "guest" else None
        if lesson and (is_fresh or lesson.is_conceded):
            yield _lesson(lesson, run, reply, answer), lesson.right
        for statement in find(text) if is_fresh else []:
            claim = sentence_of(statement.text).after("correction").text or statement.text
            is_in_lesson = lesson and (lesson.right[:40] in statement.text or claim[:40] in lesson.right)
            is_dispute = lesson and statement.kind in ("minor", "fact")
            if not is_in_lesson and not is_dispute and (run[0].role != "guest" or run[0].conversation.audience.chat):
                yield candidate(statement, run), ""


def mine(change: Change, turns: list[Turn], fresh: set[str]) -> list[Memory]:
    """New memories from the `fresh` turns of one conversation; its other turns are context."""
    kept = [keep(change, memory, title) for memory, title in candidates(turns, fresh)]
    return [change.get(memory.id) or memory for memory, is_new in kept if is_new]
