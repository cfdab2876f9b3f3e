"""Daily logs: sections of turns, written so that no turn's text can pose as structure."""

import hashlib
import re
from dataclasses import dataclass, replace
from datetime import date, datetime
from urllib.parse import quote, unquote

from vaultmem.notes.escape import escape, unescape
from vaultmem.store.visibility import Audience

LOG_FOLDER = "memory/"
# The name on the assistant's turn that lists its commands.
COMMANDS = "commands"
_DAY = re.compile(r"(?<!\d)(\d{4})-(\d\d)-(\d\d)(?!\d)")
_HEADING = re.compile(r"## (\d\d):(\d\d) (.*)")
_MARKER = re.compile(r"<!-- vaultmem ((?:\w+=\S* )*)-->\s*")
_LABEL = re.compile(r"\*\*(User|Assistant|Guest)(?: \(([^()*]*)\))?:\*\* ?")
_TURN_ID = re.compile(r" \^(t[0-9a-f]{5,16})$")
_QUOTED_LINE = re.compile(r"^> ?(.*)", re.M)
_ROLES = {"User": "user", "Assistant": "assistant", "Guest": "guest"}
SECTION_MINUTES = 30


@dataclass(frozen=True)
class Conversation:
    """What a log section says about the turns under it."""

    agent: str = ""
    session: str = ""
    audience: Audience = Audience()  # noqa: RUF009


@dataclass(frozen=True)
class Turn:
    """One message. A `guest` is a person other than the vault's owner.

    A line of `text` that starts with `>` is quoted: it is not the speaker's own.
    """

    id: str
    role: str
    text: str
    time: datetime
    name: str = ""
    conversation: Conversation = Conversation()
    path: str = ""
    line: int = 0
    end_line: int = 0

    @property
    def is_foreign(self) -> bool:
        """Written by a person or another tool, and so without a block id."""
        return not _TURN_ID.fullmatch(f" ^{self.id}")

    @property
    def is_commands(self) -> bool:
        return (self.role, self.name) == ("assistant", COMMANDS)

    @property
    def link(self) -> str:
        """Where the words stand."""
        note = self.path.removesuffix(".md")
        if self.is_foreign:
            return note and f"[[{note}]]"
        return f"[[{note}#^{self.id}]]"

    @property
    def key(self) -> str:
        """What the ledger knows it by: an edited turn is new text."""
        return f"{self.id}.{digest(self.text)[:4]}"


def own_words(text: str) -> str:
    return _QUOTED_LINE.sub("", text).strip()


def quoted_words(text: str) -> str:
    return "\n".join(_QUOTED_LINE.findall(text))


def without_marks(text: str) -> str:
    """A turn as it was typed."""
    return _QUOTED_LINE.sub(r"\1", text) if ">" in text else text


def digest(*parts: object) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:12]


def log_path(day: date, part: int = 1) -> str:
    suffix = "" if part == 1 else f"_{part:02}"
    return f"{LOG_FOLDER}{day.isoformat()}{suffix}.md"


def day_in(text: str) -> date | None:
    found = _DAY.search(text)
    try:
        return date(*map(int, found.groups())) if found else None
    except ValueError:
        return None


def clean_name(name: str) -> str:
    return " ".join(re.sub(r"[^\w .@'+-]", " ", name[:80]).split())


def render_turn(turn: Turn) -> str:
    """Lines after the first are quoted: a heading, label or open fence in them ends with the quote."""
    label = turn.role.title() + (f" ({turn.name})" if turn.name else "")
    lines = escape(turn.text).split("\n")
    first = "" if lines[0].startswith(("```", "~~~", ">")) else lines.pop(0) + " "
    return "\n".join([f"**{label}:** {first}^{turn.id}", *(f"> {line}" if line else ">" for line in lines)]) + "\n"


def render_section(turn: Turn, utc: str) -> str:
    conversation = turn.conversation
    values = {"session": conversation.session, **conversation.audience._asdict(), "utc": utc}
    pairs = "".join(f"{key}={_quoted(value)} " for key, value in values.items() if value)
    return f"## {turn.time:%H:%M} {conversation.agent}\n<!-- vaultmem {pairs}-->\n"


def _quoted(value: str) -> str:
    return re.sub(r"[^\w:+./@-]|(?<=-)-", lambda found: quote(found[0], safe="").replace("-", "%2D"), value)


def append_turns(text: str, turns: list[Turn], utc: str) -> str:
    """Add turns to a day's log, under its last section if they continue it."""
    start = text.rfind("\n## ") + 1
    tail = parse_log(text[start:], log_path(turns[0].time.date()))[0]
    last = tail[-1] if tail else None
    parts = [] if not text else [text if text.endswith("\n") else text + "\n"]
    for turn in turns:
        minutes = (turn.time - last.time).total_seconds() / 60 if last else 0
        if not last or last.conversation != turn.conversation or not 0 <= minutes < SECTION_MINUTES:
            parts.append(render_section(turn, utc))
            last = turn
        parts.append(render_turn(turn))
    return "\n".join(parts)


def parse_log(text: str, path: str) -> tuple[list[Turn], str]:
    """Our turns, and the text without them: what others wrote, on its own line numbers."""
    if "^t" not in text:
        return [], text
    lines = text.split("\n")
    rest = list(lines)
    time = datetime.combine(day_in(path) or date.min, datetime.min.time())
    conversation = Conversation()
    turns: list[Turn] = []
    for number, line in enumerate(lines):
        if marker := _MARKER.fullmatch(line):
            # A formatter may put a blank line between a heading and its marker.
            above = number - 2 if number > 1 and not lines[number - 1].strip() else max(number - 1, 0)
            heading = _HEADING.match(lines[above])
            values = {key: unquote(value) for key, _, value in (pair.partition("=") for pair in marker[1].split())}
            audience = Audience(**{key: values[key] for key in Audience._fields if key in values})
            conversation = Conversation(heading[3].strip() if heading else "", values.get("session", ""), audience)
            rest[number] = ""
            if heading:
                time = time.replace(hour=min(int(heading[1]), 23), minute=min(int(heading[2]), 59))
                rest[above] = ""
        elif (label := _LABEL.match(line)) and (block := _TURN_ID.search(line.rstrip()[-24:])):
            first = line.rstrip()[label.end() : -len(block[0])]
            start = number + 1
            if lines[start : start + 1] == [""] and lines[start + 1 : start + 2] and lines[start + 1][:1] == ">":
                start += 1
            end = start
            while end < len(lines) and lines[end].startswith(">"):
                end += 1
            quoted = [each[2:] if each.startswith("> ") else each[1:] for each in lines[start:end]]
            said = unescape("\n".join([first, *quoted] if first else quoted))
            turn = Turn(block[1], _ROLES[label[1]], said, time, label[2] or "", conversation, path)
            turns.append(replace(turn, line=number + 1, end_line=end))
            rest[number:end] = [""] * (end - number)
    return turns, "\n".join(rest)
