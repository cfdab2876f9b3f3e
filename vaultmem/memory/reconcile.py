"""Turns a judge's finding into a change: a new memory, an old one said again, or a replacement."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import timedelta

from vaultmem.judge import Finding, Verdict
from vaultmem.judge.rules import RULES, is_claim
from vaultmem.judge.rules.compound import still_true
from vaultmem.language.kinds import kind_of
from vaultmem.language.tokens import words
from vaultmem.store.change import Change
from vaultmem.store.links import link, linked_ids, with_link, without_link
from vaultmem.store.memory import Memory, as_part_of, default_tier, derive_id
from vaultmem.store.visibility import Audience, audience_of

_RESTATEMENT_GAIN = 0.05
_MAX_SOURCES, _MAX_CASES = 50, 12
_SAME_OCCASION = timedelta(hours=1)


def voice(memory: Memory) -> tuple[Audience, str]:
    """Who said it, and for whom."""
    audience = audience_of(memory)
    return audience if audience.scope == "project" else audience._replace(project=""), memory.get("speaker")


def same_voice(one: Memory, other: Memory) -> bool:
    return voice(one) == voice(other)


def pair_key(one: Memory, other: Memory) -> str:
    """What the ledger knows a pair by, once a person has said that both stay."""
    return "+".join(sorted((one.id, other.id)))


def could_replace(old: Memory, new: Memory) -> bool:
    """Setting aside what they say. A fact said in one project's conversation is about that project."""
    return (
        old.is_current
        and new.status != "forgotten"
        and old.said_at <= new.said_at
        and old.id != new.id
        and old.id not in linked_ids(new, "superseded_by")
        and same_voice(old, new)
        and (old.project == new.project or not (old.project and new.project) or old.tier == "P0")
        and not (old.turns and old.turns[0] in new.turns)
        and is_claim(old)
        and is_claim(new)
    )


def restated(change: Change, new: Memory) -> Memory | None:
    """The memory that says the same already. A finished task that comes up again is a new task."""
    for old in [*change.similar(new), *change.related_lessons(new)]:
        is_live = old.is_open_task if old.type == "task" else old.is_current
        if is_live and same_voice(old, new) and RULES.relate(old, new) == Verdict.SAME:
            return old
    return None


def _recurrence(old: Memory, new: Memory) -> dict[str, object]:
    """What a lesson gains when it is learned again."""
    keys: dict[str, object] = {
        key: list(dict.fromkeys(old.items(key) + new.items(key)))[:_MAX_CASES]
        for key in ("when", "wrong")
        if set(new.items(key)) - set(old.items(key))
    }
    if set(words(new.statement)) - set(words(" ".join([old.text, *old.items("also_said")]))):
        keys["also_said"] = [*old.items("also_said"), new.statement][:_MAX_CASES]
    # One that is only entered again within the hour is no new mistake.
    if new.get("corrects") or abs(new.since - old.said_at) >= _SAME_OCCASION:
        keys["recurrences"] = [*old.items("recurrences"), new.since.isoformat()]
        keys["importance"] = round(min(old.importance + _RESTATEMENT_GAIN, 1), 2)
        keys["corrects"] = old.items("corrects") + new.items("corrects")
    return keys


def _vouch(change: Change, old: Memory, new: Memory) -> Memory:
    """A stronger judge has kept the very same words."""
    keys: dict[str, object] = {"judged_by": new.judged_by, "tier": min(old.tier, new.tier)}
    if new.get("model"):
        keys |= {"model": new.get("model"), "quote": new.items("quote"), "scope": new.scope, "type": new.type}
    return change.update(old, None, **keys)


def _reinforce(change: Change, old: Memory, new: Memory) -> Memory:
    hashes = old.items("source_hashes") + new.items("source_hashes")
    if new.judge_rank > old.judge_rank:
        old = _vouch(change, old, new)
    if new.turns and new.turns[0] in old.turns:
        return old
    if new.get("source_hashes") and new.source in (old.source, *old.items("sources")):
        # A paragraph of someone else's log has grown, and is read again.
        return change.update(old, source_hashes=hashes)
    keys: dict[str, object] = {"last_used": max(new.since, old.last_used or old.since)}
    if new.since > old.said_at:
        keys["restated"] = new.since
    if new.source:
        keys["reliability"] = round(min(old.reliability + _RESTATEMENT_GAIN, 1), 2)
        keys["sources"] = list(dict.fromkeys([*old.items("sources"), new.source]))[-_MAX_SOURCES:]
        keys["source_hashes"] = hashes
    if old.is_provisional:
        keys["tier"] = min(old.tier, default_tier(old.type))
    if old.type == "lesson":
        keys |= _recurrence(old, new)
    if old.status == "archived":
        keys["status"] = "active"
    change.use(old, next(iter(new.turns), ""), new.since)
    return change.update(old, None, **keys)


def supersede(change: Change, old: Memory, new: Memory) -> Memory:
    """Returns the new one."""
    old, new = change.latest(old), change.latest(new)
    change.update(
        old, status="superseded", superseded_by=link(new), conflicts_with=without_link(old, "conflicts_with", new)
    )
    return change.update(
        new, supersedes=with_link(new, "supersedes", old), conflicts_with=without_link(new, "conflicts_with", old)
    )


def flag(change: Change, old: Memory, new: Memory) -> None:
    """Leave a pair for a stronger judge, or for `review`."""
    new = change.latest(new)
    if old.status == new.status == "active":
        change.update(new, conflicts_with=with_link(new, "conflicts_with", old))


def merge(change: Change, kept: Memory, gone: Memory) -> Memory:
    """Archive a memory behind one that says the same, which takes its sources and standing. Returns the one kept."""
    kept, gone = change.latest(kept), change.latest(gone)
    lists = {key: kept.items(key) + gone.items(key) for key in ("sources", "source_hashes", "corrects", "recurrences")}
    lists["sources"] = [each for each in [*lists["sources"], gone.source] if each not in ("", kept.source)]
    change.update(gone, status="archived", merged_into=link(kept), pinned=False)
    return change.update(
        kept,
        None,
        **{key: list(dict.fromkeys(values)) for key, values in lists.items()},
        merged_from=with_link(kept, "merged_from", gone),
        tier=min(kept.tier, gone.tier),
        importance=max(kept.importance, gone.importance),
        pinned=kept.pinned or gone.pinned,
        last_used=max(each.last_used or each.since for each in (kept, gone)),
        status="active" if "active" in (kept.status, gone.status) else "archived",
    )


def _follow(change: Change, old: Memory, new: Memory, verdict: Verdict) -> None:
    """A verdict of a judge that has read both in their conversation, and whose answer has been checked."""
    if old.id == new.id or old.status in ("forgotten", "superseded"):
        return
    if verdict == Verdict.SAME:
        merge(change, new, old)
    elif verdict == Verdict.REPLACES and not old.pinned:
        supersede(change, old, new)
    elif verdict != Verdict.BOTH:
        flag(change, old, new)


def _retire(change: Change, old: Memory, new: Memory, rest: list[str] | None) -> None:
    """`rest` is what stays true of the old memory; None if that cannot be lifted out."""
    # Someone chose to keep a pinned memory in view, so it is not taken away unasked.
    if rest is None or old.pinned:
        flag(change, old, new)
        return
    supersede(change, old, new)
    for text in rest:
        part = as_part_of(old, text, kind_of(text) or old.type)
        if not change.get(part.id):
            compare(change, change.add(part))


def _apply(change: Change, old: Memory, new: Memory, verdict: Verdict) -> None:
    if verdict == Verdict.UNSURE:
        apply_verdict(change, old, new, verdict, None)
    elif verdict == Verdict.REPLACES:
        rest = [] if old.type == new.type == "lesson" else still_true(old.statement, new.statement)
        apply_verdict(change, old, new, verdict, rest)


def apply_verdict(change: Change, old: Memory, new: Memory, verdict: Verdict, rest: list[str] | None) -> None:
    """Unless a person has said that both stay."""
    if pair_key(old, new) in change.ledger.keys("kept"):
        return
    if verdict == Verdict.REPLACES:
        _retire(change, old, new, rest)
    elif verdict == Verdict.UNSURE:
        flag(change, old, new)
    elif verdict == Verdict.SAME and new.status == "active":
        # The longer wording is the likelier to hold a detail that the other lacks.
        merge(change, *sorted((new, old), key=lambda each: -len(each.text)))
    elif old.id in linked_ids(new, "conflicts_with") and RULES.relate(old, new) == Verdict.UNSURE:
        change.update(new, conflicts_with=without_link(new, "conflicts_with", old))


def compare(
    change: Change, memory: Memory, verdicts: Mapping[str, Verdict] | None = None, is_checked: bool = False
) -> Memory:
    """Relate a stored memory to the others. The time that each was said decides which may replace which."""
    verdicts = verdicts or {}
    others = [*filter(None, map(change.get, verdicts)), *change.related(memory), *change.related_lessons(memory)]
    for other in sorted({each.id: each for each in others}.values(), key=lambda each: each.said_at):
        memory = change.latest(memory)
        old, new = (other, memory) if other.said_at <= memory.said_at else (memory, other)
        if other.id in verdicts and is_checked:
            _follow(change, other, memory, verdicts[other.id])
        elif could_replace(old, new):
            _apply(change, old, new, verdicts.get(old.id) or RULES.relate(old, new))
    return change.latest(memory)


def reconcile(change: Change, finding: Finding) -> tuple[Memory, bool]:
    """The memory that now holds the finding, and whether it is new."""
    memory = finding.memory
    known, judged = change.get(memory.id), (finding.verdicts, memory.judged_by == "reflection" and not memory.path)
    if known and (memory.source or memory.path):
        if memory.judge_rank > known.judge_rank and known.is_current:
            known = _reinforce(change, known, memory)
        return compare(change, known, *judged) if finding.verdicts else known, False
    if change.forgetting.has_said(memory):
        return memory, False
    if old := restated(change, memory):
        return compare(change, _reinforce(change, old, memory), *judged), False
    while change.get(memory.id) or memory.id in change.forgetting.keys:
        memory = replace(memory, id=derive_id(memory.id, memory.text))
    return compare(change, change.add(memory, finding.title), *judged), True


def reconcile_all(change: Change, findings: Iterable[Finding]) -> list[Memory]:
    """Returns the new memories."""
    results = [reconcile(change, finding) for finding in findings]
    return [change.latest(memory) for memory, is_new in results if is_new]
