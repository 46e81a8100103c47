"""Gives the symbolic inputs and outputs of fragments their registers, and says which."""

from __future__ import annotations

from beatwise.analysis.contracts import contracts_for
from beatwise.analysis.fragments import bindings_in, bound, open_fragments
from beatwise.codegen.regalloc.interface import choose_interface
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.program import Program
from beatwise.frontend.source import Source


def with_interfaces(
    source: Source, program: Program, options: ContractOptions
) -> tuple[Source, Program]:
    if not (fragments := open_fragments(source, program, options)):
        return source, program
    # A contract may name the inputs, so it takes some choice to read what it reserves.
    bindings = choose_interface(source.target, fragments, frozenset())
    trial = bound(source, fragments, bindings)
    contracts = contracts_for(*trial, options)
    own = (contracts[each.name] for each in fragments)
    barred = frozenset().union(*(each.reserved | each.platform for each in own))
    if barred.isdisjoint(unit for register in bindings.values() for unit in register.units):
        return trial
    return bound(source, fragments, choose_interface(source.target, fragments, barred))


def describe_interface(source: Source, program: Program, name: str) -> str:
    bindings = bindings_in(source, program, program.routines[name])
    chosen = ", ".join(f"{old}={new}" for old, new in bindings.items())
    return chosen and f"registers chosen for its inputs and outputs: {chosen}"
