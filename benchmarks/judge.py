"""What the local judge adds to the rules, through `capture`, `remember` and `checkpoint`."""

import os
import resource
import shutil
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from common import OWN_DATA, arguments, header, load, load_lines, mean, row, scratch

from vaultmem import Vault
from vaultmem.store.memory import new_memory, render_memory

LANGUAGES = ("en", "zh", "fr")
TRAINING = Path(__file__).parent.parent / "training/data/round-1"


def lines(file: Path) -> list[list[str]]:
    return [line.split("\t") for line in file.read_text("utf-8").splitlines()]


def said(*texts: str) -> list[dict[str, str]]:
    """With a reply to each, so that none is read as the end of the one before."""
    return [
        each for text in texts for each in ({"role": "user", "content": text}, {"role": "assistant", "content": "Ok."})
    ]


def methods(vault: Vault) -> Iterator[str]:
    yield "rules"
    vault.checkpoint()
    yield "local"


def pairs(data: Path, folder: Path) -> None:
    """Each pair in a chat of its own. It counts as replaced if a memory of the older statement is superseded."""
    items = [(language, *each) for language in LANGUAGES for each in lines(OWN_DATA / f"pairs-{language}.tsv")]
    header("Stored by", "Judge", "Replacements found", *LANGUAGES, "Or flagged", "Wrongly replaced", "Wrongly flagged")
    for way in ("remember", "capture"):
        vault = Vault.init(folder / way)
        for side, day in ((2, "2026-01-10"), (3, "2026-02-20")):
            os.environ["VAULTMEM_NOW"] = day
            for number, item in enumerate(items):
                if way == "capture":
                    vault.capture(said(item[side]), chat=str(number))
                else:
                    vault.remember(item[side], chat=str(number))
        for method in methods(vault):
            replaced = {int(memory.chat) for memory in vault.list(status="superseded")}
            flagged = {int(item.memory.chat) for item in vault.review() if item.other}
            yes, no = ([n for n, item in enumerate(items) if (item[1] == "R") == side] for side in (True, False))
            found = [mean(n in replaced for n in yes if items[n][0] in each) for each in (LANGUAGES, *zip(LANGUAGES))]
            wrong = [mean(n in group for n in no) for group in (replaced, flagged)]
            row(way, method, *found, mean(n in replaced | flagged for n in yes), *wrong)


def messages(data: Path, folder: Path) -> None:
    header("Messages", "Judge", "Kept", "Junk")
    for language in LANGUAGES:
        vault, items = Vault.init(folder / language), lines(OWN_DATA / f"messages-{language}.tsv")
        for number, (_, text) in enumerate(items):
            vault.capture(said(text), chat=str(number))
        for method in methods(vault):
            kept = {int(memory.chat) for memory in vault.list()}
            sides = ([n for n, item in enumerate(items) if (item[0] == "skip") == side] for side in (False, True))
            row(language, method, *(mean(n in kept for n in side) for side in sides))


def prompts(data: Path, folder: Path) -> None:
    header("Coding prompts", "Judge", "Messages", "Gave a memory")
    items = load_lines(data / "coding-prompts.jsonl")
    for label in ("skip", "keep"):
        vault, texts = Vault.init(folder / label), [item["text"] for item in items if item["label"] == label]
        vault.capture(said(*texts), project="app")
        for method in methods(vault):
            row(
                label,
                method,
                len(texts),
                len({memory.source for memory in vault.list(status="all") if not memory.is_withdrawn}) / len(texts),
            )


def memora(data: Path, folder: Path) -> None:
    """Every session is captured whole. A liking is held by the memories of its session that name it."""
    outcomes = defaultdict(list)
    for person, sessions in load(data / "memora-dev.json").items():
        vault, stated, ended = Vault.init(folder / person), {}, []
        for number, session in enumerate(sessions):
            os.environ["VAULTMEM_NOW"] = (
                datetime.fromisoformat(session["date"]) + timedelta(minutes=15 * number)
            ).isoformat()
            roles = {"user_agent": "user", "ai_agent": "assistant"}
            turns = [{"role": roles[each["speaker"]], "content": each["message"]} for each in session["conversation"]]
            vault.capture(turns, session=str(number))
            if session["session_type"] != "preference":
                continue
            details = session["operation_details"]
            gone = details.get("old_item") or details["item"]
            if session["operation"] != "add" and gone in stated:
                ended.append((gone, stated.pop(gone)))
            if session["operation"] != "delete":
                stated[details["item"]] = str(number)
        for method in methods(vault):
            memories = [each for each in vault.list(status="all") if not each.is_withdrawn]
            for kind, likings in (("ended", ended), ("standing", stated.items())):
                for item, session in likings:
                    held = [m for m in memories if m.get("session") == session and item.lower() in m.text.lower()]
                    retired = [memory.status == "superseded" for memory in held]
                    outcomes[method, f"{kind} kept"].append(bool(held))
                    outcomes[method, kind] += [all(retired)] if held else []
                    outcomes[method, f"{kind} in part"] += [any(retired)] if held else []
    header("Memora", "Ended likings kept", "Retired", "In part", "Standing likings kept", "Retired", "In part")
    for method in ("rules", "local"):
        cells = []
        for kind in ("ended", "standing"):
            kept = outcomes[method, f"{kind} kept"]
            cells += [
                f"{sum(kept)} of {len(kept)}",
                mean(outcomes[method, kind]),
                mean(outcomes[method, f"{kind} in part"]),
            ]
        row(method, *cells)


def speed(data: Path, folder: Path) -> None:
    """The command in a new process, so that loading the models counts. The vault has not been judged before."""
    shutil.rmtree(folder / "large", ignore_errors=True)
    vault = Vault.init(folder / "large")
    known = [each for language in LANGUAGES for each in lines(TRAINING / f"pairs-{language}.tsv")]
    older = list(dict.fromkeys(each[1] for each in known))[:5000]
    (vault.path / "Areas/Facts").mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(older):
        memory = new_memory(text, "fact", datetime(2026, 1, 1) + timedelta(minutes=number))
        (vault.path / f"Areas/Facts/{number}.md").write_text(render_memory(memory), "utf-8")
    os.environ["VAULTMEM_NOW"] = "2026-02-20"
    Vault(vault.path, use_models=False).checkpoint()
    vault.index()
    header("Memories", "New turns", "Seconds", "CPU seconds", "Peak MB")
    for start in (0, 1):
        vault.capture(said(*(each[2] for each in known[start::150][:50])), session=str(start))
        began, before = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN)
        command = [sys.executable, "-m", "vaultmem", "--vault", str(vault.path), "checkpoint"]
        subprocess.run(command, check=True, capture_output=True)
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        row(len(older), 50, time.perf_counter() - began, sum(used[:2]) - sum(before[:2]), used.ru_maxrss // 1024)


def main() -> None:
    parts = {part.__name__: part for part in (pairs, messages, prompts, memora, speed)}
    parser = arguments(__doc__)
    parser.add_argument("--parts", nargs="+", default=list(parts), choices=list(parts))
    given = parser.parse_args()
    with scratch() as folder:
        for name in given.parts:
            parts[name](given.data, folder)


if __name__ == "__main__":
    main()
