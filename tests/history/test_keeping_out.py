"""What is private, excluded or forgotten today is not shown by way of the past."""

import pytest
from helpers import chat, git, read, run, texts, write

from vaultmem import Vault

DIARY = "The ferry is late.\n\nSo I walked.\n"


@pytest.mark.parametrize("is_committed", [True, False])
@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Private/Diary.md", "Written afresh.\n"),
        ("Private/Other name.md", DIARY + "\nMore.\n"),
        ("Diary.md", "---\nvaultmem: false\n---\n" + DIARY),
        ("Diary.md", "---\nowner_agent: scout\n---\n" + DIARY),
        ("Renamed.md", "---\nowner_agent: scout\n---\n" + DIARY),
    ],
)
def test_a_note_kept_out_since_is_not_found_in_the_past(vault, path, text, is_committed):
    vault.set_config("exclude", "Private")
    write(vault, "Diary.md", DIARY)
    write(vault, "Deleted.md", "The ferry is blue.\n")
    git(vault, "add", "-A")
    git(vault, "commit", "-m", "mine")
    revision = git(vault, "rev-parse", "HEAD")
    assert len(vault.search("ferry", as_of=revision)) == 2
    for name in ("Diary.md", "Deleted.md"):
        (vault.path / name).unlink()
    write(vault, path, text)
    if is_committed:
        git(vault, "add", "-A")
        git(vault, "commit", "-m", "hide")
    assert texts(vault.search("ferry", as_of=revision)) == ["The ferry is blue."]
    assert len(Vault(vault.path, agent="scout").search("ferry", as_of=revision)) == 1 + ("scout" in text)


@pytest.mark.parametrize(
    "typed", ["./My/[Own]", "./My/", "{root}/My", "{root}/My/[Own]/A.md", "My\\Deep", ".\\My\\Deep\\", "My/*", "~/v/My"]
)
def test_exclude_takes_paths_as_people_type_them(vault, tmp_path, typed):
    (tmp_path / "home/v").symlink_to(vault.path)
    write(vault, "My/Deep/A.md" if "Deep" in typed else "My/[Own]/A.md", "The ferry is late.")
    write(vault, "Open.md", "The ferry is blue.")
    assert run(vault, "config", "set", "exclude", typed.format(root=vault.path)).stderr == ""
    assert texts(Vault(vault.path).search("ferry")) == ["The ferry is blue."]


def test_an_exclude_that_matches_nothing_warns(vault):
    write(vault, "Private/A.md", "Mine.")
    assert "'Privat' matches no note" in run(vault, "config", "set", "exclude", "Privat,Private").stderr
    assert [each.problem for each in Vault(vault.path).doctor()] == ["'Privat' matches no note."]


@pytest.mark.parametrize("said", ["I love plums.", "Are the plums ripe?"])
def test_undo_leaves_another_agents_private_turns(vault, said):
    vault.set_config("isolated_agents", "scout")
    scout = Vault(vault.path, agent="scout")
    scout.capture(chat(said, "Yes."), session="s")
    scout.checkpoint()
    revision = git(vault, "log", "-1", "--format=%H", "--grep=Vaultmem-Op: capture")
    for chosen in (["--session", "s"], [revision], ["--by", "scout", "--since", "1h"]):
        for flags in (["--dry-run"], []):
            output = run(vault, "undo", *chosen, *flags, code=1).output
            assert "plums" not in output and "private to another agent" in output
    assert "plums" in read(vault, "memory/2026-03-05.md")
    scout.undo(session="s")
    assert scout.search("plums") == []


def test_a_dry_run_of_undo_shows_no_forgotten_text(vault):
    (plums,) = vault.capture(chat("I love plums.", "Plums, noted."), session="s").memories
    vault.capture(chat("I love figs.", "Noted."), session="s")
    vault.forget(plums.id)
    by_session, last = (run(vault, "undo", *each, "--dry-run").output for each in (["--session", "s"], []))
    assert "-I love figs." in by_session and plums.id in last
    assert "plums" not in (by_session + last + run(vault, "undo", "--session", "s").output).lower()
    assert "plums" not in git(vault, "log", "-1", "--format=%s")
