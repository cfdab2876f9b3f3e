"""Lessons, the audit, and coaching."""

from __future__ import annotations

import builtins
from collections.abc import Iterable
from typing import TYPE_CHECKING

from vaultmem.api.base import Base, listed, stored_name
from vaultmem.errors import MAX_QUERY_CHARS, VaultError
from vaultmem.store.memory import Memory

if TYPE_CHECKING:
    from vaultmem.learning.audit import Audit
    from vaultmem.learning.clarify import Check
    from vaultmem.learning.coach import Advice
    from vaultmem.learning.lessons import Checked
    from vaultmem.store.change import Change


class Lessons:
    """`vault.lessons`."""

    def __init__(self, vault: Base) -> None:
        self._vault = vault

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
        from vaultmem.learning.patterns import find_patterns

        given = (right, wrong or "", when or "", listed(tags), self._vault._for_work(project, private))

        def build(change: Change) -> Memory:
            lesson = lessons.add(change, *given)
            find_patterns(change)
            return lesson

        return self._vault._write("lesson", build, dry_run, by_meaning=True)

    def list(self) -> builtins.list[Memory]:
        return self._vault._of_type("lesson")

    def check(self, *, verify: bool = False, dry_run: bool = False) -> Checked:
        """With `verify`, the chat model first compares each new lesson with its exchange."""
        from vaultmem.learning import lessons

        if verify:
            found = lessons.verdicts(self._vault._store, self.list())
            self._vault._write("lesson", lambda change: lessons.note_verdicts(change, found), dry_run)
        return lessons.check(self._vault._store, self.list())


class Learning(Base):
    @property
    def lessons(self) -> Lessons:
        return Lessons(self)

    def audit(self, *, dry_run: bool = False) -> Audit:
        """Measure whether learning works, and write proposals. None is applied."""
        from vaultmem.learning.audit import audit

        return self._write("audit", lambda change: audit(change, self._viewer()), dry_run)

    def accept(self, id: str, *, dry_run: bool = False) -> Memory:
        """Apply a proposal, as one commit."""
        from vaultmem.learning.audit import accept

        accepted = self._change("accept", self._typed("proposal", id).id, accept, dry_run)
        self._reopen()
        return accepted

    def reject(self, id: str, *, dry_run: bool = False) -> Memory:
        from vaultmem.learning.audit import reject

        return self._change("reject", self._typed("proposal", id).id, reject, dry_run)

    def coach(
        self,
        turns: Iterable[str] = (),
        *,
        session: str | None = None,
        project: str | None = None,
        dry_run: bool = False,
    ) -> Advice:
        """From the user's last `turns`; without them, from the log."""
        from vaultmem.learning import coach

        viewer, given = self._viewer(project=project), listed(turns)
        logged = [] if given else coach.last_turns(self._store, viewer, stored_name(session))
        advice = coach.advise(self._store, viewer, given or [turn.text for turn in logged])
        if self._store.is_vault:
            self._write("coach", lambda change: coach.note(change, advice, logged), dry_run)
        return advice

    def clarify(self, request: str, *, project: str | None = None) -> builtins.list[Check]:
        """The goal, the constraints and what done looks like: what is known of each, or what to ask."""
        from vaultmem.learning.clarify import clarify

        if not (request := request.strip()[:MAX_QUERY_CHARS]):
            raise VaultError("Give the request to check.")
        return clarify(request, self._finder.recalled(request, self._viewer(project=project), 20))
