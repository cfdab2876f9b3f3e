"""Which model fills each role, and where it is."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from vaultmem.config import Settings

ROLES = ("embed", "rerank", "judge", "chat")
PROVIDERS = ("ollama", "openai", "jina", "qwen", "openclaw", "claude-code", "codex")
DEFAULTS = {
    "embed": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "rerank": "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    # The judge is this model with an adapter that ships in the package.
    "judge": "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    "chat": "HuggingFaceTB/SmolLM2-1.7B-Instruct",
}


@dataclass(frozen=True)
class Source:
    """`version` changes whenever the model's output may."""

    provider: str
    name: str
    location: str = ""
    version: str = ""


def models_folder(settings: Settings) -> Path:
    return Path(settings.models or platformdirs.user_data_path("vaultmem") / "models").expanduser()


def is_file_name(name: str) -> bool:
    """As against a hub name, `owner/repository` or `owner/repository/file.gguf`."""
    return name.startswith(("~", ".")) or os.path.isabs(name) or (name.endswith(".gguf") and name.count("/") < 2)


def pulled_file(settings: Settings, role: str, name: str) -> Path:
    return models_folder(settings) / role / (name.removesuffix(".gguf").replace("/", "--") + ".gguf")


def pulled(settings: Settings, role: str) -> list[Path]:
    """Oldest first."""
    return sorted((models_folder(settings) / role).glob("*.gguf"), key=lambda file: file.stat().st_mtime_ns)


def name_of(file: Path) -> str:
    return file.stem.replace("--", "/")


def _local(name: str, file: Path) -> Source:
    version = f"{file.name} {file.stat().st_size}" if file.is_file() else ""
    return Source("local", name, str(file), version)


def source_for(role: str, settings: Settings) -> Source | None:
    """What the role's setting names; without one, the model last pulled for it."""
    name, url = getattr(settings, f"{role}_model"), getattr(settings, f"{role}_url", "")
    if settings.no_model or name == "off":
        return None
    provider = name.partition(":")[0]
    if provider in PROVIDERS or url:
        # Jina's vectors depend on the task that is named with the text.
        version = f"{name} {url}" + (" retrieval" if provider == "jina" else "")
        return Source(provider if provider in PROVIDERS else "custom", name or url, url, version)
    if name:
        return _local(name, Path(name).expanduser() if is_file_name(name) else pulled_file(settings, role, name))
    return next((_local(name_of(file), file) for file in reversed(pulled(settings, role))), None)
