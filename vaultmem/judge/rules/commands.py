"""Keeps the command that does a project's routine job, when the obvious one did not."""

import re
from collections.abc import Iterator
from dataclasses import replace

from vaultmem.judge import Finding
from vaultmem.judge.drafts import sourced
from vaultmem.language import detect
from vaultmem.privacy.secrets import PLACEHOLDER
from vaultmem.store.log import Turn, own_words
from vaultmem.store.memory import new_memory

_PAIR = re.compile(r"^Failed: `(.*)`\n(?:> .*\n)?Worked: `(.*)`$", re.M)
_JOB = re.compile(r"test|spec|lint|build|install|compile|typecheck|fmt|format|migrate|deploy|serve|\b(?:dev|start)\b")
# These look around or move things, and are about one moment.
_ONE_OFF = re.compile(
    r"(?:^|&& |; )(?:git|gh|ls|cat|grep|rg|find|sed|awk|echo|rm|mv|cp|mkdir|curl|head|tail|which|for)\b|[ =]/\w|[|<…]"
)
# These pick a few tests, show more, or get past a failure.
_NARROWS = re.compile(r"(?:^| )-+(?:run|k|v+|verbose|grep|filter|skip|ignore|deselect|force|no-verify)(?:[ =]|$)")


def _is_another_form(failed: str, worked: str, reply: str) -> bool:
    """An added option is lasting knowledge, but other arguments to the same program mostly narrow one run."""
    jobs = set(_JOB.findall(" ".join(failed.split()[:4])))
    if not jobs or _ONE_OFF.search(failed) or _ONE_OFF.search(worked):
        return False
    if failed.split()[:2] == worked.split()[:2]:
        added = [word for word in worked.split() if word not in failed.split()]
        is_same_run = set(failed.split()) < set(worked.split()) and added[0].startswith("-")
        return is_same_run and not _NARROWS.search(" ".join(added))
    return f"`{worked}`" in reply or failed in worked or failed.split()[1:] == worked.split()[1:] != []


def findings(turns: list[Turn], fresh: set[str]) -> Iterator[Finding]:
    prompt = reply = ""
    for turn in turns:
        if not turn.is_commands:
            prompt, reply = (prompt, turn.text) if turn.role == "assistant" else (own_words(turn.text), "")
        elif turn.id in fresh and turn.conversation.audience.project:
            for failed, worked in _PAIR.findall(turn.text):
                if PLACEHOLDER not in worked and _is_another_form(failed, worked, reply):
                    text = detect(prompt).label("works").format(worked=worked, failed=failed)
                    memory = replace(new_memory(text, "skill", turn.time, turn.id), reliability=0.6)
                    yield Finding(sourced(memory, [turn], "rules"), worked)
