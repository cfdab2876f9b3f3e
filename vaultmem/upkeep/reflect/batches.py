"""Finds what waits for reflection, and cuts it into batches."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta

from vaultmem.judge.reflection.batch import SECTIONS, Batch, note_kind, shown_text
from vaultmem.language.tokens import content_terms
from vaultmem.memory.logs import document_paths, document_turns
from vaultmem.notes.names import stem
from vaultmem.privacy import safe
from vaultmem.search.named import named_projects
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.lineage import sharing_fate
from vaultmem.store.links import linked_ids
from vaultmem.store.log import Conversation, Turn, own_words
from vaultmem.store.memory import DERIVED_TYPES, Memory, turns_in
from vaultmem.store.store import Store
from vaultmem.store.turns import log_paths, logged
from vaultmem.store.visibility import Viewer, audience_of

_MOST_MEMORIES, _RECHECKED_AT_ONCE, _CONTEXT_TURNS = 60, 25, 2
_OF_PROJECT = 0.5
_RECENT = timedelta(days=30)
# A model on this machine has a small window, and reads slowly.
_LOCAL_CHARS = 6000


def as_turn(memory: Memory) -> Turn:
    """So that a memory can be cited. Its link is by name, which holds wherever the note moves."""
    conversation = Conversation(memory.agent, "", audience_of(memory))
    return Turn(memory.id, "document", memory.text, memory.since, "", conversation, f"{stem(memory.path)}.md")


def note_key(note: Memory) -> str:
    return f"{note.id}-{note.get('generated')}"


class Backlog:
    """What one agent may put before a model. Nothing forgotten, excluded or another agent's is in it."""

    def __init__(self, store: Store, viewer: Viewer) -> None:
        self._store, self._viewer = store, viewer
        self._lineage, self._done = store.lineage(viewer), store.ledger().keys("reflected")
        source = store.models.source("chat")
        is_local = source is not None and source.provider in ("local", "ollama")
        self._size = min(store.settings.reflect_batch_chars, _LOCAL_CHARS if is_local else math.inf)
        self._active = [m for m in store.catalog() if m.status == "active" and viewer.sees_memory(m)]
        self._conversations = self._read_conversations()
        # The ledger lacks what release 1.0 forgot, until the next checkpoint.
        unrecorded = Forgetting.of_memories((m for m in store.catalog() if m.status == "forgotten"), datetime.max)
        self._forgetting = Forgetting([*self._lineage.forgetting.records, *unrecorded.records])

    def _visible(self, turns: list[Turn]) -> list[Turn]:
        gone = sharing_fate(self._lineage.hidden, self._forgetting, turns)
        seen = (turn for turn in turns if turn.id not in gone and self._viewer.sees(turn.conversation.audience))
        return [replace(turn, text=safe(turn.text, self._store.settings)) for turn in seen]

    def _read_conversations(self) -> list[list[Turn]]:
        found: dict[object, list[Turn]] = defaultdict(list)
        for path in log_paths(self._store):
            for turn in logged(self._store, path):
                # Without a session, a day's turns are one conversation.
                found[turn.conversation, turn.conversation.session or path].append(turn)
        return list(found.values())

    def _parts(self, turns: list[Turn]) -> Iterator[list[Turn]]:
        """Cut before a prompt, so that a reply stays with it."""
        part, size = list[Turn](), 0
        for turn in turns:
            cost = len(shown_text(turn))
            if part and size + cost > self._size and (turn.role != "assistant" or size > 2 * self._size):
                yield part
                part, size = [], 0
            part.append(turn)
            size += cost
        if part:
            yield part

    def _notes(self) -> list[Memory]:
        """Those whose sentences were picked by rule, and that nobody has edited."""
        generated = (m for m in self._active if note_kind(m) in SECTIONS and m.get("generated"))
        return [m for m in generated if m.judged_by == "rules" and note_key(m) not in self._done]

    def _of_conversation(self, every: list[Turn], notes: list[Memory]) -> Iterator[Batch]:
        ids = {turn.id for turn in every}
        own = [note for note in notes if ids.intersection(turns_in(note.text)[-1:])]
        if not own and ids <= self._done:
            return
        turns = self._visible(every)
        waiting = [turn for turn in turns if turn.id not in self._done]
        if not any(turn.role == "user" and own_words(turn.text) for turn in turns):
            return
        parts = list(self._parts(waiting))
        for part in parts:
            start = turns.index(part[0])
            is_whole = own and len(part) == len(turns)
            keys = [turn.id for turn in part] + [note_key(note) for note in own if is_whole]
            yield Batch(turns[max(start - _CONTEXT_TURNS, 0) : start] + part, keys, notes=own if is_whole else [])
        if own and not parts:
            last = next(self._parts(turns[::-1]))[::-1]
            yield Batch(last, list(map(note_key, own)), notes=own)

    def _of_documents(self) -> Iterator[Batch]:
        for path in document_paths(self._store):
            waiting = [turn for turn in document_turns(self._store, path) if turn.id not in self._done]
            for part in self._parts(self._visible(list({turn.id: turn for turn in waiting}.values()))):
                yield Batch(part, [turn.id for turn in part])

    def _of_patterns(self, notes: list[Memory]) -> Iterator[Batch]:
        active = {memory.id: memory for memory in self._active}
        for note in (each for each in notes if each.type == "pattern"):
            if lessons := [active[each] for each in linked_ids(note, "lessons") if each in active]:
                yield Batch(list(map(as_turn, lessons[:_RECHECKED_AT_ONCE])), [note_key(note)], notes=[note])

    def _of_rechecks(self) -> Iterator[Batch]:
        asked = self._store.ledger().keys("recheck")
        groups = defaultdict(list)
        for memory in self._active:
            if memory.id in asked and memory.id not in self._done:
                groups[audience_of(memory)].append(memory)
        for memories in groups.values():
            for start in range(0, len(memories), _RECHECKED_AT_ONCE):
                some = memories[start : start + _RECHECKED_AT_ONCE]
                yield Batch(list(map(as_turn, some)), [memory.id for memory in some])

    def batches(self) -> list[Batch]:
        """The last month's conversations in order, so that later words replace earlier; then the rest, newest first."""
        notes = self._notes()
        spoken = [list(self._of_conversation(turns, notes)) for turns in self._conversations]
        spoken = sorted(filter(None, spoken), key=lambda parts: parts[0].turns[0].time)
        recent = max((turns[-1].time for turns in self._conversations), default=datetime.max) - _RECENT
        older = [parts for parts in spoken if parts[-1].turns[-1].time < recent]
        older += [[batch] for batch in self._of_documents()]
        older.sort(key=lambda parts: parts[0].turns[0].time.date(), reverse=True)
        first = [parts for parts in spoken if parts[-1].turns[-1].time >= recent]
        return [*(batch for parts in first + older for batch in parts), *self._of_patterns(notes), *self._of_rechecks()]

    def _other_projects(self, turns: list[Turn]) -> list[str]:
        if not turns or turns[-1].conversation.audience.scope not in ("personal", "project"):
            return []
        known = {memory.project.casefold(): memory.project for memory in self._active if memory.scope == "project"}
        known.pop(turns[-1].conversation.audience.project.casefold(), None)
        typed = "\n".join(own_words(turn.text) for turn in turns if turn.role == "user")
        return sorted({known[name] for name in named_projects(typed, known)})

    def with_memories(self, batch: Batch) -> Batch:
        """Those of the same audience. First come those that were kept of these turns.

        A change often shares no word with what it replaces, so all of a project's count as bearing a little.
        """
        audience, ids = batch.audience, {turn.id for turn in batch.turns}
        batch = replace(batch, projects=self._other_projects(batch.turns))
        readers = [Viewer.like(audience._replace(project=each)) for each in (audience.project, *batch.projects)]

        def is_theirs(memory: Memory) -> bool:
            is_same = (memory.owner_agent, memory.chat) == (audience.owner_agent, audience.chat)
            is_plain = memory.type not in (*DERIVED_TYPES, "experience") and (
                memory.type != "task" or memory.is_open_task
            )
            is_seen = any(reader.sees_memory(memory) for reader in readers)
            return is_same and is_plain and is_seen and not memory.get("speaker")

        memories = list(filter(is_theirs, self._active))
        said = {term for turn in batch.turns for term in content_terms(shown_text(turn))}
        terms = {memory.id: set(content_terms(memory.headline)) for memory in memories}
        holders = Counter(term for each in terms.values() for term in each & said)

        def bearing(memory: Memory) -> tuple[bool, float, datetime]:
            shared = sum(1 / math.log(1 + holders[term]) for term in terms[memory.id] & said)
            is_own = memory.id in ids or not ids.isdisjoint(memory.turns)
            of_project = _OF_PROJECT * (memory.scope == "project")
            return is_own, of_project + shared / (len(terms[memory.id]) + 2) ** 0.5, memory.since

        limit = int(min(_MOST_MEMORIES, self._size // 400))
        chosen = sorted(memories, key=bearing, reverse=True)[: max(limit, len(ids & terms.keys()))]
        return replace(batch, memories=sorted(map(self._lineage.shown, chosen), key=lambda m: (m.since, m.id)))

    def again(self, keys: list[str], turns: list[str], memories: Iterable[str], notes: Iterable[str]) -> Batch:
        """A batch that was given out earlier, without what has been forgotten or changed since."""
        active, wanted = {memory.id: memory for memory in self._active}, set(turns)
        found = {turn.id: turn for turn in map(as_turn, filter(None, map(active.get, turns)))}
        for conversation in self._conversations:
            if any(turn.id in wanted for turn in conversation):
                found |= {turn.id: turn for turn in self._visible(conversation)}
        for path in document_paths(self._store) if wanted - found.keys() else []:
            found |= {t.id: t for t in self._visible([t for t in document_turns(self._store, path) if t.id in wanted])}
        current = {note.id: note for note in self._notes() if note_key(note) in keys}
        said = [found[each] for each in turns if each in found]
        return Batch(
            said,
            keys,
            [active[each] for each in memories if each in active],
            [current[each] for each in notes if each in current],
            self._other_projects(said),
        )
