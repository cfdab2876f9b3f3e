import os
import shutil

import pytest
from helpers import chat, edit, files, git, run, texts, write
from hypothesis import given, settings
from hypothesis import strategies as st

from vaultmem import Vault
from vaultmem.language.dates import without_dates


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Mina moved to Oslo", "where does Mina live?"),
        ("She bought two bicycles", "buying a bicycle"),
        ("Les élèves préfèrent le café", "eleve CAFE"),
        ("下周去京都开会", "京都"),
        ("下周去京都开会", "会"),
        ("用Python写脚本", "python"),
        ("I write C++ at work", "C++"),
        ("The IT desk is upstairs", "where is IT"),
        ("to be or not to be", "not to be"),
        ("Ｆｕｌｌ width", "full"),
    ],
)
def test_a_passage_is_found(folder, text, query):
    write(folder, "Page.md", f"Unrelated C code.\n\n{text}\n")
    assert [(hit.text, hit.line, hit.id, hit.status) for hit in folder.search(query)] == [(text, 3, None, None)]


def test_hits_are_single_passages_with_their_lines(folder):
    write(folder, "N.md", "---\ndate: 2025-01-02\n---\n# T\n\n- kiwi one\n- kiwi two\n  more\n\n```\nkiwi()\n```\n")
    hits = folder.search("kiwi")
    assert sorted((hit.line, hit.end_line, hit.date) for hit in hits) == [
        (6, 6, "2025-01-02"),
        (7, 8, "2025-01-02"),
        (10, 12, "2025-01-02"),
    ]


def test_titles_aliases_headings_and_properties_are_searched(folder):
    write(folder, "Lisbon.md", "---\naliases: [Lisboa]\nmayor: Quintela\n---\nA city.\n\n## Trams\n\nNumber 28.\n")
    found = [texts(folder.search(query))[0] for query in ("lisbon", "lisboa", "tram", "quintela")]
    assert found == ["A city.", "A city.", "Number 28.", "mayor: Quintela"]


@settings(max_examples=200)
@given(
    st.text()
    | st.sampled_from(["NOT NOT x", 'err: "open', "[[Mina]]", "*", "a ANDNOT ANDNOT b", "\ud800", "x " * 9999])
)
def test_no_query_raises(folder, query):
    if not files(folder):
        write(folder, "Note.md", "Mina has an open err\n")
    assert {hit.path for hit in folder.search(query)} <= {"Note.md"}
    assert len(folder.recall(query, 200)) <= 200


def test_filters(vault, at):
    write(vault, "Trips/2025-06-01.md", "Tea in Kyoto #travel/japan\n")
    vault.remember("I prefer tea")
    for given_, text in (
        ({"type": "preference"}, "I prefer tea"),
        ({"tag": "#Travel"}, "Tea in Kyoto #travel/japan"),
        ({"folder": "Trips/"}, "Tea in Kyoto #travel/japan"),
        ({"since": "this week"}, "I prefer tea"),
        ({"until": "2025-06"}, "Tea in Kyoto #travel/japan"),
    ):
        assert texts(vault.search("tea", **given_)) == [text]
    assert vault.search("tea", tag="none") == vault.search("tea", folder="Trip") == []


def test_did_you_mean_gives_a_real_word_that_the_viewer_may_see(vault):
    vault.remember("We deploy on Kubernetes")
    Vault(vault.path, "other").remember("Zanzibar is the surprise", private=True)
    assert vault.search("kuberentes").suggestions == ["kubernetes"]
    assert vault.search("zanzibra").suggestions == []


def test_an_edit_a_rename_and_a_deletion_show_at_once(folder):
    file = write(folder, "A.md", "apple")
    assert folder.search("apple")
    times = file.stat()
    file.write_text("lemon")
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert not folder.search("apple") and folder.search("lemon")
    file.rename(folder.path / "B.md")
    assert [hit.path for hit in Vault(folder.path).search("lemon")] == ["B.md"]
    (folder.path / "B.md").unlink()
    assert not folder.search("lemon")


WORDS = st.lists(st.sampled_from(["ant", "bee", "cow", "京都", "\n\n", "\n- "]), max_size=8).map(" ".join)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.none() | WORDS), max_size=14))
def test_the_incremental_index_equals_a_rebuilt_one(folder, steps):
    def answers():
        return [sorted(map(str, folder.search(query, 99))) for query in ("ant", "bee cow", "京")]

    for name, text in steps:
        file = write(folder, f"{name}.md", text or "")
        if text is None:
            file.unlink()
        folder.index()
    incremental = answers()
    folder.index(rebuild=True)
    assert incremental == answers()


@pytest.mark.parametrize("pattern", ["*.seg", "*.toc", "*.db", "token"])
@pytest.mark.parametrize("damage", ["truncate", "garble", "delete"])
def test_a_damaged_cache_rebuilds_itself(vault, tmp_path, pattern, damage):
    vault.remember("I prefer tea")
    vault.search("tea")
    for file in (tmp_path / "cache").rglob(pattern):
        data = file.read_bytes()
        file.unlink()
        if damage != "delete":
            file.write_bytes(data[: len(data) // 2] if damage == "truncate" else b"\x07" * len(data))
    again = Vault(vault.path)
    assert texts(again.search("tea")) == texts(again.list()) == ["I prefer tea"]


def test_a_cache_deleted_under_a_live_process_is_rebuilt(vault, tmp_path):
    vault.remember("I prefer tea")
    vault.search("tea")
    shutil.rmtree(tmp_path / "cache")
    vault.remember("I sell tea")
    assert len(vault.search("tea")) == 2


def test_files_as_people_save_them_are_read_and_left_alone(vault, tmp_path):
    note = "---\ntags: [no, 007]\n---\nkiwi 京都的天气很好\n"
    readable = {
        "bom.md": b"\xef\xbb\xbf" + note.encode(),
        "crlf.md": note.replace("\n", "\r\n").encode(),
        "wide.md": note.encode("utf-16"),
        "bare wide.md": note.encode("utf-16-be"),
        "gbk.md": note.encode("gbk"),
        **dict.fromkeys(["🌱.md", "-x.md", "n[1].md", "a b.md", "a-b.md", "a_b.md", "UPPER.MD"], note.encode()),
    }
    for path, data in readable.items():
        write(vault, path, data)
    write(vault, "template.md", "---\ncreated: {{date}}\n---\nmango\n")
    write(vault, "binary.md", bytes(range(256)))
    write(vault, "huge.md", "mango " * 1_000_000)
    (vault.path / "loop").symlink_to(vault.path)
    (vault.path / "out.md").symlink_to(write(tmp_path, "outside.md", "mango"))
    before = files(vault)
    result = run(vault, "search", "mango")
    assert sorted(line.split(":")[1].strip() for line in result.stderr.splitlines()) == [
        *("binary.md", "huge.md", "loop", "out.md", "template.md")
    ]
    assert [hit.path for hit in vault.search("mango")] == ["template.md"]
    hits = vault.search("京都", 99, tag="007")
    assert {(hit.path, hit.line, hit.text) for hit in hits} == {(path, 4, "kiwi 京都的天气很好") for path in readable}
    assert files(vault) == before


def test_reading_writes_nothing(vault):
    vault.capture(chat("I prefer tea."))
    for name in (["search", "tea"], ["recall", "tea"], ["context"], ["list"], ["status"], ["index"]):
        run(vault, *name)
    assert not git(vault, "status", "--porcelain", "--ignored")


def test_notes_can_be_kept_out(vault):
    write(vault, ".obsidian/app.json", '{"userIgnoreFilters": ["Templates/", "/draft-\\\\d/"]}')
    write(vault, ".vaultmemignore", "*.private.md\n")
    vault.set_config("exclude", "Diary/")
    for path in ("Templates/A.md", "draft-1.md", "B.private.md", "Diary/C.md", ".trash/D.md", "Seen.md"):
        write(vault, path, "kiwi")
    write(vault, "E.md", "---\nvaultmem: false\n---\nkiwi")
    assert [hit.path for hit in vault.search("kiwi")] == ["Seen.md"]


def test_a_memory_and_its_turn_are_one_hit(vault):
    tea, _ = vault.capture(chat("I prefer oolong.", "OK.", "I'm vegan, can you suggest a quick lunch?")).memories
    assert [(hit.id, hit.path) for hit in vault.search("oolong")] == [(tea.id, tea.path)]
    assert [(hit.type, hit.text) for hit in vault.search("vegan")] == [
        ("preference", "I'm vegan, can you suggest a quick lunch?")
    ]


def test_a_hand_edited_memory_speaks_for_its_turn(vault):
    (memory,) = vault.capture(chat("I prefer oolong tea. What is the capital of Peru?")).memories
    edit(vault, memory.path, "oolong", "jasmine")
    assert texts(vault.search("oolong tea")) == ["I prefer jasmine tea."]
    assert texts(vault.search("Peru")) == ["What is the capital of Peru?"]


def test_an_answer_is_found_by_its_question(vault):
    answer = "Mostly long evening walks along the river with our neighbours."
    turns = [("Ana", "What keeps you relaxed after shifts?"), ("Bo", answer)]
    vault.capture([{"role": "user", "name": name, "content": text} for name, text in turns])
    assert texts(vault.search("What keeps Bo relaxed?"))[0] == answer


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Call refreshWidgetCache first", "widget"),
        ("Call refreshWidgetCache first", "WidgetCache"),
        ("Call refreshWidgetCache first", "refresh_widget_cache"),
        ("Call refresh_widget_cache first", "widgets"),
        ("Call refresh_widget_cache first", "refreshWidgetCache"),
        ("See parseHTTPResponse2", "http"),
        ("See XMLReader", "reader"),
        ("See listURLs", "url"),
        ("先调用loadUserProfile函数", "profile"),
    ],
)
def test_a_part_of_an_identifier_finds_it(folder, text, query):
    write(folder, "Page.md", f"Unrelated code.\n\n{text}\n")
    assert texts(folder.search(query)) == [text]


def test_a_whole_word_comes_before_a_part_of_a_name(folder):
    write(folder, "A.md", "JavaScript there")
    write(folder, "B.md", "Java over there too")
    assert texts(folder.search("java")) == ["Java over there too", "JavaScript there"]


@pytest.mark.parametrize("query", ["2.17.4", "v2.17.4", "which host runs 2.17.4?", "2.17"])
def test_a_version_ranks_its_own_passage_first(vault, query):
    vault.remember("My host runs 2.4.17")
    write(vault, "A.md", "The other host, down in the cellar, runs v2.17.4.\n\nBuilds 4.17.2 and 17.2.4 are gone.")
    assert "v2.17.4" in vault.search(query)[0].text


def test_an_id_finds_its_memory_before_a_note_that_names_it(vault):
    memory = vault.remember("The kiln is in room 4")
    vault.remember("Otters hold hands")
    write(vault, "A.md", f"See {memory.id}.")
    assert [hit.path for hit in vault.search(memory.id)] == [memory.path, "A.md"]


@pytest.mark.parametrize(
    "query",
    [
        *("What did I do on 2026-03-16?", "2026-03-16.md", "2026/3/16", "20260316", "16.03.2026", "03/16/2026"),
        *("What did I do on March 16?", "16 Mar 2026", "16 mars", "Qu'ai-je fait le 16 mars 2026 ?"),
        *("2026年3月16日我做了什么？", "3月16号", "What did I do yesterday?", "昨天", "What happened on Monday?"),
    ],
)
def test_a_date_finds_that_day(vault, at, query):
    days = {"02-16": "Sold 16 chairs", "03-15": "Oiled the gate", "03-16": "Painted the shed", "03-17": "Fed 03 hens"}
    vault.capture([{"role": "user", "content": text, "time": f"2026-{day}T09:00"} for day, text in days.items()])
    at("2026-03-17T12:00")
    assert vault.search(query)[0].text == "Painted the shed"
    assert "Painted the shed" in vault.recall(query)


@pytest.mark.parametrize(
    ("said", "query"),
    [
        ("I have a dentist appointment tomorrow at 3pm.", "What do I have today?"),
        ("plumber comes tomorrow", "anything planned today?"),
        ("plumber comes on Tuesday", "today"),
        ("我明天下午去看牙医。", "我今天有什么安排？"),
        ("J'ai rendez-vous chez le dentiste demain.", "Qu'est-ce que j'ai aujourd'hui ?"),
    ],
)
def test_today_finds_what_was_said_as_tomorrow(vault, at, said, query):
    for time, text in (("03-02", "rain today, 今天, aujourd'hui"), ("03-16", said), ("03-17", "Oiled the gate")):
        at(f"2026-{time}T09:00")
        vault.capture(chat(text), session=time)
    assert without_dates(vault.search(query)[0].text) == said


def test_today_in_a_request_does_not_find_all_that_was_said_today(vault):
    vault.capture(chat("Oiled the gate"))
    assert vault.search("Is the pool open today?") == []


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Мы купили красную машину", "машины"),
        ("Он живёт в красном доме", "красный"),
        ("Wir haben zwei Häuser gekauft", "Haus"),
        ("Das Haus ist alt", "Häusern"),
        ("Ich spiele mit den Kindern", "Kinder"),
        ("Ich spiele mit den Kindern", "Wo sind die Kinder?"),
        ("Los niños cantaban en el parque", "cantar"),
        ("Ho comprato una macchina nuova", "macchine"),
        ("Ik heb de boeken gelezen", "boek"),
        ("Bu kitapları çok seviyorum", "kitap"),
        ("Minä asun isossa talossa", "talo"),
        ("Οι άνθρωποι περπατούν", "άνθρωπος"),
        ("ذهبت إلى المكتبة", "مكتبة"),
        ("लड़कियों ने किताबें पढ़ीं", "किताब"),
        ("שָׁלוֹם עוֹלָם", "שלום"),
        ("שלום עולם", "שָׁלוֹם"),
        ("كَتَبَ الوَلَدُ", "كتب"),
        ("كتب الولد", "كَتَبَ"),
        ("我喜歡喝烏龍茶", "乌龙"),
        ("我喜欢喝乌龙茶", "烏龍"),
    ],
)
def test_another_form_of_a_word_finds_it(folder, text, query):
    write(folder, "Page.md", f"Unrelated words are here.\n\n{text}\n")
    assert texts(folder.search(query))[:1] == [text]


def test_a_query_that_tells_its_language_is_not_stemmed_as_french(folder):
    write(folder, "Page.md", "Nothing of the kind is here.\n\nIch spiele mit den Kindern\n")
    assert texts(folder.search("Wo sind die Kinder?")) == ["Ich spiele mit den Kindern"]


def test_a_short_item_is_stemmed_in_the_language_of_its_note(folder):
    write(folder, "Liste.md", "Das ist die Liste für den Umzug.\n\n- Kisten packen\n")
    assert texts(folder.search("Kiste")) == ["Kisten packen"]


def test_a_vowel_sign_does_not_break_a_word(folder):
    write(folder, "Page.md", "किताब\n\nकुत्ता बीमार\n\nবিড়াল\n\nবড় লাল\n")
    assert (texts(folder.search("किताब")), texts(folder.search("বিড়াল"))) == (["किताब"], ["বিড়াল"])


def test_another_language_adds_nothing_to_an_english_query(folder):
    write(folder, "A.md", "Die Kinder sind im Garten.\n\nThe cater waiter is in the van.\n\nWe feed the cat.")
    assert texts(folder.search("cat")) == ["We feed the cat."]
    assert list(folder.search("van repair", explain=True).trace["terms"]) == ["van", "repair"]


def test_a_day_that_only_leads_up_to_a_request_is_not_searched(vault, at):
    at("2026-03-16T09:00")
    vault.capture(chat("Oiled the gate"))
    at("2026-03-17T09:00")
    assert vault.search("It rained yesterday. Is the pool open?") == []
