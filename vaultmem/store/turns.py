"""Finds logged turns."""

from collections.abc import Iterable, Iterator
from datetime import date

from vaultmem.errors import VaultError
from vaultmem.notes.files import note_stamp, read_note
from vaultmem.notes.properties import parse_note
from vaultmem.privacy import without_private
from vaultmem.store.log import LOG_FOLDER, Turn, day_in, parse_log
from vaultmem.store.memory import is_kept_out, linked_path, turns_in
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer


def log_paths(store: Store, first: date = date.min, last: date = date.max) -> list[str]:
    """Oldest first."""
    days = {path: day_in(path) for path in store.listing.stamps() if path.startswith(LOG_FOLDER)}
    return sorted(path for path, day in days.items() if day and first <= day <= last)


def logged(store: Store, path: str) -> list[Turn]:
    """Every turn of one log, whoever may see it."""
    if ".." in path or not note_stamp(store.root, path):
        return []
    try:
        note = parse_note(read_note(store.root, path).text)
    except VaultError:
        return []
    if is_kept_out(note):
        return []
    return parse_log("\n" * (note.body_line - 1) + without_private(note.body, keeps_lines=True), path)[0]


def linked_turns(store: Store, links: Iterable[str]) -> list[Turn]:
    """The turns that these links lead to, whoever may see them."""
    to_turns = (link for link in links if turns_in(link))
    return [turn for link in to_turns for turn in logged(store, linked_path(link)) if turn.id in turns_in(link)]


def true_turns(store: Store, viewer: Viewer, paths: Iterable[str]) -> Iterator[Turn]:
    """Those that may be quoted: the viewer may see them, and they are still true."""
    lineage = store.lineage(viewer)
    for path in paths:
        yield from lineage.living_turns(logged(store, path))


def conversation(store: Store, viewer: Viewer, session: str) -> list[Turn]:
    every = list(true_turns(store, viewer, log_paths(store)))
    if turns := [turn for turn in every if turn.conversation.session == session]:
        return turns
    known = list(dict.fromkeys(turn.conversation.session for turn in every if turn.conversation.session))
    raise VaultError(f"No conversation is named {session!r}. The latest are: {', '.join(known[-10:]) or 'none'}.")
