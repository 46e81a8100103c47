"""Gives the constants of a new instruction the author's spelling, where it has their value."""

from __future__ import annotations

import re
from contextlib import suppress

from beatwise.frontend.source.expressions import ExpressionError, evaluate
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.symbols import SYMBOL
from beatwise.frontend.source.written import TAME, OperandText, Written
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import InstructionError

_CONSTANT = re.compile(r"(\w*[ \t]*[#=])[ \t]*([^#]+)")
_LITERAL = re.compile(r"[-+( ]*\d\w*[ )]*")
_SUM = re.compile(r"(?>(?:[\w.$*/+ -]|\([^()]*\))*)")  # it needs no brackets before a further term


class ConstantSpeller:
    def __init__(
        self, source: Source, instruction: Instruction, written: Written, place: int
    ) -> None:
        self._names, self._dialect = source.layout.names, source.target.dialect
        self._instruction, self._written, self._place = instruction, written, place
        self._unused: list[OperandText] = []
        for piece in written.pieces[::2]:
            if not (own := _CONSTANT.fullmatch(piece.text)) or not TAME.fullmatch(own[2]):
                continue
            if place in self._names.span(SYMBOL.findall(own[2]), written.index):
                before_cpp = _CONSTANT.fullmatch(piece.before_cpp) or own
                self._unused.append(OperandText(own[2], before_cpp[2]))

    def spell(self, text: str, line: str) -> OperandText | None:
        """`text` is a piece of `line`, the instruction's portable text."""
        if not self._unused or not (new := _CONSTANT.fullmatch(text)):
            return None
        sigil, number = new.groups()
        for own in self._unused:
            if self._is_equal(own.text, number) or self._is_congruent(own.text, new, line):
                self._unused.remove(own)
                return OperandText(*(sigil + each for each in own))
        if step := self._step(number):
            bodies = (each if _SUM.fullmatch(each) else f"({each})" for each in self._unused.pop())
            return OperandText(*(f"{sigil}{body}{step:+}" for body in bodies))
        return None

    def _is_equal(self, body: str, number: str) -> bool:
        if number == "0" and body.lstrip("( ")[:1] == "-":  # LLVM keeps the sign of an offset
            return False
        if SYMBOL.sub(self._folded, body).split() == number.split():  # an address, too
            return True
        value = self._value(body)
        return value is not None and value == self._value(number)

    def _is_congruent(self, body: str, new: re.Match[str], line: str) -> bool:
        """Such as -1 for a word of ones, or half of a word. Assemblers differ on that in a lane."""
        instruction = self._instruction
        if instruction.names_vectors or instruction.form is not self._written.instruction.form:
            return False
        if line.count(new[0]) != 1 or not (body[0] == ":" or (self._value(body) or 0) < 0):
            return False
        try:
            other = self._dialect.parse_instruction(line.replace(new[0], new[1] + body), self._word)
        except InstructionError:
            return False
        return (other.form, other.operands) == (instruction.form, instruction.operands)

    def _step(self, number: str) -> int:
        """What an offset or a count has moved by, if its spelling says more than its value."""
        old, new = self._written.instruction, self._instruction
        numbers = [each for each in old.operands if isinstance(each, int)]
        text, before_cpp = self._unused[-1]
        if (
            old.form is not new.form
            or numbers != [self._value(text)]
            or _LITERAL.fullmatch(before_cpp)
        ):
            return 0
        value = self._value(number)
        return value - numbers[0] if value and abs(value - numbers[0]) < 1 << 16 else 0

    def _folded(self, name: re.Match[str]) -> str:
        value = self._names.constant(name[0], self._place)
        return name[0] if value is None else str(value) if value >= 0 else f"({value})"

    def _value(self, text: str) -> int | None:
        with suppress(ExpressionError):
            value = evaluate(text, lambda name: self._names.constant(name, self._place))
            return value if isinstance(value, int) else None
        return None

    def _word(self, text: str) -> int | None:
        value, bits = self._value(text), self._instruction.registers.word_bits
        return value if value is not None and -(1 << bits - 1) <= value < 1 << bits else None
