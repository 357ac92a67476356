"""What the checker says of held-out authors and prompts, with and without calibration. Usage: findings.py CORPUS"""

from __future__ import annotations

import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from books import books
from passages import Passage, auroc, by_group, human, machine

from bookwright.style import Finding, Report, Rules, calibrate, check, find_echoes, load_rules
from bookwright.style.rules import made_strict
from bookwright.text import count_words, read_text
from bookwright.text.yamlfile import dump_yaml


def reports(passages: Sequence[Passage], rules: Rules) -> list[Report]:
    return [check(passage.text, made_strict(rules), language="en") for passage in passages]


def rate(found: Sequence[Report], keep: Callable[[Finding], bool] = bool) -> float:
    return 1000 * sum(sum(map(keep, r.findings)) for r in found) / sum(r.metrics["words"] for r in found)


def failing(found: Sequence[Report]) -> str:
    failed = sum(not report.passed for report in found)
    return f"{failed} of {len(found)} ({failed / len(found):.1%})"


def by_default(people: list[Passage], models: list[Passage]) -> None:
    sides = [reports(passages, load_rules(None)) for passages in (people, models)]
    print("People, then models: findings per 1,000 words, and the share of passages with any")
    for name in sorted({finding.rule for side in sides for report in side for finding in report.findings}):
        for side in sides:
            share = sum(any(f.rule == name for f in report.findings) for report in side) / len(side)
            print(f"{rate(side, lambda f, name=name: f.rule == name):7.2f} {share:6.1%}", end="")
        print(" ", name)
    print(*(f"{rate(side):7.2f}{'':6}" for side in sides), " all")
    for label, left_out in (("all rules", ""), ("all but stock_phrasing", "stock_phrasing")):
        low, high = ([rate([r], lambda f, out=left_out: f.rule != out) for r in side] for side in sides)
        print(f"AUROC of the finding rate, {label}: {auroc(high, low):.3f}")
    print("Fail when strict:", *map(failing, sides))


def calibrated(people: list[Passage], models: list[Passage]) -> None:
    print("\nCalibrated on a novel's first half: findings per 1,000 words and strict failures, before and after")
    for author, passages in by_group(people).items():
        half = len(passages) // 2
        limits = calibrate([passage.text for passage in passages[:half]], "en")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "calibration.yaml"
            path.write_text(dump_yaml({"style": limits}), encoding="utf-8")
            own = load_rules(None, path)
        for label, found in (
            ("second half, before", reports(passages[half:], load_rules(None))),
            ("second half, after", reports(passages[half:], own)),
            ("models, after", reports(models, own)),
        ):
            print(f"  {author:11}{label:20}{rate(found):6.2f}  {failing(found)}")


def echoes(people: list[Passage]) -> None:
    found: Counter[str] = Counter()
    words = 0
    for passages in by_group(people).values():
        texts = [passage.text for passage in passages]
        for index in range(5, len(texts)):
            found.update(finding.rule for finding in find_echoes(texts[index], texts[index - 5 : index], "en"))
            words += count_words(texts[index])
    print("\nPeople's echoes of the five passages before, per 1,000 words:")
    print(" ", ", ".join(f"{rule} {1000 * count / words:.2f}" for rule, count in found.most_common()))


def other_languages(corpus: Path) -> None:
    print("\nWhole books in other languages, findings per 1,000 words")
    chapters = sorted((corpus / "claude-book-project").glob("story/chapters/*.md"))
    for name, code, text in [*books(corpus), ("model-written", "fr", "\n\n".join(map(read_text, chapters)))]:
        if code != "en":
            report = check(text, made_strict(load_rules(None)), language=code)
            statistical = rate([report], lambda finding: finding.severity == "error")
            print(f"  {code} {name}: {rate([report]):.2f}, of which stock wording and rhythm {statistical:.2f}")


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    people, models = human(corpus, held_out=True), machine(corpus, held_out=True)
    by_default(people, models)
    calibrated(people, models)
    echoes(people)
    other_languages(corpus)
