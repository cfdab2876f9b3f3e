"""Summaries, lessons and patterns, by rules and with the embedder, on the project's model-labelled sets."""

import os
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, count
from pathlib import Path
from statistics import median

from common import OWN_DATA, arguments, header, load_lines, mean, row, scratch

from vaultmem import Memory, Vault
from vaultmem.language.summary import word_count
from vaultmem.language.tokens import sentences
from vaultmem.store.links import linked_ids, without_links

LANGUAGES = ("en", "zh", "fr")
_numbers = count()


def new_vault(folder: Path, method: str) -> Vault:
    return Vault(Vault.init(folder / str(next(_numbers))).path, use_models=method == "models")


def part(name: str, split: str) -> list[dict]:
    return [item for item in load_lines(OWN_DATA / f"{name}.jsonl") if item["split"] == split]


def say(vault: Vault, item: dict, session: str) -> None:
    turns = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(item["turns"])]
    vault.capture(turns, session=session)


def quotes(note: Memory) -> list[str]:
    return [without_links(line)[2:] for line in note.text.splitlines() if line.startswith("- ")]


def first_words(item: dict, words: float) -> list[str]:
    """The baseline: a conversation's opening."""
    kept = []
    for sentence in (each for turn in item["turns"] for each in sentences(turn)):
        if (words := words - word_count(sentence)) >= 0:
            kept.append(sentence)
    return kept


def summaries_of(vault: Vault, item: dict, other: dict, is_first: bool) -> Iterator[tuple[str, list[str], float]]:
    """Each kind's lines, and the seconds that it took. Only the task summary has the other work to tell apart."""
    task = vault.tasks.start(vault.tasks.add(item["task"]).id).task
    for each in (item, other) if is_first else (other, item):
        say(vault, each, "own" if each is item else "other")
    for kind, write in (
        ("task summary", lambda: vault.tasks.done(task.id, outcome=item["outcome"], dry_run=True).summary),
        ("handoff", lambda: vault.handoff(session="own", dry_run=True)),
        ("retrospective", lambda: vault.summary("own", dry_run=True)),
    ):
        start = time.perf_counter()
        yield kind, quotes(write()), time.perf_counter() - start


def summaries(folder: Path, method: str, split: str) -> None:
    kept, stray, seconds = defaultdict(lambda: defaultdict(list)), defaultdict(list), defaultdict(list)
    for code in LANGUAGES:
        items = part(f"work-{code}", split)
        for place, item in enumerate(items):
            other = items[place - 1]
            elsewhere = " ".join(other["turns"] + [item["turns"][n] for n in item["asides"]])
            found = list(summaries_of(new_vault(folder, method), item, other, bool(place % 2)))
            for kind, lines, took in found + [("the first 150 words", first_words(item, 150), 0)] * (method == "rules"):
                text = " ".join(" ".join(lines).split())
                kept[kind][code].append(mean(" ".join(key.split()) in text for key in item["key"]))
                stray[kind] += [line in elsewhere for line in lines]
                seconds[kind].append(took)
    for kind, shares in kept.items():
        whole = [share for each in shares.values() for share in each]
        took = f"{median(seconds[kind]):.2f} s" if kind == "task summary" else ""
        row(kind, method, split, len(whole), mean(whole), *map(mean, shares.values()), mean(stray[kind]), took)


def outcomes(folder: Path, method: str, split: str) -> None:
    vault, found, junk = new_vault(folder, method), [], []
    for item in part("outcomes", split):
        finished = vault.tasks.done(vault.tasks.add(item["task"]).id, outcome=item["outcome"], dry_run=True)
        taught = [lesson.statement for lesson in finished.lessons]
        found += [any(each in lesson or lesson in each for each in taught) for lesson in item["lessons"]]
        others = [each for each in sentences(item["outcome"]) if each not in " ".join(item["lessons"])]
        junk += [each in taught for each in others]
    row(method, split, len(found), mean(found), len(junk), mean(junk))


def pairs(folder: Path, method: str, split: str) -> None:
    vault, joined, caught = new_vault(folder, method), defaultdict(list), defaultdict(list)
    for item in part("lesson-pairs", split):
        ids = {vault.lessons.add(**item[side]).id for side in ("first", "second")}
        joined[item["same"]].append(len(ids) == 1)
        caught[item["same"]].append(len(ids) == 1 or bool(vault.lessons.check().duplicates))
        for lesson in vault.lessons.list():
            vault.forget(lesson.id)
    shares = (mean(table[is_same]) for is_same in (True, False) for table in (joined, caught))
    row(method, split, sum(map(len, joined.values())), *shares)


def patterns(folder: Path, method: str, split: str) -> None:
    right = made = wanted = 0
    for user in part("lesson-groups", split):
        vault = new_vault(folder, method)
        themes = {vault.lessons.add(each["right"], when=each["when"]).id: each["theme"] for each in user["lessons"]}
        vault.refine()
        true = {pair for pair in combinations(sorted(themes), 2) if themes[pair[0]] == themes[pair[1]] != ""}
        groups = (sorted(linked_ids(pattern, "lessons")) for pattern in vault.list(type="pattern"))
        grouped = {pair for group in groups for pair in combinations(group, 2)}
        right, made, wanted = right + len(true & grouped), made + len(grouped), wanted + len(true)
    row(method, split, wanted, right / wanted, right / max(made, 1))


TABLES = {
    summaries: ("Note", "Method", "Part", "Conversations", "Key facts kept", *LANGUAGES, "Stray lines", "Median time"),
    outcomes: ("Outcomes", "Part", "Advice", "Became a lesson", "Other sentences", "Became one"),
    pairs: ("Lesson pairs", "Part", "Pairs", "Same: joined", "Or listed", "Different: joined", "Or listed"),
    patterns: ("Patterns", "Part", "Pairs on one theme", "Grouped", "Grouped pairs that are right"),
}


def main() -> None:
    parser = arguments(__doc__, needs_data=False)
    parser.add_argument("--only", choices=[table.__name__ for table in TABLES])
    parser.add_argument("--split", choices=("tune", "held"))
    chosen = parser.parse_args()
    os.environ["VAULTMEM_NOW"] = "2026-03-05T10:00"
    with scratch() as folder:
        methods = ("rules", "models")[: 1 + bool(new_vault(folder, "models").status()["models"]["embed"])]
        for table in (each for each in TABLES if chosen.only in (None, each.__name__)):
            header(*TABLES[table])
            for split in [chosen.split] if chosen.split else ["tune", "held"]:
                # No model has a part in picking a summary's lines.
                for method in methods[:1] if table is summaries else methods:
                    table(folder, method, split)


if __name__ == "__main__":
    main()
