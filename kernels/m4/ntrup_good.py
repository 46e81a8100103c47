"""Products in the NTRU Prime ring by Good's trick, modulo a prime that holds them over Z.

The product is cyclic of length 192 * size. With X^size = Y * Z, Y^64 = 1 and Z^3 = 1, block I of
`size` coefficients stands in column I mod 64 and row I mod 3, and the transforms along Y and
along Z need no twiddles between them. So the radix-3 layer can join whichever pass suits it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from beatwise.kernels import papers
from beatwise.kernels.m4 import ntrup_words as words
from beatwise.kernels.m4.modular import WORD, load_modulus
from beatwise.kernels.m4.ntrup_loops import (
    CONTRACT,
    FIRST,
    LARGEST_OFFSET,
    RESULT,
    SECOND,
    Call,
    advance,
    padded_copy,
    repeated,
)
from beatwise.kernels.m4.ntrup_ring import FOLD, product, require_ring
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Published, Routine, require
from beatwise.kernels.numbers import bit_reversed, centred, root_of_unity
from beatwise.kernels.text import Lines, address, constant, routine, table, with_every_register

_COLUMNS, _ROWS = 64, 3
_BLOCKS = _COLUMNS * _ROWS
_LARGEST_SIZE = 10  # two pointers reach the four quarters of the array

_PLAIN = r"""
// (a, b) = (a + b, a - b)
.macro plain a, b
    add    \a, \a, \b
    sub    \b, \a, \b, lsl #1
.endm
"""

_RADIX4 = r"""
// Two layers on four words. The first spans `far` bytes and the second `near`. The last word lies
// `last` bytes past `base`, for strides that are too long for one pointer.
.macro radix4 near, far, base, last
    ldr    r<a0>, [r0]
    ldr    r<a1>, [r0, #\near]
    ldr    r<a2>, [r0, #\far]
    ldr    r<a3>, [\base, #\last]
    radix2 r<a0>, r<a2>, w0
    radix2 r<a1>, r<a3>, w0
    radix2 r<a0>, r<a1>, w1
    radix2 r<a2>, r<a3>, w2
    str    r<a1>, [r0, #\near]
    str    r<a2>, [r0, #\far]
    str    r<a3>, [\base, #\last]
    str    r<a0>, [r0], #4
.endm
"""

_WIDE_INPUTS = r"""
.macro fetch a, block
    ldrsh  \a, [r2, #\block * 32 * size]
.endm
.macro real a, b
    plain  \a, \b
.endm
.macro imaginary a, b
    radix2 \a, \b, i
.endm
"""

_TERNARY_INPUTS = r"""
.macro fetch a, block
    ldrsb  \a, [r2, #\block * 16 * size]
.endm
// (a, b) = (a * scale + b * w, a * scale - b * w), too small to need a reduction
.macro scaled a, b, w
    mul    r<base>, \a, r<scale>
    mla    \a, \b, \w, r<base>
    mls    \b, \b, \w, r<base>
.endm
.macro real a, b
    scaled \a, \b, r<scale>
.endm
.macro imaginary a, b
    scaled \a, \b, r<scaled_i>
.endm
"""

_SPLIT = r"""
// Transforms three rows, and stores them from `to` on.
.macro rows to, offset, x0, x1, x2
    radix3 r<\x0>, r<\x1>, r<\x2>
    str    r<\x0>, [\to, #\offset]
    str    r<\x1>, [\to, #\offset + 4 * size]
    str    r<\x2>, [\to, #\offset + 8 * size]
.endm

.macro fetch_all zero, three
    fetch  \zero, 0
    fetch  \three, 3
    fetch  r<x1>, 4
    fetch  r<y1>, 1
    fetch  r<x2>, 2
    fetch  r<y2>, 5
.endm

// Length 12 = 4 x 3 on inputs 16 blocks apart, of which the last six are 0. Input m lies in
// column m mod 4 and, counted from the row of the first, in row m mod 3. So each row has two
// inputs: x in an even column and y in an odd one. The arguments turn the rows into place.
.macro split first, second, third
    fetch_all r<x0>, r<y0>
    real   r<x0>, r<y0>
    real   r<x1>, r<y1>
    real   r<x2>, r<y2>
    rows   r0, 0, x\first, x\second, x\third
    rows   r0, 192 * size, y\first, y\second, y\third
    // Columns 0 to 3 are worth 1, i, -1 and -i.
    fetch_all r<y0>, r<x0>
    imaginary r<y0>, r<x0>
    imaginary r<x1>, r<y1>
    rsb    r<x2>, r<x2>, #0
    imaginary r<x2>, r<y2>
    add    r<upper>, r0, #384 * size
    rows   r<upper>, 0, x\first, x\second, x\third
    rows   r<upper>, 192 * size, y\first, y\second, y\third
.endm
"""


@dataclass(frozen=True)
class _Transform:
    q: int
    size: int  # coefficients in a block

    @property
    def block_bytes(self) -> int:
        return 4 * self.size

    @property
    def array_bytes(self) -> int:
        return _BLOCKS * self.block_bytes

    @property
    def array(self) -> str:
        return f"int32_t a[{_COLUMNS}][{_ROWS}][{self.size}]"

    def claim(self, word: str, multiple: int) -> str:
        return f"{word}(r0)=s32[{_BLOCKS * self.size}]:-{multiple}*q..{multiple}*q"

    def contract(self, inputs: str, multiple: int) -> str:
        return f"{CONTRACT} max-growth=15 modulus={self.q}\n{inputs} {self.claim('out', multiple)}"

    def y(self, exponent: int) -> int:
        return pow(root_of_unity(_COLUMNS, self.q), exponent, self.q)

    def z(self, exponent: int) -> int:
        return pow(root_of_unity(_ROWS, self.q), exponent, self.q)

    def twiddles(self, label: str, exponents: Sequence[Sequence[int]]) -> Lines:
        pairs = [words.twiddle(self.y(each), self.q) for triple in exponents for each in triple]
        return table(f".L{label}_twiddles", 32, [word for pair in pairs for word in pair], 4)


def _split(name: str, p: int, transform: _Transform, bound: int) -> Routine:
    q, size, ternary = transform.q, transform.size, bound == 1
    width, element = (1, "int8_t") if ternary else (2, "int16_t")
    # Undoes the factors of the inverse transform, the base product and the final map.
    scale = -WORD * WORD * pow(_BLOCKS, -1, q) % q
    factors = [
        constant("r<scale>", centred(scale, q)),
        constant("r<scaled_i>", centred(scale * transform.y(16), q)),
    ]
    passes = []
    for row in range(_ROWS):
        blocks = len(range(row, 16, _ROWS))
        turned = ", ".join(str((k - row) % _ROWS) for k in range(_ROWS))
        step = [f"split {turned}", "add r0, r0, #4", f"add r2, r2, #{width}"]
        skip = [advance("r0", 8 * transform.block_bytes), advance("r2", 2 * size * width)]
        back = 1 - _ROWS * blocks
        passes.append(loop(f"blocks{row}", blocks, [loop(f"split{row}", size, step), skip]))
        if row < _ROWS - 1:
            passes.append(advance("r0", back * _ROWS * transform.block_bytes))
            passes.append(advance("r2", back * size * width))
    padded = _BLOCKS // 2 * size
    return routine(
        name,
        description=f"""
            The radix-3 layer and the first two radix-2 layers of the transform modulo {q}
            of {f"{scale} * f" if ternary else "f"}, where f has coefficients within {bound} of 0.
            """,
        arguments=f"{transform.array}, const {element} f[{p}], {element} scratch[{padded}]",
        contract=transform.contract(f"in(r1)=s{8 * width}[{p}]:-{bound}..{bound}", 4),
        macros=[
            f".equ size, {size}",
            (words.RADIX2, words.RADIX3),
            _TERNARY_INPUTS if ternary else (_PLAIN, _WIDE_INPUTS),
            _SPLIT,
        ],
        body=with_every_register(
            [
                padded_copy("r2", "r1", p * width, padded * width),
                load_modulus(q),
                words.load_twiddle("cube_root", transform.z(1), q),
                factors if ternary else words.load_twiddle("i", transform.y(16), q),
                passes,
            ]
        ),
        sample=[Buffer(transform.array_bytes), Buffer(p * width), Buffer(padded * width)],
    )


def _load_twiddles() -> Lines:
    names = [f"w{k}{part}" for k in range(3) for part in ("", "_fraction")]
    return [f"ldr r<{name}>, [r<table>], #4" for name in names]


def _radix4_run(transform: _Transform, label: str, blocks: int, near: int, far: int) -> Lines:
    words = blocks * transform.size
    unroll = next(each for each in (8, 4, 3, 2, 1) if words % each == 0)
    butterflies: Lines = repeated(unroll, f"radix4 {near}, {far}, r0, {near + far}")
    if near + far + 4 * unroll > LARGEST_OFFSET:
        rest = [f"radix4 {near}, {far}, r<upper>, {near + 4 * k}" for k in range(unroll)]
        butterflies = [advance("r<upper>", far, "r0"), rest]
    return loop(label, words // unroll, butterflies)


def _forward(name: str, transform: _Transform) -> Routine:
    """Both passes read one table from its start, since the transform is cyclic."""

    def two_layers(label: str, groups: int) -> Lines:
        blocks = _BLOCKS // 4 // groups
        stride = blocks * transform.block_bytes
        butterflies = _radix4_run(transform, label, blocks, stride, 2 * stride)
        group = [_load_twiddles(), butterflies, advance("r0", 3 * stride)]
        return [address("r<table>", ".Lforward_twiddles"), loop(f"{label}_groups", groups, group)]

    exponents = [[bit_reversed(k, 5) for k in (g, 2 * g, 2 * g + 1)] for g in range(16)]
    return routine(
        name,
        description=f"""
            The last four layers of the transform modulo {transform.q}. a[c][r] becomes the
            remainder modulo X^{transform.size} - {transform.y(1)}^k * {transform.z(1)}^r,
            where k is c with its six bits reversed.
            """,
        arguments=transform.array,
        contract=transform.contract(transform.claim("in", 4), 8),
        macros=[words.RADIX2, _RADIX4],
        body=with_every_register(
            [
                load_modulus(transform.q),
                two_layers("middle", 4),
                advance("r0", -transform.array_bytes),
                two_layers("last", 16),
            ]
        ),
        tables=transform.twiddles("forward", exponents),
        sample=[Buffer(transform.array_bytes)],
    )


def _join(transform: _Transform) -> Lines:
    """Length 12 = 3 x 4 on neighbouring blocks. Output m has column m mod 4 and row m mod 3."""

    def value(column: int, row: int) -> str:
        return f"r<a{column}{row}>"

    def place(block: int) -> str:
        return f"[r0, #{block * transform.block_bytes}]"

    lines: list[Lines] = []
    for column in range(4):
        values = [value(column, row) for row in range(_ROWS)]
        lines += [f"ldr {each}, {place(_ROWS * column + row)}" for row, each in enumerate(values)]
        lines.append(f"radix3 {', '.join(values)}")
    for row in range(_ROWS):
        a0, a1, a2, a3 = (value(column, row) for column in range(4))
        lines += [f"plain {a0}, {a1}", f"plain {a2}, {a3}", f"plain {a0}, {a2}"]
        lines.append(f"radix2 {a1}, {a3}, i")
        lines += [f"str {value(m % 4, row)}, {place(m)}" for m in range(row, 12, _ROWS)]
    return [lines, "add r0, r0, #4"]


def _inverse(name: str, transform: _Transform) -> Routine:
    """By decimation in time, whose butterflies are the shorter ones. Each pass takes runs of
    blocks in their natural order and joins four into one, so no permutation is left to undo."""
    q = transform.q

    def two_layers(label: str, run: int) -> Lines:
        stride = run * transform.block_bytes
        block = [_load_twiddles(), _radix4_run(transform, f"{label}_words", 1, 2 * stride, stride)]
        group = [address("r<table>", f".L{label}_twiddles"), loop(label, run, block)]
        groups = _BLOCKS // 4 // run
        skip = advance("r0", 3 * stride) if groups > 1 else ()
        rewind = advance("r0", -transform.array_bytes)
        return [rewind, loop(f"{label}_groups", groups, [group, skip])]

    def twiddles(label: str, run: int) -> Lines:
        step = -_BLOCKS // 4 // run
        return transform.twiddles(
            label, [(2 * step * k, step * k, step * (k + run)) for k in range(run)]
        )

    joins = [
        loop("join", transform.size, _join(transform)),
        advance("r0", 11 * transform.block_bytes),
    ]
    return routine(
        name,
        description=f"""
            {_BLOCKS} times the inverse of the whole transform modulo {q}.
            The coefficients come out in their natural order.
            """,
        arguments=transform.array,
        contract=transform.contract(transform.claim("in", 5), 64),
        macros=[words.RADIX2, words.RADIX3, _PLAIN, _RADIX4],
        body=with_every_register(
            [
                load_modulus(q),
                words.load_twiddle("cube_root", transform.z(-1), q),
                words.load_twiddle("i", transform.y(-16), q),
                loop("join_groups", 16, joins),
                two_layers("middle", 12),
                two_layers("last", 48),
            ]
        ),
        tables=[twiddles("middle", 12), twiddles("last", 48)],
        sample=[Buffer(transform.array_bytes)],
    )


def good(name: str, p: int, q: int, modulus: int) -> Routine:
    require_ring(p, q, _LARGEST_SIZE * _BLOCKS // 2)
    words.require_modulus(modulus)
    require(
        p * (q - 1) + 1 < modulus, f"the modulus must exceed p * (q - 1) + 1 = {p * (q - 1) + 1}"
    )
    transform = _Transform(modulus, -(-2 * p // _BLOCKS))
    roots = [
        transform.y(bit_reversed(column, 6)) * transform.z(row) % modulus
        for column in range(_COLUMNS)
        for row in range(_ROWS)
    ]
    forward = _forward(f"{name}_forward", transform)
    f, g, scratch = (k * transform.array_bytes for k in range(3))
    calls: list[Call] = [
        (_split(f"{name}_split", p, transform, q // 2), (f, FIRST, g)),
        (forward, (f,)),
        (_split(f"{name}_split_ternary", p, transform, 1), (g, SECOND, scratch)),
        (forward, (g,)),
        (words.base_product(f"{name}_basemul", modulus, transform.size, roots), (f, g)),
        (_inverse(f"{name}_inverse", transform), (f,)),
        (FOLD.routine(p=p, q=q, modulus=modulus), (RESULT, f)),
    ]
    method = f"by Good's trick of length {_BLOCKS * transform.size} modulo {modulus}"
    return product(name, p, q, method, calls, scratch + _BLOCKS // 2 * transform.size)


def _kernel(p: int, q: int, modulus: int, cycles: int, best: int) -> Kernel:
    return Kernel(
        f"ntrup_mul_good_{p}_m4",
        M4,
        f"NTRU Prime product for ({p}, {q}) by Good's trick modulo {modulus}",
        good,
        {"p": p, "q": q, "modulus": modulus},
        Published(cycles, papers.NTRU_PRIME, best=best),
    )


GOOD_653 = _kernel(653, 4621, words.MODULUS, 152_368, best=120_137)
GOOD_761 = _kernel(761, 4591, words.MODULUS, 153_719, best=142_255)
GOOD_857 = _kernel(857, 5167, 4430593, 183_430, best=183_430)
KERNELS = (GOOD_653, GOOD_761, GOOD_857)
