"""Lets a statement replace the older ones that it makes untrue, and flags the pairs that words do not settle."""

from vaultmem.judge.rules.compound import still_true
from vaultmem.judge.rules.conflicts import DOUBTFUL, REPLACES, verdict
from vaultmem.judge.rules.lessons import are_for_other_cases
from vaultmem.language.claims import claim_of
from vaultmem.language.kinds import kind_of
from vaultmem.store.change import Change
from vaultmem.store.links import link, linked_ids, with_link, without_link
from vaultmem.store.memory import Memory, as_part_of
from vaultmem.store.visibility import audience_of

_CLAIMS = ("fact", "preference", "decision", "entity", "relationship", "skill", "context")
_MAX_CHARS = 300


def same_voice(one: Memory, other: Memory) -> bool:
    """Whether two memories come from one speaker, for one audience."""
    first, second = (audience_of(each) for each in (one, other))
    if first.scope != "project":
        first, second = first._replace(project=""), second._replace(project="")
    return first == second and one.get("speaker") == other.get("speaker")


def pair_key(one: Memory, other: Memory) -> str:
    """What the ledger knows a pair by, once a person has said that both stay."""
    return "+".join(sorted((one.id, other.id)))


def _is_claim(memory: Memory) -> bool:
    # A long note says many things, and one new sentence does not make them all untrue.
    is_short = len(memory.statement if memory.type == "lesson" else memory.text) <= _MAX_CHARS
    is_change = memory.type == "event" and claim_of(memory.statement).is_change
    return is_short and (memory.type in (*_CLAIMS, "lesson") or is_change) and not memory.get("options")


def could_replace(old: Memory, new: Memory) -> bool:
    """Setting aside what they say. A fact said in one project's conversation is about that project."""
    return (
        old.status in ("active", "archived")
        and new.status != "forgotten"
        and old.said_at <= new.said_at
        and old.id != new.id
        and old.id not in linked_ids(new, "superseded_by")
        and same_voice(old, new)
        and (old.project == new.project or not (old.project and new.project) or old.tier == "P0")
        and not (old.turns and old.turns[0] in new.turns)
        and _is_claim(old)
        and _is_claim(new)
    )


def supersede(change: Change, old: Memory, new: Memory) -> Memory:
    """Returns the new one."""
    old, new = (change.get(each.id) or each for each in (old, new))
    change.update(
        old, status="superseded", superseded_by=link(new), conflicts_with=without_link(old, "conflicts_with", new)
    )
    return change.update(
        new, supersedes=with_link(new, "supersedes", old), conflicts_with=without_link(new, "conflicts_with", old)
    )


def flag(change: Change, old: Memory, new: Memory) -> None:
    new = change.get(new.id) or new
    if old.status == new.status == "active":
        change.update(new, conflicts_with=with_link(new, "conflicts_with", old))


def _carry_over(change: Change, old: Memory, parts: list[str]) -> None:
    """What else a replaced memory said lives on, with the same source."""
    for text in parts:
        part = as_part_of(old, text, kind_of(text) or old.type)
        if not change.get(part.id):
            settle(change, change.add(part))


def apply_verdict(change: Change, old: Memory, new: Memory, found: str) -> None:
    if pair_key(old, new) in change.ledger.keys("kept"):
        return
    if found == REPLACES and old.type == new.type == "lesson" and are_for_other_cases(old.text, new.text):
        found = DOUBTFUL
    # Someone chose to keep a pinned memory in view, so it is not taken away unasked.
    spared = still_true(old.statement, new.statement) if found == REPLACES and not old.pinned else None
    if spared is not None:
        supersede(change, old, new)
        _carry_over(change, old, spared)
    elif found in (REPLACES, DOUBTFUL):
        flag(change, old, new)


def settle(change: Change, memory: Memory) -> Memory:
    """The time that each was said decides, so a memory that arrives late may itself be the one replaced."""
    for other in sorted(change.related(memory) if _is_claim(memory) else [], key=lambda each: each.said_at):
        memory = change.get(memory.id) or memory
        old, new = (other, memory) if other.said_at <= memory.said_at else (memory, other)
        if could_replace(old, new):
            apply_verdict(change, old, new, verdict(old.statement, new.statement))
    return change.get(memory.id) or memory
