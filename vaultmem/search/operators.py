"""Obsidian's search operators. They choose notes; the query's words still rank those notes' passages."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vaultmem.errors import MAX_QUERY_CHARS, VaultError
from vaultmem.language import fold
from vaultmem.notes.properties import Note
from vaultmem.search.index import Index
from vaultmem.search.table import Flags

_TERM = re.compile(
    r'(?P<minus>-(?=\S))?(?:\[(?!\[)"?(?P<key>[^\[\]:"]+)"?(?::(?P<value>(?:\[\[.*?\]\]|[^\[\]])*))?\]'
    r'|(?:(?P<operator>[a-z-]+):(?!//))?(?:"(?P<phrase>(?:[^"\\]|\\.)*)"|(?P<word>\S+)))'
)
_OPERATORS = ("path", "file", "tag", "content")
_UNSUPPORTED = ("line", "block", "section", "task", "task-todo", "task-done", "match-case", "ignore-case")
_OFFERED = 'Use path:, file:, tag:, [property:value], "phrase", -word and OR; put other text in quotes.'


@dataclass(frozen=True)
class Term:
    """`operator` is empty for a word or a phrase, and `property` for one with a `key`."""

    operator: str
    value: str
    is_negated: bool = False
    key: str = ""


def _term(found: re.Match[str]) -> Term:
    operator, word, is_negated = found["operator"] or "", found["word"] or "", bool(found["minus"])
    if found["key"]:
        if re.match(r"\s*[<>(/]", found["value"] or ""):
            raise VaultError(f"{found[0]} is not understood: a property is matched by its text alone.")
        return Term("property", (found["value"] or "").strip(), is_negated, found["key"].strip().lower())
    is_unfinished = word.removesuffix(":") in _OPERATORS and word.endswith(":")
    if operator in _UNSUPPORTED or is_unfinished or re.match(r'["(]|\[(?!\[)|/.+/$', word):
        raise VaultError(f"{found[0]} is not understood. {_OFFERED}")
    value = word or re.sub(r"\\(.)", r"\1", found["phrase"])
    if operator and operator not in _OPERATORS:
        return Term("", f"{operator}:{value}", is_negated)
    return Term(operator, value, is_negated)


def parse_query(query: str) -> list[list[Term]]:
    """The alternatives between `OR`s. A note must meet every term of one."""
    if len(query) > MAX_QUERY_CHARS:
        raise VaultError(f"The query is over {MAX_QUERY_CHARS:,} characters. Shorten it.")
    alternatives: list[list[Term]] = [[]]
    for found in _TERM.finditer(query):
        if found[0] == "OR":
            alternatives.append([])
        else:
            alternatives[-1].append(_term(found))
    return [terms for terms in alternatives if terms]


def wanted_words(alternatives: list[list[Term]]) -> list[Term]:
    return [
        term for terms in alternatives for term in terms if term.operator in ("", "content") and not term.is_negated
    ]


def has_tag(tags: list[str], wanted: str) -> bool:
    """Or one nested under it."""
    return any(f"{tag}/".casefold().startswith(f"{wanted.strip('#/')}/".casefold()) for tag in tags)


def _plain(text: str) -> str:
    return " ".join(fold(text).split())


def _has_property(note: Note, key: str, wanted: str) -> bool:
    """A value in quotes must be the whole value, and another only part of it."""
    if key not in note.properties or not wanted:
        return key in note.properties
    values = [_plain(item) for item in note.items(key)]
    for choice in map(_plain, wanted.split(" OR ")):
        if choice == "null" and not values:
            return True
        if choice[1:-1] in values if choice.startswith('"') else any(choice in value for value in values):
            return True
    return False


class Matcher:
    def __init__(self, index: Index, visible: Flags) -> None:
        self._index, self._visible, self._notes = index, visible, index.table["note"]

    @cached_property
    def _outlines(self) -> list[tuple[int, str, list[str], Note]]:
        return list(self._index.graph.outlines())

    @cached_property
    def _texts(self) -> list[tuple[int, str]]:
        return [(doc, _plain(text)) for doc, text in self._index.texts()]

    def _saying(self, term: Term) -> Flags:
        wanted, found = _plain(term.value), np.zeros(len(self._notes), bool)
        found[self._index.table.position[[doc for doc, text in self._texts if wanted in text]]] = True
        return found & self._visible

    def _meets(self, term: Term, path: str, tags: list[str], note: Note) -> bool:
        if term.operator == "property":
            return _has_property(note, term.key, term.value)
        if term.operator == "tag":
            return has_tag(tags, term.value)
        # A bare word is also looked for in the file's name.
        place = path if term.operator == "path" else path.rpartition("/")[2]
        return term.operator != "content" and _plain(term.value) in _plain(place)

    def _holds(self, term: Term) -> Flags:
        notes = [number for number, *about in self._outlines if self._meets(term, *about)]  # type: ignore[arg-type]
        if term.operator in ("", "content"):
            notes += self._notes[self._saying(term)].tolist()
        return np.isin(self._notes, notes, invert=term.is_negated)

    def passages(self, alternatives: list[list[Term]]) -> Flags:
        """Those of the matching notes that hold a wanted word; all of a note that matches in another way."""
        chosen, saying = np.zeros(len(self._notes), bool), np.zeros(len(self._notes), bool)
        for terms in alternatives:
            chosen |= np.logical_and.reduce([self._holds(term) for term in terms])
        for term in wanted_words(alternatives):
            saying |= self._saying(term)
        return chosen & (saying | ~np.isin(self._notes, self._notes[saying]))
