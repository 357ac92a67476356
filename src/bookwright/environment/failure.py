"""Report an error that came before a command's own error boundary was in place."""

import json
import os
import sys
import traceback

from bookwright.errors import BookwrightError


def report(error: Exception, *, as_json: bool) -> int:
    if os.environ.get("BOOKWRIGHT_DEBUG"):
        traceback.print_exception(error)
    if isinstance(error, BookwrightError):
        message = str(error)
    else:
        message = (
            f"Bookwright could not run ({type(error).__name__}: {error}). "
            "Set BOOKWRIGHT_DEBUG=1 and run it again to get details for a bug report."
        )
    print(message, file=sys.stderr)
    if as_json:
        print(json.dumps({"error": message}))
    return 2
