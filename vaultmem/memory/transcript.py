"""A transcript, in any of the accepted forms, to messages."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from vaultmem.errors import MAX_MESSAGE_CHARS, MAX_TRANSCRIPT_BYTES, VaultError, warn
from vaultmem.language.kinds import speaker_roles
from vaultmem.memory.commands import Command, commands_text
from vaultmem.store.foreign import split_label
from vaultmem.store.log import COMMANDS

Transcript = str | Iterable[Mapping[str, Any]]
_NOT_SPOKEN = ("system", "developer", "tool", "toolresult", "tool_result", "function")
_FORMS = 'Give JSON lines or a list of {"role", "content"}, or text with `User:` and `Assistant:` labels.'


@dataclass(frozen=True)
class Message:
    role: str
    text: str
    name: str = ""
    time: datetime | None = None
    id: str = ""


def read_messages(transcript: Transcript) -> list[Message]:
    """What people and the assistant said. System prompts and tool results are left out."""
    records = _parse(transcript) if isinstance(transcript, str) else transcript
    if isinstance(records, Mapping):
        records = [records]
    messages = (_message(record, number) for number, record in enumerate(records, 1))
    return [message for message in messages if message]


def host_messages(records: Iterable[Mapping[str, Any]]) -> list[Message]:
    """A host cannot correct its input, so a time that cannot be read is left out, and no length is refused.

    A reply's `commands` are each a command, whether it worked, and its error output.
    """
    messages = []
    for record in records:
        try:
            time = parse_time(record.get("time"))
        except ValueError:
            time = None
        role = "guest" if record.get("owner") is False and record["role"] == "user" else record["role"]
        messages.append(Message(role, record["content"], record.get("name") or "", time, str(record.get("id") or "")))
        if commands := commands_text(Command(*each) for each in record.get("commands") or ()):
            messages.append(replace(messages[-1], role="assistant", text=commands, name=COMMANDS))
    return messages


def _parse(text: str) -> Any:
    if len(text) > MAX_TRANSCRIPT_BYTES:
        raise VaultError(f"The transcript is over {MAX_TRANSCRIPT_BYTES // 1_000_000} MB. Capture it in parts.")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if fenced := re.fullmatch(r"```(?:jsonl?)?\n([\[{].*)\n```", text.strip(), re.S):
        text = fenced[1]
    if not re.match(r'\s*(?:\{|\[\s*(?:[{\]\["]|$))', text):
        return _parse_plain(text) if text.strip() else []
    values = read_json_values(text, "The transcript")
    if len(values) == 1 and isinstance(values[0], dict) and "role" not in values[0]:
        return values[0].get("messages", values)
    return values[0] if len(values) == 1 and isinstance(values[0], list) else values


def read_json_values(text: str, what: str) -> list[Any]:
    """One JSON value or many, on any lines. A writer may still be in the middle of the last."""
    decoder = json.JSONDecoder(strict=False)
    values: list[Any] = []
    position = 0
    start = re.compile(r"[^\s,\ufeff]")
    while found := start.search(text, position):
        try:
            value, position = decoder.raw_decode(text, found.start())
        except RecursionError:
            raise VaultError(f"{what} nests too deeply to be read. Check that it is the right file.") from None
        except ValueError as error:
            if values and "\n" not in text[found.start() :]:
                warn(f"{what} ends in an unfinished line, which was skipped.")
                break
            raise VaultError(f"{what} is not valid JSON: {error}. Correct that line; nothing was written.") from None
        values.append(value)
    return values


def _parse_plain(text: str) -> list[dict[str, Any]]:
    turns: list[tuple[str, str, list[str]]] = []
    in_code = False
    for line in text.split("\n"):
        role, name, said = split_label(line.strip())
        if role and not in_code:
            turns.append((role, name, [said]))
        elif name.lower() in _NOT_SPOKEN and not in_code and (not turns or turns[-1][0] != "assistant"):
            turns.append(("system", "", []))
        elif turns:
            turns[-1][2].append(line)
        in_code ^= line.count("```") % 2 == 1
    if not turns:
        raise VaultError(f"No turns were found in the transcript. {_FORMS}")
    return [{"role": role, "name": name, "content": "\n".join(lines)} for role, name, lines in turns]


def text_of(content: object) -> str | None:
    """The words of a message whose content is text or a list of typed parts; None if it is neither."""
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list):
        return None
    parts = (part if isinstance(part, Mapping) else {"text": part} for part in content)
    spoken = (part for part in parts if part.get("type", "text") in ("text", "input_text", "output_text"))
    return "\n".join(part["text"] for part in spoken if isinstance(part.get("text"), str))


def parse_time(value: object) -> datetime | None:
    """An ISO time, or seconds or milliseconds since 1970. Raises ValueError for anything else."""
    if value in (None, ""):
        return None
    try:
        if isinstance(value, int | float) or re.fullmatch(r"\d{9,}(\.\d+)?", str(value)):
            number = float(str(value))
            time = datetime.fromtimestamp(number / 1000 if number > 1e11 else number, UTC)
        else:
            time = datetime.fromisoformat(re.sub(r" ?(?:UTC|z)$", "Z", str(value).strip().replace("/", "-")))
    except (OverflowError, OSError) as error:
        raise ValueError(error) from None
    if not 1900 < time.year < 3000:
        raise ValueError(value)
    return time


def _message(record: object, number: int) -> Message | None:
    if not isinstance(record, Mapping):
        raise VaultError(f"Message {number} is not an object. {_FORMS}")
    values = {str(key).strip().lower(): value for key, value in record.items()}
    if "role" not in values or ("content" not in values and "tool_calls" not in values):
        raise VaultError(f"Message {number} lacks `role` or `content`. {_FORMS}")
    label = str(values["role"]).strip().lower()
    if label in _NOT_SPOKEN:
        return None
    role = label if label == "guest" else speaker_roles().get(label)
    if not role:
        raise VaultError(f"Message {number} has the role {label[:40]!r}. Use user, assistant, system or tool.")
    text = text_of(values.get("content"))
    if text is None:
        raise VaultError(f"The `content` of message {number} must be text, or a list of text parts.")
    if len(text) > MAX_MESSAGE_CHARS:
        raise VaultError(f"Message {number} is over {MAX_MESSAGE_CHARS:,} characters. Shorten or split it.")
    given = values.get("time", values.get("timestamp"))
    try:
        time = parse_time(given)
    except ValueError:
        raise VaultError(f"Message {number} has the time {given!r}. Write it as 2026-03-05T14:02:11.") from None
    if role == "user" and str(values.get("owner")).strip().lower() in ("false", "no", "0"):
        role = "guest"
    identifier = values.get("id")
    return Message(role, text, str(values.get("name") or ""), time, "" if identifier is None else str(identifier))
