"""Turn the default model's safetensors into the GGUF file that llama.cpp reads, with no need for torch."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray


def convert(source: Path, target: Path, precision: str) -> None:
    """Write the SmolLM2 model in the folder `source` to `target`, as "bf16" or "f16"."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    writer = gguf.GGUFWriter(target, "llama")
    try:
        _describe(writer, config)
        _add_tokenizer(writer, config, json.loads((source / "tokenizer.json").read_text(encoding="utf-8")))
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
        for name, bits in _tensors(source / "model.safetensors"):
            if name.endswith("q_proj.weight"):
                bits = _interleave(bits, config["num_attention_heads"])
            elif name.endswith("k_proj.weight"):
                bits = _interleave(bits, config["num_key_value_heads"])
            renamed = names.get_name(name, try_suffixes=(".weight",))
            if renamed is None:
                raise ValueError(f"the weights hold an unknown tensor, {name}")
            if bits.ndim == 1:
                writer.add_tensor(renamed, _float32(bits))
            elif precision == "bf16":
                writer.add_tensor(renamed, bits.view(np.uint8), raw_dtype=gguf.GGMLQuantizationType.BF16)
            else:
                writer.add_tensor(renamed, _float32(bits).astype(np.float16))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _tensors(path: Path) -> Iterator[tuple[str, NDArray[np.uint16]]]:
    """Each tensor as raw bits. Numpy has no bfloat16, so the safetensors library cannot load these without torch."""
    with path.open("rb") as file:
        header_size = int.from_bytes(file.read(8), "little")
        header = json.loads(file.read(header_size))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            if entry["dtype"] != "BF16":
                raise ValueError(f"{name} is stored as {entry['dtype']}, not BF16")
            start, end = entry["data_offsets"]
            file.seek(8 + header_size + start)
            yield name, np.frombuffer(file.read(end - start), dtype="<u2").reshape(entry["shape"])


def _interleave(weights: NDArray[np.uint16], heads: int) -> NDArray[np.uint16]:
    """Transformers rotates the two halves of a head against each other; llama.cpp rotates neighbouring rows."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def _float32(bits: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bits.astype(np.uint32) << 16).view(np.float32)
