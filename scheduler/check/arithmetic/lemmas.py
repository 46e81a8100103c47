"""Asks Z3, over the integers, whether a form can leave a range.

Only the youngest atoms keep their definitions. The rest are free within their bounds, which can
add solutions but never hide one.
"""

from __future__ import annotations

from typing import Any

from beatwise.check.arithmetic.forms import Atom, Choice, Form, Interval, Named, Quotient, Threshold
from beatwise.support.interrupts import answer_of, interruptible

_MOST_DEFINED = 12
_EFFORT = 400_000  # in Z3's resource units, which do not depend on the machine


@interruptible
def escape(form: Form, allowed: Interval) -> dict[Atom, int] | bool:
    """False if `form` stays in the range, or values that may take it out, or True if unsure."""
    import z3

    defined = _youngest_definitions(form)
    forms = [form, *(operand for atom in defined for operand in atom.operands)]
    atoms = dict.fromkeys(atom for own in forms for atom, _ in own.terms)
    variables = {atom: z3.Int(f"a{number}") for number, atom in enumerate(atoms)}

    def term(own: Form) -> Any:
        return z3.Sum(z3.IntVal(own.constant), *(k * variables[atom] for atom, k in own.terms))

    solver = z3.SimpleSolver()
    solver.set(rlimit=_EFFORT)
    for atom, variable in variables.items():
        solver.add(atom.low <= variable, variable <= atom.high)
        if atom in defined:
            solver.add(_definition(atom, variable, *map(term, atom.operands)))
    solver.add(z3.Or(term(form) < allowed[0], term(form) > allowed[1]))
    answer = answer_of(solver)
    if answer != z3.sat:
        return bool(answer != z3.unsat)
    model = solver.model()
    return {atom: model.eval(variable, True).as_long() for atom, variable in variables.items()}


def _youngest_definitions(form: Form) -> list[Atom]:
    defined: list[Atom] = []
    rim = {atom for atom, _ in form.terms}
    while len(defined) < _MOST_DEFINED:
        linear = [atom for atom in rim if isinstance(atom, Named | Quotient | Threshold | Choice)]
        if not linear:
            break
        defined.append(youngest := max(linear, key=lambda atom: atom.serial))
        rim = rim - {youngest} | {atom for own in youngest.operands for atom, _ in own.terms}
    return defined


def _definition(atom: Atom, variable: Any, *operands: Any) -> Any:
    import z3

    if isinstance(atom, Quotient):
        remainder = operands[0] - variable * (1 << atom.shift)
        return z3.And(remainder >= 0, remainder < 1 << atom.shift)
    if isinstance(atom, Threshold):
        return variable == z3.If(operands[0] >= atom.threshold, 1, 0)
    if isinstance(atom, Choice):
        return variable == z3.If(operands[0] == 1, *operands[1:])
    return variable == operands[0]
