"""Three or more lessons about one thing give a pattern, whose first line is a rule in their own words."""

from collections import defaultdict

from vaultmem.capture.corrections import lesson_in
from vaultmem.language.tokens import subjects
from vaultmem.notes.encoding import shorten
from vaultmem.store.change import Change
from vaultmem.store.links import link
from vaultmem.store.memory import Memory
from vaultmem.store.visibility import Audience, audience_of
from vaultmem.work.records import cited, drafted, put

LEAST_LESSONS = 3
_IN_RULE, _LISTED, _RULE_PART_CHARS = 3, 20, 70


def _groups(lessons: list[Memory]) -> dict[str, list[Memory]]:
    """By a subject word or a tag that they share. A lesson joins the largest group that it can."""
    holders: dict[str, list[Memory]] = defaultdict(list)
    names: dict[str, str] = {}
    for lesson in lessons:
        parts = lesson_in(lesson.text)
        own = subjects(f"{parts.right} {parts.when}")
        own |= {f"~{tag}": tag for tag in lesson.tags if tag not in ("lesson", "auto-extracted", "work", "code")}
        names = own | names
        for term in own:
            holders[term].append(lesson)
    groups, taken = {}, set[str]()
    for term in sorted(holders, key=lambda each: (-len(holders[each]), each[0] == "~", -len(each), each)):
        if len(free := [lesson for lesson in holders[term] if lesson.id not in taken]) >= LEAST_LESSONS:
            groups[names[term]] = free
            taken.update(lesson.id for lesson in free)
    return groups


def _pattern(change: Change, name: str, lessons: list[Memory], audience: Audience) -> Memory:
    leading = sorted(lessons, key=lambda each: (each.importance, each.since, each.id), reverse=True)[:_LISTED]
    parts = (shorten(lesson.statement.rstrip(".。"), _RULE_PART_CHARS) for lesson in leading[:_IN_RULE])
    rule = f"{name}: {'; '.join(parts)} {' '.join(map(link, leading[:_IN_RULE]))}"
    text = "\n".join([rule, "", *(cited(lesson.statement, lesson) for lesson in leading)])
    return drafted(change, "pattern", text, audience, f"pattern {name}", lessons=list(map(link, lessons)))


def find_patterns(change: Change) -> list[Memory]:
    """Returns those that are new or changed. One whose lessons are gone is archived."""
    by_audience: dict[Audience, list[Memory]] = defaultdict(list)
    known = []
    for memory in sorted(
        (m for m in change.memories() if m.type in ("lesson", "pattern")), key=lambda m: (m.since, m.id)
    ):
        audience = audience_of(memory)
        if memory.status == "active" and memory.type == "lesson":
            by_audience[audience if audience.scope == "project" else audience._replace(project="")].append(memory)
        elif memory.status == "active" and memory.get("lessons"):
            known.append(memory)
    groups = (
        (name, each, audience) for audience, lessons in by_audience.items() for name, each in _groups(lessons).items()
    )
    current = [
        put(change, _pattern(change, name, each, audience), f"Pattern {name}") for name, each, audience in groups
    ]
    ids = {pattern.id for pattern in current}
    ended = [
        change.update(each, status="archived") for each in known if each.id not in ids and not each.get("corrected")
    ]
    return [pattern for pattern in current if pattern.id in change.changed] + ended
