"""A sentence may say several things, and a newer one make only some of them untrue."""

from vaultmem.language.claims import claim_of, clause_runs
from vaultmem.language.conflicts import BOTH_STAY, verdict
from vaultmem.language.kinds import kind_of


def _stands_alone(part: str, whole: str) -> bool:
    """In "my sister lives in Rome and works at Fiat", the second part alone would be about the speaker."""
    claim = claim_of(part)
    has_subject = not claim_of(whole).subject or claim.subject or claim.language.says("first_person", claim.folded)
    return bool(has_subject and (kind_of(part, claim_of(whole).language) or claim.slots))


def still_true(older: str, newer: str) -> list[str] | None:
    """The parts of `older` that `newer` leaves alone. None if one of them cannot be lifted out."""
    parts = clause_runs(claim_of(older))
    flat = [part for run in parts for part in run]
    spared = [part for part in flat if verdict(part, newer) == BOTH_STAY]
    whole = [part for part in spared if _stands_alone(part, older)]
    if spared == flat:
        return None if len(whole) > 1 else []
    # After a comma, a fragment is a detail of its clause. After "and", it is a thing of its own.
    loose = [run[0] for run in parts if len(parts) > 1 and run and run[0] in spared and run[0] not in whole]
    return None if any(not claim_of(part).terms <= claim_of(newer).terms for part in loose) else whole
