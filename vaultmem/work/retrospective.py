"""A conversation looked back on: its aim, outputs, corrections, and what is open."""

from vaultmem.errors import VaultError
from vaultmem.language.tokens import sentences, subjects
from vaultmem.store.change import Change
from vaultmem.store.log import Turn, own_words
from vaultmem.store.memory import Memory
from vaultmem.store.turns import conversation
from vaultmem.store.visibility import Viewer
from vaultmem.work.quotes import (
    best_lines,
    is_small_talk,
    loose_ends,
    open_questions,
    quoted,
    saying,
    sectioned,
    words_in,
)
from vaultmem.work.records import cited, drafted, put_anew

_OUTPUT_WORDS = 75


def _aim(turns: list[Turn]) -> str:
    for turn in (each for each in turns if each.role != "assistant"):
        said = " ".join(part for part in sentences(own_words(turn.text)) if not is_small_talk(part))
        if len(subjects(said)) > 1:
            return cited(said, turn)
    return cited(own_words(turns[0].text), turns[0])


def _outputs(turns: list[Turn]) -> list[str]:
    """What the assistant says that it has done comes first."""
    said = quoted(turns, "assistant")
    said = [line for line in said if not saying("loose_end", [line])]
    chosen = best_lines(saying("work_done", said), _OUTPUT_WORDS / 2)
    chosen += best_lines([line for line in said if line not in chosen], _OUTPUT_WORDS - words_in(chosen))
    return sorted(chosen, key=said.index)


def retrospective(change: Change, viewer: Viewer, session: str, max_chars: int) -> Memory:
    turns = conversation(change.store, viewer, session)
    audience = turns[-1].conversation.audience
    reader = Viewer.like(audience)
    turns = [turn for turn in turns if reader.sees(turn.conversation.audience)]
    ids = {turn.id for turn in turns}
    made = [
        m for m in change.memories() if m.status == "active" and not ids.isdisjoint(m.turns) and reader.sees_memory(m)
    ]
    made.sort(key=lambda each: (each.since, each.id))
    tasks = [memory for memory in made if memory.is_open_task]
    loose = loose_ends(turns)
    sections = {
        "Aim": [_aim(turns)],
        "Outputs": [cited(m.headline, m) for m in made if m.type in ("decision", "experience")] + _outputs(turns),
        "Corrections": [cited(m.statement, m) for m in made if m.type == "lesson"],
        "Open": [cited(task.headline, task) for task in tasks]
        + [line for line in loose if not any(task.headline[:30] in line for task in tasks)]
        + open_questions(turns),
    }
    if not (text := sectioned(sections, max_chars)):
        raise VaultError(f"{max_chars} characters hold no line of it. Give a larger --max-chars.")
    summary = drafted(change, "summary", text, audience, f"session {session}", level="session", session=session)
    change.subject = f"conversation {session}"
    return put_anew(change, summary, f"Conversation of {turns[0].time.date()} {session[:8]}")
