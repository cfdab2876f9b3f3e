"""Reads a person's edits in the views back into the memories."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from difflib import SequenceMatcher

from vaultmem.errors import VaultError, logger
from vaultmem.language.kinds import kind_of
from vaultmem.notes.encoding import decode
from vaultmem.notes.files import note_stamp, read_note
from vaultmem.notes.regions import STRAY_MARKER, Region, find_region, regions, revision_of, set_region
from vaultmem.store.change import Change
from vaultmem.store.journal import write_atomically
from vaultmem.store.memory import TIERS, Memory, derive_id, new_memory
from vaultmem.store.merge import MARKERS
from vaultmem.store.repair import repair
from vaultmem.store.store import Store
from vaultmem.views import pages
from vaultmem.views.lines import Line, parse_lines, shown_text
from vaultmem.views.render import QUEUE, REGIONS, TOMORROW

_REVISIONS_KEPT = 300


def save_revisions(store: Store, text: str) -> None:
    """Keep what each region held, even if its commit is delayed."""
    folder = store.state / "views"
    for region in regions(text):
        if not region.is_edited and not (folder / region.revision).exists():
            write_atomically(folder / region.revision, region.content.encode())
    saved = list(folder.glob("*"))
    if len(saved) > 2 * _REVISIONS_KEPT:
        for file in sorted(saved, key=lambda each: each.stat().st_mtime_ns)[:-_REVISIONS_KEPT]:
            file.unlink()


def _as_rendered(store: Store, path: str, region: Region) -> str | None:
    saved = store.state / "views" / region.revision
    if saved.is_file():
        return saved.read_bytes().decode()
    log = store.repository.attempt("log", "--format=%H", f"-Srev={region.revision}", "--", path)[1]
    for data in store.repository.contents([(path, f"{commit}:./{path}") for commit in log.decode().split()]):
        old = find_region(decode(data or b"").text, region.name)
        if old and revision_of(old.content) == region.revision:
            return old.content
    return None


def _edited(text: str, old: str, new: str) -> str:
    """A line shows only a memory's start, without its line breaks. Just the words that changed are replaced."""
    shown, wanted = old.split(), new.split()
    words = list(re.finditer(r"\S+", text))
    if old.endswith("…") and old != " ".join(each[0] for each in words[: len(shown)]):
        shown, wanted = old[:-1].split(), new.removesuffix("…").split()
    if not shown or not " ".join(each[0] for each in words).startswith(" ".join(shown)):
        return new + "".join(text.partition("\n\n")[1:])
    spans = [(each.start(), each.start() + len(word)) for each, word in zip(words, shown, strict=False)]
    for tag, first, last, start, end in reversed(SequenceMatcher(None, shown, wanted, autojunk=False).get_opcodes()):
        added = " ".join(wanted[start:end])
        if tag == "insert":
            at = spans[first - 1][1] if first else 0
            text = f"{text[:at]} {added}{text[at:]}" if first else f"{added} {text}"
        elif tag != "equal":
            before = text[: spans[first][0]]
            text = (before + added if added else before.rstrip(" ")) + text[spans[last - 1][1] :]
    return text.strip()


def _edit(change: Change, memory: Memory, old: Line, new: Line) -> None:
    keys: dict[str, object] = {}
    if new.is_ticked != old.is_ticked and memory.type == "task":
        keys["state"] = "done" if new.is_ticked else "open"
    if new.heading != old.heading and new.heading[:2] in TIERS:
        keys["tier"] = new.heading[:2]
    if new.heading != old.heading and "task" not in (memory.type, kind := pages.HEADINGS.get(new.heading, "task")):
        keys["type"] = kind
    text = None
    if new.text != old.text and new.text != shown_text(memory):
        text = change.safe(_edited(memory.text, old.text, new.text))
        keys["judged_by"] = "person"
    if keys or text:
        change.update(memory, text, **keys, updated=change.now)


def _planned_day(region: Region, line: Line) -> date | None:
    try:
        return date.fromisoformat(line.heading[:10]) if region.name == "plans" else None
    except ValueError:
        return None


def _kind(region: Region, line: Line) -> str:
    if line.has_box or region.name == "tasks":
        return "task"
    if _planned_day(region, line):
        return "task" if line.heading.endswith(TOMORROW) else "insight"
    if region.name == pages.REGION and line.heading in pages.HEADINGS:
        return pages.HEADINGS[line.heading]
    kind = kind_of(line.text)
    return "decision" if region.name == "index" and kind != "task" else kind


def _add(change: Change, region: Region, line: Line, project: str) -> None:
    memory = new_memory(change.safe(line.text), _kind(region, line), change.now)
    if project:
        memory = replace(memory, id=derive_id(project, memory.text), scope="project", project=project)
    if line.heading[:2] in TIERS:
        memory = replace(memory, tier=line.heading[:2])
    if line.is_ticked:
        memory = replace(memory, extra={**memory.extra, "state": "done"})
    if day := _planned_day(region, line):
        change.record("planned", str(day), memory.id)
        if memory.type == "task":
            memory = replace(memory, extra={**memory.extra, "due": str(day + timedelta(1))})
    if not (known := change.get(memory.id)):
        change.add(memory)
    elif known.status != "active":
        change.update(known, status="active", updated=change.now)


def _is_rewrite(removed: int, total: int) -> bool:
    return removed > 5 or (removed > 2 and removed * 2 > total) or removed == total > 1


def _own_words(change: Change, lines: list[Line]) -> list[str]:
    """Those lines that are not just our rendering of a memory."""
    kept = []
    for line in lines:
        memory = change.get(line.id)
        if not memory or line.text != shown_text(memory):
            kept.append(line.raw.replace(f" <!-- {line.id} -->", ""))
    return kept


def _read_region(change: Change, path: str, region: Region, project: str) -> list[str]:
    """Apply a region's edits. Returns the lines to keep outside it, as the user's own text."""
    rendered = _as_rendered(change.store, path, region)
    before = parse_lines(rendered or "")
    known = {line.id: line for line in before if line.id}
    by_text = {line.text: line.id for line in known.values()}
    lines = [replace(line, id=line.id or by_text.get(line.text, "")) for line in parse_lines(region.content)]
    new = [line for line in lines if line.raw not in {each.raw for each in before}]
    removed = known.keys() - {line.id for line in lines if line.text}
    if rendered is None or not (project or path in REGIONS) or _is_rewrite(len(removed), len(known)):
        return _own_words(change, new)
    seen: set[str] = set()
    for line in (each for each in lines if each.text):
        memory = change.get(line.id)
        if memory and line.id in known and line.id not in seen:
            _edit(change, memory, known[line.id], line)
        elif line in new and not (memory and line.text == shown_text(memory)):
            _add(change, region, line, project)
        seen.add(line.id)
    # An earlier release listed a memory in both regions.
    if region.name == "checkpoints" and (core := find_region(change.read(path), "core")):
        removed -= {line.id for line in parse_lines(core.content)}
    # A plan only mentions its memories.
    for memory in filter(None, map(change.get, sorted(removed) if region.name != "plans" else [])):
        if memory.status == "active":
            change.update(memory, status="archived", updated=change.now)
    headings = (line for line in new if line.raw.startswith("#"))
    return [line.raw for line in headings if line.heading[:2] not in TIERS and line.heading not in pages.HEADINGS]


def _without_leftovers(change: Change, path: str, text: str) -> str:
    """When a region's markers are lost, its lines would stay for ever beside the rebuilt ones."""
    if all(find_region(text, name) for name in REGIONS.get(path, ())):
        return text
    intact = regions(text)
    edges = [0, *(edge for region in intact for edge in (region.start, region.end)), len(text)]
    parts = []
    for number in range(len(edges) - 1):
        part = text[edges[number] : edges[number + 1]]
        if number % 2 == 0:
            rows = STRAY_MARKER.sub("", part).split("\n")
            kept = (_own_words(change, parse_lines(row)) if row.endswith("-->") else [row] for row in rows)
            part = "\n".join(row for each in kept for row in each)
        parts.append(part)
    return "".join(parts)


def ticked_ids(store: Store) -> set[str]:
    """The tasks that were ticked in the queue since the last write."""
    try:
        text = read_note(store.root, QUEUE).text if note_stamp(store.root, QUEUE) else ""
    except VaultError:
        text = ""
    ticked = set[str]()
    for region in (each for each in regions(text) if each.is_edited):
        before = parse_lines(_as_rendered(store, QUEUE, region) or "")
        were_open = {line.id for line in before if line.id and not line.is_ticked}
        ticked |= {line.id for line in parse_lines(region.content) if line.is_ticked} & were_open
    return ticked


def with_ticks(memories: Iterable[Memory], ticked: set[str]) -> list[Memory]:
    """For a reader, which writes nothing: a task that is ticked is done."""
    return [
        replace(memory, extra={**memory.extra, "state": "done"})
        if memory.id in ticked and memory.is_open_task
        else memory
        for memory in memories
    ]


def with_page_edits(store: Store, project: str) -> Iterable[Memory]:
    """For a reader too: the memories as they will be once the edits to a project's page are read back."""
    if not project or not store.is_vault:
        return store.catalog()
    unsaved = Change(store, "view edit", "")
    path = pages.page_path(unsaved, project)
    with suppress(VaultError):
        region = find_region(unsaved.read(path), pages.REGION)
        if region and region.is_edited and not MARKERS.search(region.content):
            _read_region(unsaved, path, region, project)
            return unsaved.memories()
    return store.catalog()


def read_edits(change: Change) -> None:
    archive = f"{change.settings.archives_folder}/MEMORY "
    archived = (change.store.root / change.settings.archives_folder).glob("MEMORY ????-??.md")
    projects = pages.page_paths(change)
    for path in [*REGIONS, *projects, *(archive + file.name[7:] for file in archived)]:
        try:
            # In the middle of a merge, its markers are git's to keep.
            if "<<<<<<<" in change.read(path) and change.store.repository.unfinished():
                continue
            repair(change, path)
            original = change.read(path)
        except VaultError:
            continue
        text = _without_leftovers(change, path, original)
        for name in [region.name for region in regions(text) if region.is_edited]:
            region = find_region(text, name)
            if region and name in (*REGIONS.get(path, ("checkpoints",)), "plans", pages.REGION):
                kept = "".join(f"{line}\n" for line in _read_region(change, path, region, projects.get(path, "")))
                before = text[: region.start] + (kept and kept + "\n")
                text = before + set_region(
                    text[region.start :], name, "\n" if path in REGIONS or path in projects else region.content
                )
        if text != original:
            change.write(path, text)
    for memory in change.changed.values():
        logger.info(f"Read back from a view: {memory.id}" + f" is {memory.status}" * (memory.status != "active"))
    change.subject = f"read back from the views ({len(change.changed)} changed)"
