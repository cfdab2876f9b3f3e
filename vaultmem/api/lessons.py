"""`vault.lessons`."""

from __future__ import annotations

import builtins
from collections.abc import Iterable
from typing import TYPE_CHECKING

from vaultmem.api.core import Core, listed
from vaultmem.store.memory import Memory

if TYPE_CHECKING:
    from vaultmem.learning.lessons import Checked


class Lessons:
    """`vault.lessons`."""

    def __init__(self, core: Core) -> None:
        self._core = core

    def add(
        self,
        right: str,
        *,
        wrong: str | None = None,
        when: str | None = None,
        tags: Iterable[str] = (),
        project: str | None = None,
        private: bool = False,
        dry_run: bool = False,
    ) -> Memory:
        """One that is known already counts as a recurrence."""
        from vaultmem.learning import lessons

        given = (right, wrong or "", when or "", listed(tags), self._core.work_audience(project, private))

        return self._core.write("lesson", lambda change: lessons.add(change, *given), dry_run)

    def list(self) -> builtins.list[Memory]:
        return self._core.of_type("lesson")

    def check(self, *, verify: bool = False, dry_run: bool = False) -> Checked:
        """With `verify`, the chat model first compares each new lesson with its exchange."""
        from vaultmem.learning import lessons

        if verify:
            found = lessons.verdicts(self._core.store, self.list())
            self._core.write("lesson", lambda change: lessons.note_verdicts(change, found), dry_run)
        return lessons.check(self._core.store, self.list())
