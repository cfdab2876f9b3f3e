"""The trained judge through llama.cpp."""

import json
from pathlib import Path

import pytest
from helpers import chat, texts

from vaultmem import Vault
from vaultmem.config import Settings
from vaultmem.models import Models
from vaultmem.models.pull import pull

ROOT = Path(__file__).parents[2]
MODELS = ROOT / ".tools/models"


@pytest.fixture(scope="module")
def files():
    return {role: pull(Settings(models=str(MODELS)), role).path for role in ("embed", "rerank", "judge")}


@pytest.fixture
def vault(files, tmp_path, monkeypatch):
    monkeypatch.setenv("VAULTMEM_MODELS", str(MODELS))
    monkeypatch.setenv("VAULTMEM_CHAT_MODEL", "off")
    return Vault.init(tmp_path / "vault")


def test_llama_cpp_gives_the_scores_of_training(files):
    models = Models(Settings(judge_model=files["judge"]))
    known = list(map(json.loads, (ROOT / "training/known.jsonl").read_bytes().splitlines()))
    assert {len(each["texts"]) for each in known} == {1, 2}
    for each in known:
        assert models.judge(each["texts"]) == pytest.approx(each["chances"], abs=0.02), each["texts"]


def test_a_user_who_has_the_reranker_downloads_nothing(files, tmp_path, monkeypatch):
    monkeypatch.delattr("vaultmem.models.pull._fetch")
    (tmp_path / "rerank").mkdir()
    (tmp_path / "rerank" / Path(files["rerank"]).name).symlink_to(files["rerank"])
    assert pull(Settings(models=str(tmp_path)), "judge").in_use


def test_another_model_of_the_same_shape_is_refused(files, caplog):
    assert Models(Settings(judge_model=files["embed"])).judge(["I like boats."]) is None
    assert "models pull judge" in caplog.text


@pytest.mark.parametrize(
    "lasting",
    [
        "Aisle seat for me, every single flight.",
        pytest.param(
            "Noisy pubs are just awful.",
            marks=pytest.mark.xfail(strict=True, raises=AssertionError, reason="the judge gives it only 0.76"),
        ),
    ],
)
def test_it_keeps_what_the_rules_miss_and_no_chatter(vault, lasting):
    said = [lasting, "Ok.", "Still the same problem.", "Sorry.", "Try the other flag."]
    assert vault.capture(chat(*said)).memories == []
    assert texts(vault.checkpoint().memories) == said[:1]


@pytest.mark.parametrize(
    ("old", "sibling", "new"),
    [
        ("I love jazz.", "I love hiking.", "I used to play jazz records all day, but I've really gone off it."),
        ("我住在成都。", "我妹妹住在西安。", "上个月我搬到厦门了。"),
        pytest.param(
            "Je travaille chez Renault.",
            "Ma sœur travaille chez Danone.",
            "J'ai démissionné, je suis chez Airbus maintenant.",
            marks=pytest.mark.xfail(strict=True, raises=AssertionError, reason="the judge misses this change"),
        ),
    ],
)
def test_a_change_replaces_its_own_fact_and_not_the_one_beside_it(vault, at, old, sibling, new):
    vault.remember(old)
    vault.remember(sibling)
    at("2026-04-01")
    vault.capture(chat(new))
    vault.checkpoint()
    assert texts(vault.list(status="superseded")) == [old]


def test_a_paraphrased_lesson_is_listed(vault):
    said = (
        "Lock your screen when you leave your desk.",
        "Never walk away from an unlocked computer.",
        "Send invoices as PDF.",
    )
    ids = [vault.lessons.add(text).id for text in said]
    assert [{each.id for each in pair} for pair in vault.lessons.check().duplicates] == [set(ids[:2])]
