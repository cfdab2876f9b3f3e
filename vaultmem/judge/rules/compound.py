"""A sentence may say several things, and a newer one make only some of them untrue."""

from vaultmem.judge.rules.conflicts import DOUBTFUL, REPLACES, verdict
from vaultmem.language.claims import claim_of, clause_runs
from vaultmem.language.kinds import kind_of, topics


def _stands_alone(part: str, whole: str) -> bool:
    """In "my sister lives in Rome and works at Fiat", the second part alone would be about the speaker."""
    claim = claim_of(part)
    has_subject = not claim_of(whole).subject or claim.subject or claim.language.says("first_person", claim.folded)
    has_point = kind_of(part, claim_of(whole).language) or (len(claim.terms) > 1 and (claim.slots or claim.choices))
    return bool(has_subject and has_point)


def _takes_too_much(part: str, newer: str) -> bool:
    """Whether it also holds a list's other items, or a matter of health, that the newer one does not touch."""
    old, new = claim_of(part), claim_of(newer)
    is_listed = old.is_negative != new.is_negative and old.language.says("listed", old.folded)
    return (is_listed and not old.terms <= new.terms) or (
        "health" in topics(part) and "health" not in topics(newer) and bool(old.matters & {"home", "?work"})
    )


def still_true(older: str, newer: str) -> list[str] | None:
    """The parts of `older` that `newer` leaves alone. None if one of them cannot be lifted out."""
    old, new = claim_of(older), claim_of(newer)
    runs = [run for run in clause_runs(old) if run]
    verdicts = {part: verdict(part, newer) for run in runs for part in run}
    is_reversal = old.is_negative != new.is_negative
    named = [part for part in list(verdicts)[1:] if is_reversal and claim_of(part).terms <= new.terms]
    hit = named + [part for part, found in verdicts.items() if found == REPLACES]
    hit = hit or [part for part, found in verdicts.items() if found == DOUBTFUL]
    whole = [part for part in verdicts if part not in hit and _stands_alone(part, older)]
    is_guess = len(runs) > 1 and not named and REPLACES not in verdicts.values()
    if is_guess or any(_takes_too_much(part, newer) for part in hit or [older]) or (not hit and len(whole) > 1):
        return None
    if not hit:
        return []
    # A fragment after a comma is a detail of its clause, unless an item is being taken back. One after "and" is a
    # thing of its own; one before it is half of the subject.
    items = [part for run in runs for part in run] if is_reversal else [run[0] for run in runs]
    loose = [part for part in items if part not in hit + whole and (part != items[0] or len(claim_of(part).terms) > 1)]
    return None if any(not claim_of(part).terms <= new.terms for part in loose) else whole
