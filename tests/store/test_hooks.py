import sys

import psutil
import pytest
from helpers import TOKEN, edit, git, read, subjects, wait_for, write

from vaultmem import Vault


def commit(vault, *options):
    git(vault, "add", "-A")
    return git(vault, "commit", "-m", "by hand", *options, check=False, hooks=True)


def workers(vault):
    found = psutil.process_iter(["cmdline", "cwd"])
    return [
        p for p in found if (p.info["cmdline"] or [])[-2:] == ["git-hook", "work"] and p.info["cwd"] == str(vault.path)
    ]


def settle(vault):
    wait_for(lambda: not list(vault.path.glob(".git/vaultmem/wanted-*")) and not workers(vault))


def script(vault, path, body):
    write(vault, path, f"#!/bin/sh\n{body}\n").chmod(0o755)


def test_a_new_secret_stops_the_commit_until_it_is_allowed(vault):
    write(vault, "Keys.md", f"one\n{TOKEN}\n")
    done = commit(vault)
    assert done.returncode == 1 and "Keys.md:2" in done.stderr and TOKEN not in done.stderr
    assert "Keys.md:2" in vault.status()["secrets"][0]
    edit(vault, "Keys.md", TOKEN, f"{TOKEN} <!-- vaultmem:allow-secret -->")
    assert commit(vault).returncode == 0
    settle(vault)


def test_an_old_or_doubtful_secret_stops_nothing(vault):
    write(vault, "Keys.md", f"{TOKEN}\n")
    commit(vault, "--no-verify")
    settle(vault)
    write(vault, "Keys.md", f"password = maybe-this\n{TOKEN}\n")
    assert commit(vault).returncode == 0
    settle(vault)


def test_commit_all_is_checked_too(vault):
    edit(vault, "Home.md", "# Home", TOKEN)
    assert git(vault, "commit", "-am", "x", check=False, hooks=True).returncode == 1


def test_a_broken_memory_is_a_warning(vault):
    edit(vault, vault.remember("I prefer tea").path, "tier: P0", "tier: gold")
    done = commit(vault)
    assert done.returncode == 0 and "`tier` is 'gold'" in done.stderr
    settle(vault)


def test_a_commit_starts_exactly_one_checkpoint(vault):
    write(vault, "memory/2026-03-04.md", "User: I prefer oolong tea.\n")
    commit(vault)
    settle(vault)
    assert subjects(vault)[:2] == ["checkpoint: 1 extracted, 1 listed", "by hand"]
    assert "oolong" in read(vault, "MEMORY.md")


def test_quick_commits_share_a_worker_that_then_leaves(vault):
    most = 0
    for _ in range(50):
        git(vault, "commit", "--allow-empty", "--no-verify", "-m", "x", hooks=True)
        most = max(most, len(workers(vault)))
    settle(vault)
    # One may be on its way out as the next starts.
    assert 1 <= most <= 2 and len(subjects(vault)) == 51


def test_a_checkout_refreshes_the_index(vault):
    write(vault, "Note.md", "zebra")
    git(vault, "checkout", "-b", "other", hooks=True)
    settle(vault)
    assert vault.index().added == 0 and vault.search("zebra")


def test_a_commit_goes_through_when_vaultmem_is_gone(vault):
    script(vault.path.parent, "broken-python", "exit 1")
    git(vault, "config", "vaultmem.python", str(vault.path.parent / "broken-python"))
    write(vault, "Keys.md", TOKEN)
    assert commit(vault).returncode == 0


def test_a_hook_that_was_there_still_runs_under_its_name_and_comes_back(tmp_path):
    git(tmp_path, "init", "notes")
    script(tmp_path, "notes/.git/hooks/pre-commit", 'echo "ran $(basename "$0")" >&2; [ ! -e No.md ]')
    original = read(tmp_path, "notes/.git/hooks/pre-commit")
    vault = Vault.init(tmp_path / "notes")
    write(vault, "No.md", "x")
    done = commit(vault)
    assert done.returncode == 1 and "ran pre-commit\n" in done.stderr
    vault.remove_hooks()
    assert read(vault, ".git/hooks/pre-commit") == original
    assert not (vault.path / ".git/hooks/post-commit").exists()


def test_a_shared_hooks_folder_acts_only_in_vaults(tmp_path):
    git(tmp_path, "config", "--global", "core.hooksPath", str(tmp_path / "shared"))
    first, second = (Vault.init(tmp_path / name) for name in ("first", "second"))
    git(tmp_path, "init", "code")
    first.remove_hooks()
    for place, code in ((tmp_path / "code", 0), (first, 0), (second, 1)):
        write(place, "Keys.md", TOKEN)
        assert commit(place).returncode == code
    assert not (tmp_path / "code/.git/vaultmem").exists()
    second.remove_hooks()
    assert not list((tmp_path / "shared").iterdir())


@pytest.mark.parametrize(
    "program",
    [
        '#!/bin/sh\n[ "${0##*/}" != pre-commit ]',
        f"#!{sys.executable}\nimport sys\nsys.exit(sys.argv[0].endswith('/pre-commit'))",
    ],
)
def test_a_linked_hook_that_goes_by_its_name_still_stops_a_commit(tmp_path, program):
    git(tmp_path, "init", "notes")
    write(tmp_path, "notes/dispatch", program).chmod(0o755)
    (tmp_path / "notes/.git/hooks/pre-commit").symlink_to("../../dispatch")
    assert commit(Vault.init(tmp_path / "notes")).returncode == 1
