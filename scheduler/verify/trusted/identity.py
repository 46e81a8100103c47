"""Recognizes code that has not changed, which needs no reasoning at all."""

from __future__ import annotations

from collections.abc import Mapping

from beatwise.isa_models.instruction import Address
from beatwise.isa_models.registers import Register
from beatwise.machine.program import Located
from beatwise.verify.trusted.execution import Code


def is_identical(original: Code, other: Code) -> bool:
    """Whether both are the same instructions on the same data, wherever they lie."""
    if len(original.instructions) != len(other.instructions):
        return False
    pairs = zip(original.instructions, other.instructions, strict=True)
    if any(mine.instruction.form is not theirs.instruction.form for mine, theirs in pairs):
        return False
    return _listing(original) == _listing(other)


def _listing(code: Code) -> list[object]:
    """The code with each address replaced by what it means."""
    numbers = {at.address: number for number, at in enumerate(code.instructions)}
    listing: list[object] = []
    for at in code.instructions:
        instruction = at.instruction
        operands = [
            _meaning(code, numbers, at, operand) if isinstance(operand, Address) else operand
            for operand in instruction.operands
        ]
        guards = instruction.condition, instruction.predicate, instruction.inverts_predicate
        after = [_destination(code, numbers, to) for to in code.program.successors[at.address]]
        listing.append((instruction.form, operands, guards, instruction.tail, after))
    if code.has_computed_jumps or any(map(_reads_pc, code.instructions)):  # distances matter
        listing.append([at.address.offset - (code.start.offset & ~3) for at in code.instructions])
    return listing


def _destination(code: Code, numbers: Mapping[Address, int], address: Address) -> object:
    if address in numbers:
        return numbers[address]
    return "end" if address.base in code.program.sections else code.layout.term(address)


def _meaning(code: Code, numbers: Mapping[Address, int], at: Located, address: Address) -> object:
    effect = at.instruction.effect
    if effect.branch is not None and effect.branch.target is None:
        return _destination(code, numbers, address)
    section, size = code.program.sections.get(address.base), sum(a.size for a in effect.accesses)
    even = Address(address.base, address.offset & ~1)
    if even in numbers and not size:
        return "code", numbers[even], address.offset & 1
    if section is not None and size:
        offsets = range(address.offset, address.offset + size, 4)
        words = [code.layout.constant_at(section, offset, min(size, 4)) for offset in offsets]
        if None not in words:
            return address.offset % min(size, 4), *words
    return code.layout.term(address)


def _reads_pc(at: Located) -> bool:
    return at.instruction.effect.opaque and Register("r", 15) in at.instruction.operands
