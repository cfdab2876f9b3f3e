"""Logged turns that may be quoted: those that a viewer may see, and that are still true."""

from collections.abc import Iterable, Iterator

from vaultmem.errors import VaultError
from vaultmem.notes.files import note_stamp, read_note
from vaultmem.notes.properties import parse_note
from vaultmem.store.log import LOG_FOLDER, Turn, day_in, parse_log
from vaultmem.store.memory import is_kept_out, linked_path, turns_in
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer


def log_paths(store: Store) -> list[str]:
    """Oldest first."""
    return sorted(path for path in store.listing.stamps() if path.startswith(LOG_FOLDER) and day_in(path))


def logged(store: Store, path: str) -> list[Turn]:
    """Every turn of one log, whoever may see it."""
    try:
        note = parse_note(read_note(store.root, path).text if note_stamp(store.root, path) and ".." not in path else "")
    except VaultError:
        return []
    return [] if is_kept_out(note) else parse_log("\n" * (note.body_line - 1) + note.body, path)[0]


def linked_turns(store: Store, links: Iterable[str]) -> list[Turn]:
    """The turns that these links lead to, whoever may see them."""
    to_turns = (link for link in links if turns_in(link))
    return [turn for link in to_turns for turn in logged(store, linked_path(link)) if turn.id in turns_in(link)]


def true_turns(store: Store, viewer: Viewer, paths: Iterable[str]) -> Iterator[Turn]:
    dead = store.dead_keys(viewer)
    for path in filter(store.listing.may_hold, paths):
        is_echo = False
        for turn in logged(store, path):
            is_dead = turn.id in dead or (is_echo and turn.role == "assistant")
            is_echo = turn.id in dead and turn.role != "assistant"
            if not is_dead and viewer.sees(turn.conversation.audience):
                yield turn


def conversation(store: Store, viewer: Viewer, session: str) -> list[Turn]:
    every = list(true_turns(store, viewer, log_paths(store)))
    if turns := [turn for turn in every if turn.conversation.session == session]:
        return turns
    known = list(dict.fromkeys(turn.conversation.session for turn in every if turn.conversation.session))
    raise VaultError(f"No conversation is named {session!r}. The latest are: {', '.join(known[-10:]) or 'none'}.")
