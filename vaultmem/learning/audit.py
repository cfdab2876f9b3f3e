"""Measures whether learning works, and proposes changes. Only a person's `accept` applies one."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from vaultmem.config import CONFIG_PATH, parse_setting
from vaultmem.errors import VaultError, check_choice
from vaultmem.notes.properties import set_keys
from vaultmem.store.change import Change
from vaultmem.store.links import link
from vaultmem.store.memory import Memory, fingerprint
from vaultmem.store.visibility import Audience, Viewer
from vaultmem.views.render import is_shown
from vaultmem.views.rules import add_rule, follow_lessons, lesson_behind, proposal_text
from vaultmem.work.records import drafted

FLAGGED = "Flagged. "
SOON, UNUSED_AFTER = timedelta(days=14), timedelta(days=14)
_ENOUGH_OFFERS, _FEW_TAKEN = 10, 0.1


@dataclass(frozen=True)
class Recurrence:
    """Corrections up to the one that made the lesson, and since; `days` is the lesson's age."""

    id: str
    text: str
    before: int
    after: int
    days: int
    uses: int


@dataclass(frozen=True)
class Audit:
    lessons: list[Recurrence]
    unused: list[Memory]
    coaching: dict[str, dict[str, int]]
    proposals: list[Memory]


def _times(lesson: Memory) -> list[str]:
    return sorted(lesson.items("recurrences"))


def _recurrence(change: Change, lesson: Memory) -> Recurrence:
    before = sum(time < lesson.since.isoformat() for time in _times(lesson))
    after = len(_times(lesson)) - before
    # Being said again counts as a use, but not as the lesson helping.
    uses = max(len(change.store.uses().until(lesson.id, change.now)) - before - after, 0)
    return Recurrence(lesson.id, lesson.statement, before + 1, after, (change.now - lesson.since).days, uses)


def _coaching(change: Change) -> dict[str, dict[str, int]]:
    """An offer is taken if its task is started or finished within a day."""
    found: dict[str, dict[str, int]] = {}
    for entry in change.recorded("offered"):
        task_id, _, rest = entry.keys[0].partition(".")
        task, counts = change.get(task_id), found.setdefault(rest.partition(".")[0], {"offers": 0, "taken": 0})
        times = [task.get(key) for key in ("started", "finished")] if task else []
        counts["offers"] += 1
        counts["taken"] += any(
            entry.time.isoformat() <= time <= (entry.time + timedelta(1)).isoformat() for time in times
        )
    return found


def _propose(change: Change, key: str, text: str, **about: str | list[str]) -> None:
    proposal = drafted(change, "insight", text, Audience(), f"proposal {key}", state="proposed", **about)
    if not change.get(proposal.id):
        change.add(replace(proposal, importance=0.3), f"Proposal {key}")


def _make_proposals(change: Change, lessons: list[Memory], coaching: dict[str, dict[str, int]]) -> None:
    for lesson in (each for each in lessons if is_shown(each) and _recurrence(change, each).after):
        _propose(
            *(change, f"rule {lesson.id}", proposal_text(lesson)),
            words=fingerprint(lesson.headline),
            proposal="rule",
            lesson=link(lesson),
            evidence=f"Corrected again on {', '.join(time[:10] for time in _times(lesson))}.",
            effect="The rule is in every prompt, whether or not recall finds the lesson.",
            risk=f"Each prompt grows by {len(lesson.headline)} characters, and group chats see AGENTS.md too.",
        )
    offers, taken = (sum(each[key] for each in coaching.values()) for key in ("offers", "taken"))
    if change.settings.coach and offers >= _ENOUGH_OFFERS and taken <= _FEW_TAKEN * offers:
        _propose(
            *(change, "coach off", "Set coach to false"),
            proposal="setting",
            setting=["coach", "false"],
            evidence=f"{taken} of {offers} offers were taken.",
            effect="Recall carries no more offers.",
            risk="Open tasks come up less often.",
        )


def _measure(change: Change, proposal: Memory) -> Memory:
    accepted = datetime.fromisoformat(proposal.get("accepted"))
    lesson = lesson_behind(change, proposal)
    since = [time for time in _times(lesson) if time > accepted.isoformat()] if lesson else []
    if since and since[0] <= (accepted + SOON).isoformat():
        result = f"The mistake came back on {since[0][:10]}. Take the rule back with `vaultmem undo` of its commit."
        return change.update(proposal, result=f"{FLAGGED}{result}")
    if change.now - accepted < SOON:
        return proposal
    offers = sum(entry.time > accepted for entry in change.recorded("offered"))
    return change.update(proposal, result=f"{len(since)} recurrences since." if lesson else f"{offers} offers since.")


def audit(change: Change, viewer: Viewer) -> Audit:
    def active(kind: str) -> list[Memory]:
        found = (m for m in change.memories() if m.type == kind and m.status == "active" and viewer.sees_memory(m))
        return sorted(found, key=lambda each: (each.since, each.id))

    lessons, coaching = active("lesson"), _coaching(change)
    rows = [_recurrence(change, lesson) for lesson in lessons]
    follow_lessons(change)
    _make_proposals(change, lessons, coaching)
    # Undoing the commit that accepted one leaves the result that was written later.
    for undone in (m for m in active("insight") if m.get("state") == "proposed" and m.get("result")):
        change.update(undone, state="undone", status="archived")
    proposals = [
        _measure(change, m) if m.get("state") == "accepted" else m for m in active("insight") if m.get("proposal")
    ]
    change.subject = f"{len(change.changed)} proposals made or measured"
    unused = [
        lesson for lesson, row in zip(lessons, rows, strict=True) if not row.uses and row.days >= UNUSED_AFTER.days
    ]
    return Audit(rows, unused, coaching, proposals)


def _require_open(change: Change, proposal: Memory) -> None:
    if not proposal.get("proposal") or proposal.get("state") != "proposed":
        valid = sorted(
            each.id for each in change.memories() if each.get("proposal") and each.get("state") == "proposed"
        )
        raise VaultError(f"{proposal.id} is no open proposal. These are: {', '.join(valid) or 'none'}.")


def accept(change: Change, proposal: Memory) -> Memory:
    _require_open(change, proposal)
    if proposal.get("proposal") == "setting":
        # A note may come from anyone, so it can name only what an audit would.
        name, value = check_choice("setting", proposal.get("setting"), ("coach",)), proposal.items("setting")[-1]
        change.write(
            CONFIG_PATH, set_keys(change.read(CONFIG_PATH), {name: parse_setting(name, value, "in the proposal")})
        )
    elif (lesson := lesson_behind(change, proposal)) and is_shown(lesson):
        if proposal.get("words") not in ("", fingerprint(lesson.headline)):
            raise VaultError(f"The lesson behind {proposal.id} has changed. Run `vaultmem audit` to see its new words.")
        add_rule(change, lesson)
    else:
        raise VaultError(
            f"The lesson behind {proposal.id} no longer stands. Run `vaultmem audit reject {proposal.id}`."
        )
    change.subject = f"accept {proposal.id}"
    return change.update(proposal, state="accepted", accepted=change.now, tier="P0")


def reject(change: Change, proposal: Memory) -> Memory:
    _require_open(change, proposal)
    change.subject = f"reject {proposal.id}"
    return change.update(proposal, state="rejected", status="archived")
