import json
import sqlite3

import pytest
import zstandard
from helpers import TOKEN, chat, everything_stored, files, read, run, run_json, subjects, texts, write

from vaultmem import Vault

HOT = """# Hot Memory
_last sorted: 2026-01-02T08:00:00+00:00_

### [correction] Glaze firing
· 我错了：fired at cone 10
· 正确：this glaze needs cone 6
· 下次：read the jar
sync:pending
_hotness: 0.7 | imp: 9 | acc: 4 | last: 12-30T09:00 | id: corr-20251201-Glaze_
"""
TABLE = [
    {
        "text": "Clay comes from Devon.",
        "category": "fact",
        "importance": 0.9,
        "created_at": 1767261600000,
        "access_count": 5,
    }
    | {"scope": "stable", "scope_mem": "team", "locked": 1, "deleted_at": 0, "metadata": "{}"},
    {"text": "The old kiln leaks.", "category": "other", "created_at": 1767261600000, "deleted_at": 1767271600000},
    {"text": 5, "category": "fact"},
]
SOURCE = {
    "MEMORY.md": "# Memory\n\n## Shop [P2]\n- [P1][2026-01-04] Price list\n  - mugs first\n"
    f"- The sign is wet {TOKEN}\n\nFree words here.\n",
    "TASK_QUEUE.md": "## 2026-01-05\n- [x] 称釉料\n- [ ] 订购陶土\n",
    "MEMORY_INDEX.md": "- 2026-01-05 任务：订购陶土\n",
    "hot_memory.md": HOT,
    ".hawk/table.json": json.dumps({"table": "hawk_memories", "records": TABLE}),
    "life/decisions/dec_20260106_120000.json": json.dumps(
        {"title": "Wheel", "options": ["kick", "electric"], "selected": 1, "reason": "knees"}
    ),
    "tasks.json": json.dumps(
        {"tasks": [{"id": "t1", "title": t, "status": "in-progress", "priority": "P0"} for t in ("Sweep", "Label")]}
    ),
    "memory/lessons/a.jsonl": json.dumps(
        {"date": "2026-01-07", "title": "Drying", "problem": "cracks", "solution": "cover pots"}, indent=2
    ),
    "m1/m1-20260108-100000-x.md": "- **任务描述**: 烧窑\n\n## 任务摘要\n烧了九小时。\n\n## 关键成果\n固定文字\n",
    "memory/2026-03-05.md": "User: I prefer stoneware.\n",
    "odd.json": '{"half": ',
    "photo.png": b"\x89PNG\0",
}


@pytest.fixture
def source(tmp_path):
    for path, content in SOURCE.items():
        write(tmp_path / "source", path, content)
    return tmp_path / "source"


def test_each_format_keeps_its_dates_tiers_and_counts(vault, source):
    imported = run_json(vault, "import", str(source))
    found = {memory.statement: memory for memory in vault.list(status="all")}
    assert {
        text: (each.type, each.tier, str(each.since.date())) for text, each in found.items() if each.since.month != 3
    } == {
        "Price list - mugs first": ("fact", "P1", "2026-01-04"),
        "称釉料": ("task", "P1", "2026-01-05"),
        "订购陶土": ("task", "P1", "2026-01-05"),
        "this glaze needs cone 6": ("lesson", "P0", "2025-12-01"),
        "Clay comes from Devon.": ("fact", "P1", "2026-01-01"),
        "The old kiln leaks.": ("fact", "P1", "2026-01-01"),
        "Wheel: electric": ("decision", "P0", "2026-01-06"),
        "cover pots": ("lesson", "P0", "2026-01-07"),
        "烧窑": ("summary", "P1", "2026-01-08"),
    }
    assert found["cover pots"].get("when") == "Drying / cracks"
    clay, glaze = found["Clay comes from Devon."], found["this glaze needs cone 6"]
    assert (glaze.get("when"), glaze.get("wrong")) == ("read the jar", "fired at cone 10")
    assert (clay.importance, clay.scope, clay.pinned, clay.get("access_count")) == (0.9, "team", True, "5")
    assert (str(glaze.last_used), glaze.importance, found["The old kiln leaks."].status) == (
        "2025-12-30 10:00:00",
        0.9,
        "forgotten",
    )
    assert {"Sweep", "Label", "Free words here.", "I prefer stoneware."} <= found.keys()
    assert (len(vault.list(type="task")), len(vault.tasks.list())) == (4, 3)
    assert (list(imported["notes"]), list(imported["skipped"])) == ([".hawk/table.json", "odd.json"], ["photo.png"])
    assert TOKEN.encode() not in everything_stored(vault)


def test_it_is_one_commit_adds_nothing_twice_and_is_undone(vault, source):
    vault.capture(chat("I love figs."))
    before, untouched, commits = files(vault), files(source), len(subjects(vault))
    run(vault, "import", str(source), "--dry-run")
    assert files(vault) == before
    count = len(vault.import_from(source).memories)
    vault.import_from(source)
    assert (len(subjects(vault)), files(source)) == (commits + 1, untouched)
    vault.undo()
    assert {p: d for p, d in files(vault).items() if "ledger" not in p} == {
        p: d for p, d in before.items() if "ledger" not in p
    }
    assert len(vault.import_from(source).memories) == count


def event(role, text, **more):
    return {
        "type": "message",
        "id": text,
        "timestamp": "2026-01-02T09:00:00Z",
        "message": {"role": role, "content": text, **more},
    }


def test_openclaws_database_is_read_but_not_its_keys(vault, tmp_path):
    write(tmp_path, "state/openclaw.json", '{"token": "hunter2"}')
    file = write(tmp_path, "state/agents/main/agent/openclaw-agent.sqlite", b"")
    guest = event("user", "I prefer rum.", __openclaw={"senderIsOwner": False})
    with sqlite3.connect(file) as database:
        database.execute("CREATE TABLE transcript_events (session_id, seq, event_json, event_zstd)")
        packed = zstandard.compress(json.dumps(event("user", "I prefer tea.")).encode())
        rows = [
            ("a", 1, None, packed),
            ("a", 2, json.dumps(event("toolResult", "I prefer gin.")), None),
            ("b", 1, json.dumps(guest), None),
        ]
        database.executemany("INSERT INTO transcript_events VALUES (?, ?, ?, ?)", rows)
    vault.import_from(tmp_path / "state")
    assert sorted((each.text, each.scope) for each in vault.list()) == [
        ("Guest: I prefer rum.", "chat"),
        ("I prefer tea.", "personal"),
    ]
    assert b"hunter2" not in everything_stored(vault)


def test_a_claude_code_transcript_is_recognised(vault, tmp_path):
    line = {
        "type": "user",
        "uuid": "1",
        "sessionId": "s",
        "timestamp": "2026-01-02T09:00:00Z",
        "message": {"content": "I prefer tabs."},
    }
    vault.import_from(write(tmp_path, "s.jsonl", json.dumps(line) + '\n{"type": "assis'))
    assert (texts(vault.list()), "claude-code" in read(vault, "memory/2026-01-02.md")) == (["I prefer tabs."], True)


@pytest.mark.parametrize("flags", [[], ["--jsonl"]])
def test_an_export_gives_the_same_memories(vault, source, tmp_path, flags):
    vault.import_from(source)
    vault.tasks.done(vault.tasks.add("Fire the kiln", steps=["Load"]).id, outcome="Fine", reuse="Go slowly")
    vault.remember("I live in Bergen.")
    vault.remember("I moved to Oslo.")
    empty = Vault.init(tmp_path / "empty")
    empty.import_from(write(tmp_path, "out.json", run(vault, "export", *flags).stdout))
    assert empty.export() == vault.export()


PRIVATE_LIST = "# M\n## Me\n- Name: Tom\n\n<private>\n\n- Salary: 91000\n- Diagnosis: lymphoma\n\n</private>\n"


@pytest.mark.parametrize("way", [["import"], ["init", "--seed"]])
def test_a_private_part_that_holds_several_entries_stays_out(vault, tmp_path, way):
    run(vault, *way, str(write(tmp_path, "old/MEMORY.md", PRIVATE_LIST)))
    assert any("Tom" in text for text in texts(vault.list())) and b"lymphoma" not in everything_stored(vault)


def test_a_list_of_what_not_to_do_keeps_its_heading_and_a_status_is_no_memory(vault, tmp_path):
    listed = "## Things not to do\n- Delete the backups\n\n## Tasks\n- ✅ Wrote the docs\n- **Active:** 0 tasks\n"
    (memory,) = vault.import_from(write(tmp_path, "old/MEMORY.md", listed)).memories
    assert (memory.text, memory.type == "task") == ("Things not to do: Delete the backups", False)
    assert "Wrote the docs" in vault.search("docs")[0].text
