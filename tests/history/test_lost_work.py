"""Other git clients and other programs work in the vault too."""

import json

import pytest
from helpers import chat, clone, everything_stored, files, git, publish, read, run, run_json, subjects, texts, write

from vaultmem import Vault, VaultError
from vaultmem.store.git import Repository

LOG = "memory/2026-03-05.md"


def commit(vault, path, text):
    write(vault, path, text)
    git(vault, "add", path)
    git(vault, "commit", "-m", "mine")


def start_conflict(vault, how):
    git(vault, "checkout", "-b", "side")
    commit(vault, "A.md", "theirs\n")
    git(vault, "checkout", "-")
    commit(vault, "A.md", "ours\n")
    vault.capture(chat("What about walnuts?", "Later."), session="before")
    vault.confirm(vault.list()[0].id)
    assert git(vault, how, "side", check=False).returncode == 1


@pytest.mark.parametrize("how", ["rebase", "merge"])
@pytest.mark.parametrize("reads_first", [True, False])
def test_what_is_saved_during_a_conflict_survives_an_abort(vault, how, reads_first):
    (tea,) = vault.capture(chat("I love tea.", "Noted."), session="a").memories
    start_conflict(vault, how)
    vault.capture(chat("I love figs.", "Good."), session="b")
    vault.capture(chat("Is the ferry late?", "No."), session="b")
    vault.forget(tea.id)
    if how == "merge":
        git(vault, "add", "-A")
    git(vault, how, "--abort")
    if reads_first:
        assert (texts(vault.list()), vault.search("tea")) == (["I love figs."], [])
    vault.remember("I love jam.")
    assert sorted(texts(vault.list())) == ["I love figs.", "I love jam."]
    assert [read(vault, LOG).count(word) for word in ("tea", "walnuts", "figs", "ferry")] == [1] * 4
    assert ("love tea" in read(vault, "MEMORY.md"), read(vault, "A.md")) == (False, "ours\n")
    assert (git(vault, "status", "--short"), vault.doctor()) == ("", [])


def test_a_finished_merge_repeats_nothing(vault):
    vault.remember("I love tea.")
    start_conflict(vault, "merge")
    (figs,) = vault.capture(chat("I love figs.", "Good."), session="b").memories
    vault.forget(figs.id)
    vault.restore(figs.id)
    commit(vault, "A.md", "both\n")
    assert (sorted(texts(vault.list())), read(vault, LOG).count("figs")) == (["I love figs.", "I love tea."], 1)
    assert git(vault, "status", "--short") == ""


@pytest.mark.parametrize("has_reflog", [True, False])
def test_undo_leaves_what_a_person_amended_in(vault, has_reflog):
    commit(vault, "Old.md", "one\n")
    vault.remember("I prefer tea.")
    for path in ("n.md", "Old.md"):
        write(vault, path, "mine\n")
        git(vault, "add", path)
        git(vault, "commit", "--amend", "--no-edit")
    if not has_reflog:
        git(vault, "reflog", "expire", "--expire=now", "--all")
    vault.undo()
    assert (vault.list(), read(vault, "n.md"), read(vault, "Old.md")) == ([], "mine\n", "mine\n")


@pytest.mark.parametrize("is_committed", [True, False])
def test_an_overwritten_log_is_told_of_and_restored(vault, is_committed, caplog):
    vault.capture(chat("I love tea.", "Noted."), session="a")
    vault.capture(chat("Is the ferry late?", "No."), session="a")
    write(vault, LOG, "# Summary\n\nA quiet day.\n")
    if is_committed:
        git(vault, "commit", "-am", "backup")
    assert "overwrote" in run(vault, "doctor", code=1).stdout and "overwrote" in vault.status()["problems"][0]
    vault.remember("I love figs.")
    assert [read(vault, LOG).count(text) for text in ("love tea", "ferry", "A quiet day.")] == [1, 1, 1]
    assert "4 turns were put back" in caplog.text and vault.search("ferry")
    assert "put back" in run(vault, "doctor").stdout


def test_an_older_overwritten_log_comes_back_from_git(vault, at):
    vault.capture(chat("I love tea.", "Noted."))
    at("2026-03-12")
    vault.remember("I love figs.")
    write(vault, LOG, "A quiet day.\n")
    run(vault, "doctor", "--fix")
    assert [read(vault, LOG).count(text) for text in ("love tea", "A quiet day.")] == [1, 1]


def test_turns_that_a_person_deletes_stay_deleted(vault):
    write(vault, LOG, "# Today\n")
    vault.capture(chat("Is the ferry late?", "No."))
    for text in ("# Today\n", "# Today\n\nA new line.\n"):
        write(vault, LOG, text)
        vault.checkpoint()
        assert read(vault, LOG) == text


@pytest.mark.parametrize(
    ("step", "finish"), [("clone", "purge"), ("fetch", "doctor"), ("reset", "doctor"), ("reflog", "purge")]
)
def test_an_interrupted_purge_says_so_and_resumes(vault, tmp_path, monkeypatch, step, finish):
    memory = vault.remember("The zebra lives in Quimper.")
    publish(vault, tmp_path / "remote.git")
    run_git = Repository.run

    def interrupted(self, *arguments, **options):
        if arguments[0] == step:
            raise KeyboardInterrupt
        return run_git(self, *arguments, **options)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Repository, "run", interrupted)
        vault.purge(memory.id)
    for command, code in (("doctor", 1), ("status", 0), ("sync", 1)):
        assert "purge was interrupted" in run(vault, command, code=code).output
    run(vault, *{"purge": ["purge", memory.id, "--yes"], "doctor": ["doctor", "--fix"]}[finish])
    assert (b"zebra" in everything_stored(vault), vault.doctor()) == (False, [])
    assert "still holds commits that were purged" in run(vault, "sync", code=1).stderr


@pytest.mark.parametrize("by_id", [True, False])
def test_a_purge_leaves_no_emptied_memory_and_nothing_to_undo(vault, at, by_id):
    vault.remember("I love figs.")
    old = vault.remember("I prefer oat milk.")
    vault.forget(old.id)
    at("2026-03-06")
    vault.capture(chat("I prefer oat milk.", "Noted."))
    vault.purge(old.id) if by_id else vault.purge(text="I prefer oat milk")
    assert (texts(vault.list(status="all")), "PURGED" in read(vault, "MEMORY.md")) == (["I love figs."], False)
    assert b"oat milk" not in everything_stored(vault)
    before = subjects(vault)
    assert "cannot be undone" in run(vault, "undo", code=1).stderr
    assert "nothing of that change" in run(vault, "undo", vault.log(op="forget")[0].commit, code=1).stderr
    assert subjects(vault) == before


def with_filter(root):
    git(root, "config", "filter.coded.clean", "base64")
    git(root, "config", "filter.coded.smudge", "base64 -d")


@pytest.fixture
def coded(vault):
    with_filter(vault)
    write(vault, ".gitattributes", "*.md filter=coded\n")
    git(vault, "add", ".gitattributes")
    git(vault, "add", "--renormalize", ".")
    git(vault, "commit", "-m", "encode")
    return vault


def test_history_is_read_through_a_filter(coded):
    commit(coded, "My note.md", "One.\n\nThe ferry is late.\n")
    (tea,) = coded.capture(chat("I love tea.", "Noted.")).memories
    coded.confirm(tea.id)
    assert "tea" not in git(coded, "show", f"HEAD:{tea.path}").split()
    assert texts(coded.search("ferry", as_of="2026-03-05")) == ["The ferry is late."]
    assert "reliability 0.7 → 0.8" in coded.why(tea.id).events[-1].what
    assert coded.why("My note.md:3").author == "Pat"
    before = files(coded)
    assert "through a filter" in run(coded, "purge", tea.id, "--yes", code=1).stderr
    assert files(coded) == before
    coded.undo()
    coded.undo()
    assert (coded.list(), coded.search("tea"), git(coded, "status", "--short")) == ([], [], "")


@pytest.mark.parametrize("by_git", [True, False])
def test_filtered_logs_are_merged(coded, tmp_path, by_git):
    root = clone(publish(coded, tmp_path / "remote.git"), tmp_path / "other", init=False)
    with_filter(root)
    git(root, "rm", "-rq", "--cached", ".")
    git(root, "reset", "--hard")
    other = Vault.init(root)
    coded.capture(chat("I love tea.", "Noted."), session="a")
    coded.sync()
    other.capture(chat("I love figs.", "Noted."), session="b")
    git(other, "pull", "--no-rebase", "--no-edit") if by_git else other.sync()
    assert (read(other, LOG).count("Noted."), len(other.list()), git(other, "status", "--short")) == (2, 2, "")


def test_an_export_record_is_imported_or_said_to_fail(vault, tmp_path):
    for text in ("I love tea.", "I love figs.", "I love jam."):
        vault.remember(text)
    figs, jam, tea = sorted(run_json(vault, "export")["memories"], key=lambda each: each["text"])
    tea |= {"colour": "green", "judged_by": "person", "score": {"a": 1}}
    del figs["tags"], figs["updated"]
    jam["tier"] = "P9"
    empty = Vault.init(tmp_path / "empty")
    done = run(empty, "import", str(write(tmp_path, "out.json", json.dumps([tea, figs, jam]))), code=1)
    assert "out.json, record 3" in done.stderr and "P9" in done.stdout
    assert (sorted(texts(empty.list())), empty.show(tea["id"]).get("colour")) == (
        sorted([tea["text"], figs["text"]]),
        "green",
    )
    huge = write(tmp_path, "huge.md", "word " * 1_100_000)
    assert run_json(empty, "import", str(huge), code=1)["failed"] == ["huge.md"]


def test_a_damaged_history_is_not_an_empty_one(vault):
    head = git(vault, "rev-parse", "HEAD")
    (vault.path / ".git/objects" / head[:2] / head[2:]).unlink()
    with pytest.raises(VaultError, match="cannot read the history"):
        vault.log()
