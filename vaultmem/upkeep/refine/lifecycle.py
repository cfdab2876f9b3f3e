"""Moves memories between tiers, and to the archive and back. Each step returns the memories that it changed."""

from datetime import datetime, timedelta

from vaultmem.errors import warn
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory

# A wrong clock must not empty the vault: this share of it, or this many if that is more, in one day.
ARCHIVED_SHARE, ARCHIVED_AT_LEAST = 0.25, 10
_PASSING = ("task", "event", "context")


def _live(change: Change) -> list[Memory]:
    return sorted((m for m in change.memories() if m.status in ("active", "archived")), key=lambda each: each.id)


def revive(change: Change) -> list[Memory]:
    """Those that were used after they were archived."""
    uses, revived = change.store.uses(), []
    for memory in _live(change):
        if memory.status == "archived" and memory.id in uses.times and memory.is_current:
            stated = max(filter(None, (memory.since, memory.updated, memory.last_used)))
            is_used = any(time > stated for time in uses.until(memory.id, change.now)[-1:])
            if is_used and not uses.is_expired(memory, change.now):
                revived.append(change.update(memory, status="active"))
    return revived


def fold_uses(change: Change) -> list[Memory]:
    uses = change.store.uses()
    latest = ((memory, time) for memory in _live(change) for time in uses.until(memory.id, change.now)[-1:])
    return [
        change.update(memory, last_used=time) for memory, time in latest if time > (memory.last_used or datetime.min)
    ]


def _earned_tier(memory: Memory, uses: int) -> str:
    may_last = memory.type not in _PASSING and not memory.is_provisional
    if may_last and (uses >= 10 or memory.importance >= (0.8 if uses >= 3 else 0.95)):
        return "P0"
    return "P1" if uses >= 3 or memory.importance >= 0.9 else "P2"


def promote(change: Change) -> list[Memory]:
    uses = change.store.uses()
    earned = ((m, _earned_tier(m, len(uses.until(m.id, change.now)))) for m in _live(change) if m.status == "active")
    return [change.update(memory, tier=tier) for memory, tier in earned if tier < memory.tier]


def expire(change: Change) -> list[Memory]:
    uses = change.store.uses()
    active = [memory for memory in _live(change) if memory.status == "active"]
    due = sorted((m for m in active if uses.is_expired(m, change.now)), key=lambda m: uses.last_active(m, change.now))
    today = sum(
        len(entry.keys) for entry in change.recorded("expired") if abs(change.now - entry.time) < timedelta(hours=20)
    )
    allowed = max(max(int((len(active) + today) * ARCHIVED_SHARE), ARCHIVED_AT_LEAST) - today, 0)
    if len(due) > allowed:
        warn(
            f"{len(due) - allowed} idle memories wait for another day, as so many expired at once. Is the clock right?"
        )
    change.record("expired", *(memory.id for memory in due[:allowed]))
    return [change.update(memory, status="archived") for memory in due[:allowed]]
