"""Sentence boundaries, dialogue ratio and language detection. Usage: accuracy.py CORPUS"""

from __future__ import annotations

import csv
import json
import re
import sys
from pathlib import Path
from statistics import mean

from books import books

from bookwright.text import parse, read_text

#: The outer and the inner pair of each style.
STYLES = {
    "curly": ("“", "”", "‘", "’"),
    "single curly": ("‘", "’", "“", "”"),
    "single straight": ("'", "'", '"', '"'),
    "guillemets": ("«\u00a0", "\u00a0»", "“", "”"),
    "reversed": ("»", "«", "›", "‹"),
    "low": ("„", "“", "‚", "‘"),
}
_OPENING = r"(?:(?<![^\s(\[_])|(?<=--)(?=.[\w'_]))"


def retype(text: str, style: str) -> str:
    """Straight double quotes as another style. This shares no code with the reader that it tests."""
    left, right, inner_left, inner_right = STYLES[style]
    text = re.sub(r"""(?:(?<=[\s"])|(?<=--))'(\w(?:[^'"]|(?<=\w)'(?=\w)){0,300})'(?!\w)""", "\x03\\1\x04", text)
    text = re.sub(_OPENING + r'"(?=\S)|(?<=\n\n)"', "\x01", text).replace('"', "\x02")
    apostrophe = "'" if left == "'" else "’"
    return text.translate({1: left, 2: right, 3: inner_left, 4: inner_right, ord("'"): apostrophe})


def with_dashes(text: str, asides: bool) -> str:
    """Straight double quotes as dialogue dashes. Speech that follows a full sentence of narration takes a new line.

    With `asides`, dashes set off the narrator, as in Spanish. Without, nothing does, as in Joyce.
    """
    lines = []
    for paragraph in re.split(r"\n\s*\n", text):
        pieces = " ".join(paragraph.split()).split('"')
        line, speaking = pieces[0].strip(), False
        for speech, after in zip(pieces[1::2], [*pieces[2::2], ""], strict=False):
            if not speaking and line[-1:].isalnum():  # Words quoted in the narrator's sentence keep their marks.
                line += f' "{speech}"{after.rstrip()}'
                continue
            if speaking:
                line += f"— {speech}" if asides else f" {speech}"
            else:
                lines.append(line)
                line = f"—{speech}"
            after, speaking = after.strip(), True
            line += (f" —{after}" if asides else f" {after}") if after else ""
        lines.append(line)
    return "\n\n".join(filter(None, lines))


def ratio(text: str) -> float:
    document = parse(text)
    return 100 * document.dialogue_words / document.word_count


def sentences(corpus: Path) -> None:
    cases = json.loads(read_text(corpus / "sentences_en.json"))
    missed = [
        case["id"]
        for case in cases
        if [" ".join(case["text"][start:end].split()) for start, end in parse(case["text"]).sentences]
        != case["expected"]
    ]
    print(f"Sentence boundaries: {len(cases) - len(missed)} of {len(cases)}, missing {missed}")


def dialogue(corpus: Path) -> None:
    print(f"\nDialogue, in points: labelled, ours, then the change when retyped as {', '.join(STYLES)}")
    errors, changes, dashed = [], [], []
    for folder in sorted((corpus / "dialogue").iterdir()):
        text = read_text(folder / "novel_text.txt")
        document = parse(text)
        with (folder / "quotation_info.csv").open(encoding="utf-8", newline="") as file:
            spans = [span for row in csv.DictReader(file) for span in json.loads(row["quoteByteSpans"])]
        labelled = 100 * len({index for span in spans for index in document.word_range(*span)}) / document.word_count
        ours = ratio(text)
        moved = [ratio(retype(text, style)) - ours for style in STYLES]
        dashed.append([ratio(with_dashes(text, asides)) - ours for asides in (True, False)])
        errors.append(abs(ours - labelled))
        changes += map(abs, moved)
        print(f"  {folder.name:30}{labelled:6.1f}{ours:6.1f}  ", *(f"{change:+.2f}" for change in moved))
    print(f"Mean error {mean(errors):.1f}, largest change {max(changes):.2f}")
    for kind, moved in zip(("dashes round the tags", "an opening dash alone"), zip(*dashed, strict=True), strict=True):
        print(f"Retyped with {kind}:", *(f"{change:+.2f}" for change in moved))


def languages(corpus: Path) -> None:
    right = [
        parse(text[start : start + 6000]).language.code == code
        for _, code, text in books(corpus)
        for start in range(len(text) // 10, len(text) * 9 // 10, len(text) // 25)
    ]
    print(f"\nLanguage of 6,000 characters: {sum(right)} of {len(right)}")


if __name__ == "__main__":
    for part in (sentences, dialogue, languages):
        part(Path(sys.argv[1]))
