import pytest
from helpers import chat, correct_port, edit, files, read, run, subjects, write


@pytest.fixture
def accepted(vault, at):
    correct_port(vault, at, 6)
    correct_port(vault, at, 8)
    return vault.accept(vault.audit().proposals[0].id)


def test_a_proposal_waits_for_accept_and_a_recurrence_flags_it_for_undo(vault, at):
    correct_port(vault, at, 6)
    correct_port(vault, at, 8)
    guide = read(vault, "AGENTS.md")
    audit = vault.audit()
    (proposal,) = audit.proposals
    assert (audit.lessons[0].before, audit.lessons[0].after, read(vault, "AGENTS.md")) == (1, 1, guide)
    assert "2026-03-08" in proposal.get("evidence")
    commits = len(subjects(vault))
    run(vault, "audit", "accept", proposal.id)
    assert ("9090" in read(vault, "AGENTS.md"), len(subjects(vault))) == (True, commits + 1)
    assert "no open proposal" in run(vault, "audit", "accept", proposal.id, code=1).stderr
    correct_port(vault, at, 10)
    *_, verb, revision = run(vault, "audit").stdout.split()
    run(vault, verb, revision)
    assert read(vault, "AGENTS.md") == guide
    assert (vault.audit().proposals, vault.show(proposal.id).get("state")) == ([], "undone")


def test_a_forged_proposal_cannot_change_another_setting(vault):
    write(
        vault,
        "P.md",
        "---\nmemory_id: abc\ntype: insight\nproposal: setting\nstate: proposed\nsetting: [owners, x]\n---\nHm.\n",
    )
    before = files(vault)
    run(vault, "audit", "accept", "abc", code=1)
    assert files(vault) == before


def test_a_forgotten_lesson_takes_its_accepted_rule_along(vault, at):
    correct_port(vault, at, 6)
    correct_port(vault, at, 8)
    vault.accept(vault.audit().proposals[0].id)
    vault.forget(vault.lessons.list()[0].id)
    assert "9090" not in read(vault, "AGENTS.md") + run(vault, "audit").stdout
    vault.restore(vault.list(type="lesson", status="forgotten")[0].id)
    vault.accept(vault.audit().proposals[0].id)
    assert read(vault, "AGENTS.md").count("9090") == 1


def test_a_forgotten_fact_leaves_the_proposal_and_the_rule_too(vault, at):
    for day in "67":
        at(f"2026-03-0{day}")
        said = ("My sister lives in Lyon. Book me a train.", "I booked first class.", "No, always book second class.")
        vault.capture(chat(*said), session=day)
    vault.accept(vault.audit().proposals[0].id)
    vault.forget(vault.list(type="relationship")[0].id)
    guide = read(vault, "AGENTS.md")
    assert ("second class" in guide, "Lyon" in guide + vault.recall("Where does my sister live?")) == (True, False)


@pytest.mark.parametrize("by_hand", [False, True])
def test_new_words_of_a_lesson_need_a_new_accept(vault, accepted, by_hand):
    (lesson,) = vault.lessons.list()
    if by_hand:
        edit(vault, lesson.path, "9090", "7070")
        vault.checkpoint()
    else:
        vault.correct(lesson.id, "Staging is on port 7070")
    guide, proposal = read(vault, "AGENTS.md"), vault.show(accepted.id)
    assert ("9090" in guide, "7070" in guide, proposal.get("state")) == (False, False, "proposed")
    vault.accept(proposal.id)
    assert read(vault, "AGENTS.md").count("7070") == 1


def test_words_that_were_not_proposed_are_not_accepted(vault, at):
    correct_port(vault, at, 6)
    correct_port(vault, at, 8)
    (proposal,) = vault.audit().proposals
    edit(vault, vault.lessons.list()[0].path, "9090", "7070")
    assert "has changed" in run(vault, "audit", "accept", proposal.id, code=1).stderr
    assert "7070" in vault.audit().proposals[0].text


def test_a_replaced_lesson_withdraws_its_proposal(vault, at, accepted):
    at("2026-03-10")
    vault.capture(chat("Which port is staging on?", "Staging is on port 9090.", "No, it's 7070."))
    assert (vault.audit().proposals, vault.show(accepted.id).get("state")) == ([], "withdrawn")
    assert "9090" not in read(vault, "AGENTS.md")


def test_a_lesson_made_private_takes_its_rule_along(vault, accepted):
    edit(vault, vault.lessons.list()[0].path, "type: lesson", "type: lesson\nowner_agent: main")
    vault.checkpoint()
    assert "9090" not in read(vault, "AGENTS.md")


def test_only_a_proposal_can_be_rejected(vault, accepted):
    refusal = run(vault, "audit", "reject", vault.tasks.add("Call Ana").id, code=1).stderr
    assert "is no proposal" in refusal and accepted.id in refusal


def test_an_accept_can_be_undone_after_its_rule_has_left(vault, accepted):
    edit(vault, vault.lessons.list()[0].path, "9090", "7070")
    vault.audit()
    assert run(vault, "undo") and subjects(vault)[0] == f"undo: accept: accept {accepted.id}"
    assert "Learned rules" not in read(vault, "AGENTS.md")


def test_a_rejected_proposal_that_is_restored_can_be_accepted(vault, at):
    correct_port(vault, at, 6)
    correct_port(vault, at, 8)
    vault.accept(vault.restore(vault.reject(vault.audit().proposals[0].id).id).id)
    assert "9090" in read(vault, "AGENTS.md")


@pytest.fixture
def two_rules(vault, at, accepted):
    """The commit that accepted the first."""
    revision = vault.log(1, op="accept")[0].commit
    for day in ("10", "12"):
        at(f"2026-03-{day}")
        vault.lessons.add("Fold the towels in thirds")
    vault.accept(vault.audit().proposals[-1].id)
    return revision


def test_one_of_two_rules_is_undone_and_brought_back_alone(vault, two_rules):
    def rules():
        return [word for word in ("9090", "towels") if word in read(vault, "AGENTS.md")]

    vault.undo(two_rules)
    undoing = vault.log(1, op="undo")[0].commit
    assert rules() == ["towels"]
    vault.forget(vault.lessons.list()[-1].id)
    vault.undo(undoing)
    assert rules() == ["9090"]


def test_undo_leaves_a_rule_that_a_person_reworded(vault, two_rules):
    edit(vault, "AGENTS.md", "9090", "9090 or 9091")
    assert "conflict" in run(vault, "undo", two_rules, code=1).stderr
    assert "9090 or 9091" in read(vault, "AGENTS.md")
