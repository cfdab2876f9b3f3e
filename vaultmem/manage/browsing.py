"""Lists of notes, tags and links, from the index's graph."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from vaultmem.errors import VaultError
from vaultmem.manage.reading import Reader
from vaultmem.notes import markdown
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.notes.links import Link, path_key
from vaultmem.notes.properties import Note
from vaultmem.search.operators import has_tag
from vaultmem.store.log import LOG_FOLDER

_LINE_CHARS = 500


@dataclass(frozen=True)
class ListedNote:
    path: str
    tags: list[str]


@dataclass(frozen=True)
class Tag:
    """`count` is of notes, those with a tag nested under it included."""

    tag: str
    count: int


@dataclass(frozen=True)
class LinkEntry:
    """`path` is the other end, or the target as written if nothing is there. The link stands in `source` at `line`."""

    path: str
    line: int
    source: str
    target: str
    text: str
    is_embed: bool
    # `note`, `heading` or `block`, if the link names one that is not there.
    missing: str | None = None


@dataclass(frozen=True)
class NoteLinks:
    path: str
    links: list[LinkEntry]
    backlinks: list[LinkEntry]
    unresolved: list[LinkEntry]


def _line(reader: Reader, source: str, link: Link) -> str | None:
    return next(iter(reader.lines(source)[link.line - 1 : link.line]), None)


def _entry(reader: Reader, path: str, source: str, link: Link, missing: str | None = None) -> Iterator[LinkEntry]:
    """Nothing if the link's line is hidden, or its target names a memory that is."""
    line = _line(reader, source, link)
    if not line:
        return
    text = reader.shown([line])
    if link.target not in line or link.target in text:
        target = f"{link.target}#{link.fragment}" if link.fragment else link.target
        yield LinkEntry(path, link.line, source, target, shorten(one_line(text), _LINE_CHARS), link.is_embed, missing)


def _missing(reader: Reader, path: str | None, link: Link) -> str | None:
    if not path:
        return "note"
    if not link.fragment or not path.lower().endswith(".md") or not reader.sees(path):
        return None
    if link.fragment.startswith("[^") or markdown.section(reader.body(path), link.fragment):
        return None
    return "block" if link.fragment.startswith("^") else "heading"


def links_of(reader: Reader, reference: str) -> NoteLinks:
    path = reader.find(reference)
    found = NoteLinks(path, [], [], [])
    for _, link in reader.index.graph.links(path):
        reached = reader.resolver.resolve(link.target, path)
        if not reached:
            found.unresolved.extend(_entry(reader, link.target, path, link, "note"))
        elif reader.sees(reached):
            found.links.extend(_entry(reader, reached, path, link, _missing(reader, reached, link)))
    for source, link in reader.index.graph.links_naming(path):
        if source != path and source in reader.notes and reader.resolver.resolve(link.target, source) == path:
            found.backlinks.extend(_entry(reader, source, source, link))
    return found


def unresolved(reader: Reader) -> list[LinkEntry]:
    """The broken links in a person's notes. Those of memories and logs are upkeep's to watch."""
    found: list[LinkEntry] = []
    for source, link in reader.index.graph.links():
        if source in reader.notes and source not in reader.memories and not source.startswith(LOG_FOLDER):
            reached = reader.resolver.resolve(link.target, source)
            if missing := _missing(reader, reached, link):
                found += _entry(reader, reached or link.target, source, link, missing)
    return found


def shadowed(reader: Reader, is_ours: Callable[[str], bool]) -> list[tuple[LinkEntry, str]]:
    """A person's links that reach a file of vaultmem's, each with their own note of that name."""
    found = []
    for source, link in reader.index.graph.links():
        is_bare = link.target and "/" not in link.target
        if is_bare and source in reader.notes and source not in reader.memories and not is_ours(source):
            reached = reader.resolver.resolve(link.target, source)
            named = reader.resolver.named(link.target) if reached and is_ours(reached) else []
            if own := next((path for path in named if path in reader.notes and not is_ours(path)), None):
                found += [(each, own) for each in _entry(reader, reached or "", source, link)]
    return found


def _linked(reader: Reader) -> set[str | None]:
    linked: set[str | None] = set()
    for source, link in reader.index.graph.links():
        reached = reader.resolver.resolve(link.target, source) if source in reader.notes else None
        is_partly_hidden = source.startswith(LOG_FOLDER) or source in reader.memories
        if reached and reached != source and reached not in linked:
            linked.update([reached] if not is_partly_hidden or _line(reader, source, link) else [])
    return linked


def _outlines(reader: Reader) -> Iterator[tuple[str, list[str], Note]]:
    for _, path, tags, note in reader.index.graph.outlines():
        if path not in reader.notes:
            continue
        if tags and path.startswith(LOG_FOLDER):
            tags = markdown.tags(Note(reader.shown(reader.lines(path)), note.properties))
        yield path, tags, note


def _value_key(value: str) -> str:
    return path_key(value.strip().removeprefix("[[").removesuffix("]]").partition("|")[0])


def _meets(note: Note, condition: str) -> bool:
    key, equals, value = condition.partition("=")
    key = key.strip().lower()
    if key not in note.properties or not equals:
        return key in note.properties
    return _value_key(value) in map(_value_key, note.items(key)) if value else not note.items(key)


def list_notes(reader: Reader, tag: str, folder: str, where: list[str], orphans: bool) -> list[ListedNote]:
    if bad := [
        condition
        for condition in where
        if not condition.partition("=")[0].strip() or ":" in condition.partition("=")[0]
    ]:
        raise VaultError(f"{bad[0]!r} is no condition. Write KEY=VALUE, or KEY alone for any value.")
    prefix = path_key(f"{reader.store.relative(folder).strip('/')}/").removeprefix("./")
    linked = _linked(reader) if orphans else set()
    return [
        ListedNote(path, tags)
        for path, tags, note in _outlines(reader)
        if path not in linked
        and path_key(path).startswith(prefix)
        and (not tag or has_tag(tags, tag))
        and all(_meets(note, condition) for condition in where)
    ]


def list_tags(reader: Reader) -> list[Tag]:
    counts: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for _, tags, _ in _outlines(reader):
        parts = [tag.strip("/").split("/") for tag in tags]
        nested = ["/".join(each[:depth]) for each in parts for depth in range(1, len(each) + 1)]
        for tag in nested:
            spelling.setdefault(tag.casefold(), tag)
        counts.update({tag.casefold() for tag in nested if tag})
    return [Tag(spelling[key], counts[key]) for key in sorted(counts, key=lambda key: key.split("/"))]
