"""Changes to other programs' settings, each with a note of how to take it back."""

import os
import shutil
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from vaultmem.errors import VaultError
from vaultmem.importers.exchange import value_at
from vaultmem.install.jsonc import JsonFile, KeyPath
from vaultmem.notes.encoding import Decoded, decode
from vaultmem.notes.regions import remove_region, set_region
from vaultmem.store.journal import write_atomically

_REGION = "rules"


def place_of(item: object, items: object) -> KeyPath:
    """Where our item stands in a list; or our hook, if the user has added theirs to its group. Empty if it is gone."""
    if not isinstance(items, list):
        return ()
    if item in items:
        return (items.index(item),)
    ours = [hook["command"] for hook in value_at(item, "hooks") or []]
    for number, group in enumerate(items):
        hooks = value_at(group, "hooks")
        for place, hook in enumerate(hooks if isinstance(hooks, list) else []):
            if value_at(hook, "command") in ours:
                return (number, "hooks", place) if len(hooks) > 1 else (number,)
    return ()


class _TomlFile:
    def __init__(self, text: str) -> None:
        import tomlkit

        self._document = tomlkit.parse(text)
        # tomlkit adds line ends around a new table, and leaves them when it goes.
        self._ending = text[len(text.rstrip("\n")) :] if text else "\n"

    @property
    def text(self) -> str:
        return self._document.as_string().rstrip("\n") + self._ending

    @property
    def value(self) -> dict[str, Any]:
        return self._document.unwrap()

    def set(self, path: KeyPath, value: object) -> None:
        value_at(self._document, *path[:-1])[path[-1]] = value

    def delete(self, path: KeyPath) -> None:
        del value_at(self._document, *path[:-1])[path[-1]]


class Edits:
    """Nothing is written before `save`, so one file that cannot be parsed stops them all."""

    def __init__(self) -> None:
        self._before: dict[Path, Decoded | None] = {}
        self.texts: dict[Path, str | None] = {}
        # In words for the user, and as data for `take_back`.
        self.said: dict[Path, list[str]] = {}
        self.undo: list[dict[str, Any]] = []

    def read(self, file: Path) -> str:
        if file not in self._before:
            try:
                before = self._before[file] = decode(file.read_bytes()) if file.exists() else None
            except VaultError as error:
                raise VaultError(f"Cannot read {file}: {error}. Nothing was changed.") from None
            self.texts[file] = before.text if before else None
        return self.texts[file] or ""

    def document(self, file: Path) -> JsonFile | _TomlFile:
        try:
            return (_TomlFile if file.suffix == ".toml" else JsonFile)(self.read(file))
        except (ValueError, RecursionError) as error:
            raise VaultError(f"Cannot parse {file}: {error}. Correct it and run again; nothing was changed.") from None

    def _note(self, file: Path, text: str, said: str, **undo: object) -> None:
        if self.texts[file] is None:
            self.undo.append({"file": str(file), "made": True})
        self.texts[file] = text
        self.said.setdefault(file, []).append(said)
        self.undo.append({"file": str(file), **undo})

    def _put(self, file: Path, path: KeyPath, value: object) -> tuple[str, int]:
        """The new text, and how many of the path's keys were there before."""
        document = self.document(file)
        depth = next(
            (n for n in range(len(path) - 1) if value_at(document.value, *path[: n + 1]) is None), len(path) - 1
        )
        if not isinstance(value_at(document.value, *path[:depth]), list if isinstance(path[depth], int) else dict):
            name = ".".join(map(str, path[:depth]))
            raise VaultError(f"`{name}` in {file} has an unexpected type. Correct it; nothing was changed.")
        for key in reversed(path[depth + 1 :]):
            value = [value] if isinstance(key, int) else {key: value}
        document.set(path[: depth + 1], value)
        return document.text, depth

    def set(self, file: Path, path: KeyPath, value: object) -> None:
        if (old := value_at(self.document(file).value, *path)) != value:
            text, depth = self._put(file, path, value)
            shown = "" if isinstance(value, dict | list) else f" = {str(value).lower()}"
            self._note(file, text, f"set {'.'.join(map(str, path))}{shown}", path=path, depth=depth, old=old, new=value)

    def append(self, file: Path, path: KeyPath, item: object) -> None:
        items = value_at(self.document(file).value, *path) or []
        if not isinstance(items, list) or item not in items:
            text, depth = self._put(file, (*path, len(items) if isinstance(items, list) else 0), item)
            self._note(file, text, f"add to {'.'.join(map(str, path))}", path=path, depth=depth, item=item)

    def write(self, file: Path, text: str) -> None:
        """A file that is wholly ours."""
        if self.read(file) != text:
            self._note(file, text, "write", whole=True)

    def add_region(self, file: Path, content: str, head: str = "") -> None:
        self._note(file, set_region(self.read(file) or head, _REGION, content), "add rules", region=head)

    def _take_back_key(self, step: dict[str, Any], file: Path) -> str:
        document, path = self.document(file), tuple(step["path"])
        now = value_at(document.value, *path)
        if "item" in step and (place := place_of(step["item"], now)):
            document.delete((*path, *place))
        elif "new" in step and now == step["new"] and step["old"] is not None:
            document.set(path, step["old"])
        elif "new" in step and now is not None and (now == step["new"] or "vaultmem" in path):
            document.delete(path)
        for depth in range(len(path), step["depth"], -1):
            if value_at(document.value, *path[:depth]) in ({}, []):
                document.delete(path[:depth])
        return document.text

    def take_back(self, steps: list[dict[str, Any]]) -> None:
        """What the user has changed since is left as they set it."""
        for step in reversed(steps):
            file = Path(step["file"])
            if not (text := self.read(file)):
                self.texts[file] = None if "made" in step else self.texts[file]
            elif "whole" in step or ("made" in step and text.strip() in ("", "{}")):
                self.texts[file] = None
            elif "region" in step:
                left = remove_region(text, _REGION)
                self.texts[file] = "" if left.strip() == step["region"].strip() else left
            elif "path" in step:
                self.texts[file] = self._take_back_key(step, file)

    def changed(self) -> list[Path]:
        return [file for file, old in self._before.items() if self.texts[file] != (old.text if old else None)]

    def summary(self) -> dict[str, list[str]]:
        """What is done to each file."""
        return {
            str(file): self.said.get(file) or ["delete" if self.texts[file] is None else "restore"]
            for file in self.changed()
        }

    def save(self) -> None:
        for file in self.changed():
            text, target = self.texts[file], file.resolve()
            if text is None:
                file.unlink()
                with suppress(OSError):
                    for folder in takewhile(lambda each: each not in (Path.home(), Path.cwd()), file.parents[:3]):
                        folder.rmdir()
            else:
                spare = target.with_name(f".{target.name}.vaultmem")
                write_atomically(spare, b"")
                if target.exists():
                    # Before it holds anything: such files hold keys.
                    shutil.copymode(target, spare)
                spare.write_bytes((self._before[file] or decode(b"")).encode(text))
                os.replace(spare, target)
