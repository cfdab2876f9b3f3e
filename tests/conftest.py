import os
import shutil
import tempfile

import pytest
from hypothesis import HealthCheck, settings
from provider import Provider

from vaultmem import Vault
from vaultmem.errors import forget_warnings

settings.register_profile(
    "vaultmem", deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("vaultmem")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """A home of its own, with no git identity, and a clock that stands at Thursday 5 March 2026."""
    for name in list(os.environ):
        if name.startswith(
            ("VAULTMEM_", "GIT_", "XDG_", "MEMORY_", "OPENCLAW_", "CLAUDE_", "CODEX_", "COPILOT_", "GEMINI_", "DEVIN_")
        ):
            monkeypatch.delenv(name)
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("TZ", "Europe/Paris")
    monkeypatch.setenv("VAULTMEM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("VAULTMEM_NOW", "2026-03-05T14:02:11")
    runtime = tempfile.mkdtemp(prefix="vm")
    monkeypatch.setenv("VAULTMEM_RUNTIME", runtime)
    monkeypatch.setenv("VAULTMEM_HOOK_TIMEOUT", "60")
    monkeypatch.chdir(tmp_path)
    forget_warnings()
    yield
    # A resident process leaves once its socket is gone.
    shutil.rmtree(runtime)


@pytest.fixture
def vault(tmp_path):
    return Vault.init(tmp_path / "vault")


@pytest.fixture
def folder(tmp_path):
    """Notes with no `init`."""
    (tmp_path / "notes").mkdir()
    return Vault(tmp_path / "notes")


@pytest.fixture
def alone(monkeypatch):
    """Hooks work in process."""
    monkeypatch.setenv("VAULTMEM_RESIDENT", "false")


@pytest.fixture
def at(monkeypatch):
    return lambda time: monkeypatch.setenv("VAULTMEM_NOW", str(time))


@pytest.fixture
def provider():
    server = Provider()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def embedder(provider, monkeypatch):
    monkeypatch.setenv("VAULTMEM_EMBED_URL", provider.url)
    return provider


@pytest.fixture
def chat_model(provider, monkeypatch):
    monkeypatch.setenv("VAULTMEM_CHAT_URL", provider.url)
    return provider


class FakeJudge:
    """`says` gives some texts the chance of one label; the rest of the chance goes to `skip` or `both`."""

    def __init__(self):
        self.says, self.asked, self.usual, self.is_broken = {}, [], {"skip": 0.9, "fact": 0.1}, False

    def chances(self, *texts):
        if self.is_broken:
            raise OSError("cannot read the file")
        self.asked.append(texts)
        if len(texts) == 2:
            given = self.says.get(texts, {})
            return {"replaces": 0, "same": 0, "both": 1 - sum(given.values())} | given
        given = self.says.get(texts, self.usual)
        types = ("preference", "fact", "decision", "relationship", "skill", "event", "task")
        return dict.fromkeys(types, 0) | {"skip": 1 - sum(given.values())} | given


@pytest.fixture
def judge(monkeypatch):
    fake = FakeJudge()
    monkeypatch.setenv("VAULTMEM_JUDGE_MODEL", "/judge.gguf")
    monkeypatch.setattr("vaultmem.models.local.load", lambda *_: fake)
    return fake
