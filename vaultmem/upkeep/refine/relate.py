"""Merges near-duplicates and links related memories. Each is compared with a few older ones, never with all."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from vaultmem.judge import Verdict
from vaultmem.judge.rules import RULES
from vaultmem.memory import reconcile
from vaultmem.memory.reconcile import pair_key, same_voice
from vaultmem.store.change import Change
from vaultmem.store.links import link, mentions
from vaultmem.store.log import digest
from vaultmem.store.memory import Memory

_PER_KEY, _COMPARED, _LINKS = 20, 6, 3
_RELATED_SHARE, _DUPLICATE_SHARE = 0.4, 0.7
_NEVER_MERGED = ("task", "experience", "summary", "pattern", "event")

Neighbours = list[tuple[Memory, list[tuple[float, Memory]]]]


def _neighbours(change: Change) -> Iterator[tuple[Memory, list[tuple[float, Memory]]]]:
    memories = sorted((each for each in change.catalog if not each.is_derived), key=lambda each: (each.since, each.id))
    keys = [frozenset(key for key in change.catalog.keys_of(memory) if key[0] != "@") for memory in memories]
    holders: dict[str, list[int]] = defaultdict(list)
    for place, own in enumerate(keys):
        shared: Counter[int] = Counter()
        for key in sorted(own):
            shared.update(holders[key][-_PER_KEY:])
            holders[key].append(place)
        near = [other for other, count in shared.most_common(_COMPARED) if count > 1 or len(own) < 2]
        shares = [(len(own & keys[other]) / len(own | keys[other]), memories[other]) for other in near]
        if found := [(share, other) for share, other in shares if share >= _RELATED_SHARE]:
            yield memories[place], sorted(found, key=lambda pair: -pair[0])


def neighbours(change: Change) -> Neighbours:
    """Each memory with the older ones that share most of its terms, and that share."""
    return list(_neighbours(change))


def _may_merge(change: Change, one: Memory, other: Memory) -> bool:
    return (
        one.is_current
        and other.is_current
        and one.type == other.type not in _NEVER_MERGED
        and same_voice(one, other)
        and pair_key(one, other) not in change.ledger.keys("kept")
        and not (one.get("options") or other.get("options"))
        and RULES.relate(one, other) == Verdict.SAME
        and (one.type == "lesson" or one.text.partition("\n\n")[2] == other.text.partition("\n\n")[2])
    )


def _merge(change: Change, older: Memory, newer: Memory) -> Memory:
    """The stronger judge's wording stays, or else the fuller. Returns the other."""
    is_better = (newer.judge_rank, len(newer.text)) > (older.judge_rank, len(older.text) * 1.1)
    kept, gone = (newer, older) if is_better else (older, newer)
    reconcile.merge(change, kept, gone)
    return change.latest(gone)


def merge(change: Change, found: Neighbours) -> list[Memory]:
    merged = []
    for memory, near in found:
        for other in (other for share, other in near if share >= _DUPLICATE_SHARE):
            older, newer = change.get(other.id), change.get(memory.id)
            if older and newer and _may_merge(change, older, newer):
                merged.append(_merge(change, older, newer))
    return merged


def link_related(change: Change, found: Neighbours) -> list[Memory]:
    """Once for each memory, so that a link which a person removes stays removed."""
    linked = []
    for first, near in found:
        memory = change.get(first.id)
        if memory and memory.id not in change.ledger.keys("linked") and memory.status in ("active", "archived"):
            others = filter(None, (change.get(other.id) for _, other in near))
            live = (each for each in others if each.is_current)
            links = [link(other) for other in live if same_voice(memory, other)][:_LINKS]
            if links and not memory.get("merged_into") and not memory.get("related"):
                linked.append(change.update(memory, related=links))
    change.record("linked", *(memory.id for memory in linked))
    return linked


def link_mentions(change: Change) -> list[Memory]:
    """For the people and project notes that were written after the memory."""
    linked, seen = [], change.ledger.keys("mentioned")
    for memory in [each for each in change.memories() if each.status == "active"] if change.catalog.subjects else []:
        named = mentions(memory, change.catalog.subjects, change.catalog.names)
        found = (each for each in named if each not in memory.items("mentions"))
        if new := [each for each in found if f"{memory.id}.{digest(each)}" not in seen]:
            change.record("mentioned", *(f"{memory.id}.{digest(each)}" for each in new))
            linked.append(change.update(memory, mentions=memory.items("mentions") + new))
    return linked
