"""Hosts' transcripts, as conversations."""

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

from vaultmem.errors import warn
from vaultmem.importers import claude_code, codex, gemini
from vaultmem.importers.batch import ImportBatch
from vaultmem.importers.exchange import Exchange
from vaultmem.memory.transcript import host_messages, text_of
from vaultmem.store.log import Conversation, clean_name
from vaultmem.store.visibility import Audience

_CLAUDE_LINE = re.compile(rb'"type": ?"(?:user|assistant|summary|attachment|queue-operation|permission-mode|mode)"')


def _add(batch: ImportBatch, conversation: Conversation, records: list[dict[str, Any]]) -> None:
    messages = host_messages(records)
    dated = [message if message.time else replace(message, time=batch.modified) for message in messages]
    batch.conversations.append((conversation, dated))


def project_at(batch: ImportBatch, folder: str) -> str:
    """A folder that is gone is taken to have been a repository."""
    if not folder or Path(folder).is_dir():
        return batch.project_of(folder)
    # A work tree inside a repository is that repository's.
    top = re.split(r"/\.(?:claude/)?worktrees/", folder.replace("\\", "/"))[0]
    return batch.project_of(folder) or top.rstrip("/").rpartition("/")[2]


def add_exchanges(batch: ImportBatch, agent: str, system: str, found: list[Exchange]) -> None:
    batch.systems.add(system)
    if found:
        audience = Audience(project=project_at(batch, found[0].folder))
        if batch.settings.is_off(found[0].folder, audience.project):
            warn(f"Conversations in {audience.project or found[0].folder} are left out, by the setting `off`.")
            return
        records = [message for each in found for message in each.messages(batch.settings.scripts_are_owner)]
        _add(batch, Conversation(agent, clean_name(found[0].session), audience), records)


def read_coding_host(batch: ImportBatch, file: Path, head: bytes) -> bool:
    """Line by line, so a transcript may be of any size. False if the file is no coding host's."""
    first = head.partition(b"\n")[0]
    with file.open("rb") as lines:
        if re.search(rb'"type": ?"session_meta"', first):
            add_exchanges(batch, "codex", "Codex transcripts", codex.exchanges(lines))
        elif re.match(rb'\s*\{\s*"sessionId": ?"[^"]*",\s*"projectHash"', head):
            add_exchanges(batch, "gemini", "Gemini CLI transcripts", gemini.exchanges(lines, file))
        elif re.search(rb'"(?:parentUuid|sessionId)":', head) and _CLAUDE_LINE.search(head):
            add_exchanges(batch, "claude-code", "Claude Code transcripts", claude_code.exchanges(lines))
        else:
            return False
    return True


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
