"""Checks the distances that LLVM lets pass and GNU as does not: `adr`, `.n` and branch tables."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping

from beatwise.frontend.machine.assembly import Assembly
from beatwise.frontend.machine.program import Located
from beatwise.frontend.source.directives import split_operands
from beatwise.frontend.source.expressions import ExpressionError, Place, Value, evaluate
from beatwise.frontend.source.model import Statement, StatementKind
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address, Expression
from beatwise.support.errors import InputError


def check_reach(assembly: Assembly, code: Mapping[Address, Located]) -> None:
    places = _Places(assembly)
    for located in code.values():
        branch = located.instruction.effect.branch
        if located.statement is None:
            continue
        if branch is not None and branch.transfer is Transfer.TABLE:
            _check_table(located.statement + 1, branch.entry_size, assembly, places)
        elif located.target is not None:
            _check_target(located.statement, located.target, assembly, places)
            _check_width(assembly.source.statements[located.statement], located.size)


def _check_width(statement: Statement, size: int) -> None:
    written = statement.instruction
    if written is not None and written.width == "n" and size > 2 and not statement.symbolic:
        raise InputError("this is out of range for 16 bits; leave out the `.n`", statement.origin)


def _check_target(index: int, target: Address, assembly: Assembly, places: _Places) -> None:
    statement = assembly.source.statements[index]
    operand = statement.instruction.operands[-1] if statement.instruction else None
    if not isinstance(operand, Expression) or operand.text.startswith(("=", ":")):
        return
    meant, reached = places.value(operand.text, index), places.of(target)
    if not isinstance(meant, Place) or reached is None or meant.run != reached.run:
        return
    if meant.offset | 1 != reached.offset | 1:  # bit 0 marks a Thumb function
        raise InputError(f"`{operand.text}` is out of range", statement.origin)


def _check_table(start: int, entry_size: int, assembly: Assembly, places: _Places) -> None:
    statements = assembly.source.statements
    directives = (".byte",) if entry_size == 1 else (".hword", ".short", ".2byte")
    for index in range(start, len(statements)):
        name, _, operands = statements[index].text.partition(" ")
        if name not in directives:
            if statements[index].kind in (StatementKind.INSTRUCTION, StatementKind.DATA):
                return
            continue
        for entry in split_operands(operands):
            value = places.value(entry, index)
            if isinstance(value, int) and not 0 <= value < 256**entry_size:
                message = f"the table entry `{entry}` is out of range: it would be {value}"
                raise InputError(message, statements[index].origin)


class _Places:
    """Evaluates expressions over labels, now that the layout is known."""

    def __init__(self, assembly: Assembly) -> None:
        self._addresses = assembly.addresses
        self._sections = {name: number for number, name in enumerate(assembly.image.sections)}
        self._definitions: defaultdict[str, list[int]] = defaultdict(list)
        for index, statement in enumerate(assembly.source.statements):
            if statement.label:
                self._definitions[statement.label.partition("#")[0]].append(index)

    def of(self, address: Address | None) -> Place | None:
        if address is None or address.base not in self._sections:
            return None
        return Place(self._sections[address.base], address.offset)

    def value(self, text: str, index: int) -> Value:
        try:
            return evaluate(text, lambda name: self._label(name, index))
        except ExpressionError:  # such as `f(PLT)`
            return None

    def _label(self, name: str, index: int) -> Place | None:
        position = 0
        definitions = self._definitions[name[:-1] if name[0].isdigit() else name]
        if name[0].isdigit():
            position = bisect_left(definitions, index) - name.endswith("b")
        known = position in range(len(definitions))
        return self.of(self._addresses.get(definitions[position])) if known else None
