"""History, sync, and moving memories in and out."""

from __future__ import annotations

import os
import re
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vaultmem.api.base import Base, stored_name
from vaultmem.errors import VaultError
from vaultmem.notes.files import read_note
from vaultmem.store.writer import Request

if TYPE_CHECKING:
    from vaultmem.history.log import LogEntry
    from vaultmem.history.purge import Purged
    from vaultmem.history.sync import Synced
    from vaultmem.history.undo import Undone
    from vaultmem.history.why import Why
    from vaultmem.importers import Imported


class History(Base):
    def why(self, id: str) -> Why:
        """Where a memory came from and what happened to it; or, given `path:line`, the same for any line."""
        from vaultmem.history.why import why_line, why_memory

        store, viewer = self._store, self._viewer()
        store.require_vault()
        place = re.fullmatch(r"(.+):(\d{1,9})", id)
        name, line = (place[1], int(place[2])) if place else (id, 0)
        no_text = VaultError(f"{name} has no text at line {line}. `vaultmem search` shows each hit's line.")
        with store.listing.held():
            path = store.relative(name)
            if path not in store.listing.stamps() or path in store.catalog().by_path:
                memory = store.find(name, viewer)
                if place and not 0 < line <= len(read_note(store.root, memory.path).text.splitlines()):
                    raise no_text
                return why_memory(store, memory, viewer)
        for hit in self._finder.around(path, line, viewer):
            if hit.line <= line <= hit.end_line or not place:
                return why_line(store, path, line or hit.line, hit.text)
        raise no_text

    def log(
        self,
        limit: int = 20,
        *,
        by: str | None = None,
        op: str | None = None,
        since: str | date | None = None,
        until: str | date | None = None,
        note: str | None = None,
    ) -> list[LogEntry]:
        """Changes, newest first. `by` is an agent or a person; `note` a memory's id or any note's path."""
        from vaultmem.history.commits import read_moment
        from vaultmem.history.log import log

        first = read_moment(self._store, since, is_end=False) if since else datetime.min
        last = read_moment(self._store, until, is_end=True) if until else datetime.max
        return log(self._store, self._viewer(), limit, by or "", op or "", (first, last), note or "")

    def undo(
        self,
        rev: str | None = None,
        *,
        session: str | None = None,
        by: str | None = None,
        since: str | date | None = None,
        dry_run: bool = False,
    ) -> Undone:
        """Take back the last change that was asked for, or one commit, or a conversation's or an agent's changes."""
        from vaultmem.history.commits import read_moment
        from vaultmem.history.undo import undo

        if (rev and (session or by or since)) or (by and not since and not session):
            raise VaultError("Give a revision alone, or --session, or --by together with --since.")
        first = read_moment(self._store, since, is_end=False) if since else None
        request = Request("undo", self.agent, dry_run=dry_run)
        return undo(self._store, request, self._viewer(), rev or "", stored_name(session), by or "", first)

    def sync(self, remote: str | None = None, *, dry_run: bool = False) -> Synced:
        """Commit, pull, merge and push."""
        from vaultmem.history.sync import sync

        return sync(self._store, Request("sync", self.agent, dry_run=dry_run), remote or "")

    def purge(self, id: str | None = None, *, text: str | None = None, dry_run: bool = False) -> Purged:
        """Destroy a memory or a text, in the notes and in all of history. It cannot be undone."""
        from vaultmem.history.purge import purge

        if (id is None) == (text is None):
            raise VaultError("Give either a memory's id, or --text.")
        target = self._store.find(id, self._viewer()) if id is not None else text or ""
        purged = purge(self._store, Request("purge", self.agent, dry_run=dry_run), target)
        self._reopen()
        return purged

    def import_from(self, path: str | os.PathLike[str], *, dry_run: bool = False) -> Imported:
        """Bring in another tool's files, or an export, as one commit."""
        from vaultmem.importers import bring_in, read_source

        self._store.require_vault()
        batch = read_source(Path(path).expanduser().resolve(), self._store)
        return self._write("import", lambda change: bring_in(change, batch), dry_run)

    def export(self) -> list[dict[str, Any]]:
        """Every memory that this agent may see, whatever its status, as `import_from` takes them."""
        memories = filter(self._viewer().sees_memory, self._store.catalog())
        return [memory.to_dict() for memory in sorted(memories, key=lambda each: (each.since, each.id))]
