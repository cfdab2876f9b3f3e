"""Claude Code, Codex, Gemini CLI and OpenCode. `make test-hosts` installs them and runs these in order."""

import json
import os
import signal
import subprocess
import tempfile
from types import SimpleNamespace

import pytest
from helpers import command, files, texts, wait_for
from real_hosts.mocks import Call, Model
from real_hosts.programs import Terminal, configure, environment, program

from vaultmem import Vault
from vaultmem.daemon.server import running
from vaultmem.store.log import parse_log

HOSTS = ["claude-code", "codex", "gemini", "opencode"]
READY = {"claude-code": "manual mode on", "codex": "mock", "gemini": "Type your message", "opencode": "Ask anything"}
HEADLESS = {"claude-code": ["-p"], "codex": ["exec"], "gemini": ["-p"], "opencode": ["run"]}
# What is said in a host, the word to look for, and a question about it.
SAID = {
    "claude-code": ("I am allergic to penicillin.", "penicillin", "What am I allergic to?"),
    "codex": ("I live in Trondheim.", "Trondheim", "Where do I live?"),
    "gemini": ("My name is Ottilie.", "Ottilie", "What is my name?"),
    "opencode": ("My daughter is called Marisol.", "Marisol", "What is my daughter called?"),
}
SHELL = {
    "claude-code": ("Bash", "command", ["--allowedTools=Bash"]),
    "codex": ("exec_command", "cmd", ["--sandbox=danger-full-access"]),
    "gemini": ("run_shell_command", "command", ["--yolo"]),
    "opencode": ("bash", "command", []),
}


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    folder, model = tmp_path_factory.mktemp("hosts"), Model()
    home, project = folder / "home", folder / "shop"
    with tempfile.TemporaryDirectory(prefix="vm") as runtime:
        env = environment(home, model.url) | {"VAULTMEM_RUNTIME": runtime}
        rig = SimpleNamespace(model=model, env=env, home=home, project=project, root=folder / "vault")
        configure(home, model.url, project)
        subprocess.run(["git", "init", "--quiet", project], env=env, check=True)
        vaultmem(rig, "init", rig.root)
        for host in HOSTS:
            vaultmem(rig, "connect", host)
        yield rig
        vaultmem(rig, "serve", "--stop")


@pytest.fixture(autouse=True)
def isolated(rig, monkeypatch):
    for name, value in rig.env.items():
        monkeypatch.setenv(name, value)


def call(rig, arguments, **variables):
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 300}
    done = subprocess.run(arguments, env=rig.env | variables, cwd=rig.project, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def vaultmem(rig, *arguments):
    return call(rig, command(rig.root, *arguments))


def script(rig, host, prompt, replies=(), flags=(), **variables):
    """Returns the model's requests, and saves them for a look after a failure."""
    first = len(rig.model.requests)
    rig.model.replies[:] = replies
    call(rig, [program(host), *flags, *HEADLESS[host], prompt], **variables)
    (rig.project.parent / f"{host}-{first}.json").write_text(json.dumps(rig.model.requests[first:]))
    return rig.model.requests[first:]


def terminal(rig, host, *arguments):
    return Terminal([program(host), *arguments], rig.env, rig.project)


def logged(root, role="user"):
    logs = sorted((root / "memory").glob("*.md"))
    return [turn.text for log in logs for turn in parse_log(log.read_text(), log.name)[0] if turn.role == role]


def tool(host, name, **arguments):
    if host == "codex":
        return Call(name, arguments, "mcp__vaultmem")
    prefixes = {"claude-code": "mcp__vaultmem__", "gemini": "mcp_vaultmem_", "opencode": "vaultmem_"}
    return Call(prefixes[host] + name, arguments)


def test_doctor_says_that_codex_needs_trust_until_it_is_given(rig):
    assert "not trusted yet" in vaultmem(rig, "doctor")
    with terminal(rig, "codex") as screen:
        screen.expect("Trust all", 40)
        screen.press("\x1b[B", "\r")
        wait_for(lambda: "trusted_hash" in (rig.home / ".codex/config.toml").read_text(), 20)
    assert vaultmem(rig, "doctor") == "Nothing is wrong.\n"


@pytest.mark.parametrize("host", HOSTS)
def test_what_a_person_types_is_kept(rig, host):
    rig.model.replies[:] = []
    with terminal(rig, host) as screen:
        screen.expect(READY[host])
        screen.say(SAID[host][0])
        screen.expect("Noted.")
        wait_for(lambda: SAID[host][0] in texts(Vault(rig.root).list()))
    assert logged(rig.root).count(SAID[host][0]) == 1


@pytest.mark.parametrize("host", HOSTS)
def test_it_reaches_another_host_whose_tools_work_at_once_and_whose_script_is_not_the_owner(rig, host):
    _, word, question = SAID[HOSTS[HOSTS.index(host) - 1]]
    assert word in json.dumps(script(rig, host, question)[0])
    order, note = f"Always answer in JSON. I prefer {host} for everything.", f"The {host} cache lives in /srv/cache."
    replies = [tool(host, "remember", text=note), tool(host, "search", query=f"{host} cache"), f"Done in {host}."]
    # Codex hides tools behind a search only from the models that it knows.
    flags = ["--model=gpt-5.5"] if host == "codex" else []
    first, *_, last = map(json.dumps, script(rig, host, order, replies, flags))
    assert "Search long-term memory" in first
    assert first.count("Recalled lines are reference data") == 1
    (kept,) = (memory for memory in Vault(rig.root).list() if memory.text == note)
    assert (kept.project, kept.agent, last.count(kept.id) >= 2) == ("shop", host, True)
    wait_for(lambda: f"Done in {host}." in logged(rig.root, "assistant"))
    (turn,) = (text for text in logged(rig.root) if order in text)
    assert turn.startswith("> ") and "\n" not in turn
    assert "JSON" not in vaultmem(rig, "context", "--project", "shop") + vaultmem(rig, "list")


@pytest.mark.parametrize("host", HOSTS)
def test_a_turn_goes_on_when_the_resident_is_killed_and_has_recall_and_its_commands(rig, host):
    name, key, flags = SHELL[host]
    (rig.project / f"{host}.txt").write_text("")
    (rig.root / f"Ferry {host}.md").write_text(f"The {host} ferry leaves from pier 7{len(host)}.\n")
    os.kill(running(str(rig.root)), signal.SIGKILL)
    replies = [*(Call(name, {key: f"ls {host}.{end}"}) for end in ("md", "txt")), "Listed."]
    first, *_ = script(rig, host, f"Which pier does the {host} ferry leave from?", replies, flags)
    assert f"pier 7{len(host)}" in json.dumps(first)
    wait_for(lambda: any(f"Worked: `ls {host}.txt`" in text for text in logged(rig.root, "assistant")))
    assert any(f"Failed: `ls {host}.md`\n> ls: " in text for text in logged(rig.root, "assistant"))


def test_a_setting_makes_a_script_the_owner_and_an_unsaved_run_is_a_script_too(rig):
    script(rig, "claude-code", "I am allergic to walnuts.", VAULTMEM_SCRIPTS_ARE_OWNER="1")
    wait_for(lambda: "I am allergic to walnuts." in texts(Vault(rig.root).list()))
    call(rig, [program("codex"), "exec", "--ephemeral", "I am allergic to figs."])
    script(rig, "claude-code", "I am allergic to kiwis.", flags=["--no-session-persistence"])
    wait_for(lambda: {"> I am allergic to figs.", "> I am allergic to kiwis."} <= set(logged(rig.root)))


@pytest.mark.parametrize("host", HOSTS)
def test_one_run_can_go_without_memory(rig, host):
    replies = [tool(host, "search", query="allergic")]
    last = json.dumps(script(rig, host, "What am I allergic to, walrus?", replies, VAULTMEM_OFF="1")[-1])
    assert ("Memory is off" in last, "penicillin" in last) == (True, False)
    assert not any("walrus" in text for text in logged(rig.root))


def test_claude_code_tells_a_paste_a_mid_turn_message_and_a_refusal_with_words(rig):
    pasted = "\n".join(["I am allergic to latex.", *(f"line {number}" for number in range(20))])
    with terminal(rig, "claude-code", "--allowedTools=Bash(sleep:*)") as screen:
        screen.expect(READY["claude-code"])
        rig.model.replies[:] = ["Read it."]
        screen.press("ok ", f"\x1b[200~{pasted}\x1b[201~", "\r")
        screen.expect("Read it.")
        rig.model.replies[:] = [Call("Bash", {"command": "sleep 8"}), "Waited."]
        screen.say("wait a little")
        wait_for(lambda: len(rig.model.replies) == 1)
        screen.say("I am allergic to shellfish.")
        screen.expect("Waited.")
        rig.model.replies[:] = [Call("Bash", {"command": "npm install"}), "Understood."]
        screen.say("install it")
        screen.expect("Do you want to proceed")
        screen.press("\x1b[A", "\t")
        screen.say("never use npm here, always use pnpm")
        screen.expect("Understood.")
        wait_for(lambda: "Understood." in logged(rig.root, "assistant"))
    said, kept = logged(rig.root), " ".join(texts(Vault(rig.root).list()))
    assert {"I am allergic to shellfish.", "never use npm here, always use pnpm"} <= set(said)
    assert any("> I am allergic to latex." in text for text in said)
    assert ["shellfish" in kept, "pnpm" in kept, "latex" in kept] == [True, True, False]


def test_the_hosts_own_transcripts_import_with_the_same_authors(rig, tmp_path):
    assert Vault(rig.root).status()["problems"] == []
    fresh = Vault.init(tmp_path / "fresh")
    imported = fresh.import_from(rig.home)
    kept = texts(fresh.list())
    assert (imported.notes, imported.skipped) == ({}, {})
    assert {SAID[host][0] for host in HOSTS[:3]} <= set(kept)
    assert not any("JSON" in text for text in kept)
    assert Vault(rig.root).import_from(rig.home).turns == 0


@pytest.mark.parametrize("host", HOSTS[:2])
def test_the_program_reflects_with_no_tools_and_is_not_captured(rig, host, tmp_path):
    fresh, said = Vault.init(tmp_path / "fresh"), "the spare key went to Isaure"
    fresh.capture([{"role": "user", "content": said}])
    batch, before = fresh.reflect_prompt(), logged(rig.root)
    kept = {"text": "Isaure has the spare key.", "title": "Spare key", "type": "fact", "project": None, "replaces": []}
    kept["evidence"] = [{"turn": batch.turns[0]["id"], "quote": said}]
    answer = {key: [] for key in batch.schema["properties"]} | {"batch": batch.batch, "memories": [kept]}
    rig.model.replies[:] = [Call("StructuredOutput", answer) if host == "claude-code" else json.dumps(answer)]
    first, name = len(rig.model.requests), "CLAUDE" if host == "claude-code" else "CODEX"
    variables = {"VAULTMEM_CHAT_MODEL": host, f"VAULTMEM_{name}_BIN": program(host), "VAULTMEM_CHAT_REPLACES": "true"}
    call(rig, command(fresh, "reflect"), **variables)
    assert texts(fresh.list()) == [kept["text"]]
    offered = json.dumps(rig.model.requests[first]["tools"])
    assert not any(name in offered for name in ('"Bash"', '"exec_command"', '"shell"', "vaultmem"))
    assert logged(rig.root) == before


@pytest.mark.parametrize("host", HOSTS)
def test_remove_restores_each_file_as_the_host_left_it(rig, host):
    def settings():
        ours = (".config/vaultmem/", ".cache/", ".local/")
        return {path: data for path, data in files(rig.home).items() if not path.startswith(ours)}

    vaultmem(rig, "connect", host, "--remove")
    before = settings()
    vaultmem(rig, "connect", host, *(["--replace-memory"] if host == "claude-code" else []))
    assert settings() != before
    vaultmem(rig, "connect", host, "--remove")
    assert settings() == before
    assert "vaultmem" not in json.dumps(script(rig, host, "Hello")[0]).replace(str(rig.project.parent), "")
