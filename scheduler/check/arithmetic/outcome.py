"""One execution under a contract, with its inputs and outputs as forms."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from beatwise.check.arithmetic.execution import Execution
from beatwise.check.arithmetic.forms import Atom, Form, cone
from beatwise.check.arithmetic.residues import Residues
from beatwise.check.arithmetic.state import FormState
from beatwise.check.result import place_of
from beatwise.frontend.contract.model import Contract, Numbers
from beatwise.frontend.machine.program import Program
from beatwise.support.verdict import Side


class Elements(NamedTuple):
    numbers: Numbers
    forms: Sequence[Form]

    @property
    def place(self) -> str:
        offset = f"+{self.numbers.offset}" if self.numbers.offset else ""
        return self.numbers.place.removeprefix("&") + offset

    def name(self, index: int) -> str:
        return self.place if self.is_scalar else f"element {index} of {self.place}"

    @property
    def is_scalar(self) -> bool:
        return self.numbers.count is None and len(self.forms) == 1


@dataclass(frozen=True)
class Outcome:
    function: str
    program: Program
    contract: Contract
    state: FormState
    execution: Execution
    inputs: Sequence[Elements]  # without the tables
    outputs: Sequence[Elements]

    @cached_property
    def results(self) -> list[Form]:
        return [form for output in self.outputs for form in output.forms]

    @cached_property
    def atoms(self) -> list[Atom]:
        return cone([*self.results, *(form for own in self.inputs for form in own.forms)])

    @cached_property
    def residues(self) -> Mapping[int, Residues]:
        return {q: Residues(self.results, q) for q in self.contract.claims.moduli or (0,)}

    def source_of(self, form: Form) -> Side | None:
        maker = self.execution.makers.get(form)
        return place_of(maker.at) if maker else None

    def named_results(self) -> Iterator[tuple[str, Form]]:
        for output in self.outputs:
            yield from ((output.name(index), form) for index, form in enumerate(output.forms))
