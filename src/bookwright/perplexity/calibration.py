"""An author's own limits for the gate: the `gate:` section of a calibration file."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from bookwright.errors import BookwrightError
from bookwright.text import get_language, read_text
from bookwright.text.language import UNDETERMINED

#: Where a book keeps its calibration.
CALIBRATION = "bible/calibration.yaml"
#: Each limit with what it means, which is written above it in the file. These hold with any model or none.
WORDING = {
    "flatness": "A text fails over this, from 0 to 1.",
    "flagged_share": "A text also fails if more than this share of its passages is flagged.",
    "stock_phrasing": "A passage is flagged for stock wording over this, from 0 to 1.",
    "even_rhythm": "A stretch is flagged if its sentence lengths vary by fewer words than this.",
}
#: These belong to one model.
PERPLEXITY = {
    "typical": "Your usual perplexity: how surprised the model is by your prose.",
    "low_perplexity": "A passage is flagged as very predictable under this.",
    "adjacent_low": "Four passages in a row are flagged if all are under this.",
    "low_density": "Passages under this are flagged where they are more than 30% of a stretch.",
    "low_variance": "A stretch is flagged if its perplexity varies by less than this.",
}
_SHARES = ("flatness", "flagged_share", "stock_phrasing")
_AGAIN = "or run `bookwright calibrate` again."


@dataclass(frozen=True)
class Calibration:
    language: str
    #: As `model_name` gives it. None if perplexity was not measured.
    model: str | None = None
    #: By the names in `WORDING` and `PERPLEXITY`. One that is left out keeps its default.
    limits: dict[str, float] = field(default_factory=dict)


def model_name(model: str) -> str:
    """A model's file goes by its name alone, so that a calibration still fits when the book or the model is moved."""
    is_file = (model.lower().endswith(".gguf") and ":" not in model[2:]) or Path(model).is_absolute()
    return re.split(r"[\\/]", model)[-1] if is_file else model


def language_name(code: str) -> str:
    language = get_language(code)
    if language.known:
        return language.name
    return "an unrecognised language" if language.code == UNDETERMINED else f"the language “{language.code}”"


def load_calibration(path: Path) -> Calibration | None:
    """None if there is no such file, or it has no `gate:` section."""
    return _Reader(path).calibration() if path.exists() else None


class _Reader:
    def __init__(self, path: Path) -> None:
        from bookwright.text.yamlfile import parse_yaml  # Only a calibrated book pays for this import.

        self.path = path
        self.doc = parse_yaml(read_text(path), path)

    def calibration(self) -> Calibration | None:
        gate = self._section(self._section(self.doc.data, ["style", "gate"]).get("gate"), _KEYS, "gate")
        if not gate:
            return None
        language, model = gate.get("language"), gate.get("model")
        if not isinstance(language, str) or (get_language(language).code == UNDETERMINED and language != UNDETERMINED):
            self._fail(
                "The gate's limits do not say their language.", "Write a line such as `language: en`", "language"
            )
        if not isinstance(model, str | None):
            self._fail("`model` is not a model's name.", "Write it on one line", "model")
        limits = {key: self._number(key, gate[key]) for key in (*WORDING, *PERPLEXITY) if gate.get(key) is not None}
        if not model and limits.keys() & PERPLEXITY:
            self._fail("The limits on perplexity do not say their model.", "Put the `model:` line back", "model")
        if model and "typical" not in limits:
            self._fail("The model's `typical` perplexity is missing.", "Put that line back", "model")
        return Calibration(get_language(language).code, model and model.strip(), limits)

    def _section(self, value: object, allowed: list[str], *at: str) -> dict[str, object]:
        if not isinstance(value, dict | None):
            message, remedy = "These are not a calibration's settings.", f"Write `key: value` lines, {_AGAIN}"
            raise BookwrightError(message, path=self.path, line=self.doc.line(*at), remedy=remedy)
        for key in value or ():
            if key not in allowed:
                close = get_close_matches(key.lower(), allowed, n=1)
                remedy = f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(allowed)}."
                line = self.doc.line(*at, key)
                raise BookwrightError(f"There is no setting `{key}` here.", path=self.path, line=line, remedy=remedy)
        return value or {}

    def _number(self, key: str, value: object) -> float:
        match = re.fullmatch(r"(\d{1,9}|\d{0,9}[.,]\d{1,20})\s?(%?)", str(value).strip())
        number = float(match[1].replace(",", ".")) / (100 if match[2] else 1) if match else -1
        if key in _SHARES:
            if not 0 <= number <= 1:
                self._fail(f"`{key}` is not a number from 0 to 1.", "Write one such as 0.6", key)
        elif not match or match[2] or (key == "typical" and number < 1):
            self._fail(f"`{key}` is not a number that it can take.", "Write one such as 12.5", key)
        return number

    def _fail(self, message: str, remedy: str, key: str) -> NoReturn:
        raise BookwrightError(message, path=self.path, line=self.doc.line("gate", key), remedy=f"{remedy}, {_AGAIN}")


_KEYS = ["language", "model", *WORDING, *PERPLEXITY]
