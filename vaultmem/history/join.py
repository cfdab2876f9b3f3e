"""Makes the commit that joins two histories. Git's own merge would pair unrelated short notes as renames."""

import os
import tempfile
from dataclasses import dataclass, field

from vaultmem.store.merge import memory_id_in, merge_file
from vaultmem.store.repair import as_rival
from vaultmem.store.store import Store

Tree = dict[str, tuple[str, str]]
_PLAIN = "100644"


@dataclass
class _Side:
    """The files that differ somewhere: a memory by its id, so that a move is followed, and others by path."""

    files: dict[str, tuple[str, bytes]] = field(default_factory=dict)

    def data(self, key: str) -> bytes | None:
        return self.files[key][1] if key in self.files else None

    def path(self, key: str) -> str | None:
        return self.files[key][0] if key in self.files else None


def _side(store: Store, tree: Tree, paths: set[str]) -> _Side:
    side, present = _Side(), sorted(paths & tree.keys(), key=lambda path: (len(path), path))
    for path, data in zip(present, store.repository.contents([(path, tree[path][1]) for path in present]), strict=True):
        key = f"\0{memory_id}" if (memory_id := path.endswith(".md") and memory_id_in(data)) else path
        side.files[path if key in side.files else key] = (path, data or b"")
    return side


def _merged_files(base: _Side, ours: _Side, theirs: _Side) -> tuple[dict[str, bytes], list[str]]:
    files: dict[str, bytes] = {}
    rivals: list[tuple[str, bytes]] = []
    conflicts = []
    for key in {**ours.files, **theirs.files}:
        is_moved_by_them = ours.path(key) in (None, base.path(key))
        path = (is_moved_by_them and theirs.path(key)) or ours.path(key) or key
        merged = merge_file(path, base.data(key), ours.data(key), theirs.data(key))
        if merged.data is not None and path in files:
            rivals.append((path, merged.data))
        elif merged.data is not None:
            files[path] = merged.data
        # Of two versions of a program's own settings, this machine's stands.
        if merged.rival and not path.startswith("."):
            rivals.append((path, merged.rival))
            conflicts.append(path)
    return files | dict(as_rival(path, files.get(path), data) for path, data in rivals), conflicts


def join(store: Store, ours: str, theirs: str, message: str, author: str) -> tuple[str, list[str]]:
    """The merge commit, and the files of which both versions were kept. The work tree is not touched."""
    repository = store.repository
    common = repository.attempt("merge-base", ours, theirs)[1].decode().strip()
    base, mine, other = (repository.tree(each) if each else {} for each in (common, ours, theirs))
    paths = {path for path in {*mine, *other} if mine.get(path) != other.get(path)}
    entries = dict(mine)
    # Links and submodules are not merged: a side that changed one wins.
    for path in [each for each in paths if any(t.get(each, (_PLAIN,))[0][:3] != "100" for t in (mine, other))]:
        paths.remove(path)
        if mine.get(path) == base.get(path):
            entries.pop(path, None)
            entries |= {path: other[path]} if path in other else {}
    # Both sides may have moved a memory away from where it was.
    paths |= base.keys() - mine.keys() - other.keys()
    sides = [_side(store, tree, paths) for tree in (base, mine, other)]
    files, conflicts = _merged_files(*sides)
    known = {
        (path, data): tree[path][1]
        for side, tree in zip(sides[1:], (mine, other), strict=True)
        for path, data in side.files.values()
    }
    entries = {path: entry for path, entry in entries.items() if path not in paths}
    for path, data in files.items():
        blob = known.get((path, data)) or repository.add_blob(path, data)
        entries[path] = ((mine.get(path) or other.get(path) or (_PLAIN,))[0], blob)
    with tempfile.TemporaryDirectory() as folder:
        env = {"GIT_INDEX_FILE": f"{folder}/index"}
        listed = b"".join(os.fsencode(f"{mode} {blob}\t{path}\0") for path, (mode, blob) in entries.items())
        repository.run("update-index", "-z", "--index-info", stdin=listed, env=env)
        tree = repository.run("write-tree", env=env).strip()
    signature = repository.signature(store.zoned(store.settings.now()).isoformat(), author)
    return repository.run(
        "commit-tree", tree, "-p", ours, "-p", theirs, "-m", message, env=signature
    ).strip(), conflicts
