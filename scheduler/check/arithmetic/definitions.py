"""The user's Python: the reference, and tables of constants."""

from __future__ import annotations

import runpy
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from operator import index
from pathlib import Path
from typing import Any

from beatwise.frontend.contract.model import Numbers
from beatwise.support.errors import InputError, Origin, suggestion

Reference = Callable[..., Any]


class Untrusted(Exception):
    """A comment names Python, and the user has not allowed that to run."""


@dataclass
class Definitions:
    """Each file runs once. A comment names it from its own folder, an option from the current."""

    trust: bool = False  # in the Python that comments name
    _files: dict[Path, Mapping[str, Any]] = field(default_factory=dict)

    def lookup(self, text: str, origin: Origin | None) -> Any:
        if origin is not None and not self.trust:
            raise Untrusted(f"a comment names {text}, which is Python; --trust lets it run")
        file, _, name = text.rpartition(":")
        path = (Path(origin.file).parent if origin else Path()) / file
        if path not in self._files:
            if not path.is_file():
                raise InputError(f"there is no file {path}", origin)
            with users_code(str(path), origin), _importing_from(path.parent):
                self._files[path] = runpy.run_path(str(path))
        if name not in self._files[path]:
            hint = suggestion(name, self._files[path])
            raise InputError(f"{path} defines no '{name}'{hint}", origin)
        return self._files[path][name]

    def table(self, numbers: Numbers, count: int) -> list[int] | None:
        """A table may give its entries signed or unsigned."""
        if numbers.table is None:
            return None
        found = self.lookup(numbers.table, numbers.origin)
        with users_code(numbers.table, numbers.origin):
            values = [index(value) for value in flattened(found() if callable(found) else found)]
        if len(values) != count:
            raise InputError(
                f"{numbers.table} has {len(values)} entries, not {count}", numbers.origin
            )
        for value in values:
            if not -(1 << numbers.bits - 1) <= value < 1 << numbers.bits:
                message = (
                    f"{numbers.table} holds {value}, which needs more than {numbers.bits} bits"
                )
                raise InputError(message, numbers.origin)
        return values


def flattened(result: Any) -> Sequence[Any]:
    if isinstance(result, Iterable) and not isinstance(result, str | Mapping):
        return [item for part in result for item in flattened(part)]
    return [result]


@contextmanager
def users_code(name: str, origin: Origin | None) -> Iterator[None]:
    """Its faults are bad input, and what it prints must not spoil a report on standard output."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).name in name]
        place = Origin(own[-1].filename, own[-1].lineno or 0, own[-1].line or "") if own else origin
        raise InputError(f"{name} fails with {type(error).__name__}: {error}", place) from None


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
