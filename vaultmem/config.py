"""Settings, the clock, and where things are kept."""

import difflib
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, fields
from datetime import datetime, tzinfo
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any
from zoneinfo import ZoneInfo

import platformdirs
import yaml

from vaultmem.errors import MAX_FRONTMATTER_CHARS, MAX_YAML_DEPTH, VaultError, warn

FORMAT = 1
CONFIG_PATH = ".vaultmem/config.yaml"
_BOOLEANS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


# VAULTMEM_NOW for one thread: the resident process serves callers with clocks of their own.
stand_in_time: ContextVar[str] = ContextVar("stand_in_time")


@contextmanager
def clock_at(time: str) -> Iterator[None]:
    token = stand_in_time.set(time)
    try:
        yield
    finally:
        stand_in_time.reset(token)


def _setting(default: Any, about: str, *, env: str = "", user_only: bool = False) -> Any:
    return field(default=default, metadata={"about": about, "env": env, "user_only": user_only})


@dataclass(frozen=True)
class Settings:
    format: int = _setting(FORMAT, "The vault's format version.")
    vault: str = _setting("", "The vault to use when no other is named.", user_only=True)
    agent: str = _setting("main", "The agent that acts when `--agent` is not given.")
    timezone: str = _setting("", "The IANA zone of all times in the vault; empty means this machine's.")
    use_parent_repo: bool = _setting(False, "The vault commits to the repository around it. Set by `init`.")
    projects_folder: str = _setting("Projects", "Where a project's memories go.")
    areas_folder: str = _setting("Areas", "Where preferences, people and facts go.")
    resources_folder: str = _setting("Resources", "Where lessons, decisions and summaries go.")
    archives_folder: str = _setting("Archives", "Where old memories and checkpoints go.")
    exclude: tuple[str, ...] = _setting((), "Gitignore-style patterns for notes that are never read.")
    journal_folders: tuple[str, ...] = _setting((), "Folders of your own notes to mine for memories.")
    redact_personal: bool = _setting(False, "Also redact e-mail and IP addresses, phone and ID numbers.")
    memory_max_chars: int = _setting(8000, "The size of MEMORY.md.", env="MEMORY_MAX_CHARS")
    memory_max_sections: int = _setting(30, "Checkpoints kept in MEMORY.md.", env="MEMORY_MAX_SECTIONS")
    index_max_lines: int = _setting(80, "Lines in MEMORY_INDEX.md.", env="MEMORY_INDEX_MAX_LINES")
    context_max_chars: int = _setting(2500, "The budget of `context` and `recall`.", env="MEMORY_CONTEXT_MAX_CHARS")
    recall_max_chars: int = _setting(2500, "The most for one prompt's block, within that budget.")
    min_context_length: int = _setting(
        50, "A shorter `--context-file` is too little to checkpoint.", env="MEMORY_MIN_CONTEXT_LENGTH"
    )
    max_recent_lines: int = _setting(
        200, "How many of the last lines of a `--context-file` are read.", env="MEMORY_MAX_RECENT_LINES"
    )
    checkpoint_max_lines: int = _setting(
        50, "Memories listed under one checkpoint.", env="MEMORY_MAX_DECISIONS_PER_CHECKPOINT"
    )
    decay_percent: int = _setting(100, "How fast unused memories lose strength; 200 is twice as fast.")
    auto_sync: bool = _setting(False, "`maintain` also syncs.", user_only=True)
    sync_timeout: int = _setting(120, "Seconds to wait for a git remote.")
    coach: bool = _setting(False, "`recall` adds the coach's advice.")
    owners: tuple[str, ...] = _setting((), "The chat senders who are you, such as `telegram:42`.")
    isolated_agents: tuple[str, ...] = _setting((), "Agents whose notes and logs no other agent is shown.")
    tools_write_notes: bool = _setting(False, "Agents' tools may make notes and add to yours.")
    pause_capture: bool = _setting(False, "Log and extract nothing; `remember` still works.")
    scripts_are_owner: bool = _setting(False, "Headless and SDK prompts count as your own words.")
    assistant_max_chars: int = _setting(20_000, "How much of each reply is logged; 0 for none.")
    off: tuple[str, ...] = _setting((), "Folders and projects with no recall or capture; `1` for all.", user_only=True)
    idle_seconds: int = _setting(1800, "The resident process leaves after this long without a call.")
    no_model: bool = _setting(False, "Use keywords and rules alone.")
    models: str = _setting("", "The folder of pulled models.", user_only=True)
    embed_model: str = _setting("", "A GGUF file, a hub name, `PROVIDER[:MODEL]` or `off`.", user_only=True)
    rerank_model: str = _setting("", "A GGUF file, a hub name or `off`.", user_only=True)
    judge_model: str = _setting("", "The default reranker's GGUF file, or `off`.", user_only=True)
    chat_model: str = _setting("", "As `embed_model`, or `claude-code`, `codex` or `openclaw`.", user_only=True)
    embed_url: str = _setting("", "An OpenAI-compatible address for embedding, up to its `/v1`.", user_only=True)
    chat_url: str = _setting("", "The same for the chat model.", user_only=True)
    api_key_file: str = _setting("", "A file that holds the provider's key.", user_only=True)
    model_timeout: int = _setting(180, "Seconds to wait for a provider.", user_only=True)
    gpu_layers: int = _setting(999, "Layers to offload, if llama.cpp was built for a GPU.", user_only=True)
    chat_replaces: bool = _setting(False, "The chat model may replace and drop without its trial.", user_only=True)
    reflect_daily_limit: int = _setting(30, "Batches a day for the chat model; 0 for none unasked.", user_only=True)
    reflect_batch_chars: int = _setting(24_000, "The most conversation text in one batch.")
    claude_bin: str = _setting("claude", "Claude Code's command.", user_only=True)
    codex_bin: str = _setting("codex", "Codex's command.", user_only=True)
    embed_assistant: bool = _setting(False, "Also embed the assistant's turns, which are most of a log's text.")
    openclaw_bin: str = _setting("openclaw", "OpenClaw's command.", env="OPENCLAW_BIN", user_only=True)
    openclaw_session_id: str = _setting(
        "vaultmem",
        "How the ids of the OpenClaw sessions for model calls start.",
        env="OPENCLAW_SESSION_ID",
        user_only=True,
    )

    @cached_property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.timezone or local_zone_name())

    @property
    def recall_budget(self) -> int:
        return min(self.recall_max_chars, self.context_max_chars)

    def is_off(self, folder: str = "", project: str = "") -> bool:
        for entry in self.off:
            if _BOOLEANS.get(entry.lower()) or entry.casefold() == project.casefold():
                return True
            named = Path(entry).expanduser()
            if folder and named.is_absolute() and Path(folder).resolve().is_relative_to(named.resolve()):
                return True
        return False

    def local(self, time: datetime) -> datetime:
        """The vault's wall-clock time, to the second. A time with no zone is taken to be that already."""
        if time.tzinfo:
            time = time.astimezone(self.zone)
        return time.replace(tzinfo=None, microsecond=0)

    def now(self) -> datetime:
        stand_in = stand_in_time.get(os.environ.get("VAULTMEM_NOW"))
        try:
            return self.local(datetime.fromisoformat(stand_in) if stand_in else datetime.now(self.zone))
        except ValueError:
            raise VaultError(
                f"VAULTMEM_NOW is {stand_in!r}. Set it to a time such as 2026-03-05T14:00, or unset it."
            ) from None


FIELDS = {setting.name: setting for setting in fields(Settings)}


def local_zone_name() -> str:
    import tzlocal

    try:
        return str(ZoneInfo(tzlocal.get_localzone_name() or "UTC"))
    except (LookupError, ValueError, OSError):
        return "UTC"


def user_config_path() -> Path:
    return platformdirs.user_config_path("vaultmem") / "config.yaml"


def cache_root() -> Path:
    return Path(os.environ.get("VAULTMEM_CACHE") or platformdirs.user_cache_path("vaultmem")).expanduser()


def cache_folder(root: Path) -> Path:
    return cache_root().absolute() / hashlib.sha256(os.fsencode(root)).hexdigest()[:16]


def bundled(name: str) -> Path:
    """A file that `init` or `connect` installs: inside the wheel, or at the top of a checkout."""
    package = Path(__file__).parent
    return (package / "bundled" if (package / "bundled").is_dir() else package.parent) / name


def unknown_setting(name: str) -> str:
    close = difflib.get_close_matches(name, FIELDS, 1)
    return f"Unknown setting {name!r}. " + (f"Did you mean {close[0]!r}?" if close else "See `vaultmem config list`.")


def parse_setting(name: str, value: object, origin: str) -> Any:
    """Turn text, or a list of texts, into the setting's type."""
    if name not in FIELDS:
        raise VaultError(unknown_setting(name))
    default = FIELDS[name].default

    def refuse(wanted: str) -> VaultError:
        return VaultError(f"Setting {name!r} ({origin}) must be {wanted}. Correct it and run again.")

    if isinstance(default, tuple):
        items = value.split(",") if isinstance(value, str) else value
        if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
            raise refuse("a list of texts")
        return tuple(item.strip() for item in items if item.strip())
    if not isinstance(value, str | int | float):
        raise refuse("a single value")
    text = str(value).strip()
    if isinstance(default, bool):
        if text.lower() not in _BOOLEANS:
            raise refuse(f"true or false, not {text!r}")
        return _BOOLEANS[text.lower()]
    if isinstance(default, int):
        if not text.isdecimal() or len(text) > 12:
            raise refuse(f"a whole number, not {text!r}")
        return int(text)
    if name == "timezone" and text:
        try:
            ZoneInfo(text)
        except (LookupError, ValueError, OSError):
            raise refuse(f"a zone such as Europe/Paris, not {text!r}") from None
    if name.endswith("_folder"):
        folder = PurePosixPath(text.replace("\\", "/"))
        if folder.is_absolute() or not folder.parts or any(part.startswith(".") for part in folder.parts):
            raise refuse(f"a visible folder inside the vault, not {text!r}")
        return str(folder)
    return text


def load_yaml(source: str | bytes, path: Path) -> Any:
    """Every value stays as it was typed: `no` and `007` are text."""
    try:
        depth = 0
        for event in yaml.parse(source, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent) or depth > MAX_YAML_DEPTH:
                raise yaml.YAMLError(f"it has aliases, or nests more than {MAX_YAML_DEPTH} deep")
        return yaml.load(source, yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise VaultError(f"Cannot read {path}: {' '.join(str(error).split())}. Correct the file.") from None


def _read_file(path: Path) -> dict[str, object]:
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return {}
    if len(data) > MAX_FRONTMATTER_CHARS:
        raise VaultError(f"Cannot read {path}: it is over {MAX_FRONTMATTER_CHARS:,} bytes. Correct the file.")
    values = load_yaml(data, path) or {}
    if not isinstance(values, dict):
        raise VaultError(f"Cannot read {path}: it must hold `name: value` lines. Correct the file.")
    return values


def read_settings(root: Path | None) -> dict[str, tuple[Any, str]]:
    """Each setting's value and where it came from."""
    found = {name: (setting.default, "default") for name, setting in FIELDS.items()}
    files = [("user", user_config_path())] + ([("vault", root / CONFIG_PATH)] if root else [])
    for origin, path in files:
        for name, value in _read_file(path).items():
            if name not in FIELDS:
                warn(f"{path}: {unknown_setting(name)}")
            elif origin == "vault" and FIELDS[name].metadata["user_only"]:
                warn(f"{path}: {name!r} is ignored, as a vault may come from someone else. Use `config set`.")
            elif value != "":
                found[name] = (parse_setting(name, value, f"in {path}"), origin)
    for name, setting in FIELDS.items():
        for variable in filter(None, (setting.metadata["env"], f"VAULTMEM_{name.upper()}")):
            if os.environ.get(variable):
                found[name] = (parse_setting(name, os.environ[variable], f"from {variable}"), variable)
    return found


def load_settings(root: Path | None) -> Settings:
    settings = Settings(**{name: value for name, (value, _) in read_settings(root).items()})
    if settings.format > FORMAT:
        raise VaultError(f"This vault has format {settings.format}, newer than {FORMAT}. Upgrade vaultmem.")
    return settings


def find_vault() -> Path:
    """The vault to use when none is named; the working folder is the last resort."""
    if named := os.environ.get("VAULTMEM_VAULT"):
        return Path(named)
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / CONFIG_PATH).is_file():
            return folder
    workspace = os.environ.get("OPENCLAW_WORKSPACE") or os.environ.get("MEMORY_HUB_WORKSPACE")
    return Path(workspace or load_settings(None).vault or here)
