"""Generated regions between HTML-comment markers. Text outside them is the user's."""

import hashlib
import re
from dataclasses import dataclass

_REGION = re.compile(
    r"^<!-- vaultmem:begin ([\w-]+) rev=(\w+) -->[ \t]*\n((?:(?!<!-- vaultmem:).*\n)*+)<!-- vaultmem:end \1 -->[ \t]*$",
    re.M,
)
STRAY_MARKER = re.compile(r"^<!-- vaultmem:(?:begin|end) [^\n]*-->[ \t]*$\n?", re.M)


@dataclass(frozen=True)
class Region:
    name: str
    revision: str
    content: str
    start: int
    end: int

    @property
    def is_edited(self) -> bool:
        return revision_of(self.content) != self.revision


def revision_of(content: str) -> str:
    return hashlib.sha256(content.encode()).hexdigest()[:10]


def regions(text: str) -> list[Region]:
    return [Region(found[1], found[2], found[3], *found.span()) for found in _REGION.finditer(text)]


def find_region(text: str, name: str) -> Region | None:
    return next((region for region in regions(text) if region.name == name), None)


def set_region(text: str, name: str, content: str) -> str:
    marked = f"<!-- vaultmem:begin {name} rev={revision_of(content)} -->\n{content}<!-- vaultmem:end {name} -->"
    if region := find_region(text, name):
        return text[: region.start] + marked + text[region.end :]
    gap = "" if not text or text.endswith("\n\n") else "\n" if text.endswith("\n") else "\n\n"
    return f"{text}{gap}{marked}\n"


def remove_region(text: str, name: str) -> str:
    region = find_region(text, name)
    return text[: region.start].removesuffix("\n") + text[region.end + 1 :] if region else text


def blank_regions(text: str) -> str:
    """The user's text alone, on its own line numbers."""
    return _REGION.sub(lambda found: "\n" * found[0].count("\n"), text) if "vaultmem:" in text else text
