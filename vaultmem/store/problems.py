"""Failures of work that nobody was watching, kept for `status` to show."""

from contextlib import suppress

from vaultmem.notes.encoding import one_line, shorten
from vaultmem.store.journal import write_atomically
from vaultmem.store.redact import redact
from vaultmem.store.store import Store

_KEPT = 20


def problems(store: Store) -> list[str]:
    try:
        return (store.state / "problems.log").read_text("utf-8", "replace").splitlines()
    except OSError:
        return []


def report_problem(store: Store, where: str, cause: object) -> None:
    line = f"{store.settings.now():%Y-%m-%d %H:%M} {where}: {shorten(one_line(redact(str(cause))), 400)}"
    with suppress(OSError):
        write_atomically(store.state / "problems.log", "\n".join([*problems(store), line][-_KEPT:]).encode())
