"""Runs both programs on one input, finds the first difference, and shrinks the input."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest

from beatwise.execute.replay import TOO_LONG, Addresses, Event, Run
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.program import Located
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import RegisterFile, Unit
from beatwise.support.verdict import Side
from beatwise.verify.refutation.accesses import describe, first_other_access, polls
from beatwise.verify.refutation.blame import TracedRun, first_stray
from beatwise.verify.refutation.endless import never_ends
from beatwise.verify.result import CALLS, Counterexample
from beatwise.verify.trusted.obligation import Obligation

_FAR_AWAY = 0x0800_0000
_STEPS_FOR_SHRINKING = 30_000


@dataclass(frozen=True)
class Input:
    registers: Mapping[Unit, int]
    memory: Mapping[int, int] = field(default_factory=dict)  # by the address of a word
    fill: Callable[[int], int] = lambda address: 0  # for the other words

    def at(self, place: Unit | int) -> int:
        return self.memory.get(place, 0) if isinstance(place, int) else self.registers.get(place, 0)

    def with_value(self, place: Unit | int, value: int) -> Input:
        if isinstance(place, int):
            return replace(self, memory={**self.memory, place: value})
        return replace(self, registers={**self.registers, place: value})


@dataclass(frozen=True)
class Difference:
    location: str
    values: tuple[int | None, int | None]
    instructions: tuple[Located | None, Located | None]
    watch: Unit | int | None = None
    breach: bool = False


@dataclass(frozen=True)
class Replay:
    given: Input  # with every word that was read written out
    difference: Difference
    runs: tuple[Run, Run]

    @cached_property
    def touched(self) -> list[int]:
        return sorted({address & ~3 for run in self.runs for address, _ in run.touched})

    @cached_property
    def fits_in_ram(self) -> bool:
        return all(map(self.runs[0].addresses.is_ordinary, self.touched))

    @property
    def is_showable(self) -> bool:
        """Whether a program on a board could show it."""
        return self.fits_in_ram and self.difference.watch is not None


class Replayer:
    """`allowed` says whether an input and the bytes that it makes the original touch are legal."""

    def __init__(
        self,
        obligation: Obligation,
        allowed: Callable[[Input, Run | None], bool],
        is_device: Callable[[int], bool],
    ) -> None:
        self._obligation, self._allowed, self._is_device = obligation, allowed, is_device
        self._abi = obligation.contract.abi
        self._registers = self._abi.registers
        self.addresses = Addresses(obligation.symbols)
        self.steps = 0
        self.longest_run = 0  # of the original, to its end
        self.given_up = 0  # runs of the original that did not end in time
        self.wasted = 0  # the steps of those
        self.overruns = 0  # runs of the other that went on long after the original had ended

    def compare(self, given: Input, most_steps: int, kind: type[Run] = Run) -> Replay | None:
        if not self._allowed(given, None):
            return None
        words = dict(given.memory)

        def initial(address: int) -> int:
            if address not in words:
                words[address] = given.fill(address)
            return words[address]

        original = self.run(self._obligation.original, given.registers, initial, most_steps, kind)
        if original.stopped == TOO_LONG:
            self.given_up += 1
            self.wasted += original.steps
        waits = original.stopped == TOO_LONG and polls(original)
        if (original.stopped and not waits) or not self._allowed(given, original):
            return None
        limit = 4 * original.steps + 300
        other = self.run(self._obligation.other, given.registers, initial, limit, kind)
        if waits:
            found = _lost_poll(original, other)
        else:
            self.longest_run = max(self.longest_run, original.steps)
            self.overruns += other.stopped == TOO_LONG
            found = next(self._differences(original, other), None)
        return Replay(Input(given.registers, words), found, (original, other)) if found else None

    def run(
        self,
        code: Code,
        registers: Mapping[Unit, int],
        initial: Callable[[int], int],
        most_steps: int,
        kind: type[Run],
    ) -> Run:
        contract = self._obligation.contract
        own = kind(code, self.addresses, dict(registers), initial, self._is_device, contract)
        self.steps += own.execute(most_steps).steps
        return own

    def pointer_arguments(
        self, found: Replay, known: Container[Unit | int]
    ) -> Iterator[Unit | int]:
        """The registers and stack arguments, not yet `known`, that move the original's accesses."""
        given, run = found.given, found.runs[0]
        touched = {address for address, _ in run.touched if not run.in_frame(address)}
        pages = {address >> 16 for address in touched}
        stacked = (address for address in given.memory if 0 <= address - run.entry_sp < 256)
        places: list[Unit | int] = [*self._registers.data_units, *stacked]
        for place in places:
            page = given.at(place) >> 16
            is_new = place != self._registers.sp and place not in known
            if is_new and pages & {page - 1, page, page + 1}:
                moved = given.with_value(place, given.at(place) ^ _FAR_AWAY)
                again = Run(
                    run.code,
                    self.addresses,
                    dict(moved.registers),
                    moved.at,
                    run.is_device,
                    run.contract,
                )
                if any(at ^ _FAR_AWAY in touched for at, _ in again.execute(run.steps).touched):
                    yield place

    def counterexample(self, found: Replay, kept: frozenset[Unit]) -> Counterexample:
        """Shrinks all but the `kept` registers towards zero."""
        traced = self.compare(found.given, found.runs[0].steps, TracedRun) or found
        cause = None if found.runs[1].fault else first_stray(*traced.runs, traced.difference.watch)
        small = _Shrinker(self, found, kept).shrink()
        given, difference, original = small.given, small.difference, small.runs[0]
        sides = [
            _side(*own) for own in zip(difference.instructions, difference.values, strict=True)
        ]
        return Counterexample(
            function=self._obligation.name,
            registers={unit: given.at(unit) for unit in self._registers.units if given.at(unit)},
            memory={address: word for address, word in sorted(given.memory.items()) if word},
            symbols={name: at for name, at in self.addresses.of.items() if isinstance(name, str)},
            footprint=_runs_of_words(small.touched),
            fits_in_ram=small.fits_in_ram,
            passes=0 if original.stopped else passes_of(original),
            location=difference.location,
            watch=difference.watch,
            original=sides[0],
            other=sides[1],
            cause=None if cause in (None, difference.instructions[1]) else _side(cause, None),
            breach=difference.breach,
        )

    def _differences(self, original: Run, other: Run) -> Iterator[Difference]:
        ends, abi, sp = (original.last, other.last), self._abi, self._registers.sp
        if other.fault is not None:
            where = f"{other.fault}, which only the other makes"
            yield Difference(where, (None, None), (None, other.last), sp)
        for mine, theirs in zip_longest(original.events, other.events):
            if theirs is not None or not other.stopped:
                yield from _event_differences(mine, theirs, original, other)
        if not other.stopped:
            if original.target != other.target:
                yield Difference("the return target", (original.target, other.target), ends, sp)
            yield from _memory_differences(original.written, other.written, original, other)
            live = self._obligation.contract.live_out | abi.always_live
            passed = original.contract.read_by(None) | {abi.registers.link}
            live |= passed if original.tail_call else set()
            # What every caller relies on comes before what may be a return value.
            units = (unit for unit in abi.registers.units if unit in live)
            for unit in sorted(units, key=abi.call_reads.__contains__):
                values = original.registers[unit], other.registers[unit]
                if values[0] != values[1]:
                    writers = original.writers.get(unit), other.writers.get(unit)
                    name = _unit_name(unit, writers, abi.registers)
                    yield Difference(name, values, writers, unit)
        yield from _extra_accesses(original, other)
        if never_ends(other):
            yield Difference(
                "a loop that only the other never leaves", (None, None), (None, ends[1])
            )
        if not other.stopped:
            yield from _breaches(original, other, self._obligation.contract)


class _Shrinker:
    def __init__(self, replayer: Replayer, found: Replay, kept: frozenset[Unit]) -> None:
        self._replayer, self._best, self._kept = replayer, found, kept
        more = min(20 * found.runs[0].steps, 4 * _STEPS_FOR_SHRINKING)
        self._limit = replayer.steps + _STEPS_FOR_SHRINKING + more
        self._values: dict[Unit | int, int] = {}
        self._values.update(found.given.registers.items())
        self._values.update(found.given.memory.items())

    def shrink(self) -> Replay:
        groups = [[key for key in self._values if key not in self._kept and self._values[key]]]
        for group in groups:
            if group and not self._accepts(dict.fromkeys(group, 0)) and len(group) > 1:
                groups += group[: len(group) // 2], group[len(group) // 2 :]
        for key, value in list(self._values.items()):
            # A count may matter by its remainder, which bisection would step over.
            small = range(1, min(value, 9 if isinstance(key, str) else 2))
            if key not in self._kept and not any(self._accepts({key: n}) for n in small):
                _bisect(key, value, self._accepts)
        return self._best

    def _accepts(self, changes: Mapping[Unit | int, int]) -> bool:
        if self._replayer.steps > self._limit:
            return False
        trial, best = self._values | dict(changes), self._best
        registers = {key: value for key, value in trial.items() if isinstance(key, str)}
        memory = {key: value for key, value in trial.items() if isinstance(key, int)}
        found = self._replayer.compare(Input(registers, memory), best.runs[0].steps + 20)
        if found is None:
            return False
        shorter = found.runs[0].steps < best.runs[0].steps and found.fits_in_ram
        if best.is_showable and not found.is_showable and not shorter:
            return False
        self._best, self._values = found, trial
        return True


def _side(at: Located | None, value: int | None) -> Side:
    if at is None:
        return Side(value)
    return Side(value, at.origin, f"{at.place}: {at.instruction}")


def passes_of(run: Run) -> int:
    successors = run.code.program.successors
    latches = (
        at for at in run.visits if any(to.base == at.base and to <= at for to in successors[at])
    )
    return max((run.visits[at] for at in latches), default=0)


def _runs_of_words(words: Sequence[int]) -> tuple[range, ...]:
    runs: list[range] = []
    for word in words:
        start = runs.pop().start if runs and runs[-1].stop == word else word
        runs.append(range(start, word + 4))
    return tuple(runs)


def _bisect(key: Unit | int, high: int, accepts: Callable[[dict[Unit | int, int]], bool]) -> None:
    """Offers ever smaller values for `key`, of which `high` is accepted and 1 is not."""
    low = 1
    while high - low > 1:
        middle = 1 << (low.bit_length() + high.bit_length()) // 2
        if not low < middle < high:
            middle = (low + high) // 2
        low, high = (low, middle) if accepts({key: middle}) else (middle, high)


def _extra_accesses(original: Run, other: Run) -> Iterator[Difference]:
    for (address, store), at in other.touched.items():
        made = (address, True) in original.touched or (address, store) in original.touched
        if not made and not other.in_frame(address):
            where = f"a {'store' if store else 'load'} at {address:#x} that only the other makes"
            yield Difference(where, (None, None), (None, at))


def _breaches(original: Run, other: Run, contract: Contract) -> Iterator[Difference]:
    if (pair := first_other_access(original, other)) is not None:
        mine, theirs = pair
        where = f"the order of accesses: {describe(mine)} against {describe(theirs)}"
        values = mine and mine.value, theirs and theirs.value
        yield Difference(where, values, (mine and mine.at, theirs and theirs.at), breach=True)
    if contract.scrub:
        yield from _residues(original, other, contract.wipes)


def _lost_poll(original: Run, other: Run) -> Difference | None:
    """The original waits for a word to change, and the other would not notice if it did."""
    poll, made = original.ordered[-1], len(other.ordered)
    if poll.address in other.plain or not never_ends(other) or len(other.ordered) > made:
        return None
    if made >= len(original.ordered):
        return None
    where = f"{describe(poll)} that only the original repeats while it waits"
    return Difference(where, (None, None), (poll.at, other.last), breach=True)


def _residues(original: Run, other: Run, wipes: Container[Address]) -> Iterator[Difference]:
    """What the other leaves behind: a new value that is not zero, or an old one that was wiped."""
    registers = original.abi.registers
    places: list[Unit | int] = [*registers.data_units, *sorted({*original.residue, *other.residue})]
    for place in places:
        mine, theirs = (
            run.residue.get(place) if isinstance(place, int) else run.registers[place]
            for run in (original, other)
        )
        writers = original.writers.get(place), other.writers.get(place)
        unused = theirs is None or (isinstance(place, str) and theirs == other.on_entry[place])
        is_wiped = writers[0] is not None and writers[0].address in wipes
        if theirs not in (mine, 0) and (is_wiped or not unused):
            if isinstance(place, int):
                word = registers.stack_word(place - other.entry_sp & ~3)
                name, watch = f"the stack at entry {word}", None
            else:
                name, watch = _unit_name(place, writers, registers), place
            yield Difference(f"what is left in {name}", (mine, theirs), writers, watch, breach=True)


def _event_differences(
    mine: Event | None, theirs: Event | None, original: Run, other: Run
) -> Iterator[Difference]:
    places = mine.at if mine else None, theirs.at if theirs else None
    if mine is None or theirs is None or mine.name != theirs.name:
        first, second = (event.name if event else "nothing" for event in (mine, theirs))
        where = f"the order of events: {first} against {second}"
        yield Difference(where, (None, None), places, CALLS if "a call of" in where else None)
        return
    for name, value in mine.arguments.items():
        if theirs.arguments.get(name) != value:
            values = value, theirs.arguments.get(name)
            shown = name in original.abi.general_arguments
            yield Difference(f"{name} at {mine.name}", values, places, CALLS if shown else None)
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
                yield Difference(f"memory at {address & ~3:#x}", values, writers, address & ~3)


def _unit_name(unit: Unit, writers: Iterable[Located | None], registers: RegisterFile) -> str:
    """A word that a vector instruction wrote is named as a lane."""
    if any(at and at.instruction.has(Trait.VECTOR) for at in writers):
        for vector in registers.vector.members:
            if unit in vector.units:
                return f"{vector}[{vector.units.index(unit)}]"
    return unit
