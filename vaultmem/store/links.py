"""Links between memories. One reads `[[Title|id]]`: Obsidian follows the title, and vaultmem the id."""

import re
from collections.abc import Mapping

from vaultmem.language import HAS_CJK, fold
from vaultmem.notes.names import name_key, stem
from vaultmem.store.log import LOG_FOLDER
from vaultmem.store.memory import Memory

_ID = re.compile(r"\[\[[^\[\]|]*\|([\w-]{1,64})\]\]")
_LOG = re.compile(rf"\[\[({LOG_FOLDER}[^\[\]|]*)\]\]")
_CITATION = re.compile(rf" ?(?:{_ID.pattern}|{_LOG.pattern})")


def link(memory: Memory) -> str:
    return f"[[{stem(memory.path)}|{memory.id}]]"


def ids_in(*texts: str) -> list[str]:
    return _ID.findall(" ".join(texts))


def linked_ids(memory: Memory, key: str) -> list[str]:
    return ids_in(*memory.items(key))


def with_link(memory: Memory, key: str, other: Memory) -> list[str]:
    return [*without_link(memory, key, other), link(other)]


def without_link(memory: Memory, key: str, other: Memory) -> list[str]:
    return [each for each in memory.items(key) if other.id not in ids_in(each)]


def without_links(text: str) -> str:
    """Without those to a memory or a log. Other double brackets are a person's own links, or code."""
    return _CITATION.sub("", text)


def quotable(text: str) -> str:
    """An alias that starts with a space keeps a person's own link from being read as a citation."""
    return _LOG.sub(r"[[\1| \1]]", _ID.sub(lambda found: found[0].replace("|", "| "), text))


def mentions(memory: Memory, subjects: Mapping[str, str], name_counts: Mapping[str, int]) -> list[str]:
    """Links to the people and project notes that it names. `subjects` holds their paths, by their folded names."""
    text = fold(f"{memory.text[:1000]} {memory.project}") if subjects and not memory.is_derived else ""
    named = (
        name
        for name in subjects
        if name in text and (HAS_CJK.match(name) or re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", text))
    )
    paths = list(dict.fromkeys(subjects[name] for name in sorted(named)))[:10]
    # A name that repeats may reach another note.
    return [f"[[{path[:-3] if name_counts[name_key(path)] > 1 else stem(path)}]]" for path in paths]
