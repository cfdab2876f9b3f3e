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
# Left to choose among all encodings, the detector takes French for Baltic and Chinese for Korean.
_LEGACY = ["cp1252", "gb18030", "big5", "mac_roman"]
_WIDE = ["utf_16_le", "utf_16_be"]
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_CONTROL = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\ufeff\ud800-\udfff]")
_TERMINAL_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True)
class Decoded:
    """A file's text, and what is needed to write it back as it was saved."""

    raw: str = ""
    encoding: str = "utf-8"
    bom: bytes = b""
    lossy: bool = False  # Encoding `raw` would not give the file's bytes back.

    @property
    def text(self) -> str:
        return _unix(self.raw)

    def encode(self, text: str) -> bytes:
        """Bytes for an edited `text`: every line that did not change keeps its own ending."""
        if self.lossy:
            raise VaultError(f"writing it as {self.encoding} would alter its other bytes; save it as UTF-8")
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
    if b"\0" not in data and _is_utf8(data):
        return _decode_as(data, "utf-8")
    # Imported here because it adds 30 ms to every start, and most vaults never need it.
    from charset_normalizer import from_bytes

    guess = from_bytes(data, cp_isolation=_WIDE if b"\0" in data else _LEGACY).best()
    decoded = _decode_as(data, guess.encoding if guess else "utf-8")
    if b"\0" in data and _CONTROL.search(decoded.raw):
        raise VaultError("it is a binary file, not text")
    return decoded


def _is_utf8(data: bytes) -> bool:
    """Allows a few bad bytes, so that a file cut off in mid-character keeps its other text."""
    text = data.decode(errors="ignore")
    bad_bytes = len(data) - len(text.encode())
    return not bad_bytes or bad_bytes * 4 <= len(text) - len(text.encode("ascii", "ignore"))


def _decode_as(data: bytes, encoding: str, bom: bytes = b"") -> Decoded:
    text = data.decode(encoding, "replace")
    return Decoded(text, encoding, bom, lossy=text.encode(encoding, "replace") != data)


def plain_text(text: str) -> str:
    """Text from outside, with one kind of line break and no control characters."""
    return _CONTROL.sub("", _LINE_BREAK.sub("\n", text))


def for_terminal(text: str) -> str:
    """A note's text must not steer the terminal."""
    return _TERMINAL_CONTROL.sub("", text)


def one_line(text: str) -> str:
    return " ".join(plain_text(text).split())


def shorten(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    cut = text[: max(limit - 1, 0)]
    space = cut.rfind(" ")
    return (cut[:space] if space > limit * 0.6 else cut).rstrip() + "…"
