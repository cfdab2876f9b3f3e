"""An index of the vault as it once was, read from git alone and kept for the next query."""

import re
import shutil
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime

from vaultmem.errors import MAX_NOTE_BYTES, VaultError
from vaultmem.history.commits import commits, read_moment, shallow_note
from vaultmem.notes.files import read_bytes, scan
from vaultmem.notes.names import stem
from vaultmem.notes.properties import parse_note
from vaultmem.search.index import Index
from vaultmem.search.passages import ParsedNote, parse_file, parse_text
from vaultmem.store import recovery
from vaultmem.store.log import LOG_FOLDER
from vaultmem.store.merge import memory_id_in, text_in
from vaultmem.store.store import Store
from vaultmem.store.visibility import Audience

_KEPT = 4
_READ_AT_ONCE = 500
_MAY_RESTRICT = re.compile(r"^\W{0,3}(?:vaultmem|owner_agent)\W{0,3}:", re.M | re.I)


def revision_at(store: Store, when: str | date) -> tuple[str, datetime]:
    """The commit that a date or revision means, and the time to rank by."""
    store.require_vault()
    recovery.require_no_unfinished_purge(store)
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


def _audience_today(store: Store, path: str) -> Audience | None:
    """None for a note that is kept out."""
    if not store.listing.may_hold(path):
        return None
    parsed = parse_file(store.root, path, store.settings)
    if not parsed.passages:
        return Audience() if parsed.memory else None
    # Each turn has an audience of its own.
    return Audience() if path.startswith(LOG_FOLDER) else parsed.passages[0].audience


def _lines(data: bytes | None) -> set[str]:
    return {line.strip() for line in parse_note(text_in(data) or "").body.split("\n") if line.strip()}


def _moved(store: Store, gone: dict[str, str], known: set[str]) -> dict[str, str]:
    """Which of these files, given with their blobs, now stand somewhere restricted, and where.

    Git cannot tell, as the move may be uncommitted or into an ignored folder. A note is known by its id, its name
    or half of its lines.
    """
    places: dict[str, str] = {}
    for path in scan(store.root, lambda path: False).keys() - known if gone else ():
        try:
            data = read_bytes(store.root, path)
        except OSError:
            data = None
        if not store.listing.may_hold(path) or _MAY_RESTRICT.search(text_in(data) or ""):
            places |= dict.fromkeys([f"\nid {memory_id_in(data)}", f"\nname {stem(path)}", *_lines(data)], path)
    moved = {}
    for path, data in zip(gone, store.repository.contents(list(gone.items())) if places else [], strict=False):
        lines = _lines(data)
        shared = sorted(lines & places.keys(), key=len, reverse=True)
        marks = [f"\nid {memory_id_in(data)}" if memory_id_in(data) else f"\nname {stem(path)}"]
        if not memory_id_in(data) and 2 * len(shared) >= len(lines):
            marks += shared
        if place := next(filter(None, map(places.get, marks)), None):
            moved[path] = place
    return moved


def _restricted(parsed: ParsedNote, path: str, today: Audience) -> ParsedNote:
    if path.startswith(LOG_FOLDER) and not today.owner_agent:
        return parsed
    passages = [
        replace(each, audience=today._replace(owner_agent=today.owner_agent or each.audience.owner_agent))
        for each in parsed.passages
    ]
    return replace(parsed, passages=passages)


class PastIndex(Index):
    def __init__(self, store: Store, revision: str, day: date) -> None:
        folder = store.cache / "as-of"
        for old in sorted(folder.glob("*/token"), key=lambda each: each.stat().st_mtime)[:-_KEPT]:
            if old.parent.name != revision:
                shutil.rmtree(old.parent, ignore_errors=True)
        super().__init__(store, folder / revision)
        self._revision, self._day = revision, day
        self._blobs: dict[str, str] = {}
        self._compared_with: dict[str, str] | None = None
        # For each note that has changed since, who may see it today.
        self._today: dict[str, Audience | None] = {}

    def _compare(self, stamps: dict[str, str]) -> None:
        store, repository = self.store, self.store.repository
        files = repository.tree(self._revision).items()
        self._blobs = {path: blob for path, (mode, blob) in files if mode[:3] == "100" and path[-3:].lower() == ".md"}
        # In two steps, as git takes twenty times as long to compare an old commit with the files themselves.
        diff = ("diff", "--name-only", "-z", "--no-renames", "--relative")
        differing = repository.names(*diff, self._revision, "HEAD", "--") + repository.names(*diff, "HEAD", "--")
        changed = {path: self._blobs[path] for path in differing if path in self._blobs}
        gone = {path: blob for path, blob in changed.items() if path not in stamps}
        places = {path: path for path in changed if path in stamps} | _moved(store, gone, set(self._blobs))
        self._today = {path: _audience_today(store, place) for path, place in places.items()}
        self._compared_with = stamps

    def listing(self) -> dict[str, str]:
        """What is kept out today is kept out of the past too."""
        if (stamps := self.store.listing.stamps()) is not self._compared_with:
            self._compare(stamps)
        kept_out = {path for path, audience in self._today.items() if audience is None}
        paths = filter(self.store.listing.may_hold, self._blobs.keys() - kept_out)
        return {path: f"{self._blobs[path]} {self._today.get(path)}" for path in paths}

    def _parse(self, path: str, data: bytes | None) -> ParsedNote:
        text = text_in(data) if len(data or b"") <= MAX_NOTE_BYTES else None
        parsed = ParsedNote() if text is None else parse_text(text, path, self.store.settings, self._day)
        return _restricted(parsed, path, today) if (today := self._today.get(path)) else parsed

    def parse(self, paths: list[str]) -> Iterator[ParsedNote]:
        for start in range(0, len(paths), _READ_AT_ONCE):
            some = paths[start : start + _READ_AT_ONCE]
            yield from map(self._parse, some, self.store.repository.contents([(p, self._blobs[p]) for p in some]))
