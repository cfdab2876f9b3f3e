"""Text that a person or another tool wrote, in any layout, read as turns."""

import re
from dataclasses import replace
from datetime import datetime

from vaultmem.language.kinds import speaker_roles
from vaultmem.notes.markdown import Block
from vaultmem.store.log import Turn, digest

_LABEL = re.compile(
    r"(?:[-*] )?(?:\[?\d\d?:\d\d(?::\d\d)?\]? )?[*_]{0,2}([^\W\d_][\w.'-]{0,20})(?: \(([^()]{1,80})\))?"
    r"[*_]{0,2}[ \xa0]?(?::[*_]{0,2}(?:\s|$)|：[*_]{0,2})"
)
_CLOCK = re.compile(r"(?<!\d)([01]?\d|2[0-3]):([0-5]\d)(?!\d)")


def split_label(line: str) -> tuple[str, str, str]:
    """The role, name and words of `User: words`. A label that is no role is a name; both are empty without one."""
    found = _LABEL.match(line)
    if not found:
        return "", "", line
    role = "guest" if found[1] == "Guest" else speaker_roles().get(found[1].lower(), "")
    return role, (found[2] or "") if role else found[1], line[found.end() :].lstrip()


def _by_speaker(block: Block) -> list[Block]:
    """A paragraph may hold a whole exchange, a line for each speaker."""
    lines = block.text.split("\n")
    starts = [number for number, line in enumerate(lines) if not number or split_label(line)[0]]
    if block.is_code or len(starts) == 1:
        return [block]
    return [
        replace(block, text="\n".join(lines[start:end]), line=block.line + start, end_line=block.line + end - 1)
        for start, end in zip(starts, [*starts[1:], len(lines)], strict=True)
    ]


def foreign_turns(blocks: list[Block], path: str, time: datetime) -> list[tuple[Turn, Block]]:
    """The role is empty for plain prose. What follows an assistant's label is the assistant's, up to a heading."""
    found = []
    role, heading = "", ""
    for block in (part for whole in blocks for part in _by_speaker(whole)):
        labelled, name, said = ("", "", block.text) if block.is_code else split_label(block.text)
        if block.heading != heading:
            role, heading = "", block.heading
            if clock := _CLOCK.search(heading):
                time = time.replace(hour=int(clock[1]), minute=int(clock[2]))
        role = labelled or role
        text = said if labelled else block.text
        turn = Turn("x" + digest(path, text), role, text, time, name, path=path)
        found.append((replace(turn, line=block.line, end_line=block.end_line), block))
    return found
