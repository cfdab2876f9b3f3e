"""Looking after a vault."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from vaultmem.api.base import Base
from vaultmem.store.writer import Request

if TYPE_CHECKING:
    from vaultmem.search.index import IndexReport
    from vaultmem.upkeep.health.doctor import Finding
    from vaultmem.upkeep.maintain import Run
    from vaultmem.upkeep.refine import Refined
    from vaultmem.upkeep.report import Report


class Upkeep(Base):
    def status(self) -> dict[str, Any]:
        from vaultmem.upkeep.health.status import status

        return status(self._store, self._viewer(), self._finder)

    def index(self, *, rebuild: bool = False) -> IndexReport:
        """Bring the index up to date now. Searching does so by itself, but embeds only a little."""
        report = self._finder.index.refresh(rebuild)
        return replace(report, embedded=self._finder.meaning.catch_up(), backlog=self._finder.meaning.backlog())

    def refine(self, strategy: str | None = None, *, dry_run: bool = False) -> Refined:
        """Fold in uses, promote, merge, link and expire, as one commit; or run one `strategy` alone."""
        from vaultmem.upkeep.refine import refine

        return refine(self._finder, Request("refine", self.agent, dry_run=dry_run), strategy or "")

    def maintain(self, *, dry_run: bool = False) -> list[Run]:
        """Run the jobs that are due."""
        from vaultmem.upkeep.maintain import maintain

        return maintain(self._finder, self.agent, dry_run)

    def doctor(self, *, fix: bool = False, dry_run: bool = False) -> list[Finding]:
        """What is wrong, each with its cure. With `fix`, the safe cures are applied."""
        from vaultmem.upkeep.health.doctor import doctor

        return doctor(self._finder, Request("doctor", self.agent, dry_run=dry_run), fix)

    def report(self, period: str, *, dry_run: bool = False) -> Report | None:
        """Write the `daily`, `weekly` or `nightly` report. None if the period is empty."""
        from vaultmem.upkeep.report import report

        return self._write("report", lambda change: report(change, period, change.now.date()), dry_run)
