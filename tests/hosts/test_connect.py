import json
import sys
import tomllib

import pytest
from helpers import files, git, read, run, run_json, texts, write
from hypothesis import given
from hypothesis import strategies as st

from vaultmem import Vault
from vaultmem.install.jsonc import JsonFile

JSON = """{
    // mine
    "mcpServers": {
        "other": {"command": "x"} // keep
    },
    "hooks": {"Stop": [{"hooks": []}]}
}
"""
CONFIGS = {
    "claude-code": {".claude.json": JSON, ".claude/settings.json": JSON},
    "cursor": {".cursor/mcp.json": JSON.replace("\n", "\r\n")},
    "copilot": {".copilot/mcp-config.json": "\ufeff" + JSON},
    "codex": {
        ".codex/config.toml": '# mine\nmodel = "m"\n\n[mcp_servers.other]\ncommand = "x"\n',
        ".codex/AGENTS.md": "Be brief.\n",
    },
    "windsurf": {".codeium/windsurf/mcp_config.json": JSON, ".config/devin/config.json": JSON},
    "gemini": {".gemini/settings.json": JSON},
    "opencode": {".config/opencode/opencode.jsonc": JSON},
    "openclaw": {
        ".openclaw/openclaw.json": "{\n  // mine\n  plugins: {allow: ['a'], slots: {memory: \"lance\"},},\n}\n"
    },
}


def settings_in(home):
    return {path: data for path, data in files(home).items() if not path.startswith(".config/vaultmem/")}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "home")
    return tmp_path / "home"


@pytest.mark.parametrize("has_config", [True, False])
@pytest.mark.parametrize("host", CONFIGS)
def test_connect_previews_repeats_and_is_taken_back_byte_for_byte(vault, home, host, has_config):
    for path, text in CONFIGS[host].items() if has_config else ():
        write(home, path, text)
    memory, before = vault.remember("I prefer tea."), settings_in(home)
    assert run_json(vault, "connect", host, "--dry-run")["changes"]
    assert settings_in(home) == before
    run(vault, "connect", host)
    connected = settings_in(home)
    assert all(b"mine" in connected[path] for path in CONFIGS[host] if has_config and not path.endswith(".md"))
    assert any(str(vault.path).encode() in data for data in connected.values())
    assert (run_json(vault, "connect", host)["changes"], settings_in(home)) == ({}, connected)
    assert run_json(vault, "doctor")["ok"]
    run(vault, "connect", host, "--remove")
    assert (settings_in(home), vault.list()) == (before, [memory])


def test_the_entries_have_each_hosts_shape(vault, home):
    run(vault, "connect", "claude-code")
    run(vault, "connect", "codex")
    hooks = json.loads(read(home, ".claude/settings.json"))["hooks"]
    assert set(hooks) == {"SessionStart", "UserPromptSubmit", "Stop", "PreCompact", "SessionEnd"}
    assert hooks["Stop"][0]["hooks"][0]["command"].endswith("hook claude-code")
    assert tomllib.loads(read(home, ".codex/config.toml"))["mcp_servers"]["vaultmem"]["args"][-1] == "mcp"


@pytest.mark.parametrize("ending", ["", "\n\n", "\r\n", "  # last"])
@pytest.mark.parametrize("settings", ['model = "m"', '[mcp_servers]\nother.command = "x"'])
def test_a_toml_file_gets_its_own_ending_back(vault, home, settings, ending):
    config = write(home, ".codex/config.toml", "")
    config.write_bytes(before := (settings + ending).encode())
    run(vault, "connect", "codex")
    assert tomllib.loads(config.read_text())["mcp_servers"]["vaultmem"]["args"][-1] == "mcp"
    run(vault, "connect", "codex", "--remove")
    assert config.read_bytes() == before


def test_a_config_that_cannot_be_parsed_stops_everything(vault, home):
    write(home, ".claude/settings.json", '{"a": 1,\n "b" 2}')
    assert "line 2 is not valid JSON" in run(vault, "connect", "claude-code", code=1).stderr
    assert list(settings_in(home)) == [".claude/settings.json"]


def test_openclaws_workspace_is_adopted_and_its_owner_is_found(home, tmp_path):
    write(home, ".openclaw/workspace/MEMORY.md", "Likes tea.\n")
    config = write(
        home, ".openclaw/openclaw.json", '{channels: {telegram: {allowFrom: [42]}, slack: {allowFrom: ["*"]}}}'
    )
    config.chmod(0o600)
    run(None, "connect", "openclaw")
    vault = Vault(home / ".openclaw/workspace")
    plugins = JsonFile(config.read_text()).value["plugins"]
    assert (plugins["slots"], plugins["entries"]["memory-core"]) == ({"memory": "vaultmem"}, {"enabled": False})
    assert (vault.config()["owners"]["value"], config.stat().st_mode & 0o777) == (("telegram:42",), 0o600)
    assert read(vault, "MEMORY.md").startswith("Likes tea.\n")
    assert git(vault, "status", "--short") == ""
    config.write_text(config.read_text().replace('"allowConversationAccess": true', '"allowConversationAccess": false'))
    assert "allowConversationAccess" in run(vault, "doctor", code=1).stdout
    run(vault, "doctor", "--fix")


def state_of(vault, host):
    return next(each for each in run_json(vault, "connect")["hosts"] if each["host"] == host)


def test_a_bare_connect_lists_the_hosts_and_their_state(vault, home):
    (home / ".gemini").mkdir()
    for host in ("codex", "cursor"):
        run(vault, "connect", host)
    (home / ".cursor/hooks.json").unlink()
    states = [state_of(vault, host)["state"] for host in ("codex", "cursor", "gemini", "windsurf")]
    assert states == ["connected", "broken", "not connected", "not found"]
    assert "/hooks" in state_of(vault, "codex")["note"]
    assert "Name a host" in run(vault, "connect", "--remove", code=2).stderr


def test_each_grant_is_said_and_the_rules_are_sent_once(vault, home):
    assert "Granted: vaultmem's tools" in run(vault, "connect", "claude-code").stdout
    assert json.loads(read(home, ".claude/settings.json"))["permissions"] == {"allow": ["mcp__vaultmem"]}
    assert json.loads(read(home, ".claude.json"))["mcpServers"]["vaultmem"]["alwaysLoad"]
    assert not (home / ".claude/rules").exists()


@pytest.fixture
def past(home):
    line = {"type": "user", "uuid": "1", "sessionId": "s", "message": {"content": "I live in Ghent."}}
    write(home, ".claude/projects/-shop/s.jsonl", json.dumps(line))
    write(home, ".claude/projects/-shop/memory/role.md", "---\nmetadata:\n  type: user\n---\nThe user is a potter.\n")
    write(home, ".claude/settings.json", '{"autoMemoryEnabled": true}')


def test_claude_codes_past_and_own_memory_are_offered_and_taken_only_when_asked(vault, home, past):
    before, said = settings_in(home), run(vault, "connect", "claude-code").stderr
    assert ("--history" in said, "--replace-memory" in said, vault.list()) == (True, True, [])
    run(vault, "connect", "claude-code", "--history")
    assert texts(vault.list()) == ["I live in Ghent."]
    run(vault, "connect", "claude-code", "--replace-memory")
    assert "--replace-memory" not in run(vault, "connect", "claude-code").stderr
    assert json.loads(read(home, ".claude/settings.json"))["autoMemoryEnabled"] is False
    assert "The user is a potter." in texts(vault.list())
    run(vault, "connect", "claude-code", "--remove")
    assert settings_in(home) == before


def test_at_a_terminal_each_offer_is_made_once(vault, home, past, monkeypatch):
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda _: True)
    run(vault, "connect", "claude-code", "--no-reflect", stdin="y\nn\n")
    assert (texts(vault.list()), '"autoMemoryEnabled": true' in read(home, ".claude/settings.json")) == (
        ["I live in Ghent."],
        True,
    )
    assert "?" not in run(vault, "connect", "claude-code").stderr


def test_doctor_names_the_cure_for_a_moved_vault(vault, home, tmp_path):
    run(vault, "connect", "gemini")
    moved = vault.path.rename(tmp_path / "moved")
    assert f"vaultmem --vault {moved} connect gemini" in run(moved, "doctor", "--fix", code=1).stdout
    run(moved, "connect", "gemini")
    assert "gemini: its hook and tools answered." in run(moved, "doctor").stderr
    assert run_json(moved, "status")["problems"] == []


@pytest.mark.parametrize(("script", "fault"), [(None, "is gone"), ("echo No module >&2; exit 1", "No module")])
def test_doctor_finds_a_program_that_is_gone_or_does_not_answer(vault, home, tmp_path, monkeypatch, script, fault):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", str(tmp_path / "python"))
        run(vault, "connect", "opencode")
    if script:
        write(tmp_path, "python", f"#!/bin/sh\n{script}\n").chmod(0o755)
    assert fault in run(vault, "doctor", code=1).stdout
    assert "fixed" in run(vault, "doctor", "--fix").stdout


def test_a_connection_of_the_first_release_is_sound_and_is_replaced_cleanly(vault, home):
    server = {"command": sys.executable, "args": ["-P", "-m", "vaultmem", "--vault", str(vault.path), "mcp"]}
    file = str(write(home, ".copilot/mcp-config.json", json.dumps({"mcpServers": {"vaultmem": server}})))
    step = {"file": file, "path": ["mcpServers", "vaultmem"], "depth": 0, "old": None, "new": server}
    receipt = {"vault": str(vault.path), "agent": None, "steps": [{"file": file, "made": True}, step]}
    write(home, ".config/vaultmem/connections.json", json.dumps({"copilot": receipt}))
    assert "earlier release" in run(vault, "doctor").stdout
    run(vault, "connect", "copilot")
    run(vault, "connect", "copilot", "--remove")
    assert settings_in(home) == {}


def test_a_hook_that_the_user_put_in_our_group_stays_when_ours_goes(vault, home):
    run(vault, "connect", "claude-code")
    settings, mine = json.loads(read(home, ".claude/settings.json")), {"type": "command", "command": "mine"}
    settings["hooks"]["Stop"][0]["hooks"].append(mine)
    write(home, ".claude/settings.json", json.dumps(settings))
    run(vault, "connect", "claude-code", "--remove")
    assert json.loads(read(home, ".claude/settings.json")) == {"hooks": {"Stop": [{"hooks": [mine]}]}}


VALUES = st.recursive(
    st.none() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=10,
)


@given(st.dictionaries(st.text(), VALUES), VALUES, st.sampled_from([None, 2, "\t"]))
def test_adding_a_key_and_deleting_it_changes_nothing_else(before, value, indent):
    before.pop("new", None)
    document = JsonFile(text := json.dumps(before, indent=indent))
    document.set(("new",), value)
    assert json.loads(document.text) == before | {"new": value}
    document.delete(("new",))
    assert document.text == text
