import json
import subprocess
from datetime import datetime

import pytest
from helpers import TOKEN, command, files, read, run, run_json, subjects, write

from vaultmem.errors import VaultError
from vaultmem.manage.templates import format_time


def test_a_new_note_is_filled_in_from_a_template(vault):
    write(vault, ".obsidian/templates.json", '{"folder": "Forms", "timeFormat": "h A"}')
    write(vault, "Forms/Meeting.md", "---\ndate: {{date}}\n---\n# {{title}}\n{{time}}, {{date:D MMM}} {{other}}")
    assert run_json(vault, "note", "new", "Work/Budget", "Hello", "--template", "meeting")["paths"] == [
        "Work/Budget.md"
    ]
    assert read(vault, "Work/Budget.md") == "---\ndate: 2026-03-05\n---\n# Budget\n2 PM, 5 Mar {{other}}\nHello\n"
    assert "is there already" in run(vault, "note", "new", "work/budget", code=1).stderr
    assert "These are: Meeting" in run(vault, "note", "new", "X", "--template", "Nope", code=1).stderr


def test_a_note_from_a_bundled_template_becomes_a_memory(vault):
    vault.notes.new("Gate", "Oil the gate", template="New task")
    vault.checkpoint()
    assert [task.text for task in vault.tasks.list()] == ["Oil the gate"]


@pytest.mark.parametrize(
    ("day", "pattern", "text"),
    [
        ("2026-03-01", "YYYY/MM-MMMM/[Day] Do dddd", "2026/03-March/Day 1st Sunday"),
        ("2026-03-12", "YYMMDD ddd Do [Q]Q DDDD", "260312 Thu 12th Q1 071"),
        ("2027-01-01", "GGGG-[W]WW gggg-[w]ww", "2026-W53 2027-w01"),
        ("2026-12-27", "gggg-w E", "2027-1 7"),
    ],
)
def test_dates_are_written_as_moment_writes_them(day, pattern, text):
    assert format_time(datetime.fromisoformat(day), pattern) == text


def test_the_daily_note_follows_the_vaults_settings(vault):
    assert vault.notes.daily().paths == ["2026-03-05.md"]
    assert vault.notes.daily().paths == []
    write(
        vault,
        ".obsidian/daily-notes.json",
        json.dumps({"folder": "Days/", "format": "YYYY/MM-DD", "template": "T/Day"}),
    )
    write(vault, "T/Day.md", "# {{date}}\n## Done\n\n## Next\n")
    for text in ("- one", "- two"):
        run(vault, "note", "daily", text, "--date", "yesterday", "--heading", "Done")
    assert read(vault, "Days/2026/03-04.md") == "# 2026-03-04\n## Done\n- one\n- two\n\n## Next\n"


def test_append_adds_at_the_end_of_a_section_and_keeps_other_bytes(vault):
    write(vault, "A.md", b"# Top\r\n## One\r\n```\r\n## Two\r\n```\r\n### Deep\r\nx\r\n\r\n## Two\r\ny")
    run(vault, "note", "append", "A", "- new", "--heading", "## one")
    run(vault, "note", "append", "A#Two", "-", stdin="z\n")
    assert (
        files(vault)["A.md"]
        == b"# Top\r\n## One\r\n```\r\n## Two\r\n```\r\n### Deep\r\nx\r\n- new\r\n\r\n## Two\r\ny\r\nz\r\n"
    )
    assert "Its headings: Top, One" in run(vault, "note", "append", "A", "x", "--heading", "Three", code=1).stderr


def test_appends_from_several_processes_all_stay(vault):
    vault.notes.new("A")
    running = [subprocess.Popen(command(vault, "note", "append", "A", f"line {n}")) for n in range(4)]
    assert [process.wait() for process in running] == [0] * 4
    assert sorted(read(vault, "A.md").splitlines()) == [f"line {n}" for n in range(4)]


def test_set_changes_only_its_own_lines_and_types_its_values(vault):
    write(vault, ".obsidian/types.json", '{"types": {"zip": "text", "rating": "number"}}')
    old = "---\n# why\nStatus: open # now\nz: [x,  y]\nby: [a]\n---\nbody"
    write(vault, "A.md", old.replace("\n", "\r\n"))
    values = ["status=done", "by=[[B]]", "n=7", "id=007", "zip=75001", "ok=true", "due=2026-06-01", "tags=#a, b"]
    run(vault, "note", "set", "A", *values)
    new = '---\n# why\nStatus: done # now\nz: [x,  y]\nby:\n  - "[[B]]"\nn: 7\nid: "007"\nzip: "75001"\nok: true\n'
    new += "due: 2026-06-01\ntags:\n  - a\n  - b\n---\nbody"
    assert files(vault)["A.md"] == new.replace("\n", "\r\n").encode()
    assert "is a number" in run(vault, "note", "set", "A", "rating", "good", code=1).stderr


def test_unset_takes_back_what_set_added(vault):
    write(vault, "A.md", "body")
    run(vault, "note", "set", "A", "title", "Plan: phase 2")
    assert vault.notes.show("A").properties == {"title": "Plan: phase 2"}
    run(vault, "note", "set", "A", "--unset", "title")
    assert (read(vault, "A.md"), vault.notes.unset("A", "title").paths) == ("body", [])


@pytest.mark.parametrize(
    "text", ["---\ntitle: Plan: 2\n---\n", "---\nd: {{date}}\n---\n", "---\na: 1\n", "---\n- a\n---\n"]
)
def test_broken_frontmatter_is_never_rewritten(vault, text):
    write(vault, "A.md", text)
    assert "Correct it first" in run(vault, "note", "set", "A", "a=2", code=1).stderr
    assert read(vault, "A.md") == text


def test_no_secret_is_written(vault):
    vault.notes.new("A", f"use {TOKEN} <private>aside</private>")
    with pytest.raises(VaultError, match="secret"):
        vault.notes.set("A", {"password": "hunter2-Xq91"})
    assert not any(word in read(vault, "A.md") for word in (TOKEN, "aside", "hunter2"))


def test_a_dry_run_names_the_paths_and_changes_nothing(vault):
    vault.notes.new("A", "[[B]]")
    vault.notes.new("B")
    before = files(vault), subjects(vault)
    for call in (["new", "C"], ["append", "A", "x"], ["daily"], ["set", "A", "a=b"], ["move", "B", "C"]):
        assert run_json(vault, "note", *call, "--dry-run")["paths"]
    assert (files(vault), subjects(vault)) == before


def test_init_lists_what_it_adds_to_a_folder_of_notes(tmp_path):
    write(tmp_path, "mine/AGENTS.md", "Be brief.\n")
    write(tmp_path, "mine/Home.md", "Mine")
    lines = run(tmp_path / "mine", "init").stdout.splitlines()
    assert {"changed AGENTS.md", "added   Memories.base", "added   .git/", "added   Projects/"} <= set(lines)
    assert ("added   Home.md" in lines, "added" in run(tmp_path / "mine", "init").stdout) == (False, False)
