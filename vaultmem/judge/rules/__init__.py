"""The judge that needs no model. It takes the clear cases only."""

from vaultmem.judge import Finding, Verdict
from vaultmem.judge.rules import commands, conflicts, lessons, reading
from vaultmem.language.claims import claim_of
from vaultmem.language.similarity import is_near_duplicate, is_restatement
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory

_CLAIM_TYPES = ("fact", "preference", "decision", "entity", "relationship", "skill", "context", "lesson")
_MAX_CLAIM_CHARS = 300


def is_claim(memory: Memory) -> bool:
    """Whether one newer sentence could make it untrue. A long note says too many things for that."""
    text = memory.statement if memory.type == "lesson" else memory.text
    if len(text) > _MAX_CLAIM_CHARS or memory.get("options"):
        return False
    return memory.type in _CLAIM_TYPES or (memory.type == "event" and claim_of(text).is_change)


class Rules:
    def read(self, turns: list[Turn], fresh: set[str]) -> list[Finding]:
        spoken = [turn for turn in turns if not turn.is_commands]
        return [*reading.findings(spoken, fresh), *commands.findings(turns, fresh)]

    def relate(self, old: Memory, new: Memory) -> Verdict:
        if old.type == new.type == "lesson":
            return lessons.relate(lessons.lesson_of(old), lessons.lesson_of(new))
        is_comparable = (old.type == "task") == (new.type == "task") and new.type != "lesson"
        if is_comparable and is_restatement(old.headline, new.headline):
            return Verdict.SAME
        if is_claim(old) and is_claim(new):
            verdict = conflicts.verdict(old.statement, new.statement)
            if verdict != Verdict.BOTH:
                return verdict
        if old.type == new.type not in ("task", "event") and is_near_duplicate(old.text, new.text):
            return Verdict.SAME
        return Verdict.BOTH


RULES = Rules()
