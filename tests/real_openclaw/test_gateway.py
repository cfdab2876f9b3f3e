"""Real OpenClaw, with a mock model and a mock Telegram. `make test-openclaw` installs it and runs these, in order."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from helpers import files, git, texts, wait_for, write
from real_openclaw.mocks import Mocks

from vaultmem import Vault
from vaultmem.memory.transcript import text_of
from vaultmem.models.openclaw import MARK

OWNER, STRANGER, GROUP = 42, 7, -1001


@pytest.fixture(autouse=True)
def isolated(gateway, monkeypatch):
    for name, value in gateway.env.items():
        monkeypatch.setenv(name, value)


def config(mocks, folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    model = {"id": "m1", "name": "m1", "contextWindow": 128000, "maxTokens": 4096}
    provider = {"baseUrl": f"{mocks.url}/v1", "apiKey": "x", "api": "openai-completions", "models": [model]}
    telegram = {"enabled": True, "botToken": "1:mock", "apiRoot": mocks.url, "streaming": {"mode": "off"}}
    telegram |= {
        "dmPolicy": "open",
        "allowFrom": ["*"],
        "groupPolicy": "open",
        "groups": {"*": {"requireMention": False}},
    }
    agent = {"workspace": str(folder / "workspace"), "skipBootstrap": True, "model": {"primary": "mock/m1"}}
    agent |= {
        "heartbeat": {"every": "24h", "target": "none"},
        "compaction": {"mode": "default", "keepRecentTokens": 50},
    }
    auth = {"mode": "token", "token": "test"}
    return {
        "update": {"checkOnStart": False, "auto": {"enabled": False}},
        "telemetry": {"enabled": False},
        "discovery": {"mdns": {"mode": "off"}},
        "gateway": {"mode": "local", "bind": "loopback", "port": port, "auth": auth, "controlUi": {"enabled": False}},
        "logging": {"file": str(folder / "openclaw.log")},
        "memory": {"search": {"provider": "none"}},
        "models": {"mode": "replace", "catalogRefresh": {"enabled": False}, "providers": {"mock": provider}},
        "agents": {"defaults": agent},
        "session": {"dmScope": "per-channel-peer"},
        "commands": {"ownerAllowFrom": [f"telegram:{OWNER}"]},
        "channels": {"telegram": telegram},
        "plugins": {"allow": ["telegram"]},
    }


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    folder, mocks = tmp_path_factory.mktemp("openclaw"), Mocks()
    for name in ("home", "state"):
        (folder / name).mkdir()
    (folder / "state/openclaw.json").write_text(json.dumps(config(mocks, folder), indent=2))
    with tempfile.TemporaryDirectory(prefix="vm") as runtime, open(folder / "gateway.log", "wb") as log:
        env = {"PATH": os.environ["PATH"], "HOME": str(folder / "home"), "OPENCLAW_STATE_DIR": str(folder / "state")}
        env |= dict.fromkeys(("OPENCLAW_NO_AUTO_UPDATE", "OPENCLAW_DISABLE_BONJOUR", "DO_NOT_TRACK"), "1")
        env["VAULTMEM_RUNTIME"] = runtime
        subprocess.run([sys.executable, "-m", "vaultmem", "connect", "openclaw"], env=env, cwd=folder, check=True)
        process = subprocess.Popen(
            ["openclaw", "gateway", "run"], env=env, stdout=log, stderr=log, start_new_session=True
        )
        try:
            yield SimpleNamespace(mocks=mocks, env=env, root=folder / "workspace", folder=folder)
        finally:
            for each in [*psutil.Process(process.pid).children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            process.wait()


def say(gateway, text, sender=OWNER, group=None, replies=()):
    """Returns all that the model was given for the turn."""
    mocks = gateway.mocks
    prompts, sent = len(mocks.prompts), len(mocks.sent)
    mocks.replies[:] = replies
    mocks.send(text, sender, group)
    wait_for(lambda: len(mocks.sent) > sent, 400)
    return json.dumps([each["messages"] for each in mocks.prompts[prompts:]], ensure_ascii=False)


def openclaw(*arguments):
    done = subprocess.run(["openclaw", *arguments], capture_output=True, text=True, timeout=400)
    assert done.returncode == 0, done.stderr
    return done.stdout


def recall_in(prompt):
    return prompt.partition("<vaultmem-recall>")[2].partition("</vaultmem-recall>")[0]


def test_a_preference_is_committed_and_reaches_another_conversation(gateway):
    say(gateway, "I prefer oolong tea.")
    wait_for(lambda: "capture: I prefer oolong tea." in git(gateway.root, "log", "--format=%s"))
    say(gateway, "/new")
    # OpenClaw shows MEMORY.md itself, so recall does not repeat it.
    assert say(gateway, "Which tea should I order?").count("I prefer oolong tea.") == 1


def test_so_does_a_correction(gateway):
    say(gateway, "Which port is staging on?", replies=["Staging is on port 8080."])
    say(gateway, "No, it's 9090.")
    wait_for(lambda: Vault(gateway.root).list(type="lesson"))
    say(gateway, "/new")
    assert "port 9090, not 8080" in say(gateway, "Remind me which port staging is on?")


@pytest.mark.parametrize("where", [{"sender": STRANGER}, {"group": GROUP}, {"sender": STRANGER, "group": GROUP}])
def test_a_stranger_and_a_group_get_neither(gateway, where):
    search = {"name": "memory_search", "arguments": json.dumps({"query": "tea staging port"})}
    prompt = say(gateway, "Which tea do I prefer, and which port is staging on?", replies=[search, "No idea."], **where)
    assert "vaultmem-recall" in prompt or "Memory holds nothing" in prompt
    assert ("oolong" in prompt, "port 9090" in prompt) == (False, False)


def test_the_owner_gets_memory_md_the_tools_and_the_skill(gateway):
    search = {"name": "memory_search", "arguments": json.dumps({"query": "tea"})}
    prompt = say(gateway, "Look in your memory.", replies=[search, "Done."])
    assert "oolong" in gateway.mocks.prompts[-1]["messages"][0]["content"]
    assert any(
        "oolong" in str(each["content"]) for each in gateway.mocks.prompts[-1]["messages"] if each["role"] == "tool"
    )
    assert "Use long-term memory from the shell" in prompt


def test_a_file_that_the_agent_writes_is_committed_under_its_name(gateway):
    call = {"name": "write", "arguments": json.dumps({"path": "Plan.md", "content": "A plan.\n"})}
    say(gateway, "Write the plan.", replies=[call, "Written."])
    assert wait_for(lambda: git(gateway.root, "log", "--format=%an", "--", "Plan.md")) == "main"


def test_a_heartbeat_gets_the_checklist_and_adds_nothing(gateway):
    wait_for(lambda: "Written." in "".join(log.read_text() for log in gateway.root.glob("memory/*.md")))
    wait_for(lambda: not Vault(gateway.root).status()["spooled"])
    before, prompts = files(gateway.root), len(gateway.mocks.prompts)
    gateway.mocks.replies[:] = ["I prefer heartbeats."]
    openclaw("system", "event", "--text", "I prefer beating hearts.", "--mode", "now")
    wait_for(lambda: len(gateway.mocks.prompts) > prompts, 200)
    assert "vaultmem maintain" in json.dumps(gateway.mocks.prompts[prompts])
    say(gateway, "Marker one.")
    wait_for(lambda: any(b"Marker one" in data for data in files(gateway.root).values()))
    changed = {path: data for path, data in files(gateway.root).items() if before.get(path) != data}
    assert not any(b"heart" in data.lower() for data in changed.values())


def test_a_nearly_full_context_makes_a_checkpoint_and_compaction_a_handoff(gateway):
    gateway.mocks.tokens = 100_000
    say(gateway, "We decided to use Redis for sessions.", replies=["Which Redis version should I install?"])
    gateway.mocks.tokens = 0
    wait_for(lambda: re.search(r"checkpoint: .* 1 listed\ncapture: .*Redis", git(gateway.root, "log", "--format=%s")))
    say(gateway, "/compact")
    wait_for(lambda: Vault(gateway.root).list(type="summary"))
    assert "Handoff:" in say(gateway, "Where were we?")


def test_turns_go_on_when_the_resident_is_killed(gateway):
    from vaultmem.daemon.server import running

    os.kill(running(str(gateway.root)), signal.SIGKILL)
    write(gateway.root, "Ferry.md", "The ferry leaves from pier 78.\n")
    assert "pier 78" in recall_in(say(gateway, "Which pier does the ferry leave from? I am allergic to penicillin."))
    wait_for(lambda: "I am allergic to penicillin." in texts(Vault(gateway.root).list()))


def reflection(prompt, quote, text):
    """The answer of a model that keeps one memory, if the prompt's last batch has its words."""
    lines = prompt.rpartition("Batch:\n")[2].splitlines()
    batch, *items = (json.JSONDecoder().raw_decode(line)[0] for line in lines if line.startswith('{"'))
    cited = [{"turn": each["id"], "quote": quote} for each in items if each.get("role") and quote in each["text"]]
    memories = [{"text": text, "type": "fact", "evidence": cited}] if cited else []
    return json.dumps({"batch": batch["batch"], "memories": memories})


def reflected(gateway):
    return [each.text for each in Vault(gateway.root).list() if each.judged_by == "reflection"]


def test_the_agent_reflects_with_its_tool_and_a_stranger_cannot(gateway):
    def reflect(request):
        last = next((each for each in request["messages"][-2:] if each["role"] == "tool"), {"content": ""})
        if re.search(r"^(0 batches wait|Nothing waits)", last["content"], re.M):
            return "Reflected."
        arguments = {}
        if "Batch:" in last["content"]:
            arguments["answer"] = reflection(
                last["content"], "under the blue pot", "The spare key is under the blue pot."
            )
        return {"name": "memory_reflect", "arguments": json.dumps(arguments)}

    say(gateway, "guess where the spare key is? under the blue pot, ha")
    wait_for(lambda: any(b"blue pot" in data for data in files(gateway.root).values()))
    refused = say(gateway, "Reflect.", sender=STRANGER, replies=[reflect, "No."])
    assert ("Only the vault's owner" in refused, "blue pot" in refused) == (True, False)
    say(gateway, "Reflect.", replies=[reflect] * 30)
    assert reflected(gateway) == ["The spare key is under the blue pot."]


def test_openclaws_own_model_reflects_after_a_conversation_and_is_not_captured(gateway):
    def answer(request):
        calls = [text for each in request["messages"] if MARK in (text := text_of(each["content"]) or "")]
        return reflection(calls[-1], "in the boathouse", "The oars are in the boathouse.") if calls else "Noted."

    gateway.mocks.usual = answer
    arguments = ["--vault", gateway.root, "connect", "openclaw", "--reflect"]
    subprocess.run([sys.executable, "-m", "vaultmem", *arguments], check=True)
    say(gateway, "and the oars? in the boathouse, of course")
    say(gateway, "/new")
    wait_for(lambda: "The oars are in the boathouse." in reflected(gateway), 600)
    Vault(gateway.root).set_config("chat_model", "")
    assert "The oars are in the boathouse." in say(gateway, "Where are the oars?")
    assert not any(b"long-term memory of an AI" in data for data in files(gateway.root).values())
    assert Vault(gateway.root).status()["problems"] == []


def test_maintain_is_scheduled_with_openclaws_cron_and_transcripts_import(gateway, tmp_path):
    for flag, count in (("--install", 1), ("--remove", 0)):
        arguments = ["--vault", gateway.root, "maintain", flag, "--via", "openclaw"]
        subprocess.run([sys.executable, "-m", "vaultmem", *arguments], check=True)
        assert openclaw("cron", "list", "--all", "--json").count('"name": "vaultmem-') == count
    fresh = Vault.init(tmp_path / "fresh")
    fresh.import_from(Path(gateway.folder, "state"))
    assert "I prefer oolong tea." in texts(fresh.list())
