"""Which bytes of a frame may still be read, where only sp plus a constant reaches it."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from beatwise.analysis.memory import frame_is_private
from beatwise.analysis.stack import stack_depths
from beatwise.frontend.machine.control import is_call, is_computed_jump, is_return
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import base_and_offset

# After a statement, and counted from sp on entry; None for all. Few regions need to ask.
LiveBytes = Callable[[int], frozenset[int] | None]


def live_bytes(program: Program, routine: Routine) -> LiveBytes:
    @cache
    def by_statement() -> dict[int | None, frozenset[int] | None]:
        live, code = _live_before(program, routine), map(program.code.__getitem__, routine.body)
        return {at.statement: live.get(at.following) for at in code}

    return lambda statement: by_statement().get(statement)


def _live_before(program: Program, routine: Routine) -> dict[Address, frozenset[int]]:
    """Before each instruction. A callee may read all of the frame, and the proof takes it to."""
    private = frame_is_private(program, routine)
    depths = (stack_depths(program, routine.entry) if private else None) or {}
    live = dict.fromkeys(depths, frozenset[int]())
    code = [program.code[address] for address in sorted(depths, reverse=True)]
    marks = [_read_and_overwritten(at, depths[at.address]) for at in code]
    before = None
    while live != before:
        before = dict(live)
        for at, (read, overwritten) in zip(code, marks, strict=True):
            whole = frozenset(range(-depths[at.address], 0))
            after = (live.get(address, whole) for address in program.successors[at.address])
            live[at.address] = frozenset().union(*after) - overwritten | read
    return live


def _read_and_overwritten(at: Located, depth: int) -> tuple[frozenset[int], frozenset[int]]:
    instruction = at.instruction
    leaves = is_call(at) or is_computed_jump(at) or (is_return(at) and not instruction.writes_sp)
    if leaves or instruction.effect.opaque:
        return frozenset(range(-depth, 0)), frozenset()
    guarded = instruction.condition or instruction.predicate or instruction.tail
    return stack_bytes(at, depth, False), frozenset() if guarded else stack_bytes(at, depth, True)


def stack_bytes(at: Located, depth: int, stores: bool) -> frozenset[int]:
    """Counted from sp on entry, in a frame that only sp plus a constant reaches."""
    accesses = at.instruction.effect.accesses if at.instruction.reads_sp else ()
    return frozenset(
        base_and_offset(access.address)[1] - depth + byte
        for access in accesses
        if access.store == stores
        for byte in range(access.size)
    )
