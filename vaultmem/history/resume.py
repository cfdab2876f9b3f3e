"""Puts back the changes that an aborted rebase or merge took out of the work tree."""

import shutil

from vaultmem.errors import VaultError, warn
from vaultmem.store import interim
from vaultmem.store.change import Change
from vaultmem.store.store import Store
from vaultmem.store.writer import Request
from vaultmem.views import write


def resume(store: Store) -> None:
    """Called before a read too: git runs no hook on `--abort`, and a forgotten memory must not show again."""
    if not store.is_vault or not interim.folder(store).exists() or store.repository.unfinished():
        return

    def build(change: Change) -> None:
        change.subject = "views rebuilt"

    try:
        with store.locked():
            # Every write begins by replaying them.
            write(store, Request("sync"), build, render=True)
            if not store.repository.unfinished():
                shutil.rmtree(interim.folder(store), ignore_errors=True)
    except VaultError as error:
        warn(f"Changes made during a rebase or merge are not back in place yet. {error}")
