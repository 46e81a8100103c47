"""Follows secrets through a function and its callees, to a fixpoint at every loop."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf

from beatwise.check.alignment import StackAlignment
from beatwise.check.secrets.arguments import Uses
from beatwise.check.secrets.counters import (
    Counter,
    Counters,
    counter_of,
    first_passes,
    leave_loop,
    moved,
    strides_between,
    without_counters,
)
from beatwise.check.secrets.counts import LoopExit
from beatwise.check.secrets.flows import SYMBOL
from beatwise.check.secrets.memory import ANY_WORD, Memory
from beatwise.check.secrets.order import Block, Cycle, ordered_parts
from beatwise.check.secrets.policy import Policy
from beatwise.check.secrets.state import TaintState
from beatwise.check.secrets.transfer import Leak, TaintTransfer, Undecided
from beatwise.check.secrets.values import PUBLIC, Value
from beatwise.frontend.machine.control import code_behind, is_call, transfer
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.word import Word, base_and_offset, const, var

Calls = tuple[Address, ...]  # where the calls under way were made
Pending = dict[Address | None, TaintState]  # what waits at each block; None is the return
_MOST_STEPS = 3_000_000
_DEEPEST_CALL = 32


class Analysis:
    """`leaks` and `gaps` are empty if it runs in constant time, given public arguments."""

    def __init__(
        self, policy: Policy, core: Core, entry: Address, alignment: StackAlignment, uses: Uses
    ) -> None:
        self.policy, self.core, self.entry, self.uses = policy, core, entry, uses
        self._program = policy.program
        self._counters, self._abi = Counters(), policy.contract.abi
        self.memory = Memory(policy, self._counters, alignment)
        self.leaks: dict[Address, Leak] = {}
        self.gaps: dict[Located, str] = {}
        self._parts: dict[Address, tuple[Block | Cycle, ...]] = {}
        self._steps: dict[Address, list[TaintTransfer]] = {}
        self._open: list[tuple[Cycle, Calls]] = []  # the cycles under way, the innermost last
        self._exits: dict[tuple[Address, Address], LoopExit] = {}
        self._budget = _MOST_STEPS
        self.start = policy.entry_state()
        self._links: dict[Calls, Word | None] = {(): self.start.get(self._abi.registers.link).term}
        self.end = self._routine(entry, self.start.copy(), ())  # None if it never returns

    @property
    def passes(self) -> bool:
        return not self.leaks and not self.gaps

    def _routine(self, entry: Address, state: TaintState, calls: Calls) -> TaintState | None:
        if entry not in self._parts:
            self._parts[entry] = ordered_parts(self._program, entry)
        pending: Pending = {entry: state}
        self._run(self._parts[entry], pending, calls)
        return pending.get(None)

    def _run(self, parts: Sequence[Block | Cycle], pending: Pending, calls: Calls) -> None:
        for part in parts:
            if isinstance(part, Cycle):
                for to, state in self._cycle(part, pending, calls).items():
                    _send(pending, to, state)
            elif part.head in pending:
                self._block(part, pending, calls)

    def _cycle(self, cycle: Cycle, pending: Pending, calls: Calls) -> Pending:
        """The states on the ways out, for any number of passes."""
        entries: Pending = {at: pending.pop(at) for at in list(pending) if at in cycle.heads}
        back, exits = self._pass(cycle, entries, calls)
        if back is None:
            return exits
        head = entries.get(cycle.head) or without_counters(back)
        counter = var(Counter(cycle.head, calls))
        # Passes cannot be counted in a cycle that is entered in the middle.
        counted = entries.keys() == {cycle.head}
        self.uses.note_pass(head, back)
        strides = strides_between(head, back) if counted else {}
        head = moved(head.joined(moved(back, strides, const(-1))), strides, counter)
        last: float = 0  # a guess, which is raised until it holds
        while True:
            self._counters.last[counter] = last
            self._counters.consulted.discard(counter)
            back, exits = self._pass(cycle, entries | {cycle.head: head}, calls)
            if back is None:
                needed, wider = 0.0, head
            else:
                needed = min(first_passes((~fact for fact in back.facts), counter), default=inf)
                wider = head.joined(moved(back, strides, const(-1)))
            bound_holds = needed <= last or counter not in self._counters.consulted
            last = max(last, needed)
            if bound_holds and wider.says_the_same(head):
                break
            head = wider
        self._counters.last[counter] = last
        for state in exits.values():
            leave_loop(state, counter, last)
        return exits

    def _pass(
        self, cycle: Cycle, entries: Pending, calls: Calls
    ) -> tuple[TaintState | None, Pending]:
        pending = {at: state.copy() for at, state in entries.items()}
        self._open.append((cycle, calls))
        self._run(cycle.parts, pending, calls)
        self._open.pop()
        return pending.pop(cycle.head, None), pending

    def _block(self, block: Block, pending: Pending, calls: Calls) -> None:
        state = pending.pop(block.head)
        if block.head not in self._steps or len(self._steps[block.head]) != len(block.code):
            target = self._program.target
            self._steps[block.head] = [TaintTransfer(at, target, self.uses) for at in block.code]
        step, found = self._steps[block.head][0], list[Leak]()
        self._budget -= len(block.code)
        try:
            if self._budget < 0:
                raise Undecided("its loops and calls are nested too deeply")
            for step in self._steps[block.head]:
                if step.at.instruction.effect.branch is not None:
                    self._branch(block, state, found, pending, calls)
                    break
                step.run(state, self.memory, found)
            else:
                self._go(pending, step.at.following, state)
        except Undecided as gap:
            self.gaps.setdefault(step.at, str(gap))
        for leak in found:
            self.leaks.setdefault(leak.trail.at.address, leak)

    def _branch(
        self, block: Block, state: TaintState, found: list[Leak], pending: Pending, calls: Calls
    ) -> None:
        step = self._steps[block.head][-1]
        *_, condition, target = step.run(state.copy(), self.memory, found)
        self.uses.note(step.branch_kind, step.at, condition)
        if target.term is not self._links[calls]:
            self.uses.note(step.branch_kind, step.at, target)
        if condition.flows and self._counts(block, condition, calls):
            self.uses.note_exit(Counter(self._open[-1][0].head, calls), step.at, condition)
        for taken in (False, True):
            if condition.number == (not taken):
                continue
            after = state.copy()
            step.run(after, self.memory, [], taken)
            if condition.term is not None and counter_of(condition.term) is not None:
                after.facts |= {condition.term if taken else ~condition.term}
            if taken:
                self._take(step.at, target, after, pending, calls)
            else:
                self._go(pending, step.at.following, after)

    def _counts(self, block: Block, condition: Value, calls: Calls) -> bool:
        """Whether the branch of `block` ends a counted loop."""
        if not self._open or self._open[-1][1] != calls:
            return False
        cycle = self._open[-1][0]
        if (key := (cycle.head, block.head)) not in self._exits:
            self._exits[key] = LoopExit(self._program, cycle, block)
        return self._exits[key].counts(condition.term, var(Counter(cycle.head, calls)))

    def _take(
        self, at: Located, target: Value, state: TaintState, pending: Pending, calls: Calls
    ) -> None:
        kind = transfer(at)
        if kind is Transfer.TABLE:
            self.memory.assumptions["The index of a table branch stays in its table."] = None
            for to in dict.fromkeys(self._program.successors[at.address]):
                self._go(pending, to, state.copy())
        elif kind is Transfer.JUMP:
            self._go(pending, at.target, state)
        elif not is_call(at) and target.term is not None and target.term is self._links[calls]:
            _send(pending, None, state)
        else:
            callee = at.target if kind is Transfer.CALL else _code_address(target, self._abi)
            self._enter(at, callee, state, pending, calls)

    def _enter(
        self, at: Located, callee: Address | None, state: TaintState, pending: Pending, calls: Calls
    ) -> None:
        """A call, or a jump through a register, which returns for the routine that makes it."""
        if is_call(at) and callee not in self._program.code and at.following in self._program.code:
            status = self._abi.registers.status_widths
            # This is a gap, but a leak that comes after it is still worth knowing.
            state.values.update(dict.fromkeys(self._abi.call_overwrites, ANY_WORD))
            state.values.update(dict.fromkeys(self._abi.call_overwrites & status.keys(), PUBLIC))
            _send(pending, at.following, state)
        entry, inner = self._inside(callee), (*calls, at.address)
        if at.address in calls or len(calls) >= _DEEPEST_CALL:
            raise Undecided("this call is recursive or too deeply nested")
        self._links[inner] = var(("return address", inner)) if is_call(at) else self._links[calls]
        if is_call(at):
            state.values[self._abi.registers.link] = Value(0, self._links[inner])
        after = self._routine(entry, state, inner)
        if after is not None and is_call(at):
            self._go(pending, at.following, after)
        elif after is not None:
            _send(pending, None, after)

    def _go(self, pending: Pending, to: Address | None, state: TaintState) -> None:
        _send(pending, self._inside(to), state)

    def _inside(self, to: Address | None) -> Address:
        if to is None:
            raise Undecided("where this goes is not known")
        if to.base not in self._program.sections:
            raise Undecided(f"it goes on in {to.base}, which is not in this file")
        if to not in self._program.code:
            raise Undecided("it runs off the end of its code")
        return to


def _send(pending: Pending, to: Address | None, state: TaintState) -> None:
    pending[to] = pending[to].joined(state) if to in pending else state


def _code_address(target: Value, abi: Abi) -> Address | None:
    if target.term is None:
        return None
    base, offset = base_and_offset(target.term)
    named = base.op == "var" and isinstance(base.detail, str) and base.detail[0] == SYMBOL
    return code_behind(Address(base.detail[1:], offset), abi) if named else None
