"""OpenClaw's own agent as the chat model."""

import json
import os
import re
import subprocess
from typing import Any

from vaultmem.config import Settings
from vaultmem.errors import VaultError
from vaultmem.models.common import Messages, json_in

# Capture and recall skip a turn that starts with this.
MARK = "[vaultmem model call]"


def run_openclaw(settings: Settings, *arguments: str, seconds: int = 300) -> str:
    import shutil

    program = shutil.which(os.path.expanduser(settings.openclaw_bin))
    if not program:
        raise VaultError(f"{settings.openclaw_bin} was not found. Put it on PATH, or set OPENCLAW_BIN.")
    try:
        done = subprocess.run([program, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise VaultError(f"`openclaw {arguments[0]}` gave no answer in {seconds} s. Check its gateway.") from None
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).decode(errors="replace").split())[-300:]
        raise VaultError(f"`openclaw {arguments[0]}` failed: {said}")
    return done.stdout.decode(errors="replace")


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
        arguments = ("--session-id", self._settings.openclaw_session_id, "--message", f"{prompt}\n{exchange}", "--json")
        answer = json_output(run_openclaw(self._settings, "agent", *arguments, seconds=self._settings.model_timeout))
        return str(answer.get("result", answer)["payloads"][0]["text"])
