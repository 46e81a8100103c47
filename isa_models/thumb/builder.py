"""The CodeBuilder for Thumb: moves, spills, frames and the control of loops."""

from __future__ import annotations

from collections.abc import Sequence, Set
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from beatwise.isa_models.base.builder import Comparison, Relation
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.isa_models.base.word import ones, signed
from beatwise.isa_models.thumb.forms import form_named
from beatwise.isa_models.thumb.operands import inverse_condition
from beatwise.isa_models.thumb.registers import CORE_UNITS, FP_UNITS, LR, Q, R, S
from beatwise.isa_models.thumb.syntax import instruction_of

MOST_GROWTH = 4088
MOST_MASK = 255
MOST_STEP = 4096
LOOP_COUNTER = LR
_STORES = {R: "str r0", S: "vstr s0", Q: "vstrw.32 q0"}
_LOADS = {R: "ldr r0", S: "vldr s0", Q: "vldrw.u32 q0"}
_CONDITIONS = {Relation.EQUAL: "eq", Relation.AT_LEAST: "hs", Relation.AT_MOST: "ls", None: ""}
_UNSIGNED = ("hi", "cs", "cc", "ls")
_GOING_ON = {
    "ne": (0, False),
    **dict.fromkeys(("lt", "cc", "mi"), (1, False)),
    **dict.fromkeys(("le", "ls"), (1, True)),
    **dict.fromkeys(("gt", "hi"), (-1, False)),
    **dict.fromkeys(("ge", "cs", "pl"), (-1, True)),
}


def move(to: Register, source: Register) -> Instruction:
    name = "mov" if to.bank == source.bank == R else "vmov"
    return instruction_of(f"{name} {to.bank}0, {source.bank}0").with_operands((to, source))


def constant(register: Register, value: int) -> list[Instruction]:
    if register.bank == Q:
        return [instruction_of(f"vmov.i32 {register}, #{value}")]
    for text in (f"mov {register}, #{value}", f"mvn {register}, #{value ^ ones(32)}"):
        with suppress(InstructionError):
            return [instruction_of(text)]
    low, high = f"movw {register}, #{value & 0xFFFF}", f"movt {register}, #{value >> 16}"
    return [instruction_of(low), instruction_of(high)]


def store(register: Register, base: Register, offset: int) -> Instruction:
    access = instruction_of(f"{_STORES[register.bank]}, [sp, #0]")
    return access.with_operands((register, base, offset))


def load(register: Register, base: Register, offset: int) -> Instruction:
    access = instruction_of(f"{_LOADS[register.bank]}, [sp, #0]")
    return access.with_operands((register, base, offset))


def add(register: Register, amount: int) -> Instruction:
    return add_to(register, register, amount)


def add_to(to: Register, source: Register, amount: int) -> Instruction:
    name = "sub" if amount < 0 else "add"
    if to.symbolic or source.symbolic:
        return instruction_of(f"{name} r0, r0, #{abs(amount)}").with_operands(
            (to, source, abs(amount))
        )
    return instruction_of(f"{name} {to}, {source}, #{abs(amount)}")


def low_bits(register: Register, mask: int) -> Instruction:
    return instruction_of(f"and {register}, {register}, #{mask}")


def shift_down(to: Register, source: Register, divisor: int) -> Instruction:
    return instruction_of(f"lsr {to}, {source}, #{divisor.bit_length() - 1}")


def field(to: Register, source: Register, low: int, bits: int, signed: bool) -> Instruction:
    sign = "s" if signed else "u"
    if low:
        return instruction_of(f"{sign}bfx r0, r0, #0, #1").with_operands((to, source, low, bits))
    return instruction_of(f"{sign}xt{'b' if bits == 8 else 'h'} r0, r0").with_operands((to, source))


def pushes(saved: Set[Unit]) -> list[tuple[Unit, ...]]:
    groups = [tuple(unit for unit in CORE_UNITS if unit in saved)]
    groups += [tuple(run) for wanted, run in groupby(FP_UNITS, saved.__contains__) if wanted]
    return list(filter(None, groups))


def push(units: Sequence[Unit]) -> Instruction:
    return _transfer("push", units)


def pop(units: Sequence[Unit]) -> Instruction:
    return _transfer("pop", units)


def _transfer(mnemonic: str, units: Sequence[Unit]) -> Instruction:
    if units[0] in CORE_UNITS:
        return instruction_of(f"{mnemonic} {{{', '.join(units)}}}")
    first, count = FP_UNITS.index(units[0]), len(units)
    if first % 2 == count % 2 == 0:
        units = tuple(f"d{index}" for index in range(first // 2, (first + count) // 2))
    return instruction_of(f"v{mnemonic} {{{', '.join(units)}}}")


def compare(register: Register, value: Register | int) -> Instruction:
    return instruction_of(f"cmp {register}, {'#' * isinstance(value, int)}{value}")


def test_bits(register: Register, mask: int) -> Instruction:
    return instruction_of(f"tst {register}, #{mask}")


def test_low_bits(scratch: Register, register: Register, bits: int) -> Instruction:
    return instruction_of(f"lsls {scratch}, {register}, #{32 - bits}")


def difference(to: Register, first: Register | None, second: Register) -> Instruction:
    return instruction_of(f"sub {to}, {first}, {second}" if first else f"rsb {to}, {second}, #0")


def jump(label: str, relation: Relation | None = None) -> Instruction:
    return instruction_of(f"b{_CONDITIONS[relation]} {label}")


def jump_unless(branch: Instruction, label: str) -> Instruction:
    return instruction_of(f"b{inverse_condition(str(branch.condition))} {label}")


def end_tail() -> Instruction:
    return instruction_of("lctp")


def start_tail(loop_end: Instruction, count: Register) -> Instruction:
    return instruction_of(f"dlstp.{loop_end.tail} {LOOP_COUNTER}, {count}")


def plain_loop_end(loop_end: Instruction) -> Instruction:
    return replace(loop_end, form=form_named("le Rcount, label"), tail=None)


def comparison(test: Instruction, branch: Instruction) -> Comparison | None:
    mnemonic, condition = test.form.mnemonic, branch.condition
    left, right = test.named.get("Rn"), test.operands[-1]
    plain = test.form.template.endswith(("Rn, Rm", "Rn, #imm")) and not test.condition
    if not (plain and isinstance(left, Register) and condition in _GOING_ON):
        return None
    if isinstance(right, int):
        right = signed(right & ones(32), 32)
    going_on = _GOING_ON[condition]
    if mnemonic == "cmp" or (mnemonic == "subs" and isinstance(right, Register)):
        return Comparison(left, 0, right, *going_on) if isinstance(right, Register | int) else None
    if mnemonic not in ("subs", "adds") or not isinstance(right, int):
        return None
    # Only the carry of a step down says on which side of 0 the result lies.
    if condition in _UNSIGNED and (mnemonic == "adds" or right < 0):
        return None
    return Comparison(left, -right if mnemonic == "subs" else right, 0, *going_on)


def scaled_counter(counter: Instruction, step: int, factor: int) -> Instruction | None:
    name, register = "subs" if step < 0 else "adds", counter.operands[0]
    if counter.form.mnemonic == name and not counter.condition:
        with suppress(InstructionError):
            return instruction_of(f"{name} {register}, {register}, #{abs(step) * factor}")
    return None
