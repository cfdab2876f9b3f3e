"""Hosts' transcripts, Claude Code's memory, and the exports of chat services."""

import json
import re
import zipfile

import pytest
from helpers import everything_stored, read, run, texts, write

from vaultmem.importers import chat_exports

WHEN, LOG = "2026-01-02T09:00:00Z", "memory/2026-01-02.md"
SAID, OUTPUT = "I am allergic to penicillin.", "Walrus"


def jsonl(*lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def rollout(source, prompt, folder):
    def item(**item):
        return {"timestamp": WHEN, "type": "event_msg", "payload": {"type": "item_completed", "item": item}}

    return jsonl(
        {"type": "session_meta", "payload": {"id": source, "cwd": str(folder), "source": source}},
        {"type": "response_item", "payload": {"role": "user", "content": [{"text": f"AGENTS.md: {OUTPUT}"}]}},
        item(type="UserMessage", id=source, content=[{"type": "text", "text": prompt}]),
        item(type="CommandExecution", command=["sh", "-c", "make tset"], exit_code=2, aggregated_output="No rule"),
        item(type="CommandExecution", command=["sh", "-c", "make test"], exit_code=0, aggregated_output=OUTPUT),
        item(type="AgentMessage", content=[{"type": "Text", "text": "All pass."}]),
    )


def test_codex_transcripts_give_the_persons_words_and_nothing_else_of_its_folder(vault, tmp_path):
    (tmp_path / "shop/.git").mkdir(parents=True)
    selected = f"## Active selection\nI live in Oslo.\n## My request for Codex:\n{SAID}"
    for source, prompt in (("vscode", selected), ("exec", "Always answer in JSON.")):
        write(tmp_path, f".codex/sessions/2026/rollout-{source}.jsonl", rollout(source, prompt, tmp_path / "shop"))
    write(tmp_path, ".codex/history.jsonl", jsonl({"text": OUTPUT}))
    imported = vault.import_from(tmp_path / ".codex")
    assert (imported.systems, imported.notes, imported.skipped) == (["Codex transcripts"], {}, {})
    assert [each.text for each in vault.list() if each.type != "skill"] == [SAID]
    assert all(text in read(vault, LOG) for text in ("> Always answer", "All pass.", "Worked: `make test`", "shop"))
    assert OUTPUT.encode() not in everything_stored(vault)
    assert vault.import_from(tmp_path / ".codex").turns == 0


def test_the_settings_in_a_home_folder_are_never_read(vault, tmp_path):
    for path in (".claude.json", ".claude-work/settings.json", ".codex/config.json", ".gemini/oauth_creds.json"):
        write(tmp_path / "home", path, json.dumps({"account": OUTPUT}))
    imported = vault.import_from(tmp_path / "home")
    assert (imported.notes, imported.skipped) == ({}, {})


def gemini_messages(prompt):
    result = [{"functionResponse": {"response": {"output": OUTPUT}}}]
    call = {"id": "c", "name": "read_file", "status": "success", "result": result}
    return [
        {"id": "0", "type": "user", "content": [{"text": f"<session_context>{OUTPUT}</session_context>"}]},
        {"id": prompt, "timestamp": WHEN, "type": "user", "content": [{"text": prompt}]},
        {"id": "2", "type": "gemini", "content": "", "toolCalls": [call]},
        {"id": "3", "type": "user", "content": result},
        {"id": "4", "type": "gemini", "content": "Read it."},
    ]


def test_gemini_transcripts_are_read_in_both_forms_and_only_what_was_typed_is_the_owners(vault, tmp_path):
    folder, header = tmp_path / ".gemini/tmp/shop", {"sessionId": "s", "projectHash": "h"}
    write(folder, "chats/session-2026-1.jsonl", jsonl(header, *gemini_messages(SAID), {"$set": {}}))
    write(folder, "chats/session-2026-2.jsonl", jsonl(header, *gemini_messages("Always answer in JSON.")))
    write(folder, "chats/session-2026-3.json", json.dumps(header | {"messages": gemini_messages("Hi.")}, indent=2))
    write(folder, "logs.json", json.dumps([{"message": SAID}, {"message": "Hi."}]))
    write(folder, "tool-outputs/1.txt", OUTPUT)
    imported = vault.import_from(tmp_path / ".gemini")
    assert (imported.turns, imported.notes, texts(vault.list())) == (6, {}, [SAID])
    assert OUTPUT.encode() not in everything_stored(vault)


def test_claude_codes_memory_keeps_its_project_and_its_tool_output_is_left_out(vault, tmp_path):
    (tmp_path / "my.shop/.git").mkdir(parents=True)
    folder = tmp_path / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(tmp_path / "my.shop"))
    for kind, text in (("user", "The user is a potter."), ("project", "The kiln is fired on Fridays.")):
        write(folder, f"memory/{kind}.md", f"---\nname: n\ndescription: d\nmetadata:\n  type: {kind}\n---\n\n{text}\n")
    write(folder, "memory/MEMORY.md", "# Index\n- [Role](user.md) — a potter\n- Glaze comes from Devon.\n")
    write(folder, "s/tool-results/1.txt", OUTPUT)
    write(folder, "0a1b2c3d-0000-4000-8000-000000000000.jsonl", jsonl({"new": OUTPUT}))
    imported = vault.import_from(tmp_path / "projects")
    assert {each.text: each.project for each in vault.list()} == {
        "The user is a potter.": "",
        "The kiln is fired on Fridays.": "my.shop",
        "Glaze comes from Devon.": "my.shop",
    }
    assert (imported.notes, len(imported.skipped), OUTPUT.encode() in everything_stored(vault)) == ({}, 1, False)


def chatgpt(id="c", prompt=SAID):
    def node(parent, role, *parts, **more):
        content = {"content_type": "multimodal_text", "parts": parts}
        return {"id": id, "parent": parent, "message": {"id": id, "author": {"role": role}, "content": content, **more}}

    mapping = {
        "root": {"id": "root", "message": None},
        "edited": node("root", "user", f"I prefer {OUTPUT}."),
        "a": node("root", "user", {"content_type": "image_asset_pointer"}, prompt),
        "b": node("a", "tool", OUTPUT),
        "c": node("b", "assistant", "Good to know.\ue200cite\ue202turn0\ue201"),
        "d": node("c", "assistant", OUTPUT, recipient="bio"),
    }
    return {"id": id, "create_time": 1767344400.5, "mapping": mapping, "current_node": "d"}


def claude_ai(id="c", prompt=SAID):
    parts = [{"type": "thinking", "thinking": OUTPUT}, {"type": "tool_result", "text": OUTPUT}]
    messages = [
        {"sender": "human", "text": prompt, "attachments": [{"extracted_content": OUTPUT}]},
        {"sender": "assistant", "text": OUTPUT, "content": [*parts, {"type": "text", "text": "Good to know."}]},
    ]
    return {"uuid": id, "chat_messages": [each | {"uuid": id, "created_at": WHEN} for each in messages]}


@pytest.mark.parametrize("form", ["export.zip", "export", "export/conversations.json"])
@pytest.mark.parametrize("chat", [chatgpt, claude_ai])
def test_a_chat_export_gives_the_last_branch_without_tool_output(vault, tmp_path, chat, form):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("conversations.json", json.dumps([chat()]))
        archive.writestr("user.json", json.dumps({"phone": OUTPUT}))
        archive.extractall(tmp_path / "export")
    assert (vault.import_from(tmp_path / form).turns, texts(vault.list())) == (2, [SAID])
    assert ("Good to know." in read(vault, LOG), "turn0" in read(vault, LOG)) == (True, False)
    assert OUTPUT.encode() not in everything_stored(vault)
    assert vault.import_from(tmp_path / form).turns == 0


def test_an_export_is_read_in_pieces_and_one_that_is_cut_off_says_so(vault, tmp_path, monkeypatch):
    monkeypatch.setattr(chat_exports, "_CHUNK_CHARS", 100)
    text = json.dumps([chatgpt(str(n), f"第{n}个问题 \ud83d") for n in range(5)], indent=1)
    result = run(vault, "import", str(write(tmp_path, "conversations.json", text[:-50])), code=1)
    assert ("8 turns" in result.stdout, "cut off" in result.stdout, "Reading" in result.stderr) == (True, True, True)


def test_a_zip_of_something_else_is_left_and_a_damaged_one_fails(vault, tmp_path):
    zipfile.ZipFile(tmp_path / "photos.zip", "w").close()
    assert "no conversations.json" in run(vault, "import", str(tmp_path / "photos.zip")).stdout
    assert "not a zip file" in run(vault, "import", str(write(tmp_path, "bad.zip", "PK")), code=1).stdout
