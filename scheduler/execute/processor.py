"""Fetches, executes and counts, from the entry of a function to its return."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from beatwise.execute.executable import Executable
from beatwise.execute.memory import Fault, Memory
from beatwise.execute.probes import Probe, probe_for
from beatwise.execute.steps import INDEX, Binding, Execute, compile_step
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import InstructionError
from beatwise.isa_models.thumb.syntax import check_instruction
from beatwise.support.errors import InputError
from beatwise.timing.observed import PLAIN
from beatwise.timing.placed import Moment, Placed

RETURN_ADDRESS = 0xEFFF_FFFE
NO_TAIL = 4  # the value of LTPSIZE outside tail-predicated loops
_LTPSIZE, _SP = INDEX["FPSCR.LTPSIZE"], INDEX["sp"]


@dataclass(slots=True, eq=False)
class Tally:
    """An instruction that has run, with its tally. A stall counts for the one that waits."""

    located: Located
    placed: Placed
    execute: Execute
    probe: Probe | None
    following: int
    count: int = 0
    cycles: int = 0


class Processor:
    def __init__(
        self, core: Core, executable: Executable, memory: Memory, registers: list[int]
    ) -> None:
        self._core, self._executable = core, executable
        self._memory, self._registers = memory, registers
        # By LTPSIZE and address, since tail predication changes what an instruction does.
        self._steps: list[dict[int, Tally]] = [{} for _ in range(8)]
        self.lowest_sp = registers[_SP]

    def run(self, entry: int, max_steps: int) -> list[Tally]:
        registers, steps = self._registers, self._steps
        moment, address = Moment.first(self._core), entry
        step = self._prepare(entry)
        try:
            for _ in range(max_steps):
                step = steps[registers[_LTPSIZE]].get(address) or self._prepare(address)
                observed = step.probe() if step.probe else PLAIN
                target = step.execute()
                event = (step.placed, target is not None, observed)
                moment, cycles = moment.known.get(event) or moment.after(event)
                step.count += 1
                step.cycles += cycles
                address = step.following if target is None else target
                if address == RETURN_ADDRESS:
                    return [each for table in steps for each in table.values() if each.count]
        except Fault as fault:
            raise self._error(step.located, str(fault)) from None
        message = f"is where the call stands after {max_steps:,} instructions; see --max-steps"
        raise self._error(step.located, message)

    def _prepare(self, number: int) -> Tally:
        executable, tail = self._executable, self._registers[_LTPSIZE]
        located = self._fetch(number)
        instruction = located.instruction
        if tail < NO_TAIL:
            instruction = replace(instruction, tail=8 << tail)
        label = 0 if located.target is None else executable.number(located.target)
        binding = Binding(instruction, self._registers, number, label)
        try:
            check_instruction(located.instruction, self._core)
            execute = compile_step(binding, located.size, self._memory)
        except InstructionError as error:
            raise self._error(located, f"cannot run: {error}") from None
        except Fault as fault:
            raise self._error(located, str(fault)) from None
        if any(binding.index(place) == _SP for place, _ in instruction.effect.writes):
            execute = partial(self._noting_sp, execute)
        placed, probe = Placed(instruction, number, located.size), probe_for(self._core, binding)
        step = Tally(located, placed, execute, probe, number + located.size)
        self._steps[tail][number] = step
        return step

    def _noting_sp(self, execute: Execute) -> int | None:
        target = execute()
        self.lowest_sp = min(self.lowest_sp, self._registers[_SP])
        return target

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
