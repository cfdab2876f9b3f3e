"""Whether a newer statement makes an older one untrue. When the words do not settle it, the answer is DOUBTFUL."""

import re

from vaultmem.language.claims import Claim, claim_of

REPLACES, DOUBTFUL, BOTH_STAY = "replaces", "doubtful", "both stay"
# The subject of these is the speaker, whoever else the sentence starts with.
_OWN_SLOTS = {"partner", "children", "pets", "expecting"}
# Having some is one state, and having none the other.
_HAVE_OR_NOT = {"children", "pets", "smoking", "drinking", "meat", "licence", "debt", "expecting", "partner"}


def _share(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / (min(len(one), len(other)) or 1)


def _differ(one: dict[str, frozenset[str]], other: dict[str, frozenset[str]]) -> set[str]:
    return {key for key in one.keys() & other.keys() if one[key].isdisjoint(other[key])}


def _duty(claim: Claim) -> frozenset[str]:
    """What someone is in charge of."""
    return claim_of(re.split(claim.language.expand(claim.language.data["slots"]["role"]), claim.folded)[-1]).terms


def may_conflict(old: Claim, new: Claim) -> bool:
    """False when they are about different people, times or cases, or the new one says that it only adds."""
    is_same_person = old.subject == new.subject or bool(old.matters & new.matters & _OWN_SLOTS)
    is_same_role = "role" in old.slots & new.slots
    is_other_name = bool(old.subject and old.names and new.names) and old.names.isdisjoint(new.names)
    is_sibling = is_other_name and old.language.says("one_of_many", old.folded) and not old.slots & new.slots
    return (
        (is_same_person or (is_same_role and _share(_duty(old), _duty(new)) == 1))
        and not is_sibling
        and not _differ(old.cases, new.cases)
        and not new.flags & {"additive", "wish"}
        and not (not new.is_change and new.flags & {"bygone", "temporary"})
        and not ("bygone" in old.flags and "changed" not in old.flags)
    )


def _has_none(claim: Claim, slot: str) -> bool:
    return claim.is_negative != (f"no {slot}" in claim.slots)


def _by_slot(old: Claim, new: Claim) -> str:
    verdict = ""
    for slot in sorted(old.matters & new.matters - {"role"}):
        if slot in _HAVE_OR_NOT:
            # "I do not eat pork" is not "I eat no meat".
            verdict = REPLACES if _has_none(old, slot) != _has_none(new, slot) else verdict
            continue
        is_same_value = bool(old.names & new.names) or new.terms <= old.terms or old.terms <= new.terms
        if (
            old.is_negative
            or (new.is_negative and "ceased" not in new.flags)
            or (is_same_value and old.language is new.language)
        ):
            continue
        if slot == "home" and (old.choices or new.choices):
            # People move to a tool too.
            continue
        is_sure = (slot[0] != "?" or new.is_change) and (slot != "home" or bool(new.names) or not old.names)
        verdict = REPLACES if is_sure else verdict or DOUBTFUL
    return verdict


def _by_choice(old: Claim, new: Claim) -> str:
    """Tools that do one job. With different purposes named, both are in use."""
    tools = {word for claim in (old, new) for members in claim.choices.values() for word in members}
    shared = [key for key in old.choices.keys() & new.choices.keys() if new.choices[key] - old.choices[key]]
    if not shared or old.is_negative or (new.is_negative and "ceased" not in new.flags):
        return ""
    purposes = [
        frozenset(t for t in claim.terms if not any(tool.startswith(t) for tool in tools)) for claim in (old, new)
    ]
    if all(purposes) and _share(*purposes) < (0.6 if new.is_change else 1):
        return DOUBTFUL if new.is_change else BOTH_STAY
    if new.is_change or (purposes[0] == purposes[1] and purposes[0]):
        return REPLACES
    return BOTH_STAY if "taste" in new.flags else DOUBTFUL


def _by_wording(old: Claim, new: Claim) -> str:
    if not old.terms or not new.terms or old.language is not new.language:
        return ""
    shared = _share(old.terms, new.terms)
    if old.is_negative != new.is_negative:
        if old.terms == new.terms or (new.is_change and (old.terms <= new.terms or new.terms <= old.terms)):
            return REPLACES
        is_reversed_taste = "taste" in old.flags & new.flags and shared >= 0.6
        is_ended = "ceased" in new.flags and not old.names.isdisjoint(new.names) and shared >= 0.5
        return REPLACES if (is_reversed_taste and new.is_change) or is_ended else DOUBTFUL if shared >= 0.6 else ""
    if old.numbers and new.numbers and old.numbers != new.numbers and "taste" not in new.flags:
        has_same_frame = bool(old.frame) and old.frame <= new.terms and new.is_change
        is_about_same = old.terms == new.terms or has_same_frame or (shared == 1 and (new.is_change or bool(old.frame)))
        if is_about_same and len(old.numbers) <= len(new.numbers) + 1 and not _is_numbered(old, new):
            return REPLACES
        return DOUBTFUL if shared >= 0.75 and not _is_numbered(old, new) else ""
    if old.frame and not old.language.says("one_of_many", old.folded) and not old.terms <= new.terms:
        is_single = old.language.says("only_one", old.folded) and new.language.says("only_one", new.folded)
        if old.frame <= new.terms and (is_single or (new.is_change and "changed" in new.flags)):
            return REPLACES
        if old.frame == new.frame and not new.terms <= old.terms:
            return REPLACES if old.names and new.names and old.names.isdisjoint(new.names) else DOUBTFUL
    return DOUBTFUL if new.is_change and shared >= 0.5 and not old.terms <= new.terms else ""


def _is_numbered(old: Claim, new: Claim) -> bool:
    """In "Room 4 is cold" and "Room 5 is cold", the number says which thing is meant."""
    labels = [claim.language.cue("numbered").match(claim.folded) for claim in (old, new)]
    return bool(labels[0] and labels[1] and labels[0][0] != labels[1][0])


def _names_what_it_leaves(old: Claim, new: Claim) -> bool:
    """As in "tea instead of coffee"."""
    left = new.language.cue("left_behind").search(new.folded)
    terms = claim_of(next(filter(None, left.groups()), "")).terms if left else frozenset()
    again = old.language.cue("left_behind").search(old.folded)
    is_left_already = bool(again) and terms <= claim_of(next(filter(None, again.groups() if again else ()), "")).terms
    is_most_of_it = len(old.terms - new.terms) <= 1
    return bool(terms) and terms <= old.terms and is_most_of_it and not old.is_negative and not is_left_already


def verdict(older: str, newer: str) -> str:
    old, new = claim_of(older), claim_of(newer)
    if not may_conflict(old, new):
        return BOTH_STAY
    if old.subject != new.subject and "role" in old.slots & new.slots:
        return REPLACES if new.is_change else DOUBTFUL
    if _names_what_it_leaves(old, new):
        return REPLACES
    found = (_by_choice(old, new), _by_slot(old, new), _by_wording(old, new))
    return next((each for each in (REPLACES, DOUBTFUL) if each in found and found[0] != BOTH_STAY), BOTH_STAY)
