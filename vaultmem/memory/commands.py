"""The turn that records which of an agent's commands failed, and which then worked."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from vaultmem.notes.encoding import one_line, shorten
from vaultmem.privacy import safe

_MOST_FAILURES = 4
_COMMAND_CHARS, _ERROR_CHARS = 200, 120
# What an agent adds to any command, to shorten its output or to find its folder.
_WRAPPING = re.compile(r"\Acd /\S+ && | 2>&1| \| (?:head|tail)\b.*")
# What it runs to understand a failure, before it tries again.
_LOOKS = re.compile(r"(?:ls|cat|grep|rg|find|head|tail|which|pwd|sed -n|git (?:status|log|diff|show))(?: |$)")


class Command(NamedTuple):
    text: str
    has_worked: bool
    error: str = ""


def _bare(text: str) -> str:
    return shorten(_WRAPPING.sub("", one_line(safe(text))).replace("`", "'"), _COMMAND_CHARS)


def _error_line(output: str) -> str:
    lines = (line for line in safe(output[:5000]).splitlines() if line.strip())
    return shorten(one_line(next((line for line in lines if not line.startswith("Exit code")), "")), _ERROR_CHARS)


def commands_text(commands: Iterable[Command]) -> str:
    """Empty if none failed. One that passes once the code is mended tells nothing, and is left out."""
    run = [command._replace(text=_bare(command.text)) for command in commands]
    working = {command.text for command in run if command.has_worked}
    lines: dict[str, None] = {}
    failures, awaited = 0, ""
    for command in run:
        if command.has_worked and awaited and (_LOOKS.match(awaited) or not _LOOKS.match(command.text)):
            lines[f"Worked: `{command.text}`"] = None
            awaited = ""
        elif command.text not in working and failures < _MOST_FAILURES:
            error = _error_line(command.error)
            lines[f"Failed: `{command.text}`" + (f"\n> {error}" if error else "")] = None
            failures, awaited = failures + 1, command.text
    return "\n".join(lines)
