import json

import pytest
from helpers import TOKEN, edit, files, git, read, run, run_json, subjects, write

from vaultmem.errors import VaultError
from vaultmem.notes.regions import regions
from vaultmem.store import journal


def notes(vault):
    return {path: data for path, data in files(vault).items() if not path.startswith(".vaultmem/")}


def test_each_link_follows_in_the_form_that_it_had_and_undo_takes_it_back(vault):
    forms = {
        "up: '[[Old]]'": "up: '[[Zoé''s plan]]'",
        "---": "---",
        "[[old#H|label]] ![[Old#^b]] [[Old.md]]": "[[Zoé's plan#H|label]] ![[Zoé's plan#^b]] [[Zoé's plan.md]]",
        "[[a/Old]] [[/a/Old]] [[../a/Old]]": "[[c/d/Zoé's plan]] [[/c/d/Zoé's plan]] [[../c/d/Zoé's plan]]",
        "[x](../a/Old.md#H) [y](<a/Old.md>)": "[x](../c/d/Zoé's%20plan.md#H) [y](<c/d/Zoé's plan.md>)",
        "| [[ Old \\|x]] | `[[Old]]` [[Older]] Old": "| [[ Zoé's plan \\|x]] | `[[Old]]` [[Older]] Old",
    }
    write(vault, "b/From.md", "\ufeff---\n" + "\r\n".join(forms) + "\nend")
    write(vault, "a/Old.md", "[[#H]] [[Old#H]] [b](../b/From.md) [[From]] [s](Sibling.md)")
    write(vault, "a/Sibling.md", "")
    before = notes(vault)
    changed = run_json(vault, "note", "move", "Old", "c/d/Zoé's plan")
    assert changed["paths"] == ["a/Old.md", "c/d/Zoé's plan.md", "b/From.md"]
    assert files(vault)["b/From.md"].decode() == "\ufeff---\n" + "\r\n".join(forms.values()) + "\nend"
    moved = "[[#H]] [[Zoé's plan#H]] [b](../../b/From.md) [[From]] [s](../../a/Sibling.md)"
    assert (read(vault, changed["path"]), subjects(vault)[0]) == (moved, "note: move a/Old.md to c/d/Zoé's plan.md")
    vault.undo()
    assert notes(vault) == before


def test_a_move_never_takes_over_the_links_of_another_note(vault):
    write(vault, "a/Plan.md", "[[Idea]]")
    write(vault, "a/Idea.md", "")
    write(vault, "b/Idea.md", "")
    write(vault, "b/Draft.md", "[[Idea]]")
    write(vault, "Index.md", "[[Plan]] [[Draft]]")
    vault.notes.move("Draft", "Plan")
    assert (read(vault, "Index.md"), read(vault, "Plan.md")) == ("[[a/Plan]] [[Plan]]", "[[b/Idea]]")
    assert read(vault, "a/Plan.md") == "[[Idea]]"


def test_a_move_into_a_folder_leaves_links_by_name_alone(vault):
    write(vault, "Plan.md", "")
    write(vault, "Index.md", "[[plan]]")
    assert vault.notes.move("Plan", "Archives").paths == ["Plan.md", "Archives/Plan.md"]
    assert vault.notes.rename("Plan", "Plan 1.5").path == "Archives/Plan 1.5.md"
    assert read(vault, "Index.md") == "[[Plan 1.5]]"


def test_canvases_templates_and_hidden_notes_follow_a_move(vault):
    def canvas(path, name):
        return json.dumps({"nodes": [{"file": path}, {"text": f'😀 "é"\n[[{name}]] `[[Old]]`'}]}, indent="\t")

    write(vault, "Old.md", "")
    write(vault, "Map.canvas", canvas("Old.md", "Old"))
    texts = {
        "Templates/T.md": '---\nup: "[[Old]]"\ndate: {{date}}\n---\n',
        "Diary.md": "---\nvaultmem: false\n---\n[[Old]]",
        "Aside.md": "<private>[[Old]]</private>",
    }
    for path, text in texts.items():
        write(vault, path, text)
    assert "Diary.md" not in vault.notes.move("Old", "x/New").paths
    assert read(vault, "Map.canvas") == canvas("x/New.md", "New")
    assert [read(vault, path) for path in texts] == [text.replace("Old", "New") for text in texts.values()]


def test_an_attachment_moves_with_its_embeds(vault):
    write(vault, "a.png", b"\x89PNG\0")
    write(vault, "A.md", "![[a.png|100]] ![](a.png)")
    vault.notes.move("a.png", "img/my cat.png")
    assert read(vault, "A.md") == "![[my cat.png|100]] ![](img/my%20cat.png)"


def test_broken_frontmatter_is_left_alone_and_said_so(vault):
    write(vault, "Old.md", "")
    write(vault, "A.md", '---\ntitle: a: b\nup: "[[Old]]"\n---\n[[Old]]')
    assert "frontmatter of A.md is broken" in run(vault, "note", "move", "Old", "New").stderr
    assert read(vault, "A.md") == '---\ntitle: a: b\nup: "[[Old]]"\n---\n[[New]]'


@pytest.mark.parametrize(
    "target",
    [
        *("B", "b.md", "../Out", "/tmp/Out", ".obsidian/A", "x/a#b", "a|b", "a:b", "a[1]", "a?", "CON", "x./a", ""),
        *("B.md/A", "link/A", "n" * 300, "a`b", "Hidden/A"),
    ],
)
def test_a_bad_target_is_refused_and_nothing_changes(vault, tmp_path, target):
    write(vault, "A.md", "")
    write(vault, "B.md", "[[A]] `code`")
    write(vault, ".vaultmemignore", "Hidden/")
    (vault.path / "link").symlink_to(tmp_path / "home")
    before = files(vault)
    with pytest.raises(VaultError):
        vault.notes.move("A", target)
    assert files(vault) == before


def test_an_edit_saved_during_a_move_is_kept(vault, monkeypatch):
    write(vault, "Old.md", "one\n")
    write(vault, "A.md", "[[Old]]\n")
    save = journal.save

    def after_an_editor(change):
        monkeypatch.setattr(journal, "save", save)
        edit(vault, "Old.md", "one", "one, two")
        edit(vault, "A.md", "\n", "\nand [[Old]] again\n")
        return save(change)

    monkeypatch.setattr(journal, "save", after_an_editor)
    vault.notes.move("Old", "New")
    assert (read(vault, "New.md"), read(vault, "A.md")) == ("one, two\n", "[[New]]\nand [[New]] again\n")


def test_a_move_does_not_commit_a_secret_that_was_held_back(vault):
    write(vault, "Keys.md", f"token: {TOKEN}")
    with pytest.raises(VaultError, match="holds a secret"):
        vault.notes.move("Keys", "Other")
    assert TOKEN not in git(vault, "log", "-p")


def test_a_link_in_a_memory_follows_without_counting_as_an_edit(vault):
    write(vault, "People/Mina.md", "")
    memory = vault.remember("I prefer that [[Mina]] reviews my drafts")
    vault.notes.rename("People/Mina", "Mina Park")
    assert vault.show(memory.id).items("mentions") == ["[[Mina Park]]"]
    assert "[[Mina Park]]" in read(vault, "MEMORY.md")
    assert not any(region.is_edited for region in regions(read(vault, "MEMORY.md")))
    vault.notes.move(memory.path, "Drafts")
    assert vault.show(memory.id).path == "Drafts.md"


def test_old_and_deleted_versions_come_back_across_a_move(vault):
    vault.notes.new("Plan", "one")
    vault.notes.new("Copy", "one")
    vault.notes.append("Plan", "two")
    vault.notes.move("Plan", "x/Goal")
    history = run_json(vault, "note", "history", "Goal")["versions"]
    assert [each["path"] for each in history] == ["x/Goal.md", "Plan.md", "Plan.md"]
    assert len(vault.notes.history("Copy")) == 1
    edit(vault, "x/Goal.md", "two", "unsaved")
    assert run_json(vault, "note", "restore", "Goal", history[-1]["commit"][:8])["paths"] == ["x/Goal.md"]
    assert (read(vault, "x/Goal.md"), "unsaved" in git(vault, "log", "-p")) == ("one\n", True)
    (vault.path / "x/Goal.md").unlink()
    assert vault.notes.history("goal")[0].subject.startswith("restore")
    git(vault, "commit", "-am", "Tidy")
    assert vault.notes.history("goal")[0].is_deleted
    assert "was not there" in run(vault, "note", "restore", "Goal", "HEAD", code=1).stderr
    vault.notes.restore("Goal", history[1]["commit"])
    assert read(vault, "x/Goal.md") == "one\ntwo\n"


def test_a_projects_page_is_neither_moved_nor_appended_to_in_its_view(vault):
    vault.remember("Staging is on Heroku.", scope="project", project="shop")
    assert "project's page" in run(vault, "note", "move", "shop", "Notes/", code=1).stderr
    assert "vaultmem writes that" in run(vault, "note", "append", "shop", "x", "--heading", "Facts", code=1).stderr


def test_a_move_says_that_it_changed_a_hidden_note(vault):
    write(vault, "Catan.md", "A game.\n")
    write(vault, "Hid.md", "---\nvaultmem: false\n---\n[[Catan]]\n")
    assert "hidden from you (1 in all)" in run(vault, "note", "rename", "Catan", "C2").stderr
