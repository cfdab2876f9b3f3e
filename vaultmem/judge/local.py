"""The judge with a small trained encoder. training/MODEL_CARD.md says how its thresholds were chosen."""

from dataclasses import dataclass, replace

from vaultmem.judge import Finding, Verdict
from vaultmem.judge.rules import RULES, reading
from vaultmem.judge.rules.compound import separate_claims
from vaultmem.judge.rules.statements import Statement, open_sentences
from vaultmem.language.claims import claim_of
from vaultmem.language.kinds import topics
from vaultmem.privacy import safe
from vaultmem.store.log import Turn
from vaultmem.store.memory import EXPLICIT_IMPORTANCE, Memory
from vaultmem.store.store import Store

# Chances that a sentence lasts. Most of what is said in a project is about the task at hand.
KEEP, KEEP_IN_PROJECT = 0.9, 0.98
KEEP_IF_IT_REPLACES, WITHDRAW = 0.2, 0.05
# Chances of each verdict on a pair.
REPLACES, UNSURE, BOTH = 0.96, 0.8, 0.9
SAME, MAY_BE_SAME = 0.9, 0.2
_TYPES = ("preference", "fact", "decision", "relationship", "skill", "event", "task")


class NoAnswer(Exception):
    """The model failed, and `Models` has said why."""


@dataclass(frozen=True)
class Candidate:
    """One that is not `is_lasting` is worth keeping only as the news that an older memory is no longer true."""

    memory: Memory
    is_lasting: bool


class Local:
    def __init__(self, store: Store) -> None:
        self._store = store

    def chances(self, *texts: str) -> dict[str, float]:
        """Of one text, `skip` and each type; of an older and a newer one, `both`, `replaces` and `same`."""
        found = self._store.models.judge([safe(text, self._store.settings) for text in texts])
        if found is None:
            raise NoAnswer
        return found

    def _lasting(self, text: str) -> float:
        return 1 - self.chances(text)["skip"]

    def candidates(self, turns: list[Turn], fresh: set[str]) -> list[Candidate]:
        found = []
        for run, said in reading.utterances(turns, fresh):
            in_project = bool(run[0].conversation.audience.project)
            # An agent's own log is as full of the day's states as a project's conversation is.
            is_strict = in_project or run[0].is_foreign
            for text in open_sentences(said, in_project):
                lasting = self._lasting(text)
                if lasting < (KEEP if is_strict else KEEP_IF_IT_REPLACES):
                    continue
                # The rest of the message may show that the sentence is a detail of the task.
                if is_strict and self._lasting(said) < KEEP_IF_IT_REPLACES:
                    continue
                memory = reading.draft(Statement(text, max(_TYPES, key=self.chances(text).__getitem__)), run)
                extra = {**memory.extra, "judged_by": "local"}
                memory = replace(memory, tier=max(memory.tier, "P1"), reliability=0.6, extra=extra)
                found.append(Candidate(memory, lasting >= (KEEP_IN_PROJECT if is_strict else KEEP)))
        return found

    def read(self, turns: list[Turn], fresh: set[str]) -> list[Finding]:
        return [Finding(each.memory) for each in self.candidates(turns, fresh) if each.is_lasting]

    def is_junk(self, memory: Memory) -> bool:
        """Only what the rules kept unasked, and nothing has borne out since."""
        if memory.judged_by != "rules" or memory.type not in _TYPES or memory.type == "skill":
            return False
        if memory.pinned or memory.importance >= EXPLICIT_IMPORTANCE:
            return False
        if any(map(memory.get, ("restated", "supersedes", "merged_from", "quote", "speaker", "state"))):
            return False
        return self._lasting(memory.text) < WITHDRAW

    def relate(self, old: Memory, new: Memory) -> Verdict:
        chances = self.chances(old.statement, new.statement)
        if chances["replaces"] >= REPLACES and _may_retire(old, new):
            return Verdict.REPLACES
        if chances["replaces"] >= UNSURE:
            return Verdict.UNSURE
        if chances["same"] >= SAME and _may_join(old, new):
            return Verdict.SAME
        # It takes confidence to settle a doubt of the rules.
        if chances["replaces"] > 1 - BOTH and RULES.relate(old, new) == Verdict.UNSURE:
            return Verdict.UNSURE
        return Verdict.BOTH

    def may_be_same(self, one: Memory, other: Memory) -> bool:
        return self.chances(one.statement, other.statement)["same"] >= MAY_BE_SAME

    def still_true(self, old: Memory, new: Memory) -> list[str]:
        """The parts of a replaced memory that last by themselves, and that the new one leaves alone."""
        parts = [] if old.type == "lesson" else separate_claims(old.statement)
        spared = [part for part in parts if self.chances(part, new.statement)["both"] >= BOTH]
        if spared == parts:
            # The part that was replaced is not among them, so they may only be its details.
            return []
        return [part for part in spared if self._lasting(part) >= KEEP]


def _may_retire(old: Memory, new: Memory) -> bool:
    """The model sees two sentences: not who vouched for them, nor the case that a lesson is for."""
    if old.type == "lesson" and old.items("when") != new.items("when"):
        return False
    # One allergy may pass while the other in the list stays.
    if "health" in topics(old.statement) and claim_of(old.statement).says("listed"):
        return False
    # Reflection may have worded the assistant's findings, and a skill by rule is a command that the assistant ran.
    is_owners = new.judged_by != "reflection" and (new.judged_by, new.type) != ("rules", "skill")
    return is_owners or old.judged_by in ("rules", "local")


def _may_join(old: Memory, new: Memory) -> bool:
    is_weak = all(each.judged_by in ("rules", "local") and not each.pinned for each in (old, new))
    has_same_numbers = claim_of(old.statement).numbers == claim_of(new.statement).numbers
    return is_weak and has_same_numbers and old.project == new.project and "lesson" not in (old.type, new.type)
