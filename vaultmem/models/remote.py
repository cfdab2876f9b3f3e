"""One client for every OpenAI-compatible provider."""

import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from vaultmem.config import Settings
from vaultmem.errors import VaultError
from vaultmem.models.common import MAX_ANSWER_TOKENS, Messages
from vaultmem.models.sources import Source
from vaultmem.notes.encoding import decode


@dataclass(frozen=True)
class Preset:
    """No token is shorter than a byte, so a limit in bytes keeps within the same limit in tokens."""

    url: str = ""
    key_variable: str = "VAULTMEM_API_KEY"
    embed: str = ""
    chat: str = ""
    batch: int = 16
    text_bytes: int = 500
    has_schemas: bool = True


PRESETS = {
    "custom": Preset(embed="default", chat="default"),
    "ollama": Preset("http://127.0.0.1:11434/v1", embed="nomic-embed-text", chat="llama3.2"),
    # 2,048 inputs, 8,192 tokens each and 300,000 in all.
    "openai": Preset("https://api.openai.com/v1", "OPENAI_API_KEY", "text-embedding-3-small", "gpt-4o-mini", 128, 2000),
    # 8,192 tokens each.
    "jina": Preset("https://api.jina.ai/v1", "JINA_API_KEY", "jina-embeddings-v3", "", 32, 2000),
    # 10 inputs, 8,192 tokens each.
    "qwen": Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        *("DASHSCOPE_API_KEY", "text-embedding-v4", "qwen-plus", 10, 2000),
        has_schemas=False,
    ),
}
_URGENT_SECONDS = 3
_PAUSES = (0.5, 2, 8)
_RETRIED = (408, 429, 500, 502, 503, 504)


def _key(preset: Preset, settings: Settings) -> str:
    key = os.environ.get(preset.key_variable) or os.environ.get("VAULTMEM_API_KEY")
    if not key and settings.api_key_file:
        key = decode(Path(settings.api_key_file).expanduser().read_bytes()).text
    if not (key or "").strip().isprintable():
        raise VaultError("its key is not one line of text. Correct the key")
    return (key or "").strip()


class Provider:
    def __init__(self, role: str, source: Source, settings: Settings) -> None:
        self._preset = PRESETS[source.provider]
        named = settings.embed_model if role == "embed" else settings.chat_model
        named = named if source.provider == "custom" else named.partition(":")[2]
        self._model = role != "rerank" and (named or getattr(self._preset, role))
        if not self._model:
            raise VaultError(f"{source.provider} cannot fill the {role} role. Change `{role}_model`")
        key = _key(self._preset, settings)
        if not key and not source.location and self._preset.url.startswith("https:"):
            raise VaultError(f"it has no key. Set {self._preset.key_variable}, or `api_key_file`")
        self._url = (source.location or self._preset.url).rstrip("/")
        self._seconds = settings.model_timeout
        is_loopback = httpx.URL(self._url).host in ("127.0.0.1", "localhost", "::1")
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._client = httpx.Client(headers=headers, trust_env=not is_loopback)

    def _post(self, path: str, body: dict[str, Any], is_urgent: bool = False) -> Any:
        """An urgent call has someone waiting: it gets one short try."""
        seconds = min(_URGENT_SECONDS, self._seconds) if is_urgent else self._seconds
        pauses = iter(() if is_urgent else _PAUSES)
        while True:
            try:
                response = self._client.post(
                    f"{self._url}/{path}", json={"model": self._model, **body}, timeout=seconds
                )
            except httpx.TimeoutException:
                raise VaultError(f"it gave no answer in {seconds} s. Check the server") from None
            except httpx.TransportError as error:
                raise VaultError(f"it cannot be reached ({error}). Check the server and its address") from None
            if response.is_success:
                return response.json()
            if response.status_code not in _RETRIED or (pause := next(pauses, None)) is None:
                # The body is left out, as some providers repeat the key in it.
                raise VaultError(f"it answered {response.status_code}. Check the key and the model's name")
            asked = response.headers.get("retry-after", "")
            time.sleep(min(int(asked), 30) if asked.isdecimal() else pause)

    def fits(self, text: str) -> bool:
        return len(text.encode(errors="replace")) <= self._preset.text_bytes

    def embed(self, texts: list[str], is_urgent: bool) -> list[list[float]]:
        vectors = []
        for start in range(0, len(texts), self._preset.batch):
            items = self._post("embeddings", {"input": texts[start : start + self._preset.batch]}, is_urgent)["data"]
            vectors += [item["embedding"] for item in sorted(items, key=lambda item: item.get("index", 0))]
        return vectors

    def chat(self, messages: Messages, schema: dict[str, Any]) -> str:
        held: dict[str, Any] = {"type": "json_object"}
        if self._preset.has_schemas:
            held = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
        body = {"messages": messages, "response_format": held, "temperature": 0, "max_tokens": MAX_ANSWER_TOKENS}
        return str(self._post("chat/completions", body)["choices"][0]["message"]["content"])
