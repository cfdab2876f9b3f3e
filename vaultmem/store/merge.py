"""Three-way merges by record: a memory by key, a log by turn, a view by its user's text."""

import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from vaultmem.errors import VaultError
from vaultmem.notes.encoding import decode
from vaultmem.notes.properties import Value, parse_note, set_body, set_properties
from vaultmem.notes.regions import regions
from vaultmem.store.git import Repository
from vaultmem.store.ledger import LEDGER_FOLDER
from vaultmem.store.log import LOG_FOLDER
from vaultmem.store.log_merge import merge_logs
from vaultmem.store.memory import property_value

VIEW = re.compile(
    r"\A(?:MEMORY\.md|MEMORY_INDEX\.md|TASK_QUEUE\.md|.*/MEMORY \d{4}-\d\d\.md"
    r"|.*/\w+ report [\d-]{10}\.md|.*/Reports \d{4}-\d\d\.md)"
)
MARKERS = re.compile(
    r"^<{7}(?: .*)?\n((?:(?![<|=]{7}).*\n)*+)(?:\|{7}.*\n(?:(?![<=]{7}).*\n)*+)?"
    r"={7}\n((?:(?![<>]{7}).*\n)*+)>{7}(?: .*)?(?:\n|\Z)",
    re.M,
)
_MEMORY_ID = re.compile(r"\A---\n(?:(?!---\n).*\n)*?memory_id: *[\"']?([\w-]+)")
_STRONGEST_STATUS = ("forgotten", "superseded", "active", "archived")
# Upkeep writes these by itself, so a difference in them is nobody's edit.
BOOKKEEPING = ("last_used", "updated", "restated", "related", "mentions", "conflicts_with", "result")


@dataclass(frozen=True)
class Merged:
    """`conflicts` names what both sides changed. There our side stands, and `rival` holds their version."""

    data: bytes | None
    conflicts: list[str] = field(default_factory=list)
    rival: bytes | None = None


def text_in(data: bytes | None) -> str | None:
    """None if it is not text."""
    try:
        decoded = decode(data or b"")
    except VaultError:
        return None
    return None if decoded.lossy else decoded.text


def memory_id_in(data: bytes | None) -> str:
    found = _MEMORY_ID.match(text_in(data) or "")
    return found[1] if found else ""


def sides(text: str) -> tuple[str, str]:
    """The two versions in a text with conflict markers, even markers within markers."""
    ours = theirs = text
    while MARKERS.search(ours) or MARKERS.search(theirs):
        ours, theirs = MARKERS.sub(r"\1", ours), MARKERS.sub(r"\2", theirs)
    return ours, theirs


def merge_lines(base: str, ours: str, theirs: str, keep_both: bool = False) -> tuple[str, list[int]]:
    """With a conflict: our text, and the lines where each begins."""
    if theirs in (base, ours) or ours == base:
        return theirs if ours == base else ours, []
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (("ours", ours), ("base", base), ("theirs", theirs)):
            Path(folder, name).write_bytes(text.encode())
        code, output, _ = Repository(Path(folder)).attempt(
            "merge-file", "-p", *["--union"] * keep_both, "ours", "base", "theirs"
        )
    merged = output.decode()
    starts = [sides(merged[: found.start()])[0].count("\n") + 1 for found in MARKERS.finditer(merged)]
    return (ours, starts or [1]) if code else (merged, [])


def _listed(value: Value | None) -> list[str]:
    return [value] if isinstance(value, str) else list(value or [])


def _settled(key: str, base: Value | None, ours: Value | None, theirs: Value | None) -> Value | None:
    """A key that both sides changed. The more cautious or the later value stands."""
    if not isinstance(ours, str) or not isinstance(theirs, str):
        removed = set(_listed(base)) - (set(_listed(ours)) & set(_listed(theirs)))
        both = [each for each in dict.fromkeys(_listed(ours) + _listed(theirs)) if each not in removed]
        return both if isinstance(ours, list) or isinstance(theirs, list) else ours or theirs
    order = {"status": _STRONGEST_STATUS, "scope": ("personal", "project", "chat"), "state": ("done", "failed")}.get(
        key, ()
    )
    if order:
        return next((each for each in order if each in (ours, theirs)), ours)
    return min(ours, theirs) if key in ("tier", "created") else max(ours, theirs)


def _written(key: str, value: Value | None) -> object:
    if isinstance(value, str) and key in ("importance", "reliability") and re.fullmatch(r"\d\.\d+", value):
        return float(value)
    return value == "true" or None if key == "pinned" else property_value(value)


def _line_of(text: str, key: str) -> int:
    return text[: text.find(f"\n{key}:") + 1].count("\n") + 1


def _merge_memory(base: str, ours: str, theirs: str) -> tuple[str, list[str], bool]:
    """The merged note, what both changed, and whether their text could not be taken in."""
    old, mine, other = map(parse_note, (base, ours, theirs))
    if mine.problem or other.problem:
        merged, lines = merge_lines(base, ours, theirs)
        return merged, [f"line {line}" for line in lines], bool(lines)
    keys, conflicts = {}, []
    for key in {**old.properties, **other.properties}:
        was, now, wanted = (note.properties.get(key) for note in (old, mine, other))
        if wanted not in (was, now):
            keys[key] = _written(key, wanted if now == was else _settled(key, was, now, wanted))
            if now != was and key not in BOOKKEEPING and not isinstance(now or wanted, list):
                conflicts.append(f"line {_line_of(ours, key)} (`{key}`)")
    bodies = [note.body.strip() + "\n" for note in (old, mine, other)]
    body, lines = merge_lines(bodies[0], bodies[1], bodies[2])
    merged = set_properties(ours, keys)
    merged = merged if body.strip() == mine.body.strip() else set_body(merged, body.strip())
    return merged, conflicts + [f"line {mine.body_line + line - 1} (its text)" for line in lines], bool(lines)


def _merge_view(base: str, ours: str, theirs: str) -> str:
    """Regions are rebuilt afterwards, so only one that a person edited is worth taking from the other side."""
    kept: dict[str, str] = {}

    def bare(text: str, is_preferred: bool) -> str:
        for region in reversed(regions(text)):
            if is_preferred or region.is_edited or region.name not in kept:
                kept[region.name] = text[region.start : region.end]
            text = f"{text[: region.start]}<!-- vaultmem:region {region.name} -->{text[region.end :]}"
        return text

    bare_base, bare_ours = bare(base, False), bare(ours, True)
    merged = merge_lines(bare_base, bare_ours, bare(theirs, False), keep_both=True)[0]
    return re.sub(r"<!-- vaultmem:region ([\w-]+) -->", lambda found: kept.pop(found[1], ""), merged)


def is_view(path: str, *versions: bytes | None) -> bool:
    """A project's note is one once it has the project's page."""
    return bool(VIEW.fullmatch(path)) or any(b"<!-- vaultmem:begin project " in each for each in versions if each)


def is_ours_to_merge(path: str) -> bool:
    is_signals = bool(re.search(r"/Signals/[^/]* \d{4}-\d\d(?:-\d\d)?\.md$", path))
    return is_signals or path.startswith(LEDGER_FOLDER) or bool(VIEW.fullmatch(path)) or _is_log(path)


def _is_log(path: str) -> bool:
    return path.startswith(LOG_FOLDER) and path.endswith(".md")


def merge_file(path: str, base: bytes | None, ours: bytes | None, theirs: bytes | None) -> Merged:
    if theirs in (base, ours) or ours == base:
        return Merged(theirs if ours == base else ours)
    old, mine, other = map(text_in, (base, ours, theirs))
    if (ours is None or theirs is None) and not is_ours_to_merge(path) and not is_view(path, base):
        return Merged(theirs if ours is None else ours, ["it was deleted on one side and changed on the other"])
    if old is None or mine is None or other is None:
        return Merged(ours, ["it is not text"], theirs)
    conflicts, has_rival = list[str](), False
    if memory_id_in(ours) and memory_id_in(ours) == memory_id_in(theirs):
        text, conflicts, has_rival = _merge_memory(old, mine, other)
    elif is_view(path, base, ours, theirs):
        text = _merge_view(old, mine, other)
    else:
        text, lines = merge_logs(old, mine, other) if is_ours_to_merge(path) else merge_lines(old, mine, other)
        conflicts, has_rival = [f"line {line}" for line in lines], bool(lines) and not is_ours_to_merge(path)
    if not text.strip() and (ours is None or theirs is None):
        return Merged(None, conflicts)
    return Merged(decode(ours or b"").encode(text), conflicts, theirs if has_rival else None)
