"""Real small models through llama.cpp. `make test-models` runs these; the models are kept in .tools/models."""

import os
import shutil
import signal
import socket
import subprocess
from dataclasses import replace
from pathlib import Path

import httpx
import pytest
from helpers import chat, command, run_json, texts, wait_for, write

from vaultmem import Vault
from vaultmem.config import Settings, load_settings
from vaultmem.models import Models
from vaultmem.models.pull import pull
from vaultmem.store.links import linked_ids

TOOLS = Path(__file__).parents[2] / ".tools"
SMALL, CHAT = "sentence-transformers/all-MiniLM-L6-v2", "HuggingFaceTB/SmolLM2-360M-Instruct"
WEATHER = ["The weather is lovely today.", "It's so sunny outside!", "He drove to the stadium."]
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    os.environ.setdefault("HF_HOME", str(tmp_path_factory.mktemp("hub")))
    settings = Settings(models=str(TOOLS / "models"))
    wanted = {"small": ("embed", SMALL), "embed": ("embed",), "judge": ("judge",), "chat": ("chat", CHAT)}
    wanted |= {"english": ("rerank", "cross-encoder/ms-marco-MiniLM-L6-v2"), "rerank": ("rerank",)}
    return {name: pull(settings, *arguments).path for name, arguments in wanted.items()}


@pytest.fixture
def vault(files, tmp_path, monkeypatch):
    monkeypatch.setenv("VAULTMEM_MODELS", str(TOOLS / "models"))
    return Vault.init(tmp_path / "vault")


def cosines(models):
    first, *others = (vectors[0] for vectors in models.embed(WEATHER))
    return [float(first @ other) for other in others]


def test_the_embedder_gives_the_publishers_values(files):
    assert cosines(Models(Settings(embed_model=files["small"]))) == pytest.approx([0.666, 0.105], abs=0.005)


def test_the_cross_encoder_gives_the_publishers_values(files):
    passages = [
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.",
        "Berlin is well known for its museums.",
    ]
    scores = Models(Settings(rerank_model=files["english"])).rerank("How many people live in Berlin?", passages)
    assert scores == pytest.approx([8.61, -4.32], abs=0.05)


def test_the_multilingual_cross_encoder_gives_the_values_of_its_float32_weights(files):
    """The values are those of a plain numpy forward pass."""
    rerank = Models(Settings(rerank_model=files["rerank"])).rerank
    scores = rerank("猫在哪里睡觉？", ["猫睡在沙发上。"]) + rerank(
        "Où dort le chat ?", ["Les impôts sont dus en avril."]
    )
    assert scores == pytest.approx([5.64, -6.96], abs=0.05)


def test_the_chat_model_is_held_to_a_schema(files):
    assert (
        "Rome" in Models(Settings(chat_model=files["chat"])).ask("Answer.", [], "The capital of Italy?", SCHEMA)["city"]
    )


def test_a_small_chat_model_reflects_but_fails_the_trial_and_retires_nothing(files, tmp_path, monkeypatch, at):
    monkeypatch.setenv("VAULTMEM_CHAT_MODEL", str(files["chat"]))
    monkeypatch.setenv("VAULTMEM_MODEL_TIMEOUT", "900")
    vault = Vault.init(tmp_path / "vault")
    old = vault.remember("The van is parked on Elm Street.")
    at("2026-03-06")
    vault.capture(chat("got a garage for the van at last"))
    result = vault.reflect()
    assert (vault.status()["reflection"]["trial"], vault.show(old.id).status) == ("failed", "active")
    # It has answered, and a batch whose answer is refused still waits.
    assert (result.batches or result.rejected) and result.batches + result.waiting == 1
    assert all("garage" in each.text or "van" in each.text for each in result.memories)


def too_hard(value, reason):
    return pytest.param(value, marks=pytest.mark.xfail(strict=True, raises=AssertionError, reason=reason))


@pytest.mark.parametrize(
    "distractor",
    [
        "I prefer semicolons in JavaScript.",
        too_hard("I prefer tabs to spaces.", "the embedder takes 'spaces' to be near a high place"),
    ],
)
def test_a_preference_is_recalled_with_no_shared_word_and_across_languages(vault, distractor):
    vault.remember("I can't stand heights.")
    vault.remember(distractor)
    for request in ("Should I try skydiving or climbing a tall tower?", "推荐一个可以爬到很高的地方"):
        block = vault.recall(request)
        assert ("heights" in block, distractor in block) == (True, False)
    assert vault.recall("What is the square root of 81?") == ""


def test_one_shared_word_is_not_enough_if_the_meaning_is_unrelated(vault):
    vault.remember("I avoid animated shows.")
    request = "Solve for x, and show it."
    assert "animated" in Vault(vault.path, use_models=False).recall(request)
    assert vault.recall(request) == ""
    assert "animated" in vault.recall("animated")


@pytest.mark.parametrize(
    "ending",
    [
        "Then a puppy ran in. It chewed the sofa, tore the cushions and gnawed the legs of two chairs.",
        too_hard("Then a puppy chewed the sofa.", "the filler in the same part drowns a one-line aside"),
    ],
)
def test_the_end_of_a_long_passage_is_found_and_deep_reranks(vault, ending):
    write(vault, "Long.md", "The committee discussed the budget at length. " * 150 + ending)
    write(vault, "Other.md", "The train to Ghent is late.")
    vault.index()
    hits = run_json(vault, "search", "dog damages furniture", "--deep", "--explain")["hits"]
    assert hits
    hit = hits[0]
    assert hit["path"] == "Long.md"
    assert (
        "reranker" in vault.search("Is the train late, committee?", deep=True, explain=True)[0].explanation["signals"]
    )


def test_a_truncated_model_falls_back(files, vault, tmp_path, monkeypatch, caplog):
    (tmp_path / "cut.gguf").write_bytes(Path(files["small"]).read_bytes()[:5_000_000])
    monkeypatch.setenv("VAULTMEM_EMBED_MODEL", str(tmp_path / "cut.gguf"))
    vault.remember("I like boats")
    assert texts(Vault(vault.path).search("boats")) == ["I like boats"]
    assert "Pull it again" in caplog.text


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_pull_leaves_no_model_and_the_next_one_works(tmp_path, monkeypatch, how):
    monkeypatch.setenv("VAULTMEM_MODELS", str(tmp_path / "models"))
    process = subprocess.Popen(
        command(tmp_path, "models", "pull", "rerank"),
        stderr=subprocess.DEVNULL,
        # A test run that a shell put in the background would pass on that SIGINT is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: list(tmp_path.glob("models/rerank/.pulling/*.json")))
    process.send_signal(how)
    process.wait()
    assert run_json(tmp_path, "models", "list") == {"models": []}
    run_json(tmp_path, "models", "pull", "rerank")
    assert [file.suffix for file in (tmp_path / "models/rerank").iterdir()] == [".gguf"]


@pytest.fixture
def serve():
    program = shutil.which("llama-server", path=f"{TOOLS}/llama/bin{os.pathsep}{os.environ['PATH']}")
    if not program:
        pytest.skip("needs llama-server on PATH, or micromamba to install it")
    started = []

    def is_up(url):
        try:
            return httpx.get(f"{url}/health", trust_env=False).is_success
        except httpx.TransportError:
            return False

    def start(file, *options):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        arguments = [program, "-m", file, "--host", "127.0.0.1", "--port", str(port), "-c", "512", *options]
        started.append(subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        wait_for(lambda: is_up(f"http://127.0.0.1:{port}"))
        return f"http://127.0.0.1:{port}/v1"

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_the_client_works_with_a_real_server(files, serve):
    urls = {"embed_url": serve(files["small"], "--embeddings"), "chat_url": serve(files["chat"])}
    models = Models(replace(load_settings(None), **urls))
    assert cosines(models) == pytest.approx([0.666, 0.105], abs=0.005)
    assert len(models.embed(["很长的句子。" * 400])[0]) > 1
    assert "Rome" in models.ask("Answer.", [], "The capital of Italy?", SCHEMA)["city"]


def test_lessons_in_three_languages_give_one_pattern_and_a_translation_is_listed(vault):
    others = (
        "Lock your screen when you leave your desk.",
        "离开工位要锁屏。",
        "Send invoices as PDF.",
        "Water the ferns weekly.",
    )
    baking = ("Let the bread dough rise overnight.", "Cuire le pain dans un four très chaud.", "做面包要用高筋面粉。")
    ids = [vault.lessons.add(text).id for text in (*others, *baking)]
    vault.refine()
    assert [set(linked_ids(each, "lessons")) for each in vault.list(type="pattern")] == [set(ids[-3:])]
    assert set(ids[:2]) in [{each.id for each in pair} for pair in vault.lessons.check().duplicates]
