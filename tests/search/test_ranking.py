import os
from pathlib import Path

from helpers import chat, edit, run, run_json, texts, write

from vaultmem import Vault
from vaultmem.store.vectors import _UNRELATED


def test_each_mode_finds_what_it_should(embedder, folder):
    write(folder, "A.md", "The marina froze.")
    write(folder, "B.md", "Taxes are due.")
    folder = Vault(folder.path)
    found = [texts(folder.search("boat", mode=mode)) for mode in ("keyword", "semantic", "hybrid")]
    assert found == [[], ["The marina froze."], ["The marina froze."]]


def test_unchanged_text_is_never_embedded_twice(embedder, folder):
    write(folder, "A.md", "The marina.\n\nThe choir.")
    Vault(folder.path).index()
    (folder.path / "A.md").rename(folder.path / "B.md")
    edit(folder, "B.md", "choir", "bicycle")
    assert Vault(folder.path).index(rebuild=True).embedded == 1
    assert sorted(embedder.embedded) == sorted(["The bicycle.", "The choir.", "The marina.", *_UNRELATED])


def test_search_works_with_a_backlog_and_index_clears_it(embedder, vault):
    write(vault, "A.md", "\n\n".join(f"Line number{n}." for n in range(100)))
    vault = Vault(vault.path)
    assert texts(vault.search("number99"))[0] == "Line number99."
    assert vault.status()["backlog"] == 84
    assert (vault.index().embedded, vault.status()["backlog"]) == (84, 0)


def test_a_damaged_vector_cache_is_rebuilt(embedder, folder):
    write(folder, "A.md", "The marina.")
    Vault(folder.path).index()
    (file,) = Path(os.environ["VAULTMEM_CACHE"]).rglob("vectors-*.db")
    file.write_bytes(b"rubbish" * 999)
    assert texts(Vault(folder.path).search("boat")) == ["The marina."]


def test_a_preference_is_recalled_by_meaning_but_not_to_a_group_or_for_anything(embedder, vault):
    vault = Vault(vault.path)
    vault.remember("I prefer to sing alto.")
    assert "sing alto" in vault.recall("Suggest a choir")
    assert vault.recall("Suggest a choir", audience="group") == vault.recall("Suggest a marina") == ""


def test_a_preference_is_recalled_by_its_topic_with_no_model(vault):
    vault.remember("I'm vegan")
    assert "I'm vegan" in vault.recall("suggest a dinner")
    assert "I'm vegan" in vault.recall("推荐一家餐厅")


def test_a_time_expression_picks_its_period(vault):
    for time, place in (("2025-03-10", "Lyon"), ("2025-09-10", "Graz"), ("2026-02-25", "Oslo")):
        vault.capture([{"role": "user", "content": f"Concert 音乐会 {place}", "time": time}])
    assert "Lyon" in vault.search("the concert last March")[0].text
    assert "Oslo" in vault.search("上周的音乐会")[0].text


def test_a_linked_note_follows_the_hit_that_links_to_it(folder):
    write(folder, "Plan.md", "The launch is owned by [[MK]].")
    write(folder, "Mina.md", "---\naliases: [MK]\n---\nBased in Oslo.")
    assert [hit.path for hit in folder.search("launch")] == ["Plan.md", "Mina.md"]


def test_reliability_reorders_relevant_hits_and_surfaces_no_other(vault):
    doubted, trusted = vault.remember("The kiln is in room 4"), vault.remember("A kiln stood at gate 9")
    other = vault.remember("Otters hold hands")
    for memory, value in ((doubted, "0.1"), (trusted, "1"), (other, "1")):
        edit(vault, memory.path, "reliability: 0.7", f"reliability: {value}")
    assert [hit.id for hit in vault.search("kiln")] == [trusted.id, doubted.id]


def test_a_lesson_that_applies_comes_first(vault):
    write(vault, "Staging port.md", "The staging port, the port of staging.")
    vault.capture(chat("Which port is staging on?", "Staging is on 8080.", "No, it's 9090."))
    assert vault.search("staging port")[0].type == "lesson"


def test_repetition_gives_way_to_something_new(folder):
    for name in "ABC":
        write(folder, f"{name}.md", "Intro.\n\nThe kiln is fired on Fridays.")
    write(folder, "D.md", "Intro.\n\nA spare shelf for the kiln was ordered from Leeds.")
    assert len(set(texts(folder.search("kiln", 2)))) == 2


def test_explain_adds_up_and_names_what_was_filtered_but_not_what_is_private(vault):
    vault.remember("The kiln is hot", type="fact")
    write(vault, "A.md", "A kiln.")
    Vault(vault.path, agent="other").remember("My secret kiln", private=True)
    result = run_json(vault, "search", "kiln", "--type", "fact", "--explain")
    (hit,) = result["hits"]
    assert hit["explanation"]["terms"] == ["kiln"]
    assert abs(sum(hit["explanation"]["signals"].values()) - hit["score"]) < 0.01
    assert (result["trace"]["terms"], result["trace"]["filtered"]["other_type"]) == ({"kiln": 2}, 1)
    assert "├ keywords" in run(vault, "search", "kiln", "--explain").stdout


def test_deep_without_a_reranker_says_so_and_answers(folder):
    write(folder, "A.md", "A kiln.")
    result = run(folder, "search", "kiln", "--deep")
    assert ("A kiln." in result.stdout, "No rerank model" in result.stderr) == (True, True)


def say(vault, *turns):
    vault.capture([{"role": "user", "name": name, "content": text, "time": time} for name, text, time in turns])


def test_a_burst_of_short_messages_answers_as_one(vault):
    answer = "mostly long evening walks along the river with our neighbours"
    burst = [("Bo", text, "2026-03-01T10:01") for text in ("oh", "good one", "hmm", answer)]
    say(vault, ("Ana", "What keeps you relaxed after shifts?", "2026-03-01T10:00"), *burst)
    assert texts(vault.search("What keeps Bo relaxed?"))[0] == answer


def test_messages_hours_apart_are_no_burst(vault):
    later = "mostly long evening walks along the river with our neighbours"
    apart = [("Bo", text, f"2026-03-01T1{hour}:01") for hour, text in enumerate(("oh", "good one", "hmm", later))]
    say(vault, ("Ana", "What keeps you relaxed after shifts?", "2026-03-01T10:00"), *apart)
    assert later not in texts(vault.search("What keeps Bo relaxed?"))


def reflect_on_the_dog(vault):
    said = ("Did you get the puppy in the end? It looked tiny.", "Yes! She is called Pilou. The sofa is ruined.")
    vault.capture(chat("Hello", *said))
    prompt = vault.reflect_prompt()
    evidence = [{"turn": turn["id"], "quote": text} for turn, text in zip(prompt.turns[1:], said, strict=True)]
    answer = {"text": "The user's dog is a puppy called Pilou.", "type": "fact", "evidence": evidence}
    (memory,) = vault.reflect_apply({"batch": prompt.batch, "memories": [answer]}).memories
    return memory, said


def test_a_reflected_memory_is_a_second_key_to_its_turns(vault):
    memory, said = reflect_on_the_dog(vault)
    assert memory.id in [hit.id for hit in vault.search("dog")]
    hit = vault.search("dog sofa", explain=True)[0]
    assert (hit.text, hit.role) == (said[1], "user")
    assert hit.explanation["terms"] == ["sofa"]
    assert set(said) & set(texts(vault.search("dog")))


def test_a_forgotten_reflected_memory_is_no_key(vault):
    memory, _ = reflect_on_the_dog(vault)
    vault.forget(memory.id)
    assert vault.search("dog") == []
