import subprocess
import threading

import pytest
from helpers import TOKEN, chat, command, edit, files, git, read, subjects, texts, write

from vaultmem import VaultError
from vaultmem.store import journal, swap
from vaultmem.store.store import Store
from vaultmem.store.writer import Request, apply

LOG = "memory/2026-03-05.md"


def test_a_change_is_one_commit_with_trailers(vault):
    (memory,) = vault.capture(chat("I prefer metric units in recipes."), session="7d1c").memories
    assert git(vault, "log", "-1", "--format=%an %aI%n%B") == (
        "main 2026-03-05T14:02:11+01:00\ncapture: I prefer metric units in recipes.\n\n"
        f"Vaultmem-Op: capture\nVaultmem-Agent: main\nVaultmem-Session: 7d1c\nVaultmem-Memory: {memory.id}"
    )
    assert len(subjects(vault)) == 2 and not git(vault, "status", "--porcelain")


def test_text_cannot_forge_a_trailer(vault):
    vault.remember("Tea\n\nVaultmem-Agent: boss")
    vault.capture(chat("hello"), session="a\nVaultmem-Agent: boss")
    assert git(vault, "log", "-2", "--format=%(trailers:key=Vaultmem-Agent,valueonly)").split() == ["main", "main"]


def test_a_dry_run_writes_nothing(vault):
    before = files(vault)
    assert texts(vault.capture(chat("I prefer tea."), dry_run=True).memories) == ["I prefer tea."]
    assert files(vault) == before and len(subjects(vault)) == 1


def test_an_outside_edit_is_committed_first(vault):
    write(vault, LOG, "By hand.\n")
    vault.capture(chat("I prefer tea."))
    assert subjects(vault)[:2] == ["capture: I prefer tea.", f"outside edit: {LOG}"]
    assert git(vault, "show", f"HEAD~:{LOG}") == "By hand."


def test_an_outside_edit_with_a_secret_stays_out_of_git_until_it_is_removed(vault, caplog):
    write(vault, LOG, f"{TOKEN}\n")
    vault.capture(chat("I prefer tea."))
    vault.capture(chat("I prefer jazz."))
    assert TOKEN not in git(vault, "log", "-p") and f"{LOG}:1" in caplog.text
    edit(vault, LOG, TOKEN, "gone")
    vault.checkpoint()
    assert "I prefer jazz." in git(vault, "show", f"HEAD:{LOG}")


def test_only_our_paths_are_committed(vault):
    write(vault, ".obsidian/app.json", "{}")
    write(vault, "Staged.md", "mine")
    git(vault, "add", "Staged.md")
    vault.remember("I prefer tea")
    assert git(vault, "status", "--porcelain").splitlines() == ["A  Staged.md", "?? .obsidian/app.json"]


def test_odd_names_are_committed_literally(vault):
    names = ["🌱.md", "-x.md", "n[1].md", ":top.md"]
    write(vault, "n1.md", "not ours")
    apply(Store(vault.path), Request("test"), lambda change: [change.write(name, "x") for name in names])
    assert git(vault, "status", "--porcelain") == "?? n1.md"


def test_a_briefly_held_git_lock_is_waited_for(vault):
    threading.Timer(1, write(vault, ".git/index.lock", "").unlink).start()
    vault.remember("I prefer tea")
    assert subjects(vault)[0] == "remember: I prefer tea"


def test_a_leftover_git_lock_delays_only_the_commit(vault, caplog):
    lock = write(vault, ".git/index.lock", "")
    memory = vault.remember("I prefer tea")
    assert lock.exists() and (vault.path / memory.path).exists() and "index.lock" in caplog.text
    assert vault.status()["pending_commits"] == 1
    lock.unlink()
    vault.remember("I prefer jazz")
    assert subjects(vault)[:2] == ["remember: I prefer jazz", "remember: I prefer tea"]


def test_nothing_is_committed_during_a_merge(vault):
    marker = write(vault, ".git/MERGE_HEAD", git(vault, "rev-parse", "HEAD"))
    vault.remember("I prefer tea")
    assert len(subjects(vault)) == 1 and marker.exists() and not git(vault, "diff", "--cached")


def test_a_save_during_a_change_survives(vault):
    write(vault, "Note.md", "one\n")
    saves = ["one\nby hand\n"]

    def build(change):
        change.write("Note.md", change.read("Note.md") + "ours\n")
        if saves:
            write(vault, "Note.md", saves.pop())

    apply(Store(vault.path), Request("test"), build)
    assert read(vault, "Note.md") == "one\nby hand\nours\n"


def save_after_the_last_check(monkeypatch, save):
    put_in_place, saves = journal._put_in_place, [save]

    def late(*arguments):
        if saves:
            saves.pop()()
        put_in_place(*arguments)

    monkeypatch.setattr(journal, "_put_in_place", late)


@pytest.mark.parametrize("can_exchange", [True, False])
@pytest.mark.parametrize("by_renaming", [True, False])
def test_a_save_after_the_last_check_survives(vault, monkeypatch, can_exchange, by_renaming):
    def save():
        for path in (LOG, "MEMORY.md"):
            write(vault, path + "~" * by_renaming, read(vault, path) + "\nBy hand.\n")
            (vault.path / (path + "~" * by_renaming)).replace(vault.path / path)

    vault.capture(chat("I prefer tea."))
    if not can_exchange:
        monkeypatch.setattr(swap, "_exchange", lambda *_: False)
    save_after_the_last_check(monkeypatch, save)
    vault.capture(chat("I love jazz."))
    for path in (LOG, "MEMORY.md"):
        assert [read(vault, path).count(text) for text in ("prefer tea", "love jazz", "By hand.")] == [1, 1, 1]
    assert subjects(vault)[:2] == ["outside edit: 2 files", "capture: I love jazz."]
    assert (git(vault, "status", "--porcelain"), list((vault.path / journal.STAGING).iterdir())) == ("", [])


def test_a_late_save_follows_a_note_that_moved(vault, monkeypatch):
    memory = vault.remember("I prefer tea")
    save_after_the_last_check(monkeypatch, lambda: edit(vault, memory.path, "prefer tea", "prefer green tea"))
    vault.forget(memory.id)
    assert (texts(vault.list()), texts(vault.list(status="forgotten"))) == ([], ["I prefer green tea"])


def test_a_late_save_of_the_same_line_stands_and_its_secret_is_not_committed(vault, monkeypatch):
    write(vault, "Note.md", "one\n")
    save_after_the_last_check(monkeypatch, lambda: write(vault, "Note.md", f"{TOKEN}\n"))
    apply(Store(vault.path), Request("test"), lambda change: change.write("Note.md", "ours\n"))
    assert (read(vault, "Note.md"), TOKEN in git(vault, "log", "-p")) == (f"{TOKEN}\n", False)


def test_eight_processes_lose_no_line(vault):
    jobs = [subprocess.Popen(command(vault, "capture"), stdin=subprocess.PIPE) for _ in range(8)]
    for number, job in enumerate(jobs):
        job.stdin.write(f"User: I prefer blend {number}.".encode())
        job.stdin.close()
    assert [job.wait() for job in jobs] == [0] * 8
    assert read(vault, LOG).count("**User:**") == len(vault.list()) == 8
    assert not git(vault, "status", "--porcelain")


def test_a_change_cut_off_midway_is_finished_by_the_next(vault, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(journal, "_put_in_place", lambda *_: (_ for _ in ()).throw(KeyboardInterrupt))
        vault.capture(chat("I prefer tea."))
    vault.remember("I prefer jazz")
    assert subjects(vault)[:2] == ["remember: I prefer jazz", "capture: I prefer tea."]


def test_no_write_leaves_by_a_symlink(vault, tmp_path):
    (tmp_path / "outside").mkdir()
    (vault.path / "Projects/Tasks").symlink_to(tmp_path / "outside")
    with pytest.raises(VaultError, match="outside the vault"):
        vault.remember("Water the plants", type="task")
    assert not list((tmp_path / "outside").iterdir())


def test_names_cannot_climb_out(vault):
    memory = vault.remember("../../escape", project="../..")
    assert memory.path == "Projects/Project/escape.md"
    with pytest.raises(VaultError, match="No memory"):
        vault.show("../vault/../../etc/passwd")


def test_inherited_git_variables_do_not_redirect_us(vault, tmp_path, monkeypatch):
    git(tmp_path, "init", "other")
    with monkeypatch.context() as patch:
        patch.setenv("GIT_DIR", str(tmp_path / "other/.git"))
        patch.setenv("GIT_INDEX_FILE", str(tmp_path / "other/.git/index"))
        vault.remember("I prefer tea")
    assert subjects(vault)[0] == "remember: I prefer tea"
