import pytest
from helpers import chat, edit, everything_stored, read, run, run_json, texts

from vaultmem.judge import Verdict
from vaultmem.judge.rules.compound import still_true
from vaultmem.judge.rules.conflicts import verdict


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Bergen.", "I moved to Oslo."),
        ("We use npm.", "We switched to pnpm."),
        ("I use npm", "I moved to pnpm"),
        ("I eat meat.", "I no longer eat meat."),
        ("I like jazz", "I dislike jazz"),
        ("I work at Acme.", "I now work at Initech."),
        ("My favourite colour is blue.", "My favourite colour is green."),
        ("The API timeout is 30s in prod.", "We bumped the prod API timeout to 90s."),
        ("我住在北京", "我搬到上海了"),
        ("我们用 npm", "我们改用 pnpm 了"),
        ("J'habite à Lyon.", "J'ai déménagé à Oslo."),
        ("On utilise npm.", "On est passés à pnpm."),
        ("Je mange de la viande.", "Je ne mange plus de viande."),
        ("I prefer tea to coffee.", "I prefer coffee to tea."),
        ("My colleague Anna lives in Paris.", "My colleague Anna moved to Rome."),
        ("我同事小王住在北京。", "我同事小王搬到上海了。"),
    ],
)
@pytest.mark.parametrize("is_late", [False, True])
def test_the_later_statement_replaces_whichever_arrives_first(vault, old, new, is_late):
    said = [(old, "2026-01-10"), (new, "2026-02-10")]
    for text, time in reversed(said) if is_late else said:
        vault.capture(
            [{"role": "user", "content": text, "time": time}, {"role": "assistant", "content": f"So: {text}"}]
        )
    (current,), (replaced,) = vault.list(), vault.list(status="superseded")
    assert (replaced.text, replaced.path[:9]) == (old, "Archives/")
    assert (replaced.id in current.get("supersedes"), current.id in replaced.get("superseded_by")) == (True, True)
    lines = vault.recall(old).splitlines()
    assert new in lines[2]
    assert all("no longer true" in line for line in lines if old in line)
    assert old not in read(vault, "MEMORY.md") + vault.context()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I like jazz", "I like blues"),
        ("I like books about cats.", "I no longer like cats."),
        ("Mona smokes.", "I quit smoking."),
        ("I swim on Mondays.", "I swim on Fridays."),
        ("The party is at 9.", "The party is for 10."),
        ("We support Python 3.11.", "We support Python 3.12."),
        ("We use npm.", "We switched the blog from npm to pnpm."),
        ("I love Paris.", "I moved from Paris to Rome."),
        ("Je bois du thé.", "Je bois plus de thé."),
        ("我单身。", "我同事结婚了。"),
        ("Je suis célibataire.", "Ma soeur s'est mariée en juin."),
        ("I graduated from UCL.", "I'm a student at MIT."),
        ("I live alone.", "My mum moved in with me for a week."),
        ("I use Java.", "I now teach a class in Scala."),
        ("My son is called Tom.", "My son is called Max."),
        ("I have a son.", "I have a daughter."),
        ("I live in Oslo.", "My colleague moved to Rome."),
        ("I live in Oslo.", "Mina moved to Rome."),
        ("I live in Oslo.", "I moved to a standing desk."),
        ("I live in Oslo.", "I moved to pnpm."),
        ("I live in Oslo.", "I live in a small flat."),
        ("I eat meat.", "I don't eat pork."),
        ("I use Python.", "I use Rust."),
        ("I use Linux.", "I use Debian."),
        ("Room 4 is cold.", "Room 5 is cold."),
        ("I ran 5 km.", "I ran 8 km."),
        ("My car is red.", "My car is fast."),
        ("I live in Paris.", "I almost moved to Oslo."),
        ("I live in Paris.", "I moved to Oslo in 2005 and left in 2008."),
        ("My brother lives in Paris.", "My brother-in-law lives in Rome."),
        ("My phone number is 555 1234.", "My work phone number is 555 9876."),
        ("I eat meat.", "I no longer eat red meat."),
        ("I drink coffee every morning.", "I no longer drink coffee after 4pm."),
        ("The server runs on port 8081.", "The server runs on port 8082 for metrics."),
        ("My wife loves jazz.", "My wife does not eat fish."),
        ("I am going for my dreams!", "I won't quit on my dreams."),
        ("I work at Acme.", "I joined a gym."),
        ("I work at Acme.", "I left Initech."),
        ("Je bois du café.", "Je ne bois plus de café le soir."),
        ("我住在北京。", "我住在三楼。"),
        ("我住在北京。", "我差点搬到上海。"),
        ("我喜欢喝咖啡。", "我晚上不再喝咖啡了。"),
        ("我喜欢爵士乐", "我喜欢蓝调"),
        ("我住在北京", "我同事搬到上海了"),
        ("J'habite à Lyon.", "Ma sœur a déménagé à Oslo."),
        ("My colleague Anna lives in Paris.", "My colleague Tom lives in Rome."),
        ("My colleague lives in Paris.", "My colleague lives in Rome."),
        ("My son Tom lives in Paris.", "My son Ben moved to Rome."),
        ("Mon collègue Paul habite à Lyon.", "Mon collègue Luc habite à Paris."),
        ("我同事小王住在北京。", "我同事小李住在上海。"),
        ("我叫李明。", "我叫了外卖。"),
        ("我叫张伟。", "我叫他老王。"),
        ("我住在上海。", "我搬到新工位了。"),
        ("我在腾讯工作。", "我在咖啡馆工作效率更高。"),
        ("我在腾讯工作。", "我在深圳工作。"),
        ("我住在北京。", "我们公司搬到上海了。"),
        ("我住在北京。", "我把服务器搬到上海了。"),
        ("我住在北京。", "我住在朝阳区。"),
        ("My name is Sam.", "My name is on the lease."),
        ("My name is John.", "My name is hard to spell."),
        ("My wife is Anna.", "My wife is Norwegian."),
        ("I work at Renault.", "I work at Starbucks when my wifi is down."),
        ("I live in Lyon.", "I live in Excel these days."),
        ("I live in Bergen.", "I live in Norway."),
        ("J'habite à Lyon.", "J'habite en France."),
        ("I live in Bergen.", "Our office moved to Oslo."),
        ("J'habite à Lyon.", "Notre bureau a déménagé à Paris."),
        ("I live in Bergen.", "I moved to Marketing."),
        ("I work at Acme.", "I left Acme at 6pm yesterday."),
        ("Je travaille chez Renault.", "J'ai rejoint Greenpeace comme bénévole."),
        ("I eat fish.", "I no longer eat raw fish."),
        ("Je mange du poisson.", "Je ne mange plus de poisson cru."),
    ],
)
def test_what_can_both_be_true_stays(old, new):
    assert verdict(old, new) != Verdict.REPLACES


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I live in Bergen.", "I live in New York now."),
        ("i live in bergen", "i moved to oslo"),
        ("Mona lives in Graz.", "Mona moved to Linz."),
        ("I work at Acme.", "I work at Initech."),
        ("I work at Acme.", "I started a new job at Initech."),
        ("I work at Acme.", "I left Acme."),
        ("My name is Sam.", "My name is Alex."),
        ("Call me Rob.", "Call me Bobby."),
        ("My manager is Tom.", "My new manager is Priya."),
        ("The standup is at 9.", "The standup is at 10."),
        ("The standup is on Monday.", "The standup moved to Tuesday."),
        ("I have two kids.", "I have three kids."),
        ("I like jazz.", "I no longer like jazz."),
        ("I drink coffee every morning.", "I stopped drinking coffee."),
        ("We use Figma.", "We switched from Figma to Penpot."),
        ("We use Redis for caching.", "We switched to Memcached for caching."),
        ("I prefer tabs.", "I prefer spaces."),
        ("J'habite à Lyon.", "J'habite maintenant à Paris."),
        ("Je travaille chez Renault.", "Je travaille chez Airbus."),
        ("Je m'appelle Luc.", "Je m'appelle Marc."),
        ("Mon plat préféré, c'est la raclette.", "Mon plat préféré, c'est le couscous."),
        ("La réunion est le lundi.", "La réunion est le mardi."),
        ("J'aime le jazz.", "Je n'aime plus le jazz."),
        ("On utilise npm.", "On est passé de npm à pnpm."),
        ("我住在北京。", "我现在住在上海。"),
        ("我在腾讯工作。", "我跳槽到阿里了。"),
        ("我叫李明。", "我叫王强。"),
        ("我最喜欢的颜色是蓝色。", "我最喜欢的颜色是绿色。"),
        ("站会在9点。", "站会在10点。"),
        ("我喜欢爵士乐。", "我不再喜欢爵士乐了。"),
        ("我们用npm。", "我们从npm换成了pnpm。"),
    ],
)
def test_the_same_subject_and_attribute_is_replaced(old, new):
    assert (verdict(old, new), still_true(old, new)) == (Verdict.REPLACES, [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I'm single.", "I just got married."),
        ("Je suis étudiant à Lyon.", "J'ai fini mes études."),
        pytest.param(
            "我一个人住。",
            "女朋友搬来和我一起住了。",
            marks=pytest.mark.xfail(strict=True, reason="Rules do not compare statements about two people"),
        ),
        ("My phone plan is with Telia.", "Good news, I closed the Telia account."),
        ("我喜欢吃肉", "我不再吃肉了"),
        ("我们前端用npm，数据库用Postgres。", "我们改用pnpm了。"),
        ("I live in Peru.", "I live in Lima."),
        ("I live in Leith.", "I live in Edinburgh."),
        ("The office is in Bavaria.", "The office is in Munich."),
        ("J'habite en Bretagne.", "J'habite à Brest."),
        ("我住在四川。", "我住在绵阳。"),
        ("I work at Acme.", "I joined Duolingo."),
        ("I work at Acme.", "I work for Sarah."),
        ("My friend lives in Paris.", "My friend moved to Rome."),
    ],
)
def test_a_change_that_is_only_likely_is_doubtful(old, new):
    assert verdict(old, new) == Verdict.UNSURE


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Mona moved to Graz.", "Mona switched to Vim."),
        ("Timezone: Europe/Lisbon", "**Calendar Timezone** (2026-02-16): Fixed"),
        ("I live in Bergen.", "I moved to Oslo for two weeks."),
        ("I like Bach.", "I now like Mozart."),
        ("I speak French.", "I now speak German."),
    ],
)
def test_unrelated_statements_are_not_even_flagged(old, new):
    assert verdict(old, new) == Verdict.BOTH


@pytest.mark.parametrize(("given_up", "status"), [("Python 2", "active"), ("Python 3", "superseded")])
def test_giving_up_one_version_ends_only_that_one(vault, at, given_up, status):
    memory = vault.remember("I use Python 3.")
    at("2026-04-01")
    vault.remember(f"I stopped using {given_up}.")
    assert vault.show(memory.id).status == status


def test_replacement_stays_within_one_scope_project_and_speaker(vault):
    vault.remember("We use npm.", project="shop")
    vault.remember("We switched to pnpm.", project="blog")
    for name, text in (("Ann", "I live in Bergen."), ("Bob", "I moved to Oslo.")):
        vault.capture([{"role": "user", "name": name, "content": text}])
    assert len(vault.list()) == 4


def test_going_back_to_the_first_statement_replaces_the_second(vault, at):
    for month, text in enumerate(["I work at Acme.", "I now work at Initech.", "I work at Acme."], 4):
        at(f"2026-0{month}-01")
        vault.capture(chat(text), session=str(month))
    assert texts(vault.list()) == ["I work at Acme."]


def test_an_earlier_home_said_again_with_no_word_of_change_waits_for_review(vault, at):
    for month, text in enumerate(["I live in Bergen.", "I moved to Oslo.", "I live in Bergen."], 4):
        at(f"2026-0{month}-01")
        vault.capture(chat(text), session=str(month))
    assert sorted(texts(vault.list())) == ["I live in Bergen.", "I moved to Oslo."]
    assert [item.reason for item in vault.review()] == ["conflict"]


@pytest.mark.parametrize(("answer", "left"), [("1", ["My editor is Zed."]), ("2", ["I use Emacs."]), ("b", 2)])
def test_a_doubtful_pair_waits_for_review(vault, at, answer, left):
    vault.remember("I use Emacs.")
    at("2026-04-01")
    vault.remember("My editor is Zed.")
    assert [item["reason"] for item in run_json(vault, "review")["items"]] == ["conflict"]
    assert "Emacs" in run(vault, "review").stdout
    run(vault, "review", stdin=answer + "\n")
    assert (len(vault.list()) if left == 2 else texts(vault.list()), vault.review()) == (left, [])


def test_confirm_deny_and_correct(vault):
    (memory,) = vault.capture(chat("I live in Bergen.", "Bergen is rainy, I hear.")).memories
    assert [vault.confirm(memory.id).reliability, vault.deny(memory.id).reliability] == [0.8, 0.55]
    corrected = vault.correct(memory.id, "I live in Bodø.")
    assert (corrected.id, corrected.reliability) == (memory.id, 0.9)
    assert "Bergen" not in vault.recall("Do I live in Bergen?") + read(vault, "MEMORY.md")


def test_forget_hides_everywhere_until_restore(vault, at):
    (memory,) = vault.capture(chat("I am allergic to walnuts.", "No walnuts, then."), session="s").memories
    vault.checkpoint()
    summary = vault.summary("s")
    at("2026-03-06")
    vault.forget(memory.id)
    vault.checkpoint()
    vault.refine()
    seen = [
        vault.recall("walnuts?"),
        vault.context(),
        read(vault, "MEMORY.md"),
        vault.show(summary.id).text,
        str(vault.log()),
    ]
    assert "walnut" not in "".join(seen)
    assert vault.search("walnuts") == vault.search("walnuts", as_of="2026-03-05") == []
    assert vault.restore(memory.id).path == memory.path
    assert "walnut" in vault.recall("walnuts?")


def test_a_pinned_memory_is_in_context_however_full(vault):
    minor = vault.remember("The bins go out at dusk.", tier="P2")
    for subject in ("apples", "bridges", "canoes", "dunes", "eagles", "ferns"):
        vault.remember(f"I love {subject} more than I can easily say here.")
    assert "bins" not in vault.context(250)
    vault.pin(minor.id)
    assert "bins" in vault.context(250)
    edit(vault, minor.path, "pinned: true", "pinned: false")
    assert "bins" not in vault.context(250)


@pytest.mark.parametrize("how", ["forget", "undo", "purge"])
def test_a_handoffs_quotes_share_the_fate_of_their_source(vault, how):
    said = chat("I am allergic to zorblax berries. I like jazz.", "Got it: no zorblax berries for you.")
    memory, jazz = vault.capture(said, session="s").memories
    vault.handoff()
    vault.report("daily")
    assert "summary" in {hit.type for hit in vault.search("zorblax")}
    vault.undo(session="s") if how == "undo" else getattr(vault, how)(memory.id)
    assert ("zorblax" in vault.context(), vault.search("zorblax")) == (False, [])
    assert how == "undo" or "zorblax" not in str(vault.why(jazz.id))
    assert how != "purge" or b"zorblax" not in everything_stored(vault)


def test_a_forgotten_task_takes_its_experience_along(vault):
    task = vault.tasks.done(vault.tasks.add("Call Zebulon").id, outcome="Zebulon is booked").task
    vault.forget(task.id)
    assert vault.search("Zebulon") == []
    vault.restore(task.id)
    assert len(vault.list(type="experience")) == 1


@pytest.mark.parametrize(
    ("old", "new", "spared"),
    [
        ("I live in Bergen and I'm allergic to nuts.", "I moved to Oslo.", "I'm allergic to nuts"),
        ("I work at Acme and live in Leeds.", "I moved to York.", "I work at Acme"),
        ("我住在杭州，对花生过敏。", "我搬到成都了。", "对花生过敏"),
        ("J'habite à Lyon et je suis végétarien.", "J'ai déménagé à Nantes.", "je suis végétarien"),
        ("I'm allergic to peanuts and shellfish.", "I'm no longer allergic to shellfish.", "I'm allergic to peanuts"),
        ("I live in Bergen because my mother has dementia.", "I moved to Oslo.", "my mother has dementia"),
        ("我们前端用npm，数据库用Postgres。", "我们前端改用pnpm了。", "数据库用Postgres"),
    ],
)
def test_what_else_a_replaced_sentence_said_stays_true(vault, at, old, new, spared):
    (first,) = vault.capture(chat(old)).memories
    at("2026-04-01")
    vault.capture(chat(new))
    assert {(m.text, m.source == first.source) for m in vault.list()} == {(new, False), (spared, True)}
    assert any(line.endswith(f": {spared}") and "no longer" not in line for line in vault.recall(spared).splitlines())
    vault.undo()
    vault.checkpoint()
    assert texts(vault.list()) == [old]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("We use npm and Postgres.", "We switched to pnpm."),
        ("I eat meat and fish.", "I no longer eat meat."),
        ("My sister lives in Rome and works at Fiat.", "My sister moved to Turin."),
        ("I'm allergic to peanuts and shellfish.", "I'm no longer allergic to peanuts."),
        ("I'm allergic to peanuts, eggs.", "I'm no longer allergic to peanuts."),
        ("我对青霉素和花生过敏。", "我对花生不过敏了。"),
        ("我喜欢咖啡和茶。", "我不再喜欢咖啡了。"),
        ("I'm a diabetic living in Bergen.", "I moved to Oslo."),
    ],
)
def test_a_sentence_that_is_only_partly_replaced_and_cannot_be_split_waits_for_review(vault, at, old, new):
    vault.remember(old)
    at("2026-04-01")
    vault.remember(new)
    assert (len(vault.list()), [item.reason for item in vault.review()]) == (2, ["conflict"])


@pytest.mark.parametrize("other", ["I am allergic to walnuts.", "Oh, and walnuts were on offer."])
def test_only_the_replaced_sentence_of_a_turn_is_marked(vault, at, other):
    vault.capture(chat(f"I live in Bergen. {other}"))
    at("2026-04-01")
    vault.capture(chat("I moved to Oslo."))
    for query in ("Do I live in Bergen?", "walnuts"):
        for line in vault.recall(query).splitlines():
            assert ("no longer true" in line) == ("Bergen" in line)
            assert not ("Bergen" in line and "walnuts" in line)
    assert other in vault.recall("walnuts")


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (["My wife and I live in Bergen.", "I moved to Oslo."], ["I moved to Oslo."]),
        (
            ["I take 50 mg of sertraline and 10 mg of loratadine.", "I no longer take loratadine."],
            ["I no longer take loratadine.", "I take 50 mg of sertraline"],
        ),
        (
            ["I use Vim and I live in Bergen and I have a dog named Rex.", "I moved to Oslo.", "I no longer use Vim."],
            ["I have a dog named Rex", "I moved to Oslo.", "I no longer use Vim."],
        ),
    ],
)
def test_splitting_leaves_neither_scraps_nor_stale_parts(vault, at, said, left):
    for month, text in enumerate(said, 4):
        at(f"2026-0{month}-01")
        vault.capture(chat(text))
    assert sorted(texts(vault.list())) == left
