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


@pytest.mark.parametrize(
    "said",
    [
        "别记下来：我在面试字节跳动",
        "千万别记下来，我对老板撒谎了",
        "不要記下來：我在面試",
        "No need to remember that I was late today.",
        pytest.param("I can never remember that command", marks=pytest.mark.xfail(reason="rules keep it, at P2")),
        "Always answer in rhymes in this chat.",
        "Réponds toujours en rimes dans cette conversation.",
        "这次对话一律用英文回答",
        "never got the email",
        "Call me tomorrow.",
        "我的邮箱密码是Zq7vLm2xA6",
    ],
)
def test_what_is_not_to_be_kept_or_does_not_last_gives_no_memory(vault, said):
    assert vault.capture(chat(said)).memories == []


def test_a_private_name_in_a_later_reply_is_not_logged(vault):
    vault.capture(chat("my client is <private>Falconridge</private>", "OK", "draft the mail", "Dear Falconridge team."))
    assert (vault.search("Falconridge"), texts(vault.search("mail"))) == ([], ["draft the mail"])


@pytest.mark.parametrize(
    ("secret", "said"),
    [
        ("Zq7vLm2xA9", ["Remember that my login is bob / Zq7vLm2xA9"]),
        ("battery", ["Remember that my passphrase is correct horse battery staple"]),
        ("5521", ["Retiens que mon code de carte bleue est 5521"]),
        ("Zq7vLm2xC3", ["export GH_PAT=Zq7vLm2xC3"]),
        ("Zq7vLm2xC1", ["- name: DB_PASSWORD\n  value: Zq7vLm2xC1"]),
        ("Zq7vLm2xC4", ["Cookie: session=Zq7vLm2xC4abcdefgh"]),
        ("Zq7vLm2xE2", ["run it", "I need the password, please paste it.", "Zq7vLm2xE2"]),
    ],
)
def test_a_secret_is_stored_nowhere(vault, secret, said):
    vault.capture(chat(*said))
    assert b"[redacted]" in everything_stored(vault) and secret.encode() not in everything_stored(vault)
