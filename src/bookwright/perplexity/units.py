"""Cut a document into the units that are scored, each of which maps back to the source."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

from bookwright.text import Document, Span

UNIT_WORDS = 20

_SINGLE_CLOSER = re.compile(r"[\s*_]*['’]")
_TYPOGRAPHY = str.maketrans(
    {**dict.fromkeys("“”„«»", '"'), **dict.fromkeys("‘’ʼ", "'"), **dict.fromkeys("*_\u00ad\u200b\ufeff"), "…": "..."}
)
_INNER_SPACE = re.compile(r"(?<=«) | (?=»(?!\w))")
_DASH = re.compile(r" ?(?:--+|[—―]+) ?| [–-] ")


@dataclass(frozen=True)
class Passage:
    start: int
    end: int
    sentence_lengths: tuple[int, ...]
    #: What the models read, a paragraph to a line: no markup, no hard wraps, and one style of typography.
    plain: str

    @property
    def words(self) -> int:
        return sum(self.sentence_lengths)


@dataclass(frozen=True)
class _Sentence:
    span: Span
    words: int
    paragraph: int
    section: int


def find_passages(document: Document) -> list[Passage]:
    """Sentences merged to at least 20 words. Only a section with fewer than that gives a shorter unit.

    A paragraph's leftover sentences join its last unit and not the next paragraph's first. So an edit moves no
    boundary beyond the next full paragraph, and the other units' scores stay in the cache.
    """
    prose = _with_double_quotes(document)
    groups: list[list[_Sentence]] = []
    for _, section in groupby(_sentences(document), key=lambda sentence: sentence.section):
        already = len(groups)
        waiting: list[_Sentence] = []
        for sentence in section:
            if (
                waiting
                and len(groups) > already
                and groups[-1][-1].paragraph == waiting[-1].paragraph < sentence.paragraph
            ):
                groups[-1] += waiting
                waiting = []
            waiting.append(sentence)
            if sum(each.words for each in waiting) >= UNIT_WORDS:
                groups.append(waiting)
                waiting = []
        if len(groups) > already:
            groups[-1] += waiting
        elif waiting:
            groups.append(waiting)
    return [_passage(prose, group) for group in groups]


def _sentences(document: Document) -> list[_Sentence]:
    """A section ends at a heading, a scene break or a comment between paragraphs: no rewrite should swallow one."""
    found: list[_Sentence] = []
    paragraphs = document.paragraphs
    paragraph = section = 0
    for span in document.sentences:
        while paragraphs[paragraph].end <= span.start:
            section += bool(
                document.text[paragraphs[paragraph].end : paragraphs[paragraph + 1].start].strip("> \t\r\n")
            )
            paragraph += 1
        if words := len(document.word_range(*span)):
            found.append(_Sentence(span, words, paragraph, section))
    return found


def _passage(prose: str, group: list[_Sentence]) -> Passage:
    lines = []
    for _, same_paragraph in groupby(group, key=lambda sentence: sentence.paragraph):
        spans = [sentence.span for sentence in same_paragraph]
        line = _INNER_SPACE.sub("", " ".join(prose[spans[0].start : spans[-1].end].split()))
        lines.append(_DASH.sub("—", unicodedata.normalize("NFC", line.translate(_TYPOGRAPHY))))
    return Passage(group[0].span.start, group[-1].span.end, tuple(each.words for each in group), "\n".join(lines))


def _with_double_quotes(document: Document) -> str:
    """Only the dialogue's own single marks change: the rest are apostrophes."""
    single = [speech for speech in document.dialogue if speech.style == "single"]
    if not single:
        return document.prose
    characters = list(document.prose)
    for speech in single:
        characters[speech.mark] = '"'
        if closer := _SINGLE_CLOSER.match(document.prose, speech.end):
            characters[closer.end() - 1] = '"'
    return "".join(characters)
