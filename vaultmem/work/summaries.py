"""Summaries of tasks, at two levels. Each line is a real sentence with a link to where it stands."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta

from vaultmem.store.change import Change
from vaultmem.store.links import ids_in, link, linked_ids
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory
from vaultmem.store.turns import log_paths, true_turns
from vaultmem.store.visibility import Audience, Viewer, audience_of
from vaultmem.work.quotes import best_lines, lines_about, words_in
from vaultmem.work.records import cited, drafted, put

TASK_WORDS, MACRO_WORDS = 150, 200
THRESHOLD, LEAST_THRESHOLD, PACE = 20, 5, timedelta(days=30)
_DAYS_BACK = 7


def of_task(change: Change, task: Memory, experience: Memory, report: Turn, since: datetime, topic: str) -> Memory:
    first = max(since, change.now - timedelta(_DAYS_BACK)).date()
    turns = true_turns(change.store, Viewer.like(audience_of(task)), log_paths(change.store, first, change.now.date()))
    reports = {turn for memory in change.memories() if memory.type == "experience" for turn in memory.turns}
    during = [
        t
        for t in turns
        if t.time >= since.replace(second=0) and t.id not in reports and not t.conversation.audience.chat
    ]
    # Conversations that ran side by side are read one after the other.
    latest = {turn.conversation.session: place for place, turn in enumerate(during)}
    during.sort(key=lambda turn: latest[turn.conversation.session])
    headline, *details = filter(None, experience.text.split("\n"))
    lines = [cited(headline, task, experience, report)]
    lines += best_lines([cited(line, task, report) for line in details], TASK_WORDS - words_in(lines))
    lines += best_lines(lines_about(topic, during), TASK_WORDS - words_in(lines))
    summary = drafted(
        change, "summary", "\n".join(lines), audience_of(task), experience.id, level="task", task=link(task)
    )
    return put(change, summary, f"Summary of {task.headline}")


def threshold(waiting: list[Memory], now: datetime) -> int:
    """20, unless work is so slow that a summary has waited a month: then that month's number, and at least 5."""
    recent = sum(now - summary.since <= PACE for summary in waiting)
    return THRESHOLD if recent == len(waiting) else min(max(recent, LEAST_THRESHOLD), THRESHOLD)


def _macro(change: Change, covered: list[Memory], audience: Audience) -> Memory:
    lineage = change.store.lineage(Viewer.like(audience))
    firsts, others = list[str](), list[str]()
    # Of lines that tell as much, the earlier in the list is kept.
    for summary in reversed(covered):
        for place, line in enumerate(lineage.living_lines(summary.text)):
            # It keeps the line's own links, so that it shares the fate of the same sources.
            (others if place else firsts).append(f"{line} {link(summary)}")
    chosen = best_lines(firsts, MACRO_WORDS)
    chosen += best_lines(others, MACRO_WORDS - words_in(chosen))
    # The latest task leads, as `context` shows only the start.
    order = {summary.id: place for place, summary in enumerate(covered)}
    text = "\n".join(sorted(chosen, key=lambda line: -order[ids_in(line)[-1]])) or f"- {link(covered[0])}"
    macro = drafted(
        change, "summary", "…", audience, covered[0].id + "macro", level="macro", covers=list(map(link, covered))
    )
    return put(change, replace(macro, text=text), f"Work from {covered[0].since.date()} to {covered[-1].since.date()}")


def roll_up(change: Change) -> list[Memory]:
    """Each task summary goes into one macro summary, with others for the same audience."""
    summaries = sorted((m for m in change.memories() if m.type == "summary"), key=lambda each: (each.since, each.id))
    used = {each for summary in summaries for each in linked_ids(summary, "covers")}
    waiting: dict[Audience, list[Memory]] = defaultdict(list)
    for summary in summaries:
        if summary.get("level") == "task" and summary.id not in used and summary.status != "forgotten":
            audience = audience_of(summary)
            waiting[audience if audience.scope == "project" else audience._replace(project="")].append(summary)
    made = []
    for audience, each in waiting.items():
        while len(each) >= threshold(each, change.now):
            made.append(_macro(change, each[:THRESHOLD], audience))
            del each[:THRESHOLD]
    return made
