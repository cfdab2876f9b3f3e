"""Commits, with what their trailers say."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from vaultmem.errors import VaultError
from vaultmem.search.query import read_period
from vaultmem.store.git import GitError
from vaultmem.store.store import Store

_TRAILER = re.compile(r"^Vaultmem-(\w+): (.*)$", re.M)
_FIELDS = "--format=%H%x1f%at%x1f%ct%x1f%an%x1f%P%x1f%s%x1f%b"


@dataclass(frozen=True)
class Commit:
    """`op` is empty for a commit that another git client made."""

    rev: str
    timestamp: int
    committed: int
    author: str
    parents: str
    subject: str
    body: str

    def trailers(self, name: str) -> list[str]:
        return [value for key, value in _TRAILER.findall(self.body) if key == name]

    def trailer(self, name: str) -> str:
        return next(iter(self.trailers(name)), "")

    @property
    def op(self) -> str:
        return self.trailer("Op")

    @property
    def is_rewritten(self) -> bool:
        """Our commits are made with equal times; an amend or a rebase sets the second anew."""
        return self.committed != self.timestamp

    @property
    def by(self) -> str:
        return self.trailer("Agent") or self.author

    def time(self, store: Store) -> datetime:
        return store.settings.local(datetime.fromtimestamp(self.timestamp, UTC))


def commits(store: Store, *arguments: str) -> list[Commit]:
    """Newest first, and never a parent before its child."""
    store.require_vault()
    only_ours = ("--", ".") if store.repository.top != store.root and "--" not in arguments else ()
    code, output, error = store.repository.attempt(
        "log", "-z", "--date-order", "--no-show-signature", _FIELDS, *arguments, *only_ours
    )
    if code and not store.repository.attempt("rev-parse", "--quiet", "--verify", "HEAD")[0]:
        raise GitError(f"Git cannot read the history: {' '.join(error.split())}. See `vaultmem doctor`.")
    rows = (each.split("\x1f", 6) for each in output.decode(errors="replace").split("\0") if each and not code)
    return [Commit(rev, int(authored), int(committed), *rest) for rev, authored, committed, *rest in rows]


def is_shallow(store: Store) -> bool:
    return (store.repository.folder / "shallow").exists()


def shallow_note(store: Store) -> str:
    return " This clone is shallow; `git fetch --unshallow` gets its older history." * is_shallow(store)


@dataclass(frozen=True)
class FileChange:
    """A blob is empty where the file is absent."""

    path: str
    before: str
    after: str


def file_changes(store: Store, revisions: Iterable[str], *paths: str) -> dict[str, list[FileChange]]:
    """By commit. A merge has none of its own."""
    arguments = ("diff-tree", "--stdin", "-r", "-z", "--root", "--no-renames", "--relative", "--", *paths)
    listed = "".join(f"{each}\n" for each in revisions).encode()
    fields = iter(store.repository.run(*arguments, stdin=listed).split("\0")[:-1])
    found: dict[str, list[FileChange]] = {}
    current: list[FileChange] = []
    for field in fields:
        if field.startswith(":"):
            before, after = (blob if blob.strip("0") else "" for blob in field.split()[2:4])
            current.append(FileChange(next(fields), before, after))
        else:
            current = found.setdefault(field, [])
    return found


def file_versions(store: Store, files: list[FileChange]) -> list[tuple[str, bytes | None, bytes | None]]:
    """Each file's path, and its content before and after."""
    data = store.repository.contents([(file.path, blob) for file in files for blob in (file.before, file.after)])
    return list(zip((file.path for file in files), data[::2], data[1::2], strict=True))


def read_moment(store: Store, text: str | date, is_end: bool) -> datetime:
    """A time; a span back from now, such as `2h`; or the start or end of a day or of "last week"."""
    text, now = str(text).strip(), store.settings.now()
    if span := re.fullmatch(r"(\d{1,5}) ?(m|h|d|w)(?:in(?:ute)?s?|ours?|ays?|eeks?)?(?: ago)?", text):
        return now - timedelta(minutes=int(span[1]) * {"m": 1, "h": 60, "d": 1440, "w": 10080}[span[2]])
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d", text):
        try:
            return store.settings.local(datetime.fromisoformat(text))
        except ValueError:
            raise VaultError(f"{text!r} is not a time. Write it as 2026-03-05T14:00.") from None
    period = read_period(text, now.date())
    return (
        datetime.combine(period.last, datetime.max.time())
        if is_end
        else datetime.combine(period.first, datetime.min.time())
    )
