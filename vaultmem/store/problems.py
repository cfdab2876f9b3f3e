"""Failures of work that nobody was watching, kept for `status` to show."""

import os
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

import platformdirs

from vaultmem.config import Settings
from vaultmem.errors import VaultError
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.privacy.secrets import redact
from vaultmem.store.journal import write_atomically
from vaultmem.store.store import Store

_KEPT = 20
_SHOWN_FOR = timedelta(days=7)


def _file(root: str | Path) -> Path:
    """A hook that points at no vault reports to the user's own folder, which every `status` reads."""
    with suppress(VaultError, OSError):
        if root and (store := Store(root, Settings(use_parent_repo=True))).is_vault:
            return store.state / "problems.log"
    return platformdirs.user_state_path("vaultmem") / "problems.log"


def _lines(file: Path) -> list[str]:
    try:
        return file.read_text("utf-8", "replace").splitlines()
    except OSError:
        return []


def _now() -> datetime:
    return datetime.fromisoformat(os.environ["VAULTMEM_NOW"]) if os.environ.get("VAULTMEM_NOW") else datetime.now()


def problems(root: Path, within: timedelta = _SHOWN_FOR) -> list[str]:
    lines = [line for file in {_file(root), _file("")} for line in _lines(file)]
    return sorted(line for line in lines if line >= f"{_now() - within:%Y-%m-%d %H:%M}")


def clear_problems(root: Path) -> None:
    for file in (_file(root), _file("")):
        file.unlink(missing_ok=True)


def report_problem(root: str | Path, where: str, cause: object) -> None:
    said = f" {where}: {shorten(one_line(redact(str(cause) or type(cause).__name__)), 400)}"
    file = _file(root)
    with suppress(OSError, ValueError):
        lines = [line for line in _lines(file) if not line.endswith(said)] + [f"{_now():%Y-%m-%d %H:%M}{said}"]
        write_atomically(file, "\n".join(lines[-_KEPT:]).encode(errors="replace"))
