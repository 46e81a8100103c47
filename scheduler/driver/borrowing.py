"""Whether new code puts a value of its own into a register that it has to leave alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from beatwise.analysis.footprint import bump
from beatwise.frontend.contract.model import Contract, Watch
from beatwise.frontend.machine.graph import natural_loops, reverse_postorder
from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.reachable import reachable_code
from beatwise.isa_models.base.registers import Unit
from beatwise.support.verdict import Verdict
from beatwise.verify import prove


def is_restore(at: Located) -> bool:
    return at.instruction.writes_sp and bool(at.instruction.effect.accesses)


def is_plainly_the_same(
    mine: Sequence[Located], theirs: Sequence[Located], other: Program, unit: Unit
) -> bool:
    """The writers of a frame pointer: they take nothing from another register."""
    own = {unit, other.target.registers.sp}
    if [at.instruction for at in mine] != [at.instruction for at in theirs]:
        return False
    return all(
        not _is_read_after(at, other, unit)
        if is_restore(at)
        else at.instruction.reads <= own and not at.instruction.effect.accesses
        for at in theirs
    )


def _is_read_after(at: Located, program: Program, unit: Unit) -> bool:
    later = (
        () if at.instruction.effect.branch else reverse_postorder(at.address, program.successors)
    )
    return any(unit in program.code[each].instruction.reads for each in later)


def holds_the_same_values(
    programs: tuple[Program, Program],
    names: tuple[str, str],
    contracts: Mapping[str, Contract],
    writers: Sequence[Located],
    unit: Unit,
) -> bool:
    """By a second proof, in which each value of the register leaves a mark in sticky status.

    `writers` are the original's. Where they step the register, new code may group the steps.
    """
    contract = contracts[names[0]]
    carrier = min(contract.abi.registers.sticky)
    sides = zip(programs, names, strict=True)
    code = (at for own, name in sides for at in reachable_code(own, own.routines[name].entry))
    if any(carrier in at.instruction.writes for at in code):
        return False
    watch = Watch(unit, carrier, _steps(programs[0], writers, unit))
    watching = replace(contract, watch=watch, live_out=contract.live_out | {carrier})
    proof = prove(*programs, {**contracts, names[0]: watching}, ["=".join(names)])
    return proof.functions[0].verdict is Verdict.PROVED


def _steps(program: Program, writers: Sequence[Located], unit: Unit) -> frozenset[bool]:
    """Behind a pipelined loop a pointer may have to step back."""
    steps = {
        at.address: own[1] for at in writers if (own := bump(at.instruction)) and own[0] == unit
    }
    routines = (
        each for each in program.routines.values() if not steps.keys().isdisjoint(each.body)
    )
    loops = (loop for each in routines for loop in natural_loops(each.entry, program.successors))
    if any(not steps.keys().isdisjoint(loop.body) for loop in loops):
        return frozenset((False, True))
    return frozenset(step > 0 for step in steps.values())
