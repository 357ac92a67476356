"""The style checker: a book's rules, applied to a text."""

from bookwright.style.calibration import calibrate
from bookwright.style.checker import check, find_echoes
from bookwright.style.findings import Finding, Report
from bookwright.style.rules import Rules
from bookwright.style.settings import load_rules
from bookwright.style.waivers import Waivers

__all__ = ["Finding", "Report", "Rules", "Waivers", "calibrate", "check", "find_echoes", "load_rules"]
