"""NTRU Prime's butterflies and base product on 32-bit coefficients."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.m4.modular import MONTGOMERY, fraction, load_modulus, montgomery_form
from beatwise.kernels.m4.ntrup_loops import (
    CONTRACT,
    MOVABLE_POINTERS,
    RETURN,
    columns_stride,
    sweep,
)
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import M4, Buffer, Kernel, Routine, require
from beatwise.kernels.numbers import centred, root_of_unity
from beatwise.kernels.text import Lines, address, constant, routine, table, with_every_register

MODULUS = 6984193
_OUTPUTS_AT_ONCE = 2  # of a base product: each coefficient of b serves so many sums per fetch

RADIX2 = r"""
// a = c - b * w modulo q, by Barrett's method. r<w> holds w, and r<w_fraction> w / q * 2^32.
.macro multiply_subtract a, b, w, c
    smmulr r<quotient>, \b, r<\w\()_fraction>
    mls    \a, \b, r<\w>, \c
    mla    \a, r<quotient>, r<q>, \a
.endm

// (a, b) = (a + b * w, a - b * w)
.macro radix2 a, b, w
    multiply_subtract \b, \b, \w, \a
    rsb    \a, \b, \a, lsl #1
.endm
"""

RADIX3 = r"""
// The transform of length 3 with the cube root of 1 in r<cube_root>. As its powers add up to 0,
// a + b * w + c * w^2 = (a - c) - (c - b) * w, and the last two outputs add up to 2 * a - b - c.
.macro radix3 a, b, c
    sub    r<ac>, \a, \c
    sub    r<cb>, \c, \b
    add    \a, \a, \b
    add    \a, \a, \c
    multiply_subtract \b, r<cb>, cube_root, r<ac>
    add    \c, r<cb>, r<ac>, lsl #1
    sub    \c, \c, \b
.endm
"""

_TWIST = r"""
// (high:low) = (high:wrapped) * w modulo q, where r<w> holds w >= 0 and r<w_high> w * 2^32
.macro twist low, high, wrapped
    smull  \low, \high, \high, r<w_high>
    umlal  \low, \high, \wrapped, r<w>
.endm
"""


def require_modulus(q: int) -> None:
    require(q % 2 and 1 < q < 1 << 24, f"the modulus {q} must be odd and below 2^24")


def twiddle(factor: int, q: int) -> tuple[int, int]:
    """What `multiply_subtract` takes."""
    return centred(factor, q), fraction(factor, q)


def load_twiddle(name: str, factor: int, q: int) -> Lines:
    plain, scaled = twiddle(factor, q)
    return [constant(f"r<{name}>", plain), constant(f"r<{name}_fraction>", scaled)]


def base_product(name: str, q: int, size: int, roots: Sequence[int]) -> Routine:
    """Products of polynomials of `size` coefficients, one modulo X^size - w for each root w."""
    indices = range(size)
    step = [
        "ldr r<w>, [r<table>], #4",
        "ldr r<w_high>, [r<table>], #4",
        [f"ldr r<a{i}>, [r<a>, #{4 * i}]" for i in indices],
        [f"ldr r<b{i}>, [r<b>, #{4 * i}]" for i in indices],
        f"add r<b>, r<b>, #{4 * size}",
        [_outputs(indices[k : k + _OUTPUTS_AT_ONCE], size) for k in indices[::_OUTPUTS_AT_ONCE]],
        f"add r<a>, r<a>, #{4 * size}",
    ]
    factors = [each for root in roots for each in (root, montgomery_form(root, q))]
    shape, array = f"[{len(roots)}][{size}]", f"s32[{len(roots) * size}]"
    return routine(
        name,
        description=f"""
            a[i] = a[i] * b[i] / 2^32 modulo {q} and X^{size} - w[i], where w[i] is the first
            word of the i-th pair in the table. Inputs are within 8 q of 0, and outputs within 5 q.
            """,
        arguments=f"int32_t a{shape}, const int32_t b{shape}",
        contract=f"""
            {CONTRACT} modulus={q}
            in(r0)={array}:-8*q..8*q in(r1)={array}:-8*q..8*q out(r0)={array}:-5*q..5*q
            """,
        macros=[MONTGOMERY, _TWIST],
        body=with_every_register(
            [
                MOVABLE_POINTERS,
                load_modulus(q, 32),
                address("r<table>", ".Lroots"),
                loop("products", len(roots), step),
            ]
        ),
        tables=table(".Lroots", 32, factors, 4),
        sample=[Buffer(4 * size * len(roots))] * 2,
    )


def _outputs(degrees: range, size: int) -> Lines:
    """Sums in 64 bits: first the terms that wrap around, then those times w plus the others."""
    wrapping = [k for k in degrees if k < size - 1]
    wrapped = [(k, size + k - j, j) for j in reversed(range(size)) for k in wrapping if j > k]
    direct = [(k, k - j, j) for j in range(size) for k in degrees if j <= k]
    return [
        _sums("wrapped", wrapped, started=()),
        [f"twist r<low{k}>, r<c{k}>, r<wrapped{k}>" for k in wrapping],
        _sums("low", direct, started=wrapping),
        [f"montgomery_reduce r<low{k}>, r<c{k}>" for k in degrees],
        [f"str r<c{k}>, [r<a>, #{4 * k}]" for k in degrees],
    ]


def _sums(low: str, terms: Sequence[tuple[int, int, int]], started: Sequence[int]) -> Lines:
    seen, lines = set(started), []
    for k, i, j in terms:
        operation = "smlal" if k in seen else "smull"
        lines.append(f"{operation} r<{low}{k}>, r<c{k}>, r<a{i}>, r<b{j}>")
        seen.add(k)
    return lines


def _butterflies(name: str, q: int, n: int, radix: int, root: int, meaning: str) -> Routine:
    require_modulus(q)
    stride = columns_stride(n, 4, radix)
    values = [f"r<a{row}>" for row in range(radix)]
    step = [
        [f"ldr {value}, [r0, #{row * stride}]" for row, value in enumerate(values)],
        f"radix2 {', '.join(values)}, w" if radix == 2 else f"radix3 {', '.join(values)}",
        [f"str {values[row]}, [r0, #{row * stride}]" for row in range(1, radix)],
        "str r<a0>, [r0], #4",
    ]
    array = f"s32[{radix * n}]"
    return routine(
        name,
        description=f"""
            Radix-{radix} butterflies modulo q = {q} on the columns of a, with w = {root}:
            {meaning}
            Inputs are within 8 q of 0, and outputs within {9 if radix == 2 else 24} q.
            """,
        arguments=f"int32_t a[{radix}][{n}]",
        contract=f"""
            {CONTRACT} modulus={q}
            in(r0)={array}:-8*q..8*q out(r0)={array}:{"-9*q..9*q" if radix == 2 else "-24*q..24*q"}
            """,
        macros=[RADIX2, RADIX3 if radix == 3 else ()],
        body=[
            load_modulus(q),
            load_twiddle("w" if radix == 2 else "cube_root", root, q),
            sweep("columns", n, step, 4),
            RETURN,
        ],
        sample=[Buffer(radix * stride)],
    )


def radix2(name: str, q: int, n: int, w: int) -> Routine:
    return _butterflies(name, q, n, 2, w, "(a0, a1) becomes (a0 + w a1, a0 - w a1).")


def radix3(name: str, q: int, n: int) -> Routine:
    meaning = "row k becomes a0 + w^k a1 + w^2k a2."
    return _butterflies(name, q, n, 3, root_of_unity(3, q), meaning)


def basemul4(name: str, q: int, n: int) -> Routine:
    """Product i is modulo X^4 - w^i, where w has order n."""
    require_modulus(q)
    require(1 <= n <= 4096, "n must lie between 1 and 4096")
    root = root_of_unity(n, q)
    return base_product(name, q, 4, [pow(root, i, q) for i in range(n)])


RADIX2_32 = Kernel(
    "ntrup_radix2_32_m4",
    M4,
    "Radix-2 butterflies on 32-bit coefficients",
    radix2,
    {"q": MODULUS, "n": 64, "w": root_of_unity(4, MODULUS)},
)
RADIX3_32 = Kernel(
    "ntrup_radix3_32_m4",
    M4,
    "Radix-3 butterflies on 32-bit coefficients",
    radix3,
    {"q": MODULUS, "n": 64},
)
BASEMUL4_32 = Kernel(
    "ntrup_basemul4_32_m4",
    M4,
    "4x4 products of 32-bit coefficients modulo X^4 - w",
    basemul4,
    {"q": MODULUS, "n": 16},
)
KERNELS = (RADIX2_32, RADIX3_32, BASEMUL4_32)
