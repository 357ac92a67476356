"""Small phrases that several messages share."""

from __future__ import annotations


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def chapters_in_words(numbers: list[int]) -> str:
    more = f" and {len(numbers) - 10} more" if len(numbers) > 10 else ""
    return f"Chapter{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:10]))}{more}"
