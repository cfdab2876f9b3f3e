"""What a checkpoint does with the local judge's chances. tests/real_models has the model itself."""

import pytest
from helpers import TOKEN, chat, texts, write

from vaultmem import Vault
from vaultmem.memory import rejudge

FEE, DUES = "The marina fee is 20 euros.", "Harbour dues went up to 35 euros."
PUBS, CALM = "Noisy pubs are just awful.", "Loud bars have really grown on me."


@pytest.fixture
def vault(judge, vault):
    return vault


def test_a_sentence_that_the_rules_miss_is_kept_once_with_its_type(judge, vault):
    judge.says[PUBS,] = {"preference": 0.9}
    assert vault.capture(chat(f"Sorry. {PUBS}")).memories == []
    (memory,) = vault.checkpoint().memories
    assert (memory.text, memory.type, memory.judged_by) == (PUBS, "preference", "local")
    assert not vault.checkpoint().written


def test_a_turn_is_read_once_however_its_log_grows(judge, vault):
    for said in (PUBS, CALM):
        vault.capture(chat(said), session=said)
        vault.checkpoint()
    assert judge.asked.count((PUBS,)) == 1


def test_the_sentence_beside_one_that_the_rules_kept_is_judged_too(judge, vault):
    judge.says[PUBS,] = {"preference": 0.9}
    vault.capture(chat(f"I live in Bergen. {PUBS}"))
    vault.checkpoint()
    assert sorted(texts(vault.list())) == ["I live in Bergen.", PUBS]


@pytest.mark.parametrize(("chance", "kept"), [(0.85, []), (0.99, [("project", "P1")])])
def test_a_project_asks_for_more_confidence(judge, vault, chance, kept):
    judge.says[PUBS,] = {"preference": chance}
    vault.capture(chat(PUBS), project="app")
    assert [(each.scope, each.tier) for each in vault.checkpoint().memories] == kept


@pytest.mark.parametrize(("chance", "active", "flagged"), [(0.99, 1, 0), (0.85, 2, 1), (0.05, 2, 0)])
def test_a_confident_change_with_no_shared_word_applies_and_a_doubt_is_flagged(
    judge, vault, at, chance, active, flagged
):
    judge.says[PUBS, CALM] = {"replaces": chance}
    vault.remember(PUBS)
    at("2026-04-01")
    vault.remember(CALM)
    vault.checkpoint()
    assert CALM in texts(vault.list())
    assert (len(vault.list()), len(vault.review())) == (active, flagged)


def test_the_rival_is_found_by_meaning_among_newer_memories(judge, embedder, vault, at):
    vault = Vault(vault.path)
    judge.says[FEE, DUES] = {"replaces": 0.99}
    vault.remember(FEE)
    at("2026-03-20")
    for thing in ("tea", "jazz", "chess", "linen", "rain", "maps"):
        vault.remember(f"I like {thing}.")
    at("2026-04-01")
    vault.remember(DUES)
    vault.checkpoint()
    assert texts(vault.list(status="superseded")) == [FEE]


@pytest.mark.parametrize("later", ["2026-03-05T14:02:11", "2026-03-05T14:02:40", "2026-04-01"])
def test_a_passing_remark_is_kept_only_if_it_replaces_something(judge, vault, at, later):
    other = "Quiet rooms are just lovely."
    judge.says = {(CALM,): {"fact": 0.5}, (other,): {"fact": 0.5}, ("I hate pubs.",): {"fact": 1}}
    judge.says["I hate pubs.", CALM] = judge.says[CALM, "I hate pubs."] = {"replaces": 0.99}
    vault.capture(chat("I hate pubs.", "Noted."), session="s")
    at(later)
    vault.capture(chat(CALM, "Good.", other), session="s")
    vault.checkpoint()
    assert texts(vault.list()) == [CALM]


def test_a_pinned_memory_and_a_list_of_allergies_are_only_flagged(judge, vault, at):
    allergies, passed = "I am allergic to nuts and shellfish.", "Prawns turn out to be fine."
    judge.says = {(FEE, DUES): {"replaces": 0.99}, (allergies, passed): {"replaces": 0.99}}
    vault.pin(vault.remember(FEE).id)
    vault.remember(allergies)
    at("2026-04-01")
    vault.remember(DUES)
    vault.remember(passed)
    vault.checkpoint()
    assert (len(vault.list()), len(vault.review())) == (4, 2)


def test_the_part_of_a_sentence_that_stays_true_is_kept(judge, vault, at):
    both, gone = "I love jazz and I work at Fiat.", "Saxophones only tire me these days."
    judge.says = {(each, gone): {"replaces": 0.99} for each in (both, "I love jazz")}
    judge.says["I work at Fiat",] = {"fact": 0.99}
    vault.remember(both)
    at("2026-04-01")
    vault.remember(gone)
    vault.checkpoint()
    assert sorted(texts(vault.list())) == ["I work at Fiat", gone]


def test_only_what_the_rules_kept_unasked_is_withdrawn_and_a_restore_holds(judge, vault, tmp_path):
    (junk,) = vault.capture(chat("I like the second one.", "Ok.", "I love boats.")).memories[-1:]
    vault.capture(chat("Remember that the gate code changes on Fridays."))
    vault.remember(FEE)
    judge.usual = {"skip": 1}
    vault.checkpoint()
    assert (vault.show(junk.id).get("dropped_by"), len(vault.list())) == ("local", 2)
    vault.restore(junk.id)
    for state in tmp_path.glob("cache/**/judge.json"):
        state.unlink()
    vault.checkpoint()
    assert len(vault.list()) == 3


def test_a_paraphrase_of_a_persons_memory_is_not_merged_away(judge, vault, at):
    again = "I can't stand a loud bar."
    judge.says[PUBS, again] = {"same": 0.99}
    vault.remember(PUBS)
    at("2026-04-01")
    vault.capture(chat(again))
    vault.checkpoint()
    assert len(vault.list()) == 2


def test_paraphrases_that_weak_judges_kept_are_merged_behind_the_longer(judge, vault, at):
    again = "I can't stand a loud bar at all."
    judge.says = {(PUBS,): {"preference": 0.99}, (PUBS, again): {"same": 0.99}}
    vault.capture(chat(PUBS))
    at("2026-04-01")
    vault.capture(chat(again))
    vault.checkpoint()
    assert texts(vault.list()) == [again]


def test_older_memories_are_worked_off_over_several_checkpoints(judge, vault, at, monkeypatch):
    monkeypatch.setattr(rejudge, "_PAIRS_A_RUN", 1)
    judge.says[FEE, DUES] = {"replaces": 0.99}
    for day, text in enumerate((FEE, DUES, "I like tea."), 10):
        at(f"2026-03-{day}")
        vault.remember(text)
    Vault(vault.path, use_models=False).checkpoint()
    counts = []
    for _ in range(2):
        vault.checkpoint()
        counts.append(len(vault.list()))
    assert counts == [3, 2]


def test_what_a_broken_model_missed_is_judged_once_it_works(judge, vault, caplog):
    judge.says[PUBS,] = {"preference": 0.9}
    vault.capture(chat(PUBS))
    judge.is_broken = True
    assert vault.checkpoint().memories == []
    assert "Rules are used for now" in caplog.text
    judge.is_broken = False
    assert texts(Vault(vault.path).checkpoint().memories) == [PUBS]


def test_the_model_sees_no_secret(judge, vault):
    write(vault, "memory/2026-03-04.md", f"User: The dock wifi takes {TOKEN} to join.\n")
    vault.remember(f"The dock wifi takes {TOKEN} to join.")
    vault.remember("The dock wifi is slow at night.")
    vault.checkpoint()
    assert "dock wifi takes [redacted]" in str(judge.asked)
    assert TOKEN not in str(judge.asked)


def test_a_user_with_only_the_earlier_models_is_told_how_to_get_the_judge(vault, tmp_path, monkeypatch, caplog):
    monkeypatch.delenv("VAULTMEM_JUDGE_MODEL")
    monkeypatch.setenv("VAULTMEM_EMBED_MODEL", str(tmp_path / "embed.gguf"))
    vault.capture(chat("I live in Bergen."))
    assert Vault(vault.path).checkpoint().listed == 1
    assert "vaultmem models pull judge" in caplog.text
