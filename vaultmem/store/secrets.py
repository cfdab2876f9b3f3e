"""The secret check that comes before a commit."""

from collections.abc import Callable
from dataclasses import dataclass

from vaultmem.errors import MAX_NOTE_BYTES, VaultError
from vaultmem.notes.encoding import decode
from vaultmem.privacy.secrets import ALLOW_MARK, unmistakable_secrets
from vaultmem.store.git import Repository


@dataclass(frozen=True)
class Finding:
    path: str
    line: int
    kind: str

    def __str__(self) -> str:
        return (
            f"{self.path}:{self.line} holds a secret ({self.kind}). "
            f"Remove it, or allow it with <!-- {ALLOW_MARK} --> on that line."
        )


def _text(data: bytes | None) -> str:
    try:
        return decode(data).text if data and len(data) <= MAX_NOTE_BYTES else ""
    except VaultError:
        return ""


def new_secrets(path: str, data: bytes | None, committed: Callable[[str], bytes | None]) -> list[Finding]:
    """Secrets in `data` that the file's committed version does not have."""
    found = list(unmistakable_secrets(_text(data)))
    old = _text(committed(path)) if found else ""
    return [Finding(path, line, kind) for line, kind, secret in found if secret not in old]


def staged_files(repository: Repository, index: str = "") -> dict[str, tuple[str, bytes]]:
    """Each staged path in the vault, with its path before any rename and its staged content."""
    env = {"GIT_INDEX_FILE": index} if index else {}
    listing = ("diff", "--cached", "--relative", "--name-status", "-z", "-M", "--diff-filter=AMR")
    fields = iter(repository.run(*listing, env=env).split("\0")[:-1])
    former = {}
    for status in fields:
        old = next(fields)
        former[next(fields) if status.startswith("R") else old] = old
    contents = repository.contents([(path, f":./{path}") for path in former], env)
    return {path: (old, data or b"") for (path, old), data in zip(former.items(), contents, strict=True)}


def staged_secrets(repository: Repository, staged: dict[str, tuple[str, bytes]]) -> list[Finding]:
    def committed(path: str) -> bytes:
        # In a merge, what the other side had committed is not new either.
        return b"\n".join(repository.blob(side, staged[path][0]) or b"" for side in ("HEAD", "MERGE_HEAD"))

    return [finding for path, (_, data) in staged.items() for finding in new_secrets(path, data, committed)]
