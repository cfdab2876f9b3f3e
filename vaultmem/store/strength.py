"""Use, heat, strength and expiry: pure functions of a memory's keys, the ledger and the clock."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta

from vaultmem.store.ledger import Entry
from vaultmem.store.memory import Memory

HEATS = ("hot", "warm", "cold")
HOT_USES = 3
_IDLE_DAYS = {"P1": 90, "P2": 30}
_OWN_IDLE_DAYS = {("P1", "skill"): 180, ("P2", "context"): 7}
# Days in which an unused memory loses half of its strength.
_HALF_LIFE_DAYS = {
    **dict.fromkeys(("preference", "decision", "relationship", "lesson", "pattern"), 720),
    **dict.fromkeys(("skill", "entity", "insight", "experience"), 180),
    "fact": 90,
    "summary": 90,
    "task": 60,
    "event": 45,
    "context": 7,
}


def idle_limit(memory: Memory) -> timedelta | None:
    """None for a memory that age never archives."""
    if memory.tier == "P0" or memory.pinned or memory.is_open_task:
        return None
    return timedelta(_OWN_IDLE_DAYS.get((memory.tier, memory.type), _IDLE_DAYS[memory.tier]))


class Uses:
    """When each memory was used. A key is `id.occasion`, and an occasion counts once."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        first: dict[str, datetime] = {}
        for entry in sorted(entries):
            for key in entry.keys:
                first.setdefault(key, entry.time)
        self.times: dict[str, list[datetime]] = defaultdict(list)
        for key, time in first.items():
            self.times[key.partition(".")[0]].append(time)

    def until(self, memory_id: str, now: datetime) -> list[datetime]:
        times = self.times.get(memory_id, [])
        return times[: bisect_right(times, now)]

    def count(self, memory_id: str, now: datetime, days: int) -> int:
        times = self.until(memory_id, now)
        return len(times) - bisect_right(times, now - timedelta(days))

    def heat(self, memory_id: str, now: datetime) -> str:
        if memory_id not in self.times:
            return "cold"
        return (
            "hot" if self.count(memory_id, now, 7) >= HOT_USES else "warm" if self.count(memory_id, now, 30) else "cold"
        )

    def last_active(self, memory: Memory, now: datetime) -> datetime:
        """When it was last said, edited or used. An event is not idle before its day."""
        day = memory.get("date") if memory.type == "event" else ""
        try:
            happens = [datetime.fromisoformat(day).replace(tzinfo=None)] if day else []
        except ValueError:
            happens = []
        stated = filter(None, (memory.created, memory.updated, memory.last_used))
        return max([*stated, *self.until(memory.id, now)[-1:], *happens], default=now)

    def is_expired(self, memory: Memory, now: datetime) -> bool:
        limit = idle_limit(memory)
        return limit is not None and now - self.last_active(memory, now) > limit

    def strength(self, memory: Memory, now: datetime, decay_percent: int = 100) -> float:
        """From 0 to 1. Each use makes the half-life longer."""
        idle = max((now - self.last_active(memory, now)) / timedelta(1), 0)
        half_life = _HALF_LIFE_DAYS["preference" if memory.tier == "P0" else memory.type]
        half_life_with_use = half_life * (1 + math.log1p(len(self.until(memory.id, now))))
        kept: float = 0.5 ** (idle * decay_percent / 100 / half_life_with_use)
        return (memory.importance + memory.reliability) / 2 * kept
