"""What a purge does to one file, name or message. The same rules run on the notes and on all of history."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from vaultmem.language import HAS_CJK
from vaultmem.notes.encoding import decode
from vaultmem.notes.properties import parse_note
from vaultmem.notes.regions import regions, set_region
from vaultmem.store.log import digest, parse_log
from vaultmem.store.merge import memory_id_in, text_in

MARK = "PURGED"
_LEAST_CUT_CHARS = 6
_CLAUSE_START = r"(?<!\w)(?<!\w )"


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


@dataclass
class Scrub:
    """For a memory, its note, its turns and the lines that cite it go too.

    Its `texts` count only as whole clauses, so that "I like tea" spares "I like tea ceremonies"; `quotes` anywhere.
    """

    texts: list[str]
    memory_ids: list[str] = field(default_factory=list)
    turns: list[str] = field(default_factory=list)
    quotes: list[str] = field(default_factory=list)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        """Whatever stands between its words: escapes, a quoted line's start, or the gaps in a file's name."""
        patterns = []
        for text in sorted([*self.texts, *self.quotes], key=len, reverse=True):
            words = re.findall(r"[^\W_]+", text)
            loose = r"(?:[\W_]|&\w{2,4};){1,6}".join(map(re.escape, words))
            if self.memory_ids:
                patterns.append(f"{_CLAUSE_START * (text not in self.quotes)}{loose}(?! ?\\w)")
            else:
                patterns += [re.escape(text), loose][: 1 + (len(words) > 1)]
        return re.compile("|".join(patterns) or "(?!)", re.I)

    def _cut_short(self, text: str) -> str:
        """A title or a subject may end in the middle of the text."""
        starts = (_CLAUSE_START if self.memory_ids and self.texts else "(?<![a-zA-Z0-9])") + r"\w"
        for start in (found.start() for found in re.finditer(starts, text[-300:])):
            tail = _letters(text[-300:][start:])
            is_enough = len(tail) >= (3 if HAS_CJK.search(tail) else _LEAST_CUT_CHARS)
            if is_enough and any(_letters(each).startswith(tail) for each in self.texts + self.quotes):
                return text[:-300] + text[-300:][:start] + MARK
        return text

    def text(self, text: str) -> str:
        *cut, last = self._pattern.sub(MARK, text).split("…")
        return "…".join([*map(self._cut_short, cut), last])

    def leaves_nothing_of(self, text: str) -> bool:
        scrubbed = self.text(text)
        return scrubbed != text and not _letters(scrubbed.replace(MARK, ""))

    @cached_property
    def in_messages(self) -> "Scrub":
        """A commit's subject may put a word of ours, such as "start", before the text."""
        return Scrub([], self.memory_ids, self.turns, [*self.texts, *self.quotes])

    def _name(self, name: str) -> str:
        """The digest keeps two names apart."""
        is_full = len(name) + len(HAS_CJK.findall(name)) >= 30
        scrubbed = self._cut_short(self.text(name)) if is_full else self.text(name)
        return name if scrubbed == name else f"{scrubbed} {digest(name)[:4]}"

    def path(self, path: str) -> str:
        name, suffix = (path[:-3], ".md") if path.endswith(".md") else (path, "")
        return "/".join(map(self._name, name.split("/"))) + suffix

    def _without_turns(self, text: str) -> str:
        lines = text.split("\n")
        for turn in reversed(parse_log(text, "")[0] if any(each in text for each in self.turns) else []):
            if turn.id in self.turns:
                lines[turn.line - 1 : turn.end_line] = [
                    f"{lines[turn.line - 1].partition(':**')[0]}:** {MARK} ^{turn.id}"
                ]
        cites = [form for each in self.memory_ids for form in (f"<!-- {each} -->", f"|{each}]]")]
        cites += [f"#^{each}]]" for each in self.turns]
        records = [f" forgotten {each}." for each in self.memory_ids]

        def is_gone(line: str) -> bool:
            return any(each in line for each in (cites if line.startswith("- ") else records))

        return "\n".join(line for line in lines if not is_gone(line))

    def content(self, data: bytes) -> bytes | None:
        """None for a file that goes altogether."""
        text = text_in(data)
        if text is None:
            for each in self.texts:
                data = data.replace(each.encode(), MARK.encode())
            return data
        memory_id = memory_id_in(data)
        if memory_id and (memory_id in self.memory_ids or self.leaves_nothing_of(parse_note(text).body)):
            return None
        scrubbed = self._without_turns(text) if self.memory_ids else text
        scrubbed = self.text(re.sub(r"(?<=\[\[)[^\[\]|#\n]+", lambda link: self.path(link[0]), scrubbed))
        if scrubbed == text:
            return data
        sealed = {region.name for region in regions(text) if not region.is_edited}
        for region in regions(scrubbed):
            scrubbed = set_region(scrubbed, region.name, region.content) if region.name in sealed else scrubbed
        return decode(data).encode(scrubbed)
