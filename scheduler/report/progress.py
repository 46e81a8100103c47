"""A progress bar on the terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Progress = Callable[[str, int, int], None]  # the stage, the work done, and the work in all


@contextmanager
def terminal_progress() -> Iterator[Progress | None]:
    """None unless standard error is a terminal. The bar leaves nothing behind."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("reading", total=None)
        # One more than the total, or rich would take the end of a stage for the end of the job.
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total + 1
        )
