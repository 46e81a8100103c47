"""Schoolbook products in Z[X]/(2^16, X^16 + 1) with dual multiplies.

X^8 squares to -1, so a word that holds coefficients k and k + 8 is a complex number, and
`smlsd` and `smladx` give the two halves of a complex product.
"""

from __future__ import annotations

from collections.abc import Iterator

from beatwise.kernels import papers
from beatwise.kernels.m4.toom_layout import BLOCK_BYTES, BLOCK_WORDS
from beatwise.kernels.model import M4, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import routine

_TOGETHER = 2  # words of the result that share a sweep over the factors

_MACROS = r"""
    // (re, im) = x * y
    .macro set re, im, x, y
    smusd \re, \x, \y
    smuadx \im, \x, \y
    .endm

    // (re, im) += x * y
    .macro accumulate re, im, x, y
    smlsd \re, \x, \y, \re
    smladx \im, \x, \y, \im
    .endm
"""


def _term(k: int, j: int) -> Iterator[str]:
    """Adds a[j] b[k - j] to word k. Terms with j > k come first, and wrap around times i."""
    operation = "set" if j == BLOCK_WORDS - 1 else "accumulate"
    sums = f"r<im{k}>, r<re{k}>" if j > k else f"r<re{k}>, r<im{k}>"
    yield f"{operation} {sums}, r<a{j}>, r<b{(k - j) % BLOCK_WORDS}>"
    if j == k + 1:
        yield f"rsb r<re{k}>, r<re{k}>, #0"


def _words(words: range) -> Iterator[str]:
    for j in reversed(range(BLOCK_WORDS)):
        for k in words:
            yield from _term(k, j)
    for k in words:
        yield f"pkhbt r<word>, r<re{k}>, r<im{k}>, lsl #16"
        yield f"str r<word>, [r<c>, #{4 * k}]"


def _schoolbook(name: str) -> Routine:
    return routine(
        name,
        description="""
            c = a * b in Z[X]/(2^16, X^16 + 1), for each of count >= 1 blocks. A block holds
            its coefficients in the order 0, 8, 1, 9, ..., 7, 15. Any two buffers are the same or
            disjoint, and all are aligned to 4 bytes.
        """,
        arguments="uint16_t *c, const uint16_t *a, const uint16_t *b, uint32_t count",
        contract="alias=inplace returns=void spill=fp assume=r3>=1",
        macros=_MACROS,
        body=[
            rf"""
            mov r<c>, r0
            mov r<a>, r1
            mov r<b>, r2
            mov r<count>, r3
            {name}_loop:
            .irp j, 0, 1, 2, 3, 4, 5, 6, 7
            ldr r<a\j>, [r<a>, #(4 * \j)]
            ldr r<b\j>, [r<b>, #(4 * \j)]
            .endr
            add r<a>, r<a>, #{BLOCK_BYTES}
            add r<b>, r<b>, #{BLOCK_BYTES}
            """,
            [_words(range(k, k + _TOGETHER)) for k in range(0, BLOCK_WORDS, _TOGETHER)],
            f"""
            add r<c>, r<c>, #{BLOCK_BYTES}
            subs r<count>, r<count>, #1
            bne {name}_loop
            bx lr
            """,
        ],
        sample=(*[Buffer(BLOCK_BYTES)] * 3, 1),
    )


SCHOOLBOOK = Kernel(
    "toom_schoolbook_16_m4",
    M4,
    "Negacyclic 16x16 schoolbook product",
    _schoolbook,
    published=Published(302, papers.HELIUM),
)
KERNELS = (SCHOOLBOOK,)
