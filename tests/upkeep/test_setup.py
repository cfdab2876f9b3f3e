import pytest
from helpers import chat, files, git, read, run, subjects, texts, write

from vaultmem import Vault, VaultError


def test_a_new_vault_is_committed_and_a_second_init_changes_nothing(vault):
    before = files(vault)
    assert {"AGENTS.md", "HEARTBEAT.md", "MEMORY.md", "Home.md", "Areas/People/.gitkeep"} <= before.keys()
    Vault.init(vault.path)
    assert files(vault) == before and subjects(vault) == ["init: set up the vault"]
    assert not git(vault, "status", "--porcelain")


def test_adoption_overwrites_nothing_and_uses_the_own_folders(tmp_path):
    own = {
        "Home.md": b"mine",
        "2-Areas/Run.md": b"\xef\xbb\xbfrun\r\n",
        "AGENTS.md": b"Be kind.\r\n",
        ".gitignore": b"x\n",
    }
    for path, data in own.items():
        write(tmp_path / "notes", path, data)
    assert "2-Areas/  1 note" in run(tmp_path / "notes", "init").stdout
    vault = Vault(tmp_path / "notes")
    after = files(vault)
    assert after.pop("AGENTS.md").startswith(b"Be kind.\r\n\r\n<!-- vaultmem:begin")
    assert all(after[path] == own[path] for path in own.keys() & after.keys())
    assert vault.remember("I prefer tea").path == "2-Areas/Preferences/I prefer tea.md"


def test_inside_a_code_project_the_vault_has_its_own_repository(tmp_path):
    git(tmp_path, "init", "code")
    Vault.init(tmp_path / "code/notes").capture(chat("I prefer tea."))
    assert git(tmp_path / "code", "log", check=False).returncode != 0
    assert len(subjects(tmp_path / "code/notes")) == 2


def test_notes_that_the_outer_repository_tracks_need_consent(tmp_path):
    code = tmp_path / "code"
    write(code, "notes/A.md", "a")
    write(code, "main.py", "")
    git(code, "init")
    git(code, "add", "notes")
    git(code, "commit", "-m", "notes")
    with pytest.raises(VaultError, match="--use-parent-repo"):
        Vault.init(code / "notes")
    Vault.init(code / "notes", use_parent_repo=True).remember("I prefer tea")
    assert subjects(code)[0] == "remember: I prefer tea" and git(code, "status", "--porcelain") == "?? main.py"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("seed.md", "# Team\n\n- Mina reviews releases\n- We deploy on Tuesdays\n"),
        ("seed.txt", "Mina reviews releases\nWe deploy on Tuesdays\n"),
        ("seed.yaml", "- Mina reviews releases\n- {text: We deploy on Tuesdays, scope: team}\n"),
        ("seed.json", '["Mina reviews releases", {"text": "We deploy on Tuesdays", "type": "decision"}]'),
    ],
)
def test_seeds_load_once(tmp_path, name, content):
    vault = Vault.init(tmp_path / "vault", seed=write(tmp_path, name, content))
    assert sorted(texts(vault.list())) == ["Mina reviews releases", "We deploy on Tuesdays"]
    (vault.path / vault.list()[0].path).unlink()
    assert len(Vault.init(vault.path, seed=tmp_path / name).list()) == 1


def test_a_dry_run_makes_no_folder(tmp_path):
    assert "+++ AGENTS.md" in run(tmp_path / "new", "init", "--dry-run").stdout
    assert not (tmp_path / "new").exists()


def test_writing_needs_init(folder):
    with pytest.raises(VaultError, match="vaultmem init"):
        folder.remember("x")
    assert not files(folder)


def test_settings_come_from_the_nearest_place(vault, monkeypatch):
    vault.set_config("memory_max_chars", 5000, user=True)
    assert vault.config()["memory_max_chars"] == {"value": 5000, "origin": "user"}
    vault.set_config("memory_max_chars", "6000")
    assert vault.config()["memory_max_chars"] == {"value": 6000, "origin": "vault"}
    monkeypatch.setenv("MEMORY_MAX_CHARS", "7000")
    assert vault.config()["memory_max_chars"] == {"value": 7000, "origin": "MEMORY_MAX_CHARS"}


def test_a_vault_cannot_set_what_only_its_user_may(vault, caplog):
    write(vault, ".vaultmem/config.yaml", read(vault, ".vaultmem/config.yaml") + "vault: /elsewhere\ntimezon: x\n")
    assert vault.config()["vault"]["value"] == ""
    assert "'vault' is ignored" in caplog.text and "Did you mean 'timezone'" in caplog.text


@pytest.mark.parametrize("line", ["index_max_lines: many", "areas_folder: ../out", "format: 2", "a: [b"])
def test_a_bad_setting_is_named(vault, line):
    write(vault, ".vaultmem/config.yaml", line)
    with pytest.raises(VaultError, match=r"index_max_lines|areas_folder|format 2|config\.yaml"):
        Vault(vault.path)
