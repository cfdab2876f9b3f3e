"""What every part of `Vault` stands on."""

from __future__ import annotations

import copy
import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from vaultmem import config
from vaultmem.errors import VaultError, check_choice
from vaultmem.notes.encoding import one_line
from vaultmem.privacy.secrets import redact, without_private
from vaultmem.store.links import living_lines
from vaultmem.store.log import clean_name
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.visibility import Audience, Viewer
from vaultmem.store.writer import Request, Result

if TYPE_CHECKING:
    from vaultmem.search.finder import Finder
    from vaultmem.store.change import Change

AUDIENCES = ("private", "group")


def stored_name(text: str | None) -> str:
    """A session, project or chat name as it is stored."""
    return redact(one_line(text or ""))[:200]


def project_name(text: str | None) -> str:
    """A person words this name, so it may have a private part. A session or a chat is a host's id, and stays whole."""
    return stored_name(without_private(text or ""))


def listed(texts: Iterable[str]) -> list[str]:
    """One text is a list of one, not of its letters."""
    return [texts] if isinstance(texts, str) else list(texts)


class Base:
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

    def _write(
        self,
        op: str,
        build: Callable[[Change], Result],
        dry_run: bool,
        session: str = "",
        render: bool = False,
        by_meaning: bool = False,
    ) -> Result:
        from vaultmem.store.rehearsal import rehearse
        from vaultmem.views import write

        request = Request(op, self.agent, session, dry_run)
        if by_meaning:
            rehearse(self._store, request, build)
        return write(self._store, request, build, render)

    def _reopen(self) -> None:
        self._store = Store(self.path, use_models=self._use_models)
        self.__dict__.pop("_finder", None)

    def _as(self, agent: str) -> Self:
        """The same warm vault, for another agent."""
        other = copy.copy(self)
        other.agent, other._finder = clean_name(agent) or self._store.settings.agent, self._finder
        return other

    def _twin(self, use_models: bool = True) -> Self:
        """The same vault, for another thread."""
        other = copy.copy(self)
        other._store = self._store.twin(use_models)
        # The index has a lock of its own, and a second copy would double the memory.
        other._finder = self._finder
        return other

    def _audience(self, scope: str, project: str | None, chat: str | None, private: bool) -> Audience:
        is_private = private or self.agent in self._store.settings.isolated_agents
        return Audience(scope, project_name(project), stored_name(chat), self.agent if is_private else "")

    def _viewer(
        self, audience: str = "private", project: str | None = None, chat: str | None = None, browsing: bool = True
    ) -> Viewer:
        is_private = check_choice("audience", audience, AUDIENCES) == "private"
        return Viewer(self.agent, project_name(project), stored_name(chat), is_private, browsing and project is None)

    @cached_property
    def _finder(self) -> Finder:
        from vaultmem.search.finder import Finder
        from vaultmem.search.index import Index

        return Finder(Index(self._store))

    def _change(self, op: str, id: str, edit: Callable[[Change, Memory], Result], dry_run: bool) -> Result:
        """A change to one memory, found under the lock."""

        def build(change: Change) -> Result:
            memory = self._store.find(id, self._viewer())
            change.subject = memory.headline
            return edit(change, memory)

        return self._write(op, build, dry_run)

    def _budget(self, max_chars: int | None) -> int:
        return self._store.settings.context_max_chars if max_chars is None else max_chars

    def _for_work(self, project: str | None, private: bool) -> Audience:
        return self._audience("project" if project_name(project) else "personal", project, None, private)

    def _of_type(self, kind: str) -> list[Memory]:
        """The active ones, oldest first."""
        viewer = self._viewer()
        found = (m for m in self._store.catalog() if m.type == kind and m.status == "active" and viewer.sees_memory(m))
        return sorted(found, key=lambda each: (each.since, each.id))

    def _typed(self, kind: str, id: str) -> Memory:
        """A refusal lists the ids that would do."""

        def is_kind(memory: Memory) -> bool:
            return bool(memory.get("proposal")) if kind == "proposal" else memory.type == kind

        try:
            if is_kind(memory := self._store.find(id, self._viewer())):
                return memory
            problem = f"{memory.id} is no {kind}: its type is {memory.type}."
        except VaultError as error:
            problem = str(error).partition(" `vaultmem list`")[0]
        active = filter(is_kind, self._of_type("insight" if kind == "proposal" else kind))
        valid = [f"{m.id} ({m.headline[:40]})" for m in active if kind != "task" or m.is_open_task]
        raise VaultError(
            f"{problem} " + (f"The valid ones: {', '.join(valid[-20:])}." if valid else f"There is no {kind} yet.")
        )

    def _require_conversation(self, session: str | None) -> None:
        """For a name that a person typed. A host may name a conversation of which nothing is logged."""
        from vaultmem.work.turns import conversation

        if session:
            conversation(self._store, self._viewer(), stored_name(session))

    def _living(self, memory: Memory, viewer: Viewer | None = None) -> Memory:
        """A summary or a pattern without the lines whose sources are forgotten, replaced or out of sight."""
        if not memory.is_derived:
            return memory
        dead = self._store.dead_keys(viewer or self._viewer())
        return replace(memory, text="\n".join(living_lines(memory.text, dead)))
