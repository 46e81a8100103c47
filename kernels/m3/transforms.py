"""The incomplete transforms of Z_q[X]/(X^n - 1), for n three times a power of two.

By Good's trick X = u * v with u^3 = 1, and only v is evaluated. So the base product is cyclic and
needs no twiddles. The coefficients stand in 16 rows: one pass transforms the columns and one the
rows, and the first of them twists its outputs. Within a pass all roots are small constants.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from beatwise.kernels import papers
from beatwise.kernels.m3 import fermat
from beatwise.kernels.m3.butterflies import Dft
from beatwise.kernels.m3.field import Field, Range, Value
from beatwise.kernels.m3.passes import Pass, sweep
from beatwise.kernels.m3.rings import CHUNK, check_length, field_of, macros_for
from beatwise.kernels.model import M3, Buffer, Kernel, Published, Routine
from beatwise.kernels.numbers import root_of_unity
from beatwise.kernels.text import SEPARATE_BUFFERS, Lines, address, routine, table

_ROWS = 16
# The row pass only adds and subtracts its first and middle inputs, so those may stay large.
_ONLY_ADDED = Range.around_zero(1 << 27)


@dataclass(frozen=True)
class _Grid:
    field: Field
    n: int
    root: int  # of order n/3

    @property
    def width(self) -> int:
        return self.n // _ROWS

    def power(self, exponent: int) -> int:
        return pow(self.root, exponent, self.field.q)

    def column_dft(self, *, twisted: bool) -> Dft:
        return Dft(self.field, self.power(self.width), _ROWS, twisted)

    def row_dft(self, *, twisted: bool) -> Dft:
        return Dft(self.field, self.power(_ROWS), self.width // 3, twisted)

    def columns_of(self, power_of_u: int) -> list[int]:
        """Good's permutation: those that hold this power of u, by their power of v."""
        return sorted(range(power_of_u, self.width, 3), key=lambda at: at % (self.width // 3))


def _grid(n: int, q: int, direction: int) -> _Grid:
    check_length(n)
    return _Grid(field_of(q), n, pow(root_of_unity(n // 3, q), direction, q))


def forward(name: str, n: int, q: int) -> Routine:
    grid = _grid(n, q, 1)
    field, width = grid.field, grid.width
    # Of 128 points modulo 65537, three in four twiddles of the even columns are powers of two.
    # Those columns are written out, so that they can shift.
    step = 2 if q == fermat.Q and fermat.is_shift(grid.power(4)) else 1
    looped = range(step - 1, width, step)
    ranges = [
        _ONLY_ADDED if at not in looped and at % (width // 6) == 0 else field.twisted
        for at in range(width)
    ]
    written_out = [_one_column(grid, at, ranges[at]) for at in range(width) if at not in looped]
    column = _looped_column(grid, looped)
    body = [
        _start(name, field),
        [each.body() for each in written_out],
        sweep(f".L{name}_columns", len(looped), column.body(), {"r0": 4 * step, "r1": 2 * step}),
        sweep(f".L{name}_rows", _ROWS, _forward_row(grid, ranges), {"r0": 4 * width}),
        "bx lr",
    ]
    twiddles = [twiddle for each in (*written_out, column) for twiddle in each.twiddles()]
    description = f"""
        Transforms {n // 2} chunks of {CHUNK} modulo {q}, with zeros for the upper half.
        With k = row + 16 * column, out[{width} * row + 3 * column + j] is congruent to the sum
        of chunks[i] * {grid.root}^(i * k) over all i = j modulo 3. It lies in {field.operands}.
    """
    return routine(
        name,
        description=description,
        arguments=f"int32_t out[{n}], const uint16_t chunks[{n // 2}]",
        contract=f"{SEPARATE_BUFFERS} modulus={q}\n"
        f"in(r1)=u16[{n // 2}]:{CHUNK} out(r0)=s32[{n}]:{field.operands}",
        macros=macros_for(body, field.macros),
        body=body,
        tables=table(f"{name}_twiddles", 32, twiddles, alignment=4),
        sample=(Buffer(4 * n), Buffer(n)),
    )


def _looped_column(grid: _Grid, columns: Sequence[int]) -> Pass:
    """The code for the first of `columns`, which a loop runs on each in turn."""
    column = Pass(grid.field)
    for row, x in _column_values(grid, column, columns[0], (True, True)):
        factors = [grid.power(row * at) for at in columns]
        column.store_twisted(x, grid.width * row + columns[0], factors)
    return column


def _one_column(grid: _Grid, at: int, target: Range) -> Pass:
    column = Pass(grid.field)
    for row, x in _column_values(grid, column, at, (False, not fermat.is_shift(grid.power(at)))):
        factor, place = grid.power(row * at), grid.width * row + at
        if fermat.is_shift(factor):
            column.store(fermat.shifted(column.code, x, factor, target), place, target)
        else:
            column.store_twisted(x, place, [factor])
    return column


def _column_values(
    grid: _Grid, column: Pass, at: int, twisted: tuple[bool, bool]
) -> Iterator[tuple[int, Value]]:
    """With a zero upper half, the first layer only copies: the even and odd rows start alike.

    `twisted` says of those two sets of rows whether they go on to `store_twisted`.
    """
    places = dict.fromkeys(range(at, grid.n // 2, grid.width), CHUNK)
    for parity in (0, 1):
        chunks = column.load(places, "ldrh {}, [r1, #2 * {}]")
        yield from grid.column_dft(twisted=twisted[parity]).outputs(column.code, chunks, parity)


def _forward_row(grid: _Grid, ranges: Sequence[Range]) -> Lines:
    row, dft = Pass(grid.field), grid.row_dft(twisted=False)
    for j in range(3):
        places = {at: ranges[at] for at in grid.columns_of(j)}
        for k, x in dft.outputs(row.code, row.load(places)):
            row.store(x, 3 * k + j, grid.field.operands)
    return row.body()


def inverse(name: str, n: int, q: int) -> Routine:
    grid = _grid(n, q, -1)
    field, row = grid.field, _inverse_row(grid)
    body = [
        _start(name, field),
        sweep(f".L{name}_rows", _ROWS, row.body(), {"r0": 4 * grid.width}),
        sweep(f".L{name}_columns", grid.width, _inverse_column(grid), {"r0": 4}),
        "bx lr",
    ]
    description = f"""
        Undoes the forward transform of length {n} modulo {q}, and with it the factor that the base
        product brings in. Takes values of {field.products}, and gives coefficients of
        {field.residues} in their natural order.
    """
    return routine(
        name,
        description=description,
        arguments=f"int32_t values[{n}]",
        contract=f"{SEPARATE_BUFFERS} modulus={q}\n"
        f"in(r0)=s32[{n}]:{field.products} out(r0)=s32[{n}]:{field.residues}",
        macros=macros_for(body, field.macros),
        body=body,
        tables=table(f"{name}_twiddles", 32, row.twiddles(), alignment=4),
        sample=(Buffer(4 * n),),
    )


def _inverse_row(grid: _Grid) -> Pass:
    field = grid.field
    row, dft = Pass(field), grid.row_dft(twisted=True)
    scale = pow(grid.n // 3 * field.product_factor, -1, field.q)
    for j in range(3):
        values = row.load(dict.fromkeys(range(j, grid.width, 3), field.products))
        for k, x in dft.outputs(row.code, values):
            at = grid.columns_of(j)[k]
            row.store_twisted(x, at, [scale * grid.power(each * at) for each in range(_ROWS)])
    return row


def _inverse_column(grid: _Grid) -> Lines:
    column, dft = Pass(grid.field), grid.column_dft(twisted=False)
    values = column.load(dict.fromkeys(range(0, grid.n, grid.width), grid.field.twisted))
    for row, x in dft.outputs(column.code, values):
        column.store(x, grid.width * row, grid.field.residues)
    return column.body()


def _start(name: str, field: Field) -> Lines:
    return [address("r<twiddles>", f"{name}_twiddles"), field.constants]


def _kernel(stem: str, n: int, q: int, cycles: int, modelled: int | None = None) -> Kernel:
    is_inverse = stem in ("intt", "ifnt")
    summary = f"{'Inverse' if is_inverse else 'Forward'} transform of length {n} modulo {q}"
    published = Published(cycles, papers.SMALL_INTEGERS, modelled)
    generate = inverse if is_inverse else forward
    return Kernel(f"intmul_{stem}_{n}_m3", M3, summary, generate, {"n": n, "q": q}, published)


FORWARD = (
    _kernel("ntt", 384, 12289, 12_409, 12_358),
    _kernel("fnt", 384, 65537, 7_635, 7_582),
    _kernel("ntt", 768, 25601, 31_491),
    _kernel("fnt", 768, 65537, 19_892),
)
INVERSE = (
    _kernel("intt", 384, 12289, 15_130, 15_083),
    _kernel("ifnt", 384, 65537, 11_090, 11_043),
    _kernel("intt", 768, 25601, 36_227),
    _kernel("ifnt", 768, 65537, 25_015),
)
KERNELS = (*FORWARD, *INVERSE)
