"""Edits one value of a JSON file that may have comments (or be JSON5), and leaves every other byte alone."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

KeyPath = tuple[str | int, ...]
_GAP = re.compile(r"(?:\s+|//[^\n]*|/\*.*?\*/)*+", re.S)
_ATOM = re.compile(r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[\w$+.-]+""", re.S)
_NUMBER = re.compile(r"[+-]?(?:0[xX][0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|Infinity|NaN)")


@dataclass
class _Node:
    """`key_start` is where its entry begins, and `comma` where the comma after it stands, if there is one."""

    start: int
    end: int = 0
    value: Any = None
    children: dict[str | int, "_Node"] = field(default_factory=dict)
    key_start: int = 0
    comma: int | None = None


def _skip(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _fail(text: str, at: int) -> ValueError:
    return ValueError(f"line {text.count(chr(10), 0, at) + 1} is not valid JSON")


def _atom(text: str, at: int, is_key: bool = False) -> _Node:
    if not (found := _ATOM.match(text, at)):
        raise _fail(text, at)
    word = found[0]
    try:
        return _Node(at, found.end(), word if is_key and word[0] not in "\"'" else json.loads(word, strict=False))
    except ValueError:
        if word[0] not in "\"'" and not _NUMBER.fullmatch(word):
            raise _fail(text, at) from None
    return _Node(at, found.end(), re.sub(r"\\(.)", r"\1", word[1:-1]) if word[0] in "\"'" else word)


def _parse(text: str, at: int) -> _Node:
    closing = {"{": "}", "[": "]"}.get(text[at : at + 1])
    if not closing:
        return _atom(text, at)
    node = _Node(at)
    at = _skip(text, at + 1)
    while text[at : at + 1] != closing:
        key: str | int = len(node.children)
        key_start = at
        if closing == "}":
            name = _atom(text, at, is_key=True)
            key, at = name.value, _skip(text, name.end)
            if text[at : at + 1] != ":":
                raise _fail(text, at)
            at = _skip(text, at + 1)
        child = node.children[key] = _parse(text, at)
        child.key_start, at = key_start, _skip(text, child.end)
        if text[at : at + 1] == ",":
            child.comma, at = at, _skip(text, at + 1)
        elif text[at : at + 1] != closing:
            raise _fail(text, at)
    values = {key: child.value for key, child in node.children.items()}
    node.end, node.value = at + 1, values if closing == "}" else list(values.values())
    return node


class JsonFile:
    """Raises ValueError for text that it cannot parse."""

    def __init__(self, text: str) -> None:
        self._load(text if _skip(text, 0) < len(text) else text + "{}\n")

    def _load(self, text: str) -> None:
        self.text, self._root = text, _parse(text, _skip(text, 0))
        if _skip(text, self._root.end) < len(text) or not isinstance(self._root.value, dict):
            raise ValueError("it must hold one JSON object")
        self.value: dict[str, Any] = self._root.value

    def _node(self, path: KeyPath) -> _Node:
        node = self._root
        for key in path:
            node = node.children[key]
        return node

    def _indent(self, at: int) -> str:
        line = self.text[self.text.rfind("\n", 0, at) + 1 : at]
        return line[: len(line) - len(line.lstrip())]

    def _written(self, value: object, indent: str) -> str:
        first = next(iter(self._root.children.values()), None)
        step = (first and self._indent(first.key_start)) or "  "
        return json.dumps(value, indent=step, ensure_ascii=False).replace("\n", "\n" + indent)

    def set(self, path: KeyPath, value: object) -> None:
        """The path's parent must be there. An index past a list's end appends."""
        text, parent, key = self.text, self._node(path[:-1]), path[-1]
        if old := parent.children.get(key):
            self._load(text[: old.start] + self._written(value, self._indent(old.start)) + text[old.end :])
            return
        if not parent.children and not text[parent.start + 1 : parent.end - 1].strip():
            whole = self._written([value] if isinstance(key, int) else {key: value}, self._indent(parent.start))
            self._load(text[: parent.start] + whole + text[parent.end :])
            return
        last = max(parent.children.values(), key=lambda child: child.start, default=None)
        indent = self._indent(last.key_start if last else parent.start)
        entry = ("" if isinstance(key, int) else f"{json.dumps(key)}: ") + self._written(value, indent)
        # After any comment on the last entry, which belongs to it.
        end = len(text[: parent.end - 1].rstrip())
        gap = f"\n{indent}" if "\n" in text[parent.start : parent.end] else " "
        text = f"{text[:end]}{gap}{entry}{',' * bool(last and last.comma)}{text[end:]}"
        self._load(f"{text[: last.end]},{text[last.end :]}" if last and not last.comma else text)

    def delete(self, path: KeyPath) -> None:
        text, parent, node = self.text, self._node(path[:-1]), self._node(path)
        start, end = len(text[: node.key_start].rstrip()), node.comma + 1 if node.comma else node.end
        if "//" in text[text.rfind("\n", 0, start) + 1 : start] and text[end] != "\n":
            start = node.key_start
        before = [child.comma for child in parent.children.values() if child.comma and child.start < node.start]
        if len(parent.children) == 1 and not (text[parent.start + 1 : start] + text[end : parent.end - 1]).strip():
            start, end = parent.start + 1, parent.end - 1
        text = text[:start] + text[end:]
        self._load(text[: max(before)] + text[max(before) + 1 :] if before and not node.comma else text)
