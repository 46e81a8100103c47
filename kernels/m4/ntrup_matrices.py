"""Small matrices modulo q, applied to columns of 16-bit or 8-bit coefficients with `smlad`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from beatwise.kernels.m4.ntrup_halves import centring_factor, load_centring
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.numbers import centred
from beatwise.kernels.text import Lines, address, table, with_every_register

_RESIDENT = 4  # words of factors that can stay in registers for a whole block


@dataclass(frozen=True)
class Matrix:
    """It takes the block `source` and those after it at the stride, and gives `target` likewise."""

    source: int
    target: int
    rows: Sequence[Sequence[int]]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])


@dataclass(frozen=True)
class Matrices:
    """From the array behind r1 to that behind r0. The results are centred."""

    q: int
    size: int  # coefficients in a block
    stride: int  # in blocks
    source_bytes: int  # of a coefficient
    matrices: Sequence[Matrix]

    def body(self) -> Lines:
        loops = [
            self._loop(outputs, inputs, len(list(alike)))
            for (outputs, inputs), alike in groupby(self._sorted(), lambda matrix: matrix.shape)
        ]
        bases = ["mov r<targets>, r0", "mov r<sources>, r1"]
        return with_every_register(
            [bases, load_centring(self.q), address("r<table>", ".Lmatrices"), loops]
        )

    def table(self) -> Lines:
        """For each matrix, two offsets in bytes and then its rows, each filled up to a word."""
        undo = pow(centring_factor(self.q), -1, self.q)
        entries: list[int] = []
        for matrix in self._sorted():
            entries += [
                matrix.source * self.size * self.source_bytes,
                matrix.target * self.size * 2,
            ]
            for row in matrix.rows:
                entries += [centred(factor * undo, self.q) for factor in row] + [0] * (len(row) % 2)
        return table(".Lmatrices", 16, entries, 4)

    def _sorted(self) -> list[Matrix]:
        return sorted(self.matrices, key=lambda matrix: matrix.shape)

    def _loop(self, outputs: int, inputs: int, count: int) -> Lines:
        words, label = -(-inputs // 2), f"matrices{outputs}x{inputs}"
        factors = [
            [f"ldr r<m{row}_{j}>, [r<table>, #{4 * (1 + row * words + j)}]" for j in range(words)]
            for row in range(outputs)
        ]
        resident = outputs * words <= _RESIDENT
        columns = [
            self._load_columns(inputs),
            [
                [() if resident else factors[row], self._output(row, inputs)]
                for row in range(outputs)
            ],
            "add r<target>, r<target>, #4",
        ]
        matrix = [
            "ldrh r<source>, [r<table>]",
            "ldrh r<target>, [r<table>, #2]",
            factors if resident else (),
            "add r<source>, r<source>, r<sources>",
            "add r<target>, r<target>, r<targets>",
            loop(f"{label}_columns", self.size // 2, columns),
            f"add r<table>, r<table>, #{4 * (1 + outputs * words)}",
        ]
        return loop(label, count, matrix)

    def _load_columns(self, inputs: int) -> Lines:
        """Two columns, as pairs of rows in r<left j> and r<right j>. An odd row stays as it is."""
        width = self.source_bytes
        load, stride = "ldr" if width == 2 else "ldrh", self.stride * self.size * width
        lines = [f"{load} r<x{j}>, [r<source>, #{j * stride}]" for j in range(1, inputs)]
        lines.append(f"{load} r<x0>, [r<source>], #{2 * width}")
        for j in range(inputs // 2):
            left, right, x, y = f"r<left{j}>", f"r<right{j}>", f"r<x{2 * j}>", f"r<x{2 * j + 1}>"
            lines.append(f"pkhbt {left}, {x}, {y}, lsl #16")
            if width == 2:
                lines.append(f"pkhtb {right}, {y}, {x}, asr #16")
            else:
                lines += [f"sxtb16 {right}, {left}, ror #8", f"sxtb16 {left}, {left}"]
        if inputs % 2 and width == 1:
            last = f"r<x{inputs - 1}>"
            lines += [f"pkhbt {last}, {last}, {last}, lsl #8", f"sxtb16 {last}, {last}"]
        return lines

    def _output(self, row: int, inputs: int) -> Lines:
        lines: list[Lines] = []
        for column, (side, half) in enumerate((("left", "b"), ("right", "t"))):
            terms = [("smuad", "smlad", f"{side}{j}") for j in range(inputs // 2)]
            terms += [(f"smul{half}b", f"smla{half}b", f"x{inputs - 1}")] * (inputs % 2)
            for j, (first, further, data) in enumerate(terms):
                operands = f"r<sum>, r<{data}>, r<m{row}_{j}>"
                lines.append(f"{further} {operands}, r<sum>" if j else f"{first} {operands}")
            offset = 2 * (row * self.stride * self.size + column)
            lines += ["centre r<sum>", f"strh r<sum>, [r<target>, #{offset}]"]
        return lines
