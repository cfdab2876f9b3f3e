"""Merges two versions of a daily log by turn id. A merge by line would drop lines that two turns have in common."""

import re
from collections import Counter
from dataclasses import dataclass

from vaultmem.store.log import parse_log

_SECTION = re.compile(r"## \d\d:\d\d .*\n\n?<!-- vaultmem .*-->[ \t]*\n+")


@dataclass(frozen=True)
class _Piece:
    """A turn with the heading that it stands under, or one line of anyone else's. `gap` is the blank lines after."""

    text: str
    gap: str
    section: str = ""
    line: int = 0
    opens_section: bool = False


def _pieces(text: str) -> dict[str, _Piece]:
    lines = (text if text.endswith("\n") else text + "\n").split("\n")[:-1]
    turns = {turn.line - 1: turn for turn in parse_log(text, "")[0]}
    pieces: dict[str, _Piece] = {}
    seen: Counter[str] = Counter()
    section, opens, at = "", False, 0
    while at < len(lines):
        if lines[at].startswith("## ") and (found := _SECTION.match("\n".join(lines[at : at + 6]) + "\n")):
            section, opens, at = found[0], True, at + found[0].count("\n")
            continue
        turn = turns.get(at)
        end = after = turn.end_line if turn else at + 1
        while after < len(lines) and not lines[after]:
            after += 1
        key = turn.id if turn else lines[at]
        seen[key] += 1
        if lines[at]:
            body, gap = "\n".join(lines[at:end]) + "\n", "\n" * (after - end)
            pieces[f"{key} {seen[key]}"] = _Piece(body, gap, section if turn or opens else "", at + 1, opens)
            opens = False
        at = after
    return pieces


def _render(pieces: list[tuple[_Piece, bool]]) -> str:
    """With each piece, whether it follows the same one as before the merge."""
    parts: list[str] = []
    section, gap = "", ""
    for piece, is_in_place in pieces:
        needs_heading = piece.section and (piece.section != section or (piece.opens_section and is_in_place))
        is_apart = parts and not is_in_place and (piece.section or "^t" in parts[-1])
        parts.append((gap or "\n" * bool(is_apart)) + (piece.section if needs_heading else "") + piece.text)
        section, gap = piece.section or section, piece.gap
    return "".join(parts)


def merge_logs(base: str, ours: str, theirs: str) -> tuple[str, list[int]]:
    """The merged log, and our lines that the other side changed or removed as well. Nothing in those is dropped."""
    old, mine, other = map(_pieces, (base, ours, theirs))
    merged, conflicts = dict(mine), []
    # What is new on their side goes before the next piece that both have.
    before: dict[str, list[_Piece]] = {}
    waiting: list[_Piece] = []
    for key, piece in other.items():
        is_theirs_changed = key not in old or old[key].text != piece.text
        if key not in mine:
            waiting += [piece] * is_theirs_changed
            continue
        before[key], waiting = waiting, []
        if is_theirs_changed and piece.text != mine[key].text:
            if key in old and old[key].text == mine[key].text:
                merged[key] = piece
            else:
                conflicts.append(mine[key].line)
                before[key].append(piece)
    for key in (old.keys() & mine.keys()) - other.keys():
        if old[key].text == mine[key].text:
            del merged[key]
        else:
            conflicts.append(mine[key].line)
    ordered, is_in_place = [], True
    for key in mine:
        ordered += [(piece, False) for piece in before.get(key, [])]
        if key in merged:
            ordered.append((merged[key], is_in_place and not before.get(key)))
        is_in_place = key in merged
    return _render(ordered + [(piece, False) for piece in waiting]), sorted(conflicts)
