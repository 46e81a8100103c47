"""The values of contract words: register lists, counts, choices and assumptions."""

from __future__ import annotations

import re
from collections.abc import Container, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import groupby
from typing import Any

from beatwise.frontend.contract.addresses import DEEPEST_FIELD, FAR, field_name
from beatwise.frontend.contract.model import RELATIONS, STACK_ARGUMENTS, Assumption
from beatwise.frontend.machine.program import Program
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.registers import Register, RegisterFile, Unit
from beatwise.support.errors import InputError, suggestion
from beatwise.support.interrupts import answer_of, interruptible

_NOTHING = ("void", "none", "memory")  # memory is always live; accepted because people list it
_VALUE = r"(?:[su]32\(\w+\)|-?\w+)"
_ASSUMPTION = re.compile(rf"({_VALUE})(?:%(\w+))?({'|'.join(RELATIONS)})({_VALUE})")
_FIELD = re.compile(r"\[(?P<holder>.+?)(?P<offset>[+-]\s*\w+\s*)?\]")
_PERCENT = re.compile(r"([0-9]{1,9}(?:\.[0-9]+)?)%?")
_MOST_BYTES = 1 << 32
_SOLVER_BUDGET = 20_000_000


def parse_choice(text: str, choices: Sequence[str], subject: str) -> str:
    if text.lower() not in choices:
        listed = ", ".join(choices[:-1]) + f" or {choices[-1]}"
        raise InputError(f"{subject} is {listed}, not '{text}'{suggestion(text, choices)}")
    return text.lower()


def parse_count(text: str) -> int:
    count = _number(text)
    if count is None or not 0 <= count < _MOST_BYTES:
        raise InputError(f"'{text}' is not a number of bytes")
    return count


def parse_percent(text: str) -> Decimal:
    if not (match := _PERCENT.fullmatch(text.strip())):
        raise InputError(f"'{text}' is not a percentage, such as 0, 10 or 2.5")
    return Decimal(match[1])


def _number(text: str) -> int | None:
    try:
        return int(text, 0)
    except ValueError:
        return None


def parse_root(name: str, program: Program) -> str:
    """What a buffer hangs from: a register, a stack argument, or a symbol."""
    registers, outside = program.target.registers, outside_symbols(program)
    register = str(registers.parse(name))
    if register in registers.general_units and register != registers.sp:
        return register
    if argument := parse_stack_argument(name, registers):
        return argument
    symbol = name.removeprefix("&")
    if symbol in outside or symbol in program.labels:
        return f"&{symbol}"
    raise InputError(
        f"'{name}' is not a buffer: name a register, a stack argument such as "
        f"{registers.stack_word(4)}, or an outside symbol{suggestion(symbol, outside)}"
    )


def parse_buffer(name: str, program: Program) -> str:
    """A root of which a contract can promise something, or a pointer that is loaded from one."""
    field = _FIELD.fullmatch(name)
    if field is None or parse_stack_argument(name, program.target.registers):
        root = parse_root(name, program)
        if root.startswith("&") and root[1:] not in outside_symbols(program):
            # Its root is the whole section, of which the user has promised nothing.
            raise InputError(
                f"'{root[1:]}' is defined in this file; only an outside symbol is a buffer"
            )
        return root
    offset = _number("".join((field["offset"] or "0").split()))
    if offset is None or abs(offset) >= FAR or offset % program.target.registers.word_bytes:
        raise InputError(
            f"the offset in '{name}' must be a small multiple of the size of a pointer"
        )
    if name.count("[") <= DEEPEST_FIELD + 1:
        found = field_name(parse_buffer(field["holder"].strip(), program), offset)
        if found is not None:
            return found
    raise InputError(f"'{name}' is more than {DEEPEST_FIELD} loads away from an argument")


def outside_symbols(program: Program) -> set[str]:
    return {base for base, _ in program.references()} - program.sections.keys()


def parse_stack_argument(name: str, registers: RegisterFile) -> str | None:
    match = re.fullmatch(rf"\[?{registers.sp}\s*\+\s*(\w+)\]?", name)
    return match and registers.stack_word(parse_count(match[1]))


def parse_units(text: str, registers: RegisterFile) -> frozenset[Unit]:
    """The state named by a list such as `r0,r4-r7,q1,flags`."""
    groups = {**dict.fromkeys(_NOTHING, ()), **registers.groups}
    groups |= {unit.lower(): (unit,) for unit in registers.status_widths}
    units: set[Unit] = set()
    for item in re.split(r"[,\s]+", re.sub(r"\s*-\s*", "-", text).strip("{}, ")):
        if item.lower() in groups:
            units.update(groups[item.lower()])
            continue
        low, dash, high = item.partition("-")
        first, last = _register(low, registers), _register(high if dash else low, registers)
        if first.bank != last.bank or int(first.index) > int(last.index):
            raise InputError(f"'{item}' is not a rising range of registers of one kind")
        for number in range(int(first.index), int(last.index) + 1):
            units.update(Register(first.bank, number).units)
    return frozenset(units)


def units_named_in(words: str, registers: RegisterFile) -> frozenset[Unit]:
    """Those of every register and range of registers, whatever is said of them."""
    units: set[Unit] = set()
    for item in (*re.findall(r"\w+", words), *re.findall(r"(?=\b(\w+\s*-\s*\w+))", words)):
        with suppress(InputError):
            units |= parse_units(item, registers)
    return frozenset(units)


def parse_indices(text: str, abi: Abi) -> frozenset[Unit]:
    units = parse_units(text, abi.registers)
    if not units.issubset(abi.registers.plain_units):
        example = abi.general_arguments[1]
        raise InputError(f"an index is a general register such as {example}, which '{text}' is not")
    return units


def parse_platform(text: str, abi: Abi) -> frozenset[Unit]:
    units = parse_units(text, abi.registers)
    if not units <= abi.platform:
        own = ",".join(sorted(abi.platform))
        raise InputError(f"borrow is {own} or none, not '{text}': other registers need no word")
    return units


def parse_arguments(text: str, abi: Abi) -> frozenset[Unit]:
    """What a routine takes: `void`, or a list such as `r0-r3,s0,stack`."""
    items = [item.strip() for item in text.lower().split(",")]
    listed = ",".join(item for item in items if item != STACK_ARGUMENTS)
    units = parse_units(listed, abi.registers) if listed else frozenset()
    if not text.strip() or "memory" in items or not units <= abi.arguments:
        some = spell_arguments(abi.arguments, abi).replace(",", ", ")
        raise InputError(f"a routine takes void, or some of {some} and stack, not '{text}'")
    return units | {STACK_ARGUMENTS}.intersection(items)


def spell_arguments(taken: Container[Unit], abi: Abi) -> str:
    """As `parse_arguments` reads them."""
    items = []
    for bank in (abi.general_arguments, abi.floating_arguments, (STACK_ARGUMENTS,)):
        runs = (list(run) for is_taken, run in groupby(bank, taken.__contains__) if is_taken)
        items += ["-".join(dict.fromkeys((run[0], run[-1]))) for run in runs]
    return ",".join(items) or "void"


def _register(name: str, registers: RegisterFile) -> Register:
    register = registers.parse(name)
    if register is None or register.units[0] not in registers.units:
        hint = suggestion(name.lower(), ("void", "none", *registers.groups))
        raise InputError(f"'{name}' is not a register that a contract can name{hint}")
    return register


def parse_assumption(text: str, abi: Abi) -> Assumption:
    compact, registers = "".join(text.split()), abi.registers
    bits = registers.word_bits
    match = _ASSUMPTION.fullmatch(compact.lower())
    if match is None:
        doubled = re.sub(r"(?<![<>=!])=(?!=)", "==", compact)
        hint = f"; did you mean '{doubled}'?" if _ASSUMPTION.fullmatch(doubled) else ""
        first, second, *_, last = abi.general_arguments
        examples = f"{last}>=2, {first}%8==0 or s{bits}({second})>0"
        raise InputError(f"'{text}' is not a fact like {examples}{hint}")
    left, modulus_text, relation, right = match.groups()
    is_signed = left.startswith("s32(")
    if right.startswith("s32(") and not is_signed:
        raise InputError(f"'{text}' mixes signed and unsigned; write s32() on the left too")
    modulus = None if modulus_text is None else _number(modulus_text) or 0
    if modulus is not None and (is_signed or not 0 < modulus < 2**bits):
        raise InputError(f"'{text}' needs an unsigned register and a positive modulus")
    bound = _number(right)
    lowest = -(2 ** (bits - 1)) if is_signed else 0
    if bound is not None and not lowest <= bound < lowest + 2**bits:
        hint = "; write s32(...) for a signed value" if bound < 0 and not is_signed else ""
        raise InputError(f"{right} is outside the range of {left}{hint}")
    limit = _word_register(right, registers) if bound is None else bound
    register = _word_register(left, registers)
    return Assumption(compact, register, is_signed, modulus, relation, limit, bits)


def _word_register(text: str, registers: RegisterFile) -> Unit:
    units = _register(re.sub(r"[su]32\((\w+)\)", r"\1", text), registers).units
    if len(units) != 1:
        bits = registers.word_bits
        raise InputError(f"an assumption is about a {bits}-bit register, which '{text}' is not")
    return units[0]


def check_consistent(assumptions: Sequence[Assumption]) -> None:
    """Refuses assumptions that no input meets, since anything could be proved from them."""
    if assumptions:
        _require_solution(assumptions)


@interruptible
def _require_solution(assumptions: Sequence[Assumption]) -> None:
    import z3  # slow to import, and most runs assume nothing

    limit = 1 << assumptions[0].bits

    def value(unit: Unit, is_signed: bool) -> Any:
        word = z3.Int(unit)
        return z3.If(word < limit // 2, word, word - limit) if is_signed else word

    solver = z3.Solver()
    solver.set(rlimit=_SOLVER_BUDGET)
    for fact in assumptions:
        units = [unit for unit in (fact.register, fact.bound) if isinstance(unit, str)]
        solver.add(*(z3.And(z3.Int(unit) >= 0, z3.Int(unit) < limit) for unit in units))
        left = value(fact.register, fact.signed)
        right = value(fact.bound, fact.signed) if isinstance(fact.bound, str) else fact.bound
        solver.add(RELATIONS[fact.relation](left % fact.modulus if fact.modulus else left, right))
    verdict = answer_of(solver)
    if verdict != z3.sat:
        problem = "no input meets" if verdict == z3.unsat else "found no input that meets"
        raise InputError(f"{problem} {' and '.join(fact.text for fact in assumptions)}")
