"""The Python API, which every door calls."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vaultmem import config
from vaultmem.api.curating import Curating
from vaultmem.api.finding import Finding
from vaultmem.api.history import History
from vaultmem.api.learning import Learning
from vaultmem.api.remembering import Remembering
from vaultmem.api.upkeep import Upkeep
from vaultmem.api.working import Working
from vaultmem.store.log import clean_name
from vaultmem.store.writer import Request

if TYPE_CHECKING:
    pass


class Vault(Remembering, Finding, Curating, History, Working, Learning, Upkeep):
    """A folder of markdown notes. Reading works on any folder; writing needs `Vault.init` once."""

    @classmethod
    def init(
        cls,
        path: str | os.PathLike[str],
        agent: str | None = None,
        *,
        seed: str | os.PathLike[str] | None = None,
        use_parent_repo: bool = False,
    ) -> Vault:
        """Make a vault, or adopt a folder of notes. Running it again changes nothing."""
        from vaultmem.upkeep.setup import init

        init(Path(path), Request("init", clean_name(agent or "")), Path(seed) if seed else None, use_parent_repo)
        return cls(path, agent)

    @staticmethod
    def preview_init(
        path: str | os.PathLike[str], *, seed: str | os.PathLike[str] | None = None, use_parent_repo: bool = False
    ) -> None:
        """The dry run of `init`, which has no vault to return."""
        from vaultmem.upkeep.setup import init

        init(Path(path), Request("init", dry_run=True), Path(seed) if seed else None, use_parent_repo)

    def remove_hooks(self) -> None:
        """Take the git hooks out. The notes and their history stay."""
        from vaultmem.store import hooks

        self._store.require_vault()
        hooks.remove(self._store.repository)

    def folders(self) -> dict[str, int]:
        """The top folders that agents can recall from, each with its number of notes."""
        counts: dict[str, int] = {}
        for path in sorted(self._store.listing.stamps()):
            folder = path.partition("/")[0] + "/" if "/" in path else "./"
            counts[folder] = counts.get(folder, 0) + 1
        return counts

    def config(self) -> dict[str, dict[str, Any]]:
        """Each setting's `value` and `origin`."""
        found = config.read_settings(self.path).items()
        return {name: {"value": value, "origin": origin} for name, (value, origin) in found}

    def set_config(self, name: str, value: object, *, user: bool = False, dry_run: bool = False) -> None:
        """Set it for this vault, or with `user` for all. Endpoints, commands and paths always go to the user's."""
        from vaultmem.upkeep.settings import set_setting

        set_setting(self._store, Request("config", self.agent, dry_run=dry_run), name, value, user)
        self._reopen()
