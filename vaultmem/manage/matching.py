"""Finds the memories that a person means by a few words."""

from collections.abc import Iterable

from vaultmem.language.tokens import content_terms
from vaultmem.store.memory import Memory


def matching(words: str, memories: Iterable[Memory]) -> list[Memory]:
    """Those that hold the most of the words, and at least half. The shortest comes first."""
    wanted = set(content_terms(words))
    scored = [(len(wanted.intersection(content_terms(memory.text))), memory) for memory in memories if wanted]
    least = max([1, len(wanted) / 2, *(shared for shared, _ in scored)])
    return sorted((memory for shared, memory in scored if shared >= least), key=lambda memory: len(memory.text))
