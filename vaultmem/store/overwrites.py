"""Notices that another program has written a day's log afresh, without the turns that were in it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from vaultmem.notes.files import read_bytes
from vaultmem.store.change import Change
from vaultmem.store.git import GitError
from vaultmem.store.journal import write_atomically
from vaultmem.store.log import LOG_FOLDER, day_in, parse_log
from vaultmem.store.log_merge import merge_logs
from vaultmem.store.merge import text_in
from vaultmem.store.store import Store


@dataclass(frozen=True)
class Overwrite:
    """`restored` is the log with both the turns and the other program's text."""

    path: str
    turns: int
    restored: str


def copies_folder(store: Store) -> Path:
    return store.state / "logs"


def keep_copies(change: Change) -> None:
    """Of today's and yesterday's logs, since their latest turns may be in no commit yet."""
    folder, oldest = copies_folder(change.store), change.now.date() - timedelta(days=1)
    for path, data in change.after.items():
        name = path.removeprefix(LOG_FOLDER)
        if name != path and "/" not in name and (day := day_in(name)) and day >= oldest:
            write_atomically(folder / name, data or b"")
    for file in folder.glob("*.md"):
        if (day_in(file.name) or oldest) < oldest:
            file.unlink()


def follow_edits(store: Store) -> None:
    """So that a turn which a person has deleted is not brought back later."""
    for file in copies_folder(store).glob("*.md"):
        if (now := read_bytes(store.root, LOG_FOLDER + file.name) or b"") != file.read_bytes():
            write_atomically(file, now)


def _last_known(store: Store, asks_git: bool) -> Iterator[tuple[str, bytes | None]]:
    copies = {LOG_FOLDER + file.name: file for file in copies_folder(store).glob("*.md")}
    yield from ((path, file.read_bytes()) for path, file in copies.items())
    with suppress(GitError):
        for path in store.repository.dirty() if asks_git else []:
            if path.startswith(LOG_FOLDER) and path not in copies:
                yield path, store.repository.blob("HEAD", path)


def _overwrite(store: Store, path: str, old: str, new: str) -> Overwrite | None:
    """Every turn is gone, and there is new text. Anything less is taken for a person's own deletion."""
    if parse_log(new, path)[0]:
        return None
    turns, others = parse_log(old, path)
    has_new_text = any(line.strip() for line in set(new.split("\n")) - set(old.split("\n")))
    if not turns or not has_new_text or not store.ledger().keys("undone").isdisjoint(turn.id for turn in turns):
        return None
    return Overwrite(path, len(turns), merge_logs(others, new, old)[0])


def overwrites(store: Store, asks_git: bool = True) -> list[Overwrite]:
    """Without `asks_git`, only the logs of which there is a copy are checked."""
    found = []
    for path, old in [] if store.repository.unfinished() else _last_known(store, asks_git):
        if old and (new := read_bytes(store.root, path)) and new != old:
            found.append(_overwrite(store, path, text_in(old) or "", text_in(new) or ""))
    return list(filter(None, found))
