"""Writes a moved instruction as its author did, as far as that means the same in its new place."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import NamedTuple

from beatwise.frontend.source.c_names import CNames
from beatwise.frontend.source.lines import LABEL
from beatwise.frontend.source.model import Source, Statement
from beatwise.frontend.source.new_lines import MovedLine
from beatwise.frontend.source.operand_spelling import OperandSpeller
from beatwise.frontend.source.operand_text import split_pieces
from beatwise.frontend.source.symbols import SYMBOL
from beatwise.frontend.source.written import (
    TAME,
    OperandText,
    Style,
    Written,
    plain,
    reach_of_names,
)
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register

_NEGATIVE_ZERO = re.compile(r"#[ \t(]*-")  # LLVM keeps the sign of an offset that comes to zero
_GAP = re.compile(rf"[ \t]*(?>(?:{LABEL}[ \t]*)*)(\S+)([ \t]+)")


class Spelled(NamedTuple):
    text: str
    expanded: str  # what the C preprocessor makes of it
    names: tuple[str, ...] = ()  # `register=name`, for each name that it cannot show


class Speller:
    def __init__(self, source: Source, c_names: CNames, unportable: Container[int]) -> None:
        """`unportable`: statements that an assembler refuses or gets wrong as they are written."""
        self._source, self._c_names, self._unportable = source, c_names, unportable
        self._style = Style()  # of the latest line, for one that has no statement

    def spell(self, line: MovedLine, place: int, top_line: int) -> Spelled:
        """For where statement `place` stands, at `top_line` of the user's file."""
        instruction, (mnemonic, _, operands) = line.instruction, line.partition(" ")
        written = None if line.statement is None else self._written(line.statement, top_line)
        if instruction is None:
            return Spelled(line, line)
        self._style = style = written.style if written else self._style
        speller = OperandSpeller(self._source, instruction, written, place, style)
        names = tuple(dict.fromkeys(speller.hidden_names())) if line.marks.cycle is not None else ()
        if mnemonic.startswith("."):  # an encoding
            return Spelled(line, line, names)
        wanted = written.mnemonic.lower() if written else mnemonic
        mnemonic = self._source.target.assemblers.portable_mnemonic(instruction, mnemonic, wanted)
        is_portable = mnemonic == wanted or _is_scalar(instruction)
        if written and is_portable and self._stands_as_written(line, written, place):
            mnemonic, pieces = written.mnemonic, written.pieces
        else:
            mnemonic = mnemonic.upper() if style.capitals else mnemonic
            pieces = tuple(speller.pieces(line, operands))
        expanded = style.join(mnemonic, [piece.text for piece in pieces])
        return Spelled(style.join(mnemonic, [p.before_cpp for p in pieces]), expanded, names)

    def _written(self, index: int, top_line: int) -> Written | None:
        statement = self._source.statements[index]
        if statement.instruction is None or not statement.written:
            return None
        mnemonic, _, operands = statement.written.partition(" ")
        texts = split_pieces(operands)
        guesses = split_pieces(self._c_names.operands(statement.origin, mnemonic))
        pieces = list(map(plain, texts))
        for position, guess in enumerate(guesses if len(guesses) == len(texts) else ()):
            if self._c_names.gives(guess, texts[position], top_line):
                pieces[position] = OperandText(texts[position], guess)
        style = self._style_of(statement, mnemonic, operands)
        return Written(index, statement.instruction, mnemonic, tuple(pieces), style)

    def _style_of(self, statement: Statement, mnemonic: str, operands: str) -> Style:
        comma = ", " if ", " in operands else "," if "," in operands else self._style.comma
        found = _GAP.match(statement.origin.text)
        gap = found[2] if found and found[1] == mnemonic and operands else " "
        if "\t" in gap:
            return Style(gap, 0, comma, mnemonic.isupper())
        return Style(" ", len(mnemonic + gap) if gap[1:] else 0, comma, mnemonic.isupper())

    def _stands_as_written(self, line: MovedLine, written: Written, place: int) -> bool:
        source, index = self._source, written.index
        statement, names = source.statements[index], source.layout.names
        if line != statement.text or statement.symbolic or index in source.layout.respelled:
            return False
        assemblers, instruction = source.target.assemblers, written.instruction
        symbols = SYMBOL.findall(written.operands)
        return not (
            index in self._unportable
            or instruction.width == "n"  # what it refers to may be further away now
            or assemblers.has_two_encodings(instruction, statement.spelling)
            or assemblers.is_misencoded(instruction, statement.spelling)
            or not TAME.fullmatch(written.operands)
            or (0 in instruction.operands and _NEGATIVE_ZERO.search(written.operands))
            or place not in reach_of_names(source, index)
            or any(names.is_symbol(s) and names.constant(s, index) is None for s in symbols)
        )


def _is_scalar(instruction: Instruction) -> bool:
    """It has no data types, on which assemblers differ."""
    registers = (each for each in instruction.operands if isinstance(each, Register))
    return all(each.bank == instruction.registers.general for each in registers)
