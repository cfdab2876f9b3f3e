"""The only module that uses llama.cpp."""

import ctypes
import json
import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from vaultmem.errors import VaultError
from vaultmem.models.common import Messages

NOT_INSTALLED = "llama.cpp is not installed. Install vaultmem with its `local` extra"
# Keys that our converter adds to a GGUF file.
WINDOW_KEY, SECOND_SEGMENT_KEY = "vaultmem.window", "vaultmem.second_segment_offset"
_BATCH_TOKENS = 512
_CHAT_TOKENS, _ANSWER_TOKENS = 8192, 1200
_QUERY_TOKENS, _JUDGED_TOKENS = 96, 250


def library() -> Any:
    try:
        import llama_cpp
    except ImportError:
        raise VaultError(NOT_INSTALLED) from None
    return llama_cpp


def threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return int(os.environ.get("OMP_NUM_THREADS") or (cores if cores <= 4 else cores // 2))


class _Model:
    def __init__(self, path: str, gpu_layers: int, tokens: int, **options: object) -> None:
        self._lock = threading.Lock()
        # The three sizes go together: llama.cpp crashes on an input between them.
        sizes = dict.fromkeys(("n_ctx", "n_batch", "n_ubatch"), _BATCH_TOKENS) | {"n_ctx": tokens}
        try:
            self.llama = library().Llama(
                path,
                n_gpu_layers=gpu_layers,
                n_threads=threads(),
                n_threads_batch=threads(),
                flash_attn=True,
                verbose=False,
                **sizes,
                **options,
            )
        except ValueError:
            raise VaultError(f"{path} is not a GGUF file that llama.cpp can load. Pull it again") from None

    def _tokens(self, text: str, edges: bool) -> list[int]:
        found: list[int] = self.llama.tokenize(text.encode(errors="replace"), add_bos=edges)
        return found

    def _pooled(self, tokens: list[int], width: int) -> list[float]:
        # `Llama.embed` takes text alone, and reads more values than a rank has.
        context, batch = self.llama._ctx, self.llama._batch
        with self._lock:
            batch.reset()
            batch.add_sequence(tokens, 0, True)
            context.kv_cache_clear()
            context.decode(batch)
            return list(library().llama_get_embeddings_seq(context.ctx, 0)[:width])


class LocalEmbedder(_Model):
    def __init__(self, path: str, gpu_layers: int) -> None:
        super().__init__(path, gpu_layers, _BATCH_TOKENS, embedding=True)
        if self.llama.pooling_type() == library().LLAMA_POOLING_TYPE_NONE:
            # The file names no pooling, and would give a vector for each token.
            mean = library().LLAMA_POOLING_TYPE_MEAN
            super().__init__(path, gpu_layers, _BATCH_TOKENS, embedding=True, pooling_type=mean)
        stated = self.llama.metadata.get(WINDOW_KEY) or self.llama._model.n_ctx_train()
        self._window = min(int(stated), _BATCH_TOKENS)

    def fits(self, text: str) -> bool:
        if len(text.encode(errors="replace")) + 4 <= self._window:
            return True
        return len(text) < 20 * self._window and len(self._tokens(text, True)) <= self._window

    def embed(self, texts: list[str], is_urgent: bool, is_query: bool) -> list[list[float]]:
        with self._lock:
            vectors: list[list[float]] = self.llama.embed(texts, truncate=False)
        return vectors


class LocalReranker(_Model):
    def __init__(self, path: str, gpu_layers: int) -> None:
        super().__init__(
            path, gpu_layers, _BATCH_TOKENS, embedding=True, pooling_type=library().LLAMA_POOLING_TYPE_RANK
        )
        self._offset = int(self.llama.metadata.get(SECOND_SEGMENT_KEY, 0))
        self.score = lru_cache(maxsize=1024)(self._score)

    def _score(self, query: str, text: str) -> float:
        first, last = self._tokens("", True)
        asked = [first, *self._tokens(query, False)[-_QUERY_TOKENS:], last]
        if self.llama.metadata.get("tokenizer.ggml.model") != "bert":
            asked.append(last)
        tokens, room = self._tokens(text, False), _BATCH_TOKENS - len(asked) - 1
        parts = ([*tokens[start : start + room], last] for start in range(0, len(tokens) or 1, room))
        return max(self._pooled(asked + [token + self._offset for token in part], 1)[0] for part in parts)


class LocalJudge(_Model):
    """The reranker's encoder with our adapter. training/train.py makes the adapter and the heads."""

    def __init__(self, path: str, gpu_layers: int) -> None:
        adapter = Path(__file__).with_name("judge.gguf")
        # With the `pooling_type` option, llama.cpp prints a warning that the file says otherwise.
        mean = {"bert.pooling_type": library().LLAMA_POOLING_TYPE_MEAN}
        super().__init__(path, gpu_layers, _BATCH_TOKENS, embedding=True, kv_overrides=mean, lora_path=str(adapter))
        # The embedder has the same shape, so it would take the adapter and give noise.
        stated = self.llama.metadata
        if stated.get("bert.pooling_type") != str(library().LLAMA_POOLING_TYPE_RANK) or SECOND_SEGMENT_KEY in stated:
            raise VaultError(f"{path} is not the model that the judge was trained on. Run `vaultmem models pull judge`")
        self._heads = json.loads(adapter.with_suffix(".json").read_bytes())
        self.chances = lru_cache(maxsize=4096)(self._chances)

    def _chances(self, *texts: str) -> dict[str, float]:
        first, last = self._tokens("", True)
        tokens = [first]
        for text in texts:
            tokens += [*self._tokens(text, False)[:_JUDGED_TOKENS], last, last]
        head = self._heads["message" if len(texts) == 1 else "pair"]
        # A head's last column is its bias.
        odds = np.exp(np.array(list(head.values())) @ [*self._pooled(tokens[:-1], self.llama.n_embd()), 1])
        return dict(zip(head, (odds / odds.sum()).tolist(), strict=True))


class LocalChat(_Model):
    def __init__(self, path: str, gpu_layers: int) -> None:
        super().__init__(path, gpu_layers, _CHAT_TOKENS)

    def chat(self, messages: Messages, schema: dict[str, Any]) -> str:
        if sum(len(self._tokens(each["content"], False)) + 8 for each in messages) > _CHAT_TOKENS - _ANSWER_TOKENS:
            raise VaultError("the text is longer than its window. Lower `reflect_batch_chars`")
        held = {"type": "json_object", "schema": schema}
        with self._lock:
            answer = self.llama.create_chat_completion(
                messages, response_format=held, temperature=0, max_tokens=_ANSWER_TOKENS
            )
        return str(answer["choices"][0]["message"]["content"])


KINDS: dict[str, Any] = {"embed": LocalEmbedder, "rerank": LocalReranker, "judge": LocalJudge, "chat": LocalChat}


def load(role: str, path: str, gpu_layers: int) -> Any:
    """One copy for the whole process, however many vaults are open."""
    if not os.path.isfile(path):
        raise VaultError(f"{path} is not there. Run `vaultmem models pull {role}`, or correct `{role}_model`")
    return _load(role, path, gpu_layers, os.stat(path).st_mtime_ns)


@lru_cache(maxsize=4)
def _load(role: str, path: str, gpu_layers: int, modified: int) -> Any:
    return KINDS[role](path, gpu_layers)


def quantise(source: Path, target: Path) -> None:
    llama_cpp = library()
    llama_cpp._logger.set_verbose(False)
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(options)):
        raise VaultError("llama.cpp could not quantise it. Check the free disk space")
