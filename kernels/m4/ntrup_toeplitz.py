"""A product modulo X^p - X - 1 as that of a Toeplitz matrix and a vector.

With c = f * g, coefficient k is c[k] + c[k + p] + c[k + p - 1]. That is the sum of
f[j] * u[k - j + p - 1], where the diagonals u are sums of neighbours of g, and then g itself.
Only coefficient 0 differs: it does not take c[p - 1].
"""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.m4.modular import BARRETT, fraction, load_modulus
from beatwise.kernels.m4.ntrup_bytes import THREES, UNSIGNED
from beatwise.kernels.m4.ntrup_loops import COMPACT, RETURN, advance, sweep
from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import Buffer, Routine
from beatwise.kernels.numbers import centred
from beatwise.kernels.text import Lines, constant, routine, with_every_register


def diagonals(name: str, p: int, padded: int, lead: int = 0, unsigned: bool = False) -> Routine:
    """For odd p. `lead` zeros come first, and `unsigned` reduces modulo 3."""

    def converted(*registers: str) -> Lines:
        return [f"unsigned r<{each}>" for each in registers if unsigned]

    def step(suffix: str, size: int) -> Lines:
        return [
            f"ldr{suffix} r<next>, [r1, #1]",
            f"ldr{suffix} r<word>, [r1], #{size}",
            "sadd8 r<next>, r<next>, r<word>",
            converted("word", "next"),
            f"str{suffix} r<word>, [r0, #{p - 1}]",
            f"str{suffix} r<next>, [r0], #{size}",
        ]

    def zeros(label: str, start: int, end: int) -> Lines:
        fill = sweep(label, -(-(end - start) // 4), "str r<zero>, [r<to>], #4", 2)
        return [advance("r<to>", start, "r0"), fill] * (start < end)

    reduced = " modulo 3, as 0, 1 or 2" * unsigned
    return routine(
        name,
        description=f"""
            The diagonals of the product by g modulo X^{p} - X - 1{reduced}.
            From u[{lead}] on come g[k] + g[k + 1 mod {p}] for each k, then g without g[0].
            The rest is 0.
            """,
        arguments=f"int8_t u[{padded}], const int8_t g[{p}]",
        contract=f"{COMPACT}\nin(r1)=s8[{p}]:-1..1 out(r0)=s8[{padded}]:-2..2",
        macros=UNSIGNED * unsigned,
        body=[
            [THREES] * unsigned,
            "mov r<zero>, #0",
            zeros("lead", 0, lead),
            zeros("fill", (lead + 2 * p - 1) // 4 * 4, padded),
            advance("r0", lead),
            "ldrb r<first>, [r1]",
            sweep("words", p // 4, step("", 4), 2),
            [step("h", 2)] * (p % 4 // 2),
            "ldrb r<last>, [r1]",
            "sadd8 r<first>, r<first>, r<last>",
            converted("first", "last"),
            "strb r<first>, [r0]",
            f"strb r<last>, [r0, #{p - 1}]",
            RETURN,
        ],
        sample=[Buffer(padded), Buffer(p)],
    )


def finish(name: str, p: int, q: int, stride: int, recurrence: Sequence[int]) -> Routine:
    """The transform holds the first len(recurrence) * stride diagonals, and acts as if the others
    followed from u[k + n * stride] = -sum(recurrence[t] * u[k + t * stride])."""
    held = len(recurrence) * stride
    missing = max(0, 2 * p + 2 - held)  # three more than there are, which makes it fours
    first = [
        "ldrsh r<sum>, [r<y>]",
        f"ldrsh r<last>, [r<y>, #{2 * p - 2}]",
        f"ldrsh r<f_last>, [r<f>, #{2 * p - 2}]",
        f"ldrsb r<g_last>, [r<u>, #{2 * p - 2}]",
        "sub r<sum>, r<sum>, r<last>",
        "mla r<sum>, r<f_last>, r<g_last>, r<sum>",
        "barrett_reduce r<sum>, r<one>",
        "strh r<sum>, [r<y>]",
    ]
    copy = ["ldr r<word>, [r<y>], #4", "str r<word>, [r<h>], #4"]
    caveat = f", as far as the first {held} of them tell" * bool(missing)
    room = p + 7 + 2 * missing
    return routine(
        name,
        description=f"""
            h = f * g modulo {q} and X^{p} - X - 1, where u has the diagonals of g and y is their
            product with f{caveat}.
            y is destroyed. h may overlap f.
            """,
        arguments=f"int16_t h[{p}], int16_t y[{room}], const int16_t f[{p}], "
        f"const int8_t u[{2 * p + 2}]",
        contract=f"""
            {COMPACT} alias(r0,r2)=any modulus={q}
            in(r1)=s16[{p + 3}]:-{q // 2}..{q // 2} in(r2)=s16[{p}]:-{q // 2}..{q // 2}
            in(r3)=s8[{2 * p + 2}]:-2..2 out(r0)=s16[{p}]:-{q // 2}..{q // 2}
            clobber(r1)=s16[{room}]
            """,
        macros=BARRETT,
        body=with_every_register(
            [
                [f"mov r<{pointer}>, r{k}" for k, pointer in enumerate("hyfu")],
                load_modulus(q),
                constant("r<one>", fraction(1, q)),
                [_errors(p, q, stride, recurrence, missing), _corner(p, missing)] * bool(missing),
                first,
                sweep("copy", p // 2, copy, 8),
                "ldrh r<word>, [r<y>]",
                "strh r<word>, [r<h>]",
            ]
        ),
        sample=[Buffer(2 * p), Buffer(2 * room), Buffer(2 * p), Buffer(2 * p + 2)],
    )


def _errors(p: int, q: int, stride: int, recurrence: Sequence[int], missing: int) -> Lines:
    """Behind y, two zeros and a word for each missing diagonal: its and the previous error."""
    terms = range(len(recurrence))
    error = [
        f"ldrsb r<sum>, [r<diagonal>, #{len(terms) * stride}]",
        [f"ldrsb r<u{t}>, [r<diagonal>, #{t * stride}]" for t in terms],
        [f"mla r<sum>, r<u{t}>, r<factor{t}>, r<sum>" for t in terms],
        "barrett_reduce r<sum>, r<one>",
        "pkhbt r<both>, r<sum>, r<both>, lsl #16",
        "str r<both>, [r<errors>], #4",
        "add r<diagonal>, r<diagonal>, #1",
    ]
    return [
        [constant(f"r<factor{t}>", centred(recurrence[t], q)) for t in terms],
        advance("r<errors>", 2 * (p + 3), "r<y>"),
        "mov r<diagonal>, r<u>",
        "mov r<both>, #0",
        ["str r<both>, [r<errors>], #4"] * 2,
        loop("errors", missing, error),
    ]


def _corner(p: int, missing: int) -> Lines:
    """Adds the triangle of errors times f to the end of y, four by four and from the end."""
    outputs = range(4)

    def terms(word: int, fresh: range) -> Lines:
        return [
            f"ldr r<word>, [r<from>, #{4 * word}]",
            [f"ldr r<error{e}>, [r<error>, #{4 * (e - 6)}]" for e in fresh],
            [f"smlad r<y{k}>, r<word>, r<error{k + 2 - 2 * word}>, r<y{k}>" for k in outputs],
        ]

    return [
        advance("r<out>", 2 * (p - 1), "r<y>"),
        f"mov r<fours>, #{missing // 4}",
        "corner:",
        [f"ldrsh r<y{k}>, [r<out>, #{2 * k}]" for k in outputs],
        "mov r<from>, r<f>",
        "mov r<error>, r<errors>",
        "mov r<left>, r<fours>",
        ["terms:", terms(0, range(2, 6)), terms(1, range(2))],
        "add r<from>, r<from>, #8",
        "sub r<error>, r<error>, #16",
        "subs r<left>, r<left>, #1",
        "bne terms",
        "// The first reduction leaves so little that the second is exact.",
        [[f"barrett_reduce r<y{k}>, r<one>"] * 2 for k in outputs],
        [f"strh r<y{k}>, [r<out>, #{2 * k}]" for k in outputs],
        "sub r<out>, r<out>, #8",
        "sub r<errors>, r<errors>, #16",
        "subs r<fours>, r<fours>, #1",
        "bne corner",
    ]
