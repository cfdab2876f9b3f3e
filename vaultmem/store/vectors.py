"""Vectors, cached by content and model, so that no text is embedded twice."""

import hashlib
import sqlite3
import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vaultmem.models import Models
from vaultmem.models.common import Matrix
from vaultmem.privacy import Safe, safe
from vaultmem.store.cache import open_database, remove_database

_SCHEMA = """CREATE TABLE IF NOT EXISTS vectors (
    id INTEGER PRIMARY KEY AUTOINCREMENT, content INTEGER UNIQUE, parts INTEGER, data BLOB
)"""
# Models differ in how alike they find texts that have nothing in common. These measure that.
_UNRELATED = (
    *("The ferry leaves at dawn.", "Water the basil twice a week.", "Invoice 204 is overdue."),
    *("Who won the chess final?", "This function returns a list.", "Her knee hurts on stairs."),
)
_READ_AT_ONCE = 5000


def code(text: str) -> int:
    """A number that stands for a text; 0 for none."""
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True) if text else 0


class Vectors:
    """All of one model's vectors as one matrix. A text has a slot, and a slot has a row for each of its parts."""

    def __init__(self, models: Models, folder: Path) -> None:
        self._models, self._folder = models, folder
        self._lock = threading.RLock()
        self._file: Path | None = None
        self._clear()

    def _clear(self) -> None:
        self._matrix = np.empty((0, 0), np.float32)
        self._slots: dict[int, int] = {}
        self._starts = [0]
        self._last_id = 0
        self._floor: float | None = None
        self._arrays: tuple[NDArray[np.int64], NDArray[np.intp], NDArray[np.intp]] | None = None

    @property
    def version(self) -> tuple[Path | None, int]:
        return self._file, self._last_id

    def refresh(self) -> bool:
        """Read what other processes have added. False if there is no model."""
        source = self._models.source("embed")
        if not source:
            return False
        file = self._folder / f"vectors-{code(source.version) % (1 << 48):012x}.db"
        with self._lock:
            try:
                self._read(file)
            except (sqlite3.DatabaseError, ValueError):
                self._discard(file)
        return True

    def _discard(self, file: Path) -> None:
        self._file = None
        remove_database(file)
        self._read(file)

    def _read(self, file: Path) -> None:
        if file != self._file or not file.exists():
            self._clear()
            self._database = open_database(file, _SCHEMA)
            self._file = file
        found = self._database.execute("SELECT * FROM vectors WHERE id > ? ORDER BY id", (self._last_id,))
        while rows := found.fetchmany(_READ_AT_ONCE):
            values = np.frombuffer(b"".join(row[3] for row in rows), np.float16)
            values = values.reshape(sum(row[2] for row in rows), -1)
            start, end = self._starts[-1], self._starts[-1] + len(values)
            if end > len(self._matrix):
                # Pages that are never written cost no memory.
                grown = np.empty((2 * end, values.shape[1]), np.float32)
                if start:
                    grown[:start] = self._matrix[:start]
                self._matrix = grown
            self._matrix[start:end] = values
            for _, content, parts, _ in rows:
                self._slots[content] = len(self._starts) - 1
                self._starts.append(self._starts[-1] + parts)
            self._last_id, self._arrays = rows[-1][0], None

    def add(self, texts: Sequence[Safe], is_urgent: bool = False) -> bool:
        """Embed those that are new. False if the model cannot."""
        if not self.refresh():
            return False
        new = [
            text
            for text in dict.fromkeys([*texts, *map(safe, _UNRELATED if texts else ())])
            if code(text) not in self._slots
        ]
        embedded = self._models.embed(new, is_urgent=is_urgent) if new else []
        if embedded:
            self._check_width(embedded[0])
            rows = [(code(t), len(v), v.astype(np.float16).tobytes()) for t, v in zip(new, embedded, strict=True)]
            with self._lock, self._database:
                self._database.executemany("INSERT OR IGNORE INTO vectors VALUES (NULL, ?, ?, ?)", rows)
            self.refresh()
        return embedded is not None

    def _check_width(self, vectors: Matrix) -> None:
        """A server may be given another model under the same name."""
        with self._lock:
            if self._file and self._slots and self._matrix.shape[1] != vectors.shape[1]:
                self._discard(self._file)

    def of_texts(self, texts: Sequence[Safe], is_urgent: bool = False) -> Matrix | None:
        """A vector for each of some short texts."""
        return self._at_hand(texts) if self.add(texts, is_urgent) else None

    def _at_hand(self, texts: Sequence[Safe]) -> Matrix | None:
        with self._lock:
            slots = [self._slots.get(code(text)) for text in texts]
            return None if None in slots else self._matrix[[self._starts[slot or 0] for slot in slots]]

    def between(self, texts: Sequence[Safe], others: Sequence[Safe]) -> Matrix | None:
        """The likeness of each text to each of the others. It asks no model, and is None if one has no vector yet."""
        if not self.refresh() or self._at_hand(list(map(safe, _UNRELATED))) is None:
            return None
        rows, columns = self._at_hand(texts), self._at_hand(others)
        return None if rows is None or columns is None else self.calibrated(rows @ columns.T)

    def of_query(self, text: Safe) -> Matrix | None:
        embedded = self._models.embed([text], is_query=True, is_urgent=True) if self.refresh() else None
        if embedded:
            self._check_width(embedded[0])
        return embedded[0] if embedded else None

    def calibrated(self, cosines: Matrix) -> Matrix:
        """On one scale for every model: 0 for unrelated texts, 1 for the same."""
        if self._floor is None and (probes := self.of_texts(list(map(safe, _UNRELATED)), is_urgent=True)) is not None:
            self._floor = min(float((probes @ probes.T)[np.triu_indices(len(probes), 1)].mean()), 0.95)
        return (cosines - np.float32(self._floor or 0)) / np.float32(1 - (self._floor or 0))

    def _as_arrays(self) -> tuple[NDArray[np.int64], NDArray[np.intp], NDArray[np.intp]]:
        if not self._arrays:
            contents = np.fromiter(self._slots, np.int64, len(self._slots))
            order = np.argsort(contents)
            slots = np.fromiter(self._slots.values(), np.intp, len(self._slots))
            self._arrays = contents[order], slots[order], np.array(self._starts, np.intp)
        return self._arrays

    def slots(self, contents: NDArray[np.int64]) -> NDArray[np.intp]:
        """-1 for a text that has no vector yet."""
        with self._lock:
            known, slots, _ = self._as_arrays()
        if not len(known):
            return np.full(len(contents), -1, np.intp)
        places = np.minimum(np.searchsorted(known, contents), len(known) - 1)
        return np.where(known[places] == contents, slots[places], -1)

    def likeness(self, query: Matrix, slots: NDArray[np.intp]) -> Matrix:
        """That of each text's best part to the query's best part; NaN without a vector."""
        with self._lock:
            starts = self._as_arrays()[2]
            if len(starts) < 2:
                return np.full(len(slots), np.nan, np.float32)
            rows = self._matrix[: starts[-1]]
            best = np.maximum.reduceat(np.max([rows @ part for part in query], axis=0), starts[:-1])
        return self.calibrated(np.append(best, np.float32("nan"))[slots])

    def keep_only(self, contents: NDArray[np.int64]) -> None:
        """Drop the vectors of text that is gone, once they are many."""
        with self._lock:
            gone = self._slots.keys() - set(contents.tolist()) if self.refresh() else set()
            if len(gone) > 1000 + len(self._slots) // 5:
                with self._database:
                    self._database.executemany("DELETE FROM vectors WHERE content = ?", [(each,) for each in gone])
                self._database.execute("VACUUM")
                self._file = None
