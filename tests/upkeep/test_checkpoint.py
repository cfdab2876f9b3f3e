import shutil
from datetime import datetime, timedelta

from helpers import chat, files, git, read, run, subjects, texts, write

from vaultmem import Vault

FOREIGN = """\
# 2026-03-04

用户：我对花生过敏。
Agent：我喜欢帮你做菜。

## Decisions
- Ship on Tuesdays

## Notes
- [ ] Order more flour
- [x] Clean the oven

> I love quoting other people.

I prefer rye bread.
"""


def test_a_log_by_another_tool_is_mined_cited_and_left_unedited(vault):
    write(vault, "memory/2026-03-04.md", FOREIGN)
    memories = vault.checkpoint().memories
    assert {memory.text: memory.type for memory in memories} == {
        "我对花生过敏。": "fact",
        "Ship on Tuesdays": "decision",
        "Order more flour": "task",
        "I prefer rye bread.": "preference",
    }
    assert all(m.source == "[[memory/2026-03-04]]" and m.get("quote") in FOREIGN for m in memories)
    assert read(vault, "memory/2026-03-04.md") == FOREIGN
    assert len(vault.search("rye")) == 1


def test_a_journal_is_mined_only_on_request(vault):
    write(vault, "Journal/2026-03-04.md", "I prefer rye bread.\n")
    assert not vault.checkpoint().memories
    vault.set_config("journal_folders", "Journal")
    assert texts(vault.checkpoint().memories) == ["I prefer rye bread."]


def test_with_nothing_to_keep_nothing_is_written(vault):
    write(vault, "memory/2026-03-04.md", "User: What time is it?\n")
    before = files(vault)
    assert "nothing new" in run(vault, "checkpoint").stderr
    assert "too short" in run(vault, "checkpoint", "--context-file", "-", stdin="I prefer tea.").stderr
    assert not vault.checkpoint("User: Could you explain how a bloom filter works, with an example?").written
    assert files(vault) == before and len(subjects(vault)) == 1


def test_a_context_file_is_logged_as_the_source(vault):
    (memory,) = vault.checkpoint("We decided to host the staging cluster in Frankfurt from now on.").memories
    assert f"^{memory.turns[0]}" in read(vault, "memory/2026-03-05.md")


def test_no_commit_without_the_cache_or_on_a_clone(vault, tmp_path, at):
    vault.capture(chat("I prefer tea.", "Noted.", "What time is it?"))
    write(vault, "memory/2026-03-04.md", FOREIGN)
    vault.checkpoint()
    head = git(vault, "rev-parse", "HEAD")
    at("2026-04-01T09:00")
    shutil.rmtree(tmp_path / "cache")
    git(tmp_path, "clone", "vault", "clone")
    for place in (vault.path, tmp_path / "clone"):
        assert not Vault(place).checkpoint().written
        assert git(place, "rev-parse", "HEAD") == head and not git(place, "status", "--porcelain")


def test_a_deleted_memory_is_not_mined_again(vault, tmp_path):
    (vault.path / vault.capture(chat("I prefer tea.")).memories[0].path).unlink()
    shutil.rmtree(tmp_path / "cache")
    assert not Vault(vault.path).checkpoint().memories


def test_one_section_in_six_hours(vault, at):
    for time, drink in (("08:00", "tea"), ("13:59", "cocoa"), ("14:00", "juice")):
        at(f"2026-03-05T{time}")
        vault.remember(f"Tried the {drink}", type="experience")
        vault.checkpoint()
    _, first, second = read(vault, "MEMORY.md").split("## Checkpoint ")
    assert first.startswith("2026-03-05 08:00") and "tea" in first and "cocoa" in first
    assert second.startswith("2026-03-05 14:00") and "juice" in second


def test_old_checkpoints_move_to_the_archive(vault, at, monkeypatch):
    monkeypatch.setenv("MEMORY_MAX_CHARS", "1200")
    monkeypatch.setenv("MEMORY_MAX_SECTIONS", "3")
    vault = Vault(vault.path)
    for day in range(8):
        at(datetime(2026, 3, 1) + timedelta(day))
        vault.remember(f"Shelf {day} holds {'flour ' * (30 if day > 5 else 1)}", type="experience")
        vault.checkpoint()
        assert len(read(vault, "MEMORY.md")) <= 1200 and read(vault, "MEMORY.md").count("## Checkpoint") <= 3
    both = read(vault, "Archives/MEMORY 2026-03.md") + read(vault, "MEMORY.md")
    assert [line[-8:-6] for line in both.splitlines() if line.startswith("## Check")] == [f"0{n}" for n in range(1, 9)]


def test_a_tagged_note_is_adopted_in_place(vault):
    write(vault, "Tea.md", b"---\r\n# mine\r\ntags: [vaultmem]\r\n---\r\nI steep oolong for 3 minutes.\r\n")
    write(vault, "Guide.md", "Write `#vaultmem` to adopt a note.\n")
    (memory,) = vault.checkpoint().memories
    data = files(vault)["Tea.md"]
    assert memory.path == "Tea.md" and data.startswith(b"---\r\n# mine\r\ntags: [vaultmem]\r\nmemory_id: ")
    assert data.endswith(b"\r\n---\r\nI steep oolong for 3 minutes.\r\n")


def test_a_tagged_note_with_broken_yaml_is_left(vault, caplog):
    text = "---\ntitle: Plan: phase 2\n---\n#vaultmem\n"
    write(vault, "Plan.md", text)
    vault.checkpoint()
    assert read(vault, "Plan.md") == text and "Plan.md" in caplog.text and "line 2" in caplog.text
