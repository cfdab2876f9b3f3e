import os
import random
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from helpers import TOKEN, chat, clone, edit, everything_stored, files, git, publish, read, run, texts, write

from vaultmem import Vault, VaultError

LOG = "memory/2026-03-05.md"


@pytest.fixture
def other(vault, tmp_path):
    vault.remember("The kiln is in room 4.")
    return clone(publish(vault, tmp_path / "remote.git"), tmp_path / "other")


def settle(*vaults):
    for each in vaults * 2:
        each.sync()
    assert all(files(each) == files(vaults[0]) and git(each, "status", "--short") == "" for each in vaults)
    assert not any(b"<<<<<<<" in data for data in files(vaults[0]).values())


def test_the_same_log_views_uses_and_title_merge_without_conflict(vault, other):
    (kiln,) = vault.list()
    for each, session in ((vault, "a"), (other, "b")):
        each.capture(chat("I love tea.", "Noted.\n\nSame line."), session=session)
        each.confirm(kiln.id)
        each.checkpoint()
    other.correct(kiln.id, "The kiln is in the yard.")
    vault.forget(kiln.id)
    settle(vault, other)
    assert (read(vault, LOG).count("Same line."), read(vault, LOG).count("session=")) == (2, 2)
    assert (texts(vault.list()), vault.review()) == (["I love tea."] * 2, [])
    assert (vault.show(kiln.id).status, vault.show(kiln.id).text) == ("forgotten", "The kiln is in the yard.")


def test_a_true_conflict_keeps_both_versions(vault, other):
    (kiln,) = vault.list()
    for each, place in ((vault, "yard"), (other, "cellar")):
        edit(each, kiln.path, "in room 4.", f"in the {place}.")
        write(each, "Mine.md", place)
    settle(vault, other)
    (item,) = vault.review()
    assert {item.memory.text, item.other.text} == {"The kiln is in the yard.", "The kiln is in the cellar."}
    assert {data for path, data in files(vault).items() if path.startswith("Mine")} == {b"yard", b"cellar"}


@pytest.mark.parametrize("how", ["rules", "committed", "left"])
def test_a_plain_pull_merges_by_our_rules_or_is_repaired(vault, other, how):
    vault.capture(chat("I love tea.", "Noted."), session="a")
    vault.sync()
    other.capture(chat("I love figs.", "Noted."), session="b")
    if how != "rules":
        other.remove_hooks()
    assert git(other, "pull", "--no-rebase", "--no-edit", check=False).returncode == (how != "rules")
    if how == "committed":
        git(other, "commit", "-am", "backup")
        other.checkpoint()
        assert "<<<<<<<" not in read(other, LOG) + read(other, "MEMORY.md")
    settle(other, vault)
    assert (len(vault.list()), read(vault, LOG).count("Noted.")) == (3, 2)


def test_a_lost_race_is_retried(vault, other):
    other.remember("I love figs.")
    vault.remember("I love tea.")
    script = f"#!/bin/sh\nrm $0\nunset GIT_DIR\ngit -C {other.path} push --quiet origin main\n"
    write(vault, ".git/hooks/pre-push", script).chmod(0o755)
    assert vault.sync().pulled == 1
    assert git(vault, "rev-parse", "HEAD") == git(vault.path.parent / "remote.git", "rev-parse", "main")


class AsksForPassword(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(401)
        self.send_header("WWW-Authenticate", "Basic")
        self.end_headers()

    def log_message(self, *_):
        pass


def test_a_remote_that_fails_changes_nothing(vault, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert "remote add origin URL" in run(vault, "sync", code=1).stderr
    server = HTTPServer(("127.0.0.1", 0), AsksForPassword)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    git(vault, "remote", "add", "origin", "x")
    head = git(vault, "rev-parse", "HEAD")
    for url, cure in (
        (tmp_path / "gone", "again later"),
        (f"http://127.0.0.1:{server.server_port}/r", "never prompts"),
    ):
        git(vault, "remote", "set-url", "origin", str(url))
        assert cure in run(vault, "sync", code=1).stderr
    server.shutdown()
    assert git(vault, "rev-parse", "HEAD") == head


def plain_sync(path):
    """As obsidian-git does it: a conflict is committed with its markers."""
    for step in (("add", "-A"), ("commit", "-m", "backup"), ("pull", "--no-rebase", "--no-edit")):
        git(path, *step, check=False)
    git(path, "add", "-A")
    git(path, "commit", "-m", "backup", check=False)
    git(path, "push")


@pytest.mark.parametrize("seed", range(int(os.environ.get("FAULT_SEEDS", 2))))
def test_three_clones_end_equal_and_lose_nothing(vault, other, tmp_path, at, seed):
    chance, plain = random.Random(seed), Vault(clone(tmp_path / "remote.git", tmp_path / "plain", init=False))
    said, edits = [], []
    for step in range(30):
        at(f"2026-03-0{5 + step // 12}T{10 + step % 12}:00")
        each, action = chance.choice([vault, other, plain]), chance.random()
        if action < 0.4:
            said.append(f"I love thing{step}.")
            each.capture(chat(said[-1], "Noted."), session=chance.choice("ab"))
        elif action < 0.55:
            edits.append(f"Edit{step}")
            path = chance.choice(each.list()).path
            write(each, path, f"{read(each, path)}\n{edits[-1]}\n")
        elif action < 0.7:
            chance.choice([each.refine, each.checkpoint])()
        else:
            plain_sync(plain) if each is plain else each.sync()
    plain_sync(plain)
    settle(vault, other)
    plain_sync(plain)
    assert files(plain) == files(vault)
    logs, kept = (
        "".join(log.read_text() for log in vault.path.glob("memory/*.md")),
        " ".join(texts(vault.list(status="all"))),
    )
    assert [logs.count(text) for text in [*said, "Noted."]] == [1] * len(said) + [len(said)]
    assert [text for text in said + edits if text not in kept] == []


SECRET = "Remember that the code to the back door of the old bakery in Quimper is zebra#4471."


@pytest.mark.parametrize("by_id", [True, False])
def test_a_purge_leaves_no_trace_and_a_stale_clone_cannot_restore_it(vault, other, tmp_path, by_id):
    (memory,) = vault.capture(chat(SECRET, "Noted: Quimper, zebra#4471.", "Thanks a lot")).memories
    vault.checkpoint()
    vault.confirm(memory.id)
    write(vault, "Draft.md", "Not committed.")
    vault.search("zebra", as_of="2026-03-05")
    settle(vault, other)
    target = [memory.id] if by_id else ["--text", "bakery in Quimper is zebra#4471"]
    before = files(vault)
    assert "--yes" in run(vault, "purge", *target, code=1).stderr
    assert files(vault) == before
    assert "git push --force" in run(vault, "purge", *target, "--yes").stdout
    if not by_id:
        run(vault, "purge", "--text", "Quimper, zebra#4471", "--yes")
    other.remember("I love figs.")
    other.sync()
    with pytest.raises(VaultError, match="purged"):
        vault.sync()
    vault.checkpoint()
    assert [word for word in (b"zebra", b"bakery", b"Quimper") if word in everything_stored(vault)] == []
    assert (git(vault, "status", "--short"), "Thanks a lot" in read(vault, LOG), vault.doctor()) == ("", True, [])
    assert len(vault.list()) == 2 - by_id
    git(vault, "push", "--force", "origin", "main")
    with pytest.raises(VaultError, match="purged elsewhere"):
        other.sync()
    assert vault.sync().pulled == 0


def test_a_secret_is_purged_from_any_encoding_and_from_what_is_not_committed(vault):
    write(vault, f"Key {TOKEN}.md", f"钥匙 {TOKEN}".encode("utf-16"))
    git(vault, "add", "-A")
    git(vault, "commit", "-m", f"add {TOKEN}")
    write(vault, "New.md", f"Again {TOKEN}")
    vault.purge(text=TOKEN)
    assert not any(TOKEN.encode(encoding) in everything_stored(vault) for encoding in ("utf-8", "utf-16-le"))
    assert read(vault, "New.md") == "Again PURGED"


def test_sync_and_purge_refuse_in_a_parent_repository(tmp_path):
    git(tmp_path, "init")
    vault = Vault.init(tmp_path / "inner", use_parent_repo=True)
    for arguments in (["sync"], ["purge", "--text", "anything", "--yes"]):
        assert "not only the vault" in run(vault, *arguments, code=1).stderr


def test_of_two_machines_replacements_the_later_stands(vault, other, at):
    for each, city, hour in ((vault, "Oslo", 15), (other, "Berlin", 16)):
        at(f"2026-03-05T{hour}:00")
        each.remember(f"I moved to {city}.")
    settle(vault, other)
    assert texts(vault.list(status="superseded")) == ["I moved to Oslo."]


def test_purging_a_memory_spares_longer_sentences_and_leaves_no_commit_message(vault):
    diary = "I like tea ceremonies.\nSometimes I like tea.\n"
    write(vault, "Diary.md", diary)
    vault.remember("I like tea with jasmine.")
    vault.purge(vault.remember("I like tea.").id)
    vault.purge(vault.tasks.start(vault.tasks.add("Call Zebulon").id).task.id)
    assert (read(vault, "Diary.md"), [each.text for each in vault.list()]) == (diary, ["I like tea with jasmine."])
    assert b"Zebulon" not in everything_stored(vault)
