"""Handles a host's event in the hook's own process, when no resident one will."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from vaultmem.daemon import spool
from vaultmem.hosts.service import Job
from vaultmem.vault import Vault


class InProcess:
    """`within` runs work under the hook's time limit. When it `is_late`, a turn is still spooled."""

    mode = "keyword"

    def __init__(self, root: str, within: Callable[[Callable[[], Any]], Any], is_late: bool) -> None:
        self.vault, self._within, self._is_late = Vault(root, use_models=False), within, is_late

    def read(self, agent: str, use: Callable[[Vault], Any]) -> Any:
        if self._is_late:
            raise TimeoutError("it ran past its time limit")
        return self._within(lambda: use(self.vault.for_agent(agent)))

    write = read

    def spool(self, job: Job) -> None:
        spool.add(self.vault, job)
        # Whatever time does not allow stays in the spool for the next call.
        with suppress(TimeoutError):
            self.write("", spool.drain)
