import pytest
from filelock import FileLock, Timeout
from helpers import TOKEN, chat, edit, everything_stored, files, read, run, run_json

from vaultmem import Vault
from vaultmem.store.links import without_links

BERTH = "The marina cannot take us, the limit is reached."
IDLE = "I will start by reading through the files."


def finish(vault, **outcome):
    return vault.tasks.done(vault.tasks.list()[0].id, **outcome)


@pytest.fixture
def moored(embedder, vault):
    vault.tasks.add("Moor boat")
    vault.capture(chat(BERTH, IDLE, "Tofu makes a fine dinner."), session="s")
    return vault


def test_a_task_summary_quotes_the_exchanges_about_it_and_no_others(vault):
    vault.tasks.add("Repair the garden gate")
    said = ("The garden gate sticks again.", "The lower hinge has rusted through.", "My dentist has moved to Lyon.")
    vault.capture(chat(*said), session="s")
    vault.capture(chat("Our flight leaves from gate nine."), session="other")
    vault.capture(chat("Nobody in the choir can read music."), session="third")
    text = finish(vault).summary.text
    assert [each in text for each in (*said, "choir", "flight")] == [True, True, False, False, False]


def test_a_recalled_summary_spends_no_room_on_its_citations(vault):
    vault.tasks.add("Repair the garden gate")
    vault.capture(chat("The garden gate sticks again.", "The lower hinge has rusted through."), session="s")
    assert "[[memory/" in finish(vault).summary.text
    block = vault.recall("what did we find about the garden gate's hinge?", max_chars=2500)
    assert (" summary " in block, "[[" in block) == (True, False)


def test_no_model_keeps_a_task_summary_to_the_tasks_words(moored):
    assert BERTH not in run_json(moored, "task", "done", moored.tasks.list()[0].id, "--no-model")["summary"]["text"]


def test_no_model_runs_while_the_vault_is_locked_and_none_sees_a_secret(moored, embedder):
    was_free = []

    class Watched(list):
        def append(self, key):
            try:
                with FileLock(moored.path / ".git/vaultmem/lock", timeout=0):
                    was_free.append(True)
            except Timeout:
                was_free.append(False)

    embedder.keys = Watched()
    finish(moored, outcome=f"You should use {TOKEN} there. <private>We lied. Always hide the dent well.</private>")
    for text in ("Fuel the boat early", "The marina wants cash", "Radio the harbour on arrival"):
        moored.lessons.add(text)
    moored.handoff()
    moored.refine()
    assert set(was_free) == {True}
    assert not [
        text for text in embedder.embedded + [each.text for each in moored.list()] if TOKEN in text or "dent" in text
    ]


@pytest.mark.parametrize(
    ("report", "advice"),
    [
        ("The van was too small. I'll return it tomorrow.", "Next time, measure the sofa first."),
        ("Le camion était trop petit.", "La prochaine fois, mesurer le canapé avant."),
        ("货车太小了。", "下次先量一下沙发。"),
    ],
)
def test_advice_in_an_outcome_becomes_a_lesson_once(vault, report, advice):
    for title in ("Move house", "Move the office"):
        vault.tasks.done(vault.tasks.add(title).id, outcome=f"{report} {advice}")
    assert [each.statement for each in vault.lessons.list()] == [advice]


def test_an_outcome_leaves_a_persons_lines_in_the_decision_as_they_are(vault):
    decision = vault.decide("Queue", ["Redis", "SQS"], "Redis", "We run it already")
    edit(vault, decision.path, "Queue: Redis", "Queue: Redis ![[Load test.png]] <b>checked</b>")
    vault.record_outcome(decision.id, "It held")
    assert "Queue: Redis ![[Load test.png]] <b>checked</b>" in read(vault, decision.path)


@pytest.mark.parametrize(
    "said",
    [
        (
            "Hi! Good morning, how are you?",
            "Please move the billing database.",
            "I wrote the export script.",
            "Should we keep the old replica?",
            "The index rebuild is still to do.",
            "Thanks, great job, bye!",
        ),
        (
            "Bonjour, ça va ?",
            "Déplace la base de facturation.",
            "J'ai écrit le script d'export.",
            "Faut-il garder l'ancien réplica ?",
            "La reconstruction des index reste à faire.",
            "Merci beaucoup, au revoir !",
        ),
        (
            "早上好！",
            "把账单数据库迁移一下。",
            "我已经把导出脚本写好了。",
            "旧的副本要保留吗？",
            "索引重建还没做。",
            "谢谢，再见！",
        ),
    ],
)
def test_a_retrospective_puts_each_sentence_in_its_section(vault, said):
    hello, aim, output, question, left, bye = said
    vault.capture(chat(hello, hello, aim, output, question, left, bye), session="s")
    wanted = f"## Aim\n- {aim}\n\n## Outputs\n- {output}\n\n## Open\n- {left}\n- {question}"
    assert without_links(vault.summary("s").text) == wanted
    assert bye not in vault.handoff().text


def test_what_is_off_the_record_reaches_no_note(vault):
    vault.tasks.done(vault.tasks.add("Book the hall").id, outcome="Booked. Off the record, never trust Bob.")
    vault.handoff("The deposit is paid. Off the record, Bob lied.")
    stored = everything_stored(vault)
    assert (b"Booked." in stored, b"deposit is paid" in stored, b" Bob" in stored) == (True, True, False)


def test_a_handoff_on_private_work_is_private(vault, at):
    vault.handoff("The hall is booked")
    at("2026-03-06")
    vault.tasks.start(vault.tasks.add("Buy the ring", private=True).id)
    assert "Buy the ring" in vault.handoff("Her size is 6").text
    assert ("Her size" in vault.context(), "Her size" in Vault(vault.path, "other").context()) == (True, False)
    assert "The hall is booked" in Vault(vault.path, "other").context()


def test_a_new_handoff_is_written_beside_one_that_a_person_edited(vault):
    first = vault.handoff("The cache is the suspect.")
    edit(vault, first.path, "- The cache is the suspect.", "- The cache is the suspect. Or the proxy.")
    assert "It was the disk." in vault.handoff("It was the disk.").text
    assert "Or the proxy." in vault.show(first.id).text


def test_context_keeps_each_outcome_under_its_task(vault, at):
    for number in range(20):
        at(f"2026-03-{number + 1:02}")
        vault.tasks.done(vault.tasks.add(f"Repair part{number}").id, outcome=f"Seal{number} fitted")
    assert "- Done: Repair part18\n- Outcome: Seal18 fitted\n" in vault.context()


@pytest.mark.parametrize("outcome", ["Always slow on Mondays.", "Never heard back from them.", "下次活动定在18号。"])
def test_a_report_is_no_lesson(vault, outcome):
    assert vault.tasks.done(vault.tasks.add("Look into it").id, outcome=outcome).lessons == []


def test_context_hands_over_no_work_that_is_done_since(vault):
    task = vault.tasks.add("Publish the release", steps=["Tag <v2>", "Upload it"])
    vault.tasks.start(task.id)
    vault.handoff("The changelog is ready", next_steps=["Ping Ana"])
    vault.tasks.update(task.id, tick=[1])
    assert [f"Next steps: {step}" in vault.context() for step in ("Tag", "Upload", "Ping")] == [False, True, True]
    vault.tasks.done(task.id, outcome="Released")
    assert ("Next steps" in vault.context(), "The changelog is ready" in vault.context()) == (False, True)


def test_another_agents_handoff_is_named_and_displaces_none(vault, at):
    vault.handoff("The venue is booked", private=True)
    at("2026-03-06")
    Vault(vault.path, "bob").handoff("The CSS is broken")
    assert "Handoff:\n- Reasoning so far: The venue is booked\n" in vault.context()
    assert "Handoff from bob:\n- Reasoning so far: The CSS is broken\n" in vault.context()


@pytest.mark.parametrize("verb", ["summary", "handoff", "coach"])
def test_an_unknown_conversation_is_refused_with_the_known_ones(vault, verb):
    vault.capture(chat("The build is red."), session="monday")
    before = files(vault)
    assert "monday" in run(vault, verb, "--session", "nope", code=1).stderr
    assert files(vault) == before


@pytest.mark.parametrize("session", [None, "compacted"])
def test_a_later_handoff_that_day_keeps_what_was_typed(vault, at, session):
    vault.tasks.start(vault.tasks.add("Migrate billing").id)
    vault.handoff("The dump is slow", questions=["Which region?"], cannot=["Reach production"])
    at("2026-03-05T20:00")
    later = vault.handoff("The dump is slow", questions=["Which day?"], session=session)
    assert [later.text.count(each) for each in ("is slow", "Which region?", "Which day?", "Reach prod")] == [1] * 4
    vault.tasks.start(vault.tasks.add("Paint the shed").id)
    assert "Which region?" not in vault.handoff(session=session).text
    assert "Which region?" in vault.show(later.id).text


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        ("The sums are in [[Budget 2026]]", "The sums are in [[Budget 2026]]"),
        ('Test it with [[ -f "$x" ]] and `x[[1]]`', 'Test it with [[ -f "$x" ]] and `x[[1]]`'),
        ("The sums went to [[Alice Wu|Alice]]", "The sums went to [[Alice Wu| Alice]]"),
        ("The sums are in [[memory/2026-01-02]]", "The sums are in [[memory/2026-01-02| memory/2026-01-02]]"),
    ],
)
def test_a_persons_double_brackets_stay_in_summaries_and_handoffs(vault, said, kept):
    finished = vault.tasks.done(vault.tasks.add("Close the books").id, outcome=said)
    assert f"- Outcome: {kept} [[" in finished.summary.text
    assert f"- Outcome: {kept}\n" in vault.context()
    vault.handoff(next_steps=[said])
    assert vault.handoff(questions=["Who signs?"]).text.startswith(f"## Next steps\n- {kept}\n\n")
    assert vault.handoff(next_steps=[said]).text.startswith(f"## Next steps\n- {kept}\n\n")


@pytest.mark.parametrize(
    "outcome",
    ["部署完成。下次会议在周五。", "Fait. La prochaine fois sera en juin.", "I don't know what to do next time."],
)
def test_a_date_or_a_doubt_about_next_time_is_no_advice(vault, outcome):
    assert vault.tasks.done(vault.tasks.add("Deploy").id, outcome=outcome).lessons == []
