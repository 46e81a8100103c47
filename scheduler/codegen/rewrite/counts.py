"""Tests whether a loop that ends by a comparison is certain to make several more passes.

The distance between the two sides shrinks by the same step in each pass. While it is a multiple
of the step times the factor, only the last of that many passes can end the loop.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from beatwise.analysis.liveness import is_live
from beatwise.analysis.region_context import RegionContext
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.regalloc.pressure import pool
from beatwise.codegen.rewrite.counters import Counters, Home
from beatwise.codegen.rewrite.unrolled import CannotUnroll, Remainder
from beatwise.isa_models.base.builder import Comparison
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register

_NOT_COUNTED = "its count is not known, and it does not end on a counter that meets a bound"


class _Side(NamedTuple):
    """What the pass before compared: what lies in `home` now, plus `offset`."""

    home: Home | None
    offset: int
    step: int = 0


def tested(code: Sequence[Instruction]) -> int:
    """The position of the last instruction that sets a flag, or -1."""
    setters = (n for n, each in enumerate(code) if each.registers.flags & each.writes)
    return max(setters, default=-1)


def remainder_for(body: Sequence[Operation], context: RegionContext, factor: int) -> Remainder:
    *code, branch = instructions_of(body)
    position = tested(code)
    found = context.target.builder.comparison(code[position], branch) if position >= 0 else None
    if found is None:
        raise CannotUnroll(_NOT_COUNTED)
    counters = Counters(code, context)
    left, right = (_side(counters, position, each) for each in (found.left, found.right))
    left = left._replace(offset=left.offset + found.added)
    if bool(left.step) == bool(right.step):
        raise CannotUnroll(_NOT_COUNTED)
    guard, test = _Code(body, context), _Code(body, context)
    if not found.direction:
        step = left.step or right.step
        first, second = (left, right) if left.home else (right, left)
        test.test_distance(first, second, (step & -step) * factor - 1)
        return Remainder((), None, test.operations, body)
    step = _ordered_step(found, left, right)
    guard.compare(left, right)
    behind, ahead = (left, right) if found.direction > 0 else (right, left)
    behind = behind._replace(offset=behind.offset - found.inclusive)
    test.test_distance(behind, ahead, step * (factor - 1))
    return Remainder(guard.operations, branch, test.operations, body)


def _side(counters: Counters, position: int, operand: Register | int) -> _Side:
    if isinstance(operand, int):
        return _Side(None, operand)
    counter = counters.before(position, operand)
    if counter is None:
        raise CannotUnroll(f"{operand} does not move by constant steps")
    return _Side(counter.home, counter.offset - counter.step, counter.step)


def _ordered_step(comparison: Comparison, left: _Side, right: _Side) -> int:
    """Rounding to whole passes needs a power of two, and a guard that can repeat the comparison."""
    step = (left.step - right.step) * comparison.direction
    if step < 0 or left.home is None or left.offset or (right.home and right.offset):
        raise CannotUnroll(_NOT_COUNTED)
    if step & (step - 1):
        raise CannotUnroll("it does not end on equality, and its step is not a power of two")
    return step


class _Code:
    """Collects instructions that may stand at the loop's head."""

    def __init__(self, body: Sequence[Operation], context: RegionContext) -> None:
        self._builder, self._file = context.target.builder, context.target.registers
        live = context.live_before(instructions_of(body))
        general = pool(self._file.general, self._file, context.off_limits)
        self._free: Iterator[Register] = (r for r in general if not is_live(str(r), live))
        self._taken: list[Register] = []
        self.operations: list[Operation] = []

    def compare(self, left: _Side, right: _Side) -> None:
        first, second = self._fetched(left), self._fetched(right)
        assert first is not None
        self._add(self._builder.compare(first, second or right.offset))

    def test_distance(self, first: _Side, second: _Side, mask: int) -> None:
        """Sets Z if these bits of `first` less `second` are clear."""
        builder, modulus = self._builder, 1 << mask.bit_length()
        value, other = self._fetched(first), self._fetched(second)
        offset = (first.offset - second.offset + modulus // 2) % modulus - modulus // 2
        if modulus > builder.MOST_STEP:
            raise CannotUnroll("its step is too large for a test of the count")
        if other is not None and value is None and mask & 1 and not offset:
            value, other = other, None  # the sign makes no difference
        if other is not None:
            self._add(builder.difference(self._result(), value, other))
            value = self._result()
        assert value is not None
        if offset:
            self._add(builder.add_to(self._result(), value, offset))
            value = self._result()
        if mask // (mask & -mask) > builder.MOST_MASK:
            self._add(builder.test_low_bits(self._result(), value, mask.bit_length()))
        else:
            self._add(builder.test_bits(value, mask))

    def _fetched(self, side: _Side) -> Register | None:
        if side.home is None:
            return None
        register, offset = side.home
        if offset is not None:
            self._add(self._builder.load(self._scratch(), register, offset))
        elif register.bank != self._file.general:
            self._add(self._builder.move(self._scratch(), register))
        else:
            return register
        return self._taken[-1]

    def _result(self) -> Register:
        return self._taken[0] if self._taken else self._scratch()

    def _scratch(self) -> Register:
        if (register := next(self._free, None)) is None:
            raise CannotUnroll("no register is free for a test of the count")
        self._taken.append(register)
        return register

    def _add(self, instruction: Instruction) -> None:
        self.operations.append(Operation(instruction))
