"""Stores a memory that is given directly."""

from collections.abc import Iterable
from dataclasses import replace

from vaultmem.errors import MAX_MEMORY_CHARS, VaultError, check_choice
from vaultmem.judge import Finding
from vaultmem.judge.drafts import dated
from vaultmem.language.kinds import kind_of
from vaultmem.language.sentences import sentence_of
from vaultmem.memory.reconcile import reconcile
from vaultmem.notes.encoding import plain_text
from vaultmem.notes.names import safe_tag
from vaultmem.privacy import Safe, without_private
from vaultmem.store.change import Change
from vaultmem.store.memory import SCOPES, TIERS, TYPES, Memory, derive_id, new_memory
from vaultmem.store.visibility import Audience


def checked_text(change: Change, text: str) -> Safe:
    """A memory's text as it may be stored."""
    if len(text) > MAX_MEMORY_CHARS:
        raise VaultError(f"A memory holds up to {MAX_MEMORY_CHARS:,} characters. Save longer text as a note.")
    text = change.safe(without_private(plain_text(text)).strip())
    if not text:
        raise VaultError("There is no text to remember. Give the words to keep.")
    return text


def checked_tags(change: Change, tags: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (safe_tag(change.safe(tag)) for tag in tags)))


def draft(
    change: Change, text: str, audience: Audience, kind: str = "", tier: str = "", tags: tuple[str, ...] = ()
) -> Memory:
    text = checked_text(change, text)
    check_choice("scope", audience.scope, SCOPES)
    if audience.scope in ("project", "chat") and not getattr(audience, audience.scope):
        raise VaultError(f"The scope {audience.scope!r} needs a name. Add --{audience.scope} NAME.")
    guessed = kind_of(text) or ("preference" if sentence_of(text[:300]).after("opener").says("standing") else "")
    if kind and check_choice("type", kind.lower(), TYPES) == "fact" and guessed == "identity":
        kind = guessed
    memory = dated(new_memory(text, kind.lower() or guessed, change.now))
    return replace(
        memory,
        **audience._asdict(),
        id=derive_id("".join(audience), memory.text),
        tier=check_choice("tier", tier.upper(), TIERS) if tier else memory.tier,
        agent=change.agent,
        tags=checked_tags(change, tags) or memory.tags,
    )


def remember(change: Change, candidate: Memory, kind: str = "", tier: str = "", tags: tuple[str, ...] = ()) -> Memory:
    """What was asked for explicitly also applies to an older memory that this one restates."""
    memory, is_new = reconcile(change, Finding(candidate))
    asked = {"type": kind and candidate.type, "tier": tier and candidate.tier, "tags": tags and candidate.tags}
    if not is_new and any(asked.values()):
        memory = change.update(memory, None, **{key: value for key, value in asked.items() if value})
    change.subject = memory.headline
    return memory
