"""What `Vault` and its parts stand on: one store, one search, and the agent that acts."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from vaultmem.errors import VaultError, check_choice
from vaultmem.history.resume import resume
from vaultmem.notes.encoding import one_line
from vaultmem.privacy import without_private
from vaultmem.privacy.secrets import redact
from vaultmem.store.log import clean_name
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.visibility import Audience, Viewer
from vaultmem.store.writer import Request, Result
from vaultmem.views import write

if TYPE_CHECKING:
    from vaultmem.search.finder import Finder
    from vaultmem.store.change import Change

AUDIENCES = ("private", "group")
# After these, patterns follow their lessons at once. After a capture they wait for `refine`.
_REGROUPING = ("lesson", "task", "correct", "forget", "restore")


def stored_name(text: str | None) -> str:
    """A session, project or chat name as it is stored."""
    return redact(one_line(text or ""))[:200]


def project_name(text: str | None) -> str:
    """A person words this name, so it may have a private part. A session or a chat is a host's id, and stays whole."""
    return stored_name(without_private(text or ""))


def listed(texts: Iterable[str]) -> list[str]:
    """One text is a list of one, not of its letters."""
    return [texts] if isinstance(texts, str) else list(texts)


class Core:
    def __init__(self, store: Store, agent: str) -> None:
        self.store, self.agent = store, agent

    @cached_property
    def finder(self) -> Finder:
        from vaultmem.search.finder import Finder
        from vaultmem.search.index import Index

        return Finder(Index(self.store))

    def for_agent(self, agent: str) -> Core:
        other = copy.copy(self)
        other.agent, other.finder = clean_name(agent) or self.store.settings.agent, self.finder
        return other

    def for_thread(self, use_models: bool) -> Core:
        other = Core(self.store.twin(use_models), self.agent)
        # The index has a lock of its own, and a second copy would double the memory.
        other.finder = self.finder
        return other

    def request(self, op: str, dry_run: bool = False, session: str = "") -> Request:
        return Request(op, self.agent, session, dry_run)

    def write(
        self, op: str, build: Callable[[Change], Result], dry_run: bool, session: str = "", render: bool = False
    ) -> Result:
        def with_patterns(change: Change) -> Result:
            result = build(change)
            if op in _REGROUPING and any(memory.type == "lesson" for memory in change.changed.values()):
                from vaultmem.learning.patterns import find_patterns

                find_patterns(change)
            return result

        return write(self.store, self.request(op, dry_run, session), with_patterns, render)

    def edit(self, op: str, id: str, edit: Callable[[Change, Memory], Result], dry_run: bool) -> Result:
        """A change to one memory, found under the lock."""

        def build(change: Change) -> Result:
            memory = self.store.find(id, self.viewer())
            change.subject = memory.id if memory.status == "forgotten" else memory.headline
            return edit(change, memory)

        return self.write(op, build, dry_run)

    def audience(self, scope: str, project: str | None, chat: str | None, private: bool) -> Audience:
        is_private = private or self.agent in self.store.settings.isolated_agents
        return Audience(scope, project_name(project), stored_name(chat), self.agent if is_private else "")

    def work_audience(self, project: str | None, private: bool) -> Audience:
        return self.audience("project" if project_name(project) else "personal", project, None, private)

    def viewer(
        self, audience: str = "private", project: str | None = None, chat: str | None = None, browsing: bool = True
    ) -> Viewer:
        # Every read starts here.
        resume(self.store)
        is_private = check_choice("audience", audience, AUDIENCES) == "private"
        return Viewer(self.agent, project_name(project), stored_name(chat), is_private, browsing and project is None)

    def budget(self, max_chars: int | None) -> int:
        return self.store.settings.context_max_chars if max_chars is None else max_chars

    def listed(self, is_wanted: Callable[[Memory], bool], viewer: Viewer | None = None) -> list[Memory]:
        """Oldest first, and each as it may be shown."""
        viewer = viewer or self.viewer()
        with self.store.listing.held():
            lineage = self.store.lineage(viewer)
            found = (memory for memory in self.store.catalog() if viewer.sees_memory(memory) and is_wanted(memory))
            return [lineage.shown(memory) for memory in sorted(found, key=lambda each: (each.since, each.id))]

    def of_type(self, kind: str) -> list[Memory]:
        return self.listed(lambda memory: memory.type == kind and memory.status == "active")

    def typed(self, kind: str, id: str) -> Memory:
        """A refusal lists the ids that would do."""

        def is_kind(memory: Memory) -> bool:
            return bool(memory.get("proposal")) if kind == "proposal" else memory.type == kind

        try:
            if is_kind(memory := self.store.find(id, self.viewer())):
                return memory
            problem = f"{memory.id} is no {kind}: its type is {memory.type}."
        except VaultError as error:
            problem = str(error).partition(" `vaultmem list`")[0]
        active = filter(is_kind, self.of_type("insight" if kind == "proposal" else kind))
        valid = [f"{m.id} ({m.headline[:40]})" for m in active if kind != "task" or m.is_open_task]
        raise VaultError(
            f"{problem} " + (f"The valid ones: {', '.join(valid[-20:])}." if valid else f"There is no {kind} yet.")
        )
