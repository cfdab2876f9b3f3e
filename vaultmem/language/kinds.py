"""What kind of statement a sentence is, and what it is about."""

import re
from dataclasses import replace
from functools import cache

from vaultmem.language import HAS_CJK, Language, detect, fold, languages
from vaultmem.language.sentences import sentence_of
from vaultmem.language.tokens import content_terms, words

# In order of precedence. `identity` is a fact about who someone is, or their health.
KINDS = ("decision", "relationship", "preference", "skill", "entity", "identity", "context", "fact")
_HASHTAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_MAX_TAGS = 4
_DONE_MARK = re.compile("[✅✔✓☑❌]|~~")


def kind_of(text: str, language: Language | None = None) -> str:
    """One of KINDS, or empty when no cue tells."""
    language = language or detect(text)
    folded = language.cue("opener").sub("", fold(text[:1000]))
    return next((kind for kind in KINDS if language.says(kind, folded)), "")


def is_open_action(item: str, heading: str) -> bool:
    """Whether an item with no box says what to do. A list of tasks also holds statuses and finished work."""
    title = sentence_of(heading)
    if _DONE_MARK.search(item) or title.says("finished"):
        return False
    said = sentence_of(re.sub(r"^\W+|\*", "", item.partition("\n")[0]))
    said = replace(said, language=detect(said.text, title.language))
    is_past = said.cues.partition(" ")[0] in said.language.base_forms
    return any(map(said.says, ("action", "task", "reminder"))) and not (is_past or said.says("finished"))


@cache
def _topic_terms(language: Language) -> dict[str, set[str]]:
    listed: dict[str, str] = language.data.get("topics", {})
    if not language.spaced:
        return {topic: set(entries.split()) for topic, entries in listed.items()}
    return {topic: {language.stem(word) for word in words(entries)} for topic, entries in listed.items()}


def topics(text: str, language: Language | None = None) -> list[str]:
    language = language or detect(text)
    if not language.spaced:
        folded = fold(text)
        found = [topic for topic, known in _topic_terms(language).items() if any(word in folded for word in known)]
        return list(dict.fromkeys(found + topics(text, languages()["en"])))
    present = set(content_terms(text, language))
    return [topic for topic, known in _topic_terms(language).items() if known & present]


def tags_for(text: str, kind: str) -> tuple[str, ...]:
    """The text's own hashtags and its topics; failing those, its kind."""
    typed = [tag for tag in _HASHTAG.findall(text) if tag.lower() != "vaultmem"]
    return tuple(dict.fromkeys(typed + topics(text)))[:_MAX_TAGS] or (kind,)


@cache
def speaker_roles() -> dict[str, str]:
    """The labels that transcripts put before a turn, and the role that each means."""
    tables = [language.data.get("speakers", {}) for language in languages().values()]
    return {label: role for table in tables for role, labels in table.items() for label in labels.split()}


def weighed_length(text: str) -> int:
    """Length in Latin characters' worth: a CJK character says about as much as four."""
    return len(text) + 3 * len(HAS_CJK.findall(text))
