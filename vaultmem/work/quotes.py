"""Logged sentences as the lines of a note, each with a link to where it stands."""

from vaultmem.language.sentences import CODE, sentence_of
from vaultmem.language.summary import word_count
from vaultmem.language.tokens import sentences, subjects
from vaultmem.store.log import Turn
from vaultmem.work.records import cited
from vaultmem.work.telling import CANDIDATES

_QUESTION_TURNS = 4


def is_small_talk(text: str) -> bool:
    sentence = sentence_of(text)
    rest = sentence.language.cue("small_talk").sub(" ", sentence.cues)
    return sentence.says("noted") or (rest != sentence.cues and len(subjects(rest)) < 2)


def exchanges(turns: list[Turn], role: str = "") -> list[list[str]]:
    """The sentences of each prompt and its replies, once each. A reply may echo its prompt, so it cites that too."""
    found: list[list[str]] = []
    seen, prompts = set[str](), list[Turn]()
    for place, turn in enumerate(turns):
        if turn.role != "assistant" or not place or turns[place - 1].conversation.session != turn.conversation.session:
            found.append([])
            prompts = [turn] * (turn.role != "assistant")
        for part in sentences(CODE.sub("", turn.text))[:20] if role in ("", turn.role) else []:
            is_whole = word_count(part) > 3 and not part.endswith(("?", "？", ":", "："))
            if is_whole and part not in seen and not is_small_talk(part):
                seen.add(part)
                found[-1].append(cited(part, turn, *(each for each in prompts if each is not turn)))
    return found


def quoted(turns: list[Turn], role: str = "") -> list[str]:
    return [line for lines in exchanges(turns, role) for line in lines][-CANDIDATES:]


def open_questions(turns: list[Turn]) -> list[str]:
    """Those near the end that nothing after them takes up."""
    found, last = [], turns[-_QUESTION_TURNS:]
    for place, turn in enumerate(last):
        later = " ".join(each.text for each in last[place + 1 :])
        answer = sentence_of(later[:100])
        for part in (each for each in sentences(turn.text) if each.endswith(("?", "？")) and not is_small_talk(each)):
            asked = subjects(part).keys()
            # Any reply answers "where?", so only a question of yes or no can be seen to be passed over.
            is_passed_over = len(asked) > 1 and sentence_of(part).says("yes_or_no") and not answer.says("yes_no")
            if not later or (is_passed_over and asked.isdisjoint(subjects(later))):
                found.append(cited(part, turn))
    return found


def sectioned(sections: dict[str, list[str]], max_chars: int) -> str:
    """Each section gets a line in turn, until the budget is spent."""
    kept: dict[str, list[str]] = {title: [] for title in sections}
    for place in range(max(map(len, sections.values()), default=0)):
        for title, lines in sections.items():
            cost = len("".join(lines[place : place + 1])) + 1 + (0 if kept[title] else len(title) + 5)
            if place < len(lines) and cost <= max_chars:
                kept[title].append(lines[place])
                max_chars -= cost
    return "\n\n".join(f"## {title}\n" + "\n".join(lines) for title, lines in kept.items() if lines)
