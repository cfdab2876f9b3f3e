"""`vault.projects`."""

from __future__ import annotations

import builtins
from typing import TYPE_CHECKING

from vaultmem.api.core import Core

if TYPE_CHECKING:
    from vaultmem.work.projects import Archived, Project


class Projects:
    """`vault.projects`."""

    def __init__(self, core: Core) -> None:
        self._core = core

    def new(self, name: str, goal: str = "", *, dry_run: bool = False) -> Project:
        from vaultmem.work import projects

        return self._core.write("project", lambda change: projects.new(change, name, goal), dry_run)

    def list(self) -> builtins.list[Project]:
        from vaultmem.work.projects import projects

        with self._core.store.listing.held():
            return projects(self._core.store)

    def archive(self, name: str, *, dry_run: bool = False) -> Archived:
        """Move its folder, your own notes included, and keep links to them working."""
        from vaultmem.work import projects

        index, viewer = self._core.finder.index, self._core.viewer()
        return self._core.write("project", lambda change: projects.archive(change, index, viewer, name), dry_run)
