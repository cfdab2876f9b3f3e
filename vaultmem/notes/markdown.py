"""A note's structure: blocks, code, tags and sections."""

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from vaultmem.notes.properties import Note

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LEAVES = {"paragraph_open": "text", "tr_open": "text", "html_block": "text", "fence": "code", "code_block": "code"}
_MARKUP = re.compile(r"^(?:[ \t]*>)*[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?", re.M)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_CODE_BLOCK_MARK = re.compile(r"```|~~~|^[ >]*(?:    |\t)", re.M)
_CODE_SPAN = re.compile(r"\\.|(`++)(?:[^`]++|(?!\1(?!`))`++)*+\1(?!`)|`+|(\$\$).*?\$\$", re.S)
_TAG = re.compile(r"(?<!\S)#([\w/\-\U0001f300-\U0001faff]+)")


@dataclass(frozen=True)
class Block:
    """A paragraph, list item, table row, code block, or a heading with nothing under it."""

    text: str
    line: int
    end_line: int
    heading: str = ""
    is_code: bool = False
    is_quote: bool = False
    is_item: bool = False


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable(["inline", "reference"])


def blocks(body: str, first_line: int = 1) -> list[Block]:
    lines = body.split("\n")
    tokens = _parser().parse(body)
    found: list[Block] = []
    headings: dict[str, Block] = {}
    empty: Block | None = None
    for position, token in enumerate(tokens):
        if not token.map:
            continue
        start, end = token.map
        source = "\n".join(lines[start:end]).rstrip()
        span = (first_line + start, first_line + start + source.count("\n"))
        if token.type == "heading_open":
            if empty and empty in [block for level, block in headings.items() if level >= token.tag]:
                found.append(empty)
            empty = Block(tokens[position + 1].content, *span)
            headings = {level: block for level, block in headings.items() if level < token.tag}
            headings[token.tag] = empty
        elif token.type in _LEAVES:
            is_code = _LEAVES[token.type] == "code"
            text = source if is_code else _COMMENT.sub("", _MARKUP.sub("", source)).strip()
            if text:
                heading = " / ".join(block.text for block in headings.values())
                is_item = tokens[position - 1].type == "list_item_open"
                found.append(Block(text, *span, heading, is_code, source.lstrip().startswith(">"), is_item))
                empty = None
    return [*found, empty] if empty else found


def _masked(text: str) -> str:
    return "\n".join("\0" * len(line) for line in text.split("\n"))


def without_code(body: str) -> str:
    """Code and display maths become NUL characters, so that all else keeps its place."""
    if "`" not in body and "$$" not in body and not _CODE_BLOCK_MARK.search(body):
        return body
    lines = body.split("\n")
    for token in _parser().parse(body):
        if token.map and (token.type in _LEAVES or token.type == "heading_open"):
            source = "\n".join(lines[slice(*token.map)])
            if _LEAVES.get(token.type) == "code":
                source = _masked(source)
            source = _CODE_SPAN.sub(lambda found: _masked(found[0]) if found.lastindex else found[0], source)
            lines[slice(*token.map)] = source.split("\n")
    return "\n".join(lines)


def tags(note: Note) -> list[str]:
    listed = [tag for item in note.items("tags") for tag in re.split(r"[,\s]+", item)]
    inline = _TAG.findall(without_code(note.body)) if _TAG.search(note.body) else []
    every = [tag.lstrip("#") for tag in listed] + [tag for tag in inline if not tag.isdigit()]
    return list(dict.fromkeys(filter(None, every)))


def headings(body: str) -> list[tuple[str, range]]:
    """Each heading, and the lines from it to the next that is no deeper. Lines count from 0."""
    tokens, end = _parser().parse(body), body.count("\n") + 1
    found = [
        (t.tag, t.map[0], tokens[n + 1].content) for n, t in enumerate(tokens) if t.type == "heading_open" and t.map
    ]
    return [
        (text, range(start, next((line for other, line, _ in found[number:] if other <= level), end)))
        for number, (level, start, text) in enumerate(found, 1)
    ]


def _heading_key(text: str) -> str:
    """A link leaves out a heading's punctuation, or has dashes for its spaces."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold())) or text


def _heading_lines(found: list[tuple[str, range]], name: str) -> range | None:
    for key in (str.casefold, _heading_key):
        if lines := next((lines for text, lines in found if key(text) == key(name.strip())), None):
            return lines
    outer, _, inner = name.partition("#")
    around = _heading_lines(found, outer) if inner else None
    return _heading_lines([each for each in found if each[1].start in around[1:]], inner) if around else None


def _block_lines(body: str, block_id: str) -> range | None:
    mark = re.search(rf"(?:^|(?<=[\s\]]))\^{re.escape(block_id)}[ \t]*$", without_code(body), re.M | re.I)
    if not mark:
        return None
    line = body.count("\n", 0, mark.start())
    spans = [(token, range(*token.map)) for token in _parser().parse(body) if token.map]
    own = next((lines for token, lines in spans if token.type == "paragraph_open" and line in lines), None)
    if own and len(own) == 1 and body.split("\n")[line].strip() == mark[0].strip():
        # An id on a line of its own names the whole list, quote or table above it.
        own = next((lines for token, lines in reversed(spans) if not token.level and lines.stop <= line), own)
    elif own and body.split("\n")[own.start].lstrip().startswith(">"):
        own = next(lines for token, lines in spans if line in lines)
    return own or range(line, line + 1)


def section(body: str, fragment: str) -> range | None:
    """The lines, from 0, of `Heading`, `Heading#Subheading` or `^block`."""
    return _block_lines(body, fragment[1:]) if fragment[:1] == "^" else _heading_lines(headings(body), fragment)
