"""What a judge is. It reads turns and relates statements, and writes nothing: `memory.reconcile` does that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol

from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory


class Verdict(StrEnum):
    """What a newer statement is to an older one."""

    SAME = "same"
    REPLACES = "replaces"
    BOTH = "both"
    UNSURE = "unsure"


@dataclass(frozen=True)
class Finding:
    """A memory to keep. `verdicts` are by the id of an older memory; the rules judge the other pairs."""

    memory: Memory
    title: str = ""
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)


class Judge(Protocol):
    def read(self, turns: list[Turn], fresh: set[str]) -> list[Finding]:
        """What the `fresh` turns of one conversation say that lasts. The others are context."""

    def relate(self, old: Memory, new: Memory) -> Verdict: ...
