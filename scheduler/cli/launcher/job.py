"""What the launcher asks of the scheduler for one file, and what it gets back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from beatwise.cli.launcher.arguments import Call
from beatwise.cli.launcher.compiler import Made
from beatwise.cli.launcher.compiling import Compiled

Assemble = Callable[[bytes], Made]  # by the user's own assembler


class Settings(NamedTuple):
    """The launcher's own options."""

    options: Mapping[str, Any]  # those that it shares with `optimize`
    files: tuple[str, ...]
    strict: bool
    server: bool

    def takes_file(self, source: str) -> bool:
        """A pattern may match the end of the path, from any folder on."""
        path = Path(source).absolute().as_posix()
        patterns = (each.removeprefix("./") for each in self.files)
        return not self.files or any(fnmatchcase(f"/{path}", f"*/{each}") for each in patterns)

    def takes_function(self, *names: str) -> bool:
        patterns = self.options["functions"]
        return not patterns or any(fnmatchcase(name, each) for name in names for each in patterns)

    @property
    def names_any(self) -> bool:
        return bool(self.files or self.options["functions"])


class Job(NamedTuple):
    call: Call
    settings: Settings
    compiled: Compiled


class Outcome(NamedTuple):
    """Without `made`, the file is to stay as the compiler alone makes it."""

    made: Made | None = None  # accepted
    text: bytes | None = None  # from which it was assembled
    functions: tuple[Mapping[str, Any], ...] = ()  # for the record
    skipped: str | None = None  # why no function was looked at
    warnings: tuple[str, ...] = ()
    status: int = 0  # with --strict
    error: str | None = None  # the whole message, where the file could not be scheduled
