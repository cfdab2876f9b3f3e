"""What a host's events need, whether a resident process gives it or not."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from vaultmem.hosts.caller import Caller
from vaultmem.vault import Vault

Result = TypeVar("Result")


@dataclass(frozen=True)
class Job:
    """What is to be done after an agent's turn."""

    caller: Caller
    messages: list[dict[str, Any]] = field(default_factory=list)
    # What the agent passed to tools that can write, and when its turn began.
    tool_arguments: str = ""
    began: float = 0
    # Each tool's name, and whether it worked.
    tools: list[tuple[str, bool]] = field(default_factory=list)
    checkpoint: bool = False
    handoff: bool = False
    # The conversation has ended, or is about to be compacted.
    reflect: bool = False


class Access(Protocol):
    def read(self, agent: str, use: Callable[[Vault], Result]) -> Result: ...

    def write(self, agent: str, use: Callable[[Vault], Result]) -> Result: ...


class Service(Access, Protocol):
    @property
    def vault(self) -> Vault:
        """For its settings and paths. Anything else goes through `read` or `write`."""

    @property
    def mode(self) -> str: ...

    def spool(self, job: Job) -> None: ...


def recall(service: Service, caller: Caller, prompt: str, max_chars: int | None = None) -> str:
    if caller.is_off:
        return ""
    # Optional model work waits while this is fresh.
    with suppress(OSError):
        (service.vault.host.state / "agent-active").touch()
    about = {"session": caller.session, "mode": service.mode, **caller.viewer}
    return service.read(caller.agent, lambda vault: vault.recall(prompt, max_chars, **about))


def context(service: Service, caller: Caller, max_chars: int | None = None) -> str:
    if caller.is_off:
        return ""
    return service.read(caller.agent, lambda vault: vault.context(max_chars, session=caller.session, **caller.viewer))
