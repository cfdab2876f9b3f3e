"""Reads a conversation by rule: which turns belong together, and what each says."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from vaultmem.judge import Finding
from vaultmem.judge.drafts import dated, sourced
from vaultmem.judge.rules.corrections import lesson_from
from vaultmem.judge.rules.lessons import Lesson
from vaultmem.judge.rules.prose import own_sentences
from vaultmem.judge.rules.statements import Statement, statements
from vaultmem.language.sentences import CODE, URL, sentence_of
from vaultmem.store.log import Turn, own_words
from vaultmem.store.memory import EXPLICIT_IMPORTANCE, Memory, new_memory

_SAME_BREATH = timedelta(minutes=10)
_GAME_TURNS = 30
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


def _runs(turns: list[Turn]) -> list[list[Turn]]:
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
        is_block = CODE.match(turn.text) or turn.text.startswith(">") or "\n>" in f"\n{text}"
        is_apart = is_block or opening.says("pronoun_start") or own_sentences(text)[1]
        text += ("\n" if is_apart else " " if opening.language.spaced else "") + turn.text
    return text


def draft(statement: Statement, run: list[Turn]) -> Memory:
    turn, kind, text = run[0], statement.kind, statement.text
    if turn.role == "guest":
        # What someone else says of themselves is a fact about them, never the owner's preference or task.
        kind, text = "fact", f"{turn.name or 'Guest'}: {text}"
    memory = dated(new_memory(text, kind, turn.time, turn.id))
    if statement.kind == "minor":
        memory = replace(memory, tier="P2", importance=0.4)
    if statement.is_explicit and kind != "task":
        memory = replace(memory, importance=EXPLICIT_IMPORTANCE, tier=min(memory.tier, "P1"))
    elif turn.conversation.audience.project:
        memory = _provisional(memory)
    return sourced(memory, run, "rules", statement.is_general, quote=statement.text if turn.is_foreign else "")


def _provisional(memory: Memory) -> Memory:
    """In a project, rules alone make nothing permanent."""
    return replace(memory, tier=max(memory.tier, "P1"))


def _lesson(lesson: Lesson, run: list[Turn], reply: Turn | None, answer: Turn | None, is_general: bool) -> Finding:
    memory = new_memory(lesson.text, "lesson", run[0].time, run[0].id)
    memory = replace(memory, reliability=0.6 if lesson.is_conceded else 0.8, extra=lesson.keys)
    if run[0].conversation.audience.project:
        memory = _provisional(memory)
    corrects = ""
    if reply:
        corrects = reply.id if reply.is_foreign else reply.link
    turns = [*run, answer] if lesson.is_conceded and answer else run
    return Finding(sourced(memory, turns, "rules", is_general, corrects=corrects), memory.statement)


def _reply_at(runs: list[list[Turn]], position: int) -> Turn | None:
    is_reply = 0 <= position < len(runs) and runs[position][0].role == "assistant"
    return runs[position][0] if is_reply else None


def _in_earnest(runs: list[list[Turn]]) -> Iterator[tuple[int, str]]:
    """The place and text of what people said outside a role-play."""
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
        if position > game_ends:
            yield position, text


def utterances(turns: list[Turn], fresh: set[str]) -> Iterator[tuple[list[Turn], str]]:
    """Each fresh thing that a person said, with the turns that it spans."""
    runs = _runs(turns)
    for position, text in _in_earnest(runs):
        if _may_give_facts(runs[position][0]) and any(turn.id in fresh for turn in runs[position]):
            yield runs[position], text


def _may_give_facts(turn: Turn) -> bool:
    """A guest's words are kept for the chat that they were said in, so they need one."""
    return turn.role != "guest" or bool(turn.conversation.audience.chat)


def _is_part_of(statement: Statement, lesson: Lesson) -> bool:
    claim = sentence_of(statement.text).after("correction").text or statement.text
    return statement.kind in ("minor", "fact") or lesson.right[:40] in statement.text or claim[:40] in lesson.right


def findings(turns: list[Turn], fresh: set[str]) -> Iterator[Finding]:
    runs = _runs(turns)
    request = ""
    for position, text in _in_earnest(runs):
        run, reply, answer = runs[position], _reply_at(runs, position - 1), _reply_at(runs, position + 1)
        asked, request = request, text
        is_fresh = any(turn.id in fresh for turn in run)
        if not is_fresh and not (answer and answer.id in fresh):
            continue
        in_project = bool(run[0].conversation.audience.project)
        lesson = None
        if run[0].role != "guest":
            before = (own_words(asked), reply.text) if reply else ("", "")
            lesson = lesson_from(*before, own_words(text), answer.text if answer else "", in_project)
        said = statements(text, in_project) if _may_give_facts(run[0]) else []
        taught = [each for each in said if lesson and _is_part_of(each, lesson)]
        if lesson and (is_fresh or lesson.is_conceded):
            yield _lesson(lesson, run, reply, answer, any(each.is_general for each in taught))
        if is_fresh:
            yield from (Finding(draft(each, run)) for each in said if each not in taught)
