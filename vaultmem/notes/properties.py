"""A note's frontmatter: read values as typed, and edit one key without touching another byte."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any

import yaml

from vaultmem.errors import MAX_FRONTMATTER_CHARS, MAX_YAML_DEPTH, VaultError

Value = str | list[str]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_GUARD = re.compile(
    r"""^[ \t"']*(vaultmem|owner_agent|status|scope|project|chat)["' ]*[:：][ \t"']*([^"'#\n]*)""", re.M | re.I
)
_BLOCK = re.compile(r"---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.S)


@dataclass(frozen=True)
class Note:
    body: str
    properties: dict[str, Value] = field(default_factory=dict)
    body_line: int = 1
    problem: str = ""

    def get(self, key: str) -> str:
        """One value. A vault may type any key as a list, so a list gives its first item."""
        return next(iter(self.items(key)), "")

    def items(self, key: str) -> list[str]:
        value = self.properties.get(key, [])
        return [item for item in ([value] if isinstance(value, str) else value) if item]


class _Dumper(yaml.SafeDumper):
    """Writes YAML the way Obsidian does."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> Any:
        style = super().choose_scalar_style()
        return '"' if style == "'" else style

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_multi_representer(
    date, lambda dumper, time: dumper.represent_scalar("tag:yaml.org,2002:timestamp", time.isoformat())
)
for _exact in [kind for kind in _Dumper.yaml_representers if kind and issubclass(kind, date)]:
    _Dumper.add_representer(_exact, _Dumper.yaml_multi_representers[date])
_STYLE: dict[str, Any] = {"Dumper": _Dumper, "sort_keys": False, "allow_unicode": True, "width": 1 << 30}


def _guards(source: str) -> dict[str, Value]:
    """The keys that limit who sees a note, read line by line: a typing slip must not make it public."""
    return {key.lower(): value.strip() for key, value in _GUARD.findall(source) if value.strip() != "team"}


def frontmatter_end(text: str) -> int:
    """Where the body starts, whether or not the frontmatter can be read."""
    block = _BLOCK.match(text)
    return block.end() if block else 0


def parse_note(text: str) -> Note:
    """Never raises: broken frontmatter becomes `problem`, and its lines are read as body."""
    block = _BLOCK.match(text)
    if not block:
        # An opening rule that is never closed may be frontmatter all the same.
        is_unclosed = text.lstrip().startswith("---")
        return Note(text, _guards(text.lstrip().partition("\n\n")[0]) if is_unclosed else {})
    try:
        entries = _entries(block[1] or "", first_line=2)
    except VaultError as error:
        return Note(text[text.index("\n") + 1 :], _guards(block[1] or ""), 2, str(error))
    if entries is None:
        return Note(text, _guards(block[1] or ""))
    properties = {key: value for key, (value, _) in entries.items()}
    return Note(text[block.end() :], properties, block[0].count("\n") + 1)


def _entries(source: str, first_line: int) -> dict[str, tuple[Value, range]] | None:
    """Each key's value and lines; None for prose between two rules. Aliases are never expanded."""
    if len(source) > MAX_FRONTMATTER_CHARS:
        raise VaultError(f"its frontmatter is over {MAX_FRONTMATTER_CHARS:,} characters")
    events = yaml.parse(source, _LOADER)
    entries: dict[str, tuple[Value, range]] = {}
    try:
        top = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        if top and not isinstance(top, yaml.MappingStartEvent):
            return None
        for key in events:
            if isinstance(key, yaml.MappingEndEvent):
                break
            if not isinstance(key, yaml.ScalarEvent):
                raise _bad_line(key, "a key must be plain text")
            if key.value.lower() in entries:
                raise _bad_line(key, f"{key.value!r} appears twice")
            value, end = _value(events)
            entries[key.value.lower()] = (value, range(_mark(key).line, end))
        list(events)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = first_line + (mark.line if mark else 0)
        reason = getattr(error, "problem", None) or "it holds a control character"
        raise VaultError(f"its frontmatter is not valid YAML at line {line}: {reason}") from None
    return entries


def _mark(event: Any, end: bool = False) -> Any:
    return event.end_mark if end else event.start_mark


def _bad_line(event: yaml.Event, reason: str) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=reason, problem_mark=_mark(event))


def _value(events: Iterator[Any]) -> tuple[Value, int]:
    """One value, flattened, and the line after its last."""
    scalars: list[str] = []
    opened: list[Any] = []
    end = 0
    previous = None
    for event in events:
        is_flow_end = False
        if isinstance(event, yaml.CollectionStartEvent):
            if isinstance(event, yaml.MappingStartEvent) and isinstance(previous, yaml.MappingStartEvent):
                raise _bad_line(event, "a {{placeholder}} needs quotes")
            opened.append(event)
            if len(opened) > MAX_YAML_DEPTH:
                raise _bad_line(event, f"it nests deeper than {MAX_YAML_DEPTH} levels")
        elif isinstance(event, yaml.CollectionEndEvent):
            is_flow_end = opened.pop().flow_style
        elif isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("~", "null")
            # An unquoted [[link]] parses as a list in a list.
            is_link = [getattr(start, "flow_style", False) for start in opened[-2:]] == [True, True]
            is_link = is_link and all(isinstance(start, yaml.SequenceStartEvent) for start in opened[-2:])
            scalars.append("" if is_null else f"[[{event.value}]]" if is_link else event.value)
        # A block collection ends at the next key, after any comments, so its end mark is no guide.
        if is_flow_end or isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
            mark = _mark(event, end=True)
            end = mark.line + (mark.column > 0)
        if not opened:
            return (scalars if previous else "".join(scalars)), end
        previous = event
    return scalars, end


def new_note(properties: Mapping[str, object], body: str) -> str:
    import frontmatter

    post = frontmatter.Post("")
    post.metadata.update(properties)
    return f"{frontmatter.dumps(post, **_STYLE)}\n{body}\n"


def set_keys(source: str, changes: Mapping[str, object], first_line: int = 1) -> str:
    """Replace the lines of these keys in flat YAML. None removes a key."""
    entries = _entries(source, first_line)
    if entries is None:
        raise VaultError("it does not hold `name: value` lines")
    lines = [line + "\n" for line in source.removesuffix("\n").split("\n")] if source else []
    added = ""
    for key, value in changes.items():
        if key.lower() not in entries:
            added += "" if value is None else yaml.dump({key: value}, **_STYLE)
            continue
        span = entries[key.lower()][1]
        spelled = re.search(re.escape(key), lines[span.start], re.I)
        text = "" if value is None else yaml.dump({spelled[0] if spelled else key: value}, **_STYLE)
        comment = re.fullmatch(r"""[^"'#\n]*?(\s+#.*)\n""", "".join(lines[span.start : span.stop]))
        if comment and text.count("\n") == 1:
            text = f"{text[:-1]}{comment[1]}\n"
        lines[span.start : span.stop] = [text] + [""] * (len(span) - 1)
    edited = "".join(lines) + added

    def others(found: dict[str, tuple[Value, range]] | None) -> dict[str, Value]:
        return {key: value for key, (value, _) in (found or {}).items() if key not in map(str.lower, changes)}

    try:
        if others(_entries(edited, first_line)) == others(entries):
            return edited
    except VaultError:
        pass
    raise VaultError("its frontmatter cannot be edited line by line; put each key at the start of a line")


def set_properties(text: str, changes: Mapping[str, object]) -> str:
    block = _BLOCK.match(text)
    if not block or _entries(block[1] or "", first_line=2) is None:
        return f"---\n{set_keys('', changes)}---\n{text}"
    start = text.index("\n") + 1
    source = block[1] or ""
    return text[:start] + set_keys(source, changes, first_line=2) + text[start + len(source) :]


def set_body(text: str, body: str) -> str:
    head = text[: len(text) - len(parse_note(text).body)].removesuffix("\n")
    return f"{head}\n{body}\n"
