"""Keeps a vault warm. Reading and writing have a `Vault` each, so that a capture never delays a recall."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from vaultmem import config
from vaultmem.daemon import spool
from vaultmem.daemon.watcher import watch
from vaultmem.errors import VaultError, collected_warnings
from vaultmem.hosts import events
from vaultmem.hosts.service import Result
from vaultmem.search.index import Index
from vaultmem.store.problems import report_problem
from vaultmem.vault import Vault

_EMBEDDED_AT_ONCE, _READ_AT_ONCE = 4, 20
_QUIET_SECONDS = 30


def _read_postings(index: Index, terms: list[str]) -> None:
    for term in terms:
        index.postings.of(term)


class Resident:
    def __init__(self, root: str) -> None:
        self._root = root
        self._reading, self._writing = threading.RLock(), threading.RLock()
        self._closing, self._changed, self._spooled = threading.Event(), threading.Event(), threading.Event()
        self._watching = ExitStack()
        self._is_warm = self._is_embedding = False
        self._open()
        self._threads = [threading.Thread(target=each, daemon=True) for each in (self._write, self._prepare)]
        for thread in self._threads:
            thread.start()

    def _settings_stamp(self) -> list[int]:
        files = (Path(self._root, config.CONFIG_PATH), config.user_config_path())
        return [file.stat().st_mtime_ns if file.exists() else 0 for file in files]

    def _open(self) -> None:
        stamp, reader = self._settings_stamp(), Vault(self._root)
        self._watching.close()
        self._watching.enter_context(watch(reader._store, self._changed.set))
        reader._finder.index.embeds_on_search = False
        self.store = reader._store
        self._stamp, self._reader, self._writer = stamp, reader, reader._twin()
        self._changed.set()
        self._spooled.set()

    def _guarded(self, what: str, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:
            report_problem(self._root, what, error)

    def _write(self) -> None:
        while not self._closing.is_set():
            is_quiet = not self._spooled.wait(_QUIET_SECONDS)
            self._spooled.clear()
            self._guarded("capture", lambda: self._drain(commit=is_quiet))  # noqa: B023
        self._guarded("capture", lambda: self._drain(commit=True))

    def _drain(self, commit: bool) -> None:
        with self._writing:
            spool.drain(self._writer, commit)

    def _prepare(self) -> None:
        while self._changed.wait() and not self._closing.is_set():
            self._changed.clear()
            self._guarded("index", self._index)

    def _index(self) -> None:
        finder, store = self._reader._finder, self._reader._store
        finder.index.refresh()
        if store.models.source("embed"):
            store.vectors.of_query("ready")
        if not self._is_warm:
            self._is_warm = True
            terms = finder.index.read(lambda: finder.index.postings.common_terms())
            for start in range(0, len(terms), _READ_AT_ONCE):
                finder.index.read(partial(_read_postings, finder.index, terms[start : start + _READ_AT_ONCE]))
                time.sleep(0.001)
        try:
            while not self._closing.is_set() and finder.meaning.work(_EMBEDDED_AT_ONCE):
                self._is_embedding = True
        finally:
            self._is_embedding = False

    def read(self, agent: str, use: Callable[[Vault], Result]) -> Result:
        with self._reading:
            return use(self._reader._as(agent))

    def write(self, agent: str, use: Callable[[Vault], Result]) -> Result:
        with self._writing:
            return use(self._writer._as(agent))

    def spool(self, job: spool.Job) -> None:
        spool.add(self.store, job)
        self._spooled.set()

    @property
    def mode(self) -> str:
        """An agent does not wait for a model to load."""
        return "hybrid" if self._is_warm else "keyword"

    def _find(self, vault: Vault, call: str, arguments: dict[str, Any]) -> object:
        # A command promises to see an edit made a moment ago, which the watcher may not have reported yet.
        vault._store.listing.rescan()
        if not self._is_embedding and 0 < vault._finder.meaning.backlog() <= 16:
            vault._finder.meaning.work(16)
        if call == "recall":
            return vault.recall(**arguments)
        hits = vault.search(**arguments)
        return {"hits": list(map(asdict, hits)), "suggestions": hits.suggestions, "trace": hits.trace}

    def answer(self, request: dict[str, Any]) -> dict[str, object]:
        config.stand_in_time.set(request["now"] or "")
        try:
            with collected_warnings() as warnings:
                if self._stamp != self._settings_stamp():
                    with self._reading:
                        self._open()
                if request["call"] == "hook":
                    return {"result": events.handle(self, request["host"], request["agent"], request["input"])}
                result = self.read(request["agent"], lambda v: self._find(v, request["call"], request["arguments"]))
            return {"result": result, "warnings": list(warnings)}
        except Exception as error:
            if request["call"] == "hook":
                report_problem(self._root, f"hook {request['host']}", error)
                return {}
            return {"error": str(error)} if isinstance(error, VaultError) else {"refused": repr(error)}

    def may_leave(self, idle_seconds: float) -> bool:
        return idle_seconds > self.store.settings.idle_seconds and not self._is_embedding

    def close(self) -> None:
        for event in (self._closing, self._changed, self._spooled):
            event.set()
        self._threads[0].join()
        self._threads[1].join(2)
        self._watching.close()
