"""Running rules over a text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from bookwright.style.echoes import check_echoes, check_opening
from bookwright.style.findings import Finding, Hit, Report
from bookwright.style.phrases import stock_phrasing
from bookwright.style.repetition import check_density, check_repetition
from bookwright.style.rules import OFF, Rule, Rules, default_rules
from bookwright.style.speech import check_quotes, check_ratio, dialogue_ratio
from bookwright.style.subject import Subject
from bookwright.style.tags import check_tags
from bookwright.style.terms import check_terms
from bookwright.text import parse
from bookwright.text.language import UNDETERMINED

_KINDS: dict[str, Callable[[Subject, Rule], Iterator[Hit]]] = {
    "terms": check_terms,
    "tags": check_tags,
    "density": check_density,
    "repetition": check_repetition,
    "quotes": check_quotes,
    "ratio": check_ratio,
    "echo": check_echoes,
    "opening": check_opening,
}


def check(
    text: str, rules: Rules, *, language: str | None = None, names: Iterable[str] = (), earlier: Sequence[str] = ()
) -> Report:
    """Measure a text and apply the rules. `names` are spared, and `earlier` scenes are searched for echoes."""
    document = parse(text, language)
    if not document.word_count:
        metrics = {"words": 0, "sentences": 0, "dialogue_ratio": 0.0, "stock_phrasing": None}
        return Report(metrics, [Finding("empty", "info", 1, 1, "There is no prose here to check.", 0, 0)])
    findings = _apply(Subject(document, names, earlier), rules.values())
    if not document.language.known:
        code = document.language.code
        which = "this text's language" if code == UNDETERMINED else f"the language “{code}”"
        message = f"There are no rules for {which}, so repetition is not checked and listed words must match exactly."
        findings.insert(0, Finding("language", "info", 1, 1, message, 0, 0))
    metrics = {
        "words": document.word_count,
        "sentences": len(document.sentences),
        "dialogue_ratio": round(dialogue_ratio(document), 4),
        "stock_phrasing": stock_phrasing(document),
    }
    return Report(metrics, findings)


def find_echoes(
    text: str, earlier: Sequence[str], language: str | None = None, names: Iterable[str] = ()
) -> list[Finding]:
    """Distinctive phrases and openings that `text` shares with earlier scenes. Messages quote only `text`."""
    rules = [rule for rule in default_rules().values() if rule.kind in ("echo", "opening")]
    return _apply(Subject(parse(text, language), names, earlier), rules)


def _apply(subject: Subject, rules: Iterable[Rule]) -> list[Finding]:
    findings = [
        Finding(
            rule.name,
            rule.severity,
            *subject.document.position(start),
            rule.message.format_map({"found": subject.quote(start, end), **details}),
            start,
            end,
        )
        for rule in rules
        if rule.severity != OFF
        for start, end, details in _KINDS[rule.kind](subject, rule)
    ]
    return sorted(findings, key=lambda finding: (finding.start, finding.end, finding.rule))
