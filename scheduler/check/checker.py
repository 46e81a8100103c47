"""The `check` command: every property that the contracts of a file speak of."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from beatwise.check.arithmetic.analysis import check_arithmetic
from beatwise.check.arithmetic.definitions import Definitions, Reference
from beatwise.check.callee_saved import check_callee_saved
from beatwise.check.result import Finding
from beatwise.check.secrets.constant_time import analyze, check_constant_time
from beatwise.check.secrets.survey import survey_of
from beatwise.frontend.contract.model import Claims, Contract
from beatwise.frontend.machine.program import Linkage, Program
from beatwise.isa_models.base.core import Core
from beatwise.support.errors import InputError


def check_program(
    program: Program,
    contracts: Mapping[str, Contract],
    core: Core,
    names: Sequence[str],
    reference: Reference | None = None,
    trust: bool = False,
) -> Iterator[Finding]:
    if reference is not None and not any(contracts[name].claims.outputs for name in names):
        raise InputError("a reference needs a function whose contract has an out(...) word")
    definitions, survey = Definitions(trust), survey_of(program, contracts, core)
    for name in names:
        analyses = analyze(program, name, contracts[name], core, survey)
        yield check_constant_time(name, analyses)
        yield from check_arithmetic(program, name, contracts[name], definitions, survey, reference)
        if program.routines[name].linkage is Linkage.EXPORTED:  # others keep no known convention
            yield check_callee_saved(name, analyses)


def entry_points(program: Program, contracts: Mapping[str, Contract]) -> list[str]:
    """A private routine is checked as part of its callers, unless it has claims of its own."""
    return [
        name
        for name, routine in program.routines.items()
        if routine.linkage is not Linkage.INTERNAL or contracts[name].claims != Claims()
    ]
