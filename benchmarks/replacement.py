"""Whether search ranks a newer statement above the one that it updates."""

import os
from pathlib import Path

from common import arguments, header, mean, row, scratch
from retrieval import first_turns, plain, vaults

from vaultmem import Vault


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
    parser = arguments(__doc__)
    parser.add_argument("--keep", type=Path, help="the folder given to retrieval.py, to use its vaults")
    given = parser.parse_args()
    with scratch(given.keep) as folder:
        updates(given.data, folder)


if __name__ == "__main__":
    main()
