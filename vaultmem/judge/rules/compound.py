"""A sentence may say several things, and a newer one make only some of them untrue."""

from vaultmem.judge import Verdict
from vaultmem.judge.rules.conflicts import verdict
from vaultmem.language.claims import Claim, claim_of, clauses
from vaultmem.language.kinds import kind_of, topics


def _stands_alone(part: Claim, whole: Claim) -> bool:
    """In "my sister lives in Rome and works at Fiat", the second part would be about the speaker."""
    has_subject = not whole.subject or part.subject or part.says("speaker")
    has_point = kind_of(part.text, whole.language) or (len(part.terms) > 1 and (part.slots or part.choices))
    return bool(has_subject and has_point)


def separate_claims(text: str) -> list[str]:
    """The clauses of a sentence that could each be a memory."""
    whole = claim_of(text)
    parts = clauses(whole.language, whole.text)
    return [part for part in parts if len(parts) > 1 and _stands_alone(claim_of(part), whole)]


def still_true(older: str, newer: str) -> list[str] | None:
    """The parts of `older` that `newer` leaves alone. None if one of them cannot be lifted out."""
    old, new = claim_of(older), claim_of(newer)
    parts = clauses(old.language, old.text)
    hit = [part for part in parts if verdict(part, newer) == Verdict.REPLACES]
    hit = hit or [part for part in parts if verdict(part, newer) != Verdict.BOTH][-1:] or parts[:1]
    for part in map(claim_of, hit):
        has_other_items = new.is_negative and part.says("listed") and not part.terms <= new.terms
        if has_other_items or (part.slots and "health" in set(topics(part.text)) - set(topics(newer))):
            return None
    others = [claim_of(part) for part in parts if part not in hit]
    # A lone word is half of the subject in "my wife and I", and a detail in "Austin, Texas".
    if "home" in old.slots & new.slots:
        others = [part for part in others if len(part.terms) > 1 or _stands_alone(part, old)]
    return [part.text for part in others] if all(_stands_alone(part, old) for part in others) else None
