"""The forward and inverse transforms of integer multiplication, by Good's trick."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from beatwise.kernels.m55.intmul_layers import (
    BUTTERFLIES,
    Butterfly,
    Stage,
    loop,
    sweep,
    twiddle_table,
)
from beatwise.kernels.m55.intmul_ring import (
    BLOCKS,
    CHUNK_BOUND,
    LAZY_LAYERS,
    VECTOR_BYTES,
    Ring,
    claim,
    for_each_length,
    published,
)
from beatwise.kernels.m55.modular import barrett_pair, load_modulus
from beatwise.kernels.model import Buffer, Routine
from beatwise.kernels.numbers import bit_reversed
from beatwise.kernels.text import SEPARATE_BUFFERS, Lines, address, constant, routine

_MOST_LAYERS = 3  # in one pass; four are split into two and two
_UNROLLED_COLUMNS = 8  # three loops over so few would be slower, and hardly shorter
_Pointers = Mapping[str, tuple[str, int]]  # the buffer and the block of each register
# An offset reaches only the blocks on either side.
_HALVES = {"r<cyclic>": ("r0", 1), "r<negacyclic>": ("r0", 4)}

_FORWARD_MACROS = r"""
    // Stores a + b behind one pointer and a - b behind the other.
    .macro store_both a, b, plus, minus, offset
    add_subtract q<sum>, q<difference>, \a, \b
    vstrw.32 q<sum>, [\plus, #\offset]
    vstrw.32 q<difference>, [\minus, #\offset]
    .endm

    // Evaluates x0 + x1 * u +- middle * u^2 at u = 1, w and w^2, where w^2 = -1 - w.
    // With the last two rows exchanged, that is x0 + x1 * u^2 +- middle * u.
    .macro split x0, x1, middle, row0, row1, row2
    vadd.i32 q<outer>, \x0, \x1
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row0
    barrett_multiply q<w_x1>, \x1, r<w>, r<w_scaled>
    barrett_multiply q<w_middle>, \middle, r<w>, r<w_scaled>
    vsub.i32 q<outer>, \x0, \x1
    vsub.i32 q<outer>, q<outer>, q<w_x1>
    store_both q<outer>, q<w_middle>, r<cyclic>, r<negacyclic>, \row2
    vadd.i32 q<outer>, \x0, q<w_x1>
    vadd.i32 q<w_middle>, q<w_middle>, \middle
    store_both q<outer>, q<w_middle>, r<negacyclic>, r<cyclic>, \row1
    .endm

    // Evaluates x1 * u + x2 * u^2 +- middle likewise.
    .macro split_constant x1, x2, middle, row0, row1, row2
    vadd.i32 q<outer>, \x1, \x2
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row0
    vsub.i32 q<outer>, \x1, \x2
    barrett_multiply q<w_outer>, q<outer>, r<w>, r<w_scaled>
    vsub.i32 q<outer>, q<w_outer>, \x2
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row1
    vneg.s32 q<outer>, \x1
    vsub.i32 q<outer>, q<outer>, q<w_outer>
    store_both q<outer>, \middle, r<cyclic>, r<negacyclic>, \row2
    .endm
"""

_INVERSE_MACROS = r"""
    // Stores a + b * u + c * u^2 for u = 1, w and w^2, where w^2 = -1 - w.
    .macro radix3 a, b, c, to0, to1, to2
    vsub.i32 q<difference>, \b, \c
    barrett_multiply q<product>, q<difference>, r<w>, r<w_scaled>
    vadd.i32 q<sum>, \a, \b
    vsub.i32 \b, \a, \b
    vadd.i32 q<sum>, q<sum>, \c
    vstrw.32 q<sum>, \to0
    vsub.i32 \c, \a, \c
    vadd.i32 \c, \c, q<product>
    vstrw.32 \c, \to1
    vsub.i32 \b, \b, q<product>
    vstrw.32 \b, \to2
    .endm
"""


def forward(name: str, ring: Ring) -> Routine:
    n = ring.n
    return routine(
        name,
        description=f"""
            Transforms {n // 2} chunks within 2^22, the lower half of a polynomial of length {n},
            modulo q = {ring.q}. The result is {ring.vectors} remainders modulo X^4 - zeta, with
            coefficients within {ring.forward_bound}. The buffers are word-aligned and disjoint.
        """,
        arguments=f"int32_t transform[{n}], const int32_t chunks[{n // 2}]",
        sample=(Buffer(4 * n), Buffer(2 * n)),
        contract=f"""
            {SEPARATE_BUFFERS} modulus={ring.q}
            {claim("in(r1)", n // 2, CHUNK_BOUND)} {claim("out(r0)", n, ring.forward_bound)}
        """,
        macros=(BUTTERFLIES, _FORWARD_MACROS),
        body=_body(ring, stages := [_split_into_blocks(ring), *_forward_layers(ring)]),
        tables=[stage.tables for stage in stages],
    )


def inverse(name: str, ring: Ring) -> Routine:
    n = ring.n
    return routine(
        name,
        description=f"""
            Undoes the transform of length {n} modulo q = {ring.q} in place, but for a factor of
            {ring.vectors}, which the base products have divided out. Takes coefficients within
            {ring.product_bound} and gives them within {ring.inverse_bound}, in natural order.
        """,
        arguments=f"int32_t product[{n}]",
        sample=(Buffer(4 * n),),
        contract=f"""
            {SEPARATE_BUFFERS} modulus={ring.q}
            {claim("in(r0)", n, ring.product_bound)} {claim("out(r0)", n, ring.inverse_bound)}
        """,
        macros=(BUTTERFLIES, _INVERSE_MACROS),
        body=_body(ring, stages := [*_inverse_layers(ring), _join_blocks(ring)]),
        tables=[stage.tables for stage in stages],
    )


def _body(ring: Ring, stages: Sequence[Stage]) -> Lines:
    modulus = load_modulus(ring.q, 32, "minus_q")
    return ["push {lr}", modulus, [stage.code for stage in stages], "pop {pc}"]


def _split_into_blocks(ring: Ring) -> Stage:
    """Radix 3 and the first layer of radix 2, which the zero upper half makes a copy."""

    def column(at: int, ahead: int = 0) -> Lines:
        rows = [row + ahead * VECTOR_BYTES for row in _rows(ring)]
        powers = [(at + third * ring.columns) % 3 for third in range(3)]  # of u
        loads = [f"vldrw.u32 q<x{powers[i]}>, [r<chunks>, #{rows[i]}]" for i in range(3)]
        return loads, (
            f"split_constant q<x1>, q<x2>, q<x0>, {rows[0]}, {rows[1]}, {rows[2]}",
            f"split q<x0>, q<x2>, q<x1>, {rows[0]}, {rows[2]}, {rows[1]}",
            f"split q<x0>, q<x1>, q<x2>, {rows[0]}, {rows[1]}, {rows[2]}",
        )[powers[1]]

    pointers = {**_HALVES, "r<chunks>": ("r1", 1)}
    code: Lines = _column_loops("split", ring, column, pointers)
    if ring.columns <= _UNROLLED_COLUMNS:
        code = [_point(ring, pointers, 0), [column(at, ahead=at) for at in range(ring.columns)]]
    return Stage([_load_cube_root(ring, 1), code])


def _join_blocks(ring: Ring) -> Stage:
    """The last layer of radix 2, then radix 3, whose stores undo Good's permutation."""
    place = [f"[{pointer}, #{row}]" for pointer in _HALVES for row in _rows(ring)]

    def column(at: int) -> Iterator[str]:
        yield "ldrd r<root>, r<scaled>, [r<roots>], #8"
        for row in (1, 2, 0):
            yield f"vldrw.u32 q<b{row}>, {place[3 + row]}"
            yield f"vldrw.u32 q<a{row}>, {place[row]}"
            yield f"cooley_tukey q<a{row}>, q<b{row}>, r<root>, r<scaled>"
        for half, x in enumerate("ab"):
            by_power = {(at + block * ring.columns) % 3: block for block in range(half, BLOCKS, 2)}
            targets = ", ".join(f'"{place[by_power[power]]}"' for power in range(3))
            yield f"radix3 q<{x}0>, q<{x}1>, q<{x}2>, {targets}"

    code = [
        _load_cube_root(ring, -1),
        address("r<roots>", ".Ljoin_roots"),
        _column_loops("join", ring, column, _HALVES),
    ]
    roots = [ring.v(-at) for first in range(3) for at in range(first, ring.columns, 3)]
    return Stage(code, twiddle_table(".Ljoin_roots", roots, ring.q))


def _load_cube_root(ring: Ring, exponent: int) -> Lines:
    return map(constant, ("r<w>", "r<w_scaled>"), barrett_pair(ring.u(exponent), ring.q, 32))


def _column_loops(
    label: str, ring: Ring, column: Callable[[int], Lines], pointers: _Pointers
) -> Iterator[Lines]:
    """Visits each column of all blocks. Good's permutation is the same in every third one."""
    advance = [f"add {pointer}, {pointer}, #{3 * VECTOR_BYTES}" for pointer in pointers]
    for first in range(3):
        count = len(range(first, ring.columns, 3))
        yield _point(ring, pointers, first)
        yield loop(f"{label}_columns{first}", count, [column(first), advance])


def _point(ring: Ring, pointers: _Pointers, column: int) -> Lines:
    return [
        f"add {pointer}, {buffer}, #{(block * ring.columns + column) * VECTOR_BYTES}"
        for pointer, (buffer, block) in pointers.items()
    ]


def _rows(ring: Ring) -> list[int]:
    """The offsets of three blocks from the middle one."""
    return [row * ring.columns * VECTOR_BYTES for row in (-1, 0, 1)]


def _outer_layers(ring: Ring) -> int:
    """How many layers the first pass over a block merges."""
    return ring.layers if ring.layers <= _MOST_LAYERS else ring.layers // 2


def _forward_layers(ring: Ring) -> Iterator[Stage]:
    def tree(vectors: range, node: int, lazy: int) -> list[Butterfly]:
        """Splits the `node`th remainder of its layer until `vectors` are single."""
        if len(vectors) == 1:
            return []
        low, high = vectors[: len(vectors) // 2], vectors[len(vectors) // 2 :]
        root = None if node == 0 and lazy > 0 else ring.v(bit_reversed(node, ring.layers))
        layer = [Butterfly(a, b, root) for a, b in zip(low, high, strict=True)]
        return layer + tree(low, 2 * node, lazy - 1) + tree(high, 2 * node + 1, lazy - 1)

    parts = 1 << _outer_layers(ring)
    stride = ring.columns // parts
    for half, label in enumerate(("cyclic_blocks", "negacyclic_blocks")):
        groups = (range(first, ring.columns, stride) for first in range(stride))
        block = [each for group in groups for each in tree(group, half, LAZY_LAYERS)]
        yield sweep(label, 3 * half * ring.columns, [block] * 3, ring.q)
    if stride > 1:
        nodes = (block // 3 * parts + part for block in range(BLOCKS) for part in range(parts))
        yield sweep("last_layers", 0, [tree(range(stride), node, 0) for node in nodes], ring.q)


def _inverse_layers(ring: Ring) -> Iterator[Stage]:
    """Cooley-Tukey again, from bit-reversed to natural order, so that bounds grow by addition."""

    def tree(vectors: range) -> list[Butterfly]:
        if len(vectors) == 1:
            return []
        low, high = vectors[: len(vectors) // 2], vectors[len(vectors) // 2 :]
        span = high[0] - low[0]
        lazy = span < 1 << LAZY_LAYERS
        layer = [
            Butterfly(a, b, ring.v(-(a % span) * ring.columns // span))
            if a % span or not lazy
            else Butterfly(a, b, None)
            for a, b in zip(low, high, strict=True)
        ]
        return tree(low) + tree(high) + layer

    stride = 1 << _outer_layers(ring)
    yield sweep("first_layers", 0, [tree(range(stride))] * (ring.vectors // stride), ring.q)
    if stride < ring.columns:
        groups = (range(first, ring.columns, stride) for first in range(stride))
        block = [each for group in groups for each in tree(group)]
        yield sweep("middle_layers", 0, [block] * BLOCKS, ring.q)


FORWARD = for_each_length(
    "forward",
    "NTT of an integer's chunks by Good's trick",
    forward,
    {192: published(814), 384: published(2027, 2009)},
)
INVERSE = for_each_length(
    "inverse",
    "Inverse NTT of an integer product",
    inverse,
    {192: published(900), 384: published(2195, 2181)},
)
KERNELS = (*FORWARD.values(), *INVERSE.values())
