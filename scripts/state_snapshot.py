#!/usr/bin/env python3
"""Rebuild a book's state/ from its ledger. Run it with --help."""

import os
import sys

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
    from _bootstrap import launch

    launch("state_snapshot", sys.argv[1:])
