import json
import tomllib

import pytest
from helpers import files, git, read, run, run_json, write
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
    "windsurf": {".codeium/windsurf/mcp_config.json": JSON},
    "openclaw": {
        ".openclaw/openclaw.json": "{\n  // mine\n  plugins: {allow: ['a'], slots: {memory: \"lance\"},},\n}\n"
    },
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path / "home")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    return tmp_path / "home"


@pytest.mark.parametrize("has_config", [True, False])
@pytest.mark.parametrize("host", CONFIGS)
def test_connect_previews_repeats_and_is_taken_back_byte_for_byte(vault, home, host, has_config):
    for path, text in CONFIGS[host].items() if has_config else ():
        write(home, path, text)
    memory, before = vault.remember("I prefer tea."), files(home)
    assert run_json(vault, "connect", host, "--dry-run")["changes"]
    assert files(home) == before
    run(vault, "connect", host)
    connected = files(home)
    assert all(b"mine" in connected[path] for path in CONFIGS[host] if has_config and not path.endswith(".md"))
    assert any(str(vault.path).encode() in data for data in connected.values())
    assert (run_json(vault, "connect", host)["changes"], files(home)) == ({}, connected)
    assert run_json(vault, "doctor")["ok"]
    run(vault, "connect", host, "--remove")
    assert (files(home), vault.list()) == (before, [memory])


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
    assert list(files(home)) == [".claude/settings.json"]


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


VALUES = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner)
)


@given(st.dictionaries(st.text(), VALUES), VALUES, st.sampled_from([None, 2, "\t"]))
def test_adding_a_key_and_deleting_it_changes_nothing_else(before, value, indent):
    before.pop("new", None)
    document = JsonFile(text := json.dumps(before, indent=indent))
    document.set(("new",), value)
    assert json.loads(document.text) == before | {"new": value}
    document.delete(("new",))
    assert document.text == text
