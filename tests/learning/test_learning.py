import pytest
from helpers import chat, correct_port, edit, read, run, run_json, texts, write

from vaultmem import Vault

CORRECTIONS = {
    "en": (
        "Which port is staging on?",
        "Staging is on port 8080.",
        "No, it's 9090.",
        "do you remember what I corrected?",
        "Connect to staging on its port",
    ),
    "zh": (
        "测试环境用哪个端口？",
        "测试环境的端口是8080。",
        "不对，应该是9090。",
        "你还记得我纠正过什么吗？",
        "帮我连一下测试环境的端口",
    ),
    "fr": (
        "Quel est le port de la préprod ?",
        "La préprod est sur le port 8080.",
        "Non, c'est 9090.",
        "Tu te souviens de ce que j'ai corrigé ?",
        "Connecte-toi au port de la préprod",
    ),
}


@pytest.mark.parametrize("language", CORRECTIONS)
def test_a_correction_comes_first_days_later_and_the_wrong_reply_never_alone(vault, at, language):
    *exchange, reminder, request = CORRECTIONS[language]
    vault.capture(chat("I remember that I corrected essays at school. I prefer port wine."), session="0")
    vault.capture(chat(*exchange), session="1")
    at("2026-03-12T09:00")
    for prompt in (reminder, request):
        first, *others = run(vault, "recall", prompt).stdout.split("\n- ")[1:]
        assert (" lesson " in first, "9090" in first, "8080" in "".join(others)) == (True, True, False)


def test_a_repeated_correction_raises_its_lesson(vault, at):
    correct_port(vault, at, 6)
    correct_port(vault, at, 8)
    (lesson,) = vault.lessons.list()
    assert (len(lesson.items("recurrences")), lesson.importance) == (1, 0.85)
    assert "assistant: Staging is on port 8080" not in vault.recall("staging port")
    assert "Corrected 2 times" in vault.report("daily").text


def test_a_lesson_that_is_corrected_in_turn_is_replaced(vault, at):
    correct_port(vault, at, 6)
    at("2026-03-09")
    vault.capture(chat("Which port is staging on?", "It is on 9090.", "No, it's 7070."))
    assert [each.statement for each in vault.lessons.list()] == ["Which port is staging on? It's 7070."]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Page on-call when disk use passes eighty percent", "Page on-call when disk use passes ninety percent"),
        ("Take the stomach pill before the meal", "Take the stomach pill after the meal"),
        ("Acheter la vignette avant la frontière suisse", "Acheter la vignette avant la frontière autrichienne"),
        ("Turn the page cache on in staging", "Turn the page cache off in staging"),
        ("Vote for the new budget", "Vote against the new budget"),
        ("Run the tests on every commit", "Stop running the tests on every commit"),
        ("Use tabs in large Makefiles", "Use tabs except in large Makefiles"),
        ("Utiliser sudo pour installer les paquets", "Éviter d'utiliser sudo pour installer les paquets"),
        ("用表情符号回复客户", "禁止用表情符号回复客户"),
        ("Delete merged branches with git branch -d", "Delete merged branches with git branch -D"),
        ("You must sign the commits in this repo", "You may sign the commits in this repo"),
        ("Envoyer le rapport au directeur commercial", "Envoyer le rapport au directeur commercial adjoint"),
        ("每周的报告要发给经理审核", "每周的报告要发给副经理审核"),
        ("这个胃药饭前吃", "这个胃药饭后吃"),
        ("订酒店选高楼层", "订酒店选低楼层"),
    ],
)
def test_lessons_that_differ_in_one_word_both_stay_on_record(vault, first, second):
    assert [vault.lessons.add(text).statement for text in (first, second)] == [first, second]
    assert "merged" not in vault.refine().changes


def test_a_lesson_learned_again_keeps_the_new_words_and_a_persons_own(vault):
    lesson = vault.lessons.add("Quote shell variables", when="writing the backup script")
    edit(vault, lesson.path, "when writing the backup script", "when writing the backup script\n\n![[Shell notes]]")
    before = read(vault, lesson.path).partition("\n---\n")[2]
    for _ in range(2):
        again = vault.lessons.add("Quote shell variables, since paths hold spaces", when="renaming photos")
    assert (again.id, read(vault, lesson.path).partition("\n---\n")[2]) == (lesson.id, before)
    assert again.items("when") == ["writing the backup script", "renaming photos"]
    assert again.items("also_said") == ["Quote shell variables, since paths hold spaces"]
    assert [hit.id for hit in vault.search("renaming photos")] == [lesson.id]


def test_a_lesson_said_again_loses_no_word(vault):
    vault.lessons.add("Name the login table user", wrong="accounts")
    again = vault.lessons.add("Name the login table users", wrong="people")
    assert (again.items("also_said"), again.items("wrong")) == (["Name the login table users"], ["accounts", "people"])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (("Use a formal tone", "writing to clients"), ("Do not use a formal tone", "writing to my sister")),
        (("Set the timeout to 30 seconds", "calling the bank"), ("Set the timeout to 5 seconds", "health checks")),
        (("Reply in French to Marie", ""), ("Reply in English to John", "")),
    ],
)
def test_a_lesson_for_another_case_replaces_none(vault, first, second):
    ids = {vault.lessons.add(right, when=when).id for right, when in (first, second)}
    assert {each.id for each in vault.lessons.list()} == ids


def test_a_lesson_for_the_same_case_replaces_the_older_and_says_so(vault):
    vault.lessons.add("Use a formal tone", when="writing to clients")
    assert "replaces" in run(vault, "lesson", "add", "Do not use a formal tone", "--when", "writing to clients").stderr
    assert [each.statement for each in vault.lessons.list()] == ["Do not use a formal tone"]


def test_a_conceded_order_with_a_new_value_is_a_lesson(vault):
    exchange = ("Configure the payment client.", "I set the timeout to 10 seconds.")
    found = vault.capture(chat(*exchange, "No, that is wrong. Set the timeout to 30 seconds.", "Sorry, you are right."))
    assert [(each.type, each.statement) for each in found.memories] == [("lesson", "Set the timeout to 30 seconds.")]


def test_a_forgotten_fact_leaves_the_lesson_that_quotes_it(vault):
    request = "Remember that my salary is 91000 euros. Draft the loan letter for me."
    vault.capture(chat(request, "It goes to the Paris branch.", "No, it's the Lyon branch."))
    vault.forget(vault.list(type="fact")[0].id)
    assert vault.lessons.list()[0].items("when") == ["Draft the loan letter for me."]
    assert "91000" not in vault.context() + vault.handoff().text + vault.recall("salary 91000") + read(
        vault, "MEMORY.md"
    )
    vault.undo(vault.log(1, op="forget")[0].commit)
    assert vault.lessons.list()[0].items("when") == [request]


def test_a_forgotten_task_leaves_its_lessons_without_its_words(vault):
    task = vault.tasks.add("Plan the divorce")
    vault.tasks.done(task.id, problems="The lawyer was away", fixes=["Book a month ahead", "Bring copies"])
    vault.forget(task.id)
    assert sorted(each.text for each in vault.lessons.list()) == ["Book a month ahead", "Bring copies"]
    assert [each.items("when") for each in vault.lessons.list()] == [[], []]


def test_forgetting_leaves_a_lesson_alone_that_only_has_the_same_words(vault):
    lesson = vault.lessons.add("Run the tests first", when="you deploy the site")
    vault.capture(chat("Please deploy the site now.", "It goes to port 80.", "No, it's 8443."))
    before = [each.text for each in vault.lessons.list()]
    vault.forget(vault.tasks.add("Deploy the site").id)
    assert [each.text for each in vault.lessons.list()] == before and lesson.text in before


@pytest.mark.parametrize(
    ("request_", "reply", "correction"),
    [
        ("Install the deps.", "I ran {0} install.", "No, use {1}, not {0}."),
        ("安装一下依赖。", "我运行了 {0} install。", "不对，用 {1}，不要用 {0}。"),
        ("Installe les paquets.", "J'ai lancé {0} install.", "Non, utilise {1}, pas {0}."),
    ],
)
def test_a_correction_that_is_turned_round_replaces_its_lesson(vault, at, request_, reply, correction):
    for day, tools in (("6", ("npm", "pnpm")), ("7", ("pnpm", "npm"))):
        at(f"2026-03-0{day}")
        vault.capture(chat(request_, reply.format(*tools), correction.format(*tools)), session=day)
    assert [each.since.day for each in vault.lessons.list()] == [7]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (
            ("Sur quel port tourne le serveur de staging ?", "Le 8080.", "Non, c'est le port 9090, pas 8080."),
            ("C'est quoi le port du staging ?", "Le 9090.", "Non, c'est le port 8080, pas 9090."),
        ),
        (
            ("周会是星期几？", "星期二。", "不对，周会是星期三，不是星期二。"),
            ("这周的周会是哪天？", "星期三。", "不对，周会改回星期二了，不是星期三。"),
        ),
    ],
)
def test_a_reversal_under_another_wording_replaces_its_lesson(vault, at, first, second):
    for day, turns in (("6", first), ("7", second)):
        at(f"2026-03-0{day}")
        vault.capture(chat(*turns), session=day)
    assert [each.since.day for each in vault.lessons.list()] == [7]


@pytest.mark.parametrize("request_", ["Add lodash.", "Install the deps for the API."])
def test_a_reversal_for_another_case_goes_to_review(vault, at, request_):
    vault.capture(chat("Install the deps for the webapp.", "I ran npm.", "No, use pnpm, not npm."), session="5")
    at("2026-03-06")
    vault.capture(chat(request_, "I ran pnpm.", "No, use npm, not pnpm."), session="6")
    assert (len(vault.lessons.list()), [each.reason for each in vault.review()]) == (2, ["conflict"])


@pytest.mark.parametrize(
    ("language", "again"),
    [
        ("en", "No, I told you, use pnpm, not npm."),
        ("en", "Again: use pnpm, not npm!"),
        ("en", "No, I already said use pnpm not npm"),
        ("en", "I told you to use pnpm, not npm."),
        ("fr", "Non, je te l'ai déjà dit, utilise pnpm, pas npm."),
        ("en", "Seriously?? Again?? Use pnpm, not npm. Please remember this time."),
        ("fr", "Je te l'ai déjà dit mille fois, utilise pnpm, pas npm !!"),
        ("zh", "你怎么又忘了，用 pnpm，别用 npm 啊"),
        ("zh", "我都说过三次了，用 pnpm，不要用 npm，记住了吗？"),
        ("fr", "Encore une fois : utilise pnpm, pas npm."),
        ("zh", "不对，我都说过了，用 pnpm，不要用 npm。"),
        ("zh", "再说一遍，用 pnpm，不要用 npm。"),
    ],
)
def test_a_correction_said_with_impatience_is_a_recurrence(vault, at, language, again):
    *exchange, first = {
        "en": ("Install the deps.", "I ran npm install.", "No, use pnpm, not npm."),
        "fr": ("Installe les paquets.", "J'ai lancé npm install.", "Non, utilise pnpm, pas npm."),
        "zh": ("安装一下依赖。", "我运行了 npm install。", "不对，用 pnpm，不要用 npm。"),
    }[language]
    for day, said in (("6", first), ("7", again)):
        at(f"2026-03-0{day}")
        vault.capture(chat(*exchange, said), session=day)
    assert [(each.type, len(each.items("recurrences"))) for each in vault.list()] == [("lesson", 1)]


@pytest.mark.parametrize(
    "said",
    [
        "No, just this once use npm, not pnpm.",
        "No, sorry, my mistake. I thought we use npm, not pnpm.",
        "No, that's perfect!",
        "Non, juste pour cette fois utilise npm, pas pnpm.",
        "Ah non, c'est moi qui me suis trompé, tu as raison.",
        "Non mais c'est génial, je ne m'y attendais pas !",
        "不对，是我记错了，我还以为要用 npm，不要用 pnpm。你是对的。",
        "不对，就这一次用 npm，不要用 pnpm。",
    ],
)
def test_an_exception_praise_or_the_users_own_mistake_teaches_nothing(vault, at, said):
    vault.capture(chat("Install the deps.", "I ran npm install.", "No, use pnpm, not npm."), session="5")
    at("2026-03-06")
    vault.capture(chat("Install the deps.", "I ran pnpm install.", said), session="6")
    assert texts(vault.list()) == texts(vault.lessons.list())
    assert [each.statement for each in vault.lessons.list()] == ["use pnpm, not npm."]


@pytest.mark.parametrize(
    ("said", "taught"),
    [
        ("You're right about the lockfile, but we use pnpm, not npm.", ["we use pnpm, not npm."]),
        ("Almost right. But it is pnpm, not npm.", ["it is pnpm, not npm."]),
        ("Tu as raison pour le dossier, mais on utilise pnpm, pas npm.", ["on utilise pnpm, pas npm."]),
        ("目录你说得对，但是要用 pnpm，不是 npm。", ["要用 pnpm，不是 npm。"]),
        ("You're right, but is it pnpm, not npm?", []),
        ("You're right, but I drink tea, not coffee.", []),
        ("Close the tab but use pnpm, not npm.", []),
    ],
)
def test_a_correction_after_partial_agreement_is_a_lesson(vault, said, taught):
    vault.capture(chat("Install the deps.", "I ran npm install.", said), session="5")
    assert [each.statement for each in vault.lessons.list()] == taught


@pytest.mark.parametrize(
    "said",
    ["No, use pnpm. I only now noticed.", "Non, c'est moi qui lance pnpm, pas toi.", "不对，用 pnpm，下不为例。"],
)
def test_a_correction_that_only_sounds_like_an_exception_is_a_lesson(vault, said):
    assert "lesson" in [each.type for each in vault.capture(chat("Install it.", "I ran npm.", said)).memories]


def test_a_conceded_correction_of_a_reply_that_asks_is_a_lesson(vault):
    said = ("Écris à Mme Durand", "Salut, tu vas bien ?", "Non, il faut la vouvoyer.", "Vous avez raison, je corrige.")
    assert [each.statement for each in vault.capture(chat(*said)).memories] == ["il faut la vouvoyer."]


def test_a_reminder_needs_no_denial_to_be_a_correction(vault):
    vault.capture(chat("Indent this file.", "I used spaces.", "I said use tabs instead."))
    assert [each.statement for each in vault.lessons.list()] == ["use tabs instead."]


def test_saying_something_again_is_no_correction(vault):
    vault.capture(chat("Write a toast.", "To good friends.", "Again, it's lovely."))
    assert vault.lessons.list() == []


def test_no_part_of_a_correction_becomes_a_memory_of_its_own(vault):
    vault.capture(chat("Install the deps.", "I ran pnpm install.", "No, we switched back. Use npm, not pnpm."))
    assert [each.type for each in vault.list()] == ["lesson"]


def test_a_rule_given_as_a_correction_is_a_lesson(vault):
    found = vault.capture(chat("Write to the client.", "Hi Paul.", "No, you must always address clients formally."))
    assert [each.type for each in found.memories] == ["lesson"]


def test_what_was_corrected_comes_before_what_a_task_taught(vault, at):
    correct_port(vault, at, 6)
    at("2026-03-09")
    vault.tasks.done(vault.tasks.add("Move house").id, reuse="Label every box")
    assert "9090" in vault.recall("do you remember what I corrected?").split("\n- ")[1]


@pytest.mark.parametrize(
    ("language", "added"),
    [
        ("en", "Encrypt every backup"),
        ("en", "Remember to lock the door"),
        ("en", "I want my backups encrypted by next Friday"),
        ("zh", "我的备份下周五之前要加密"),
        ("fr", "Je veux chiffrer mes sauvegardes demain"),
    ],
)
def test_what_was_corrected_comes_before_a_lesson_that_was_added(vault, at, language, added):
    *exchange, reminder, _ = CORRECTIONS[language]
    vault.capture(chat(*exchange))
    at("2026-03-09")
    vault.lessons.add(added)
    first, second = vault.recall(reminder).split("\n- ")[1:3]
    assert ("9090" in first, added in second) == (True, True)


def test_asking_what_was_corrected_on_a_subject_brings_that_subject_first(vault, at):
    correct_port(vault, at, 6)
    vault.lessons.add("Encrypt every backup")
    assert "Encrypt" in vault.recall("do you remember what I corrected about the backup?").split("\n- ")[1]


def test_check_lists_a_paraphrase_but_no_opposite_and_joins_neither(judge, embedder, vault):
    said = ("Moor the boat in the harbour", "The marina has our berth", "Never cycling", "A bicycle suits errands")
    judge.says = {said[:2]: {"same": 0.9}, said[1::-1]: {"same": 0.9}}
    ids = [vault.lessons.add(text).id for text in said]
    assert [{each.id for each in pair} for pair in vault.lessons.check().duplicates] == [set(ids[:2])]
    assert (len(vault.lessons.list()), run_json(vault, "lesson", "check", "--no-model")["duplicates"]) == (4, [])


def test_check_finds_duplicate_stale_and_untagged_lessons(vault, at):
    first = vault.lessons.add("Fold the towels in thirds")
    write(vault, "Copy.md", read(vault, first.path).replace(first.id, "zcopy"))
    at("2026-07-01")
    vault.lessons.add("Use pnpm", tags=["node"])
    checked = run_json(vault, "lesson", "check")
    assert [len(checked[key]) for key in ("duplicates", "stale", "untagged")] == [1, 2, 2]
    assert "needs a chat model" in run(vault, "lesson", "check", "--verify", code=1).stderr


def test_verification_flags_a_mismatch_for_review(chat_model, vault, at):
    correct_port(vault, at, 6)
    chat_model.answer = lambda text: {"matches": "User: No, it's 9090." not in text}
    assert len(Vault(vault.path).lessons.check(verify=True).mismatched) == len(vault.review()) == 1


@pytest.mark.parametrize(
    ("turn", "mode", "action", "task"),
    [
        ("Tests pass. Next, ship it.", "execution", "push", "File the tax return"),
        ("我很好奇这是为什么", "exploration", "switch", "Try pottery"),
        ("Et si on inventait un jeu ?", "creative", "wait", "Try pottery"),
        ("Let's go, finish it... no, I'm exhausted, I can't focus.", "recovery", "wait", None),
        ("My father died yesterday. Let's finish this.", "recovery", "wait", None),
        ("J'ai de la fièvre, mais allons-y.", "recovery", "wait", None),
        ("我发烧了，赶紧做完吧", "recovery", "wait", None),
        ("累计错误一百次，赶紧修", "execution", "push", "File the tax return"),
        ("I'm really sick. Next, ship it.", "recovery", "wait", None),
        ("I'm not sick. Next, ship it.", "execution", "push", "File the tax return"),
        ("Je suis très malade, envoie le devis.", "recovery", "wait", None),
        ("Je ne suis pas malade, envoie le devis.", "execution", "push", "File the tax return"),
        ("I'm not tired.", "none", "wait", None),
    ],
)
def test_the_coach_reads_the_last_turns(vault, turn, mode, action, task):
    vault.tasks.add("File the tax return", due="tomorrow")
    vault.tasks.add("Try pottery")
    vault.capture(chat(turn))
    advice = vault.coach()
    assert (advice.mode, advice.action, advice.task and advice.task.text) == (mode, action, task)
    assert all(words in turn for words in advice.evidence) and bool(advice.evidence) == (mode != "none")
    assert vault.audit().coaching == ({mode: {"offers": 1, "taken": 0}} if task else {})


def test_coaching_reaches_recall_only_when_it_is_on(vault):
    assert vault.recall("I'm exhausted.") == ""
    vault.set_config("coach", True)
    assert "Mode: recovery. Action: wait." in vault.recall("I'm exhausted.")
    assert vault.recall("I'm exhausted.", audience="group") == ""


def test_lasting_interest_is_noted_once(vault):
    vault.capture(
        chat(
            "Why do glaciers move?", "Ice flows.", "How old are glaciers?", "Old.", "Tell me more about glaciers", "Ok."
        )
    )
    vault.coach()
    vault.coach()
    assert [each.text.split(" [[")[0] for each in vault.list(type="insight")] == ["Lasting interest: glaciers"]


def test_clarify_asks_only_what_memory_and_the_request_leave_open(vault):
    assert len(run_json(vault, "clarify", "Make it better")["questions"]) == 3
    memory = vault.remember("I'm vegan")
    goal, constraints, done = vault.clarify("Plan the team dinner")
    assert (goal.question, constraints.question, [hit.path for hit in constraints.known]) == (None, None, [memory.path])
    assert done.question == "What does done look like for “Plan the team dinner”?"


INVOICE = ("Send the invoice", "I sent the invoice in Word.")
FACTURE = ("Envoie la facture", "J'ai envoyé la facture en Word.")


@pytest.mark.parametrize(
    "turns",
    [
        (*INVOICE, "No, that's wrong. Send invoices as PDF.", "Sorry, you're right."),
        (*INVOICE, "Use PDF, not Word.", "Sorry about that."),
        (*INVOICE, "Don't use Word. Use PDF.", "Sorry about that."),
        (*FACTURE, "Non, c'est faux. Envoie les factures en PDF.", "Désolé, vous avez raison."),
        (*FACTURE, "Je te l'ai déjà dit : envoie les factures en PDF.", "Désolé."),
        (*FACTURE, "N'utilise pas Word, utilise PDF.", "Désolé."),
        ("发一下发票", "我用 Word 发了发票。", "不对，错了。把发票发成 PDF。", "抱歉，你说得对。"),
        ("发一下发票", "我用 Word 发了发票。", "别用 Word，用 PDF。", "抱歉。"),
        (*INVOICE, "Use PDF instead of Word.", "You're right, sorry."),
        (*INVOICE, "Send PDF rather than Word.", "Sorry about that."),
        (*INVOICE, "Use PDF instead.", "Sorry, switching now."),
        (*INVOICE, "Never mail Word files, attach a PDF.", "My mistake."),
        (*FACTURE, "Utilise PDF au lieu de Word.", "Désolé."),
        (*FACTURE, "Utilise plutôt le PDF.", "Vous avez raison."),
        (*FACTURE, "Ne joins jamais de Word, mets un PDF.", "Désolé."),
        pytest.param(
            (*FACTURE, "Exporte le PDF, ne le retouche pas.", "Désolé."),
            marks=pytest.mark.xfail(strict=True, reason="The rules need the order to refuse a word of the reply"),
        ),
        ("发一下发票", "我用 Word 发了发票。", "别直接发 Word，先转 PDF。", "抱歉。"),
        ("发一下发票", "我用 Word 发了发票。", "格式改成 PDF。", "抱歉，你说得对。"),
    ],
)
def test_a_conceded_correction_may_be_an_order(vault, turns):
    vault.capture(chat(*turns))
    (lesson,) = vault.lessons.list()
    assert "PDF" in lesson.statement and lesson.statement in turns[2] and lesson.get("wrong") == turns[1]


@pytest.mark.parametrize(
    "turns",
    [
        (*INVOICE, "No, that's wrong. Send the invoice again, carefully.", "Sorry."),
        (*INVOICE, "Use the side door, not the gate.", "Sorry, which door?"),
        (*INVOICE, "Now send the receipt as PDF.", "Sorry, which receipt?"),
        (*INVOICE, "Use PDF instead.", "Done."),
        (*INVOICE, "Send a fax instead.", "Sorry, I can't send faxes."),
        (*INVOICE, "Take the stairs instead of the lift.", "Sorry, which stairs?"),
        (*INVOICE, "Don't worry about the invoice.", "Sorry for the delay."),
        (*INVOICE, "Never used Word myself.", "Sorry about that."),
        (*FACTURE, "Envoie plutôt un fax.", "Désolé, je ne peux pas envoyer de fax."),
        (*FACTURE, "Ne t'inquiète pas pour la facture.", "Désolé pour le retard."),
        ("发一下发票", "我用 Word 发了发票。", "改成传真。", "抱歉，我无法发传真。"),
        ("发一下发票", "我用 Word 发了发票。", "会议改成周三了。", "抱歉，我记一下。"),
        ("发一下发票", "我用 Word 发了发票。", "别担心发票。", "抱歉，久等了。"),
        ("Book a table", "Booked for 7pm.", "No, I got it wrong, it should be 8pm.", "OK."),
        ("订个餐厅", "订好了，晚上七点。", "不对，我说错了，应该是八点。", "好的。"),
        ("Réserve une table", "C'est fait pour 19h.", "Non, j'ai fait une erreur, c'est 20h.", "D'accord."),
    ],
)
def test_a_retry_a_new_order_and_the_users_own_slip_teach_nothing(vault, turns):
    vault.capture(chat(*turns))
    assert vault.lessons.list() == []


def test_the_disputed_sentence_is_the_wrong_one_and_not_the_echo_of_the_request(vault):
    reply = "I drafted the lease letter. The notice period is one month."
    vault.capture(chat("Draft the lease letter.", reply, "No, that's wrong. The notice period is three months."))
    assert vault.lessons.list()[0].get("wrong") == "The notice period is one month."


def test_a_conceded_prohibition_comes_back_in_place_of_the_wrong_reply(vault, at):
    said = (
        "Push my change",
        "I pushed it to main.",
        "Don't push to main, open a pull request.",
        "You're right, sorry.",
    )
    assert [each.type for each in vault.capture(chat(*said)).memories] == ["lesson"]
    at("2026-03-12")
    first = next(line for line in vault.recall("Push my other change").split("\n") if line.startswith("- "))
    assert "open a pull request" in first
