"""A jump by a table whose index nothing checks.

Beyond its table such a jump takes instructions for offsets. That the original never does so is an
assumption, which the verdict lists. It would be false if the table had entries that we do not see.
"""

from __future__ import annotations

from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import var

OUTSIDE_A_TABLE = var("outside a table")  # as the target of a path that has ended


def has_all_entries(program: Program, jump: Located) -> bool:
    """Whether only padding lies between the entries that we know and the next code or literal."""
    branch, (name, start) = jump.instruction.effect.branch, jump.following
    assert branch is not None
    section = program.sections[name]
    entries = len(program.successors[jump.address]) - (branch.condition.value != 1)
    end = start + branch.entry_size * entries
    reading = (at for at in program.code.values() if at.instruction.effect.accesses)
    stops = [at.target.offset for at in reading if at.target and at.target.base == name]
    runs = (run for run in section.data_runs if run.start == start)
    stops += (_next_used(program, Address(name, run.stop)) for run in runs)
    rest = section.content[end : min(stop for stop in stops if stop >= end)]
    # The bytes of a nop may as well be a hole and a last entry, unless the source says otherwise.
    for at in range(0, len(rest), branch.entry_size):
        entry = int.from_bytes(rest[at : at + branch.entry_size], "little")
        if entry and end + at not in section.padding and (name, start + 2 * entry) in program.code:
            return False
    for padding in reversed(program.target.decoder.PADDING):
        rest = rest.replace(padding, b"")
    return not any(rest)


def _next_used(program: Program, start: Address) -> int:
    """The first code from here that may run. What only looks like code may be more entries."""
    run = (at for routine in program.routines.values() for at in routine.body)
    later = (at.offset for at in run if at.base == start.base and at >= start)
    return min(later, default=len(program.sections[start.base].content))
