"""A table lookup whose index shows in no address and no branch."""

from __future__ import annotations

from beatwise.kernels.m55.intmul_ring import VECTOR_BYTES, published
from beatwise.kernels.model import M55, Buffer, Kernel, Routine, require
from beatwise.kernels.text import SEPARATE_BUFFERS, routine

MOST_ENTRIES = 64
_SUMS = 4  # the vectors of a slice, which stay in registers
_SLICE_BYTES = _SUMS * VECTOR_BYTES
_MOST_BYTES = 512  # a longer step does not fit in a load


def lookup(name: str, size: int) -> Routine:
    fits = size % _SLICE_BYTES == 0 and 0 < size <= _MOST_BYTES
    require(fits, f"size must be a multiple of {_SLICE_BYTES} up to {_MOST_BYTES}")
    steps = [VECTOR_BYTES] * (_SUMS - 1) + [size - _SLICE_BYTES + VECTOR_BYTES]
    two_entries = [
        f"vldrw.u32 q<part>, [r<entry>], #{step}\nvmla.s32 q<sum{at}>, q<part>, r<{weight}>"
        for weight in ("even", "odd")
        for at, step in enumerate(steps)
    ]
    return routine(
        name,
        description=f"""
            Copies entry `index` of a table whose entries have {size} bytes, reading all of them.
            `entries` is a multiple of 4 from 4 to {MOST_ENTRIES}, and is not secret. An index
            beyond it gives zeros. The buffers are word-aligned and disjoint.
        """,
        arguments=f"uint32_t entry[{size // 4}], const uint32_t *table, uint32_t index,"
        " uint32_t entries",
        sample=(Buffer(size), Buffer(MOST_ENTRIES * size), 5, MOST_ENTRIES),
        contract=f"{SEPARATE_BUFFERS} secret=r2 assume=r3>=4,r3<={MOST_ENTRIES},r3%4==0",
        body=[
            f"""
            push {{r4-r7, lr}}
            vpush {{d8-d11}}
            sub sp, sp, #{4 * MOST_ENTRIES + 4}

            // The weight of an entry is 1 at the index and 0 elsewhere.
            rsb r<distance>, r2, #0
            mov r<weights>, sp
            lsr lr, r3, #2
            dls lr, lr
            weigh:
            vidup.u32 q<weight>, r<distance>, #1
            vclz.i32 q<weight>, q<weight>
            vshr.u32 q<weight>, q<weight>, #5
            vstrw.32 q<weight>, [r<weights>], #16
            le lr, weigh

            lsr r<pairs>, r3, #1
            mov r<slices>, #{size // _SLICE_BYTES}
            slices:
            mov r<weights>, sp
            mov r<entry>, r1
            """,
            [f"vmov.i32 q<sum{at}>, #0" for at in range(_SUMS)],
            "dls lr, r<pairs>",
            "entries:",
            "ldrd r<even>, r<odd>, [r<weights>], #8",
            two_entries,
            "le lr, entries",
            [f"vstrw.32 q<sum{at}>, [r0], #16" for at in range(_SUMS)],
            f"""
            add r1, r1, #{_SLICE_BYTES}
            subs r<slices>, r<slices>, #1
            bne slices

            add sp, sp, #{4 * MOST_ENTRIES + 4}
            vpop {{d8-d11}}
            pop {{r4-r7, pc}}
            """,
        ],
    )


LOOKUP = Kernel(
    "intmul_lookup",
    M55,
    "Constant-time lookup among 64 entries of 512 bytes",
    lookup,
    {"size": _MOST_BYTES},
    published(5184, 5141),
)
KERNELS = (LOOKUP,)
