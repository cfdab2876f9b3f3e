"""Every memory in the vault, kept parsed so that a command reads only the notes that changed."""

import bisect
import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from vaultmem.config import Settings
from vaultmem.errors import VaultError, warn
from vaultmem.language import fold
from vaultmem.language.claims import claim_of
from vaultmem.language.similarity import simhash
from vaultmem.language.tokens import content_terms
from vaultmem.notes import markdown
from vaultmem.notes.canvas import is_canvas
from vaultmem.notes.files import read_note
from vaultmem.notes.names import name_key, stem
from vaultmem.notes.properties import parse_note
from vaultmem.store.cache import open_database, remove_database
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.memory import ADOPT_TAG, Memory, is_kept_out, read_memory

_SCHEMA = "CREATE TABLE IF NOT EXISTS notes (path TEXT PRIMARY KEY, stamp TEXT, entry TEXT)"

_SUBJECT_FOLDER = re.compile(
    r"(?:^|/)(?:people|persons|contacts|personnes|人物|联系人)/|(?:projects?|projets?|项目)/(?:[^/]+|([^/]+)/\1)\.md$",
    re.I,
)
_SUBJECT_TYPE = re.compile(r"^(?:type|tags|categor\w+):[\s\"\[-]*(?:person|people|project)s?\b", re.I | re.M)


def claim_keys(memory: Memory) -> set[str]:
    return claim_of(memory.statement).keys


def lesson_keys(memory: Memory) -> set[str]:
    """Two lessons on one request may share no word of advice, so the request and the mistake count too."""
    if memory.type != "lesson":
        return set()
    parts = (memory.text, memory.get("when"), memory.get("wrong"))
    return {f"@lesson:{key}" for key in claim_keys(memory).union(*map(content_terms, parts))}


def groups_of(memory: Memory) -> tuple[str, str]:
    """Its type and its scope. No type has the name of a scope."""
    return memory.type, memory.scope


class Catalog:
    def __init__(self, root: Path, settings: Settings, file: Path) -> None:
        self._root, self._settings, self._file = root, settings, file
        self._clear()

    def _clear(self) -> None:
        self._stamps: dict[str, str] = {}
        self._listing: dict[str, str] | None = None
        self.by_path: dict[str, Memory] = {}
        self._paths: dict[str, set[str]] = defaultdict(set)
        self._simhashes: dict[str, int] = {}
        self._by_simhash: dict[int, set[str]] = defaultdict(set)
        self._keys: dict[str, str] = {}
        self._by_key: dict[str, dict[str, None]] | None = None
        self._groups: dict[str, dict[str, None]] = defaultdict(dict)
        self._by_precedence: list[tuple[Any, str]] | None = None
        self.names: Counter[str] = Counter()
        # Memory notes that cannot be read, with the reason; and notes tagged for adoption.
        self.broken: dict[str, str] = {}
        self.adoptable: set[str] = set()
        # The user's notes about a person or a project, by each of their names.
        self.subjects: dict[str, str] = {}
        self.forgetting = Forgetting()
        self._recorded: Forgetting | None = None
        # Copies of forgotten memories, as their notes have them.
        self.stale: dict[str, Memory] = {}

    def __iter__(self) -> Iterator[Memory]:
        """Each memory once, even if its note was copied."""
        if len(self._paths) == len(self.by_path):
            return iter(list(self.by_path.values()))
        return iter([memory for memory in self.by_path.values() if memory is self.get(memory.id)])

    def get(self, memory_id: str) -> Memory | None:
        paths = self._paths.get(memory_id)
        if not paths:
            return None
        # A copy has the longer name: "Title 1.md".
        return self.by_path[min(paths, key=lambda path: (path in self.stale, len(path), path))]

    def _at(self, paths: Iterable[str]) -> Iterator[Memory]:
        return (memory for memory in map(self.by_path.__getitem__, paths) if memory is self.get(memory.id))

    def in_group(self, group: str) -> Iterator[Memory]:
        return self._at(self._groups[group])

    def by_precedence(self) -> Iterator[Memory]:
        """The highest first."""
        if self._by_precedence is None:
            self._by_precedence = sorted((memory.precedence, path) for path, memory in self.by_path.items())
        return self._at(path for _, path in reversed(self._by_precedence))

    def with_simhash(self, value: int) -> list[Memory]:
        return [self.by_path[path] for path in sorted(self._by_simhash.get(value, ()))]

    def keys_of(self, memory: Memory) -> list[str]:
        return self._keys[memory.path].split("\t") if self._keys.get(memory.path) else []

    def with_key(self, key: str) -> dict[str, None]:
        """The paths of the memories whose claim has this key, the oldest first."""
        if self._by_key is None:
            self._by_key = defaultdict(dict)
            for memory in sorted(self.by_path.values(), key=lambda each: each.since):
                self._index_keys(memory)
        return self._by_key.get(key, {})

    def _index_keys(self, memory: Memory) -> None:
        for key in self.keys_of(memory) if self._by_key is not None else ():
            self._by_key[key][memory.path] = None  # type: ignore[index]

    def refresh(self, stamps: dict[str, str], recorded: Forgetting) -> "Catalog":
        is_outdated = stamps is not self._listing and stamps != self._stamps
        if is_outdated or recorded is not self._recorded:
            self.by_path |= self.stale
        if is_outdated:
            try:
                self._update(stamps)
            except (sqlite3.DatabaseError, ValueError, TypeError, KeyError):
                self._start_again(stamps)
        if is_outdated or recorded is not self._recorded:
            self._hide_copies(recorded)
        self._listing, self._recorded = stamps, recorded
        for path, problem in self.broken.items():
            warn(f"{path}: {problem}. It is left as it is until you correct it.")
        return self

    def _hide_copies(self, recorded: Forgetting) -> None:
        notes = [self.by_path[path] for each in recorded.ids for path in self._paths.get(each, ())]
        self.forgetting = recorded.given(notes)
        self.stale = {n.path: n for n in notes if n.id in self.forgetting.ids and n.status != "forgotten"}
        self.by_path |= {path: replace(note, status="forgotten") for path, note in self.stale.items()}

    def _start_again(self, stamps: dict[str, str]) -> None:
        remove_database(self._file)
        self._clear()
        try:
            self._update(stamps)
        except sqlite3.OperationalError as error:
            self._clear()
            raise VaultError(
                f"Cannot write the cache in {self._file.parent}: {error}. Free some space there."
            ) from None

    def _update(self, stamps: dict[str, str]) -> None:
        with closing(open_database(self._file, _SCHEMA)) as database, database:
            if not self._stamps:
                for path, known, entry in database.execute("SELECT * FROM notes"):
                    self._add(path, known, entry)
            stale = [path for path, known in self._stamps.items() if stamps.get(path) != known]
            for path in stale:
                self._drop(path)
            rows = [(path, stamps[path], self._read(path)) for path in stamps.keys() - self._stamps.keys()]
            for row in rows:
                self._add(*row)
            database.executemany("DELETE FROM notes WHERE path = ?", [(path,) for path in stale])
            database.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", rows)

    def _read(self, path: str) -> str:
        if is_canvas(path):
            return ""
        try:
            text = read_note(self._root, path).text
        except VaultError:
            return ""
        could_be_subject = _SUBJECT_FOLDER.search(path) or _SUBJECT_TYPE.search(text[:1000])
        if "memory_id" not in text and ADOPT_TAG not in text.lower() and not could_be_subject:
            return ""
        note = parse_note(text)
        if is_kept_out(note):
            return ""
        try:
            if note.problem and "\nmemory_id:" in text:
                raise VaultError(note.problem)
            memory = read_memory(note, path, self._settings)
        except VaultError as error:
            return json.dumps({"broken": str(error)})
        if memory:
            keys = "\t".join(sorted(claim_keys(memory) | lesson_keys(memory)))
            return json.dumps({"memory": memory.to_dict(), "simhash": simhash(memory.headline), "keys": keys})
        if ADOPT_TAG in map(str.lower, markdown.tags(note)):
            return json.dumps({"adopt": True})
        names = [fold(name) for name in (stem(path), *note.items("aliases")) if len(name.encode()) > 2]
        return json.dumps({"names": names}) if could_be_subject else ""

    def _add(self, path: str, known: str, entry: str) -> None:
        self._stamps[path] = known
        self.names[name_key(path)] += 1
        values = json.loads(entry) if entry else {}
        if "memory" in values:
            memory = self.by_path[path] = Memory.from_dict(values["memory"])
            self._paths[memory.id].add(path)
            self._simhashes[path], self._keys[path] = values["simhash"], values["keys"]
            self._index_keys(memory)
            self._by_simhash[values["simhash"]].add(path)
            for group in groups_of(memory):
                self._groups[group][path] = None
            if self._by_precedence is not None:
                bisect.insort(self._by_precedence, (memory.precedence, path))
        elif "broken" in values:
            self.broken[path] = values["broken"]
        elif "adopt" in values:
            self.adoptable.add(path)
        self.subjects |= dict.fromkeys(values.get("names", ()), path)

    def _drop(self, path: str) -> None:
        del self._stamps[path]
        self.names[name_key(path)] -= 1
        self.broken.pop(path, None)
        self.adoptable.discard(path)
        if path not in self.by_path:
            self.subjects = {name: each for name, each in self.subjects.items() if each != path}
        if memory := self.by_path.pop(path, None):
            self._paths[memory.id].discard(path)
            if not self._paths[memory.id]:
                del self._paths[memory.id]
            for key in self.keys_of(memory):
                (self._by_key or {}).get(key, {}).pop(path, None)
            del self._keys[path]
            for group in groups_of(memory):
                del self._groups[group][path]
            if self._by_precedence is not None:
                del self._by_precedence[bisect.bisect_left(self._by_precedence, (memory.precedence, path))]
            self._by_simhash[self._simhashes.pop(path)].discard(path)
