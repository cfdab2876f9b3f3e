import json
import sys

import pytest
from helpers import TOKEN, chat, run, run_json, texts, write

from vaultmem import Vault
from vaultmem.config import load_settings
from vaultmem.models import Models
from vaultmem.models.common import parts_of


def models():
    return Models(load_settings(None))


def test_a_preset_keeps_to_its_batch_size_and_sends_its_key(embedder, monkeypatch):
    monkeypatch.setenv("VAULTMEM_EMBED_MODEL", "qwen")
    monkeypatch.setenv("DASHSCOPE_API_KEY", "made-up")
    vectors = models().embed(["boat"] + [f"word{n}" for n in range(24)])
    assert [len(request["input"]) for request in embedder.requests] == [10, 10, 5]
    assert (embedder.requests[0]["model"], embedder.keys[0]) == ("text-embedding-v4", "Bearer made-up")
    assert vectors[0][0][2] == 1


def test_a_busy_provider_is_tried_again(embedder):
    embedder.failures = [429, 503]
    assert len(models().embed(["boat"])) == 1


def test_a_long_text_is_split_and_none_of_it_is_lost(embedder, folder):
    write(folder, "Long.md", "Filler about nothing much. " * 200 + "\n" + "The marina.")
    Vault(folder.path).index()
    assert max(map(len, embedder.embedded)) <= 500
    assert any(text.endswith("The marina.") for text in embedder.embedded)


@pytest.mark.xfail(strict=True, reason="the filler in the same part drowns a two-word aside")
def test_an_aside_at_the_end_of_a_long_text_is_found_by_meaning(embedder, folder):
    write(folder, "Long.md", "Filler about nothing much. " * 200 + "\n" + "The marina.")
    folder = Vault(folder.path)
    folder.index()
    assert [hit.path for hit in folder.search("boat")] == ["Long.md"]


@pytest.mark.parametrize("text", ["One. Two, three four. " * 40, "没有空格也没有标点" * 50, "x" * 999])
def test_parts_fit_and_hold_every_character(text):
    parts = parts_of(text, lambda part: len(part) <= 50)
    assert max(map(len, parts)) <= 50
    assert "".join(parts).replace(" ", "") == text.replace(" ", "")


def test_a_provider_that_hangs_costs_one_warning_and_no_hit(embedder, folder, monkeypatch, caplog):
    monkeypatch.setenv("VAULTMEM_MODEL_TIMEOUT", "1")
    embedder.delay = 3
    write(folder, "A.md", "The marina.")
    slow = Vault(folder.path)
    assert texts(slow.search("marina")) == texts(slow.search("marina")) == ["The marina."]
    assert caplog.text.count("no answer in 1 s") == 1
    embedder.delay = 0
    assert texts(Vault(folder.path).search("boat")) == ["The marina."]


@pytest.mark.parametrize("content", [None, b"not a model"])
def test_a_missing_or_corrupt_model_file_falls_back(vault, tmp_path, monkeypatch, content):
    if content:
        (tmp_path / "m.gguf").write_bytes(content)
    monkeypatch.setenv("VAULTMEM_EMBED_MODEL", str(tmp_path / "m.gguf"))
    vault.remember("I like boats")
    result = run(vault, "search", "boats")
    assert "I like boats" in result.stdout
    assert result.stderr.count("Keywords are used for now") == 1
    assert "m.gguf failed" in run_json(vault, "status")["problems"][0]


def test_a_hosted_provider_is_not_called_without_a_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setenv("VAULTMEM_EMBED_MODEL", "openai")
    assert "OPENAI_API_KEY" in models().check()["embed"]


def test_a_cloned_vault_cannot_name_an_endpoint(provider, vault):
    write(vault, ".vaultmem/config.yaml", f"format: 1\nembed_url: {provider.url}\n")
    assert "is ignored" in run(vault, "search", "anything").stderr
    assert provider.requests == []


def test_no_secret_reaches_a_provider(embedder, folder):
    write(folder, "A.md", f"boat {TOKEN}")
    Vault(folder.path).search(f"marina {TOKEN}")
    assert "boat" in " ".join(embedder.embedded)
    assert TOKEN not in " ".join(embedder.embedded)


def test_no_model_turns_models_off_for_a_run(embedder, vault):
    vault.remember("The marina is shut.")
    assert run_json(vault, "--no-model", "search", "boat")["hits"] == []
    assert run_json(vault, "search", "boat", "--no-model")["hits"] == embedder.requests == []
    assert run_json(vault, "status")["models"] == {"embed": embedder.url, "rerank": None, "judge": None, "chat": None}


def test_openclaw_can_be_the_chat_model_and_its_calls_are_not_captured(tmp_path, vault, monkeypatch):
    asked = tmp_path / "asked"
    reply = json.dumps({"payloads": [{"text": 'Sure: ```{"ok": true}```'}]})
    program = write(
        tmp_path,
        "claw",
        f"#!{sys.executable}\nimport sys\nopen({str(asked)!r}, 'w').write(sys.argv[5])\nprint({reply!r})",
    )
    program.chmod(0o755)
    monkeypatch.setenv("OPENCLAW_BIN", str(program))
    monkeypatch.setenv("VAULTMEM_CHAT_MODEL", "openclaw")
    assert models().ask("Judge.", [], "I prefer tea.", {"type": "object"}) == {"ok": True}
    assert vault.capture(chat(asked.read_text(), "ok")).turns == 0


def test_pull_refuses_what_is_no_hub_name_and_a_dry_run_fetches_nothing(vault, tmp_path, monkeypatch):
    monkeypatch.setenv("VAULTMEM_MODELS", str(tmp_path / "models"))
    assert "config set embed_model PATH" in run(vault, "models", "pull", "embed", "../x.gguf", code=1).stderr
    assert [model["role"] for model in run_json(vault, "models", "pull", "--dry-run")["models"]] == [
        "embed",
        "rerank",
        "judge",
    ]
    assert not (tmp_path / "models").exists()


def test_models_are_listed_and_removed(vault, tmp_path, monkeypatch):
    monkeypatch.setenv("VAULTMEM_MODELS", str(tmp_path / "models"))
    file = write(tmp_path, "models/chat/acme--tiny.gguf", b"12345")
    listed = {"role": "chat", "name": "acme/tiny", "path": str(file), "bytes": 5, "in_use": True}
    assert run_json(vault, "models", "list") == {"models": [listed]}
    run(vault, "models", "remove", "chat")
    assert not file.exists()
    assert "models list" in run(vault, "models", "remove", "chat", code=1).stderr


def test_a_text_that_the_provider_refuses_holds_up_no_other(embedder, folder, caplog):
    write(folder, "A.md", "The marina.\n\nPOISON ivy.\n\nThe choir.")
    Vault(folder.path).index()
    assert "refused 'POISON ivy.'" in caplog.text
    assert [texts(Vault(folder.path).search(query))[0] for query in ("boat", "ivy")] == ["The marina.", "POISON ivy."]


def test_status_shows_a_provider_that_is_down(embedder, vault):
    embedder.failures = [500]
    assert "answered 500" in str(Vault(vault.path).status()["problems"])


def test_a_provider_without_schemas_is_asked_for_json_in_words(chat_model, monkeypatch):
    monkeypatch.setenv("VAULTMEM_CHAT_MODEL", "qwen")
    chat_model.answer = lambda text: {"city": "Rome"}
    assert models().ask("Answer.", [], "Which city?", {"type": "object"}) == {"city": "Rome"}
    (request,) = chat_model.requests
    assert (request["response_format"], "JSON" in request["messages"][0]["content"]) == ({"type": "json_object"}, True)


def test_a_model_that_refuses_limits_is_asked_without_them(chat_model):
    chat_model.failures, chat_model.answer = [400], lambda text: {"city": "Rome"}
    assert models().ask("Answer.", [], "Which city?", {"type": "object"}) == {"city": "Rome"}
    assert set(chat_model.requests[0]) == {"model", "messages", "response_format"}


def test_jina_is_told_a_query_from_a_passage(embedder, folder, monkeypatch):
    monkeypatch.setenv("VAULTMEM_EMBED_MODEL", "jina")
    write(folder, "Boats.md", "The marina is full.")
    Vault(folder.path).search("harbour")
    tasks = {text: request["task"] for request in embedder.requests for text in request["input"]}
    assert tasks["harbour"] == "retrieval.query"
    assert [task for text, task in tasks.items() if "marina" in text] == ["retrieval.passage"]


def test_a_stored_key_serves_a_process_that_has_no_variables(embedder, vault, monkeypatch, tmp_path):
    monkeypatch.setenv("VAULTMEM_EMBED_MODEL", "openai")
    run(vault, "models", "key", "openai", stdin="made-up\n")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    models().embed(["boat"])
    assert embedder.keys == ["Bearer made-up"]
    assert [file.stat().st_mode & 0o777 for file in tmp_path.rglob("openai.key")] == [0o600]
