"""The texts and file names in a canvas, with their places in its JSON, so that one can be changed alone."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

_STRING = r'"((?:[^"\\]|\\.)*+)"'
_PAIR = re.compile(rf"{_STRING}(?:\s*:\s*{_STRING})?")
_CHARACTER = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u\w{4}|\\?.", re.S)
_FILE_KEYS, _TEXT_KEYS = ("file", "background"), ("text", "label")


@dataclass(frozen=True)
class Card:
    """A card's text, a label, or the path of a file that the canvas shows."""

    text: str
    is_file: bool
    line: int
    start: int
    source: str

    @cached_property
    def offsets(self) -> list[int]:
        """Where each character of `text` starts in the canvas, and where the last one ends."""
        return [self.start, *(self.start + found.end() for found in _CHARACTER.finditer(self.source))]


def is_canvas(path: str) -> bool:
    return path[-7:].lower() == ".canvas"


def cards(text: str) -> Iterator[Card]:
    line, position = 1, 0
    for found in _PAIR.finditer(text):
        if not found[2] or found[1] not in (*_FILE_KEYS, *_TEXT_KEYS):
            continue
        line, position = line + text.count("\n", position, found.start(2)), found.start(2)
        try:
            value = json.loads(f'"{found[2]}"')
        except ValueError:
            continue
        yield Card(value.encode(errors="replace").decode(), found[1] in _FILE_KEYS, line, position, found[2])


def problem_in(text: str) -> str:
    try:
        json.loads(text.strip() or "{}")
    except (ValueError, RecursionError) as error:
        return f"it is not valid JSON ({error})"
    return ""
