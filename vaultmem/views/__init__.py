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
            _render(change, request.dry_run)
        return result

    def edits(change: Change) -> None:
        read_edits(change)
        change.is_batched = not change.after
        if change.after:
            _render(change, request.dry_run)

    with store.locked():
        apply(store, replace(request, op="view edit", agent="", session=""), edits)
        return apply(store, request, with_views)


def _render(change: Change, dry_run: bool) -> None:
    render_views(change)
    for path, data in change.after.items():
        if data and not dry_run and (path in REGIONS or b"<!-- vaultmem:begin project " in data):
            save_revisions(change.store, decode(data).text)
