"""Reading memories."""

from __future__ import annotations

import builtins
from datetime import date
from typing import TYPE_CHECKING

from vaultmem.api.base import Base
from vaultmem.errors import check_choice
from vaultmem.store.memory import STATUSES, TIERS, TYPES, Memory

if TYPE_CHECKING:
    from vaultmem.search.query import Hits
    from vaultmem.store.change import Change


class Finding(Base):
    def search(
        self,
        query: str,
        limit: int = 10,
        *,
        type: str | None = None,
        tag: str | None = None,
        folder: str | None = None,
        since: str | date | None = None,
        until: str | date | None = None,
        mode: str = "hybrid",
        deep: bool = False,
        explain: bool = False,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> Hits:
        """The best passages for a plain-text query."""
        from vaultmem.search.query import MODES, Filters, Method, read_period

        today = self._store.settings.now().date()
        first = read_period(since, today).first if since else None
        last = read_period(until, today).last if until else None
        filters = Filters(type or "", tag or "", folder or "", first, last)
        method = Method(check_choice("mode", mode, MODES), deep, explain)
        return self._finder.search(query, self._viewer(audience, project, chat), filters, max(limit, 0), method)

    def recall(
        self,
        query: str,
        max_chars: int | None = None,
        *,
        mode: str = "hybrid",
        deep: bool = False,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> str:
        """The block to give an agent before it answers `query`; empty when nothing bears on it."""
        from vaultmem.capture.clean import clean_text
        from vaultmem.search.query import MODES, Method

        viewer = self._viewer(audience, project, chat, browsing=False)
        method = Method(check_choice("mode", mode, MODES), deep)
        return self._finder.recall(clean_text(query[:200_000]), viewer, self._budget(max_chars), method)

    def context(
        self,
        max_chars: int | None = None,
        *,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> str:
        """The block for the start of a conversation."""
        from vaultmem.search.context import context

        return context(self._store, self._viewer(audience, project, chat, browsing=False), self._budget(max_chars))

    def _budget(self, max_chars: int | None) -> int:
        return self._store.settings.context_max_chars if max_chars is None else max_chars

    def list(
        self,
        *,
        type: str | None = None,
        status: str = "active",
        tier: str | None = None,
        tag: str | None = None,
        audience: str = "private",
        project: str | None = None,
        chat: str | None = None,
    ) -> builtins.list[Memory]:
        """Memories, oldest first. The status `all` lifts that filter."""
        wanted = {
            "type": type and check_choice("type", type, TYPES),
            "tier": tier and check_choice("tier", tier.upper(), TIERS),
            "status": check_choice("status", status, (*STATUSES, "all")) != "all" and status,
        }
        viewer = self._viewer(audience, project, chat)
        found = (
            memory
            for memory in self._store.catalog()
            if viewer.sees_memory(memory)
            and all(getattr(memory, key) == value for key, value in wanted.items() if value)
            and (
                not tag
                or any(f"{each}/".casefold().startswith(f"{tag.strip('#')}/".casefold()) for each in memory.tags)
            )
        )
        return sorted(found, key=lambda memory: (memory.since, memory.id))

    def show(
        self, id: str, *, audience: str = "private", project: str | None = None, chat: str | None = None
    ) -> Memory:
        """One memory, by its id, a unique start of its id, or its path."""
        return self._store.find(id, self._viewer(audience, project, chat))

    def _note_use(self, memory: Memory) -> None:
        def build(change: Change) -> None:
            change.use(memory)
            change.subject, change.is_batched = f"fetched {memory.id}", memory.status != "archived"
            if memory.status == "archived":
                change.update(memory, status="active", last_used=change.now)

        if self._store.is_vault:
            self._write("use", build, False)
