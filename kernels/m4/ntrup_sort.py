"""A bitonic sorting network for the Cortex-M4, three layers at a time.

The registers are physical: an exchange takes three cycles, not four, only if its subtraction has
16 bits, so that the `it` folds into it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS, Lines, routine

_LONGEST = 2048  # with longer strides, offsets would not fit their instructions
_TILE = ("r0", "r1", "r2", "r3", "r4", "r5", "r6", "r8")
_STRIDES = (64, 8, 1)  # of the tiles that finish a merge
# Batcher's odd-even network for one tile.
_SORT_TILE = "01 23 45 67 02 13 46 57 12 56 04 15 26 37 24 35 12 34 56"

_MACROS = r"""
up .req r9
down .req r10
stop .req r11
limit .req r12

.macro exchange low, high
    subs r7, \low, \high
    itt hi
    subhi \low, \low, r7
    addhi \high, \high, r7
.endm

.macro at_most x, bound
    cmp \x, \bound
    it hi
    movhi \x, \bound
.endm
"""
_START, _LENGTH = "[sp]", "[sp, #4]"  # pushed with the saved registers, which `check` trusts


def sort(name: str) -> Routine:
    halves = [1 << k for k in range(3, _LONGEST.bit_length() - 1)]
    network = [(int(pair[0]), int(pair[1])) for pair in _SORT_TILE.split()]
    body = [
        ("push {r0, r1, r4-r11, lr}", "add limit, r0, r1, lsl #2"),
        _pad(),
        ("", "// Runs of 8", f"ldr up, {_START}"),
        _loop("sort_tile", _tile(_column(1), network, 8), "limit"),
        [_merge(half) for half in halves],
        ("sorted:", "pop {r0, r1, r4-r11, pc}"),
        [_finish(stride) for stride in _STRIDES],
    ]
    return routine(
        name,
        description=f"""
            Sorts n words into ascending order, for n from 1 to {_LONGEST}. The array must have room
            for a power of two, and for at least 8. The words behind the first n are overwritten.
        """,
        arguments="uint32_t *words, uint32_t n",
        body=body,
        sample=[Buffer(4 * 1024), 761],
        contract=f"{SEPARATE_BUFFERS} public=r1",
        macros=_MACROS,
    )


def _pad() -> Iterator[Lines]:
    yield "// Fill the room with the largest word: singly up to a multiple of 8, then by eights."
    yield "sub r2, r1, #1", "orr r2, r2, #7", "clz r2, r2", "mov r3, #-1", "lsr r2, r3, r2"
    yield "add r2, r2, #1", "b pad_test"
    yield "pad_one:", "str r3, [r0, r1, lsl #2]", "add r1, r1, #1"
    yield "pad_test:", "tst r1, #7", "bne pad_one"
    yield "add up, r0, r1, lsl #2", "subs r2, r2, r1", "beq padded"
    yield "pad_eight:", [f"str r3, [up, #{4 * i}]" for i in range(1, 8)], "str r3, [up], #32"
    yield "subs r2, r2, #8", "bne pad_eight", "padded:"


def _layers(distances: Iterable[int]) -> list[tuple[int, int]]:
    return [(i, i + distance) for distance in distances for i in range(8) if not i & distance]


def _tile(places: Sequence[tuple[str, int]], pairs: Iterable[tuple[int, int]], step: int) -> Lines:
    """Exchanges among the words at these offsets. Then `up` and `down` move `step` words apart."""
    words = list(zip(_TILE, places, strict=True))
    moves = {"up": 4 * step, "down": -4 * step}
    return [
        [f"ldr {word}, [{base}, #{4 * at}]" for word, (base, at) in words],
        [f"exchange {_TILE[i]}, {_TILE[j]}" for i, j in pairs],
        [f"str {word}, [{base}, #{4 * at}]" for word, (base, at) in words if at],
        [f"str {word}, [{base}], #{moves[base]}" for word, (base, at) in words if not at],
    ]


def _loop(label: str, body: Lines, end: str) -> Lines:
    """Until `up` reaches `end`. Wide loads follow each other at full speed only if aligned."""
    return ".p2align 2", f"{label}:", body, f"cmp up, {end}", f"blo {label}"


def _column(stride: int) -> list[tuple[str, int]]:
    return [("up", i * stride) for i in range(8)]


def _merge(half: int) -> Iterator[Lines]:
    """Joins each two runs of `half` words. A last run without a partner stays as it is.

    The first layer pairs words that mirror each other about the middle. Its tiles take as many
    further layers as leave a multiple of three, and are as much wider as they have fewer rows.
    """
    stride = next(each for each in (512, *_STRIDES) if each <= half)
    rows = half // stride
    width = 4 // rows
    offsets = [row * stride + column for row in range(rows) for column in range(width)]
    places = [(base, at) for base in ("down", "up") for at in offsets]
    pairs = [(i, 7 - i) for i in range(4)] + _layers(d for d in (2, 1) if d >= width)
    yield "", f"// Runs of {2 * half}", f"ldr up, {_START}", f"ldr r0, {_LENGTH}"
    yield f"cmp r0, #{half}", "bls sorted", "add limit, up, r0, lsl #2", f"add up, up, #{4 * half}"
    yield f"merge_{half}:", "mov lr, up", f"sub down, up, #{4 * (offsets[-1] + 1)}"
    yield f"add stop, up, #{4 * stride}", "at_most stop, limit" if stride > 8 else ()
    yield _loop(f"mirror_{half}", _tile(places, pairs, width), "stop")
    yield f"add up, lr, #{8 * half}", "cmp up, limit", f"blo merge_{half}"
    yield f"sub up, up, #{4 * half}", "at_most limit, up", f"bl finish_{stride // 8}"


def _finish(stride: int) -> Iterator[Lines]:
    """The layers from 4 strides down to one, for the words below `limit`. Runs on into the next."""
    pairs = _layers((4, 2, 1))
    yield "", f"finish_{stride}:", f"ldr up, {_START}"
    if stride == 1:
        yield _loop("tile_1", _tile(_column(1), pairs, 8), "limit"), "bx lr"
        return
    yield f"block_{stride}:", f"add stop, up, #{4 * stride}"
    yield _loop(f"tile_{stride}", _tile(_column(stride), pairs, 1), "stop")
    yield f"add up, up, #{4 * 7 * stride}", "cmp up, limit", f"blo block_{stride}"


SORT = Kernel("ntrup_sort_m4", M4, "Sorting 761 words by a network", sort)
KERNELS = (SORT,)
