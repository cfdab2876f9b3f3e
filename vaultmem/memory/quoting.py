"""Takes forgotten words out of the notes that hold a copy of them: a lesson's request, and a report's lines."""

from dataclasses import replace

from vaultmem.judge.rules.lessons import lesson_of
from vaultmem.language.tokens import sentences
from vaultmem.notes.encoding import one_line
from vaultmem.notes.regions import find_region, set_region
from vaultmem.store.change import Change
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.lineage import cited_by
from vaultmem.store.links import linked_ids
from vaultmem.store.memory import Memory
from vaultmem.views.rules import trim_rule


def _trim_lesson(change: Change, memory: Memory, forgetting: Forgetting) -> None:
    """What it teaches stays. That is a memory of its own, to be forgotten apart."""
    is_orphan = not forgetting.ids.isdisjoint(linked_ids(memory, "learned_from"))

    def kept(text: str) -> str:
        if is_orphan:
            return ""
        if not forgetting.echoed(text):
            return text
        return " ".join(part for part in sentences(text) if not forgetting.echoed(part))

    lesson = lesson_of(memory)
    cases = {"when": memory.items("when") or [lesson.when], "wrong": memory.items("wrong") or [lesson.wrong]}
    if all(kept(text) == text for texts in cases.values() for text in texts):
        return
    keys = {name: list(filter(None, map(kept, texts))) for name, texts in cases.items()}
    is_in_text = lesson.right != one_line(memory.text)
    text = change.safe(replace(lesson, when=kept(lesson.when)).text) if is_in_text else None
    trim_rule(change, change.update(memory, text, **keys))


def _trim_report(change: Change, path: str, forgetting: Forgetting) -> None:
    text = change.read(path)
    lines = text.splitlines(keepends=True)
    kept = "".join(line for line in lines if forgetting.keys.isdisjoint(cited_by(line)))
    before, after = find_region(text, "report"), find_region(kept, "report")
    if before and after and not before.is_edited:
        kept = set_region(kept, "report", after.content)
    change.write(path, kept)


def unquote(change: Change, forgotten: list[Memory]) -> None:
    forgetting = Forgetting.of_memories(forgotten, change.now)
    for memory in change.memories():
        if memory.type == "lesson" and memory.id not in forgetting.ids:
            _trim_lesson(change, memory, forgetting)
    reports = f"{change.settings.resources_folder}/Reports/"
    for path in change.store.listing.stamps():
        if path.startswith(reports) and " report " in path:
            _trim_report(change, path, forgetting)
