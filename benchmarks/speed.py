"""Speed and memory by vault size and shape, beside SQLite FTS5, Whoosh's own writer, bare git and bare Python."""

import compileall
import json
import os
import random
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import psutil
from common import arguments, header, percentile, row, scratch
from datasets import locomo, longmemeval
from synthetic import Talk, write_notes
from whoosh import fields, index

import vaultmem
from vaultmem import Vault
from vaultmem.daemon import client, server
from vaultmem.language import languages
from vaultmem.language.tokens import sentences
from vaultmem.store.vectors import code

PROGRAM = [sys.executable, "-m", "vaultmem"]
QUERIES, WARMING, PROCESSES, WRITES = 200, 50, 15, 15
Work = Callable[[str], object]


@dataclass
class Text:
    passages: list[str]
    questions: list[str]
    # To remember; none is in the vault.
    spare: list[str]


def made_up(size: int) -> Text:
    talk = Talk()
    passages = [talk.sentence() for _ in range(size + WRITES + 1)]
    questions = [talk.question(talk.chance.choice(passages)) for _ in range(QUERIES + WARMING)]
    return Text(passages[:size], questions, passages[size:])


def public(data: Path, folder: Path, size: int) -> Text:
    """LoCoMo's turns and then LongMemEval's sentences, each once, with LoCoMo's questions."""
    cases = list(locomo(data, folder))
    passages = dict.fromkeys(turn["content"].strip() for case in cases for chat in case.conversations for turn in chat)
    for case in longmemeval(data, folder):
        said = (part for chat in case.conversations for turn in chat for part in sentences(turn["content"]))
        passages |= dict.fromkeys(part for part in said if part[0].isalpha() and 8 <= len(part.split()) <= 60)
        if len(passages) > size + WRITES:
            questions = random.Random(0).sample([q.text for each in cases for q in each.questions], QUERIES + WARMING)
            return Text(list(passages)[:size], questions, list(passages)[size : size + WRITES + 1])
    raise SystemExit(f"The public sets hold only {len(passages):,} passages. Give a smaller size.")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(inputs: Iterable[str], *works: Work) -> list[float]:
    """The works take turns, so that a change in the machine's load falls on them all."""
    rounds = [[seconds(partial(work, each)) for work in works] for each in inputs]
    return [percentile(list(times), 0.5) for times in zip(*rounds, strict=True)]


def shown(time: float) -> str:
    return f"{time:.1f} s" if time >= 2 else f"{1000 * time:,.1f} ms"


def report(name: str, ours: float, baseline: str = "", theirs: float = 0) -> None:
    row(name, shown(ours), *((baseline, shown(theirs), f"{ours / theirs:.2f}") if baseline else [""] * 3))


def run(*command: str | Path, stdin: str = "") -> str:
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def bare_python(_: str) -> None:
    run(sys.executable, "-c", "pass")


def fts5(passages: list[str]) -> tuple[Work, Work]:
    """A query for any of a question's words, and one that leaves out the stop words."""
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE passages USING fts5(text, tokenize=porter)")
    database.executemany("INSERT INTO passages VALUES (?)", ((text,) for text in passages))

    def find(left_out: frozenset[str], question: str) -> None:
        words = [f'"{word}"' for word in re.findall(r"\w+", question.lower()) if word not in left_out]
        best = "SELECT text FROM passages WHERE passages MATCH ? ORDER BY rank LIMIT 20"
        database.execute(best, (" OR ".join(words) or "none",)).fetchall()

    return partial(find, frozenset()), partial(find, languages()["en"].stopwords)


def whoosh_index(passages: list[str]) -> None:
    schema = fields.Schema(text=fields.TEXT(phrase=False))
    with tempfile.TemporaryDirectory() as folder, index.create_in(folder, schema).writer(limitmb=256) as writer:
        for text in passages:
            writer.add_document(text=text)


def ask(root: Path, **event: object) -> str:
    request = {"call": "hook", "host": "openclaw", "agent": "", "input": json.dumps(event), "origin": {}}
    return str(client.ask_or_start(str(root), request, 600)["result"])


def recall(root: Path, question: str) -> str:
    return ask(root, event="prompt", prompt=question)


def remember(root: Path, text: str) -> None:
    ask(root, event="tool", name="remember", arguments={"text": text})


def hook(root: Path, question: str) -> None:
    event = json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": question})
    run(*PROGRAM, "--vault", root, "hook", "claude-code", stdin=event)


def search(root: Path, question: str) -> None:
    run(*PROGRAM, "--vault", root, "search", question)


def warm(root: Path, text: Text) -> None:
    """The timed questions stay new to it."""
    for question in text.questions[QUERIES:]:
        recall(root, question)
    while psutil.Process(server.running(str(root))).cpu_percent(1) > 10:
        pass


def add_vectors(root: Path) -> None:
    """Random ones: the time of a search does not depend on their values. The query is embedded by the real model."""
    core = Vault(root)._core
    core.store.vectors.refresh()
    contents = set(core.finder.index.read(lambda: core.finder.index.table["content"]).tolist()) - {code("")}
    values = np.random.default_rng(0).normal(0, 384**-0.5, (len(contents), 384)).astype(np.float16)
    with core.store.vectors._database as database:
        rows = zip(contents, map(bytes, values), strict=True)
        database.executemany("INSERT OR IGNORE INTO vectors VALUES (NULL, ?, 1, ?)", rows)


def searchable(root: Path, note: Path, word: str) -> None:
    with open(note, "a") as file:
        file.write(f"\n{word}\n")
    while word not in recall(root, f"What did I say about {word}?"):
        time.sleep(0.01)


def bare_commit(root: Path, text: str) -> None:
    path = f"Areas/Facts/bare {time.time_ns()}.md"
    (root / path).write_text(text)
    git = ("git", "-C", root, "-c", "core.hooksPath=/dev/null", "-c", "user.name=b", "-c", "user.email=b@example.org")
    run(*git, "add", path)
    run(*git, "commit", "--quiet", "-m", "bare")


def measure_alone(root: Path, text: Text, queries: tuple[Work, Work]) -> None:
    ours, theirs = medians(text.questions[:PROCESSES], partial(search, root), bare_python)
    report("`vaultmem search`, nothing resident", ours, "bare Python", theirs)
    vault = Vault(root)
    medians(text.questions[QUERIES:], vault.recall, *queries)
    ours, bare, telling = medians(text.questions[:QUERIES], vault.recall, *queries)
    report("Warm keyword `recall`, in process", ours, "FTS5's bare query", bare)
    report("The same", ours, "FTS5 without stop words", telling)


def measure_resident(root: Path, text: Text, bare_query: Work) -> None:
    warm(root, text)
    ours, theirs = medians(text.questions[:QUERIES], partial(recall, root), bare_query)
    report("Warm keyword `recall`, through the resident process", ours, "FTS5's bare query", theirs)
    searched, hooked, theirs = medians(
        text.questions[:PROCESSES], partial(search, root), partial(hook, root), bare_python
    )
    report("`vaultmem search`, resident process up", searched, "bare Python", theirs)
    report("Whole `hook` process", hooked, "bare Python", theirs)
    note = min(root.glob("memory/*.md"), default=None) or min(root.glob("Areas/Facts/*.md"))
    words = ("".join(random.choices("bcdfghjklm", k=12)) for _ in range(7))
    report("An edited note is searchable after", *medians(words, partial(searchable, root, note)))
    remember(root, text.spare[0])
    ours, theirs = medians(text.spare[1:], partial(remember, root), partial(bare_commit, root))
    report("`remember`, warm", ours, "bare `git add` and `commit`", theirs)
    row("Resident memory", f"{psutil.Process(server.running(str(root))).memory_info().rss / 1e6:.0f} MB", "", "", "")


def measure(root: Path, shape: str, text: Text) -> None:
    os.environ["VAULTMEM_NO_MODEL"] = "true"
    header(f"{len(text.passages):,} passages, in {shape}", "Median", "Baseline", "Its median", "Ratio")
    if not root.exists():
        write_notes(root, shape, text.passages)
        ours = seconds(partial(run, *PROGRAM, "--vault", root, "index"))
        report("First index", ours, "Whoosh's own writer", seconds(partial(whoosh_index, text.passages)))
        Vault.init(root)
        run("git", "-C", root, "gc", "--quiet")
    run(*PROGRAM, "--vault", root, "index")
    queries = fts5(text.passages)
    measure_alone(root, text, queries)
    try:
        measure_resident(root, text, queries[0])
        server.stop(str(root))
        del os.environ["VAULTMEM_NO_MODEL"]
        if Vault(root)._core.store.models.source("embed"):
            add_vectors(root)
            warm(root, text)
            ours, theirs = medians(text.questions[:QUERIES], partial(recall, root), queries[0])
            report("Warm hybrid `recall`, through the resident process", ours, "FTS5's bare query", theirs)
    finally:
        server.stop(str(root))


def corrections(count: int) -> list[dict[str, str]]:
    """Each in the same words, but about another thing."""
    said = []
    for thing in list(dict.fromkeys(Talk().words[100:]))[:count]:
        said += [
            ("user", f"Which port does the {thing} service use?"),
            ("assistant", f"The {thing} service uses port 80."),
            ("user", f"No, that's wrong. The {thing} service uses port {1000 + len(said)}."),
            ("assistant", "You're right, sorry."),
        ]
    return [{"role": role, "content": content} for role, content in said]


def measure_corrections(folder: Path, counts: list[int]) -> None:
    os.environ["VAULTMEM_NO_MODEL"] = "true"
    header("Similar corrections, in one capture", "Lessons kept", "Time", "For each")
    for count in counts:
        with tempfile.TemporaryDirectory(dir=folder) as root:
            vault = Vault.init(root)
            took = seconds(partial(vault.capture, corrections(count)))
            row(f"{count:,}", len(vault.list(type="lesson")), shown(took), shown(took / count))


def main() -> None:
    parser = arguments(__doc__, needs_data=False)
    parser.add_argument("data", type=Path, nargs="?", help="the folder of public data sets; made-up text without it")
    parser.add_argument("--sizes", nargs="*", type=int, default=[10_000, 100_000])
    parser.add_argument("--shapes", nargs="+", default=["logs", "notes"], choices=["logs", "notes"])
    parser.add_argument("--corrections", nargs="*", type=int, default=[200, 2000])
    parser.add_argument("--keep", type=Path, help="keep the vaults in this folder, and use those that are there")
    given = parser.parse_args()
    # As an installer does. Where Python may not write bytecode, each process would compile the package again.
    compileall.compile_dir(Path(vaultmem.__file__).parent, quiet=1)
    with scratch(given.keep) as folder:
        folder.mkdir(exist_ok=True)
        for size in given.sizes:
            text = public(given.data, folder, size) if given.data else made_up(size)
            for shape in given.shapes:
                measure(folder / f"{shape}-{size}", shape, text)
        if given.corrections:
            measure_corrections(folder, given.corrections)
    print(f"\nLoad average at the end: {psutil.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
