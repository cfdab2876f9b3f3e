"""What vaultmem wrote in a commit that a person has amended or rebased since."""

from itertools import pairwise

from vaultmem.config import CONFIG_PATH
from vaultmem.errors import warn
from vaultmem.history.commits import Commit, FileChange, file_changes, file_versions
from vaultmem.store.change import MAX_MEMORY_TRAILERS
from vaultmem.store.merge import is_ours_to_merge, memory_id_in, text_in
from vaultmem.store.store import Store


def _originals(store: Store) -> dict[str, str]:
    """Each amended commit's first version, as far as this clone's reflog knows."""
    output = store.repository.attempt("log", "--walk-reflogs", "--no-show-signature", "--format=%H %gs", "HEAD", "--")
    entries = [line.partition(" ") for line in reversed(output[1].decode(errors="replace").splitlines())]
    originals: dict[str, str] = {}
    for (earlier, _, _), (later, _, action) in pairwise(entries):
        if action.startswith("commit (amend)"):
            originals[later] = originals.get(earlier, earlier)
    return originals


def _is_ours(commit: Commit, path: str, before: bytes | None, after: bytes | None) -> bool:
    if memory_id := memory_id_in(after) or memory_id_in(before):
        named = commit.trailers("Memory")
        return memory_id in named or len(named) >= MAX_MEMORY_TRAILERS
    if commit.op == "import" and "/Imported/" in path:
        return True
    if commit.op == "config" and path == CONFIG_PATH:
        return True
    has_region = any("<!-- vaultmem:" in (text_in(data) or "") for data in (before, after))
    return has_region or is_ours_to_merge(path)


def own_changes(store: Store, chosen: list[Commit]) -> dict[str, list[FileChange]]:
    """By commit. Without its first version, a rewritten commit counts only for the kinds of file that we write."""
    ours = {commit.rev for commit in chosen if commit.op not in ("", "outside edit")}
    originals = {rev: first for rev, first in _originals(store).items() if rev in ours}
    changes = file_changes(store, (originals.get(commit.rev, commit.rev) for commit in chosen))
    found = {}
    for commit in chosen:
        files = found[commit.rev] = changes.get(originals.get(commit.rev, commit.rev), [])
        if commit.rev not in ours or commit.rev in originals or not commit.is_rewritten:
            continue
        others = [version[0] for version in file_versions(store, files) if not _is_ours(commit, *version)]
        found[commit.rev] = [file for file in files if file.path not in others]
        if others:
            warn(f"{commit.rev[:8]} was amended or rebased. These may be yours, and stay: {', '.join(others)}.")
    return found
