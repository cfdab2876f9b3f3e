import os
import sys
from datetime import timedelta

import pytest
from filelock import FileLock
from helpers import chat, edit, files, git, read, run, run_json, subjects, texts, wait_for, write

from vaultmem.hosts import tools
from vaultmem.hosts.caller import Caller


@pytest.mark.parametrize(
    ("options", "days"),
    [({"tier": "P1"}, 90), ({"tier": "P2"}, 30), ({"type": "context"}, 7), ({"type": "skill"}, 180)],
)
def test_idleness_archives_at_its_limit_and_use_brings_back(vault, at, options, days):
    memory = vault.remember("The kiln needs a new shelf.", **options)
    at(memory.created + timedelta(days))
    assert vault.refine().changes == {}
    at(memory.created + timedelta(days + 1))
    assert list(vault.refine().changes) == ["archived"]
    assert [hit.status for hit in vault.search("kiln")] == ["archived"]
    tools.get(vault, Caller(), memory.id)
    assert (vault.refine().changes, [each.path for each in vault.list()]) == ({}, [memory.path])


def test_p0_open_tasks_and_a_users_notes_are_never_touched(vault, at):
    vault.remember("I prefer tea.")
    vault.tasks.add("Fix the gate")
    write(vault, "Areas/Mine.md", "---\ntier: P2\ncreated: 2020-01-01\n---\nI prefer tea.\n")
    broken = vault.remember("The shed is blue.")
    edit(vault, broken.path, "importance: 0.6", "importance: high")
    before = files(vault)
    at("2036-01-01")
    assert "`importance` is 'high'" in run(vault, "refine").stderr
    assert {path: data for path, data in files(vault).items() if path != "MEMORY.md"} == {
        p: d for p, d in before.items() if p != "MEMORY.md"
    }


def test_use_heats_and_promotes(vault, at):
    memory = vault.remember("The kiln needs a new shelf.", tier="P2")
    for day in (6, 7, 8):
        at(f"2026-03-0{day}")
        tools.get(vault, Caller(), memory.id)
    vault.remember("The studio opens at nine.", tier="P1")
    assert memory.id in vault.context().splitlines()[3]
    assert (vault.refine().changes["promoted"][0].tier, vault.status()["by_heat"]["hot"]) == ("P1", 1)
    at("2026-03-25")
    # The studio's hours were never used.
    assert vault.status()["by_heat"] == {"hot": 0, "warm": 1, "cold": 1}


def test_a_clock_that_jumps_archives_a_quarter_at_most(vault, at, tmp_path):
    seeds = write(tmp_path, "seeds.txt", "".join(f"Crate{n} stands by door{n}\n" for n in range(60)))
    run(vault, "init", "--seed", str(seeds))
    at("2046-01-01")
    assert "Is the clock right?" in run(vault, "refine").stderr
    assert (len(vault.list(status="archived")), vault.refine().changes) == (15, {})


def test_refine_merges_and_links_in_one_commit_and_its_dry_run_writes_nothing(vault, at):
    vault.capture(chat("I prefer metric units in baking recipes."))
    at("2026-03-06")
    vault.capture(chat("I prefer plain metric units in baking recipes."))
    vault.remember("I prefer plain metric baking scales.")
    commits, before = len(subjects(vault)), files(vault)
    assert "Would be merged:" in run(vault, "refine", "--dry-run").stdout
    assert files(vault) == before
    changes = vault.refine().changes
    (kept,) = [each for each in vault.list() if "units" in each.text]
    assert (len(set(kept.turns)), len(changes["linked"]), len(subjects(vault))) == (2, 1, commits + 1)
    assert (vault.refine().changes, len(subjects(vault))) == ({}, commits + 1)
    vault.forget(kept.id)
    assert vault.search("units") == []


def test_a_memory_links_to_the_people_and_projects_that_it_names(vault):
    early = vault.remember("Mina owns the Kitchen budget.")
    write(vault, "Areas/People/Mina.md", "A friend.")
    vault.projects.new("Kitchen")
    assert vault.remember("Mina hates terminals.").items("mentions") == ["[[Mina]]"]
    assert vault.remember("The terminal is grey.").items("mentions") == []
    vault.refine()
    assert vault.show(early.id).items("mentions") == ["[[Kitchen]]", "[[Mina]]"]


LONG = "I am allergic to latex. " + " ".join(f"The corridor number {n} was long and dim that day." for n in range(12))


@pytest.mark.parametrize("strategy", ["summarize", "extract"])
def test_shrinking_keeps_real_sentences_and_the_original(vault, strategy):
    original = vault.remember(LONG)
    vault.refine(strategy)
    assert all(len(text) <= 200 and all(part in LONG for part in text.split(". ")) for text in texts(vault.list()))
    assert (vault.show(original.id).text, vault.show(original.id).status, len(vault.list()) > 0) == (
        LONG,
        "archived",
        True,
    )


def test_delete_only_forgets(vault, at):
    memory = vault.remember("The shed may be blue.")
    vault.deny(memory.id)
    vault.deny(memory.id)
    at("2026-03-20")
    assert vault.refine("delete").changes["forgotten"][0].status == "forgotten"
    assert vault.restore(memory.id).text == memory.text


def test_the_post_commit_hook_refines_when_it_is_due(vault, at):
    vault.remember("The kiln needs a new shelf.", tier="P2")
    at("2026-06-01")
    git(vault, "commit", "--allow-empty", "-m", "mine", hooks=True)
    wait_for(lambda: "refine: 1 archived" in subjects(vault))


def states(runs):
    return {each.job: each.state for each in runs}


def test_maintain_runs_what_is_due_and_catches_up(vault, at):
    vault.remember("I prefer tea.")
    assert states(vault.maintain(dry_run=True)).keys() == states(vault.maintain()).keys()
    assert vault.maintain() == []
    at("2026-03-05T20:30")
    assert states(vault.maintain()) == {"checkpoint": "done"}
    at("2026-03-09T09:00")
    printed = run(vault, "maintain", "--quiet").stdout
    assert ("Daily report for 2026-03-05" in printed, "Weekly report for 2026-03-08" in printed) == (True, True)
    assert len(list(vault.path.glob("Resources/Reports/*.md"))) == 1


def test_one_failing_job_stops_no_other_and_shows_in_status(vault):
    write(vault, "A.md", "<<<<<<< a\nx\n=======\ny\n>>>>>>> b\n")
    found = states(vault.maintain())
    assert (found.pop("integrity"), set(found.values())) == ("failed", {"done"})
    assert "! integrity failed" in run(vault, "status").stdout


def test_maintain_never_overlaps_and_model_work_waits_for_the_agent(embedder, vault):
    with FileLock(vault.path / ".git/vaultmem/maintain.lock"):
        assert run_json(vault, "maintain") == {"runs": []}
    (vault.path / ".git/vaultmem/agent-active").touch()
    assert {"job": "models", "state": "waiting", "news": "the agent is busy"} in run_json(vault, "maintain")["runs"]
    assert embedder.requests == []


@pytest.mark.skipif(sys.platform != "linux", reason="cron is used on Linux")
def test_the_schedule_is_added_once_and_removed(vault, tmp_path, monkeypatch):
    table = write(tmp_path, "table", "5 4 * * * backup\n")
    write(tmp_path, "bin/crontab", f'#!/bin/sh\nif [ "$1" = -l ]; then cat {table}; else cat > {table}; fi\n').chmod(
        0o755
    )
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    run(vault, "maintain", "--install")
    run(vault, "maintain", "--install")
    assert [line.count("maintain --quiet") for line in table.read_text().splitlines()] == [0, 1]
    run(vault, "maintain", "--remove")
    assert table.read_text() == "5 4 * * * backup\n"


def test_doctor_names_each_fault_and_fixes_what_is_safe(vault):
    (memory,) = vault.capture(chat("I prefer tea.")).memories
    assert run(vault, "doctor").stdout == "Nothing is wrong.\n"
    write(vault, memory.path.replace(".md", " 1.md"), read(vault, memory.path))
    write(vault, "A.sync-conflict-20260305.md", "x")
    (vault.path / "memory/2026-03-05.md").unlink()
    vault.remove_hooks()
    assert {each["check"] for each in run_json(vault, "doctor", code=1)["findings"]} == {
        "hooks",
        "ids",
        "conflicts",
        "sources",
    }
    (vault.path / "A.sync-conflict-20260305.md").unlink()
    assert run_json(vault, "doctor", "--fix")["ok"]
    assert len({each.id for each in vault.list()}) == 2


def test_doctor_finds_a_damaged_repository(vault):
    vault.remember("I prefer tea.")
    tree = git(vault, "rev-parse", "HEAD^{tree}")
    (vault.path / ".git/objects" / tree[:2] / tree[2:]).unlink()
    assert "damaged" in run(vault, "doctor", code=1).stdout


def test_a_report_links_every_claim_and_an_empty_period_gives_none(vault):
    assert vault.report("daily") is None
    vault.capture(chat("I love sushi.", "Ok.", "I hate pizza.", "Ok.", *["Where is the ferry?", "No idea."] * 3))
    vault.remember("My secret is plums.", private=True)
    text = read(vault, vault.report("weekly").path)
    claims = [line for line in text.splitlines() if line.startswith("- ")]
    assert all("[[" in line for line in claims)
    assert [part in text for part in ("```mermaid\npie", "- food (2)", "“ferry” is in 3 questions", "plums")] == [
        True
    ] * 3 + [False]


def test_status_advises_when_everything_is_cold(vault, at, tmp_path):
    run(vault, "init", "--seed", str(write(tmp_path, "s.txt", "".join(f"Crate{n} is by door{n}\n" for n in range(10)))))
    assert (vault.status()["health"], vault.status()["advice"]) == (100, [])
    at("2026-05-30")
    assert (vault.status()["health"], "Everything is cold" in run(vault, "status").stdout) == (85, True)
