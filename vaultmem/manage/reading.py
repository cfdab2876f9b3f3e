"""Finds a note by name, and gives as much of it as one viewer may be shown."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from vaultmem.errors import VaultError
from vaultmem.notes import canvas, markdown
from vaultmem.notes.files import NOTE_SUFFIXES, every_file, read_note
from vaultmem.notes.links import Resolver
from vaultmem.notes.properties import Value, frontmatter_end, parse_note
from vaultmem.privacy import on_the_record, safe, without_private
from vaultmem.search.graph import safe_properties
from vaultmem.search.index import Index
from vaultmem.search.passages import without_generated
from vaultmem.store.lineage import Lineage
from vaultmem.store.log import LOG_FOLDER
from vaultmem.store.visibility import Viewer

Result = TypeVar("Result")
_MAY_NAME_A_MEMORY = re.compile(r"\|[\w-]{1,64}\]\]")
_LISTED = 20


class NoSuchNoteError(VaultError):
    pass


@dataclass(frozen=True)
class NoteText:
    """`text` is the body, or the section that was asked for. It starts at `line`."""

    path: str
    text: str
    properties: dict[str, Value]
    tags: list[str]
    line: int
    # As it is written; empty for a section.
    frontmatter: str = ""


def some(names: Iterable[str]) -> str:
    listed = list(names)
    more = f" and {len(listed) - _LISTED} more" if len(listed) > _LISTED else ""
    return ", ".join(listed[:_LISTED]) + more


def only(name: str, candidates: list[str]) -> str:
    if len(candidates) > 1:
        raise VaultError(f"{name!r} could be {len(candidates)} notes: {some(sorted(candidates))}. Give its path.")
    if not candidates:
        raise NoSuchNoteError(f"No note has the name, alias or path {name!r}. `vaultmem note list` shows them.")
    return candidates[0]


def section_of(body: str, fragment: str, path: str, offered: str) -> range:
    """A refusal lists the headings of `offered`."""
    if lines := markdown.section(body, fragment):
        return lines
    if fragment.startswith("^"):
        raise VaultError(f"{path} has no block {fragment}. `vaultmem note show` prints the note with its block ids.")
    known = some(text for text, _ in markdown.headings(offered)) or "none"
    raise VaultError(f"{path} has no heading {fragment!r}. Its headings: {known}.")


class Reader:
    """Use it through `with_reader`. A note that the viewer may not see does not exist."""

    def __init__(self, index: Index, viewer: Viewer) -> None:
        self.index, self.store, self.viewer = index, index.store, viewer
        self.memories: set[str] = set()
        self.notes: set[str] = set()
        self._visible = index.sight(viewer).visible
        self._lines: dict[str, list[str | None]] = {}
        every, seen = (
            set(np.unique(each).tolist()) for each in (index.table["note"], index.table["note"][self._visible])
        )
        for number, path, audience, is_memory in index.graph.audiences():
            by_passage = is_memory or (path.startswith(LOG_FOLDER) and number in every)
            if number in seen if by_passage else viewer.sees(audience):
                self.notes.add(path)
            if is_memory:
                self.memories.add(path)

    @cached_property
    def files(self) -> list[str]:
        """With those that are hidden or excluded, since a link may reach one."""
        return list(every_file(self.store.root))

    @cached_property
    def resolver(self) -> Resolver:
        return Resolver(self.files)

    @cached_property
    def lineage(self) -> Lineage:
        return self.store.lineage(self.viewer)

    def sees(self, path: str) -> bool:
        if path.lower().endswith(NOTE_SUFFIXES):
            return path in self.notes
        return self.viewer.is_private and not self.store.listing.is_excluded(path)

    def _candidates(self, name: str) -> list[str]:
        if name in self.notes:
            return [name]
        named = self.index.graph.named(name, is_alias=False).keys() & self.notes
        # A day's log has the name of the person's daily note.
        return (
            Resolver(path for path in named if not path.startswith(LOG_FOLDER)).candidates(name)
            or Resolver(named).candidates(name)
            or sorted(self.index.graph.named(name, is_alias=True).keys() & self.notes)
            or list(filter(self.sees, self.resolver.candidates(name)))
        )

    def find_part(self, reference: str) -> tuple[str, str]:
        """The path that a wikilink, name, alias or path means, and the heading or block after its `#`."""
        reference = reference.strip()
        if link := re.fullmatch(r"!?\[\[([^|]*)(?:\|.*)?\]\]", reference):
            reference = link[1]
        name, _, fragment = reference.partition("#")
        if not name.strip() and not fragment:
            raise VaultError("Give a note's name, alias or path.")
        if fragment and (whole := self._candidates(self.store.relative(reference))):
            return only(reference, whole), ""
        return only(name, self._candidates(self.store.relative(name.strip()))), fragment.strip()

    def find(self, reference: str) -> str:
        path, fragment = self.find_part(reference)
        if fragment:
            raise VaultError(f"This takes a whole note, so leave out #{fragment}.")
        return path

    def _text(self, path: str) -> str:
        if path not in self.notes:
            raise VaultError(f"{path} is an attachment, not a note. `vaultmem note links` shows what uses it.")
        try:
            return read_note(self.store.root, path).text
        except VaultError as error:
            raise VaultError(f"Cannot show {path}: {error}.") from None

    def _log_lines(self, lines: list[str], spans: list[tuple[int, int]]) -> list[str | None]:
        """A log holds many audiences' words, so only its visible passages are given, with their headings."""
        shown: list[str | None] = [None] * len(lines)
        for first, last in spans:
            said = on_the_record("\n".join(lines[first - 1 : last])).split("\n")
            shown[first - 1 : first - 1 + len(said)] = said
            if lines[last : last + 1] == [""]:
                shown[last] = ""
        heading = None
        for number, line in enumerate(lines):
            if shown[number] is None and re.match(r"#+ ", line):
                heading = number
            elif shown[number] and heading is not None:
                shown[heading], heading = on_the_record(lines[heading]), None
        return shown

    def _is_stale(self, line: str) -> bool:
        """A line that vaultmem wrote is for the owner, and shares the fate of what it quotes."""
        if not self.viewer.is_private or not self.lineage.hidden.isdisjoint(re.findall(r"[\w-]+", line)):
            return True
        return bool(self.lineage.forgetting.echoed(line))

    def _read_lines(self, path: str) -> list[str | None]:
        text = self._text(path)
        if canvas.is_canvas(path):
            cards: list[str | None] = [None] * (text.count("\n") + 1)
            for card in canvas.cards(text):
                said = f"![[{card.text}]]" if card.is_file else without_private(card.text)
                cards[card.line - 1] = "\n".join(filter(None, (cards[card.line - 1], said)))
            return cards
        text = without_private(text, keeps_lines=True)
        lines = text.split("\n")
        spans = [(a, b, self._visible[at] and not self.index.is_echo(at)) for at, a, b in self.index.spans(path)]
        if path.startswith(LOG_FOLDER) and path not in self.memories:
            return self._log_lines(lines, [(first, last) for first, last, is_seen in spans if is_seen])
        hidden = {number for first, last, is_seen in spans if not is_seen for number in range(first - 1, last)}
        own = without_generated(text).split("\n")
        hidden.update(number for number, line in enumerate(lines) if line != own[number] and self._is_stale(line))
        if path in self.memories and (forgetting := self.index.forgetting()).records:
            head = lines[: text.count("\n", 0, frontmatter_end(text))]
            hidden.update(n for n, line in enumerate(head) if "[[" not in line and forgetting.echoed(line))
        return [None if number in hidden else line for number, line in enumerate(lines)]

    def lines(self, path: str) -> list[str | None]:
        """The note on its own line numbers, with None for a hidden line. Pass them through `shown`."""
        if path not in self._lines:
            self._lines[path] = self._read_lines(path)
        return self._lines[path]

    def shown(self, lines: Iterable[str | None]) -> str:
        text = "\n".join(line for line in lines if line is not None)
        return str(safe(self._without_titles(text), self.store.settings))

    def _without_titles(self, text: str) -> str:
        # The lineage takes a while to load, and most texts have no need of it.
        has_memories = self.memories or self.index.forgetting().records
        return self.lineage.without_titles(text) if has_memories and _MAY_NAME_A_MEMORY.search(text) else text

    def body(self, path: str) -> str:
        """On the note's line numbers, for finding a section."""
        text = "\n".join((line or "").replace("\n", " ") for line in self.lines(path))
        start = frontmatter_end(text)
        return "\n" * text.count("\n", 0, start) + text[start:]

    def show(self, reference: str) -> NoteText:
        path, fragment = self.find_part(reference)
        lines, settings = self.lines(path), self.store.settings
        text = self._without_titles("\n".join(line for line in lines if line is not None))
        note = parse_note(text)
        about = safe_properties(note, settings), [str(safe(tag, settings)) for tag in markdown.tags(note)]
        if fragment:
            part = section_of(self.body(path), fragment, path, self.shown([note.body]))
            return NoteText(path, self.shown(lines[part.start : part.stop]).rstrip(), *about, part.start + 1)
        start = frontmatter_end(text)
        head, body = self.shown([text[:start]]), self.shown([text[start:]])
        return NoteText(path, body.rstrip(), *about, text.count("\n", 0, start) + 1, head)


def with_reader(index: Index, viewer: Viewer, use: Callable[[Reader], Result]) -> Result:
    with index.store.listing.held():
        return index.read(lambda: use(Reader(index, viewer)))
