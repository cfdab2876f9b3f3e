"""The rules in AGENTS.md, and their proposals. Both share the fate of their lesson."""

from vaultmem.notes.escape import escape
from vaultmem.notes.regions import find_region, remove_region, set_region
from vaultmem.store.change import Change
from vaultmem.store.links import link, linked_ids
from vaultmem.store.memory import Memory, fingerprint
from vaultmem.store.visibility import ANY_PRIVATE_CHAT

_GUIDE, _REGION, _HEADING = "AGENTS.md", "learned", "## Learned rules"


def proposal_text(lesson: Memory) -> str:
    return f"Add to {_GUIDE}: {lesson.headline} {link(lesson)}"


def lesson_behind(change: Change, proposal: Memory) -> Memory | None:
    return next(filter(None, map(change.get, linked_ids(proposal, "lesson"))), None)


def _line(change: Change, lesson: Memory) -> str:
    return f"- {escape(change.redact(lesson.headline), fences=False)} <!-- {lesson.id} -->"


def add_rule(change: Change, lesson: Memory) -> None:
    text = change.read(_GUIDE)
    rules = region.content.rstrip() if (region := find_region(text, _REGION)) else f"\n{_HEADING}\n"
    change.write(_GUIDE, set_region(text, _REGION, f"{rules}\n{_line(change, lesson)}\n\n"))


def _replace_rule(change: Change, lesson: Memory, *lines: str) -> None:
    text, mark = change.read(_GUIDE), f"<!-- {lesson.id} -->"
    if (region := find_region(text, _REGION)) and mark in region.content:
        rules = (line for rule in region.content.split("\n") for line in (lines if mark in rule else [rule]))
        content = "\n".join(rules)
        is_empty = content.strip() == _HEADING
        change.write(_GUIDE, remove_region(text, _REGION) if is_empty else set_region(text, _REGION, content))


def _proposals(change: Change) -> list[tuple[Memory, Memory]]:
    found = (m for m in change.memories() if m.type == "insight" and m.get("proposal"))
    return [(proposal, lesson) for proposal in found if (lesson := lesson_behind(change, proposal))]


def trim_rule(change: Change, lesson: Memory) -> None:
    """For a lesson that has only lost words. What is left was accepted, so its rule stays."""
    for proposal in (each for each, behind in _proposals(change) if behind.id == lesson.id):
        _replace_rule(change, lesson, _line(change, lesson))
        change.update(proposal, proposal_text(lesson), words=fingerprint(lesson.headline))


def follow_lessons(change: Change) -> None:
    """New words never enter AGENTS.md unasked: the rule leaves, and is proposed again."""
    for proposal, lesson in _proposals(change):
        state, words = proposal.get("state"), fingerprint(lesson.headline)
        is_reworded = proposal.status == "active" and proposal.get("words") not in ("", words)
        if lesson.status in ("forgotten", "superseded") or not ANY_PRIVATE_CHAT.sees_memory(lesson):
            if state in ("proposed", "accepted"):
                _replace_rule(change, lesson)
                status = "archived" if proposal.status == "active" else proposal.status
                change.update(proposal, state="withdrawn", status=status)
        elif proposal.status != "forgotten" and (state == "withdrawn" or is_reworded):
            _replace_rule(change, lesson)
            anew = {"state": "proposed", "status": "active", "accepted": None, "result": None}
            change.update(proposal, proposal_text(lesson), words=words, **anew)
