"""Names the project that a working folder belongs to."""

import re
from pathlib import Path

from vaultmem.store.git import find_top
from vaultmem.store.journal import load_state, save_state
from vaultmem.store.store import Store


def _main_tree(top: Path) -> Path:
    pointer = (top / ".git").read_text("utf-8", "replace") if (top / ".git").is_file() else ""
    main, is_linked, _ = pointer.removeprefix("gitdir:").strip().partition("/.git/worktrees/")
    return (top / main).resolve() if is_linked else top


def _origin(top: str) -> str:
    try:
        found = re.search(r"^\s*url = (.*)", Path(top, ".git/config").read_text("utf-8", "replace"), re.M)
    except OSError:
        return ""
    return found[1] if found else ""


def project_of(store: Store, folder: str, may_write: bool = True) -> str:
    """The name of the repository around a working folder. If another has that name, its parent's is put before it."""
    top = find_top(Path(folder).resolve()) if folder else None
    if not top or top == store.root or not store.is_vault:
        return ""
    top, known = _main_tree(top), load_state(store.state / "projects.json")
    for depth in range(1, len(top.parts)):
        first = known.get(name := "-".join(top.parts[-depth:]))
        # The first of that name may have been moved, or be another clone of the same.
        if first == str(top) or (first and _origin(first) and _origin(first) == _origin(str(top))):
            return name
        if not first or not Path(first).exists():
            if may_write:
                save_state(store.state / "projects.json", known | {name: str(top)})
            return name
    return str(top)
