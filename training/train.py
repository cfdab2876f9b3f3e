"""Trains the local judge: one LoRA on the reranker's encoder, with a head for messages and one for pairs.

Each round goes on from the one before, with more data. MODEL_CARD.md describes the data and the result.
"""

import argparse
import json
import random
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import gguf
import torch
from huggingface_hub import snapshot_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / ".tools/training"
BASE, REVISION = "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1", "1427fd652930e4ba29e8149678df786c240d8825"
# The epochs of each round, and its first and last learning rate.
ROUNDS = {1: (2, 9e-4, 5e-4), 2: (2, 7e-4, 0), 3: (4, 8e-4, 0)}
# Messages are learned sooner than pairs, so each epoch of a round leaves out this share of them.
MESSAGES_LEFT_OUT = {1: 0.3, 2: 0.65, 3: 0.65}
RANK, SCALE, WIDTH, HEADS, LAYERS = 16, 2.0, 384, 12, 12
BATCH_TOKENS, LEARNED_LOSS = 640, 0.25
# The lowest layers are left as they are, which saves a fifth of the time.
FROZEN_LAYERS = 3
# A processor with no instructions for bfloat16 is many times slower at it.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
MESSAGES = ["skip", "preference", "fact", "decision", "relationship", "skill", "event", "task"]
VERDICTS = {"B": "both", "R": "replaces", "S": "same"}
PAIRS = list(VERDICTS)
LABELS = MESSAGES + PAIRS
TABLES = ("word", "position", "token_type")


@dataclass(frozen=True)
class Example:
    label: str
    texts: tuple[str, ...]
    original: "Example | None" = None

    @property
    def is_validation(self) -> bool:
        """By the first text, since many pairs share their older statement."""
        return zlib.crc32(self.texts[0].encode()) % 14 == 0

    @property
    def answers(self) -> list[str]:
        """A message labelled `lasting` is of any type."""
        return MESSAGES[1:] if self.label == "lasting" else [self.label]


def examples(last_round: int) -> list[Example]:
    found = []
    for number in range(1, last_round + 1):
        for file in sorted((ROOT / f"training/data/round-{number}").glob("*.tsv")):
            rows = [line.split("\t") for line in file.read_text("utf-8").splitlines()]
            found += [Example(label, tuple(texts)) for label, *texts in rows]
    for file in sorted((ROOT / "benchmarks/data").glob("statements-*.jsonl")):
        for row in map(json.loads, file.read_bytes().splitlines()):
            found.append(Example("lasting" if row["keep"] else "skip", (row["text"],)))
    for row in map(json.loads, (ROOT / "benchmarks/data/replacements.jsonl").read_bytes().splitlines()):
        found.append(Example("R" if row["replaces"] else "B", (row["old"], row["new"])))
    return list(dict.fromkeys(found))


def varied(training: list[Example], number: int, learned: set[Example], chance: random.Random) -> list[Example]:
    """One epoch. Order means nothing to a paraphrase, and a full stop means nothing at all."""
    found = []
    for each in training:
        if len(each.texts) == 1 and chance.random() < MESSAGES_LEFT_OUT[number]:
            continue
        if each in learned and chance.random() < 0.75:
            continue
        texts = tuple(text.rstrip(".。") if chance.random() < 0.2 else text for text in each.texts)
        is_swapped = chance.random() < {"S": 0.5, "B": 0.1}.get(each.label, 0)
        found.append(Example(each.label, texts[::-1] if is_swapped else texts, each))
    return found


class Adapted(nn.Module):
    """Frozen linear layers that read the same input, side by side, with one low-rank update."""

    def __init__(self, base: dict[str, Tensor], names: list[str]) -> None:
        super().__init__()
        self.names = names
        self.weight = torch.cat([base[f"{name}.weight"] for name in names]).to(PRECISION)
        self.bias = torch.cat([base[f"{name}.bias"] for name in names]).to(PRECISION)
        outputs, inputs = self.weight.shape
        self.down = nn.Parameter(torch.empty(RANK, inputs).uniform_(-1, 1) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(outputs, RANK))

    def forward(self, x: Tensor) -> Tensor:
        whole = functional.linear(x, self.weight.to(x.dtype), self.bias.to(x.dtype))
        if not self.up.requires_grad:
            return whole
        low = functional.linear(x, self.down.to(x.dtype))
        return whole.addmm_(low, self.up.to(x.dtype).T, alpha=SCALE)


class Judge(nn.Module):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        weights = load_file(folder / "model.safetensors")
        self.base = {name.removeprefix("roberta."): values for name, values in weights.items()}
        parts = [[f"attention.self.{each}" for each in ("query", "key", "value")]]
        parts += [["attention.output.dense"], ["intermediate.dense"], ["output.dense"]]
        self.layers = nn.ModuleList(
            nn.ModuleList(Adapted(self.base, [f"encoder.layer.{n}.{name}" for name in part]) for part in parts)
            for n in range(LAYERS)
        )
        self.layers[:FROZEN_LAYERS].requires_grad_(False)
        self.head = nn.Linear(WIDTH, len(LABELS))

    def tokens(self, example: Example) -> list[int]:
        return self.tokenizer.encode(*example.texts).ids

    def _norm(self, x: Tensor, name: str) -> Tensor:
        weight, bias = (self.base[f"{name}.LayerNorm.{kind}"] for kind in ("weight", "bias"))
        return functional.layer_norm(x, (WIDTH,), weight, bias, 1e-5)

    def forward(self, rows: list[list[int]], precision: torch.dtype = PRECISION) -> Tensor:
        ids = nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=1)
        (count, length), mask = ids.shape, ids != 1
        words, places, types = (self.base[f"embeddings.{each}_embeddings.weight"] for each in TABLES)
        x = self._norm(words[ids] + places[2 : 2 + length] + types[0], "embeddings")
        x = functional.dropout(x, 0.1, self.training).flatten(0, 1).to(precision)
        # Every batch has as many rows, since the CPU's kernels are compiled for each new shape.
        rows_used, spare = count * length, (0, 0, 0, BATCH_TOKENS - count * length)
        x = functional.pad(x, spare)
        padding = torch.where(mask, 0.0, -1e4)[:, None, None]
        for n, (project, attended, widen, narrow) in enumerate(self.layers):
            heads = project(x)[:rows_used].view(count, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
            query, key, value = heads.to(torch.float32, memory_format=torch.contiguous_format)
            mixed = torch.add(padding, query @ key.mT, alpha=(WIDTH // HEADS) ** -0.5).softmax(-1) @ value
            mixed = functional.pad(mixed.transpose(1, 2).reshape(-1, WIDTH).to(precision), spare)
            x = self._norm(x + attended(mixed), f"encoder.layer.{n}.attention.output")
            x = self._norm(x + narrow(functional.gelu(widen(x))), f"encoder.layer.{n}.output")
        pooled = (x[:rows_used].view(count, length, -1).float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return self.head(functional.dropout(pooled, 0.1, self.training))


def among(labels: list[list[str]]) -> Tensor:
    return torch.tensor([[label in each for label in LABELS] for each in labels])


def log_chances(logits: Tensor, batch: list[Example]) -> Tensor:
    """Over the labels of each example's own question."""
    asked = among([PAIRS if len(each.texts) == 2 else MESSAGES for each in batch])
    return logits.masked_fill(~asked, -1e4).log_softmax(-1)


def loss_of(logits: Tensor, batch: list[Example]) -> Tensor:
    chances = log_chances(logits, batch)
    right = chances.masked_fill(~among([each.answers for each in batch]), -1e4).logsumexp(-1)
    # A little of every label, so that the chances stay usable as confidence.
    others = torch.stack([row[row > -1e3].mean() for row in chances])
    return -(0.97 * right + 0.03 * others)


def batches(model: Judge, data: list[Example], chance: random.Random) -> Iterator[list[Example]]:
    """Examples of like length, so that little is padding."""
    batch: list[Example] = []
    for length, _, each in sorted((len(model.tokens(each)), chance.random(), each) for each in data):
        if length * (len(batch) + 1) > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(each)
    yield batch


@torch.no_grad()
def validate(model: Judge, data: list[Example]) -> str:
    model.eval()
    scored = []
    for batch in batches(model, data, random.Random(0)):
        scored += zip(batch, log_chances(model([model.tokens(each) for each in batch]), batch).exp(), strict=True)

    def found(texts: int, label: str, wrong: float, sign: int = 1) -> float:
        rows = [(each.label, sign * row[LABELS.index(label)]) for each, row in scored if len(each.texts) == texts]
        hits, others = (
            torch.stack([p for name, p in rows if (name == label) == side]) for side in (sign > 0, sign < 0)
        )
        return float((hits > others.quantile(1 - wrong)).float().mean())

    return (
        f"replacements found at 2% wrong {found(2, 'R', 0.02):.3f}, paraphrases at 2% {found(2, 'S', 0.02):.3f}, "
        f"messages kept at 3% junk {found(1, 'skip', 0.03, -1):.3f}"
    )


def train(model: Judge, number: int) -> None:
    (epochs, rate, last_rate), chance, data = ROUNDS[number], random.Random(number), examples(number)
    torch.manual_seed(number)
    training = [each for each in data if not each.is_validation]
    optimiser = torch.optim.AdamW(model.parameters(), rate, weight_decay=0.05, fused=True)
    started = time.monotonic()
    # After the first round, time goes to the examples that are still got wrong.
    learned: set[Example] = set()
    if number > 1:
        earlier = set(examples(number - 1))
        training += [each for each in training if each not in earlier]
    for epoch in range(epochs):
        model.train()
        steps = list(batches(model, varied(training, number, learned, chance), chance))
        chance.shuffle(steps)
        for step, batch in enumerate(steps):
            progress = (epoch + step / len(steps)) / epochs
            optimiser.param_groups[0]["lr"] = min(rate * progress / 0.04, rate + (last_rate - rate) * progress)
            losses = loss_of(model([model.tokens(each) for each in batch]), batch)
            (losses.sum() / 24).backward()
            for each, loss in zip(batch, losses.tolist(), strict=True):
                (learned.add if number > 1 and loss < LEARNED_LOSS else learned.discard)(each.original)
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if step % 100 == 0:
                print(f"  step {step} of {len(steps)}, {time.monotonic() - started:.0f} s", flush=True)
        save_file(model.state_dict(), WORK / f"round-{number}.safetensors")
        print(f"Round {number}, epoch {epoch + 1}:", validate(model, [e for e in data if e.is_validation]), flush=True)


def export(model: Judge) -> None:
    """Write the adapter as llama.cpp reads it, the heads, and scores for a test to compare llama.cpp's with."""
    writer = gguf.GGUFWriter(ROOT / "vaultmem/models/judge.gguf", "bert")
    writer.add_type(gguf.GGUFType.ADAPTER)
    writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
    writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, SCALE * RANK)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.BERT, LAYERS)
    for part in (part for layer in model.layers[FROZEN_LAYERS:] for part in layer):
        for name, up in zip(part.names, part.up.chunk(len(part.names)), strict=True):
            writer.add_tensor(f"{names[name]}.weight.lora_a", part.down.detach().half().numpy())
            writer.add_tensor(f"{names[name]}.weight.lora_b", up.detach().half().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()

    def rounded(values: Tensor) -> dict[str, object]:
        rows = values.double().round(decimals=5).tolist()
        return {VERDICTS.get(label, label): row for label, row in zip(LABELS, rows, strict=True)}

    rows = list(rounded(torch.cat([model.head.weight, model.head.bias[:, None]], 1)).items())
    heads = {"message": dict(rows[: len(MESSAGES)]), "pair": dict(rows[len(MESSAGES) :])}
    (ROOT / "vaultmem/models/judge.json").write_text(json.dumps(heads) + "\n")
    model.eval()
    with open(ROOT / "training/known.jsonl", "w", encoding="utf-8") as file:
        for each in [each for each in examples(1) if each.is_validation][::60]:
            chances = rounded(log_chances(model([model.tokens(each)], torch.float32), [each])[0].exp())
            asked = heads["message" if len(each.texts) == 1 else "pair"]
            known = {"texts": each.texts, "chances": {label: chances[label] for label in asked}}
            print(json.dumps(known, ensure_ascii=False), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, nargs="*", default=list(ROUNDS), help="go on from a saved round")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.manual_seed(0)
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    model = Judge(Path(snapshot_download(BASE, revision=REVISION, local_dir=WORK, allow_patterns=files)))
    for number in options.rounds:
        if number > 1:
            model.load_state_dict(load_file(WORK / f"round-{number - 1}.safetensors"))
        train(model, number)
    export(model)


if __name__ == "__main__":
    main()
