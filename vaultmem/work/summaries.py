"""Summaries at two levels, and of a conversation. Each line is a real sentence with a link to where it stands."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime, timedelta

from vaultmem.capture.prose import CODE
from vaultmem.errors import VaultError
from vaultmem.language.summary import word_count
from vaultmem.language.tokens import sentences
from vaultmem.store.change import Change
from vaultmem.store.links import ids_in, link, linked_ids, living_lines
from vaultmem.store.log import Turn, log_path
from vaultmem.store.memory import Memory
from vaultmem.store.visibility import Audience, Viewer, audience_of
from vaultmem.work.records import cited, drafted, put
from vaultmem.work.telling import CANDIDATES, by_words, telling, telling_about, words_in
from vaultmem.work.turns import log_paths, true_turns

TASK_WORDS, MACRO_WORDS = 150, 200
THRESHOLD, LEAST_THRESHOLD, PACE = 20, 5, timedelta(days=30)
_DAYS_BACK = 7


def _exchanges(turns: list[Turn], role: str = "") -> list[list[str]]:
    """The sentences of each prompt and its replies, once each. A reply may echo its prompt, so it cites that too."""
    found: list[list[str]] = []
    seen, prompts = set[str](), list[Turn]()
    for place, turn in enumerate(turns):
        if turn.role != "assistant" or not place or turns[place - 1].conversation.session != turn.conversation.session:
            found.append([])
            prompts = [turn] * (turn.role != "assistant")
        for part in sentences(CODE.sub("", turn.text))[:20] if role in ("", turn.role) else []:
            if word_count(part) > 3 and not part.endswith(("?", "？", ":", "：")) and part not in seen:
                seen.add(part)
                found[-1].append(cited(part, turn, *(each for each in prompts if each is not turn)))
    return found


def quoted(turns: list[Turn], role: str = "") -> list[str]:
    return [line for lines in _exchanges(turns, role) for line in lines][-CANDIDATES:]


def of_task(change: Change, task: Memory, experience: Memory, report: Turn, since: datetime, topic: str) -> Memory:
    days = range(min((change.now.date() - since.date()).days, _DAYS_BACK), -1, -1)
    turns = true_turns(
        change.store, Viewer.like(audience_of(task)), (log_path(change.now.date() - timedelta(d)) for d in days)
    )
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
    lines += by_words([cited(line, task, report) for line in details], TASK_WORDS - words_in(lines))
    lines += telling_about(change, topic, _exchanges(during), TASK_WORDS - words_in(lines))
    summary = drafted(
        change, "summary", "\n".join(lines), audience_of(task), experience.id, level="task", task=link(task)
    )
    return put(change, summary, f"Summary of {task.headline}")


def threshold(waiting: list[Memory], now: datetime) -> int:
    """20, unless work is so slow that a summary has waited a month: then that month's number, and at least 5."""
    recent = sum(now - summary.since <= PACE for summary in waiting)
    return THRESHOLD if recent == len(waiting) else min(max(recent, LEAST_THRESHOLD), THRESHOLD)


def _macro(change: Change, covered: list[Memory], audience: Audience) -> Memory:
    dead = change.store.dead_keys(Viewer.like(audience))
    firsts, others = list[str](), list[str]()
    for summary in covered:
        for place, line in enumerate(living_lines(summary.text, dead)):
            # It keeps the line's own links, so that it shares the fate of the same sources.
            (others if place else firsts).append(f"{line} {link(summary)}")
    chosen = by_words(firsts, MACRO_WORDS)
    chosen += telling(change, others, MACRO_WORDS - words_in(chosen))
    order = {summary.id: place for place, summary in enumerate(covered)}
    text = "\n".join(sorted(chosen, key=lambda line: order[ids_in(line)[-1]])) or f"- {link(covered[0])}"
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


def sectioned(sections: dict[str, list[str]], max_chars: int) -> str:
    """Each section gets a line in turn, until the budget is spent."""
    kept: dict[str, list[str]] = {title: [] for title in sections}
    for place in range(max(map(len, sections.values()), default=0)):
        for title, lines in sections.items():
            cost = len("".join(lines[place : place + 1])) + 1 + (0 if kept[title] else len(title) + 5)
            if place < len(lines) and cost <= max_chars:
                kept[title].append(lines[place])
                max_chars -= cost
    return "\n\n".join(f"## {title}\n" + "\n".join(lines) for title, lines in kept.items() if lines)


def session_turns(change: Change, viewer: Viewer, session: str, days: int | None = None) -> list[Turn]:
    paths = log_paths(change.store)[-days if days else 0 :]
    return [turn for turn in true_turns(change.store, viewer, paths) if turn.conversation.session == session]


def open_questions(turns: list[Turn]) -> list[str]:
    """Those of the last turn, which nobody has answered."""
    return [cited(part, turn) for turn in turns[-1:] for part in sentences(turn.text) if part.endswith(("?", "？"))]


def of_session(change: Change, viewer: Viewer, session: str, max_chars: int) -> Memory:
    if not (turns := session_turns(change, viewer, session)):
        recent = true_turns(change.store, viewer, log_paths(change.store)[-30:])
        known = list(dict.fromkeys(turn.conversation.session for turn in recent if turn.conversation.session))
        raise VaultError(f"No conversation is named {session!r}. The latest are: {', '.join(known[-10:]) or 'none'}.")
    audience = turns[-1].conversation.audience
    turns = [turn for turn in turns if Viewer.like(audience).sees(turn.conversation.audience)]
    ids = {turn.id for turn in turns}
    made = [
        m
        for m in change.memories()
        if m.status == "active" and not ids.isdisjoint(m.turns) and Viewer.like(audience).sees_memory(m)
    ]
    made.sort(key=lambda each: (each.since, each.id))
    opening = next((turn for turn in turns if turn.role != "assistant" and word_count(turn.text) > 3), turns[0])
    sections = {
        "Aim": [cited(opening.text, opening)],
        "Outputs": [cited(m.headline, m) for m in made if m.type in ("decision", "experience")]
        + telling(change, quoted(turns, "assistant"), TASK_WORDS / 2),
        "Corrections": [cited(m.statement, m) for m in made if m.type == "lesson"],
        "Open": [cited(m.headline, m) for m in made if m.is_open_task] + open_questions(turns),
    }
    if not (text := sectioned(sections, max_chars)):
        raise VaultError(f"{max_chars} characters hold no line of it. Give a larger --max-chars.")
    summary = drafted(change, "summary", text, audience, f"session {session}", level="session", session=session)
    change.subject = f"conversation {session}"
    return put(change, summary, f"Conversation of {turns[0].time.date()} {session[:8]}")
