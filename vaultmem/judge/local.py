"""Models on the pairs that the rules leave open."""

from vaultmem.judge.rules.conflicts import BOTH_STAY, DOUBTFUL, REPLACES, may_conflict, verdict
from vaultmem.language.claims import claim_of
from vaultmem.models import Models

SAME_MATTER, NEAR_MATTER = 0.65, 0.3
_TASK = "One person said both things, weeks apart. Does the later one make the earlier one no longer true?"
_SCHEMA = {
    "type": "object",
    "properties": {"earlier_still_true": {"type": "boolean"}},
    "required": ["earlier_still_true"],
}
_EXAMPLES = [
    (f"Earlier: {old}\nLater: {new}", {"earlier_still_true": stays})
    for old, new, stays in (
        ("I rent a studio in Turin.", "We bought a house in Genoa and live there now.", False),
        ("I collect stamps.", "I have started to collect coins.", True),
        ("My bicycle is green.", "My bicycle is heavy.", True),
        ("The wiki is hosted by Arno.", "Hosting of the wiki has gone over to Beate.", False),
    )
]


def judged(models: Models, older: str, newer: str, likeness: float | None, trusts_chat: bool) -> str:
    """`likeness` is that of their vectors, if there is an embedding model. It tells the matter, not the change."""
    old, new, by_rule = claim_of(older), claim_of(newer), verdict(older, newer)
    if by_rule == REPLACES or not may_conflict(old, new):
        return by_rule
    has_new_number = bool(old.numbers and new.numbers) and old.numbers != new.numbers
    shows_change = new.is_change and (by_rule == DOUBTFUL or has_new_number or old.is_negative != new.is_negative)
    is_near = (likeness or 0) >= NEAR_MATTER
    # "No longer allergic to eggs" is very like "allergic to nuts", so likeness never settles a denial.
    if shows_change and (likeness or 0) >= SAME_MATTER and not (old.is_negative or new.is_negative):
        return REPLACES
    if trusts_chat and (by_rule == DOUBTFUL or is_near):
        answer = models.ask(_TASK, _EXAMPLES, f"Earlier: {older}\nLater: {newer}", _SCHEMA)
        if answer and answer.get("earlier_still_true") is False:
            return REPLACES
    return DOUBTFUL if by_rule == DOUBTFUL or (shows_change and is_near) else BOTH_STAY
