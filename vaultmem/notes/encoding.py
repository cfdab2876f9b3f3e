"""Bytes to text and back, for files as people really save them."""

import codecs
import difflib
import re
from dataclasses import dataclass

from vaultmem.errors import VaultError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_LEGACY = ["gb18030", "cp1252", "big5", "mac_roman"]
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\ufeff\ud800-\udfff]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True)
class Decoded:
    """A file's text, and what is needed to write it back as it was saved."""

    raw: str = ""
    encoding: str = "utf-8"
    bom: bytes = b""
    lossy: bool = False

    @property
    def text(self) -> str:
        return _unix(self.raw)

    def encode(self, text: str) -> bytes:
        """Bytes for an edited `text`: every line that did not change keeps its own ending."""
        if self.lossy:
            raise VaultError("it holds bytes that are not text; save it as UTF-8")
        try:
            return self.bom + (self._with_endings(text) if "\r" in self.raw else text).encode(self.encoding)
        except UnicodeEncodeError:
            raise VaultError(f"its encoding, {self.encoding}, cannot hold the new text; save it as UTF-8") from None

    def _with_endings(self, text: str) -> str:
        old = _LINE.findall(self.raw)
        ending = max(("\r\n", "\n", "\r"), key=[line[len(line.rstrip("\r\n")) :] for line in old].count)
        new = _LINE.findall(text)
        lines = [line.replace("\n", ending) for line in new]
        for was, now, size in difflib.SequenceMatcher(None, list(map(_unix, old)), new).get_matching_blocks():
            lines[now : now + size] = old[was : was + size]
        return "".join(lines)


def _unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(data: bytes) -> Decoded:
    """Raises VaultError for a binary file."""
    for bom, encoding in _BOMS:
        if data.startswith(bom):
            return _decode_as(data[len(bom) :], encoding, bom)
    if b"\0" in data:
        return _decode_wide(data)
    try:
        return Decoded(data.decode())
    except UnicodeDecodeError:
        return _decode_as(data, _guess_encoding(data))


def _decode_as(data: bytes, encoding: str, bom: bytes = b"") -> Decoded:
    try:
        return Decoded(data.decode(encoding), encoding, bom)
    except UnicodeDecodeError:
        return Decoded(data.decode(encoding, "replace"), encoding, bom, lossy=True)


def _decode_wide(data: bytes) -> Decoded:
    """UTF-16 with no BOM has its zero bytes on one side of each pair; anything else with zeros is binary."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    decoded = _decode_as(data, "utf-16-le" if odd > even else "utf-16-be")
    if min(even, odd) * 4 > max(even, odd) or decoded.lossy or _CONTROL.search(decoded.raw):
        raise VaultError("it is a binary file, not text")
    return decoded


def _guess_encoding(data: bytes) -> str:
    damaged = data.decode(errors="replace")
    if damaged.count("\ufffd") * 4 <= sum(not char.isascii() for char in damaged):
        return "utf-8"
    # Statistics fail on a short note. Chinese has its high bytes in runs; accents stand alone.
    runs = re.findall(rb"[\x80-\xff]+", data)
    if sum(len(run) for run in runs if len(run) >= 4) * 2 < sum(map(len, runs)):
        return "cp1252"
    if not _decode_as(data, "gb2312").lossy:
        return "gb18030"
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=_LEGACY).best()
    return best.encoding if best else "gb18030"


def plain_text(text: str) -> str:
    """Text from outside, with one kind of line break and no control characters."""
    return _CONTROL.sub("", _LINE_BREAK.sub("\n", text))


def one_line(text: str) -> str:
    return " ".join(plain_text(text).split())


def shorten(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    cut = text[: max(limit - 1, 0)]
    space = cut.rfind(" ")
    return (cut[:space] if space > limit * 0.6 else cut).rstrip() + "…"
