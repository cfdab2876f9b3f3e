"""Plays conversations to a vault as Claude Code would, through the hook's handler, and has a model reflect on them."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from vaultmem import Vault
from vaultmem.daemon.alone import InProcess
from vaultmem.hosts.events import handle


def hook(vault: Vault, name: str, session: str, folder: Path, **more: object) -> str:
    """Returns what is injected."""
    event = json.dumps({"hook_event_name": name, "session_id": session, "cwd": str(folder), **more})
    output = handle(InProcess(str(vault.path), lambda work: work(), is_late=False), "claude-code", "", event, {})
    return json.loads(output)["hookSpecificOutput"]["additionalContext"] if output else ""


def repository(parent: Path, project: str | None) -> Path:
    folder = parent / (project or "home")
    (folder / ".git" if project else folder).mkdir(parents=True, exist_ok=True)
    return folder


class Model:
    """Answers come from a file of recorded ones. With `command`, they are asked of that and recorded."""

    def __init__(self, file: Path, command: str | None) -> None:
        self.file, self.command = file, command
        self.recorded = [] if command else [json.loads(line) for line in file.read_text("utf-8").splitlines()]
        self.proposed = self.sent = 0
        self.rejected: list[dict[str, str]] = []
        if command:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("")

    def _answer(self, batch: str, prompt: str) -> dict[str, Any]:
        if not self.command:
            return next((each for each in self.recorded if each["batch"] == batch), {"batch": batch})
        said = subprocess.run(self.command, shell=True, input=prompt, capture_output=True, text=True, check=True)
        answer = json.loads(said.stdout)
        with self.file.open("a", encoding="utf-8") as file:
            print(json.dumps(answer, ensure_ascii=False), file=file)
        return answer

    def reflect(self, vault: Vault) -> None:
        """Each batch is answered once."""
        while (prompt := vault.reflect_prompt()).batch:
            answer = self._answer(prompt.batch, prompt.prompt)
            result = vault.reflect_apply(answer)
            self.sent += len(prompt.prompt)
            self.proposed += len(answer.get("memories", []))
            texts = {each["text"] for each in answer.get("memories", [])}
            self.rejected += [each for each in result.rejected if each["text"] in texts]
            if not result.batches:
                vault.reflect_apply({"batch": prompt.batch})


def set_clock(time: str) -> None:
    os.environ["VAULTMEM_NOW"] = time
