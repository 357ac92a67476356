"""Giving a model's straight quote marks the book's curly ones, which would otherwise cost a round of revision."""

from __future__ import annotations

import re

_OPENS_AFTER = "([{\"“‘'"
_ELISION = re.compile(r"(?:\d\d|em|tis|twas|til|cause|n)\b", re.IGNORECASE)


def curl(text: str, before: str = "", after: str = "") -> str:
    """Curl the quote marks of English text. `before` and `after` are what it will stand between."""
    whole = before + text + after

    def curled(mark: re.Match[str]) -> str:
        at = len(before) + mark.start()
        previous, rest = whole[:at].rstrip("*_")[-1:], whole[at + 1 :]
        speech_follows = rest.lstrip("*_")[:1].isalnum()
        opens = not previous or previous.isspace() or (previous in _OPENS_AFTER + "—–" and speech_follows)
        if mark.group() == '"':
            return "“" if opens else "”"
        closed_later = re.search(r"[.,!?—]['’](?!\w)|\w['’](?!\w)", rest.partition("\n")[0])
        return "‘" if opens and closed_later and not _ELISION.match(rest) else "’"

    return re.sub("[\"']", curled, text)


def match_quotes(new: str, text: str, start: int, end: int, language: str) -> str:
    """A rewrite of `text[start:end]` in the kind of quote marks, curly or straight, that the text mostly has."""
    if sum(map(text.count, "\"'")) > sum(map(text.count, "“”‘’")):
        return new.translate(str.maketrans("“”‘’", "\"\"''")) if language == "en" else new.replace("’", "'")
    if not any(mark in text for mark in "“”‘’"):
        return new
    return (
        curl(new, text[max(start - 200, 0) : start], text[end : end + 2000])
        if language == "en"
        else new.replace("'", "’")
    )
