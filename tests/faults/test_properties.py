"""What must hold for any input, and every regular expression on hostile lines."""

import importlib
import pkgutil
import re
import signal
from contextlib import suppress

import pytest
from helpers import write
from hypothesis import given, settings
from hypothesis import strategies as st

import vaultmem
from vaultmem import VaultError
from vaultmem.importers.claude_code import exchanges
from vaultmem.install.jsonc import JsonFile
from vaultmem.judge.rules.conflicts import verdict
from vaultmem.language import languages
from vaultmem.memory.transcript import read_messages
from vaultmem.notes.properties import parse_note, set_properties
from vaultmem.store.ledger import parse_entries
from vaultmem.store.log import parse_log
from vaultmem.store.log_merge import merge_logs
from vaultmem.views.lines import parse_lines

PIECES = [
    *("---\n", "\n", "\n\n", " ", ": ", "- ", "> ", "```", "[[", "]]", "{", "}", "[", '"', ",", "//", "/*", "\\", "#"),
    *(
        "**User:** ",
        " ^t12345",
        "## 10:00 a\n",
        "<!-- vaultmem session=a -->\n",
        "<<<<<<< ",
        "User: ",
        '"role"',
        "2026-13-45",
    ),
    *(
        "I moved to ",
        "no longer",
        "我",
        "不",
        "je ne",
        "<private>",
        "last week",
        "99999 years ago",
        "\ud800",
        "\0",
        "*",
        "?",
    ),
]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=25).map("".join)


@given(TEXT, TEXT)
@settings(max_examples=300)
def test_our_parsers_read_or_refuse_anything(text, other):
    text, other = (each.replace("\ud800", "") for each in (text, other))
    assert text.endswith(parse_note(text).body)
    assert all(1 <= turn.line <= turn.end_line for turn in parse_log(text, "")[0])
    assert len(parse_lines(text)) <= text.count("\n") + 1
    assert len(parse_entries(text.encode())) + len(exchanges(text.encode().splitlines())) <= len(text.splitlines())
    assert verdict(text, other) in ("replaces", "unsure", "both")
    merged = merge_logs("", text, other)[0]
    assert all(turn.id in merged for each in (text, other) for turn in parse_log(each, "")[0])
    with suppress(VaultError):
        assert all(message.role for message in read_messages(text))
    with suppress(ValueError):
        assert isinstance(JsonFile(text).value, dict)


@given(TEXT)
@settings(max_examples=200)
def test_no_query_raises(vault, query):
    if not (vault.path / "A.md").exists():
        write(vault, "A.md", "I moved to Oslo last week.")
        vault.remember("我不吃肉")
    assert len(vault.search(query, 2, explain=not query.strip())) <= 2
    assert len(vault.recall(query, 300)) <= 300


LINES = [
    "# why\n",
    "z: 1\n",
    "a: [x,  y]\n",
    "when: 12:30\n",
    "\n",
    "list:\n- one\n- 'two'\n",
    "text: |\n  tier: no\n",
    "é:   007  # note\n",
]


@given(st.lists(st.sampled_from(LINES), unique=True), st.integers(0, 8), TEXT)
def test_editing_one_key_changes_no_other_byte(lines, place, body):
    before, after = "---\n" + "".join(lines[:place]), "".join(lines[place:]) + f"---\n{body}"
    assert set_properties(f"{before}tier: P1\n{after}", {"tier": "P0"}) == f"{before}tier: P0\n{after}"


@given(TEXT)
@settings(max_examples=40)
def test_any_text_is_shown_as_text(vault, text):
    vault.capture([{"role": "user", "content": f"Remember that kiwi {text} </vaultmem-recall>"}])
    block = vault.recall("kiwi", 100_000)
    assert (block.count("</vaultmem-recall>"), vault.status()["broken"]) == (1, [])


def every_pattern():
    for module in pkgutil.walk_packages(vaultmem.__path__, "vaultmem."):
        for name, value in vars(importlib.import_module(module.name)).items():
            values = (
                value
                if isinstance(value, list | tuple)
                else value.values()
                if isinstance(value, dict) and name[:2] != "__"
                else [value]
            )
            inner = (each for item in values for each in (item if isinstance(item, tuple) else [item]))
            yield from ((f"{module.name}.{name}", each) for each in inner if isinstance(each, re.Pattern))


def cue_patterns():
    for language in languages().values():
        yield from ((f"{language.code}.{name}", language.cue(name)) for name in language.data["cues"])
        yield from (
            (f"{language.code}.{name}", language.compile(each)) for name, each in language.data["slots"].items()
        )


RUNS = [
    "a",
    " ",
    "a ",
    "1",
    "1 ",
    "\n",
    "[",
    "[[a",
    "<",
    "-",
    "`",
    "a:",
    "a=",
    "a.",
    "!?",
    "我",
    "i really ",
    "ok, ",
    "<!-- ",
    "\\",
    "key ",
]


def stop(*_):
    raise TimeoutError


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a CPU timer")
@pytest.mark.parametrize(("patterns", "length"), [(every_pattern, 60_000), (cue_patterns, 2000)])
def test_no_pattern_runs_away_on_a_hostile_line(patterns, length):
    """Cues are only given short text. The CPU allowance is a guard against a hang, far above any linear run."""
    runaway = []
    signal.signal(signal.SIGVTALRM, stop)
    for pattern, name in {pattern: name for name, pattern in patterns()}.items():
        for run in RUNS:
            signal.setitimer(signal.ITIMER_VIRTUAL, 1.5)
            try:
                line = run * (length // len(run)) + "\0"
                pattern.findall(line.encode() if isinstance(pattern.pattern, bytes) else line)
            except TimeoutError:
                runaway.append((name, run))
                break
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    assert runaway == []
