"""Runs instructions on integers, by compiling the terms of their records.

It shares the records with the proof, and none of its reasoning. `run` and the replay of
counterexamples differ only in what they supply: memory, addresses, and what is not modelled.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Protocol

from beatwise.execute.compiled import compile_terms
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.effect import Effect
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word

Numbers = tuple[int, ...]
_compiled = lru_cache(maxsize=1 << 16)(compile_terms)


class Misaligned(Exception):
    def __init__(self, address: int, alignment: int) -> None:
        super().__init__(f"needs an address that is a multiple of {alignment}, not {address:#x}")
        self.address = address


class Machine(Protocol):
    registers: dict[Unit, int]

    def label(self, at: Located) -> int:
        """The value of the instruction's address operand."""

    def unmodelled(self, at: Located, inputs: Sequence[int]) -> Sequence[int]:
        """For an opaque instruction, the values of `Effect.arbitrary`."""

    def load(self, at: Located, address: int, size: int, enable: int) -> int: ...
    def store(self, at: Located, address: int, size: int, enable: int, value: int) -> None: ...


Step = Callable[[Machine], Numbers]  # gives the values of `Effect.results`


@lru_cache(maxsize=1 << 15)
def step_for(at: Located) -> Step:
    instruction, effect = at.instruction, at.instruction.effect
    inputs, compute = _inputs(at), _results(effect)
    written = [instruction.unit(place) or "" for place, _ in effect.writes]
    sticky = [(unit, len(written) + n) for n, (unit, _) in enumerate(effect.accumulates)]

    def in_registers(machine: Machine, loaded: Sequence[int] | None = None) -> Numbers:
        registers, results = machine.registers, compute(*(loaded or inputs(machine)))
        for unit, value in zip(written, results, strict=False):
            registers[unit] = value
        for unit, position in sticky:
            registers[unit] |= results[position]
        return results

    return _with_accesses(at, inputs, in_registers) if effect.accesses else in_registers


def reader(at: Located, terms: tuple[Word, ...]) -> Callable[[Machine], Numbers]:
    """Computes terms over the instruction's inputs, from the registers as they then are."""
    effect, inputs = at.instruction.effect, _inputs(at)
    function = _compiled((*effect.variables, *effect.arbitrary), terms)
    return lambda machine: function(*inputs(machine))


def _inputs(at: Located) -> Callable[[Machine], Sequence[int]]:
    """The values of an Effect's `variables`, then of its `arbitrary` ones."""
    effect = at.instruction.effect
    units = list(map(at.instruction.unit, effect.inputs))
    if len(units) > 1 and all(units) and not effect.opaque:
        pick = itemgetter(*units)
        return lambda machine: pick(machine.registers)

    def gather(machine: Machine) -> Sequence[int]:
        values = [machine.registers[unit] if unit else machine.label(at) for unit in units]
        return [*values, *machine.unmodelled(at, values)] if effect.opaque else values

    return gather


def _with_accesses(
    at: Located,
    inputs: Callable[[Machine], Sequence[int]],
    in_registers: Callable[[Machine, Sequence[int]], Numbers],
) -> Step:
    effect = at.instruction.effect
    accesses, stores = effect.accesses, effect.accesses[0].store  # no instruction does both
    terms = tuple(term for each in accesses for term in (each.address, each.enable))
    locate = _compiled((*effect.variables, *effect.arbitrary), terms)
    shapes = [(2 * n, each.size, each.alignment) for n, each in enumerate(accesses)]
    stored = list(enumerate(shapes, len(effect.writes) + len(effect.accumulates))) if stores else []

    def step(machine: Machine) -> Numbers:
        values = [*inputs(machine)]
        found = locate(*values)
        for place, size, alignment in shapes:
            if found[place] % alignment and found[place + 1]:
                raise Misaligned(found[place], alignment)
            if not stores:
                values.append(machine.load(at, found[place], size, found[place + 1]))
        results = in_registers(machine, values)  # first, so that a push stores above sp
        for result, (place, size, _) in stored:
            machine.store(at, found[place], size, found[place + 1], results[result])
        return results

    return step


@lru_cache(maxsize=1 << 16)
def _results(effect: Effect) -> Callable[..., Numbers]:
    loaded = (access.value for access in effect.accesses if not access.store)
    return _compiled((*effect.variables, *effect.arbitrary, *loaded), effect.results)
