"""Small discrete Fourier transforms in registers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from beatwise.kernels.m3.field import Field, Value


@dataclass(frozen=True)
class Dft:
    """Evaluation at the powers of `root`, which has order `size`."""

    field: Field
    root: int
    size: int
    twisted: bool  # whether the outputs go on to `Field.twist`

    def outputs(
        self, code: list[str], block: Sequence[Value], first: int = 0
    ) -> Iterator[tuple[int, Value]]:
        """Each (k, value at root^k) as soon as it is computed, so that it can leave its register.

        A block of m coefficients gives those at k = first, first + size/m, and so on.
        """
        if self.twisted and (lift := self._lift(block, first)):
            code.append(f"add {block[0]}, {block[0]}, #{lift:#x} // a multiple of q")
            block = [block[0].having(block[0].range.offset(lift)), *block[1:]]
        if len(block) == 1:
            yield first, block[0]
            return
        half = len(block) // 2
        pairs = list(zip(block[:half], block[half:], strict=True))
        root = pow(self.root, first * half, self.field.q)
        sums, differences = zip(*self.field.butterflies(code, pairs, root), strict=True)
        yield from self.outputs(code, sums, first)
        yield from self.outputs(code, differences, first + self.size // len(block))

    def _lift(self, block: Sequence[Value], first: int) -> int:
        """The constant coefficient is a term of every output, so one addition lifts them all."""
        rehearsal = replace(self, twisted=False).outputs([], block, first)
        return self.field.lift([value for _, value in rehearsal])
