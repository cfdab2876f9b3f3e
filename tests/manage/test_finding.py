import json
import os
import pty
import subprocess

import pytest
from helpers import command, run, run_json, subjects, write

from vaultmem import Vault


@pytest.fixture
def library(folder):
    write(
        folder, "Books/Dune.md", "---\ntags: [book/scifi]\nstatus: Reading now\ndue:\n---\nA desert planet.\n\nSpice."
    )
    write(folder, "Books/Emma.md", "---\ntags: [book]\nstatus: done\n---\nA planet of one desert village.")
    write(folder, "Daily notes/Trip.md", "The desert was hot. #travel\n\n北京很冷")
    return folder


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("desert path:books", "Dune Emma"),
        ('path:"daily notes"', "Trip"),
        ("file:emm", "Emma"),
        ("tag:#book -tag:book/scifi", "Emma"),
        ("[status:reading]", "Dune"),
        ('[status:"reading"]', ""),
        ("[status:done OR now]", "Dune Emma"),
        ("[due:null]", "Dune"),
        ("-[status]", "Trip"),
        ('"desert planet"', "Dune"),
        ("desert spice", "Dune"),
        ("desert -spice", "Emma Trip"),
        ("spice OR tag:travel", "Dune Trip"),
        ('"很冷"', "Trip"),
        ("villa", "Emma"),
    ],
)
def test_obsidians_operators_choose_notes(library, query, found):
    names = {hit.path.rpartition("/")[2][:-3] for hit in library.search(query, syntax="obsidian")}
    assert sorted(names) == found.split()


@pytest.mark.parametrize("query", ["line:(a b)", "(a OR b) c", "/a+/", '"open', "[n:>5]", "tag:"])
def test_an_operator_that_is_not_offered_is_refused(library, query):
    assert "not understood" in run(library, "search", "--syntax", "obsidian", query, code=1).stderr


def test_a_plain_query_stays_plain_and_gets_a_hint(library):
    result = run(library, "search", "desert -spice path:Daily")
    assert ("Dune" in result.stdout, "--syntax obsidian" in result.stderr) == (True, True)
    assert run(library, "search", "desert planet").stderr == ""


def test_filters_work_with_no_query(library):
    assert sorted(hit["path"] for hit in run_json(library, "search", "--tag", "book")["hits"]) == [
        *("Books/Dune.md", "Books/Emma.md")
    ]
    assert "Give a query" in run(library, "search", code=2).stderr


def test_a_canvas_is_searched_by_its_text_and_a_drawing_not_by_its_json(folder):
    nodes = [{"id": "n1", "type": "text", "text": "Call the roofer #vaultmem", "color": "magenta"}]
    write(folder, "Map.canvas", json.dumps({"nodes": nodes}, indent=1))
    drawing = (
        '---\nexcalidraw-plugin: parsed\n---\n## Text Elements\nroofer\n## Drawing\n```json\n{"a": "magenta"}\n```'
    )
    write(folder, "Sketch.md", drawing)
    assert sorted((hit.path, hit.line) for hit in folder.search("roofer")) == [("Map.canvas", 6), ("Sketch.md", 5)]
    assert folder.search("magenta") == []


def test_templates_rank_last_raise_no_warning_and_are_not_recalled(folder):
    write(folder, ".obsidian/templates.json", '{"folder": "Forms"}')
    write(folder, "Forms/Recipe.md", "---\ncreated: {{date}}\n---\nRecipe ingredients")
    write(folder, "Soup.md", "A long note that names one recipe among a great many other things to do today.")
    result = run(folder, "search", "recipe ingredients", "--json")
    paths = [hit["path"] for hit in json.loads(result.stdout)["hits"]]
    assert (paths[0], paths[-1], result.stderr) == ("Soup.md", "Forms/Recipe.md", "")
    assert "Forms" not in folder.recall("recipe ingredients")


@pytest.mark.parametrize("call", [["forget"], ["confirm"], ["deny"], ["pin"], ["why"], ["show"], ["correct", "Tea"]])
def test_words_list_their_matches_and_change_nothing(vault, call):
    milk, other = vault.remember("I prefer oat milk"), vault.remember("The shed is blue")
    before = subjects(vault)
    said = run(vault, call[0], "oat milk", *call[1:], code=1).stderr
    assert (milk.id in said, other.id in said, subjects(vault)) == (True, False, before)


def test_a_word_that_also_starts_an_id_changes_nothing(vault):
    shed = vault.remember("The shed is blue")
    named = vault.remember(f"The gate is called {shed.id[:5]}")
    said = run(vault, "forget", shed.id[:5], code=1).stderr
    assert (shed.id in said, named.id in said, len(vault.list())) == (True, True, 2)


def test_in_a_terminal_words_offer_their_matches(vault):
    milk = vault.remember("I prefer oat milk")
    ours, theirs = pty.openpty()
    os.write(ours, b"1\n")
    done = subprocess.run(command(vault, "forget", "oat", "milk"), stdin=theirs, stderr=theirs, stdout=subprocess.PIPE)
    os.close(ours)
    os.close(theirs)
    assert (done.returncode, vault.show(milk.id).status) == (0, "forgotten")
    assert milk.id in run(vault, "restore", "milk", code=1).stderr


def test_a_word_to_leave_out_is_not_read_as_options(folder):
    write(folder, "A.md", "Kyoto is in Japan.\n")
    write(folder, "B.md", "Kyoto has temples.\n")
    for query in (["-japan Kyoto"], ["Kyoto", "-japan", "-n", "5"]):
        assert [hit["path"] for hit in run_json(folder, "search", "--syntax", "obsidian", *query)["hits"]] == ["B.md"]


def test_a_date_names_the_daily_note_and_doctor_tells_of_a_link_that_the_log_took(vault):
    write(vault, "Journal/Daily/2026-03-05.md", "Mine.\n")
    write(vault, "Hub.md", "[[2026-03-05]]\n")
    vault.capture([{"role": "user", "content": "hello there"}])
    vault.checkpoint()
    assert vault.notes.show("2026-03-05").path == "Journal/Daily/2026-03-05.md"
    assert [each.cure for each in vault.doctor()] == ["If you mean your Journal/Daily/2026-03-05.md, write its path."]


def test_log_and_why_take_a_notes_name_and_credit_its_writer(tmp_path):
    write(tmp_path, "notes/Games/Catan.md", "A game of trade.\n")
    vault = Vault.init(tmp_path / "notes")
    assert [each["op"] for each in run_json(vault, "log", "Catan")["commits"]] == ["outside edit"]
    assert run_json(vault, "why", "Catan")["author"] == "a person"
