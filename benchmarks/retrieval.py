"""How often `search` and `recall` find the evidence for a question, and how often `recall` stays silent."""

import os
import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from baselines import Baselines
from common import arguments, header, load, load_lines, mean, row, scratch
from datasets import SETS, Case, Question

from vaultmem import Hit, Vault
from vaultmem.store.turns import log_paths, logged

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


def cited_turns(vault: Vault) -> dict[str | None, list[str]]:
    """The texts of the turns that each reflected memory cites."""
    store = vault._core.store
    texts = {turn.id: plain(turn.text) for path in log_paths(store) for turn in logged(store, path)}
    reflected = (memory for memory in store.catalog() if memory.judged_by == "reflection")
    return {memory.id: [texts[each] for each in memory.turns if each in texts] for memory in reflected}


def first_turns(hits: Iterable[Hit], said: list[str], cited: dict[str | None, list[str]]) -> list[str]:
    """The first five turns returned. A memory counts as the turn that it came from, or as all those that it cites."""
    turns = []
    for hit in hits:
        text = plain(hit.text)
        if hit.role == "memory":
            turns += cited.get(hit.id) or [next((turn for turn in said if text in turn), text)]
        else:
            turns.append(text)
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
    cited, results = cited_turns(vault), []
    for question in case.questions:
        os.environ["VAULTMEM_NOW"] = question.time.isoformat()
        if baselines:
            turns, block = baselines.answer(question.text, fused=method == "plain RRF")
            results.append(shares(question, list(map(plain, turns)), block))
        else:
            turns = first_turns(vault.search(question.text, 10, deep=method == "deep"), said, cited)
            results.append(shares(question, turns, vault.recall(question.text, 2500, deep=method == "deep")))
    return results


def reflect(path: Path, answers: Path) -> int:
    """Replay recorded answers to a vault's batches, in order. Returns how many memories they give."""
    vault, kept = Vault(path, use_models=False), set()
    for number, answer in enumerate(load_lines(answers), 1):
        if not (batch := vault.reflect_prompt().batch):
            raise SystemExit(f"No batch is left for line {number} of {answers}. Record the answers again.")
        kept |= {memory.id for memory in vault.reflect_apply({"batch": batch} | answer).memories}
    if vault.reflect_prompt().batch:
        raise SystemExit(f"{answers} leaves batches unanswered. Record an answer to each.")
    return len(kept)


def with_and_without_reflection(data: Path, folder: Path, answers: Path, methods: list[str]) -> None:
    path, case = next(vaults(data, "locomo", folder))
    with tempfile.TemporaryDirectory() as name:
        reflected = shutil.copytree(path, Path(name, "reflected"))
        os.environ["VAULTMEM_NOW"] = case.questions[0].time.isoformat()
        count = reflect(reflected, answers)
        header("LoCoMo's first conversation", "Questions", "R@5", f"R@5 with {count} reflected memories")
        for method in methods:
            recalls = (mean(recall for recall, _ in measure(each, case, method)) for each in (path, reflected))
            row(method, len(case.questions), *recalls)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--sets", nargs="+", default=list(SETS), choices=list(SETS))
    parser.add_argument("--methods", nargs="+", default=METHODS, choices=METHODS)
    parser.add_argument("--keep", type=Path, help="keep vaults and vectors here, for the next run")
    parser.add_argument(
        "--answers", type=Path, help="recorded answers to the batches of LoCoMo's first conversation, one a line"
    )
    given = parser.parse_args()
    requests = load(given.data / "plain-requests.json")
    with scratch(given.keep) as folder:
        if given.answers:
            with_and_without_reflection(given.data, folder, given.answers, given.methods)
            return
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
