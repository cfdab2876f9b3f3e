"""Puts what is new since the last checkpoint before the local judge. This runs before the vault is locked."""

from collections.abc import Iterator

import numpy as np

from vaultmem.judge import Finding, Judge
from vaultmem.judge.local import Local
from vaultmem.language.claims import claim_of
from vaultmem.memory.logs import conversations_at, log_stamps
from vaultmem.memory.reconcile import could_replace, reconcile_all
from vaultmem.privacy import safe
from vaultmem.store.change import Change
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.links import linked_ids
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.vectors import code

_RIVALS = 6


class Rejudging:
    """What a model could not answer is asked again at the next checkpoint."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._judge: Judge = Local(store)
        self._done = load_state(store.cache / "judged.json")
        self._missed = list(self._read_logs()) if store.models.source("embed") else []
        self._related = list(self._relate_changes())

    def _read_logs(self) -> Iterator[Finding]:
        store = self._store
        judged = {turn for memory in store.catalog() for turn in memory.turns}
        judged |= store.ledger().keys("gated") | store.ledger().keys("undone")
        for path, stamp in log_stamps(store).items():
            if self._done.get(path) == stamp:
                continue
            for turns in conversations_at(store, path):
                yield from self._judge.read(turns, {turn.id for turn in turns} - judged)
            if store.models.problems:
                return
            self._done[path] = stamp

    def _rivals(self, new: Memory, active: list[Memory]) -> list[Memory]:
        """The memories that the rules were unsure of, and those nearest in meaning."""
        vectors, settings = self._store.vectors, self._store.settings
        rivals = [old for old in active if old.id in linked_ids(new, "conflicts_with")]
        texts = [safe(memory.text, settings) for memory in active]
        if vectors.add(texts) and (vector := vectors.of_texts([safe(new.text, settings)])) is not None:
            likeness = np.nan_to_num(vectors.likeness(vector, vectors.slots(np.array(list(map(code, texts))))))
            rivals += [active[place] for place in np.argsort(-likeness)[:_RIVALS]]
        return [old for old in rivals if could_replace(old, new)]

    def _relate_changes(self) -> Iterator[Finding]:
        active = [memory for memory in self._store.catalog() if memory.status == "active"]
        for new in active:
            if new.id in self._done or not (new.get("conflicts_with") or claim_of(new.statement).is_change):
                continue
            yield Finding(new, verdicts={old.id: self._judge.relate(old, new) for old in self._rivals(new, active)})
            if not self._store.models.problems:
                self._done[new.id] = True

    def apply(self, change: Change) -> list[Memory]:
        """Returns the new memories."""
        change.record("gated", *(finding.memory.turns[0] for finding in self._missed))
        unedited = [each for each in self._related if change.get(each.memory.id) == each.memory]
        return reconcile_all(change, unedited + self._missed)

    def save_progress(self) -> None:
        save_state(self._store.cache / "judged.json", self._done)
