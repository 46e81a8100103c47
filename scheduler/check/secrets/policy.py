"""What is secret on entry, by default and by the contract."""

from __future__ import annotations

from functools import cached_property

from beatwise.check.secrets.state import Key, State
from beatwise.check.secrets.values import DECLARED, PUBLIC, STACK, SYMBOL, Value, rooted
from beatwise.contract import Contract
from beatwise.isa_models.instruction import Address
from beatwise.isa_models.registers import ALL_UNITS, CORE_UNITS, FP_UNITS, unit_width
from beatwise.isa_models.word import const, ones
from beatwise.machine.program import Program

STACK_ARGUMENTS = range(0, 128, 4)


class Policy:
    def __init__(self, program: Program, contract: Contract) -> None:
        self.program, self.contract = program, contract
        claims = contract.claims
        arrays = [each for each in claims.inputs if each.count is not None]
        self.tables = [each for each in arrays if each.table is not None]
        # A table makes its whole buffer public only if nothing else is said to lie there.
        mixed = {each.place for each in (*arrays, *claims.outputs) if each not in self.tables}
        self.constant = {each.place for each in self.tables if not each.offset} - mixed
        self.public = (claims.public_buffers | self.constant) - claims.secret_buffers

    def entry_state(self) -> State:
        values: dict[Key, Value] = dict.fromkeys(ALL_UNITS, PUBLIC)
        values |= {unit: self._argument(unit) for unit in (*CORE_UNITS, *FP_UNITS)}
        values |= {offset: self._argument(f"sp+{offset}") for offset in STACK_ARGUMENTS}
        values["FPSCR.LTPSIZE"] = Value(0, const(4, 3))
        for fact in self.contract.assumptions:
            fixed = fact.relation == "==" and fact.modulus is None and fact.register != STACK
            if fixed and isinstance(fact.bound, int):
                values[fact.register] = Value(0, const(fact.bound))
        for name in self.contract.claims.secret_arguments:
            key = int(name[3:]) & ~3 if name.startswith("sp+") else name
            values[key] = Value(ones(unit_width(name)))
        return State(values)

    def _argument(self, name: str) -> Value:
        return rooted(DECLARED + name if name in self.public else name)

    @cached_property
    def secret_data(self) -> dict[str, list[range]]:
        """By section: what the contract calls secret, and variables, which start as zeros."""
        declared = self._addresses(self.contract.claims.secret_buffers)
        public = self._addresses(self.public)
        spans: dict[str, list[range]] = {}
        for name, section in self.program.sections.items():
            own = {address.offset for address in declared if address.base == name}
            if not own and not section.writable:
                continue
            labelled = {at.offset for at in self.program.labels.values() if at.base == name}
            starts = sorted({0, *labelled})
            ends = [*starts[1:], len(section.content)]
            for start, end in zip(starts, ends, strict=True):
                span = range(start, end)
                blank = not any(section.content[at] or at in section.pointers for at in span)
                variable = section.writable and blank and Address(name, start) not in public
                if span and (start in own or variable):
                    spans.setdefault(name, []).append(span)
        return spans

    def _addresses(self, roots: frozenset[str]) -> set[Address]:
        names = (root[1:] for root in roots if root.startswith(SYMBOL))
        return {self.program.labels[name] for name in names if name in self.program.labels}
