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
from vaultmem.hosts.service import Job, Result
from vaultmem.search.printing import printed
from vaultmem.store.problems import report_problem
from vaultmem.vault import Vault

_EMBEDDED_AT_ONCE = 4
_QUIET_SECONDS = 30
# After this long without a turn, the conversations are taken to be over.
_IDLE_SECONDS = 600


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
        self._watching.enter_context(watch(reader.path, reader.host.listing, self._changed.set))
        reader.host.defer_embedding()
        self._stamp, self.vault, self._writer = stamp, reader, reader.for_thread()
        self._changed.set()
        self._spooled.set()

    def _guarded(self, what: str, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:
            report_problem(self._root, what, error)

    def _write(self) -> None:
        last_turn = None
        while not self._closing.is_set():
            is_quiet = not self._spooled.wait(_QUIET_SECONDS)
            self._spooled.clear()
            self._guarded("capture", partial(self._drain, commit=is_quiet))
            if not is_quiet:
                last_turn = time.monotonic()
            elif last_turn and time.monotonic() - last_turn > _IDLE_SECONDS:
                last_turn = None
                self._guarded("reflection", partial(spool.start_reflection, self.vault))
        self._guarded("capture", partial(self._drain, commit=True))

    def _drain(self, commit: bool) -> None:
        with self._writing:
            spool.drain(self._writer, commit)

    def _prepare(self) -> None:
        while self._changed.wait() and not self._closing.is_set():
            self._changed.clear()
            self._guarded("index", self._index)

    def _index(self) -> None:
        host = self.vault.host
        host.load()
        self._is_warm = True
        try:
            while not self._closing.is_set() and host.embed(_EMBEDDED_AT_ONCE):
                self._is_embedding = True
        finally:
            self._is_embedding = False

    def read(self, agent: str, use: Callable[[Vault], Result]) -> Result:
        with self._reading:
            return use(self.vault.for_agent(agent))

    def write(self, agent: str, use: Callable[[Vault], Result]) -> Result:
        with self._writing:
            return use(self._writer.for_agent(agent))

    def spool(self, job: Job) -> None:
        spool.add(self.vault, job)
        self._spooled.set()

    @property
    def mode(self) -> str:
        """An agent does not wait for a model to load."""
        return "hybrid" if self._is_warm else "keyword"

    def _find(self, vault: Vault, request: dict[str, Any]) -> object:
        # A command promises to see an edit made a moment ago, which the watcher may not have reported yet.
        vault.host.listing.rescan()
        if not self._is_embedding and 0 < vault.host.backlog() <= 16:
            vault.host.embed(16)
        arguments = request["arguments"]
        if request["call"] == "recall":
            return vault.recall(**arguments)
        hits = vault.search(**arguments)
        if layout := request.get("layout"):
            output, notice = printed(hits, vault.path, arguments["query"], *layout)
            return {"output": output, "notice": notice}
        return {"hits": list(map(asdict, hits)), "suggestions": hits.suggestions, "trace": hits.trace}

    def answer(self, request: dict[str, Any]) -> dict[str, object]:
        config.stand_in_time.set(request["now"] or "")
        try:
            with collected_warnings() as warnings:
                if self._stamp != self._settings_stamp():
                    with self._reading:
                        self._open()
                if request["call"] == "hook":
                    given = (request[key] for key in ("host", "agent", "input", "origin"))
                    return {"result": events.handle(self, *given)}
                result = self.read(request["agent"], lambda vault: self._find(vault, request))
            return {"result": result, "warnings": list(warnings)}
        except Exception as error:
            if request["call"] == "hook":
                report_problem(self._root, f"hook {request['host']}", error)
                return {}
            return {"error": str(error)} if isinstance(error, VaultError) else {"refused": repr(error)}

    def may_leave(self, idle_seconds: float) -> bool:
        return idle_seconds > self.vault.settings.idle_seconds and not self._is_embedding

    def close(self) -> None:
        for event in (self._closing, self._changed, self._spooled):
            event.set()
        self._threads[0].join()
        self._threads[1].join(2)
        self._watching.close()
