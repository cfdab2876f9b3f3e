import pytest
from helpers import git


@pytest.fixture
def origin(tmp_path):
    git(tmp_path, "init", "-q", "origin")
    git(tmp_path / "origin", "commit", "-q", "--allow-empty", "-m", "Start")
    return tmp_path / "origin"


@pytest.mark.parametrize("clone", ["ledger.git", "ledger", "ledger/.bare", "ledger/.git"])
def test_worktrees_of_a_bare_clone_are_one_project(vault, tmp_path, origin, clone):
    git(tmp_path, "clone", "-q", "--bare", str(origin), clone)
    trees = [tmp_path / "trees" / name for name in ("main", "fix")]
    for tree in trees:
        git(tmp_path / clone, "worktree", "add", "-q", "--detach", str(tree))
    assert [vault.host.project_of(str(tree)) for tree in trees] == ["ledger", "ledger"]


def test_a_worktree_belongs_to_its_main_tree(vault, tmp_path, origin):
    git(origin, "worktree", "add", "-q", "--detach", str(tmp_path / "fix"))
    assert vault.host.project_of(str(tmp_path / "fix")) == "origin"


def test_a_bare_and_a_plain_clone_of_one_origin_are_one_project(vault, tmp_path, origin):
    git(tmp_path, "clone", "-q", str(origin), "a/ledger")
    git(tmp_path, "clone", "-q", "--bare", str(origin), "b/ledger.git")
    git(tmp_path / "b/ledger.git", "worktree", "add", "-q", "--detach", str(tmp_path / "fix"))
    assert [vault.host.project_of(str(tmp_path / each)) for each in ("a/ledger", "fix")] == ["ledger", "ledger"]
