"""File names that read well, link well and work on every file system."""

import re
import unicodedata

_UNSAFE = re.compile(r'[#|^:%\[\]/\\*?"<>`.&\x00-\x1f\x7f]')
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.I)
_MAX_COLUMNS = 60


def safe_name(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    text = "".join(" " if unicodedata.category(char) in ("So", "Cf", "Cs", "Cn") else char for char in text)
    words = " ".join(_UNSAFE.sub(" ", text[:400]).split())
    name, columns = "", 0
    for char in words:
        columns += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if columns > _MAX_COLUMNS:
            name = name.rsplit(" ", 1)[0] if " " in name[len(name) // 2 :] and char != " " else name
            break
        name += char
    name = name.strip(" -,;!~，。！？；：、")
    return f"{name} note" if _DEVICE.fullmatch(name) else name


def name_problem(name: str) -> str:
    """Why Obsidian or some file system would refuse this file or folder name, if one would."""
    if found := re.search(r'[#|^:\[\]\\*?"<>\x00-\x1f\x7f\ud800-\udfff]|%%', name):
        return f"it holds {found[0]!r}"
    if not name or name != name.strip() or "." in (name[0], name[-1]):
        return "it is empty, or starts or ends with a dot or a space"
    if _DEVICE.fullmatch(name.partition(".")[0]):
        return "Windows keeps that name for a device"
    return "it is over 255 bytes long" if len(name.encode()) > 255 else ""


def name_key(path: str) -> str:
    """What two notes share when Obsidian or a file system could confuse them."""
    return unicodedata.normalize("NFC", stem(path)).casefold()


def stem(path: str) -> str:
    name = path.rpartition("/")[2]
    return name[:-3] if name[-3:].lower() == ".md" else name


def safe_tag(text: str) -> str:
    return "-".join(re.sub(r"[^\w/ -]", "", text).split())
