"""Decisions, with their options, reasons and, later, their outcome."""

from collections.abc import Mapping

from vaultmem.errors import VaultError
from vaultmem.judge import Finding
from vaultmem.language import detect
from vaultmem.memory.reconcile import flag, reconcile, same_voice, supersede
from vaultmem.notes.encoding import one_line
from vaultmem.privacy import on_the_record, without_private
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory
from vaultmem.store.visibility import Audience
from vaultmem.work.records import drafted, public_lines


def decision_text(title: str, options: list[str], chosen: str, about: Mapping[str, str]) -> str:
    """`about` holds `reason`, `context` and `expected`. They are keys too, but the text is what search reads."""
    language = detect(f"{title} {about['reason']}")
    lines = [
        language.labelled(key, one_line(text))
        for key, text in {"options": " / ".join(options), **about}.items()
        if text
    ]
    headline = (": " if language.spaced else "：").join(filter(None, map(one_line, (title, chosen))))
    return f"{headline}\n\n" + "\n".join(lines)


def _title(decision: Memory) -> str:
    return decision.headline.removesuffix(one_line(decision.get("chosen"))).rstrip(":：.。?？!！ ").casefold()


def _reconsider(change: Change, new: Memory) -> Memory:
    """The same question, answered anew. The pair is doubtful if the old choice was no option or the context differs."""
    for old in (m for m in change.memories() if m.type == "decision" and m.status == "active" and m.get("chosen")):
        if old.id != new.id and (_title(old), old.project) == (_title(new), new.project) and same_voice(old, new):
            was_weighed = old.get("chosen").casefold() in map(str.casefold, new.items("options"))
            is_same_case = len({old.get("context"), new.get("context")} - {""}) < 2
            (supersede if was_weighed and is_same_case and not old.pinned else flag)(change, old, new)
    return change.get(new.id) or new


def _option_named(chosen: str, options: list[str]) -> str:
    """Options may differ in their private parts alone, so a choice that has one must match as it was typed."""
    typed = list(filter(None, map(one_line, options)))
    for option in typed:
        public = one_line(without_private(option))
        if public and chosen.casefold() in (option.casefold(), public.casefold()):
            return public
    raise VaultError(f"{chosen!r} is not among the options. Choose one of: {', '.join(typed)}.")


def decide(
    change: Change, title: str, options: list[str], chosen: str, about: Mapping[str, str], audience: Audience
) -> Memory:
    title, public = without_private(title), public_lines(options)
    about = {key: without_private(text) for key, text in about.items()}
    if not title.strip() or not public or not about["reason"].strip():
        raise VaultError("A decision needs a title, at least one --option, --chose and --reason.")
    chosen = _option_named(one_line(chosen), options)
    text = decision_text(title, public, chosen, about)
    draft = drafted(change, "decision", text, audience, "", options=public, chosen=chosen, **about)
    memory, is_new = reconcile(change, Finding(draft))
    if not is_new and (further := [line for line in draft.text.split("\n")[2:] if line not in memory.text.split("\n")]):
        change.append(memory, change.safe("\n" + "\n".join(further)))
        memory = change.update(memory, None, **draft.extra, updated=change.now)
    change.subject = memory.headline
    return _reconsider(change, memory)


def add_outcome(change: Change, memory: Memory, outcome: str) -> Memory:
    if not (outcome := one_line(on_the_record(outcome))):
        raise VaultError("Say what came of it.")
    change.append(memory, change.safe(detect(memory.text).labelled("outcome", f"{outcome} ({change.now.date()})")))
    return change.update(memory, outcome=outcome, updated=change.now)
