"""Pairing quotation marks within a paragraph. What a mark does is read from its neighbours, not from its shape."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from bookwright.text.language import Language
from bookwright.text.tags import starts_tag

#: For each opening mark, its style and the marks that may close it.
OPENERS = {
    '"': ("straight", '"”'),
    "“": ("curly", '”"“'),
    "”": ("curly", "”"),
    "„": ("low", '“”"'),
    "'": ("single", "'’"),
    "‘": ("single", "’'"),
    "‚": ("single", "‘’'"),
    "«": ("guillemets", "»"),
    "‹": ("guillemets", "›"),
    "»": ("reversed-guillemets", "«"),
    "›": ("reversed-guillemets", "‹"),
    "「": ("corner", "」"),
    "『": ("corner", "』"),
}
#: An apostrophe between letters is never a quotation mark.
_MARK = re.compile(r"[\"“”„‚«»‹›「」『』'‘’](?<![A-Za-zÀ-ÿ0-9]['‘’](?=[A-Za-zÀ-ÿ0-9]))")
_ELIDED = re.compile(r"[^\W\d_]+(?!['’]?\w)|\d\ds?\b(?![.,:]\d)")
_BEFORE_OPENING = "([—–―-:：/"
#: How many marks ahead a closer is looked for, which keeps a paragraph of stray apostrophes linear.
_REACH = 200
_NEAR = 40
_FIRST_IDEOGRAPH = "\u3005"


class Mark(NamedTuple):
    at: int
    char: str
    before: str
    after: str

    @property
    def leads(self) -> bool:
        """Whether it stands as only an opening mark does: after a gap and against a word."""
        return self.before.isspace() and not self.after.isspace() and self.after not in ",;:!?)"


class Quotation(NamedTuple):
    opener: Mark
    #: The offset of the closing mark, or None if the paragraph ends first.
    close: int | None


def find_marks(prose: str, start: int, end: int) -> list[Mark]:
    marks = []
    for match in _MARK.finditer(prose, start, end):
        at = match.start()
        before = prose[max(start, at - 12) : at].rstrip("*_\\")[-1:] or "\n"
        after = prose[at + 1 : min(end, at + 13)].lstrip("*_")[:1] or "\n"
        if not (match[0] in "'’" and before.isalpha() and after.isalpha() and before < _FIRST_IDEOGRAPH):
            marks.append(Mark(at, match[0], before, after))
    return marks


def pair(prose: str, marks: list[Mark], start: int, language: Language) -> Iterator[Quotation]:
    """The outermost quotations among the marks of the paragraph that begins at `start`."""
    index = 0
    while index < len(marks):
        mark = marks[index]
        index += 1
        if not opens(prose, mark, start, language):
            continue
        closer = find_closer(prose, marks, index, mark.char, language)
        if closer is not None:
            yield Quotation(mark, marks[closer].at)
            index = closer + 1
        elif (
            OPENERS[mark.char][0] != "single"
            or mark.at == start
            or (prose[mark.at - 2] in ",.:!?" and mark.after.isupper())
        ):
            yield Quotation(mark, None)
            return


def opens(prose: str, mark: Mark, start: int, language: Language) -> bool:
    """Whether this mark, met outside any quotation, starts one."""
    if mark.char not in OPENERS:
        return False
    apart = mark.before.isspace() or mark.before in _BEFORE_OPENING
    if mark.char in "„“「『«‹":
        return mark.char in "„「『" or apart or not mark.after.isspace()
    if OPENERS[mark.char][0] == "single":
        apart = apart or mark.before in "，。！？"
        return apart and (mark.at == start or not mark.after.isspace()) and not _is_elision(prose, mark, language)
    if mark.at == start:
        return True
    if mark.char == '"' and mark.after.isalpha():
        return not mark.before.isdigit()
    trails_in = prose.startswith("...", mark.at + 1)
    return apart and not mark.after.isspace() and (trails_in or mark.after not in ",.;:!?)")


def find_closer(prose: str, marks: list[Mark], first: int, opener: str, language: Language) -> int | None:
    """The index of the mark, from `first` on, that ends a quotation opened by `opener`."""
    style, closers = OPENERS[opener]
    if style == "single":
        return _single_closer(prose, marks, first, closers, language)
    depth = 0
    inner_close = None
    for index in range(first, len(marks)):
        mark = marks[index]
        reopens = opener not in closers or mark.leads or (opener == "“" and mark.after >= _FIRST_IDEOGRAPH)
        if mark.char == opener and reopens:
            depth += 1
        elif mark.char in closers and not (mark.char == '"' and (mark.leads or _is_inches(marks, index))):
            if not depth:
                return index
            depth -= 1
            inner_close = index
    return inner_close if not depth else None  # A repeated opener was no inner quotation after all.


def _single_closer(prose: str, marks: list[Mark], first: int, closers: str, language: Language) -> int | None:
    """The last mark after punctuation before the next quotation opens, since an earlier one ended an inner quotation.

    A mark after a letter may be "the twins’", so it closes only failing that.
    """
    sure = doubtful = None
    for index in range(first, min(len(marks), first + _REACH)):
        mark = marks[index]
        if mark.char in "'‘‚" and _may_open(mark):
            if (sure, doubtful) != (None, None) and not _is_elision(prose, mark, language):
                break
        elif mark.char in closers and not mark.before.isspace() and mark.before not in OPENERS.keys() - set('"”'):
            if mark.after.isalnum() and mark.after < _FIRST_IDEOGRAPH:
                continue
            if not mark.before.isalnum():
                sure = index
                if mark.after >= _FIRST_IDEOGRAPH:
                    break
            elif doubtful is None or _may_be_apostrophe(prose, marks[doubtful]):
                doubtful = index
    if sure is not None or doubtful is None:
        return sure
    mark, opener = marks[doubtful], marks[first - 1]
    if not mark.after.isspace() or mark.after == "\n" and prose[mark.at + 2 : mark.at + 3] in ("", "\n"):
        return doubtful
    if starts_tag(prose, mark.at + 1, language):
        return doubtful
    # In the run of a sentence it ends a few quoted words. Far from its opener, it stands inside unfinished speech.
    near = mark.at - opener.at < _NEAR
    return doubtful if (near or not _may_be_apostrophe(prose, mark) and opener.before != "\n") else None


def _may_open(mark: Mark) -> bool:
    return mark.leads or (mark.before in _BEFORE_OPENING and mark.after.isalpha())


def _may_be_apostrophe(prose: str, mark: Mark) -> bool:
    return mark.before.isdigit() or prose.endswith(("s", "in", " an", " o", " th", " t", " ol"), 0, mark.at)


def _is_elision(prose: str, mark: Mark, language: Language) -> bool:
    word = _ELIDED.match(prose, mark.at + 1, mark.at + 30)
    if not word or mark.char == "‚":
        return False
    if word[0][0].isdigit():
        return mark.before != "\n"
    # With a capital, "'Tis late,' he said" lends its apostrophe to the quotation, if anything closes it.
    return word[0] in language.elisions or (
        word[0].lower() in language.elisions and not re.search(r"[,.!?]['’](?!\w)", prose[mark.at : mark.at + 200])
    )


def _is_inches(marks: list[Mark], index: int) -> bool:
    """A straight mark after a digit is a measure if the real closer is still to come."""
    if not marks[index].before.isdigit():
        return False
    following = next((mark for mark in marks[index + 1 : index + 9] if mark.char in '"“”'), None)
    return following is not None and not following.leads and not following.after.isalnum()
