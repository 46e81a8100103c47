"""A file made ready to be called, any number of times."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from beatwise.driver.options import Options
from beatwise.driver.workload import prepare
from beatwise.driver.writing import write_out
from beatwise.execute.call import DEFAULT_MAX_STEPS, Argument, Execution, execute
from beatwise.execute.executable import Executable, decoded
from beatwise.execute.harness import harness_files
from beatwise.frontend.machine.cross_check import checked_assembly
from beatwise.frontend.machine.load import image_in
from beatwise.frontend.source.loading import load_source
from beatwise.frontend.source.model import Source
from beatwise.support.collector import collector_paused


class Runner:
    def __init__(self, path: Path, options: Options) -> None:
        self._executable = load_executable(path, options)
        self.files = options.files_behind(path, self._executable.source)

    def call(
        self,
        function: str | None = None,
        arguments: Sequence[Argument] = (),
        max_steps: int = DEFAULT_MAX_STEPS,
    ) -> Execution:
        """Each call starts from the file's own data. The caller's buffers stay as they are."""
        return execute(self._executable, function, arguments, max_steps)

    def harness(self, arguments: Sequence[Argument], execution: Execution) -> dict[str, str]:
        """The files of a program that times, on a board, the call that gave `execution`."""
        return harness_files(self._executable, arguments, execution)


@collector_paused()
def load_executable(path: Path, options: Options) -> Executable:
    if (image := image_in(path, options.target)) is not None:
        labels = {name: symbol.address for name, symbol in image.symbols.items()}
        return decoded(image, labels, lambda _: None, None)
    source = load_source(path, options.source, options.target)
    if any(statement.symbolic for statement in source.statements):
        source = _allocated(path, options)
    assembly, _ = checked_assembly(source)
    return decoded(assembly.image, assembly.labels(), assembly.origin_at, source)


def allocated_text(path: Path, options: Options) -> bytes:
    """Symbolic code in its written order, with registers, spills and a frame."""
    return write_out(prepare(path, options), {}, left=(), encoder=None)


def _allocated(path: Path, options: Options) -> Source:
    text = allocated_text(path, options)
    renamed = path.with_name(f"{path.stem}.allocated{path.suffix}")
    return load_source(renamed, options.source, options.target, text)
