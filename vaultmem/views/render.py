"""Renders the views. They are a function of the memories and the ledger, never of the clock."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from itertools import islice

from vaultmem.errors import VaultError, warn
from vaultmem.notes.escape import escape
from vaultmem.notes.regions import blank_regions, find_region, set_region
from vaultmem.store.change import Change
from vaultmem.store.memory import DERIVED_TYPES, Memory
from vaultmem.store.merge import MARKERS
from vaultmem.store.visibility import ANY_PRIVATE_CHAT
from vaultmem.views import pages
from vaultmem.views.lines import render_line
from vaultmem.views.rules import follow_lessons

MEMORY, INDEX, QUEUE = "MEMORY.md", "MEMORY_INDEX.md", "TASK_QUEUE.md"
REGIONS = {MEMORY: ("core", "checkpoints"), INDEX: ("index",), QUEUE: ("tasks",)}
TOMORROW = "Tomorrow"
_TITLES = {MEMORY: "# Memory\n", INDEX: "# Decisions, tasks and next steps\n", QUEUE: "# Task queue\n"}
_TIER_HEADINGS = {"P0": "P0 Long term", "P1": "P1 Short term", "P2": "P2 Working"}
_NOT_CORE = ("task", "experience", *DERIVED_TYPES)
_MARKER_CHARS = 220
_LEAST_ROOM = 400
_MAX_OPEN_TASKS = 200
_PLANS = 7


def is_shown(memory: Memory) -> bool:
    """What a group said is not put into the owner's prompt unasked."""
    return memory.status == "active" and memory.scope != "chat" and ANY_PRIVATE_CHAT.sees_memory(memory)


def _is_core(memory: Memory) -> bool:
    return memory.type not in _NOT_CORE or (memory.pinned and not memory.is_derived)


def core_memories(memories: Iterable[Memory], limit: int) -> list[Memory]:
    return heapq.nlargest(limit, filter(_is_core, memories), key=lambda each: each.precedence)


def open_tasks(memories: Iterable[Memory]) -> list[Memory]:
    tasks = (memory for memory in memories if memory.is_open_task)
    return sorted(tasks, key=lambda task: (task.get("priority") or "P2", task.get("due") or "9", task.since, task.id))


def current_task(memories: Iterable[Memory]) -> Memory | None:
    """The one last worked on; a blocked one only if none is in progress."""
    begun = (task for task in memories if task.is_open_task and task.get("state") in ("in_progress", "blocked"))
    return max(begun, key=lambda task: (task.get("state") == "in_progress", task.updated or task.since), default=None)


def _core(change: Change, room: int) -> str:
    by_tier: dict[str, str] = {}
    for memory in islice(filter(_is_core, filter(is_shown, change.by_precedence())), room // 20):
        line = ("" if memory.tier in by_tier else f"\n## {_TIER_HEADINGS[memory.tier]}\n\n") + render_line(memory)
        if len(line) <= room:
            room -= len(line)
            by_tier[memory.tier] = by_tier.get(memory.tier, "") + line
    return "".join(by_tier[tier] for tier in sorted(by_tier)) + "\n"


def checkpoints(entries: Iterable[tuple[datetime, str, tuple[str, ...]]]) -> dict[str, list[str]]:
    """The ids under each checkpoint, by its time, oldest first."""
    sections: dict[str, list[str]] = {}
    for _, _, keys in entries:
        if keys:
            sections.setdefault(keys[0], []).extend(keys[1:])
    return dict(sorted(sections.items()))


def _section(change: Change, time: str, ids: list[str], room: int = 1 << 30) -> str:
    memories = [memory for memory in map(change.get, dict.fromkeys(ids)) if memory and is_shown(memory)]
    heading = f"\n## Checkpoint {time.replace('T', ' ')}\n\n"
    room -= len(heading)
    kept = {}
    for memory in sorted(memories, key=lambda each: -each.importance)[: change.settings.checkpoint_max_lines]:
        if len(line := render_line(memory)) <= room:
            room -= len(line)
            kept[memory.id] = line
    return heading + "".join(kept[memory.id] for memory in memories if memory.id in kept) if kept else ""


def _checkpoints(change: Change, room: int, core: str) -> str:
    """The newest checkpoints that fit, without what `core` lists. The others move to the archive, a note a month."""
    sections = checkpoints(change.recorded("checkpoint"))
    archived = set(change.ledger.keys("overflow"))
    kept: list[str] = []
    overflow: list[str] = []
    for time in (each for each in reversed(sections) if each not in archived):
        ids = [each for each in sections[time] if f"<!-- {each} -->" not in core]
        text = _section(change, time, ids) if kept else _section(change, time, ids, room)
        if overflow or len(text) > room or len(kept) >= change.settings.memory_max_sections:
            overflow.append(time)
        elif text:
            kept.append(text)
            room -= len(text)
    change.record("overflow", *overflow)
    touched = change.changed.keys() | change.removed
    stale = [time for time in archived & sections.keys() if not touched.isdisjoint(sections[time])]
    archived.update(overflow)
    for month in sorted({time[:7] for time in overflow + stale}):
        times = [time for time in sections if time in archived and time.startswith(month)]
        content = "".join(_section(change, time, sections[time]) for time in times)
        _set(change, archive_path(change, month), "checkpoints", content + "\n")
    return "".join(reversed(kept)) + "\n"


def archive_path(change: Change, month: str) -> str:
    return f"{change.settings.archives_folder}/MEMORY {month}.md"


def _set(change: Change, path: str, name: str, content: str) -> None:
    text = change.read(path) or _TITLES.get(path, "")
    region = find_region(text, name)
    # An edit that has not been read back yet must not be overwritten.
    if (not region or not region.is_edited) and not MARKERS.search(text):
        change.write(path, set_region(text, name, content))


def _render_memory(change: Change) -> None:
    own_text = blank_regions(change.read(MEMORY) or _TITLES[MEMORY]).strip()
    room = max(change.settings.memory_max_chars - len(own_text) - _MARKER_CHARS, _LEAST_ROOM)
    core = _core(change, room // 2)
    _set(change, MEMORY, "core", core)
    _set(change, MEMORY, "checkpoints", _checkpoints(change, room - len(core), core))


def _render_index(change: Change) -> None:
    listed = filter(is_shown, change.in_group("decision") + change.in_group("task"))
    newest = heapq.nlargest(change.settings.index_max_lines, listed, key=lambda each: (each.since, each.id))
    _set(change, INDEX, "index", _padded(render_line(memory, labelled=True) for memory in reversed(newest)))


def _render_queue(change: Change) -> None:
    shown = filter(is_shown, change.in_group("task"))
    _set(change, QUEUE, "tasks", _padded(map(render_line, open_tasks(shown)[:_MAX_OPEN_TASKS])))
    if days := checkpoints(change.recorded("planned")):
        _set(change, QUEUE, "plans", "".join(_plan(change, day, days[day]) for day in list(days)[-_PLANS:]) + "\n")


def _plan(change: Change, day: str, ids: list[str]) -> str:
    memories = [memory for memory in map(change.get, dict.fromkeys(ids)) if memory and is_shown(memory)]
    parts = {
        "Takeaways": [m for m in memories if m.type != "task"],
        TOMORROW: [m for m in memories if m.type == "task"],
    }
    return "".join(f"\n## {day} {title}\n\n{''.join(map(render_line, each))}" for title, each in parts.items() if each)


def _padded(lines: Iterable[str]) -> str:
    content = "".join(lines)
    return f"\n{content}\n" if content else "\n"


def _render_pages(change: Change) -> None:
    paths, on_page = pages.page_paths(change), defaultdict(list)
    for memory in filter(pages.is_on_page, change.in_group("project")):
        on_page[memory.project.casefold()].append(memory)
    # The last memory of a project may have gone, or moved to another.
    before = filter(None, map(change.catalog.get, [*change.changed, *change.removed]))
    paths = {pages.page_path(change, m.project): m.project for m in before if m.scope == "project"} | paths
    for path, project in paths.items():
        found = pages.sections(on_page[project.casefold()]).items()
        content = "".join(f"\n## {heading}\n\n{''.join(map(render_line, each))}" for heading, each in found)
        if content and change.read_bytes(path) is None:
            change.write(path, f"# {escape(project, fences=False)}\n")
        if content or find_region(change.read(path), pages.REGION):
            _set(change, path, pages.REGION, content + "\n")


def render_views(change: Change) -> None:
    for render in (_render_memory, _render_index, _render_queue, _render_pages, follow_lessons):
        try:
            render(change)
        except VaultError as error:
            # A view can be rebuilt later; it must not cost the memory that is being saved.
            warn(f"{error} That view is not updated until then.")
