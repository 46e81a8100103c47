"""What the search may ask about shifts that an instruction applies to an operand on its way in."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register


class Shift(NamedTuple):
    amount: int
    kind: str | None = None  # in the architecture's words; None is a rotation to the right


NO_SHIFT = Shift(0)


class Flexible(NamedTuple):
    """An instruction that may shift its last source. Its result, if any, is operand 0."""

    plain: int | None  # the operand that is taken as it is
    shifted: int
    shift: Shift
    moves: bool = False  # the result is the shifted operand, and nothing more
    bitwise: bool = False  # rotating both sources rotates the result
    commutes: bool = False  # the sources may change places, perhaps in another instruction


class Shifter(Protocol):
    def flexible(self, instruction: Instruction, flags_dead: bool) -> Flexible | None: ...

    def with_shift(self, instruction: Instruction, shift: Shift, swapped: bool) -> Instruction:
        """A flexible one with this shift of its last source, once its sources are `swapped`."""

    def shift(self, to: Register, source: Register, shift: Shift) -> Instruction: ...
