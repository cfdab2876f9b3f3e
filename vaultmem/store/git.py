"""The only module that runs git."""

import io
import os
import tempfile
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from vaultmem.errors import VaultError

# Our hooks see this and stand down, so a commit of ours never starts another.
OWN_COMMAND = "VAULTMEM_OWN_GIT"
_FALLBACK_NAME, _FALLBACK_EMAIL = "vaultmem", "vaultmem@localhost"
_LOCK_WAIT_SECONDS = 3.0
# About 5,000 files.
_LARGE_INDEX_BYTES = 500_000
# What git exports to a hook, and would aim our commands at the wrong repository or author.
_INHERITED = (
    *("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR", "GIT_NAMESPACE"),
    *("GIT_OBJECT_DIRECTORY", "GIT_AUTHOR_DATE", "GIT_REFLOG_ACTION"),
)
_UNFINISHED = {
    "MERGE_HEAD": "a merge",
    "rebase-merge": "a rebase",
    "rebase-apply": "a rebase",
    "CHERRY_PICK_HEAD": "a cherry-pick",
    "REVERT_HEAD": "a revert",
    "BISECT_LOG": "a bisection",
}


class GitError(VaultError):
    pass


@contextmanager
def _without_inherited_variables() -> Iterator[None]:
    # GitPython can add to the environment but not take from it.
    removed = {name: os.environ.pop(name) for name in _INHERITED if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(removed)


def find_top(folder: Path) -> Path | None:
    """The top of the work tree that holds `folder`."""
    return next((top for top in (folder, *folder.parents) if (top / ".git").exists()), None)


class Repository:
    """Git, run in the vault's folder. All paths are relative to that folder."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.top = find_top(root) or root

    @cached_property
    def folder(self) -> Path:
        plain = self.top / ".git"
        return plain if plain.is_dir() else Path(self.run("rev-parse", "--absolute-git-dir").strip())

    def attempt(
        self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None, seconds: int | None = None
    ) -> tuple[int, bytes, str]:
        """Git's exit code, output and error text."""
        try:
            from git import Git
        except ImportError:
            raise GitError("git was not found. Install it and put it on PATH.") from None

        variables = {OWN_COMMAND: "1", "GIT_TERMINAL_PROMPT": "0", "GIT_OPTIONAL_LOCKS": "0", **(env or {})}
        with tempfile.TemporaryFile() as source, _without_inherited_variables():
            source.write(stdin)
            source.seek(0)
            result: tuple[int, bytes, str] = Git(self.root).execute(
                ["git", "-c", "core.quotepath=off", *arguments],
                istream=source,
                kill_after_timeout=seconds if os.name != "nt" else None,
                env=variables,
                with_extended_output=True,
                with_exceptions=False,
                stdout_as_string=False,
                strip_newline_in_stdout=False,
            )
        if result[0] and "safe.directory" in result[2]:
            # Every command fails in this way, so no caller may take it for "nothing found".
            raise GitError(f"Git refuses this repository: {' '.join(result[2].removeprefix('fatal:').split())}")
        return result

    def run(self, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] | None = None) -> str:
        deadline = time.monotonic() + _LOCK_WAIT_SECONDS
        while True:
            code, output, error = self.attempt(*arguments, stdin=stdin, env=env)
            if not code:
                return os.fsdecode(output)
            is_contended = ".lock': File exists" in error or "cannot lock ref" in error
            if not is_contended or time.monotonic() > deadline:
                reason = (error or os.fsdecode(output)).strip().split("\n\n")[0]
                raise GitError(f"git {arguments[0]} failed: {' '.join(reason.split()) or 'a hook refused it'}")
            time.sleep(0.1)

    def names(self, *arguments: str) -> list[str]:
        """The output of a command that was given `-z`."""
        return [name for name in self.run(*arguments).split("\0") if name]

    def config(self, key: str) -> str:
        return os.fsdecode(self.attempt("config", "--get", key)[1]).strip()

    def commit_named(self, name: str) -> str:
        """Empty if there is none."""
        found = self.attempt("rev-parse", "--quiet", "--verify", "--end-of-options", f"{name}^{{commit}}")
        return found[1].decode().strip()

    def head(self) -> str:
        return self.commit_named("HEAD")

    def is_ancestor(self, older: str, newer: str) -> bool:
        return not self.attempt("merge-base", "--is-ancestor", older, newer)[0]

    def tree(self, revision: str) -> dict[str, tuple[str, str]]:
        """Each file's mode and blob."""
        entries = (each.split("\t", 1) for each in self.names("ls-tree", "-r", "-z", revision))
        return {path: (about[:6], about.rpartition(" ")[2]) for about, path in entries}

    def drop_unreachable(self) -> None:
        self.run("reflog", "expire", "--expire-unreachable=now", "--all")
        for name in ("ORIG_HEAD", "FETCH_HEAD", "COMMIT_EDITMSG"):
            (self.folder / name).unlink(missing_ok=True)
        self.run("-c", "gc.cruftPacks=false", "gc", "--prune=now", "--quiet")

    def blob(self, revision: str, path: str) -> bytes | None:
        """A file at a revision; the empty revision is the staging area."""
        code, output, _ = self.attempt("cat-file", "--filters", f"{revision}:./{path}")
        return None if code else output

    def blobs(self, names: list[str], env: Mapping[str, str] | None = None) -> list[bytes | None]:
        """Many objects in one call, as they are stored."""
        asked = b"".join(os.fsencode(name.replace("\n", " ")) + b"\n" for name in names)
        output = io.BytesIO(self.attempt("cat-file", "--batch", stdin=asked, env=env)[1])
        sizes = (output.readline().rpartition(b" ")[2].strip() for _ in names)
        return [output.read(int(size) + 1)[:-1] if size.isdigit() else None for size in sizes]

    def filtered(self, paths: Iterable[str]) -> set[str]:
        """Those that git stores through a clean and smudge filter, such as git-crypt's."""
        listed = b"".join(os.fsencode(path) + b"\0" for path in paths)
        fields = self.run("check-attr", "-z", "--stdin", "filter", stdin=listed).split("\0") if listed else []
        named = zip(fields[::3], fields[2::3], strict=False)
        return {path for path, name in named if name not in ("unspecified", "unset")}

    def contents(self, files: list[tuple[str, str]], env: Mapping[str, str] | None = None) -> list[bytes | None]:
        """For each path and object name, the file as a checkout would write it. None for an empty name."""
        found = self.blobs([name or "-" for _, name in files], env)
        filtered = self.filtered({path for path, _ in files})
        for place, (path, name) in enumerate(files):
            if path in filtered and found[place] is not None:
                # One call each: with filters, `--batch` gives the size of the stored form.
                from_top = (self.root / path).relative_to(self.top).as_posix()
                code, found[place], error = self.attempt("cat-file", "--filters", f"--path={from_top}", name, env=env)
                if code:
                    raise GitError(f"Git's filter failed on {path}: {' '.join(error.split())}. Check its set-up.")
        return found

    def add_blob(self, path: str, data: bytes) -> str:
        """Store a file as `git add` would."""
        return self.run("hash-object", "-w", f"--path={path}", "--stdin", stdin=data).strip()

    def unfinished(self) -> str:
        """What the user is in the middle of, if anything. A commit made then could be lost."""
        is_detached = not (self.folder / "HEAD").read_bytes().startswith(b"ref:")
        found = (what for name, what in _UNFINISHED.items() if (self.folder / name).exists())
        return next(found, "work on a detached HEAD" if is_detached else "")

    def dirty(self, paths: Iterable[str] | None = None) -> list[str]:
        """Which of these paths, or of all in the vault, differ from the last commit. Ignored files never do."""
        wanted = None if paths is None else set(paths)
        if wanted is not None and not wanted:
            return []
        limit = map(literal, wanted) if wanted and len(wanted) < 100 else ["."]
        entries = self.names("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", *limit)
        prefix = len(self.root.as_posix()) - len(self.top.as_posix())
        changed = dict.fromkeys(entry[3 + prefix :] for entry in entries)
        return [path for path in changed if wanted is None or path in wanted]

    @cached_property
    def _identity(self) -> dict[str, str]:
        known = self.attempt("config", "--get-regexp", r"^user\.(name|email)$")[1].decode(errors="replace")
        fallbacks = {"name": _FALLBACK_NAME, "email": os.environ.get("EMAIL") or _FALLBACK_EMAIL}
        missing = {part: value for part, value in fallbacks.items() if f"user.{part} " not in known}
        variables = {
            f"GIT_{role}_{part.upper()}": value for role in ("AUTHOR", "COMMITTER") for part, value in missing.items()
        }
        return {name: value for name, value in variables.items() if not os.environ.get(name)}

    def signature(self, when: str, author: str = "") -> dict[str, str]:
        """The environment for a commit. With no `author` it is the user's own."""
        variables = {**self._identity, "GIT_AUTHOR_DATE": when, "GIT_COMMITTER_DATE": when}
        return variables | ({"GIT_AUTHOR_NAME": author, "GIT_AUTHOR_EMAIL": _FALLBACK_EMAIL} if author else {})

    def compact(self) -> None:
        """Sooner than git would by itself: each commit stores a whole new copy of the day's log."""
        self.attempt("-c", "gc.auto=1000", "-c", "gc.autoDetach=false", "gc", "--auto", "--quiet")
        # Lets `blame` skip the commits that did not touch a path.
        self.attempt("commit-graph", "write", "--reachable", "--changed-paths", "--split")

    def commit(self, paths: list[str], message: str, when: str, author: str = "") -> None:
        """Commit these paths alone; whatever else is staged stays staged."""
        listed = b"".join(os.fsencode(path) + b"\0" for path in paths)
        self.run("update-index", "--add", "--remove", "-z", "--stdin", stdin=listed)
        specs = b"".join(os.fsencode(literal(path)) + b"\0" for path in paths)
        command = ["commit", "--quiet", "--cleanup=whitespace", "--message", message]
        # With `--only`, a new file takes git a time that grows as the square of its folder's size.
        if (self.folder / "index").stat().st_size < _LARGE_INDEX_BYTES or not self._stages_only(paths):
            command += ["--only", "--pathspec-from-file=-", "--pathspec-file-nul"]
        self.run(*command, stdin=specs, env=self.signature(when, author))

    def _stages_only(self, paths: list[str]) -> bool:
        code, staged, _ = self.attempt("diff-index", "--cached", "--name-only", "-z", "HEAD", "--")
        own = {(self.root / path).relative_to(self.top).as_posix() for path in paths}
        return not code and own.issuperset(filter(None, os.fsdecode(staged).split("\0")))


def literal(path: str) -> str:
    """A pathspec for exactly this path: `n[1].md` would otherwise match `n1.md`."""
    return f":(literal){path}"
