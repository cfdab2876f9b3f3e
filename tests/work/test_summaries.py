import pytest
from filelock import FileLock, Timeout
from helpers import TOKEN, chat, edit, read, run_json, subjects

from vaultmem import Vault
from vaultmem.store import rehearsal

BERTH = "The marina cannot take us, the limit is reached."
THANKS = "Thanks a lot, that is a great help."


def finish(vault, **outcome):
    return vault.tasks.done(vault.tasks.list()[0].id, **outcome)


@pytest.fixture
def moored(embedder, vault):
    vault.tasks.add("Moor boat")
    vault.capture(chat(BERTH, THANKS, "Tofu makes a fine dinner."), session="s")
    return vault


def test_a_task_summary_quotes_the_exchanges_about_it_and_no_others(vault):
    vault.tasks.add("Repair the garden gate")
    said = ("The garden gate sticks again.", "The lower hinge has rusted through.", "My dentist has moved to Lyon.")
    vault.capture(chat(*said), session="s")
    vault.capture(chat("Our flight leaves from gate nine."), session="other")
    vault.capture(chat("Nobody in the choir can read music."), session="third")
    text = finish(vault).summary.text
    assert [each in text for each in (*said, "choir", "flight")] == [True, True, False, False, False]


def test_no_model_keeps_a_task_summary_to_the_tasks_words(moored):
    assert BERTH not in run_json(moored, "task", "done", moored.tasks.list()[0].id, "--no-model")["summary"]["text"]


def test_with_a_model_every_summary_leaves_out_small_talk(moored):
    plain = Vault(moored.path, use_models=False)
    assert THANKS in plain.handoff(session="s").text and THANKS in plain.summary("s").text
    handoff, retrospective, summary = moored.handoff(session="s"), moored.summary("s"), finish(moored).summary
    assert THANKS not in handoff.text + retrospective.text + summary.text
    assert (BERTH in handoff.text, BERTH in summary.text, "Tofu" in summary.text) == (True, True, False)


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


@pytest.mark.parametrize("trouble", ["fails", "is slow"])
def test_rules_take_over_from_a_model_in_trouble(moored, embedder, monkeypatch, trouble):
    if trouble == "fails":
        embedder.failures = [500]
    else:
        monkeypatch.setattr(rehearsal, "_WAIT_SECONDS", -1)
    assert THANKS in moored.handoff(session="s").text
    assert len(embedder.keys) == 1


def test_a_dry_run_with_a_model_writes_nothing(moored):
    commits = subjects(moored)
    assert BERTH in finish(moored, dry_run=True).summary.text
    assert (subjects(moored), len(moored.tasks.list())) == (commits, 1)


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


def test_a_model_tells_doubtful_advice_from_a_report(embedder, vault):
    advice = "Such changes should be tried on a small copy first."
    outcome, task = f"They say that it should take about three weeks. {advice}", vault.tasks.add("Order tiles")
    assert Vault(vault.path, use_models=False).tasks.done(task.id, outcome=outcome, dry_run=True).lessons == []
    assert [each.statement for each in vault.tasks.done(task.id, outcome=outcome).lessons] == [advice]


def test_an_outcome_leaves_a_persons_lines_in_the_decision_as_they_are(vault):
    decision = vault.decide("Queue", ["Redis", "SQS"], "Redis", "We run it already")
    edit(vault, decision.path, "Queue: Redis", "Queue: Redis ![[Load test.png]] <b>checked</b>")
    vault.record_outcome(decision.id, "It held")
    assert "Queue: Redis ![[Load test.png]] <b>checked</b>" in read(vault, decision.path)
