"""Takes out of a message all that its speaker did not say, or asked to keep private."""

import re

from vaultmem.language import detect
from vaultmem.language.dates import fold_in_place
from vaultmem.language.tokens import subjects, words
from vaultmem.notes.encoding import plain_text
from vaultmem.privacy.secrets import without_private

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
    r"|<(?:bash-(?:input|stdout|stderr)|command-name|command-message|local-command-\w+|task-notification)>|/(?:new|reset|compact|clear)\s*$"
)
_SILENT = re.compile(r"\A\W*(?:HEARTBEAT_OK|NO_REPLY|HEARTBEAT)\W*")


def without_unsaid(text: str) -> str:
    """Without private parts, and without all that follows "off the record"."""
    text = without_private(plain_text(text))
    unsaid = detect(text).cue("off_the_record").search(fold_in_place(text[:2000]))
    return text[: unsaid.start()] if unsaid else text


def clean_text(text: str) -> str:
    return _without_envelopes(without_unsaid(text))


def _without_envelopes(text: str) -> str:
    for pattern in _NOT_SAID:
        text = pattern.sub("", text)
    text = text.strip()
    if stamp := _STAMP.match(text):
        text = text[stamp.end() :].strip()
    return "" if _SILENT.fullmatch(text[:200]) else text


def cleaned(said: list[tuple[str, str]]) -> list[str]:
    """The text of each role's message. A reply that repeats a word of something private is private too."""
    texts, hidden = [], set[str]()
    for role, text in said:
        kept = clean_text(text) if role != "assistant" else _without_envelopes(without_private(plain_text(text)))
        if role != "assistant":
            whole = _without_envelopes(plain_text(text))
            hidden = _telling(whole) - _telling(kept) - {"privat"} if kept != whole else set()
        texts.append("" if role == "assistant" and hidden and hidden & _telling(kept) else kept)
    return texts


def _telling(text: str) -> set[str]:
    return subjects(text).keys() | {word for word in words(text) if len(word) > 2 and any(map(str.isdigit, word))}


def is_automatic(text: str) -> bool:
    """A heartbeat, a scheduled job or another program's message: neither it nor its reply is a conversation."""
    return bool(_AUTOMATIC.match(text))
