"""For each file in inputs/: its contract, inputs that suit it, and the mistake to avoid."""

import random
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from beatwise import api
from beatwise.isa_models.thumb.registers import CORE_UNITS, FLAGS, FP_UNITS
from tests.support import qemu

INPUTS = Path(__file__).with_name("inputs")
INVALID = ("if-on-undefined-symbol", "illegal-overlaps", "inst-in-it-block")
A, B, C = (qemu.MEMORY + offset for offset in (0x100, 0x800, 0xC00))
AAPCS = "r0,r4-r11,s16-s31"
# Overwrites all that a callee may.
CALLEE = """
helper: movs r0, #3; movs r1, #5; movs r2, #7; movs r3, #9; mov r12, r3
    .irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15; vmov s\\n, r3; .endr
    bx lr
"""


@dataclass(frozen=True)
class Entry:
    name: str
    live_out: str
    states: tuple  # the registers that must not hold noise, once for each run
    mistake: tuple = ()  # (old, new): what a faulty tool would make of the file
    options: dict = field(default_factory=dict, compare=False)
    words: tuple = ()  # (address, value): the memory that must not hold noise

    def __hash__(self):
        return hash(self.name)

    @property
    def path(self):
        return INPUTS / f"{self.name}.s"

    @property
    def cpu(self):
        return "cortex-m" + re.search(r"Target: M(\d+)", self.path.read_text())[1]

    @property
    def contract(self):
        stated = {"returns": "r0"} if self.live_out == AAPCS else {"live_out": self.live_out}
        return {"cpu": self.cpu, **stated, **self.options}

    def cases(self):
        noise = random.Random(self.name)
        cases = []
        for state in self.states:
            memory = bytearray(noise.randbytes(0x1000))
            for address, value in self.words:
                at = address - qemu.MEMORY
                memory[at : at + 4] = value.to_bytes(4, "little")
            registers = {unit: noise.getrandbits(32) for unit in (*CORE_UNITS[:13], *FP_UNITS)}
            flags = {flag: noise.getrandbits(1) for flag in FLAGS}
            cases.append(qemu.Case(registers | flags | state, bytes(memory)))
        return cases

    def run(self, text):
        text += CALLEE if "bl helper" in text else ""
        results = qemu.run(text, self.cpu, self.cases(), flags=["-I", INPUTS])
        assert [result.fault for result in results] == [None] * len(results)
        return results


@cache
def optimized(entry):
    return api.optimize(entry.path, **entry.contract)


def each(register, values, **others):
    return tuple({register: value, **others} for value in values)


DISJOINT = {"alias": "none"}
ONE = ({"r0": A},)
TWO = each("r1", (B, A, A + 4), r0=A)
ENTRIES = (
    Entry("alu-reads-bumped-pointer", "r0,r2", ONE, ("r2, r0, r1", "r2, r0, r1; sub r2, #16")),
    Entry("block-comments", "r0", ({},), ("eor r0, r0, r1", "")),
    Entry("branch-stays-last", "r0", each("r1", (1, 2, 3, 9), r0=A), ("add r2, r2", "adds r2, r2")),
    Entry(
        "cmp-reads-bumped-pointer",
        "r0",
        each("r1", (A + 8, A + 16, A + 24, A + 72), r0=A),
        ("str r2, [r0], #8\n    cmp r0, r1", "cmp r0, r1\n    str r2, [r0], #8"),
    ),
    Entry("early-clobber", "memory", ONE),
    Entry(
        "element-size-sets-alignment",
        "memory",
        ({"r0": A + 1, "r1": B + 3},),
        ("vldrb.u8 q1", "vldrw.u32 q1"),
    ),
    Entry(
        "gather-index-rename",
        "memory",
        each("r3", (C, A), r0=A, r1=B),
        ("q4, [r0, q2", "q4, [r0, q5"),
        words=tuple((B + 4 * n, 0x10003 * n + 1) for n in range(4)),
    ),
    Entry("if-on-included-symbol", "q0,q1", ({},), ("< 16", "< 32")),
    Entry("immediate-spellings", "r0,r2", TWO, ("#+(2*8)", "#-(2*8)")),
    Entry(
        "ldrd-offset-after-move",
        "r0,r4,r5",
        ONE,
        ("str r1, [r0], #8\n    ldrd r2, r3, [r0, #8]", "ldrd r2, r3, [r0, #8]; str r1, [r0], #8"),
    ),
    Entry("literal-pool", AAPCS, ({},), ("40961*3", "40961*5")),
    Entry(
        "load-into-own-base",
        "r0",
        ONE,
        options={"reserve": "r1-r12,lr"},
        words=((A, B), (B + 4, C), (C, 0x100 << 16)),
    ),
    Entry(
        "load-list-contains-base",
        "r0,r4",
        ({"r0": A, "r4": B},),
        ("ldrd r0, r1, [r0, #8]", "ldr r0, [r0, #8]; ldr r1, [r0, #12]"),
    ),
    Entry("local-labels", "r0", each("r1", (1, 2, 3), r0=A), ("movs r2, #4", "movs r2, #3")),
    Entry("long-shift-overlap", "r2-r4", ONE, words=((A + 12, 5),)),
    Entry("m3-ldrd-erratum", "r1", ({"r0": A, "r1": 3},)),
    Entry(
        "ordinary-forms",
        "q0,r2,r6",
        ({"r0": A, "r1": B, "s16": 0, "s17": 8, "s18": 4, "s19": 32},),
        ("vpst\n    vsubt", "vsub"),
    ),
    Entry(
        "pipelining-short-trip",
        "r0,r1",
        each("r2", (16, 32, 48, 160), r0=A, r1=B),
        ("bhs loop", "bhs loop; vldrw.u32 q0, [r0]"),
        DISJOINT,
    ),
    Entry("redundant-width-suffix", "r1", ONE),
    Entry("rept-irp", "memory", ONE, ("pos + 16", "pos")),
    Entry(
        "same-cycle-order",
        "memory",
        ONE,
        ("adds r1, r2, r3\n    str r1, [r0]", "str r1, [r0]\n    adds r1, r2, r3"),
    ),
    Entry("signed-step-loop", "r0,r1,r3", each("r1", (5, 0, -3, 2, 14), r0=A), ("bgt", "bge")),
    Entry(
        "sp-is-architectural",
        "sp,q0",
        ({},),
        ("vldrw.u32 q1, [r13]\n    add sp, sp, #16", "add sp, #16; vldrw.u32 q1, [sp, #-16]"),
    ),
    Entry(
        "store-load-overlap",
        "r3,r4",
        each("r5", (B, A + 4, A + 8), r0=A),
        ("str r1, [r0, #4]\n    ldrh r3, [r0, #6]", "ldrh r3, [r0, #6]\n    str r1, [r0, #4]"),
    ),
    Entry(
        "tail-predicated-false-lanes",
        "q1",
        each("r2", (5, 1, 4, 8, 11), r0=A, r1=B),
        ("vadd.i32 q1, q0, q2", "vadd.i32 q1, q0, q3"),
    ),
    Entry("three-stage-counter", "r0,r1", ({"r0": A, "r1": B},), ("lr, #5", "lr, #6"), DISJOINT),
    Entry(
        "unroll-remainder",
        "r0,r1",
        each("r2", (0, 1, 2, 3, 7), r0=A, r1=B),
        ("wls lr, r2", "bic r2, r2, #1; wls lr, r2"),
    ),
    Entry(
        "unsaved-callee-registers",
        AAPCS,
        ONE,
        ("vmov r2, s0\n    add r0, r1, r2", "vmov r4, s0\n    add r0, r1, r4"),
    ),
    Entry("value-live-across-call", AAPCS, ({},), ("mla r0, r1, r4", "mla r0, r1, r2")),
    Entry("vld4-top-registers", "r0,q0-q3", TWO),
    Entry("vldm-consecutive", "r0,r1", ONE, ("s29-s31", "s28-s30")),
)
BY_NAME = {entry.name: entry for entry in ENTRIES}
