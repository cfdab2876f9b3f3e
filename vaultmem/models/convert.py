"""A publisher's safetensors to GGUF, with numpy alone: BERT encoders, BERT cross-encoders and Llama chat models."""

import base64
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from vaultmem.errors import VaultError
from vaultmem.models.common import Matrix
from vaultmem.models.local import SECOND_SEGMENT_KEY, WINDOW_KEY

FILES = ["*config.json", "tokenizer.json", "special_tokens_map.json", "merges.txt", "model*.safetensors"]
_ARCHITECTURES = {"bert": "bert", "xlm-roberta": "bert", "llama": "llama"}
_NUMBERS = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}
_WORDS, _TYPES = "embeddings.word_embeddings.weight", "embeddings.token_type_embeddings.weight"
# llama.cpp's rank pooling is dense, tanh, dense: BERT's pooler and classifier under other names.
_RANK_HEAD = dict.fromkeys(("pooler.dense", "classifier.dense"), "cls")
_RANK_HEAD |= dict.fromkeys(("classifier", "classifier.out_proj"), "cls.output")
_PLACES = "embeddings.position_embeddings.weight"


def _json(file: Path) -> dict[str, Any]:
    return dict(json.loads(file.read_bytes())) if file.exists() else {}


def _tensors(folder: Path) -> Iterator[tuple[str, Matrix]]:
    for file in sorted(folder.glob("model*.safetensors")):
        data = np.memmap(file, np.uint8, "r")
        start = 8 + int.from_bytes(data[:8].tobytes(), "little")
        for name, entry in json.loads(data[8:start].tobytes()).items():
            if entry.get("dtype") in _NUMBERS:
                first, last = entry["data_offsets"]
                values = data[start + first : start + last].view(_NUMBERS[entry["dtype"]]).reshape(entry["shape"])
                # bfloat16 is the top half of a float32.
                whole = (values.astype("<u4") << 16).view("<f4") if entry["dtype"] == "BF16" else values
                yield name.removeprefix("bert.").removeprefix("roberta."), np.asarray(whole, np.float32)


def _add_tokens(writer: gguf.GGUFWriter, tokens: list[str], tokenizer: dict[str, Any], size: int) -> None:
    special = {each["id"] for each in tokenizer["added_tokens"] if each["special"]}
    kinds = [gguf.TokenType.CONTROL if number in special else gguf.TokenType.NORMAL for number in range(len(tokens))]
    writer.add_token_list(tokens + [f"[PAD{number}]" for number in range(len(tokens), size)])
    writer.add_token_types(kinds + [gguf.TokenType.UNUSED] * (size - len(tokens)))


def _by_id(tokenizer: dict[str, Any]) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {each["content"]: each["id"] for each in tokenizer["added_tokens"]}
    return sorted(ids, key=ids.get)


def _bert_vocabulary(writer: gguf.GGUFWriter, tokenizer: dict[str, Any], size: int) -> None:
    if tokenizer["model"].get("type") == "Unigram":
        tokens, scores = (list(column) for column in zip(*tokenizer["model"]["vocab"], strict=True))
        edges = ("<s>", "</s>", "<unk>", "<pad>")
        normalizers = tokenizer["normalizer"].get("normalizers", [tokenizer["normalizer"]])
        writer.add_tokenizer_model("t5")
        writer.add_token_scores(scores + [-10000.0] * (size - len(scores)))
        writer.add_precompiled_charsmap(base64.b64decode(normalizers[0]["precompiled_charsmap"]))
        writer.add_add_space_prefix(True)
        writer.add_remove_extra_whitespaces(True)
        writer.add_add_eos_token(True)
    else:
        edges = ("[CLS]", "[SEP]", "[UNK]", "[PAD]")
        tokens = [t if t in edges else t[2:] if t.startswith("##") else f"▁{t}" for t in _by_id(tokenizer)]
        writer.add_tokenizer_model("bert")
    _add_tokens(writer, tokens, tokenizer, size)
    first, last, unknown, padding = map(tokens.index, edges)
    writer.add_bos_token_id(first)
    writer.add_eos_token_id(last)
    writer.add_sep_token_id(last)
    writer.add_unk_token_id(unknown)
    writer.add_pad_token_id(padding)
    writer.add_add_bos_token(True)


def _bert(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], role: str) -> Iterator[tuple[str, Matrix]]:
    tensors = dict(_tensors(folder))
    pooling = gguf.PoolingType.MEAN
    if config["model_type"] == "xlm-roberta":
        # Its positions count from after the padding token's id.
        tensors[_PLACES] = tensors[_PLACES][config["pad_token_id"] + 1 :]
    writer.add_context_length(len(tensors[_PLACES]))
    if role == "rerank" and config["type_vocab_size"] > 1:
        # llama.cpp gives every token type 0. The passage's tokens get a second table, with type 1 built in.
        words, types = tensors[_WORDS], tensors[_TYPES]
        tensors[_WORDS] = np.concatenate([words, words + types[1] - types[0]])
        writer.add_uint32(SECOND_SEGMENT_KEY, len(words))
    if role == "rerank":
        pooling = gguf.PoolingType.RANK
    elif _json(folder / "1_Pooling/config.json").get("pooling_mode_cls_token"):
        pooling = gguf.PoolingType.CLS
    writer.add_pooling_type(pooling)
    writer.add_causal_attention(False)
    writer.add_layer_norm_eps(config["layer_norm_eps"])
    writer.add_token_type_count(config["type_vocab_size"])
    writer.add_uint32(WINDOW_KEY, _json(folder / "sentence_bert_config.json").get("max_seq_length", 512))
    _bert_vocabulary(writer, _json(folder / "tokenizer.json"), len(tensors[_WORDS]))
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, config["num_hidden_layers"])
    for name, values in tensors.items():
        layer, _, kind = name.rpartition(".")
        if layer not in _RANK_HEAD:
            yield f"{names[layer]}.{kind}", values
        elif role == "rerank":
            yield f"{_RANK_HEAD[layer]}.{kind}", values


def _llama(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any], role: str) -> Iterator[tuple[str, Matrix]]:
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // heads["q_proj"])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_add_bos_token(False)
    tokenizer = _json(folder / "tokenizer.json")
    _add_tokens(writer, _by_id(tokenizer), tokenizer, config["vocab_size"])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, values in _tensors(folder):
        layer, _, kind = name.rpartition(".")
        if count := heads.get(layer.rpartition(".")[2]):
            # llama.cpp rotates neighbouring rows, where the publisher's code pairs a head's two halves.
            values = values.reshape(count, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        yield f"{names[layer]}.{kind}", values


def convert(folder: Path, target: Path, role: str) -> None:
    config = _json(folder / "config.json")
    architecture, parts = ("llama", _llama) if role == "chat" else ("bert", _bert)
    if _ARCHITECTURES.get(config.get("model_type", "")) != architecture or not list(folder.glob("model*.safetensors")):
        raise VaultError(f"only {architecture} safetensors can be converted for this role. Name a GGUF file instead")
    writer = gguf.GGUFWriter(target, architecture, use_temp_file=True)
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    for name, values in parts(writer, folder, config, role):
        is_whole = values.ndim == 1 or name.startswith(("position_embd", "token_types", "cls"))
        writer.add_tensor(name, np.ascontiguousarray(values, np.float32 if is_whole else np.float16))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
