"""Where control goes after each instruction, and which instructions are tail-predicated."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from beatwise.frontend.machine.decode import error_at
from beatwise.frontend.machine.program import Located, Program, Routine, Section
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError

Successors = Mapping[Address, tuple[Address, ...]]


def transfer(located: Located) -> Transfer | None:
    branch = located.instruction.effect.branch
    return None if branch is None else branch.transfer


def is_call(located: Located) -> bool:
    return transfer(located) in (Transfer.CALL, Transfer.INDIRECT_CALL)


def is_direct_call(located: Located) -> bool:
    return transfer(located) is Transfer.CALL


def is_return(located: Located) -> bool:
    """Whether this is a usual way to return: pc comes from lr or from the stack."""
    own = located.instruction
    from_link = own.registers.link in own.reads and not own.effect.accesses
    return transfer(located) is Transfer.INDIRECT_JUMP and (from_link or own.reads_sp)


def is_computed_jump(located: Located) -> bool:
    return transfer(located) is Transfer.INDIRECT_JUMP and not is_return(located)


def find_successors(code: Mapping[Address, Located], sections: Mapping[str, Section]) -> Successors:
    return {address: _successors(located, code, sections) for address, located in code.items()}


def _successors(
    located: Located, code: Mapping[Address, Located], sections: Mapping[str, Section]
) -> tuple[Address, ...]:
    branch = located.instruction.effect.branch
    if branch is None or is_call(located):
        return (located.following,)
    not_taken = () if branch.condition.value == 1 else (located.following,)
    if branch.transfer is Transfer.TABLE:
        section = sections[located.address.base]
        return (*_table_targets(located, branch.entry_size, section, code), *not_taken)
    if branch.transfer is Transfer.JUMP and located.target is not None:
        return (located.target, *not_taken)
    return not_taken


def _table_targets(
    located: Located, entry_size: int, section: Section, code: Mapping[Address, Located]
) -> list[Address]:
    """The table ends with its run of data, or at the first entry that leads to no instruction."""
    start = located.following.offset
    end = next((run.stop for run in section.data_runs if run.start == start), start)
    targets = []
    for offset in range(start, end - entry_size + 1, entry_size):
        entry = int.from_bytes(section.content[offset : offset + entry_size], "little")
        target = Address(section.name, start + 2 * entry)
        if target not in code:
            break
        targets.append(target)
    if not targets:
        raise _error(located, "a table of branch offsets must follow this instruction")
    return targets


def mark_tails(
    target: Target,
    code: Mapping[Address, Located],
    successors: Successors,
    routines: Iterable[Routine],
) -> dict[Address, Located]:
    """The code with `tail` set wherever tail predication is on."""
    marked, unit = dict(code), target.registers.tail_size.unit
    if not any(unit in located.instruction.writes for located in code.values()):
        return marked
    for address, sizes in _element_sizes(target, code, successors, routines).items():
        located = code[address]
        leaves = is_call(located) or transfer(located) is Transfer.INDIRECT_JUMP
        if fault := target.blocks.tail_fault(located.instruction, sizes, leaves):
            raise _error(located, fault)
        if len(sizes) == 1 and None not in sizes:
            instruction = replace(located.instruction, tail=next(iter(sizes)))
            marked[address] = replace(located, instruction=instruction)
    return marked


def _element_sizes(
    target: Target,
    code: Mapping[Address, Located],
    successors: Successors,
    routines: Iterable[Routine],
) -> dict[Address, set[int | None]]:
    """The element sizes of tail predication that may hold before each instruction."""
    sizes: dict[Address, set[int | None]] = {}
    pending: list[tuple[Address, int | None]] = [(each.entry, None) for each in routines]
    while pending:
        address, size = pending.pop()
        if address not in code or size in sizes.setdefault(address, set()):
            continue
        sizes[address].add(size)
        located = code[address]
        *taken, last = successors[address] or (address,)
        pending += [(successor, size) for successor in taken]
        pending += [(last, after) for after in target.blocks.tails_after(located.instruction, size)]
    return sizes


def _error(located: Located, message: str) -> InputError:
    return error_at(located.address, message, located.origin)


def return_pointer(call: Located, abi: Abi) -> Address:
    """What a call leaves in the link register."""
    return Address(call.address.base, call.following.offset | abi.code_bit)


def code_behind(pointer: Address, abi: Abi) -> Address:
    return Address(pointer.base, pointer.offset & ~abi.code_bit)


def table_entry(program: Program, jump: Located, index: int) -> Address | None:
    """Where a jump by a table goes; None if the index lies outside it."""
    entries = program.successors[jump.address]
    return entries[index] if index < len(entries) else None
