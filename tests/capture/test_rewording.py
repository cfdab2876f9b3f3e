import shutil

import pytest
from helpers import chat, edit, git, texts

from vaultmem import Vault
from vaultmem.judge.chat import is_grounded

SAID = "My sister Ana lives in Porto. She does not eat the 2 cheeses."
FIRST = "My sister Ana lives in Porto."


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([FIRST, "Ana does not eat the 2 cheeses."], True),
        ([FIRST, "Ana does eat the 2 cheeses."], False),
        ([FIRST, "Ana does not eat the 3 cheeses."], False),
        ([FIRST, "Maria does not eat the 2 cheeses."], False),
        ([FIRST], False),
        ([FIRST, "Ana does not eat the 2 cheeses.", "Ana loves wine."], False),
        (["My sister Ana does not live in Porto.", "Ana eats the 2 cheeses."], False),
        (["Ma sœur Ana vit à Porto.", "Ana ne mange pas les 2 fromages."], False),
    ],
)
def test_only_a_faithful_rewording_is_grounded(parts, expected):
    assert is_grounded(parts, SAID) is expected


def test_facts_may_not_change_owners():
    assert not is_grounded(["Tom likes rum.", "Ana likes tea."], "Tom likes tea. Ana likes rum.")
    assert not is_grounded(["I live in Porto.", "I like tea."], "She lives in Porto. I like tea.")
    assert is_grounded(["我姐姐住在北京。", "姐姐不吃辣。"], "我姐姐住在北京，她不吃辣。")


def answering(*parts):
    return lambda _: {"memories": [{"text": part, "type": "fact"} for part in parts]}


def test_a_checkpoint_splits_and_rewords_once_and_capture_never_asks(chat_model, vault, tmp_path):
    chat_model.answer = answering(FIRST, "Ana does not eat the 2 cheeses.")
    vault = Vault(vault.path)
    (memory,) = vault.capture(chat(SAID)).memories
    assert chat_model.requests == []
    vault.checkpoint()
    assert {(each.text, each.source, each.get("quote")) for each in vault.list()} == {
        (FIRST, memory.source, SAID),
        ("Ana does not eat the 2 cheeses.", memory.source, SAID),
    }
    head = git(vault, "rev-parse", "HEAD")
    shutil.rmtree(tmp_path / "cache")
    Vault(vault.path).checkpoint()
    assert (git(vault, "rev-parse", "HEAD"), len(chat_model.requests)) == (head, 1)


def test_an_invention_is_discarded_for_the_users_words(chat_model, vault):
    chat_model.answer = answering(FIRST, "Ana is a vegan.")
    vault.capture(chat(SAID))
    Vault(vault.path).checkpoint()
    assert (texts(vault.list()), len(chat_model.requests)) == ([SAID], 1)


def test_a_broken_model_is_asked_again_later(chat_model, vault):
    chat_model.answer, chat_model.failures = answering(FIRST, "Ana does not eat the 2 cheeses."), [400]
    vault.capture(chat(SAID))
    Vault(vault.path).checkpoint()
    assert texts(vault.list()) == [SAID]
    Vault(vault.path).checkpoint()
    assert len(vault.list()) == 2


def test_what_a_person_edited_is_not_reworded(chat_model, vault):
    (memory,) = vault.capture(chat(SAID)).memories
    edit(vault, memory.path, "Porto", "Braga")
    Vault(vault.path).checkpoint()
    assert chat_model.requests == []
