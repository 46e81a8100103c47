"""Montgomery products and squares by finely integrated operand scanning, with no long multiply.

The digits of the quotient are signed, so the result is within about n/2 of a * b / R, and one
addition of n makes it canonical.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from beatwise.kernels import papers
from beatwise.kernels.m3.digits import (
    DIGIT_BITS,
    RECORD,
    ROW,
    Records,
    carry,
    check_bits,
    digits_for,
    field,
)
from beatwise.kernels.model import M3, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import Lines, routine

_WIDTH = 3  # a column then sums six products
_COLUMNS = 2 * _WIDTH
_SPARE_BITS = 2  # keep a * b / R below n/4
_PRODUCT, _REDUCTION = ("x", "y"), ("n", "m")


def fios(name: str, bits: int, square: bool) -> Routine:
    check_bits(bits)
    records = Records(name, bits, digits_for(bits + _SPARE_BITS, _COLUMNS), _WIDTH)
    pointers = {"y": "r1", "n": "r2"} if square else {"x": "r1", "y": "r2", "n": "r3"}
    factors, words = "a" if square else "ab", bits // 32
    product = f"a * {factors[-1]}"
    body = [records.split(pointers), "", records.negated_inverse(), ""]
    body += [_rows(records, _square_row if square else _product_row), "", _result(records)]
    return routine(
        name,
        description=f"""
            r = {product} / 2^{DIGIT_BITS * records.digits} modulo n, with r < n, for odd n and
            {product} < n * 2^{bits}. Words are in little-endian order. r may be a factor.
        """,
        arguments=f"uint32_t r[{words}], "
        + ", ".join(f"const uint32_t {x}[{words}]" for x in f"{factors}n"),
        contract="alias=inplace returns=void",
        body=records.framed(body),
        sample=[Buffer(4 * words)] * (1 + len(pointers)),
    )


def _rows(records: Records, row: Callable[[Records], Lines]) -> Lines:
    """t = (t + x * y + n * m) / 2^45 for each three digits y, where m makes that exact."""
    label = f".L{records.name}_row"
    return [
        (records.point("r<row>", 0), f"{label}:", f"str   r<row>, [sp, #{ROW}]"),
        [f"ldrsh r<y{at}>, {field('y', at, 'r<row>')}" for at in range(_WIDTH)],
        row(records),
        f"add   r<row>, r<row>, #{RECORD * _WIDTH}",
        (records.point("r<end>", records.digits), "cmp   r<row>, r<end>", f"blo   {label}"),
    ]


def _product_row(records: Records) -> Lines:
    return [
        (records.quotient([_PRODUCT]), records.start_row()),
        records.point("r<end>", records.digits),
        records.scan("columns", [_PRODUCT, _REDUCTION], _COLUMNS),
        _end_row(records),
    ]


def _square_row(records: Records) -> Lines:
    """x is the row's digits of a, plus twice those below them. Its higher digits are zero."""
    done = f".L{records.name}_top"
    return [
        f"ldrsh r<x>, {field('x', 0, 'r<row>')} // the carry of the last doubling",
        ("add   r<x>, r<x>, r<y0>", f"strh  r<x>, {field('x', 0, 'r<row>')}"),
        [f"strh  r<y{at}>, {field('x', at, 'r<row>')}" for at in range(1, _WIDTH)],
        (records.quotient([_PRODUCT]), records.start_row()),
        (f"ldr   r<end>, [sp, #{ROW}]", f"add   r<end>, r<end>, #{RECORD * _WIDTH}"),
        records.scan("columns", [_PRODUCT, _REDUCTION], _COLUMNS),
        (records.point("r<end>", records.digits), "cmp   r<record>, r<end>", f"bhs   {done}"),
        records.scan("reduce", [_REDUCTION], _COLUMNS),
        (f"{done}:", _end_row(records), _double_row()),
    ]


def _double_row() -> Lines:
    def double(at: int) -> Lines:
        return [
            f"ldrsh r<x>, {field('x', at, 'r<row>')}",
            f"add   r<x>, r<x>, r<y{at}>",
            [f"add   r<x>, r<x>, r<carry>, asr #{DIGIT_BITS}"] * bool(at),
            f"sbfx  r<digit>, r<x>, #0, #{DIGIT_BITS}",
            f"strh  r<digit>, {field('x', at, 'r<row>')}",
            "sub   r<carry>, r<x>, r<digit>",
        ]

    return [
        map(double, range(_WIDTH)),
        f"asr   r<carry>, r<carry>, #{DIGIT_BITS}",
        f"strh  r<carry>, {field('x', _WIDTH, 'r<row>')}",
    ]


def _end_row(records: Records) -> Lines:
    """The two open columns give the three highest digits of t. The last has its sign."""
    low, middle, high = (records.at("t", records.digits - _WIDTH + at) for at in range(_WIDTH))
    return [
        (carry("r<sum0>", "r<sum1>"), f"strh  r<digit>, {low}"),
        (f"ubfx  r<digit>, r<sum1>, #0, #{DIGIT_BITS}", f"strh  r<digit>, {middle}"),
        (f"asr   r<top>, r<sum1>, #{DIGIT_BITS}", f"strh  r<top>, {high}"),
        f"ldr   r<row>, [sp, #{ROW}]",
    ]


def _result(records: Records) -> Lines:
    plus_modulus_if_negative = f"""
        ldrsh r<t>, {field("t")}
        ldrsh r<n>, {field("n")}
        and   r<n>, r<n>, r<negative>
        add   r<digit>, r<t>, r<n>
    """
    return "asr   r<negative>, r<top>, #31", records.join(plus_modulus_if_negative)


def _kernel(bits: int, published: Published, *, square: bool) -> Kernel:
    return Kernel(
        f"fios_{'square_' * square}{bits}_m3",
        M3,
        f"Montgomery {'square' if square else 'product'} of {bits} bits by FIOS",
        partial(fios, square=square),
        {"bits": bits},
        published,
    )


MULTIPLY = {
    bits: _kernel(bits, Published(cycles, papers.SMALL_INTEGERS, best=best), square=False)
    for bits, cycles, best in ((2048, 234_041, 220_047), (4096, 926_523, 510_708))
}
# The paper has no square of this kind: it takes the product.
SQUARE = {
    bits: _kernel(bits, Published(cycles, papers.SMALL_INTEGERS, best=best), square=True)
    for bits, cycles, best in ((2048, 234_041, 196_830), (4096, 926_523, 454_128))
}
KERNELS = (*MULTIPLY.values(), *SQUARE.values())
