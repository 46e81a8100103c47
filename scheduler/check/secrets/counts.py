"""Tells a loop that counts its passes from one that runs until a value happens to fit."""

from __future__ import annotations

from collections.abc import Iterator, Set

from beatwise.check.secrets.order import Block, Cycle
from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, signed, summands, walk

_NOT_LINEAR = ("shl", "lshr", "ashr", "mul", "udiv", "sdiv")


class LoopExit:
    """The branch at the end of `block`, where `cycle` is the innermost one around it."""

    def __init__(self, program: Program, cycle: Cycle, block: Block) -> None:
        branch, self._code = block.code[-1], list(_instructions(cycle))
        self._leaves = sum(to in cycle.heads for to in program.successors[branch.address]) == 1
        # Without a buffer to walk, steps of another size are a division: `while x >= q: x -= q`.
        self._walks = any(at.instruction.effect.accesses or is_call(at) for at in self._code)
        self._tests_induction = self._leaves and self._compares_induction_variable(block)

    def counts(self, condition: Word | None, counter: Word) -> bool:
        """An exact condition also shows a counter that lives on the stack or changes registers."""
        exact = self._leaves and self._walks and condition is not None
        return self._tests_induction or bool(exact and _is_linear_in(condition, counter))

    def _compares_induction_variable(self, block: Block) -> bool:
        branch = block.code[-1].instruction
        flags = branch.registers.flags
        if branch.registers.link in branch.writes:
            return not is_call(block.code[-1])
        setters = (at.instruction for at in reversed(block.code))
        test = next((own for own in setters if own.writes & branch.reads & flags), branch)
        written = {unit for at in self._code for unit in at.instruction.writes}
        moving = test.reads & written - flags
        return bool(moving) and all(
            self._steps(at, unit, written)
            for at in self._code
            for unit in moving & at.instruction.writes
        )

    def _steps(self, at: Located, unit: Unit, written: Set[Unit]) -> bool:
        """Whether it adds to `unit` what is the same in each pass."""
        instruction, effect = at.instruction, at.instruction.effect
        units = {own: instruction.unit(place) for own, place in effect.inputs_by_variable.items()}
        term = next((new for place, new in effect.writes if instruction.unit(place) == unit), None)
        if term is None or effect.opaque:
            return False
        constant, atoms = summands(term)
        addends = [(units.get(atom), factor) for atom, factor in atoms]
        others = [name for name, factor in addends if (name, factor) != (unit, 1)]
        if len(others) == len(addends) or any(name is None or name in written for name in others):
            return False
        return self._walks or (not others and abs(signed(constant, 32)) == 1)


def _instructions(cycle: Cycle) -> Iterator[Located]:
    for part in cycle.parts:
        yield from _instructions(part) if isinstance(part, Cycle) else part.code


def _is_linear_in(condition: Word | None, counter: Word) -> bool:
    dependent = {counter}
    for term in walk([] if condition is None else [condition]):
        if not dependent.isdisjoint(term.args):
            dependent.add(term)
    return condition in dependent and all(term.op not in _NOT_LINEAR for term in dependent)
