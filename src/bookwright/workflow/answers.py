"""Reading what a role hands in, and refusing it with reasons that the role can act on."""

from __future__ import annotations

import json
import re
from pathlib import Path

from pydantic import ValidationError

from bookwright.book.schema import Model, describe
from bookwright.errors import BookwrightError
from bookwright.text import read_text

MAX_BYTES = 1_000_000
MOST_REASONS = 12

_FENCED = re.compile(r"```\w*\n(.*)\n```", re.DOTALL)


class Refusal(Exception):
    def __init__(self, *reasons: str) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = [reason[:400] for reason in dict.fromkeys(reasons)][:MOST_REASONS]


def refuse_if(reasons: list[str]) -> None:
    if reasons:
        raise Refusal(*reasons)


def read_answer(path: Path) -> str:
    if not path.is_file():
        raise Refusal("The answer is empty: nothing was written to the answer file.")
    if path.stat().st_size > MAX_BYTES:
        raise Refusal(f"The answer is over {MAX_BYTES:,} bytes.")
    try:
        text = read_text(path).strip()
    except BookwrightError:
        raise Refusal("The answer is not text.") from None
    if not text:
        raise Refusal("The answer is empty.")
    return unfenced(text)


def unfenced(text: str) -> str:
    fenced = _FENCED.fullmatch(text)
    return fenced[1].strip() if fenced else text


def parse_json(model: type[Model], text: str) -> Model:
    if not text.startswith("{"):
        raise Refusal("The answer is not in the format asked for: it must be one JSON object and nothing else.")
    try:
        data = json.loads(text, strict=False)
        if "\\u0000" in json.dumps(data, ensure_ascii=False).encode("utf-8").decode("utf-8"):
            raise ValueError("a null character")
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated string"):
            raise Refusal("The answer is cut off: its JSON never closes. Write it whole, more briefly.") from None
        raise Refusal(
            f"The answer is not valid JSON: {error.msg} at line {error.lineno}, column {error.colno}. "
            'A double quote inside a text must be written \\".'
        ) from None
    except (RecursionError, ValueError):
        raise Refusal("The answer is nested too deeply or holds characters that are not text.") from None
    try:
        return model.model_validate(data)
    except ValidationError as error:
        reasons = (f"{place(detail['loc'][:-1])}{describe(detail, model)}" for detail in error.errors())
        raise Refusal(*reasons) from None


def place(where: tuple[str | int, ...]) -> str:
    """('scenes', 1) as 'scenes, number 2: '."""
    parts = [f"number {part + 1}" if isinstance(part, int) else part for part in where]
    return f"{', '.join(parts)}: " if parts else ""


def not_quoted(quote: str, where: str = "the chapter") -> str:
    return f"The quote {quote[:150]!r} is not in {where}. Copy one unbroken stretch of it exactly, with no ellipsis."
