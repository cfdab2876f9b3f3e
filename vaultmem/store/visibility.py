"""Who may be shown what. Every way of reading memories asks `Viewer.sees`."""

from dataclasses import dataclass
from typing import NamedTuple

from vaultmem.notes.properties import Note
from vaultmem.store.memory import Memory


class Audience(NamedTuple):
    """Who a memory or a logged turn is for."""

    scope: str = "personal"
    project: str = ""
    chat: str = ""
    owner_agent: str = ""


def audience_of(memory: Memory) -> Audience:
    return Audience(memory.scope, memory.project, memory.chat, memory.owner_agent)


def note_audience(note: Note) -> Audience:
    """A user's note may name an audience too. A value that is not understood leaves it personal."""
    scope = note.get("scope").lower()
    scope = scope if scope == "team" or (scope in ("project", "chat") and note.get(scope)) else "personal"
    return Audience(scope, note.get("project") if scope == "project" else "", note.get("chat"), note.get("owner_agent"))


@dataclass(frozen=True)
class Viewer:
    """Who is asking, and where the answer will be read."""

    agent: str = ""
    project: str = ""
    chat: str = ""
    # The owner, with nobody else listening.
    is_private: bool = True
    # A person browsing their own vault is in no one project.
    sees_all_projects: bool = False
    # The ids of memories and turns to hide, whatever their notes say.
    hidden: frozenset[str] = frozenset()
    # For upkeep, which shows nothing to anyone.
    sees_all: bool = False

    def sees(self, audience: Audience) -> bool:
        if self.sees_all:
            return True
        if audience.owner_agent and audience.owner_agent != self.agent:
            return False
        if audience.scope == "team":
            return True
        if not self.is_private:
            return audience.scope == "chat" and bool(self.chat) and audience.chat == self.chat
        if audience.scope == "project":
            return self.sees_all_projects or audience.project.casefold() == self.project.casefold()
        return True

    @classmethod
    def like(cls, audience: Audience) -> "Viewer":
        """The narrowest viewer of that audience. What it may see may go into a note for them."""
        return cls(audience.owner_agent, audience.project, audience.chat, audience.scope in ("personal", "project"))

    def sees_memory(self, memory: Memory) -> bool:
        # Nearly every memory is this case, and this is asked of them all.
        is_plain = self.is_private and memory.scope == "personal" and not memory.owner_agent
        return is_plain or self.sees(audience_of(memory))


# Hosts inject the views themselves, into any of the owner's private chats.
ANY_PRIVATE_CHAT = Viewer()
EVERYONE = Viewer(sees_all=True)
