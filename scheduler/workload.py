"""A file made ready for analysis or scheduling: its regions, and what must be left alone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from beatwise.contract import Contract
from beatwise.contract_text import contracts_for
from beatwise.contract_values import suggestion
from beatwise.errors import InputError
from beatwise.flow.regions import Region, find_regions, why_unmodelled
from beatwise.flow.surroundings import Surroundings, survey
from beatwise.isa_models.instruction import Address
from beatwise.machine.build import build_program
from beatwise.machine.program import Located, Program
from beatwise.options import Options
from beatwise.report.model import Note
from beatwise.search.operation import Operation, operation_at
from beatwise.search.symbolic import allocate
from beatwise.source import Source, load_source


@dataclass(frozen=True, eq=False)
class Workload:
    options: Options
    source: Source
    program: Program  # as written
    allocated: Program  # the same with physical registers for symbolic ones
    contracts: Mapping[str, Contract]
    functions: tuple[str, ...]  # those that the options select
    regions: Mapping[Region, Surroundings]

    def operations(self, region: Region) -> list[Operation]:
        return [operation_at(self.source, located) for located in region.code]

    def why_kept(self, function: str) -> str | None:
        """Why a function must not be scheduled."""
        contract, asked = self.contracts[function], self.options
        if contract.keep:
            return "its contract says keep"
        named = function in asked.functions or asked.region or contract.origin
        if self.source.from_compiler and not named:
            return "compiler output may hide volatile accesses; name it with --function"
        return self.program.routines[function].pinned

    def barriers(self) -> Iterator[Note]:
        seen = set()
        for name in self.functions:
            for address in self.program.routines[name].body:
                located = self.program.code[address]
                if address not in seen and (reason := why_unmodelled(located)):
                    seen.add(address)
                    text = located.instruction.text
                    yield note_at(located, name, f"nothing moves across '{text}': {reason}")


def prepare(path: Path, options: Options) -> Workload:
    source = load_source(path, options.source, options.core)
    program = build_program(source, options.core)
    contracts = contracts_for(source, program, options.contract)
    functions = select_functions(program, options.functions)
    allocated = allocate(options.core, program, contracts)
    limits = _limits(program, options.region)
    regions = [
        region
        for region in find_regions(source, allocated, frozenset(limits))
        if any(name in functions for name in region.routines)
        if not limits or limits[0] <= region.code[0].address < limits[1]
    ]
    if limits and not regions:
        raise InputError(f"--region {options.region}: there is nothing to schedule in it")
    surroundings = survey(allocated, contracts, regions)
    return Workload(options, source, program, allocated, contracts, functions, surroundings)


def select_functions(program: Program, names: Sequence[str]) -> tuple[str, ...]:
    for name in names:
        if name not in program.routines:
            hint = suggestion(name, program.routines)
            raise InputError(f"{program.name} has no function '{name}'{hint}")
    return tuple(names or program.routines)


def note_at(located: Located, function: str, message: str) -> Note:
    origin = located.origin
    return Note(function, message, origin.file, origin.line) if origin else Note(function, message)


def _limits(program: Program, region: str | None) -> tuple[Address, ...]:
    if region is None:
        return ()
    names = region.split(":")
    if len(names) != 2:
        raise InputError(f"--region takes two labels, as START:END, not '{region}'")
    for name in names:
        if name not in program.labels:
            hint = suggestion(name, program.labels)
            raise InputError(f"--region: {program.name} has no label '{name}'{hint}")
    start, end = (program.labels[name] for name in names)
    if start.base != end.base or start.offset >= end.offset:
        raise InputError(f"--region: '{names[1]}' must follow '{names[0]}' in the same section")
    return start, end
