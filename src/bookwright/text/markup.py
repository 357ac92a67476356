"""Telling prose from Markdown, front matter and comments, without moving a single character."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from bookwright.text.spans import Span

_FRONT_MATTER = re.compile(r"\ufeff?\s*---[ \t]*\r?\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\r?\n|\Z)", re.S | re.M)
_YAML_KEY = re.compile(r"""^[ \t]*["']?[\w-]+["']?[ \t]*:""", re.M)
_FENCE = re.compile(r"^ {0,3}```[^\n`]*$", re.M)
_ORNAMENT = r"[-*_#~=+•·⁂❦❧§◆◇♦✦✧★☆※＊—–]"
_SCENE_BREAK = re.compile(rf"^[^\S\n]*(?:(?:\\?{_ORNAMENT}[^\S\n]*)+|<hr ?/?>[^\S\n]*)$", re.M)
_NUMBER = (
    r"(?:\d+|[ivxlc]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ][a-z]+)?)"
)
_HEADING = re.compile(
    r"^(?: {0,3}#{1,6}[ \t](?=.*[^\s#*]).*$"
    r"|(?:\A|(?<=\n\n)|(?<=\n \n))(?:"
    r"[^\n]{1,100}\n={3,} *$"
    r"|\w[^\n]{0,80}(?<=\w) ?\n-{3,} *$"
    r"|[^\S\n]{0,40}第[0-9〇零一二三四五六七八九十百千]{1,9}[章回](?:[^\S\n][^\n。]{0,40})?$"
    rf"|[ *_]{{0,40}}(?:(?:Chap(?:ter|itre)|CHAP(?:TER|ITRE)|Kapitel|Cap[ií]tulo) (?ai:{_NUMBER})"
    r"|\w{3,30}tes Kapitel)"
    r"(?:\.?[ *_]{0,8}| ?[.:—–-][^\n]{0,80}[^\n.,\"”’' ] ?)(?=\n ?\n|\n?\Z)))",
    re.M,
)
_BLOCK = re.compile(r"^ {0,3}(?:(?:> ?)+|\[[^\]\n]{1,100}\]: +\S+ *$|\[\^\w+\]:|[*+] (?=\w))", re.M)
_GAP = re.compile(
    r"!\[[^\[\]\n]{0,300}\]\([^()\n]{0,500}\)|</?(?:br|p|div|center|img|blockquote)\b[^<>\n]{0,300}>|&#?\w{2,8};"
)
_INLINE = re.compile(r"</?(?:i|b|u|s|em|strong|span|sup|sub|small|a|cite)(?: [^<>\n]{0,300})?>|\[\^\w{1,30}\]")
_LINK = re.compile(r"\[([^\[\]]{1,300})\]\([^()\n]{0,500}\)")


def split_front_matter(text: str) -> tuple[str | None, str]:
    """The YAML between the opening fences, or None, and the body. Prose between two scene breaks is not YAML."""
    match = _FRONT_MATTER.match(text)
    if match:
        lines = [line for line in match[1].splitlines() if line.strip() and not line.lstrip().startswith("#")]
        if not lines or _YAML_KEY.match(lines[0]) or (match[1][0] not in "\r\n" and _YAML_KEY.search(match[1])):
            return match[1], text[match.end() :]
    return None, text


def mask(text: str) -> str:
    """The text at its own length, with all that is not prose blanked, so an offset means the same in both.

    Inline markup becomes asterisks, which readers of the result look through, as they must for emphasis anyway.
    """
    return mask_and_divide(text)[0]


def mask_and_divide(text: str) -> tuple[str, list[int]]:
    """The masked text, and the offsets of its headings and scene breaks."""
    divisions = []

    def divide(match: re.Match[str]) -> str:
        divisions.append(match.start())
        return _blank(match)

    prose = _SCENE_BREAK.sub(divide, _HEADING.sub(divide, _visible(text)))
    prose = _BLOCK.sub(_blank, prose)
    if not any(sign in prose for sign in "<[&"):
        return prose, sorted(divisions)
    prose = _GAP.sub(_blank, prose)
    prose = _INLINE.sub(lambda match: "*" * len(match[0]), prose)
    return _LINK.sub(lambda match: f"*{match[1]}".ljust(len(match[0]), "*"), prose), sorted(divisions)


def split_scenes(text: str) -> list[str]:
    """A chapter's scenes as verbatim slices, without the front matter, the chapter's heading and the break lines."""
    visible = _visible(text)
    start = len(text) - len(split_front_matter(text)[1])
    heading = _HEADING.search(visible)
    if heading and not visible[: heading.start()].strip():
        start = heading.end()
    breaks = [match.span() for match in _SCENE_BREAK.finditer(_HEADING.sub(_blank, visible), start)]
    scenes = []
    for end, following in [*breaks, (len(text), len(text))]:
        if visible[start:end].strip():
            lines = text[start:end].splitlines(keepends=True)
            filled = [index for index, line in enumerate(lines) if line.strip()]
            scenes.append("".join(lines[filled[0] : filled[-1] + 1]).rstrip("\r\n"))
        start = following
    return scenes


def comments(text: str) -> Iterator[Span]:
    """Each `<!-- comment -->`, with its marks.

    One that is still open when another begins was never closed. Reading on to the next `-->` would hide the prose.
    """
    if "<!--" in text:
        openings = [match.start() for match in re.finditer("<!(?:--|[—–])", text)]
        for start, limit in pairwise([*openings, len(text)]):
            if text.startswith("<!--", start) and (end := text.find("-->", start + 4, limit)) >= 0:
                yield Span(start, end + 3)


def _visible(text: str) -> str:
    """Plain line ends, and no front matter, comments or code blocks."""
    body = split_front_matter(re.sub(r"\r(?!\n)", "\n", text))[1]
    text = "\n" * (len(text) - len(body)) + body.replace("\r\n", " \n")
    if "#\u00a0" in text:  # A heading pasted from a web page.
        text = text.replace("#\u00a0", "# ")
    if text.startswith("\ufeff"):
        text = "\n" + text[1:]
    text = _blank_spans(text, comments(text))
    fences = [match.span() for match in _FENCE.finditer(text)] if "```" in text else []
    return _blank_spans(text, [(one[0], other[1]) for one, other in zip(fences[::2], fences[1::2], strict=False)])


def _blank_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    pieces = []
    position = 0
    for start, end in spans:
        pieces += [text[position:start], " " * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])
