"""Makes a vault, or adopts a folder of notes as one."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from vaultmem.config import CONFIG_PATH, FORMAT, bundled, load_settings, load_yaml, local_zone_name
from vaultmem.errors import VaultError, warn
from vaultmem.judge import Finding
from vaultmem.memory.reconcile import reconcile
from vaultmem.memory.remember import draft
from vaultmem.memory.transcript import read_json_values
from vaultmem.notes import markdown
from vaultmem.notes.files import read_note
from vaultmem.notes.properties import parse_note, set_keys
from vaultmem.notes.regions import find_region, set_region
from vaultmem.privacy import without_private
from vaultmem.store import hooks, journal
from vaultmem.store.change import Change
from vaultmem.store.git import GitError, Repository, find_top
from vaultmem.store.log import digest
from vaultmem.store.store import Store
from vaultmem.store.visibility import Audience
from vaultmem.store.writer import Request, apply, previews
from vaultmem.views import write
from vaultmem.views.render import REGIONS, render_views

_PARA = {
    "projects_folder": r"projects?|projets?|项目",
    "areas_folder": r"areas?|domaines?|casquettes|领域",
    "resources_folder": r"resources?|ressources?|资源",
    "archives_folder": r"archives?|归档|存档",
}


@dataclass(frozen=True)
class Seed:
    text: str
    type: str = ""
    tier: str = ""
    scope: str = "personal"
    tags: tuple[str, ...] = ()


def read_seeds(file: Path) -> list[Seed]:
    """A JSON or YAML list of texts or of `{text, type, tier, scope, tags}`; or markdown, a memory per block."""
    try:
        text = read_note(file.parent, file.name).text
    except VaultError as error:
        raise VaultError(f"Cannot use the seed file {file}: {error}.") from None
    if file.suffix.lower() in (".yaml", ".yml"):
        values = [load_yaml(text, file) or []]
    elif file.suffix.lower() in (".json", ".jsonl"):
        values = read_json_values(text, str(file))
    else:
        note = parse_note(text)
        lines = [part for block in markdown.blocks(without_private(note.body)) for part in _seed_texts(block, file)]
        return [Seed(line, note.get("type"), note.get("tier"), note.get("scope") or "personal") for line in lines]
    values = [value.get("memories", value) if isinstance(value, dict) else value for value in values]
    return [_seed(item, file) for value in values for item in (value if isinstance(value, list) else [value])]


def _seed_texts(block: markdown.Block, file: Path) -> list[str]:
    return block.text.split("\n") if file.suffix.lower() == ".txt" else [block.text]


def _seed(item: object, file: Path) -> Seed:
    values = {"text": item} if isinstance(item, str) else item
    if not isinstance(values, dict) or not isinstance(values.get("text"), str):
        raise VaultError(f"Each entry in {file} must be a text, or have a `text` key. Correct it.")
    tags = values.get("tags") or []
    kind, tier, scope = (str(values.get(key) or "") for key in ("type", "tier", "scope"))
    return Seed(
        values["text"], kind, tier, scope or "personal", tuple(map(str, tags if isinstance(tags, list) else [tags]))
    )


def _plant(change: Change, seeds: list[Seed]) -> None:
    """The ledger remembers each seed, so one that was edited or deleted does not come back."""
    new = {key: seed for seed in seeds if (key := digest(seed.text)) not in change.ledger.keys("seeded")}
    for seed in new.values():
        reconcile(change, Finding(draft(change, seed.text, Audience(seed.scope), seed.type, seed.tier, seed.tags)))
    change.record("seeded", *new)
    change.subject = f"{len(new)} starter memories"


def _own_folders(root: Path) -> dict[str, str]:
    names = sorted(each.name for each in root.iterdir() if each.is_dir()) if root.is_dir() else []
    found = {}
    for key, pattern in _PARA.items():
        matches = (name for name in names if re.fullmatch(rf"[\W\d_]*(?:{pattern})\W*", name, re.I))
        if name := next((name for name in matches if not name.startswith(".")), None):
            found[key] = name
    return found


def _needs_repository(root: Path, use_parent_repo: bool) -> bool:
    top = find_top(root)
    if top == root:
        return False
    if use_parent_repo and not top:
        raise VaultError(f"{root} is not inside a git repository. Run `vaultmem init` without --use-parent-repo.")
    if top and not use_parent_repo and root.is_dir() and Repository(root).names("ls-files", "-z", "--", "*.md"):
        raise VaultError(
            f"The repository at {top} already tracks these notes. To commit memories and transcripts to it, "
            "run `vaultmem init --use-parent-repo`; or choose another folder."
        )
    return not use_parent_repo


def _install_files(change: Change, config: dict[str, object]) -> dict[str, str]:
    root = change.store.root
    if change.read_bytes(CONFIG_PATH) is None or config.get("use_parent_repo"):
        change.write(CONFIG_PATH, set_keys(change.read(CONFIG_PATH), config))
    template = bundled("vault-template")
    is_new = change.before[CONFIG_PATH] is None
    for file in sorted(each for each in template.rglob("*") if each.is_file()):
        first, *rest = file.relative_to(template).parts
        path = "/".join([getattr(change.settings, f"{first.lower()}_folder", first), *rest])
        is_needless = file.name == ".gitkeep" and (root / path).parent.exists()
        # What the user has deleted since the first `init` stays deleted.
        if (is_new or first == ".vaultmem") and not is_needless and not (root / path).exists():
            change.write(path, file.read_text("utf-8").replace('"Resources/', f'"{change.settings.resources_folder}/'))
    for name in ("AGENTS.md", "HEARTBEAT.md"):
        try:
            region = find_region(change.read(name), "guide")
            if not region or not region.is_edited:
                change.write(name, set_region(change.read(name), "guide", f"\n{bundled(name).read_text('utf-8')}\n"))
        except VaultError as error:
            warn(f"{error} It was left as it is.")
    if is_new or not all((root / path).exists() for path in REGIONS):
        render_views(change)
    change.subject = "set up the vault"
    added = {path: change.before[path] is None for path in sorted(change.after)}
    return {path.removesuffix(".gitkeep"): "added" if is_added else "changed" for path, is_added in added.items()}


def init(path: Path, request: Request, seed: Path | None = None, use_parent_repo: bool = False) -> dict[str, str]:
    """Returns each path that it `added` or `changed`."""
    root = path.expanduser().resolve()
    if root.exists() and not root.is_dir():
        raise VaultError(f"{root} is a file. Name a folder for the vault.")
    if outer := next((folder for folder in root.parents if (folder / CONFIG_PATH).is_file()), None):
        raise VaultError(f"{root} is inside the vault at {outer}. Use that one, or choose a folder outside it.")
    seeds = read_seeds(seed) if seed else []
    settings = load_settings(root)
    use_parent_repo = (use_parent_repo or settings.use_parent_repo) and find_top(root) != root
    config: dict[str, object] = {"use_parent_repo": True} if use_parent_repo else {}
    if not (root / CONFIG_PATH).exists():
        config = {"format": FORMAT, "timezone": settings.timezone or local_zone_name(), **_own_folders(root), **config}
    needs_repository = _needs_repository(root, use_parent_repo)
    settings = replace(settings, **config)  # type: ignore[arg-type]
    if request.dry_run:
        change = Change(Store(root, settings), "init", request.agent)
        _install_files(change, config)
        _plant(change, seeds)
        previews.info(change.diff())
        return {}
    try:
        root.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise VaultError(f"Cannot make {root}: {error.strerror}. Choose another folder.") from None
    if needs_repository:
        repository = Repository(root)
        repository.run("init", "--quiet", f"--initial-branch={repository.config('init.defaultBranch') or 'main'}")
    store = Store(root, settings)
    with store.locked():
        if needs_repository:
            try:
                journal.commit_outside_edits(store, store.repository.dirty(store.listing.stamps()))
            except GitError as error:
                warn(f"The notes that were here are not committed yet: {error}.")
        installed = apply(store, request, lambda change: _install_files(change, config))
        if seeds:
            write(store, replace(request, op="seed"), lambda change: _plant(change, seeds))
    had_hooks = hooks.installed(store.repository)
    hooks.install(store.repository)
    if needs_repository:
        installed[".git/"] = "added"
    elif not had_hooks and hooks.installed(store.repository):
        installed["git hooks"] = "added"
    return installed
