"""One client for every OpenAI-compatible provider."""

import json
import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from vaultmem.config import Settings, user_config_path
from vaultmem.errors import VaultError, check_choice, warn
from vaultmem.models.common import Messages
from vaultmem.models.sources import Source
from vaultmem.notes.encoding import decode, one_line, shorten
from vaultmem.privacy import safe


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
    # Whether it is told if a text is a query or a passage.
    has_tasks: bool = False


PRESETS = {
    "custom": Preset(embed="default", chat="default"),
    "ollama": Preset("http://127.0.0.1:11434/v1", embed="nomic-embed-text", chat="llama3.2"),
    # 2,048 inputs, 8,192 tokens each and 300,000 in all.
    "openai": Preset("https://api.openai.com/v1", "OPENAI_API_KEY", "text-embedding-3-small", "gpt-4o-mini", 128, 2000),
    # 8,192 tokens each.
    "jina": Preset("https://api.jina.ai/v1", "JINA_API_KEY", "jina-embeddings-v3", "", 32, 2000, has_tasks=True),
    # 10 inputs, 8,192 tokens each.
    "qwen": Preset(
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        *("DASHSCOPE_API_KEY", "text-embedding-v4", "qwen-plus", 10, 2000),
        has_schemas=False,
    ),
}
_URGENT_SECONDS = 3
# Thinking counts against it, and many models think unasked.
_ANSWER_TOKENS = 8000
_PAUSES = (0.5, 2, 8)
_RETRIED = (408, 429, 500, 502, 503, 504)
_REFUSED = (400, 413, 422)


class _RefusedError(VaultError):
    """The input may be at fault."""


def key_file(provider: str) -> Path:
    """A host's MCP server and a scheduled job do not get the shell's variables, but can read this."""
    return user_config_path().with_name(f"{provider}.key")


def key_for(provider: str, settings: Settings) -> str:
    key = os.environ.get(PRESETS[provider].key_variable) or os.environ.get("VAULTMEM_API_KEY")
    file = Path(settings.api_key_file).expanduser() if settings.api_key_file else key_file(provider)
    if not key and (settings.api_key_file or file.exists()):
        key = decode(file.read_bytes()).text
    if not (key or "").strip().isprintable():
        raise VaultError("its key is not one line of text. Correct the key")
    return (key or "").strip()


def save_key(provider: str, key: str) -> Path:
    file = key_file(check_choice("provider", provider, tuple(PRESETS)))
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600)
    file.chmod(0o600)
    file.write_text(key.strip() + "\n", "utf-8")
    return file


class Provider:
    def __init__(self, role: str, source: Source, settings: Settings) -> None:
        self._preset = PRESETS[source.provider]
        named = settings.embed_model if role == "embed" else settings.chat_model
        named = named if source.provider == "custom" else named.partition(":")[2]
        self._model = role != "rerank" and (named or getattr(self._preset, role))
        if not self._model:
            raise VaultError(f"{source.provider} cannot fill the {role} role. Change `{role}_model`")
        key = key_for(source.provider, settings)
        if not key and not source.location and self._preset.url.startswith("https:"):
            raise VaultError(
                f"it has no key. Run `vaultmem models key {source.provider}`, or set {self._preset.key_variable}"
            )
        self._url = (source.location or self._preset.url).rstrip("/")
        self._seconds = settings.model_timeout
        is_loopback = httpx.URL(self._url).host in ("127.0.0.1", "localhost", "::1")
        self._key = key
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._client = httpx.Client(headers=headers, trust_env=not is_loopback)

    def _send(self, path: str, body: dict[str, Any], seconds: float) -> tuple[httpx.Response, bytes]:
        """The library's time-out is for each read, so a trickle needs a deadline of its own."""
        deadline, data = time.monotonic() + seconds, b""
        try:
            with self._client.stream("POST", f"{self._url}/{path}", json=body, timeout=seconds) as response:
                for chunk in response.iter_bytes():
                    data += chunk
                    if time.monotonic() > deadline:
                        raise httpx.ReadTimeout("")
        except httpx.TimeoutException:
            raise VaultError(f"it gave no answer in {seconds} s. Check the server") from None
        except httpx.TransportError as error:
            raise VaultError(f"it cannot be reached ({error}). Check the server and its address") from None
        return response, data

    def _error(self, code: int, body: bytes) -> VaultError:
        if code in _REFUSED:
            said = safe(one_line(body.decode(errors="replace")), known_secrets=[self._key] if self._key else [])
            return _RefusedError(f"it answered {code}, refusing the request: {shorten(said, 200)}")
        advice = "It is busy or down" if code in _RETRIED else "Check the key and the model's name"
        return VaultError(f"it answered {code}. {advice}")

    def _post(self, path: str, body: dict[str, Any], is_urgent: bool = False) -> Any:
        """An urgent call has someone waiting: it gets one short try."""
        seconds = min(_URGENT_SECONDS, self._seconds) if is_urgent else self._seconds
        pauses = iter(() if is_urgent else _PAUSES)
        while True:
            response, data = self._send(path, {"model": self._model, **body}, seconds)
            if response.is_success:
                return json.loads(data)
            code = response.status_code
            if code not in _RETRIED or (pause := next(pauses, None)) is None:
                raise self._error(code, data)
            asked = response.headers.get("retry-after", "")
            time.sleep(min(int(asked), 30) if asked.isdecimal() else pause)

    def fits(self, text: str) -> bool:
        return len(text.encode(errors="replace")) <= self._preset.text_bytes

    def _vectors(self, texts: list[str], is_urgent: bool, is_query: bool = False) -> list[list[float]]:
        task = {"task": "retrieval.query" if is_query else "retrieval.passage"} if self._preset.has_tasks else {}
        items = self._post("embeddings", {"input": texts, **task}, is_urgent)["data"]
        return [item["embedding"] for item in sorted(items, key=lambda item: item.get("index", 0))]

    def _batch(self, texts: list[str], is_urgent: bool) -> list[list[float]]:
        """One text that the provider will not take must not hold up the rest. It is then like no other."""
        try:
            return self._vectors(texts, is_urgent)
        except _RefusedError:
            if is_urgent:
                raise
            width = len(self._vectors(["."], False)[0])
        if len(texts) > 1:
            return self._batch(texts[: len(texts) // 2], False) + self._batch(texts[len(texts) // 2 :], False)
        warn(f"The provider refused {shorten(texts[0], 50)!r}, so that is found by its words alone.")
        return [[0.0] * width]

    def embed(self, texts: list[str], is_urgent: bool, is_query: bool) -> list[list[float]]:
        size = self._preset.batch
        if is_query and len(texts) <= size:
            return self._vectors(texts, is_urgent, is_query)
        return [each for at in range(0, len(texts), size) for each in self._batch(texts[at : at + size], is_urgent)]

    def chat(self, messages: Messages, schema: dict[str, Any]) -> str:
        held: dict[str, Any] = {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}
        if not self._preset.has_schemas:
            # Such a provider refuses this format unless the prompt asks for JSON.
            held, asked = {"type": "json_object"}, f"\nAnswer with JSON of this schema: {json.dumps(schema)}"
            messages = [messages[0] | {"content": messages[0]["content"] + asked}, *messages[1:]]
        body = {"messages": messages, "response_format": held}
        try:
            answer = self._post("chat/completions", body | {"temperature": 0, "max_tokens": _ANSWER_TOKENS})
        except _RefusedError:
            # Reasoning models take neither of those two, and small ones not so many tokens.
            answer = self._post("chat/completions", body)
        return str(answer["choices"][0]["message"].get("content") or "")
