"""A book's own rules: the front matter of `bible/style.md`, laid over its calibration and the defaults."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, NoReturn

from bookwright.errors import BookwrightError
from bookwright.style.rules import QUOTE_STYLES, SCOPES, SEVERITIES, Rule, Rules, default_rules, made_strict, suggest
from bookwright.text import read_text, split_front_matter

#: Keys that are there for the writer and the linters.
_NOT_OURS = ("pov", "tense")
_SHARES = ("min", "max")
_LONGEST_TERM = 200
#: These multiply the work of finding echoes.
_GREATEST = {"min_words": 30, "scenes": 200}
_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")


def load_rules(style_md: Path | None, calibration: Path | None = None) -> Rules:
    """The rules of the book whose style sheet this is. None, a missing file or no front matter sets nothing.

    What the sheet leaves unset comes from the `style:` section of the calibration file, by default `calibration.yaml`
    beside the sheet, and then from the defaults.
    """
    rules = default_rules()
    if calibration is None and style_md is not None and style_md.with_name("calibration.yaml").exists():
        calibration = style_md.with_name("calibration.yaml")
    if calibration is not None:
        rules = _Sheet(read_text(calibration), calibration, 1).calibrated(rules)
    if style_md is None or not style_md.exists():
        return rules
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
        return rules
    return _Sheet(front, style_md, fence[0].count("\n") + 1).rules(rules)


class _Sheet:
    def __init__(self, front: str, path: Path, first_line: int) -> None:
        from bookwright.text.yamlfile import parse_yaml  # Only a book pays for this import.

        self.path = path
        self.doc = parse_yaml(front, path, first_line)

    def calibrated(self, base: Rules) -> Rules:
        data = self.doc.data
        if not isinstance(data, dict) or not {"style", "gate"} & data.keys():
            self._fail((), "This is not a calibration: it has no `style:`.", "Make one with `bookwright calibrate`.")
        return self._section(base, data.get("style"), "style")

    def rules(self, base: Rules) -> Rules:
        rules = dict(base)
        lists = {rule.terms_from: rule for rule in rules.values() if rule.terms_from}
        data = self._mapping(self.doc.data, (), [*lists, "strict", "rules", *_NOT_OURS])
        for key, rule in lists.items():
            if terms := self._terms(data.get(key), key):
                rules[rule.name] = rule._replace(terms=terms, severity=rule.severity_when_set)
        if self._choice(data.get("strict") or "no", ("strict",), _YES + _NO) in _YES:
            rules = dict(made_strict(rules))
        return self._section(rules, data.get("rules"), "rules")

    def _section(self, rules: Rules, value: Any, key: str) -> Rules:
        given = self._mapping(value, (key,), rules)
        return {name: self._adjusted(rule, given.get(name), (key, name)) for name, rule in rules.items()}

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

    def _adjusted(self, rule: Rule, value: Any, at: tuple[str, str]) -> Rule:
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
        if int(text) > _GREATEST.get(at[-1], int(text)):
            self._fail(at, f"`{at[-1]}` is too large.", f"Write {_GREATEST[at[-1]]} or less.")
        return int(text)

    def _mapping(self, value: Any, at: tuple[str, ...], allowed: Collection[str]) -> dict[str, Any]:
        if not isinstance(value, dict | None):
            self._fail(at, "Settings are expected here.", f"Write `key: value` lines, with {', '.join(allowed)}.")
        for key in value or ():
            if key not in allowed:
                self._fail((*at, key), f"There is no setting `{key}` here.", suggest(key, allowed))
        return value or {}

    def _choice(self, value: Any, at: tuple[str | int, ...], allowed: Collection[str]) -> str:
        choice = str(value or "").strip().lower()
        if choice not in allowed:
            self._fail(at, f"`{value or ''}` is not one of the choices.", suggest(choice, allowed))
        return choice

    def _fail(self, at: tuple[str | int, ...], message: str, remedy: str) -> NoReturn:
        raise BookwrightError(message, path=self.path, line=self.doc.line(*at), remedy=remedy)
