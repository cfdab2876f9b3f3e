"""A memory as one line of a view, and such a line read back."""

import re
from dataclasses import dataclass
from functools import lru_cache

from vaultmem.notes.encoding import shorten
from vaultmem.notes.escape import escape, unescape
from vaultmem.privacy import safe, without_private
from vaultmem.store.memory import Memory

# Before a task's step that is done.
TICK = "✓ "
_LINE_CHARS = 240
_ID = re.compile(r"<!-- ([\w-]{1,64}) -->")
_ITEM = re.compile(r"\s*(?:(?:[-*+]|\d+\.)(?:\s+|$))?(?:\[(.)\]\s*)?(?:\*\*(\w+)\*\* \d{4}-\d\d-\d\d: )?(.*)")


@dataclass(frozen=True)
class Line:
    raw: str
    text: str
    id: str
    is_ticked: bool
    has_box: bool
    heading: str


@lru_cache(maxsize=2048)
def _shown(headline: str) -> tuple[str, str]:
    """As text and as markdown. Every write renders the same lines again."""
    text = shorten(headline, _LINE_CHARS)
    return text, escape(text, fences=False)


def shown_text(memory: Memory) -> str:
    return _shown(memory.headline)[0]


def render_line(memory: Memory, labelled: bool = False) -> str:
    box = "" if memory.type != "task" else "[ ] " if memory.is_open_task else "[x] "
    label = f"**{memory.type}** {memory.since.date()}: " if labelled else ""
    return f"- {box}{label}{_shown(memory.headline)[1]} <!-- {memory.id} -->\n"


def parse_lines(content: str) -> list[Line]:
    """Every line that is not blank. A heading has no `text`."""
    found = []
    heading = ""
    for raw in filter(str.strip, content.split("\n")):
        item = _ITEM.match(_ID.sub("", raw))
        assert item
        is_heading = bool(re.match(r"#+ ", raw))
        heading = raw.lstrip("# ") if is_heading else heading
        ids = _ID.findall(raw)
        text = "" if is_heading else unescape(" ".join(without_private(item[3]).split()))
        found.append(Line(raw, text, ids[-1] if ids else "", item[1] not in (None, " "), bool(item[1]), heading))
    return found


def task_line(task: Memory) -> str:
    """Enough to resume it."""
    steps = [step for step in task.items("steps") if not step.startswith(TICK) and task.is_open_task]
    details = {
        "": task.get("state").replace("_", " ") + (task.get("progress") and f" {task.get('progress')}%"),
        "due ": task.get("due"),
        "blocked by: ": "; ".join(task.items("blockers")),
        "next: ": "; ".join(steps[:3]),
        "last note: ": "".join(task.items("notes")[-1:]),
        "outputs: ": ", ".join(task.items("outputs")[-3:]),
    }
    return safe(f"{shorten(task.headline, 120)} ({'; '.join(label + text for label, text in details.items() if text)})")
