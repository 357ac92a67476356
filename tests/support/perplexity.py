"""Model-written sample prose for the gate's tests, and the mark for tests that run the real model."""

import importlib.util
import os

import pytest

real_model = pytest.mark.skipif(
    importlib.util.find_spec("llama_cpp") is None and not os.environ.get("CI"),
    reason="llama-cpp-python is not installed",
)

STOCK = (
    "The weight of the silence settled over her like something ancient and familiar. She took a deep breath, her "
    "heart pounding, as the scent of rain filled the quiet room.\n\n"
    '"I can\'t do this anymore," she whispered, her voice barely audible. Something shifted in his eyes, a flicker of '
    "something profound that seemed to pulse between them.\n\n"
    "It was not just a memory, but a testament to everything they had learned to carry. For the first time in years, "
    "she felt the gentle hum of a world that was finally beginning to heal.\n"
)
PLAIN = (
    "Dunphy got the pig as far as the chapel gate and there it sat down. He tried it with a turnip and he tried it "
    "with his boot, and a couple of girls came out of the creamery to look on.\n\n"
    '"You\'ll want a barrow for that," said the big one. He told her he had a barrow, and that the pig had had the '
    "wheel off it on Tuesday.\n\n"
    "They stood round till the bell went for six. Then the pig got up of its own accord and walked home, a good deal "
    "faster than he cared to go himself.\n"
)
FRENCH = (
    "Le facteur posa sa bicyclette contre le mur et regarda les volets fermés. Personne ne lui avait dit que la "
    "maison était vendue, et il avait encore trois lettres pour la vieille dame.\n"
)
