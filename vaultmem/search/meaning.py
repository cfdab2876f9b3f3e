"""Keeps the passages' vectors up to date, and measures how alike each is to a query."""

import numpy as np

from vaultmem.privacy import Safe
from vaultmem.progress import progress
from vaultmem.search.index import Index
from vaultmem.search.table import ASSISTANT, MEMORY, Positions, Scores
from vaultmem.store.visibility import EVERYONE

_BATCH = 32
# A search embeds this much new text itself; more is a backlog.
_URGENT_PASSAGES, _URGENT_CHARS = 16, 3000


class Meaning:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._vectors = index.store.vectors
        self._known: object = None
        self._echoes: set[int] = set()

    def _update(self) -> None:
        index, table = self._index, self._index.table
        known = (table, self._vectors.version, index.forgetting())
        if self._known != known:
            self._known = known
            self._slots = self._vectors.slots(table["content"])
            is_wanted = (table["role"] != ASSISTANT) | index.store.settings.embed_assistant
            missing = np.flatnonzero((self._slots < 0) & is_wanted & index.sight(EVERYONE).visible)
            missing = missing[~np.isin(table["content"][missing], list(self._echoes))]
            # Memories first, then the newest.
            self._missing: Positions = missing[np.lexsort((-table["day"][missing], table["role"][missing] != MEMORY))]

    def _waiting(self, count: int) -> tuple[list[Safe], int]:
        """The next texts to embed, and how many wait. What is forgotten goes to no model."""
        if not self._vectors.refresh():
            return [], 0
        self._update()
        while echoes := [each for each in self._missing[:count].tolist() if self._index.is_echo(each)]:
            self._echoes.update(self._index.table["content"][echoes].tolist())
            self._missing = self._missing[~np.isin(self._missing, echoes)]
        return [self._index.stored(position).text for position in self._missing[:count].tolist()], len(self._missing)

    def backlog(self) -> int:
        return self._index.read(lambda: self._waiting(0)[1])

    def work(self, count: int) -> int:
        """Embed a little of the backlog, with the index free for others. Returns how much."""
        texts, _ = self._index.read(lambda: self._waiting(count))
        return len(texts) if texts and self._vectors.add(texts) else 0

    def catch_up(self) -> int:
        """Embed the whole backlog, or as much as the model allows."""
        with self._index.store.listing.held():
            before = self.backlog()
            with progress("Embedding passages", before, _BATCH) as advance:
                while done := self.work(_BATCH):
                    advance(done)
            return before - self.backlog()

    def likeness(self, query: Safe) -> Scores | None:
        """For each passage; NaN where it has no vector yet. None without a model. Call it inside `Index.read`."""
        texts, _ = self._waiting(_URGENT_PASSAGES if self._index.embeds_on_search else 0)
        sizes = np.cumsum([len(text) for text in texts])
        if urgent := [text for text, size in zip(texts, sizes, strict=True) if size <= _URGENT_CHARS]:
            self._vectors.add(urgent, is_urgent=True)
        asked = self._vectors.of_query(query) if query.strip() else None
        if asked is None:
            return None
        self._update()
        return self._vectors.likeness(asked, self._slots)
