"""Logged sentences as the lines of a note, each with a link to where it stands."""

from vaultmem.language.sentences import CODE, sentence_of
from vaultmem.language.summary import most_telling, word_count
from vaultmem.language.tokens import content_terms, sentences, subjects
from vaultmem.store.links import without_links
from vaultmem.store.log import Turn, own_words, quoted_words
from vaultmem.work.records import cited

_QUESTION_TURNS, _CLOSING_TURNS, _CANDIDATES = 4, 4, 200


def is_small_talk(text: str) -> bool:
    sentence = sentence_of(text)
    rest = sentence.language.cue("small_talk").sub(" ", sentence.cues)
    return sentence.says("noted") or (rest != sentence.cues and len(subjects(rest)) < 2)


def _own_sentences(turn: Turn, pasted: set[str]) -> list[str]:
    """Without quoted text, and without a reply's retelling of it. `pasted` holds that text's terms."""
    if turn.is_commands:
        return []
    parts = sentences(CODE.sub("", own_words(turn.text)))
    if turn.role != "assistant" or not pasted:
        return parts
    terms = {part: set(content_terms(part)) for part in parts}
    return [part for part in parts if len(terms[part] & pasted) < max(len(terms[part]) / 3, 2)]


def exchanges(turns: list[Turn], role: str = "") -> list[list[str]]:
    """The sentences of each prompt and its replies, once each. A reply may echo its prompt, so it cites that too."""
    found: list[list[str]] = []
    seen, pasted, prompts = set[str](), set[str](), list[Turn]()
    for place, turn in enumerate(turns):
        if turn.role != "assistant" or not place or turns[place - 1].conversation.session != turn.conversation.session:
            found.append([])
            prompts = [turn] * (turn.role != "assistant")
        if turn.role != "assistant":
            pasted = set(content_terms(quoted_words(turn.text))) or pasted
        for part in _own_sentences(turn, pasted)[:20] if role in ("", turn.role) else []:
            is_whole = word_count(part) > 3 and not part.endswith(("?", "？", ":", "："))
            if is_whole and part not in seen and not is_small_talk(part):
                seen.add(part)
                found[-1].append(cited(part, turn, *(each for each in prompts if each is not turn)))
    return found


def quoted(turns: list[Turn], role: str = "") -> list[str]:
    return [line for lines in exchanges(turns, role) for line in lines][-_CANDIDATES:]


def open_questions(turns: list[Turn]) -> list[str]:
    """Those near the end that nothing after them takes up."""
    found, last = [], turns[-_QUESTION_TURNS:]
    pasted = {term for turn in last for term in content_terms(quoted_words(turn.text))}
    for place, turn in enumerate(last):
        later = " ".join(each.text for each in last[place + 1 :])
        answer = sentence_of(later[:100])
        for part in (
            each for each in _own_sentences(turn, pasted) if each.endswith(("?", "？")) and not is_small_talk(each)
        ):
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


def _bare(line: str) -> str:
    return without_links(line).removeprefix("- ")


def words_in(lines: list[str]) -> float:
    return sum(word_count(without_links(line)) for line in lines)


def best_lines(lines: list[str], words: float) -> list[str]:
    """Those that cover most of what recurs, within a number of words."""
    return [
        lines[place] for place in most_telling(list(map(_bare, lines)), [words_in([line]) for line in lines], words)
    ]


def lines_about(topic: str, turns: list[Turn]) -> list[str]:
    """Those of the exchanges that name the topic. One word may be chance, unless a neighbour has another."""
    own, found = subjects(topic).keys(), exchanges(turns)
    held = [own & subjects(" ".join(map(_bare, lines))).keys() for lines in found]
    named = []
    for place, lines in enumerate(found):
        near = set[str]().union(*held[max(place - 1, 0) : place + 2])
        if held[place] and len(near) >= min(len(own), 2):
            named += lines
    return named[-_CANDIDATES:]


def saying(cue: str, lines: list[str]) -> list[str]:
    return [line for line in lines if sentence_of(_bare(line)).says(cue)]


def loose_ends(turns: list[Turn]) -> list[str]:
    """What is left to do, by the last exchange that says so. An earlier list is out of date."""
    closing = exchanges([turn for turn in turns if not turn.is_commands][-_CLOSING_TURNS:])
    return next(filter(None, (saying("loose_end", lines) for lines in reversed(closing))), [])
