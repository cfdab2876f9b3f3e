import json

import pytest
from helpers import run, run_json, write

from vaultmem.errors import VaultError
from vaultmem.notes.links import Resolver, find_links

FILES = ["Plan.md", "a/Plan.md", "a/Idea.md", "b/deep/Idea.md", "b/Café.md", "b/pic.png", "v1.2.md", "Map.canvas"]


@pytest.mark.parametrize(
    ("target", "source", "reached"),
    [
        ("plan", "a/Idea.md", "Plan.md"),
        ("a/Plan.md", "Plan.md", "a/Plan.md"),
        ("./Plan", "a/Idea.md", "a/Plan.md"),
        ("../../a/Plan", "b/deep/Idea.md", "a/Plan.md"),
        ("Idea", "Plan.md", "a/Idea.md"),
        ("Idea", "b/Café.md", "b/deep/Idea.md"),
        ("deep/idea", "Plan.md", "b/deep/Idea.md"),
        ("eep/Idea", "Plan.md", None),
        ("/Idea", "a/Plan.md", None),
        ("./Idea", "Plan.md", None),
        ("Cafe\u0301", "Plan.md", "b/Café.md"),
        ("pic.png", "Plan.md", "b/pic.png"),
        ("pic", "Plan.md", None),
        ("v1.2", "Plan.md", "v1.2.md"),
        ("Map", "Plan.md", None),
        ("", "a/Idea.md", "a/Idea.md"),
    ],
)
def test_a_target_reaches_the_file_that_obsidian_would_open(target, source, reached):
    assert Resolver(FILES).resolve(target, source) == reached


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("[[A#B#C|d]] ![[e.png|100]] [[#F]] [[G#^h]]", ["A#B#C", "!e.png#", "#F", "G#^h"]),
        ("| x |\n|---|\n| [[A#B\\|c]] [[D\\|e]] |", ["A#B", "D#"]),
        ('[a](My%20A.md#B%20c) ![](<d e.png>) [f](G(1).md "title")', ["My A.md#B c", "!d e.png#", "G(1).md#"]),
        ("[a](https://x.example/A.md) [b](mailto:a@x.example) \\[[A]] [[]]", []),
        ("[![a](b.png)](C.md)\n\n[d]: E.md\n[^1]: F.md", ["!b.png#", "C.md#", "E.md#"]),
        ("`[[A]]` ``x ` [[B]]`` [[C#`d()`]] $$[[1]]$$", ["C#`d()`"]),
        ("- a ` stray\n- [[A]] and ` another", ["A#"]),
        ("````\n```\n[[A]]\n```\n[[B]]\n````\n> ~~~\n> [[C]]\n> ~~~\n\n    [[D]]\n\n- e\n    - [[F]]", ["F#"]),
        ("---\nup: '[[Bob''s]]' # [[No]]\n# [[Nor]]\nsee:\n    - \"[[A#B]]\"\n---\n", ["Bob's#", "A#B"]),
    ],
)
def test_links_are_found_in_every_form_and_never_in_code(text, found):
    assert [f"{'!' if k.is_embed else ''}{k.target}#{k.fragment}" for k in find_links(text)] == found


def test_links_backlinks_and_unresolved_links_come_with_their_lines(folder):
    write(folder, "Plan.md", '---\nowner: "[[Mina]]"\n---\n# Costs\n[[Gone]] ![[a.png]]\n[[Mina#Pets]] [[MK]]\n')
    write(folder, "People/Mina.md", "---\naliases: [MK]\n---\nSee [it](../Plan.md#Costs).\n`[[Plan]]`")
    write(folder, "Old/Plan.md", "")
    write(folder, "Old/Other.md", "[[Old/Plan]]")
    write(folder, "a.png", b"\0")
    write(folder, "Map.canvas", json.dumps({"nodes": [{"type": "file", "file": "Plan.md"}]}, indent=1))
    found = run_json(folder, "note", "links", "plan")
    assert [(each["path"], each["line"], each["missing"]) for each in found["links"]] == [
        ("People/Mina.md", 2, None),
        ("a.png", 5, None),
        ("People/Mina.md", 6, "heading"),
    ]
    assert [(each["path"], each["line"], each["text"]) for each in found["backlinks"]] == [
        ("Map.canvas", 5, "![[Plan.md]]"),
        ("People/Mina.md", 4, "See [it](../Plan.md#Costs)."),
    ]
    assert [(each["path"], each["line"]) for each in found["unresolved"]] == [("Gone", 5), ("MK", 6)]
    write(folder, "Gone.md", "")
    assert [each.target for each in folder.notes.unresolved()] == ["Mina#Pets", "MK"]


GUIDE = """---
aliases: [Manual]
---
# Setup
## Linux: x86
apt ^one

```
# Not a heading
```
## macOS
- brew ^two
- port

| a |
|---|
| b |

^three

# Use
## macOS
open
"""


@pytest.mark.parametrize(
    ("name", "line", "text"),
    [
        ("manual#Linux x86", 5, "## Linux: x86\napt ^one\n\n```\n# Not a heading\n```"),
        ("[[Guide#Use#macos|x]]", 22, "## macOS\nopen"),
        ("docs/Guide.md#^one", 6, "apt ^one"),
        ("Guide#^two", 12, "- brew ^two"),
        ("Guide#^three", 15, "| a |\n|---|\n| b |"),
    ],
)
def test_a_heading_or_a_block_is_shown_alone(folder, name, line, text):
    write(folder, "docs/Guide.md", GUIDE)
    found = folder.notes.show(name)
    assert (found.path, found.line, found.text, found.properties) == (
        "docs/Guide.md",
        line,
        text,
        {"aliases": ["Manual"]},
    )


def test_show_prints_a_persons_own_note(folder):
    write(folder, "docs/Guide.md", GUIDE)
    assert run(folder, "show", "Guide").stdout == run(folder, "note", "show", "Manual").stdout == GUIDE


def test_a_name_that_is_ambiguous_or_unknown_is_refused_with_what_would_do(folder, tmp_path):
    for path in ("a/Idea.md", "b/Idea.md", "../Outside.md"):
        write(folder, path, "# Top\n")
    assert "a/Idea.md, b/Idea.md" in run(folder, "note", "show", "idea", code=1).stderr
    assert "Its headings: Top" in run(folder, "note", "show", "a/Idea#Tip", code=1).stderr
    for name in ("../Outside.md", str(tmp_path / "Outside.md"), "Nothing"):
        with pytest.raises(VaultError, match="No note has"):
            folder.notes.show(name)


def test_notes_are_listed_by_tag_folder_property_and_orphan_state(folder):
    write(folder, "A.md", '---\ntags: [Work/Plans]\nStatus: Open\nby: "[[B]]"\n---\n#work `#code` #2026 [[A]]')
    write(folder, "x/B.md", "---\nstatus: opened\ndue:\n---\n#workshop #work/plans/q1")

    def listed(*options):
        return [each["path"] for each in run_json(folder, "note", "list", *options)["notes"]]

    assert (listed(), listed("--tag", "#work/plans"), listed("--tag", "work/p")) == (["A.md", "x/B.md"],) * 2 + ([],)
    assert listed("--where", "status=open") == listed("--where", "by=B") == listed("--orphans") == ["A.md"]
    assert listed("--folder", "x") == listed("--where", "due") == listed("--where", "due=") == ["x/B.md"]
    tags = [(each["tag"], each["count"]) for each in run_json(folder, "note", "tags")["tags"]]
    assert tags == [("Work", 2), ("Work/Plans", 2), ("work/plans/q1", 1), ("workshop", 1)]


def test_doctor_lists_broken_links_as_advice(vault):
    write(vault, "A.md", "text\n\n[[Gone]]")
    found = run_json(vault, "doctor")
    assert (found["ok"], [each["problem"] for each in found["findings"]]) == (
        True,
        ["A.md:3 links to Gone, and there is no such note."],
    )


def test_a_mention_reaches_its_person_when_the_name_repeats(vault):
    write(vault, "People/Mina.md", "")
    write(vault, "Mina.md", "A film.")
    memory = vault.remember("Mina plays the cello")
    assert [each.path for each in vault.notes.links("People/Mina").backlinks] == [memory.path]


def test_an_attachment_has_backlinks_but_is_not_read(folder):
    write(folder, "keys.txt", "plain")
    write(folder, "A.md", "[[keys.txt]]")
    assert [each.path for each in folder.notes.links("keys.txt").backlinks] == ["A.md"]
    assert "is an attachment" in run(folder, "note", "show", "keys.txt", code=1).stderr
