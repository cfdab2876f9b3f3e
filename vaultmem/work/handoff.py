"""One note for whoever continues the work."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import timedelta

from vaultmem.privacy import on_the_record
from vaultmem.store.change import Change
from vaultmem.store.links import quotable, without_links
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.turns import log_paths, true_turns
from vaultmem.store.visibility import Audience, Viewer
from vaultmem.views.lines import task_line
from vaultmem.views.render import core_memories, current_task, open_tasks
from vaultmem.work import signals, tasks
from vaultmem.work.quotes import best_lines, loose_ends, open_questions, quoted, sectioned
from vaultmem.work.records import cited, drafted, put_anew
from vaultmem.work.summaries import TASK_WORDS

_MAX_CHARS = 5000
_TOOLS = "Tools that"
_RECENT, _RECENT_TURNS, _LISTED = timedelta(days=3), 40, 5


@dataclass(frozen=True)
class Given:
    """What only the agent knows."""

    note: str = ""
    questions: list[str] = field(default_factory=list)
    can: list[str] = field(default_factory=list)
    cannot: list[str] = field(default_factory=list)
    next_steps: list[str] = field(default_factory=list)


def _abilities(change: Change, given: Given) -> tuple[list[str], list[str]]:
    """A tool counts by how its last use went."""
    last = {s.name: s.ok for s in sorted(signals.tools_since(change, change.now - _RECENT), key=lambda each: each.time)}
    worked, failed = (", ".join(name for name, ok in last.items() if ok == side) for side in (True, False))
    return given.can + [f"{_TOOLS} worked: {worked}"] * bool(worked), given.cannot + [
        f"{_TOOLS} failed: {failed}"
    ] * bool(failed)


def _with_earlier(given: Given, earlier: Memory) -> Given:
    """A handoff that is written anew keeps what was typed into it. Those are its lines that cite nothing."""
    typed: dict[str, list[str]] = defaultdict(list)
    for section in earlier.text.split("\n\n"):
        heading, *lines = section.split("\n")
        uncited = (line[2:] for line in lines if line.startswith("- ") and without_links(line) == line)
        typed[heading.lstrip("# ")] = [text for text in uncited if not text.startswith(_TOOLS)]
    now = (given.note.splitlines(), given.questions, given.can, given.cannot, given.next_steps)
    headings = ("Reasoning so far", "Open questions", "Can", "Cannot", "Next steps")
    note, *lists = (
        list(dict.fromkeys(map(quotable, new + typed[heading]))) for new, heading in zip(now, headings, strict=True)
    )
    return Given("\n".join(note), *lists)


def _is_private_work(change: Change, audience: Audience) -> bool:
    """Notes on a private task, or on a wholly private conversation, are private too."""
    viewer = Viewer.like(audience._replace(owner_agent=change.agent))
    task = current_task([m for m in change.memories() if m.status == "active" and viewer.sees_memory(m)])
    logged = true_turns(change.store, viewer, log_paths(change.store)[-2:] if change.session else [])
    owners = [turn.conversation.audience.owner_agent for turn in logged if turn.conversation.session == change.session]
    return bool(task and task.owner_agent) or (bool(owners) and all(owners))


def is_unfinished(store: Store, viewer: Viewer, session: str) -> bool:
    """A task is under way, or the conversation's last turns say that something is left."""
    turns = [t for t in true_turns(store, viewer, log_paths(store)[-2:]) if t.conversation.session == session]
    task = current_task(m for m in store.catalog() if m.type == "task" and viewer.sees_memory(m))
    return bool(turns and (task or loose_ends(turns)))


def handoff(change: Change, audience: Audience, given: Given, is_brief: bool = False) -> Memory | None:
    """None if there is nothing to hand over. A brief one holds only what is left to do."""
    lists = (
        list(filter(None, map(on_the_record, each)))
        for each in (given.questions, given.can, given.cannot, given.next_steps)
    )
    given = Given(on_the_record(given.note), *lists)
    audience = audience._replace(owner_agent=change.agent) if _is_private_work(change, audience) else audience
    viewer = Viewer.like(audience)
    active = [m for m in change.memories() if m.status == "active" and m.scope != "chat" and viewer.sees_memory(m)]
    recent = sorted((m for m in active if change.now - m.since <= _RECENT), key=lambda m: (m.since, m.id), reverse=True)
    logged = true_turns(change.store, viewer, log_paths(change.store)[-2:])
    own = [t for t in logged if t.conversation.agent == change.agent and not t.conversation.audience.chat]
    turns = [t for t in own if change.session in ("", t.conversation.session) and change.now - t.time <= _RECENT][
        -_RECENT_TURNS:
    ]
    task, waiting = current_task(active), open_tasks(active)
    task_id = task.id if task else ""
    earlier = [
        m
        for m in active
        if (m.get("level"), m.agent) == ("handoff", change.agent)
        and (m.project, m.owner_agent) == (audience.project, audience.owner_agent)
    ]
    for each in earlier:
        if each.since.date() == change.now.date() and each.get("for_task") == task_id:
            given = _with_earlier(given, each)
    can, cannot = _abilities(change, given)
    steps = [cited(step, task) for step in tasks.next_steps(task)] if task else []
    left = loose_ends(turns)
    sections = {
        "Task": [cited(task_line(task), task)] if task else [],
        "Next steps": [*map(cited, given.next_steps), *steps, *left],
        "Open questions": [*map(cited, given.questions), *open_questions(turns)],
        "Decisions": [
            cited(" ".join(filter(None, (m.headline, m.get("reason") and f"({m.get('reason')})"))), m)
            for m in recent
            if m.type == "decision"
        ][:_LISTED],
        "Reasoning so far": [cited(line) for line in given.note.splitlines() if line.strip()]
        + best_lines([line for line in quoted(turns) if line not in left], TASK_WORDS),
        "Can": list(map(cited, can)),
        "Cannot": [*map(cited, cannot), *(cited(each, t) for t in waiting for each in t.items("blockers"))],
        "Other tasks": [cited(each.headline, each) for each in waiting if each is not task][:_LISTED],
    }
    if is_brief:
        typed = [cited(line) for line in given.note.splitlines() if line.strip()]
        sections |= {"Decisions": [], "Reasoning so far": typed, "Other tasks": []}
        sections |= {"Can": list(map(cited, given.can)), "Cannot": list(map(cited, given.cannot))}
    if not any(sections.values()):
        return None
    lessons = [memory for memory in recent if memory.type == "lesson"][:_LISTED]
    mattering = {memory.id: memory for memory in lessons + core_memories(active, _LISTED) if memory.type != "decision"}
    sections["Memories that matter"] = (
        [] if is_brief else [cited(memory.statement, memory) for memory in mattering.values()]
    )
    key = f"handoff {change.agent} {change.session} {change.now.date()} {task_id}"
    note = drafted(
        change,
        "summary",
        sectioned(sections, _MAX_CHARS),
        audience,
        key,
        level="handoff",
        session=change.session,
        for_task=task_id,
    )
    note = put_anew(change, replace(note, tier="P2"), f"Handoff {change.now:%Y-%m-%d %H%M}")
    for older in (each for each in earlier if each.id != note.id):
        change.update(older, status="archived")
    change.subject = task.headline if task else f"by {change.agent}"
    return note
