"""AES-256 in counter mode (FIPS 197, SP 800-38A) for a public key, by look-ups in one table.

A word is a column. The counter's low byte reaches one look-up of round 1 and four of round 2, so
the other 27 are made once for 256 blocks, and their sums then serve as keys of those rounds.
The rounds need every core register, so the loops keep their counts in FP registers.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from beatwise.kernels.m4.aes_circuit import CONSTANT
from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import (
    SEPARATE_BUFFERS,
    Lines,
    address,
    routine,
    table,
    with_every_register,
)

Cell = tuple[int, int]  # a column and a row
_ROUNDS = 14
_CELLS = [(column, row) for column in range(4) for row in range(4)]
# How an entry enters its column, by the row of its byte: mixed, or in the last round.
_MIXED = (", ror #24", ", ror #16", ", ror #8", "")
_PLACED = ("", ", lsl #8", ", lsl #16", ", lsl #24")
# The frame, in words: the round keys, then the sums for rounds 1 and 2.
_FIRST_SUM, _SECOND_SUMS, _FRAME = 60, 61, 66
# A round is two runs of loads. They have registers for only two words of its key, and the
# others wait in FP registers.
_IN_FP = frozenset(i for i in range(12, 60) if i % 4 >= 2)


def counter_mode(name: str) -> Routine:
    body = [
        f"sub sp, sp, #{4 * _FRAME}",
        ("vmov s<stream>, r0", "vmov s<blocks>, r2", address("r<table>", f"{name}_table")),
        _key_schedule(),
        "mov r<n>, #0",
        ("", "next_256:", "add r<stop>, r<n>, #256", "vmov r<blocks>, s<blocks>"),
        ("cmp r<stop>, r<blocks>", "it hi", "movhi r<stop>, r<blocks>", "vmov s<stop>, r<stop>"),
        ("vmov s<n>, r<n>", _shared_sums(), "vmov r<n>, s<n>"),
        ("", "next_block:", "vmov s<n>, r<n>", _block()),
        ("vmov r<stop>, s<stop>", "cmp r<n>, r<stop>", "bne next_block"),
        ("vmov r<blocks>, s<blocks>", "cmp r<n>, r<blocks>", "bne next_256"),
        f"add sp, sp, #{4 * _FRAME}",
    ]
    return routine(
        name,
        description="""
            The key stream of AES-256 in counter mode, from a big-endian counter that starts at 0.
            There are 1 to 65536 blocks of 16 bytes. The key may have any alignment.
            ONLY FOR A PUBLIC KEY: the addresses that it reads give the key and the stream away.
        """,
        arguments="uint32_t *stream, const uint8_t key[32], uint32_t blocks",
        body=with_every_register(body),
        sample=[Buffer(16 * 192), Buffer(32), 192],
        contract=f"{SEPARATE_BUFFERS} align(r0)=4 public(r1) public=r2",
        tables=table(f"{name}_table", 32, _entries(), alignment=4),
    )


def _twice(x: int) -> int:
    return x << 1 ^ (x >> 7) * 0x11B


def _entries() -> Iterator[int]:
    """What the S-box and MixColumns make of a byte in row 3. The low byte is the S-box itself."""
    powers = [1]  # of the generator 3
    while len(powers) < 255:
        powers.append(powers[-1] ^ _twice(powers[-1]))
    for byte in range(256):
        x = byte and powers[-powers.index(byte)]
        spread = x ^ x << 1 ^ x << 2 ^ x << 3 ^ x << 4
        s = (spread ^ spread >> 8 ^ CONSTANT) & 0xFF
        yield int.from_bytes([s, s, s ^ _twice(s), _twice(s)], "little")


def _slot(word: int) -> str:
    return f"[sp, #{4 * word}]"


def _key_schedule() -> Iterator[Lines]:
    """Straight code, in which `check` sees that each word of the frame becomes public."""
    yield [f"ldr r<w{i}>, [r1, #{4 * i}]" for i in range(8)]
    yield [f"str r<w{i}>, {_slot(i)}" for i in range(8)]
    for i in range(8, 4 * (_ROUNDS + 1)):
        word, before, turned = f"r<w{i % 8}>", f"r<w{(i - 1) % 8}>", i % 8 == 0
        if i % 4:
            yield f"eor {word}, {word}, {before}"
        else:
            yield [f"ubfx r<t{row}>, {before}, #{8 * ((row + turned) % 4)}, #8" for row in range(4)]
            yield [f"ldrb r<t{row}>, [r<table>, r<t{row}>, lsl #2]" for row in range(4)]
            yield [f"eor {word}, {word}, r<t{row}>, lsl #{8 * row}" for row in range(4)]
        if turned:
            yield f"eor {word}, {word}, #{1 << i // 8 - 1}"
        yield f"vmov s<w{i}>, {word}" if i in _IN_FP else f"str {word}, {_slot(i)}"


def _keys(first: int) -> range:
    return range(first, first + 4)


def _shared_sums() -> Iterator[Lines]:
    yield [f"ldr r<a{column}>, {_slot(column)}" for column in range(4)]
    yield "eor r<a3>, r<a3>, r<n>, lsl #8"
    yield _round("a", "b", _CELLS[:-1], _keys(4)), f"str r<b0>, {_slot(_FIRST_SUM)}"
    yield _round("b", "a", _CELLS[4:], _keys(8))
    yield [f"str r<a{column}>, {_slot(_SECOND_SUMS + column)}" for column in range(4)]


def _block() -> Iterator[Lines]:
    yield f"ldr r<a3>, {_slot(3)}", "eor r<a3>, r<a3>, r<n>, lsl #24"
    yield _round("a", "b", _CELLS[-1:], [_FIRST_SUM])
    yield _round("b", "a", _CELLS[:4], _keys(_SECOND_SUMS))
    for i in range(3, _ROUNDS + 1):
        source, target = ("a", "b") if i % 2 else ("b", "a")
        yield "", f"// Round {i}", _round(source, target, _CELLS, _keys(4 * i), last=i == _ROUNDS)
    yield "vmov r<stream>, s<stream>", "vmov r<n>, s<n>", "add r<to>, r<stream>, r<n>, lsl #4"
    yield "add r<n>, r<n>, #1"
    yield [f"str r<a{column}>, [r<to>, #{4 * column}]" for column in range(4)]


def _round(
    source: str, target: str, cells: Sequence[Cell], keys: Sequence[int], *, last: bool = False
) -> Iterator[Lines]:
    """Each column becomes the sum of its key and of the entries for its cells."""
    load, turns = ("ldrb", _PLACED) if last else ("ldr", _MIXED)
    for run, starts in ((cells[:8], dict(enumerate(keys))), (cells[8:], {})):
        yield [f"ubfx r<t{c}{row}>, r<{source}{c}>, #{8 * row}, #8" for c, row in run]
        yield from (f"ldr r<{target}{c}>, {_slot(i)}" for c, i in starts.items() if i not in _IN_FP)
        yield [f"{load} r<t{c}{row}>, [r<table>, r<t{c}{row}>, lsl #2]" for c, row in run]
        for column in range(len(keys)):
            total = f"r<{target}{column}>"
            if starts.get(column) in _IN_FP:
                yield f"vmov {total}, s<w{keys[column]}>"
            own = [(c, row) for c, row in run if (c - row) % 4 == column]
            yield from (f"eor {total}, {total}, r<t{c}{row}>{turns[row]}" for c, row in own)


TABLE = Kernel(
    "aes256_ctr_public_m4",
    M4,
    "192 blocks of AES-256 in counter mode, for a public key",
    counter_mode,
)
KERNELS = (TABLE,)
