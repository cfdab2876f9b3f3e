"""The judge with an embedding model. It finds statements that the rules miss, and settles some of their doubts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

import numpy as np

from vaultmem.judge import Finding, Verdict
from vaultmem.judge.rules import RULES, reading
from vaultmem.judge.rules.conflicts import may_conflict
from vaultmem.judge.rules.statements import Statement, open_claims
from vaultmem.language import languages
from vaultmem.language.claims import claim_of
from vaultmem.privacy import safe
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory
from vaultmem.store.store import Store

_MARGIN = 0.05
_SAME_TOPIC, _NEAR_TOPIC = 0.65, 0.3


@cache
def examples(table: str) -> dict[str, str]:
    """Each example's label, from every language."""
    tables = [language.data.get(table, {}) for language in languages().values()]
    return {line: label for each in tables for label, lines in each.items() for line in lines.splitlines()}


class Local:
    def __init__(self, store: Store) -> None:
        self._store = store

    def classify(self, text: str, labelled: Mapping[str, str], nearest: int) -> str | None:
        """The label whose nearest examples are closest to the text. None without a clear lead, or a model."""
        vectors = self._store.vectors
        embedded = vectors.of_texts([safe(each, self._store.settings) for each in (text, *labelled)], is_urgent=True)
        if embedded is None:
            return None
        likeness, labels = vectors.calibrated(embedded[1:] @ embedded[0]), np.array(list(labelled.values()))
        scores = {label: np.sort(likeness[labels == label])[-nearest:].mean() for label in labelled.values()}
        first, second = sorted(scores, key=lambda label: -scores[label])[:2]
        return first if scores[first] - scores[second] >= _MARGIN else None

    def _kind(self, claim: str) -> str | None:
        """None for chatter."""
        kinds = examples("examples")
        sides = {line: "chatter" if kind == "chatter" else "lasting" for line, kind in kinds.items()}
        if self.classify(claim, sides, nearest=3) != "lasting":
            return None
        lasting = {line: kind for line, kind in kinds.items() if kind != "chatter"}
        return self.classify(claim, lasting, nearest=1) or "fact"

    def read(self, turns: list[Turn], fresh: set[str]) -> list[Finding]:
        found = []
        for run, text in reading.utterances(turns, fresh):
            # Likeness cannot tell a remark on the work in hand from one that lasts.
            if run[0].conversation.audience.project:
                continue
            for claim in open_claims(text):
                if kind := self._kind(claim):
                    memory = reading.draft(Statement(claim, kind), run)
                    extra = {**memory.extra, "judged_by": "local"}
                    found.append(Finding(replace(memory, tier="P1", reliability=0.6, extra=extra)))
        return found

    def relate(self, old: Memory, new: Memory) -> Verdict:
        """Vector similarity shows a shared topic, but not whether one statement contradicts the other."""
        by_rule, before, after = RULES.relate(old, new), claim_of(old.statement), claim_of(new.statement)
        if by_rule in (Verdict.REPLACES, Verdict.SAME) or not may_conflict(before, after):
            return by_rule
        texts = [safe(each.text, self._store.settings) for each in (old, new)]
        embedded = self._store.vectors.of_texts(texts)
        likeness = 0 if embedded is None else float(self._store.vectors.calibrated(embedded[:1] @ embedded[1])[0])
        has_new_number = bool(before.numbers and after.numbers) and before.numbers != after.numbers
        is_reversed = before.is_negative != after.is_negative
        shows_change = after.is_change and (by_rule == Verdict.UNSURE or has_new_number or is_reversed)
        # "No longer allergic to eggs" is very like "allergic to nuts", so likeness never settles a denial.
        if shows_change and likeness >= _SAME_TOPIC and not (before.is_negative or after.is_negative):
            return Verdict.REPLACES
        return Verdict.UNSURE if shows_change and likeness >= _NEAR_TOPIC else by_rule
