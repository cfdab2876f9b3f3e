"""Claude Code's transcript. Its format is not promised to last, so what is not understood is skipped."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from vaultmem.memory.commands import Command
from vaultmem.memory.transcript import text_of

Line = dict[str, Any]

_REFUSAL = re.compile(r"The user doesn't want to .{0,300}?the user said:\s*(.*?)(?:\n\nNote: .*)?", re.S)
_ANSWER = re.compile(r'"([^"]+)"="(.*?)"(?=, "|\.(?: |$))', re.S)
_NOT_RUN = ("The user doesn't want", "[Request interrupted", "<tool_use_error>", "Permission ")
_NOT_TYPED = ("[Request interrupted", "<local-command-", "<bash-stdout>")


@dataclass
class Exchange:
    """What set the agent to work, and the last words of its answer. `offset` is where its line starts."""

    offset: int
    line: Line
    prompt: str
    reply: str = ""
    tools: list[tuple[str, bool]] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)

    def messages(self) -> list[dict[str, Any]]:
        """None for a scheduled prompt, or for one of the program's own commands, such as /exit."""
        if not self.prompt or (not self.reply and re.fullmatch(r"/\S+", self.prompt)):
            return []
        about = {"id": self.line.get("uuid"), "time": self.line.get("timestamp")}
        reply = {"role": "assistant", "content": self.reply, "commands": self.commands, **about}
        return [{"role": "user", "content": self.prompt, **about}, reply]


def _element(name: str, text: str) -> str:
    found = re.search(rf"<{name}>(.*)</{name}>", text, re.S)
    return found[1].strip() if found else ""


def _field(line: Line, name: str, key: str) -> Any:
    return line[name].get(key) if isinstance(line.get(name), dict) else None


def _as_typed(text: str) -> str:
    if text.startswith("<command-"):
        return f"{_element('command-name', text)} {_element('command-args', text)}".strip()
    if text.startswith("<bash-input>"):
        return f"`! {_element('bash-input', text)}`"
    return text


def _relayed(text: str) -> str:
    return "\n".join(f"> {line}" for line in text.split("\n"))


def _words_with_result(line: Line, part: Line, tool: str) -> str:
    """What the person typed when refusing a tool call, or in answer to the agent's question."""
    result = text_of(part.get("content")) or ""
    if tool == "AskUserQuestion" or _field(line, "toolUseResult", "answers"):
        answers = _field(line, "toolUseResult", "answers")
        pairs = answers.items() if isinstance(answers, dict) else _ANSWER.findall(result)
        if answered := "\n".join(f"{_relayed(str(question))}\n{answer}" for question, answer in pairs):
            return answered
    if isinstance(line.get("userFeedback"), str):
        return str(line["userFeedback"])
    refusal = _REFUSAL.fullmatch(result) if part.get("is_error") else None
    return refusal[1] if refusal else ""


def _prompt(line: Line, text: str) -> str | None:
    """None if the line starts no exchange, and empty if it starts one that is no conversation."""
    if line.get("turnOrigin") == "scheduled":
        return ""
    if line.get("isMeta") or not text or text.startswith(_NOT_TYPED):
        return None
    if text.startswith("<task-notification>"):
        return _relayed(_element("result", text) or _element("summary", text) or "A background task ended.")
    return _as_typed(text) if _field(line, "origin", "kind") in (None, "human") else _relayed(text)


def _note_result(found: list[Exchange], call: Line, result: Line) -> None:
    exchange, has_worked = found[-1], not result.get("is_error")
    exchange.tools.append((str(call.get("name")), has_worked))
    command, output = _field(call, "input", "command"), text_of(result.get("content")) or ""
    if not isinstance(command, str) or output.startswith(_NOT_RUN):
        return
    # The person may have stepped in between a failure and its cure.
    if not exchange.commands and len(found) > 1:
        exchange.commands += [each for each in found[-2].commands[-1:] if not each.has_worked]
    exchange.commands.append(Command(command, has_worked, "" if has_worked else output))


def _parsed(lines: Iterable[bytes]) -> Iterator[tuple[int, Line]]:
    offset = 0
    for raw in lines:
        try:
            line = json.loads(raw)
        except (ValueError, RecursionError):
            line = None
        if isinstance(line, dict) and not line.get("isSidechain") and not line.get("isCompactSummary"):
            yield offset, line
        offset += len(raw)


def exchanges(lines: Iterable[bytes]) -> list[Exchange]:
    found: list[Exchange] = []
    calls: dict[str, Line] = {}
    for offset, line in _parsed(lines):
        kind, content = line.get("type"), _field(line, "message", "content")
        if _field(line, "attachment", "type") == "queued_command":
            is_typed = _field(line, "attachment", "commandMode") in (None, "prompt")
            kind, content = "user" if is_typed else "", _field(line, "attachment", "prompt")
        if kind not in ("user", "assistant"):
            continue
        text = (text_of(content) or "").strip()
        if kind == "assistant" and text and found:
            found[-1].reply = text
        for part in (each for each in content if isinstance(each, dict)) if isinstance(content, list) else ():
            if part.get("type") == "tool_use":
                calls[str(part.get("id"))] = part
            elif part.get("type") == "tool_result":
                call = calls.pop(str(part.get("tool_use_id")), {})
                if call and found:
                    _note_result(found, call, part)
                if words := _words_with_result(line, part, str(call.get("name"))).strip():
                    found.append(Exchange(offset, line, words))
        if kind == "user" and (prompt := _prompt(line, text)) is not None:
            found.append(Exchange(offset, line, prompt))
    return found
