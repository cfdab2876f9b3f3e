"""How often a statement replaces the one that it makes untrue, and how often one that it does not."""

import os
from pathlib import Path

from common import OWN_DATA, arguments, header, load_lines, mean, row, scratch
from retrieval import first_turns, plain, vaults

from vaultmem import Vault


def say(vault: Vault, pair: dict, chat: str, by_capture: bool) -> None:
    for time, text in (("2026-01-10", pair["old"]), ("2026-02-20", pair["new"])):
        os.environ["VAULTMEM_NOW"] = time
        if by_capture:
            vault.capture([{"role": "user", "content": text}], chat=chat)
        else:
            vault.remember(text, chat=chat)


def pairs(folder: Path) -> None:
    """Each pair is said in a chat of its own, so that no other pair can touch it."""
    items = load_lines(OWN_DATA / "replacements.jsonl")
    header(
        "Stored by",
        "Method",
        "Part",
        "Pairs",
        "Replacements found",
        "Or flagged",
        "Wrongly replaced",
        "Wrongly flagged",
    )
    for by_capture in (False, True):
        vault = Vault.init(folder / f"pairs-{by_capture}")
        for number, pair in enumerate(items):
            say(vault, pair, str(number), by_capture)
        for method in ("rules", "models")[: 1 + any(vault.status()["models"].values())]:
            if method == "models":
                vault.checkpoint()
            replaced = {memory.chat for memory in vault.list(status="superseded")}
            flagged = {item.memory.chat for item in vault.review() if item.other}
            for split in ("tune", "held"):
                yes, no = (
                    [str(n) for n, p in enumerate(items) if (p["split"], p["replaces"]) == (split, side)]
                    for side in (True, False)
                )
                found = [mean(each in group for each in yes) for group in (replaced, replaced | flagged)]
                wrong = [mean(each in group for each in no) for group in (replaced, flagged)]
                row("capture" if by_capture else "remember", method, split, len(yes + no), *found, *wrong)


def updates(data: Path, folder: Path) -> None:
    header("Knowledge updates", "Questions", "Newer evidence comes first")
    cases = [
        (path, case)
        for path, case in vaults(data, "longmemeval", folder)
        if case.questions[0].kind == "knowledge-update"
    ]
    for method in ("no model", "hybrid"):
        is_first = []
        for path, case in cases:
            (question,), vault = case.questions, Vault(path, use_models=method == "hybrid")
            os.environ["VAULTMEM_NOW"] = question.time.isoformat()
            vault.index()
            said = [plain(message["content"]) for conversation in case.conversations for message in conversation]
            evidence = list(map(plain, question.evidence))
            found = [turn for turn in first_turns(vault.search(question.text), said) if turn in evidence]
            is_first.append(found[:1] == evidence[-1:])
        row(method, len(cases), mean(is_first))


def main() -> None:
    parser = arguments(__doc__, needs_data=False)
    parser.add_argument("data", nargs="?", type=Path, help="with it, LongMemEval's knowledge updates are run too")
    parser.add_argument("--keep", type=Path, help="the folder given to retrieval.py, to use its vaults")
    given = parser.parse_args()
    with scratch() as folder:
        pairs(folder)
    if given.data:
        with scratch(given.keep) as folder:
            updates(given.data, folder)


if __name__ == "__main__":
    main()
