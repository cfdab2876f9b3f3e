"""The models in use. Any may be missing, slow or broken: a call then gives None, and rules take over."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from vaultmem.config import Settings
from vaultmem.errors import VaultError, warn
from vaultmem.models.sources import ROLES, Source, source_for
from vaultmem.privacy import Safe

if TYPE_CHECKING:
    from vaultmem.models.common import Chat, Classifier, Embedder, Matrix, Reranker

Result = TypeVar("Result")
_REST_SECONDS = 60
_WITHOUT = {"embed": "Keywords are used", "rerank": "Hits are not reranked"}
# Models trained to see these before a query and before a passage.
_PREFIXES = {"e5-": ("query: ", "passage: "), "nomic-embed": ("search_query: ", "search_document: ")}


def _load(role: str, source: Source, settings: Settings) -> Any:
    if role == "judge" and source.provider != "local":
        raise VaultError("only a local file can fill the judge role. Change `judge_model`")
    if source.provider == "openclaw":
        from vaultmem.models.openclaw import OpenClawAgent

        return OpenClawAgent(settings)
    if source.provider in ("claude-code", "codex"):
        from vaultmem.models.programs import ClaudeCode, Codex

        if role != "chat":
            raise VaultError(f"{source.provider} cannot fill the {role} role. Change `{role}_model`")
        return Codex(settings) if source.provider == "codex" else ClaudeCode(settings)
    if source.provider != "local":
        from vaultmem.models.remote import Provider

        return Provider(role, source, settings)
    from vaultmem.models.local import load

    return load(role, source.location, settings.gpu_layers)


class Models:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[Source, Any] = {}
        self._failed_at: dict[str, float] = {}
        self.problems: dict[str, str] = {}

    def source(self, role: str) -> Source | None:
        return source_for(role, self._settings)

    def _use(self, role: str, call: Callable[[Any], Result]) -> Result | None:
        source = self.source(role)
        if not source or time.monotonic() - self._failed_at.get(role, -_REST_SECONDS) < _REST_SECONDS:
            return None
        try:
            if source not in self._loaded:
                self._loaded[source] = _load(role, source, self._settings)
            result = call(self._loaded[source])
        # A library or a server can fail in any way, and none of them may cost a search or a memory.
        except Exception as error:
            reason = str(error) if isinstance(error, VaultError) else f"{type(error).__name__}: {error}"
            self._failed_at[role] = time.monotonic()
            self.problems[role] = f"The {role} model {source.name} failed: {reason.rstrip('.')}."
            warn(f"{self.problems[role]} {_WITHOUT.get(role, 'Rules are used')} for now.")
            return None
        self.problems.pop(role, None)
        return result

    def embed(self, texts: Sequence[Safe], is_query: bool = False, is_urgent: bool = False) -> list[Matrix] | None:
        """Unit vectors for each text: one, or one for each part of a text that is longer than the window."""
        from vaultmem.models.common import embed_in_parts

        source = self.source("embed")
        name = source.name.lower() if source else ""
        prefix = next((pair[not is_query] for family, pair in _PREFIXES.items() if family in name), "")

        def call(model: Embedder) -> list[Matrix]:
            return embed_in_parts(model, texts, prefix, is_urgent, is_query)

        return self._use("embed", call)

    def rerank(self, query: Safe, texts: Sequence[Safe]) -> list[float] | None:
        def call(model: Reranker) -> list[float]:
            return [model.score(query, text) for text in texts]

        return self._use("rerank", call)

    def judge(self, texts: Sequence[Safe]) -> dict[str, float] | None:
        """The chance of each label, for one sentence or for an older and a newer statement."""

        def call(model: Classifier) -> dict[str, float]:
            return model.chances(*texts)

        return self._use("judge", call)

    def answer(
        self, task: str, examples: Sequence[tuple[str, object]], text: Safe, schema: dict[str, Any]
    ) -> str | None:
        """What the chat model says, which should be JSON. To say nothing is to fail."""
        from vaultmem.models.common import messages_for

        def call(model: Chat) -> str:
            if not (said := model.chat(messages_for(task, examples, text), schema).strip()):
                raise VaultError("it answered nothing. A model that thinks first may have run out of tokens")
            return said

        return self._use("chat", call)

    def ask(
        self, task: str, examples: Sequence[tuple[str, object]], text: Safe, schema: dict[str, Any]
    ) -> dict[str, Any] | None:
        """The same, read as an object: empty if it is none. The caller checks what it says."""
        from vaultmem.models.common import json_in

        said = self.answer(task, examples, text, schema)
        return None if said is None else json_in(said)

    def describe(self) -> dict[str, str | None]:
        return {role: source.name if (source := self.source(role)) else None for role in ROLES}

    def check(self) -> dict[str, str]:
        """Load the local models, and embed one word. Returns what is wrong with each role."""
        for role in ROLES:
            self._use(role, lambda model: None)
        self.embed([Safe("check")], is_urgent=True)
        return self.problems
