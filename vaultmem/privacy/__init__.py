"""Makes text safe to store, index or send: without its private parts, and without secrets."""

import re
from collections.abc import Iterable

from vaultmem.config import Settings
from vaultmem.language import languages
from vaultmem.language.dates import fold_in_place
from vaultmem.privacy.secrets import redact, without_values

# A tag that stands alone between backticks is being talked about.
_PRIVATE_TAG = re.compile(r"(?!(?<=`)<[^<>]*>`)<\s*(/?)\s*private(?:\s[^<>]{0,100})?>", re.I)


class Safe(str):
    """What `safe` returns. The writer, the index and the models take no other text."""

    __slots__ = ()


def without_private(text: str, keeps_lines: bool = False) -> str:
    """An unclosed `<private>` hides the rest, and an inner pair does not end an outer one."""
    kept, depth, position = [], 0, 0
    for tag in [*_PRIVATE_TAG.finditer(text), None] if "<" in text else [None]:
        part = text[position : tag.start() if tag else None]
        if not depth:
            kept.append(part)
        elif keeps_lines:
            kept.append("\n" * part.count("\n"))
        if tag:
            depth = max(depth - 1, 0) if tag[1] else depth + 1
            position = tag.end()
    return "".join(kept)


def on_the_record(text: str) -> str:
    """What a person said, without its private parts and all that follows "off the record"."""
    text = without_private(text)
    folded = fold_in_place(text)
    marks = (language.cue("off_the_record").search(folded) for language in languages().values())
    return text[: min((mark.start() for mark in marks if mark), default=None)]


def safe(text: str, settings: Settings | None = None, known_secrets: Iterable[str] = ()) -> Safe:
    """`known_secrets` are values that other text has shown to be secret. Without `settings`, personal details stay."""
    if isinstance(text, Safe):
        return text
    text = redact(without_private(text), bool(settings and settings.redact_personal))
    return Safe(without_values(text, known_secrets))
