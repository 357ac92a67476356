"""Prose as values: decoding, paragraphs, sentences, words and dialogue, all with source positions.

Names load on first use, so that a hook which needs one helper does not pay for the rest.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bookwright.text.decoding import decode, read_text
    from bookwright.text.document import Document, parse
    from bookwright.text.language import Language, get_language
    from bookwright.text.markup import split_front_matter, split_scenes
    from bookwright.text.spans import Span
    from bookwright.text.tokens import count_words, words

__all__ = [
    "Document",
    "Language",
    "Span",
    "count_words",
    "decode",
    "get_language",
    "parse",
    "read_text",
    "split_front_matter",
    "split_scenes",
    "words",
]

_HOMES = {
    "decoding": ("decode", "read_text"),
    "document": ("Document", "parse"),
    "language": ("Language", "get_language"),
    "markup": ("split_front_matter", "split_scenes"),
    "spans": ("Span",),
    "tokens": ("count_words", "words"),
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
