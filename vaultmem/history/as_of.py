"""An index of the vault as it once was, read from git alone and kept for the next query."""

import shutil
from collections.abc import Iterator
from datetime import date, datetime

from vaultmem.errors import MAX_NOTE_BYTES, VaultError
from vaultmem.history.commits import commits, read_moment, shallow_note
from vaultmem.search.index import Index
from vaultmem.search.passages import ParsedNote, parse_text
from vaultmem.store.merge import text_in
from vaultmem.store.store import Store

_KEPT = 4
_READ_AT_ONCE = 500


def revision_at(store: Store, when: str | date) -> tuple[str, datetime]:
    """The commit that a date or revision means, and the time to rank by."""
    store.require_vault()
    is_date = isinstance(when, date) or (when[:4].isdigit() and len(when) < 7) or when[4:5] == "-"
    if not is_date and (revision := store.repository.commit_named(str(when))):
        return revision, commits(store, "-1", revision, "--")[0].time(store)
    try:
        moment = read_moment(store, when, is_end=True).replace(microsecond=0)
    except VaultError:
        raise VaultError(
            f"{when!r} is neither a date nor a revision. Give a date such as 2026-03-05, or a commit from "
            f"`vaultmem log`.{shallow_note(store)}"
        ) from None
    before = max(int(store.zoned(moment).timestamp()), 0)
    if not (revision := store.repository.attempt("rev-list", "-1", f"--min-age={before}", "HEAD")[1].decode().strip()):
        raise VaultError(f"The vault's history starts after {when}. Give a later date.{shallow_note(store)}")
    return revision, moment


class PastIndex(Index):
    def __init__(self, store: Store, revision: str, day: date) -> None:
        folder = store.cache / "as-of"
        for old in sorted(folder.glob("*/token"), key=lambda each: each.stat().st_mtime)[:-_KEPT]:
            if old.parent.name != revision:
                shutil.rmtree(old.parent, ignore_errors=True)
        super().__init__(store, folder / revision)
        self._revision, self._day = revision, day
        self._blobs: dict[str, str] | None = None

    def listing(self) -> dict[str, str]:
        """What is kept out today is kept out of the past too."""
        self.store.listing.stamps()
        if self._blobs is None:
            files = self.store.repository.tree(self._revision).items()
            self._blobs = {path: blob for path, (mode, blob) in files if mode[:3] == "100"}
        return {path: blob for path, blob in self._blobs.items() if self.store.listing.may_hold(path)}

    def parse(self, paths: list[str]) -> Iterator[ParsedNote]:
        for start in range(0, len(paths), _READ_AT_ONCE):
            some = paths[start : start + _READ_AT_ONCE]
            for path, data in zip(
                some, self.store.repository.blobs([f"{self._revision}:./{p}" for p in some]), strict=True
            ):
                text = text_in(data) if len(data or b"") <= MAX_NOTE_BYTES else None
                yield parse_text(text or "", path, self.store.settings, self._day) if text is not None else ParsedNote()
