import os

import pytest
from helpers import read, run, run_json, write

from vaultmem.store.problems import report_problem


def test_doctor_notices_that_a_connected_vault_has_moved(vault, tmp_path):
    run(vault, "connect", "codex")
    moved = vault.path.rename(tmp_path / "moved")
    assert f"Its vault is no longer at {vault.path}" in run(moved, "doctor", code=1).stdout
    run(moved, "connect", "codex")
    assert "no longer at" not in run(moved, "doctor").stdout


@pytest.mark.parametrize(
    ("harm", "said", "code"),
    [
        (lambda v: write(v, "MEMORY.md", read(v, "MEMORY.md") + "My own line.\n" * 4000), "over its limit", 1),
        (lambda v: v.set_config("pause_capture", True), "Capture is paused", 0),
        (lambda v: report_problem(v.path, "hook codex", "it ran past its time limit"), "past its time limit", 1),
        (lambda v: write(v, ".git/vaultmem/spool/1.failed", "{}"), "could not be captured", 1),
        (lambda v: os.utime(write(v, ".git/vaultmem/spool/1.json", "{}"), (1, 1)), "have waited", 1),
        (lambda v: write(v, "Huge.md", "word " * 1_100_000), "Huge.md is not searched", 1),
    ],
)
def test_doctor_says_when_memory_is_not_working(vault, harm, said, code):
    harm(vault)
    assert said in run(vault, "doctor", code=code).stdout


def test_an_old_failure_is_only_a_note_and_can_be_dismissed(vault, at):
    report_problem(vault.path, "hook codex", "it ran past its time limit")
    at("2026-03-08")
    assert "past its time limit" in run(vault, "doctor").stdout
    run(vault, "doctor", "--fix")
    assert vault.doctor() == []


def test_gits_refusal_of_the_folder_is_shown_with_its_cure(vault, monkeypatch):
    vault.remember("I prefer tea.")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    cure = f"git config --global --add safe.directory {vault.path}"
    for command, code in (("doctor", 1), ("log", 1), ("undo", 1), ("status", 0)):
        assert cure in run(vault, command, code=code).output
    assert vault.status()["health"] < 100 and "I prefer tea." in run(vault, "search", "tea").stdout


def test_status_has_no_health_outside_a_vault_and_counts_uncommitted_files(vault, folder):
    assert run_json(folder, "status")["health"] == 0 and "of 100" not in run(folder, "status").stdout
    for number in range(30):
        write(vault, f"New/{number}.md", "Mine.")
    assert "uncommitted  30 files" in run(vault, "status").stdout
