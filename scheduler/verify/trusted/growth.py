"""The stack that only the other program has, below a frame whose address is taken.

Such a frame is part of memory, so both programs must move sp alike. Some moves of the other may be
set aside as its own. Without them sp would stand at the *floor*, and the words between sp and the
floor are kept apart from memory. No pointer can reach them, because the original makes each access
too, with its sp at that floor (`Touch.floor`), and accesses nothing below its sp.
"""

from __future__ import annotations

from collections.abc import Container, Mapping

from beatwise.frontend.machine.control import is_call, transfer
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import Word, base_and_offset, concat
from beatwise.verify.trusted.frames import frame_cells, litter
from beatwise.verify.trusted.memory import cell_pieces, overlay
from beatwise.verify.trusted.roots import distance
from beatwise.verify.trusted.state import JUNK, Gap, Path, Touch
from beatwise.verify.trusted.terms import uninterpreted

# The bytes from sp up to the floor, before each own move and each instruction under one.
Growth = Mapping[Located, int]


def growth_by(program: Program, start: Address, own: Container[Located]) -> Growth | None:
    """None unless the `own` moves are undone before any other move, call or way out."""
    depths, pending = {start: 0}, [start]
    while pending:
        at = program.code[pending.pop()]
        step = constant_move(at.instruction) if at in own else 0
        if step is None or (depth := depths[at.address] - step) < 0:
            return None
        callee = [at.target] if is_call(at) and at.target else []
        following = [*program.successors[at.address], *callee]
        leaves = is_call(at) or transfer(at) is Transfer.INDIRECT_JUMP
        leaves |= at.instruction.effect.opaque or not all(map(program.code.__contains__, following))
        if depth and (leaves or (at.instruction.writes_sp and at not in own)):
            return None
        for address in filter(program.code.__contains__, following):
            pending += [] if address in depths else [address]
            if depths.setdefault(address, depth) != depth:
                return None
    code = ((program.code[address], depth) for address, depth in depths.items())
    return {at: depth for at, depth in code if depth or at in own}


def constant_move(instruction: Instruction) -> int | None:
    """What it always adds to sp, if that is whole words, and it does not branch."""
    effect, registers = instruction.effect, instruction.registers
    for place, term in effect.writes if not (effect.branch or effect.opaque) else ():
        base, step = base_and_offset(term)
        moves = instruction.unit(place) == registers.sp and step % registers.word_bytes == 0
        if moves and effect.inputs_by_variable.get(base) is not None:
            return step if instruction.unit(base.detail) == registers.sp else None
    return None


def move_below_floor(path: Path, sp: str, new: Word, floor: Word, scrub: bool) -> None:
    path.values[sp] = new
    litter(path, new)
    lowest = distance(new, floor)
    for cell in frame_cells(path.values):
        if (lowest is None or 4 * cell < lowest) and path.values.pop(cell).value != 0 and scrub:
            raise Gap("its own part of the stack may not be cleared", path.facts)


def transfer_below_floor(
    path: Path, touch: Touch, value: Word | None, offset: int, lowest: int | None
) -> Word | None:
    """Store `value`, or without one load, at `offset` from the floor. sp is at `lowest`."""
    values, size = path.values, touch.enable.width
    if lowest is None or offset < lowest or offset + size > 0:
        raise Gap("an access lies partly outside the other's own stack", path.facts)
    if offset % touch.alignment or touch.alignment > 4:
        raise Gap("an access to the stack is misaligned", path.facts)
    loaded = []
    for cell, first, start, count in cell_pieces(offset, size):
        old = values[cell] if cell in values else uninterpreted("junk", cell, 32, values[JUNK])
        if value is None:
            loaded.append(old.bits(8 * first, 8 * count))
        else:
            on = touch.enable.bits(start, count)
            values[cell] = overlay(old, value.bits(8 * start, 8 * count), on, first)
    return concat(*loaded) if loaded else None
