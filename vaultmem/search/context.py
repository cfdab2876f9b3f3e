"""The block for the start of a conversation. It is the same size however long the history."""

from dataclasses import replace
from datetime import timedelta

from vaultmem.notes.encoding import shorten
from vaultmem.search.blocks import as_item, room_in, wrap
from vaultmem.store.catalog import Catalog
from vaultmem.store.lineage import Lineage
from vaultmem.store.links import ids_in, quotable, without_links
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.views.edits import ticked_ids, with_ticks
from vaultmem.views.lines import TICK, shown_text, task_line
from vaultmem.views.render import checkpoints, core_memories, current_task, open_tasks

_TAG = "vaultmem-context"
_FRESH = timedelta(days=7)
Lines = list[tuple[str, str]]


def _lines(memories: list[Memory]) -> Lines:
    return [(memory.id, f"{shown_text(memory)} [{memory.id}]") for memory in memories]


def _note_lines(note: Memory | None, lineage: Lineage) -> Lines:
    """A line under a heading keeps that heading as its label."""
    found, label = [], ""
    for line in lineage.living_lines(note.text) if note else []:
        if line.startswith("#"):
            label = f"{line.lstrip('# ')}: "
        elif text := without_links(line).removeprefix("- ").strip():
            found.append((text, label + shorten(text, 240)))
    return found


def _is_overtaken(heading: str, line: str, task: Memory) -> bool:
    ticked = (shorten(quotable(step.removeprefix(TICK)), 100) for step in task.items("steps") if step.startswith(TICK))
    is_ticked = heading == "Next steps" and shorten(without_links(line).removeprefix("- "), 100) in ticked
    return not task.is_open_task or is_ticked or (heading == "Cannot" and not task.get("blockers"))


def _still_to_hand_over(catalog: Catalog, handoff: Memory, ticked: set[str]) -> Memory:
    """Without the steps, blockers and tasks that have been dealt with since, and what other sections show."""
    kept, heading, left_out = [], "", {"Task", "Memories that matter"}
    for line in handoff.text.split("\n"):
        tasks = with_ticks((m for m in map(catalog.get, ids_in(line)) if m and m.type == "task"), ticked)
        is_overtaken = any(_is_overtaken(heading, line, task) for task in tasks)
        if line.startswith("#"):
            heading = line.lstrip("# ")
        if heading == "Task" and is_overtaken:
            left_out.add("Next steps")
        if not is_overtaken and heading not in left_out:
            kept.append(line)
    return replace(handoff, text="\n".join(kept))


def _sections(store: Store, viewer: Viewer, max_chars: int) -> list[tuple[str, Lines, float]]:
    """Each section's heading, its lines, and the share of the budget that it gets first."""
    catalog, uses, now, limit = store.catalog(), store.uses(), store.settings.now(), max_chars // 30 + 1
    # The owner may search what a group said, but is not handed it unasked.
    seen = (
        m
        for m in catalog
        if m.status == "active" and viewer.sees_memory(m) and (m.scope != "chat" or m.chat == viewer.chat)
    )
    ticked = ticked_ids(store)
    memories = sorted(with_ticks(seen, ticked), key=lambda each: (each.said_at, each.id), reverse=True)
    plain = [memory for memory in memories if not memory.is_derived]
    notes = [memory for memory in memories if memory.type in ("summary", "pattern")]
    lineage = store.lineage(viewer)
    fresh = [memory for memory in plain if memory.type == "lesson" and now - memory.said_at <= _FRESH]
    hot = [memory for memory in plain if memory.type != "task" and uses.heat(memory.id, now) == "hot"]
    task = current_task(plain)
    handoffs = [m for m in notes if m.get("level") == "handoff" and now - (m.updated or m.since) <= _FRESH]
    handoffs.sort(key=lambda each: each.updated or each.since, reverse=True)
    # The latest of all, and the agent's own if that is another.
    handoffs = handoffs[:1] + [m for m in handoffs if m.agent == viewer.agent != handoffs[0].agent][:1]
    macro, last = (next((m for m in notes if m.get("level") == level), None) for level in ("macro", "task"))
    rules = [
        line
        for note in notes
        if note.type == "pattern"
        for line in _note_lines(replace(note, text=note.text.partition("\n")[0]), lineage)
    ]
    time, ids = next(reversed(checkpoints(store.ledger().entries("checkpoint")).items()), ("", []))
    listed = set(ids)
    pinned = [
        line
        for note in memories
        if note.pinned
        for line in (_note_lines(note, lineage) if note.is_derived else _lines([note]))
    ]
    return [
        ("Current task", [(task.id, f"{shorten(task_line(task), max_chars // 4)} [{task.id}]")] if task else [], 1),
        ("Pinned", pinned[:limit], 1),
        ("Hot and newly learned", _lines((fresh + hot)[:limit]), 0.2),
        *(
            (
                "Handoff" + f" from {note.agent}" * (note.agent not in ("", viewer.agent)),
                _note_lines(_still_to_hand_over(catalog, note, ticked), lineage),
                0.3 / len(handoffs),
            )
            for note in reversed(handoffs)
        ),
        ("Rules", rules[:limit], 0.12),
        ("Core memories", _lines(core_memories(plain, limit)), 0.3),
        ("Latest work", _note_lines(last, lineage)[:2] + _note_lines(macro, lineage), 0.12),
        (
            f"Latest checkpoint, {time.replace('T', ' ')}",
            _lines([m for m in plain if m.id in listed and m.type != "task"][:limit]),
            0.1,
        ),
        ("Open tasks", _lines(open_tasks(plain)[:limit]), 0.15),
    ]


def context(store: Store, viewer: Viewer, max_chars: int) -> str:
    with store.listing.held():
        sections = _sections(store, viewer, max_chars)
    room = total = room_in(_TAG, max_chars)
    texts = dict.fromkeys((heading for heading, _, _ in sections), "")
    # The task and the pins take what they need. Each other section fills its share of the rest, then what is left.
    whole = sum(share for _, lines, share in sections if lines and share < 1)
    shown: set[str] = set()
    for is_first_pass in (True, False):
        for heading, lines, share in sections:
            for key, text in lines:
                line = ("" if texts[heading] else f"{heading}:\n") + as_item(text)
                limit = min(room, total * share / whole - len(texts[heading])) if is_first_pass and share < 1 else room
                if key not in shown and len(line) <= limit:
                    texts[heading] += line
                    room -= len(line)
                    shown.add(key)
            total = room if share == 1 else total
    return wrap(_TAG, "".join(texts.values()))
