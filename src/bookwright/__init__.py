"""Bookwright: write novels that hold together."""

__version__ = "0.1.0"
