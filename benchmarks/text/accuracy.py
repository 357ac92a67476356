"""Sentence boundaries, dialogue ratio and findings on published prose. Usage: accuracy.py CORPUS"""

from __future__ import annotations

import csv
import json
import re
import sys
from collections import Counter
from pathlib import Path
from statistics import mean

from books import books

from bookwright.style import check, find_echoes, load_rules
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
    errors, changes = [], []
    for folder in sorted((corpus / "dialogue").iterdir()):
        text = read_text(folder / "novel_text.txt")
        document = parse(text)
        with (folder / "quotation_info.csv").open(encoding="utf-8", newline="") as file:
            spans = [span for row in csv.DictReader(file) for span in json.loads(row["quoteByteSpans"])]
        labelled = 100 * len({index for span in spans for index in document.word_range(*span)}) / document.word_count
        ours = ratio(text)
        moved = [ratio(retype(text, style)) - ours for style in STYLES]
        errors.append(abs(ours - labelled))
        changes += map(abs, moved)
        print(f"  {folder.name:30}{labelled:6.1f}{ours:6.1f}  ", *(f"{change:+.2f}" for change in moved))
    print(f"Mean error {mean(errors):.1f}, largest change {max(changes):.2f}")


def published(corpus: Path) -> None:
    print("\nPassages of about 1,000 words under the default rules, each with the five before it as earlier scenes")
    found: Counter[str] = Counter()
    passages = failed = words = detected = 0
    for _, code, text in books(corpus):
        document = parse(text, code)
        cuts = [0]
        for paragraph in document.paragraphs:
            if len(document.word_range(cuts[-1], paragraph.start)) >= 1000:
                cuts.append(paragraph.start)
        pieces = [text[start:end] for start, end in zip(cuts, cuts[1:], strict=False)]
        for index in range(5, len(pieces), max(1, len(pieces) // 20)):
            report = check(pieces[index], load_rules(None))
            found.update(f.rule for f in report.findings + find_echoes(pieces[index], pieces[index - 5 : index]))
            passages += 1
            failed += not report.passed
            words += report.metrics["words"]
            detected += parse(pieces[index]).language.code == code
    print(f"  {failed} of {passages} fail; the language is detected in {detected}")
    print("  Warnings per 1,000 words:", ", ".join(f"{rule} {1000 * n / words:.2f}" for rule, n in found.most_common()))


if __name__ == "__main__":
    for part in (sentences, dialogue, published):
        part(Path(sys.argv[1]))
