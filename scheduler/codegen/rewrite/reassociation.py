"""Regroups integer sums and logic so that what is ready last enters last."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from beatwise.analysis.liveness import bytes_of, temporary
from beatwise.analysis.region_context import RegionContext
from beatwise.analysis.slicing import bears_on_addresses
from beatwise.codegen.graph.motion import Straight
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.webs import operands_read, register_operands, virtualized
from beatwise.codegen.regalloc.pressure import Pressure
from beatwise.codegen.rewrite.editing import Edits, edited
from beatwise.codegen.rewrite.latencies import Latencies, latencies, latency
from beatwise.isa_models.base.chains import Link
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.timing.rules import resource_bound

RULE = "reassociated"
_MOST_TREES = 8
_MOST_LINKS = 12  # in one tree; the proof compares it as a whole


class _Term(NamedTuple):
    ready: int  # the cycle
    place: int  # the position at which it is in its registers
    sign: int
    register: Register | None  # None for an addend that only its `link` makes
    link: Link | None = None


@dataclass
class _Tree:
    operator: str
    positions: list[int] = field(default_factory=list)  # the root is the last
    terms: list[_Term] = field(default_factory=list)


def reassociated(
    operations: Sequence[Operation], context: RegionContext, is_loop: bool
) -> list[Operation] | None:
    """Only where a chain of results, and no resource, is the limit."""
    core, code = context.target.core, instructions_of(operations)
    limit = latencies(core, code, is_loop).longest
    if context.memory.contract.scrub or limit <= resource_bound(core, code, is_loop):
        return None
    straight = Straight(virtualized(operations, context), context)
    times, names = latencies(core, straight.code, is_loop), count()
    trees = sorted(_trees(straight, times, is_loop), key=lambda tree: -len(tree.positions))
    # For each tree: its new code with as many instructions, with one more, and as it is.
    options = [
        [*filter(None, (_Builder(straight, tree, names).edits(more) for more in (False, True))), {}]
        for tree in trees[:_MOST_TREES]
    ]
    return _best_of(straight, options, is_loop, limit) if options else None


def _best_of(
    straight: Straight, options: Sequence[Sequence[Edits]], is_loop: bool, limit: Fraction
) -> list[Operation] | None:
    """Trees may be equally critical, so all change at first. Then each goes back if it can."""
    core, context = straight.context.target.core, straight.context

    def measured(chosen: Sequence[Edits]) -> tuple[tuple[bool, Fraction, int], list[Operation]]:
        edits = {position: code for each in chosen for position, code in each.items()}
        operations = edited(straight, edits, RULE)
        code = instructions_of(operations)
        bound = Fraction(resource_bound(core, code, is_loop))
        cycles = max(latencies(core, code, is_loop).longest, bound)
        return (Pressure(operations, context).overflows, cycles, len(code)), operations

    starts = [own[0] for own in options], [own[-2:][0] for own in options]
    chosen = min(starts, key=lambda each: measured(each)[0])
    cost, best = measured(chosen)
    for number, own in enumerate(options):
        for edits in (each for each in own if each is not chosen[number]):
            trial = [*chosen[:number], edits, *chosen[number + 1 :]]
            if (found := measured(trial))[0] <= cost:
                chosen, (cost, best) = trial, found
    overflows, cycles, _ = cost
    return best if cycles < limit and not overflows else None


def _trees(straight: Straight, times: Latencies, is_loop: bool) -> Iterator[_Tree]:
    """Addresses are left alone: what is known of them rests on their form."""
    links, producers = _links(straight, is_loop), _sole_uses(straight)
    trees: dict[int, _Tree] = {}
    for position, link in links.items():
        tree, named = _Tree(link.operator), register_operands(link.instruction)
        ready = times.ready[position]
        for operand, sign in link.signs.items():
            register = named[operand]
            inner = trees.get(producers.get((position, register), -1))
            if inner and inner.operator == link.operator and len(inner.positions) < _MOST_LINKS:
                del trees[inner.positions[-1]]
                tree.positions += inner.positions
                tree.terms += (term._replace(sign=term.sign * sign) for term in inner.terms)
            else:
                tree.terms.append(_Term(_latest(ready, [register]), position, sign, register))
        if len(link.signs) == 1:
            start = _latest(ready, _addend_inputs(link))
            tree.terms.append(_Term(start, position, link.sign, None, link))
        tree.positions.append(position)
        trees[position] = tree
    return (tree for tree in trees.values() if len(tree.positions) > 1 and not _repeats(tree))


def _repeats(tree: _Tree) -> bool:
    """A term may then cancel or absorb itself, and the proof pair the wrong partial results."""
    addends = ((term.link, term.link.instruction) for term in tree.terms if term.link)
    keys: list[object] = [term.register for term in tree.terms if term.register]
    for link, own in addends:
        inputs = (each for n, each in enumerate(own.operands) if n and n not in link.signs)
        keys.append((own.form.template, *inputs))
    return len(set(keys)) < len(keys)


def _links(straight: Straight, is_loop: bool) -> dict[int, Link]:
    target = straight.context.target
    addressing = bears_on_addresses(straight.code * (1 + is_loop))
    flags = target.registers.flags
    return {
        position: link
        for position, each in enumerate(straight.code)
        if not addressing[position] and (link := target.chains.link(each))
        if not bytes_of(each.writes & flags) & straight.live[position + 1]
    }


def _sole_uses(straight: Straight) -> dict[tuple[int, Register], int]:
    """By reader and register: the instruction whose result has no other use."""
    writers: dict[Unit, int] = {}
    uses: dict[int, list[tuple[int, Register | None]]] = defaultdict(list)
    for position, instruction in enumerate(straight.code):
        named = register_operands(instruction)
        read = [named[n] for n in sorted(operands_read(instruction))]
        for register in read:
            own = {writers.get(unit, -1) for unit in register.units}
            for writer in own:
                uses[writer].append((position, register if len(own) == 1 else None))
        for unit in instruction.reads.difference(*(each.units for each in read)):
            uses[writers.get(unit, -1)].append((position, None))
        writers |= dict.fromkeys(instruction.writes - instruction.registers.flags, position)
    leaving = {n for unit, n in writers.items() if straight.context.live_out & bytes_of([unit])}
    return {
        (own[0][0], whole): writer
        for writer, own in uses.items()
        if len(own) == 1 and (whole := own[0][1]) and writer not in leaving
    }


def _addend_inputs(link: Link) -> list[Register]:
    named = register_operands(link.instruction).items()
    return [register for n, register in named if n and n not in link.signs]


def _latest(ready: Mapping[Unit, int], registers: Sequence[Register]) -> int:
    return max((ready.get(unit, 0) for each in registers for unit in each.units), default=0)


class _Builder:
    """Always joins the two terms that can be joined first."""

    def __init__(self, straight: Straight, tree: _Tree, names: Iterator[int]) -> None:
        self._straight, self._tree, self._names = straight, tree, names
        self._target, self._root = straight.context.target, tree.positions[-1]
        self._result = register_operands(straight.code[self._root])[0]
        self._edits: dict[int, list[Instruction]] = {position: [] for position in tree.positions}
        self._plain = [term for term in tree.terms if term.link is None]
        self._addends = sorted((term for term in tree.terms if term.link), key=_order)
        self._is_valid = True

    def edits(self, with_another_chain: bool) -> Edits | None:
        """Another chain takes an instruction that makes an addend alone."""
        if with_another_chain and not self._start_chain():
            return None
        while self._is_valid and len(self._plain) + len(self._addends) > 1:
            self._plain.sort(key=_order)
            first, second = self._plain[0], self._plain[1:2]
            addend = next((each for each in self._addends if self._adding(each, first)), None)
            if addend and (not second or addend.ready <= max(first.ready, second[0].ready)):
                self._addends.remove(addend)
                self._plain[0] = self._added(first, addend)
            elif second:
                self._plain[:2] = [self._joined(first, second[0])]
            else:
                return None
        total = self._plain[0]
        assert total.register is not None
        self._emit(self._target.builder.move(self._result, total.register), self._root, [total], 1)
        return self._edits if self._is_valid else None

    def _start_chain(self) -> bool:
        for term in self._addends:
            if term.link and (alone := self._target.chains.addend(term.link, self._fresh())):
                self._addends.remove(term)
                self._plain.append(self._emit(alone, term.place, [term], term.sign))
                return True
        return False

    def _joined(self, *both: _Term) -> _Term:
        first, second = sorted(both, key=lambda term: -term.sign)
        assert first.register is not None and second.register is not None
        operands = self._fresh(), first.register, second.register
        made = self._target.chains.joined(self._tree.operator, *operands, first.sign * second.sign)
        return self._emit(made, max(first.place, second.place), both, first.sign)

    def _adding(self, addend: _Term, onto: _Term) -> Instruction | None:
        assert addend.link is not None
        is_as_written = addend.sign * onto.sign == addend.link.sign
        return (
            addend.link.instruction if is_as_written else self._target.chains.opposite(addend.link)
        )

    def _added(self, onto: _Term, addend: _Term) -> _Term:
        model, to = self._adding(addend, onto), self._fresh()
        assert model is not None and addend.link is not None and onto.register is not None
        place, (operand,) = max(onto.place, addend.place), addend.link.signs
        if operand == 0:  # it accumulates in place
            self._edits[place].append(self._target.builder.move(to, onto.register))
        names = {operand: onto.register} | {0: to}
        made = model.with_operands(names.get(n, each) for n, each in enumerate(model.operands))
        return self._emit(made, place, [onto, addend], onto.sign)

    def _emit(self, made: Instruction, place: int, terms: Sequence[_Term], sign: int) -> _Term:
        self._edits[place].append(made)
        self._is_valid &= all(self._lasts(term, place) for term in terms)
        ready = max(term.ready for term in terms) + latency(self._target.core, made)
        return _Term(ready, place, sign, register_operands(made)[0])

    def _lasts(self, term: _Term, place: int) -> bool:
        registers = _addend_inputs(term.link) if term.link else filter(None, [term.register])
        units = {unit for each in registers for unit in each.units}
        others = (n for n in range(term.place, place) if n not in self._edits)
        return all(self._straight.code[n].writes.isdisjoint(units) for n in others)

    def _fresh(self) -> Register:
        return temporary(self._result.bank, next(self._names), "$")


def _order(term: _Term) -> tuple[int, int]:
    return term.ready, term.place
