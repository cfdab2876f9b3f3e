"""This machine's notes on reflection: the batches given out, their failures, and today's calls. They hold only ids."""

from collections.abc import Container
from typing import Any

from vaultmem.judge.reflection.batch import Batch
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.store import Store

ATTEMPTS = 3
_KEPT_BATCHES = 50


class Progress:
    def __init__(self, store: Store) -> None:
        self._file, self._today = store.state / "reflection.json", store.settings.now().date().isoformat()

    def _get(self, name: str) -> dict[str, Any]:
        found: dict[str, Any] = load_state(self._file).get(name, {})
        return found

    def _set(self, name: str, values: dict[str, Any]) -> None:
        save_state(self._file, load_state(self._file) | {name: values})

    def give_out(self, batch: Batch) -> None:
        """Its conversation may go on before the answer comes."""
        parts = {"turns": batch.turns, "memories": batch.memories, "notes": batch.notes}
        ids = {name: [each.id for each in items] for name, items in parts.items()}  # type: ignore[attr-defined]
        others = [item for item in self._get("given").items() if item[0] != batch.id]
        self._set("given", dict(others[-_KEPT_BATCHES:]) | {batch.id: {"keys": batch.keys, **ids}})

    def given(self, batch_id: str) -> dict[str, list[str]] | None:
        return self._get("given").get(batch_id)

    def fail(self, batch: Batch, reason: str) -> None:
        """By its first key, which stays when the conversation grows."""
        failures = self._get("failures")
        count = failures.get(batch.keys[0], {}).get("count", 0) + 1
        self._set("failures", failures | {batch.keys[0]: {"count": count, "reason": reason}})

    def set_aside(self) -> dict[str, str]:
        """The last reason of each batch that keeps failing, by its first key."""
        return {key: each["reason"] for key, each in self._get("failures").items() if each["count"] >= ATTEMPTS}

    def failing(self, done: Container[str]) -> list[str]:
        """Why each batch that has failed, and is not `done` since, did so the last time."""
        return [each["reason"] for key, each in self._get("failures").items() if key not in done]

    def retry(self) -> None:
        self._set("failures", {})

    @property
    def calls_today(self) -> int:
        return int(self._get("calls").get(self._today, 0))

    def count_call(self) -> None:
        self._set("calls", {self._today: self.calls_today + 1})
