"""How often `search` and `recall` find the evidence for a question, and how often `recall` stays silent."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from baselines import Baselines
from common import arguments, header, load, mean, row, scratch
from datasets import SETS, Case, Question

from vaultmem import Hit, Vault

METHODS = ("plain BM25", "plain RRF", "no model", "hybrid", "deep")
SILENCE = {"locomo": "en", "locomo-bursts": "en", "longmemeval": "en", "memdaily": "zh"}
_ADDED_DATE = re.compile(r" \(\d{4}[\d– -]*\)")


def plain(text: str) -> str:
    return _ADDED_DATE.sub("", " ".join(text.split()))


def vaults(data: Path, name: str, folder: Path, step: int = 1) -> Iterator[tuple[Path, Case]]:
    """Each case as a vault, captured a conversation at a time. One that is there already is used again."""
    for number, case in enumerate(SETS[name](data, folder)):
        if number % step:
            continue
        path = folder / name / str(number)
        if not (path / ".git/complete").exists():
            vault = Vault.init(path)
            for session, conversation in enumerate(case.conversations):
                os.environ["VAULTMEM_NOW"] = conversation[-1]["time"] if conversation else "2023-01-01"
                vault.capture(conversation, session=f"s{session}")
            (path / ".git/complete").touch()
        yield path, case


def first_turns(hits: Iterable[Hit], said: list[str]) -> list[str]:
    """The first five turns returned. A memory counts as the turn that it came from."""
    turns = []
    for hit in hits:
        text = plain(hit.text)
        turns.append(next((turn for turn in said if text in turn), text) if hit.role == "memory" else text)
    return list(dict.fromkeys(turns))[:5]


def shares(question: Question, turns: list[str], block: str) -> tuple[float, float]:
    """Of the evidence turns: the share among `turns`, and the share that stands whole in `block`."""
    evidence, block = list(map(plain, question.evidence)), plain(block)
    return mean(each in turns for each in evidence), mean(each in block for each in evidence)


def measure(path: Path, case: Case, method: str) -> list[tuple[float, float]]:
    vault = Vault(path, use_models=method not in ("no model", "plain BM25"))
    vault.index()
    said = [plain(message["content"]) for conversation in case.conversations for message in conversation]
    baselines = Baselines(vault, case) if method.startswith("plain") else None
    results = []
    for question in case.questions:
        os.environ["VAULTMEM_NOW"] = question.time.isoformat()
        if baselines:
            turns, block = baselines.answer(question.text, fused=method == "plain RRF")
            results.append(shares(question, list(map(plain, turns)), block))
        else:
            turns = first_turns(vault.search(question.text, 10, deep=method == "deep"), said)
            results.append(shares(question, turns, vault.recall(question.text, 2500, deep=method == "deep")))
    return results


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=list(SETS), choices=list(SETS))
    parser.add_argument("--methods", nargs="+", default=METHODS, choices=METHODS)
    parser.add_argument("--keep", type=Path, help="keep vaults and vectors here, for the next run")
    given = parser.parse_args()
    requests = load(given.data / "plain-requests.json")
    with scratch(given.keep) as folder:
        header("Set", "Method", "Questions", "R@5", "In 2,500 characters", "Silent on plain requests")
        for name in given.sets:
            cases = list(vaults(given.data, name, folder))
            for method in given.methods:
                found = defaultdict(list)
                for number, (path, case) in enumerate(cases):
                    found["scores"] += measure(path, case, method)
                    if method in ("no model", "hybrid"):
                        # Each request is put to one vault.
                        vault = Vault(path, use_models=method == "hybrid")
                        found["silent"] += [
                            not vault.recall(each) for each in requests[SILENCE[name]][number :: len(cases)]
                        ]
                recall, budget = map(mean, zip(*found["scores"], strict=True))
                row(
                    name, method, len(found["scores"]), recall, budget, mean(found["silent"]) if found["silent"] else ""
                )


if __name__ == "__main__":
    main()
