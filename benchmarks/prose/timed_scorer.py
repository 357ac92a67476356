"""One contestant of gate_speed.py: scores a list of units, and times that apart from imports and loading.

Usage: python benchmarks/prose/timed_scorer.py UNITS.json (MODEL.gguf | FOLDER PRECISION BATCH)
"""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

Score = Callable[[list[str]], list[float]]


def with_llama(path: str) -> Score:
    from bookwright.perplexity.llama import Scorer

    scorer = Scorer(Path(path))
    return lambda units: list(scorer.perplexities(units))


def with_transformers(folder: str, precision: str, batch: str) -> Score:
    """Units are sorted by length, so that a batch has little padding."""
    import torch
    from tokenizers import Tokenizer
    from transformers import AutoModelForCausalLM, logging

    logging.disable_progress_bar()
    tokenizer = Tokenizer.from_file(str(Path(folder) / "tokenizer.json"))
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=getattr(torch, precision))

    @torch.inference_mode()
    def score(units: list[str]) -> list[float]:
        tokens = [torch.tensor(encoding.ids) for encoding in tokenizer.encode_batch(units)]
        order = sorted(range(len(units)), key=lambda at: len(tokens[at]))
        found = [0.0] * len(units)
        for start in range(0, len(order), int(batch)):
            chosen = order[start : start + int(batch)]
            padded = torch.nn.utils.rnn.pad_sequence([tokens[at][:-1] for at in chosen], batch_first=True)
            for at, logits in zip(chosen, model(padded, use_cache=False).logits, strict=True):
                wanted = tokens[at][1:]
                found[at] = torch.nn.functional.cross_entropy(logits[: len(wanted)].float(), wanted).exp().item()
        return found

    return score


def main() -> None:
    file, *model = sys.argv[1:]
    score = with_llama(*model) if len(model) == 1 else with_transformers(*model)
    wall, processor = time.perf_counter(), time.process_time()
    found = score(json.loads(Path(file).read_text(encoding="utf-8")))
    seconds = {"scoring, wall": time.perf_counter() - wall, "scoring, processor": time.process_time() - processor}
    print(json.dumps({"perplexities": found, "seconds": seconds}))


if __name__ == "__main__":
    main()
