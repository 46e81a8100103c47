"""Asks Z3 whether two sequences leave the same state, from the records' semantics alone."""

from collections import defaultdict

from beatwise.isa_models.base.word import Opaque, call, concat, const, node, substitute, var, walk
from beatwise.isa_models.thumb.registers import REGISTERS
from beatwise.verify.trusted.smt import queries_for, solve
from tests.isa_models.interpreter import variable

_BYTE_AT = Opaque("memory", 8, lambda address: 0)
_EFFORT = 50_000_000


class Machine:
    """Units and memory as terms. The accesses are unconditional."""

    def __init__(self, values):
        self.values = dict(values)
        self.stores = []  # (address, byte), oldest first
        self.touched = defaultdict(list)  # addresses of bytes, by whether they are stored
        self.aligned = const(1, 1)  # no access so far has faulted

    def __getitem__(self, unit):
        return self.values.get(unit, var(("entry", unit), REGISTERS.width(unit)))

    def byte_at(self, address):
        value = call(_BYTE_AT, address)
        for where, byte in self.stores:
            value = node("select", 8, (node("eq", 1, (where, address)), byte, value))
        return value

    def run(self, code):
        for instruction in code:
            effect = instruction.effect
            assert not effect.opaque and effect.branch is None
            terms = {variable(place): self[instruction.unit(place)] for place in effect.inputs}
            for access in effect.accesses:
                self._access(access, terms)
            new = {instruction.unit(place): substitute(v, terms) for place, v in effect.writes}
            new |= {unit: self[unit] | substitute(v, terms) for unit, v in effect.accumulates}
            self.values |= new
        return self

    def _access(self, access, terms):
        assert access.enable is const(-1, access.size)
        start = substitute(access.address, terms)
        addresses = [start + offset for offset in range(access.size)]
        self.touched[access.store] += addresses
        self.aligned &= (start & access.alignment - 1).eq(0)
        if access.store:
            value = substitute(access.value, terms)
            self.stores += ((at, value.bits(8 * i, 8)) for i, at in enumerate(addresses))
        else:
            terms[access.value] = concat(*map(self.byte_at, addresses))


def proves_equal(old, new, ignored=()):
    """Whether, unless `old` faults, `new` does not, and all but the `ignored` units agree."""
    units = sorted({*old.values, *new.values} - {*ignored})
    anywhere = var("anywhere")
    pairs = [(old[unit], new[unit]) for unit in units]
    pairs.append((old.byte_at(anywhere), new.byte_at(anywhere)))
    # Raw nodes, so that Z3 decides and not the simplifier.
    same = new.aligned
    for pair in pairs:
        same = node("and", 1, (same, node("eq", 1, pair)))
    footprints = [{kind: set(m.touched[kind]) for kind in (False, True)} for m in (old, new)]
    return _is_impossible([old.aligned, ~same]) and footprints[0] == footprints[1]


def _is_impossible(conditions):
    """First with any value for each product, which is enough where both sides have the same."""
    free = {part: var(part, part.width) for part in walk(conditions) if part.op == "mul"}
    ways = ([substitute(each, free) for each in conditions], conditions) if free else [conditions]
    return any(solve(query, _EFFORT) is False for way in ways for query in queries_for(way))
