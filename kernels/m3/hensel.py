"""The inverse of a large odd number modulo a power of two, with no long multiply.

It is the quotient of a Montgomery reduction of -1, in which each row is shorter than the last.
"""

from __future__ import annotations

from beatwise.kernels import papers
from beatwise.kernels.m3.digits import RECORD, ROW, Records, check_bits, digits_for, field
from beatwise.kernels.model import M3, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import Lines, routine

_WIDTH = 5  # as many digits as there are registers for


def hensel(name: str, bits: int) -> Routine:
    check_bits(bits)
    records, words = Records(name, bits, digits_for(bits, _WIDTH), _WIDTH), bits // 32
    body = [
        (records.split({"n": "r1"}), "", records.negated_inverse(), ""),
        (_rows(records), "", records.join(f"ldrsh r<digit>, {field('y')}")),
    ]
    return routine(
        name,
        description=f"""
            y = 1 / x modulo 2^{bits} for odd x, by Hensel lifting, 75 bits at a time.
            Words are in little-endian order. x and y must not overlap.
        """,
        arguments=f"uint32_t y[{words}], const uint32_t x[{words}]",
        body=records.framed(body),
        sample=(Buffer(4 * words), Buffer(4 * words)),
    )


def _rows(records: Records) -> Lines:
    label, size = f".L{records.name}_row", RECORD * records.digits
    return [
        "// t is what remains of n * y - 1, above the digits of y that are found.",
        ("mov   r<t>, #-1", f"strh  r<t>, {records.at('t', 0)}", "mov   r<found>, #0"),
        (f"{label}:", f"str   r<found>, [sp, #{ROW}]", records.quotient()),
        f"ldr   r<found>, [sp, #{ROW}]",
        (records.point("r<row>", 0), "add   r<row>, r<row>, r<found>"),
        [f"strh  r<m{at}>, {field('y', at, 'r<row>')}" for at in range(_WIDTH)],
        (records.point("r<end>", records.digits), "sub   r<end>, r<end>, r<found>"),
        (records.start_row(), records.scan("columns", [("n", "m")], _WIDTH)),
        (f"ldr   r<found>, [sp, #{ROW}]", f"add   r<found>, r<found>, #{RECORD * _WIDTH}"),
        (f"movw  r<all>, #{size}", "cmp   r<found>, r<all>", f"blo   {label}"),
    ]


def _kernel(bits: int, constant_time: int, variable_time: int) -> Kernel:
    summary = f"Inverse modulo 2^{bits} by Hensel lifting"
    unlike = f"{papers.PROTOTYPE}; its best takes variable time"
    published = Published(constant_time, papers.SMALL_INTEGERS, best=variable_time, unlike=unlike)
    return Kernel(f"hensel_{bits}_m3", M3, summary, hensel, {"bits": bits}, published)


HENSEL = {2112: _kernel(2112, 85_337, 45_326), 4224: _kernel(4224, 313_695, 163_107)}
KERNELS = tuple(HENSEL.values())
