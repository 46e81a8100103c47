"""Products of two transforms, point by point in Z_q[u]/(u^3 - 1)."""

from __future__ import annotations

from functools import partial

from beatwise.kernels import papers
from beatwise.kernels.m3.rings import check_length, field_of, loop, macros_for
from beatwise.kernels.model import M3, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import routine

_POINTS_PER_PASS = 4
_PRODUCT = [
    "dot3 r<c0>, r<a0>, r<b0>, r<a1>, r<b2>, r<a2>, r<b1>",
    "dot3 r<c1>, r<a0>, r<b1>, r<a1>, r<b0>, r<a2>, r<b2>",
    "dot3 r<c2>, r<a0>, r<b2>, r<a1>, r<b1>, r<a2>, r<b0>",
]
_SQUARE = [
    "dot_doubled r<c0>, r<a0>, r<a1>, r<a2>",
    "dot_doubled r<c1>, r<a2>, r<a0>, r<a1>",
    "dot_doubled r<c2>, r<a1>, r<a0>, r<a2>",
]


def base_product(name: str, n: int, q: int, *, square: bool) -> Routine:
    """The product replaces the first operand, which saves a pointer."""
    check_length(n)
    field = field_of(q)
    pointers = {"a": "r0"} if square else {"a": "r0", "b": "r1"}
    point = [
        [f"ldr r<{x}{j}>, [{at}, #{4 * j}]" for x, at in pointers.items() for j in range(3)],
        _SQUARE if square else _PRODUCT,
        [f"str r<c{j}>, [r0, #{4 * j}]" for j in range(3)],
        [f"add {at}, {at}, #12" for at in pointers.values()],
    ]
    points = [f".rept {_POINTS_PER_PASS}", point, ".endr"]
    body = [field.product_constants, loop(f".L{name}", n // 3 // _POINTS_PER_PASS, points), "bx lr"]
    description = f"""
        a = {field.product_factor} * a * {"a" if square else "b"} modulo {q}.
        Each three values are a polynomial modulo u^3 - 1.
        Takes values of {field.operands}, and gives values of {field.products}.
    """
    inputs = " ".join(f"in({at})=s32[{n}]:{field.operands}" for at in pointers.values())
    return routine(
        name,
        description=description,
        arguments=f"int32_t a[{n}]" + ("" if square else f", const int32_t b[{n}]"),
        contract=f"alias=none returns=void modulus={q}\n{inputs}\n"
        f"out(r0)=s32[{n}]:{field.products}",
        macros=macros_for(body, field.macros),
        body=body,
        sample=[Buffer(4 * n) for _ in pointers],
    )


def _kernel(stem: str, n: int, q: int, cycles: int, modelled: int | None = None) -> Kernel:
    square = stem.endswith("sqr")
    summary = f"Base {'square' if square else 'product'} of length {n} modulo {q}"
    published = Published(cycles, papers.SMALL_INTEGERS, modelled)
    generate = partial(base_product, square=square)
    return Kernel(f"intmul_{stem}_{n}_m3", M3, summary, generate, {"n": n, "q": q}, published)


PRODUCTS = (
    _kernel("ntt_basemul", 384, 12289, 7_053, 7_000),
    _kernel("fnt_basemul", 384, 65537, 7_181, 7_128),
    _kernel("ntt_basemul", 768, 25601, 13_808),
    _kernel("fnt_basemul", 768, 65537, 14_062),
)
SQUARES = (
    _kernel("ntt_basesqr", 384, 12289, 5_949, 5_899),
    _kernel("fnt_basesqr", 384, 65537, 5_563, 5_513),
    _kernel("ntt_basesqr", 768, 25601, 11_729),
    _kernel("fnt_basesqr", 768, 65537, 10_957),
)
KERNELS = (*PRODUCTS, *SQUARES)
