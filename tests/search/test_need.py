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


@pytest.mark.parametrize("prompt", ["good morning!", "bonne journée", "早上好"])
def test_a_greeting_gets_nothing(vault, prompt):
    for text in ("Morning runs suit me.", "Journée au bureau le jeudi.", "早上我喝豆浆。"):
        vault.remember(text)
    assert vault.recall(prompt) == ""


def test_the_words_that_ask_about_the_past_are_not_searched_for(vault):
    vault.capture(chat("The boiler locked out.", "Its flame sensor was sooty."), session="a")
    vault.capture(chat("That was the last time I queue there."), session="b")
    block = vault.recall("The boiler is off. What was it last time?")
    assert ("boiler locked out" in block, "queue" in block) == (True, False)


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


def in_kiln(vault, session, *said):
    vault.capture(chat(*said), session=session, project="kiln")


def test_an_answer_that_was_turned_down_gives_way_to_what_followed(vault):
    asked = ("Should we use Redis or Memcached for sessions?", "I recommend Memcached: simpler.")
    in_kiln(vault, "a", *asked, "no, go with Redis because we need persistence", "OK, sessions now use Redis.")
    block = vault.recall("what do we use for sessions?", project="kiln")
    assert ("now use Redis" in block, "I recommend Memcached" in block) == (True, False)


@pytest.mark.parametrize(
    ("told", "later", "prompt", "shown"),
    [
        ("btw invoices go out through Postmark", "dropped Postmark, it's Resend now", "how do invoices go out?", 1),
        ("les factures partent par Postmark", "on passe sur Resend, fini Postmark", "les factures partent où ?", 1),
        ("btw invoices go out through Postmark", "Postmark had a hiccup on Resend day", "how do invoices go out?", 0),
        ("btw invoices go out through Postmark", "the logo lives on Resend's CDN now", "how do invoices go out?", 0),
    ],
)
def test_what_the_owner_told_gives_way_to_their_later_change_of_it(vault, told, later, prompt, shown):
    in_kiln(vault, "a", told, "OK.")
    in_kiln(vault, "b", later, "OK.")
    assert vault.list() == []
    block = vault.recall(prompt, project="kiln")
    assert [told in block, later in block] == [not shown, bool(shown)]


def test_a_later_answer_wins_over_one_whose_question_is_more_alike(vault):
    in_kiln(vault, "a", "what port does the dev server use?", "The dev server listens on port 3000.")
    in_kiln(vault, "b", "change the dev server port to 5173", "Done. The dev server now listens on port 5173.")
    block = vault.recall("what port does the dev server use?", project="kiln")
    assert ("5173" in block, "3000" in block) == (True, False)


@pytest.mark.parametrize(
    ("error", "is_same"),
    [("KeyError: price", True), ("KeyError: user_id", False), ("ZeroDivisionError: by zero", False)],
)
def test_a_cause_is_given_only_for_the_same_error(vault, error, is_same):
    head = 'Traceback (most recent call last):\n  File "app/cart.py", line 42, in total\n'
    in_kiln(vault, "a", head + "KeyError: price", "The cause is that gift cards have no price key.")
    assert ("gift cards" in vault.recall(head + error, project="kiln")) == is_same


def test_a_question_with_no_reply_takes_nothing_from_the_next_conversation(vault):
    in_kiln(vault, "a", "Always use tabs in Makefiles. Why did we pick Redis?")
    in_kiln(vault, "b", "Never commit the .env file.", "ok")
    assert ".env" not in vault.recall("Why did we pick Redis?", project="kiln")


@pytest.mark.parametrize(
    "prompt", ["what did we do last time?", "where did we leave off?", "上次做到哪了？", "où on en était ?"]
)
def test_asking_where_things_were_left_gives_the_end_of_the_last_conversation(kiln, prompt):
    in_kiln(kiln, "last", "add rate limiting to the login route", "Added the limiter. Retry-After is still to do.")
    kiln.capture(chat("paint the loom", "Painted it blue."), session="other", project="loom")
    (line,) = lines(kiln.recall(prompt, project="kiln", session="new"))
    assert "Retry-After is still to do" in line


def test_a_word_that_is_also_a_projects_name_does_not_name_it(kiln):
    assert kiln.recall("run to the loom for me and do some tests") == ""
    assert "tox" in kiln.recall("how do I run the tests of the loom repo?")


def test_a_question_about_another_project_gets_nothing_of_this_one(kiln):
    (line,) = lines(kiln.recall("how do I run the tests in loom?", project="kiln"))
    assert "tox" in line


def test_a_question_about_one_day_gets_no_other_days_work(kiln):
    in_kiln(kiln, "port", "change the dev server port to 5173", "Done.")
    assert "5173" not in kiln.recall("what did we change on 2026-03-02?", project="kiln")
    assert "5173" in kiln.recall("what did we change on 2026-03-09?", project="kiln")


def test_a_rule_for_one_path_is_not_given_for_another(vault):
    in_kiln(vault, "a", "Never edit files in src/generated/.", "ok")
    assert vault.recall("edit src/components/Button.tsx", project="kiln") == ""
    assert "Never edit" in vault.recall("edit src/generated/api.ts", project="kiln")


@pytest.mark.parametrize(
    ("fact", "remark"),
    [
        ("I work at Acme.", "I work at home on Fridays."),
        ("My name is Tom.", "My name is spelled wrong on the invoice."),
        ("I live in Lima.", "I moved to the kitchen."),
        ("J'habite à Paris.", "J'habite au troisième étage."),
    ],
)
def test_a_remark_that_names_no_other_value_hides_no_fact(vault, fact, remark):
    vault.capture(chat(fact, "ok", remark, "ok"))
    assert fact in vault.context()


def test_a_handoff_has_the_latest_list_of_what_is_left(vault):
    first = ("implement rate limiting", "Added the limiter. Remaining: tests for the 429 path and the header.")
    in_kiln(vault, "a", *first, "ok continue", "Wrote the 429 test; Retry-After still to do.")
    vault.handoff(session="a", project="kiln")
    block = vault.context(project="kiln")
    assert ("Retry-After still to do" in block, "Remaining" in block) == (True, False)


def test_an_allergy_keeps_its_place_in_a_full_opening_block(vault, at):
    vault.remember("Odile is allergic to sesame.", type="fact", tier="P1")
    at("2026-03-09")
    for number in range(12):
        vault.remember(f"We decided on plank{number} for shelf{number}.", type="decision")
    assert "sesame" in vault.context(max_chars=400)


def test_what_the_first_release_kept_in_a_project_is_given_elsewhere_only_when_asked_for(vault):
    head = (
        '---\nmemory_id: old\ntype: fact\ntier: P1\nscope: personal\nproject: shop\nsource: "[[memory/x#^t1]]"\n---\n'
    )
    write(vault, "Areas/Facts/Passport.md", head + "My passport expires in March 2031.\n")
    assert "2031" not in vault.context(project="blog")
    assert "2031" in vault.recall("When does my passport expire?")


def test_a_note_answers_a_question_whatever_else_the_prompt_says(vault):
    write(vault, "Ferry.md", "The ferry leaves from pier 78.\n")
    vault.remember("I am allergic to penicillin.")
    assert "pier 78" in vault.recall("Which pier does the ferry leave from? I am allergic to penicillin.")
