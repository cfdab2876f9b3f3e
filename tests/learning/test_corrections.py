from collections import Counter

import pytest
from helpers import chat, read, write

from vaultmem.judge.rules import Rules
from vaultmem.judge.rules.corrections import lesson_from
from vaultmem.judge.rules.lessons import Lesson, lesson_of

SORRY = "You're right, sorry."
LABELLED = "Right: it's 9090.\nApplies to: My salary is 91000 euros. Which port?\n\nSaid wrongly: It is 80."


@pytest.mark.parametrize(
    ("turns", "text"),
    [
        (("Which port?", "Staging is on port 8080.", "No, it's 9090."), "Staging is on port 9090, not 8080."),
        (
            ("", "The gym opens at 7 and shuts at 22.", "No, it's 6, not 7."),
            "The gym opens at 6 and shuts at 22, not 7.",
        ),
        (("排练是哪天？", "排练在周三。", "不对，应该是周四。"), "排练在周四，不是周三。"),
        (("门禁卡多少钱？", "门禁卡是30元。", "不对，是50元。"), "门禁卡是50元，不是30元。"),
        (("Où est le bureau ?", "Le bureau est à Lyon.", "Non, c'est à Lille."), "Le bureau est à Lille, pas Lyon."),
    ],
)
def test_a_bare_value_goes_into_the_disputed_claim(turns, text):
    assert lesson_from(*turns, "").text == text


@pytest.mark.parametrize(
    ("turns", "text"),
    [
        (("Which port?", "Sure. It is port 80.", "No, it's 8443."), "Which port? It's 8443."),
        (("When is yoga?", "Yoga runs from 7 to 8.", "No, it's 9."), "When is yoga? It's 9."),
        (("When is yoga?", "Yoga starts at 7.", "No, it's before 6."), "When is yoga? It's before 6."),
        (("When is yoga?", "Yoga is not at 7.", "No, it's 8."), "When is yoga? It's 8."),
        (("Who leads?", "Ana leads in Porto.", "No, it's Rui."), "Who leads? It's Rui."),
        (("几点开门？", "7点到9点。", "不对，是8点。"), "几点开门？是8点。"),
        (("Book a table.", "Booked for 7pm.", "No, it should be 8pm."), "it should be 8pm (Book a table)."),
    ],
)
def test_a_value_with_no_sure_place_carries_its_question(turns, text):
    assert lesson_from(*turns, "").text == text


@pytest.mark.parametrize("in_project", [False, True])
@pytest.mark.parametrize(
    ("reply", "said", "text"),
    [
        ("I ran pip install.", "no, use uv not pip", "use uv not pip"),
        ("I ran pytest.", "No, run `make check`, not pytest.", "run `make check`, not pytest."),
        ("J'ai lancé pip.", "Non, utilise uv, pas pip.", "utilise uv, pas pip."),
        ("我运行了 pip。", "不对，用 uv，不要用 pip。", "用 uv，不要用 pip。"),
        ("I stored local times.", "never store local times. UTC everywhere", "never store local times. UTC everywhere"),
        ("I edited the lockfile.", "No, never edit the lockfile. Now fix CI.", "never edit the lockfile."),
        ("Staging is on port 80.", "No, it's 81.", "Staging is on port 81, not 80."),
    ],
)
def test_a_rule_a_tool_and_a_lasting_fact_are_lessons_anywhere(reply, said, text, in_project):
    assert lesson_from("Set it up.", reply, said, SORRY, in_project).text == text


@pytest.mark.parametrize(
    ("reply", "said", "answer"),
    [
        ("The sum is 12.", "No, it's 13.", SORRY),
        ("The header is red.", "No, use blue, not red.", SORRY),
        ("I used a list.", "No, use a set instead of a list.", SORRY),
        ("I pushed the branch.", "don't push the branch yet", SORRY),
        ("The parser is recursive.", "Are you sure?", "You're right. The parser uses an explicit stack."),
        ("J'ai mis le titre à gauche.", "Non, le titre doit être centré.", "Désolé."),
        ("按钮是红色的。", "不对，按钮应该是蓝色的。", "抱歉。"),
    ],
)
def test_in_a_project_a_correction_of_one_result_is_no_lesson(reply, said, answer):
    assert lesson_from("Set it up.", reply, said, answer) is not None
    assert lesson_from("Set it up.", reply, said, answer, in_project=True) is None


@pytest.mark.parametrize(
    "turns",
    [
        ("Edit the config.", "I edited app.toml.", "no, the other config", SORRY),
        ("Ouvre le devis.", "J'ai ouvert celui de mai.", "Non, l'autre devis.", "Désolé."),
        ("Sum the bill.", "The bill is 40.", "this is wrong", "You're right, I counted the wine twice. Fixed."),
        ("算一下账单", "账单是40元。", "你确定吗？", "抱歉，我把账单里的酒算了两次。"),
        ("", "It is 80.", "No, it's 81.", ""),
        ("Write a toast.", "To friends.", "No, shorter.", ""),
        ("Fix the login.", "Fixed the login.", "No, it's still failing.", ""),
        ("修一下登录", "修好了。", "不对，还是报错", ""),
        ("", "", "No, the backups are weekly.", ""),
        ("Any news?", "All quiet.", "No open alerts tonight. Old logs should be rotated.", ""),
    ],
)
def test_what_cannot_stand_alone_or_corrects_nothing_is_no_lesson(turns):
    assert lesson_from(*turns) is None


def test_a_conceded_fact_is_not_cut_at_an_abbreviation():
    fact = "The U.S. Senate has 100 members."
    assert lesson_from("How big is the Senate?", "It has 50.", "Are you sure?", f"Sorry. {fact}").text == fact


def test_a_conceded_challenge_keeps_the_first_sentence_of_fact():
    answer = "My apologies. The capital is Canberra. It was founded as a compromise."
    lesson = lesson_from("Capital of Australia?", "Sydney.", "Are you sure?", answer)
    assert (lesson.text, lesson.is_conceded) == ("Capital of Australia? The capital is Canberra.", True)


@pytest.mark.parametrize(
    "turns",
    [
        ("", "It is port 80.", "No.", "Sorry about that, what is it?"),
        ("", "Done. Anything else?", "No, that's all, thanks.", ""),
        ("", "Tea or coffee?", "No, I prefer water.", ""),
        ("", "It is in Lyon.", "No problem, thanks!", ""),
        ("", "It is Canberra.", "Are you sure?", "Yes, I am sure. The capital is Canberra."),
        ("", "A long text.", "Make it shorter.", "Sorry, here is a shorter text."),
        ("", "还需要别的吗？", "不，不用了", ""),
        ("", "Autre chose ?", "Non merci.", ""),
        [
            "What's the capital of Australia?",
            "Canberra.",
            "No, it's Sydney.",
            "It really is Canberra; Sydney is the largest city.",
        ],
    ],
)
def test_a_plain_no_or_a_firm_answer_is_no_lesson(turns):
    assert lesson_from(*turns) is None


@pytest.mark.parametrize(
    ("right", "when", "text"),
    [
        ("Use a formal tone.", "writing to clients", "Use a formal tone when writing to clients."),
        ("Run the tests", "Before a release", "Run the tests before a release"),
        ("Migrate in batches", "A table got locked.", "Migrate in batches (A table got locked)"),
        ("Vouvoyer", "quand on écrit au maire", "Vouvoyer quand on écrit au maire"),
        ("先备份。", "升级数据库时", "先备份（升级数据库时）。"),
        ("Back up before upgrades", "upgrades", "Back up before upgrades"),
    ],
)
def test_an_added_lesson_names_its_case_and_is_read_back(vault, right, when, text):
    lesson = vault.lessons.add(right, when=when)
    assert (lesson.text, lesson.statement, lesson.get("when")) == (text, right, when)


def test_only_a_label_of_the_first_release_is_stripped(vault):
    write(vault, "Old.md", f"---\nmemory_id: zold\ntype: lesson\n---\n{LABELLED}\n")
    (old,) = vault.lessons.list()
    assert lesson_of(old) == Lesson("it's 9090.", "It is 80.", "My salary is 91000 euros. Which port?")
    assert vault.lessons.add("Docker: pin the base image").statement == "Docker: pin the base image"


def test_a_forgotten_fact_leaves_a_labelled_lesson(vault):
    fact = vault.remember("My salary is 91000 euros.")
    write(vault, "Old.md", f"---\nmemory_id: zold\ntype: lesson\n---\n{LABELLED}\n")
    vault.forget(fact.id)
    assert read(vault, "Old.md").endswith("Right: it's 9090.\nApplies to: Which port?\n\nSaid wrongly: It is 80.\n")


def test_the_same_value_is_a_recurrence_however_it_is_worded(vault):
    for session, reply in enumerate(["Staging is on port 80.", "It is 80."]):
        vault.capture(chat("Which port is staging on?", reply, "No, it's 81."), session=str(session))
    assert [(each.text, len(each.items("recurrences"))) for each in vault.lessons.list()] == [
        ("Staging is on port 81, not 80.", 1)
    ]


def _port_corrections(things):
    said = (
        (f"Which port is {each} on?", "It is on port 80.", f"No, {each} is on port {9000 + n}.", "You're right.")
        for n, each in enumerate(things)
    )
    return chat(*(text for exchange in said for text in exchange))


def test_a_new_lesson_is_compared_with_a_bounded_number_of_others(vault, monkeypatch):
    compared, relate = Counter(), Rules.relate
    monkeypatch.setattr(Rules, "relate", lambda self, old, new: compared.update([new.id]) or relate(self, old, new))
    assert len(vault.capture(_port_corrections(f"{a}{b}vault" for a in "bdfgkl" for b in "aeiouyrlnm")).memories) == 60
    assert 0 < max(compared.values()) <= 75


def test_a_lesson_among_many_like_it_is_still_replaced(vault, at):
    vault.capture(_port_corrections(f"{a}{b}vault" for a in "bdfg" for b in "aeiouyrlnm"))
    at("2026-03-09T10:00")
    said = chat("Which port is bavault on?", "It is on port 9000.", "No, bavault is on port 7070.", "You're right.")
    vault.capture(said, session="later")
    (old,) = vault.list(status="superseded")
    assert "bavault is on port 9000" in old.text
