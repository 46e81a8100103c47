"""Recognizes code that has not changed, which needs no reasoning at all."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping

from beatwise.frontend.machine.control import code_behind, is_call, is_computed_jump, transfer
from beatwise.frontend.machine.program import Linkage, Located
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.verify.trusted.tables import has_all_entries


def is_identical(original: Code, other: Code, spoiled_sections: Container[str]) -> bool:
    """Whether both are the same instructions on the same data, wherever they lie."""
    if len(original.instructions) != len(other.instructions):
        return False
    pairs = zip(original.instructions, other.instructions, strict=True)
    if any(mine.instruction.form is not theirs.instruction.form for mine, theirs in pairs):
        return False
    if any(address.base in spoiled_sections for address in _addresses_taken(original)):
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
        if transfer(at) is Transfer.TABLE:
            after.append(code.layout.what_follows(at.following))
        listing.append((instruction.form, operands, guards, instruction.tail, after))
    listing += (_context(code, numbers, start) for start in _placed_code(code))
    return listing


def _addresses_taken(code: Code) -> Iterator[Address]:
    """Those that it puts in a register: by adr, movw, a literal, or by reading pc."""
    sections = code.program.sections
    for at in code.instructions:
        target = at.target if at.instruction.effect.branch is None else None
        if target is not None and at.instruction.effect.accesses and target.base in sections:
            target = sections[target.base].pointers.get(target.offset)
        if target is not None or _reads_pc(at):
            yield target or at.address


def _placed_code(code: Code) -> list[Address]:
    """Where code starts whose very layout may matter, since an address in it is computed with."""
    program = code.program
    functions = {own.entry for own in program.routines.values() if own.linkage is Linkage.EXPORTED}
    taken = [code_behind(at, program.target.abi) for at in _addresses_taken(code)]
    labels = [address for address in taken if address in program.code]
    jumps = [
        at.address
        for at in code.instructions
        if _reads_pc(at) or is_computed_jump(at) or transfer(at) is Transfer.INDIRECT_CALL
    ]
    detours = [at.address for at in code.instructions if _may_go_on_elsewhere(code, at)]
    if (taken and jumps) or detours or not functions.issuperset(labels):
        return [code.start, *jumps, *labels, *detours]
    return []


def _may_go_on_elsewhere(code: Code, at: Located) -> bool:
    """Whether it jumps by a table that we do not see whole, runs through data, or calls code that
    does more with lr than save it or return.
    """
    program = code.program
    if transfer(at) is Transfer.TABLE and not has_all_entries(program, at):
        return True
    if is_computed_jump(at) and at.instruction.effect.opaque:
        return True
    if any(
        to not in program.code and code.layout.may_run_on(to)
        for to in program.successors[at.address]
    ):
        return True
    pending = [at.target] if at.target and at.address in code.return_addresses else []
    seen = set(pending)
    while pending:
        if inner := program.code.get(pending.pop()):
            own, link = inner.instruction, program.target.registers.link
            saves = own.effect.accesses and own.reads_sp
            if link in own.reads and not (own.effect.branch or saves):
                return True
            if link not in inner.instruction.writes and not is_call(inner):
                pending += set(program.successors[inner.address]) - seen
                seen.update(program.successors[inner.address])
    return False


def _context(code: Code, numbers: Mapping[Address, int], start: Address) -> list[object]:
    """All that lies up to the next function, in its place: any of it may be run or read."""
    program, decoder = code.program, code.program.target.decoder
    section = program.sections[start.base]
    entries = (own.entry for own in program.routines.values() if own.linkage is Linkage.EXPORTED)
    later = (at.offset for at in entries if at.base == start.base and at > start)
    stop, origin = min(later, default=len(section.content)), start.offset & ~3
    found: list[object] = []
    offset = start.offset
    while offset < stop:
        at = program.code.get(Address(start.base, offset))
        size, to = (at.size, at.target) if at else (decoder.ALIGNMENT, None)
        if at and to and not (to.base == start.base and origin <= to.offset < stop):
            own = at.instruction
            registers = [each for each in own.operands if each is not to]
            place = numbers[to] if own.effect.branch and to in numbers else code.layout.term(to)
            found.append((own.form, own.condition, registers, place))
        elif (content := section.content[offset : offset + size]) not in decoder.PADDING:
            pointer = section.pointers.get(offset)
            found.append((offset - origin, content, pointer and code.layout.term(pointer)))
        offset += size
    return found


def _destination(code: Code, numbers: Mapping[Address, int], address: Address) -> object:
    if address in numbers:
        return numbers[address]
    inside = address.base in code.program.sections
    return code.layout.what_follows(address) if inside else code.layout.term(address)


def _meaning(code: Code, numbers: Mapping[Address, int], at: Located, address: Address) -> object:
    effect = at.instruction.effect
    if effect.branch is not None and effect.branch.target is None:
        return _destination(code, numbers, address)
    section, size = code.program.sections.get(address.base), sum(a.size for a in effect.accesses)
    even = code_behind(address, code.program.target.abi)
    if even in numbers and not size:
        return "code", numbers[even], address.offset - even.offset
    if section is not None and size:
        offsets = range(address.offset, address.offset + size, 4)
        words = [code.layout.constant_at(section, offset, min(size, 4)) for offset in offsets]
        if None not in words:
            return address.offset % min(size, 4), *words
    return code.layout.term(address)


def _reads_pc(at: Located) -> bool:
    return at.instruction.effect.opaque and at.instruction.names_pc
