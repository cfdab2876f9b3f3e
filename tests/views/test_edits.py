import shutil

from helpers import edit, git, read, subjects, texts, write

from vaultmem import Vault


def test_an_edited_line_updates_its_memory_in_its_own_commit(vault):
    memory = vault.remember("I prefer tea")
    edit(vault, "MEMORY.md", "I prefer tea", "I prefer green tea")
    vault.remember("I play chess")
    assert vault.show(memory.id).text == "I prefer green tea"
    assert [each.split(":")[0] for each in subjects(vault)[:3]] == ["remember", "view edit", "outside edit"]


def test_an_edit_to_a_shortened_line_keeps_the_rest(vault):
    text = "I prefer tea " + "and more " * 50 + "END\n\nSecond paragraph."
    memory = vault.remember(text)
    edit(vault, "MEMORY.md", "prefer tea", "prefer cocoa")
    vault.checkpoint()
    assert vault.show(memory.id).text == text.replace("tea", "cocoa")


def test_new_ticked_and_removed_lines(vault):
    task = vault.remember("Order flour", type="task")
    tea, _ = vault.remember("I prefer tea"), vault.remember("I prefer jazz")
    edit(vault, "TASK_QUEUE.md", "- [ ] Order", "- [ ] Call the mill\n- [x] Order")
    edit(vault, "MEMORY.md", f"- I prefer tea <!-- {tea.id} -->\n", "- 我喜欢爬山\n")
    vault.checkpoint()
    assert vault.show(task.id).get("state") == "done" and "Order" not in read(vault, "TASK_QUEUE.md")
    assert (vault.show(tea.id).status, vault.show(tea.id).path) == ("archived", f"Archives/{tea.path}")
    assert {m.text: m.type for m in vault.list()} == {
        "Order flour": "task",
        "Call the mill": "task",
        "I prefer jazz": "preference",
        "我喜欢爬山": "preference",
    }


def test_a_stale_buffer_reverts_nothing_even_on_another_machine(vault):
    tea, jazz = vault.remember("I prefer tea"), vault.remember("I prefer jazz")
    stale = read(vault, "MEMORY.md")
    edit(vault, tea.path, "I prefer tea", "I prefer cocoa")
    vault.remember("I play chess")
    shutil.rmtree(vault.path / ".git/vaultmem/views")
    write(vault, "MEMORY.md", stale.replace("jazz", "blues"))
    Vault(vault.path).checkpoint()
    assert sorted(texts(vault.list())) == ["I play chess", "I prefer blues", "I prefer cocoa"]
    assert vault.show(jazz.id).text == "I prefer blues"


def test_a_rewritten_file_keeps_the_new_text_and_archives_nothing(vault):
    lines = [f"- {m.text} <!-- {m.id} -->\n" for m in (vault.remember(f"I like blend {n}") for n in range(4))]
    write(vault, "MEMORY.md", f"# Mine\n\nThe agent's own summary.\n{lines[0]}")
    vault.checkpoint()
    text = read(vault, "MEMORY.md")
    assert text.startswith("# Mine\n\nThe agent's own summary.\n\n<!-- vaultmem:begin core")
    assert len(vault.list()) == 4 and all(line in text for line in lines)


def test_many_vanished_lines_archive_nothing(vault):
    memories = [vault.remember(f"I like blend {n}") for n in range(4)]
    for memory in memories:
        edit(vault, "MEMORY.md", f"- {memory.text} <!-- {memory.id} -->\n", "Tea, mostly.\n" * (memory is memories[0]))
    vault.checkpoint()
    assert len(vault.list()) == 4 and "Tea, mostly.\n\n<!-- vaultmem:begin core" in read(vault, "MEMORY.md")


def test_views_hold_only_what_every_private_chat_may_see_and_are_not_indexed(vault):
    vault.remember("I prefer tea")
    vault.remember("Hidden one", private=True)
    vault.remember("Hidden two", project="atlas", type="task")
    vault.remember("Hidden three", chat="42", type="decision")
    vault.checkpoint()
    assert not any("Hidden" in read(vault, name) for name in ("MEMORY.md", "MEMORY_INDEX.md", "TASK_QUEUE.md"))
    assert [hit.path for hit in vault.search("tea")] == ["Areas/Preferences/I prefer tea.md"]


def test_an_edited_line_changes_only_those_words_of_a_note_with_several_lines(vault):
    memory = vault.remember("Deploy steps:\n1. build\n2. ship it\n\n```\nmake\n```", tier="P0")
    edit(vault, "MEMORY.md", "1. build 2. ship it", "1. test and build 2. release")
    vault.checkpoint()
    assert vault.show(memory.id).text == "Deploy steps:\n1. test and build\n2. release\n\n```\nmake\n```"


def test_a_new_vaults_own_titles_are_no_hits(vault):
    assert vault.search("home memory decisions next steps task queue review") == []


def test_tidying_a_checkpoint_keeps_a_memory_that_is_still_among_the_core_ones(vault):
    """As an earlier release listed it: twice."""
    memory = vault.remember("I am allergic to peanuts.")
    vault.checkpoint()
    once = read(vault, "MEMORY.md")
    write(vault, "MEMORY.md", f"{once}\n## Checkpoint 2026-03-04 10:00\n\n- {memory.text} <!-- {memory.id} -->\n")
    git(vault, "commit", "--quiet", "--all", "--message", "List it twice")
    vault.checkpoint()
    write(vault, "MEMORY.md", once)
    vault.checkpoint()
    assert texts(vault.list()) == [memory.text]
