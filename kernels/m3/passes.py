"""One pass of a transform over its array, which r0 points to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from beatwise.kernels.m3.field import Field, Range, Value
from beatwise.kernels.m3.rings import loop
from beatwise.kernels.text import Lines


class Pass:
    """Collects the code of one row or column, and the twiddles that it loads."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.code: list[str] = []
        self._factors: list[Sequence[int]] = []

    def load(self, places: Mapping[int, Range], form: str = "ldr {}, [r0, #4 * {}]") -> list[Value]:
        values = [Value(f"x{index}", range_) for index, range_ in enumerate(places.values())]
        self.code += ["", *map(form.format, values, places)]
        return values

    def store(self, x: Value, place: int, target: Range) -> None:
        self.field.reduce(self.code, x, target)
        self.code.append(f"str {x}, [r0, #4 * {place}]")

    def store_twisted(self, x: Value, place: int, factors: Sequence[int]) -> None:
        """`factors` has one for each time that the code runs."""
        if set(factors) != {1}:
            self.code.append(f"ldr r<twiddle>, [r<twiddles>, #4 * {len(self._factors)}]")
            self._factors.append(factors)
            x = self.field.twist(self.code, x, factors)
        self.store(x, place, self.field.twisted)

    def body(self) -> Lines:
        step = f"add r<twiddles>, r<twiddles>, #4 * {len(self._factors)}"
        return [self.code, [step] if self._factors else []]

    def twiddles(self) -> list[int]:
        runs = zip(*self._factors, strict=True)
        return [self.field.encoded(factor) for factors in runs for factor in factors]


def sweep(label: str, passes: int, body: Lines, steps: Mapping[str, int]) -> Lines:
    """A loop that steps each pointer by so many bytes, and in the end takes it back."""
    forth = [f"add {pointer}, {pointer}, #{step}" for pointer, step in steps.items()]
    back = [f"sub {pointer}, {pointer}, #{passes * step}" for pointer, step in steps.items()]
    return [loop(label, passes, [body, forth]), back]
