"""What a person can say of a memory, and which memories need their word."""

from dataclasses import dataclass

from vaultmem.errors import VaultError
from vaultmem.memory.quoting import unquote
from vaultmem.memory.reconcile import compare, pair_key, supersede
from vaultmem.memory.remember import checked_text
from vaultmem.store.change import Change
from vaultmem.store.lineage import family
from vaultmem.store.links import linked_ids, without_link
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.visibility import Viewer

CONFIRMED, DENIED, CORRECTED = 0.1, -0.25, 0.9
WEAK = 0.5
STALE_STRENGTH = 0.3


@dataclass(frozen=True)
class ReviewItem:
    """`reason` is `conflict`, with the `other` memory; or `weak`, or `stale`."""

    reason: str
    memory: Memory
    other: Memory | None = None


def _require_current(memory: Memory) -> None:
    if memory.status in ("forgotten", "superseded"):
        raise VaultError(f"{memory.id} is {memory.status}. `vaultmem restore {memory.id}` brings it back first.")


def _moved(memory: Memory, step: float) -> float:
    return round(min(max(memory.reliability + step, 0), 1), 2)


def confirm(change: Change, memory: Memory) -> Memory:
    _require_current(memory)
    change.use(memory)
    revived = {"status": "active", "merged_into": None, "dropped_by": None} if memory.status == "archived" else {}
    keys = {"reliability": _moved(memory, CONFIRMED), "last_used": change.now, "restated": change.now, "mismatch": None}
    return change.update(memory, None, **keys, **revived, judged_by="person")


def deny(change: Change, memory: Memory) -> Memory:
    _require_current(memory)
    return change.update(memory, reliability=_moved(memory, DENIED))


def correct(change: Change, memory: Memory, text: str) -> Memory:
    _require_current(memory)
    change.subject = words = checked_text(change, text)
    times = dict.fromkeys(("updated", "restated", "corrected"), change.now)
    revived = {"status": "active"} if memory.status == "archived" else {}
    corrected = change.update(
        memory, words, reliability=CORRECTED, judged_by="person", quote=None, mismatch=None, **times, **revived
    )
    return compare(change, corrected)


def forget(change: Change, memory: Memory) -> Memory:
    # The subject of a commit is shown by `log`, to anyone who may see the memory.
    change.subject = memory.id
    forgotten = [change.update(each, status="forgotten") for each in (*family(memory, change.memories()), memory)]
    unquote(change, forgotten)
    return forgotten[-1]


def restore(change: Change, memory: Memory) -> Memory:
    if memory.status == "active":
        raise VaultError(f"{memory.id} is active, so there is nothing to restore.")
    for copy in family(memory, change.memories()):
        if copy.status == "forgotten":
            change.update(copy, status="archived" if copy.get("merged_into") else "active")
    replacements = list(filter(None, map(change.get, linked_ids(memory, "superseded_by"))))
    if memory.status == "forgotten" and replacements:
        return change.update(memory, status="superseded")
    for other in [*replacements, *filter(None, map(change.get, linked_ids(memory, "merged_into")))]:
        change.update(other, None, **{key: without_link(other, key, memory) for key in ("supersedes", "merged_from")})
        change.record("kept", pair_key(memory, other))
    restored = change.update(
        memory, status="active", superseded_by=None, merged_into=None, dropped_by=None, last_used=change.now
    )
    if restored.get("proposal") and restored.get("state") in ("rejected", "undone"):
        return change.update(restored, state="proposed", result=None)
    return restored


def pin(change: Change, memory: Memory, is_pinned: bool) -> Memory:
    if is_pinned:
        _require_current(memory)
    revived = {"status": "active"} if is_pinned and memory.status == "archived" else {}
    vouched = {"judged_by": "person"} if is_pinned else {}
    return change.update(memory, None, pinned=is_pinned, **revived, **vouched)


def resolve(change: Change, memory: Memory, other: Memory, keep_both: bool) -> Memory:
    if memory.id == other.id:
        raise VaultError("A memory cannot replace itself. Name two.")
    _require_current(memory)
    if not keep_both:
        return supersede(change, other, memory)
    change.record("kept", pair_key(memory, other))
    change.update(other, conflicts_with=without_link(other, "conflicts_with", memory))
    return change.update(memory, conflicts_with=without_link(memory, "conflicts_with", other))


def review(store: Store, viewer: Viewer) -> list[ReviewItem]:
    uses, now = store.uses(), store.settings.now()
    active = {
        memory.id: memory for memory in store.catalog() if memory.status == "active" and viewer.sees_memory(memory)
    }
    conflicts, weak, stale = [], [], []
    for memory in sorted(active.values(), key=lambda each: (each.reliability, each.since, each.id)):
        rivals = [active[each] for each in linked_ids(memory, "conflicts_with") if each in active]
        conflicts += [ReviewItem("conflict", memory, other) for other in rivals]
        if memory.reliability < WEAK or memory.get("mismatch"):
            weak.append(ReviewItem("weak", memory))
        # Any other tier expires by itself.
        elif memory.tier == "P0" and uses.strength(memory, now, store.settings.decay_percent) < STALE_STRENGTH:
            stale.append(ReviewItem("stale", memory))
    return conflicts + weak + stale
