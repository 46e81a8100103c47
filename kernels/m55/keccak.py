"""Keccak-f[1600] for the Cortex-M55: of one state in core registers, and of four in vectors."""

from __future__ import annotations

from collections.abc import Iterator

from beatwise.kernels.keccak import (
    LANES,
    ROUNDS,
    interleaved_constants,
    keccak_round,
    lane_macros,
    scalar_permutation,
)
from beatwise.kernels.keccak_lanes import lane_kernels
from beatwise.kernels.model import M55, Buffer, Kernel, Routine
from beatwise.kernels.text import Lines, address, routine

_LANE_BYTES = 32
_STATE_BYTES = 25 * _LANE_BYTES
_MIDDLE = _STATE_BYTES // 2  # from here an offset reaches every word

_VECTOR = r"""
.macro turn d, a, n
    .if \n % 32
    vshl.i32 q<\d>, q<\a>, #\n
    vsri.32 q<\d>, q<\a>, #32 - \n
    .else
    vmov q<\d>, q<\a>
    .endif
.endm

.macro next_constant d
    ldrd r<even>, r<odd>, [r<constants>], #8
    vdup.32 q<\d\()_even>, r<even>
    vdup.32 q<\d\()_odd>, r<odd>
.endm

.macro transfer op, a, base, offset
    \op q<\a\()_even>, [r<\base>, #\offset]
    \op q<\a\()_odd>, [r<\base>, #\offset + 16]
.endm
"""


def _round(source: str, result: str) -> Lines:
    def offset(x: int, y: int) -> int:
        return _LANE_BYTES * LANES.index((x, y)) - _MIDDLE

    def stored(x: int, y: int) -> Iterator[str]:
        yield f"transfer vstrw.32, e{x}{y}, {result}, {offset(x, y)}"

    loads = [f"transfer vldrw.u32, a{x}{y}, {source}, {offset(x, y)}" for x, y in LANES]
    return loads, keccak_round("a", "e", stored)


def four_permutations(name: str) -> Routine:
    body = [
        (f"add r<state>, r0, #{_MIDDLE}", f"add r<work>, r1, #{_MIDDLE}"),
        address("r<constants>", f"{name}_constants"),
        (f"mov r<count>, #{ROUNDS // 2}", "rounds:"),
        (_round("state", "work"), _round("work", "state")),
        ("subs r<count>, r<count>, #1", "bne rounds", "bx lr"),
    ]
    return routine(
        name,
        description="""
            Keccak-f[1600] of four states, in place. Lane (x, y) is bit-interleaved: states[w][i]
            holds the even bits of state i for w = 2 (x + 5 y), and the odd bits for the next w.
            `work` is overwritten with the states before the last round.
        """,
        arguments="uint32_t states[50][4], uint32_t work[50][4]",
        body=body,
        sample=[Buffer(_STATE_BYTES)] * 2,
        macros=(lane_macros("q", "veor", "vbic"), "", _VECTOR),
        tables=interleaved_constants(f"{name}_constants"),
    )


KECCAK = Kernel("keccak_f1600", M55, "Keccak-f[1600]", scalar_permutation)
KECCAK_X4 = Kernel("keccak_f1600_x4", M55, "Keccak-f[1600] of four states", four_permutations)
ABSORB, SQUEEZE = lane_kernels(M55)
KERNELS = (KECCAK, KECCAK_X4, ABSORB, SQUEEZE)
