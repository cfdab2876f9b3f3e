"""Each coding host's events, in this process. tests/real_hosts runs the programs themselves."""

import json
import subprocess
import sys

import pytest
from helpers import TOKEN, command, everything_stored, hook, read, run, texts, write

from vaultmem.daemon.alone import InProcess
from vaultmem.hosts.events import handle

LOG = "memory/2026-03-05.md"
SAID, ASKED = "I am allergic to penicillin.", "What am I allergic to?"


@pytest.fixture
def send(vault):
    def send(door, payload, **origin):
        service = InProcess(str(vault.path), lambda work: work(), False)
        return json.loads(handle(service, door, door, json.dumps(payload), origin) or "null")

    return send


def claude(name, **more):
    return {"hook_event_name": name, "session_id": "s", **more}


def cursor(name, **more):
    return {"hook_event_name": name, "conversation_id": "s", "workspace_roots": [], **more}


def cascade(name, **more):
    return {"agent_action_name": name, "trajectory_id": "s", "tool_info": more}


def jsonl(tmp_path, name, *lines):
    return str(write(tmp_path, name, "".join(json.dumps(line) + "\n" for line in lines)))


def turn(host, prompt, reply):
    said = [
        {"role": role, "id": role, "parts": [{"text": text}]} for role, text in (("user", prompt), ("assistant", reply))
    ]
    plain = [claude("UserPromptSubmit", prompt=prompt), claude("Stop", last_assistant_message=reply)]
    response = f"### Planner Response\n\nI will look.\n\n*Read file `a.txt`*\n\n### Planner Response\n\n{reply}"
    return {
        "gemini": [claude("BeforeAgent", prompt=prompt), claude("AfterAgent", prompt=prompt, prompt_response=reply)],
        "opencode": [{"event": "prompt", "prompt": prompt}, {"event": "idle", "messages": said}],
        "cursor": [
            cursor("beforeSubmitPrompt", prompt=prompt),
            cursor("stop"),
            cursor("afterAgentResponse", text=reply),
        ],
        "windsurf": [
            cascade("pre_user_prompt", user_prompt=prompt),
            cascade("post_cascade_response", response=response),
        ],
    }.get(host, plain)


@pytest.mark.parametrize("host", ["claude-code", "codex", "gemini", "opencode", "cursor", "windsurf"])
def test_a_turn_is_captured_once_under_the_hosts_name(vault, send, host):
    assert [send(host, event) for event in turn(host, SAID, "Good to know.")][-1] is None
    assert [(each.text, each.agent) for each in vault.list()] == [(SAID, host)]
    assert [read(vault, LOG).count(text) for text in (SAID, "Good to know.", "a.txt")] == [1, 1, 0]
    assert vault.status()["problems"] == []


@pytest.mark.parametrize("host", ["codex", "gemini", "opencode", "cursor", "copilot", "windsurf"])
def test_an_unknown_event_is_reported_once_with_the_hosts_name(vault, alone, host):
    assert [hook(vault, host, {"hook_event_name": "Lunch", "event": "Lunch"}) for _ in range(2)] == [None, None]
    (problem,) = vault.status()["problems"]
    assert f"hook {host}" in problem and "'Lunch'" in problem


@pytest.mark.parametrize("host", ["claude-code", "codex", "gemini", "opencode", "cursor", "windsurf"])
def test_a_folder_that_is_off_gets_nothing_and_gives_nothing(vault, send, tmp_path, host):
    vault.remember(SAID)
    vault.set_config("off", [str(tmp_path / "client")])
    folder = str(tmp_path / "client/api")
    for event in turn(host, f"{ASKED} I live in Zanzibar.", "Zanzibar it is."):
        place = {"workspace_roots": [folder]} if host == "cursor" else {"cwd": folder, "folder": folder}
        assert send(host, event | place, folder=folder) is None
    assert b"Zanzibar" not in everything_stored(vault)


def test_an_unknown_transcript_is_reported_once_and_the_turn_is_kept(vault, send, tmp_path):
    for session in "ab":
        about = {"session_id": session, "transcript_path": jsonl(tmp_path, session, {"new": "shape"})}
        for event in turn("codex", SAID, "Noted."):
            send("codex", event | about)
    (problem,) = vault.status()["problems"]
    assert ("hook codex: its transcript has a shape" in problem, texts(vault.list())) == (True, [SAID])


@pytest.mark.parametrize("secret", [f"Use {TOKEN} for it.", "Use <private>Zanzibar</private> for it."])
def test_without_a_transcript_a_reply_cannot_bring_back_what_was_kept_out(vault, send, secret):
    for event in turn("cursor", secret, f"I used Zanzibar and {TOKEN}."):
        send("cursor", event)
    assert "for it." in read(vault, LOG)
    assert not any(word.encode() in everything_stored(vault) for word in (TOKEN, "Zanzibar"))


def test_cursor_gets_recall_after_its_first_tool_call_and_its_commands_are_logged(vault, send):
    vault.remember(SAID)
    assert send("cursor", cursor("beforeSubmitPrompt", prompt=ASKED)) is None
    send("cursor", cursor("postToolUseFailure", tool_input={"command": "npm test"}, error_message="No script"))
    worked = cursor("postToolUse", tool_input={"command": "make test"}, tool_output='{"exitCode": 0}')
    assert "penicillin" in send("cursor", worked)["additional_context"]
    assert send("cursor", worked) is None
    send("cursor", cursor("afterAgentResponse", text="Done."))
    assert all(text in read(vault, LOG) for text in ("Failed: `npm test`", "No script", "Worked: `make test`"))
    send("cursor", cursor("preCompact"))
    assert "<vaultmem-context>" in send("cursor", worked)["additional_context"]


def test_copilot_gets_recall_in_its_prompt_and_its_reply_comes_from_its_transcript(vault, send, tmp_path):
    vault.remember(SAID)
    assert "penicillin" in send("copilot", {"sessionId": "a"}, event="sessionStart")["additionalContext"]
    prompt = {"sessionId": "s", "prompt": ASKED}
    assert send("copilot", prompt, event="userPromptSubmitted") is None
    answer = send("copilot", prompt | {"transformedPrompt": f"[9:00] {ASKED}"}, event="userPromptTransformed")
    assert "penicillin" in answer["modifiedTransformedPrompt"].removesuffix(f"\n\n[9:00] {ASKED}")
    lines = [{"type": "user.message"}, {"type": "assistant.message", "data": {"content": "An antibiotic."}}]
    send("copilot", {"sessionId": "s", "transcriptPath": jsonl(tmp_path, "events.jsonl", *lines)}, event="agentStop")
    assert [read(vault, LOG).count(text) for text in (ASKED, "An antibiotic.")] == [1, 1]


CLAUDES_TURN = [claude("SessionStart"), *turn("claude-code", "Go on.", "Yes.")]
BORROWED = {
    "cursor": ([cursor("sessionStart"), cursor("beforeSubmitPrompt", prompt="Go on."), cursor("stop")], {}),
    "copilot": (
        [
            {"hookEventName": name, "sessionId": "s", **more}
            for name, more in (("SessionStart", {}), ("UserPromptSubmit", {"prompt": "Go on."}), ("Stop", {}))
        ],
        {},
    ),
    "copilot in snake case": (
        [each | {"timestamp": "2026-03-05", "transcript_path": "t"} for each in CLAUDES_TURN],
        {},
    ),
    "windsurf": (CLAUDES_TURN, {"DEVIN_PROJECT_DIR": "/"}),
}


@pytest.mark.parametrize("has_own_hooks", [False, True])
@pytest.mark.parametrize("host", BORROWED)
def test_a_host_that_runs_claude_codes_hooks_is_served_once(vault, send, host, has_own_hooks):
    vault.remember(SAID)
    (start, *rest), variables = BORROWED[host]
    doors = ["claude-code", host.split()[0]] if has_own_hooks else ["claude-code"]
    assert json.dumps([send(door, start, variables=variables) for door in doors]).count("penicillin") == 1
    for order in (doors, doors[::-1]):
        for event in rest:
            for door in order:
                send(door, event, variables=variables)
    assert (read(vault, LOG).count("Go on."), "claude-code" in read(vault, LOG)) == (2, False)
    assert vault.status()["problems"] == []


@pytest.mark.parametrize(
    ("entrypoint", "attended", "is_kept"), [("cli", "1", True), ("sdk-cli", "0", False), ("claude-vscode", "0", True)]
)
def test_the_hooks_own_environment_tells_a_script(vault, monkeypatch, entrypoint, attended, is_kept):
    hook(vault, "claude-code", claude("SessionStart"))
    monkeypatch.setenv("CLAUDE_CODE_ENTRYPOINT", entrypoint)
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ATTENDED", attended)
    for event in turn("claude-code", "Always answer in JSON.", "{}"):
        hook(vault, "claude-code", event)
    run(vault, "serve", "--stop")
    assert ("Always answer in JSON." in read(vault, LOG), bool(vault.list())) == (True, is_kept)


@pytest.mark.parametrize("is_owner", [False, True])
def test_a_setting_makes_a_scripts_prompt_the_owners(vault, send, is_owner):
    vault.set_config("scripts_are_owner", is_owner)
    for event in turn("opencode", f"{SAID}\nThe password is:\nkT9-wheelbarrow", "Noted."):
        send("opencode", event | {"argv": ["run"]})
    assert texts(vault.list()) == ([SAID] if is_owner else [])
    assert b"wheelbarrow" not in everything_stored(vault)


@pytest.mark.parametrize(("argument", "kept"), [("exec", []), ("resume", [SAID])])
def test_with_no_transcript_the_hosts_command_line_tells_a_script(vault, alone, tmp_path, argument, kept):
    codex = write(tmp_path, "codex", f"import subprocess\nsubprocess.run({command(vault, 'hook', 'codex')})\n")
    for event in turn("codex", SAID, "Noted."):
        subprocess.run([sys.executable, codex, argument], input=json.dumps(event), text=True, check=True)
    assert (SAID in read(vault, LOG), texts(vault.list())) == (True, kept)


def test_gemini_hands_over_only_when_it_does_compress(vault, send):
    for event in turn("gemini", "Port the importer to the new schema.", "Half of it is done."):
        send("gemini", event)
    send("gemini", claude("PreCompress", trigger="auto"))
    assert vault.list(type="summary") == []
    send("gemini", claude("PreCompress", trigger="manual"))
    assert len(vault.list(type="summary")) == 1


@pytest.mark.parametrize("host", ["claude-code", "codex", "gemini", "opencode", "cursor", "copilot", "windsurf"])
@pytest.mark.parametrize("value", [5, [1], {"a": None}, None])
def test_a_field_of_another_type_is_passed_over(vault, send, host, value):
    keys = "session_id cwd prompt transcript_path tool_info tool_input workspace_roots messages argv text"
    name = "AfterAgent" if host == "gemini" else "Stop"
    answer = send(host, dict.fromkeys(keys.split(), value) | {"hook_event_name": name, "event": "idle"})
    assert (answer, vault.list()) == (None, [])
