"""An assessment in an author's words: what the terminal prints, and the sentences that the heat map shares with it."""

from __future__ import annotations

from itertools import groupby
from operator import itemgetter

from bookwright.perplexity.calibration import model_name
from bookwright.perplexity.results import CAUSES, Assessment, Unit

VERDICTS = {True: "passed", False: "failed", None: "not judged"}
#: By a unit's `heat`.
LEVELS = ("not flat", "a little flat", "flat", "very flat")
#: These flag every unit of a long stretch, so the terminal names the stretch once.
_OF_STRETCHES = {"even_rhythm": "sentences of much the same length", "low_variance": "a stretch with no surprises"}
_SHOWN, _SHOWN_IF_PASSED = 5, 3


def remarks(result: Assessment) -> list[str]:
    """What was skipped or waived, and whose limits applied."""
    said = []
    if result.perplexity_skipped:
        said.append(f"Perplexity was skipped. {result.perplexity_skipped}")
    if result.calibration_note:
        said.append(result.calibration_note)
    elif result.own_limits and result.passed is not None:
        said.append("The limits are those set from your own prose.")
    if waived := sum(unit.waived for unit in result.units):
        said.append(f"Waivers in the text leave {waived} of {len(result.units)} passages out of the verdict.")
    return [*said, *map(printable, result.waiver_problems[:_SHOWN])]


def where_to_look(result: Assessment) -> list[Unit]:
    """The units worth a look, first those with words to point at. In a failed text they need not be flagged."""
    found = [
        unit for unit in result.units if set(unit.causes) - set(_OF_STRETCHES) or (unit.heat and result.passed is False)
    ]
    return sorted(
        found, key=lambda unit: ("forbidden_word" not in unit.causes, not unit.phrases, -(unit.flatness or 0))
    )


def why(unit: Unit) -> str:
    """A unit's causes and the wording behind its score, as a phrase. Empty if there is nothing to say."""
    said = [CAUSES[cause] for cause in unit.causes if cause != "stock_phrasing"]
    if names_wording(unit) and unit.phrases:
        said.insert(0, "stock wording: " + ", ".join(f"“{phrase}”" for phrase in phrases_of(unit)))
    elif "stock_phrasing" in unit.causes or (unit.heat and not said):
        said.insert(0, "close to stock prose as a whole")
    return "; ".join(said)


def names_wording(unit: Unit) -> bool:
    """A stock phrase in a passage that is otherwise fresh is left alone."""
    return bool(unit.heat) or "stock_phrasing" in unit.causes


def phrases_of(unit: Unit) -> list[str]:
    found = (one_line(unit.text[start - unit.start : end - unit.start]) for start, end in unit.phrases)
    return list(dict.fromkeys(found))


def printable(text: str) -> str:
    """On one line, and without the control characters that a terminal would obey."""
    return "".join(character for character in " ".join(text.split()) if character.isprintable())


def one_line(text: str, most: int = 100) -> str:
    """Cut at a word if it is too long."""
    line = printable(text)
    return line if len(line) <= most else line[: most - 20] + line[most - 20 : most].rsplit(" ", 1)[0] + "…"


def as_text(name: str, result: Assessment) -> str:
    if not result.units:
        return f"{name}: {result.reason}"
    lines = [f"{name}: {VERDICTS[result.passed]}. {result.reason}"]
    if result.metrics["median_perplexity"]:
        lines.append(
            f"  Median perplexity is {result.metrics['median_perplexity']:.0f}, by {model_name(result.model)}."
        )
    lines += [f"  {remark}" for remark in remarks(result)]
    units, stretches = where_to_look(result), _stretches(result)
    shown = _SHOWN_IF_PASSED if result.passed else _SHOWN
    places = stretches[:shown]
    places += [(unit.line, f"{why(unit)}\n    {one_line(unit.text)}") for unit in units[:shown]]
    lines += [f"{name}:{line}: {said}" for line, said in sorted(places, key=lambda place: place[0])]
    if more := len(units) + len(stretches) - len(places):
        lines.append(f"  The heat map (--html map.html) shows {more} more.")
    return "\n".join(lines)


def _stretches(result: Assessment) -> list[tuple[int, str]]:
    found = []
    for cause, said in _OF_STRETCHES.items():
        for flagged, group in groupby(((cause in unit.causes, unit) for unit in result.units), key=itemgetter(0)):
            units = [unit for _, unit in group]
            end = units[-1].line + units[-1].text.count("\n")
            if flagged:
                found.append((units[0].line, f"{said}, from here to line {end}"))
    return sorted(found)
