"""What the readers of other tools' files gather, before any of it is written."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from vaultmem.config import Settings
from vaultmem.language.kinds import kind_of
from vaultmem.memory.transcript import Message, parse_time
from vaultmem.notes.encoding import plain_text
from vaultmem.notes.names import safe_tag
from vaultmem.store.log import Conversation
from vaultmem.store.memory import Memory, new_memory

_STAMP = re.compile(r"(?<!\d)(20\d\d)-?([01]\d)-?([0-3]\d)(?:[ T_-]([0-2]\d):?([0-5]\d)(?::?([0-5]\d))?)?(?!\d)")


@dataclass
class ImportBatch:
    """`memories` come from the fullest records first, as a later one that repeats them is left out."""

    settings: Settings
    # The name of the project around a folder of this machine.
    project_of: Callable[[str], str]
    # The file being read, from the source's top, and when it was last saved.
    file: str = ""
    modified: datetime = datetime.min
    memories: list[Memory] = field(default_factory=list)
    exported: list[Memory] = field(default_factory=list)
    conversations: list[tuple[Conversation, list[Message]]] = field(default_factory=list)
    logs: list[tuple[str, str]] = field(default_factory=list)
    # Text that was not understood, or that is a note already, by its file.
    notes: dict[str, str] = field(default_factory=dict)
    skipped: dict[str, str] = field(default_factory=dict)
    # Those of `skipped` that should have been read.
    failed: list[str] = field(default_factory=list)
    systems: set[str] = field(default_factory=set)

    def fail(self, what: str, error: Exception) -> None:
        self.skipped[what] = str(error)
        self.failed.append(what)

    def time(self, *values: object) -> datetime | None:
        """The first that is a time, or has a date in it."""
        for value in filter(None, values):
            try:
                if not re.fullmatch(r"\d{8}", str(value)) and (time := parse_time(value)):
                    return self.settings.local(time)
            except ValueError:
                pass
            try:
                if stamp := _STAMP.search(str(value)):
                    return datetime(*(int(part or 0) for part in stamp.groups()))  # type: ignore[arg-type]
            except ValueError:
                continue
        return None

    def add(
        self, text: str, kind: str, time: object, tags: object = (), extra: dict[str, Any] | None = None, **keys: Any
    ) -> None:
        """Without a time, it gets the date in its file's name, or else the file's own."""
        if not isinstance(text, str) or not (text := plain_text(text).strip()):
            raise ValueError("it has no text")
        memory = new_memory(text, kind or kind_of(text), self.time(time, self.file) or self.modified)
        named = tuple(filter(None, (safe_tag(str(tag)) for tag in tags))) if isinstance(tags, list | tuple) else ()
        details = {**memory.extra, "judged_by": "rules", **(extra or {}), "imported_from": self.file}
        written = {
            k: list(map(str, v)) if isinstance(v, list) else v.isoformat() if isinstance(v, datetime) else str(v)
            for k, v in details.items()
            if v
        }
        given = {key: value for key, value in keys.items() if value not in (None, "")}
        for share in given.keys() & {"importance", "reliability"}:
            given[share] = round(min(max(float(given[share]), 0), 1), 2)
        self.memories.append(replace(memory, **given, tags=named or memory.tags, extra=written))
