"""Starts the command line."""

import gc
import sys


def run() -> int:
    try:
        if sys.platform == "linux" and sys.argv[1:2] == ["launch"]:
            from beatwise.cli.launcher.server import served

            if (status := served(sys.argv[1:])) is not None:
                return status
        from beatwise.support.collector import OBJECTS_BETWEEN_COLLECTIONS

        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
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
