"""A change in the making: what it read, and what it will write. `writer.apply` carries it out."""

import difflib
import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime
from itertools import count, groupby, islice
from operator import attrgetter
from typing import Any

from vaultmem.errors import MAX_NOTE_BYTES, VaultError
from vaultmem.language.dates import without_dates
from vaultmem.language.similarity import simhash
from vaultmem.notes.encoding import Decoded, decode, one_line, shorten
from vaultmem.notes.escape import escape
from vaultmem.notes.files import read_bytes
from vaultmem.notes.names import name_key, safe_name
from vaultmem.notes.properties import parse_note, set_body, set_properties
from vaultmem.privacy import Safe, safe
from vaultmem.store.catalog import claim_keys, groups_of, lesson_keys
from vaultmem.store.forgetting import entries_for
from vaultmem.store.ledger import Entry
from vaultmem.store.links import mentions
from vaultmem.store.log import Turn, append_turns, log_path
from vaultmem.store.memory import Memory, folder_for, property_value, read_memory, render_memory
from vaultmem.store.store import Store

MAX_MEMORY_TRAILERS = 200
_PER_KEY, _RELATED = 100, 25
_FULL_LOG_BYTES, _PORTION_BYTES = MAX_NOTE_BYTES // 2, MAX_NOTE_BYTES // 20


def _portions(turns: Iterable[Turn]) -> Iterator[list[Turn]]:
    """Runs of turns that are small enough for a log that is not full yet."""
    portion, size = list[Turn](), 0
    for turn in turns:
        portion.append(turn)
        size += len(turn.text.encode()) + 200
        if size > _PORTION_BYTES:
            yield portion
            portion, size = [], 0
    if portion:
        yield portion


class Change:
    def __init__(self, store: Store, op: str, agent: str, session: str = "") -> None:
        self.store, self.op, self.agent, self.session = store, op, agent, session
        self.settings = store.settings
        self.now = store.settings.now()
        self.catalog = store.catalog()
        self.ledger = store.ledger()
        self.forgetting = self.catalog.forgetting
        self.subject = ""
        # Saved at once, but committed later with others of its kind.
        self.is_batched = False
        # Off when the command has a more readable preview of its own.
        self.shows_diff = True
        self.trailers: list[tuple[str, str]] = []
        self.before: dict[str, bytes | None] = {}
        self.after: dict[str, bytes | None] = {}
        self.changed: dict[str, Memory] = {}
        self.removed: set[str] = set()
        self.entries: list[Entry] = []
        self._by_key: dict[str, list[str]] = {}
        self._names: set[str] = set()
        self._by_simhash: dict[int, list[str]] = {}

    def safe(self, text: str) -> Safe:
        return safe(text, self.settings)

    def read_bytes(self, path: str) -> bytes | None:
        if path not in self.before:
            self.before[path] = read_bytes(self.store.root, path)
        return self.after.get(path, self.before[path])

    def _decoded(self, path: str) -> Decoded:
        try:
            return decode(self.read_bytes(path) or b"")
        except VaultError as error:
            raise VaultError(f"Cannot use {path}: {error}") from None

    def read(self, path: str) -> str:
        return self._decoded(path).text

    def write_bytes(self, path: str, data: bytes | None) -> None:
        """None deletes the file."""
        self.read_bytes(path)
        self.after[path] = data
        if data == self.before[path]:
            del self.after[path]

    def write(self, path: str, text: str) -> None:
        """The file keeps its encoding and line endings. New words in `text` come from `safe`."""
        old = self._decoded(path)
        if text != old.text or self.read_bytes(path) is None:
            try:
                self.write_bytes(path, old.encode(text))
            except VaultError as error:
                raise VaultError(f"Cannot change {path}: {error}.") from None

    def record(self, kind: str, *keys: str) -> None:
        if keys:
            self.entries.append(Entry(self.now, kind, keys))

    def use(self, memory: Memory, occasion: str = "", time: datetime | None = None) -> None:
        """Note a use. Without an occasion, such as a turn's id, those within one hour are one."""
        time = time or self.now
        key = f"{memory.id}.{occasion or f'{time:%Y%m%d%H}'}"
        if key not in self.ledger.keys("used"):
            self.entries.append(Entry(time, "used", (key,)))

    def recorded(self, kind: str) -> list[Entry]:
        return self.ledger.entries(kind) + [entry for entry in self.entries if entry.kind == kind]

    def get(self, memory_id: str) -> Memory | None:
        return None if memory_id in self.removed else self.changed.get(memory_id) or self.catalog.get(memory_id)

    def latest(self, memory: Memory) -> Memory:
        return self.get(memory.id) or memory

    def memories(self) -> Iterator[Memory]:
        """Every memory, as it will be."""
        return iter([*self._unchanged(self.catalog), *self.changed.values()])

    def _unchanged(self, memories: Iterable[Memory]) -> Iterator[Memory]:
        gone = self.changed.keys() | self.removed
        return (each for each in memories if each.id not in gone)

    def in_group(self, group: str) -> list[Memory]:
        """Those of one type or scope, without a look at the others."""
        changed = (each for each in self.changed.values() if group in groups_of(each))
        return [*self._unchanged(self.catalog.in_group(group)), *changed]

    def by_precedence(self) -> Iterator[Memory]:
        """The highest first."""
        key = attrgetter("precedence")
        changed = sorted(self.changed.values(), key=key, reverse=True)
        return heapq.merge(self._unchanged(self.catalog.by_precedence()), changed, key=key, reverse=True)

    def similar(self, memory: Memory) -> list[Memory]:
        value = simhash(memory.headline)
        ids = [each.id for each in self.catalog.with_simhash(value)] + self._by_simhash.get(value, [])
        return list(filter(None, map(self.get, dict.fromkeys(ids))))

    def related(self, memory: Memory) -> list[Memory]:
        """Those whose claims share the most with this one's."""
        return self._sharing(claim_keys(memory), memory)

    def related_lessons(self, memory: Memory) -> list[Memory]:
        """None unless it is a lesson too."""
        return self._sharing(lesson_keys(memory), memory)

    def _sharing(self, keys: set[str], memory: Memory) -> list[Memory]:
        """The rarer keys count for more."""
        shared: dict[str, float] = defaultdict(float)
        for key in sorted(keys):
            paths, added = self.catalog.with_key(key), self._by_key.get(key, [])
            newest = [self.catalog.by_path[path].id for path in islice(reversed(paths), _PER_KEY)] + added[-_PER_KEY:]
            weight = (3 if key[0] == "@" else 1) / math.log(2 + len(paths) + len(added))
            for memory_id in newest:
                shared[memory_id] += weight
        shared.pop(memory.id, None)
        return list(filter(None, map(self.get, heapq.nlargest(_RELATED, shared, key=shared.__getitem__))))

    def free_path(self, folder: str, title: str, suffix: str) -> str:
        """A path whose name is new to the whole vault, so that a bare link reaches it."""
        name = safe_name(self.safe(title)) or suffix
        for attempt in range(1000):
            path = f"{folder}/{' '.join([name, suffix, str(attempt)][: attempt + 1])}.md"
            key = name_key(path)
            if self.catalog.names[key] <= 0 and key not in self._names and self.read_bytes(path) is None:
                self._names.add(key)
                return path
        raise VaultError(f"Too many notes in {folder} are named {name!r}. Rename some.")

    def _safe_value(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: self._safe_value(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(map(self._safe_value, value))
        # YAML writes no subclass of `str`.
        return str(self.safe(value)) if isinstance(value, str) else value

    def add(self, memory: Memory, title: str = "") -> Memory:
        """Every field is made safe, so a new one cannot be left out."""
        memory = replace(memory, **{name: self._safe_value(value) for name, value in vars(memory).items()})
        extra = {"mentions": mentions(memory, self.catalog.subjects, self.catalog.names), **memory.extra}
        memory = replace(memory, extra={key: value for key, value in extra.items() if value})
        path = self.free_path(self._folder(memory), title or without_dates(memory.headline), memory.id)
        self._by_simhash.setdefault(simhash(memory.headline), []).append(memory.id)
        for key in claim_keys(memory) | lesson_keys(memory):
            self._by_key.setdefault(key, []).append(memory.id)
        return self.write_memory(path, render_memory(memory))

    def _folder(self, memory: Memory) -> str:
        folder = folder_for(memory, self.settings)
        return folder if memory.status == "active" else f"{self.settings.archives_folder}/{folder}"

    def update(self, memory: Memory, text: Safe | None = None, **keys: object) -> Memory:
        """Change these keys alone. A note moves to the archive, and back, with its status."""
        memory = self.latest(memory)
        note = self.read(memory.path)
        if not note:
            raise FileChangedError(memory.path)
        try:
            note = set_properties(note, {key: property_value(self._safe_value(value)) for key, value in keys.items()})
        except VaultError as error:
            raise VaultError(f"Cannot change {memory.path}: {error}.") from None
        if text is not None:
            note = set_body(note, escape(text))
        updated = self.write_memory(memory.path, note)
        archive = self.settings.archives_folder + "/"
        if "status" not in keys or (updated.status != "active") == memory.path.startswith(archive):
            return updated
        target = memory.path.removeprefix(archive) if updated.status == "active" else archive + memory.path
        return self.move(updated, target)

    def append(self, memory: Memory, text: Safe) -> Memory:
        """Add lines to its note. What a person wrote there stays as it is."""
        memory = self.latest(memory)
        note = self.read(memory.path)
        return self.write_memory(memory.path, note + "\n" * (note[-1:] != "\n") + escape(text) + "\n")

    def move(self, memory: Memory, path: str) -> Memory:
        if self.read_bytes(path) is not None:
            path = f"{path.removesuffix('.md')} {memory.id}.md"
        self.write_bytes(path, self.read_bytes(memory.path))
        self.write_bytes(memory.path, None)
        self.changed[memory.id] = replace(memory, path=path)
        return self.changed[memory.id]

    def write_memory(self, path: str, text: str) -> Memory:
        try:
            memory = read_memory(parse_note(text), path, self.settings)
        except VaultError as error:
            raise VaultError(f"Cannot write {path}: {error}.") from None
        if memory is None:
            raise FileChangedError(path)
        self.write(path, text)
        if path in self.after:
            self.changed[memory.id] = memory
            self.removed.discard(memory.id)
        return memory

    def _log_with_room(self, day: date) -> str:
        """A note that is too large leaves search, so a very long day goes on in another."""
        paths = (log_path(day, part) for part in count(1))
        return next(path for path in paths if len(self.read_bytes(path) or b"") < _FULL_LOG_BYTES)

    def log(self, turns: list[Turn]) -> list[Turn]:
        """Append turns to their days' logs. Returns them as logged: safe, and with their path."""
        logged = []
        for day, same_day in groupby(turns, key=lambda turn: turn.time.date()):
            for portion in _portions(same_day):
                path = self._log_with_room(day)
                logged += (new := [replace(turn, text=self.safe(turn.text), path=path) for turn in portion])
                offset = self.store.zoned(new[0].time).isoformat()[19:25]
                self.write(path, append_turns(self.read(path), new, offset))
        return logged

    def close(self) -> None:
        """Turn the recorded entries into lines of the ledger. Whatever changed a status, forgetting is noted here."""
        self.entries += entries_for(self.changed.values(), self.ledger, self.now)
        for path, entries in groupby(sorted(self.entries), key=lambda entry: entry.path):
            old = self.read(path)
            self.write(path, old + "\n" * (old[-1:] not in "\n") + "".join(f"{entry}\n" for entry in entries))

    def message(self) -> str:
        trailers = [("Op", self.op), ("Agent", self.agent), ("Session", self.session), *self.trailers]
        trailers += [("Private", each) for each in {memory.owner_agent for memory in self.changed.values()}]
        trailers += [("Memory", each) for each in [*self.changed, *self.removed][:MAX_MEMORY_TRAILERS]]
        subject = shorten(one_line(self.safe(self.subject)), 72)
        lines = (f"Vaultmem-{name}: {one_line(self.safe(value))}\n" for name, value in trailers if value)
        return f"{self.op}: {subject}\n\n{''.join(lines)}"

    def diff(self) -> str:
        parts: list[str] = []
        for path, data in self.after.items():
            if not path.startswith(".vaultmem/ledger"):
                old, new = (decode(each or b"").text.splitlines() for each in (self.before[path], data))
                was, now = ("/dev/null" if each is None else path for each in (self.before[path], data))
                parts += difflib.unified_diff(old, new, was, now, n=1, lineterm="")
        return "\n".join(parts)


class FileChangedError(Exception):
    """Someone saved a file after the change had read it."""
