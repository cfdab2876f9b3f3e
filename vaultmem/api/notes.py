"""`vault.notes`."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from typing import TYPE_CHECKING

from vaultmem.api.core import Core, listed
from vaultmem.errors import VaultError
from vaultmem.manage import browsing, moving, templates, writing
from vaultmem.manage.reading import NoteText, Reader, Result, with_reader
from vaultmem.notes.files import obsidian_text
from vaultmem.search.query import read_period

if TYPE_CHECKING:
    from vaultmem.history.versions import Version
    from vaultmem.store.change import Change


@dataclass(frozen=True)
class Changed:
    """The note's path, and every path that changed."""

    path: str
    paths: builtins.list[str]


class Notes:
    """`vault.notes`. A `note` is what a wikilink may say, an alias, or a path."""

    def __init__(self, core: Core) -> None:
        self._core, self._index = core, core.finder.index

    def _read(
        self,
        use: Callable[[Reader], Result],
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> Result:
        return with_reader(self._index, self._core.viewer(audience, project, chat), use)

    def _write(self, build: Callable[[Change], str], dry_run: bool) -> Changed:
        def changed(change: Change) -> Changed:
            # A diff would show the lines around the change, whoever they are for.
            change.shows_diff = False
            path = build(change)
            return Changed(path, [path] if path in change.after else [])

        return self._core.write("note", changed, dry_run)

    def show(
        self, note: str, *, audience: str = "private", project: str | None = None, chat: str | None = None
    ) -> NoteText:
        """A note, or with `#Heading` or `#^block` a part of it."""
        return self._read(lambda reader: reader.show(note), audience, project, chat)

    def list(
        self,
        *,
        tag: str | None = None,
        folder: str | None = None,
        where: Iterable[str] | Mapping[str, object] = (),
        orphans: bool = False,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> builtins.list[browsing.ListedNote]:
        """`where` holds `KEY=VALUE` conditions. An orphan is a note that no other links to."""
        conditions = [f"{k}={v}" for k, v in where.items()] if isinstance(where, Mapping) else listed(where)
        given = (tag or "", folder or "", conditions, orphans)
        return self._read(lambda reader: browsing.list_notes(reader, *given), audience, project, chat)

    def tags(
        self, *, audience: str = "private", project: str | None = None, chat: str | None = None
    ) -> builtins.list[browsing.Tag]:
        return self._read(browsing.list_tags, audience, project, chat)

    def links(
        self, note: str, *, audience: str = "private", project: str | None = None, chat: str | None = None
    ) -> browsing.NoteLinks:
        return self._read(lambda reader: browsing.links_of(reader, note), audience, project, chat)

    def unresolved(
        self, *, audience: str = "private", project: str | None = None, chat: str | None = None
    ) -> builtins.list[browsing.LinkEntry]:
        """Every link to a note, heading or block that is not there."""
        return self._read(browsing.unresolved, audience, project, chat)

    def _begin(self, change: Change, wanted: str, template: str, time: datetime) -> tuple[str, str]:
        """A new note's path and first text."""
        path = writing.free_note_path(change, wanted, ".md", self._read(lambda reader: reader.files))
        text = self._read(lambda reader: templates.from_template(reader, template, path, time)) if template else ""
        return path, writing.without_secrets(change, text)

    def _editable(self, note: str) -> str:
        return writing.require_markdown(self._read(lambda reader: reader.find(note)))

    def new(self, path: str, text: str = "", *, template: str | None = None, dry_run: bool = False) -> Changed:
        """Make a note, from a template if one is named, and with `text` at its end."""

        def build(change: Change) -> str:
            new, note = self._begin(change, path, template or "", change.now)
            note = writing.appended(change, new, note, text, "") if text.strip() else note
            writing.require_own_note(change, new, "made", note)
            writing.save(change, new, note)
            change.subject = f"new {new}"
            return new

        return self._write(build, dry_run)

    def append(self, note: str, text: str, *, heading: str | None = None, dry_run: bool = False) -> Changed:
        """Add lines at the end of a note, or of the section under `heading` or `NOTE#Heading`."""

        def build(change: Change) -> str:
            path, fragment = self._read(lambda reader: reader.find_part(note))
            old = change.read(writing.require_markdown(path))
            writing.save(change, path, writing.appended(change, path, old, text, heading or fragment))
            change.subject = f"append to {path}"
            return path

        return self._write(build, dry_run)

    def daily(
        self, text: str = "", *, day: str | date | None = None, heading: str | None = None, dry_run: bool = False
    ) -> Changed:
        """Make the day's note if it is not there, and add `text` to it."""

        def build(change: Change) -> str:
            period = read_period(day or change.now.date(), change.now.date())
            if period.first != period.last:
                raise VaultError(f"{day!r} is more than one day. Give a day, such as 2026-03-05 or yesterday.")
            root, time = change.store.root, datetime.combine(period.first, change.now.time())
            path = templates.daily_path(root, time)
            if change.read_bytes(path) is None:
                path, note = self._begin(change, path, obsidian_text(root, "daily-notes.json", "template"), time)
            elif self._read(lambda reader: path in reader.notes):
                note = change.read(path)
            else:
                raise VaultError(f"{path} is excluded, kept out or another agent's, so it was left as it is.")
            writing.save(change, path, writing.appended(change, path, note, text, heading or "") if text else note)
            change.subject = f"daily {path}"
            return path

        return self._write(build, dry_run)

    def set(self, note: str, properties: Mapping[str, object], *, dry_run: bool = False) -> Changed:
        """Touches no other line. None removes a property, and a text is typed as the vault types its key."""

        def build(change: Change) -> str:
            path = self._editable(note)
            writing.save(change, path, writing.with_properties(change, path, change.read(path), properties))
            change.subject = f"set {', '.join(properties)} in {path}"
            return path

        return self._write(build, dry_run)

    def unset(self, note: str, keys: Iterable[str], *, dry_run: bool = False) -> Changed:
        return self.set(note, dict.fromkeys(listed(keys)), dry_run=dry_run)

    def _move(self, note: str, to: str, is_rename: bool, dry_run: bool) -> Changed:
        def build(change: Change) -> Changed:
            change.shows_diff = False
            return Changed(*moving.move(change, self._index, self._core.viewer(), note, to, is_rename))

        return self._core.write("note", build, dry_run)

    def move(self, note: str, path: str, *, dry_run: bool = False) -> Changed:
        """Move a note or an attachment to a path or into a folder. Every link to it follows."""
        return self._move(note, path, False, dry_run)

    def rename(self, note: str, name: str, *, dry_run: bool = False) -> Changed:
        """As `move`, within its folder."""
        return self._move(note, name, True, dry_run)

    def history(self, note: str) -> builtins.list[Version]:
        """Newest first. The note may have been deleted."""
        from vaultmem.history.versions import versions

        return versions(self._index, self._core.viewer(), note)

    def restore(self, note: str, rev: str, *, dry_run: bool = False) -> Changed:
        """Bring back what the note held at a commit."""
        from vaultmem.history.versions import restore

        viewer = self._core.viewer()
        return self._write(lambda change: restore(change, self._index, viewer, note, rev), dry_run)
