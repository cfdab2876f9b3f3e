"""Runs whatever is due, so that one timer is enough."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from filelock import FileLock, Timeout

from vaultmem.errors import VaultError, warn
from vaultmem.history.sync import sync
from vaultmem.search.finder import Finder
from vaultmem.store.store import Store
from vaultmem.store.writer import Request
from vaultmem.upkeep.checkpoint import checkpoint
from vaultmem.upkeep.health.doctor import doctor
from vaultmem.upkeep.refine import refine
from vaultmem.upkeep.report import report
from vaultmem.upkeep.runs import is_due, is_due_every, last_time, timed
from vaultmem.views import write

_BUSY_LOAD, _BUSY_MEMORY_PERCENT, _BUSY_AGENT_SECONDS = 0.7, 80, 120
_NIGHT = timedelta(hours=3)
_CAUGHT_UP_DAYS = 7


@dataclass(frozen=True)
class Run:
    """`state` is `done`, `failed`, `waiting`, or in a dry run `due`. `news` is for the user."""

    job: str
    state: str
    news: str = ""


def busy_with(store: Store) -> str:
    import psutil

    marker = store.state / "agent-active"
    if marker.exists() and time.time() - marker.stat().st_mtime < _BUSY_AGENT_SECONDS:
        return "the agent is busy"
    is_loaded = psutil.getloadavg()[0] / (os.cpu_count() or 1) > _BUSY_LOAD
    return "the machine is busy" if is_loaded or psutil.virtual_memory().percent > _BUSY_MEMORY_PERCENT else ""


class _Jobs:
    def __init__(self, finder: Finder, agent: str) -> None:
        self.finder, self.store, self.agent = finder, finder.index.store, agent
        self.now = self.store.settings.now()
        self.midnight = datetime.combine(self.now.date(), datetime.min.time())

    def due(self) -> dict[str, Callable[[], object]]:
        store, night = self.store, datetime.combine((self.now - _NIGHT).date(), datetime.min.time()) + _NIGHT
        has_models = any(store.models.source(role) for role in ("embed", "judge", "chat"))
        jobs: dict[str, tuple[bool, Callable[[], object]]] = {
            "checkpoint": (is_due_every(store, "checkpoint", 6), lambda: self.checkpoint(store.twin(use_models=False))),
            "models": (has_models and is_due_every(store, "models", 6), self.models),
            "refine": (is_due_every(store, "refine", 24), lambda: refine(self.finder, Request("refine", self.agent))),
            "index": (is_due_every(store, "index", 24), self.finder.index.refresh),
            "integrity": (is_due_every(store, "integrity", 24), self.integrity),
            "daily": (is_due(store, "daily", self.midnight), self.daily),
            "nightly": (is_due(store, "nightly", night), lambda: self.report("nightly", 1)),
            "weekly": (
                is_due(store, "weekly", self.midnight - timedelta(self.now.weekday())),
                lambda: self.report("weekly", self.now.weekday() + 1),
            ),
            "sync": (store.settings.auto_sync and is_due_every(store, "sync", 1), self.sync),
        }
        return {name: job for name, (is_wanted, job) in jobs.items() if is_wanted}

    def checkpoint(self, store: Store) -> None:
        checkpoint(store, Request("checkpoint", self.agent))

    def models(self) -> None:
        self.finder.meaning.catch_up()
        self.checkpoint(self.store)
        if self.store.models.problems:
            raise VaultError(" ".join(self.store.models.problems.values()))

    def sync(self) -> str:
        conflicts = sync(self.store, Request("sync", self.agent)).conflicts
        return f"Two versions were kept of {', '.join(conflicts)}. See `vaultmem review`." * bool(conflicts)

    def integrity(self) -> None:
        if faults := [
            each for each in doctor(self.finder, Request("doctor"), fix=False, is_quick=True) if each.is_fault
        ]:
            raise VaultError(f"{faults[0].problem} `vaultmem doctor` lists {len(faults)} with their cures.")

    def report(self, period: str, days_ago: int) -> str:
        day = self.now.date() - timedelta(days_ago)
        written = write(self.store, Request("report", self.agent), lambda change: report(change, period, day))
        return f"{written.headline} See {written.path}" if written else ""

    def daily(self) -> str:
        """Also the days that were slept through."""
        missed = (self.now.date() - (last_time(self.store, "daily") or self.now).date()).days
        days = range(min(max(missed, 1), _CAUGHT_UP_DAYS), 0, -1)
        return "\n".join(filter(None, (self.report("daily", ago) for ago in days)))


def _run(store: Store, name: str, job: Callable[[], object]) -> Run:
    if name == "models" and (reason := busy_with(store)):
        return Run(name, "waiting", reason)
    try:
        with timed(store, name):
            news = job()
    # One failure does not stop the rest.
    except Exception as error:
        return Run(name, "failed", str(error))
    return Run(name, "done", news if isinstance(news, str) else "")


def maintain(finder: Finder, agent: str, dry_run: bool) -> list[Run]:
    store = finder.index.store
    store.require_vault()
    if dry_run:
        return [Run(name, "due") for name in _Jobs(finder, agent).due()]
    try:
        with FileLock(store.state / "maintain.lock", timeout=0):
            return [_run(store, name, job) for name, job in _Jobs(finder, agent).due().items()]
    except Timeout:
        warn("Another `vaultmem maintain` is running, so this one did nothing.")
        return []
