"""Has the system's scheduler, or OpenClaw's, run `maintain` every hour."""

import json
import plistlib
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from vaultmem.config import Settings
from vaultmem.errors import VaultError
from vaultmem.install.hosts import folder_from, program
from vaultmem.models.openclaw import json_output, run_openclaw
from vaultmem.store.journal import write_atomically
from vaultmem.store.log import digest


@dataclass
class Schedule:
    """Does each step, or in a dry run only lists it."""

    vault: Path
    dry_run: bool
    steps: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"vaultmem-{digest(self.vault)[:8]}"

    @property
    def command(self) -> list[str]:
        return program(self.vault, "maintain", "--quiet")

    def _run(self, *command: str, stdin: str = "", may_fail: bool = False) -> None:
        self.steps.append(f"run {shlex.join(command)}")
        done = (
            None if self.dry_run else subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=60)
        )
        if done and done.returncode and not may_fail:
            raise VaultError(f"{command[0]} failed: {done.stderr.strip()}. Try `--via openclaw`, or HEARTBEAT.md.")

    def _file(self, file: Path, data: bytes | None) -> None:
        self.steps.append(f"{'write' if data else 'delete'} {file}")
        if data and not self.dry_run:
            write_atomically(file, data)
        elif not self.dry_run:
            file.unlink(missing_ok=True)

    def _cron(self, install: bool) -> None:
        listed = subprocess.run(["crontab", "-l"], capture_output=True, text=True, timeout=60)
        if (
            listed.returncode
            and "no crontab" not in listed.stderr.lower()
            and "no such file" not in listed.stderr.lower()
        ):
            raise VaultError(f"Your crontab cannot be read: {listed.stderr.strip()}. It was left as it is.")
        lines = [line for line in listed.stdout.splitlines() if not line.endswith(f"# {self.name}")]
        # To cron, a bare % ends the command.
        ours = f"17 * * * * {shlex.join(self.command)} # {self.name}".replace("%", "\\%")
        self.steps.append(f"{'add' if install else 'remove'} the crontab line: {ours}")
        self._run("crontab", "-", stdin="".join(f"{line}\n" for line in lines + [ours] * install))

    def _systemd(self, install: bool) -> None:
        folder = folder_from("XDG_CONFIG_HOME", ".config") / "systemd/user"
        start = shlex.join(self.command).replace("%", "%%").replace("$", "$$")
        units = {
            "service": f"[Service]\nType=oneshot\nExecStart={start}\n",
            "timer": "[Timer]\nOnCalendar=hourly\nPersistent=true\n\n[Install]\nWantedBy=timers.target\n",
        }
        if not install:
            self._run("systemctl", "--user", "disable", "--now", f"{self.name}.timer", may_fail=True)
        for kind, text in units.items():
            self._file(folder / f"{self.name}.{kind}", text.encode() if install else None)
        if install:
            self._run("systemctl", "--user", "enable", "--now", f"{self.name}.timer")

    def _launchd(self, install: bool) -> None:
        file = Path.home() / f"Library/LaunchAgents/{self.name}.plist"
        self._run("launchctl", "unload", str(file), may_fail=True)
        job = {"Label": self.name, "ProgramArguments": self.command, "StartInterval": 3600}
        self._file(file, plistlib.dumps(job) if install else None)
        if install:
            self._run("launchctl", "load", str(file))

    def _windows(self, install: bool) -> None:
        what = ("/Create", "/SC", "HOURLY", "/TR", subprocess.list2cmdline(self.command)) if install else ("/Delete",)
        self._run("schtasks", *what, "/TN", self.name, "/F", may_fail=not install)

    def by_system(self, install: bool) -> None:
        if by_platform := {"darwin": self._launchd, "win32": self._windows}.get(sys.platform):
            by_platform(install)
        elif shutil.which("crontab"):
            self._cron(install)
        elif shutil.which("systemctl"):
            self._systemd(install)
        else:
            raise VaultError("Neither cron nor systemd was found. Use `--via openclaw`, or a timer of your own.")

    def by_openclaw(self, install: bool, settings: Settings) -> None:
        self.steps.append(f"{'add' if install else 'remove'} OpenClaw's cron job {self.name}")
        if self.dry_run:
            return
        for job in json_output(run_openclaw(settings, "cron", "list", "--all", "--json")).get("jobs", []):
            if job.get("name") == self.name:
                run_openclaw(settings, "cron", "rm", job["id"])
        if install:
            what = ("--name", self.name, "--cron", "17 * * * *", "--command-argv", json.dumps(self.command))
            run_openclaw(settings, "cron", "add", *what, "--announce", "--best-effort-deliver", "--json")
