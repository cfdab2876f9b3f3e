"""Lets a change go by meaning, though no model may run while the vault is locked."""

import time
from collections.abc import Callable
from contextlib import suppress

from vaultmem.errors import VaultError
from vaultmem.store.change import Change, FileChangedError
from vaultmem.store.store import Store
from vaultmem.store.writer import Request

# What is chosen with one round's vectors may call for more.
_ROUNDS = 4
# A search waits for the model, so it gets its turn between batches.
_AT_ONCE = 16
_WAIT_SECONDS = 5


def rehearse(store: Store, request: Request, build: Callable[[Change], object], is_urgent: bool = True) -> None:
    """Build the change without saving it, and embed what it lacked. If someone waits, rules take over in time."""
    deadline = None
    for _ in range(_ROUNDS if store.is_vault and store.models.source("embed") else 0):
        trial = Change(store, request.op, request.agent, request.session)
        with suppress(VaultError, FileChangedError):
            build(trial)
        texts = list(trial.unembedded)
        if not texts:
            return
        for start in range(0, len(texts), _AT_ONCE):
            if not store.vectors.add(texts[start : start + _AT_ONCE], is_urgent):
                return
            # The first batch also loads the model.
            deadline = deadline or time.monotonic() + _WAIT_SECONDS
            if is_urgent and time.monotonic() > deadline:
                return
