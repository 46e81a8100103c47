"""Spares the tests most of the time that LLVM takes to start, which is many thousand times."""

import re
from threading import Lock

_MAY_READ_FILES = re.compile(rb"\.(inc|macro|irp)", re.IGNORECASE)  # a macro can spell `.include`
_MOST_BYTES = 1 << 18
_MOST_RUNS = 1000


def remembering(run):
    """`toolchain._run`, which assembles a text only once if its folder cannot matter."""
    known, lock = {}, Lock()

    def remembered(command, text):
        if not text or _MAY_READ_FILES.search(text):
            return run(command, text)
        key = text, *(word for word in command if not word.startswith("-I"))
        done = known.get(key) or run(command, text)
        if len(text) + len(done.stdout) <= _MOST_BYTES:
            with lock:
                known.pop(key, None)
                known[key] = done
                if len(known) > _MOST_RUNS:
                    del known[next(iter(known))]
        return done

    return remembered
