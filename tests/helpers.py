import json
import os
import subprocess
import sys
import time
from pathlib import Path

from click.testing import CliRunner

from vaultmem import Vault
from vaultmem.cli import cli
from vaultmem.config import cache_folder

# Built from parts, so that no scanner takes this file for a leak.
TOKEN = "ghp_" + "a1B2c3D4e5" * 4
PERSON = ("-c", "user.name=Pat", "-c", "user.email=pat@example.org")


def root_of(vault):
    return Path(getattr(vault, "path", vault))


def git(vault, *arguments, check=True, hooks=False):
    """Git as a person runs it. Our hooks stand down unless the test is about them."""
    env = os.environ | ({} if hooks else {"VAULTMEM_OWN_GIT": "1"})
    done = subprocess.run(["git", *PERSON, *arguments], cwd=root_of(vault), capture_output=True, text=True, env=env)
    if not check:
        return done
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def subjects(vault):
    return git(vault, "log", "--format=%s").splitlines()


def write(vault, path, content):
    file = root_of(vault) / path
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def read(vault, path):
    return (root_of(vault) / path).read_text("utf-8")


def edit(vault, path, old, new, count=1):
    text = read(vault, path)
    assert old in text
    write(vault, path, text.replace(old, new, count))


def files(vault):
    root = root_of(vault)
    found = (file for file in root.rglob("*") if file.is_file() and ".git" not in file.relative_to(root).parts)
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in found}


def chat(*texts):
    """Turns by the user and the assistant, in turn."""
    return [{"role": ("user", "assistant")[number % 2], "content": text} for number, text in enumerate(texts)]


def correct_port(vault, at, day, right="9090"):
    at(f"2026-03-{day:02}T10:00")
    vault.capture(chat("Which port is staging on?", "Staging is on port 8080.", f"No, it's {right}."), session=str(day))


def texts(found):
    return [each.text for each in found]


def run(vault, *arguments, stdin=None, code=0):
    result = CliRunner().invoke(cli, [*(["--vault", str(root_of(vault))] if vault else []), *arguments], input=stdin)
    assert result.exit_code == code, result.output
    return result


def run_json(vault, *arguments, **options):
    return json.loads(run(vault, *arguments, "--json", **options).stdout)


def command(vault, *arguments):
    """For a real process."""
    return [sys.executable, "-m", "vaultmem", "--vault", str(root_of(vault)), *arguments]


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


def everything_stored(vault):
    """Every file name, file, git object and cache file, as bytes."""
    root = root_of(vault)
    objects = subprocess.run(["git", "cat-file", "--batch-all-objects", "--batch"], cwd=root, capture_output=True)
    stored = [file for folder in (root, cache_folder(root)) for file in folder.rglob("*")]
    return objects.stdout + b"".join(
        os.fsencode(file) + (file.read_bytes() if file.is_file() else b"") for file in stored
    )


def hook(vault, host, event, *flags):
    """The hook as a host runs it. Returns its JSON answer."""
    data = event if isinstance(event, bytes) else json.dumps(event).encode()
    done = subprocess.run(command(vault, "hook", host, *flags), input=data, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return json.loads(done.stdout) if done.stdout else None


def clone(remote, path, init=True):
    subprocess.run(["git", "clone", "--quiet", remote, path], check=True)
    return Vault.init(path) if init else path


def publish(vault, remote):
    subprocess.run(["git", "init", "--quiet", "--bare", "--initial-branch=main", remote], check=True)
    git(vault, "remote", "add", "origin", str(remote))
    vault.sync()
    return remote
