"""How far sp stands below its value on entry."""

from __future__ import annotations

from beatwise.analysis.footprint import bump
from beatwise.frontend.machine.control import is_call, is_return
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.operands import Address


def stack_depths(program: Program, entry: Address) -> dict[Address, int] | None:
    """The bytes before each instruction of a routine. None unless constants decide them all."""
    depths, pending = {entry: 0}, [entry]
    while pending:
        located = program.code[pending.pop()]
        if (growth := _growth(located)) is None:
            return None
        depth = depths[located.address] + growth
        for successor in filter(program.code.__contains__, program.successors[located.address]):
            pending += [] if successor in depths else [successor]
            if depths.setdefault(successor, depth) != depth:
                return None
    return depths


def stack_use(program: Program, entry: Address) -> int | None:
    """The most bytes that a routine takes, with its callees in the file."""
    known: dict[Address, int | None] = {}

    def use(start: Address) -> int | None:
        if start not in known:
            known[start] = None  # which a recursive call then finds
            depths = stack_depths(program, start)
            known[start] = None if depths is None else deepest(depths)
        return known[start]

    def deepest(depths: dict[Address, int]) -> int | None:
        most = 0
        for address, depth in depths.items():
            at = program.code[address]
            callee = at.target if is_call(at) and at.target in program.code else None
            more = _growth(at) if callee is None else use(callee)
            if more is None:
                return None
            most = max(most, depth, depth + more)
        return most

    return use(entry)


def _growth(located: Located) -> int | None:
    """What it adds to the depth, for the instruction that runs next in its routine."""
    if not located.instruction.writes_sp or is_return(located):
        return 0
    unit, step = bump(located.instruction) or (None, 0)
    return -step if unit == located.instruction.registers.sp else None
