"""Runs the machine code on one input, with an interpreter that knows nothing of forms."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from beatwise.check.arithmetic.forms import Atom, cone, evaluate
from beatwise.check.arithmetic.outcome import Elements, Outcome
from beatwise.check.arithmetic.pieces import Bits
from beatwise.check.result import Witness
from beatwise.execute.promises import streams_meet
from beatwise.execute.replay import STACK_TOP, Addresses, Run
from beatwise.frontend.contract.claims import units_of
from beatwise.frontend.machine.symbols import Symbols
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import ones, signed

_FIRST_BUFFER, _BUFFER_SPACING = 0x2100_0000, 0x10_0000


@dataclass(frozen=True)
class Replay:
    witness: Witness
    values: Mapping[Atom, int]
    stored: frozenset[int]  # the addresses of bytes


def replay(outcome: Outcome, given: Mapping[Atom, int]) -> Replay | None:
    """None unless the input keeps the contract, and the run gives what the forms predict."""
    program, state = outcome.program, outcome.state
    symbols = Symbols(program, program)
    code = Code(symbols.original, program.routines[outcome.function].entry, {})
    addresses = Addresses(symbols)
    pieces = [*state.memory_on_entry.values()]
    pieces += (piece for bits in state.registers_on_entry.values() for piece in bits)
    atoms = cone([*outcome.results, *(piece.form for piece in pieces)])
    values = evaluate(atoms, {**given, **_pointers(outcome, code, addresses)})
    registers = {unit: _number(bits, values) for unit, bits in state.registers_on_entry.items()}
    facts = (fact for fact in outcome.contract.assumptions if fact.register in registers)
    if not all(fact.holds(registers) for fact in facts):
        return None
    memory: dict[int, int] = {}
    for (base, offset), piece in state.memory_on_entry.items():
        word, byte = divmod(values[base] + offset, 4)
        memory[4 * word] = memory.get(4 * word, 0) | _number((piece,), values) << 8 * byte
    initial = defaultdict(int, memory).__getitem__
    run = Run(code, addresses, dict(registers), initial, lambda at: False, outcome.contract)
    if run.execute(outcome.execution.reader.steps).stopped or streams_meet(run):
        return None
    for output in outcome.outputs:
        if _left_in(run, outcome, output, values) != [form.value(values) for form in output.forms]:
            return None
    numbers = {own.place: tuple(form.value(values) for form in own.forms) for own in outcome.inputs}
    registers = {
        unit: value
        for unit, value in registers.items()
        if value and unit != state.file.tail_size.unit
    }
    witness = Witness(registers, {at: v for at, v in memory.items() if v}, numbers)
    return Replay(witness, values, frozenset(at for at, is_store in run.touched if is_store))


def _pointers(outcome: Outcome, code: Code, addresses: Addresses) -> dict[Atom, int]:
    state = outcome.state
    placed: dict[Atom, int] = {state.sp: STACK_TOP + state.alignment.residue}
    for root, atom in state.pointers.items():
        if root.startswith("&"):
            placed[atom] = addresses.value(code.layout.term(Address(root[1:], 0)))
    for base in (*state.pointers.values(), *state.bases):
        placed.setdefault(base, _FIRST_BUFFER + _BUFFER_SPACING * len(placed))
    return placed


def _number(bits: Bits, values: Mapping[Atom, int]) -> int:
    number = 0
    for form, low, width in reversed(bits):
        number = number << width | form.value(values) >> low & ones(width)
    return number


def _left_in(run: Run, outcome: Outcome, output: Elements, values: Mapping[Atom, int]) -> list[int]:
    numbers, size = output.numbers, output.numbers.bits // 8
    if units := units_of(numbers, outcome.state.file):
        content = b"".join(run.registers[unit].to_bytes(4, "little") for unit in units)
    else:
        base, offset = outcome.state.start_of(numbers)
        span = range(values[base] + offset, values[base] + offset + size * len(output.forms))
        content = bytes(
            run.written.get(at, run.initial(at & ~3) >> 8 * (at & 3) & 255) for at in span
        )
    words = (
        int.from_bytes(content[at : at + size], "little") for at in range(0, len(content), size)
    )
    return [signed(word, numbers.bits) if numbers.signed else word for word in words]
