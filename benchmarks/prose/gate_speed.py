"""The gate's time, memory and precision on 3,000 words, beside transformers. Needs torch and transformers; Unix only.

Usage: python benchmarks/prose/gate_speed.py CORPUS
"""

from __future__ import annotations

import argparse
import json
import math
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import corpus

from bookwright.perplexity import DEFAULT_MODEL
from bookwright.perplexity.units import find_passages
from bookwright.text import parse

GATE = [sys.executable, "-c", "from bookwright.cli.perplexity_gate import main; main()", "--json", "--no-cache"]


def with_gate(text: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "chapter.md"
        file.write_text(text, encoding="utf-8")
        started = time.perf_counter()
        output = subprocess.run([*GATE, str(file)], stdout=subprocess.PIPE, check=False).stdout
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"gate, whole process: {time.perf_counter() - started:.1f} s, {peak:.0f} MB")
    return [unit["perplexity"] for unit in json.loads(output)["files"][0]["units"]]


def with_transformers(text: str, precision: str) -> list[float]:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(DEFAULT_MODEL)
    model = AutoModelForCausalLM.from_pretrained(DEFAULT_MODEL, dtype=getattr(torch, precision))
    started = time.perf_counter()
    with torch.inference_mode():
        units = (tokenizer(unit.plain, return_tensors="pt").input_ids for unit in find_passages(parse(text, "en")))
        found = [math.exp(model(tokens, labels=tokens).loss.item()) for tokens in units]
    print(f"transformers {precision}, scoring alone: {time.perf_counter() - started:.1f} s")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    gatsby = corpus.by_group(corpus.human(parser.parse_args().corpus, held_out=True))["fitzgerald"]
    text = "\n\n".join(passage.text for passage in gatsby[10:13])
    print(f"{len(text.split())} words")
    ours = with_gate(text)
    with_transformers(text, "bfloat16")
    reference = with_transformers(text, "float32")
    errors = [abs(value / exact - 1) for value, exact in zip(ours, reference, strict=True)]
    print(f"median perplexity {median(ours):.2f}, against {median(reference):.2f} in float32")
    print(f"error by unit: median {median(errors):.2%}, worst {max(errors):.2%}")


if __name__ == "__main__":
    main()
