"""Any amount of prose in one voice, and a stand-in for the language model."""

import random
import re
import zlib

from support.perplexity import PLAIN


def in_the_voice_of(sample: str = PLAIN, words: int = 8000, seed: int = 0) -> str:
    """Sentences of many lengths, made of the sample's own runs of words."""
    chance = random.Random(seed)
    source = re.findall(r"[\w']+", sample.lower())
    paragraphs = []
    while words > 0:
        sentences = []
        for _ in range(4):
            starts = [chance.randrange(len(source) - 4) for _ in range(chance.randint(1, 6))]
            sentences.append(" ".join(word for at in starts for word in source[at : at + 4]).capitalize() + ".")
            words -= 4 * len(starts)
        paragraphs.append(" ".join(sentences))
    return "\n\n".join(paragraphs) + "\n"


def measuring_around(monkeypatch, typical: float) -> None:
    """Make every model give perplexities from half to twice `typical`, the same each time for a passage."""

    def measure(passages, model, **_):
        return [typical * 2 ** (zlib.crc32(passage.encode()) / 2**31 - 1) for passage in passages]

    for module in ("gate", "fitting"):
        monkeypatch.setattr(f"bookwright.perplexity.{module}.measure", measure)
