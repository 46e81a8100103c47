"""A file made ready to be called, any number of times."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from beatwise.driver.options import Options
from beatwise.execute.call import DEFAULT_MAX_STEPS, Argument, Execution, execute
from beatwise.execute.executable import load_executable
from beatwise.execute.harness import harness_files


class Runner:
    def __init__(self, path: Path, options: Options) -> None:
        self._core, self._executable = options.core, load_executable(path, options)
        self.files = options.files_behind(path, self._executable.source)

    def call(
        self,
        function: str | None = None,
        arguments: Sequence[Argument] = (),
        max_steps: int = DEFAULT_MAX_STEPS,
    ) -> Execution:
        """Each call starts from the file's own data. The caller's buffers stay as they are."""
        return execute(self._core, self._executable, function, arguments, max_steps)

    def harness(self, arguments: Sequence[Argument], execution: Execution) -> dict[str, str]:
        """The files of a program that times, on a board, the call that gave `execution`."""
        return harness_files(self._core, self._executable, arguments, execution)
