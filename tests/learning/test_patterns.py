from helpers import edit, read, subjects, write

from vaultmem import Vault
from vaultmem.store.links import linked_ids

ON_WATER = ("Fuel the boat early", "The marina wants cash", "Radio the harbour on arrival")
MIGRATIONS = ("Run migrations in batches", "Back up before migrations", "Test migrations on a copy")


def taught(vault, texts, **options):
    return {vault.lessons.add(text, **options).id for text in texts}


def grouped(vault):
    return [set(linked_ids(pattern, "lessons")) for pattern in vault.list(type="pattern")]


def test_three_related_lessons_give_a_pattern_and_a_rule(vault, at):
    lessons = [
        vault.lessons.add(text)
        for text in ("Run migrations in batches", "Back up before migrations", "Water ferns weekly")
    ]
    assert vault.list(type="pattern") == []
    lessons[2] = vault.lessons.add("Test migrations on a copy")
    (pattern,) = vault.list(type="pattern")
    assert all(each.id in pattern.text for each in lessons)
    assert "Patterns:\n- migrations: " in vault.context()
    assert vault.refine().changes.keys() <= {"linked"}
    vault.forget(lessons[0].id)
    assert "batches" not in vault.context() + vault.recall("migrations batches") + read(vault, "MEMORY.md")
    vault.refine()
    assert vault.list(type="pattern") == []
    vault.restore(lessons[0].id)
    vault.refine()
    assert [each.id for each in vault.list(type="pattern")] == [pattern.id]


def test_a_given_tag_makes_a_pattern_and_an_everyday_word_does_not(vault):
    taught(vault, ("Check the tyres", "Check spelling", "Check for rain"))
    tagged = taught(vault, ("Sign the tarball", "Bump the version", "Announce on the forum"), tags="release")
    assert grouped(vault) == [tagged]


def test_the_lessons_of_finished_tasks_give_a_pattern_at_once(vault):
    made = [
        vault.tasks.done(vault.tasks.add(title).id, reuse=text) for title, text in zip("ABC", MIGRATIONS, strict=True)
    ]
    assert grouped(vault) == [{each.lessons[0].id for each in made}]


def test_a_model_groups_lessons_that_share_no_word_and_rules_leave_that_be(embedder, vault):
    plain = Vault(vault.path, use_models=False)
    taught(plain, ("Oil the bicycle", "Sing scales daily"))
    ids = taught(plain, ON_WATER)
    assert grouped(vault) == []
    vault.refine()
    assert grouped(vault) == [ids]
    assert all(text in vault.context().partition("Patterns:")[2].splitlines()[1] for text in ON_WATER)
    commits = subjects(vault)
    plain.refine()
    vault.refine()
    assert subjects(vault) == commits


def test_a_pattern_keeps_its_note_as_it_grows_and_stays_forgotten(embedder, vault):
    ids = taught(vault, ON_WATER)
    vault.refine()
    (pattern,) = vault.list(type="pattern")
    ids |= taught(vault, ["Rinse salt from our boat"])
    vault.refine()
    assert (grouped(vault), vault.list(type="pattern")[0].path) == ([ids], pattern.path)
    vault.forget(pattern.id)
    taught(vault, ["Dogs may not roam that marina"])
    vault.refine()
    assert grouped(vault) == []


def test_a_pattern_that_a_person_archived_stays_so(vault):
    taught(vault, MIGRATIONS)
    edit(vault, vault.list(type="pattern")[0].path, "status: active", "status: archived")
    taught(vault, ["Name migrations by date"])
    assert grouped(vault) == []


def test_no_pattern_joins_lessons_of_different_audiences(embedder, vault):
    taught(vault, ON_WATER[:2])
    taught(vault, ON_WATER[2:], private=True)
    assert grouped(vault) == []


def test_a_pattern_that_a_person_edited_is_not_rewritten(vault):
    taught(vault, MIGRATIONS)
    (pattern,) = vault.list(type="pattern")
    edit(vault, pattern.path, "\n\n- ", "\n\nAsk Priya first.\n\n- ")
    edited = read(vault, pattern.path).partition("\n---\n")[2]
    taught(vault, ["Name migrations by date"])
    vault.refine()
    assert [read(vault, each.path).partition("\n---\n")[2] for each in vault.list(type="pattern")] == [edited]


def test_a_lesson_can_be_undone_after_upkeep_has_changed_its_pattern(vault, at):
    taught(vault, MIGRATIONS)
    at("2026-03-06")
    write(vault, "Mine.md", "---\nmemory_id: zmine\ntype: lesson\n---\nName migrations by date\n")
    assert "generalised" in vault.refine().changes
    vault.undo()
    assert MIGRATIONS[-1] not in [each.statement for each in vault.lessons.list()]


def test_a_rule_outlasts_one_forgotten_lesson(vault):
    ids = taught(vault, MIGRATIONS)
    vault.forget(vault.lessons.add("Name migrations by date").id)
    assert (grouped(vault), "Patterns:\n- migrations: " in vault.context()) == ([ids], True)


def test_the_words_that_mark_advice_make_no_pattern(vault):
    taught(vault, ("下次先列清单", "下次提前一个月订", "下次先关总阀"))
    taught(vault, (f"La prochaine fois, {each}" for each in ("couper l'eau", "réserver tôt", "lister tout")))
    assert grouped(vault) == []
