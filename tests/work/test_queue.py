"""What a person types into TASK_QUEUE.md."""

from helpers import edit, files, git, read

QUEUE = "TASK_QUEUE.md"


def test_a_tick_counts_at_once_and_reading_it_writes_nothing(vault):
    lease = vault.tasks.add("Renew the lease", priority="P0")
    van = vault.tasks.add("Book the van")
    vault.handoff("Half way")
    edit(vault, QUEUE, "[ ] Renew", "[x] Renew")
    before = files(vault)
    assert (vault.tasks.next().id, [each.id for each in vault.tasks.list(state="done")]) == (van.id, [lease.id])
    assert ("Book the van" in vault.context(), "lease" in vault.context()) == (True, False)
    assert files(vault) == before
    assert vault.coach(["Let's ship it now"]).task.id == van.id


def test_lines_typed_into_a_plan_stay_in_it(vault):
    vault.tasks.plan(takeaways=["Calls beat mail"], tomorrow=["Book the van"])
    edit(vault, QUEUE, "Takeaways\n\n", "Takeaways\n\n- Mornings are quiet\n")
    edit(vault, QUEUE, "Tomorrow\n\n", "Tomorrow\n\n- Pack the books\n")
    vault.checkpoint()
    takeaways, tomorrow = read(vault, QUEUE).partition("Takeaways")[2].split("Tomorrow")
    assert "Mornings are quiet" in takeaways and "[ ] Pack the books" in tomorrow
    assert "Mornings are quiet" in [each.text for each in vault.list(type="insight")]
    assert [each.get("due") for each in vault.tasks.list()] == ["2026-03-06"] * 2


def test_a_private_part_of_a_line_is_copied_nowhere(vault):
    vault.tasks.add("Book the van")
    edit(vault, QUEUE, "- [ ] Book", "- [ ] Call Marie <private>quince</private>\n- [ ] Book")
    vault.checkpoint()
    assert {each.text for each in vault.tasks.list()} == {"Book the van", "Call Marie"}
    assert not [path for path, data in files(vault).items() if "quince" in path or b"quince" in data]
    # The save itself is the person's, and history keeps it.
    assert set(git(vault, "log", "--format=", "--name-only", "-Squince").split()) == {QUEUE}
