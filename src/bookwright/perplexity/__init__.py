"""The perplexity gate: how much a text is like models' stock prose, and where.

The score is no proof of who wrote a text and no measure of its quality. Importing this loads neither numpy nor
llama.cpp, which are optional.
"""

from bookwright.perplexity.calibration import CALIBRATION, Calibration, load_calibration
from bookwright.perplexity.gate import assess
from bookwright.perplexity.models import DEFAULT_MODEL, model_ready
from bookwright.perplexity.results import CAUSES, Assessment, Metrics, Unit

__all__ = [
    "CALIBRATION",
    "CAUSES",
    "DEFAULT_MODEL",
    "Assessment",
    "Calibration",
    "Metrics",
    "Unit",
    "assess",
    "load_calibration",
    "model_ready",
]
