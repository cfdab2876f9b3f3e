"""Handles a host's event, in the resident process or without it."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from vaultmem.daemon import spool
from vaultmem.errors import VaultError, check_choice
from vaultmem.hosts import claude_code, openclaw
from vaultmem.hosts.service import Service
from vaultmem.vault import Vault

_HOSTS = {"claude-code": claude_code.handle, "openclaw": openclaw.handle}


def handle(service: Service, host: str, agent: str, text: str) -> str:
    check_choice("host", host, tuple(_HOSTS))
    service.store.require_vault()
    try:
        event = json.loads(text)
    except (ValueError, RecursionError):
        event = None
    if not isinstance(event, dict):
        raise VaultError("its input is not a JSON object. Check the host's hook settings.")
    answer = _HOSTS[host](service, agent, event)
    return json.dumps(answer, ensure_ascii=False) + "\n" if answer else ""


class _InProcess:
    mode = "keyword"

    def __init__(self, root: str, within: Callable[[Callable[[], Any]], Any], is_late: bool) -> None:
        self._vault, self._within, self._is_late = Vault(root, use_models=False), within, is_late
        self.store = self._vault._store

    def read(self, agent: str, use: Callable[[Vault], Any]) -> Any:
        if self._is_late:
            raise TimeoutError("it ran past its time limit")
        return self._within(lambda: use(self._vault._as(agent)))

    write = read

    def spool(self, job: spool.Job) -> None:
        spool.add(self.store, job)
        # Whatever time does not allow stays in the spool for the next call.
        with suppress(TimeoutError):
            self.write("", spool.drain)


def handle_alone(
    root: str, host: str, agent: str, text: str, within: Callable[[Callable[[], Any]], Any], is_late: bool
) -> str:
    """`within` runs work under the hook's time limit. When it `is_late`, a turn is still spooled."""
    return handle(_InProcess(root, within, is_late), host, agent, text)
