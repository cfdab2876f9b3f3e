"""Lessons given directly, and the check on all of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from vaultmem.errors import VaultError
from vaultmem.judge import Finding, Verdict
from vaultmem.judge.local import Local, NoAnswer
from vaultmem.judge.rules import RULES
from vaultmem.judge.rules.lessons import Lesson, lesson_of
from vaultmem.memory.reconcile import reconcile, same_voice
from vaultmem.memory.remember import checked_tags, checked_text
from vaultmem.privacy import safe
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store
from vaultmem.store.turns import linked_turns
from vaultmem.store.visibility import EVERYONE, Audience
from vaultmem.work.records import drafted

STALE_AFTER = timedelta(days=90)
_COMPARED, _NEAREST, _NEAR_MEANING = 500, 2, 0.25
_TASK = "A user corrected an assistant, and a lesson was written. Does the lesson say what the user said is right?"
_SCHEMA = {"type": "object", "properties": {"matches": {"type": "boolean"}}, "required": ["matches"]}
_EXAMPLES = [
    (f"Assistant: The shop opens at 8.\nUser: No, it opens at 9.\nLesson: {lesson}", {"matches": matches})
    for lesson, matches in (("The shop opens at 9.", True), ("The shop opens at 8.", False))
]


@dataclass(frozen=True)
class Checked:
    duplicates: list[list[Memory]]
    stale: list[Memory]
    untagged: list[Memory]
    mismatched: list[Memory]


def add(change: Change, right: str, wrong: str, when: str, tags: list[str], audience: Audience) -> Memory:
    right = checked_text(change, right)
    parts = Lesson(right, change.safe(wrong), change.safe(when))
    lesson = drafted(change, "lesson", parts.text, audience, "", **parts.keys)
    change.subject = right
    return reconcile(
        change, Finding(replace(lesson, reliability=0.8, tags=checked_tags(change, tags) or lesson.tags), right)
    )[0]


def _paraphrases(store: Store, lessons: list[Memory]) -> set[tuple[int, int]]:
    """The places of the pairs that the local judge takes for one lesson, among those nearest in meaning."""
    rights = [safe(lesson_of(lesson).right, store.settings) for lesson in lessons]
    is_embedded = len(lessons) > 1 and store.models.source("judge") and store.vectors.add(rights)
    likeness = store.vectors.between(rights, rights) if is_embedded else None
    if likeness is None:
        return set()
    near = {
        (min(first, second), max(first, second))
        for first, row in enumerate(likeness)
        for second in map(int, (-row).argsort()[: _NEAREST + 1])
        if first != second and row[second] >= _NEAR_MEANING
    }
    try:
        return {(first, second) for first, second in near if Local(store).may_be_same(lessons[first], lessons[second])}
    except NoAnswer:
        return set()


def _duplicates(store: Store, lessons: list[Memory]) -> Iterator[list[Memory]]:
    """A model is not sure enough to join two lessons, so such pairs are only listed."""
    paraphrases = _paraphrases(store, lessons)
    for first, one in enumerate(lessons):
        for second, other in enumerate(lessons[first + 1 : first + _COMPARED], first + 1):
            if same_voice(one, other) and ((first, second) in paraphrases or RULES.relate(one, other) == Verdict.SAME):
                yield [one, other]


def check(store: Store, lessons: list[Memory]) -> Checked:
    uses, now = store.uses(), store.settings.now()
    return Checked(
        list(_duplicates(store, lessons)),
        [lesson for lesson in lessons if now - uses.last_active(lesson, now) > STALE_AFTER],
        [lesson for lesson in lessons if not set(lesson.tags) - {"lesson"}],
        [lesson for lesson in lessons if lesson.get("mismatch")],
    )


def verdicts(store: Store, lessons: list[Memory]) -> dict[str, bool]:
    """Whether each lesson that has not been verified matches its exchange, as the chat model sees it."""
    if not store.models.source("chat"):
        raise VaultError("Verifying needs a chat model. Run `vaultmem models pull chat`, or set `chat_model`.")
    found, lineage = {}, store.lineage(EVERYONE)
    for lesson in (each for each in lessons if not each.get("verified")):
        turns = linked_turns(store, [*lesson.items("corrects")[:1], lesson.source, *lesson.items("sources")[:1]])
        turns = [turn for turn in turns if turn.id not in lineage.hidden and not lineage.forgetting.echoed(turn.text)]
        exchange = "".join(f"{turn.role.title()}: {turn.text[:600]}\n" for turn in turns)
        answer = (
            store.models.ask(
                _TASK, _EXAMPLES, safe(f"{exchange}Lesson: {lesson_of(lesson).right}", store.settings), _SCHEMA
            )
            if turns
            else None
        )
        if answer and isinstance(answer.get("matches"), bool):
            found[lesson.id] = answer["matches"]
    return found


def note_verdicts(change: Change, found: dict[str, bool]) -> None:
    """The model only advises: a mismatch goes to `review`, and the lesson stays."""
    for lesson in filter(None, map(change.get, found)):
        change.update(lesson, verified=change.now, mismatch=not found[lesson.id])
    change.subject = f"{len(found)} verified"
