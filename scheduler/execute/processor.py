"""Fetches, executes and counts, from the entry of a function to its return."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, takewhile

from beatwise.execute.executable import Executable
from beatwise.execute.interpreter import Machine, Misaligned, Numbers, Step, step_for
from beatwise.execute.memory import Fault, Memory
from beatwise.execute.probes import probe_for
from beatwise.execute.stretch import Stretch, can_join_stretch
from beatwise.execute.tally import Tally
from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.operands import InstructionError
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.rules import check_instruction
from beatwise.support.errors import InputError
from beatwise.timing.observed import PLAIN
from beatwise.timing.placed import Moment, Placed

RETURN_ADDRESS = 0xEFFF_FFFE
_HOT = 24  # passes that take about as long as translating a stretch does
_LONGEST_STRETCH = 1000


class Processor:
    """A Machine with real addresses, and nothing but `memory` in them."""

    def __init__(self, executable: Executable, memory: Memory, registers: dict[Unit, int]) -> None:
        self._target, self._executable, self._memory = executable.target, executable, memory
        self.registers = registers
        self.lowest_sp = registers[self._target.registers.sp]

    def run(self, entry: int, max_steps: int) -> list[Tally]:
        registers, tail = self.registers, self._target.registers.tail_size.unit
        # By address, for each state of tail predication, which changes what an instruction does.
        known: dict[int, dict[int, Tally]] = defaultdict(dict)
        stretches: dict[Tally, Stretch | None] = {}
        moment, address, left = Moment.first(self._target.core), entry, max_steps
        tally = known[registers[tail]][entry] = self._prepare(entry)
        while address != RETURN_ADDRESS:
            stretch, table = None, known[registers[tail]]
            if not left:
                stands = f"is where the call stands after {max_steps:,} instructions"
                raise self._error(tally.located, f"{stands}; see --max-steps")
            try:
                tally = table.get(address) or table.setdefault(address, self._prepare(address))
                if tally.count >= _HOT and left > _LONGEST_STRETCH:
                    if tally not in stretches:
                        stretches[tally] = self._stretch_from(tally, table)
                    stretch = stretches[tally]
                if stretch:
                    moment = stretch.run(registers, moment)
                    address, left = stretch.following, left - stretch.length
                    continue
                observed = tally.probe(self) if tally.probe else PLAIN
                taken, address = self._step(tally)
            except (Fault, Misaligned) as fault:
                culprit = stretch.at_fault if stretch else tally
                raise self._error(culprit.located, str(fault)) from None
            moment, cycles = moment.after((tally.placed, taken, observed))
            tally.count += 1
            tally.cycles += cycles
            left -= 1
        for stretch in filter(None, stretches.values()):
            stretch.settle()
        return [each for own in sorted(known) for each in known[own].values()]

    def label(self, at: Located) -> int:
        return 0 if at.target is None else self._executable.number(at.target)

    def unmodelled(self, at: Located, inputs: Sequence[int]) -> Sequence[int]:
        """The records that `_prepare` lets through lack pc, or a code that nothing here checks."""
        pc = self._executable.number(at.address) + self._target.decoder.PC_AHEAD
        return [pc] * len(at.instruction.effect.arbitrary)

    def load(self, at: Located, address: int, size: int, enable: int) -> int:
        if enable + 1 == 1 << size:
            return self._memory.load(address, size)
        return self._memory.load_bytes(address, size, enable)

    def store(self, at: Located, address: int, size: int, enable: int, value: int) -> None:
        if enable + 1 == 1 << size:
            self._memory.store(address, size, value)
        else:
            self._memory.store_bytes(address, size, enable, value)

    def _step(self, tally: Tally) -> tuple[bool, int]:
        """Whether the instruction branches, and the address that comes next."""
        results = tally.step(self)
        taken = tally.branches and results[-2] == 1
        return taken, self._branch(tally, results[-1]) if taken else tally.following

    def _stretch_from(self, first: Tally, table: Mapping[int, Tally]) -> Stretch | None:
        tallies = list(
            takewhile(can_join_stretch, islice(_onwards(first, table), _LONGEST_STRETCH))
        )
        return Stretch(tallies, self._memory) if tallies else None

    def _branch(self, tally: Tally, target: int) -> int:
        at, following, bit = tally.located, tally.following, self._target.abi.code_bit
        branch = at.instruction.effect.branch
        assert branch is not None
        if branch.transfer is not Transfer.JUMP and is_call(at):
            self.registers[self._target.registers.link] = following | bit
        if branch.target is None:
            return self.label(at) & ~bit
        if branch.transfer is Transfer.TABLE:
            entry = self._memory.load(following + branch.entry_size * target, branch.entry_size)
            return following + self._target.decoder.ALIGNMENT * entry
        if target & bit != bit and not at.instruction.has(Trait.KEEPS_STATE):
            name = self._target.decoder.NAME
            raise Fault(f"jumps to {target:#x}, whose bit 0 is clear: that is not {name} code")
        return target & ~bit

    def _prepare(self, number: int) -> Tally:
        located, tail = self._fetch(number), self._target.registers.tail_size
        try:
            check_instruction(located.instruction, self._target.core)
        except InstructionError as error:
            raise self._error(located, f"cannot run: {error}") from None
        instruction = replace(located.instruction, tail=tail.bits(self.registers[tail.unit]))
        effect, located = instruction.effect, replace(located, instruction=instruction)
        followed = instruction.names_pc or instruction.has(Trait.EXECUTABLE | Trait.HINT)
        if effect.opaque and not followed:
            raise self._error(located, "is not modelled, so the call cannot go on")
        step = (
            partial(self._noting_sp, step_for(located))
            if instruction.writes_sp
            else step_for(located)
        )
        placed = Placed(instruction, number, located.size, self.label(located) > number)
        probe = probe_for(self._target, located)
        return Tally(located, placed, step, probe, effect.branch is not None, number + located.size)

    def _noting_sp(self, step: Step, machine: Machine) -> Numbers:
        results = step(machine)
        self.lowest_sp = min(self.lowest_sp, self.registers[self._target.registers.sp])
        return results

    def _fetch(self, number: int) -> Located:
        executable = self._executable
        address = executable.address_of(number)
        if address is None:
            raise Fault(f"leads to {self._memory.describe(number)}")
        if address not in executable.code:
            reason = executable.failures.get(address, "no instruction starts there")
            raise Fault(f"leads to {executable.name_of(address)}: {reason}")
        return executable.code[address]

    def _error(self, located: Located, predicate: str) -> InputError:
        if located.origin is not None:
            return InputError(f"this instruction {predicate}", located.origin)
        place = f"{self._executable.image.name}: {self._executable.name_of(located.address)}"
        return InputError(f"{place}: '{located.instruction}' {predicate}")


def _onwards(tally: Tally | None, table: Mapping[int, Tally]) -> Iterator[Tally]:
    while tally is not None:
        yield tally
        tally = table.get(tally.following)
