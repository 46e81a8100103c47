"""Guesses which points of the two programs correspond."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from operator import is_

from beatwise.frontend.machine.control import is_direct_call, transfer
from beatwise.frontend.machine.graph import reverse_postorder
from beatwise.frontend.machine.program import Located
from beatwise.frontend.reachable import Code
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, base_and_offset, summands, unrotated, walk
from beatwise.verify.induction.lookahead import Lookahead, look_ahead
from beatwise.verify.induction.pending_accesses import is_ordered, unmatched
from beatwise.verify.induction.skeleton import Flow, paired_targets
from beatwise.verify.trusted.masks import count_in, leaves_masks
from beatwise.verify.trusted.obligation import Case
from beatwise.verify.trusted.product import is_ahead
from beatwise.verify.trusted.separation import separation
from beatwise.verify.trusted.state import Pair, Path, SymbolicState, Touch

_ENDLESS = 256  # passes of one loop; no schedule is that far ahead
_Partners = dict[Address, set[Address]]
_FEW_TESTS = 4
_MOVES = ("var", "concat", "sext")  # copies and shifts, which often vanish
_LEAST_LIKENESS = 0.3


@dataclass(frozen=True)
class Loop:
    head: Address
    latches: frozenset[Address]
    body: tuple[Located, ...]  # one pass, from the head on
    unmasked: bool = False  # it is tail-predicated, and only its full passes are meant

    @property
    def is_masked(self) -> bool:
        return self.body[0].instruction.tail is not None and not self.unmasked

    @cached_property
    def is_one_block(self) -> bool:
        """Whether there is one way through a pass. Others may leave the loop."""
        inside = {at.address for at in self.body}
        jumps = (pair for pair in pairwise(self.body) if pair[0].instruction.effect.branch)
        return all(
            at.target == then.address
            if _is_jump(at)
            else transfer(at) is Transfer.JUMP
            and at.target not in inside
            and at.following == then.address
            for at, then in jumps
        )

    def after_its_test(self, code: Code) -> Loop:
        """If it tests at the top, the same loop from there on. A return may lie in between."""
        tests = [at for at in self.body if at.instruction.effect.branch]
        if len(self.latches) > 1 or not (tests and _is_test(tests[0]) and _is_jump(self.body[-1])):
            return self
        test, successors = tests[0].address, code.program.successors
        places = [at.address for at in self.body]
        onward = (to for to in successors[test] if to in places and to > test)
        stays = [to for to in onward if self.head in reverse_postorder(to, successors)]
        if len(stays) != 1:
            return self
        rest, top = self.body[places.index(stays[0]) :], self.body[: places.index(test) + 1]
        return Loop(stays[0], frozenset([test]), (*rest, *top))

    def from_its_entry(self, code: Code) -> Loop:
        """The same loop from where a jump leads into its middle, or else from after its test."""
        places = [at.address for at in self.body]
        outside = {at.address for at in code.instructions}.difference(places)
        entries = {to for at in outside for to in code.program.successors[at]}.intersection(places)
        if len(entries) != 1 or self.head in entries:
            return self.after_its_test(code)
        start = places.index(entries.pop())
        return Loop(places[start], self.latches, (*self.body[start:], *self.body[:start]))

    @property
    def is_endless(self) -> bool:
        branches = (at.instruction.effect.branch for at in self.body if not is_direct_call(at))
        return [branch.condition.value for branch in branches if branch] == [1]

    @cached_property
    def is_innermost(self) -> bool:
        targets = ((at.address, at.target) for at in self.body if at.instruction.effect.branch)
        return not any(to and self.head < to <= address for address, to in targets)

    @property
    def has_few_paths(self) -> bool:
        return self.is_innermost and sum(map(_is_test, self.body[:-1])) <= _FEW_TESTS

    @cached_property
    def carried(self) -> list[Unit]:
        """What one pass computes for the next."""
        read: set[Unit] = set()
        written: set[Unit] = set()
        for at in self.body:
            instruction = at.instruction.unmasked if self.unmasked else at.instruction
            read |= instruction.reads - written
            written |= instruction.writes
        return sorted(read & written)

    @cached_property
    def work(self) -> int:
        """The bytes that a pass moves outside the stack."""
        moving = (at.instruction for at in self.body if not at.instruction.reads_sp)
        return sum(access.size for own in moving for access in own.effect.accesses)

    @cached_property
    def steps(self) -> dict[Unit | None, int]:
        """The distance by which a pass moves each register that only ever moves by constants."""
        steps: Counter[Unit | None] = Counter()
        others = set()
        for instruction in (at.instruction for at in self.body[:-1]):
            places = instruction.effect.inputs_by_variable
            for place, term in instruction.effect.writes:
                unit, (start, step) = instruction.unit(place), base_and_offset(term)
                steps[unit] += step
                if start not in places or instruction.unit(places[start]) != unit:
                    others.add(unit)
        return {unit: abs(step) for unit, step in steps.items() if step and unit not in others}

    @cached_property
    def pointers(self) -> tuple[set[Unit | None], set[Unit | None]]:
        """The registers that are a base with a constant offset, and all that make addresses."""
        bases, parts = set(), set()
        for instruction in (at.instruction for at in self.body):
            places = instruction.effect.inputs_by_variable
            starts = [base_and_offset(each.address)[0] for each in instruction.effect.accesses]
            bases |= {instruction.unit(places[each]) for each in starts if each in places}
            parts |= {instruction.unit(places[each]) for each in walk(starts) if each in places}
        return bases, parts

    @property
    def strides(self) -> list[int]:
        return [step for unit, step in self.steps.items() if unit in self.pointers[0]]

    @property
    def moves_through_memory(self) -> bool:
        return any(at.instruction.writes & self.pointers[1] for at in self.body)


def _is_jump(at: Located) -> bool:
    return transfer(at) is Transfer.JUMP and not _is_test(at)


def _is_test(at: Located) -> bool:
    branch = at.instruction.effect.branch
    return branch is not None and branch.condition.op != "const"


def find_loops(code: Code) -> list[Loop]:
    successors = code.program.successors
    ordered = sorted(code.instructions, key=lambda at: at.address)
    latches: dict[Address, set[Address]] = {}
    for at in ordered:
        for head in successors[at.address]:
            backwards = head.base == at.address.base and head <= at.address
            if backwards and at.address in reverse_postorder(head, successors):
                latches.setdefault(head, set()).add(at.address)
    return [
        Loop(head, frozenset(ends), tuple(at for at in ordered if head <= at.address <= max(ends)))
        for head, ends in sorted(latches.items())
    ]


class Style(Enum):
    LOOPS = auto()
    REGIONS = auto()  # and between regions, where paths grow many or long
    JOINS = auto()  # and wherever paths meet
    OUTERMOST = auto()  # inner loops are run through
    SECOND_PASS = auto()  # the first may start from values that agree only where it matters
    ENTRIES = auto()  # where each loop is entered, which need not be its first instruction


def _loops_to_cut(codes: Sequence[Code], style: Style) -> list[list[Loop]]:
    """Where the programs test at different ends of their loops, all are cut after the test."""
    turn = Loop.from_its_entry if style is Style.ENTRIES else Loop.after_its_test
    found = [find_loops(code) for code in codes]
    turned = [[turn(loop, code) for loop in own] for code, own in zip(codes, found, strict=True)]
    mine, theirs = (list(map(is_, *sides)) for sides in zip(found, turned, strict=True))
    return found if mine == theirs and style is not Style.ENTRIES else turned


class Cuts:
    """Cut points at the other's loop heads, each with the original's that it may stand for."""

    def __init__(self, case: Case, style: Style, hasty: bool = False) -> None:
        self._case, self.style, self._hasty = case, style, hasty
        original, other = case.obligation.original, case.obligation.other
        self.original_loops, self.other_loops = (
            {loop.head: loop for loop in loops} for loops in _loops_to_cut((original, other), style)
        )
        self._drops_masks = leaves_masks(other)
        labels = original.program.labels
        named = [
            (there, labels[label])
            for label, there in other.program.labels.items()
            if label in labels and not label[0].isdigit()
        ]
        self.flow = Flow(other)
        self.partners = self._pair_loops(named)
        self._targets = targets = paired_targets(original, other)
        if len(self.original_loops) != len(self.other_loops):
            heads = (at for at in self.partners if targets.get(at) in self.original_loops)
            self.partners |= {head: {targets[head]} for head in heads}
        if style is Style.OUTERMOST:
            loops = self.other_loops.values()
            inner = {at.address for loop in loops for at in loop.body[1:]}
            self.partners = {a: b for a, b in self.partners.items() if a not in inner}
        if style in (Style.JOINS, Style.REGIONS):
            joins = self._pair_joins(original, other, named, targets)
            if style is Style.REGIONS:
                places = {there: {here} for there, here in targets.items()} | joins
                short = (loop for loop in self.other_loops.values() if loop.has_few_paths)
                for address in {
                    at.address for loop in short for at in loop.body
                } - self.flow.headers:
                    places.pop(address, None)  # work may have moved past these branches
                joins = {at: places[at] for at in self.flow.further_cuts(self.partners, places)}
            self.partners = joins | self.partners

    def is_cut(self, other: Path) -> bool:
        address = other.position.address
        if address not in self.partners:
            return False
        if self.style is not Style.SECOND_PASS:
            return True
        return (
            bool(other.visited) and other.visited[-1].address in self.other_loops[address].latches
        )

    def takes_every_way(self, other: Path) -> bool:
        """Both programs have such a branch, so a path that cannot happen seldom does harm."""
        assert other.position.address is not None
        onward = self._case.obligation.other.program.successors[other.position.address]
        return self._hasty and all(to in self._targets for to in onward)

    def has_caught_up(self, source: Pair, other: Path, original: Path) -> bool:
        """The original stops before the first pass that the other has not finished."""
        here, there = original.position.address, other.position.address
        assert here is not None and there is not None
        if here not in self.partners[there] or original.position.calls != other.position.calls:
            return False
        loop = self.original_loop(here, there)
        if other.position == source.other.position:
            # The other may start at its head, while the original has yet to reach its own.
            is_on_its_way = source is self._case.start
            if not original.steps or not (
                is_on_its_way or original.position == source.original.position
            ):
                return False
            passes = sum(seen.address in loop.latches for seen in original.visited) if loop else 1
            return passes >= self.passes(here, there)
        if not original.steps and not is_ahead(other.position, source.other.position):
            return False
        latest = original.visited[-_ENDLESS:]
        is_level = self._targets.get(there) == here and not (loop and loop.is_one_block)
        if loop is None or is_level or (len(latest) == _ENDLESS and len(set(latest)) == 1):
            return True
        if self._drops_masks and loop.is_masked:  # the trailer of a plain loop
            code = self._case.obligation.original
            level = count_in(code, original.values).eq(count_in(code, other.values))
            return self._case.obligation.solver.implies(original.facts, level)
        awaited = unmatched((*source.awaited, *other.touches), original.touches)
        if loop.is_one_block:
            return not self._is_done(loop, original, other, awaited)
        return not 0 < loop.work <= sum(touch.enable.width for touch in awaited)

    def original_loop(self, here: Address, there: Address) -> Loop | None:
        """The loop at `here`, as the other's loop at `there` does its passes."""
        mine, theirs = self.original_loops.get(here), self.other_loops.get(there)
        if self._drops_masks and mine and theirs and mine.is_masked and not theirs.is_masked:
            return replace(mine, unmasked=True)
        return mine

    def passes(self, here: Address, there: Address) -> int:
        """How many passes of the original's loop one pass of the other's does."""
        mine, theirs = self.original_loops.get(here), self.other_loops.get(there)
        if mine is None or theirs is None or not (mine.is_innermost and theirs.is_innermost):
            return 1
        if factor := _ratio(mine.strides, theirs.strides):  # these outlast any saved access
            return factor
        if mine.work and mine.moves_through_memory:
            return max(1, round(theirs.work / mine.work))
        return max(_factor(mine, theirs), _ratio(mine.steps.values(), theirs.steps.values()))

    def is_split(self, here: Address) -> bool:
        """Whether several loops of the other share the passes of this one."""
        return sum(here in heads for heads in self.partners.values()) > 1

    def _is_done(self, loop: Loop, original: Path, other: Path, awaited: list[Touch]) -> bool:
        """Whether the other has made the accesses of the next pass, and computed its results."""
        if loop.work and not awaited:
            return False
        state = SymbolicState(original.position, original.values)
        ahead = look_ahead(self._case.executors[0], state, loop.body, 1, loop.unmasked)
        if self._case.contract.streams or self._case.contract.strides:
            ordered = separation(self._case.memories, original.facts)
            original, other = original.with_terms(ordered), other.with_terms(ordered)
            ahead, awaited = ahead.with_results(ordered), [t.with_terms(ordered) for t in awaited]
        saved = (each for each in original.touches if not (each.store or is_ordered(each)))
        if unmatched(ahead.touches, [*awaited, *saved]) or _lacks_a_link(ahead, other):
            return False
        results = [ahead.end[unit] for unit in loop.carried]
        before = [original.values[unit] for unit in loop.carried]
        pairs = zip(results, before, strict=True)
        results = [unrotated(new)[0] for new, old in pairs if _is_computed(new - old)]
        if not results:
            return bool(ahead.touches and awaited)
        known = list(walk(other.values.values()))
        sums = [set(_atoms(term)) for term in known if term.op == "sum"]
        missing = [
            term
            for term in set(results).difference(known)
            if term.op != "sum" or not any(atoms.issuperset(term.args) for atoms in sums)
        ]
        return not missing or all(map(self._case.obligation.lookalikes.among(known), missing))

    def _pair_loops(self, named: list[tuple[Address, Address]]) -> _Partners:
        mine, theirs = self.original_loops, self.other_loops
        if len(mine) == len(theirs):
            return {there: {here} for there, here in zip(theirs, mine, strict=True)}
        partners = {there: {here} for there, here in named if there in theirs and here in mine}
        for head in theirs.keys() - partners.keys():
            scores = {own: _likeness(mine[own], theirs[head]) for own in mine}
            least = max(_LEAST_LIKENESS, *(score - 0.15 for score in scores.values()), 0)
            if alike := {own for own in mine if scores[own] >= least}:
                partners[head] = alike
        return partners

    def _pair_joins(
        self,
        original: Code,
        other: Code,
        named: list[tuple[Address, Address]],
        targets: Mapping[Address, Address],
    ) -> _Partners:
        mine, theirs = _joins(original), _joins(other)
        found = {there: here for there, here in (*targets.items(), *named) if here in mine}
        mine = [address for address in mine if address not in self.original_loops]
        theirs = [address for address in theirs if address not in self.other_loops]
        if len(mine) == len(theirs) and not set(mine) <= set(found.values()):
            found = dict(zip(theirs, mine, strict=True))
        return {there: {here} for there, here in found.items() if there not in self.other_loops}


def _ratio(mine: Iterable[int], theirs: Iterable[int]) -> int:
    """The one factor between two sets of distances, or 0."""
    short, long = set(mine), set(theirs)
    factor = min(long) // min(short) if short and long else 0
    return factor if long == {factor * each for each in short} else 0


def _factor(mine: Loop, theirs: Loop) -> int:
    """All but counters vote by how often their like stands in the other. Rewrites change some."""
    few, many = (
        Counter(
            _operation(at) for at in loop.body[:-1] if at.instruction.writes.isdisjoint(loop.steps)
        )
        for loop in (mine, theirs)
    )
    votes = Counter({1: 0})
    for name, count in few.items():
        votes[many[name] // count] += count * (many[name] >= count and name not in _MOVES)
    return max(1, max(votes, key=lambda factor: (votes[factor], factor)))


def _operation(at: Located) -> str:
    """The same whether or not it sets the flags, or shifts an operand."""
    own = at.instruction
    results = (term.op for place, term in own.effect.writes if not isinstance(place, str))
    return own.form.mnemonic if own.names_vectors else next(results, own.form.mnemonic)


def _lacks_a_link(ahead: Lookahead, other: Path) -> bool:
    """Whether the other has yet to run an instruction that updates status, though it could.

    Samples cannot tell that of a chain of floats, since they all end in NaN.
    """
    raised = [term for _, term in ahead.raised if term.op != "const"]
    known = set(walk(other.values.values())) if raised else set()
    operands = ({arg for arg in term.args if arg.args} for term in raised if term not in known)
    return any(map(known.issuperset, operands))


def _atoms(term: Word) -> list[Word]:
    return [atom for atom, _ in summands(term)[1]]


def _is_computed(change: Word) -> bool:
    """Unlike the step of a pointer or a counter."""
    return change.width == 32 and any(atom.op != "var" for atom in _atoms(change))


def _joins(code: Code) -> list[Address]:
    successors = code.program.successors
    ways_in = Counter(to for at in code.instructions for to in set(successors[at.address]))
    return sorted(to for to, count in ways_in.items() if count > 1 and to in successors)


def _likeness(first: Loop, second: Loop) -> float:
    one, other = (Counter(k for at in x.body for k in _kinds_of_work(at)) for x in (first, second))
    shares = (min(one[key] / one.total(), other[key] / other.total()) for key in one)
    return sum(shares) - (first.is_innermost != second.is_innermost) / 2


def _kinds_of_work(at: Located) -> list[str]:
    """Words count the same whether they are transferred singly or together."""
    instruction = at.instruction
    accesses, word = instruction.effect.accesses, instruction.registers.word_bytes
    if accesses and accesses[0].size == word and not instruction.moves_vectors:
        return ["store" if access.store else "load" for access in accesses]
    return [instruction.form.mnemonic]
