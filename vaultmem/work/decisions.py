"""Decisions, with their options, reasons and, later, their outcome."""

from collections.abc import Mapping

from vaultmem.capture.keep import keep
from vaultmem.errors import VaultError
from vaultmem.language import detect
from vaultmem.notes.encoding import one_line
from vaultmem.store.change import Change
from vaultmem.store.memory import Memory
from vaultmem.store.visibility import Audience
from vaultmem.work.records import drafted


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


def decide(
    change: Change, title: str, options: list[str], chosen: str, about: Mapping[str, str], audience: Audience
) -> Memory:
    if not title.strip() or not options or not about["reason"].strip():
        raise VaultError("A decision needs a title, at least one --option, --chose and --reason.")
    if not (named := [each for each in options if each.strip().casefold() == chosen.strip().casefold()]):
        raise VaultError(f"{chosen!r} is not among the options. Choose one of: {', '.join(options)}.")
    text = decision_text(title, options, named[0], about)
    memory = keep(change, drafted(change, "decision", text, audience, "", options=options, chosen=named[0], **about))[0]
    change.subject = memory.headline
    return memory


def add_outcome(change: Change, memory: Memory, outcome: str) -> Memory:
    if not (outcome := one_line(outcome)):
        raise VaultError("Say what came of it.")
    change.append(memory, detect(memory.text).labelled("outcome", f"{outcome} ({change.now.date()})"))
    return change.update(memory, outcome=outcome, updated=change.now)
