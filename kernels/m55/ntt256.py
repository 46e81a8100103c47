"""Products modulo 33556993 and X^256 + 1, which are large enough for Saber."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from beatwise.kernels.m55.ntt32 import forward, inverse
from beatwise.kernels.m55.ntt32_products import basemul, operand_limit, pointwise, product_limit
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine
from beatwise.kernels.papers import HELIUM
from beatwise.kernels.text import Lines, routine

_RING = {"q": 33556993, "n": 256}
_TRANSFORM = {**_RING, "merged": 3}

FULL = Kernel(
    "ntt256_full",
    M55,
    "Forward NTT of 256 32-bit coefficients, all eight layers",
    partial(forward, "full"),
    _TRANSFORM,
    Published(2027, HELIUM, 2026),
)
PARTIAL = Kernel(
    "ntt256_partial",
    M55,
    "Forward NTT down to remainders of four coefficients",
    partial(forward, "partial"),
    _TRANSFORM,
    Published(1473, HELIUM, 1472),
)
EXPANDING = Kernel(
    "ntt256_expanding",
    M55,
    "Partial NTT that also stores the twisted remainders for the base product",
    partial(forward, "expanded"),
    _TRANSFORM,
    Published(1835, HELIUM, 1834),
)
INVERSE_FULL = Kernel(
    "ntt256_inverse_full",
    M55,
    "Inverse of the full NTT, scaled and fully reduced",
    partial(inverse, "full"),
    {**_TRANSFORM, "limit": 1, "scale_bits": 32},
    Published(2559, HELIUM, 2559),
)
INVERSE_PARTIAL = Kernel(
    "ntt256_inverse_partial",
    M55,
    "Inverse of the partial NTT, scaled and fully reduced",
    partial(inverse, "partial"),
    {**_TRANSFORM, "limit": 6, "scale_bits": 32},
    Published(1940, HELIUM, 1940),
)
POINTWISE = Kernel(
    "ntt256_pointwise",
    M55,
    "Montgomery product of two full transforms",
    pointwise,
    _RING,
    Published(569, HELIUM, 569),
)
BASEMUL = Kernel(
    "ntt256_basemul",
    M55,
    "Products modulo X^4 - z by vmlaldav",
    basemul,
    {**_RING, "terms": 1, "stride": 1},
    Published(1151, HELIUM, 1151),
)


def _product_full(name: str, q: int, n: int, merged: int) -> Routine:
    transform, multiply = FULL.routine(q=q, n=n, merged=merged), POINTWISE.routine(q=q, n=n)
    limit = product_limit(q, operand_limit(q, n, "full"), 1)
    back = _inverse(INVERSE_FULL, limit, {"q": q, "n": n, "merged": merged})
    body = f"""
        push {{r4, r5, r6, lr}}
        mov r4, r0
        mov r5, r1
        mov r6, r2
        mov r0, r1
        bl {transform.name}
        mov r0, r6
        bl {transform.name}
        mov r0, r4
        mov r1, r5
        mov r2, r6
        bl {multiply.name}
        mov r0, r4
        bl {back.name}
        pop {{r4, r5, r6, pc}}
    """
    return _product(name, q, n, body, [transform, multiply, back])


def _product_partial(name: str, q: int, n: int, merged: int) -> Routine:
    transform, expand, multiply, back = calls = _partial_steps(q, n, merged, terms=1)
    body = f"""
        push {{r4, r5, r6, lr}}
        sub sp, sp, #{8 * n}
        mov r4, r0
        mov r5, r1
        mov r0, sp
        mov r1, r2
        bl {expand.name}
        mov r0, r5
        bl {transform.name}
        mov r0, r4
        mov r1, r5
        mov r2, sp
        bl {multiply.name}
        mov r0, r4
        bl {back.name}
        add sp, sp, #{8 * n}
        pop {{r4, r5, r6, pc}}
    """
    return _product(name, q, n, body, calls)


def _product(name: str, q: int, n: int, body: str, calls: list[Routine]) -> Routine:
    return routine(
        name,
        description=f"""
            out = a * b modulo q = {q} and X^{n} + 1, as the residues nearest to zero.
            Takes |a|, |b| <= q, and overwrites both. The three buffers must be separate.
        """,
        arguments=f"int32_t out[{n}], int32_t a[{n}], int32_t b[{n}]",
        body=body,
        sample=[Buffer(4 * n)] * 3,
        calls=calls,
    )


def _row(steps: Sequence[Routine], offsets: Iterable[int], expanded: str) -> Lines:
    """The polynomial at r4 = the inner product of those at r5 + offsets and an expanded vector."""
    transform, multiply, back = steps
    return rf"""
        .irp offset, {", ".join(map(str, offsets))}
        add r0, r5, #\offset
        bl {transform.name}
        .endr
        mov r0, r4
        mov r1, r5
        mov r2, {expanded}
        bl {multiply.name}
        mov r0, r4
        bl {back.name}
    """


_ENTRY = ("mov r4, r0", "mov r5, r1", "mov r6, r2")
_EXACT = "A sum within q/2 is exact, as Saber's are when a is centred: |a| <= 4096."


def _inner_product(rank: int, name: str, q: int, n: int, merged: int) -> Routine:
    transform, expand, *others = calls = _partial_steps(q, n, merged, terms=rank)
    size = 4 * n
    row = _row([transform, *others], range(0, rank * size, size), "r6")
    return routine(
        name,
        description=f"""
            out = the sum of a[i] * s[i] modulo q = {q} and X^{n} + 1, as the residues nearest
            to zero. Each s[i] is a result of {expand.name}.
            Takes |a| <= q, and overwrites it. The three buffers must be separate.
            {_EXACT}
        """,
        arguments=f"int32_t out[{n}], int32_t a[{rank}][{n}], const int32_t s[{rank}][{2 * n}]",
        body=["push {r4, r5, r6, lr}", _ENTRY, row, "pop {r4, r5, r6, pc}"],
        sample=[Buffer(size), Buffer(size * rank), Buffer(2 * size * rank)],
        calls=[each for each in calls if each is not expand],
    )


def _matrix_vector(rank: int, transposed: bool, name: str, q: int, n: int, merged: int) -> Routine:
    along, across = (rank, 1) if transposed else (1, rank)
    transform, expand, *others = calls = _partial_steps(q, n, merged, terms=rank, stride=along)
    size, matrix = 4 * n, "a^T" if transposed else "a"
    expansion = rf"""
        .irp j, {", ".join(map(str, range(rank)))}
        add r0, sp, #{2 * size} * \j
        add r1, r6, #{size} * \j
        bl {expand.name}
        .endr
    """
    body = [
        ("push {r4, r5, r6, lr}", f"sub sp, sp, #{2 * size * rank}", _ENTRY),
        expansion,
        (f"mov r6, #{rank}", f".L{name}_row:"),
        _row([transform, *others], (size * along * j for j in range(rank)), "sp"),
        (f"add r4, r4, #{size}", f"add r5, r5, #{size * across}"),
        ("subs r6, r6, #1", f"bne .L{name}_row"),
        (f"add sp, sp, #{2 * size * rank}", "pop {r4, r5, r6, pc}"),
    ]
    return routine(
        name,
        description=f"""
            out = {matrix} * s modulo q = {q} and X^{n} + 1, as the residues nearest to zero.
            Takes |a|, |s| <= q, and overwrites both. The three buffers must be separate.
            {_EXACT}
        """,
        arguments=f"int32_t out[{rank}][{n}], int32_t a[{rank}][{rank}][{n}], "
        f"int32_t s[{rank}][{n}]",
        body=body,
        sample=[Buffer(size * rank), Buffer(size * rank**2), Buffer(size * rank)],
        calls=calls,
    )


def _partial_steps(q: int, n: int, merged: int, terms: int, stride: int = 1) -> list[Routine]:
    shape = {"q": q, "n": n, "merged": merged}
    limit = product_limit(q, operand_limit(q, n, "partial", "expanded"), 4 * terms)
    return [
        PARTIAL.routine(**shape),
        EXPANDING.routine(**shape),
        BASEMUL.routine(q=q, n=n, terms=terms, stride=stride),
        _inverse(INVERSE_PARTIAL, limit, shape),
    ]


def _inverse(kernel: Kernel, limit: int, shape: Mapping[str, int]) -> Routine:
    """The default limit, where it is enough, lets all products share one routine."""
    return kernel.routine(**shape, limit=max(limit, int(kernel.defaults["limit"])))


PRODUCT_FULL = Kernel(
    "ntt256_product_full",
    M55,
    "Polynomial product by the full NTT",
    _product_full,
    _TRANSFORM,
    Published(7194, HELIUM, best=6411),
)
PRODUCT_PARTIAL = Kernel(
    "ntt256_product_partial",
    M55,
    "Polynomial product by the partial NTT",
    _product_partial,
    _TRANSFORM,
    Published(6411, HELIUM),
)
MATRIX_VECTOR = {
    rank: Kernel(
        f"ntt256_matrix_vector_{rank}",
        M55,
        f"Saber's product of a {rank} x {rank} matrix and a vector",
        partial(_matrix_vector, rank, False),
        _TRANSFORM,
        Published(cycles, HELIUM),
    )
    for rank, cycles in ((2, 18_400), (3, 35_900), (4, 58_900))
}
TRANSPOSED_VECTOR = {
    rank: Kernel(
        f"ntt256_transposed_vector_{rank}",
        M55,
        f"Saber's product of a transposed {rank} x {rank} matrix and a vector",
        partial(_matrix_vector, rank, True),
        _TRANSFORM,
    )
    for rank in MATRIX_VECTOR
}
INNER_PRODUCT = {
    rank: Kernel(
        f"ntt256_inner_product_{rank}",
        M55,
        f"Inner product of {rank} polynomials with an expanded vector",
        partial(_inner_product, rank),
        _TRANSFORM,
    )
    for rank in MATRIX_VECTOR
}
KERNELS = (
    *(FULL, PARTIAL, EXPANDING, INVERSE_FULL, INVERSE_PARTIAL, POINTWISE, BASEMUL),
    *(PRODUCT_FULL, PRODUCT_PARTIAL, *MATRIX_VECTOR.values()),
    *(*TRANSPOSED_VECTOR.values(), *INNER_PRODUCT.values()),
)
