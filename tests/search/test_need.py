"""What is injected: by need, once, and from the right project."""

import json

import pytest
from helpers import chat, git, hook, run, run_json, texts, write

from vaultmem import Vault

CAUSE = "The exporter holds the spool lock while it sleeps. I moved the sleep out of the lock."


def lines(block):
    return [line for line in block.splitlines() if line.startswith("- ")]


@pytest.fixture
def kiln(vault, at):
    def keep(text, kind, project="kiln"):
        return vault.remember(text, type=kind, scope="project", project=project)

    vault.remember("I prefer short commit messages.")
    keep("Never edit files under vendor/glaze by hand.", "preference")
    keep("Run the tests with `just check`.", "skill")
    keep("Run the tests with `tox -q`.", "skill", "loom")
    vault.capture(chat("why does the nightly export stall", CAUSE), session="old", project="kiln")
    vault.capture(chat("rename the oven sensor module", "Renamed."), session="older", project="kiln")
    at("2026-03-09T09:00")
    return vault


def test_the_opening_block_has_the_persons_rules_and_then_this_projects_page(kiln):
    block = kiln.context(project="kiln")
    places = [block.index(each) for each in ("short commit messages", "vendor/glaze", "just check")]
    assert (places == sorted(places), "tox" in block) == (True, False)


@pytest.mark.parametrize("prompt", ["ok continue", "好的 继续", "vas-y", "yes, 2", "/tests", "make the footer blue"])
def test_a_nudge_or_an_unrelated_order_gets_nothing(kiln, prompt):
    assert kiln.recall(prompt, project="kiln") == ""


def test_an_order_gets_the_rule_for_its_path_and_this_projects_command(kiln):
    (rule,) = lines(kiln.recall("fix the overflow in vendor/glaze/mix.c", project="kiln"))
    (command,) = lines(kiln.recall("run the tests", project="kiln"))
    assert ("Never edit" in rule, "just check" in command) == (True, True)


def test_another_project_comes_only_when_named_and_is_labelled(kiln):
    found = [line for line in lines(kiln.recall("how do we run the tests in loom?", project="kiln")) if "tox" in line]
    assert ["(project loom)" in line for line in found] == [True]


def test_an_answer_comes_with_its_question_and_an_old_order_not_at_all(kiln):
    (line,) = lines(kiln.recall("the nightly export stalls again", project="kiln"))
    assert line == f"- 2026-03-05 assistant, to “why does the nightly export stall”: {CAUSE}"
    assert kiln.recall("rename the oven sensor class", project="kiln") == ""


def test_a_long_reply_is_not_given_for_words_that_it_has_by_chance(kiln):
    report = " ".join(f"Step {number} of widget{number} is done." for number in range(60))
    kiln.capture(chat("go", f"{report} The branches are listed. It is sorted."), session="long", project="kiln")
    assert kiln.recall("can you sort the branches?", project="kiln") == ""


@pytest.mark.parametrize("newer", ["I moved to Porto.", "I live in Porto."])
def test_a_replaced_fact_comes_only_when_the_past_is_asked_about(vault, at, newer):
    vault.remember("I live in Ghent.")
    at("2026-03-09")
    vault.remember(newer)
    assert "Ghent" not in vault.recall("Where do I live?")
    assert "I live in Ghent." in vault.recall("Where did I live before?")


def test_what_a_change_has_probably_overtaken_is_not_handed_out(kiln):
    kiln.remember("Run `npm run lint` before a commit.", type="skill", scope="project", project="kiln")
    kiln.capture(chat("we're switching from npm to bun."), session="vote", project="kiln")
    assert "npm run lint" in " ".join(texts(kiln.list(project="kiln")))
    assert "npm run lint" not in kiln.context(project="kiln") + kiln.recall("run lint", project="kiln")


def test_a_finished_task_is_not_given_as_work_to_do(vault):
    task = vault.tasks.add("Descale the kettle")
    assert "Descale" in vault.recall("descale the kettle")
    vault.tasks.done(task.id)
    assert task.id not in vault.recall("descale the kettle")


def test_a_question_about_oneself_is_answered_within_a_longer_prompt(kiln):
    kiln.remember("I am allergic to walnuts.")
    prompt = "Draft the offsite menu as a table. Keep the columns narrow. What am I allergic to?"
    assert "walnuts" in kiln.recall(prompt, project="kiln")


def test_a_setting_caps_the_block(kiln):
    kiln.set_config("recall_max_chars", 200)
    assert 0 < len(Vault(kiln.path).recall("the nightly export stalls again", project="kiln")) <= 200


def send(vault, name, **more):
    folder = vault.path.parent / "kiln"
    if not folder.exists():
        folder.mkdir()
        git(folder, "init", "--quiet")
    answer = hook(vault, "claude-code", {"hook_event_name": name, "session_id": "s", "cwd": str(folder), **more})
    return answer["hookSpecificOutput"]["additionalContext"] if answer else ""


def test_nothing_is_given_twice_until_a_compaction(kiln, alone):
    assert "just check" in send(kiln, "SessionStart")
    assert send(kiln, "UserPromptSubmit", prompt="run the tests") == ""
    assert CAUSE in send(kiln, "UserPromptSubmit", prompt="the nightly export stalls again")
    assert send(kiln, "UserPromptSubmit", prompt="the nightly export stalls again") == ""
    send(kiln, "PreCompact")
    assert "just check" in send(kiln, "SessionStart", source="compact")
    week = run_json(kiln, "status")["injected"]
    assert (week["prompts"], week["blocks"], week["memories"]) == (3, 1, 3)


def test_openclaw_is_given_a_line_each_turn_but_none_of_its_memory_file(vault, alone):
    vault.remember("I am allergic to walnuts.")
    vault.checkpoint()

    def ask(workspace):
        about = {"sessionKey": "agent:main:main", "trigger": "user", "workspaceDir": str(workspace)}
        return hook(vault, "openclaw", {"event": "prompt", "prompt": "What am I allergic to?", "ctx": about})

    assert ask(vault.path) is None
    assert ["walnuts" in str(ask(vault.path.parent)) for _ in range(2)] == [True, True]


def say(vault, *prompts):
    said = [{"type": "user", "uuid": text, "message": {"content": text}} for text in prompts]
    file = write(vault.path.parent, "t.jsonl", "".join(json.dumps(line) + "\n" for line in said))
    send(vault, "Stop", transcript_path=str(file))


@pytest.mark.parametrize("what", ["project", "folder", "run"])
def test_the_switch_stops_recall_and_capture_for_good(kiln, alone, monkeypatch, what):
    value = {"project": "kiln", "folder": str(kiln.path.parent), "run": "1"}[what]
    if what == "run":
        monkeypatch.setenv("VAULTMEM_OFF", value)
    else:
        run(kiln, "config", "set", "off", value)
    assert run_json(kiln, "status")["off"] == [value]
    assert send(kiln, "SessionStart") == ""
    say(kiln, "the heron is grey")
    monkeypatch.delenv("VAULTMEM_OFF", raising=False)
    run(kiln, "config", "set", "off", "")
    say(kiln, "the heron is grey", "the egret is white")
    assert texts(kiln.search("heron egret")) == ["the egret is white"]


def test_unreviewed_guesses_lower_the_health_score(vault):
    (guess,) = vault.capture(chat("I prefer window seats.")).memories
    vault.checkpoint()
    before = vault.status()
    vault.confirm(guess.id)
    assert (before["guesses"], vault.status()["guesses"]) == (1, 0)
    assert before["health"] < vault.status()["health"]
