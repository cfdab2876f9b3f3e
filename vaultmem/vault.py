"""The Python API, which every door calls. Layers below are imported on use, to keep start-up short."""

from __future__ import annotations

import builtins
import copy
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vaultmem import config
from vaultmem.errors import VaultError, check_choice
from vaultmem.notes.encoding import one_line
from vaultmem.store.log import Conversation, clean_name
from vaultmem.store.memory import STATUSES, TIERS, TYPES, Memory
from vaultmem.store.redact import redact
from vaultmem.store.store import Store
from vaultmem.store.visibility import Audience, Viewer
from vaultmem.store.writer import Request, Result

if TYPE_CHECKING:
    from vaultmem.capture.capture import Captured
    from vaultmem.capture.transcript import Transcript
    from vaultmem.search.finder import Finder
    from vaultmem.search.index import IndexReport
    from vaultmem.search.query import Hits
    from vaultmem.store.change import Change
    from vaultmem.upkeep.checkpoint import Checkpoint

AUDIENCES = ("private", "group")


def _name(text: str | None) -> str:
    """A session, project or chat name as it is stored."""
    return redact(one_line(text or ""))[:200]


class Vault:
    """A folder of markdown notes. Reading works on any folder; writing needs `Vault.init` once."""

    def __init__(
        self, path: str | os.PathLike[str] | None = None, agent: str | None = None, *, use_models: bool = True
    ) -> None:
        self._use_models = use_models
        self._store = Store(path or config.find_vault(), use_models=use_models)
        self.path = self._store.root
        self.agent = self._store.settings.agent if agent is None else agent
        if not self.agent or clean_name(self.agent) != self.agent:
            raise VaultError(f"{self.agent!r} cannot name an agent. Use letters, digits, spaces and . _ - @ only.")
        if not self.path.is_dir():
            raise VaultError(f"{self.path} is not a folder. Pass another vault, or run `vaultmem init {self.path}`.")

    @classmethod
    def init(
        cls,
        path: str | os.PathLike[str],
        agent: str | None = None,
        *,
        seed: str | os.PathLike[str] | None = None,
        use_parent_repo: bool = False,
    ) -> Vault:
        """Make a vault, or adopt a folder of notes. Running it again changes nothing."""
        from vaultmem.upkeep.setup import init

        init(Path(path), Request("init", clean_name(agent or "")), Path(seed) if seed else None, use_parent_repo)
        return cls(path, agent)

    @staticmethod
    def preview_init(
        path: str | os.PathLike[str], *, seed: str | os.PathLike[str] | None = None, use_parent_repo: bool = False
    ) -> None:
        """The dry run of `init`, which has no vault to return."""
        from vaultmem.upkeep.setup import init

        init(Path(path), Request("init", dry_run=True), Path(seed) if seed else None, use_parent_repo)

    def remove_hooks(self) -> None:
        """Take the git hooks out. The notes and their history stay."""
        from vaultmem.store import hooks

        self._store.require_vault()
        hooks.remove(self._store.repository)

    def _write(self, op: str, build: Callable[[Change], Result], dry_run: bool, session: str = "") -> Result:
        from vaultmem.views import write

        return write(self._store, Request(op, self.agent, session, dry_run), build)

    def _as(self, agent: str) -> Vault:
        """The same warm vault, for another agent."""
        other = copy.copy(self)
        other.agent, other._finder = clean_name(agent) or self._store.settings.agent, self._finder
        return other

    def _twin(self, use_models: bool = True) -> Vault:
        """The same vault, for another thread."""
        other = copy.copy(self)
        other._store = self._store.twin(use_models)
        # The index has a lock of its own, and a second copy would double the memory.
        other._finder = self._finder
        return other

    def _audience(self, scope: str, project: str | None, chat: str | None, private: bool) -> Audience:
        is_private = private or self.agent in self._store.settings.isolated_agents
        return Audience(scope, _name(project), _name(chat), self.agent if is_private else "")

    def _viewer(
        self, audience: str = "private", project: str | None = None, chat: str | None = None, browsing: bool = True
    ) -> Viewer:
        is_private = check_choice("audience", audience, AUDIENCES) == "private"
        return Viewer(self.agent, _name(project), _name(chat), is_private, browsing and project is None)

    @cached_property
    def _finder(self) -> Finder:
        from vaultmem.search.finder import Finder
        from vaultmem.search.index import Index

        return Finder(Index(self._store))

    def remember(
        self,
        text: str,
        *,
        type: str | None = None,
        tier: str | None = None,
        scope: str | None = None,
        private: bool = False,
        project: str | None = None,
        chat: str | None = None,
        tags: Iterable[str] = (),
        dry_run: bool = False,
    ) -> Memory:
        """Store one memory. If it restates another, that one is reinforced and returned."""
        scope = scope or ("chat" if chat else "project" if project else "personal")
        audience = self._audience(scope, project, chat, private)
        listed = (tags,) if isinstance(tags, str) else tuple(tags)
        return self._remember(text, audience, type or "", tier or "", listed, dry_run=dry_run)

    def _remember(self, text: str, audience: Audience, *more: Any, speaker: str = "", dry_run: bool = False) -> Memory:
        from vaultmem.capture.remember import draft, remember

        def build(change: Change) -> Memory:
            candidate = draft(change, text, audience, *more)
            return remember(change, replace(candidate, extra={**candidate.extra, "speaker": speaker}), *more)

        return self._write("remember", build, dry_run)

    def _note_use(self, memory: Memory) -> None:
        def build(change: Change) -> None:
            change.use(memory)
            change.subject, change.is_batched = f"fetched {memory.id}", memory.status != "archived"
            if memory.status == "archived":
                change.update(memory, status="active", last_used=change.now)

        if self._store.is_vault:
            self._write("use", build, False)

    def capture(
        self,
        transcript: Transcript,
        *,
        session: str | None = None,
        project: str | None = None,
        chat: str | None = None,
        private: bool = False,
        dry_run: bool = False,
    ) -> Captured:
        """Log a conversation's new turns, and keep what they say that is worth keeping."""
        return self._capture(transcript, session, project, chat, private, dry_run)

    def _capture(
        self,
        transcript: Transcript,
        session: str | None,
        project: str | None,
        chat: str | None,
        private: bool = False,
        dry_run: bool = False,
        is_from_hook: bool = False,
    ) -> Captured:
        from vaultmem.capture.capture import capture
        from vaultmem.capture.transcript import read_messages

        messages = read_messages(transcript)
        audience = self._audience("chat" if chat else "personal", project, chat, private)
        conversation = Conversation(self.agent, _name(session), audience)

        def build(change: Change) -> Captured:
            captured = capture(change, messages, conversation)
            change.is_batched = is_from_hook and not change.changed
            return captured

        return self._write("capture", build, dry_run, conversation.session)

    def checkpoint(self, context: str = "", *, dry_run: bool = False) -> Checkpoint:
        """Mine unseen log text and `context`, and bring the views up to date."""
        from vaultmem.upkeep.checkpoint import checkpoint

        return checkpoint(self._store, Request("checkpoint", self.agent, dry_run=dry_run), context)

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

    def status(self) -> dict[str, Any]:
        from vaultmem.upkeep.status import status

        return status(self._store, self._viewer(), self._finder)

    def index(self, *, rebuild: bool = False) -> IndexReport:
        """Bring the index up to date now. Searching does so by itself, but embeds only a little."""
        report = self._finder.index.refresh(rebuild)
        return replace(report, embedded=self._finder.meaning.catch_up(), backlog=self._finder.meaning.backlog())

    def folders(self) -> dict[str, int]:
        """The top folders that agents can recall from, each with its number of notes."""
        counts: dict[str, int] = {}
        for path in sorted(self._store.listing.stamps()):
            folder = path.partition("/")[0] + "/" if "/" in path else "./"
            counts[folder] = counts.get(folder, 0) + 1
        return counts

    def config(self) -> dict[str, dict[str, Any]]:
        """Each setting's `value` and `origin`."""
        found = config.read_settings(self.path).items()
        return {name: {"value": value, "origin": origin} for name, (value, origin) in found}

    def set_config(self, name: str, value: object, *, user: bool = False, dry_run: bool = False) -> None:
        """Set it for this vault, or with `user` for all. Endpoints, commands and paths always go to the user's."""
        from vaultmem.upkeep.settings import set_setting

        set_setting(self._store, Request("config", self.agent, dry_run=dry_run), name, value, user)
        self._store = Store(self.path, use_models=self._use_models)
        self.__dict__.pop("_finder", None)
