"""Searches for an input on which the programs differ, led by where a proof stopped."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, islice, product
from random import Random
from typing import NamedTuple

from beatwise.execute.promises import moves_field, streams_meet
from beatwise.execute.replay import STACK_BYTES, STACK_TOP, VARIABLES, Run
from beatwise.frontend.contract.addresses import is_field, split_field
from beatwise.frontend.contract.model import Alias
from beatwise.frontend.machine.symbols import Symbol
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, const, evaluate, ones, signed, summands, walk
from beatwise.verify.refutation.counts import PROBES, ProbedRun, tipping_counts
from beatwise.verify.refutation.replay import Input, Replay, Replayer
from beatwise.verify.result import Counterexample
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.product import Edge
from beatwise.verify.trusted.roots import (
    ENTRY_MEMORY,
    Aliasing,
    Entry,
    accesses_device,
    root_of,
    split,
)
from beatwise.verify.trusted.solver import EFFORT, cone, opened

# The buffers and the stack fit in the RAM of the boards that QEMU models.
_FIRST_BUFFER = 0x2000_6000
_BUFFER_SPACING = 0x1_0000
_GUARD = range(0xE000, 0x1_0000)  # of each buffer's share, to notice one running into the next
_CLEARANCE = STACK_BYTES + 0x4000  # between pointers to things that must not meet
_RETURN_ADDRESS = 0x0000_0F01
_EDGES: tuple[int, ...] = (0, 1, 2, -1, -2, 31, 32, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF)
_EDGES += (0x4000_0000, 0x7FFF_FFFF, 0x8000_0000, 0x8000_0001)
_EDGES += (0x8000_8000, 0x7FFF_7FFF, 0x8080_8080, 0x7F7F_7F7F)
_SMALL_FLOATS = range(0x3D80_0000, 0x4100_0000)  # from 1/16 to 8
_SHIFTS = (0, 0, 4, -4, 8, 16, -16, 32, -32)
_STRIDES = (0x400,)  # for a register that may be what keeps two streams apart
SHORT_COUNTS = (1, 2, 3, 0)
LONG_COUNTS = (4, 5, 6, 7, 8, 9, 12, 16, 17, 32, 48, 64, 100, 128, 256, 1100)
_LARGEST_COUNT = 5000
_MOST_STEPS = 150_000  # for all replays together
_MOST_LONG_STEPS = 400_000  # and again for those at a count that the code singles out
_MOST_LEADS = 10
_MOST_ENDLESS_RUNS = 10


class Finding(NamedTuple):
    replay: Replay
    kept: frozenset[Unit]  # the registers that hold addresses, which are not to be shrunk


class InputSearch:
    def __init__(self, case: Case) -> None:
        self._case, self._solver = case, case.obligation.solver
        self._random, self._registers = Random(0), case.registers
        self._entries = {unit: case.entry(unit) for unit in case.registers.units}
        self._general = {unit: self._entries[unit] for unit in case.registers.general_units}
        self._sp, self._link = case.entry_sp, self._entries[case.registers.link]
        self._replayer = Replayer(case.obligation, self._allowed, self._is_device)
        self._pointers: dict[Word, int] = {}
        self._devices: list[int] = []
        self._learned: set[Word] = set()  # pointers that only a replay has shown
        self._strays: set[Word] = set()  # bases that only the other has used, perhaps of counts
        self._tried: set[Word] = set()

    def near(self, facts: Sequence[Word], edge: Edge | None = None) -> Finding | None:
        """Try inputs that take the path with these `facts`: random ones first, then Z3's."""
        self._strays |= _stray_bases(edge)
        self._find_pointers()
        suspects = self._case.equalities.suspects
        leads = [
            *islice(_overlaps(edge, self._case.aliasing), _MOST_LEADS),
            *islice(_misalignments(edge), 2),
        ]
        leads += [lead for lead in (*suspects[-2:], *suspects[:3]) if lead not in self._tried]
        suspects.clear()
        found = self._try(self._model(facts, None), 8, _constants(leads))
        for lead in dict.fromkeys(leads):
            self._tried.add(lead)
            found = found or self._try(self._model(facts, lead), 2, ())
        for number in _own_constants(edge):
            found = found or self._try(self._model(facts, None), 24, (), favourite=number)
        return found

    def anywhere(self, counts: Sequence[int], showable: bool = False) -> Finding | None:
        """Try inputs that follow no path in particular, one with each of `counts`."""
        self._find_pointers()
        given_up, strides = self._replayer.given_up, _STRIDES * bool(self._case.contract.streams)
        for trial, count in enumerate(counts):
            values = dict(self._pointers)
            for variable in self._general.values():
                if (
                    variable not in values
                    and variable is not self._sp
                    and self._random.random() < 0.97
                ):
                    values[variable] = self._random.choice((count, *strides)) if strides else count
            for unit, allowed in self._case.contract.strides.items():
                values[self._entries[unit]] = _nearest(allowed, count) & ones(self._sp.width)
            if trial % 3 == 2:
                self._overlap(values)
            if self._case.contract.standard_call:
                values.pop(self._link, None)
            found = self._try(values, 1, (), trial)
            if found and (found.replay.is_showable or not showable):
                return found
            if self._replayer.given_up > given_up + _MOST_ENDLESS_RUNS:
                break
        return None

    def among_zeros(self) -> Finding | None:
        """Try inputs that are half zeros, on which a loop that polls a flag has to wait."""
        return self._try(self._pointers, 6, (), favourite=0)

    def at_telling_counts(self) -> Finding | None:
        """Try one large count at a time: those that the code tests for, then one past 2^10."""
        self._find_pointers()
        stacked = map(self._case.root_value, map(self._registers.stack_word, range(0, 16, 4)))
        places = [*(self._entries[unit] for unit in self._registers.plain_units), *stacked]
        places = [place for place in places if place not in self._pointers]
        starts = (dict.fromkeys(places, small) | self._pointers for small in (2, 4, 16, 64))
        values = next((own for own in starts if self._allowed(self._plain(own), None)), None)
        if values is None:
            return None
        trials = [(*own, place) for place in places for own in self._telling(values, place)]
        budget = _MOST_LONG_STEPS
        for _, steps, count, place in sorted(trials, key=lambda trial: trial[:3]):
            if (budget := budget - 2 * steps) < 0:
                break
            if found := self._try(values | {place: count}, 1, (), patience=2 * steps):
                return found
        return None

    def _telling(self, values: dict[Word, int], place: Word) -> Iterator[tuple[int, int, int]]:
        """Counts for `place`, after their rank and their steps. Those of one side rank first."""
        original, other = self._case.obligation.original, self._case.obligation.other
        inputs = [self._plain(values | {place: count}) for count in PROBES]

        def probe(code: Code, given: Input) -> Run:
            def initial(address: int) -> int:
                return given.memory.get(address, _FIRST_BUFFER)

            return self._replayer.run(code, given.registers, initial, _MOST_STEPS // 16, ProbedRun)

        mine = [probe(original, given) for given in inputs[:2]]
        if mine[0].stopped or mine[1].stopped or mine[0].steps == mine[1].steps:
            return
        mine.append(probe(original, inputs[2]))
        tips = set(tipping_counts(mine)), set(tipping_counts([probe(other, own) for own in inputs]))
        ranks = {LONG_COUNTS[-1]: 2} | {
            count + beyond: int(count in tips[0] & tips[1])
            for count in sorted(tips[0] | tips[1])
            for beyond in (0, 1)
        }
        for count, rank in ranks.items():
            steps = mine[0].steps * (count // PROBES[0] + 1)
            if count > max(SHORT_COUNTS) and 2 * steps < _MOST_LONG_STEPS:
                yield rank, steps, count

    def _plain(self, values: Mapping[Word, int]) -> Input:
        return self._input(values, lambda: 0)

    def finds_overrun(self) -> bool:
        """Whether the other may run far longer, with a small count in any one register."""
        self._find_pointers()
        steps = 200 + 20 * len(self._case.obligation.original.instructions)
        units = (self._entries[unit] for unit in self._registers.plain_units)
        for unit, count in product(units, SHORT_COUNTS):
            given = self._input({unit: count} | self._pointers, self._drawer(0, (), None))
            self._replayer.compare(given, steps)
        return self._replayer.overruns > 0

    def new_numbers(self) -> list[int]:
        """Small constants that only the other computes with. It may single out such a count."""
        mine, theirs = (
            {
                operand
                for at in code.instructions
                if not at.instruction.effect.accesses
                for operand in at.instruction.operands
                if isinstance(operand, int) and max(SHORT_COUNTS) < operand < _LARGEST_COUNT
            }
            for code in (self._case.obligation.original, self._case.obligation.other)
        )
        return sorted(theirs - mine)[:_MOST_LEADS]

    def _overlap(self, values: dict[Word, int]) -> None:
        """Moves each pointer onto or near an earlier one, where the contract lets it."""
        for first, second in combinations(self._pointers, 2):
            roots = root_of(first) or "", root_of(second) or ""
            if self._case.contract.declared_alias(*roots) is Alias.ANY:
                values[second] = values[first] + self._random.choice(_SHIFTS)

    def _find_pointers(self) -> None:
        """Each base gives one pointer: the first of its summands that may be one."""
        named = (root for field in self._case.contract.buffers for root in self._chain(field))
        found = dict.fromkeys(root for root in named if not isinstance(root.detail, Symbol))
        bases = sorted(
            self._case.bus.bases - self._strays | self._learned,
            key=lambda base: (len(base.args), base.serial),
        )
        self._devices = [summands(at)[0] for at in bases if accesses_device(at, self._case.bus.abi)]
        for base in bases:
            atoms = [atom for atom, factor in summands(base)[1] if factor == 1 and root_of(atom)]
            fixed = any(atom is self._sp or isinstance(atom.detail, Symbol) for atom in atoms)
            fixed |= any(root_of(atom) in self._case.contract.buffers for atom in atoms)
            atoms = [atom for atom in atoms if atom.op in ("var", "load")]
            atoms = [atom for atom in atoms if not is_field(str(root_of(atom)))]
            if atoms and not fixed and found.keys().isdisjoint(atoms):
                found[min(atoms, key=lambda atom: str(root_of(atom)))] = None
        ordered = sorted(found, key=lambda atom: str(root_of(atom)))
        slots = (*range(7), *range(8, 8 + len(ordered)))  # the stack has number 7
        self._pointers = {
            pointer: _FIRST_BUFFER + slot * _BUFFER_SPACING
            for pointer, slot in zip(ordered, slots, strict=False)
        }

    def _chain(self, root: str) -> list[Word]:
        """The pointers on entry that lead to a root, and its own."""
        if root.startswith("&"):
            return [self._case.obligation.original.layout.term(Address(root[1:], 0))]
        if not is_field(root):
            return [self._case.root_value(root)]
        holder, offset = split_field(root, self._registers.sp)
        chain, size = self._chain(holder), self._registers.word_bytes
        return [*chain, self._case.memories.load(ENTRY_MEMORY, chain[-1] + offset, size)]

    def _model(self, facts: Sequence[Word], lead: Word | None) -> dict[Word, int] | None:
        """Values that satisfy the conditions, with pointers as ordinary as those allow."""
        conditions = [*facts] if lead is None else [*facts, lead]
        for size in (2000, 12):
            inner = cone(conditions, size, (), size * len(conditions))
            required = opened(conditions, inner)
            symbols = [term for term in walk(required) if isinstance(term.detail, Symbol)]
            placed = (symbol.eq(self._replayer.addresses.value(symbol)) for symbol in symbols)
            required = [self._sp.eq(STACK_TOP), *placed, *required]
            model = self._solver.model(required, 2 * EFFORT)
            if model is not True:
                break
        if isinstance(model, bool):
            return None if lead is not None else dict(self._pointers)
        for wishes in self._wishes(set(walk(required)), model):
            for wish in wishes:
                better = self._solver.model([*required, wish], EFFORT // 4)
                if not isinstance(better, bool):
                    model, required = better, [*required, wish]
                    break
        named = {v.detail if isinstance(v.detail, Word) else v: model[v] for v in model}
        return self._pointers | named

    def _wishes(self, mentioned: set[Word], model: Mapping[Word, int]) -> Iterator[list[Word]]:
        """For each pointer and each register that may be a count, its best values first."""
        for pointer, address in self._pointers.items():
            (variable,) = opened([pointer], set())
            if variable in mentioned:
                nearby = (variable - address).ult(64)
                in_ram = (variable - self._replayer.addresses.ram.start).ult(0x6_E000)
                aligned = (variable & 3).eq(0)
                yield [variable.eq(address), nearby & aligned, in_ram & aligned, nearby, in_ram]
        for variable in model:
            is_register = variable.width == self._sp.width and isinstance(variable.detail, Entry)
            if is_register and variable not in (*self._pointers, self._sp):
                yield [(variable - 1).ult(64), variable.ult(_LARGEST_COUNT)]

    def _try(
        self,
        values: Mapping[Word, int] | None,
        trials: int,
        numbers: Sequence[int],
        first: int = 0,
        favourite: int | None = None,
        patience: int = 0,  # steps, from a budget of the caller's
    ) -> Finding | None:
        if values is None:
            return None
        pointers = (p.detail.unit for p in self._pointers if isinstance(p.detail, Entry))
        link = [] if self._link in values else [self._registers.link]
        kept = frozenset((self._registers.sp, *pointers, *link))
        best, given_up = None, self._replayer.given_up
        for trial in range(first, first + trials):
            spent = self._replayer.steps - self._replayer.wasted
            if (spent > _MOST_STEPS and not patience) or self._replayer.given_up > given_up + 1:
                break
            given = self._input(values, self._drawer(trial, numbers, favourite))
            found = self._replayer.compare(given, patience or self._patience(given))
            if found and self._overlooks_pointer(found):
                return None
            if found and found.is_showable:
                return Finding(found, kept)
            best = best or found
        return Finding(best, kept) if best else None

    def _patience(self, given: Input) -> int:
        """The steps to allow: more for a large count, or while no run has ever ended."""
        counts = (given.at(unit) for unit in self._general if given.at(unit) <= _LARGEST_COUNT)
        size = len(self._case.obligation.original.instructions)
        runs = self._replayer
        if runs.wasted > _MOST_STEPS // 3:  # runs that do not end must not starve those that do
            return 2 * runs.longest_run + 20 * size
        least = 2 * (runs.longest_run or runs.steps * (runs.steps < _MOST_STEPS // 8))
        return min(max(least, 1000 + size * (4 + max(counts, default=0))), _MOST_STEPS // 3)

    def _overlooks_pointer(self, found: Replay) -> bool:
        """Whether an argument turns out to be a pointer, which the contract may bind."""
        contract = self._case.contract
        if contract.alias is Alias.ANY and not contract.pair_aliases:
            return False
        for place in self._replayer.pointer_arguments(found, self._places(found.given)):
            root = (
                self._registers.stack_word(place - STACK_TOP) if isinstance(place, int) else place
            )
            self._learned.add(self._case.root_value(root))
        known = len(self._pointers)
        self._find_pointers()
        return len(self._pointers) > known

    def _places(self, given: Input) -> dict[Unit | int, Word]:
        """The register or the word of memory in which each known pointer arrives."""

        def place(pointer: Word) -> Unit | int:
            if pointer.op != "load":
                return str(pointer.detail.unit)
            base, offset = split(pointer.args[1])
            if isinstance(base.detail, Symbol):
                return self._replayer.addresses.value(pointer.args[1])
            return (STACK_TOP if base is self._sp else given.at(place(base))) + offset

        return {place(pointer): pointer for pointer in self._pointers}

    def explain(self, finding: Finding) -> Counterexample:
        """A small counterexample: if one is easily found, one that a board would show."""
        if not finding.replay.is_showable:
            finding = self.anywhere(SHORT_COUNTS[:3] * 2, showable=True) or finding
        return self._replayer.counterexample(*finding)

    def _drawer(
        self, trial: int, numbers: Sequence[int], favourite: int | None
    ) -> Callable[[], int]:
        random = Random(self._random.getrandbits(32))
        edges = (*_EDGES, *numbers, *numbers)
        kinds: tuple[Callable[[], int], ...] = (
            lambda: random.getrandbits(32),
            lambda: 4 * random.randrange(1, 64),  # serves as an index too
            lambda: random.choice(edges) if random.random() < 0.7 else random.getrandbits(32),
            lambda: random.choice(edges),
            lambda: _FIRST_BUFFER + 16 * random.randrange(0x800),  # for pointers kept in memory
            lambda: random.randrange(_SMALL_FLOATS.start, _SMALL_FLOATS.stop),
        )
        kind = kinds[trial % len(kinds)]
        if favourite is not None:
            return lambda: favourite if random.random() < 0.5 else kind() & ones(32)
        return lambda: kind() & ones(32)

    def _input(self, values: Mapping[Word, int], draw: Callable[[], int]) -> Input:
        known = {variable: draw() & ones(variable.width) for variable in self._entries.values()}
        clear = (self._registers.float_mode, *self._registers.sticky)
        known |= {self._link: _RETURN_ADDRESS} | {self._entries[unit]: 0 for unit in clear}
        known |= {**values, self._sp: STACK_TOP}
        memory = {}
        for term in sorted(values, key=lambda term: term.serial):
            address = self._evaluate(term.args[1], known) if term.op == "load" else None
            for byte in range(4 if address is not None else 0):
                memory[(address or 0) + byte] = values[term] >> 8 * byte & 255
        words = {
            start: sum(memory.get(start + byte, 0) << 8 * byte for byte in range(4))
            for start in {address & ~3 for address in memory}
        }
        start = self._case.start.original.values
        registers = {unit: self._evaluate(start[unit], known) or 0 for unit in self._entries}
        for root, leader in self._case.aliasing.same.items():
            if (offset := self._registers.stack_offset(root)) is not None:
                value = self._evaluate(self._case.root_value(leader), known)
                words[STACK_TOP + offset] = value or 0
        del registers[self._registers.tail_size.unit]
        return Input(registers, words, lambda address: draw())

    def _evaluate(self, term: Word, known: Mapping[Word, int]) -> int | None:
        if term in known:
            return known[term]
        replacements = {}
        for part in walk([term]):
            if part in known:
                replacements[part] = const(known[part], part.width)
            elif isinstance(part.detail, Symbol):
                replacements[part] = const(self._replayer.addresses.value(part))
        return self._case.memories.substitute(term, replacements).value

    def _is_device(self, address: int) -> bool:
        return bool(self._devices) and any(0 <= address - at < 4 for at in self._devices)

    def _allowed(self, given: Input, run: Run | None) -> bool:
        """Whether the contract admits this input, and with a `run` the bytes that it touches."""
        known = {variable: given.at(unit) for unit, variable in self._entries.items()}
        if not all(evaluate(fact, dict(known)) for fact in self._case.start.facts):
            return False
        start = self._case.start.original.values
        bound = (unit for unit, variable in self._general.items() if start[unit] is not variable)
        if any(self._evaluate(start[unit], known) not in (None, given.at(unit)) for unit in bound):
            return False
        holders = self._places(given)
        places = [(root_of(pointer), given.at(place)) for place, pointer in holders.items()]
        fields = (at for at, pointer in holders.items() if is_field(str(root_of(pointer))))
        if run and (streams_meet(run) or any(moves_field(run, int(f), _CLEARANCE) for f in fields)):
            return False
        if any(abs(address - STACK_TOP) < _CLEARANCE for _, address in places):
            return False
        apart = self._case.aliasing.apart
        gaps = [abs(a - b) for (one, a), (other, b) in combinations(places, 2) if apart(one, other)]
        symbols = [f"&{name}" for name in self._replayer.addresses.of if isinstance(name, str)]
        beside = [at for root, at in places if any(apart(root, symbol) for symbol in symbols)]
        if (
            min(gaps, default=_CLEARANCE) < _CLEARANCE
            or min(beside, default=STACK_TOP) < _FIRST_BUFFER
        ):
            return False
        touched = {address & ~15 for address, _ in run.touched} if run is not None else set()
        return not any(_strays(address, bool(gaps or beside)) for address in touched)


def _strays(address: int, buffers_are_apart: bool) -> bool:
    """Whether a buffer has run on towards the stack, or towards something that it must not meet."""
    if not VARIABLES.stop <= address < STACK_TOP - STACK_BYTES:
        return False
    in_guard = address % _BUFFER_SPACING in _GUARD or address < VARIABLES.stop + 0x400
    return address > STACK_TOP - STACK_BYTES - 0x2000 or (buffers_are_apart and in_guard)


def _nearest(allowed: range, count: int) -> int:
    return min(max(count, allowed[0]), allowed[-1])


def _constants(leads: Sequence[Word]) -> list[int]:
    near = cone(leads, 6)
    found = {arg.detail for term in near for arg in term.args if arg.op == "const"}
    return sorted(found | {-term.detail[0] & ones(32) for term in near if term.op == "sum"})


def _stray_bases(edge: Edge | None) -> set[Word]:
    """Registers that the other uses as pointers, and the original tests without doing so."""
    if edge is None:
        return set()
    mine = set(walk(touch.address for touch in edge.original.touches))
    theirs = {split(touch.address)[0] for touch in edge.other.touches}
    return (theirs - mine).intersection(walk(edge.original.facts))


def _own_constants(edge: Edge | None) -> list[int]:
    """Large constants that only the other computes with. It may single out such a value."""
    if edge is None:
        return []
    mine, theirs = (
        set(walk([*path.values.values(), *(touch.address for touch in path.touches)]))
        for path in (edge.original, edge.other)
    )
    numbers = (term.detail for term in theirs - mine if term.op == "const" and term.width == 32)
    return sorted(number for number in numbers if abs(signed(number, 32)) > 0xFFFF)[:2]


def _overlaps(edge: Edge | None, aliasing: Aliasing) -> Iterator[Word]:
    """That two accesses coincide which the programs make in opposite orders."""
    if edge is None:
        return
    ranks: dict[object, list[int]] = {}
    for rank, touch in enumerate(edge.original.touches):
        ranks.setdefault(touch, []).append(rank)
    ranked = [(ranks[touch].pop(0), touch) for touch in edge.other.touches if ranks.get(touch)]
    seen = set()
    for position, (rank, touch) in enumerate(ranked):
        for earlier_rank, earlier in ranked[max(0, position - 96) : position]:
            if earlier_rank > rank and (touch.store or earlier.store):
                gap = touch.address - earlier.address
                apart = aliasing.apart(root_of(touch.address), root_of(earlier.address))
                if gap.op != "const" and gap not in seen and not apart:
                    seen.add(gap)
                    yield gap.eq(0)


def _misalignments(edge: Edge | None) -> Iterator[Word]:
    made = set(edge.original.touches) if edge else set()
    for touch in edge.other.touches if edge else ():
        if touch not in made and touch.alignment > 1:
            yield (touch.address & (touch.alignment - 1)).eq(touch.alignment // 2)
