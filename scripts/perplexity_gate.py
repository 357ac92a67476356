#!/usr/bin/env python3
"""Find the passages that a language model finds too predictable. Run it with --help."""

import os
import sys

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
    from _bootstrap import launch

    launch("perplexity_gate", sys.argv[1:])
