"""Loops in the shapes that schedulers give them. Each shape does what `plain` does.

r0 and r1 are buffers, r2 is data and r3 is the count. r11 and r12 belong to the loop control.
"""

from dataclasses import dataclass
from itertools import count

from tests.verify.support import function

_labels = count()


@dataclass(frozen=True)
class Body:
    early: str
    late: str
    kernel: str  # the late stage of one pass, overlapped with the early stage of the next
    before: str = "nop"
    after: str = "nop"
    step: int = 16  # the bytes by which a pass moves r1

    @property
    def whole(self):
        return f"{self.early}; {self.late}"


BODIES = {
    "scale": Body(
        "vldrw.u32 q0, [r1], #16; vqrdmulh.s32 q1, q0, r2",
        "vadd.i32 q2, q1, q0; vstrw.32 q2, [r0], #16",
        "vadd.i32 q2, q1, q0; vldrw.u32 q0, [r1], #16; vqrdmulh.s32 q1, q0, r2;"
        "vstrw.32 q2, [r0], #16",
    ),
    "dot": Body(
        "vldrw.u32 q0, [r1], #16",
        "vmul.i32 q1, q0, r2; vmladava.s32 r4, q1, q0",
        "vmul.i32 q1, q0, r2; vmladava.s32 r4, q1, q0; vldrw.u32 q0, [r1], #16",
        "movs r4, #0",
        "str r4, [r0]",
    ),
    "carry": Body(
        "vldrw.u32 q0, [r1], #16; vshlc q0, r4, #32",
        "vshr.s32 q1, q0, #3; vshlc q1, r5, #32; vstrw.32 q1, [r0], #16",
        "vshr.s32 q1, q0, #3; vldrw.u32 q0, [r1], #16; vshlc q1, r5, #32; vshlc q0, r4, #32;"
        "vstrw.32 q1, [r0], #16",
        "movs r4, #0; movs r5, #0",
        "add r4, r4, r5; str r4, [r0]",
    ),
    "sum": Body(
        "ldr r5, [r1], #4",
        "add r4, r4, r5; mul r6, r4, r2; str r6, [r0], #4",
        "add r4, r4, r5; ldr r5, [r1], #4; mul r6, r4, r2; str r6, [r0], #4",
        "movs r4, #0",
        step=4,
    ),
    "registers only": Body(
        "eor r5, r5, r5, ror #7; add r1, r1, #4",
        "mla r4, r4, r2, r5",
        "mla r4, r4, r2, r5; eor r5, r5, r5, ror #7; add r1, r1, #4",
        "movs r4, #1; mov r5, r2",
        "str r4, [r0]",
        step=4,
    ),
}


def label():
    return f".L{next(_labels)}"


def counted(style, code, register="r3"):
    """`code`, as many times as `register` says. The style is `le` or `subs`."""
    head, end = label(), label()
    if style == "le":
        return f"wls lr, {register}, {end}; {head}: {code}; le lr, {head}; {end}:"
    start = f"movs r12, {register}; beq {end}"
    return f"{start}; {head}: {code}; subs r12, r12, #1; bne {head}; {end}:"


def plain(style, body):
    return counted(style, body.whole)


def pipelined(style, body, register="r3"):
    end = label()
    kernel = counted(style, body.kernel, "r12")
    start = f"cmp {register}, #0; beq {end}; {body.early}; sub r12, {register}, #1"
    return f"{start}; {kernel}; {body.late}; {end}:"


def entered_at_branch(style, body):
    head, branch, end = label(), label(), label()
    start, back = {
        "le": (f"wls lr, r3, {end}", f"le lr, {head}"),
        "subs": (f"movs r12, r3; beq {end}", f"subs r12, r12, #1; bne {head}"),
    }[style]
    kernel = f"b {branch}; {head}: {body.kernel}; {branch}: {back}"
    return f"{start}; {body.early}; {kernel}; {body.late}; {end}:"


def peeled(style, body):
    end = label()
    rest = counted(style, body.whole, "r12")
    return f"cmp r3, #0; beq {end}; {body.whole}; sub r12, r3, #1; {rest}; {end}:"


def _divide(factor):
    """The quotient in r12 and the remainder in r11."""
    if factor & (factor - 1):
        return f"mov r11, #{factor}; udiv r12, r3, r11; mls r11, r12, r11, r3"
    return f"lsr r12, r3, #{factor.bit_length() - 1}; and r11, r3, #{factor - 1}"


def unrolled(factor, overlap=False, remainder_first=False):
    def shape(style, body):
        copies = [body.kernel] * (factor - 1)
        if overlap:
            kernel = "; ".join([*copies, body.kernel])
            wide = Body(body.early, "; ".join([*copies, body.late]), kernel)
            main = pipelined(style, wide, "r12")
        else:
            main = counted(style, "; ".join([body.early, *copies, body.late]), "r12")
        parts = [f"{_divide(factor)}; {main}", counted(style, body.whole, "r11")]
        return "; ".join([_divide(factor), *parts[::-1]] if remainder_first else parts)

    return shape


def odd_pass_last(style, body):
    end = label()
    main = counted(style, f"{body.early}; {body.kernel}; {body.late}", "r12")
    return f"lsr r12, r3, #1; {main}; tst r3, #1; beq {end}; {body.whole}; {end}:"


def remainder_by_test(style, body):
    """Single passes until the count is a multiple of 4, then a pipelined loop with no division."""
    single, multiple, head, last, end = (label() for _ in range(5))
    four, three = ("; ".join([body.kernel] * copies) for copies in (4, 3))
    return (
        f"movs r11, r3; beq {end}; {single}: tst r11, #3; beq {multiple}; {body.whole};"
        f"subs r11, #1; bne {single}; b {end}; {multiple}: {body.early}; {three}; subs r11, #4;"
        f"beq {last}; {head}: {four}; subs r11, #4; bne {head}; {last}: {body.late}; {end}:"
    )


def counting_down_by(factor):
    def shape(style, body):
        head, rest = label(), label()
        code = "; ".join([body.whole] * factor)
        main = f"subs r11, r3, #{factor}; blo {rest}; {head}: {code}; subs r11, r11, #{factor}"
        remainder = counted(style, body.whole, "r11")
        return f"{main}; bhs {head}; {rest}: add r11, r11, #{factor}; {remainder}"

    return shape


SHAPES = {
    "pipelined": pipelined,
    "entered at the branch": entered_at_branch,
    "peeled": peeled,
    "unrolled by 2": unrolled(2),
    "unrolled by 3": unrolled(3),
    "unrolled by 4": unrolled(4),
    "remainder first": unrolled(4, remainder_first=True),
    "remainder by a test": remainder_by_test,
    "odd pass last": odd_pass_last,
    "counting down by 3": counting_down_by(3),
    "unrolled by 2 and pipelined": unrolled(2, overlap=True),
    "unrolled by 3 and pipelined": unrolled(3, overlap=True),
    "unrolled by 4 and pipelined": unrolled(4, overlap=True),
}


def nested(code):
    """`code` inside a loop whose count is in r2 as well."""
    head, end = label(), label()
    return f"movs r10, r2; beq {end}; {head}: {code}; subs r10, r10, #1; bne {head}; {end}:"


def wrapped(body, code):
    return function(f"push {{r4-r11, lr}}; {body.before}; {code}; {body.after}; pop {{r4-r11, pc}}")
