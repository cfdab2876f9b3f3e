"""Signals: task results, tool use and feedback, a line each in a note for the month."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from vaultmem.notes.encoding import one_line, shorten
from vaultmem.notes.escape import escape
from vaultmem.notes.properties import new_note
from vaultmem.store.change import Change

KINDS = ("task", "tool", "feedback")
_LINE = re.compile(
    r"^- (?:(\d{4}-\d\d-\d\d) )?(\d\d:\d\d:\d\d) \((.*?)\) (\w+) (\S+) (ok|failed)(?: ×(\d{1,4}))?", re.M
)
_DAYS_BACK = 14


@dataclass(frozen=True)
class Signal:
    kind: str
    name: str
    ok: bool
    note: str = ""
    agent: str = ""
    time: str = ""


def signal_path(change: Change, day: date) -> str:
    return f"{change.settings.resources_folder}/Signals/Signals {day:%Y-%m}.md"


def record(change: Change, signals: Iterable[Signal]) -> None:
    lines = ""
    for signal, count in Counter(signals).items():
        name = re.sub(r"[^\w.:/-]+", "-", change.safe(signal.name))[:80] or "-"
        note = escape(shorten(one_line(change.safe(signal.note)), 200), fences=False)
        ending = f" ×{count}" * (count > 1) + f": {note}" * bool(note)
        result = "ok" if signal.ok else "failed"
        lines += f"- {change.now} ({change.agent}) {signal.kind} {name} {result}{ending}\n"
    if lines:
        path = signal_path(change, change.now.date())
        text = change.read(path) or new_note({"type": "signals", "vaultmem": False}, "")
        change.write(path, text.rstrip("\n") + "\n" + lines)


def signals_on(change: Change, day: date) -> list[Signal]:
    path = signal_path(change, day)
    # An earlier release kept a note for each day, with no date on its lines.
    found = _LINE.findall(change.read(path.replace(".md", f"-{day:%d}.md")) + change.read(path))
    return [
        Signal(kind, name, result == "ok", "", agent, f"{day}T{time}")
        for dated, time, agent, kind, name, result, count in found
        if dated in ("", str(day))
        for _ in range(int(count or 1))
    ]


def tools_since(change: Change, since: datetime) -> list[Signal]:
    days = (
        change.now.date() - timedelta(back)
        for back in range(min((change.now.date() - since.date()).days, _DAYS_BACK) + 1)
    )
    signals = (signal for day in days for signal in signals_on(change, day))
    return [s for s in signals if s.kind == "tool" and s.agent == change.agent and s.time >= since.isoformat()]


def failed_tools(change: Change, since: datetime) -> list[str]:
    failed = Counter(signal.name for signal in tools_since(change, since) if not signal.ok)
    return [f"{name} ×{count}" for name, count in failed.most_common(5)]
