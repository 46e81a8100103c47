"""Parses and checks the instructions, once every symbol is known."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from beatwise.frontend.source.layout import Unread
from beatwise.frontend.source.lines import CHARACTER, SYMBOLIC_REGISTER
from beatwise.frontend.source.model import Statement, StatementKind
from beatwise.frontend.source.output import Output, Unparsed
from beatwise.frontend.source.symbols import SYMBOL, Symbols
from beatwise.frontend.source.tolerance import stand_in
from beatwise.isa_models.base.assembly import Dialect
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Expression, InstructionError, NumberField
from beatwise.isa_models.base.rules import check_instruction
from beatwise.support.errors import InputError, suggestion

_RELOCATION = re.compile(r"^(?:=|:\w+:)|(?<=\w)\([A-Za-z_]+\)$")
_NEIGHBOURS = re.compile(r"\b(\w++)\s+(?=([#\[]?\w+))")


def finish_statements(output: Output, macros: Collection[str]) -> list[Statement]:
    waiting = {i: item for i, item in enumerate(output.items) if isinstance(item, Unparsed)}
    parsed: dict[tuple[str, str, bool], Instruction] = {}
    instructions = []
    for index, item in waiting.items():
        key = (item.mnemonic, item.operands, item.unified)
        try:
            if key not in parsed:
                parsed[key] = _parse(item, output, macros)
            instructions.append(parsed[key])
        except InputError as error:
            if not output.tolerant:
                raise
            output.unread[index] = Unread(error, frozenset(SYMBOL.findall(item.operands)))
            call = item._replace(mnemonic=output.target.dialect.CALL, operands=stand_in(*key[:2]))
            instructions.append(_parse(call, output, macros))
    _refuse_data_in_blocks(output.items, dict(zip(waiting, instructions, strict=True)))
    try:
        bound = iter(output.target.blocks.bind_blocks(instructions))
    except InstructionError as error:
        raise InputError(str(error), list(waiting.values())[error.index or 0].origin) from None
    statements = []
    for entry in output.items:
        if isinstance(entry, Unparsed):
            instruction = next(bound)
            text = output.target.assemblers.portable_text(instruction)
            spelling = entry.encoded or f"{entry.mnemonic} {entry.operands}".rstrip()
            kind = StatementKind.INSTRUCTION
            entry = Statement(kind, text, entry.origin, "", instruction, spelling, entry.written)
        statements.append(entry)
    return statements


def _parse(item: Unparsed, output: Output, macros: Collection[str]) -> Instruction:
    late: list[str] = []

    def evaluate(folded: str) -> int | None:
        if not SYMBOL.search(re.sub(CHARACTER, "", folded)):
            return output.symbols.final_constant(folded)
        if "=" in item.operands:  # a literal that comes too late to become a `mov`
            return None
        value = output.symbols.final_constant(folded)
        if value is not None:
            late.append(folded)
        return value

    try:
        text = f"{item.mnemonic} {item.operands}".rstrip()
        instruction = output.target.dialect.parse_instruction(text, evaluate)
        check_instruction(instruction, output.target.core)
    except InstructionError as error:
        raise InputError(_explain(str(error), item, output, macros), item.origin) from None
    _check_unresolved(instruction, item, output.symbols)
    dialect = output.target.dialect
    if dialect.takes_address(instruction):
        _check_target(instruction, item, output.symbols)
    if not item.unified and (fault := dialect.divided_fault(item.mnemonic, item.operands)):
        raise InputError(fault, item.origin)
    return _with_late_value(instruction, late[0], item, dialect) if late else instruction


def _with_late_value(
    instruction: Instruction, late: str, item: Unparsed, dialect: Dialect
) -> Instruction:
    """Assemblers pick the wide encoding for a value that they do not know yet."""
    if not dialect.takes_late_values(item.mnemonic):
        raise InputError(
            f"`{late}` is defined only later; LLVM refuses that here, and GNU as silently uses 0."
            " Move the definition up",
            item.origin,
        )
    return replace(instruction, width=instruction.width or "w")


def _check_unresolved(instruction: Instruction, item: Unparsed, symbols: Symbols) -> None:
    """An immediate may wait for the assembler's layout, but not for a symbol that never comes."""
    for index, operand in enumerate(instruction.operands):
        if not isinstance(operand, Expression):
            continue
        text, relocated = _RELOCATION.subn("", operand.text)
        symbols.value(text, item.origin)
        immediate = isinstance(list(instruction.layout.values())[index], NumberField)
        if immediate and not relocated and (reason := symbols.undefined_in(text)):
            raise InputError(reason, item.origin)


def _check_target(instruction: Instruction, item: Unparsed, symbols: Symbols) -> None:
    target = instruction.operands[-1]
    if isinstance(target, Expression) and symbols.final_constant(target.text) is not None:
        hint = "; name a label, or load the address into a register"
        if target.text in symbols.numeric_labels:
            hint = f"; did you mean `{target.text}f` or `{target.text}b`?"
        raise InputError(
            f"GNU as takes `{target.text}` here for an address, and LLVM for a distance{hint}",
            item.origin,
        )


def _explain(message: str, item: Unparsed, output: Output, macros: Collection[str]) -> str:
    """Adds what only the front end knows: macros, aliases and symbols."""
    if message.startswith("unknown"):
        hint = suggestion(item.mnemonic, macros, "`")
        return f"unknown instruction or macro `{item.mnemonic}`{hint}" if hint else message
    for opening, closing in ("[]", "{}"):
        if (excess := item.operands.count(opening) - item.operands.count(closing)) != 0:
            return f"a `{closing if excess > 0 else opening}` is missing"
    for left, right in _NEIGHBOURS.findall(item.operands):
        if output.target.registers.parse(left):
            return f"a comma is missing between `{left}` and `{right}`"
    known = [*output.aliases.registers, *output.symbols.values]
    for name in SYMBOL.findall(re.sub(SYMBOLIC_REGISTER, "", item.operands)):
        unknown = len(name) > 3 and name not in output.symbols.values
        unknown &= name.lower() not in output.target.dialect.KEYWORDS
        if unknown and (hint := suggestion(name, known, "`")):
            return f"`{name}` is not defined{hint}"
    return message


def _refuse_data_in_blocks(
    items: Sequence[Statement | Unparsed], instructions: dict[int, Instruction]
) -> None:
    remaining = 0
    for index, item in enumerate(items):
        if isinstance(item, Unparsed):
            remaining = instructions[index].block_length or max(remaining - 1, 0)
        elif remaining and item.kind is StatementKind.DATA:
            raise InputError(
                f"`{item.text.split()[0]}` stands inside an IT or VPT block, where it may take the"
                " place of an instruction; write the instruction by name",
                item.origin,
            )
