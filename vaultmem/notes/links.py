"""Links as Obsidian reads them: where they stand, which file they reach, and how to point one elsewhere."""

import json
import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import quote, unquote

from vaultmem.notes.canvas import cards, is_canvas
from vaultmem.notes.markdown import without_code
from vaultmem.notes.names import name_key
from vaultmem.notes.properties import frontmatter_end

_LINK = re.compile(
    r"(?<!\\)\[\[[ \t]*+(?P<wiki>[^\[\]|#\n]{0,500}?)[ \t]*+(?:#(?P<heading>[^|\n]{0,500}?))?(?:\\?\|.{0,500}?)?\]\]"
    r"|(?<!\\)\]\([ \t]*+(?:<(?P<angle>[^<>\n]{1,999})>|(?P<markdown>(?:[^()\s]|\([^()\s]{0,99}\)){1,999}+))"
    r"""(?:[ \t]++["'].{0,500}?["'])?[ \t]*+\)"""
    r"|^ {0,3}\[(?!\^)[^\[\]\n]+\]:[ \t]*+(?P<definition>[^\s<>\[\]]+\.md(?:#\S*)?)(?=\s|$)",
    re.M,
)
_ADDRESS = re.compile(r"\A(?:[A-Za-z][\w+.-]*:|//)")
_YAML_COMMENT = re.compile(r"""^(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\[\[[^\[\]\n]*\]\]|(?<=\S)#|[^#\n])*+(#.*)""", re.M)
_LABEL = re.compile(r"(!?)\[(?:[^\[\]]|\[[^\[\]]*\])*+\Z")
_SINGLE_QUOTED = re.compile(r"(?:^|[\s\[,])'(?:[^']|'')*$")


@dataclass(frozen=True)
class Link:
    """`start` and `end` enclose its target alone, without heading or label."""

    target: str
    fragment: str
    line: int
    is_embed: bool = False
    # `wiki`, `markdown`, `angle` for a markdown target in <>, or `file` for a canvas's file card.
    form: str = "wiki"
    start: int = 0
    end: int = 0
    # What the target is written within: `json`, `single` quotes of YAML, or nothing.
    quoting: str = ""


def _links_in(text: str, masked: str) -> Iterator[Link]:
    line, position = 1, 0
    for found in _LINK.finditer(masked):
        line, position = line + text.count("\n", position, found.start()), found.start()
        if found["wiki"] is not None:
            (start, end), is_embed = found.span("wiki"), text[position - 1 : position] == "!"
            if found["wiki"] or found["heading"]:
                fragment = text[slice(*found.span("heading"))].strip()
                yield Link(text[start:end], fragment, line, is_embed, "wiki", start, end)
            continue
        start, end = found.span(found.lastgroup or "")
        target, _, fragment = text[start:end].partition("#")
        if _ADDRESS.match(target) or not (target or fragment):
            continue
        label = _LABEL.search(masked, max(position - 500, 0), position)
        if label or found["definition"]:
            form, is_embed = "angle" if found["angle"] else "markdown", bool(label and label[1])
            yield Link(unquote(target), unquote(fragment), line, is_embed, form, start, start + len(target))


def _canvas_links(text: str) -> Iterator[Link]:
    for card in cards(text):
        whole = Link(card.text, "", 1, True, "file", 0, len(card.text))
        for link in [whole] if card.is_file else _links_in(card.text, without_code(card.text)):
            yield replace(
                link, line=card.line, start=card.offsets[link.start], end=card.offsets[link.end], quoting="json"
            )


def find_links(text: str, path: str = "") -> list[Link]:
    """Those in the text, the properties or the canvas's cards; none in code."""
    if is_canvas(path):
        return list(_canvas_links(text))
    if "[[" not in text and "](" not in text and "]:" not in text:
        return []
    body = frontmatter_end(text)
    head = _YAML_COMMENT.sub(lambda found: found[0].removesuffix(found[1]).ljust(len(found[0])), text[:body])
    links = list(_links_in(text, head + without_code(text[body:])))
    for number, link in enumerate(links):
        if link.start < body and _SINGLE_QUOTED.search(text[text.rfind("\n", 0, link.start) + 1 : link.start]):
            links[number] = replace(link, target=link.target.replace("''", "'"), quoting="single")
    return links


def retargeted(text: str, targets: dict[Link, str]) -> str:
    """The text with these links' targets replaced, each escaped as its place needs."""
    parts, position = [], 0
    for link in sorted(targets, key=lambda link: link.start):
        target, old = targets[link], text[link.start : link.end]
        if link.form == "markdown" and old.isascii() and not link.target.isascii():
            target = quote(target, safe="/&,;=+$@!'")
        elif link.form in ("markdown", "angle"):
            unsafe = r"[\s%()]" if link.form == "markdown" else r"%(?=[0-9A-Fa-f]{2})"
            target = re.sub(unsafe, lambda found: quote(found[0]), target)
        if link.quoting == "json":
            target = json.dumps(target, ensure_ascii=False)[1:-1]
        elif link.quoting == "single":
            target = target.replace("'", "''")
        parts += [text[position : link.start], target]
        position = link.end
    return "".join(parts) + text[position:]


def path_key(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


def is_relative(target: str) -> bool:
    return target.startswith(("./", "../"))


def seen_from(source: str, target: str) -> str:
    """A relative target as a path from the top of the vault."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), target))


class Resolver:
    """Tells which of some files a link reaches."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._named: dict[str, list[str]] = defaultdict(list)
        for path in paths:
            self._named[name_key(path)].append(path)

    def named(self, target: str) -> list[str]:
        """All that have its file name, in any folder."""
        return self._named.get(name_key(target), [])

    def candidates(self, target: str, source: str = "") -> list[str]:
        """The one file at that exact path, or else all whose path ends so, the nearest to `source` first."""
        if not target:
            return [source]
        named = self.named(target)
        wanted = seen_from(source, target) if is_relative(target) else target.removeprefix("/")
        # A name with no extension is a note's, even if a file without one is there.
        for ending in [wanted, f"{wanted}.md"] if "." in posixpath.basename(wanted) else [f"{wanted}.md"]:
            found = [path for path in named if f"/{path_key(path)}".endswith(f"/{path_key(ending)}")]
            if exact := [path for path in found if path_key(path) == path_key(ending)]:
                return [ending] if ending in exact else [min(exact)]
            if found and not target.startswith("/") and not is_relative(target):
                folder = source[: source.rfind("/") + 1]
                return sorted(found, key=lambda path: (not path.startswith(folder), len(path), path))
        return []

    def resolve(self, target: str, source: str) -> str | None:
        return next(iter(self.candidates(target, source)), None)
