"""Whether a newer statement makes an older one untrue. When the words do not settle it, the answer is DOUBTFUL."""

import re
from collections.abc import Iterable

from vaultmem.language import fold
from vaultmem.language.claims import Claim, claim_of, clause_runs
from vaultmem.language.tokens import content_terms

REPLACES, DOUBTFUL, BOTH_STAY = "replaces", "doubtful", "both stay"
# The subject of these is the speaker, whoever else the sentence starts with.
_OWN_SLOTS = {"partner", "children", "pets", "expecting", "manager", "company"}
# Having some is one state, and having none the other.
_HAVE_OR_NOT = {"children", "pets", "smoking", "drinking", "meat", "licence", "debt", "expecting", "partner", "company"}
# A second one is common enough that a new name alone does not end the first.
_MAY_BE_TWO = {"?laptop", "?car", "?work", "?title", "?bank", "?studies", "?diet"}
_PLAIN_TERMS = 8
_VERSION = re.compile(r"([A-Z][A-Za-z]{0,20}) ?(\d{1,4}(?:\.\d{1,4}){0,2})(?= ?(?:[^\w ]|了|$))")


def _share(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / (min(len(one), len(other)) or 1)


def _overlap(old: Claim, new: Claim) -> float:
    """One common word between two sentences of any length is chance."""
    is_chance = len(old.terms & new.terms) < 2 and len(old.terms | new.terms) > 4 and old.values.isdisjoint(new.values)
    return 0 if is_chance else _share(old.terms, new.terms)


def _differ(one: dict[str, frozenset[str]], other: dict[str, frozenset[str]]) -> set[str]:
    return {key for key in one.keys() & other.keys() if one[key].isdisjoint(other[key])}


def _duty(claim: Claim) -> frozenset[str]:
    """What someone is in charge of."""
    return claim_of(re.split(claim.language.expand(claim.language.data["slots"]["role"]), claim.folded)[-1]).terms


def may_conflict(old: Claim, new: Claim) -> bool:
    """False when they are about different people, times or cases, or the new one says that it only adds."""
    is_same_person = old.subject == new.subject or bool(old.matters & new.matters & _OWN_SLOTS)
    # "The doctor took my father off aspirin" starts with someone else, and is about my father.
    is_same_person |= new.is_change and set((old.subject or "-").split()) <= new.terms
    is_same_duty = "role" in old.slots & new.slots and _share(_duty(old), _duty(new)) == 1
    is_other_name = bool(old.subject and old.names and new.names) and old.names.isdisjoint(new.names)
    is_sibling = is_other_name and old.language.says("one_of_many", old.folded) and not old.slots & new.slots
    # A meeting that "moves to Tuesday" has a new day, and is not another case.
    other_cases = _differ(old.cases, new.cases) - ({"day", "time of day"} if new.is_change else set())
    return (
        (is_same_person or is_same_duty)
        and not (is_sibling or other_cases)
        and not new.flags & {"additive", "wish", "unreal", "unchanged"}
        and not (not new.is_change and new.flags & {"bygone", "temporary"})
        and not ("bygone" in old.flags and "changed" not in old.flags)
        and "unreal" not in old.flags
    )


def _is_narrower(old: Claim, new: Claim) -> bool:
    """As "coffee in the evening" is than "coffee"."""
    return bool(new.cases.keys() - old.cases.keys()) or new.language.says("restricted", new.folded)


def _has_none(claim: Claim, slot: str) -> bool:
    denial = f"no {slot}"
    is_undone = denial in claim.denied and slot not in ("partner", "smoking", "expecting", "student")
    return not is_undone if denial in claim.slots else slot in claim.denied


def _has_new_value(old: Claim, new: Claim) -> bool:
    return bool(old.values - new.values and new.values - old.values)


def _is_dwelling(claim: Claim) -> bool:
    """People move to a tool too, and an office moves."""
    is_thing = not claim.subject and claim.language.says("definite", claim.folded)
    return not claim.choices and (not is_thing or claim.language.says("household", claim.folded))


def _in_slot(old: Claim, new: Claim, slot: str) -> str:
    if slot == "student":
        # Graduating ends those studies, but new studies undo no graduation.
        is_over = _has_none(new, slot) and not _has_none(old, slot) and new.values <= old.values
        return REPLACES if is_over else ""
    if slot in _HAVE_OR_NOT:
        is_reversed = _has_none(old, slot) != _has_none(new, slot)
        return "" if not is_reversed else DOUBTFUL if _is_narrower(old, new) else REPLACES
    is_same_value = bool(old.names & new.names) or new.terms <= old.terms or old.terms <= new.terms
    if "ceased" in new.flags and not old.is_negative:
        # "I left Acme" ends the job at Acme, and says nothing of one at Initech.
        return REPLACES if new.values <= old.values or "changed" in new.flags else DOUBTFUL
    if slot == "home" and _is_dwelling(old) != _is_dwelling(new):
        return BOTH_STAY
    if old.is_negative or new.is_negative or (slot == "home" and not _is_dwelling(old)):
        return ""
    if not new.is_change and (slot in old.other_sorts ^ new.other_sorts or _is_narrower(old, new)):
        return BOTH_STAY
    if (
        is_same_value
        and old.language is new.language
        and not ((new.is_change or bool(new.numbers)) and _has_new_value(old, new))
    ):
        return REPLACES if slot == "marriage" and new.is_change and old.terms != new.terms else ""
    is_sure = (
        slot[0] != "?"
        or (new.is_change and bool(new.values or not new.language.spaced or not old.values))
        or (_has_new_value(old, new) and slot not in _MAY_BE_TWO)
    )
    return REPLACES if is_sure and (slot != "home" or bool(new.names) or not old.names) else DOUBTFUL


def _by_slot(old: Claim, new: Claim) -> str:
    if max(len(old.terms), len(new.terms)) > _PLAIN_TERMS * (1.5 if old.language.spaced else 3):
        return ""
    return _strongest(_in_slot(old, new, slot) for slot in old.matters & new.matters - {"role"})


def _by_choice(old: Claim, new: Claim) -> str:
    """Tools that do one job. With different purposes named, both are in use."""
    tools = {word for claim in (old, new) for members in claim.choices.values() for word in members}
    shared = [key for key in old.choices.keys() & new.choices.keys() if new.choices[key] - old.choices[key]]
    if not shared or old.is_negative or (new.is_negative and "ceased" not in new.flags):
        return ""
    purposes = [frozenset(t for t in c.terms if not any(tool.startswith(t) for tool in tools)) for c in (old, new)]
    if all(purposes) and _share(*purposes) < (0.6 if new.is_change else 1):
        return DOUBTFUL if new.is_change else BOTH_STAY
    is_left = any(old.choices[key] & new.choices[key] for key in shared)
    if (
        not purposes[0]
        and len(purposes[1]) > 1
        and new.language.spaced
        and not is_left
        and not new.language.says("switched", new.folded)
    ):
        return DOUBTFUL
    if new.is_change or (purposes[0] == purposes[1] and purposes[0]):
        return REPLACES
    return BOTH_STAY if "taste" in new.flags else DOUBTFUL


def _by_reversal(old: Claim, new: Claim) -> str:
    """One denies what the other says."""
    shared = _overlap(old, new)
    if _is_narrower(old, new) and old.terms != new.terms:
        return DOUBTFUL if shared >= 0.6 else ""
    if old.terms == new.terms or (new.is_change and new.terms <= old.terms):
        return REPLACES
    is_reversed_taste = "taste" in old.flags & new.flags and shared >= 0.6 and new.is_change
    is_ended = "ceased" in new.flags and not old.values.isdisjoint(new.values) and shared >= 0.5
    is_begun = old.is_negative and new.is_change and old.terms <= new.terms
    return (
        REPLACES
        if is_reversed_taste or is_ended or is_begun
        else DOUBTFUL
        if shared >= 0.5 + 0.1 * (not new.is_change)
        else ""
    )


def _by_value(old: Claim, new: Claim) -> str:
    """The same words about another name or number."""
    if _is_numbered(old, new) or not (old.rest and new.rest) or ("taste" in new.flags and not new.is_change):
        return ""
    shared, is_number = _share(old.rest, new.rest), bool(old.numbers and new.numbers) and old.numbers != new.numbers
    is_same_frame = bool(old.frame) and old.frame - old.values <= new.terms and old.frame & old.values <= new.values
    if old.language.says("one_of_many", old.folded) and not is_number:
        return ""
    if new.is_change and (shared >= 0.6 or (is_same_frame and shared > 0)) and (old.frame & old.values <= new.values):
        return DOUBTFUL if _is_narrower(old, new) and shared < 1 and "day" not in new.cases else REPLACES
    if (old.rest == new.rest and (is_number or is_same_frame)) or (
        is_same_frame and new.frame == old.frame and new.rest <= old.rest
    ):
        return REPLACES if old.frame & old.values <= new.values and not _is_narrower(old, new) else DOUBTFUL
    return DOUBTFUL if (is_number or is_same_frame or new.is_change) and shared >= 0.75 - 0.3 * new.is_change else ""


def _is_about_a_thing(claim: Claim) -> bool:
    """As in "the standup is at ten", and not "dancing is my passion"."""
    return bool(claim.frame) and (not claim.language.spaced or claim.language.says("definite", claim.folded))


def _by_wording(old: Claim, new: Claim) -> str:
    if not old.terms or not new.terms or old.language is not new.language:
        return ""
    # Long talk shares words by chance, and a word of change in it may be about anything.
    if max(len(old.terms), len(new.terms)) > (_PLAIN_TERMS if old.language.spaced else 2 * _PLAIN_TERMS):
        return DOUBTFUL if _has_new_value(old, new) and old.rest == new.rest else ""
    if old.is_negative != new.is_negative:
        return _by_reversal(old, new)
    is_single = old.language.says("only_one", old.folded) and new.language.says("only_one", new.folded)
    if _has_new_value(old, new) and not is_single:
        return _by_value(old, new)
    if _is_about_a_thing(old) and not old.language.says("one_of_many", old.folded) and not old.terms <= new.terms:
        if old.frame <= new.terms and not new.terms <= old.terms and (is_single or "changed" in new.flags):
            return REPLACES
        if old.frame == new.frame and not new.terms <= old.terms:
            return DOUBTFUL
    return DOUBTFUL if new.is_change and _overlap(old, new) >= 0.5 and not old.terms <= new.terms else ""


def _strongest(verdicts: Iterable[str]) -> str:
    return min(filter(None, verdicts), key=(REPLACES, DOUBTFUL, BOTH_STAY).index, default="")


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


def _is_ended(old: Claim, clause: Claim) -> bool:
    """As in "sold the Subaru": what the clause ends is a name that the old one has, or nothing but its words."""
    shared, added = old.terms & clause.terms, clause.terms - old.terms
    is_named = bool(shared & old.values - {*old.numbers}) and len(added) <= 1 and added.isdisjoint(clause.values)
    is_same = len(added) <= (0 if old.language.spaced else len(shared) // 2) and 3 * len(shared) >= len(old.terms)
    is_enough = len(shared) >= (1 if old.language.spaced else 2)
    return "ceased" in clause.flags and not old.is_negative and (is_named or (is_same and is_enough))


def _is_begun(old: Claim, clause: Claim) -> bool:
    is_same = 2 * len(old.terms & clause.terms) > len(old.terms) and len(clause.terms - old.terms) <= 2
    return old.is_negative and clause.is_change and not clause.is_negative and is_same


def _is_reset(old: Claim, new: Claim) -> bool:
    """The same thing is given another number or day."""
    is_other = bool({*old.numbers} - {*new.numbers} and {*new.numbers} - {*old.numbers})
    named = (old.frame or old.rest) - old.values
    is_same = 2 * len(named & new.terms) > len(named) and old.frame & old.values <= new.values
    return (is_other or "day" in _differ(old.cases, new.cases)) and is_same and not _is_numbered(old, new)


def _by_announcement(old: Claim, new: Claim) -> str:
    """People announce a change in one clause, and chat in the others."""
    limit = _PLAIN_TERMS * (1 if old.language.spaced else 2)
    if not new.is_change or old.language is not new.language or len(old.terms) > limit or len(new.terms) > 2 * limit:
        return ""
    clauses = [claim_of(part) for run in clause_runs(new) for part in run]
    is_reversed = any(_is_ended(old, each) or _is_begun(old, each) for each in clauses if not _is_narrower(old, each))
    return REPLACES if is_reversed or _is_reset(old, new) else ""


def _is_turned_round(old: Claim, new: Claim) -> bool:
    """As "coffee to tea" is "tea to coffee"."""
    compares = all(each.language.says("rather", each.folded) for each in (old, new))
    orders = [[term for term in content_terms(each.folded, each.language) if term in old.terms] for each in (old, new)]
    return compares and old.terms == new.terms and orders[0] == orders[1][::-1] and len(orders[0]) > 1


def _may_be_another(old: Claim, new: Claim) -> bool:
    """With no word of change, "my colleague" may be another one, and "my wife is Dutch" another thing about her."""
    is_described = (
        old.frame and old.frame == set(old.subject.split()) and not old.numbers and "manager" not in old.slots
    )
    is_unnamed = len(old.subject.split()) == 1 and old.language.says("one_of_many", old.subject)
    return not new.is_change and old.is_negative == new.is_negative and bool(is_described or is_unnamed)


def _ends_one_version(old: Claim, new: Claim) -> bool:
    """Giving up "Python 2" says nothing of Python 3."""
    versions = _VERSION.findall(new.text) if "ceased" in new.flags and "changed" not in new.flags else []
    return any(fold(name) in old.folded and number not in old.numbers for name, number in versions)


def _is_for_someone_else(old: Claim, new: Claim) -> bool:
    """As "in French to Marie" and "in English to John": both the name and what goes with it differ."""
    people = [
        {found[1] for found in each.language.cue("recipient").finditer(each.folded)} & each.names for each in (old, new)
    ]
    own = old.values - new.values, new.values - old.values
    return not new.is_change and all(people) and people[0].isdisjoint(people[1]) and min(map(len, own)) > 1


def verdict(older: str, newer: str) -> str:
    old, new = claim_of(older), claim_of(newer)
    if not may_conflict(old, new):
        return BOTH_STAY
    if old.subject != new.subject and "role" in old.slots & new.slots:
        return REPLACES if new.is_change else DOUBTFUL
    if _names_what_it_leaves(old, new) or _is_turned_round(old, new):
        return REPLACES
    by_choice, by_slot = _by_choice(old, new), _by_slot(old, new)
    if BOTH_STAY in (by_choice, by_slot):
        return BOTH_STAY
    found = _strongest((by_choice, by_slot, _by_wording(old, new), _by_announcement(old, new), BOTH_STAY))
    doubts = (_may_be_another, _ends_one_version, _is_for_someone_else)
    return DOUBTFUL if found == REPLACES and any(doubt(old, new) for doubt in doubts) else found
