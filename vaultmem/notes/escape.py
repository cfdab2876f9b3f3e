"""Keeps captured text as text: no HTML, embed, comment, block id or script fence survives as such."""

import re

_ENTITIES = {"&": "&amp;", "<": "&lt;", "[": "&#91;", "%": "&#37;", "^": "&#94;", "`": "&#96;", "~": "&#126;"}
_CHARACTERS = {entity: char for char, entity in _ENTITIES.items()}
_OURS = re.compile("|".join(_CHARACTERS))
_LIVE = r"<(?=[A-Za-z/!?%])|(?<=!)\[|(?<=%)%|(?<!\S)\^(?=[A-Za-z0-9-]+\s*$)|`|~(?=~~)"
_PROSE = re.compile(_LIVE)
# A code span shows its content literally, unless Dataview runs it (`=`, `$=`) or a table cuts it (`|`).
_PROSE_WITH_CODE = re.compile(rf"((?<![\\`])`(?![\s=$])(?:(?!<!--|<%)[^`|]){{1,300}}`(?!`))|{_LIVE}")
_FENCE = re.compile(r"(`{3,}|~{3,})([\w+#.-]*)[ \t]*")
_RUN_BY_OBSIDIAN = re.compile(r"dataview|datacore|query|base|tasks|mermaid|button|meta-bind|js-engine|run-", re.I)


def escape(text: str, *, fences: bool = True) -> str:
    """The inverse is `unescape`. With `fences`, well-formed code blocks stay readable as they are."""
    lines = _OURS.sub(lambda found: "&amp;" + found[0][1:], text).split("\n")
    # A backtick inside a link's target opens no code span.
    prose = _PROSE if "](" in text else _PROSE_WITH_CODE
    number = 0
    while number < len(lines):
        end = _fence_end(lines, number) if fences else number
        if end is None:
            fences = False
        elif end == number:
            lines[number] = prose.sub(lambda found: _ENTITIES.get(found[0], found[0]), lines[number])
            number += 1
        else:
            number = end
    return "\n".join(lines)


def _fence_end(lines: list[str], start: int) -> int | None:
    """The line after the code block that opens here; `start` if none does; None if its end is in doubt."""
    opening = _FENCE.fullmatch(lines[start])
    if not opening:
        return start
    if _RUN_BY_OBSIDIAN.match(opening[2]):
        return None
    for number in range(start + 1, len(lines)):
        line = lines[number]
        if "<%" in line or "vaultmem:" in line:
            return None
        if line.lstrip().startswith(opening[1]):
            return number + 1 if not line.rstrip(" ").strip(opening[1][0]) else None
    return None


def unescape(text: str) -> str:
    return _OURS.sub(lambda found: _CHARACTERS[found[0]], text) if "&" in text else text
