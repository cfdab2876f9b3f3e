"""A lesson quotes the request that it applies to, which may hold words that were forgotten since."""

from vaultmem.language import languages
from vaultmem.language.dates import without_dates
from vaultmem.language.tokens import content_terms, sentences
from vaultmem.store.change import Change
from vaultmem.store.links import linked_ids
from vaultmem.store.memory import Memory

_QUOTED_SHARE = 0.8


def _without(line: str, said: list[set[str]], is_all_theirs: bool) -> str:
    starts = (each.labelled(name, "-")[:-1] for each in languages().values() for name in ("when", "wrong"))
    if not (start := next(filter(line.startswith, starts), "")):
        return line
    parts = sentences(line.removeprefix(start))
    kept = [
        part
        for part in parts
        if not is_all_theirs
        and all(len(terms & set(content_terms(part))) < _QUOTED_SHARE * len(terms) for terms in said)
    ]
    return line if kept == parts else f"{start}{' '.join(kept)}\n" * bool(kept)


def remove_from_lessons(change: Change, forgotten: list[Memory]) -> None:
    """What a lesson teaches stays. It is a memory of its own, to be forgotten apart."""
    ids = {memory.id for memory in forgotten}
    quoted = (each.get("quote") or each.statement for each in forgotten if each.type != "lesson")
    said = [terms for text in quoted if (terms := set(content_terms(without_dates(text))))]
    for lesson in (each for each in change.memories() if each.type == "lesson" and each.id not in ids):
        is_all_theirs = not ids.isdisjoint(linked_ids(lesson, "learned_from"))
        if any(_without(line, said, is_all_theirs) != line for line in lesson.text.splitlines(True)):
            lines = change.read(lesson.path).splitlines(True)
            change.write_memory(lesson.path, "".join(_without(line, said, is_all_theirs) for line in lines))
