"""When each job last ran on this machine, and how it went."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from vaultmem.store.journal import load_state, save_state
from vaultmem.store.store import Store

_RETRY_AFTER = timedelta(hours=1)
# A timer that fires a little early must not put a job off for a whole period.
_SLACK = timedelta(minutes=5)


def last_runs(store: Store) -> dict[str, dict[str, Any]]:
    return load_state(store.state / "runs.json")


def last_time(store: Store, job: str) -> datetime | None:
    run = last_runs(store).get(job)
    return datetime.fromisoformat(run["time"]) if run else None


def is_due(store: Store, job: str, since: datetime) -> bool:
    """Whether it has not run well after `since`. A time in the future was noted under a wrong clock."""
    last, now = last_time(store, job), store.settings.now()
    if not last or last > now:
        return True
    return now - last >= _RETRY_AFTER - _SLACK if last_runs(store)[job]["error"] else last < since


def is_due_every(store: Store, job: str, hours: int) -> bool:
    return is_due(store, job, store.settings.now() - timedelta(hours=hours) + _SLACK)


@contextmanager
def timed(store: Store, job: str) -> Iterator[None]:
    began, run = time.monotonic(), {"time": store.settings.now().isoformat(), "error": "it was interrupted"}
    try:
        yield
        run["error"] = ""
    except Exception as error:
        run["error"] = str(error) or type(error).__name__
        raise
    finally:
        seconds = round(time.monotonic() - began, 2)
        save_state(store.state / "runs.json", last_runs(store) | {job: run | {"seconds": seconds}})
