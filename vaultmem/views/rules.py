"""The rules in AGENTS.md, and their proposals. Both share the fate of their lesson."""

import re

from vaultmem.notes.escape import escape
from vaultmem.notes.regions import find_region, remove_region, set_region
from vaultmem.privacy import Safe, safe
from vaultmem.store.change import Change
from vaultmem.store.links import link, linked_ids
from vaultmem.store.memory import Memory, fingerprint
from vaultmem.store.visibility import ANY_PRIVATE_CHAT

_GUIDE, _REGION, _HEADING = "AGENTS.md", "learned", "## Learned rules"
_RULE = re.compile(r"^.* <!-- ([\w-]+) -->$", re.M)


def proposal_text(lesson: Memory) -> Safe:
    return safe(f"Add to {_GUIDE}: {lesson.headline} {link(lesson)}")


def lesson_behind(change: Change, proposal: Memory) -> Memory | None:
    return next(filter(None, map(change.get, linked_ids(proposal, "lesson"))), None)


def _line(change: Change, lesson: Memory) -> str:
    return f"- {escape(change.safe(lesson.headline), fences=False)} <!-- {lesson.id} -->"


def add_rule(change: Change, lesson: Memory) -> None:
    _append(change, _line(change, lesson))


def _append(change: Change, line: str) -> None:
    text = change.read(_GUIDE)
    rules = region.content.rstrip() if (region := find_region(text, _REGION)) else f"\n{_HEADING}\n"
    change.write(_GUIDE, set_region(text, _REGION, f"{rules}\n{line}\n\n"))


def _replace_rule(change: Change, lesson_id: str, *lines: str) -> None:
    text, mark = change.read(_GUIDE), f"<!-- {lesson_id} -->"
    if (region := find_region(text, _REGION)) and mark in region.content:
        rules = (line for rule in region.content.split("\n") for line in (lines if mark in rule else [rule]))
        content = "\n".join(rules)
        is_empty = content.strip() == _HEADING
        change.write(_GUIDE, remove_region(text, _REGION) if is_empty else set_region(text, _REGION, content))


def _rules_in(text: str) -> dict[str, str]:
    """Each line, by its lesson's id."""
    region = find_region(text, _REGION)
    return {found[1]: found[0] for found in _RULE.finditer(region.content)} if region else {}


def revert_rules(change: Change, path: str, before: str, after: str) -> bool:
    """Take back a change rule by rule, as a line merge fails on neighbours. False if it was more, or was edited."""
    if path != _GUIDE or remove_region(before, _REGION).strip() != remove_region(after, _REGION).strip():
        return False
    old, new, now = map(_rules_in, (before, after, change.read(_GUIDE)))
    changed = [each for each in old | new if old.get(each) != new.get(each)]
    if not changed or any(now.get(each) not in (old.get(each), new.get(each)) for each in changed):
        return False
    for lesson_id in changed:
        _replace_rule(change, lesson_id)
        if lesson_id in old:
            _append(change, old[lesson_id])
    return True


def _proposals(change: Change) -> list[tuple[Memory, Memory]]:
    found = (memory for memory in change.in_group("insight") if memory.get("proposal"))
    return [(proposal, lesson) for proposal in found if (lesson := lesson_behind(change, proposal))]


def trim_rule(change: Change, lesson: Memory) -> None:
    """For a lesson that has only lost words. What is left was accepted, so its rule stays."""
    for proposal in (each for each, behind in _proposals(change) if behind.id == lesson.id):
        _replace_rule(change, lesson.id, _line(change, lesson))
        change.update(proposal, proposal_text(lesson), words=fingerprint(lesson.headline))


def follow_lessons(change: Change) -> None:
    """New words never enter AGENTS.md unasked: the rule leaves, and is proposed again."""
    for proposal, lesson in _proposals(change):
        state, words = proposal.get("state"), fingerprint(lesson.headline)
        is_reworded = proposal.status == "active" and proposal.get("words") not in ("", words)
        if lesson.status in ("forgotten", "superseded") or not ANY_PRIVATE_CHAT.sees_memory(lesson):
            if state in ("proposed", "accepted"):
                _replace_rule(change, lesson.id)
                status = "archived" if proposal.status == "active" else proposal.status
                change.update(proposal, state="withdrawn", status=status)
        elif proposal.status != "forgotten" and (state == "withdrawn" or is_reworded):
            _replace_rule(change, lesson.id)
            anew = {"state": "proposed", "status": "active", "accepted": None, "result": None}
            change.update(proposal, proposal_text(lesson), words=words, **anew)
