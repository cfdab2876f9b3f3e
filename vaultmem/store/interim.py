"""Copies of what was saved while git could take no commit. `git rebase --abort` and its like reset those files."""

from collections.abc import Iterable
from pathlib import Path

from vaultmem.errors import warn
from vaultmem.store.change import Change
from vaultmem.store.merge import VIEW, memory_id_in, merge_file
from vaultmem.store.store import Store

# For each path, the names of the copies from before and after a change; empty where there was no file.
Versions = dict[str, tuple[str, str]]


def folder(store: Store) -> Path:
    return store.state / "interim"


def prune(store: Store, needed: Iterable[Versions]) -> None:
    names = {name for versions in needed for pair in versions.values() for name in pair}
    for file in folder(store).glob("*"):
        if file.name not in names:
            file.unlink()


def _read(store: Store, name: str) -> bytes | None:
    return (folder(store) / name).read_bytes() if name else None


def replay(change: Change, versions: Versions) -> None:
    """Merge one saved change into the files as they are now. Views are rendered again instead."""
    try:
        files = {path: [_read(change.store, name) for name in pair] for path, pair in versions.items()}
    except FileNotFoundError:
        warn(f"A copy in {folder(change.store)} is gone, so a change made during a rebase or merge may be lost.")
        return
    homes = {memory_id_in(after): path for path, (_, after) in files.items() if memory_id_in(after)}
    # Deletions last, so that a memory that moved is in its new place already.
    for path, (before, after) in sorted(files.items(), key=lambda item: item[1][1] is None):
        if VIEW.fullmatch(path):
            continue
        now, home = change.read_bytes(path), homes.get(memory_id_in(before))
        if after is None and now is not None and home:
            change.write_bytes(home, merge_file(home, before, change.read_bytes(home), now).data)
            change.write_bytes(path, None)
            continue
        merged = merge_file(path, before, now, after)
        change.write_bytes(path, merged.data)
        if merged.rival:
            warn(f"{path} was changed during a rebase or merge, and differs since. It is left as it is now.")
