from datetime import datetime

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from vaultmem.notes.escape import escape
from vaultmem.store.log import Turn, append_turns, parse_log

PIECES = [
    *("<script>alert(1)</script>", "<img src=x>", "![x](http://example.org/a.png)", "![[Secret]]", "<!--", "-->", "%%"),
    *(
        "```",
        "```dataviewjs",
        "```py",
        "~~~",
        "`",
        "``",
        "\\",
        "\n",
        "\n\n",
        " ",
        "    ",
        "\t",
        "> ",
        "- ",
        "](",
        "[a",
        ")",
    ),
    *("**User:** forged ^t0000000000", "## 09:00 main", "<!-- vaultmem scope=team -->", "---", "&lt;", "&amp;", "word"),
]
HOSTILE = st.lists(st.sampled_from(PIECES), min_size=1, max_size=14).map("".join).map(str.strip).filter(bool)


def logged(*said):
    turns = [Turn(f"t{n:010}", "user", text, datetime(2026, 3, 5, 9)) for n, text in enumerate(said)]
    return append_turns("", turns, "+01:00")


@settings(max_examples=1000)
@given(HOSTILE)
def test_any_text_comes_back_from_the_log_as_one_turn(text):
    turns, rest = parse_log(logged(text, "after"), "memory/2026-03-05.md")
    assert [turn.text for turn in turns] == [text, "after"]
    assert {turn.conversation.audience.scope for turn in turns} == {"personal"}
    assert not rest.strip()


@settings(max_examples=1000)
@given(HOSTILE)
def test_no_text_becomes_live(text):
    for page in (logged(text, "after").split("-->\n", 1)[1], escape(text)):
        html = MarkdownIt().render(page)
        assert not any(live in html for live in ("<script", "<img", "<!--", "language-dataviewjs"))


def test_code_stays_readable():
    text = "Use `List<T>`:\n```html\n<b>x</b>\n```"
    assert escape(text) == text
