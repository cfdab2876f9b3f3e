"""The transcripts of OpenClaw and Claude Code."""

import json
import re
import shutil
import sqlite3
import tempfile
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from vaultmem.importers.batch import ImportBatch
from vaultmem.importers.claude_code import exchanges
from vaultmem.memory.transcript import host_messages, text_of
from vaultmem.store.log import Conversation, clean_name
from vaultmem.store.visibility import Audience


def _add(batch: ImportBatch, conversation: Conversation, records: list[dict[str, Any]]) -> None:
    messages = host_messages(records)
    dated = [message if message.time else replace(message, time=batch.modified) for message in messages]
    batch.conversations.append((conversation, dated))


def read_claude(batch: ImportBatch, text: str) -> None:
    if found := exchanges(text.encode().splitlines(keepends=True)):
        about = found[0].line
        folder = str(about.get("cwd") or "").replace("\\", "/")
        # A work tree inside a repository is that repository's.
        project = re.split(r"/\.(?:claude/)?worktrees/", folder)[0].rstrip("/").rpartition("/")[2]
        project = batch.project_of(folder) or project
        conversation = Conversation(
            "claude-code", clean_name(str(about.get("sessionId") or "")), Audience(project=project)
        )
        _add(batch, conversation, [message for exchange in found for message in exchange.messages()])
    batch.systems.add("Claude Code transcripts")


def read_openclaw(batch: ImportBatch, events: list[Any], session: str = "") -> None:
    """A session in which anyone but the owner spoke is taken to be a group's."""
    records = []
    for event in (each for each in events if isinstance(each, dict)):
        session = session or (str(event.get("id")) if event.get("type") == "session" else "")
        message = event.get("message") if event.get("type") == "message" else None
        if isinstance(message, dict) and message.get("role") in ("user", "assistant"):
            is_owner = (message.get("__openclaw") or {}).get("senderIsOwner") is not False
            about = {
                "id": message.get("idempotencyKey") or event.get("id"),
                "time": event.get("timestamp"),
                "owner": is_owner,
            }
            records.append({"role": message["role"], "content": text_of(message.get("content")) or "", **about})
    folders = batch.file.split("/")
    agent = clean_name(folders[folders.index("agents") + 1]) if "agents" in folders[:-2] else "main"
    audience = Audience() if all(each["owner"] for each in records) else Audience("chat", chat=f"imported:{session}")
    _add(batch, Conversation(agent, clean_name(session), audience), records)
    batch.systems.add("OpenClaw transcripts")


def read_database(batch: ImportBatch, file: Path) -> None:
    """From a copy, since even reading a database can write beside it. It holds credentials too: one table is read."""
    import zstandard

    sessions = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for part in (each for each in (file, Path(f"{file}-wal")) if each.exists()):
            shutil.copyfile(part, Path(folder, part.name))
        with closing(sqlite3.connect(Path(folder, file.name))) as database:
            database.row_factory = sqlite3.Row
            for row in database.execute("SELECT * FROM transcript_events ORDER BY session_id, seq"):
                data = row["event_json"] or zstandard.ZstdDecompressor().decompressobj().decompress(row["event_zstd"])
                sessions[row["session_id"]].append(json.loads(data))
    for session, events in sessions.items():
        read_openclaw(batch, events, session)
