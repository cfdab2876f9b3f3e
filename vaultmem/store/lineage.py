"""What derives from what: a turn, its echoes, its memories, and the lines and notes made from those.

Hiding, forgetting, undoing and purging all ask here.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from functools import cached_property

from vaultmem.language.claims import claim_of
from vaultmem.notes.properties import Value
from vaultmem.privacy import safe
from vaultmem.store.catalog import Catalog
from vaultmem.store.forgetting import Forgetting
from vaultmem.store.links import ids_in, linked_ids
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory, turns_in
from vaultmem.store.visibility import Viewer

_TITLED_LINK = re.compile(r"\[\[[^\[\]|]*\|([\w-]{1,64})\]\]")
# The key by which a note of each type names the one that it was made from.
_ORIGINS = {"experience": "task", "summary": "task", "insight": "lesson"}


class Tie(IntEnum):
    """How a memory stands to a turn or to another memory."""

    SAYS = 0
    # A person has corrected it since the turn said it.
    OUTDATES = 1
    # It is a lesson, and the turn is the reply that was wrong.
    CORRECTS = 2
    # One line of it quotes the other.
    CITES = 3
    REPLACED_BY = 4
    # It tells of a change, and may have replaced the other: no judge has said yet.
    OVERTAKES = 5


def ties(memory: Memory) -> list[tuple[Tie, str]]:
    said = Tie.OUTDATES if memory.get("corrected") else Tie.SAYS
    return [
        *((said, turn) for turn in memory.turns),
        *((Tie.CORRECTS, turn) for link in memory.items("corrects") for turn in turns_in(link) or [link]),
        *((Tie.REPLACED_BY, other) for other in ids_in(memory.get("superseded_by"))),
        *((Tie.OVERTAKES, other) for other in overtaken_by(memory)),
    ]


def overtaken_by(memory: Memory) -> list[str]:
    """The ids of the older memories that it has probably made untrue. An agent is not handed those unasked."""
    if memory.status != "active" or not memory.get("conflicts_with"):
        return []
    claim = claim_of(memory.statement)
    # "No longer allergic to eggs" is very like "allergic to nuts", so a denial overtakes nothing.
    is_newer_word = (claim.is_change or claim.slots or claim.says("left_behind")) and not claim.is_negative
    # "I moved to the kitchen" and "I work at home on Fridays" name no other home or employer.
    has_capitals = claim.language.spaced and not claim.text.islower()
    is_vague = claim.slots and (claim.says("restricted") or (has_capitals and not claim.names))
    return linked_ids(memory, "conflicts_with") if is_newer_word and not is_vague else []


def outlasts_doubt(memory: Memory) -> bool:
    """To leave it out on a mere doubt could do harm."""
    return memory.pinned or "health" in memory.tags


def cited_by(line: str) -> list[str]:
    """The ids of the memories and turns that a line of a summary, pattern or report stands on."""
    return ids_in(line) + turns_in(line)


def family(memory: Memory, memories: Iterable[Memory]) -> list[Memory]:
    """Those that share its fate: copies merged into it, a task's experience and summary, a lesson's proposal."""
    others = list(memories)
    found, ids = list[Memory](), {memory.id}
    merged = set(linked_ids(memory, "merged_from"))
    while True:
        new = [each for each in others if each.id not in ids and (each.id in merged or _origins(each) & ids)]
        if not new:
            return found
        found += new
        ids.update(each.id for each in new)
        merged.update(other for each in new for other in linked_ids(each, "merged_from"))


def _origins(memory: Memory) -> set[str]:
    return set(linked_ids(memory, _ORIGINS[memory.type])) if memory.type in _ORIGINS else set()


def made_from(turns: set[str], memories: Iterable[Memory]) -> list[Memory]:
    """Those that have no source but these turns."""
    return [memory for memory in memories if memory.turns and turns.issuperset(memory.turns)]


def sharing_fate(keys: set[str] | frozenset[str], forgetting: Forgetting, turns: Iterable[Turn]) -> set[str]:
    """The ids of those of a log's turns that are among `keys` or echo what is forgotten, and of their replies."""
    found = set()
    prompts: dict[object, bool] = {}
    for turn in turns:
        is_reply = turn.role == "assistant"
        if turn.id in keys or (is_reply and prompts.get(turn.conversation)) or forgetting.echoed(turn.text):
            found.add(turn.id)
        if not is_reply:
            prompts[turn.conversation] = turn.id in keys
    return found


class Lineage:
    """What one viewer may still be shown."""

    def __init__(self, catalog: Catalog, undone: set[str], viewer: Viewer) -> None:
        self._catalog, self._undone, self._viewer = catalog, undone, viewer
        self.forgetting = catalog.forgetting

    @cached_property
    def hidden(self) -> set[str]:
        """The ids of the memories that are forgotten or another audience's, and of the turns that say them."""
        hidden = set(self.forgetting.keys)
        for memory in self._catalog:
            if memory.status == "forgotten" or not self._viewer.sees_memory(memory):
                hidden.update([memory.id, *memory.turns])
        return hidden

    @cached_property
    def dead(self) -> set[str]:
        """Also those that are undone or no longer true. None of these may be quoted."""
        dead = self.hidden | {key for key in self._undone if not self._catalog.get(key)}
        for memory in self._catalog:
            if memory.status == "superseded":
                dead.update([memory.id, *memory.turns])
            elif "corrected" in memory.extra or "corrects" in memory.extra:
                dead.update(key for tie, key in ties(memory) if tie in (Tie.OUTDATES, Tie.CORRECTS))
        return dead

    def living_turns(self, turns: list[Turn]) -> Iterator[Turn]:
        gone = sharing_fate(self.dead, self.forgetting, turns)
        return (turn for turn in turns if turn.id not in gone and self._viewer.sees(turn.conversation.audience))

    def living_lines(self, text: str) -> list[str]:
        """The lines of a summary or a pattern whose sources still stand."""
        cited = (line for line in text.split("\n") if self.dead.isdisjoint(cited_by(line)))
        return [line for line in cited if not self.forgetting.echoed(line)]

    def without_titles(self, text: str) -> str:
        """A link holds its memory's title, which is most of its words."""
        if "[[" not in text:
            return text
        return _TITLED_LINK.sub(lambda link: f"[[{link[1]}|{link[1]}]]" if link[1] in self.hidden else link[0], text)

    def _shown_value(self, value: Value) -> Value:
        items = [value] if isinstance(value, str) else value
        items = [safe(self.without_titles(item)) if "[[" in item or " " in item else item for item in items]
        return items[0] if isinstance(value, str) else items

    def shown(self, memory: Memory) -> Memory:
        """As it may be listed: without what it quotes of other notes that are gone, or a private part typed into it."""
        text = "\n".join(self.living_lines(memory.text)) if memory.is_derived else memory.text
        extra = {key: self._shown_value(value) for key, value in memory.extra.items()}
        if memory.status != "forgotten" and (quotes := memory.items("quote")) and self.forgetting.records:
            extra["quote"] = [quote for quote in quotes if not self.forgetting.echoed(quote)]
        return replace(memory, text=text, extra=extra)
