import pytest
from hypothesis import given
from hypothesis import strategies as st

from vaultmem import VaultError
from vaultmem.notes.encoding import decode
from vaultmem.notes.properties import new_note, parse_note, set_properties


def test_values_are_read_as_typed():
    note = parse_note("---\ntitle: 2026-03-01\ntags: [no, 007, 1.10]\nat: 12:30\nup: [[Home]]\non: x\n---\nBody\n")
    assert note.properties == {
        "title": "2026-03-01",
        "tags": ["no", "007", "1.10"],
        "at": "12:30",
        "up": ["[[Home]]"],
        "on": "x",
    }
    assert (note.body, note.body_line) == ("Body\n", 8)


def test_a_one_item_list_is_its_item():
    assert parse_note("---\nstatus:\n  - active\n---\n").get("status") == "active"


def test_prose_between_two_rules_is_body():
    text = "---\nJust a thought\n---\nMore\n"
    assert parse_note(text).body == text


def test_editing_broken_yaml_is_refused_with_its_line():
    with pytest.raises(VaultError, match="line 2"):
        set_properties("---\ntitle: Plan: phase 2\n---\nBody\n", {"tags": ["a"]})


def test_an_edit_keeps_comments_order_bom_and_line_endings():
    data = b"\xef\xbb\xbf---\r\n# why\r\nz: 1 # one\r\na: [x, y]\n---\r\n  Body"
    decoded = decode(data)
    edited = decoded.encode(set_properties(decoded.text, {"z": 2, "tags": ["new"]}))
    assert edited == b"\xef\xbb\xbf---\r\n# why\r\nz: 2 # one\r\na: [x, y]\ntags:\r\n  - new\r\n---\r\n  Body"


@pytest.mark.parametrize("source", ["a: " + "[" * 5000 + "]" * 5000, "a: " + "x" * 200_000])
def test_huge_frontmatter_is_a_problem_not_a_crash(source):
    assert parse_note(f"---\n{source}\n---\nBody").problem


def test_aliases_are_not_expanded():
    lines = ["k0: &k0 [x, x]"] + [f"k{n}: &k{n} [*k{n - 1}, *k{n - 1}]" for n in range(1, 60)]
    assert parse_note("---\n" + "\n".join(lines) + "\n---\n").items("k59") == []


VALUES = st.sampled_from(
    [" 1", " [a,\n  b]", "\n  - x\n  - y", "\n- x", " |\n  one\n\n  two", "", ' "q: #"', "\n  n: 1"]
)


@given(st.lists(st.tuples(VALUES, st.sampled_from(["", "# note\n", "\n"])), min_size=1, max_size=6), st.data())
def test_editing_one_key_changes_no_other_byte(entries, data):
    chosen = data.draw(st.integers(0, len(entries) - 1))
    lines = [f"k{n}:{value}\n{after * ('|' not in value)}" for n, (value, after) in enumerate(entries)]
    edited = set_properties(f"---\n{''.join(lines)}---\nBody\n", {f"k{chosen}": "new"})
    lines[chosen] = lines[chosen].replace(f":{entries[chosen][0]}\n", ": new\n", 1)
    assert edited == f"---\n{''.join(lines)}---\nBody\n"


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1))
def test_any_text_survives_as_a_value(text):
    assert parse_note(new_note({"key": text}, "Body")).get("key") == text


@given(st.text("-:[]{}&*!|>'\"#\n ab?%"))
def test_no_frontmatter_raises(source):
    assert parse_note(f"---\n{source}\n---\nBody").body.endswith("Body")
