"""The block for the start of a conversation. It is the same size however long the history."""

from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from vaultmem.notes.encoding import shorten
from vaultmem.search.blocks import as_item, room_in, wrap
from vaultmem.store.catalog import Catalog
from vaultmem.store.lineage import Lineage, outlasts_doubt, overtaken_by
from vaultmem.store.links import ids_in, quotable, without_links
from vaultmem.store.log import digest
from vaultmem.store.memory import Memory, turns_in
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer
from vaultmem.views import pages
from vaultmem.views.edits import ticked_ids, with_page_edits, with_ticks
from vaultmem.views.lines import TICK, shown_text, task_line
from vaultmem.views.render import core_memories, current_task, open_tasks

_TAG = "vaultmem-context"
_FRESH, _MOST_VITAL = timedelta(days=7), 5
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
            found.append((digest(text), label + shorten(text, 240)))
    return found


def _is_overtaken(heading: str, line: str, task: Memory) -> bool:
    ticked = (shorten(quotable(step.removeprefix(TICK)), 100) for step in task.items("steps") if step.startswith(TICK))
    is_ticked = heading == "Next steps" and shorten(without_links(line).removeprefix("- "), 100) in ticked
    return not task.is_open_task or is_ticked or (heading == "Cannot" and not task.get("blockers"))


def _still_to_hand_over(catalog: Catalog, handoff: Memory, ticked: set[str]) -> Memory:
    """Without what has been dealt with since, what other sections show, and the sentences that rules only picked."""
    kept, heading, left_out = [], "", {"Task", "Memories that matter", "Decisions", "Other tasks"}
    for line in handoff.text.split("\n"):
        tasks = with_ticks((m for m in map(catalog.get, ids_in(line)) if m and m.type == "task"), ticked)
        is_overtaken = any(_is_overtaken(heading, line, task) for task in tasks)
        if line.startswith("#"):
            heading = line.lstrip("# ")
        if heading == "Task" and is_overtaken:
            left_out.add("Next steps")
        is_picked = heading == "Reasoning so far" and turns_in(line) and handoff.judged_by == "rules"
        if not (is_overtaken or is_picked or heading in left_out or line.startswith("- Tools that")):
            kept.append(line)
    return replace(handoff, text="\n".join(kept))


class Section(NamedTuple):
    """`share` is the part of the budget that it gets first; with 1, it takes what it needs."""

    heading: str
    lines: Lines
    share: float


class _Opening:
    def __init__(self, store: Store, viewer: Viewer, max_chars: int) -> None:
        self.store, self.viewer, self.max_chars = store, viewer, max_chars
        self.now, self.limit, self.lineage = store.settings.now(), max_chars // 30 + 1, store.lineage(viewer)
        self.ticked, own = ticked_ids(store), ("", viewer.project.casefold())
        # The owner may search what a group said, but is not handed it unasked.
        seen = [
            memory
            for memory in with_page_edits(store, viewer.project)
            if memory.status == "active"
            and viewer.sees_memory(memory)
            and (memory.scope != "chat" or memory.chat == viewer.chat)
            and memory.home_project.casefold() in own
        ]
        doubted = {old for memory in seen for old in overtaken_by(memory)}
        current = (memory for memory in seen if memory.id not in doubted or outlasts_doubt(memory))
        self.memories = sorted(with_ticks(current, self.ticked), key=lambda m: (m.said_at, m.id), reverse=True)
        self.plain = [memory for memory in self.memories if not memory.is_derived]

    def _by_need(self, memories: list[Memory]) -> Lines:
        """What it could do harm to miss, what is in use or was just learned the hard way, and then the most lasting."""
        vital = [each for each in memories if each.type == "fact" and outlasts_doubt(each)][:_MOST_VITAL]
        uses = self.store.uses()
        fresh = [each for each in memories if each.type == "lesson" and self.now - each.said_at <= _FRESH]
        hot = [each for each in memories if each.type != "task" and uses.heat(each.id, self.now) == "hot"]
        return _lines([*vital, *fresh, *hot, *core_memories(memories, self.limit)][: 2 * self.limit])

    def _pinned(self) -> Lines:
        pinned = (memory for memory in self.memories if memory.pinned)
        return [line for m in pinned for line in (_note_lines(m, self.lineage) if m.is_derived else _lines([m]))]

    def _patterns(self) -> Lines:
        rules = (replace(m, text=m.text.partition("\n")[0]) for m in self.memories if m.type == "pattern")
        return [line for rule in rules for line in _note_lines(rule, self.lineage)][: self.limit]

    def _handoffs(self) -> list[Section]:
        """The latest of this project, and the agent's own if that is another."""
        notes = (m for m in self.memories if m.get("level") == "handoff" and self._is_here(m))
        fresh = sorted(
            (m for m in notes if self.now - (m.updated or m.since) <= _FRESH), key=lambda m: m.updated or m.since
        )
        own = [m for m in fresh if m.agent == self.viewer.agent != fresh[-1].agent]
        sections = []
        for note in own[-1:] + fresh[-1:]:
            heading = "Handoff" if note.agent in ("", self.viewer.agent) else f"Handoff from {note.agent}"
            lines = _note_lines(_still_to_hand_over(self.store.catalog(), note, self.ticked), self.lineage)
            sections.append(Section(heading, lines, 0.15))
        return sections

    def _is_here(self, memory: Memory) -> bool:
        return memory.project.casefold() == self.viewer.project.casefold()

    def _work(self) -> list[Section]:
        task = current_task(self.plain)
        begun = [(task.id, f"{shorten(task_line(task), self.max_chars // 4)} [{task.id}]")] if task else []
        waiting = [each for each in open_tasks(self.plain) if not self.viewer.project or self._is_here(each)]
        summaries = [m for m in self.memories if m.type == "summary" and self._is_here(m)]
        macro, last = (next((m for m in summaries if m.get("level") == level), None) for level in ("macro", "task"))
        return [
            Section("Current task", begun, 1),
            *self._handoffs(),
            Section("Open tasks", _lines(waiting[: self.limit]), 0.15),
            Section("Latest work", _note_lines(last, self.lineage)[:2] + _note_lines(macro, self.lineage), 0.1),
        ]

    def sections(self) -> list[Section]:
        personal = [memory for memory in self.plain if not memory.home_project]
        rules = (memory for memory in personal if memory.is_standing or memory.type == "lesson")
        standing = [memory for memory in rules if pages.heading_of(memory) != "Known causes" or not memory.get("model")]
        page = pages.sections(memory for memory in self.plain if memory.home_project and memory.type != "task")
        return [
            Section("Pinned", self._pinned()[: self.limit], 1),
            Section("Rules and preferences", self._by_need(standing), 0.35),
            Section("Patterns", self._patterns(), 0.08),
            *(
                Section(f"{name} in {self.viewer.project}", self._by_need(each), 0.5 / len(page))
                for name, each in page.items()
            ),
            *self._work(),
            # In a project, the rest of a person's life waits until a prompt calls for it.
            Section("Also known", [] if self.viewer.project else self._by_need(personal), 0.3),
        ]


def context(store: Store, viewer: Viewer, max_chars: int, known: set[str]) -> tuple[str, set[str]]:
    """The block, and the keys of its lines. Those in `known` are left out."""
    with store.listing.held():
        sections = _Opening(store, viewer, max_chars).sections()
    room, shown = room_in(_TAG, max_chars), set(known)
    texts = dict.fromkeys((section.heading for section in sections), "")

    def fill(section: Section, limit: float) -> None:
        nonlocal room
        for key, text in section.lines:
            line = ("" if texts[section.heading] else f"{section.heading}:\n") + as_item(text)
            if key not in shown and len(line) <= min(room, limit - len(texts[section.heading])):
                texts[section.heading] += line
                room -= len(line)
                shown.add(key)

    for section in (each for each in sections if each.share == 1):
        fill(section, max_chars)
    sharing = [section for section in sections if section.lines and section.share < 1]
    each_share = room / (sum(section.share for section in sharing) or 1)
    for section in sharing:
        fill(section, each_share * section.share)
    for section in sharing:
        fill(section, max_chars)
    return wrap(_TAG, "".join(texts.values())), shown - known
