"""Who a host's call comes from, and who will read the answer."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Caller:
    """`chat` is set unless the owner is alone with the agent. With `is_off`, nothing is recalled or kept."""

    agent: str = ""
    session: str = ""
    project: str = ""
    chat: str = ""
    is_owner: bool = True
    name: str = ""
    is_off: bool = False

    @property
    def viewer(self) -> dict[str, Any]:
        """The arguments that make `Vault` show only what this caller may see."""
        return {"audience": "group" if self.chat else "private", "project": self.project, "chat": self.chat}
