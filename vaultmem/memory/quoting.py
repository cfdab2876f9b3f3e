"""Takes forgotten words out of the notes that hold a copy of them: a lesson's request, and a report's lines."""

import re
from dataclasses import replace

from vaultmem.judge.rules.lessons import lesson_of
from vaultmem.language.lessons import labelled_line
from vaultmem.language.tokens import sentences
from vaultmem.notes.regions import regions, set_region
from vaultmem.store.change import Change
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.lineage import cited_by
from vaultmem.store.links import linked_ids
from vaultmem.store.memory import Memory
from vaultmem.store.merge import VIEW
from vaultmem.views.rules import trim_rule


def _trim_lesson(change: Change, memory: Memory, forgetting: Forgetting, is_orphan: bool) -> None:
    """What it teaches stays. That is a memory of its own, to be forgotten apart."""

    def kept(text: str) -> str:
        if is_orphan:
            return ""
        if not forgetting.echoed(text):
            return text
        return " ".join(part for part in sentences(text) if not forgetting.echoed(part))

    def kept_line(line: re.Match[str]) -> str:
        return line[1] + words if (words := kept(line[2])) else ""

    text, keys = memory.text, {}
    for part in ("when", "wrong"):
        text = labelled_line(part).sub(kept_line, text)
        if (cases := list(filter(None, map(kept, memory.items(part))))) != memory.items(part):
            keys[part] = cases
    if "when" in keys:
        lesson = lesson_of(memory)
        text = text.replace(lesson.text, replace(lesson, when=kept(lesson.when)).text)
    if keys or text != memory.text:
        trim_rule(change, change.update(memory, change.safe(text.strip()), **keys))


def _trim_report(change: Change, path: str, forgetting: Forgetting) -> None:
    text = change.read(path)
    lines = text.splitlines(keepends=True)
    kept = "".join(line for line in lines if forgetting.keys.isdisjoint(cited_by(line)))
    sealed = {region.name for region in regions(text) if not region.is_edited}
    for region in regions(kept) if kept != text else []:
        kept = set_region(kept, region.name, region.content) if region.name in sealed else kept
    change.write(path, kept)


def unquote(change: Change, forgotten: list[Memory]) -> None:
    forgetting = Forgetting.of_memories(forgotten, change.now)
    # A task's title is a request that anyone may make, so its words in a lesson need not be a copy.
    quotable = Forgetting.of_memories((each for each in forgotten if each.type != "task" or each.turns), change.now)
    for memory in change.memories():
        if memory.type == "lesson" and memory.id not in forgetting.ids:
            is_orphan = not forgetting.ids.isdisjoint(linked_ids(memory, "learned_from"))
            _trim_lesson(change, memory, quotable, is_orphan)
    reports = f"{change.settings.resources_folder}/Reports/"
    for path in change.store.listing.stamps():
        if path.startswith(reports) and VIEW.fullmatch(path):
            _trim_report(change, path, forgetting)
