"""Comments by which an author lets a rule pass: for a paragraph, a stretch or the whole file.

<!-- bookwright: allow repetition, echo: it is a refrain -->
<!-- bookwright: allow all from here -->  ...  <!-- bookwright: end -->
<!-- bookwright: allow triplet in this file -->
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict

from bookwright.style.findings import Finding
from bookwright.style.rules import default_rules, suggest
from bookwright.text import Document, Span
from bookwright.text.markup import comments

#: Names that may be waived and are no rule of the checker's: every rule at once, and the perplexity gate.
_ALL, _GATE = "all", "flatness"
_ADDRESSED = re.compile(r"\s*bookwright\s?[:：]", re.I)
# These two are compiled only for a text that needs them.
_MISADDRESSED = r"(?i)\W*book[ -]?w?ri\w*\W+(?:al+ow|end)\b"
_BROKEN_OPENING = r"(?i)<(?:! ?[-—–]+|[-—–!]{1,3}(?= ?bookwright))( ?bookwright)?"
_ORDER = re.compile(r"(allow|end)\b([^:：]*?)(from here|in this file)? ?(?:[:：].*)?")
_USAGE = "Write `allow RULE`, `allow RULE from here`, `end` or `allow RULE in this file`, and any reason after a colon."


class Waivers:
    """What a document's comments waive.

    The perplexity gate honours them with `waivers = Waivers(document)`, then leaves out of its verdict each unit for
    which `waivers.covers("flatness", unit.start)`, and drops the cause `forbidden_word` from each unit for which
    `waivers.covers("forbidden_word", unit.start)`. `allow all` covers both. Offsets are into `document.text`.
    """

    def __init__(self, document: Document) -> None:
        self._document = document
        #: Waivers that are misspelt or unfinished, and comments left open, as warnings at their lines.
        self.problems: list[Finding] = []
        self._spans: dict[str, list[Span]] = defaultdict(list)
        self._open: dict[str, Span] = {}
        for comment in comments(document.text):
            body = document.text[comment.start + len("<!--") : comment.end - len("-->")].strip("-")
            if addressed := _ADDRESSED.match(body):
                self._read(" ".join(body[addressed.end() :].lower().split()), comment)
            elif re.match(_MISADDRESSED, body):
                self._report(comment, "This waives nothing. Begin it with `bookwright:`, colon included.")
        if "<" in document.prose:
            self._report_broken_comments()
        for name, comment in self._open.items():
            self._spans[name].append(Span(comment.start, len(document.text)))
            self._report(comment, f"This waives `{name}` to the end of the file. Close it with `bookwright: end`.")
        self._merged: dict[str, list[Span]] = {}

    def covers(self, rule: str, offset: int) -> bool:
        """Whether the rule is waived at this offset."""
        spans = self.spans(rule)
        index = bisect_right(spans, offset, key=lambda span: span.start)
        return index > 0 and offset < spans[index - 1].end

    def spans(self, rule: str) -> list[Span]:
        """The stretches in which the rule is waived, in order and apart."""
        if rule not in self._merged:
            merged = self._merged[rule] = []
            for span in sorted([*self._spans[rule], *self._spans[_ALL]]):
                if merged and span.start <= merged[-1].end:
                    merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
                else:
                    merged.append(span)
        return self._merged[rule]

    def _read(self, body: str, comment: Span) -> None:
        order = _ORDER.fullmatch(body)
        names = re.findall(r"[^\s,，]+", re.sub(r"\band\b", ",", order[2]).replace("-", "_")) if order else []
        if not order or (order[1] == "allow" and not names):
            self._report(comment, f"This waiver cannot be read, so it waives nothing. {_USAGE}")
            return
        known = [*default_rules(), _ALL, _GATE]
        if unknown := next((name for name in names if name not in known), None):
            self._report(comment, f"There is no rule `{unknown[:40]}` to waive. {suggest(unknown[:40], known)}")
        names = [name for name in names if name in known]
        if order[1] == "end":
            ended = [name for name in self._open if name in names or _ALL in names or not (names or unknown)]
            for name in ended:
                self._spans[name].append(Span(self._open.pop(name).start, comment.start))
            if not ended and not unknown:
                self._report(comment, "This ends nothing. Begin the stretch with `bookwright: allow RULE from here`.")
            return
        for name in names:
            if order[3] == "from here":
                self._open.setdefault(name, comment)
            else:
                self._spans[name].append(Span(0, len(self._document.text)) if order[3] else self._paragraph(comment))

    def _paragraph(self, comment: Span) -> Span:
        """The paragraph that holds the comment or ends on its line, or else the next one."""
        document, paragraphs = self._document, self._document.paragraphs
        index = bisect_right(paragraphs, comment.start, key=lambda paragraph: paragraph.end)
        if index and document.position(paragraphs[index - 1].end)[0] == document.position(comment.start)[0]:
            index -= 1
        return paragraphs[index] if index < len(paragraphs) else comment

    def _report_broken_comments(self) -> None:
        """Sound comments are blanked in the prose, so any opening that is left there belongs to a broken one."""
        for match in re.finditer(_BROKEN_OPENING, self._document.prose):
            if match[0].startswith("<!--"):
                fault, remedy = "is never closed", "End it with `-->`"
            else:
                fault, remedy = "has the wrong marks", "Put it between `<!--` and `-->`"
            effect = "waives nothing" if match[1] else "is read as prose"
            message = f"This comment {fault}, so it {effect}. {remedy}, with two plain hyphens and no dash."
            self._report(Span(*match.span()), message, "waiver" if match[1] else "comment")

    def _report(self, comment: Span, message: str, rule: str = "waiver") -> None:
        self.problems.append(Finding(rule, "warning", *self._document.position(comment.start), message, *comment))
