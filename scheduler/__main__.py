"""Starts the command line."""

import gc
import sys

from beatwise.support.collector import OBJECTS_BETWEEN_COLLECTIONS


def run() -> int:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        from beatwise.cli.main import main
        from beatwise.support.streams import print_any_text

        print_any_text()
        return main(sys.argv[1:])  # left to find them, click would expand `*` and `~` on Windows
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()  # or the interpreter would collect everything once more on its way out


if __name__ == "__main__":
    if not sys.flags.safe_path:
        del sys.path[0]  # the current folder, which `python -m` puts there
    sys.exit(run())
