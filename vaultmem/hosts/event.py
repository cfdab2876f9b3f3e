"""A coding host's event, in the terms that all hosts share."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import psutil

from vaultmem.errors import VaultError
from vaultmem.importers.exchange import Exchange
from vaultmem.memory.commands import Command

Payload = dict[str, Any]
# `prompt` keeps the prompt until `stop`, and `recall` only answers it.
Step = Literal["start", "prompt", "recall", "tool", "stop", "compact", "end"]
_SHELLS_BETWEEN = 3


@dataclass(frozen=True)
class Origin:
    """What only the hook's own process can see. `event` is its `--event` option."""

    variables: dict[str, str] = field(default_factory=dict)
    folder: str = ""
    parent: int = 0
    event: str = ""

    def was_started_with(self, program: str, *arguments: str) -> bool:
        """Whether the host that runs this hook has one of these on its command line."""
        with suppress(psutil.Error):
            process = psutil.Process(self.parent) if self.parent else None
            for _ in range(_SHELLS_BETWEEN):
                words = process.cmdline() if process else []
                if any(Path(word).name.startswith(program) for word in words[:2]):
                    return any(word.partition("=")[0] in arguments for word in words)
                process = process.parent() if process else None
        return False


@dataclass(frozen=True)
class Event:
    host: str
    step: Step
    session: str
    folder: str
    prompt: str = ""
    reply: str = ""
    command: Command | None = None
    is_script: bool = False
    # Turns come with the event, or from a transcript. With neither, they are put together from the events.
    exchanges: list[Exchange] = field(default_factory=list)
    transcript: str = ""
    read: Callable[[Iterable[bytes]], list[Exchange]] | None = None
    # Wraps text for the model, if this event lets any in.
    answer: Callable[[str], Payload] | None = None
    # Whether a compaction is followed by `start`.
    restarts: bool = False


def step_of(host: str, steps: Mapping[str, Step], name: str) -> Step:
    if name not in steps:
        raise VaultError(f"it has no use for the event {name[:40]!r}. Run `vaultmem connect {host}` again.")
    return steps[name]
