"""Claude Code's transcript."""

import re
from collections.abc import Iterable

from vaultmem.importers.exchange import Exchange, Line, json_lines, note_command, objects_at, quoted, text_at, value_at
from vaultmem.memory.transcript import text_of

_REFUSAL = re.compile(r"The user doesn't want to .{0,300}?the user said:\s*(.*?)(?:\n\nNote: .*)?", re.S)
_ANSWER = re.compile(r'"([^"]+)"="(.*?)"(?=, "|\.(?: |$))', re.S)
_NOT_RUN = ("The user doesn't want", "[Request interrupted", "<tool_use_error>", "Permission ")
_NOT_TYPED = ("[Request interrupted", "<local-command-", "<bash-stdout>")
# These drive the program as the SDK does, for a person.
_EDITORS = ("claude-vscode", "claude-desktop", "local-agent", "remote")


def is_headless(entrypoint: str, is_unattended: bool) -> bool:
    return not entrypoint.startswith(_EDITORS) and (is_unattended or entrypoint.startswith("sdk"))


def _is_script(line: Line) -> bool | None:
    """None if the line does not say."""
    if not any(key in line for key in ("entrypoint", "promptSource", "turnOrigin")):
        return None
    return is_headless(text_at(line, "entrypoint"), "sdk" in (line.get("promptSource"), line.get("turnOrigin")))


def _element(name: str, text: str) -> str:
    found = re.search(rf"<{name}>(.*)</{name}>", text, re.S)
    return found[1].strip() if found else ""


def _as_typed(text: str) -> str:
    if text.startswith("<command-"):
        return f"{_element('command-name', text)} {_element('command-args', text)}".strip()
    if text.startswith("<bash-input>"):
        return f"`! {_element('bash-input', text)}`"
    return text


def _words_with_result(line: Line, part: Line, tool: str) -> str:
    """What the person typed when refusing a tool call, or in answer to the agent's question."""
    result = text_of(part.get("content")) or ""
    if tool == "AskUserQuestion" or value_at(line, "toolUseResult", "answers"):
        answers = value_at(line, "toolUseResult", "answers")
        pairs = answers.items() if isinstance(answers, dict) else _ANSWER.findall(result)
        if answered := "\n".join(f"{quoted(str(question))}\n{answer}" for question, answer in pairs):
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
        return quoted(_element("result", text) or _element("summary", text) or "A background task ended.")
    return _as_typed(text) if value_at(line, "origin", "kind") in (None, "human") else quoted(text)


def _note_result(found: list[Exchange], call: Line, result: Line) -> None:
    has_worked, output = not result.get("is_error"), text_of(result.get("content")) or ""
    found[-1].tools.append((str(call.get("name")), has_worked))
    if text_at(call, "input", "command") and not output.startswith(_NOT_RUN):
        note_command(found, call["input"]["command"], has_worked, output)


def _exchange(prompt: str, offset: int, line: Line) -> Exchange:
    session, folder = text_at(line, "sessionId"), text_at(line, "cwd")
    return Exchange(prompt, text_at(line, "uuid"), line.get("timestamp"), offset, session, folder, _is_script(line))


def exchanges(lines: Iterable[bytes]) -> list[Exchange]:
    found: list[Exchange] = []
    calls: dict[str, Line] = {}
    for offset, line in json_lines(lines):
        kind, content = line.get("type"), value_at(line, "message", "content")
        if value_at(line, "attachment", "type") == "queued_command":
            is_typed = value_at(line, "attachment", "commandMode") in (None, "prompt")
            kind, content = "user" if is_typed else "", value_at(line, "attachment", "prompt")
        if kind not in ("user", "assistant") or line.get("isSidechain") or line.get("isCompactSummary"):
            continue
        text = (text_of(content) or "").strip()
        if kind == "assistant" and text and found:
            found[-1].reply = text
        for part in objects_at(content):
            if part.get("type") == "tool_use":
                calls[str(part.get("id"))] = part
            elif part.get("type") == "tool_result":
                call = calls.pop(str(part.get("tool_use_id")), {})
                if call and found:
                    _note_result(found, call, part)
                if words := _words_with_result(line, part, str(call.get("name"))).strip():
                    found.append(_exchange(words, offset, line))
        if kind == "user" and (prompt := _prompt(line, text)) is not None:
            found.append(_exchange(prompt, offset, line))
    return found
