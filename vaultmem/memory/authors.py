"""Decides, from a message's structure, which of its lines are not its sender's own, and marks them with `> `.

Each doubt goes to "quoted": such text is still logged and searched, but gives no memory.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from vaultmem.language.kinds import weighed_length
from vaultmem.language.sentences import CODE, sentence_of
from vaultmem.language.tokens import sentences

# The elements in which hosts wrap what the person did not type. Claude Code repeats the id in the closing tag.
_HOST_ELEMENT = re.compile(
    r"<(pasted_content|ide_\w+|teammate-message|task-notification|bash-std(?:out|err)|hook_context)"
    r"""( id="[^"]*")?[^<>]*>(.*?)(?:</\1(?:\2|(?(2)(?=>(?!.*</\1\2))))>|\Z)""",
    re.S,
)
_ENCLOSED = re.compile(r'^[ \t]*<([A-Za-z][\w-]*)(?: [^<>\n]*)?>.*?</\1>[ \t]*$|^""".*?(?:"""|\Z)', re.S | re.M)
_MAIL_HEADER = re.compile(
    r"\A(?:\W*(?:from|to|cc|subject|date|sent|de|à|objet|envoyé"
    r"|[发發寄]件[人者]|收件[人者]|主[题題旨]|日期|[发發]送[时時][间間])\W{0,2}[:：])",
    re.I,
)
_MAIL_START = re.compile(
    r"\A(?:\W{0,20}(?:-{2,80} ?\w[^-]{3,40}-{2,}|begin forwarded message:?|(?:on|le) .{5,120}(?:wrote|a écrit) ?:"
    r"|在.{5,80}写道[:：])\s*)",
    re.I,
)
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[AP]M)?"
_CHAT_LINE = re.compile(
    rf"\[[^\]]{{0,20}}{_CLOCK}[^\]]{{0,8}}\] ?\S"
    rf"|{_CLOCK} <?[\w .-]{{1,30}}[>:：]|[\w .-]{{1,30}}\s[\[(]?{_CLOCK}[\])]?(?:[:：] ?|\s*$)"
)
_NAMED_LINE = re.compile(r"<?([A-ZÀ-Ý][\w.'-]{1,20}(?: [A-Z]\w+)?|[\u4e00-\u9fff]{2,4})(?:> | ?: |：)\S")
_OUTPUT_LINE = re.compile(
    r"\A(?:System: \[|\$ \w|[⏺⎿❯➜│├└┌╭╰✓✗]|@@ |diff --git |\+ {2,}\S"
    r"|Traceback \(|\s+(?:at \S+[ (:]|File \")|[\w./-]+\.\w+:\d+[:\s]"
    r"|\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d|(?:\w*Error|ERROR|FATAL|WARN(?:ING)?|panic|npm ERR!|--- FAIL)[:\s])"
)
_LIST_ITEM = re.compile(r"\A\s*(?:[-*•]|\d{1,2}[.)、])\s*\S")
# From a greeting on a line of its own to a closing and a name.
_LETTER = re.compile(r"^[^\n,，.!?]{2,30}[,，]\n(?s:.{1,5000}?)\n[^\n,，.!?]{2,30}[,，]\n[^\n,，!?]{2,30}$", re.M)
_SHORT_SENTENCE = re.compile(r"([^>.。!?]{5,60}[.。]) *(?<=[ 。])(?=\S)")
_INTRODUCTION_CHARS = 240


def _quote(text: str) -> str:
    return "\n".join(line if line.startswith(">") else f"> {line}".rstrip() for line in text.split("\n"))


def _host_element(found: re.Match[str]) -> str:
    inner = found[3].strip()
    return f"\n{_quote(inner)}\n" if inner else ""


def _lines_of(found: re.Match[str]) -> range:
    first = found.string.count("\n", 0, found.start())
    return range(first, first + found[0].count("\n") + 1)


def _relayed_from(lines: list[str]) -> int | None:
    """Where a mail or a chat log begins. Nothing marks its end."""
    speakers = [(number, found[1]) for number, line in enumerate(lines) if (found := _NAMED_LINE.match(line))]
    names = [name for _, name in speakers]
    # In a list of labelled values no label comes twice.
    starts = [speakers[0][0]] if 1 < len(set(names)) < len(names) else []
    for number, line in enumerate(lines):
        has_headers = _MAIL_HEADER.match(line) and (
            "@" in line or any(map(_MAIL_HEADER.match, lines[number + 1 : number + 3]))
        )
        if has_headers or _MAIL_START.fullmatch(line) or _CHAT_LINE.match(line):
            starts.append(number)
            break
    return min(starts, default=None)


def _introduces(line: str, following: str, is_apart: bool) -> bool:
    """Whether a line hands over the block under it. `is_apart` says that a blank line stands between them."""
    last = sentence_of(sentences(line)[-1]).after("opener")
    is_handed = last.says("hands_over")
    if last.says("explicit") and not is_handed:
        return False
    if line.endswith((":", "：")):
        # A person's own points come as a list, or under a line that says whose they are.
        return is_handed or not (_LIST_ITEM.match(following) or last.says("own_points"))
    if weighed_length(line) > _INTRODUCTION_CHARS or sentence_of(following.lstrip("( ")).says("goes_on"):
        return False
    said = sentence_of(line)
    is_short = weighed_length(line) <= _INTRODUCTION_CHARS / 3
    is_request = is_apart and is_short and (last.is_question or last.says("ask"))
    return said.says("points_at") and (said.says("hands_over") or is_request)


def _introduced_from(lines: list[str], skipped: set[int]) -> int | None:
    filled = [number for number, line in enumerate(lines) if line.strip()]
    for number, following in pairwise(filled):
        # A fence or a quote has an end of its own.
        is_open = number not in skipped and following not in skipped
        if is_open and _introduces(lines[number].strip(), lines[following], following > number + 1):
            return following
    return None


def _asked_about(lines: list[str]) -> range:
    """The lines above a short closing request about them, such as "Is this legit?"."""
    if len(lines) < 3 or lines[-2].strip() or weighed_length(lines[-1]) > _INTRODUCTION_CHARS / 3:
        return range(0)
    last = sentence_of(lines[-1]).after("opener")
    is_about_them = last.says("points_at") and (last.is_question or last.says("hands_over"))
    return range(len(lines) - 2) if is_about_them and not last.says("explicit") else range(0)


def _names_a_sender(text: str) -> bool:
    """As in "Tom sent me this."."""
    said = sentence_of(text)
    pointer = said.language.cue("points_at").findall(said.cues)[-1:]
    ends_with_it = bool(pointer) and said.cues.rstrip(".。").endswith(pointer[0])
    return ends_with_it and said.says("hands_over") and not said.says("ask")


def _split_at_handovers(text: str) -> Iterator[str]:
    """Each line; and as two lines, one that hands text over after a colon, or says that someone sent what follows."""
    fenced = {number for found in CODE.finditer(text) for number in _lines_of(found)}
    for number, line in enumerate(text.split("\n")):
        colon = None if number in fenced or line.startswith(">") else re.search(r": +(?=\S)|：(?=\S)", line[:400])
        if colon:
            head = sentence_of(sentences(line[: colon.end()])[-1]).after("opener")
            if head.says("hands_over") and not head.says("explicit") and ":" in head.cues:
                yield from (line[: colon.end()].rstrip(), line[colon.end() :])
                continue
        if number not in fenced and (first := _SHORT_SENTENCE.match(line)) and _names_a_sender(first[1]):
            yield from (first[1], line[first.end() :])
        else:
            yield line


def mark_quoted(text: str) -> str:
    text = _HOST_ELEMENT.sub(_host_element, text).strip("\n")
    lines = list(_split_at_handovers(text))
    text = "\n".join(lines)
    fenced = {number for found in CODE.finditer(text) for number in _lines_of(found)}
    # A message that is all one letter is its sender's own.
    letters = (found for found in _LETTER.finditer(text) if found[0] != text)
    quoted = {number for found in (*_ENCLOSED.finditer(text), *letters) for number in _lines_of(found)} - fenced
    quoted |= {n for n, line in enumerate(lines) if n not in fenced and (line[:1] == ">" or _OUTPUT_LINE.match(line))}
    bounded = fenced | {number for number, line in enumerate(lines) if line.startswith(">")}
    unbounded = ["" if number in bounded else line for number, line in enumerate(lines)]
    starts = (_relayed_from(unbounded), _introduced_from(lines, bounded))
    quoted.update(range(min((start for start in starts if start is not None), default=len(lines)), len(lines)))
    if not quoted and not fenced:
        quoted.update(_asked_about(lines))
    return "\n".join(_quote(line) if number in quoted else line for number, line in enumerate(lines))
