"""Sets up standard output and standard error."""

import io
import os
import sys


def print_any_text() -> None:
    """Redirected on Windows, they would have a code page that lacks most characters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            encoding = stream.encoding if is_settled else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
