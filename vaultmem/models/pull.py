"""Downloads a model, makes it ready, and checks it. Nothing else in vaultmem downloads."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from vaultmem.config import Settings
from vaultmem.errors import VaultError, check_choice, logger
from vaultmem.models import sources
from vaultmem.models.sources import DEFAULTS, ROLES

REVISIONS = {
    DEFAULTS["embed"]: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    DEFAULTS["rerank"]: "1427fd652930e4ba29e8149678df786c240d8825",
    "cross-encoder/ms-marco-MiniLM-L6-v2": "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    DEFAULTS["chat"]: "31b70e2e869a7173562077fd711b654946d38674",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "HuggingFaceTB/SmolLM2-135M-Instruct": "12fd25f77366fa6b3b4b768ec3050bf629380bac",
    "HuggingFaceTB/SmolLM2-360M-Instruct": "a10cc1512eabd3dde888204e902eca88bddb4951",
}
_HUB_NAME = re.compile(r"\A([\w-][\w.-]*/[\w-][\w.-]*)(?:/((?:[\w-][\w.+-]*/)*[\w.+-]+\.gguf))?(?:@([\w.-]+))?")
_QUESTION, _ANSWER, _OTHER = "Where does the cat sleep?", "The cat sleeps on the sofa.", "Taxes are due in April."
_CHANGE = "The cat no longer sleeps on the sofa."


@dataclass(frozen=True)
class Model:
    role: str
    name: str
    path: str
    bytes: int
    in_use: bool


def listed(settings: Settings) -> list[Model]:
    """Every pulled model, and any other that a setting names."""
    found = []
    for role in ROLES:
        source = sources.source_for(role, settings)
        files = sources.pulled(settings, role)
        for file in files:
            is_used = bool(source and source.location == str(file))
            found.append(Model(role, sources.name_of(file), str(file), file.stat().st_size, is_used))
        if source and source.location not in map(str, files):
            size = os.path.getsize(source.location) if os.path.isfile(source.location) else 0
            found.append(Model(role, source.name, source.location, size, True))
    return found


def _check(role: str, file: Path, settings: Settings) -> None:
    """A wrong conversion still loads, and gives plausible numbers."""
    from vaultmem.models.common import embed_in_parts
    from vaultmem.models.local import KINDS

    model = KINDS[role](str(file), settings.gpu_layers)
    if role == "embed":
        question, answer, other = (each[0] for each in embed_in_parts(model, [_QUESTION, _ANSWER, _OTHER], "", False))
        is_sound = question @ answer > question @ other + 0.05
    elif role == "rerank":
        is_sound = model.score(_QUESTION, _ANSWER) > model.score(_QUESTION, _OTHER)
    elif role == "judge":
        moved, same = (model.chances(_ANSWER, text)["replaces"] for text in (_CHANGE, _OTHER))
        is_sound = moved > 0.5 > same
    else:
        schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
        is_sound = "Paris" in model.chat([{"role": "user", "content": "What is the capital of France?"}], schema)
    model.llama.close()
    if not is_sound:
        raise VaultError(f"it fails a simple test. Check that it is a model for the {role} role")


def _fetch(role: str, repository: str, file: str | None, revision: str | None, work: Path) -> Path:
    from huggingface_hub import hf_hub_download, snapshot_download

    from vaultmem.models.convert import FILES, convert
    from vaultmem.models.local import quantise

    if file:
        return Path(hf_hub_download(repository, file, revision=revision, local_dir=work))
    snapshot_download(repository, revision=revision, local_dir=work, allow_patterns=FILES, ignore_patterns="onnx/*")
    logger.info("Converting to GGUF…")
    convert(work, work / "whole.gguf", "rerank" if role == "judge" else role)
    if role != "chat":
        return work / "whole.gguf"
    logger.info("Quantising…")
    quantise(work / "whole.gguf", work / "small.gguf")
    return work / "small.gguf"


def _shared(reranker: Path, work: Path) -> Path | None:
    """The judge reads the reranker's weights, so a user who has those downloads nothing."""
    if not reranker.exists():
        return None
    work.mkdir()
    try:
        (work / reranker.name).hardlink_to(reranker)
    except OSError:
        shutil.copy(reranker, work)
    return work / reranker.name


def _named(settings: Settings, role: str) -> str:
    name = getattr(settings, f"{role}_model")
    return name if _HUB_NAME.fullmatch(name) and not sources.is_file_name(name) else DEFAULTS[role]


def pull(settings: Settings, role: str, name: str = "", dry_run: bool = False) -> Model:
    name = name or _named(settings, check_choice("role", role, ROLES))
    parts = _HUB_NAME.fullmatch(name) if len(name) < 200 else None
    if not parts or sources.is_file_name(name):
        raise VaultError(
            f"{name!r} is not a hub name such as owner/model or owner/model/file.gguf. "
            f"To use a file that you have: vaultmem config set {role}_model PATH"
        )
    target = sources.pulled_file(settings, check_choice("role", role, ROLES), name)
    if dry_run:
        return Model(role, name, str(target), 0, False)
    target.parent.mkdir(parents=True, exist_ok=True)
    work = target.parent / ".pulling"
    with FileLock(target.parent.parent / ".lock"):
        try:
            shutil.rmtree(work, ignore_errors=True)
            if not _is_ready(role, target, settings):
                logger.info(f"Pulling {name}…")
                ready = _shared(sources.pulled_file(settings, "rerank", name), work) if role == "judge" else None
                ready = ready or _fetch(role, parts[1], parts[2], parts[3] or REVISIONS.get(parts[1]), work)
                _check(role, ready, settings)
                os.replace(ready, target)
            # The newest file of a role is used, and the judge's may be the reranker's too.
            if role != "judge":
                target.touch()
        except ImportError:
            raise VaultError("Local models need vaultmem's `local` extra. Install it and run this again.") from None
        except Exception as error:
            reason = " ".join(str(error).split())[:300].rstrip(".")
            raise VaultError(f"Cannot pull {name}: {reason}. Nothing was kept.") from error
        finally:
            shutil.rmtree(work, ignore_errors=True)
    return next(model for model in listed(settings) if model.path == str(target))


def _is_ready(role: str, file: Path, settings: Settings) -> bool:
    # Fails before the download if llama.cpp is not installed.
    import llama_cpp  # noqa: F401

    try:
        _check(role, file, settings)
    except VaultError:
        return False
    return True


def remove(settings: Settings, name: str, dry_run: bool = False) -> list[Model]:
    """Remove the pulled models of a role, or one by its name. A file of the user's own is never removed."""
    folder = sources.models_folder(settings)
    ours = [model for model in listed(settings) if Path(model.path).parent.parent == folder and model.bytes]
    found = [model for model in ours if name.removesuffix(".gguf") in (model.role, model.name)]
    if not found:
        raise VaultError(f"No pulled model has the role or name {name!r}. `vaultmem models list` shows them.")
    for model in [] if dry_run else found:
        Path(model.path).unlink()
    return found
