"""Finding and reading a vault's notes, without ever leaving the vault."""

import json
import os
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from vaultmem.errors import MAX_NOTE_BYTES, VaultError, warn
from vaultmem.notes.encoding import Decoded, decode

IGNORE_FILES = (".gitignore", ".vaultmemignore")
NOTE_SUFFIXES = (".md", ".canvas")
_TEMPLATE_FOLDER = re.compile(r"\A(?:[^/]+/)?[^/a-z]*(?:templates?|mod[èe]les?|模[板版])/", re.I)
# Within this time of a save, a second save may leave size and times unchanged.
_CLOCK_TICK_NS = 20_000_000
_COARSE_TICK_NS = 2_000_000_000


def inside(root: Path, path: str) -> Path:
    """The file at a vault path. `root` must be resolved."""
    target = root / path
    if "\0" in path or not Path(os.path.realpath(target)).is_relative_to(root):
        raise VaultError(f"{path!r} leads outside the vault. Use a path inside {root}.")
    return target


def read_bytes(root: Path, path: str) -> bytes | None:
    try:
        return inside(root, path).read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return None


def read_note(root: Path, path: str) -> Decoded:
    """Raises VaultError with the reason when the file is not a readable note."""
    try:
        with open(os.path.join(root, path), "rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_NOTE_BYTES:
                raise VaultError(f"it is over {MAX_NOTE_BYTES // 1_000_000} MB; split it")
            return decode(file.read())
    except OSError as error:
        raise VaultError(f"it cannot be read ({error.strerror})") from None


def stamp(status: os.stat_result) -> str:
    """Changes whenever the file does. A file saved a moment ago gets a stamp that will not match again."""
    text = f"{status.st_mtime_ns}:{status.st_ctime_ns}:{status.st_size}"
    now = time.time_ns()
    tick = _CLOCK_TICK_NS if status.st_ctime_ns % 1_000_000_000 else _COARSE_TICK_NS
    return f"{text}:{now}" if 0 <= now - status.st_ctime_ns < tick else text


def obsidian_setting(root: Path, file: str, key: str) -> object:
    if not os.path.isfile(f"{root}/.obsidian/{file}"):
        return None
    try:
        return json.loads(read_note(root, f".obsidian/{file}").text).get(key)
    except (VaultError, ValueError, AttributeError, RecursionError):
        warn(f".obsidian/{file} is not a JSON object, so its settings are not used. Correct it.")
        return None


def obsidian_text(root: Path, file: str, key: str) -> str:
    """A setting that is a path or a format; empty if it is not set."""
    value = obsidian_setting(root, file, key)
    return value.strip().strip("/") if isinstance(value, str) else ""


def template_rule(root: Path) -> Callable[[str], bool]:
    """Tells whether a note is a template: by Obsidian's settings, or by the name of its folder."""
    settings = (("templates.json", "folder"), ("plugins/templater-obsidian/data.json", "templates_folder"))
    folders = tuple(f"{folder}/" for setting in settings if (folder := obsidian_text(root, *setting)))
    daily = obsidian_text(root, "daily-notes.json", "template").removesuffix(".md") + ".md"
    return _template_rule(folders, daily)


@lru_cache(maxsize=16)
def _template_rule(folders: tuple[str, ...], daily: str) -> Callable[[str], bool]:
    """Equal settings give the same function, so that a caller may keep its answers."""
    return lambda path: path.startswith(folders) or path == daily or bool(_TEMPLATE_FOLDER.match(path))


def _as_pattern(root: Path, typed: str) -> str:
    """People type `./Private`, a full path or backslashes, none of which means that in a gitignore file."""
    if typed.startswith("!"):
        return "!" + _as_pattern(root, typed[1:])
    path = re.sub(r"\\(?![][#!? ])", "/", typed.strip())
    full = Path(os.path.expanduser(path))
    if full.is_absolute() and (real := Path(os.path.realpath(full))).is_relative_to(root):
        path = "/" + real.relative_to(root).as_posix()
    path = re.sub(r"^(?:\./+)+", "/", path)
    if path.strip("/") and os.path.lexists(f"{root}/{path}"):
        return re.sub(r"[][*?#]", r"\\\g<0>", path)
    return path


def unmatched_patterns(root: Path, patterns: Iterable[str]) -> list[str]:
    """The values of `exclude` that keep no note out."""
    wanted = [typed for typed in patterns if not typed.startswith("!")]
    paths = scan(root, lambda path: False) if wanted else {}
    return [typed for typed in wanted if not any(map(_gitignore_rule([_as_pattern(root, typed)]), paths))]


def ignore_rule(root: Path, patterns: Iterable[str]) -> Callable[[str], bool]:
    """Tells whether a path is kept out. A folder's path ends in a slash."""
    lines = [_as_pattern(root, typed) for typed in patterns]
    for name in IGNORE_FILES:
        listed = read_note(root, name).text.split("\n") if (root / name).is_file() else []
        lines += listed if name == ".gitignore" else [_as_pattern(root, typed) for typed in listed]
    filters = obsidian_setting(root, "app.json", "userIgnoreFilters")
    prefixes, tests = [], []
    for entry in map(str, filters if isinstance(filters, list) else []):
        if len(entry) > 2 and entry[0] == entry[-1] == "/":
            try:
                tests.append(re.compile(entry[1:-1], re.I).search)
            except re.error:
                warn(f"Obsidian's excluded-files pattern {entry} is not understood; it excludes nothing here.")
        elif entry:
            prefixes.append(entry.casefold())
    starts = tuple(prefixes)
    matches_pattern = _gitignore_rule(lines)
    if not starts and not tests:
        return matches_pattern
    return lambda path: matches_pattern(path) or path.casefold().startswith(starts) or any(t(path) for t in tests)


def _gitignore_rule(lines: list[str]) -> Callable[[str], bool]:
    # Hidden files are never read, so patterns for them need no matching.
    lines = [line for line in lines if line.strip() and not line.startswith(("#", "."))]
    if not lines:
        return lambda path: False
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines).match_file
    except ValueError as error:
        raise VaultError(f"{error}. Correct it in `exclude` or {' or '.join(IGNORE_FILES)}.") from None


def scan(root: Path, is_ignored: Callable[[str], bool], start: str = "") -> dict[str, str]:
    """The stamp of every note under a folder. Links are not followed: their targets are outside, or seen anyway."""
    stamps: dict[str, str] = {}
    folders = [start]
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(root / folder) as listing:
                entries = list(listing)
        except OSError as error:
            warn(f"{folder or root}: skipped, as it cannot be read ({error.strerror}).")
            continue
        for entry in entries:
            name = entry.name
            if name[0] == "." or name == "node_modules":
                continue
            path = folder + name
            if entry.is_dir(follow_symlinks=False):
                if not is_ignored(path + "/"):
                    folders.append(path + "/")
                continue
            is_wanted = (entry.is_symlink() or name.lower().endswith(NOTE_SUFFIXES)) and not is_ignored(path)
            if is_wanted and (found := note_stamp(root, path)):
                stamps[path] = found
    return stamps


def every_file(root: Path) -> Iterator[str]:
    """All that a link may reach: attachments and excluded notes too."""
    for folder, folders, names in os.walk(root):
        folders[:] = [name for name in folders if name[0] != "." and name != "node_modules"]
        prefix = f"{Path(folder).relative_to(root).as_posix()}/".removeprefix("./")
        yield from (prefix + name for name in names if name[0] != ".")


def note_stamp(root: Path, path: str) -> str | None:
    """None if no note is there."""
    try:
        status = os.lstat(f"{root}/{path}")
        path.encode()
    except OSError:
        return None
    except UnicodeEncodeError:
        warn(f"{path!a}: skipped, as its name is not valid Unicode. Rename it.")
        return None
    if stat.S_ISLNK(status.st_mode):
        target = Path(os.path.realpath(root / path))
        if target.is_dir() or path[-3:].lower() == ".md":
            warn(f"{path}: skipped, as symbolic links are not followed.")
        return None
    return stamp(status) if stat.S_ISREG(status.st_mode) else None
