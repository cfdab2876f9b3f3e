"""The user's own Claude Code or Codex as the chat model. It signs in by itself: no token passes through here."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from vaultmem.config import Settings
from vaultmem.errors import VaultError
from vaultmem.models.common import Messages, json_in
from vaultmem.privacy.secrets import redact

# A program that finds these takes itself for a child of the session that started the hook.
_OF_A_SESSION = ("CLAUDECODE", "CLAUDE_CODE_ENTRYPOINT", "CLAUDE_CODE_SESSION_ATTENDED")


def run_program(name: str, setting: str, arguments: list[str], seconds: int, stdin: str = "") -> str:
    """From an empty folder, and with our hooks off, so that the call is never captured."""
    program = shutil.which(os.path.expanduser(name))
    if not program:
        raise VaultError(f"{name} was not found. Put it on PATH, or set `{setting}`.")
    env = {key: value for key, value in os.environ.items() if key not in _OF_A_SESSION} | {"VAULTMEM_OFF": "1"}
    with tempfile.TemporaryDirectory(prefix="vaultmem-") as folder:
        try:
            done = subprocess.run(
                [program, *arguments], input=stdin.encode(), capture_output=True, timeout=seconds, cwd=folder, env=env
            )
        except subprocess.TimeoutExpired:
            raise VaultError(f"`{name}` gave no answer in {seconds} s. Check that it runs and is signed in.") from None
    if done.returncode:
        said = json_in(done.stdout.decode(errors="replace")).get("result") or (done.stderr or done.stdout).decode(
            errors="replace"
        )
        raise VaultError(f"`{name}` failed: {redact(' '.join(str(said).split()))[-300:]}")
    return done.stdout.decode(errors="replace")


def _one_text(messages: Messages) -> str:
    return "\n\n".join(message["content"] for message in messages)


class ClaudeCode:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._model = settings, settings.chat_model.partition(":")[2] or "sonnet"

    def chat(self, messages: Messages, schema: dict[str, Any]) -> str:
        arguments = ["-p", "--safe-mode", "--no-session-persistence", "--tools", "", "--model", self._model]
        arguments += ["--system-prompt", messages[0]["content"], "--json-schema", json.dumps(schema)]
        arguments += ["--output-format", "json"]
        settings = self._settings
        output = run_program(
            settings.claude_bin, "claude_bin", arguments, settings.model_timeout, _one_text(messages[1:])
        )
        answer = json_in(output)
        if answer.get("is_error"):
            raise VaultError(f"it said: {redact(str(answer.get('result')))[:300]}")
        return (
            json.dumps(answer["structured_output"])
            if answer.get("structured_output")
            else str(answer.get("result") or "")
        )


class Codex:
    def __init__(self, settings: Settings) -> None:
        self._settings, self._model = settings, settings.chat_model.partition(":")[2]

    def chat(self, messages: Messages, schema: dict[str, Any]) -> str:
        arguments = ["exec", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only"]
        arguments += ["--disable", "hooks", "--disable", "shell_tool", "-c", 'web_search="disabled"']
        # Codex refuses a server's table that has no command, even to turn it off.
        arguments += ["-c", 'mcp_servers.vaultmem.command="vaultmem"', "-c", "mcp_servers.vaultmem.enabled=false"]
        arguments += ["--model", self._model] if self._model else []
        with tempfile.TemporaryDirectory(prefix="vaultmem-") as folder:
            file = Path(folder, "schema.json")
            file.write_text(json.dumps(schema), "utf-8")
            arguments += ["--output-schema", str(file), "-"]
            settings = self._settings
            return run_program(settings.codex_bin, "codex_bin", arguments, settings.model_timeout, _one_text(messages))
