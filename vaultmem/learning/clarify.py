"""Three things to know before starting: the goal, the constraints, and what done looks like."""

from dataclasses import dataclass

from vaultmem.language import detect, fold
from vaultmem.language.tokens import sentences, subjects
from vaultmem.notes.encoding import one_line, shorten
from vaultmem.search.query import Hit

_SOURCES = 3


@dataclass(frozen=True)
class Check:
    """`stated` are the request's own words on it. `question` is None when it needs no asking."""

    name: str
    stated: str | None
    known: list[Hit]
    question: str | None


def _says(text: str, cue: str) -> bool:
    return detect(text).says(cue, fold(text))


def clarify(request: str, hits: list[Hit]) -> list[Check]:
    """`hits` are what memory recalls for the request."""
    parts = sentences(request)
    true = [
        hit
        for hit in hits
        if hit.status in (None, "active") and hit.role != "assistant" and not hit.text.endswith(("?", "？"))
    ]
    done = [hit for hit in true if _says(hit.text, "done_when")]
    standing = ("preference", "decision", "lesson", "pattern")
    stated = {
        "goal": [part for part in parts if len(subjects(part)) > 1 and not _says(part, "vague")],
        "constraints": [part for part in parts if _says(part, "constraint")],
        "done": [part for part in parts if _says(part, "done_when")],
    }
    known = {
        "goal": [hit for hit in true if hit.type == "task"],
        "constraints": [
            h
            for h in true
            if h not in done and (h.type in standing or (h.type in (None, "fact") and _says(h.text, "constraint")))
        ],
        "done": done,
    }
    language, short = detect(request), shorten(one_line(request), 60)
    return [
        Check(
            name,
            next(iter(said), None),
            known[name][:_SOURCES],
            None if said or known[name] else language.label(f"ask_{name}").format(short),
        )
        for name, said in stated.items()
    ]
