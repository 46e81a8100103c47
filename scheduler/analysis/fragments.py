"""The symbolic inputs and outputs of fragments.

No caller fixes their registers, so they are chosen first. The file is then read again with those
registers in place of the names, and that is the source which is scheduled and proved against.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from beatwise.analysis.liveness import Live, analyze_liveness, bytes_of, read_and_overwritten
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.contract.reading import ContractOptions, annotations_by_entry
from beatwise.frontend.contract.values import units_named_in
from beatwise.frontend.machine.build import build_program
from beatwise.frontend.machine.control import is_call, transfer
from beatwise.frontend.machine.load import Assembled
from beatwise.frontend.machine.placeholders import symbolic_registers
from beatwise.frontend.machine.program import Linkage, Located, Program, Routine
from beatwise.frontend.source.bindings import recorded_bindings, spelled_with
from beatwise.frontend.source.builds import compilers_builds
from beatwise.frontend.source.lines import BRACKETED
from beatwise.frontend.source.loading import with_bindings
from beatwise.frontend.source.model import Annotation, Source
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
    occupied: frozenset[Unit]  # what its code, its contract or another build gives a meaning


def open_fragments(source: Source, program: Program, options: ContractOptions) -> list[Fragment]:
    """Those that use a symbolic input or output. A name means one register in all of them."""
    if not (code := _fragments(source, program)):
        return []
    unstated = dict.fromkeys(program.routines, Contract.unstated(program.target.abi))
    live = analyze_liveness(program, unstated, code)
    stated, shared = _named_by_contracts(source, options), set[Register]()
    for name, own in code.items():
        arriving = live.before[program.routines[name].entry]
        inputs = [each for each in _names(own) if arriving & bytes_of(each.units)]
        if any(_is_input(own, each) for each in inputs) or stated.intersection(_names(own)):
            shared.update(inputs, stated, _results(program, own))
    _refuse_use_in_functions(program, code, shared)
    comments, fragments = annotations_by_entry(source, program), []
    for name, own in code.items():
        if interface := [each for each in _names(own) if each in shared]:
            words = _words(options, comments.get(program.routines[name].entry, ()))
            described = units_named_in(BRACKETED.sub("", words), program.target.registers)
            fragments.append(Fragment(name, own, interface, described | _in_use(source, own)))
    return fragments


def used_by_fragments(source: Source, program: Program) -> frozenset[Unit]:
    return _in_use(source, [at for own in _fragments(source, program).values() for at in own])


def _fragments(source: Source, program: Program) -> dict[str, list[Located]]:
    routines = program.routines.values() if source.symbolic else ()
    return {each.name: _code(program, each) for each in routines if is_fragment(program, each)}


def _in_use(source: Source, code: Sequence[Located]) -> frozenset[Unit]:
    """By this code, and by the arms of conditionals that only another compiler takes."""
    seen = {(each.origin, each.text) for each in source.statements}
    others = (each for build in compilers_builds(source).each for each in build.sources)
    arms = (own for each in others for own in each.statements if (own.origin, own.text) not in seen)
    instructions = [at.instruction for at in code]
    instructions += (each.instruction for each in arms if each.instruction)
    return frozenset(unit for each in instructions for unit in _named(each))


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


def _is_input(code: Sequence[Located], name: Register) -> bool:
    """A guarded write is a read as well if it accumulates."""
    first = next(at.instruction for at in code if name in at.instruction.operands)
    read, _ = read_and_overwritten(replace(first, condition=None, predicate=None, tail=None))
    return bool(reads_unwritten(code, name) or read & bytes_of(name.units))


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
                reason = "which the code or the contract uses for something else"
                raise InputError(f"{name} cannot be {bindings[name]}, {reason}", origin)
            taken.update(bindings[name].units)
    used = {name: bindings[name] for fragment in fragments for name in fragment.interface}
    again = with_bindings(source, used)
    return again, build_program(again)


def bound_as_recorded(
    original: Assembled, recorded: Bindings, options: ContractOptions
) -> Assembled:
    """With the registers that another file says were chosen."""
    source, program = original
    fragments = open_fragments(source, program, options) if source else []
    return Assembled(*bound(source, fragments, recorded)) if source and fragments else original


def bound_alike(source: Source, program: Program, bindings: Bindings) -> Assembled:
    """A file in which these names mean what they do in another."""
    _refuse_use_in_functions(program, _fragments(source, program), bindings)
    again = with_bindings(source, bindings)
    return Assembled(again, build_program(again))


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


def _results(program: Program, code: Sequence[Located]) -> list[Register]:
    """The names whose last use is a write, on some way to the end. An accumulator is one."""
    before: dict[Address, list[Located]] = defaultdict(list)
    for at in code:
        for to in program.successors[at.address]:
            before[to].append(at)
    unused: dict[Address, Live] = {to: -1 for to in before if to not in program.code}
    pending, written = list(unused), 0
    while pending:
        to = pending.pop()
        for at in before[to]:
            own, known = at.instruction, unused.get(at.address, 0)
            written |= 0 if own.effect.branch else unused[to] & bytes_of(own.writes)
            unused[at.address] = known | unused[to] & ~bytes_of(_named(own))
            pending += [at.address] if unused[at.address] != known else []
    return [name for name in _names(code) if written & bytes_of(name.units)]


def _words(options: ContractOptions, comments: Iterable[Annotation]) -> str:
    """Those that say what registers hold."""
    texts = [options.live_out or "", options.scratch or "", *options.assume, *options.words]
    return re.sub(r"\bborrow\s*=\s*\S+", "", " ".join((*texts, *(c.words for c in comments))))


def _named_by_contracts(source: Source, options: ContractOptions) -> set[Register]:
    names = BRACKETED.findall(_words(options, source.annotations))
    return set(filter(None, map(source.target.registers.parse, names)))


def _refuse_use_in_functions(
    program: Program, fragments: Collection[str], shared: Collection[Register]
) -> None:
    functions = (each for each in program.routines.values() if each.name not in fragments)
    for at in (at for each in functions for at in _code(program, each)):
        for name in (name for name in symbolic_registers(at.instruction) if name in shared):
            message = f"{name} is an input or output of a fragment, so a function cannot use it"
            raise InputError(message, at.origin)
