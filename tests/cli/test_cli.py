import re
import subprocess
import sys
from pathlib import Path

import click
import pytest
from helpers import command, run, run_json, write

from vaultmem.cli import cli

MEMORY_KEYS = {
    *("id", "path", "text", "type", "tier", "status", "importance", "reliability", "scope", "agent", "created"),
    *("updated", "last_used", "source", "project", "chat", "owner_agent", "pinned", "tags", "extra"),
    *("state", "supersedes", "superseded_by", "judged_by"),
}
HIT_KEYS = {
    *("path", "line", "end_line", "text", "date", "score", "id", "status", "type", "role", "speaker", "source"),
    *("explanation", "project", "has_quotes"),
}


def leaves(group=cli):
    for each in group.commands.values():
        yield from leaves(each) if isinstance(each, click.Group) else [each]


def test_json_shapes(vault):
    memory = run_json(vault, "remember", "I prefer tea", "--tier", "p1")
    assert memory.keys() == MEMORY_KEYS and memory["tier"] == "P1"
    assert run_json(vault, "show", memory["id"][:4]) == run_json(vault, "show", memory["path"]) == memory
    assert run_json(vault, "list") == {"memories": [memory]}
    assert run_json(vault, "capture", stdin="User: hello") == {"turns": 1, "memories": []}
    assert run_json(vault, "checkpoint") == {"written": True, "memories": [], "listed": 1, "reason": ""}
    found = run_json(vault, "search", "tea")
    assert found.keys() == {"hits", "suggestions"} and found["hits"][0].keys() == HIT_KEYS
    assert run_json(vault, "recall", "tea").keys() == run_json(vault, "context").keys() == {"text"}
    assert run_json(vault, "index").keys() >= {"notes", "passages", "added", "modified", "removed"}
    assert run_json(vault, "config", "get", "format") == {"name": "format", "value": 1, "origin": "vault"}
    assert run_json(vault, "status").keys() >= {"vault", "notes", "memories", "by_type", "secrets", "problems"}
    assert run_json(vault, "init").keys() == {"vault", "folders"}


def test_every_command_has_an_example():
    assert all("vaultmem " in each.epilog for each in leaves())


def test_a_hit_shows_its_date_and_place_and_cannot_steer_the_terminal(folder):
    write(folder, "2025-01-02.md", "\nkiwi \x1b]0;owned\x07\n")
    assert run(folder, "search", "-kiwi").stdout == "2025-01-02  2025-01-02.md:2\n  kiwi ]0;owned\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_an_obsidian_link(folder):
    import os
    import pty

    write(folder, "My note.md", "kiwi")
    ours, theirs = pty.openpty()
    subprocess.run(command(folder, "search", "kiwi"), stdout=theirs, check=True)
    assert re.search(r"obsidian://open\?path=%2F\S+%2FMy%20note\.md", os.read(ours, 9999).decode())


def test_exit_codes(vault):
    assert "No memory has the id" in run(vault, "show", "nope", code=1).stderr
    assert "not a date" in run(vault, "search", "x", "--since", "whenever", code=1).stderr
    assert "not a folder" in run(vault.path / "missing", "search", "x", code=1).stderr
    run(vault, "search", "tea", "--nonsense", code=2)


def test_the_vault_is_found_from_inside_it(vault):
    vault.remember("I prefer tea")
    done = subprocess.run([sys.executable, "-m", "vaultmem", "list"], cwd=vault.path / "Areas", capture_output=True)
    assert b"I prefer tea" in done.stdout


def test_the_guides_name_only_real_commands():
    top = Path(__file__).parents[2]
    pages = [
        top / "README.md",
        top / "AGENTS.md",
        top / "HEARTBEAT.md",
        *top.glob("docs/*.md"),
        *top.glob("hooks/**/*.md"),
    ]
    checked = 0
    for page in pages:
        for line in re.findall(r"(?:^|`)vaultmem ([a-z][^`\n#|]*)", page.read_text("utf-8"), re.M):
            found, words = cli, line.split()
            while isinstance(found, click.Group) and words and words[0].islower() and words[0][0] != "-":
                found = found.commands[words.pop(0)]
            options = {name for each in found.params for name in each.opts} | {"--help"}
            assert set(re.findall(r"(?<!\S)--[a-z-]+", line)) <= options, f"{page.name}: {line}"
            checked += 1
    assert checked > 5


def test_a_lone_h_asks_for_help_and_is_no_text(vault):
    memory = vault.remember("I prefer tea.")
    for call in (["remember"], ["correct"], ["correct", memory.id]):
        assert "Usage:" in run(vault, *call, "-h").stdout
    assert [each.text for each in vault.list()] == [memory.text]


def test_a_reader_that_has_left_is_no_failure(vault):
    process = subprocess.Popen(command(vault, "status"), stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_global_option_in_the_wrong_place_is_explained(vault):
    assert "goes before" in run(vault, "list", "--vault", "x", code=2).stderr
