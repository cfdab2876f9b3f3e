"""Keeps the postings and the passages in step with the files, and rebuilds them when they are damaged."""

import json
import shutil
import sqlite3
import threading
import uuid
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import filterfalse
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock

from vaultmem.errors import VaultError, logger, warn
from vaultmem.notes.files import template_rule
from vaultmem.privacy import Safe
from vaultmem.progress import progress
from vaultmem.search import graph
from vaultmem.search.passages import ParsedNote, parse_file
from vaultmem.search.postings import Postings
from vaultmem.search.table import Sight, Table, audience_code, pack
from vaultmem.store.cache import open_database
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.log import LOG_FOLDER
from vaultmem.store.memory import DERIVED_TYPES, Memory
from vaultmem.store.store import Store
from vaultmem.store.vectors import code
from vaultmem.store.visibility import Audience, Viewer

Result = TypeVar("Result")
_SCHEMA = """
CREATE TABLE IF NOT EXISTS state (token TEXT, fingerprint TEXT);
CREATE TABLE IF NOT EXISTS notes (
    id INTEGER PRIMARY KEY, path TEXT UNIQUE, stamp TEXT, problem TEXT, rows BLOB, ties BLOB
);
CREATE TABLE IF NOT EXISTS details (id INTEGER PRIMARY KEY, type TEXT, tags TEXT, memory TEXT);
CREATE TABLE IF NOT EXISTS passages (
    doc INTEGER PRIMARY KEY, note INTEGER, terms INTEGER, line INTEGER, end_line INTEGER, speaker TEXT, text TEXT
);
CREATE INDEX IF NOT EXISTS passages_by_note ON passages (note);
CREATE TABLE IF NOT EXISTS audiences (code INTEGER PRIMARY KEY, audience TEXT);
"""
_QUIET_BELOW_NOTES = 200
_LEAST_WASTE = 5000
_MAX_AT_HAND = 500


@dataclass(frozen=True)
class IndexReport:
    notes: int = 0
    passages: int = 0
    added: int = 0
    modified: int = 0
    removed: int = 0
    embedded: int = 0
    backlog: int = 0


@dataclass(frozen=True)
class Stored:
    """What is kept of a passage beside its row."""

    path: str
    line: int
    end_line: int
    speaker: str
    text: Safe
    memory: Memory | None


class Index:
    def __init__(self, store: Store, folder: Path | None = None) -> None:
        self.store = store
        self.folder = folder or store.cache / "index"
        self._lock = FileLock(f"{self.folder}.lock")
        # Threads wait here, since a file lock can only be polled.
        self._guard = threading.RLock()
        self._token = ""
        # Off where a background thread does that work.
        self.embeds_on_search = True
        self._listing: dict[str, str] | None = None
        self._forgetting: tuple[Forgetting | None, Table | None, Forgetting] = None, None, Forgetting()

    def listing(self) -> dict[str, str]:
        return self.store.listing.stamps()

    def parse(self, paths: list[str]) -> Iterator[ParsedNote]:
        return (parse_file(self.store.root, path, self.store.settings) for path in paths)

    def refresh(self, rebuild: bool = False) -> IndexReport:
        return self.read(lambda: self._report, rebuild)

    def read(self, use: Callable[[], Result], rebuild: bool = False) -> Result:
        """Call `use` while the index is fresh and no other process can change it."""
        if not self.store.root.is_dir():
            raise VaultError(f"{self.store.root} is not a folder. Pass --vault DIR, or run `vaultmem init DIR`.")
        self.folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with self._guard, self._lock:
            try:
                if rebuild:
                    self._discard()
                self._catch_up()
                return use()
            except VaultError:
                raise
            # Damage can surface as any error, from SQLite, pickle, zlib or Whoosh itself.
            except Exception as error:
                logger.info(f"Rebuilding the index, which could not be read ({type(error).__name__}).")
            self._discard()
            try:
                self._catch_up()
            except (OSError, sqlite3.OperationalError) as error:
                self._discard()
                raise VaultError(f"Cannot write the index in {self.folder}: {error}. Free some space there.") from None
            return use()

    def compact(self) -> None:
        """Postings are only ever added to, so they are built afresh once a fifth of them is dead."""
        if self.read(lambda: self.postings.count > 1.25 * self.table.size + 1000):
            self.refresh(rebuild=True)

    def out_of_step(self, sample: int | None) -> list[str]:
        """The notes, of all or of so many, whose passages are not what the index holds."""

        def compare() -> list[str]:
            paths = sorted(self._stamps)
            paths = paths[:: max(len(paths) // sample, 1)] if sample else paths
            query = "SELECT text FROM passages JOIN notes ON notes.id = note WHERE path = ?"
            return [
                path
                for path, parsed in zip(paths, self.parse(paths), strict=True)
                if sorted(self._database.execute(query, (path,)))
                != sorted((str(each.text),) for each in parsed.passages)
            ]

        return self.read(compare)

    def close(self) -> None:
        if self._token:
            self._database.close()
            self.postings.close()
        self._token, self._listing = "", None

    def _discard(self) -> None:
        self.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _catch_up(self) -> None:
        if not self._token or self._token != self._saved_token():
            self._load()
        listing = self.listing()
        self._report = IndexReport(len(listing), self.table.size)
        if listing is not self._listing:
            self._update(listing)
            if self.postings.count > 2 * self.table.size + _LEAST_WASTE:
                self._discard()
                self._load()
                self._update(listing)
            self._listing = listing
        for path in filterfalse(template_rule(self.store.root), self._problems) if self._problems else ():
            warn(f"{path}: {self._problems[path]}.")

    def _saved_token(self) -> str:
        try:
            return (self.folder / "token").read_text()
        except OSError:
            return ""

    def _load(self) -> None:
        self.close()
        self._database = open_database(self.folder / "passages.db", _SCHEMA + graph.SCHEMA)
        self.graph = graph.Graph(self._database)
        self.postings = Postings(self.folder / "postings")
        self._token = "loading"
        token, fingerprint = self._database.execute("SELECT * FROM state").fetchone() or ("new", "[]")
        if fingerprint != self.postings.fingerprint():
            raise sqlite3.DatabaseError("the postings and the passages are out of step")
        notes = self._database.execute("SELECT * FROM notes").fetchall()
        self._stamps: dict[str, str] = {note[1]: note[2] for note in notes}
        self._problems: dict[str, str] = {note[1]: note[3] for note in notes if note[3]}
        self._packed: dict[str, tuple[bytes, bytes]] = {note[1]: note[4:] for note in notes}
        listed = self._database.execute("SELECT * FROM audiences")
        self._audiences = {key: Audience(*json.loads(audience)) for key, audience in listed}
        self._build_table()
        self._token = token

    def _build_table(self) -> None:
        rows, ties = (b"".join(packed[part] for packed in self._packed.values()) for part in (0, 1))
        self.table = Table(rows, ties, self._audiences, self.postings.count)
        self._at_hand: dict[int, list[Any]] = {}

    def _update(self, listing: dict[str, str]) -> None:
        changed = sorted(path for path, stamp in listing.items() if self._stamps.get(path) != stamp)
        removed = self._stamps.keys() - listing.keys()
        if not changed and not removed:
            return
        added = sum(path not in self._stamps for path in changed)
        self._token = "updating"
        with self._database:
            for path in removed:
                self._remove(path)
            self.postings.append(self._documents(changed, listing))
            token = uuid.uuid4().hex
            self._database.execute("DELETE FROM state")
            self._database.execute("INSERT INTO state VALUES (?, ?)", (token, self.postings.fingerprint()))
            (self.folder / "token").write_text(token)
        self._token = token
        self._build_table()
        self._report = IndexReport(len(listing), self.table.size, added, len(changed) - added, len(removed))

    def _remove(self, path: str) -> dict[int, list[int]]:
        """Returns the note's documents by their terms."""
        documents: dict[int, list[int]] = {}
        if self._stamps.pop(path, None) is not None:
            (note,) = self._database.execute("SELECT id FROM notes WHERE path = ?", (path,)).fetchone()
            for doc, terms in self._database.execute("SELECT doc, terms FROM passages WHERE note = ?", (note,)):
                documents.setdefault(terms, []).append(doc)
            for table, column in (("passages", "note"), ("details", "id"), ("notes", "id")):
                self._database.execute(f"DELETE FROM {table} WHERE {column} = ?", (note,))
            self.graph.remove(note)
            del self._packed[path]
            self._problems.pop(path, None)
        return documents

    def _documents(self, paths: list[str], listing: dict[str, str]) -> Iterator[list[str]]:
        """Store each note, and yield the terms of those passages that the postings do not hold yet."""
        following = self.postings.count
        with progress("Indexing notes", len(paths), _QUIET_BELOW_NOTES) as advance:
            for path, parsed in zip(paths, self.parse(paths), strict=True):
                known = self._remove(path)
                passages = []
                for terms in parsed.terms:
                    key = code(" ".join(terms))
                    if known.get(key):
                        passages.append((known[key].pop(), key))
                    else:
                        passages.append((following, key))
                        following += 1
                        yield terms
                self._store(path, listing[path], parsed, passages)
                advance(1)

    def _store(self, path: str, stamp: str, parsed: ParsedNote, documents: list[tuple[int, int]]) -> None:
        run = self._database.execute
        note = run("SELECT coalesce(max(id), 0) + 1 FROM notes").fetchone()[0]
        self._packed[path] = pack(note, parsed, [doc for doc, _ in documents])
        self._stamps[path] = stamp
        if parsed.problem:
            self._problems[path] = parsed.problem
        run("INSERT INTO notes VALUES (?, ?, ?, ?, ?, ?)", (note, path, stamp, parsed.problem, *self._packed[path]))
        memory = json.dumps(parsed.memory.to_dict() | {"text": ""}) if parsed.memory else ""
        tags = "".join(f" {tag.casefold()}/" for tag in parsed.tags)
        run("INSERT INTO details VALUES (?, ?, ?, ?)", (note, parsed.type, tags, memory))
        self.graph.add(note, path, parsed.outline)
        self._database.executemany(
            "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                (doc, note, key, each.line, each.end_line, each.speaker, str(each.text))
                for (doc, key), each in zip(documents, parsed.passages, strict=True)
            ),
        )
        for audience in {passage.audience for passage in parsed.passages}:
            if (key := audience_code(audience)) not in self._audiences:
                self._audiences[key] = audience
                run("INSERT INTO audiences VALUES (?, ?)", (key, json.dumps(audience)))

    def read_ahead(self, positions: list[int]) -> None:
        """One query for passages that are about to be asked for."""
        docs = self.table["doc"][positions].tolist()
        found = self._database.execute(
            "SELECT doc, path, line, end_line, speaker, text, memory FROM passages JOIN notes ON notes.id = note"
            f" JOIN details ON details.id = note WHERE doc IN ({','.join('?' * len(docs))})",
            docs,
        )
        if len(self._at_hand) > _MAX_AT_HAND:
            self._at_hand.clear()
        self._at_hand |= {doc: values for doc, *values in found}

    def stored(self, position: int) -> Stored:
        if (doc := int(self.table["doc"][position])) not in self._at_hand:
            self.read_ahead([position])
        path, line, end_line, speaker, text, memory = self._at_hand[doc]
        record = Memory.from_dict(json.loads(memory) | {"text": text}) if memory else None
        return Stored(path, line, end_line, speaker, Safe(text), record)

    def forgetting(self) -> Forgetting:
        recorded = self.store.forgetting()
        if self._forgetting[:2] != (recorded, self.table):
            notes = (self.stored(position).memory for position in self.table.unforgotten(recorded.ids).tolist())
            self._forgetting = recorded, self.table, recorded.given(filter(None, notes))
            self._echoes: dict[int, bool] = {}
        return self._forgetting[2]

    def sight(self, viewer: Viewer) -> Sight:
        return self.table.sight(replace(viewer, hidden=viewer.hidden | self.forgetting().keys))

    def is_echo(self, position: int) -> bool:
        """Whether a turn, or a line that quotes one, says again what is forgotten. A person's own note is theirs."""
        forgetting = self.forgetting()
        if not forgetting.records:
            return False
        if position not in self._echoes:
            stored = self.stored(position)
            is_quoting = (
                stored.memory.type in DERIVED_TYPES
                if stored.memory
                else stored.path.startswith(LOG_FOLDER) or "/Imported/" in stored.path
            )
            # With its properties broken, a forgotten memory's note would pass for a person's own.
            is_its_note = stored.path in self._problems and forgetting.has_note_at(stored.path)
            self._echoes[position] = is_its_note or (is_quoting and bool(forgetting.echoed(stored.text)))
        return self._echoes[position]

    def near(self, path: str, line: int) -> list[int]:
        found = self._database.execute(
            "SELECT doc FROM passages JOIN notes ON notes.id = note WHERE path = ? ORDER BY abs(line - ?) LIMIT 12",
            (path, min(line, 1 << 31)),
        )
        return sorted(int(self.table.position[doc]) for (doc,) in found)

    def spans(self, path: str) -> list[tuple[int, int, int]]:
        """The position, first line and last line of each of a note's passages."""
        query = "SELECT doc, line, end_line FROM passages JOIN notes ON notes.id = note WHERE path = ?"
        return [(int(self.table.position[doc]), line, end) for doc, line, end in self._database.execute(query, (path,))]

    def texts(self) -> Iterator[tuple[int, str]]:
        """Every passage's document number and text."""
        return self._database.execute("SELECT doc, text FROM passages")

    def notes_with(self, kind: str, tag: str, folder: str) -> list[int]:
        """An empty condition holds for every note. A tag also finds those nested under it."""
        found = self._database.execute(
            "SELECT id FROM notes JOIN details USING (id)"
            " WHERE (:kind = '' OR type = :kind) AND instr(tags, :tag) AND instr(lower(path), lower(:folder)) = 1",
            {"kind": kind, "tag": tag and f" {tag.casefold()}/", "folder": folder and folder + "/"},
        )
        return [note for (note,) in found]
