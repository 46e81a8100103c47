"""Runs both programs on one input, finds the first difference, and shrinks the input."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from beatwise.contract import CALL_READS
from beatwise.isa_models.registers import ALL_UNITS, FP_UNITS, Unit
from beatwise.machine.program import Located
from beatwise.verify.refutation.interpreter import Addresses, Event, Run
from beatwise.verify.result import Counterexample
from beatwise.verify.trusted.execution import Code
from beatwise.verify.trusted.obligation import Obligation

_MOST_STEPS = 150_000
_STEPS_FOR_SHRINKING = 120_000


@dataclass(frozen=True)
class Input:
    registers: Mapping[Unit, int]
    memory: Mapping[int, int] = field(default_factory=dict)  # by the address of a word
    fill: Callable[[int], int] = lambda address: 0  # for the other words


@dataclass(frozen=True)
class Difference:
    location: str
    values: tuple[int | None, int | None]
    instructions: tuple[Located | None, Located | None]
    unit: Unit | None = None


class Replayer:
    """`allowed` says whether an input and the bytes that it makes the original touch are legal."""

    def __init__(
        self,
        obligation: Obligation,
        allowed: Callable[[Input, Run | None], bool],
        is_device: Callable[[int], bool],
    ) -> None:
        self._obligation, self._allowed, self._is_device = obligation, allowed, is_device
        self.addresses = Addresses(obligation.symbols)
        self.steps = 0

    def compare(
        self, given: Input, most_steps: int = _MOST_STEPS
    ) -> tuple[Difference, Input] | None:
        """A difference, and `given` with every word that was read written out."""
        if not self._allowed(given, None):
            return None
        words = dict(given.memory)

        def initial(address: int) -> int:
            if address not in words:
                words[address] = given.fill(address)
            return words[address]

        def run(code: Code, limit: int) -> Run:
            own = Run(code, self.addresses, dict(given.registers), initial, self._is_device)
            self.steps += own.execute(limit).steps
            return own

        original = run(self._obligation.original, most_steps)
        if original.stopped or not self._allowed(given, original):
            return None
        other = run(self._obligation.other, 4 * original.steps + 2000)
        found = next(self._differences(original, other), None)
        return None if found is None else (found, Input(given.registers, words))

    def counterexample(self, given: Input, kept: frozenset[Unit]) -> Counterexample | None:
        """Shrinks all but the `kept` registers towards zero."""
        found = self.compare(given)
        if found is None:
            return None
        difference, given = self._shrink(*found, kept)
        registers = {u: given.registers[u] for u in ALL_UNITS if given.registers.get(u)}
        memory = {address: word for address, word in sorted(given.memory.items()) if word}
        origins = (at.origin if at else None for at in difference.instructions)
        name = self._obligation.name
        result = Counterexample(name, registers, memory, difference.location, *difference.values)
        return replace(result, original_origin=next(origins), other_origin=next(origins))

    def _shrink(
        self, difference: Difference, given: Input, kept: frozenset[Unit]
    ) -> tuple[Difference, Input]:
        limit = self.steps + _STEPS_FOR_SHRINKING
        values: dict[Unit | int, int] = {}
        values.update(given.registers.items())
        values.update(given.memory.items())

        def attempt(changes: Mapping[Unit | int, int]) -> bool:
            nonlocal difference, given
            if self.steps > limit:
                return False
            trial = values | dict(changes)
            registers = {key: value for key, value in trial.items() if isinstance(key, str)}
            memory = {key: value for key, value in trial.items() if isinstance(key, int)}
            found = self.compare(Input(registers, memory), steps)
            if found is not None:
                difference, given = found
                values.update(changes)
            return found is not None

        before = self.steps
        self.compare(given)
        steps = self.steps - before
        groups = [[key for key in values if key not in kept and values[key]]]
        for group in groups:
            if group and not attempt(dict.fromkeys(group, 0)) and len(group) > 1:
                groups += group[: len(group) // 2], group[len(group) // 2 :]
        for key in [key for key in values if key not in kept and values[key] > 1]:
            if not attempt({key: 1}):
                _bisect(key, values[key], attempt)
        return difference, given

    def _differences(self, original: Run, other: Run) -> Iterator[Difference]:
        ends = original.last, other.last
        if other.misaligned is not None:
            where = f"an access at {other.misaligned:#x}, which is misaligned only in the other"
            yield Difference(where, (None, None), (None, other.last))
        for mine, theirs in zip_longest(original.events, other.events):
            if theirs is not None or not other.stopped:
                yield from _event_differences(mine, theirs, original, other)
        if not other.stopped:
            if original.target != other.target:
                yield Difference("the return target", (original.target, other.target), ends)
            yield from _memory_differences(original.written, other.written, original, other)
            live = self._obligation.contract.live_out | {"sp"}
            live |= CALL_READS | {"lr"} if original.tail_call else set()
            # What every caller relies on comes before what may be a return value.
            for unit in sorted((u for u in ALL_UNITS if u in live), key=lambda u: u in CALL_READS):
                values = original.registers[unit], other.registers[unit]
                if values[0] != values[1]:
                    writers = original.writers.get(unit), other.writers.get(unit)
                    yield Difference(_unit_name(unit, writers), values, writers, unit)
        for (address, store), at in other.touched.items():
            made = (address, True) in original.touched or (address, store) in original.touched
            if not made and not other.in_frame(address):
                where = (
                    f"a {'store' if store else 'load'} at {address:#x} that only the other makes"
                )
                yield Difference(where, (None, None), (None, at))


def _bisect(key: Unit | int, high: int, accepts: Callable[[dict[Unit | int, int]], bool]) -> None:
    """Offers ever smaller values for `key`, of which `high` is accepted and 1 is not."""
    low = 1
    while high - low > 1:
        middle = 1 << (low.bit_length() + high.bit_length()) // 2
        if not low < middle < high:
            middle = (low + high) // 2
        low, high = (low, middle) if accepts({key: middle}) else (middle, high)


def _event_differences(
    mine: Event | None, theirs: Event | None, original: Run, other: Run
) -> Iterator[Difference]:
    places = mine.at if mine else None, theirs.at if theirs else None
    if mine is None or theirs is None or mine.name != theirs.name:
        first, second = (event.name if event else "nothing" for event in (mine, theirs))
        yield Difference(f"the order of events: {first} against {second}", (None, None), places)
        return
    for name, value in mine.arguments.items():
        if theirs.arguments.get(name) != value:
            yield Difference(f"{name} at {mine.name}", (value, theirs.arguments.get(name)), places)
    for found in _memory_differences(mine.memory, theirs.memory, original, other):
        yield Difference(f"{found.location} at {mine.name}", found.values, places)


def _memory_differences(
    mine: Mapping[int, int], theirs: Mapping[int, int], original: Run, other: Run
) -> Iterator[Difference]:
    def word(written: Mapping[int, int], start: int) -> int:
        old = original.initial(start).to_bytes(4, "little")
        return int.from_bytes(bytes(written.get(start + i, old[i]) for i in range(4)), "little")

    for address in dict.fromkeys((*mine, *theirs)):
        if mine.get(address) != theirs.get(address):
            values = word(mine, address & ~3), word(theirs, address & ~3)
            if (values[0] ^ values[1]) >> 8 * (address & 3) & 255:
                writers = original.writers.get(address), other.writers.get(address)
                yield Difference(f"memory at {address & ~3:#x}", values, writers)


def _unit_name(unit: Unit, writers: tuple[Located | None, Located | None]) -> str:
    """An S register that a vector instruction wrote is named as a lane."""
    if unit in FP_UNITS and any(at and "mve" in at.instruction.form.features for at in writers):
        return "q{}[{}]".format(*divmod(FP_UNITS.index(unit), 4))
    return unit
