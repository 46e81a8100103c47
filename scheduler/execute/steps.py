"""Compiles an instruction in its place to a function on registers and memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter

from beatwise.execute.compiled import compile_terms
from beatwise.execute.memory import Fault, Memory
from beatwise.isa_models.base.effect import Effect, Place, Transfer
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import ALL_UNITS, PC, unit_width
from beatwise.isa_models.base.word import Word, const, var, walk

INDEX = {unit: index for index, unit in enumerate(ALL_UNITS)}
_LR = INDEX["lr"]
# With one core and no interrupts, these change nothing that a call can see.
_HARMLESS = ("dmb", "dsb", "isb", "csdb", "ssbb", "pssbb", "yield", "sev", "dbg", "pld", "pli")
_MASKING = ("cpsid", "cpsie")

Numbers = tuple[int, ...]
Execute = Callable[[], int | None]  # returns where a taken branch leads
_Function = Callable[..., Numbers]


class Binding:
    """An instruction's inputs and results as positions in `registers`.

    Its own constants, the pc and the value of a label, are appended to that list.
    """

    def __init__(
        self, instruction: Instruction, registers: list[int], address: int, label: int
    ) -> None:
        self.instruction, self.registers = instruction, registers
        self.address, self.label = address, label
        self._constants = len(registers)
        registers += (label, address + 4)

    def index(self, place: Place) -> int:
        unit = self.instruction.unit(place)
        return self._constants if unit is None else INDEX[unit]

    def inputs(self) -> Callable[[list[int]], Sequence[int]]:
        """Picks the values of `_variables`."""
        effect = self.instruction.effect
        indices = [*map(self.index, effect.inputs), *[self._constants + 1] * len(_pc_reads(effect))]
        if len(indices) > 1:
            return itemgetter(*indices)
        return itemgetter(slice(indices[0], indices[0] + 1) if indices else slice(0))

    def reader(self, terms: tuple[Word, ...]) -> Callable[[], Numbers]:
        """Computes terms over the instruction's inputs from the registers as they then are."""
        function = _compiled(_variables(self.instruction.effect), terms)
        inputs, registers = self.inputs(), self.registers
        return lambda: function(*inputs(registers))


def compile_step(binding: Binding, size: int, memory: Memory) -> Execute:
    instruction = binding.instruction
    effect = instruction.effect
    if instruction.form.mnemonic in _HARMLESS + _MASKING:
        return lambda: None
    # The proof cannot follow a read of pc or a write of LTPSIZE, but execution can.
    followed = PC in instruction.operands or instruction.form.name == "vmsr fpscr, Rt"
    if effect.opaque and not followed:
        raise Fault("is not modelled, so the call cannot go on")
    work = _with_memory(binding, memory) if effect.accesses else _in_registers(binding)
    if effect.branch is not None:
        return _branching(binding, work, binding.address + size, memory)

    def execute() -> None:
        work()

    return execute


def _in_registers(binding: Binding) -> Callable[[], Numbers]:
    registers, inputs, written = binding.registers, binding.inputs(), _written(binding)
    compute = _results(binding.instruction.effect)

    def work() -> Numbers:
        results = compute(*inputs(registers))
        for index, value in zip(written, results, strict=False):
            registers[index] = value
        return results

    accumulates = binding.instruction.effect.accumulates
    sticky = [(INDEX[unit], len(written) + n) for n, (unit, _) in enumerate(accumulates)]

    def work_with_status() -> Numbers:
        results = work()
        for index, position in sticky:
            registers[index] |= results[position]
        return results

    return work_with_status if sticky else work


def _with_memory(binding: Binding, memory: Memory) -> Callable[[], Numbers]:
    effect, registers = binding.instruction.effect, binding.registers
    inputs, written, compute = binding.inputs(), _written(binding), _results(effect)
    accesses, count = effect.accesses, len(effect.accesses)
    terms = (*(each.address for each in accesses), *(each.enable for each in accesses))
    stores = accesses[0].store  # no instruction does both
    locate = _compiled(_variables(effect), terms + tuple(a.value for a in accesses if stores))
    shapes = [(n, a.size, a.alignment, (1 << a.size) - 1) for n, a in enumerate(accesses)]

    def work() -> Numbers:
        values = [*inputs(registers)]
        found = locate(*values)
        for number, size, alignment, whole in shapes:
            address, enable = found[number], found[count + number]
            if address % alignment and enable:
                raise Fault(f"needs an address that is a multiple of {alignment}, not {address:#x}")
            if stores and enable == whole:
                memory.store(address, size, found[2 * count + number])
            elif stores:
                memory.store_bytes(address, size, enable, found[2 * count + number])
            elif enable == whole:
                values.append(memory.load(address, size))
            else:
                values.append(memory.load_bytes(address, size, enable))
        results = compute(*values)
        for index, value in zip(written, results, strict=False):
            registers[index] = value
        return results

    return work


def _branching(
    binding: Binding, work: Callable[[], Numbers], following: int, memory: Memory
) -> Execute:
    branch, registers = binding.instruction.effect.branch, binding.registers
    assert branch is not None
    transfer, label = branch.transfer, binding.label & ~1
    links = transfer in (Transfer.CALL, Transfer.INDIRECT_CALL)
    # `mov pc` and `add pc` ignore bit 0 of their target; `bx` and loads choose the state by it.
    exchanges = binding.instruction.form.mnemonic not in ("mov", "add")

    def execute() -> int | None:
        taken, target = work()[-2:]
        if not taken:
            return None
        if links:
            registers[_LR] = following | 1
        if branch.target is None:
            return label
        if transfer is Transfer.TABLE:
            size = branch.entry_size
            return following + 2 * memory.load(following + size * target, size)
        if exchanges and not target & 1:
            raise Fault(f"jumps to {target:#x}, whose bit 0 is clear: that is not Thumb code")
        return target & ~1

    return execute


def _written(binding: Binding) -> list[int]:
    return [binding.index(place) for place, _ in binding.instruction.effect.writes]


@lru_cache(maxsize=1 << 16)
def _results(effect: Effect) -> _Function:
    """From the inputs and what was loaded to the writes, the sticky status and the branch."""
    loaded = tuple(access.value for access in effect.accesses if not access.store)
    return _compiled(_variables(effect) + loaded, _result_terms(effect))


def _result_terms(effect: Effect) -> tuple[Word, ...]:
    terms = tuple(term for _, term in (*effect.writes, *effect.accumulates))
    if (branch := effect.branch) is None:
        return terms
    return (*terms, branch.condition, const(0) if branch.target is None else branch.target)


@lru_cache(maxsize=1 << 16)
def _variables(effect: Effect) -> tuple[Word, ...]:
    named = (var(p, unit_width(p) if isinstance(p, str) else 32) for p in effect.inputs)
    return (*named, *_pc_reads(effect))


def _pc_reads(effect: Effect) -> list[Word]:
    """The records leave the value of pc open, since it depends on the layout."""
    if not effect.opaque:
        return []
    terms = [*_result_terms(effect), *(access.address for access in effect.accesses)]
    return [term for term in walk(terms) if term.op == "var" and term.detail[0] == "arbitrary"]


_compiled = lru_cache(maxsize=1 << 16)(compile_terms)
