"""Which registers no longer matter at an instruction. An invariant says nothing about those."""

from __future__ import annotations

from beatwise.frontend.machine.control import is_call, is_return, transfer
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit


class Liveness:
    """Sets of units are bit masks, and -1 is all of them."""

    def __init__(self, code: Code, live_out: frozenset[Unit]) -> None:
        abi = code.program.target.abi
        self._never_dead = abi.lasting_status - abi.registers.sticky | {abi.registers.sp}
        self._bits: dict[Unit, int] = {}
        self._mask(abi.registers.sticky)  # raising these is neither a read nor a write
        self._before: dict[Address, int] = {}
        ordered = sorted(code.instructions, key=lambda at: at.address, reverse=True)
        # The return of a callee leads back into its callers, which this does not follow.
        at_return = -1 if code.call_sites else self._mask(live_out)
        steps = []
        for at in ordered:
            reads = self._mask(at.instruction.reads)
            if is_call(at) or transfer(at) is Transfer.INDIRECT_JUMP:
                reads |= at_return if is_return(at) else -1
            kept = ~self._mask(at.instruction.writes)
            steps.append((at.address, reads, kept, code.program.successors[at.address]))
            self._before[at.address] = 0
        changed = True
        while changed:
            changed = False
            for address, reads, kept, successors in steps:
                live = reads
                for successor in successors:
                    live |= self._before.get(successor, -1) & kept
                changed |= live != self._before[address]
                self._before[address] = live

    def is_dead(self, address: Address, unit: Unit) -> bool:
        if unit in self._never_dead:
            return False
        return unit in self._bits and not self._before[address] & self._bits[unit]

    def _mask(self, units: frozenset[Unit]) -> int:
        return sum(self._bits.setdefault(unit, 1 << len(self._bits)) for unit in units)
