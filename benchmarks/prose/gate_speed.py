"""The gate's time, memory and precision on 3,000 words, beside transformers. Needs torch and transformers; Unix only.

Usage: python benchmarks/prose/gate_speed.py CORPUS [--rounds N] [--one-core]

Every contestant is a fresh process on the same units, and they take turns, so that a busy machine slows all alike.
On a busy machine torch's threads also stall waiting for each other, which flatters the gate: use --one-core there.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import corpus

from bookwright.perplexity import DEFAULT_MODEL, models
from bookwright.perplexity.units import find_passages
from bookwright.text import parse

GATE = [sys.executable, "-c", "from bookwright.cli.perplexity_gate import main; main()", "--json", "--no-cache"]
SCORER = [sys.executable, str(Path(__file__).with_name("timed_scorer.py"))]


def run(command: list[str]) -> tuple[dict, dict[str, float]]:
    """What the process printed, and what it cost."""
    load, started = os.getloadavg()[0], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return output, {
        "whole, wall": time.perf_counter() - started,
        "whole, processor": usage.ru_utime + usage.ru_stime,
        **output.get("seconds", {}),
        "peak MB": usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        "load average": load,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--rounds", type=int, default=3, metavar="N")
    parser.add_argument("--one-core", action="store_true", help="Linux only")
    options = parser.parse_args()
    if options.one_core:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        os.environ["OMP_NUM_THREADS"] = "1"
    gatsby = corpus.by_group(corpus.human(options.corpus, held_out=True))["fitzgerald"]
    text = "\n\n".join(passage.text for passage in gatsby[10:13])
    model = models.fetch(DEFAULT_MODEL, print)
    precision = "bfloat16" if "bf16" in model.name else "float16"
    print(f"{len(text.split())} words in {precision}, on {1 if options.one_core else os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as folder:
        chapter, units = Path(folder) / "chapter.md", Path(folder) / "units.json"
        chapter.write_text(text, encoding="utf-8")
        units.write_text(json.dumps([unit.plain for unit in find_passages(parse(text, "en"))]), encoding="utf-8")
        transformers = [*SCORER, str(units), str(models.default_source())]
        contestants = {
            "the gate": [*GATE, str(chapter)],
            "the gate's scorer": [*SCORER, str(units), str(model)],
            "transformers, a unit at a time": [*transformers, precision, "1"],
            "transformers, sorted batches of 8": [*transformers, precision, "8"],
        }
        # These two runs also compile the bytecode, without which importing transformers takes twice as long or more.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(folder) / "bytecode")
        reference = run([*transformers, "float32", "8"])[0]["perplexities"]
        run(contestants["the gate"])
        rounds = [{name: run(command) for name, command in contestants.items()} for _ in range(options.rounds)]
    for name in contestants:
        output, costs = rounds[0][name][0], [each[name][1] for each in rounds]
        print(name)
        for measure in costs[0]:
            values = [cost[measure] for cost in costs]
            print(f"  {measure}: {median(values):.1f} ({min(values):.1f} to {max(values):.1f})")
        found = output.get("perplexities") or [unit["perplexity"] for unit in output["files"][0]["units"]]
        errors = [abs(value / exact - 1) for value, exact in zip(found, reference, strict=True)]
        print(f"  median perplexity {median(found):.2f}, against {median(reference):.2f} in float32")
        print(f"  error by unit: median {median(errors):.2%}, worst {max(errors):.2%}")


if __name__ == "__main__":
    main()
