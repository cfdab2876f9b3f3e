"""Speed and memory by vault size and shape, beside SQLite FTS5, Whoosh's own searcher, bare git and bare Python."""

import compileall
import json
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import psutil
from common import arguments, header, percentile, row, scratch
from synthetic import COMMON, Talk, write_notes
from whoosh import fields, index, query

import vaultmem
from vaultmem import Vault
from vaultmem.daemon import client, server
from vaultmem.store.vectors import code

PROGRAM = [sys.executable, "-m", "vaultmem"]
QUERIES = 200


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def timing(work: Callable[[str], object], inputs: Iterable[str], share: float) -> str:
    return f"{1000 * percentile([seconds(lambda: work(each)) for each in inputs], share):,.1f} ms"  # noqa: B023


def run(*command: str | Path, stdin: str = "") -> str:
    return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout


def telling(question: str) -> list[str]:
    return [word for word in question.lower().rstrip("?").split()[1:] if word not in map(str.lower, COMMON)] or ["none"]


def baselines(folder: Path, texts: list[str], questions: list[str]) -> dict[str, str]:
    database = sqlite3.connect(":memory:")
    database.execute("CREATE VIRTUAL TABLE passages USING fts5(text, tokenize=porter)")
    database.executemany("INSERT INTO passages VALUES (?)", ((text,) for text in texts))
    best = "SELECT text FROM passages WHERE passages MATCH ? ORDER BY rank LIMIT 20"
    folder.mkdir()
    whoosh = index.create_in(str(folder), fields.Schema(text=fields.TEXT(phrase=False)))

    def fts5(words: list[str]) -> None:
        database.execute(best, (" OR ".join(words),)).fetchall()

    def build() -> None:
        with whoosh.writer(limitmb=256) as writer:
            for text in texts:
                writer.add_document(text=text)

    built = seconds(build)
    with whoosh.searcher() as searcher:
        return {
            "FTS5's bare query, p95": timing(lambda q: fts5(q.rstrip("?").split()), questions, 0.95),
            "The same without the commonest words, p95": timing(lambda q: fts5(telling(q)), questions, 0.95),
            "Whoosh's own searcher, p95": timing(
                lambda q: searcher.search(query.Or([query.Term("text", w) for w in telling(q)]), limit=20),
                questions[:50],
                0.95,
            ),
            "Whoosh's own first index": f"{built:.1f} s",
        }


def prompt(question: str) -> str:
    return json.dumps({"hook_event_name": "UserPromptSubmit", "prompt": question})


def ask(root: Path, host: str, event: str) -> str:
    return str(
        client.ask_or_start(str(root), {"call": "hook", "host": host, "agent": "", "input": event}, 600)["result"]
    )


def recall(root: Path, question: str) -> str:
    return ask(root, "openclaw", json.dumps({"event": "prompt", "prompt": question}))


def warm(root: Path, questions: list[str], name: str) -> dict[str, str]:
    """The timed questions are new to it, as they are to the baselines."""
    for question in questions[QUERIES:]:
        recall(root, question)
    while psutil.Process(server.running(str(root))).cpu_percent(1) > 10:
        pass
    return {
        f"Warm {name} `recall`, p95": timing(lambda q: recall(root, q), questions[:QUERIES], 0.95),
        f"Whole `hook` process, {name}, p95": timing(
            lambda q: run(*PROGRAM, "--vault", root, "hook", "claude-code", stdin=prompt(q)), questions[:60], 0.95
        ),
    }


def add_vectors(root: Path) -> None:
    """Random ones: the time of a search does not depend on their values. The query is embedded by the real model."""
    vault = Vault(root)
    vault._core.store.vectors.refresh()
    contents = set(vault._core.finder.index.read(lambda: vault._core.finder.index.table["content"]).tolist()) - {
        code("")
    }
    values = np.random.default_rng(0).normal(0, 384**-0.5, (len(contents), 384)).astype(np.float16)
    with vault._core.store.vectors._database as database:
        database.executemany(
            "INSERT OR IGNORE INTO vectors VALUES (NULL, ?, 1, ?)", zip(contents, map(bytes, values), strict=True)
        )


def searchable(root: Path, word: str) -> None:
    note = min(root.glob("memory/*.md"), default=None) or next(root.glob("Areas/Facts/*.md"))
    with open(note, "a") as file:
        file.write(f"\n{word}\n")
    while word not in recall(root, word):
        time.sleep(0.01)


def bare_commit(root: Path, text: str) -> None:
    path = f"Areas/Facts/{text[:40]}.md"
    (root / path).write_text(text)
    git = ("git", "-C", root, "-c", "core.hooksPath=/dev/null", "-c", "user.name=b", "-c", "user.email=b@example.org")
    run(*git, "add", path)
    run(*git, "commit", "--quiet", "-m", "bare")


def measure(folder: Path, shape: str, size: int) -> dict[str, str]:
    root, talk = folder / f"{shape}-{size}", Talk(1)
    texts = write_notes(root, shape, size)
    questions = [talk.question(talk.chance.choice(texts)) for _ in range(QUERIES + 50)]
    os.environ["VAULTMEM_NO_MODEL"] = "true"
    found = {"First keyword index": f"{seconds(lambda: run(*PROGRAM, '--vault', root, 'index')):.1f} s"}
    vault = Vault.init(root)
    run("git", "-C", root, "gc", "--quiet")
    vault.index()
    found["`vaultmem search`, whole process, median"] = timing(
        lambda q: run(*PROGRAM, "--vault", root, "search", q), questions[:9], 0.5
    )
    found |= warm(root, questions, "keyword")
    found["An edited note is searchable after, median"] = timing(
        lambda word: searchable(root, word), (f"zyxq{c}" for c in "bcdfghj"), 0.5
    )

    def remember(text: str) -> None:
        ask(root, "openclaw", json.dumps({"event": "tool", "name": "remember", "arguments": {"text": text}}))

    remember(talk.sentence())
    found["`remember`, warm, median"] = timing(remember, (talk.sentence() for _ in range(15)), 0.5)
    found["Resident memory, no models"] = f"{psutil.Process(server.running(str(root))).memory_info().rss / 1e6:.0f} MB"
    server.stop(str(root))
    found["Bare `git add` and `commit`, median"] = timing(
        lambda t: bare_commit(root, t), (talk.sentence() for _ in range(15)), 0.5
    )
    found["`refine`, whole process"] = f"{seconds(lambda: run(*PROGRAM, '--vault', root, 'refine')):.1f} s"
    del os.environ["VAULTMEM_NO_MODEL"]
    if Vault(root)._core.store.models.source("embed"):
        add_vectors(root)
        found |= warm(root, questions, "hybrid")
        server.stop(str(root))
    return found | baselines(folder / f"whoosh-{shape}-{size}", texts, questions[:QUERIES])


def main() -> None:
    parser = arguments(__doc__, needs_data=False)
    parser.add_argument("--sizes", nargs="+", type=int, default=[1000, 10_000, 100_000])
    parser.add_argument("--shapes", nargs="+", default=["logs", "notes"], choices=["logs", "notes"])
    given = parser.parse_args()
    # As an installer does. Where Python may not write bytecode, each process would compile the package again.
    compileall.compile_dir(Path(vaultmem.__file__).parent, quiet=1)
    with scratch() as folder:
        for shape in given.shapes:
            columns = [measure(folder, shape, size) for size in given.sizes]
            header(f"Shape: {shape}", *(f"{size:,}" for size in given.sizes))
            for name in columns[0]:
                row(name, *(column[name] for column in columns))
        header("Start-up", "Median", "p95")
        for name, command in {
            "Bare Python": [sys.executable, "-c", "pass"],
            "`vaultmem --help`": [*PROGRAM, "--help"],
        }.items():
            row(name, *(timing(lambda _: run(*command), "." * 40, share) for share in (0.5, 0.95)))  # noqa: B023


if __name__ == "__main__":
    main()
