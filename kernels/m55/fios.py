"""Montgomery products and squares by finely integrated operand scanning, with umaal."""

from __future__ import annotations

from functools import partial

from beatwise.kernels import papers, text
from beatwise.kernels.m55.hensel import DIGITS, digits_of
from beatwise.kernels.model import M55, Buffer, Kernel, Published, Routine

_MOST_BITS = 8192

# The inner loop has one register left for a pointer, so a, n and the running sum t are interleaved
# on the stack. A record holds two words of each: a0, t0, a1, t1, n0, n1. Only words that are
# needed together are loaded together, since there are just four registers for data.
_RECORD, _T0, _A1, _T1, _N = 24, 4, 8, 12, 16
# The frame, which the source lays out itself because it takes addresses in it. The digit of t
# that a pass shifts out lands in a spare record below the first.
_INVERSE, _TOP, _RECORDS = 0, 8, 48
_SLOTS = {"result": 12, "b": 16, "left": 20}  # below all records, where `check` can tell them apart

_COLUMN = r"""
// t += a * b + n * m for one word of a and n. b and m have two words, so each carry has two.
.macro column t, a, n
    umaal  \t, r<ab0>, \a, r<b0>
    umaal  \t, r<nm0>, \n, r<m0>
    umaal  r<ab0>, r<ab1>, \a, r<b1>
    umaal  r<nm0>, r<nm1>, \n, r<m1>
.endm
"""


def _keep(value: str, register: str, square: bool) -> str:
    """A square's pointers and counts wait in FP registers: in the frame, `check` could not tell
    them from what its loops of varying length store."""
    if square:
        return f"vmov   s<{value}>, {register}"
    return f"str    {register}, [sp, #{_SLOTS[value]}]"


def _fetch(value: str, square: bool) -> str:
    if square:
        return f"vmov   r<{value}>, s<{value}>"
    return f"ldr    r<{value}>, [sp, #{_SLOTS[value]}]"


def fios(name: str, bits: int, square: bool) -> Routine:
    digits, words = digits_of(bits, _MOST_BITS), bits // 32
    frame = _RECORDS + _RECORD * digits + 4
    factors, rows = ("a", _square_rows) if square else ("ab", _product_rows)
    product = f"a * {factors[-1]}"
    body = [
        ("push   {r4-r11, lr}", f"subw   sp, sp, #{frame}"),
        (_interleave(name, digits, square), "", rows(name, digits), ""),
        _reduce(name, digits, square),
        (f"addw   sp, sp, #{frame}", "pop    {r4-r11, pc}"),
    ]
    return text.routine(
        name,
        description=f"""
            r = {product} / 2^{bits} modulo n, with r < n, for odd n and {product} < n * 2^{bits}.
            Words are in little-endian order. r may be {" or ".join(factors)}.
        """,
        arguments=f"uint32_t r[{words}], "
        + ", ".join(f"const uint32_t {x}[{words}]" for x in f"{factors}n"),
        contract="alias=inplace returns=void",
        macros=(DIGITS, "", _COLUMN),
        body=body,
        sample=[Buffer(4 * words)] * (2 + len(factors)),
    )


def _each_record(label: str, digits: int) -> str:
    return f"""
        add    r<record>, sp, #{_RECORDS}
        mov    lr, #{digits}
        dls    lr, lr
    {label}:
    """


def _interleave(name: str, digits: int, square: bool) -> text.Lines:
    """For a square the records take twice a, whose top bit goes into a word above them."""
    b, n = ("r1", "r2") if square else ("r2", "r3")
    before = f"""
        {_keep("result", "r0", square)}
        {_keep("b", b, square)}
        ldrd   r<n0>, r<n1>, [{n}]
        negated_inverse r<inverse0>, r<inverse1>, r<n0>, r<n1>
        strd   r<inverse0>, r<inverse1>, [sp, #{_INVERSE}]
        mov    r<left>, #{digits}
        mov    r<zero>, #0
        {_keep("left", "r<left>", square)}
        str    r<zero>, [sp, #{_TOP}]
    """
    load = _each_record(f"{name}_copy", digits), "ldrd   r<a0>, r<a1>, [r1], #8"
    store = f"""
        ldrd   r<n0>, r<n1>, [{n}], #8
        strd   r<a1>, r<zero>, [r<record>, #{_A1}]
        strd   r<n0>, r<n1>, [r<record>, #{_N}]
        strd   r<a0>, r<zero>, [r<record>], #{_RECORD}
        le     lr, {name}_copy
    """
    if not square:
        return before, load, store
    double = "adcs   r<a0>, r<a0>, r<a0>", "adcs   r<a1>, r<a1>, r<a1>"
    top_bit = "adc    r<bit>, r<zero>, #0", "str    r<bit>, [r<record>]"
    return before, "cmn    r<zero>, #0 // no carry", load, double, store, top_bit


def _next_digit(name: str, square: bool) -> str:
    return f"""
    {name}_digit:
        {_fetch("b", square)}
        ldrd   r<b0>, r<b1>, [r<b>], #8
        {_keep("b", "r<b>", square)}
    """


_QUOTIENT = f"""
    ldrd   r<a0>, r<t0>, [sp, #{_RECORDS}]
    ldrd   r<a1>, r<t1>, [sp, #{_RECORDS + _A1}]
    umlal  r<t0>, r<t1>, r<a0>, r<b0>
    mla    r<t1>, r<a0>, r<b1>, r<t1>
    mla    r<t1>, r<a1>, r<b0>, r<t1>
    ldrd   r<inverse0>, r<inverse1>, [sp, #{_INVERSE}]
    digit_product r<m0>, r<m1>, r<t0>, r<t1>, r<inverse0>, r<inverse1>
"""


def _cleared(*carries: str) -> str:
    registers = ", ".join(f"r<{carry}{word}>" for carry in carries for word in (0, 1))
    return f".irp carry, {registers}\nmov    \\carry, #0\n.endr"


def _columns(name: str) -> str:
    return f"""
        ldrd   r<a0>, r<t0>, [r<record>], #{_RECORD}
        ldr    r<n0>, [r<record>, #{_N - _RECORD}]
        column r<t0>, r<a0>, r<n0>
        str    r<t0>, [r<record>, #{_T0 - 2 * _RECORD}]
        ldrd   r<a1>, r<t1>, [r<record>, #{_A1 - _RECORD}]
        ldr    r<n1>, [r<record>, #{_N + 4 - _RECORD}]
        column r<t1>, r<a1>, r<n1>
        str    r<t1>, [r<record>, #{_T1 - 2 * _RECORD}]
        le     lr, {name}_columns
    """


def _end_row(name: str, square: bool) -> str:
    return f"""
        str    r<t0>, [r<record>, #{_T0 - _RECORD}]
        str    r<t1>, [r<record>, #{_T1 - _RECORD}]
        str    r<top>, [sp, #{_TOP}]
        {_fetch("left", square)}
        subs   r<left>, r<left>, #1
        {_keep("left", "r<left>", square)}
        bne    {name}_digit
    """


def _product_rows(name: str, digits: int) -> text.Lines:
    """t = (t + a * b + n * m) / 2^64 for each digit b, where m makes the division exact."""
    highest = f"""
        // The carries and the old top bit make the highest digit and the new top bit.
        ldr    r<top>, [sp, #{_TOP}]
        lsrs   r<top>, r<top>, #1
        adcs   r<t0>, r<ab0>, r<nm0>
        adcs   r<t1>, r<ab1>, r<nm1>
        adc    r<top>, r<top>, #0
    """
    return [
        (_next_digit(name, square=False), _QUOTIENT, _cleared("ab", "nm")),
        (_each_record(f"{name}_columns", digits), _columns(name)),
        ("", highest, _end_row(name, square=False)),
    ]


def _square_rows(name: str, digits: int) -> text.Lines:
    """The same, where a stands for the digit b itself plus twice the digits above it."""
    diagonal = f"""
        vmov   r<left>, s<left>
        rsb    r<done>, r<left>, #{digits}
        add    r<first>, sp, #{_RECORDS}
        add    r<record>, r<done>, r<done>, lsl #1
        add    r<record>, r<first>, r<record>, lsl #3
        str    r<b0>, [r<record>]
        str    r<b1>, [r<record>, #{_A1}]
        ldr    r<above>, [r<record>, #{_RECORD}]
        bic    r<above>, r<above>, #1 // came from doubling b
        str    r<above>, [r<record>, #{_RECORD}]
    """
    highest = f"""
        // Only the first row has a product in its lowest column.
        mov    r<zero>, #0
        str    r<zero>, [sp, #{_RECORDS}]
        str    r<zero>, [sp, #{_RECORDS + _A1}]

        // The highest digit also takes b times the top bit of twice a.
        ldr    r<bit>, [r<record>]
        umaal  r<ab0>, r<nm0>, r<bit>, r<b0>
        umaal  r<ab1>, r<nm1>, r<bit>, r<b1>
        ldr    r<top>, [sp, #{_TOP}]
        adds   r<t0>, r<ab0>, r<top>
        adcs   r<t1>, r<ab1>, r<nm0>
        adc    r<top>, r<nm1>, #0
    """
    return [
        (_next_digit(name, square=True), diagonal, _QUOTIENT),
        (_cleared("nm"), _below(name), _cleared("ab")),
        ("vmov   lr, s<left>", "dls    lr, lr", f"{name}_columns:", _columns(name)),
        ("", highest, _end_row(name, square=True)),
    ]


def _below(name: str) -> text.Lines:
    """The columns below the diagonal take only n * m."""
    words = (
        f"""
            ldr    r<t>, [r<lower>, #{t - _N - _RECORD}]
            umaal  r<t>, r<nm0>, r<n{word}>, r<m0>
            umaal  r<nm0>, r<nm1>, r<n{word}>, r<m1>
            str    r<t>, [r<lower>, #{t - _N - 2 * _RECORD}]
        """
        for word, t in enumerate((_T0, _T1))
    )
    before = f"""
        add    r<lower>, sp, #{_RECORDS + _N}
        wls    lr, r<done>, {name}_diagonal
    {name}_below:
        ldrd   r<n0>, r<n1>, [r<lower>], #{_RECORD}
    """
    return before, words, f"le     lr, {name}_below", f"{name}_diagonal:"


def _reduce(name: str, digits: int, square: bool) -> text.Lines:
    """r = t - n if that is not negative, and else t."""
    load = f"""
        ldrd   r<a0>, r<t0>, [r<record>], #{_RECORD}
        ldr    r<t1>, [r<record>, #{_T1 - _RECORD}]
        ldrd   r<n0>, r<n1>, [r<record>, #{_N - _RECORD}]
    """
    compare = f"""
        sbcs   r<t0>, r<t0>, r<n0>
        sbcs   r<t1>, r<t1>, r<n1>
        le     lr, {name}_compare
        sbc    r<keep>, r<top>, #0
        {_fetch("result", square)}
    """
    subtract = f"""
        bic    r<n0>, r<n0>, r<keep>
        bic    r<n1>, r<n1>, r<keep>
        sbcs   r<t0>, r<t0>, r<n0>
        sbcs   r<t1>, r<t1>, r<n1>
        strd   r<t0>, r<t1>, [r<result>], #8
        le     lr, {name}_subtract
    """
    no_borrow = "cmp    r<left>, #0"
    return (
        (no_borrow, _each_record(f"{name}_compare", digits), load, compare),
        (no_borrow, _each_record(f"{name}_subtract", digits), load, subtract),
    )


def _kernel(bits: int, cycles: int, best: int, *, square: bool) -> Kernel:
    return Kernel(
        f"fios_{'square_' * square}{bits}",
        M55,
        f"Montgomery {'square' if square else 'product'} of {bits} bits by umaal (FIOS)",
        partial(fios, square=square),
        {"bits": bits},
        Published(cycles, papers.SMALL_INTEGERS, best=best),
    )


MULTIPLY = {
    bits: _kernel(bits, cycles, best, square=False)
    for bits, cycles, best in ((2048, 20260, 20260), (4096, 73316, 47660))
}
# The paper has no square of this kind: it takes the product.
SQUARE = {
    bits: _kernel(bits, cycles, best, square=True)
    for bits, cycles, best in ((2048, 20260, 19701), (4096, 73316, 43620))
}
KERNELS = (*MULTIPLY.values(), *SQUARE.values())
