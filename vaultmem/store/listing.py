"""Which notes the vault holds now."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from vaultmem.notes.files import NOTE_SUFFIXES, ignore_rule, note_stamp, scan


class Listing:
    """Checks every file each time, unless a watcher reports the changes or one command holds it still."""

    def __init__(self, root: Path, exclude: tuple[str, ...]) -> None:
        self._root, self._exclude = root, exclude
        self._stamps: dict[str, str] | None = None
        self._touched: set[str] = set()
        self._guard = threading.Lock()
        self._holds = 0
        self._is_doubted = False
        self.is_ignored: Callable[[str], bool] = lambda path: False

    def stamps(self) -> dict[str, str]:
        """The same object is returned for as long as nothing has changed."""
        with self._guard:
            touched, self._touched = self._touched, set()
            if self._stamps is None or self._is_doubted or not self._holds:
                self._is_doubted = False
                self.is_ignored = ignore_rule(self._root, self._exclude)
                found = scan(self._root, self.is_ignored)
            elif touched:
                found = dict(self._stamps)
                for path in touched:
                    found.pop(path, None)
                    if self.may_hold(path) and (current := note_stamp(self._root, path)):
                        found[path] = current
            else:
                return self._stamps
            if self._stamps is None or found != self._stamps:
                self._stamps = found
            return self._stamps

    def may_hold(self, path: str) -> bool:
        return path.lower().endswith(NOTE_SUFFIXES) and not self.is_excluded(path)

    def is_excluded(self, path: str) -> bool:
        parts = path.split("/")
        if any(part[:1] == "." or part == "node_modules" for part in parts):
            return True
        folders = ("/".join(parts[:depth]) + "/" for depth in range(1, len(parts)))
        return any(map(self.is_ignored, [*folders, path]))

    def touch(self, paths: Iterable[str]) -> None:
        with self._guard:
            self._touched.update(paths)

    def rescan(self) -> None:
        with self._guard:
            self._is_doubted = True

    @contextmanager
    def held(self) -> Iterator[None]:
        """Check the files once, then rely on `touch`."""
        self.stamps()
        with self._guard:
            self._holds += 1
        try:
            yield
        finally:
            with self._guard:
                self._holds -= 1
