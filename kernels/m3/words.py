"""Whole numbers, word by word, with no branch or address that depends on a secret."""

from __future__ import annotations

from beatwise.kernels.m3.rings import RSA_BITS, loop, words_of
from beatwise.kernels.model import M3, Buffer, Kernel, Routine, require
from beatwise.kernels.text import SEPARATE_BUFFERS, Lines, routine

_MOST_WORDS = 255  # keeps the size of a number within an offset
_WORDS_PER_PASS = 6
_ENTRIES_PER_PASS = 4
_IT_BLOCK = 3


def lookup(name: str, words: int, entries: int) -> Routine:
    """Takes a slice of the result through all entries, so that it is stored only once."""
    width, unrolled = _words_per_pass(words), _divisor(entries, _ENTRIES_PER_PASS)
    require(0 < entries < 1 << 16, f"entries = {entries} must be from 1 to 65535")
    slots = range(width)
    entry = [
        [f"ldr r<word{slot}>, [r<entry>, #{4 * slot}]" for slot in slots],
        f"add r<entry>, r<entry>, #{4 * words}",
        "subs r<ahead>, r<ahead>, #1",
        [_moves(slots[first : first + _IT_BLOCK]) for first in slots[::_IT_BLOCK]],
    ]
    some_entries = [f".rept {unrolled}", entry, ".endr"]
    one_slice = [
        "mov r<entry>, r<table>",
        "add r<ahead>, r<index>, #1",
        [f"mov r<chosen{slot}>, #0" for slot in slots],
        loop(f".L{name}_entries", entries // unrolled, some_entries),
        [f"str r<chosen{slot}>, [r<out>, #{4 * slot}]" for slot in slots],
        [f"add {pointer}, {pointer}, #{4 * width}" for pointer in ("r<out>", "r<table>")],
    ]
    return routine(
        name,
        description="out = table[index], or 0 beyond the table. Reads every entry.",
        arguments=f"uint32_t out[{words}], const uint32_t table[{entries} * {words}], "
        "uint32_t index",
        contract=f"{SEPARATE_BUFFERS} secret=r2",
        body=[
            ["mov r<out>, r0", "mov r<table>, r1", "mov r<index>, r2"],
            loop(f".L{name}_slices", words // width, one_slice, "r<slices>"),
            "bx lr",
        ],
        sample=(Buffer(4 * words), Buffer(4 * words * entries), entries // 2),
    )


def _moves(slots: range) -> Lines:
    return [f"i{'t' * len(slots)} eq", [f"moveq r<chosen{n}>, r<word{n}>" for n in slots]]


def subtract(name: str, words: int) -> Routine:
    width = _words_per_pass(words)
    difference = """
        ldr  r<x>, [r1], #4
        ldr  r<y>, [r2], #4
        sbcs r<x>, r<x>, r<y>
        str  r<x>, [r0], #4
    """
    correction = """
        ldr  r<x>, [r0]
        ldr  r<y>, [r3], #4
        and  r<y>, r<y>, r<negative>
        adcs r<x>, r<x>, r<y>
        str  r<x>, [r0], #4
    """

    def carrying(label: str, word: str) -> Lines:
        """`teq` leaves the carry alone."""
        return [f"{label}:", f".rept {width}", word, ".endr", "teq r0, r<end>", f"bne {label}"]

    numbers = ", ".join(f"const uint32_t {number}[{words}]" for number in "xyp")
    return routine(
        name,
        description="out = x - y, plus p if that is negative.",
        arguments=f"uint32_t out[{words}], {numbers}",
        body=[
            f"add r<end>, r0, #{4 * words}",
            "cmp r0, r0 // no borrow",
            carrying(f".L{name}_difference", difference),
            "sbc r<negative>, r0, r0",
            f"sub r0, r0, #{4 * words}",
            "cmn r0, #0 // no carry",
            carrying(f".L{name}_correction", correction),
            "bx lr",
        ],
        sample=[Buffer(4 * words)] * 4,
    )


def _words_per_pass(words: int) -> int:
    require(0 < words <= _MOST_WORDS, f"words = {words} must be from 1 to {_MOST_WORDS}")
    return _divisor(words, _WORDS_PER_PASS)


def _divisor(number: int, most: int) -> int:
    return max(divisor for divisor in range(1, most + 1) if number % divisor == 0)


LOOKUP = {
    n: Kernel(
        f"intmul_lookup_{bits}_m3",
        M3,
        f"Table lookup by conditional moves, for {bits} bits",
        lookup,
        {"words": words_of(n // 2), "entries": 64},
    )
    for n, bits in RSA_BITS.items()
}
SUBTRACT = {
    n: Kernel(
        f"intmul_submod_{bits}_m3",
        M3,
        f"Modular subtraction for {bits} bits",
        subtract,
        {"words": words_of(n // 2)},
    )
    for n, bits in RSA_BITS.items()
}
KERNELS = (*LOOKUP.values(), *SUBTRACT.values())
