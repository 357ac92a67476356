"""The split of `benchmarks/prose/corpus.py`, so that the checker and the gate hold out the same authors and prompts."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "prose"))

from corpus import Passage, auroc, by_group, human, machine  # noqa: E402

__all__ = ["Passage", "auroc", "by_group", "human", "machine"]
