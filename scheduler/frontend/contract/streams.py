"""The streams of a loop, of which the contract word `streams` speaks."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import dropwhile

from beatwise.frontend.contract.model import Alias
from beatwise.frontend.machine.control import is_call
from beatwise.frontend.machine.graph import predecessors
from beatwise.frontend.machine.program import Located, Program
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, base_and_offset, linear, signed, summands, var


@dataclass(frozen=True, eq=False)
class Stream:
    """The accesses at constant offsets from one pointer, which moves by a constant step."""

    step: int
    start: int  # the lowest of those offsets
    stores: bool
    starts_there: bool  # in every run. Otherwise its first pass may leave that offset out.

    def keeps_from(self, other: Stream, alias: Alias) -> bool:
        """Whether the word says anything of these two."""
        alike = self.step == other.step and self.starts_there and other.starts_there
        return alias is Alias.NONE or (alias is Alias.INPLACE and alike)


@dataclass(frozen=True, eq=False)
class StreamLoop:
    """A loop with no call in it, and no branch but ways out."""

    body: tuple[Located, ...]

    @property
    def head(self) -> Address:
        return self.body[0].address

    @cached_property
    def members(self) -> Mapping[Address, tuple[Stream, int]]:
        """By instruction, its stream, and how far into that its first access lies."""
        return dict(_members(self.body))


@lru_cache(maxsize=4)
def stream_loops(program: Program) -> Mapping[Address, StreamLoop]:
    jumps = ((at, to) for at, targets in program.successors.items() for to in targets)
    run = {at for routine in program.routines.values() for at in routine.body}  # so no padding
    loops, sources = {}, predecessors(run, program.successors)
    entries = {routine.entry for routine in program.routines.values()}
    for head in {to for at, to in jumps if to <= at and to.base == at.base} & run:
        body = tuple(_straight_from(program, head))
        inside = {at.address for at in body}
        exits = (to for at in body[:-1] for to in program.successors[at.address][:-1])
        closed = body and head in program.successors[body[-1].address] and inside.isdisjoint(exits)
        if closed and _is_whole(body, sources, entries):
            loops[head] = StreamLoop(body)
    return loops


def _is_whole(
    body: Sequence[Located], sources: Mapping[Address, Sequence[Address]], entries: Set[Address]
) -> bool:
    """Whether each way in starts a run, and does so with the accesses of a whole pass.

    A way in that only the loop itself leads to is part of the loop.
    """
    inside = {at.address for at in body}
    for place, at in enumerate(body):
        outside = [source for source in sources[at.address] if source not in inside]
        parts = body[:place], body[place:]
        if (outside or at.address in entries) and all(map(_has_access, parts)):
            return False
        if not all(_is_reached(source, sources, entries, inside) for source in outside):
            return False
    return True


def _has_access(code: Sequence[Located]) -> bool:
    return any(at.instruction.effect.accesses for at in code)


def _is_reached(
    place: Address,
    sources: Mapping[Address, Sequence[Address]],
    entries: Set[Address],
    avoided: Set[Address],
) -> bool:
    seen, pending = {place, *avoided}, [place]
    while pending:
        if (at := pending.pop()) in entries:
            return True
        pending += (source for source in sources[at] if source not in seen)
        seen.update(sources[at])
    return False


def loop_label(program: Program, head: Address) -> str | None:
    """One by which a contract can name the loop. A numeric label may be used many times."""
    names = (name for name, address in program.labels.items() if address == head)
    return next((name for name in names if not name[0].isdigit()), None)


def _straight_from(program: Program, head: Address) -> Iterator[Located]:
    at = program.code.get(head)
    while at is not None and not (is_call(at) or at.instruction.effect.opaque):
        yield at
        successors = program.successors[at.address]
        goes_on = head not in successors and successors[-1:] == (at.following,)
        at = program.code.get(at.following) if goes_on else None


def _members(body: Sequence[Located]) -> Iterator[tuple[Address, tuple[Stream, int]]]:
    values: dict[Unit, Word | None] = {}  # those that a pass has changed; None unless a sum
    places: dict[Word, dict[Address, list[int]]] = {}
    for at in body:
        effect, unit = at.instruction.effect, at.instruction.unit
        inputs = {
            variable: values.get(name, var(name, variable.width))
            for variable, place in effect.inputs_by_variable.items()
            if (name := unit(place)) is not None
        }
        addresses = [_sum_of(access.address, inputs) for access in effect.accesses]
        known = [base_and_offset(each) for each in addresses if each is not None]
        if len(known) == len(addresses) and len({base for base, _ in known}) == 1:
            places.setdefault(known[0][0], {})[at.address] = [offset for _, offset in known]
        values |= {unit(place) or "": _sum_of(term, inputs) for place, term in effect.writes}
    stores = {at.address for at in body if any(own.store for own in at.instruction.effect.accesses)}
    gathers = {at.address for at in body if _is_gather(at)}
    for base, offsets in places.items():
        if not gathers.isdisjoint(offsets):
            continue  # the word says nothing of one, even where its offsets are seen to be constant
        after = {atom: values.get(atom.detail, atom) for atom, _ in summands(base)[1]}
        if (moved := _sum_of(base, after)) is not None and (moved - base).op == "const":
            step = signed((moved - base).detail, base.width)
            start = min(map(min, offsets.values()))
            is_certain = any(start in offsets[at] for at in _certain(body, offsets))
            stream = Stream(step, start, not stores.isdisjoint(offsets), is_certain)
            yield from ((at, (stream, own[0] - start)) for at, own in offsets.items())


def _is_gather(at: Located) -> bool:
    return len({base_and_offset(own.address)[0] for own in at.instruction.effect.accesses}) > 1


def _certain(body: Sequence[Located], members: Container[Address]) -> Iterator[Address]:
    """The members that run in each pass that comes to the first of them."""
    for at in dropwhile(lambda at: at.address not in members, body):
        own = at.instruction
        if at.address in members and not (own.condition or own.predicate):
            yield at.address
        if own.effect.branch is not None:
            return


def _sum_of(term: Word, inputs: Mapping[Word, Word | None]) -> Word | None:
    constant, atoms = summands(term)
    parts = [(inputs.get(atom), coefficient) for atom, coefficient in atoms]
    known = [(value, coefficient) for value, coefficient in parts if value is not None]
    return linear(term.width, constant, known) if len(known) == len(parts) else None
