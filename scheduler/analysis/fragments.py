"""The symbolic inputs and outputs of fragments.

No caller fixes their registers, so they are chosen first. The file is then read again with those
registers in place of the names, and that is the source which is scheduled and proved against.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from beatwise.analysis.liveness import Live, analyze_liveness, bytes_of
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.build import build_program
from beatwise.frontend.machine.control import is_call, transfer
from beatwise.frontend.machine.load import Assembled
from beatwise.frontend.machine.placeholders import symbolic_registers
from beatwise.frontend.machine.program import Linkage, Located, Program, Routine
from beatwise.frontend.source.bindings import recorded_bindings, spelled_with
from beatwise.frontend.source.lines import BRACKETED
from beatwise.frontend.source.loading import with_bindings
from beatwise.frontend.source.model import Source
from beatwise.isa_models.base.effect import Transfer
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.registers import Register, Unit
from beatwise.support.errors import InputError

Bindings = Mapping[Register, Register]


@dataclass(frozen=True)
class Fragment:
    name: str
    code: Sequence[Located]
    interface: Sequence[Register]  # its inputs and outputs, in the order of their first use

    @property
    def occupied(self) -> frozenset[Unit]:
        """The registers that its code uses already."""
        return frozenset(unit for at in self.code for unit in _named(at.instruction))


def open_fragments(source: Source, program: Program, options: ContractOptions) -> list[Fragment]:
    """Those that use a symbolic input or output. A name means one register in all of them."""
    routines = program.routines.values() if source.symbolic else ()
    code = {each.name: _code(program, each) for each in routines if is_fragment(program, each)}
    if not code:
        return []
    unstated = dict.fromkeys(program.routines, Contract.unstated(program.target.abi))
    live = analyze_liveness(program, unstated, code)
    stated, shared = _named_by_contracts(source, options), set[Register]()
    for name, own in code.items():
        arriving = live.before[program.routines[name].entry]
        inputs = [each for each in _names(own) if arriving & bytes_of(each.units)]
        if any(reads_unwritten(own, each) for each in inputs) or stated.intersection(_names(own)):
            shared.update(inputs, stated, _results(own, live.after))
    _refuse_use_in_functions(program, code, shared)
    fragments = (
        Fragment(name, own, [each for each in _names(own) if each in shared])
        for name, own in code.items()
    )
    return [each for each in fragments if each.interface]


def is_fragment(program: Program, routine: Routine) -> bool:
    """Code that nothing calls, and that can end only by running into what follows it."""
    exits = (to for at in routine.body for to in program.successors[at] if to not in program.code)
    return (
        routine.linkage is Linkage.UNKNOWN
        and not routine.called_here
        and all(to.base == routine.entry.base for to in exits)
        and not any(
            is_call(at) or transfer(at) is Transfer.INDIRECT_JUMP for at in _code(program, routine)
        )
    )


def reads_unwritten(code: Sequence[Located], name: Register) -> Located | None:
    """For a name that is live on entry: its first use, unless that is a guarded write."""
    first = next(each for each in code if name in each.instruction.operands)
    instruction = first.instruction
    guarded = instruction.condition or instruction.predicate or instruction.tail
    writes = not instruction.writes.isdisjoint(name.units)
    return None if writes and (guarded or instruction.effect.branch) else first


def bound(
    source: Source, fragments: Sequence[Fragment], bindings: Bindings
) -> tuple[Source, Program]:
    """The file with a register for each input and output, if that keeps its meaning."""
    for fragment in fragments:
        taken = set(fragment.occupied | source.target.registers.fixed)
        for name in fragment.interface:
            origin = next(at.origin for at in fragment.code if name in at.instruction.operands)
            if name not in bindings:
                advice = f"the other file lacks a line `// beatwise chose {name}=REGISTER`"
                raise InputError(f"{name} is an input or output, and {advice}", origin)
            if not taken.isdisjoint(bindings[name].units):
                raise InputError(f"{name} cannot be {bindings[name]}, which is in use", origin)
            taken.update(bindings[name].units)
    used = {name: bindings[name] for fragment in fragments for name in fragment.interface}
    again = with_bindings(source, used)
    return again, build_program(again)


def bound_like(original: Assembled, other: Source | None, options: ContractOptions) -> Assembled:
    """`original` with the registers that `other` says were chosen, unless it is symbolic too."""
    source, program = original
    recorded = recorded_bindings(other) if other and source and source.symbolic else {}
    if source is None or (other and other.symbolic and not recorded):
        return original
    fragments = open_fragments(source, program, options)
    return Assembled(*bound(source, fragments, recorded)) if fragments else original


def in_bound_terms(
    source: Source | None, options: ContractOptions
) -> tuple[Source | None, ContractOptions]:
    """With the chosen registers in the words of contracts. An output keeps those of its source."""
    bindings = dict(source.options.bindings) or recorded_bindings(source) if source else {}
    if source is None or not bindings:
        return source, options
    spell = partial(spelled_with, bindings=bindings, target=source.target)
    annotations = tuple(replace(each, words=spell(each.words)) for each in source.annotations)
    return replace(source, annotations=annotations), replace(
        options,
        live_out=options.live_out and spell(options.live_out),
        scratch=options.scratch and spell(options.scratch),
        assume=tuple(map(spell, options.assume)),
        words=tuple(map(spell, options.words)),
    )


def bindings_in(source: Source | None, program: Program, routine: Routine) -> Bindings:
    """Those that a routine of the bound file uses."""
    if source is None or not source.options.bindings:
        return {}
    named = source.layout.respelled
    used = {name for at in _code(program, routine) for name in named.get(at.statement or 0, ())}
    return {name: home for name, home in source.options.bindings if name in used}


def refuse_reserved(original: Assembled, contracts: Mapping[str, Contract]) -> None:
    for name, routine in original.program.routines.items():
        for old, new in bindings_in(*original, routine).items():
            if not contracts[name].reserved.isdisjoint(new.units):
                raise InputError(f"{old} cannot be {new}, which is reserved")


def temporaries(source: Source | None, program: Program, routine: Routine) -> frozenset[Unit]:
    """What a fragment with symbolic inputs may overwrite: no code stands around it yet."""
    if not bindings_in(source, program, routine):
        return frozenset()
    registers = program.target.registers
    named = {unit for at in _code(program, routine) for unit in _named(at.instruction)}
    kept = named | program.target.abi.platform | {registers.sp, registers.link}
    return frozenset(registers.data_units) - kept


def _code(program: Program, routine: Routine) -> list[Located]:
    return [program.code[address] for address in routine.body]


def _names(code: Sequence[Located]) -> list[Register]:
    return list(dict.fromkeys(name for at in code for name in symbolic_registers(at.instruction)))


def _named(instruction: Instruction) -> set[Unit]:
    registers = (operand for operand in instruction.operands if isinstance(operand, Register))
    return {u for each in registers for u in each.units} | instruction.reads | instruction.writes


def _results(code: Sequence[Located], live_after: Mapping[Address, Live]) -> Iterator[Register]:
    """The names whose last use is a write that nothing reads."""
    last = {name: at for at in code for name in symbolic_registers(at.instruction)}
    for name, at in last.items():
        is_read = live_after[at.address] & bytes_of(name.units)
        if not is_read and not at.instruction.writes.isdisjoint(name.units):
            yield name


def _named_by_contracts(source: Source, options: ContractOptions) -> set[Register]:
    texts = [options.live_out or "", *options.assume, *options.words]
    texts += (annotation.words for annotation in source.annotations)
    names = BRACKETED.findall(" ".join(texts))
    return set(filter(None, map(source.target.registers.parse, names)))


def _refuse_use_in_functions(
    program: Program, fragments: Collection[str], shared: Collection[Register]
) -> None:
    functions = (each for each in program.routines.values() if each.name not in fragments)
    for at in (at for each in functions for at in _code(program, each)):
        for name in (name for name in symbolic_registers(at.instruction) if name in shared):
            message = f"{name} is an input or output of a fragment, so a function cannot use it"
            raise InputError(message, at.origin)
