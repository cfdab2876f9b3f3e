"""OpenClaw's own agent as the chat model."""

import json
import os
import re
from typing import Any

from vaultmem.config import Settings
from vaultmem.models.common import Messages, json_in
from vaultmem.models.programs import run_program

# Capture and recall skip a turn that starts with this.
MARK = "[vaultmem model call]"


def run_openclaw(settings: Settings, *arguments: str, seconds: int = 300) -> str:
    return run_program(settings.openclaw_bin, "OPENCLAW_BIN", list(arguments), seconds)


def json_output(output: str) -> dict[str, Any]:
    """Plugins may print lines of their own before it."""
    start = re.search(r"^\{", output, re.M)
    return json_in(output[start.start() :]) if start else {}


class OpenClawAgent:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def chat(self, messages: Messages, schema: dict[str, Any]) -> str:
        exchange = "\n".join(f"{message['role']}: {message['content']}" for message in messages)
        prompt = f"{MARK}\nUse no tools. Answer the last message with JSON of this schema alone: {json.dumps(schema)}"
        # A session would send each earlier batch again, whoever's it was.
        session = f"{self._settings.openclaw_session_id}-{os.urandom(4).hex()}"
        arguments = ("--session-id", session, "--message", f"{prompt}\n{exchange}", "--json")
        answer = json_output(run_openclaw(self._settings, "agent", *arguments, seconds=self._settings.model_timeout))
        return str(answer.get("result", answer)["payloads"][0]["text"])
