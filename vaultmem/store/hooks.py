"""Installs and removes the git hooks and merge rules, keeping any that were there."""

import os
import shlex
import sys
from pathlib import Path

from vaultmem.config import bundled
from vaultmem.errors import VaultError
from vaultmem.store.git import Repository
from vaultmem.store.journal import write_atomically

HOOKS = ("pre-commit", "post-commit", "post-merge", "post-checkout")
_MARK = b"# vaultmem git hook"
_MERGED = (
    "memory/*.md",
    "MEMORY.md",
    "MEMORY_INDEX.md",
    "TASK_QUEUE.md",
    "*/MEMORY?????-??.md",
    "*/Signals/*.md",
    "*/Reports/Reports*.md",
)
_KEPT = ".before-vaultmem"
# In a hooks folder that several repositories share: those that still need the hooks.
_USERS = "vaultmem-users"


def hooks_folder(repository: Repository) -> Path:
    return Path(repository.run("rev-parse", "--path-format=absolute", "--git-path", "hooks").strip())


def _is_ours(hook: Path) -> bool:
    return hook.is_file() and _MARK in hook.read_bytes()[:200]


def _own_path(repository: Repository) -> str:
    return repository.root.relative_to(repository.top).as_posix()


def hooked_vaults(repository: Repository) -> list[str]:
    """The vaults that this repository's hooks serve, as paths from its top."""
    return os.fsdecode(repository.attempt("config", "--local", "--get-all", "vaultmem.vault")[1]).splitlines()


def installed(repository: Repository) -> bool:
    folder = hooks_folder(repository)
    return _own_path(repository) in hooked_vaults(repository) and all(_is_ours(folder / name) for name in HOOKS)


def _set_user(repository: Repository, folder: Path, is_user: bool) -> bool:
    """Returns whether any repository still uses a shared hooks folder."""
    if folder.is_relative_to(repository.top):
        return is_user
    file = folder / _USERS
    before = set(file.read_text("utf-8").splitlines()) if file.exists() else set()
    users = before | {str(repository.top)} if is_user else before - {str(repository.top)}
    if not users:
        file.unlink(missing_ok=True)
    elif users != before:
        write_atomically(file, "".join(f"{user}\n" for user in sorted(users)).encode())
    return bool(users)


def _set_merge_rules(repository: Repository, are_wanted: bool) -> None:
    """So that a plain `git pull` merges logs and views too. They are this clone's own, like the hooks."""
    file = Path(repository.run("rev-parse", "--path-format=absolute", "--git-path", "info/attributes").strip())
    folder = _own_path(repository).replace(" ", "[[:space:]]")
    rules = [f"/{folder}/{pattern} merge=vaultmem".replace("/./", "/") for pattern in _MERGED]
    before = file.read_text("utf-8").splitlines() if file.exists() else []
    if (after := [line for line in before if line not in rules] + rules * are_wanted) != before:
        write_atomically(file, "".join(f"{line}\n" for line in after).encode())
    driver = f"{shlex.quote(sys.executable)} -P -m vaultmem git-merge %O %A %B %P || git merge-file %A %O %B"
    if are_wanted and repository.config("merge.vaultmem.driver") != driver:
        repository.run("config", "--local", "merge.vaultmem.driver", driver)


def install(repository: Repository) -> None:
    folder = hooks_folder(repository)
    shim = bundled("hooks/git/shim").read_bytes().replace(b"\r\n", b"\n")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in HOOKS:
            hook, kept = folder / name, folder / (name + _KEPT)
            if os.path.lexists(hook) and not _is_ours(hook):
                if os.path.lexists(kept):
                    kept.rename(f"{kept}.{kept.lstat().st_mtime_ns}")
                hook.rename(kept)
            if not hook.exists() or hook.read_bytes() != shim:
                write_atomically(hook, shim)
            if not os.access(hook, os.X_OK):
                hook.chmod(0o755)
        _set_user(repository, folder, True)
    except OSError as error:
        raise VaultError(f"Cannot install git hooks in {folder}: {error.strerror}. Check core.hooksPath.") from None
    _set_merge_rules(repository, True)
    if repository.config("vaultmem.python") != sys.executable:
        repository.run("config", "--local", "vaultmem.python", sys.executable)
    if _own_path(repository) not in hooked_vaults(repository):
        repository.run("config", "--local", "--add", "vaultmem.vault", _own_path(repository))


def remove(repository: Repository) -> None:
    repository.attempt("config", "--local", "--fixed-value", "--unset-all", "vaultmem.vault", _own_path(repository))
    _set_merge_rules(repository, False)
    if hooked_vaults(repository):
        return
    repository.attempt("config", "--local", "--remove-section", "merge.vaultmem")
    repository.attempt("config", "--local", "--remove-section", "vaultmem")
    folder = hooks_folder(repository)
    if _set_user(repository, folder, False):
        return
    for name in HOOKS:
        hook, kept = folder / name, folder / (name + _KEPT)
        if _is_ours(hook):
            hook.unlink()
            if os.path.lexists(kept):
                kept.rename(hook)
