import json
import os
import subprocess
import unicodedata

import pytest
from helpers import chat, command, files, read, run, run_json, subjects, texts, write

from vaultmem import Vault, VaultError

LOG = "memory/2026-03-05.md"


def test_the_log_and_the_note_are_as_documented(vault):
    (memory,) = vault.capture(chat("I prefer metric units in recipes.", "Noted."), session="7d1c").memories
    turn = memory.turns[0]
    assert read(vault, LOG).startswith(
        "## 14:02 main\n<!-- vaultmem session=7d1c scope=personal utc=+01:00 -->\n\n"
        f"**User:** I prefer metric units in recipes. ^{turn}\n\n**Assistant:** Noted. ^t"
    )
    assert read(vault, "Areas/Preferences/I prefer metric units in recipes.md") == (
        f"---\nmemory_id: {memory.id}\ntype: preference\ntier: P0\nstatus: active\nimportance: 0.8\n"
        "reliability: 0.7\nscope: personal\nagent: main\ncreated: 2026-03-05T14:02:11\n"
        f'source: "[[memory/2026-03-05#^{turn}]]"\ntags:\n  - food\njudged_by: rules\nsession: 7d1c\n---\n'
        "I prefer metric units in recipes.\n"
    )


def test_two_machines_agree_on_ids(vault, tmp_path):
    other = Vault.init(tmp_path / "other")
    assert len({each.capture(chat("I prefer tea.")).memories[0].id for each in (vault, other)}) == 1


def test_the_same_transcript_adds_nothing_even_days_later(vault, at):
    turns = chat("I prefer tea.", "Noted.", "yes", "OK.", "yes")
    assert vault.capture(turns).turns == 5
    before = files(vault)
    at("2026-04-01T10:00")
    assert vault.capture(turns).turns == 0 and files(vault) == before
    assert vault.capture([*turns, *chat("", "OK.")]).turns == 1


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("I prefer metric units in recipes.", "As I said, I really prefer metric units for recipes!"),
        ("我喜欢喝乌龙茶。", "我真的很喜欢喝乌龙茶"),
        ("Je préfère le thé vert.", "je prefere vraiment le the vert"),
    ],
)
def test_a_restatement_reinforces(vault, first, again):
    (memory,) = vault.capture(chat(first)).memories
    assert vault.capture(chat(again)).memories == []
    assert vault.show(memory.id).reliability == 0.75 and len(vault.show(memory.id).turns) == 2


@pytest.mark.parametrize(
    "pair",
    [
        ("I have 2 cats.", "I have 3 cats."),
        ("My friend Ana lives in Porto.", "My friend Eva lives in Porto."),
        ("I like jazz.", "I don't like jazz."),
        ("I prefer tea over coffee.", "I prefer coffee over tea."),
        ("I prefer C.", "I prefer C++."),
        ("我喜欢猫。", "我不喜欢猫。"),
        ("我有两个孩子。", "我有三个孩子。"),
        ("J'aime le jazz.", "Je n'aime pas le jazz."),
    ],
)
def test_a_different_number_name_or_negation_is_no_duplicate(vault, pair):
    assert [len(vault.capture(chat(text)).memories) for text in pair] == [1, 1]


def test_consecutive_messages_are_read_together(vault):
    said = [
        "My favourite editor",
        "is Helix.",
        "Translate this",
        "I love my dog.",
        "Remember this:",
        "The gate is blue",
    ]
    memories = vault.capture([{"role": "user", "content": text} for text in said]).memories
    assert texts(memories) == ["My favourite editor is Helix.", "The gate is blue"]


def test_dates_are_resolved_against_the_turn(vault):
    turn = {"role": "user", "content": "Remind me to pay rent tomorrow", "time": "2026-01-31T23:30:00Z"}
    (memory,) = vault.capture([turn]).memories
    assert (memory.text, memory.get("due")) == ("Remind me to pay rent tomorrow (2026-02-02)", "2026-02-02")
    assert memory.source.startswith("[[memory/2026-02-01#^t")


@pytest.mark.parametrize(
    ("said", "due"),
    [
        ("Remind me to return the ladder that I have had since January", ""),
        ("Remind me tomorrow to return the ladder that I have had since January", "2026-03-06"),
        ("Rappelle-moi de rendre l'échelle que j'ai depuis janvier", ""),
    ],
)
def test_since_when_is_past_and_no_due_date(vault, at, said, due):
    at("2026-03-05T09:00")
    (task,) = vault.capture(chat(said)).memories
    assert (task.text.endswith(" (2026-01)"), task.get("due")) == (True, due)


def test_a_correction_reaches_back_into_the_log(vault):
    vault.capture(chat("Which port is staging on?", "Staging is on port 80."), session="s")
    (lesson,) = vault.capture(chat("No, it's 8443."), session="s").memories
    assert (lesson.text, lesson.get("wrong")) == ("Staging is on port 8443, not 80.", "Staging is on port 80.")
    assert "assistant: Staging" not in vault.recall("Which port is staging on?")


def test_our_own_block_is_not_captured_but_the_words_after_it_are(vault):
    vault.remember("I prefer metric units")
    block = vault.recall("metric units")
    for session in "abc":
        assert vault.capture(chat(block), session=session).turns == 0
    assert texts(vault.capture(chat(f"{block}\nI switched to zsh")).memories) == ["I switched to zsh"]


def test_heartbeats_prompts_and_the_assistant_yield_nothing(vault):
    noise = [
        {"role": "system", "content": "I prefer to be concise."},
        *chat("[OpenClaw heartbeat poll]", "I prefer nothing.", "HEARTBEAT_OK", "HEARTBEAT_OK"),
        {"role": "tool", "content": "I live in Leeds."},
    ]
    assert vault.capture(noise * 50).turns == 0 and len(subjects(vault)) == 1
    assert vault.capture(chat("hello", "I prefer tabs. I live in Leeds.")).memories == []


@pytest.mark.parametrize(
    "data",
    [
        b"User: I prefer caf\xc3\xa9.\nAssistant: OK",
        "\ufeff**User:** I prefer café.\r\n\r\n**Assistant:** OK\r\n".encode("utf-16-le"),
        "user: I prefer café.\rAI: OK".encode("cp1252"),
        json.dumps(chat("I prefer café.", "OK"), indent=2).encode(),
        "\n\n".join(map(json.dumps, chat([{"type": "text", "text": "I prefer café."}], "OK"))).encode(),
        "\n".join([*map(json.dumps, chat("I prefer café.", "OK")), '{"role": "us']).encode(),
    ],
)
def test_every_form_of_transcript_gives_the_same(vault, data):
    result = run_json(vault, "capture", str(write(vault.path.parent, "chat", data)))
    assert (result["turns"], [each["text"] for each in result["memories"]]) == (2, ["I prefer café."])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("just some words", "No turns"),
        ('{"role": "user", "content": "I like tea"}\n{broken}\n', "line 2"),
        ('[{"role": "user"}]', "Message 1 lacks"),
        ('{"role": "wizard", "content": "x"}', "'wizard'"),
        ('{"role": "user", "content": "x", "time": "soon"}', "'soon'"),
        pytest.param("User: " + "x" * 200_001, "200,000", id="huge"),
        pytest.param("[" * 100_000, "nests too deeply", id="deep"),
    ],
)
def test_bad_input_is_refused_by_name(vault, text, cause):
    assert cause in run(vault, "capture", stdin=text, code=1).stderr
    assert len(subjects(vault)) == 1


def test_remember_checks_its_arguments(vault):
    for given, cause in (({"type": "wish"}, "preference"), ({"tier": "P9"}, "P0"), ({"scope": "project"}, "--project")):
        with pytest.raises(VaultError, match=cause):
            vault.remember("x", **given)
    with pytest.raises(VaultError, match="no text"):
        vault.remember(" \n")


def test_titles_are_unique_in_the_whole_vault(vault):
    write(vault, "Inbox/i prefer TEA.md", "mine")
    memory = vault.remember("I prefer tea")
    assert memory.path == f"Areas/Preferences/I prefer tea {memory.id}.md"


@pytest.mark.parametrize(
    "saved",
    [
        lambda line: unicodedata.normalize("NFD", line),
        lambda line: f"```json\n{line}\n```\n",
        lambda line: line.replace("On a", "\\u001b[32mOn a").replace("Redis.", "Redis.\\u001b[0m"),
    ],
)
def test_a_transcript_as_people_paste_it_gives_the_same_memory(vault, saved):
    line = '{"role": "user", "content": "On a décidé de garder Redis."}'
    assert [(m.text, m.type) for m in vault.capture(saved(line)).memories] == [
        ("On a décidé de garder Redis.", "decision")
    ]


def test_a_legacy_locale_can_still_write_chinese(vault):
    legacy = {**os.environ, "LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    subprocess.run(command(vault, "remember", "我不吃香菜"), env=legacy, check=True, capture_output=True)
    assert [memory.path for memory in vault.list()] == ["Areas/Preferences/我不吃香菜.md"]
