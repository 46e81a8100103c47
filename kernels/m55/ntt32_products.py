"""Products of transformed polynomials with 32-bit coefficients."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.m55.modular import load_modulus, montgomery_multiply
from beatwise.kernels.m55.ntt32 import Layout, Transform, claim
from beatwise.kernels.model import Buffer, Routine, require
from beatwise.kernels.text import Lines, helium_loop, routine, with_every_register

_MOST_TERMS = 4  # each takes two pointers


def operand_limit(q: int, n: int, *layouts: Layout) -> int:
    """The multiple of q that covers the outputs of these transforms, however they merge layers."""
    return max(Transform(q, n, merged, each).limit for each in layouts for merged in (2, 3))


def product_limit(q: int, limit: int, products: int) -> int:
    """The multiple of q that covers the Montgomery reduction of a sum of products."""
    bound = (products * (limit * q) ** 2 >> 32) + q // 2 + 1
    require(bound < 1 << 31, f"q = {q} is too large: a sum of products can overflow")
    return -(-bound // q)


def pointwise(name: str, q: int, n: int) -> Routine:
    limit = operand_limit(q, n, "full")
    result = product_limit(q, limit, 1)
    body = """
        // Twice, since one product takes longer than two passes of the loop
        .rept 2
        vldrw.u32 q<a>, [r1], #16
        vldrw.u32 q<b>, [r2], #16
        montgomery_multiply q<product>, q<a>, q<b>
        vstrw.32 q<product>, [r0], #16
        .endr
    """
    return routine(
        name,
        description=f"""
            out = a * b / 2^32 modulo q = {q}, entry by entry. out may be a or b.
            Takes |a|, |b| <= {limit} q, which covers the forward transform; |out| <= {result} q.
        """,
        arguments=f"int32_t out[{n}], const int32_t a[{n}], const int32_t b[{n}]",
        contract=f"alias=inplace returns=void\nmodulus={q} {claim('out', 'r0', n, result)}\n"
        f"{claim('in', 'r1', n, limit)} {claim('in', 'r2', n, limit)}",
        macros=montgomery_multiply(32),
        body=[
            load_modulus(q, 32, "q", "q_inverse"),
            helium_loop(f".L{name}", n // 8, body),
            "bx lr",
        ],
        sample=[Buffer(4 * n)] * 3,
    )


def basemul(name: str, q: int, n: int, terms: int, stride: int) -> Routine:
    require(1 <= stride <= _MOST_TERMS, f"stride must be between 1 and {_MOST_TERMS}")
    entries, index = (terms - 1) * stride + 1, f"{stride} i" if stride > 1 else "i"
    require(1 <= terms <= _MOST_TERMS, f"terms must be between 1 and {_MOST_TERMS}")
    limit = operand_limit(q, n, "partial", "expanded")
    result = product_limit(q, limit, 4 * terms)
    pointers = [("r1", "r2"), *((f"r<a{term}>", f"r<b{term}>") for term in range(1, terms))]
    body = [
        [f"vldrw.u32 q<a{term}>, [{a}], #16" for term, (a, _) in enumerate(pointers)],
        _two_coefficients(3, [b for _, b in pointers]),
        _two_coefficients(2, [b for _, b in pointers]),
        """
        // Montgomery reduction of the four sums
        vmul.i32 q<low>, q<low>, q<q_inverse>
        vmulh.s32 q<low>, q<low>, q<modulus>
        vsub.i32 q<high>, q<high>, q<low>
        vstrw.32 q<high>, [r0], #16
        """,
    ]
    work = [
        load_modulus(q, 32, "q", "q_inverse"),
        "vdup.32 q<modulus>, r<q>",
        "vdup.32 q<q_inverse>, r<q_inverse>",
        [
            (f"add {a}, r1, #{4 * n * stride * term}", f"add {b}, r2, #{8 * n * term}")
            for term, (a, b) in enumerate(pointers)
            if term
        ],
        helium_loop(f".L{name}", n // 4, body),
    ]
    return routine(
        name,
        description=f"""
            out = the sum of a[{index}] * b[i] / 2^32 modulo q = {q}, remainder by remainder.
            a and out are laid out as partial transforms, and b as expanded ones.
            Takes |a|, |b| <= {limit} q, which covers those transforms; |out| <= {result} q.
        """,
        arguments=f"int32_t out[{n}], const int32_t a[{entries}][{n}], "
        f"const int32_t b[{terms}][{2 * n}]",
        contract=f"alias=none returns=void\nmodulus={q} {claim('out', 'r0', n, result)}\n"
        f"{claim('in', 'r1', entries * n, limit)} {claim('in', 'r2', 2 * terms * n, limit)}",
        body=with_every_register(work) if terms == _MOST_TERMS else [work, "bx lr"],
        sample=[Buffer(4 * n), Buffer(4 * n * entries), Buffer(8 * n * terms)],
    )


def _two_coefficients(upper: int, pointers: Sequence[str]) -> Lines:
    """Coefficient k is the dot product of a with the four words of b from 3 - k on."""
    lower = upper - 2
    lines = []
    for k in (upper, lower):
        for term, b in enumerate(pointers):
            place = f"[{b}], #32" if k == 3 else f"[{b}, #{4 * (3 - k) - 32}]"
            lines += [
                f"vldrw.u32 q<window>, {place}",
                f"vmlaldav{'a' * (term > 0)}.s32 r<low{k}>, r<high{k}>, q<a{term}>, q<window>",
            ]
    return lines + [
        f"vmov q<{half}>[{upper}], q<{half}>[{lower}], r<{half}{lower}>, r<{half}{upper}>"
        for half in ("low", "high")
    ]
