"""Executes one call on forms. Every branch must be decided by what the contract fixes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from beatwise.check.arithmetic.evaluation import Evaluation, Value, choose
from beatwise.check.arithmetic.forms import Form, Unknown, cone, form_of
from beatwise.check.arithmetic.pieces import (
    Bits,
    Piece,
    constant,
    cut,
    known_value,
    whole,
    width_of,
)
from beatwise.check.arithmetic.reading import Reader
from beatwise.check.arithmetic.state import FormState, Location, Stuck, locate
from beatwise.frontend.machine.control import is_call, return_pointer, table_entry
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.effect import Access, Transfer
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, ones

_MOST_STEPS = 500_000


class Maker(NamedTuple):
    """The instruction that first put a form into a register."""

    step: int
    at: Located
    operands: tuple[Bits, ...]


class Execution:
    def __init__(self, program: Program, state: FormState) -> None:
        self._program, self._state = program, state
        self.reader, self._registers = Reader(), program.target.registers
        self.makers: dict[Form, Maker] = {}
        self.writers: dict[Location, Located | None] = {}  # the first to store to each byte
        self._return_address = state.settled(self._registers.link)

    def run(self, entry: Address) -> None:
        """If it raises Stuck, `reader.at` is the place."""
        address: Address | None = entry
        while address in self._program.code:
            assert address is not None
            self.reader.at = at = self._program.code[address]
            self.reader.steps += 1
            if self.reader.steps > _MOST_STEPS:
                raise Stuck(f"is reached after {_MOST_STEPS:,} instructions, the most that are run")
            address = self._step(at)
        if address is not None:  # a fragment may end with its section
            section = self._program.sections.get(address.base)
            if section is None:
                raise Stuck(f"leads to '{address.base}', which is not in this file")
            if address.offset != len(section.content):
                raise Stuck("leads to bytes that are not known as code")
        self.reader.at = None

    def _step(self, at: Located) -> Address | None:
        state = self._state
        instruction = _with_tail(at, known_value(state.settled(self._registers.tail_size.unit)))
        effect = instruction.effect
        if effect.opaque:
            raise Stuck("is not modelled")
        inputs: dict[Word, Value] = {}
        for variable, place in effect.inputs_by_variable.items():
            unit = instruction.unit(place)
            inputs[variable] = state.read(unit) if unit else state.address(_target(at))
        operands = tuple(value for value in inputs.values() if isinstance(value, tuple))
        value_of = Evaluation(self.reader, inputs, instruction.has(Trait.MASKS))
        for access in effect.accesses:
            self._access(access, value_of)
        results = {}
        for place, term in effect.writes:
            unit = instruction.unit(place) or ""
            if unit in self._registers.status_widths:
                state.write(unit, partial(value_of, term))
            else:
                results[unit] = self._result(term, value_of)
        self._write(results, Maker(self.reader.steps, at, operands))
        for unit, term in effect.accumulates:
            state.write(unit, partial(_status, unit, term.width))
        return self._next(at, instruction, value_of)

    def _result(self, term: Word, value_of: Evaluation) -> Bits:
        if term.op != "and" or term.width != self._registers.word_bits:
            return value_of(term)
        first, second = map(value_of, term.args)
        masked = self._state.masked_stack_address
        return masked(first, second) or masked(second, first) or value_of(term)

    def _write(self, results: Mapping[Unit, Bits], maker: Maker) -> None:
        """A high half keeps its terms, since it may have to cancel with another."""
        made = [p for bits in results.values() for p in bits if p.form.terms]
        made = [piece for piece in made if piece.form not in self.makers]
        split = {piece.form for piece in made if piece.low}
        names = {
            piece.form: self.reader.algebra.shortened(piece.form, piece.form not in split)
            for piece in made
            if not piece.low
        }
        for piece in made:
            self.makers.setdefault(names.get(piece.form, piece.form), maker)
        for unit, bits in results.items():
            if names:
                bits = tuple(Piece(names.get(form, form), low, width) for form, low, width in bits)
            self._state.write(unit, bits)

    def _access(self, access: Access, value_of: Evaluation) -> None:
        enable = value_of(access.enable)
        enabled = known_value(enable)
        if enabled == 0:
            if not access.store:
                value_of.values[access.value] = constant(0, 8 * access.size)
            return
        location = locate(self.reader.residue(value_of(access.address)))
        if not access.store:
            value_of.values[access.value] = self._state.load(location, access.size)
        elif enabled == ones(access.size):
            self._store(location, self._in_bytes(value_of(access.value)))
        else:
            self._store_some(location, value_of(access.value), enable)

    def _store_some(self, location: Location, bits: Bits, enable: Bits) -> None:
        for byte in range(width_of(enable)):
            on = self.reader.read(cut(enable, byte, 1)[0], False, on_purpose=True)
            place, new = (location[0], location[1] + byte), self._in_bytes(cut(bits, 8 * byte, 8))
            if on.terms:
                self._store(place, choose(self.reader, on, new, self._state.load(place, 1)))
            elif on.constant:
                self._store(place, new)

    def _store(self, location: Location, bits: Bits) -> None:
        self._state.store(location, bits)
        for byte in range(width_of(bits) // 8):
            self.writers.setdefault((location[0], location[1] + byte), self.reader.at)

    def _in_bytes(self, bits: Bits) -> Bits:
        """The same, with no seam inside a byte."""
        if all(piece.width % 8 == 0 for piece in bits):
            return bits
        return whole(self.reader.algebra.shortened(self.reader.residue(bits)), width_of(bits))

    def _next(self, at: Located, instruction: Instruction, value_of: Evaluation) -> Address | None:
        branch = instruction.effect.branch
        if branch is None or not self._decided(value_of(branch.condition)):
            return at.following
        if is_call(at):
            link = self._state.address(return_pointer(at, self._program.target.abi))
            self._state.write(self._registers.link, link)
        if branch.target is None:
            return _target(at)
        target = value_of(branch.target)
        if branch.transfer is Transfer.TABLE:
            if (entry := table_entry(self._program, at, self._decided(target))) is None:
                raise Stuck("jumps outside its table")
            return entry
        if target == self._return_address:
            return None
        address = self._state.code_address(locate(self.reader.residue(target)))
        if address not in self._program.code:
            raise Stuck("jumps to an address that is not known")
        return address

    def _decided(self, bits: Bits) -> int:
        form = self.reader.number(bits, False)
        if not form.terms:
            return form.constant
        unknown = [atom.name for atom in cone([form]) if isinstance(atom, Unknown)]
        counts = [name for name in unknown if name in self._state.registers_on_entry]
        free = [name for name in counts if name not in self._state.pointers]
        if free:
            raise Stuck(f"depends on {free[0]}; fix the count with assume={free[0]}==N")
        raise Stuck(f"depends on {unknown[0] if unknown else 'the values of the inputs'}")


def _target(at: Located) -> Address:
    if at.target is None:
        raise Stuck("has an operand that is not resolved")
    return at.target


def _status(unit: str, width: int) -> Bits:
    return whole(form_of(Unknown(0, ones(width), f"the sticky flag {unit}")), width)


def _with_tail(at: Located, size: int | None) -> Instruction:
    """As it acts under this state of tail predication."""
    if size is None:
        raise Stuck("runs under a tail predication that is not known")
    instruction, tail = at.instruction, at.instruction.registers.tail_size.bits(size)
    return instruction if instruction.tail == tail else replace(instruction, tail=tail)
