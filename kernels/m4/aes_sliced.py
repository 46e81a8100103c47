"""AES-256 in counter mode (FIPS 197, SP 800-38A) in constant time, two blocks at once.

Plane i is a word with bit i of all 32 bytes: row r of column c of block b at bit 8r + 2c + b.
No round shifts its rows, as in "Fixslicing AES-like Ciphers". Instead the state has a skew k, which
grows by 1 in each round: row r lies kr columns further on. Round 1 mixes its columns at skew 0.

The counter's low byte reaches only column 0 until round 2 mixes. So the other three columns are
computed once for 256 blocks, and column 0 for eight blocks at once, side by side.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from beatwise.kernels.m4.aes_circuit import CONSTANT, GATES
from beatwise.kernels.model import M4, Buffer, Kernel, Routine
from beatwise.kernels.text import (
    SEPARATE_BUFFERS,
    Lines,
    address,
    constant,
    routine,
    table,
    with_every_register,
)

_ROUNDS = 14
_PLANES = range(8)
_EACH_BYTE = 0x01010101
_COLUMN_0 = 3 * _EACH_BYTE
_STATE_BYTES = 32
# The frame, in states: the round keys, column 0 of the first two in every column, and the two
# parts of the state after the S-boxes of round 2.
_KEYS, _COLUMN_KEYS, _SHARED, _VARYING, _FRAME = (
    _STATE_BYTES * states for states in (0, 15, 17, 18, 19)
)

_MACROS = r"""
// Exchanges the bits of b under the mask with those n places higher in a.
.macro swap_bits a, b, n, mask
    eor r<t>, r<\b>, r<\a>, lsr #\n
    and r<t>, r<t>, #\mask
    eor r<\b>, r<\b>, r<t>
    eor r<\a>, r<\a>, r<t>, lsl #\n
.endm

// From here on, `sel` takes its first operand in the rows where this mask is 0xff.
.macro select_rows mask
    uadd8 r<t>, r<\mask>, r<\mask>
.endm
"""


def counter_mode(name: str) -> Routine:
    gates = [f"{mnemonic} r<{d}>, r<{a}>, r<{b}>" for mnemonic, d, a, b in GATES]
    body = [
        f"sub sp, sp, #{_FRAME}",
        ("vmov s<stream>, r0", "add r<end>, r0, r2, lsl #4", "vmov s<end>, r<end>"),
        _key_schedule(f"{name}_schedule"),
        [_column_key(i) for i in range(16)],
        # Each loop has a counter of its own, so that `check` can follow the stream's pointer.
        ("", _enter("next_256", "high"), _shared_columns()),
        ("", _enter("next_8", "low"), _varying_column()),
        ("", _enter("next_2", "pair"), _later_rounds(), _write_blocks()),
        ("vmov r<end>, s<end>", "cmp r<stream>, r<end>", "beq done"),
        (_advance("pair", 2), "cmp r<pair>, #8", "bne next_2"),
        (_advance("low", 8), "cmp r<low>, #256", "bne next_8"),
        (_advance("high", 1), "b next_256"),
        ("done:", f"add sp, sp, #{_FRAME}"),
    ]
    schedule = [word for i in range(_ROUNDS + 1) for word in _schedule_row(i)]
    return routine(
        name,
        description="""
            The key stream of AES-256 in counter mode, from a big-endian counter that starts at 0.
            The number of 16-byte blocks is even, from 2 to 65536. The key may have any alignment.
        """,
        arguments="uint32_t *stream, const uint8_t key[32], uint32_t blocks",
        body=with_every_register(body),
        sample=[Buffer(16 * 192), Buffer(32), 192],
        contract=f"{SEPARATE_BUFFERS} spill=fp align(r0)=4 public=r2",
        macros=[_MACROS, " ", ".macro sub_bytes", gates, ".endm"],
        tables=table(f"{name}_schedule", 32, schedule, alignment=4),
    )


def _enter(label: str, counter: str) -> Lines:
    """The head of a loop, whose counter waits in an FP register during the S-boxes."""
    return f"mov r<{counter}>, #0", f"{label}:", f"vmov s<{counter}>, r<{counter}>"


def _advance(counter: str, step: int) -> Lines:
    return f"vmov r<{counter}>, s<{counter}>", f"add r<{counter}>, r<{counter}>, #{step}"


def _schedule_row(i: int) -> tuple[int, ...]:
    """For round key i: the rows that its skew moves by 1 and by 2, and the constant that the last
    S-boxes left out. For key i + 2: the rotation and the constant of its first word."""
    rotation, round_constant = (0, 0) if i % 2 else (8, 1 << i // 2)
    left_out = CONSTANT * _EACH_BYTE
    return *_moved_rows(i - 1), left_out if i else 0, rotation, round_constant ^ left_out


def _moved_rows(skew: int) -> list[int]:
    return [sum(0xFF << 8 * row for row in range(4) if skew * row & step) for step in (1, 2)]


def _move_rows(source: Sequence[str], target: Sequence[str], step: int) -> list[str]:
    """The selected rows come from `step` columns further on. A word is a column here."""
    return [f"sel r<{target[c]}>, r<{source[(c + step) % 4]}>, r<{source[c]}>" for c in range(4)]


def _words(letter: str) -> list[str]:
    return [f"{letter}{i}" for i in _PLANES]


def _transpose() -> Iterator[str]:
    """Turns the planes x into the columns x(2c + b), or back."""
    for n, mask in ((1, 0x55), (2, 0x33), (4, 0x0F)):
        for i in (i for i in _PLANES if not i & n):
            yield f"swap_bits x{i}, x{i + n}, {n}, {mask * _EACH_BYTE:#010x}"


def _key_schedule(rows: str) -> Iterator[Lines]:
    """k0 to k7 are two round keys. Each pass slices the first, and makes a further one."""
    yield [f"ldr r<k{i}>, [r1, #{4 * i}]" for i in range(8)]
    yield address("r<row>", rows), "mov r<to>, sp", f"mov r<left>, #{_ROUNDS + 1}"
    k, u, v = map(_words, "kuv")
    yield "next_key:", "ldr r<rows>, [r<row>]", "select_rows rows", _move_rows(k, u, -1)
    yield "ldr r<rows>, [r<row>, #4]", "select_rows rows", _move_rows(u, v, -2)
    yield "ldr r<constant>, [r<row>, #8]"
    yield [f"eor r<x{i}>, r<v{i // 2}>, r<constant>" for i in _PLANES], _transpose()
    yield [f"str r<x{i}>, [r<to>, #{4 * i}]" for i in _PLANES]
    yield "ldr r<rotation>, [r<row>, #12]", "ror r<x0>, r<k7>, r<rotation>"
    yield [f"lsr r<x{i}>, r<x0>, #{i}" for i in _PLANES[1:]], "sub_bytes"
    yield "ldr r<word>, [r<row>, #16]"
    for i in _PLANES:
        yield f"and r<t>, r<s{i}>, #{_EACH_BYTE:#010x}", f"eor r<word>, r<word>, r<t>, lsl #{i}"
    for i in range(4):
        yield f"eor r<word>, r<word>, r<k{i}>"
        yield f"mov r<k{i}>, r<k{i + 4}>", f"mov r<k{i + 4}>, r<word>"
    yield "add r<row>, r<row>, #20", f"add r<to>, r<to>, #{_STATE_BYTES}"
    yield "subs r<left>, r<left>, #1", "bne next_key"


def _column_key(i: int) -> Lines:
    return (
        f"ldr r<t>, [sp, #{_KEYS + 4 * i}]",
        f"and r<t>, r<t>, #{_COLUMN_0:#010x}",
        ("orr r<t>, r<t>, r<t>, lsl #2", "orr r<t>, r<t>, r<t>, lsl #4"),
        f"str r<t>, [sp, #{_COLUMN_KEYS + 4 * i}]",
    )


def _shared_columns() -> Iterator[Lines]:
    def high_byte(i: int) -> Lines:  # at skew -1, in row 2 of column 1
        bit = f"sbfx r<t>, r<high>, #{i}, #1", "and r<t>, r<t>, #0x000c0000"
        return bit, f"eor r<x{i}>, r<x{i}>, r<t>"

    yield _first_rounds(_KEYS, high_byte)
    yield [f"bic r<s{i}>, r<s{i}>, #{_COLUMN_0:#010x}" for i in _PLANES]
    yield [f"str r<s{i}>, [sp, #{_SHARED + 4 * i}]" for i in _PLANES]


def _varying_column() -> Iterator[Lines]:
    def low_byte(i: int) -> Lines:  # of eight blocks, in row 3
        if i < 3:
            return f"eor r<x{i}>, r<x{i}>, #{sum(1 << 24 + j for j in range(8) if j >> i & 1):#x}"
        return f"sbfx r<t>, r<low>, #{i}, #1", f"eor r<x{i}>, r<x{i}>, r<t>, lsl #24"

    yield _first_rounds(_COLUMN_KEYS, low_byte)
    yield [f"str r<s{i}>, [sp, #{_VARYING + 4 * i}]" for i in _PLANES]


def _first_rounds(keys: int, add_counter: Callable[[int], Lines]) -> Lines:
    return (
        [f"ldr r<x{i}>, [sp, #{keys + 4 * i}]" for i in _PLANES],
        map(add_counter, _PLANES),
        ("sub_bytes", _mix_columns(0), _add_key("m", "sp", keys + _STATE_BYTES), "sub_bytes"),
    )


def _later_rounds() -> Iterator[Lines]:
    yield [f"ldr r<s{i}>, [sp, #{_VARYING + 4 * i}]" for i in _PLANES]
    for i in _PLANES:
        yield f"lsr r<s{i}>, r<s{i}>, r<pair>", f"and r<m{i}>, r<s{i}>, #{_COLUMN_0:#010x}"
    yield _add_key("m", "sp", _SHARED, target="s")
    yield f"add r<key>, sp, #{_KEYS + 2 * _STATE_BYTES}", "mov r<left>, #3", "four_rounds:"
    for i in range(4):
        yield _mix_columns((i + 1) % 4), _add_key("m", "r<key>", i * _STATE_BYTES), "sub_bytes"
    yield f"add r<key>, r<key>, #{4 * _STATE_BYTES}", "subs r<left>, r<left>, #1", "bne four_rounds"
    yield _add_key("s", "sp", _KEYS + _ROUNDS * _STATE_BYTES)


def _add_key(source: str, base: str, offset: int, target: str = "x") -> Iterator[Lines]:
    for planes in (_PLANES[:4], _PLANES[4:]):
        yield [f"ldr r<k{i}>, [{base}, #{offset + 4 * i}]" for i in planes]
        yield [f"eor r<{target}{i}>, r<{source}{i}>, r<k{i}>" for i in planes]


def _mix_columns(skew: int) -> Iterator[Lines]:
    """From s to m. With y the next row of s, and d = s + y, that is 2d + y + d two rows on."""
    yield _difference(7, skew)
    for i in _PLANES:
        if i < 7:
            yield _difference(i, skew)
        yield f"eor r<m{i}>, r<d{(i - 1) % 8}>, {_next_row(i, skew)}"
        if i in (1, 3, 4):  # x^8 = x^4 + x^3 + x + 1
            yield f"eor r<m{i}>, r<m{i}>, r<d7>"
        if skew % 2 == 0:
            yield f"eor r<m{i}>, r<m{i}>, r<d{i}>, ror #16"
            continue
        for mnemonic, rotation in (("and", 12), ("bic", 20)):
            yield f"{mnemonic} r<t>, r<d{i}>, #0x0f0f0f0f"
            yield f"eor r<m{i}>, r<m{i}>, r<t>, ror #{rotation}"


def _difference(i: int, skew: int) -> Iterator[Lines]:
    if skew:  # the first columns wrap round within their byte
        wrapping = f"#{(4**skew - 1) * _EACH_BYTE:#010x}"
        yield f"and r<y{i}>, r<s{i}>, {wrapping}", f"bic r<t>, r<s{i}>, {wrapping}"
        yield f"orr r<y{i}>, r<y{i}>, r<t>, ror #8"
    yield f"eor r<d{i}>, r<s{i}>, {_next_row(i, skew)}"


def _next_row(i: int, skew: int) -> str:
    return f"r<y{i}>, ror #{2 * skew}" if skew else f"r<s{i}>, ror #8"


def _write_blocks() -> Iterator[Lines]:
    """Undoes the slicing and the last skew, which is 1."""
    x, u, v = map(_words, "xuv")
    yield _transpose(), "mov r<rows>, #0xff00ff00", "select_rows rows"
    yield [_move_rows(x[b::2], u[b::2], 1) for b in (0, 1)]
    yield constant("r<rows>", 0xFFFF0000), "select_rows rows"
    yield [_move_rows(u[b::2], v[b::2], 2) for b in (0, 1)]
    yield "vmov r<stream>, s<stream>"
    yield [f"str r<{word}>, [r<stream>, #{4 * i}]" for i, word in enumerate(v[::2] + v[1::2])]
    yield f"add r<stream>, r<stream>, #{_STATE_BYTES}", "vmov s<stream>, r<stream>"


SLICED = Kernel("aes256_ctr_m4", M4, "192 blocks of AES-256 in counter mode", counter_mode)
KERNELS = (SLICED,)
