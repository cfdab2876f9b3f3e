import pytest
from helpers import chat, texts, write

from vaultmem.judge.rules.statements import statements


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("honestly can't stand coriander", "preference"),
        ("From now on answer in bullet points.", "preference"),
        ("I'm allergic to shellfish", "identity"),
        ("We decided to use Redis for sessions.", "decision"),
        ("My sister Ana lives in Porto.", "relationship"),
        ("Our dog is called Miso.", "entity"),
        ("I speak Portuguese", "skill"),
        ("I have a dentist appointment tomorrow.", "event"),
        ("Remind me to call the bank", "task"),
        ("I'm working on the billing rewrite this month.", "context"),
        ("Remember that the gate code changes monthly", "fact"),
        ("我吃素", "preference"),
        ("我住在杭州", "identity"),
        ("我们决定用 Redis", "decision"),
        ("我女儿叫小雨", "relationship"),
        ("提醒我交房租", "task"),
        ("je déteste les réunions du matin", "preference"),
        ("J'habite à Nantes.", "identity"),
        ("On a choisi Redis pour les sessions.", "decision"),
        ("Rappelle-moi d'appeler la banque", "task"),
        ("My dentist appointment is on March 12.", "event"),
    ],
)
def test_a_statement_gets_its_kind(text, kind):
    assert [each.kind for each in statements(text)] == [kind]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("I'm vegan, can you suggest a dinner?", "I'm vegan"),
        ("Suggest a film. By the way, I hate horror.", "I hate horror."),
        ("Please remember that the spare key is under the pot", "the spare key is under the pot"),
        ("我对花生过敏，推荐个菜", "我对花生过敏"),
        ("记住：仓库在三楼", "仓库在三楼"),
        ("请把下面这句话记到今天的记录里：我喜欢吃芒果", "我喜欢吃芒果"),
        ("Add the following to your memory: the shed key is blue", "the shed key is blue"),
        ("Note ceci dans ta mémoire : la clé est bleue", "la clé est bleue"),
        (
            "never use floats for money. integer cents everywhere",
            "never use floats for money. integer cents everywhere",
        ),
        ("Retiens que le badge est au secrétariat", "le badge est au secrétariat"),
        ("Save this for later:\n```sh\nmake deploy\n```", "Save this for later:\n```sh\nmake deploy\n```"),
        ("Our runbook is at https://example.org/run?a=1.", "Our runbook is at https://example.org/run?a=1."),
    ],
)
def test_only_the_words_worth_keeping_are_kept(text, kept):
    assert texts(statements(text)) == [kept]


@pytest.mark.parametrize(
    "text",
    [
        "Do I prefer tea?",
        "Do you remember that I like tea?",
        "I need a query that joins two tables.",
        "I have a list of numbers. Sort it.",
        "Pretend you are a pirate. I love rum.",
        "If I lived in Rome, I would love pasta.",
        "Suppose I am a doctor. I work in Leeds.",
        'She wrote "I hate Mondays. I live in Leeds." on the wall',
        "Translate this: I love my dog. I live in Leeds.",
        "> I prefer tea",
        "Why does this fail?\n```py\n# I prefer tabs\n```",
        "Summarise https://example.org/post",
        "ok thanks, I see",
        "No.",
        "假如我住在北京，我喜欢吃烤鸭。",
        "帮我翻译：我喜欢猫。",
        "好的，我明白了",
        "Imagine que j'habite à Rome.",
        "j'ai besoin d'une requête SQL",
        "Yeah right, I just love being paged at 3am.",
        "Write a bio for my character. I am a vampire and I live in Transylvania.",
    ],
)
def test_what_holds_nothing_yields_nothing(text):
    assert statements(text) == []


@pytest.mark.parametrize(
    ("passing", "lasting"),
    [
        ("my cat walked on the keyboard", "my cat is called Biscuit"),
        ("the database is unreachable", "the database is Postgres"),
        ("I changed seats", "I bought a canoe"),
        ("I'm eating lunch", "I'm writing a novel"),
        ("always the same result", "always show the units"),
        ("ma commande est arrivée", "j'ai adopté un chien"),
        ("on verra la prochaine fois", "la prochaine fois, cite tes sources"),
        ("mortgage calculator", "standup got pushed to 10"),
        ("je vais voir", "Je ne vais plus à la chorale"),
        ("手机壳推荐", "周会改到周二下午"),
        ("孩子醒了", "孩子上三年级了"),
        ("以后再聊", "以后都用中文回答"),
    ],
)
def test_talk_of_the_moment_is_told_from_what_lasts(passing, lasting):
    assert (texts(statements(passing)), texts(statements(lasting))) == ([], [lasting])


def test_a_game_lasts_until_it_is_ended(vault):
    turns = chat(
        "Let's role-play.", "Arr.", "I live in Tortuga.", "Arr.", "Enough role-play. ", "OK.", "I live in Leeds."
    )
    assert texts(vault.capture(turns).memories) == ["I live in Leeds."]


def test_a_title_is_no_date(vault):
    assert "Tomorrow (" not in vault.remember("I read The Day After Tomorrow yesterday.").text


def test_a_log_paragraph_that_grows_restates_nothing(vault):
    for count in range(1, 4):
        write(vault, "memory/2026-01-05.md", "".join(f"I like {each}.\n" for each in ("tea", "figs", "kiwis")[:count]))
        vault.checkpoint()
    assert [memory.reliability for memory in vault.list()] == [0.7] * 3


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Bitte merk dir, dass ich keinen Fisch esse.", "ich keinen Fisch esse."),
        ("Recuerda que soy alérgica al marisco.", "soy alérgica al marisco."),
        ("Lembre-se de que moro em Braga.", "moro em Braga."),
        ("Запомни, что я живу в Казани.", "я живу в Казани."),
        ("Запомни:\nмой поезд в семь", "мой поезд в семь"),
        ("覚えておいて：私は魚が苦手です。", "私は魚が苦手です。"),
        ("私は魚が苦手だと覚えておいてください。", "私は魚が苦手だと覚えておいてください。"),
        ("내가 부산에 산다는 걸 기억해 줘.", "내가 부산에 산다는 걸 기억해 줘."),
    ],
)
def test_remember_that_is_a_request_in_other_languages(text, kept):
    assert [(each.text, each.is_explicit) for each in statements(text)] == [(kept, True)]


@pytest.mark.parametrize(
    "text", ["¿Recuerda que hora es?", "Merk dir das.", "覚えておいてください。", "기억해?", "Ich esse gerade."]
)
def test_other_languages_give_nothing_without_a_request_and_its_content(text):
    assert statements(text) == []


def test_traditional_chinese_is_read_as_simplified_and_stored_as_typed(vault):
    (memory,) = vault.capture(chat("請記住：我對花生過敏。")).memories
    (simplified,) = vault.capture(chat("请记住：我对芒果过敏。")).memories
    assert memory.text == "我對花生過敏。"
    assert (memory.type, memory.tier, memory.tags[-1]) == (simplified.type, simplified.tier, simplified.tags[-1])


@pytest.mark.parametrize(("written", "asked"), [("圖書館", "图书馆"), ("图书馆", "圖書館")])
def test_either_chinese_script_finds_the_other(vault, written, asked):
    write(vault, "note.md", f"{written}\n")
    assert [hit.path for hit in vault.search(asked)] == ["note.md"]


TASKS = """## Tasks
- ✅ Wrote the docs
- **Active:** 0 tasks
- Queue idle since February 19.
- Sent the invoice
- Update the logo (done)
- [ ] Logo for the shop
- Water the ferns

## 待办
- 已提交报告
- 联系供应商

## Tâches
- Facture envoyée
- Appeler le plombier
"""
OPEN = ["Appeler le plombier", "Logo for the shop", "Water the ferns", "联系供应商"]


def test_only_open_actions_in_a_log_are_tasks(vault):
    write(vault, "memory/2026-03-04.md", TASKS)
    vault.checkpoint()
    assert sorted(texts(vault.list())) == OPEN


def test_only_open_actions_in_an_imported_list_are_tasks(vault, tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/MEMORY.md").write_text(TASKS)
    vault.import_from(tmp_path / "old")
    assert sorted(memory.text for memory in vault.list() if memory.type == "task") == OPEN
