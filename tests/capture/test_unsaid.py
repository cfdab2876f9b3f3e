import pytest
from helpers import chat, everything_stored, texts


@pytest.mark.parametrize(
    "turns",
    [
        ["Don't remember this: I have zorblitis.", "Sorry about the zorblitis."],
        ["Off the record, I have zorblitis."],
        ["别记这个：我有zorblitis。"],
        ["<private>I have zorblitis</private> What is 2+2?", "4. And zorblitis is noted."],
        ["Remember my password is zorblitis horse battery staple"],
        ["<bash-stdout>I prefer zorblitis.</bash-stdout>"],
    ],
)
def test_it_is_stored_nowhere(vault, turns):
    vault.capture(chat(*turns))
    assert b"zorblitis" not in everything_stored(vault)


def test_a_reply_that_echoes_nothing_private_is_logged(vault):
    assert vault.capture(chat("<private>I have zorblitis</private> What is 2+2?", "It is four.")).turns == 2


@pytest.mark.parametrize("text", ["Forget that I live in Berlin.", "J'adore, merci !", "J'aime bien."])
def test_it_gives_no_memory(vault, text):
    assert texts(vault.capture(chat(text)).memories) == []


def test_the_same_words_on_another_subject_are_another_lesson(vault):
    for session, reply in enumerate(["Your locker is 12.", "The dentist is in room 9."]):
        turns = [{"role": "assistant", "content": reply}, {"role": "user", "content": "No, it's 14."}]
        vault.capture(turns, session=str(session))
    assert len(vault.lessons.list()) == 2
