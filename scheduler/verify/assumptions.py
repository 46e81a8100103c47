"""What a proof takes for granted, in sentences for its report."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from beatwise.frontend.contract.addresses import is_field, split_field
from beatwise.frontend.contract.model import Alias, Contract, MemoryOrder, StreamPromise
from beatwise.frontend.contract.values import spell_arguments
from beatwise.frontend.machine.control import is_computed_jump
from beatwise.isa_models.base.effect import Transfer
from beatwise.verify.trusted.execution import where
from beatwise.verify.trusted.obligation import Obligation

_ALIASING = {
    Alias.INPLACE: "buffers behind different pointers are the same or disjoint",
    Alias.NONE: "buffers behind different pointers are disjoint",
}


def assumptions_of(obligations: Sequence[Obligation]) -> Iterator[str]:
    """A sentence that does not hold for all the routines names those for which it does."""
    users: dict[str, list[str]] = {}
    for obligation in obligations:
        for sentence in dict.fromkeys((*_promised(obligation.contract), *_relied_on(obligation))):
            users.setdefault(sentence, []).append(obligation.name)
    for sentence, names in users.items():
        yield sentence if len(names) == len(obligations) else f"{sentence} ({', '.join(names)})"


def _promised(contract: Contract) -> Iterator[str]:
    if contract.alias in _ALIASING:
        yield _ALIASING[contract.alias]
    for first, second, alias in contract.pair_aliases:
        if alias is not Alias.ANY:
            how = "disjoint" if alias is Alias.NONE else "the same or disjoint"
            yield f"the buffers at {first} and {second} are {how}"
    yield from (f"{field} points into one buffer throughout the call" for field in contract.buffers)
    for field in contract.buffers:
        if is_field(holder := split_field(field, contract.abi.registers.sp)[0]):
            yield f"{holder} does not change during the call"
    yield from filter(None, map(_of_streams, contract.streams))
    yield from (f"{unit} is an index, not a pointer" for unit in sorted(contract.indices))
    yield from (f"{assumption.text} on entry" for assumption in contract.assumptions)
    for callee, taken in contract.arguments.items():
        spelled = f"only {spell_arguments(taken, contract.abi)}" if taken else "no arguments"
        yield f"{callee} takes {spelled}"
    for unit in sorted(contract.borrowable - contract.reserved):
        yield f"no interrupt handler relies on {unit}"
    if contract.returns is not None:
        yield f"the function returns {contract.returns}"


def _of_streams(promise: StreamPromise) -> str | None:
    head = promise.head and (promise.label or f"{promise.head.base}+{promise.head.offset:#x}")
    loop = f"the loop at {head}" if head else "a loop"
    if promise.alias is Alias.INPLACE:
        return f"two streams of {loop} with equal steps start together or do not meet"
    return f"no two streams of {loop} meet" if promise.alias is Alias.NONE else None


def _borrowed(obligation: Obligation) -> list[str]:
    """The platform registers that only the other program writes."""
    mine, theirs = (
        {unit for at in code.instructions for unit in at.instruction.writes}
        for code in (obligation.original, obligation.other)
    )
    return sorted(obligation.contract.platform & theirs - mine)


def _relied_on(obligation: Obligation) -> Iterator[str]:
    contract, code = obligation.contract, obligation.original
    abi, flags = contract.abi, contract.abi.registers.flags
    effects = [(at, at.instruction.effect) for at in code.instructions]
    outside = [at for at, effect in effects if effect.accesses and not at.instruction.reads_sp]
    if any(code.order_at(at) is MemoryOrder.RAM for at in outside):
        yield f"memory is RAM, except at constant addresses from {abi.device_start:#x} up"
    if any(
        code.order_at(at) is MemoryOrder.ORDERED and at.instruction.moves_vectors for at in outside
    ):
        yield "no device or interrupt depends on the order of two vector accesses"
    yield from (f"no interrupt handler relies on {unit}" for unit in _borrowed(obligation))
    sets_flags = any(not at.instruction.writes.isdisjoint(flags) for at, _ in effects)
    if sets_flags and contract.live_out.isdisjoint(flags):
        yield f"the flags are dead on return, like {abi.scratch}, unless `returns` names them"
    for at, effect in effects:
        transfer = effect.branch.transfer if effect.branch else None
        external = transfer is Transfer.CALL and at.address not in code.return_addresses
        leaves = transfer and at.target and at.target.base not in code.program.sections
        if external or leaves or is_computed_jump(at) or transfer is Transfer.INDIRECT_CALL:
            yield f"routines outside the file or behind a pointer follow the {abi.name}"
        if at.address in code.unchecked_jumps:
            yield f"the index of {where(at)} lies within its table"
        if effect.opaque:
            yield f"{at.instruction.form.mnemonic} depends only on its operands and on memory"
    if obligation.own_moves:
        yield f"the original accesses no stack below {abi.registers.sp}"
    if not code.private:
        yield "no store overwrites a saved return address"
