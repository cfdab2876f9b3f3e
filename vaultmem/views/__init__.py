"""MEMORY.md and its siblings: render them, and read edits back."""

from collections.abc import Callable
from dataclasses import replace

from vaultmem.notes.encoding import decode
from vaultmem.store.change import Change
from vaultmem.store.store import Store
from vaultmem.store.writer import Request, Result, apply
from vaultmem.views.edits import read_edits, save_revisions
from vaultmem.views.render import REGIONS, render_views


def write(store: Store, request: Request, build: Callable[[Change], Result], render: bool = False) -> Result:
    """Apply a change and keep the views in step. A person's edits in them go first, as their own change."""
    store.require_vault()

    def with_views(change: Change) -> Result:
        result = build(change)
        if render or change.changed or change.removed:
            render_views(change)
        return result

    def edits(change: Change) -> None:
        read_edits(change)
        change.is_batched = not change.after
        if change.after:
            render_views(change)

    with store.locked():
        _apply(store, replace(request, op="view edit", agent="", session=""), edits)
        return _apply(store, request, with_views)


def _apply(store: Store, request: Request, build: Callable[[Change], Result]) -> Result:
    """A view's copy is kept only once the change is saved, so that one which never was leaves no text behind."""
    change, result = apply(store, request, lambda change: (change, build(change)))
    for path, data in change.after.items():
        if data and not request.dry_run and (path in REGIONS or b"<!-- vaultmem:begin project " in data):
            save_revisions(store, decode(data).text)
    return result
