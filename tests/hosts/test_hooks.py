import json
import os
import signal
import stat
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from helpers import TOKEN, command, everything_stored, git, hook, read, run, run_json, texts, wait_for, write

from vaultmem import Vault
from vaultmem.daemon import client, server

LOG = "memory/2026-03-05.md"
LOCAL = {"agentId": "main", "sessionKey": "agent:main:main", "sessionId": "s1", "trigger": "user"}
OWNER = LOCAL | {"messageProvider": "telegram", "senderId": "42"}
STRANGER = OWNER | {"senderId": "7"}
GROUP = OWNER | {"sessionKey": "agent:main:telegram:group:-1"}


def turn(text, ctx=LOCAL, reply="Noted.", **more):
    messages = [{"role": "user", "content": text, "idempotencyKey": os.urandom(4).hex()}]
    return {"event": "turn", "ctx": ctx, "messages": [*messages, {"role": "assistant", "content": reply}], **more}


def ask(vault, ctx, prompt="Which tea do I prefer?"):
    answer = hook(vault, "openclaw", {"event": "prompt", "prompt": prompt, "isStart": True, "ctx": ctx})
    return answer["prependContext"] if answer else ""


def tool(vault, ctx, name, **arguments):
    return hook(vault, "openclaw", {"event": "tool", "name": name, "arguments": arguments, "ctx": ctx})["text"]


def residents(vault):
    processes = psutil.process_iter(["cmdline"])
    return [each for each in processes if (each.info["cmdline"] or [])[-2:] == ["resident", str(vault.path)]]


def test_only_the_owner_in_private_gets_personal_memories(vault):
    vault.set_config("owners", ["telegram:42"])
    hook(vault, "openclaw", turn("I prefer oolong tea.", OWNER))
    (memory,) = wait_for(vault.list)
    assert ["oolong" in ask(vault, ctx) for ctx in (LOCAL, OWNER, STRANGER, GROUP)] == [True, True, False, False]
    for ctx in (STRANGER, GROUP):
        answers = [
            tool(vault, ctx, "search", query="oolong tea"),
            tool(vault, ctx, "search", query="oolonk"),
            tool(vault, ctx, "get", id=memory.id),
            tool(vault, ctx, "get", id=f"{LOG}:4"),
            tool(vault, ctx, "recall"),
            tool(vault, ctx, "why", id=memory.id),
            tool(vault, ctx, "feedback", id=memory.id, verdict="forget"),
        ]
        assert "oolong" not in " ".join(answers)
    assert vault.list() == [memory]
    assert "oolong" in tool(vault, OWNER, "get", id=f"{LOG}:4")


def test_what_a_stranger_says_is_never_the_owners(vault, alone):
    vault.remember("I live in Lyon.")
    hook(vault, "openclaw", turn("I moved to Oslo. I prefer coffee.", STRANGER))
    tool(vault, STRANGER, "remember", text="I hate tea", type="preference")
    assert {(each.type, each.scope) for each in vault.list()[1:] if each.get("speaker")} <= {("fact", "chat")}
    assert [each.text for each in vault.list() if each.scope != "chat"] == ["I live in Lyon."]
    ask(vault, STRANGER)
    assert "`owners` is empty" in run(vault, "status").stdout


@pytest.mark.parametrize(
    "event",
    [
        turn("I prefer tea.", LOCAL | {"trigger": "heartbeat"}),
        turn("I prefer tea.", LOCAL | {"trigger": "cron"}),
        turn("I prefer tea.", provenance="inter_session"),
        turn("I prefer tea.", success=False),
    ],
)
def test_a_turn_that_is_no_persons_is_not_captured(vault, alone, event):
    hook(vault, "openclaw", event)
    assert (vault.list(), (vault.path / LOG).exists(), vault.status()["problems"]) == ([], False, [])


def test_settings_pause_capture_cap_replies_and_isolate_an_agent(vault, alone):
    vault.set_config("isolated_agents", ["main"])
    vault.set_config("assistant_max_chars", 20)
    hook(vault, "openclaw", turn(f"I prefer tea. <private>Zebra</private> {TOKEN}", reply="word " * 50))
    assert read(vault, LOG).count("word") < 5
    assert (len(vault.list()), Vault(vault.path, agent="other").search("tea")) == (1, [])
    vault.set_config("pause_capture", True)
    hook(vault, "openclaw", turn("I prefer walrus stew."))
    assert not any(word in everything_stored(vault) for word in (b"Zebra", TOKEN.encode(), b"walrus"))


def test_files_that_the_agent_wrote_are_committed_as_its_own(vault, alone):
    event = turn("Write it down.", began=time.time() * 1000)
    event["messages"][1]["content"] = [{"type": "toolCall", "name": "write", "arguments": {"path": "Plan.md"}}]
    write(vault, "Plan.md", "The agent's.")
    write(vault, "Mine.md", "A person's.")
    hook(vault, "openclaw", event)
    assert git(vault, "log", "--format=%an", "--", "Plan.md") == "main"
    assert "?? Mine.md" in git(vault, "status", "--short")


def test_a_reply_that_draws_on_a_memory_is_a_use_and_being_shown_is_not(vault, alone, at):
    vault.remember("I prefer oolong tea.")
    at("2026-03-06T10:00")
    ask(vault, LOCAL)
    hook(vault, "openclaw", turn("Which tea do I prefer?", reply="I cannot say."))
    assert vault.status()["by_heat"]["cold"] == 1
    hook(vault, "openclaw", turn("Which tea do I prefer?", reply="Oolong."))
    assert vault.status()["by_heat"]["warm"] == 1


def test_the_heartbeat_gets_the_checklist_even_if_its_file_is_gone(vault, alone):
    (vault.path / "HEARTBEAT.md").unlink()
    assert "vaultmem maintain" in hook(vault, "openclaw", {"event": "heartbeat"})["appendContext"]


def transcript(tmp_path, *said, tail=""):
    lines = [
        {"type": role, "uuid": f"u{n}", "timestamp": "2026-03-05T13:00:00Z", "message": {"role": role, "content": text}}
        for n, (role, text) in enumerate(said)
    ]
    return str(write(tmp_path, "t.jsonl", "".join(json.dumps(line) + "\n" for line in lines) + tail))


def test_claude_code_captures_each_turn_once_and_keeps_a_project_to_itself(vault, alone, tmp_path):
    for name in ("shop", "blog"):
        (tmp_path / name / ".git").mkdir(parents=True)
    said = [("user", "We decided to use Redis for sessions."), ("assistant", "Fine."), ("user", "Thanks.")]
    stop = {"hook_event_name": "Stop", "session_id": "s", "cwd": str(tmp_path / "shop")}
    first = {"transcript_path": transcript(tmp_path, said[0], tail='{"type": "assi'), "last_assistant_message": "Fine."}
    assert hook(vault, "claude-code", stop | first) is None
    for name in ("Stop", "PreCompact"):
        assert (
            hook(vault, "claude-code", stop | {"transcript_path": transcript(tmp_path, *said), "hook_event_name": name})
            is None
        )
    assert [read(vault, LOG).count(text) for _, text in said] == [1, 1, 1]
    prompt = {"hook_event_name": "UserPromptSubmit", "prompt": "What do we use for sessions?"}
    assert "Redis" in hook(vault, "claude-code", stop | prompt)["hookSpecificOutput"]["additionalContext"]
    assert hook(vault, "claude-code", stop | prompt | {"cwd": str(tmp_path / "blog")}) is None
    start = stop | {"hook_event_name": "SessionStart", "session_id": "next"}
    assert "Redis" in hook(vault, "claude-code", start)["hookSpecificOutput"]["additionalContext"]
    assert [each.get("level") for each in vault.list(type="summary", project="shop")] == ["handoff"]


def test_a_prompt_is_kept_even_if_the_transcript_is_missing(vault, alone):
    hook(vault, "claude-code", {"hook_event_name": "UserPromptSubmit", "prompt": "I prefer tabs.", "session_id": "s"})
    hook(vault, "claude-code", {"hook_event_name": "Stop", "session_id": "s", "last_assistant_message": "Noted."})
    assert texts(vault.list()) == ["I prefer tabs."]


@pytest.mark.parametrize(
    ("arguments", "data", "cause"),
    [
        (["claude-code"], b"", "not a JSON object"),
        (["claude-code"], b'{"hook_event_name": "St', "not a JSON object"),
        (["claude-code"], b"\xff\x00[]", "not a JSON object"),
        (["claude-code", "--what"], b'{"hook_event_name": "SessionStart"}', "--what"),
        (["nobody"], b"{}", "Unknown host"),
        (["claude-code"], b'{"hook_event_name": "Stop", "transcript_path": 5}', "transcript"),
    ],
)
def test_a_hook_exits_0_on_anything_and_status_shows_why(vault, alone, arguments, data, cause):
    assert hook(vault, arguments[0], data, *arguments[1:]) is None
    assert cause in run(vault, "status").stdout


def test_a_missing_vault_is_reported_and_nothing_is_made(vault, tmp_path):
    assert hook(tmp_path / "gone", "claude-code", {"hook_event_name": "SessionStart"}) is None
    assert not (tmp_path / "gone").exists()
    assert "gone is not a folder" in run(vault, "status").stdout


def test_past_its_time_limit_a_hook_returns_nothing_and_loses_no_turn(vault, monkeypatch):
    vault.remember("I prefer oolong tea.")
    assert "oolong" in ask(vault, LOCAL)
    (resident,) = residents(vault)
    resident.suspend()
    monkeypatch.setenv("VAULTMEM_HOOK_TIMEOUT", "1")
    assert ask(vault, LOCAL) == ""
    hook(vault, "openclaw", turn(f"I prefer tabs. {TOKEN}"))
    resident.kill()
    (spooled,) = (vault.path / ".git/vaultmem/spool").iterdir()
    assert TOKEN not in spooled.read_text()
    monkeypatch.setenv("VAULTMEM_HOOK_TIMEOUT", "60")
    assert "oolong" in ask(vault, LOCAL)
    wait_for(lambda: "I prefer tabs." in texts(vault.list()))


def test_many_hooks_at_once_log_each_turn_once_and_leave_one_resident(vault):
    with ThreadPoolExecutor(20) as pool:
        list(pool.map(lambda n: hook(vault, "openclaw", turn(f"Ping number{n}!", reply="Pong.")), range(200)))
    assert len(wait_for(lambda: len(residents(vault)) == 1 and residents(vault))) == 1
    run(vault, "serve", "--stop")
    log = read(vault, LOG)
    assert [log.count(f"number{n}!") for n in range(200)] == [1] * 200
    assert (git(vault, "status", "--short"), server.running(str(vault.path))) == ("", None)


@pytest.fixture
def resident(vault):
    process = subprocess.Popen(command(vault, "serve"))
    wait_for(lambda: server.running(str(vault.path)))
    yield process
    process.kill()
    process.wait()


def test_the_resident_is_private_sees_edits_and_answers_search(vault, resident):
    socket = client.address(str(vault.path))
    assert [stat.S_IMODE(os.stat(path).st_mode) for path in (socket, os.path.dirname(socket))] == [0o600, 0o700]
    ask(vault, LOCAL)
    write(vault, "Old/Tea.md", "The tea that I prefer is sencha.")
    assert run_json(vault, "search", "sencha")["hits"][0]["path"] == "Old/Tea.md"
    (vault.path / "Old").rename(vault.path / "New")
    write(vault, "New/Tea.md", "The tea that I prefer is pu-erh.")
    wait_for(lambda: "pu-erh" in (block := ask(vault, LOCAL)) and "sencha" not in block)
    assert "not a date" in run(vault, "search", "tea", "--since", "never", code=1).stderr
    resident.send_signal(signal.SIGTERM)
    assert resident.wait(30) == 0


@pytest.mark.parametrize("asked", [["sencha", "tea"], ["-n", "1", "tea", "--json"], ["sencah"], ["绿茶"]], ids=" ".join)
def test_a_plain_search_through_the_resident_imports_no_click_and_prints_the_same(vault, resident, asked):
    write(vault, "Tea.md", "The tea that I prefer is sencha.\x1b[2J\n\n我喜欢绿茶。\n\nNo milk in tea.")
    vault.remember("I hide the tea upstairs.", private=True)
    script = "import sys; sys.modules['click'] = None; import vaultmem.__main__ as program; program.main()"
    arguments = ["--vault", vault.path, "--agent", "other", "search", *asked]
    thin = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True)
    full = run(vault, "--agent", "other", "--no-model", "search", *asked)
    assert (thin.returncode, thin.stdout, thin.stderr) == (0, full.stdout, full.stderr)
    assert "Tea.md" in thin.stdout or "Did you mean: sencha" in thin.stderr
    assert "upstairs" not in thin.stdout


def test_the_resident_leaves_when_idle(vault, resident):
    vault.set_config("idle_seconds", 1)
    ask(vault, LOCAL)
    assert resident.wait(30) == 0


def test_an_upgrade_replaces_the_resident(vault, resident, monkeypatch):
    monkeypatch.setattr(client, "build", lambda: "newer")
    assert server.running(str(vault.path)) is None
    assert resident.wait(30) == 0


def test_where_no_resident_can_run_all_works_in_process(vault, tmp_path, monkeypatch):
    (tmp_path / "open").mkdir()
    (tmp_path / "open").chmod(0o777)
    monkeypatch.setenv("VAULTMEM_RUNTIME", str(tmp_path / "open"))
    hook(vault, "openclaw", turn("I prefer oolong tea."))
    assert ("oolong" in ask(vault, LOCAL), residents(vault)) == (True, [])


def test_two_repositories_of_one_name_are_two_projects(vault, tmp_path):
    for parent in "ab":
        (tmp_path / parent / "api/.git").mkdir(parents=True)
    assert [vault.host.project_of(str(tmp_path / each / "api")) for each in "aba"] == ["api", "b-api", "api"]
