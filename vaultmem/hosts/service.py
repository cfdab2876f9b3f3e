"""What a host's events need, whether a resident process gives it or not."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from vaultmem.daemon.spool import Job
from vaultmem.hosts.caller import Caller
from vaultmem.store.store import Store
from vaultmem.vault import Vault

Result = TypeVar("Result")


class Access(Protocol):
    def read(self, agent: str, use: Callable[[Vault], Result]) -> Result: ...
    def write(self, agent: str, use: Callable[[Vault], Result]) -> Result: ...


class Service(Access, Protocol):
    @property
    def store(self) -> Store: ...
    @property
    def mode(self) -> str: ...
    def spool(self, job: Job) -> None: ...


def recall(service: Service, caller: Caller, prompt: str) -> str:
    # Optional model work waits while this is fresh.
    with suppress(OSError):
        (service.store.state / "agent-active").touch()
    return service.read(caller.agent, lambda vault: vault.recall(prompt, mode=service.mode, **caller.sight))


def context(service: Service, caller: Caller) -> str:
    return service.read(caller.agent, lambda vault: vault.context(**caller.sight))
