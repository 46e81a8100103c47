"""One file for each core: its machine and its timing."""

from pathlib import Path

CORE_FILES = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
