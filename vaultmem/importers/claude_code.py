"""Claude Code's transcript. Its format is not promised to last, so what is not understood is skipped."""

import json
from dataclasses import dataclass, field
from typing import Any

from vaultmem.memory.transcript import text_of

_SKIPPED = ("isMeta", "isSidechain", "isCompactSummary")


@dataclass
class Exchange:
    """A person's message and the last words of the answer. `offset` is where its line starts."""

    offset: int
    line: dict[str, Any]
    prompt: str
    reply: str = ""
    tools: list[tuple[str, bool]] = field(default_factory=list)

    def messages(self) -> list[dict[str, Any]]:
        about = {"id": self.line.get("uuid"), "time": self.line.get("timestamp")}
        said = (("user", self.prompt), ("assistant", self.reply))
        return [{"role": role, "content": text, **about} for role, text in said if text]


def exchanges(data: bytes) -> list[Exchange]:
    found: list[Exchange] = []
    tool_names: dict[str, str] = {}
    end = 0
    for raw in data.splitlines(keepends=True):
        end += len(raw)
        try:
            line = json.loads(raw)
            kind, content = line["type"], line["message"]["content"]
        except (ValueError, TypeError, KeyError, RecursionError):
            continue
        if any(map(line.get, _SKIPPED)):
            continue
        text = (text_of(content) or "").strip()
        if kind == "user" and text and not text.startswith("[Request interrupted"):
            found.append(Exchange(end - len(raw), line, text))
        elif kind == "assistant" and text and found:
            found[-1].reply = text
        for part in (each for each in content if isinstance(each, dict)) if isinstance(content, list) else ():
            if part.get("type") == "tool_use":
                tool_names[str(part.get("id"))] = str(part.get("name"))
            elif found and (name := tool_names.get(str(part.get("tool_use_id")))):
                found[-1].tools.append((name, not part.get("is_error")))
    return found
