"""The door. Each message is cleaned here, once: envelopes go, quoted text is marked, and the rest is made safe."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from vaultmem.config import Settings
from vaultmem.errors import MAX_MESSAGE_CHARS
from vaultmem.language.similarity import names_in
from vaultmem.language.tokens import subjects, words
from vaultmem.memory.authors import mark_quoted
from vaultmem.memory.transcript import Message
from vaultmem.notes.encoding import plain_text, shorten
from vaultmem.privacy import Safe, on_the_record, safe, without_private
from vaultmem.privacy.labels import is_secret_answer
from vaultmem.privacy.secrets import secret_values

_WRAPPERS = "vaultmem-recall|vaultmem-context|vaultmem-coach|system-reminder|active_memory_plugin|relevant-memories"
_NOT_SAID = [
    re.compile(pattern, re.S | re.M)
    for pattern in (
        rf"(?:^Context:\n)?<({_WRAPPERS})\b[^<>]*>.*?(?:</\1>|\Z)",
        r"<<<BEGIN_OPENCLAW_INTERNAL_CONTEXT>>>.*?(?:<<<END_OPENCLAW_INTERNAL_CONTEXT>>>|\Z)",
        r"^Context: ?⟦openclaw:ctx⟧.*",
        r"^[^\n]{0,200}(?:⟦openclaw:ctx⟧|\(untrusted metadata\):|\(untrusted, for context\):)[ \t]*$"
        r"(?:\s*```.*?\n```|.*?(?:\n\n|\Z))",
        r"^(?:Runtime: agent=[^\n]*\||Delivery: (?:to send|Final|No visible))[^\n]*$",
        r"\[media attached[^\]\n]{0,500}\]",
    )
]
_STAMP = re.compile(
    r"\[[A-Z][a-z]{2} \d{4}-\d\d-\d\d \d\d:\d\d[^\]\n]{0,20}\] ?"
    r"|\[[A-Z]\w+ [^\]\n]{0,120}\d\d:\d\d[^\]\n]{0,20}\] (?:[^:\n]{1,60}: )?"
)
_AUTOMATIC = re.compile(
    r"\[cron:|\[OpenClaw heartbeat poll\]|\[Inter-session message\]|\[vaultmem model call\]|Read HEARTBEAT\.md"
    r"|<(?:bash-(?:input|stdout|stderr)|command-name|command-message|local-command-\w+)>|/(?:new|reset|compact|clear)\s*$"
)
_SILENT = re.compile(r"\A\W*(?:HEARTBEAT_OK|NO_REPLY|HEARTBEAT)\W*")


def without_envelopes(text: str) -> str:
    """Without what a host or vaultmem itself has wrapped around a message."""
    text = plain_text(text)
    for pattern in _NOT_SAID:
        text = pattern.sub("", text)
    text = text.strip()
    if stamp := _STAMP.match(text):
        text = text[stamp.end() :].strip()
    return "" if _SILENT.fullmatch(text[:200]) else text


def is_automatic(text: str) -> bool:
    """A heartbeat, a scheduled job or another program's message: neither it nor its reply is a conversation."""
    return bool(_AUTOMATIC.match(text))


def _key_words(text: str) -> set[str]:
    return subjects(text).keys() | {word for word in words(text) if len(word) > 2 and any(map(str.isdigit, word))}


def _within_limit(text: str) -> str:
    if len(text) <= MAX_MESSAGE_CHARS:
        return text
    kept = shorten(text, MAX_MESSAGE_CHARS - 100)
    return f"{kept}\n> [{len(text) - len(kept):,} more characters were not logged]"


def _spoken(messages: list[Message]) -> Iterator[tuple[Message, str]]:
    """Each message with its public text.

    A reply that repeats a word of something private is private too, and so is a later one that repeats a name.
    """
    private, names = set[str](), set[str]()
    is_skipped = False
    for message in messages:
        whole = without_envelopes(message.text)
        if message.role == "assistant":
            text = without_private(whole).strip()
            is_public = not (private and private & _key_words(text)) and not (names and names & set(words(text)))
        else:
            text = on_the_record(whole).strip()
            private = _key_words(whole) - _key_words(text) - {"privat"} if text != whole else set()
            names |= names_in(whole.replace(">", "> ")) if text != whole else set()
            names -= set(words(text)) if names else set()
            is_skipped, is_public = is_automatic(text), True
            text = mark_quoted(text)
        if text and is_public and not is_skipped:
            yield message, text


def clean(messages: list[Message], settings: Settings) -> list[Message]:
    """Those that are left, each with a `Safe` text. A secret that one message labels is removed from them all."""
    if all(isinstance(message.text, Safe) for message in messages):
        return messages
    secrets = {value for message in messages for value in secret_values(message.text)}
    secrets.update(
        answer.text.strip() for asked, answer in pairwise(messages) if is_secret_answer(asked.text, answer.text.strip())
    )
    cleaned = []
    for message, said in _spoken(messages):
        text: str = safe(said, settings, secrets)
        if message.role == "assistant":
            text = shorten(text, settings.assistant_max_chars) if settings.assistant_max_chars else ""
        if text:
            cleaned.append(replace(message, text=Safe(_within_limit(text)), name=safe(message.name, settings)))
    return cleaned
