"""The index's record of each note as a whole: its links, names, tags and properties."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from vaultmem.config import Settings
from vaultmem.notes.links import Link, Resolver, find_links
from vaultmem.notes.names import name_key
from vaultmem.notes.properties import Note, Value
from vaultmem.privacy import safe, without_private
from vaultmem.store.vectors import code
from vaultmem.store.visibility import Audience

# A name is a hash, and `target` is null for a link that may not be shown: a move must still find that link.
SCHEMA = """
CREATE TABLE IF NOT EXISTS outlines (note INTEGER PRIMARY KEY, audience TEXT, tags TEXT, properties TEXT);
CREATE TABLE IF NOT EXISTS names (note INTEGER, name INTEGER, is_alias INTEGER);
CREATE TABLE IF NOT EXISTS links (
    note INTEGER, name INTEGER, target TEXT, fragment TEXT, line INTEGER, is_embed INTEGER
);
CREATE INDEX IF NOT EXISTS names_by_note ON names (note);
CREATE INDEX IF NOT EXISTS names_by_name ON names (name);
CREATE INDEX IF NOT EXISTS links_by_note ON links (note);
CREATE INDEX IF NOT EXISTS links_by_name ON links (name);
"""


@dataclass(frozen=True)
class Outline:
    """`audience` is None for a note that nobody may be shown."""

    audience: Audience | None = None
    tags: list[str] = field(default_factory=list)
    properties: dict[str, Value] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    # The names that its other links hold: those in a private part, and those that look like a secret.
    hidden_names: frozenset[str] = frozenset()


def safe_properties(note: Note, settings: Settings) -> dict[str, Value]:
    """A value is judged together with its key, which may say that it is a password."""

    def shown(key: str, value: str) -> str:
        return str(safe(f"{key}: {value}", settings)).removeprefix(f"{key}:").strip()

    listed = "\n".join(f"{key}: {item}" for key in note.properties for item in note.items(key))
    if not listed or safe(listed, settings) == listed:
        return note.properties
    return {
        key: shown(key, value) if isinstance(value, str) else [shown(key, item) for item in value]
        for key, value in note.properties.items()
    }


def outline_of(
    text: str, path: str, settings: Settings, audience: Audience | None, note: Note, tags: list[str]
) -> Outline:
    links = find_links(text, path)
    names = frozenset(name_key(link.target) for link in links)
    if audience is None:
        return Outline(hidden_names=names)
    if (public := without_private(text, keeps_lines=True)) != text:
        links = find_links(public, path)
    words = "\n".join([*tags, *(f"{link.target}\n{link.fragment}" for link in links)])
    if words and safe(words, settings) != words:
        links = [link for link in links if all(safe(part, settings) == part for part in (link.target, link.fragment))]
        tags = [tag for tag in tags if safe(tag, settings) == tag]
    hidden = names - {name_key(link.target) for link in links}
    return Outline(audience, tags, safe_properties(note, settings), links, hidden)


def _name(path: str) -> int:
    return code(name_key(path))


def _listed(values: Iterable[int]) -> str:
    return f"({','.join(map(str, values))})"


class Graph:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._run, self._run_many = database.execute, database.executemany

    def add(self, note: int, path: str, outline: Outline) -> None:
        audience = outline.audience and json.dumps(outline.audience)
        self._run(
            "INSERT INTO outlines VALUES (?, ?, ?, ?)",
            (note, audience, json.dumps(outline.tags), json.dumps(outline.properties)),
        )
        aliases = Note("", outline.properties).items("aliases")
        self._run_many(
            "INSERT INTO names VALUES (?, ?, ?)", [(note, _name(path), 0), *((note, _name(a), 1) for a in aliases)]
        )
        rows = [(note, _name(k.target), k.target, k.fragment, k.line, k.is_embed) for k in outline.links]
        hidden = [(note, code(name), None, "", 0, False) for name in outline.hidden_names]
        self._run_many("INSERT INTO links VALUES (?, ?, ?, ?, ?, ?)", [*rows, *hidden])

    def remove(self, note: int) -> None:
        for table in ("outlines", "names", "links"):
            self._run(f"DELETE FROM {table} WHERE note = ?", (note,))

    def paths(self, notes: Iterable[int]) -> dict[int, str]:
        return dict(self._run(f"SELECT id, path FROM notes WHERE id IN {_listed(notes)}"))

    def audiences(self) -> Iterator[tuple[int, str, Audience, bool]]:
        """Each note that someone may be shown: its number, path and audience, and whether it is a memory."""
        known: dict[str, Audience] = {}
        for note, path, audience, is_memory in self._run(
            "SELECT note, path, audience, memory != '' FROM outlines JOIN notes ON notes.id = note"
            " JOIN details ON details.id = note WHERE audience IS NOT NULL"
        ):
            if audience not in known:
                known[audience] = Audience(*json.loads(audience))
            yield note, path, known[audience], is_memory

    def outlines(self) -> Iterator[tuple[int, str, list[str], Note]]:
        """Each note's number, path, tags and properties."""
        query = "SELECT note, path, tags, properties FROM outlines JOIN notes ON id = note ORDER BY path"
        for note, path, tags, properties in self._run(query).fetchall():
            yield note, path, json.loads(tags), Note("", json.loads(properties))

    def named(self, name: str, is_alias: bool) -> dict[str, int]:
        """The notes with this file name or alias, in any folder, and their numbers."""
        query = "SELECT path, note FROM names JOIN notes ON id = note WHERE name = ? AND is_alias = ?"
        return dict(self._run(query, (_name(name), is_alias)))

    def _links(self, condition: str, *values: object) -> list[tuple[str, Link]]:
        found = self._run(
            "SELECT path, target, fragment, line, is_embed FROM links JOIN notes ON id = note"
            f" WHERE target IS NOT NULL AND {condition} ORDER BY path, links.rowid",
            values,
        )
        return [(path, Link(target, fragment, line, bool(embed))) for path, target, fragment, line, embed in found]

    def links(self, source: str = "") -> list[tuple[str, Link]]:
        """Those of one note or of all, each after the path of the note that holds it."""
        return self._links("path = ?", source) if source else self._links("1")

    def links_naming(self, path: str) -> list[tuple[str, Link]]:
        """Those that may reach this file. Some reach another of its name."""
        return self._links("name = ?", _name(path))

    def sources_naming(self, paths: Iterable[str]) -> set[str]:
        """The notes with any link, shown or not, that may reach one of these files."""
        query = f"SELECT path FROM links JOIN notes ON id = note WHERE name IN {_listed(map(_name, paths))}"
        return {path for (path,) in self._run(query)}

    def linked_from(self, source: str, first_line: int, last_line: int, limit: int) -> list[int]:
        """The numbers of the notes that these lines link to. For ranking, an alias is as good as a name."""
        notes: list[int] = []
        for _, link in self._links("path = ? AND line BETWEEN ? AND ?", source, first_line, last_line)[:limit]:
            named = self.named(link.target, is_alias=False)
            path = Resolver(named).resolve(link.target, source)
            notes += [named[path]] if path in named else self.named(link.target, is_alias=True).values()
        return notes
