"""The values of contract words: register lists, counts, choices and assumptions."""

from __future__ import annotations

import re
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from beatwise.frontend.contract.model import ARGUMENT_UNITS, RELATIONS, STACK_ARGUMENTS, Assumption
from beatwise.isa_models.base.registers import (
    ALL_UNITS,
    CORE_UNITS,
    FLAGS,
    FP_UNITS,
    STATUS_WIDTHS,
    Register,
    Unit,
    parse_register,
)
from beatwise.support.errors import InputError, suggestion

_GROUPS: Mapping[str, Iterable[Unit]] = {
    "void": (),
    "none": (),
    "memory": (),  # always live; accepted because people list it
    "flags": FLAGS,
    "apsr": (*FLAGS, "Q", "GE"),
    "fpscr": tuple(unit for unit in STATUS_WIDTHS if unit.startswith("FPSCR")),
    "vpr": ("P0",),
    **{unit.lower(): (unit,) for unit in STATUS_WIDTHS},
}
_VALUE = r"(?:[su]32\(\w+\)|-?\w+)"
_ASSUMPTION = re.compile(rf"({_VALUE})(?:%(\w+))?({'|'.join(RELATIONS)})({_VALUE})")
_SOLVER_BUDGET = 20_000_000


def parse_choice(text: str, choices: Sequence[str], subject: str) -> str:
    if text.lower() not in choices:
        listed = ", ".join(choices[:-1]) + f" or {choices[-1]}"
        raise InputError(f"{subject} is {listed}, not '{text}'{suggestion(text, choices)}")
    return text.lower()


def parse_count(text: str) -> int:
    count = _number(text)
    if count is None or not 0 <= count < 2**32:
        raise InputError(f"'{text}' is not a number of bytes")
    return count


def _number(text: str) -> int | None:
    try:
        return int(text, 0)
    except ValueError:
        return None


def parse_root(name: str, labels: Container[str], outside: Collection[str]) -> str:
    """What a buffer hangs from: a register, a stack argument, or a symbol."""
    register = parse_register(name)
    if register is not None and str(register) in CORE_UNITS and str(register) != "sp":
        return str(register)
    if argument := parse_stack_argument(name):
        return argument
    symbol = name.removeprefix("&")
    if symbol in outside or symbol in labels:
        return f"&{symbol}"
    raise InputError(
        f"'{name}' is not a buffer: name a register, a stack argument such as sp+4, "
        f"or an outside symbol{suggestion(symbol, outside)}"
    )


def parse_stack_argument(name: str) -> str | None:
    match = re.fullmatch(r"\[?sp\s*\+\s*(\w+)\]?", name)
    return match and f"sp+{parse_count(match[1])}"


def parse_units(text: str) -> frozenset[Unit]:
    """The state named by a list such as `r0,r4-r7,q1,flags`."""
    units: set[Unit] = set()
    for item in re.split(r"[,\s]+", re.sub(r"\s*-\s*", "-", text).strip("{}, ")):
        if item.lower() in _GROUPS:
            units.update(_GROUPS[item.lower()])
            continue
        low, dash, high = item.partition("-")
        first, last = _register(low), _register(high if dash else low)
        if first.bank != last.bank or int(first.index) > int(last.index):
            raise InputError(f"'{item}' is not a rising range of registers of one kind")
        for number in range(int(first.index), int(last.index) + 1):
            units.update(Register(first.bank, number).units)
    return frozenset(units)


def parse_arguments(text: str) -> frozenset[Unit]:
    """What a routine takes: `void`, or a list such as `r0-r3,s0,stack`."""
    items = [item.strip() for item in text.lower().split(",")]
    registers = ",".join(item for item in items if item != STACK_ARGUMENTS)
    units = parse_units(registers) if registers else frozenset()
    if not text.strip() or "memory" in items or not units <= ARGUMENT_UNITS:
        raise InputError(f"a routine takes void, or some of r0-r3, s0-s15 and stack, not '{text}'")
    return units | {STACK_ARGUMENTS}.intersection(items)


def spell_arguments(taken: Container[Unit]) -> str:
    """As `parse_arguments` reads them."""
    items = []
    for bank in (CORE_UNITS, FP_UNITS, (STACK_ARGUMENTS,)):
        runs = (list(run) for is_taken, run in groupby(bank, taken.__contains__) if is_taken)
        items += ["-".join(dict.fromkeys((run[0], run[-1]))) for run in runs]
    return ",".join(items) or "void"


def _register(name: str) -> Register:
    register = parse_register(name)
    if register is None or register.units[0] not in ALL_UNITS:
        hint = suggestion(name.lower(), ("void", "none", "flags", "apsr", "fpscr"))
        raise InputError(f"'{name}' is not a register that a contract can name{hint}")
    return register


def parse_assumption(text: str) -> Assumption:
    compact = "".join(text.split())
    match = _ASSUMPTION.fullmatch(compact.lower())
    if match is None:
        doubled = re.sub(r"(?<![<>=!])=(?!=)", "==", compact)
        hint = f"; did you mean '{doubled}'?" if _ASSUMPTION.fullmatch(doubled) else ""
        raise InputError(f"'{text}' is not a fact like r3>=2, r0%8==0 or s32(r1)>0{hint}")
    left, modulus_text, relation, right = match.groups()
    is_signed = left.startswith("s32(")
    if right.startswith("s32(") and not is_signed:
        raise InputError(f"'{text}' mixes signed and unsigned; write s32() on the left too")
    modulus = None if modulus_text is None else _number(modulus_text) or 0
    if modulus is not None and (is_signed or not 0 < modulus < 2**32):
        raise InputError(f"'{text}' needs an unsigned register and a positive modulus")
    bound = _number(right)
    lowest = -(2**31) if is_signed else 0
    if bound is not None and not lowest <= bound < lowest + 2**32:
        hint = "; write s32(...) for a signed value" if bound < 0 and not is_signed else ""
        raise InputError(f"{right} is outside the range of {left}{hint}")
    limit = _word_register(right) if bound is None else bound
    return Assumption(compact, _word_register(left), is_signed, modulus, relation, limit)


def _word_register(text: str) -> Unit:
    units = _register(re.sub(r"[su]32\((\w+)\)", r"\1", text)).units
    if len(units) != 1:
        raise InputError(f"an assumption is about a 32-bit register, which '{text}' is not")
    return units[0]


def check_consistent(assumptions: Sequence[Assumption]) -> None:
    """Refuses assumptions that no input meets, since anything could be proved from them."""
    if not assumptions:
        return
    import z3  # slow to import, and most runs assume nothing

    def value(unit: Unit, is_signed: bool) -> Any:
        word = z3.Int(unit)
        return z3.If(word < 2**31, word, word - 2**32) if is_signed else word

    solver = z3.Solver()
    solver.set(rlimit=_SOLVER_BUDGET)
    for fact in assumptions:
        units = [unit for unit in (fact.register, fact.bound) if isinstance(unit, str)]
        solver.add(*(z3.And(z3.Int(unit) >= 0, z3.Int(unit) < 2**32) for unit in units))
        left = value(fact.register, fact.signed)
        right = value(fact.bound, fact.signed) if isinstance(fact.bound, str) else fact.bound
        solver.add(RELATIONS[fact.relation](left % fact.modulus if fact.modulus else left, right))
    verdict = solver.check()
    if verdict != z3.sat:
        problem = "no input meets" if verdict == z3.unsat else "found no input that meets"
        raise InputError(f"{problem} {' and '.join(fact.text for fact in assumptions)}")
