"""A lesson quotes the request that it applies to, which may hold words that were forgotten since."""

from vaultmem.language import languages
from vaultmem.language.dates import without_dates
from vaultmem.language.tokens import content_terms, sentences
from vaultmem.notes.encoding import one_line
from vaultmem.notes.escape import unescape
from vaultmem.store.change import Change
from vaultmem.store.links import linked_ids
from vaultmem.store.memory import Memory, linked_path
from vaultmem.views.rules import trim_rule
from vaultmem.work.turns import logged

_QUOTED_SHARE = 0.8


def _sentences_saying(change: Change, memory: Memory) -> list[str]:
    """Those of its source turns that say what it does."""
    terms = set(content_terms(without_dates(memory.get("quote") or memory.statement)))
    paths = {linked_path(each) for each in (memory.source, *memory.items("sources")) if each}
    said = [turn.text for path in paths for turn in logged(change.store, path) if turn.id in memory.turns]
    parts = (one_line(part) for text in said + memory.items("quote") for part in sentences(text))
    return [part for part in parts if len(terms & set(content_terms(part))) >= _QUOTED_SHARE * len(terms) > 0]


def _without(line: str, said: list[str], is_all_theirs: bool) -> str:
    starts = (each.labelled(name, "-")[:-1] for each in languages().values() for name in ("when", "wrong"))
    if not (start := next(filter(line.startswith, starts), "")):
        return line
    if is_all_theirs:
        return ""
    kept = parts = sentences(line.removeprefix(start))
    for sentence in said:
        # A long request is cut short, perhaps within the sentence.
        kept = [
            p for p in kept if sentence not in unescape(p) and not sentence.startswith(unescape(p).removesuffix("…"))
        ]
    return line if kept == parts else f"{start}{' '.join(kept)}\n" * bool(kept)


def remove_from_lessons(change: Change, forgotten: list[Memory]) -> None:
    """What a lesson teaches stays. It is a memory of its own, to be forgotten apart."""
    ids = {memory.id for memory in forgotten}
    said = [sentence for each in forgotten if each.type != "lesson" for sentence in _sentences_saying(change, each)]
    for lesson in (each for each in change.memories() if each.type == "lesson" and each.id not in ids):
        is_all_theirs = not ids.isdisjoint(linked_ids(lesson, "learned_from"))
        is_quoting = is_all_theirs or (said and lesson.turns)
        if is_quoting and any(_without(line, said, is_all_theirs) != line for line in lesson.text.splitlines(True)):
            lines = change.read(lesson.path).splitlines(True)
            text = "".join(_without(line, said, is_all_theirs) for line in lines)
            trim_rule(change, change.write_memory(lesson.path, text))
