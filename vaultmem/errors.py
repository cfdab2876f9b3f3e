"""Refusals, warnings and the limits that cause them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

MAX_NOTE_BYTES = 5_000_000
MAX_FRONTMATTER_CHARS = 100_000
MAX_YAML_DEPTH = 20
MAX_MESSAGE_CHARS = 200_000
MAX_TRANSCRIPT_BYTES = 50_000_000
MAX_MEMORY_CHARS = 10_000
MAX_QUERY_CHARS = 10_000

logger = logging.getLogger("vaultmem")
_said: set[str] = set()
_collected: ContextVar[dict[str, None]] = ContextVar("collected")


class VaultError(Exception):
    """A refusal. The message names the cause and the next step."""


def warn(message: str) -> None:
    """Warn once per process, however many layers meet the same trouble."""
    if (collected := _collected.get(None)) is not None:
        collected[message] = None
    elif message not in _said:
        _said.add(message)
        logger.warning(message)


@contextmanager
def collected_warnings() -> Iterator[dict[str, None]]:
    """Gathers this thread's warnings, for a caller in another process."""
    token = _collected.set({})
    try:
        yield _collected.get()
    finally:
        _collected.reset(token)


def forget_warnings() -> None:
    """Start a new run, in a process that serves many."""
    _said.clear()


def check_choice(name: str, value: str, choices: tuple[str, ...]) -> str:
    if value not in choices:
        raise VaultError(f"Unknown {name} {value!r}. Use one of: {', '.join(choices)}.")
    return value
