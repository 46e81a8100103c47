"""Between bytes and the bit-interleaved lanes of Keccak's state.

Six bits number the bits of a lane, and the highest selects its word. Interleaving rotates those
six, which takes five exchanges of the word's bit with another.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from beatwise.kernels.model import M55, Buffer, Kernel, Routine
from beatwise.kernels.text import Lines, routine

_DISTANCES = (16, 8, 4, 2, 1)
_TIMED_LANES = 21  # a block of SHAKE128
_EXCHANGE = r"""
// Swaps the upper n of each 2 n bits of `low` with the lower n of `high`.
.macro exchange n
    .if \n == 16
    pkhbt r<t>, r<low>, r<high>, lsl #16
    pkhtb r<high>, r<high>, r<low>, asr #16
    mov r<low>, r<t>
    .else
    eor r<t>, r<high>, r<low>, lsr #\n
    and r<t>, r<t>, #0xFFFFFFFF / ((1 << \n) + 1)
    eor r<high>, r<high>, r<t>
    eor r<low>, r<low>, r<t>, lsl #\n
    .endif
.endm
"""


def _loop(cpu: str, name: str, body: Lines) -> Iterator[Lines]:
    """r2 passes, each from a lane at r1 to one at r0."""
    if cpu == M55:
        yield from (f"wls r<count>, r2, .L{name}_done", f"{name}_loop:")
        yield ("ldrd r<low>, r<high>, [r1], #8", body, "strd r<low>, r<high>, [r0], #8")
        yield f"le r<count>, {name}_loop"
    else:  # there, ldrd and strd are slower than two single transfers
        yield from (f"cbz r2, .L{name}_done", f"{name}_loop:")
        yield ("ldr r<high>, [r1, #4]", "ldr r<low>, [r1], #8", body)
        yield ("str r<high>, [r0, #4]", "str r<low>, [r0], #8")
        yield ("subs r2, r2, #1", f"bne {name}_loop")
    yield (f".L{name}_done:", "bx lr")


def _routine(name: str, description: str, arguments: str, body: Lines) -> Routine:
    return routine(
        name,
        description=f"{description}\nThe buffers are disjoint and aligned to 4 bytes.",
        arguments=arguments,
        body=body,
        sample=(*[Buffer(8 * _TIMED_LANES)] * 2, _TIMED_LANES),
        macros=_EXCHANGE,
    )


def _absorb(cpu: str, name: str) -> Routine:
    body = [
        [f"exchange {distance}" for distance in _DISTANCES],
        ("ldr r<even>, [r0]", "ldr r<odd>, [r0, #4]"),
        ("eor r<low>, r<low>, r<even>", "eor r<high>, r<high>, r<odd>"),
    ]
    return _routine(
        name,
        "Adds 8 bytes to each of `count` bit-interleaved lanes of a Keccak state.",
        "uint32_t *lanes, const uint8_t *bytes, uint32_t count",
        _loop(cpu, name, body),
    )


def _squeeze(cpu: str, name: str) -> Routine:
    return _routine(
        name,
        "The 8 bytes of each of `count` bit-interleaved lanes of a Keccak state.",
        "uint8_t *bytes, const uint32_t *lanes, uint32_t count",
        _loop(cpu, name, [f"exchange {distance}" for distance in reversed(_DISTANCES)]),
    )


def lane_kernels(cpu: str, suffix: str = "") -> tuple[Kernel, Kernel]:
    lanes = f"Keccak's lanes; figures are for {_TIMED_LANES}"
    return (
        Kernel(f"keccak_absorb{suffix}", cpu, f"Adds bytes to {lanes}", partial(_absorb, cpu)),
        Kernel(f"keccak_squeeze{suffix}", cpu, f"The bytes of {lanes}", partial(_squeeze, cpu)),
    )
