"""Links between memories. One reads `[[Title|id]]`: Obsidian follows the title, and vaultmem the id."""

import re

from vaultmem.notes.names import stem
from vaultmem.store.memory import Memory

_ID = re.compile(r"\[\[[^\[\]|]*\|([\w-]{1,64})\]\]")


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
