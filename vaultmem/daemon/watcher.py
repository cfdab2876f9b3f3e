"""Tells a vault's listing which files changed, so that a search need not check them all."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from vaultmem.notes.files import IGNORE_FILES, NOTE_SUFFIXES
from vaultmem.store.listing import Listing

_RULES = (*IGNORE_FILES, ".obsidian/app.json")
_STEP_MS, _LONGEST_MS, _QUIET_MS = 20, 200, 500
# Events can be lost, as on a network drive. Every so many quiet spells, all files are checked.
_RESCAN_AFTER = 120


def _report(root: Path, listing: Listing, paths: set[str]) -> bool:
    visible = {path for path in paths if not any(part.startswith(".") for part in path.split("/"))}
    notes = {path for path in visible if path.lower().endswith(NOTE_SUFFIXES) and not os.path.isdir(root / path)}
    # A folder that moves takes its notes along, with no event for each.
    if not paths.isdisjoint(_RULES) or any(not os.path.isfile(root / path) for path in visible - notes):
        listing.rescan()
        return True
    listing.touch(notes)
    return bool(notes)


@contextmanager
def watch(root: Path, listing: Listing, on_change: Callable[[], None]) -> Iterator[None]:
    """If the system cannot watch, the listing goes back to checking every file."""
    done = threading.Event()

    def run() -> None:
        import watchfiles

        timing = {"step": _STEP_MS, "debounce": _LONGEST_MS, "rust_timeout": _QUIET_MS}
        batches = watchfiles.watch(root, watch_filter=None, stop_event=done, yield_on_timeout=True, **timing)  # type: ignore[arg-type]
        try:
            # The first batch shows that the watch is in place; only a listing made after it can be trusted.
            next(batches, None)
            with listing.held():
                on_change()
                for number, batch in enumerate(batches, 1):
                    paths = {os.path.relpath(path, root).replace(os.sep, "/") for _, path in batch}
                    if _report(root, listing, paths if number % _RESCAN_AFTER else {_RULES[0]}):
                        on_change()
        except (OSError, RuntimeError):
            return

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(2)
