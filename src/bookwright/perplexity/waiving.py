"""Which units the waivers in a text cover."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from bookwright.perplexity.units import Passage
from bookwright.style import Waivers

#: Either takes a unit out of the verdict, since flatness is mostly the score for stock phrasing.
SCORE_WAIVERS = ("flatness", "stock_phrasing")


def unscored(waivers: Waivers, passages: Sequence[Passage]) -> set[int]:
    """A unit can run over several short paragraphs, and is waived if any part of it is."""
    starts, ends = [passage.start for passage in passages], [passage.end for passage in passages]
    return {
        index
        for rule in SCORE_WAIVERS
        for span in waivers.spans(rule)
        for index in range(bisect_right(ends, span.start), bisect_left(starts, span.end))
    }
