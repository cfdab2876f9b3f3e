"""Templates and daily notes, by the vault's own Obsidian settings."""

import re
from datetime import datetime, timedelta
from pathlib import Path

from vaultmem.errors import VaultError
from vaultmem.manage.reading import Reader, only, some
from vaultmem.notes.files import obsidian_text, read_note, template_rule
from vaultmem.notes.links import Resolver
from vaultmem.notes.names import stem
from vaultmem.notes.properties import parse_note
from vaultmem.store.memory import is_kept_out
from vaultmem.store.visibility import note_audience

_TOKEN = re.compile(
    r"\[([^\[\]]*)\]|YYYY|YY|gggg|GGGG|gg|GG|[MDwWQ]o|M{1,4}|D{1,4}|d{1,4}|ww?|WW?|HH?|hh?|mm?|ss?|[YQEeAa]"
)
_PLACEHOLDER = re.compile(r"\{\{\s*(title|date|time)\s*(?::(.*?))?\}\}", re.I)
_NAMES = {"YY": "%y", "MMMM": "%B", "MMM": "%b", "dddd": "%A", "ddd": "%a", "DDDD": "%j"}


def _ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _token(token: str, time: datetime) -> str:
    iso = time.isocalendar()
    # In Moment's English, weeks start on Sunday and the first one holds 1 January.
    saturday = time + timedelta(6 - iso.weekday % 7)
    numbers = {"Y": time.year, "Q": (time.month + 2) // 3, "M": time.month, "D": time.day}
    numbers |= {"G": iso.year, "W": iso.week, "E": iso.weekday, "d": iso.weekday % 7, "e": iso.weekday % 7}
    numbers |= {"g": saturday.year, "w": (saturday.timetuple().tm_yday + 6) // 7}
    numbers |= {"H": time.hour, "h": time.hour % 12 or 12, "m": time.minute, "s": time.second}
    half = "am" if time.hour < 12 else "pm"
    words = {"dd": f"{time:%a}"[:2], "DDD": str(time.timetuple().tm_yday), "a": half, "A": half.upper()}
    if token in _NAMES or token in words:
        return words.get(token) or time.strftime(_NAMES[token])
    if token.endswith("o"):
        return _ordinal(numbers[token[0]])
    digits = str(numbers[token[0]]).zfill(len(token))
    return digits[-2:] if len(token) == 2 else digits


def format_time(time: datetime, pattern: str) -> str:
    """`pattern` is in the tokens of Moment.js, as Obsidian's settings are."""
    return _TOKEN.sub(lambda found: _token(found[0], time) if found[1] is None else found[1], pattern)


def daily_path(root: Path, day: datetime) -> str:
    name = format_time(day, obsidian_text(root, "daily-notes.json", "format") or "YYYY-MM-DD")
    return f"{obsidian_text(root, 'daily-notes.json', 'folder')}/{name}.md".removeprefix("/")


def from_template(reader: Reader, name: str, path: str, time: datetime) -> str:
    """The text for a new note at `path`. A templates folder is read even if it is excluded from search."""
    root, is_template = reader.store.root, template_rule(reader.store.root)
    templates = sorted(each for each in reader.files if each.endswith(".md") and is_template(each))
    found = Resolver(templates).candidates(name) or Resolver(reader.notes - reader.memories).candidates(name)
    unknown = VaultError(f"No template is named {name!r}. These are: {some(map(stem, templates)) or 'none'}.")
    if not found or (root / (template := only(name, found))).is_symlink():
        raise unknown
    defaults = {"date": "YYYY-MM-DD", "time": "HH:mm"}

    def fill(placeholder: re.Match[str]) -> str:
        if (kind := placeholder[1].lower()) == "title":
            return stem(path)
        pattern = (placeholder[2] or "").strip() or obsidian_text(root, "templates.json", f"{kind}Format")
        return format_time(time, pattern or defaults[kind])

    try:
        text = read_note(root, template).text if is_template(template) else reader.shown(reader.lines(template))
    except VaultError as error:
        raise VaultError(f"Cannot use the template {template}: {error}.") from None
    filled = _PLACEHOLDER.sub(fill, text)
    if not reader.viewer.sees(note_audience(parse_note(filled))):
        raise unknown
    if is_kept_out(parse_note(filled)):
        raise VaultError(f"{template} is kept out of vaultmem, as a note made from it would be. Use your editor.")
    return filled
