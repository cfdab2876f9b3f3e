"""Rankers to compare with: BM25 over bare turns, and that fused with vectors by equal-weight RRF."""

from collections import Counter

import numpy as np
from datasets import Case

from vaultmem import Vault
from vaultmem.language.tokens import query_terms, terms
from vaultmem.store.vectors import code

K1, B, RRF_K = 1.2, 0.75, 60


class Baselines:
    """They share vaultmem's tokeniser and vectors, so that only the ranking differs."""

    def __init__(self, vault: Vault, case: Case) -> None:
        self.vectors = vault._core.store.vectors
        self.turns = [message for conversation in case.conversations for message in conversation]
        self.counts = [Counter(terms(f"{turn.get('name', '')} {turn['content']}")) for turn in self.turns]
        self.lengths = np.array([counts.total() for counts in self.counts])
        self.texts = [f"{turn.get('name')}: " * ("name" in turn) + turn["content"].strip() for turn in self.turns]
        self.contents = np.array(list(map(code, self.texts)))

    def bm25(self, query: str) -> np.ndarray:
        scores = np.zeros(len(self.turns))
        for term in query_terms(query):
            found = np.array([max(counts[form] for form in term.forms) for counts in self.counts])
            rarity = np.log(1 + (len(found) - np.count_nonzero(found) + 0.5) / (np.count_nonzero(found) + 0.5))
            scores += rarity * found * (K1 + 1) / (found + K1 * (1 - B + B * self.lengths / self.lengths.mean()))
        return scores

    def answer(self, query: str, fused: bool) -> tuple[list[str], str]:
        """The first five turns, and as many dated ones as fit in 2,500 characters."""
        scores = self.bm25(query)
        if fused:
            self.vectors.add([text for text, turn in zip(self.texts, self.turns, strict=True) if "name" in turn])
            likeness = self.vectors.likeness(self.vectors.of_query(query), self.vectors.slots(self.contents))
            by_words, by_meaning = (1 / (RRF_K + 1 + np.argsort(np.argsort(-each))) for each in (scores, likeness))
            # A turn with no vector, the assistant's, keeps its place by keywords.
            scores = by_words + np.where(np.isnan(likeness), by_words, by_meaning)
        ranked = [self.turns[position] for position in np.argsort(-scores)[:60]]
        block = "\n".join(f"{turn['time'][:10]} {turn.get('name', turn['role'])}: {turn['content']}" for turn in ranked)
        return [turn["content"] for turn in ranked[:5]], block[:2500]
