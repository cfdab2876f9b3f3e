"""Three or more lessons about one thing give a pattern, whose first line is a rule in their own words."""

from collections import defaultdict
from dataclasses import replace

from vaultmem.learning.groups import LEAST_LESSONS, Group, by_meaning, by_words
from vaultmem.notes.encoding import shorten
from vaultmem.store.change import Change
from vaultmem.store.links import link, linked_ids, quotable
from vaultmem.store.memory import Memory
from vaultmem.store.visibility import Audience, audience_of
from vaultmem.work.records import cited, drafted, put

_IN_RULE, _LISTED, _RULE_PART_CHARS = 3, 20, 70
_MEANING, _WORDS = "meaning", "words"


def _pattern(change: Change, group: Group, audience: Audience, method: str) -> Memory:
    leading = sorted(group.lessons, key=lambda each: (each.importance, each.since, each.id), reverse=True)[:_LISTED]
    parts = (shorten(quotable(lesson.statement).rstrip(".。"), _RULE_PART_CHARS) for lesson in leading[:_IN_RULE])
    rule = f"{group.name and f'{group.name}: '}{'; '.join(parts)} {' '.join(map(link, leading[:_IN_RULE]))}"
    text = "\n".join([rule, "", *(cited(lesson.statement, lesson) for lesson in leading)])
    key = " ".join(["pattern", *(lesson.id for lesson in group.lessons)])
    return drafted(change, "pattern", text, audience, key, lessons=list(map(link, group.lessons)), grouped_by=method)


def _forerunner(group: Group, known: list[Memory], held: dict[str, set[str]]) -> Memory | None:
    """The pattern most of whose lessons are in this group. It keeps its note, and stays forgotten if it is."""
    ids = {lesson.id for lesson in group.lessons}
    found = (each for each in known if 2 * len(ids & held[each.id]) > len(held[each.id]))
    return min(found, key=lambda each: ("forgotten", "active", each.status).index(each.status), default=None)


def _bring_up_to_date(change: Change, audience: Audience, lessons: list[Memory], known: list[Memory]) -> None:
    groups = by_meaning(change, lessons)
    held = {pattern.id: set(linked_ids(pattern, "lessons")) for pattern in known}
    method = _WORDS if groups is None else _MEANING
    standing = {lesson.id for lesson in lessons}
    if groups is None:
        # What a model grouped stays so. Otherwise clones with and without one would undo each other's work.
        by_model = (each for each in known if each.status == "active" and each.get("grouped_by") == _MEANING)
        settled = {each.id for each in by_model if held[each.id] <= standing}
        taken = set[str]().union(*(held[each] for each in settled))
        known = [each for each in known if each.id not in settled]
        groups = by_words([lesson for lesson in lessons if lesson.id not in taken])
    for group in groups:
        pattern = _pattern(change, group, audience, method)
        if earlier := _forerunner(group, known, held):
            known.remove(earlier)
            pattern = replace(pattern, id=earlier.id)
            if earlier.status == "archived":
                # Rules do not bring back what a model ended, and nothing brings back what a person archived.
                if earlier.get("ended_by") not in (_WORDS, method):
                    continue
                change.update(earlier, status="active", ended_by=None)
        put(change, pattern, f"Pattern {group.name or group.lessons[0].statement}")
    for pattern in (each for each in known if each.status == "active" and not each.is_rewritten):
        has_lessons = len(standing & held[pattern.id]) >= LEAST_LESSONS
        change.update(pattern, status="archived", ended_by=method if has_lessons else _WORDS)


def find_patterns(change: Change) -> list[Memory]:
    """Returns those that are new or changed. One whose lessons are gone is archived."""
    found: dict[Audience, tuple[list[Memory], list[Memory]]] = defaultdict(lambda: ([], []))
    memories = (each for each in change.memories() if each.type in ("lesson", "pattern"))
    for memory in sorted(memories, key=lambda each: (each.since, each.id)):
        audience = audience_of(memory)
        lessons, known = found[audience if audience.scope == "project" else audience._replace(project="")]
        if memory.type == "lesson" and memory.status == "active":
            lessons.append(memory)
        elif memory.type == "pattern" and memory.get("lessons"):
            known.append(memory)
    before = dict(change.changed)
    for audience, (lessons, known) in found.items():
        _bring_up_to_date(change, audience, lessons, known)
    return [memory for memory in change.changed.values() if memory != before.get(memory.id)]
