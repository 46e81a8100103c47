"""Where control goes after each instruction, and which instructions are tail-predicated."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from beatwise.frontend.machine.decode import error_at
from beatwise.frontend.machine.program import Located, Section
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.instruction import Address
from beatwise.support.errors import InputError

Successors = Mapping[Address, tuple[Address, ...]]


def transfer(located: Located) -> Transfer | None:
    branch = located.instruction.effect.branch
    return None if branch is None else branch.transfer


def is_call(located: Located) -> bool:
    return transfer(located) in (Transfer.CALL, Transfer.INDIRECT_CALL)


def is_return(located: Located) -> bool:
    """Whether this is a usual way to return: pc comes from lr or from the stack."""
    reads = located.instruction.reads
    from_lr = "lr" in reads and not located.instruction.effect.accesses
    return transfer(located) is Transfer.INDIRECT_JUMP and (from_lr or "sp" in reads)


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
    code: Mapping[Address, Located], successors: Successors, entries: Iterable[Address]
) -> dict[Address, Located]:
    """The code with `tail` set from each dlstp or wlstp up to and including its letp or lctp."""
    marked = dict(code)
    if not any(_mnemonic(located) in ("dlstp", "wlstp", "letp") for located in code.values()):
        return marked
    for address, sizes in _element_sizes(code, successors, entries).items():
        located = code[address]
        _check_tail(located, sizes)
        if len(sizes) == 1 and None not in sizes:
            instruction = replace(located.instruction, tail=next(iter(sizes)))
            marked[address] = replace(located, instruction=instruction)
    return marked


def _element_sizes(
    code: Mapping[Address, Located], successors: Successors, entries: Iterable[Address]
) -> dict[Address, set[int | None]]:
    """The element sizes of tail predication that may hold before each instruction."""
    sizes: dict[Address, set[int | None]] = {}
    pending: list[tuple[Address, int | None]] = [(entry, None) for entry in entries]
    while pending:
        address, size = pending.pop()
        if address not in code or size in sizes.setdefault(address, set()):
            continue
        sizes[address].add(size)
        located = code[address]
        *taken, last = successors[address] or (address,)
        pending += [(successor, size) for successor in taken]
        pending += [(last, after) for after in _sizes_after(located, size)]
    return sizes


def _sizes_after(located: Located, size: int | None) -> tuple[int | None, ...]:
    """What holds when control passes on to the next instruction."""
    mnemonic = _mnemonic(located)
    if mnemonic in ("dlstp", "wlstp"):
        return (int(located.instruction.text.split()[0].partition(".")[2]),)
    if mnemonic == "lctp" and located.instruction.condition is not None:
        return (size, None)
    return (None,) if mnemonic in ("letp", "lctp") else (size,)


def _check_tail(located: Located, sizes: set[int | None]) -> None:
    mnemonic = _mnemonic(located)
    if mnemonic == "letp" and None in sizes:
        raise _error(located, "letp can be reached without a dlstp or wlstp before it")
    if sizes == {None} or mnemonic in ("lctp", "dlstp"):
        return
    leaves = is_call(located) or transfer(located) is Transfer.INDIRECT_JUMP
    if leaves or mnemonic == "le":
        raise _error(located, "tail predication is still on here; end it with letp or lctp")
    if "FPSCR.LTPSIZE" in located.instruction.writes and mnemonic not in ("wlstp", "letp"):
        raise _error(located, "this write to FPSCR would change tail predication inside a loop")
    if len(sizes) > 1 and "mve" in located.instruction.form.features:
        raise _error(located, "this is tail-predicated in different ways on different paths")


def _mnemonic(located: Located) -> str:
    return located.instruction.form.mnemonic.partition(".")[0]


def _error(located: Located, message: str) -> InputError:
    return error_at(located.address, message, located.origin)
