"""What is asked, and what is answered."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from vaultmem.errors import VaultError
from vaultmem.language import languages
from vaultmem.language.dates import Period, periods


@dataclass(frozen=True)
class Filters:
    type: str = ""
    tag: str = ""
    folder: str = ""
    since: date | None = None
    until: date | None = None


MODES = ("keyword", "semantic", "hybrid")
SYNTAXES = ("plain", "obsidian")


@dataclass(frozen=True)
class Method:
    mode: str = "hybrid"
    deep: bool = False
    explain: bool = False
    syntax: str = "plain"


@dataclass(frozen=True)
class Hit:
    """One passage. `id`, `status` and `type` are those of its memory, and None for a user's note."""

    path: str
    line: int
    end_line: int
    text: str
    date: str
    score: float
    id: str | None = None
    status: str | None = None
    type: str | None = None
    role: str | None = None
    speaker: str | None = None
    # The link to the turn that a memory came from.
    source: str | None = None
    explanation: dict[str, Any] | None = None
    # Whether some of a turn's text was pasted or relayed, and so is not its speaker's own.
    has_quotes: bool = False
    # The project that it belongs to, or was said in.
    project: str | None = None


class Hits(list[Hit]):
    """The hits, best first. With none, `suggestions` holds queries that would find some."""

    suggestions: list[str]
    trace: dict[str, Any]

    def __init__(self, hits: list[Hit] | None = None) -> None:
        super().__init__(hits or [])
        self.suggestions = []
        self.trace = {}


def read_period(value: str | date, today: date) -> Period:
    """A date, a month, or words such as "last week"."""
    text = str(value)
    for language in languages().values():
        if found := periods(f"{text}-01-01" if text.isdigit() else text.replace("T", " "), today, language):
            return Period(found[0].first, date(int(text), 12, 31)) if text.isdigit() else found[0]
    raise VaultError(f"{text!r} is not a date. Write it as 2026-03-05 or 2026-03, or as words like 'last week'.")
