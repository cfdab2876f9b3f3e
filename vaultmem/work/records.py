"""What tasks, decisions, lessons and summaries share: each is a memory, made and changed in the same way."""

from collections.abc import Iterable
from dataclasses import replace

from vaultmem.memory.remember import checked_text
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.notes.properties import Value
from vaultmem.privacy import without_private
from vaultmem.store.change import Change
from vaultmem.store.links import link, quotable
from vaultmem.store.log import Turn
from vaultmem.store.memory import Memory, derive_id, fingerprint, new_memory
from vaultmem.store.visibility import Audience

_QUOTE_CHARS = 220


def public_lines(texts: Iterable[str]) -> list[str]:
    """Each on one line and without its private parts. One that is all private is left out."""
    return [line for text in texts if (line := one_line(without_private(text)))]


def drafted(change: Change, kind: str, text: str, audience: Audience, key: str = "", **extra: Value) -> Memory:
    """With a `key`, the id comes from that alone, so that the note can be found and rewritten."""
    memory = new_memory(checked_text(change, text), kind, change.now)
    own_id = derive_id("".join(audience), key or memory.text)
    details = {name: value for name, value in {**memory.extra, **extra}.items() if value}
    return replace(memory, **audience._asdict(), id=own_id, agent=change.agent, extra=details)


def put(change: Change, memory: Memory, title: str) -> Memory:
    """Add a generated note, or bring it up to date. One that a person has forgotten or edited stays so."""
    keys = {**memory.extra, "judged_by": "rules", "generated": fingerprint(change.safe(memory.text))}
    if not (known := change.get(memory.id)):
        return change.add(replace(memory, extra=keys), title)
    if known.status == "forgotten" or known.is_rewritten or known.text == memory.text:
        return known
    # A model's rule stands for as long as the same lessons do.
    if (
        known.judged_by == "reflection"
        and memory.get("lessons")
        and known.text.split("\n")[1:] == memory.text.split("\n")[1:]
    ):
        return known
    return change.update(known, change.safe(memory.text), **keys, model=None, status="active", updated=change.now)


def put_anew(change: Change, memory: Memory, title: str) -> Memory:
    """For a note that was asked for: if a person has forgotten or edited the last one, it is written beside that."""
    while (known := change.get(memory.id)) and (known.status == "forgotten" or known.is_rewritten):
        memory = replace(memory, id=derive_id(memory.id, "again"))
    return put(change, memory, title)


def cited(text: str, *sources: Memory | Turn) -> str:
    """A list item that shares the fate of its sources."""
    links = (source.link if isinstance(source, Turn) else link(source) for source in sources)
    return f"- {shorten(one_line(quotable(text)), _QUOTE_CHARS)} {' '.join(links)}".rstrip()
