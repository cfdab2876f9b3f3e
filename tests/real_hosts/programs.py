"""Runs the pinned hosts in .tools/, with a scratch home and an emptied environment, against the mock model."""

import fcntl
import json
import os
import pty
import re
import shutil
import signal
import struct
import subprocess
import termios
import threading
import time
from contextlib import suppress
from pathlib import Path

from helpers import wait_for, write

TOOLS = Path(__file__).parents[2] / ".tools"
KEY = "made-up-key-for-the-mock-model"
_PROGRAMS = {
    "claude-code": "@anthropic-ai/claude-code-*/claude",
    "codex": "@openai/codex-*/vendor/*/*/codex",
    "gemini": ".bin/gemini",
    "opencode": "opencode-*-*/bin/opencode",
}
_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*)|\s")


def program(host):
    return str(min((TOOLS / "hosts/node_modules").glob(_PROGRAMS[host]), key=lambda path: len(str(path))))


def environment(home, url):
    """The mock is also the proxy, and refuses to connect: nothing leaves the machine."""
    on = """CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC DISABLE_TELEMETRY DISABLE_AUTOUPDATER OPENCODE_DISABLE_AUTOUPDATE
        OPENCODE_DISABLE_MODELS_FETCH OPENCODE_DISABLE_DEFAULT_PLUGINS OPENCODE_DISABLE_LSP_DOWNLOAD"""
    (home / "tmp").mkdir(parents=True, exist_ok=True)
    return {
        "HOME": str(home),
        "TMPDIR": str(home / "tmp"),
        "PATH": f"{TOOLS / 'node/bin'}:{Path(shutil.which('node') or '/bin/node').parent}:/usr/bin:/bin",
        "LANG": "C.UTF-8",
        "TERM": "xterm-256color",
        "NO_PROXY": "127.0.0.1,localhost",
        "GEMINI_CLI_TRUST_WORKSPACE": "true",
        "npm_config_offline": "true",
        **dict.fromkeys(on.split(), "1"),
        **dict.fromkeys(("ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "HTTPS_PROXY", "HTTP_PROXY"), url),
        **dict.fromkeys(("ANTHROPIC_API_KEY", "GEMINI_API_KEY", "MOCK_KEY"), KEY),
    }


def configure(home, url, project):
    """Each host as after its first start, with `project` trusted."""
    claude = {
        "hasCompletedOnboarding": True,
        "hasSeenAutoDefaultNudge": True,
        "customApiKeyResponses": {"approved": [KEY[-20:]]},
        "projects": {str(project): {"hasTrustDialogAccepted": True}},
    }
    gemini = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "privacy": {"usageStatisticsEnabled": False},
        "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        "model": {"name": "gemini-2.5-flash"},
    }
    provider = {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": f"{url}/v1"}, "models": {"m1": {}}}
    for path, settings in {
        ".claude.json": claude,
        ".claude/settings.json": {"permissions": {"defaultMode": "default"}},
        ".gemini/settings.json": gemini,
        ".config/opencode/opencode.json": {"model": "mock/m1", "provider": {"mock": provider}},
    }.items():
        write(home, path, json.dumps(settings, indent=2) + "\n")
    codex = f"""model = "mock"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
features = {{ plugins = false, apps = false, daemon_auto_start = false }}

[model_providers.mock]
name = "mock"
base_url = "{url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"

[projects."{project}"]
trust_level = "trusted"
"""
    write(home, ".codex/config.toml", codex)


class Terminal:
    """A program as a person runs it."""

    def __init__(self, command, env, folder):
        self._keys, tty = pty.openpty()
        fcntl.ioctl(tty, termios.TIOCSWINSZ, struct.pack("4H", 50, 160, 0, 0))
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), tty)
        self.process = subprocess.Popen(command, env=env, cwd=folder, start_new_session=True, **streams)
        os.close(tty)
        self._output = b""
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(OSError):
            while data := os.read(self._keys, 65536):
                self._output += data
                for question, answer in ((b"\x1b[6n", b"\x1b[1;1R"), (b"\x1b[c", b"\x1b[?62c")):
                    if question in data:
                        os.write(self._keys, answer)

    @property
    def shown(self):
        """Without spaces, which programs often draw by moving the cursor."""
        return _ESCAPES.sub("", self._output.decode(errors="replace"))

    def expect(self, text, seconds=60):
        try:
            wait_for(lambda: text.replace(" ", "") in self.shown, seconds)
        except AssertionError:
            raise AssertionError(f"{text!r} is not on the screen: {self.shown[-3000:]}") from None
        self._output = b""

    def press(self, *keys):
        for key in keys:
            # Keys that come at once are taken for a paste.
            time.sleep(0.7)
            os.write(self._keys, key.encode())

    def say(self, text):
        self.press(text, "\r")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        os.close(self._keys)
