"""Products in the NTRU Prime ring by a mixed-radix transform modulo q itself.

The product is cyclic of length 17 * 3 * 3 * size, kept as 17 rows. A factor fills nine of them,
which count as rows -4 to 4: that is a shift by four rows, and lets Rader's butterfly pair them.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from beatwise.kernels import papers
from beatwise.kernels.m4 import ntrup_halves as halves
from beatwise.kernels.m4.modular import BARRETT
from beatwise.kernels.m4.ntrup_loops import (
    COMPACT,
    FIRST,
    RESULT,
    RETURN,
    SECOND,
    Call,
    advance,
    padded_copy,
    repeated,
)
from beatwise.kernels.m4.ntrup_rader import Rader
from beatwise.kernels.m4.ntrup_ring import fold_halves, product, require_ring
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Published, Routine, require
from beatwise.kernels.numbers import root_of_unity
from beatwise.kernels.text import Lines, address, routine, table, with_every_register

_ROWS, _FILLED_ROWS, _BLOCKS = 17, 9, 153
# Up to these, sums of 16-bit coefficients and of their 32-bit products stay in range.
_LARGEST_Q, _LARGEST_SIZE = 4591, 14
_REDUCED = "51*q/100"

_REDUCE = r"""
.macro reduce_two
    ldrsh  r<low>, [r0]
    ldrsh  r<high>, [r0, #2]
    reduce_pair r<both>
    str    r<both>, [r0], #4
.endm
"""


@dataclass(frozen=True)
class _Transform:
    q: int
    size: int  # coefficients in a block

    @property
    def columns(self) -> int:
        return _BLOCKS // _ROWS * self.size

    @property
    def length(self) -> int:
        return _BLOCKS * self.size

    @property
    def row_bytes(self) -> int:
        return 2 * self.columns

    @property
    def array_bytes(self) -> int:
        return _ROWS * self.row_bytes

    @property
    def array(self) -> str:
        return f"int16_t a[{_ROWS}][{self.columns}]"

    def root(self, exponent: int) -> int:
        return pow(root_of_unity(_BLOCKS, self.q), exponent, self.q)

    def claim(self, word: str, bound: str) -> str:
        return f"{word}(r0)=s16[{self.length}]:-{bound}..{bound}"

    def claim_on_rows(self, word: str) -> str:
        """Between Rader's layer and the others, only the first block of each row is reduced."""
        return "\n".join(
            f"{word}(r0+{start})=s16[{self.size}]:-{_REDUCED}..{_REDUCED} "
            f"{word}(r0+{start + 2 * self.size})=s16[{self.columns - self.size}]:-9*q/2..9*q/2"
            for start in range(0, self.array_bytes, self.row_bytes)
        )

    def contract(self, *claims: str) -> str:
        return "\n".join((f"{COMPACT} modulus={self.q}", *claims))

    def rewound(self, lines: Lines) -> Lines:
        return [lines, advance("r0", -self.array_bytes)]

    def reduce_first_blocks(self) -> Lines:
        """The first block of a row passes both radix-3 layers without being multiplied."""
        row = [repeated(self.size // 2, "reduce_two"), advance("r0", 16 * self.size)]
        return loop("first_blocks", _ROWS, row)


# By layer, the exponents of the points at which each butterfly's first output is evaluated.
_OUTER = [3 * row for row in range(_ROWS)]
_INNER = [row + _ROWS * third for row in range(_ROWS) for third in range(3)]


def _layer(transform: _Transform, label: str, macro: str, groups: int) -> Lines:
    stride = transform.array_bytes // groups // 3
    group = [
        "ldr r<first>, [r<table>], #4",
        "ldr r<second>, [r<table>], #4",
        loop(f"{label}_words", stride // 4, f"{macro} {stride}"),
        advance("r0", 2 * stride),
    ]
    return loop(f"{label}_groups", groups, group)


def _twiddles(
    transform: _Transform, exponents: list[int], words: Callable[[int, int, int], tuple[int, int]]
) -> Lines:
    pairs = [words(transform.root(k), transform.root(_BLOCKS // 3), transform.q) for k in exponents]
    return table(".Ltwiddles", 32, [word for pair in pairs for word in pair], 4)


def _first_layer(transform: _Transform, load: str, stride: int, reduces: bool) -> Rader:
    rows = range(_FILLED_ROWS)
    loads = {(row - _FILLED_ROWS // 2) % _ROWS: load.format(row * stride) for row in rows}
    offsets = {row: row * transform.row_bytes for row in range(_ROWS)}
    root = transform.root(_BLOCKS // _ROWS)
    return Rader(_ROWS, transform.q, root, loads, offsets, reduces=reduces, at_once=1)


def _remainders(transform: _Transform) -> str:
    columns, root = transform.columns, transform.root(_BLOCKS // _ROWS)
    return f"a[k] = f / X^{4 * columns} modulo {transform.q} and X^{columns} - {root}^k."


def _split(name: str, p: int, transform: _Transform) -> Routine:
    q, stride = transform.q, transform.row_bytes
    layer = _first_layer(transform, "ldrsh {{}}, [r0, #{}]", stride, reduces=True)
    before, butterfly, factors = layer.code()
    return routine(
        name,
        description=f"{_remainders(transform)}\nThe coefficients of f are within {q // 2} of 0.",
        arguments=f"{transform.array}, const int16_t f[{p}]",
        contract=transform.contract(
            f"in(r1)=s16[{p}]:-{q // 2}..{q // 2}", transform.claim("out", _REDUCED)
        ),
        macros=BARRETT,
        body=with_every_register(
            [
                padded_copy("r0", "r1", 2 * p, _FILLED_ROWS * stride),
                before,
                loop("columns", transform.columns, [butterfly, "add r0, r0, #2"]),
            ]
        ),
        tables=factors,
        sample=[Buffer(transform.array_bytes), Buffer(2 * p)],
    )


def _split_ternary(name: str, p: int, transform: _Transform) -> Routine:
    """Sums of nine ternary coefficients times roots fit in 16 bits, so few need a reduction."""
    columns, q = transform.columns, transform.q
    layer = _first_layer(transform, "ldrsb {{}}, [r2, #{}]", columns, reduces=False)
    before, butterfly, factors = layer.code()
    padded = -(-_FILLED_ROWS * columns // 4) * 4
    return routine(
        name,
        description=f"{_remainders(transform)}\nThe coefficients of f are -1, 0 or 1.",
        arguments=f"{transform.array}, const int8_t f[{p}], int8_t scratch[{padded}]",
        contract=transform.contract(f"in(r1)=s8[{p}]:-1..1", transform.claim_on_rows("out")),
        macros=[BARRETT, halves.REDUCE_PAIR, _REDUCE],
        body=with_every_register(
            [
                padded_copy("r2", "r1", p, padded),
                before,
                loop("columns", columns, [butterfly, "add r0, r0, #2", "add r2, r2, #1"]),
                advance("r0", -transform.row_bytes),
                halves.load_reduction(q),
                transform.reduce_first_blocks(),
            ]
        ),
        tables=factors,
        sample=[Buffer(transform.array_bytes), Buffer(p), Buffer(padded)],
    )


def _forward(name: str, transform: _Transform) -> Routine:
    return routine(
        name,
        description=f"""
            Two radix-3 layers modulo {transform.q}. Block 3 i + j of row k becomes the row's
            remainder modulo X^{transform.size} - {transform.root(1)}^(k + 17 i + 51 j).
            """,
        arguments=transform.array,
        contract=transform.contract(
            transform.claim_on_rows("in"), transform.claim("out", "51*q/20")
        ),
        macros=[BARRETT, halves.REDUCE_PAIR, halves.RADIX3],
        body=[
            halves.load_reduction(transform.q),
            address("r<table>", ".Ltwiddles"),
            transform.rewound(_layer(transform, "outer", "radix3", len(_OUTER))),
            _layer(transform, "inner", "radix3", len(_INNER)),
            RETURN,
        ],
        tables=_twiddles(transform, _OUTER + _INNER, halves.radix3_twiddles),
        sample=[Buffer(transform.array_bytes)],
    )


def _inverse(name: str, transform: _Transform) -> Routine:
    return routine(
        name,
        description=f"Nine times the inverse of the two radix-3 layers modulo {transform.q}.",
        arguments=transform.array,
        contract=transform.contract(transform.claim("in", "3*q/4"), transform.claim("out", "2*q")),
        macros=[BARRETT, halves.REDUCE_PAIR, halves.RADIX3, _REDUCE],
        body=[
            halves.load_reduction(transform.q),
            address("r<table>", ".Ltwiddles"),
            transform.rewound(_layer(transform, "inner", "inverse_radix3", len(_INNER))),
            transform.rewound(_layer(transform, "outer", "inverse_radix3", len(_OUTER))),
            transform.reduce_first_blocks(),
            RETURN,
        ],
        tables=_twiddles(transform, _INNER + _OUTER, halves.inverse_radix3_twiddles),
        sample=[Buffer(transform.array_bytes)],
    )


def _join(name: str, transform: _Transform) -> Routine:
    q, stride = transform.q, transform.row_bytes
    loads = {row: f"ldrsh {{}}, [r0, #{row * stride}]" for row in range(_ROWS)}
    offsets = {row: (row + _FILLED_ROWS - 1) % _ROWS * stride for row in range(_ROWS)}
    root, scale = transform.root(-_BLOCKS // _ROWS), pow(_BLOCKS * halves.centring_factor(q), -1, q)
    before, butterfly, factors = Rader(_ROWS, q, root, loads, offsets, scale).code()
    return routine(
        name,
        description=f"""
            A ninth of the inverse of the radix-17 layer modulo {q}, times X^{8 * transform.columns}
            to undo the shift of both factors and -2^32 for the base product.
            The coefficients come out in their natural order.
            """,
        arguments=transform.array,
        contract=transform.contract(transform.claim("in", "2*q"), transform.claim("out", "3*q/4")),
        macros=BARRETT,
        body=with_every_register(
            [
                before,
                loop("columns", transform.columns, [butterfly, "add r0, r0, #2"]),
            ]
        ),
        tables=factors,
        sample=[Buffer(transform.array_bytes)],
    )


def mixed(name: str, p: int, q: int) -> Routine:
    require_ring(p, q, _LARGEST_SIZE * _BLOCKS // 2)
    require(q <= _LARGEST_Q, f"16 bits are too few for q above {_LARGEST_Q}")
    transform = _Transform(q, 2 * -(-p // _BLOCKS))
    roots = [transform.root(k + _BLOCKS // 3 * third) for k in _INNER for third in range(3)]
    forward = _forward(f"{name}_forward", transform)
    basemul = halves.base_product(f"{name}_basemul", q, transform.size, roots, 51 * q // 20)
    f, g, scratch = (k * transform.array_bytes for k in range(3))
    calls: list[Call] = [
        (_split(f"{name}_split", p, transform), (f, FIRST)),
        (forward, (f,)),
        (_split_ternary(f"{name}_split_ternary", p, transform), (g, SECOND, scratch)),
        (forward, (g,)),
        (basemul, (f, g)),
        (_inverse(f"{name}_inverse", transform), (f,)),
        (_join(f"{name}_join", transform), (f,)),
        (fold_halves(f"{name}_fold", p, q), (RESULT, f)),
    ]
    method = f"by a mixed-radix transform of length {transform.length}"
    return product(name, p, q, method, calls, scratch + _FILLED_ROWS * transform.columns + 2)


MIXED_761 = Kernel(
    "ntrup_mul_mixed_761_m4",
    M4,
    "NTRU Prime product for (761, 4591) by mixed radix with the original modulus",
    mixed,
    {"p": 761, "q": halves.Q},
    Published(142_255, papers.NTRU_PRIME),
)
KERNELS = (MIXED_761,)
