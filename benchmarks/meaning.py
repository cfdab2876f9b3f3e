"""What vectors add: preferences recalled for a request, search across languages, and embedding speed."""

import logging
import random
import time
from pathlib import Path

from common import arguments, header, load, mean, row, scratch, unpack
from datasets import locomo

from vaultmem import Memory, Vault
from vaultmem.config import load_settings
from vaultmem.models import Models
from vaultmem.models.local import threads
from vaultmem.notes.properties import parse_note
from vaultmem.store.memory import render_memory

DISTRACTORS = 20


def preference_vaults(data: Path, folder: Path) -> list[tuple[list[Memory], dict]]:
    """For each preference, its memory and 20 of other topics, as `remember` makes them."""
    items, chance = load(data / "preferences.json"), random.Random(1)
    source = Vault.init(folder / "empty")
    memories = [source.remember(item["preference"], dry_run=True) for item in items]
    found = []
    for memory, item in zip(memories, items, strict=True):
        others = [each for each, other in zip(memories, items, strict=True) if other["topic"] != item["topic"]]
        found.append(([memory, *chance.sample(others, DISTRACTORS)], item))
    return found


def preferences(data: Path, folder: Path) -> None:
    header("Preferences", "Requests", "Recalled", "Lines in a block", "Silent on plain requests")
    cases, requests = preference_vaults(data, folder), load(data / "plain-requests.json")["en"]
    (root := folder / "twenty-one").mkdir(exist_ok=True)
    for name, use_models in (("no model", False), ("hybrid", True)):
        vault, blocks, silent = Vault(root, use_models=use_models), [], []
        for number, (notes, item) in enumerate(cases):
            for old in root.iterdir():
                old.unlink()
            for note in notes:
                (root / Path(note.path).name).write_text(render_memory(note), "utf-8")
            vault.index()
            blocks.append(vault.recall(item["question"]))
            silent += [not vault.recall(request) for request in requests[number : number + 1]]
        recalled = mean(item["preference"][:60] in block for block, (_, item) in zip(blocks, cases, strict=True))
        row(name, len(cases), recalled, mean(block.count("\n- ") for block in blocks), mean(silent))


def across_languages(data: Path, folder: Path) -> None:
    """A page's title and description in one language should find that page in the English manual."""
    root = unpack(data / "vault-obsidian-help.tar.xz", folder)
    pages = {}
    for language in (each for each in root.iterdir() if each.is_dir()):
        notes = {file: parse_note(file.read_text("utf-8")) for file in sorted(language.rglob("*.md"))}
        pages[language.name] = {n.get("permalink"): (file, n) for file, n in notes.items() if n.get("permalink")}
    header("Asked in", "Pages", "hit@5, no model", "hit@5, hybrid")
    vaults = [Vault(root / "en", use_models=use_models) for use_models in (False, True)]
    vaults[1].index()
    for language in sorted(pages.keys() - {"en"}):
        shared = sorted(pages[language].keys() & pages["en"].keys())
        queries = [f"{file.stem} {note.get('description')}" for file, note in map(pages[language].get, shared)]
        wanted = [pages["en"][key][0].relative_to(root / "en").as_posix() for key in shared]
        pairs = list(zip(queries, wanted, strict=True))
        row(language, len(shared), *(mean(w in [h.path for h in v.search(q, 5)] for q, w in pairs) for v in vaults))


def speed(data: Path, folder: Path) -> None:
    from llama_cpp import Llama

    texts = list({turn["content"]: 0 for chat in next(locomo(data, folder)).conversations for turn in chat})[:200]
    path = Models(load_settings(None)).source("embed").location
    options = {"embedding": True, "verbose": False, "n_threads_batch": threads(), "n_threads": threads()}
    bare = {flash: Llama(path, flash_attn=flash, **options) for flash in (True, False)}
    tokens = sum(len(bare[True].tokenize(text.encode())) for text in texts)
    runs = {
        "library, one batch, flash attention": lambda _: bare[True].embed(texts),
        "library, one at a time, flash attention": lambda _: [bare[True].embed(text) for text in texts],
        "library, one at a time": lambda _: [bare[False].embed(text) for text in texts],
        "vaultmem index": lambda vault: vault.index(),
    }
    best = dict.fromkeys(runs, 0.0)
    for round_ in range(3):
        (root := folder / f"speed-{time.time_ns()}-{round_}").mkdir()
        (root / "Turns.md").write_text("\n\n".join(texts), "utf-8")
        Vault(root, use_models=False).index()
        vault = Vault(root)
        vault.status()
        for name, run in runs.items():
            start = time.perf_counter()
            run(vault)
            best[name] = max(best[name], tokens / (time.perf_counter() - start))
    header("Embedding", "Tokens a second, best of three")
    for name, rate in best.items():
        row(name, round(rate))


def main() -> None:
    parts = {"preferences": preferences, "languages": across_languages, "speed": speed}
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", default=list(parts), choices=list(parts))
    parser.add_argument("--keep", type=Path, help="keep vaults and vectors here, for the next run")
    given = parser.parse_args()
    logging.getLogger("vaultmem").setLevel(logging.ERROR)
    with scratch(given.keep) as folder:
        for name in given.parts:
            parts[name](given.data, folder)


if __name__ == "__main__":
    main()
