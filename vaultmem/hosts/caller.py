"""Who a host's call comes from, and who will read the answer."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from vaultmem.store.git import find_top


@dataclass(frozen=True)
class Caller:
    """`chat` is set unless the owner is alone with the agent."""

    agent: str = ""
    session: str = ""
    project: str = ""
    chat: str = ""
    is_owner: bool = True
    name: str = ""

    @property
    def sight(self) -> dict[str, Any]:
        """The arguments that make `Vault` show only what this caller may see."""
        return {"audience": "group" if self.chat else "private", "project": self.project, "chat": self.chat}


def project_of(folder: str, vault: Path) -> str:
    """The name of the repository around a working folder. A linked work tree belongs to its main one."""
    top = find_top(Path(folder).resolve()) if folder else None
    if not top or top == vault:
        return ""
    pointer = (top / ".git").read_text("utf-8", "replace") if (top / ".git").is_file() else ""
    return Path(pointer.partition("/.git/worktrees/")[0]).name if "/.git/worktrees/" in pointer else top.name
