"""Gives the symbolic inputs and outputs of fragments their registers, and says which."""

from __future__ import annotations

from beatwise.analysis.contracts import contracts_for
from beatwise.analysis.fragments import (
    bindings_in,
    bound,
    bound_alike,
    open_fragments,
    used_by_fragments,
)
from beatwise.codegen.regalloc.interface import choose_interface
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.load import Assembled
from beatwise.frontend.machine.program import Program
from beatwise.frontend.source import Source
from beatwise.isa_models.base.registers import Unit


def with_interfaces(
    source: Source,
    program: Program,
    options: ContractOptions,
    avoided: frozenset[Unit] = frozenset(),
) -> tuple[Source, Program]:
    if not (fragments := open_fragments(source, program, options)):
        return source, program
    # A contract may name the inputs, so it takes some choice to read what it reserves.
    bindings = choose_interface(source.target, fragments, avoided)
    trial = bound(source, fragments, bindings)
    contracts = contracts_for(*trial, options)
    own = (contracts[each.name] for each in fragments)
    barred = avoided.union(*(each.reserved | each.platform for each in own))
    if barred.isdisjoint(unit for register in bindings.values() for unit in register.units):
        return trial
    return bound(source, fragments, choose_interface(source.target, fragments, barred))


def with_one_interface(
    original: tuple[Source, Program], other: tuple[Source, Program], options: ContractOptions
) -> tuple[Assembled, Assembled]:
    """For two symbolic files. Outputs are compared only once they have the same registers."""
    source, program = with_interfaces(*original, options, used_by_fragments(*other))
    bindings = dict(source.options.bindings)
    return Assembled(source, program), bound_alike(*other, bindings) if bindings else Assembled(
        *other
    )


def describe_interface(source: Source, program: Program, name: str) -> str:
    bindings = bindings_in(source, program, program.routines[name])
    chosen = ", ".join(f"{old}={new}" for old, new in bindings.items())
    return chosen and f"registers chosen for its inputs and outputs: {chosen}"
