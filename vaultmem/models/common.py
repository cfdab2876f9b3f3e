"""What local and remote models have in common."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from vaultmem.errors import VaultError

Matrix = NDArray[np.float32]
Messages = list[dict[str, str]]
_BOUNDARIES = [re.compile(each) for each in (r"\n|[.!?]\s|[。！？]", r"[,;:]\s|[，；：、]", r"\s")]


class Embedder(Protocol):
    def fits(self, text: str) -> bool: ...
    def embed(self, texts: list[str], is_urgent: bool, is_query: bool) -> list[list[float]]: ...


class Reranker(Protocol):
    def score(self, query: str, text: str) -> float: ...


class Classifier(Protocol):
    def chances(self, *texts: str) -> dict[str, float]: ...


class Chat(Protocol):
    def chat(self, messages: Messages, schema: dict[str, Any]) -> str: ...


def parts_of(text: str, fits: Callable[[str], bool]) -> list[str]:
    """Halve a text, at a sentence's end if one is near, until each part fits."""
    if len(text) < 2 or fits(text):
        return [text]
    middle = cut = len(text) // 2
    for boundary in _BOUNDARIES:
        ends = [found.end() for found in boundary.finditer(text, middle // 2, middle + middle // 2)]
        if ends:
            cut = min(ends, key=lambda end: abs(end - middle))
            break
    return [part for half in (text[:cut], text[cut:]) if half.strip() for part in parts_of(half.strip(), fits)]


def embed_in_parts(
    model: Embedder, texts: Sequence[str], prefix: str, is_urgent: bool, is_query: bool = False
) -> list[Matrix]:
    # Providers refuse an empty input.
    parts = [parts_of(text.strip() or ".", lambda part: model.fits(prefix + part)) for text in texts]
    vectors = np.array(model.embed([prefix + part for each in parts for part in each], is_urgent, is_query), np.float32)
    if vectors.ndim != 2 or len(vectors) != sum(map(len, parts)) or not np.isfinite(vectors).all():
        raise VaultError("it did not give one vector for each text. Check that it is an embedding model")
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return np.split(vectors, np.cumsum([len(each) for each in parts])[:-1])


def messages_for(task: str, examples: Sequence[tuple[str, object]], text: str) -> Messages:
    messages = [{"role": "system", "content": task}]
    for given, answer in examples:
        messages.append({"role": "user", "content": given})
        messages.append({"role": "assistant", "content": json.dumps(answer, ensure_ascii=False)})
    return [*messages, {"role": "user", "content": text}]


def json_in(answer: str) -> dict[str, Any]:
    """A model that no grammar holds may put words or a code fence around its JSON."""
    try:
        value = json.JSONDecoder().raw_decode(answer, max(answer.find("{"), 0))[0]
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
