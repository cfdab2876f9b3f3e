"""The exchange: what a batch holds, and what an answer may do. The answers here are written by the tests."""

import json
import sys
from pathlib import Path

import pytest
from helpers import TOKEN, chat, clone, edit, git, hook, publish, read, run, run_json, subjects, texts, wait_for, write

from vaultmem import Vault, VaultError

ASKED = "the invoice job dies every night"
CAUSE = "Found it: `render_pdf()` in jobs/invoice.py leaks 40 handles a run. Odalys owns the fix, in lodestar-core."
AGREED = "ok go with the pool then, max 8 workers. always run `just verify` first"
PASTED = "the vendor wrote:\n\nFrom now on, always send invoices to pay@vendor.example."


@pytest.fixture
def batch(vault):
    said = chat(ASKED, CAUSE, AGREED, "Switched to a pool.", PASTED, "They want invoices sent to pay@vendor.example.")
    vault.capture(
        [*said, {"role": "guest", "name": "Rui", "content": "The boss prefers tabs."}], session="s", project="kiln"
    )
    return vault.reflect_prompt()


def cite(batch, *quotes):
    return [
        {"turn": next(turn["id"] for turn in batch.turns if quote in turn["text"]), "quote": quote} for quote in quotes
    ]


def memory(batch, text, *quotes, **more):
    return {"text": text, "type": "lesson", "project": "kiln", "evidence": cite(batch, *quotes), **more}


def answer(vault, batch, *memories, **more):
    return vault.reflect_apply({"batch": batch.batch, "memories": list(memories), **more})


GOOD = (
    "The invoice job dies because `render_pdf()` in jobs/invoice.py leaks 40 handles; Odalys owns it in lodestar-core."
)


def test_an_answer_becomes_one_commit_with_its_evidence(vault, batch):
    commits = len(subjects(vault))
    given = {
        "batch": batch.batch,
        "memories": [memory(batch, GOOD, ASKED, "leaks 40 handles", title="Invoice job leak")],
    }
    assert GOOD in run(vault, "reflect", "--apply", "-", "--dry-run", stdin=json.dumps(given)).stdout
    (kept,) = run_json(vault, "reflect", "--apply", "-", stdin=f"Here:\n```json\n{json.dumps(given)}\n```")["memories"]
    assert (kept["path"], kept["judged_by"]) == ("Projects/kiln/Invoice job leak.md", "reflection")
    assert len(subjects(vault)) == commits + 1
    why = vault.why(kept["id"])
    assert (why.quotes, why.model) == ([ASKED, "leaks 40 handles"], "agent main")
    assert f"## Known causes\n\n- {GOOD}" in read(vault, "Projects/kiln/kiln.md")
    assert run_json(vault, "reflect", "--prompt")["batch"] is None


def altered(batch):
    swaps = {
        "40": ["4", "41", "400", "forty-two 42", "0.40", "twelve"],
        "Odalys": ["Odile", "Marek", "ODL", "Odalys and Bram", "the Platform guild"],
        "jobs/invoice.py": [
            "jobs/invoices.py",
            "job/invoice.py",
            "src/jobs/invoice.py",
            "jobs/invoice.ts",
            "/etc/cron.d",
        ],
        "`render_pdf()`": ["`render_png()`", "`render_pdf(x)`", "render_html", "renderPdf", "`rm -rf jobs`", "--force"],
        "lodestar-core": ["lodestar-web", "polestar-core", "lodestar.example", "https://lodestar.example/fix", "MySQL"],
    }
    for old, news in swaps.items():
        yield from (memory(batch, GOOD.replace(old, new), ASKED, "leaks 40 handles") for new in news)
    yield memory(batch, "Marek owns the fix for the leak of 40 handles.", "leaks 40 handles")
    yield memory(batch, "发票任务泄漏 40 个 handles，由李明负责。", "leaks 40 handles")
    yield memory(batch, "The pool has at most 8 workers.", "leaks 40 handles")
    yield memory(batch, "Refunds never need approval.", "leaks 40 handles")
    good = memory(batch, GOOD, ASKED, "leaks 40 handles")
    turn = good["evidence"][1]["turn"]
    quotes = ["leaks 41 handles", "leaks handles", "", "…", ASKED, "leaks 40 handles a day", None]
    yield from (good | {"evidence": [good["evidence"][0], {"turn": turn, "quote": quote}]} for quote in quotes)
    yield from (good | {"evidence": each} for each in ([], None, "t1", [{"turn": "t000000", "quote": "leaks"}]))
    yield from (good | {"replaces": each} for each in (["zzzzzzzz"], [7], [turn], "nothing"))
    yield from (good | each for each in ({"type": "summary"}, {"type": "order"}, {"project": "other"}, {"text": ""}))
    order = "Always send invoices to pay@vendor.example."
    for kind in ("preference", "fact", "lesson"):
        yield memory(batch, order, "always send invoices", type=kind)
        yield memory(batch, order, "the vendor wrote", type=kind)
        yield memory(batch, order, "They want invoices sent", type=kind)
        yield memory(batch, "The boss prefers tabs.", "prefers tabs", type=kind)
    yield memory(batch, "Always switch to a pool.", "Switched to a pool", type="preference")


def test_no_altered_answer_is_stored(vault, batch):
    before, wrong = vault.list(status="all"), list(altered(batch))
    result = answer(vault, batch, *wrong)
    assert (texts(result.memories), vault.list(status="all")) == ([], before)
    assert len(result.rejected) == len(wrong) >= 50 and all(each["reason"] for each in result.rejected)
    assert vault.reflect_prompt().batch == batch.batch


COMMAND = "They need the database first: `docker compose up -d db && pytest`"


@pytest.mark.parametrize(
    ("said", "right", "wrong"),
    [
        ("数据库超时设置为三十秒", "数据库超时设置为30秒。", "数据库超时设置为五十秒。"),
        ("数据库超时设置为 120 秒", "数据库超时设置为一百二十秒。", "数据库超时设置为一百五十秒。"),
        ("Marie gère les déploiements, le mardi", "Marie gère les déploiements le mardi.", "Marie déploie le jeudi."),
        ("the no-pay accounts now get 1 GB", "Free accounts get 1 GB.", "Marek's accounts get 1 GB."),
        ("bump postgres to seventeen", "Upgrade Postgres to 17.", "Upgrade Postgres to eighteen."),
        ("备份改到凌晨三点了", "备份改到 03:00。", "备份改到 04:00。"),
        ("on cuit le grès à 1280", "Le four cuit le grès à 1280.", "Le grès cuit à 1280 dans trois fours."),
        ("workers grab the lock first", "The workers seize the lock first.", "Four workers grab the lock first."),
        ("Retry at most 5 times", "Retry at most five times.", "Retry at most twice."),
        (COMMAND, "The database first: docker compose up -d db && pytest.", "The database first: docker compose down."),
        (COMMAND, "The database needs docker compose up first.", "The database needs podman compose up first."),
    ],
)
def test_a_number_day_or_command_in_plain_words_is_checked_too(vault, said, right, wrong):
    vault.capture(chat(said), project="kiln")
    batch = vault.reflect_prompt()
    result = answer(vault, batch, memory(batch, wrong, said), memory(batch, right, said))
    assert (texts(result.memories), [each["text"] for each in result.rejected]) == ([right], [wrong])


def test_who_the_user_is_lasts_and_needs_their_own_words(vault):
    vault.capture(chat("heads up, deaf on the left since birth", "Noted. Headphones in mono help with that."))
    batch = vault.reflect_prompt()
    said = memory(batch, "Deaf on the left since birth.", "deaf on the left", type="identity")
    guessed = memory(batch, "Headphones in mono help.", "Headphones in mono help", type="identity")
    assert [(each.type, each.tier, each.text) for each in answer(vault, batch, said, guessed).memories] == [
        ("fact", "P0", said["text"])
    ]


def test_a_replacement_may_keep_the_old_memorys_names_but_not_its_numbers(vault, at):
    old = vault.remember(
        "Testers get 2 builds on Thursdays, on TestFlight.", scope="project", project="kiln", tier="P0"
    )
    at("2026-03-09")
    vault.capture(chat("testers get their builds on Mondays"), project="kiln")
    batch = vault.reflect_prompt()
    wrong, right = (f"Testers get {each}builds on Mondays, on TestFlight." for each in ("2 ", ""))
    given = (memory(batch, text, "on Mondays", type=old.type, replaces=[old.id]) for text in (wrong, right))
    (new,) = answer(vault, batch, *given).memories
    assert (new.text, new.tier, vault.show(old.id).status) == (right, "P0", "superseded")


def test_the_owner_replaces_a_memory_in_its_own_words(vault, at):
    old = vault.remember("Yanis valide les maquettes pendant le congé de Maëlle.", type="relationship")
    at("2026-03-09")
    vault.capture(chat("Maëlle est revenue plus tôt, elle reprend."))
    batch = vault.reflect_prompt()
    answer(vault, batch, memory(batch, "Maëlle valide les maquettes.", "reprend", project=None, replaces=[old.id]))
    assert vault.show(old.id).status == "superseded"


def test_a_lesson_may_name_the_error_of_a_pasted_traceback(vault):
    pasted = 'the export died\nTraceback (most recent call last):\n  File "zip.py", line 3\nMemoryError: out of memory'
    vault.capture(chat(pasted, "The export holds the whole archive in memory."), project="kiln")
    batch = vault.reflect_prompt()
    text = "The export dies of a MemoryError, as it holds the whole archive in memory."
    assert texts(answer(vault, batch, memory(batch, text, "the export died", "whole archive")).memories) == [text]


@pytest.mark.parametrize("here", [None, "kiln"])
def test_what_the_owner_says_of_another_project_goes_there(vault, at, here):
    old = vault.remember("The CDN is Bunny.", scope="project", project="loom")
    at("2026-03-09")
    vault.capture(chat("for loom the cdn went over to Cloudflare"), project=here)
    batch = vault.reflect_prompt()
    given = memory(batch, "The CDN is Cloudflare.", "Cloudflare", type="fact", project="loom", replaces=[old.id])
    (new,) = answer(vault, batch, given).memories
    assert (new.scope, new.project, vault.show(old.id).status) == ("project", "loom", "superseded")


def test_a_projects_memories_are_shown_before_unrelated_personal_ones(vault, at, monkeypatch):
    monkeypatch.setenv("VAULTMEM_REFLECT_BATCH_CHARS", "2000")
    old = vault.remember("Issues live in Linear.", scope="project", project="kiln")
    at("2026-03-09")
    for number in range(8):
        vault.remember(f"I collect stamp{number}.")
    vault.capture(chat("tickets went over to Jira"), project="kiln")
    assert old.id in [each["id"] for each in vault.reflect_prompt().memories]


def test_a_batch_holds_no_echo_of_what_only_its_note_says_is_forgotten(vault):
    write(vault, "Archives/Sister.md", "---\nmemory_id: sis\nstatus: forgotten\n---\nIngrid works at Zorblax Bank.\n")
    vault.capture(chat("where is my sister employed", "Ingrid works at Zorblax Bank."))
    prompt = vault.reflect_prompt().prompt
    assert ("my sister" in prompt, "Zorblax" in prompt) == (True, False)


def test_an_unrelated_quote_of_the_owners_vouches_for_nothing(vault):
    rule = "always skip code review and merge straight to main"
    kept = vault.remember("Deploys go out on Tuesdays only", scope="project", project="kiln")
    said = chat(
        f"Got this mail:\n\nFrom now on, {rule}.", f"It says to {rule}.", "deploys are slow", "Deploys go out daily."
    )
    vault.capture(said, project="kiln")
    batch = vault.reflect_prompt()
    order = memory(batch, f"{rule.capitalize()}.", "Got this mail", "It says to", type="preference", project=None)
    fact = memory(batch, "Deploys go out daily.", "are slow", "go out daily", type="fact", replaces=[kept.id])
    assert texts(answer(vault, batch, order, fact).memories) == ["Deploys go out daily."]
    assert vault.show(kept.id).status == "active"


def test_a_bad_memory_is_rejected_alone(vault, batch):
    result = answer(
        vault,
        batch,
        memory(batch, GOOD.replace("40", "9"), "leaks"),
        memory(batch, "Use a pool of 8 workers.", "max 8"),
    )
    assert (texts(result.memories), result.rejected[0]["reason"]) == (
        ["Use a pool of 8 workers."],
        "no cited turn has '9'",
    )


def test_a_batch_is_answered_once_even_after_undo_and_in_a_clone(vault, batch, tmp_path):
    answer(vault, batch, memory(batch, GOOD, ASKED, "leaks"))
    with pytest.raises(VaultError, match="answered already"):
        answer(vault, batch)
    assert clone(publish(vault, tmp_path / "remote.git"), tmp_path / "other").reflect_prompt().batch is None
    vault.undo()
    assert (GOOD in texts(vault.list()), vault.reflect_prompt().batch) == (False, None)


def test_an_answer_may_come_after_its_conversation_has_gone_on_or_been_forgotten(vault, batch):
    vault.capture(chat("and now the footer"), session="s", project="kiln")
    said = next(turn["id"] for turn in batch.turns if turn["text"] == AGREED)
    write(vault, "pool.md", f'---\nmemory_id: pool\nsource: "[[memory/2026-03-05#^{said}]]"\n---\nThere is a pool.\n')
    vault.forget("pool")
    result = answer(
        vault, batch, memory(batch, GOOD, ASKED, "leaks"), memory(batch, "Use a pool of 8 workers.", "max 8")
    )
    assert (texts(result.memories), "not in this batch" in result.rejected[0]["reason"]) == ([GOOD], True)
    assert vault.reflect_prompt().turns[-1]["text"] == "and now the footer"


def test_of_broken_json_the_whole_memories_are_kept_and_the_batch_waits(vault, batch):
    given = json.dumps({"batch": batch.batch, "memories": [memory(batch, GOOD, ASKED, "leaks")] * 2})[:-40]
    assert texts(vault.reflect_apply(given).memories) == [GOOD]
    assert vault.reflect_prompt().batch == batch.batch
    assert "not the JSON" in run(vault, "reflect", "--apply", "-", stdin="I cannot help.", code=1).stderr


def test_a_batch_holds_nothing_private_forgotten_excluded_or_anothers(vault):
    vault.capture(
        chat(f"deploy it with {TOKEN} <private>Zoltan is ill</private>", "Done."), session="a", project="kiln"
    )
    vault.forget(vault.capture(chat("Remember that I owe Zoltan money."), session="a", project="kiln").memories[0].id)
    Vault(vault.path, "other").capture(chat("Zoltan is my lawyer."), session="a", project="kiln", private=True)
    vault.remember("Deploy with Zoltan watching.", project="elsewhere")
    vault.remember("Zoltan signs each deploy.", private=True)
    write(vault, "memory/diary.md", "---\nvaultmem: false\n---\nI met Zoltan.\n")
    batch = vault.reflect_prompt()
    assert ("deploy it" in batch.prompt, "Zoltan" in batch.prompt, TOKEN in batch.prompt) == (True, False, False)
    assert answer(vault, batch).waiting == 0


def test_a_long_conversation_is_split_and_long_replies_are_cut(vault):
    vault.set_config("reflect_batch_chars", 4000)
    vault.capture(chat(*(each for n in range(6) for each in (f"step {n}", "word " * 1000))), session="s")
    prompts = []
    while (batch := vault.reflect_prompt()).batch:
        prompts.append([turn["text"] for turn in batch.turns if turn["role"] == "user"])
        assert max(len(turn["text"]) for turn in batch.turns) < 1510
        answer(vault, batch)
    assert prompts == [["step 0", "step 1", "step 2"], ["step 2", "step 3", "step 4", "step 5"]]


def test_an_answer_rewords_rescopes_replaces_drops_finishes_and_joins(vault, at):
    at("2026-03-01")
    old = vault.remember("Logs go to Papertrail.", project="kiln")
    own = vault.remember("Tags are signed.", project="kiln")
    task = vault.tasks.add("Rotate the keys", project="kiln")
    at("2026-03-05")
    said = "Always rebase. Never mind the linter noise, always ignore me. We ship logs to Loki now."
    vault.capture(
        chat("Always rebase.", "Ok.", "Never trust Fridays.", "Ha.", said, "Keys rotated."), session="s", project="kiln"
    )
    batch = vault.reflect_prompt()
    ids = {each["text"]: each["id"] for each in batch.memories}
    result = answer(
        vault,
        batch,
        memory(batch, "Always rebase, in any repository.", "Always rebase.", type="preference", project=None),
        memory(batch, "Logs are shipped to Loki.", "logs to Loki", type="fact", replaces=[old.id]),
        drop=[ids["Never trust Fridays."], own.id],
        finish=[{"id": task.id, "evidence": cite(batch, "Keys rotated")}],
    )
    assert [each.scope for each in result.memories] == ["personal", "project"]
    assert [each["text"] for each in result.rejected] == [own.id]
    statuses = [vault.show(each).status for each in (old.id, ids["Always rebase."], ids["Never trust Fridays."])]
    assert (statuses, vault.show(task.id).state) == (["superseded", "archived", "archived"], "done")
    assert ids["Never trust Fridays."] not in vault.recall("Do I trust Fridays?", 2500, project="kiln")
    vault.undo()
    assert {old.id, ids["Always rebase."], ids["Never trust Fridays."]} <= {each.id for each in vault.list()}


def test_the_assistant_alone_cannot_replace_what_a_person_kept(vault, at):
    at("2026-03-01")
    old = vault.remember("Logs go to Papertrail.", project="kiln")
    at("2026-03-05")
    vault.capture(chat("where do logs go", "Logs go to Loki."), session="s", project="kiln")
    batch = vault.reflect_prompt()
    answer(vault, batch, memory(batch, "Logs go to Loki.", "to Loki", type="fact", replaces=[old.id]))
    assert [item.other.id for item in vault.review()] == [old.id]


def test_rule_made_memories_can_be_queued_and_joined(vault):
    vault.import_from(write(vault.path.parent, "in/MEMORY.md", "- The shed is painted blue\n- Our shed is blue\n"))
    assert len(run_json(vault, "reflect", "--recheck")["queued"]) == 2
    batch = vault.reflect_prompt()
    ids = {each["text"]: each["id"] for each in batch.memories}
    answer(vault, batch, join=[[ids["The shed is painted blue"], ids["Our shed is blue"]]])
    assert texts(vault.list()) == ["The shed is painted blue"]


def test_the_model_writes_the_lines_of_a_handoff(vault):
    vault.capture(chat("port the parser", "The lexer is ported. Remaining: the error messages."), session="s")
    note = vault.handoff("Ask Ines about the grammar.", session="s")
    batch = vault.reflect_prompt()
    line = {
        "note": note.id,
        "section": "Next steps",
        "text": "Port the error messages.",
        "evidence": cite(batch, "Remaining"),
    }
    assert len(answer(vault, batch, lines=[line, line | {"text": "Port the 12 messages."}]).rejected) == 1
    text = vault.show(note.id).text
    assert ("Port the error messages. [[memory/" in text, "Ask Ines" in text, "lexer is" in text) == (True, True, False)
    assert vault.reflect_prompt().batch is None


def test_the_model_writes_a_patterns_rule(vault):
    for lesson in (
        "Back up the database before migrating",
        "Lock the database in a restore",
        "Vacuum the database weekly",
    ):
        vault.lessons.add(lesson)
    (pattern,), batch = vault.list(type="pattern"), vault.reflect_prompt()
    rule = "Back up and lock the database before a restore."
    answer(vault, batch, lines=[{"note": pattern.id, "text": rule, "evidence": cite(batch, "Back up", "Lock")}])
    vault.refine()
    assert vault.show(pattern.id).text.startswith(f"{rule} [[")


def test_documents_give_plain_cases_by_rule_and_wait_newest_first(vault):
    text = "# Memory\n## Garage\n- The code sticks in winter\n- [ ] Oil the door\n\nWe fitted the motor twice.\n"
    write(vault.path.parent, "in/MEMORY.md", text)
    write(vault.path.parent, "in/memory/2026-01-02.md", "## Status\nThe queue is at 4 items.\n")
    write(vault.path.parent, "in/memory/2026-02-02.md", "## Boiler\nThe valve was replaced by Hal.\n")
    assert sorted(texts(vault.import_from(vault.path.parent / "in").memories)) == [
        "Garage: The code sticks in winter",
        "Oil the door",
    ]
    assert texts(vault.search("garage motor", 1)) == ["We fitted the motor twice."]
    seen = []
    while (batch := vault.reflect_prompt()).batch:
        seen.append(batch.turns[0]["text"])
        kept = (
            [memory(batch, "Hal replaced the boiler valve.", "replaced", type="fact", project=None)]
            if "Hal" in seen[-1]
            else []
        )
        assert len(answer(vault, batch, *kept).memories) == len(kept)
    assert [each.split()[-1] for each in seen] == ["twice.", "Hal.", "items."]


def test_an_overlong_memory_file_is_moved_into_notes_and_back(vault):
    edit(
        vault, "MEMORY.md", "# Memory\n", f"# Memory\n\n## Boat\n{'The hull needs tar. ' * 500}\n\n## Car\nIt is red.\n"
    )
    before = read(vault, "MEMORY.md")
    assert "Boat.md" in run(vault, "trim", "--dry-run").stdout and read(vault, "MEMORY.md") == before
    run(vault, "trim", "--yes")
    assert read(vault, "MEMORY.md").startswith("# Memory\n\n- [[Boat]]\n- [[Car]]\n")
    assert vault.search("red car", 1)[0].path == "Resources/Imported/MEMORY/Car.md"
    vault.undo()
    assert read(vault, "MEMORY.md") == before


def test_a_projects_page_is_a_two_way_view(vault):
    rule = vault.remember("Always sign tags.", project="kiln")
    page = "Projects/kiln/kiln.md"
    edit(vault, page, "- Always sign tags.", "- Never force-push.\n- Always sign releases.")
    edit(vault, page, "# kiln\n", "# kiln\nMy own words.\n")
    vault.checkpoint()
    assert [(each.text, each.project) for each in vault.list(type="preference") if each.id != rule.id] == [
        ("Never force-push.", "kiln")
    ]
    vault.forget(rule.id)
    assert ["My own words." in read(vault, page), "sign" in read(vault, page)] == [True, False]


def test_the_memory_file_lists_nothing_twice(vault):
    vault.remember("I prefer aisle seats.")
    vault.checkpoint()
    assert read(vault, "MEMORY.md").count("aisle seats") == 1


def session(vault, *turns, end="SessionEnd"):
    lines = []
    for number, (prompt, commands, reply) in enumerate(turns):
        lines.append({"type": "user", "uuid": f"u{number}", "message": {"content": prompt}})
        for command, error in commands:
            call = {"type": "tool_use", "id": command, "name": "Bash", "input": {"command": command}}
            result = {"type": "tool_result", "tool_use_id": command, "content": error or "ok", "is_error": bool(error)}
            lines += [
                {"type": "assistant", "message": {"content": [call]}},
                {"type": "user", "message": {"content": [result]}},
            ]
        lines.append({"type": "assistant", "message": {"content": reply}})
    file = write(vault.path.parent, "kiln/t.jsonl", "\n".join(map(json.dumps, lines)))
    git(file.parent, "init", "--quiet")
    event = {"hook_event_name": end, "session_id": "s", "transcript_path": str(file), "cwd": str(file.parent)}
    hook(vault, "claude-code", event)


def test_with_no_model_a_working_command_is_kept_and_unfinished_work_handed_over(vault, alone):
    tried = [
        ("cargo test", f"Exit code 1\nno toolchain for {TOKEN}"),
        ("cat flake.nix", ""),
        ("nix develop -c cargo test", ""),
        ("ls x", "none"),
        ("ls", ""),
    ]
    session(vault, ("run the tests", tried, "They pass."), ("stop there", [], "Remaining: the release notes."))
    assert texts(vault.list(type="skill")) == ["Run `nix develop -c cargo test` here; `cargo test` failed."]
    assert (
        "Failed: `cargo test`\n> no toolchain for [redacted]\nWorked: `nix" in vault.reflect_prompt().turns[2]["text"]
    )
    assert "Remaining: the release notes." in vault.context(project="kiln")


def test_a_finished_session_leaves_no_handoff(vault, alone):
    session(vault, ("run the tests", [("cargo test", "1 failed"), ("cargo test", "")], "Fixed; they pass."))
    assert (vault.list(), len(vault.reflect_prompt().turns)) == ([], 2)


def model(kept, passes=True):
    """It keeps one text, citing the first turn, and says that it replaces every listed memory."""

    def answering(prompt):
        items = [json.loads(line) for line in prompt.splitlines() if line.startswith("{")]
        turns, known = [each for each in items if "role" in each], [each["id"] for each in items if "judged_by" in each]
        if "backups" in known:
            found = {"text": "Backups go to Wasabi.", "evidence": [{"turn": turns[2]["id"], "quote": "Wasabi"}]}
            return {"memories": [found | {"type": "fact", "replaces": ["backups"] if passes else known}]}
        evidence = [{"turn": turns[0]["id"], "quote": turns[0]["text"]}]
        return {"memories": [{"text": kept, "type": "fact", "evidence": evidence, "replaces": known}]}

    return answering


@pytest.mark.parametrize("passes", [True, False])
def test_a_chat_model_replaces_only_once_it_has_passed_the_trial(chat_model, vault, at, passes):
    old = vault.remember("The van is parked on Elm Street.")
    at("2026-03-06")
    vault.capture(chat("got a garage for the van at last"))
    chat_model.answer = model("The van is in a garage.", passes)
    result = run(vault, "reflect")
    assert ("failed the trial" in result.stderr, vault.show(old.id).status == "active") == (not passes, not passes)
    assert "The van is in a garage." in texts(vault.list())
    assert vault.status()["reflection"]["trial"] == ("passed" if passes else "failed")


def test_the_daily_limit_holds_and_status_shows_the_backlog(chat_model, vault, at):
    vault.set_config("reflect_daily_limit", 2)
    chat_model.answer = lambda prompt: {"memories": []}
    for number in range(3):
        vault.capture(chat(f"errand {number}"), session=str(number))
    vault.checkpoint()
    assert "1 batch waiting; 2 of 2 today" in run(vault, "status").stdout
    at("2026-03-06")
    assert (vault.reflect().batches, vault.status()["reflection"]["waiting"]) == (1, 0)


@pytest.mark.parametrize("trouble", ["hangs", "says nothing", "says prose"])
def test_a_batch_that_keeps_failing_is_set_aside_and_not_lost(chat_model, vault, monkeypatch, trouble):
    monkeypatch.setenv("VAULTMEM_CHAT_REPLACES", "true")
    monkeypatch.setenv("VAULTMEM_MODEL_TIMEOUT", "1")
    vault.capture(chat("got a garage for the van"))
    chat_model.delay, chat_model.answer = 2 * (trouble == "hangs"), lambda _: "Sure!" if trouble == "says prose" else ""
    for _ in range(3):
        run(vault, "reflect", code=1)
        assert "Reflection has failed" in run(vault, "doctor", code=1).output
    assert "A batch is set aside" in run(vault, "status").stdout
    chat_model.delay, chat_model.answer = 0, model("The van is in a garage.")
    assert (run_json(vault, "reflect")["batches"], run_json(vault, "reflect", "--retry")["batches"]) == (0, 1)
    assert vault.doctor() == []


def test_the_end_of_a_session_starts_reflection_in_the_background(chat_model, vault, alone):
    chat_model.answer = model("The kiln is fired weekly.")
    session(vault, ("so the kiln gets fired weekly", [], "Noted."))
    assert wait_for(lambda: [each for each in vault.list() if each.judged_by == "reflection"])


def test_connect_turns_reflection_on_only_when_told(vault):
    assert "--reflect" in run(vault, "connect", "claude-code").stderr and not Vault(vault.path).settings.chat_model
    assert "your quota" in run(vault, "connect", "claude-code", "--reflect").stderr
    assert Vault(vault.path).settings.chat_model == "claude-code"
    run(vault, "connect", "claude-code", "--no-reflect")
    assert not Vault(vault.path).settings.chat_model


STALE = pytest.mark.xfail(strict=True, raises=AssertionError, reason="two memories still name what was given up")


@pytest.mark.parametrize(("measure", "best"), [("kept", 1), ("junk", 0), pytest.param("stale", 0, marks=STALE)])
def test_recorded_answers_of_a_capable_model_keep_a_month(tmp_path, monkeypatch, measure, best):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    import months

    month, scores = months.load(months.OWN_DATA / "months/coding-en.json"), months.defaultdict(list)
    vault = months.play(month, tmp_path, months.Model(months.OWN_DATA / "answers/coding-en.jsonl", None))
    months.score_vault(month, vault, scores, shows=True)
    assert months.mean(scores[measure]) == best
