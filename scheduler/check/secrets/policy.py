"""What is secret on entry, by default and by the contract."""

from __future__ import annotations

from beatwise.check.secrets.flows import DECLARED, STACK, Flow, Way
from beatwise.check.secrets.state import Key, Lead, Source, TaintState
from beatwise.check.secrets.values import PUBLIC, Value, rooted
from beatwise.check.variables import Survey, Variables
from beatwise.frontend.contract.addresses import field_name
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.program import Program
from beatwise.isa_models.base.word import const, ones

STACK_ARGUMENTS = range(0, 128, 4)


class Policy:
    def __init__(self, program: Program, contract: Contract, survey: Survey) -> None:
        self.program, self.contract = program, contract
        claims = contract.claims
        arrays = [each for each in claims.inputs if each.count is not None]
        self.tables = [each for each in arrays if each.table is not None]
        # A table makes its whole buffer public only if nothing else is said to lie there.
        mixed = {each.place for each in (*arrays, *claims.outputs) if each not in self.tables}
        self.constant = {each.place for each in self.tables if not each.offset} - mixed
        self.public = (claims.public_buffers | self.constant) - claims.secret_buffers
        self.variables = Variables(program, survey, claims.secret_buffers, self.public)

    def pointer_at(self, root: str, offset: int) -> str | None:
        """The field there, if the contract names it: a pointer is public, as an argument is."""
        field, contract = field_name(root, offset), self.contract
        is_named = field in contract.buffers and root not in contract.claims.secret_buffers
        return field if is_named else None

    def entry_state(self) -> TaintState:
        file = self.program.target.registers
        values: dict[Key, Value] = dict.fromkeys(file.units, PUBLIC)
        values |= {unit: self._argument(unit) for unit in file.data_units}
        values[file.sp] = rooted(STACK)
        values |= {offset: self._argument(file.stack_word(offset)) for offset in STACK_ARGUMENTS}
        for unit in sorted(file.flags | file.lane_flags):
            values[unit] = Value(flows=frozenset([Flow(unit, Way.MIXED)]))
        tail, off = file.tail_size
        values[tail] = Value(0, const(off, file.width(tail)))
        for fact in self.contract.assumptions:
            fixed = fact.relation == "==" and fact.modulus is None and fact.register != file.sp
            if fixed and isinstance(fact.bound, int):
                values[fact.register] = Value(0, const(fact.bound))
        trails: dict[Key, Lead] = {}
        for name in self.contract.claims.secret_arguments:
            key = name if (offset := file.stack_offset(name)) is None else offset & ~3
            values[key], trails[key] = Value(ones(file.width(name))), Source(name, by_value=True)
        return TaintState(values, trails)

    def _argument(self, name: str) -> Value:
        return rooted(DECLARED + name if name in self.public else name)
