"""`bookwright setup perplexity`: the author's yes to the one part that has to be compiled."""

import importlib.util
import sys
from typing import Annotated

import typer

from bookwright.cli.boundary import progress
from bookwright.environment.store import running_environment
from bookwright.errors import BookwrightError


def setup(what: Annotated[str, typer.Argument(help="The part to set up: perplexity.")]) -> None:
    """Install the perplexity check and its model. It compiles for several minutes and needs a C++ compiler."""
    from bookwright.environment import extra
    from bookwright.perplexity.models import DEFAULT_MODEL, fetch

    if what != "perplexity":
        raise BookwrightError(
            f"There is nothing called {what!r} to set up.", remedy="Try `bookwright setup perplexity`."
        )
    if extra.switched_off():
        raise BookwrightError(
            "BOOKWRIGHT_PERPLEXITY is off, so nothing was installed.", remedy="Unset it and try again."
        )
    if environment := running_environment():
        extra.install(environment, retry=True)
    elif importlib.util.find_spec("llama_cpp") is None:
        raise BookwrightError(
            f"Bookwright did not make this Python's environment ({sys.prefix}), so it installs nothing there.",
            remedy='Install Bookwright with its extra (in a clone, `pip install ".[perplexity]"`) and try again.',
        )
    fetch(DEFAULT_MODEL, progress)
    print("The perplexity check is ready.")
