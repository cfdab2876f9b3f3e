"""Replaces a file and keeps the one that was there, because an editor may save it at that very moment."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


def _exchange(one: Path, other: Path) -> bool:
    """False where the system or the file system cannot, or if one is missing."""
    if sys.platform != "linux":
        return False
    import ctypes

    rename = getattr(ctypes.CDLL(None), "renameat2", None)
    names = os.fsencode(one), os.fsencode(other)
    return rename is not None and rename(_AT_FDCWD, names[0], _AT_FDCWD, names[1], _RENAME_EXCHANGE) == 0


def swap(new: Path | None, target: Path, aside: Path) -> None:
    """What was at `target` ends up at `aside`. With no new file, nothing takes its place."""
    if new is None:
        with suppress(FileNotFoundError):
            os.replace(target, aside)
    elif _exchange(new, target):
        os.replace(new, aside)
    else:
        with suppress(OSError):
            os.link(target, aside)
        os.replace(new, target)
