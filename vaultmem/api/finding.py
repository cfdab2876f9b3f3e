"""Reading memories."""

from __future__ import annotations

import builtins
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from vaultmem import config
from vaultmem.api.base import Base
from vaultmem.errors import check_choice
from vaultmem.store.memory import STATUSES, TIERS, TYPES, Memory
from vaultmem.store.visibility import Viewer

if TYPE_CHECKING:
    from vaultmem.search.finder import Finder
    from vaultmem.search.query import Filters, Hit, Hits, Method
    from vaultmem.store.change import Change


class Finding(Base):
    _past: tuple[str, Finder] | None = None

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
        as_of: str | date | None = None,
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
        viewer = self._viewer(audience, project, chat)
        if as_of:
            return self._search_past(
                query, viewer, filters, max(limit, 0), replace(method, mode="keyword", deep=False), as_of
            )
        hits = self._finder.search(query, viewer, filters, max(limit, 0), method)
        for hit in hits if explain and viewer.is_private and self._store.is_vault else []:
            self._add_commit(hit)
        return hits

    def _add_commit(self, hit: Hit) -> None:
        from vaultmem.history.why import blame

        if hit.explanation is not None and (found := blame(self._store, hit.path, hit.line)):
            hit.explanation.update(commit=found[0].rev, author=found[0].by)

    def _search_past(
        self, query: str, viewer: Viewer, filters: Filters, limit: int, method: Method, when: str | date
    ) -> Hits:
        from vaultmem.history.as_of import PastIndex, revision_at
        from vaultmem.search.finder import Finder

        store = self._store
        revision, moment = revision_at(store, when)
        if not self._past or self._past[0] != revision:
            self._past = revision, Finder(PastIndex(store, revision, moment.date()))
        with store.listing.held(), config.clock_at(moment.isoformat()):
            hidden = frozenset(m.id for m in store.catalog() if m.status == "forgotten" or not viewer.sees_memory(m))
            return self._past[1].search(query, replace(viewer, hidden=hidden), filters, limit, method)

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
        from vaultmem.memory.clean import clean_text
        from vaultmem.search.query import MODES, Method

        viewer = self._viewer(audience, project, chat, browsing=False)
        method = Method(check_choice("mode", mode, MODES), deep)
        query, budget = clean_text(query[:200_000]), self._budget(max_chars)
        advice = self._coaching(query, viewer) if self._store.settings.coach and viewer.is_private else ""
        advice = advice if len(advice) < budget / 2 else ""
        block = self._finder.recall(query, viewer, budget - len(advice) - bool(advice), method)
        return "\n".join(filter(None, (block, advice)))

    def _coaching(self, query: str, viewer: Viewer) -> str:
        from vaultmem.learning.coach import advise
        from vaultmem.search.blocks import as_item

        advice = advise(self._store, viewer, [query])
        line = as_item(f"Mode: {advice.mode}. Action: {advice.action}. {advice.offer or ''}")
        return f"<vaultmem-coach>\n{line}</vaultmem-coach>" * (advice.mode != "none")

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
        with self._store.listing.held():
            return [self._living(memory, viewer) for memory in sorted(found, key=lambda each: (each.since, each.id))]

    def show(
        self, id: str, *, audience: str = "private", project: str | None = None, chat: str | None = None
    ) -> Memory:
        """One memory, by its id, a unique start of its id, or its path."""
        viewer = self._viewer(audience, project, chat)
        return self._living(self._store.find(id, viewer), viewer)

    def _note_use(self, memory: Memory) -> None:
        def build(change: Change) -> None:
            change.use(memory)
            change.subject, change.is_batched = f"fetched {memory.id}", memory.status != "archived"
            if memory.status == "archived":
                change.update(memory, status="active", last_used=change.now)

        if self._store.is_vault:
            self._write("use", build, False)
