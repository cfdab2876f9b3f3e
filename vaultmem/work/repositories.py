"""Names the project that a working folder belongs to."""

import re
from contextlib import suppress
from pathlib import Path

from vaultmem.store.git import find_top
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.store import Store


def _home(top: Path) -> Path:
    """The folder that all worktrees of a repository share: its main tree, or the bare clone."""
    pointer = (top / ".git").read_text("utf-8", "replace") if (top / ".git").is_file() else ""
    git_folder = (top / pointer.removeprefix("gitdir:").strip()).resolve()
    if not pointer or git_folder.parent.name != "worktrees":
        return top
    shared = git_folder.parent.parent
    # `.git`, or a bare clone kept as `.bare` beside its worktrees
    return shared.parent if shared.name.startswith(".") else shared


def _origin(home: str) -> str:
    for config in (".git/config", ".bare/config", "config"):
        with suppress(OSError):
            found = re.search(r"^\s*url = (.*)", Path(home, config).read_text("utf-8", "replace"), re.M)
            return found[1] if found else ""
    return ""


def project_of(store: Store, folder: str, may_write: bool = True) -> str:
    """The name of the repository around a working folder. If another has that name, its parent's is put before it."""
    top = find_top(Path(folder).resolve()) if folder else None
    if not top or top == store.root or not store.is_vault:
        return ""
    top, known = _home(top), load_state(store.state / "projects.json")
    for depth in range(1, len(top.parts)):
        first = known.get(name := "-".join(top.parts[-depth:]).removesuffix(".git"))
        # The first of that name may have been moved, or be another clone of the same.
        if first == str(top) or (first and _origin(first) and _origin(first) == _origin(str(top))):
            return name
        if not first or not Path(first).exists():
            if may_write:
                save_state(store.state / "projects.json", known | {name: str(top)})
            return name
    return str(top)
