"""A book's own rules: the front matter of `bible/style.md`, laid over the defaults."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from bookwright.errors import BookwrightError
from bookwright.style.rules import QUOTE_STYLES, SCOPES, SEVERITIES, Rule, Rules, default_rules
from bookwright.text import read_text, split_front_matter

#: Keys that are there for the writer and the linters.
_NOT_OURS = ("pov", "tense")
_SHARES = ("min", "max")
_LONGEST_TERM = 200


def load_rules(style_md: Path | None) -> Rules:
    """The rules of the book whose style sheet this is. None, a missing file or no front matter gives the defaults."""
    if style_md is None or not style_md.exists():
        return default_rules()
    text = read_text(style_md)
    front = split_front_matter(text)[0]
    fence = re.match(r"\s*---[ \t]*\n", text)
    if fence and front is None:
        # Taking this for prose would switch the author's rules off without a word.
        raise BookwrightError(
            "The settings at the top cannot be read.",
            path=style_md,
            line=fence[0].count("\n"),
            remedy="Write each as `key: value`, and end them with a line of three dashes.",
        )
    if not fence or not front:
        return default_rules()
    return _Sheet(front, style_md, fence[0].count("\n") + 1).rules()


class _Sheet:
    def __init__(self, front: str, path: Path, first_line: int) -> None:
        from bookwright.text.yamlfile import parse_yaml  # Only a book pays for this import.

        self.path = path
        self.doc = parse_yaml(front, path, first_line)

    def rules(self) -> Rules:
        rules = dict(default_rules())
        lists = {rule.terms_from: rule for rule in rules.values() if rule.terms_from}
        data = self._mapping(self.doc.data, (), [*lists, "rules", *_NOT_OURS])
        for key, rule in lists.items():
            if terms := self._terms(data.get(key), key):
                rules[rule.name] = rule._replace(terms=terms, severity=rule.severity_when_set)
        for name, value in self._mapping(data.get("rules"), ("rules",), rules).items():
            rules[name] = self._adjusted(rules[name], value)
        return rules

    def _terms(self, value: Any, key: str) -> tuple[str, ...]:
        terms = []
        for index, item in enumerate(value.split(",") if isinstance(value, str) else value or ()):
            if isinstance(value, dict) or not isinstance(item, str | None) or len(item or "") > _LONGEST_TERM:
                self._fail(
                    (key, index),
                    f"`{key}` takes a list of words or short phrases.",
                    "Write it as [one, another], with double quotes around any phrase that holds a colon or a comma.",
                )
            if item and item.strip():
                terms.append(self._choice(item, (key, index), QUOTE_STYLES) if key == "quotes" else item.strip())
        return tuple(dict.fromkeys(terms))

    def _adjusted(self, rule: Rule, value: Any) -> Rule:
        at = ("rules", rule.name)
        allowed = ["severity", *(["scope"] if rule.scope else []), *rule.limits]
        for key, item in self._mapping({"severity": value} if isinstance(value, str) else value, at, allowed).items():
            if key == "severity":
                rule = rule._replace(severity=self._choice(item, (*at, key), SEVERITIES))
            elif key == "scope":
                rule = rule._replace(scope=self._choice(item, (*at, key), SCOPES))
            else:
                rule = rule._replace(limits={**rule.limits, key: self._number(item, (*at, key))})
        if rule.limits.get("min", 0) > rule.limits.get("max", 1):
            self._fail(at, "`min` is above `max`.", "Swap them.")
        return rule

    def _number(self, value: Any, at: tuple[str, ...]) -> float:
        text = str(value).strip()
        if at[-1] in _SHARES:
            match = re.fullmatch(r"(\d{1,3}|\d{0,3}[.,]\d{1,9}) ?(%?)", text)
            if match and (share := float(match[1].replace(",", ".")) / (100 if match[2] else 1)) <= 1:
                return share
            self._fail(at, f"`{at[-1]}` is not a share.", "Write a percentage such as 30%, or a number from 0 to 1.")
        if not re.fullmatch(r"\d{1,7}", text) or (int(text) == 0 and at[-1] != "limit"):
            self._fail(at, f"`{at[-1]}` is not a count.", "Write a whole number above 0, in digits only.")
        return int(text)

    def _mapping(self, value: Any, at: tuple[str, ...], allowed: Collection[str]) -> dict[str, Any]:
        if not isinstance(value, dict | None):
            self._fail(at, "Settings are expected here.", f"Write `key: value` lines, with {', '.join(allowed)}.")
        for key in value or ():
            if key not in allowed:
                self._fail((*at, key), f"There is no setting `{key}` here.", _suggest(key, allowed))
        return value or {}

    def _choice(self, value: Any, at: tuple[str | int, ...], allowed: Collection[str]) -> str:
        choice = str(value or "").strip().lower()
        if choice not in allowed:
            self._fail(at, f"`{value or ''}` is not one of the choices.", _suggest(choice, allowed))
        return choice

    def _fail(self, at: tuple[str | int, ...], message: str, remedy: str) -> NoReturn:
        raise BookwrightError(message, path=self.path, line=self.doc.line(*at), remedy=remedy)


def _suggest(given: str, allowed: Collection[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(given.lower(), list(allowed), n=1)
    return f"Did you mean `{close[0]}`?" if close else f"Use one of: {', '.join(allowed)}."
