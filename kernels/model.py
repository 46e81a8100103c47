"""What a kernel is: a generator with parameters, and the routine that it writes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

M55, M4, M3 = "cortex-m55", "cortex-m4", "cortex-m3"
Parameter = int | str


class ParameterError(ValueError):
    """No kernel exists for these parameters."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise ParameterError(message)


@dataclass(frozen=True)
class Buffer:
    """An argument of the timed call that points to so many random bytes."""

    size: int


@dataclass(frozen=True)
class Routine:
    """One source file, which exports the one function `name`."""

    name: str
    text: str
    declaration: str  # for the C header: a comment with layouts and ranges, then the prototype
    sample: tuple[int | bytes | Buffer, ...]  # the arguments of the call that is timed
    calls: tuple[Routine, ...] = ()  # what it must be linked with
    language: Literal["s", "c"] = "s"

    @property
    def file(self) -> str:
        return f"{self.name}.{self.language}"

    def with_callees(self) -> tuple[Routine, ...]:
        """Itself first, then all that it needs, each once."""
        return tuple({routine.name: routine for routine in self._reached()}.values())

    def _reached(self) -> Iterator[Routine]:
        yield self
        for callee in self.calls:
            yield from callee._reached()


@dataclass(frozen=True)
class Published:
    """Figures for the same work by others."""

    cycles: int | None  # measured on hardware, by the same method
    source: str  # the title of a paper, or the name of a project
    modelled: int | None = None  # the authors' code under `beatwise run`
    best: int | None = None  # the source's best count for the job, by whichever method
    unlike: str | None = None  # why the figures are not like for like


@dataclass(frozen=True)
class Kernel:
    name: str
    cpu: str
    summary: str
    generate: Callable[..., Routine]  # takes the function's name, then the parameters by keyword
    defaults: Mapping[str, Parameter] = field(default_factory=dict)
    published: Published | None = None

    def routine(self, **parameters: Parameter) -> Routine:
        """Parameters that differ from the defaults show in the name, so that both can be linked."""
        for key, value in parameters.items():
            self._check(key, value)
        chosen = {**self.defaults, **parameters}
        changed = [f"_{key}{value}" for key, value in chosen.items() if value != self.defaults[key]]
        return self.generate(self.name + "".join(changed), **chosen)

    def _check(self, key: str, value: Parameter) -> None:
        known = ", ".join(self.defaults) or "none"
        require(key in self.defaults, f"there is no parameter '{key}'; it takes {known}")
        if isinstance(self.defaults[key], int):
            require(type(value) is int and 0 <= value < 1 << 32, f"{key} must be a 32-bit number")
        else:
            word = isinstance(value, str) and value.isascii() and value.isidentifier()
            require(word, f"{key} must be a word, such as {self.defaults[key]}")
