"""One instruction on a state, from the terms of its Effect: what it passes on, and what leaks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from beatwise.check.alignment import StackAlignment
from beatwise.check.secrets.arguments import LeakKind, Uses
from beatwise.check.secrets.flows import ANYWHERE, NUMBER, STACK, SYMBOL
from beatwise.check.secrets.memory import Loaded, Memory
from beatwise.check.secrets.state import Lead, Saved, TaintState, Trail
from beatwise.check.secrets.values import Value, blend, evaluate, rooted
from beatwise.frontend.machine.program import Located
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.effect import Effect
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.rules import has_variable_time, shows_condition
from beatwise.isa_models.base.target import Target
from beatwise.isa_models.base.word import Word, base_and_offset, const, ones, var, walk

_STACK_POINTER = var(STACK)


class Leak(NamedTuple):
    kind: LeakKind
    trail: Trail


class Undecided(Exception):
    """The analysis cannot go on from this instruction."""


class _Terms(NamedTuple):
    """Terms of an Effect, each with the positions of the variables that it depends on."""

    variables: tuple[Word, ...]
    terms: tuple[Word, ...]
    sources: tuple[tuple[int, ...], ...]


class _Plan(NamedTuple):
    places: _Terms  # the address and the enable of each access
    results: _Terms  # writes, sticky status, stored values, and a branch's condition and target


def _terms(variables: Sequence[Word], terms: Sequence[Word]) -> _Terms:
    used = (set(walk([term])) for term in terms)
    sources = (tuple(n for n, each in enumerate(variables) if each in own) for own in used)
    return _Terms(tuple(variables), tuple(terms), tuple(sources))


@lru_cache(maxsize=1 << 14)
def _plan(effect: Effect) -> _Plan:
    inputs = effect.variables
    places = [term for access in effect.accesses for term in (access.address, access.enable)]
    loaded = [access.value for access in effect.accesses if not access.store]
    return _Plan(_terms(inputs, places), _terms([*inputs, *loaded], effect.results))


@lru_cache(maxsize=1 << 16)
def _values(
    effect: Effect, of_places: bool, inputs: tuple[Value, ...], taken: bool | None = None
) -> tuple[Value, ...]:
    """Most data is simply secret, so the same question comes up again and again."""
    own = _plan(effect)[not of_places]
    if effect.opaque:
        return tuple(blend(inputs, term.width) for term in own.terms)
    known = dict(zip(own.variables, inputs, strict=True))
    if taken is not None and effect.branch is not None:
        condition = effect.branch.condition
        if condition.op == "not":  # a conditional write tests the plain condition
            condition, taken = ~condition, not taken
        known[condition] = Value(0, const(taken, 1))
    return evaluate(own.terms, known)


def timed_units(core: Core, instruction: Instruction) -> tuple[Unit, ...]:
    """The registers whose values change how long `instruction` takes."""
    if not has_variable_time(instruction, core):
        return ()
    operands = replace(instruction, condition=None).reads
    return tuple(sorted(operands | instruction.reads & instruction.registers.flags))


def skipping_jump(target: Target, instruction: Instruction) -> Instruction | None:
    """A jump on the same condition, if that shows in the time."""
    if not shows_condition(instruction, target.core):
        return None
    return target.builder.jump_unless(instruction, "past")


def hinted_units(instruction: Instruction) -> tuple[Unit, ...]:
    """The registers in an address that the Effect does not list, such as a preload's."""
    effect = instruction.effect
    hints = instruction.has(Trait.UNTRACKED) and not (effect.accesses or effect.writes)
    return tuple(sorted(instruction.reads)) if hints and effect.branch is None else ()


class TaintTransfer:
    """An instruction in its place, with what does not depend on the state worked out once."""

    def __init__(self, at: Located, target: Target, uses: Uses) -> None:
        instruction, self._uses = at.instruction, uses
        self.at, self._effect = at, instruction.effect
        self._plan, self._abi, self._sp = _plan(self._effect), target.abi, target.registers.sp
        self._inputs = [instruction.unit(place) for place in self._effect.inputs]
        self._writes = [instruction.unit(place) or "" for place, _ in self._effect.writes]
        self._watched = [(LeakKind.TIME, unit) for unit in timed_units(target.core, instruction)]
        self._watched += [(LeakKind.ADDRESS, unit) for unit in hinted_units(instruction)]
        if jump := skipping_jump(target, instruction):
            self._watched += [(LeakKind.SKIP, unit) for unit in sorted(jump.reads)]
        self._operand = Value(0, None, frozenset([ANYWHERE]))
        if at.target is not None:
            self._operand = rooted(SYMBOL + at.target.base, at.target.offset)
        self._unmodelled = self._effect.opaque and _hides_effects(instruction)

    def run(
        self, state: TaintState, memory: Memory, leaks: list[Leak], taken: bool | None = None
    ) -> tuple[Value, ...]:
        """Changes `state`. A branch's condition and target are the last two of the results."""
        effect, values, at = self._effect, state.values, self.at
        for kind, unit in self._watched:
            self._uses.note(kind, at, state.get(unit))
            if state.get(unit).secret:
                leaks.append(Leak(kind, Trail(at, state.trails.get(unit))))
        if self._unmodelled:
            raise Undecided("this instruction is not modelled")
        inputs = [self._operand if unit is None else state.get(unit) for unit in self._inputs]
        if self._sp in self._inputs and (depth := _depth(values[self._sp].term)) is not None:
            marked = values[self._sp]._replace(frames=frozenset([depth]))
            inputs = [
                marked if unit == self._sp else own
                for unit, own in zip(self._inputs, inputs, strict=True)
            ]
        trails = [state.trails.get(unit or "") for unit in self._inputs]
        places = self._locate(inputs, trails, memory, leaks) if effect.accesses else ()
        for number, access in enumerate(effect.accesses):
            if not access.store:
                value, trail = memory.load(state, places[2 * number], access.size)
                inputs.append(value)
                trails.append(trail)
        results = _values(effect, False, tuple(inputs), taken)
        results = tuple(_realigned(value, memory.alignment) for value in results)
        results = _derived(results, self._plan.results, inputs, memory)
        carried = [
            self._trail(sources, inputs, trails) if value.secret else None
            for value, sources in zip(results, self._plan.results.sources, strict=True)
        ]
        old_sp, rest = values[self._sp], zip(results, carried, strict=True)
        self._write(state, rest)
        for number, access in enumerate(effect.accesses):
            if access.store:
                self._store(state, memory, places[2 * number :], access.size, next(rest))
        if values[self._sp] is not old_sp:
            self._move_sp(state, old_sp)
        leaks += (Leak(self.branch_kind, trail) for _, trail in rest if trail is not None)
        return results

    @property
    def branch_kind(self) -> LeakKind:
        return LeakKind.LOOP if self._abi.registers.link in self._writes else LeakKind.BRANCH

    def _write(self, state: TaintState, results: Iterator[Loaded]) -> None:
        for unit in self._writes:
            state.values[unit], state.trails[unit] = next(results)
        for unit, _ in self._effect.accumulates:
            value, trail = next(results)
            old = state.get(unit)
            state.values[unit] = Value(value.secret | old.secret, flows=value.flows | old.flows)
            state.trails[unit] = trail or state.trails.get(unit)

    def _trail(
        self, sources: Sequence[int], inputs: Sequence[Value], trails: Sequence[Lead]
    ) -> Trail:
        for number in range(len(inputs)) if self._effect.opaque else reversed(sources):
            if inputs[number].secret:
                return Trail(self.at, trails[number])
        return Trail(self.at, None)

    def _locate(
        self, inputs: Sequence[Value], trails: Sequence[Lead], memory: Memory, leaks: list[Leak]
    ) -> tuple[Value, ...]:
        places = _values(self._effect, True, tuple(inputs))
        places = _derived(places, self._plan.places, inputs, memory)
        for number, value in enumerate(places):
            kind = LeakKind.GUARD if number % 2 else LeakKind.ADDRESS
            self._uses.note(kind, self.at, value)
            if value.secret:
                trail = self._trail(self._plan.places.sources[number], inputs, trails)
                leaks.append(Leak(kind, trail))
        return places

    def _store(
        self, state: TaintState, memory: Memory, place: Sequence[Value], size: int, stored: Loaded
    ) -> None:
        address, enable = place[:2]
        if enable.number != 0:
            memory.store(state, address, size, stored, enable.number == ones(size))

    def _move_sp(self, state: TaintState, old_sp: Value) -> None:
        old, new = _depth(old_sp.term), _depth(state.values[self._sp].term)
        if new is not None:
            state.values[self._sp] = state.values[self._sp]._replace(frames=frozenset())
        if old is None or new is None:
            return
        if new > old:
            for word in range(old & ~3, new - 3, 4) if new - old < 1 << 20 else ():
                state.values.pop(word, None)
                state.trails.pop(word, None)
            state.saved = frozenset(each for each in state.saved if each.offset >= new)
        elif self._effect.accesses and self._effect.accesses[0].store:
            pushed = self.at.instruction.reads - {self._sp}
            if self._abi.registers.link in pushed or pushed <= self._abi.callee_saved:
                push = range(new, new + 4 * len(self._effect.accesses))
                state.saved |= {Saved(word, push) for word in push[::4]}


def _depth(sp: Word | None) -> int | None:
    if sp is None:
        return None
    base, offset = base_and_offset(sp)
    return offset if base is _STACK_POINTER else None


def _derived(
    values: tuple[Value, ...], terms: _Terms, inputs: Sequence[Value], memory: Memory
) -> tuple[Value, ...]:
    """With what an address inherits from its operands, although its term does not show it."""
    if not memory.low_sections and not any(own.frames for own in inputs):
        return values
    return tuple(
        _inheriting(value, [inputs[n] for n in sources], memory.low_sections)
        for value, sources in zip(values, terms.sources, strict=True)
    )


def _inheriting(value: Value, operands: Sequence[Value], low_sections: frozenset[str]) -> Value:
    if STACK in value.roots:
        value = value._replace(frames=frozenset[int]().union(*(own.frames for own in operands)))
    # What was taken for a table may be an offset, and what was taken for its index the pointer.
    is_indexed = value.flows or any(ANYWHERE in own.roots for own in operands)
    if is_indexed and value.roots & low_sections:
        value = value._replace(roots=value.roots | {NUMBER})
    return value


def _realigned(value: Value, alignment: StackAlignment) -> Value:
    """A masked address of the stack, as it is under this alignment."""
    if value.term is None or value.term.op != "and":
        return value
    offset, mask = _depth(value.term.args[0]), value.term.args[1].value
    masked = None if offset is None or mask is None else alignment.masked(offset, mask)
    if masked is None:
        return value
    return rooted(STACK, masked.value) if masked.is_pointer else Value(0, const(masked.value))


def _hides_effects(instruction: Instruction) -> bool:
    """Whether an opaque instruction does more than compute what it writes from what it reads."""
    effect = instruction.effect
    transfers = bool(effect.accesses) or effect.branch is not None
    return transfers or instruction.names_pc or instruction.has(Trait.UNTRACKED)
