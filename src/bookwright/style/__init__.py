"""The style checker: a book's rules, applied to a text."""

from bookwright.style.checker import check, find_echoes
from bookwright.style.findings import Finding, Report
from bookwright.style.rules import Rules
from bookwright.style.settings import load_rules

__all__ = ["Finding", "Report", "Rules", "check", "find_echoes", "load_rules"]
