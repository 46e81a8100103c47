"""Loops, copies and calls that the NTRU Prime kernels share."""

from __future__ import annotations

from collections.abc import Sequence

from beatwise.kernels.m4.passes import loop
from beatwise.kernels.model import Routine, require
from beatwise.kernels.text import Lines

CONTRACT = "alias=none returns=void spill=fp"
# Overlapping the passes of a loop doubles its code, and saves this core only a cycle or two.
COMPACT = f"{CONTRACT} max-growth=40"
RETURN = "bx lr"
# Physical registers are never spilled, and pointers that are rarely used should be.
MOVABLE_POINTERS = ("mov r<a>, r0", "mov r<b>, r1")
LARGEST_OFFSET = 4095
# An argument of a call is one of the caller's own, or so many bytes into its scratch space.
RESULT, FIRST, SECOND = "r4", "r5", "r6"
Call = tuple[Routine, Sequence[str | int]]


def sweep(label: str, count: int, step: Lines, unroll: int) -> Lines:
    """`step` so many times, `unroll` of them in a pass."""
    passes, rest = divmod(count, unroll)
    return [loop(label, passes, repeated(unroll, step)) if passes else (), repeated(rest, step)]


def repeated(count: int, step: Lines) -> Lines:
    return [f".rept {count}", step, ".endr"] if count > 1 else [step] * count


def advance(register: str, distance: int, base: str | None = None) -> list[str]:
    """register = base + distance, in steps that an immediate can hold."""
    operation = "add" if distance >= 0 else "sub"
    size = abs(distance)
    parts = [size] if size <= LARGEST_OFFSET else [size & ~0xFF, size & 0xFF]
    sources = (base or register, register)
    steps = [(source, part) for source, part in zip(sources, parts, strict=False)]
    return [f"{operation} {register}, {s}, #{part}" for s, part in steps if part or s != register]


def columns_stride(n: int, element_bytes: int, rows: int) -> int:
    """The bytes in a row of an array whose columns are reached from one pointer."""
    most = LARGEST_OFFSET // (element_bytes * (rows - 1))
    require(1 <= n <= most, f"n must lie between 1 and {most}")
    return n * element_bytes


def padded_copy(
    target: str, source: str, size: int, padded: int, convert: Lines = (), unroll: int = 8
) -> Lines:
    """Copies `size` bytes, reading no more, and fills up with zeros. `convert` changes r<word>."""
    words, rest = divmod(size, 4)
    store = "str r<word>, [r<to>], #4"
    last_bytes = {
        1: ["ldrb r<word>, [r<from>]"],
        2: ["ldrh r<word>, [r<from>]"],
        3: [
            "ldrh r<word>, [r<from>]",
            "ldrb r<top>, [r<from>, #2]",
            "bfi r<word>, r<top>, #16, #8",
        ],
    }
    return [
        f"mov r<to>, {target}",
        f"mov r<from>, {source}",
        sweep("copy", words, ["ldr r<word>, [r<from>], #4", convert, store], unroll),
        [last_bytes[rest], convert, store] if rest else (),
        "mov r<word>, #0",
        sweep("fill", (padded - size) // 4, store, unroll),
    ]


def calling(calls: Sequence[Call], scratch_bytes: int) -> Lines:
    """The body of a function of three arguments that makes these calls."""
    frame = -(-scratch_bytes // 256) * 256
    return [
        "push {r4-r6, lr}",
        f"sub sp, sp, #{frame}",
        [f"mov {kept}, r{index}" for index, kept in enumerate((RESULT, FIRST, SECOND))],
        [_call(*call) for call in calls],
        f"add sp, sp, #{frame}",
        "pop {r4-r6, pc}",
    ]


def _call(callee: Routine, arguments: Sequence[str | int]) -> Lines:
    moves = [
        advance(f"r{index}", value, "sp") if isinstance(value, int) else f"mov r{index}, {value}"
        for index, value in enumerate(arguments)
    ]
    return [moves, f"bl {callee.name}"]
