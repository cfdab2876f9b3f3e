"""What a clone must know besides the notes. Lines are only ever added, so git's union merge is exact."""

import os
import threading
from collections import defaultdict
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from vaultmem.notes.files import stamp

LEDGER_FOLDER = ".vaultmem/ledger"


class Entry(NamedTuple):
    time: datetime
    kind: str
    keys: tuple[str, ...]

    @property
    def path(self) -> str:
        return f"{LEDGER_FOLDER}/{self.time.date()}.txt"

    def __str__(self) -> str:
        return f"{self.time.isoformat()} {self.kind} {' '.join(self.keys)}"


def parse_entries(data: bytes) -> list[Entry]:
    entries = []
    for line in data.decode("utf-8-sig", "replace").splitlines():
        try:
            time, kind, *keys = line.split()
            entries.append(Entry(datetime.fromisoformat(time).replace(tzinfo=None), kind, tuple(keys)))
        except ValueError:
            continue
    return entries


class Ledger:
    def __init__(self, root: Path) -> None:
        self._folder = root / LEDGER_FOLDER
        self._files: dict[str, tuple[str, list[Entry]]] = {}
        self._by_kind: dict[str, list[Entry]] = defaultdict(list)
        self._keys: dict[str, set[str]] = defaultdict(set)
        # Rises whenever the entries change, for those who cache what they derive.
        self.version = 0
        self._guard = threading.Lock()

    def refresh(self) -> "Ledger":
        with self._guard:
            return self._refresh()

    def _refresh(self) -> "Ledger":
        try:
            with os.scandir(self._folder) as listing:
                stamps = {each.name: stamp(each.stat()) for each in listing if each.is_file(follow_symlinks=False)}
        except (FileNotFoundError, NotADirectoryError):
            stamps = {}
        added: list[Entry] = []
        only_grew = self._files.keys() <= stamps.keys()
        for name, current in stamps.items():
            known, old = self._files.get(name, ("", []))
            if known != current:
                entries = parse_entries((self._folder / name).read_bytes())
                only_grew = only_grew and entries[: len(old)] == old
                added += entries[len(old) :]
                self._files[name] = (current, entries)
        if not only_grew:
            self._files = {name: self._files[name] for name in stamps}
            self._by_kind.clear()
            self._keys.clear()
            added = [entry for _, entries in self._files.values() for entry in entries]
        for entry in added:
            self._by_kind[entry.kind].append(entry)
            self._keys[entry.kind].update(entry.keys, (key.partition(".")[0] for key in entry.keys))
        self.version += bool(added) or not only_grew
        return self

    def entries(self, kind: str) -> list[Entry]:
        return sorted(set(self._by_kind[kind]))

    def keys(self, kind: str) -> set[str]:
        """Every key of that kind. A key `id.detail` is also known by its id."""
        return self._keys[kind]
