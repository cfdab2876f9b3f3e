"""What the readers of hosts' transcripts share. No host promises its format, so what is not understood is skipped."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from vaultmem.memory.commands import Command

Line = dict[str, Any]


@dataclass
class Exchange:
    """What set the agent to work, and the last words of its answer. `offset` is where to read it from again."""

    prompt: str
    id: str = ""
    time: object = None
    offset: int = 0
    session: str = ""
    folder: str = ""
    # None if the transcript does not say.
    is_script: bool | None = None
    reply: str = ""
    tools: list[tuple[str, bool]] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)

    def messages(self, scripts_are_owner: bool = False) -> list[dict[str, Any]]:
        """None for a scheduled prompt, or for one of the program's own commands, such as /exit."""
        if not self.prompt or (not self.reply and re.fullmatch(r"/\S+", self.prompt)):
            return []
        prompt = quoted(self.prompt) if self.is_script and not scripts_are_owner else self.prompt
        about = {"id": self.id, "time": self.time}
        reply = {"role": "assistant", "content": self.reply, "commands": self.commands, **about}
        return [{"role": "user", "content": prompt, **about}, reply]


def quoted(text: str) -> str:
    return "\n".join(line if line.startswith(">") else f"> {line}" for line in text.split("\n"))


def value_at(value: object, *path: str | int) -> Any:
    """What stands at a path; None if nothing does."""
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: object, *path: str) -> str:
    text = value_at(value, *path)
    return text if isinstance(text, str) else ""


def objects_at(value: object, *path: str) -> list[Line]:
    items = value_at(value, *path)
    return [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []


def json_lines(lines: Iterable[bytes]) -> Iterator[tuple[int, Line]]:
    """Each object, with the offset of its line."""
    offset = 0
    for raw in lines:
        try:
            line = json.loads(raw)
        except (ValueError, RecursionError):
            line = None
        if isinstance(line, dict):
            yield offset, line
        offset += len(raw)


def note_command(found: list[Exchange], text: str, has_worked: bool, output: str) -> None:
    exchange = found[-1]
    # The person may have stepped in between a failure and its cure.
    if not exchange.commands and len(found) > 1:
        exchange.commands += [each for each in found[-2].commands[-1:] if not each.has_worked]
    exchange.commands.append(Command(text, has_worked, "" if has_worked else output))
