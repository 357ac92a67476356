"""What code can say against a rewrite that is meant to change the wording and nothing else."""

from __future__ import annotations

import re
from collections.abc import Iterable

from bookwright import style
from bookwright.text import Language, count_words, words
from bookwright.text.folding import fold
from bookwright.workflow.answers import Refusal
from bookwright.workflow.edits import check_scene

MOST_GROWTH = 1.2
SPARE_WORDS = 4


def objection(
    before: str, after: str, head: str, rest: str, rules: style.Rules, language: Language, names: Iterable[str]
) -> str | None:
    """Why `after` may not replace `before`, which stands between `head` and `rest`."""
    if fold(before) == fold(after):
        return "it is the same."
    if count_words(after) > count_words(before) * MOST_GROWTH + SPARE_WORDS:
        return f"it swells the passage from {count_words(before)} words to {count_words(after)}."
    if sorted(re.findall(r"\d+", before)) != sorted(re.findall(r"\d+", after)):
        return "it changes a number."
    known = {language.stem(word) for name in names for word in words(name) if word[0].isupper()}
    known -= {language.stem(word) for word in language.function_words}
    was, now = ({language.stem(word) for word in words(text) if word[0].isupper()} & known for text in (before, after))
    if was != now:
        return "it adds or drops a name."
    if any(before.count(a) - before.count(b) != after.count(a) - after.count(b) for a, b in ("“”", "«»")):
        return "it leaves a quote mark unmatched."
    try:
        check_scene(head + after + rest, head + before + rest)
    except Refusal:
        return "it is not plain prose."
    errors = [
        sum(
            found.severity == "error"
            for found in style.check(head + text + rest, rules, language=language.code).findings
        )
        for text in (before, after)
    ]
    return "it breaks one of the book's style rules." if errors[1] > errors[0] else None
