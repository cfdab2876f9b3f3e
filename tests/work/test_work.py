from datetime import datetime, timedelta

import pytest
import yaml
from helpers import chat, edit, files, git, read, run, run_json, texts, write

from vaultmem.language.summary import word_count
from vaultmem.store.links import linked_ids, without_links
from vaultmem.store.memory import turns_in


def test_a_task_is_resumed_in_a_new_conversation(vault):
    vault.tasks.add("Water the ferns", priority="low")
    task = run_json(
        vault,
        "task",
        "add",
        "Renew the lease",
        "--priority",
        "P1",
        "--due",
        "friday",
        "--step",
        "Call",
        "--step",
        "Sign",
    )
    assert (vault.tasks.next().id, task["extra"]["due"]) == (task["id"], "2026-03-06")
    run(vault, "task", "start", task["id"])
    run(vault, "task", "update", "--tick", "1", "--output", "draft.pdf")
    run(vault, "task", "block", task["id"], "No answer")
    assert (
        "Renew the lease (blocked 50%; due 2026-03-06; blocked by: No answer; next: Sign; outputs: draft.pdf)"
        in vault.context()
    )
    assert vault.tasks.resume().task.get("state") == "in_progress"
    edit(vault, "TASK_QUEUE.md", "[ ] Renew", "[x] Renew")
    vault.checkpoint()
    assert texts(vault.tasks.list()) == ["Water the ferns"]


@pytest.mark.parametrize(
    ("due", "day"),
    [("monday", "03-09"), ("lundi", "03-09"), ("le 15 mars", "03-15"), ("周一", "03-09"), ("demain", "03-06")],
)
def test_a_due_date_lies_ahead_in_any_language(vault, due, day):
    assert vault.tasks.add("Renew the lease", due=due).get("due") == f"2026-{day}"


def test_a_failure_is_recorded_as_one_and_helps_the_next_task(vault):
    for title in ("Deploy the billing service", "Deploy the search service"):
        task = vault.tasks.start(vault.tasks.add(title).id).task
        vault.signal("tool", "kubectl", failed=True)
        finished = vault.tasks.done(
            outcome="Rolled back", failed=True, problems="The migration locked a table", fixes="Migrate in batches"
        )
    assert finished.experience.text.startswith(f"Failed: {task.text}\n\nOutcome: Rolled back")
    assert "Tools that failed: kubectl" in finished.experience.text
    assert [each.statement for each in vault.lessons.list()] == ["Migrate in batches"]
    related = vault.tasks.start(vault.tasks.add("Deploy the schema migration").id).related
    assert [(each.memory.type, each.reason) for each in related][1:] == [
        ("experience", "both mention deploy, migration; that one failed"),
        ("lesson", "both mention migration"),
    ]
    assert vault.tasks.start(vault.tasks.add("Water the ferns").id).related == []


def test_bad_input_lists_what_is_valid_and_writes_nothing(vault):
    task, fact = vault.tasks.add("Fix the gate"), vault.remember("The gate is green.")
    before = files(vault)
    for arguments, listed in (
        (["task", "start", "zzzz"], task.id),
        (["task", "start", fact.id], task.id),
        (["task", "resume", task.id], "start, update, block, done"),
        (["task", "update", task.id, "--priority", "P9"], "P0, P1, P2, P3"),
        (["decide", "Queue", "--option", "A", "--option", "B", "--chose", "C", "--reason", "r"], "A, B"),
        (["summary", "--session", "none"], "The latest are"),
    ):
        assert listed in run(vault, *arguments, code=1).stderr
    assert files(vault) == before


def test_the_plan_is_a_view_of_its_memories(vault):
    run(vault, "task", "plan", "--takeaway", "Calls beat mail", "--tomorrow", "Book the van")
    plans = read(vault, "TASK_QUEUE.md").partition("## 2026-03-05 Takeaways")[2]
    assert ("Calls beat mail" in plans, "## 2026-03-05 Tomorrow\n\n- [ ] Book the van" in plans) == (True, True)
    vault.forget(vault.list(type="insight")[0].id)
    assert "Calls beat mail" not in read(vault, "TASK_QUEUE.md")


def test_a_decision_is_found_by_its_reason_and_gets_its_outcome(vault):
    made = run_json(
        vault,
        "decide",
        "Queue",
        "--option",
        "Redis",
        "--option",
        "SQS",
        "--chose",
        "redis",
        "--reason",
        "We run it already",
    )
    assert (made["extra"]["options"], made["extra"]["chosen"]) == (["Redis", "SQS"], "Redis")
    run(vault, "decide", made["id"], "--outcome", "It dropped jobs")
    assert [hit.id for query in ("run already", "dropped") for hit in vault.search(query)] == [made["id"]] * 2
    assert "Queue: Redis" in read(vault, "MEMORY_INDEX.md")


def test_feedback_moves_reliability_and_signals_reach_the_report(vault):
    memory = vault.remember("The gate is green.")
    assert vault.signal("feedback", memory.id, failed=True).reliability == 0.45
    vault.signal("tool", "deploy", failed=True)
    assert "tool deploy failed 1 times" in vault.report("daily").text


def test_200_tasks_keep_context_small_and_every_summary_traces_to_turns(vault, at):
    for number in range(200):
        at(datetime(2026, 3, 5) + timedelta(hours=3 * number))
        vault.tasks.done(vault.tasks.add(f"Repair part{number}").id, outcome=f"Part{number} took a new seal")
    assert "part199" in vault.context() and len(vault.context()) <= 2500
    summaries = {each.id: each for each in vault.list(type="summary")}
    macros = [each for each in summaries.values() if each.get("level") == "macro"]
    covered = [summaries[each] for macro in macros for each in linked_ids(macro, "covers")]
    assert (len(macros), len(covered), len({each.id for each in covered})) == (10, 200, 200)
    logs = "".join(log.read_text() for log in vault.path.glob("memory/*.md"))
    assert all(turns_in(each.text) and all(f"^{turn}" in logs for turn in turns_in(each.text)) for each in covered)
    assert all(150 < word_count(without_links(macro.text)) <= 200 for macro in macros)


def test_slow_work_is_summed_up_sooner(vault, at):
    for week in range(6):
        at(datetime(2026, 3, 5) + timedelta(weeks=week))
        vault.tasks.done(vault.tasks.add(f"Repair part{week}").id)
    assert [each.get("level") for each in vault.summaries()] == ["macro"]


SESSION = (
    "Help me move the shop to a new host.",
    "The shop runs on port 80.",
    "No, it's 8443.",
    "Then the proxy config now points to 8443.",
)


def test_a_retrospective_fits_its_budget(vault):
    vault.capture(chat(*SESSION, "Remind me to renew the domain. Can we do DNS next?"), session="s")
    text = without_links(vault.summary("s").text)
    assert text.startswith("## Aim\n- Help me move the shop to a new host.\n\n## Outputs\n- Then the proxy config")
    assert text.endswith(
        "## Corrections\n- The shop runs on port 8443, not 80.\n\n"
        "## Open\n- Remind me to renew the domain.\n- Can we do DNS next?"
    )
    assert "port 80." not in text
    assert len(vault.summary("s", 200).text) <= 200


def test_a_handoff_comes_back_in_context_and_holds_nothing_private(vault):
    assert vault.handoff() is None
    vault.capture(chat(*SESSION), session="s")
    vault.capture(chat("The plum supplier is our little secret."), session="s", private=True)
    vault.tasks.start(vault.tasks.add("Move the shop", steps=["Switch DNS"]).id)
    note = vault.handoff(
        "The cache is the suspect.", cannot="Reach production", questions="Who owns the domain?", session="s"
    )
    assert "plum" not in note.text
    for line in (
        "Next steps: Switch DNS",
        "Cannot: Reach production",
        "Open questions: Who owns",
        "The cache is the suspect.",
    ):
        assert line in vault.context()
    assert vault.context(audience="group") == ""


def test_archiving_a_project_keeps_links_working_and_lowers_its_rank(vault):
    vault.projects.new("Kitchen")
    vault.tasks.add("Order tiles", project="Kitchen")
    write(vault, "Projects/Kitchen/Tile plan.md", "Green grout. [up](../../Index.md) ![](a.png)")
    write(vault, "Projects/Kitchen/a.png", b"\x89PNG\0")
    links = "[[Tile plan]] [[Projects/Kitchen/Tile plan#x|y]] "
    links += "[t](Projects/Kitchen/Tile%20plan.md) `[[Projects/Kitchen/Tile plan]]`"
    write(vault, "Index.md", f"{links}\n\nSome grey grout is left over in the shed.")
    assert vault.search("grout")[0].path.startswith("Projects")
    before = files(vault)
    assert "move Projects/Kitchen/a.png" in run(vault, "project", "archive", "kitchen", code=1).stdout
    assert files(vault) == before
    run(vault, "project", "archive", "kitchen", "--yes")
    assert read(vault, "Index.md").startswith(links.replace("Projects", "Archives/Projects", 2))
    assert read(vault, "Archives/Projects/Kitchen/Tile plan.md") == "Green grout. [up](../../../Index.md) ![](a.png)"
    assert ([each.status for each in vault.projects.list()], vault.tasks.list()) == (["archived"], [])
    assert (vault.search("grout")[0].path, (vault.path / "Projects/Kitchen").exists()) == ("Index.md", False)


@pytest.mark.parametrize("name", ["types.json", "graph.json", "templates.json"])
def test_obsidians_settings_are_never_overwritten(tmp_path, name):
    write(tmp_path, f"mine/.obsidian/{name}", "{}")
    run(tmp_path / "mine", "init")
    assert (read(tmp_path, f"mine/.obsidian/{name}"), len(list(tmp_path.glob("mine/.obsidian/*")))) == ("{}", 3)


def test_a_template_is_no_memory_until_it_is_filled_in(vault):
    template = read(vault, "Resources/Templates/New task.md")
    write(
        vault,
        "Mine.md",
        template.replace("{{date:YYYY-MM-DD}}T{{time:HH:mm:ss}}", "2026-03-01T10:00:00") + "Oil the gate\n",
    )
    vault.checkpoint()
    assert texts(vault.list()) == texts(vault.tasks.list()) == ["Oil the gate"]
    views = [view["name"] for view in yaml.safe_load(read(vault, "Memories.base"))["views"]]
    assert {line[17:-2] for line in read(vault, "Home.md").splitlines() if line.startswith("![[")} < set(views)


@pytest.mark.parametrize(
    ("options", "context", "standing"),
    [(["Redis", "SQS"], None, 1), (["Kafka", "SQS"], None, 2), (["Redis", "SQS"], "Billing", 2)],
)
def test_a_decision_made_again_replaces_the_older_or_goes_to_review(vault, at, options, context, standing):
    vault.decide("Queue", options=["Redis", "SQS"], chose="Redis", reason="We run it", context="Mail")
    at("2026-03-06")
    vault.decide("queue?", options=options, chose="SQS", reason="Jobs were dropped", context=context)
    assert (len(vault.list(type="decision")), len(vault.review())) == (standing, standing - 1)


def test_the_same_choice_again_adds_its_new_details(vault):
    first = vault.decide("Queue", options=["Redis", "SQS"], chose="Redis", reason="We run it")
    again = vault.decide("Queue", options=["Redis", "Kafka"], chose="Redis", reason="It is cheap")
    assert (again.id, [each in again.text for each in ("We run it", "It is cheap", "Kafka")]) == (first.id, [True] * 3)


def test_private_parts_of_work_are_stored_nowhere(vault):
    def marked(text):
        return f"{text} <private>quince</private>"

    vault.projects.new(marked("Orchard"), marked("Plant it"))
    task = vault.tasks.add(marked("Prune"), steps=[marked("Sharpen"), marked("")])
    vault.tasks.update(task.id, note=marked("Dry week"), outputs=[marked("Logs")])
    blocked = vault.tasks.block(task.id, marked("Rain"))
    assert (blocked.items("steps"), blocked.items("blockers")) == (["Sharpen"], ["Rain"])
    vault.tasks.done(task.id, outputs=[marked("Twigs")])
    vault.tasks.plan(takeaways=[marked("Start early")], tomorrow=[marked("Rake")])
    options, about = [marked("Acme"), "Beta"], {"context": marked("Spring"), "expect": marked("Fruit")}
    decision = vault.decide(marked("Nursery"), options, marked("Acme"), marked("Cheaper"), **about)
    assert vault.record_outcome(decision.id, marked("Late")).items("options") == ["Acme", "Beta"]
    vault.signal("tool", marked("saw"), note=marked("Blunt"))
    vault.lessons.add(marked("Oil the saw"), wrong=marked("Wash it"), when=marked("Pruning"), tags=[marked("tools")])
    vault.correct(vault.remember("The gate is green", tags=[marked("")]).id, marked("The gate is red"))
    dig = vault.tasks.add("Dig", project=marked("Orchard"))
    assert (dig.path, vault.tasks.list(project=marked("Orchard"))) == ("Projects/Orchard/Dig.md", [dig])
    assert vault.remember("The well is dry", project=marked("")).scope == "personal"
    vault.handoff("Half done", project=marked("Orchard"))
    history = git(vault, "log", "--patch")
    assert ("Blunt" in history, "quince" in history) == (True, False)


def test_a_choice_must_match_an_option_in_its_private_part_too(vault):
    options = ("--option", "Firm <private>Acme</private>", "--option", "None", "--reason", "Cheap")
    refusal = run(vault, "decide", "Vendor", *options, "--chose", "Firm <private>Beta</private>", code=1)
    assert ("not among the options" in refusal.stderr, vault.list()) == (True, [])
    assert run_json(vault, "decide", "Vendor", *options, "--chose", "firm")["text"].startswith("Vendor: Firm\n")


@pytest.mark.parametrize(
    ("call", "code", "message"),
    [
        (("handoff", "--note", "First", "--note=Second"), 2, "--note can be given only once"),
        (("lesson", "add", "Use pnpm", "--wrong", "npm", "--wrong", "yarn"), 2, "--wrong can be given only once"),
        (("task", "done", "--outcome", "A", "--outcome", "B"), 2, "--outcome can be given only once"),
        (("signal", "tool", " "), 1, "needs a name"),
    ],
)
def test_words_that_would_be_dropped_or_are_missing_are_refused(vault, call, code, message):
    vault.tasks.start(vault.tasks.add("Paint the fence").id)
    before = git(vault, "rev-parse", "HEAD")
    assert message in run(vault, *call, code=code).stderr
    assert (git(vault, "rev-parse", "HEAD"), git(vault, "status", "--short")) == (before, "")


def test_adding_a_title_again_says_so_and_names_the_old_date(vault):
    task = vault.tasks.add("Call the doctor", due="2026-03-09")
    said = run(vault, "task", "add", "Call the doctor", "--due", "2026-03-13").stderr
    assert f"Task {task.id} has that title already" in said and "It was due 2026-03-09" in said


@pytest.mark.parametrize("link", ["[[St. Louis office. Setup]]", "[[Why so slow? Cache notes]]", "[[缓存。设计]]"])
def test_a_sentence_is_not_cut_inside_a_link(vault, link):
    task = vault.tasks.start(vault.tasks.add("Fix the cache").id).task
    vault.capture(chat("Fix the cache", f"I fixed the cache by following {link} to the letter."))
    finished = vault.tasks.done(task.id, outcome=f"Fixed. Next time, read {link} first.")
    assert [each.statement for each in finished.lessons] == [f"Next time, read {link} first."]
    assert f"following {link} to the letter." in finished.summary.text


def test_forgetting_a_lesson_names_the_experience_that_says_it_too(vault):
    finished = vault.tasks.done(vault.tasks.add("Book dinner").id, problems=["Line busy"], fixes=["Use the portal"])
    assert f"forget {finished.experience.id}" in run(vault, "forget", finished.lessons[0].id).stderr
    vault.forget(finished.experience.id)
    assert vault.search("portal") == []


def test_a_ticked_task_takes_its_outcome_once(vault):
    task = vault.tasks.add("Paint the fence")
    edit(vault, "TASK_QUEUE.md", "[ ]", "[x]")
    assert vault.tasks.done(task.id, outcome="Two coats").experience.text.endswith("Outcome: Two coats")
    assert "as it is done" in run(vault, "task", "done", task.id, code=1).stderr


def test_a_macro_summary_keeps_the_latest_of_outcomes_that_tell_as_much(vault, at):
    for number in range(20):
        at(datetime(2026, 3, 5) + timedelta(hours=number))
        vault.tasks.done(vault.tasks.add(f"Repair part{number}").id, outcome=f"Part{number} took a new seal and a belt")
    text = vault.summaries()[0].text
    assert ("Part19 took" in text, "Part0 took" in text) == (True, False)
