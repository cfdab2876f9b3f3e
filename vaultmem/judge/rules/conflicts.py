"""Whether a newer statement makes an older one untrue.

It replaces only when subject and attribute are plainly the same. Other likely pairs are unsure.
"""

from vaultmem.judge import Verdict
from vaultmem.language.claims import Claim, claim_of, clauses, patterns, terms_of
from vaultmem.language.tokens import words

# Longer talk shares words by chance.
_MAX_TERMS = 12


def may_conflict(old: Claim, new: Claim) -> bool:
    """False when they are about different people, times or cases, or the new one only adds."""
    if old.subject != new.subject or old.says("unreal") or new.says("unreal") or new.says("adds"):
        return False
    if any(each.says("bygone") and not each.is_change for each in (old, new)):
        return False
    return all(old.cases[key] & new.cases[key] for key in old.cases.keys() & new.cases.keys())


def _terms(claim: Claim, part: str) -> set[str]:
    return set(terms_of(claim.language, part))


def _states_change(claim: Claim) -> bool:
    return claim.says("changed") or claim.says("switched")


def _slot_value(claim: Claim, slot: str) -> tuple[set[str], set[str]] | None:
    """Whose home, employer or name the claim gives, and which. None unless it is a proper name."""
    language, pattern = claim.language, patterns(claim.language, "named_slots")[slot]
    for clause in clauses(language, claim.folded):
        found = pattern.search(clause)
        if not found or any(language.says(cue, clause) for cue in ("negation", "ceased")):
            continue
        value = found["value"]
        has_capitals = language.spaced and not claim.text.islower()
        if (has_capitals and value not in claim.names) or language.says("not_a_name", value):
            return None
        # A clause with no subject has that of the sentence.
        before = clause[: found.start()] or claim.folded[: claim.folded.find(clause)]
        if slot == "home" and language.spaced and not before:
            return None
        is_own = not found.start() and claim.says("speaker")
        if claim_of(value).choices or language.says("acquaintance", before.strip()):
            return None
        return set() if is_own else _terms(claim, before), _terms(claim, value)
    return None


def _changes_slot(old: Claim, new: Claim, slot: str) -> bool:
    """A new home, employer or name for the same person, or the end of the old one."""
    before, after = _slot_value(old, slot), _slot_value(new, slot)
    if not before or new.says("restricted") or new.cases.keys() - old.cases.keys():
        return False
    owner, value = before
    if not after:
        return slot == "employer" and new.says("ceased") and new.terms == owner | value
    if after[0] != owner or after[1] <= old.terms or value <= after[1]:
        return False
    if _states_change(new):
        return True
    # One place may lie within the other, and without capitals a place looks like an employer.
    is_single = slot in ("name", "nickname") or (slot == "employer" and new.language.spaced)
    is_same_wording = old.terms - value == new.terms - after[1]
    return is_single and is_same_wording and not old.says("one_of_many")


def _halves(claim: Claim) -> tuple[set[str], str]:
    """The terms before "is", and the text after it."""
    found = claim.language.cue("copula").search(claim.folded)
    if not found:
        return set(), ""
    return _terms(claim, claim.folded[: found.start()]), claim.folded[found.end() :].strip(" .。!")


def _wording(claim: Claim, cue: str) -> list[str]:
    """Its words, with a blank for each number or day."""
    text = claim.language.cue(cue).sub(" 0 ", claim.folded)
    for ignored in ("changed", "filler", "light"):
        text = claim.language.cue(ignored).sub("", text)
    return words(text)


def _changes_value(old: Claim, new: Claim, cue: str) -> bool:
    """The same sentence with another number or day."""
    pattern, (thing, _) = old.language.cue(cue), _halves(old)
    before, after = pattern.findall(old.folded), pattern.findall(new.folded)
    if not before or not after or set(after) <= set(before) or old.is_negative or new.is_negative:
        return False
    if old.says("taste") or old.says("numbered") or (old.says("one_of_many") and not _states_change(new)):
        return False
    rest, new_rest = (_terms(each, pattern.sub(" ", each.folded)) for each in (old, new))
    if not thing <= new.terms or (not thing and old.says("past")):
        return False
    if new.says("switched"):
        return new_rest <= rest if thing else bool(rest) and rest == new_rest
    if _wording(old, cue) != _wording(new, cue):
        return False
    if cue == "day":
        return rest == thing
    # With no "is", the number may pick out one of several: "We support Python 3.12".
    is_plain = old.says("definite") or (old.says("speaker") and not old.names)
    return bool(thing) or (is_plain and len(before) == 1 and not old.choices)


def _changes_name(old: Claim, new: Claim) -> bool:
    """The same thing "is" another name, or there is another favourite."""
    (thing, before), (new_thing, after) = _halves(old), _halves(new)
    value, new_value = _terms(old, before), _terms(new, after)
    if not thing or thing != new_thing or value <= new_value or new_value <= value:
        return False
    if old.is_negative or new.is_negative or old.says("one_of_many") or new.says("one_of_many"):
        return False
    if any(old.language.says("description", each) for each in (before, after)):
        return False
    are_names = [
        each <= _terms(claim, " ".join(claim.names.union(*claim.choices.values())))
        for claim, each in ((old, value), (new, new_value))
    ]
    if all(are_names):
        return old.says("definite") and not old.language.says("day", f"{before} {after}")
    is_short = len(new_value) <= (2 if new.language.spaced else 5)
    return is_short and old.says("only_one") and new.says("only_one") and not any(are_names)


def _reverses(old: Claim, new: Claim) -> bool:
    """One denies what the other says."""
    if old.is_negative == new.is_negative or not new.terms or new.says("restricted"):
        return False
    before, after = (terms_of(each.language, each.folded) for each in (old, new))
    if before == after:
        return True
    if not (new.is_negative and new.says("ceased")):
        return False
    if old.says("listed"):
        return before[:1] == after[:1] and len(after) > 1 and new.terms <= old.terms
    # Giving up coffee also ends "coffee every morning".
    return before[: len(after)] == after and not old.says("taste") and old.says("speaker")


def _left_behind(claim: Claim) -> set[str]:
    found = claim.language.cue("left_behind").search(claim.folded)
    return _terms(claim, " ".join(filter(None, found.groups()))) if found else set()


def _names_what_it_leaves(old: Claim, new: Claim) -> bool:
    """As in "from npm to pnpm", or "tea instead of coffee"."""
    left = _left_behind(new)
    if not left or not left <= old.terms or old.is_negative or new.is_negative:
        return False
    if _left_behind(old):
        is_turned_round = old.terms == new.terms and left != _left_behind(old)
        return is_turned_round and (new.says("switched") or new.says("taste"))
    if not new.says("switched"):
        return False
    purpose = _terms(new, new.language.cue("left_behind").sub(" ", new.folded))
    if old.says("uses") and old.says("speaker") and not old.says("taste"):
        return purpose <= old.terms
    return purpose == old.terms - left


def _purpose(claim: Claim) -> set[str]:
    """What it says besides the tools and their job."""
    tools = set(claim.choices).union(*claim.choices.values())
    return set(claim.terms) - _terms(claim, " ".join(tools))


def _rival_tools(old: Claim, new: Claim) -> bool:
    return any(new.choices[job] - old.choices[job] for job in old.choices.keys() & new.choices.keys())


def _switches_tool(old: Claim, new: Claim) -> bool:
    """Another tool for the same purpose."""
    if old.is_negative or new.is_negative or old.says("listed") or new.says("listed"):
        return False
    if _rival_tools(old, new):
        is_switch = new.says("switched") or (new.says("changed") and new.says("uses"))
        is_preferred = old.says("only_one") and new.says("only_one")
        return (is_switch or is_preferred) and _purpose(old) == _purpose(new)
    rest, new_rest = (each.terms - _terms(each, " ".join(each.names)) for each in (old, new))
    is_switch = old.says("uses") and old.says("purpose") and new.says("switched") and not new.slots
    return is_switch and rest == new_rest and bool(old.names - new.names and new.names - old.names)


def _replaces(old: Claim, new: Claim) -> bool:
    slots = set(patterns(old.language, "named_slots")) & set(patterns(new.language, "named_slots"))
    parts = clauses(old.language, old.text) if old.says("speaker") else [old.text]
    return (
        any(_changes_slot(old, new, slot) for slot in slots)
        or any(_changes_value(old, new, cue) for cue in ("amount", "day"))
        or _changes_name(old, new)
        or _reverses(old, new)
        or _names_what_it_leaves(old, new)
        or any(_switches_tool(claim_of(part), new) for part in parts)
    )


def _is_doubtful(old: Claim, new: Claim) -> bool:
    is_reversal = old.is_negative != new.is_negative
    if not is_reversal and (new.terms <= old.terms or (old.terms <= new.terms and not new.is_change)):
        return False
    if old.slots & new.slots:
        return True
    if _rival_tools(old, new):
        return new.is_change or _purpose(old) <= _purpose(new) or _purpose(new) <= _purpose(old)
    shared, thing = old.terms & new.terms, _halves(old)[0]
    if thing and thing == _halves(new)[0] and not old.says("one_of_many"):
        return True
    fewest = min(len(old.terms), len(new.terms))
    if not shared or len(old.terms | new.terms) > _MAX_TERMS * (1 if old.language.spaced else 2):
        return False
    if new.is_change and (old.names & new.names or (thing and thing <= shared)):
        return True
    if len(shared) < min(2, fewest) and not (is_reversal and new.is_change):
        return False
    if new.is_change:
        return len(shared) >= fewest / 2
    has_new_number = bool(old.numbers and new.numbers) and old.numbers != new.numbers
    return (is_reversal or has_new_number) and len(shared) >= fewest * 2 / 3


def _leaves_its_tool(old: Claim, new: Claim) -> bool:
    """After "from npm to pnpm", all that was said of npm is in doubt."""
    tools = _terms(old, " ".join(tool for each in old.choices.values() for tool in each))
    is_real = not new.says("unreal") and not _left_behind(old)
    return is_real and not tools.isdisjoint(_left_behind(new))


def verdict(older: str, newer: str) -> Verdict:
    old, new = claim_of(older), claim_of(newer)
    if not may_conflict(old, new):
        return Verdict.UNSURE if _leaves_its_tool(old, new) else Verdict.BOTH
    if _replaces(old, new):
        return Verdict.REPLACES
    return Verdict.UNSURE if _is_doubtful(old, new) or _leaves_its_tool(old, new) else Verdict.BOTH
