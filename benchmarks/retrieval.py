"""How often `search` and `recall` find the evidence for a question, and how often `recall` stays silent."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable

from common import arguments, header, load, mean, row, scratch
from datasets import SETS, Case, Question

from vaultmem import Hit, Vault


def plain(text: str) -> str:
    return " ".join(text.split())


def first_turns(vault: Vault, hits: Iterable[Hit], case: Case, count: int = 5) -> list[str]:
    """The first turns returned. A memory counts as the turn that it came from."""
    said = [plain(message["content"]) for conversation in case.conversations for message in conversation]
    turns = []
    for hit in hits:
        text = plain(hit.text)
        if hit.role == "memory":
            words = re.sub(r" \([\d– -]+\)", "", text)
            text = next((turn for turn in said if words in turn), text)
        turns.append(text)
    return list(dict.fromkeys(turns))[:count]


def score(vault: Vault, case: Case, question: Question, **options: object) -> tuple[float, float]:
    """R@5, and the share of the evidence that stands whole in the recall block."""
    os.environ["VAULTMEM_NOW"] = question.time.isoformat()
    turns = first_turns(vault, vault.search(question.text, 10, **options), case)
    block = re.sub(r" \([\d– -]+\)", "", plain(vault.recall(question.text, 2500)))
    evidence = list(map(plain, question.evidence))
    return mean(each in turns for each in evidence), mean(each in block for each in evidence)
