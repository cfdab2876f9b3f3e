"""A note's structure: blocks, tags and links."""

import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from vaultmem.notes.properties import Note

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_LEAVES = {"paragraph_open": "text", "tr_open": "text", "html_block": "text", "fence": "code", "code_block": "code"}
_MARKUP = re.compile(r"^(?:[ \t]*>)*[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?", re.M)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_CODE = re.compile(r"^[ \t>]*(```|~~~).*?(?:^[ \t>]*\1|\Z)|`[^`\n]*`", re.S | re.M)
_TAG = re.compile(r"(?<!\S)#([\w/\-\U0001f300-\U0001faff]+)")
_LINK = re.compile(r"\[\[([^\[\]|#\\\n]{1,300})[^\[\]\n]{0,300}\]\]|\]\(([^():#\s]{1,300})\.md[)#]")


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


def tags(note: Note) -> list[str]:
    listed = [tag for item in note.items("tags") for tag in re.split(r"[,\s]+", item)]
    inline = _TAG.findall(_CODE.sub("", note.body)) if "#" in note.body else []
    every = [tag.lstrip("#") for tag in listed] + [tag for tag in inline if not tag.isdigit()]
    return list(dict.fromkeys(filter(None, every)))


def links(text: str) -> list[str]:
    """The names of the notes that `text` links to."""
    targets = (wiki or unquote(plain) for wiki, plain in _LINK.findall(text))
    return [target.strip().removesuffix(".md").rsplit("/", 1)[-1] for target in targets]
