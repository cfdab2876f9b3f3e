"""The data exports of ChatGPT and Claude.ai. They can be far larger than memory, and are read a chat at a time."""

import io
import json
import re
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from vaultmem.errors import VaultError
from vaultmem.importers.batch import ImportBatch
from vaultmem.importers.exchange import Exchange, Line, objects_at, text_at, value_at
from vaultmem.importers.transcripts import add_exchanges
from vaultmem.memory.transcript import text_of
from vaultmem.progress import progress

CONVERSATIONS = re.compile(r"conversations(?:-\d+)?\.json")
_CHAT = re.compile(rb'"chat_messages": ?\[|"mapping": ?\{\s*"[^"]*": ?\{\s*"(?:id|message|parent|children)"')
_BETWEEN = re.compile(r"[\s,\[]*")
_CITATION = re.compile("\ue200.*?\ue201")
_CHUNK_CHARS = 1_000_000


def is_export(file: Path, head: bytes) -> bool:
    return file.suffix.lower() == ".zip" or bool(_CHAT.search(head))


def _items(file: IO[bytes], advance: Callable[[int], None]) -> Iterator[object]:
    """Those of a JSON list. `advance` is told of each megabyte."""
    stream, decoder = io.TextIOWrapper(file, "utf-8-sig", "replace"), json.JSONDecoder(strict=False)
    text, at, is_whole = "", 0, False
    while True:
        at = gap.end() if (gap := _BETWEEN.match(text, at)) else at
        if text.startswith("]", at) or (is_whole and at == len(text)):
            return
        try:
            item, at = decoder.raw_decode(text, at)
        except ValueError:
            if is_whole:
                raise VaultError("it is cut off or damaged; the chats before that place were read") from None
            # Twice as much each time, so that a long chat is not parsed over and over.
            more = stream.read(max(_CHUNK_CHARS, len(text) - at))
            text, at, is_whole = text[at:] + more, 0, not more
            advance(len(more) // _CHUNK_CHARS)
        else:
            yield item


def _chatgpt(chat: Line) -> Iterator[tuple[str, str, str, object]]:
    """The branch that was last shown: an edited prompt or a second try leaves others behind."""
    nodes, branch = dict(chat["mapping"]), []
    key = text_at(chat, "current_node") or next(reversed(nodes), "")
    while node := nodes.pop(key, None):
        branch.append(value_at(node, "message"))
        key = text_at(node, "parent")
    for message in reversed(branch):
        is_text = text_at(message, "content", "content_type") in ("text", "multimodal_text")
        is_hidden = value_at(message, "metadata", "is_visually_hidden_from_conversation")
        if is_text and not is_hidden and text_at(message, "recipient") in ("", "all"):
            text = _CITATION.sub("", text_of(value_at(message, "content", "parts")) or "")
            time = message.get("create_time") or chat.get("create_time")
            yield text_at(message, "author", "role"), text, text_at(message, "id"), time


def _claude(chat: Line) -> Iterator[tuple[str, str, str, object]]:
    for message in objects_at(chat, "chat_messages"):
        # `text` also holds the model's thinking, and a placeholder for each tool call.
        text = text_of(message.get("content") or message.get("text")) or ""
        role = "user" if message.get("sender") == "human" else text_at(message, "sender")
        yield role, text, text_at(message, "uuid"), message.get("created_at")


def _read_chat(batch: ImportBatch, chat: object) -> bool:
    if isinstance(chat, dict) and isinstance(chat.get("mapping"), dict):
        agent, system, messages = "chatgpt", "ChatGPT export", _chatgpt(chat)
    elif isinstance(chat, dict) and "chat_messages" in chat:
        agent, system, messages = "claude-ai", "Claude.ai export", _claude(chat)
    else:
        return False
    session = text_at(chat, "conversation_id") or text_at(chat, "id") or text_at(chat, "uuid")
    found: list[Exchange] = []
    for role, text, id, time in messages:
        if role == "user":
            found.append(Exchange(text.strip() or "> [an attachment]", id, time, session=session))
        elif role == "assistant" and found and text.strip():
            found[-1].reply = text.strip()
    add_exchanges(batch, agent, system, found)
    return True


def _read_chats(batch: ImportBatch, file: IO[bytes], name: str, size: int) -> None:
    with progress(f"Reading {name}, in MB", size // _CHUNK_CHARS, 5) as advance:
        unknown = sum(not _read_chat(batch, chat) for chat in _items(file, advance))
    if unknown:
        raise VaultError(f"{unknown:,} entries of {name} are no ChatGPT or Claude.ai chat")


def read_export(batch: ImportBatch, file: Path) -> None:
    if file.suffix.lower() != ".zip":
        with file.open("rb") as stream:
            _read_chats(batch, stream, file.name, file.stat().st_size)
        return
    with zipfile.ZipFile(file) as archive:
        members = [each for each in archive.infolist() if not each.is_dir()]
        chats = [each for each in members if CONVERSATIONS.fullmatch(PurePosixPath(each.filename).name)]
        if not chats:
            batch.skipped[batch.file] = "it holds no conversations.json"
        elif len(members) > len(chats):
            batch.skipped[f"{len(members) - len(chats):,} more files in {batch.file}"] = "only chats are read"
        for member in chats:
            with archive.open(member) as stream:
                _read_chats(batch, stream, member.filename, member.file_size)
