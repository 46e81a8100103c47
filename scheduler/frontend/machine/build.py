"""Builds a Program from source or from an ELF image."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Set
from dataclasses import replace

from beatwise.frontend.machine.assembly import Assembly
from beatwise.frontend.machine.control import find_successors, is_call, mark_tails
from beatwise.frontend.machine.cross_check import checked_assembly
from beatwise.frontend.machine.decode import Decoded, decode, error_at
from beatwise.frontend.machine.elf import Image
from beatwise.frontend.machine.encodings import check_encodings
from beatwise.frontend.machine.placeholders import restore_symbolic
from beatwise.frontend.machine.program import Located, Program, Routine
from beatwise.frontend.machine.reach import check_reach
from beatwise.frontend.machine.routines import RoutineFinder
from beatwise.frontend.source import Source
from beatwise.frontend.source.model import Statement, StatementKind
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.operands import Address, Expression, InstructionError
from beatwise.isa_models.base.rules import check_instruction
from beatwise.support.collector import collector_paused
from beatwise.support.errors import Origin

_CURRENT_ADDRESS = re.compile(r"(?<![\w.$])\.(?![\w.$])")
_ANY_LABEL = re.compile(r"(?<!\w)[A-Za-z_.$]|\b\d+[bf]\b")
_PLAIN_LABEL = re.compile(r"[\w.$]+|\".*\"")


@collector_paused()
def build_program(source: Source, *, for_timing: bool = False) -> Program:
    """The machine code that LLVM makes of `source`, with each instruction tied to its statement.

    Alignment padding appears as `nop`s, and `.inst` as what it encodes; the statement of either
    is of kind DATA. With `for_timing`, a branch into the middle of an instruction is no error,
    and counts as never taken. Such a program must be neither scheduled nor proved.
    """
    assembly, trusted = checked_assembly(source)
    decoding = decode(assembly.image, assembly.origin_at)
    for address, reason in decoding.failures.items():
        if not _is_padding(_statement_at(assembly, address)):
            raise error_at(address, reason, assembly.origin_at(address))
    code = {decoded.address: _located(decoded, assembly) for decoded in decoding.instructions}
    statements = {address: _statement_at(assembly, address) for address in code}
    padding = {address for address in code if _is_padding(statements[address])}
    image, code = _zeros_as_data(assembly.image, code, padding)
    padding &= code.keys()
    sections = {
        name: replace(section, aligned=assembly.alignments(name), padding=assembly.padding(name))
        for name, section in image.sections.items()
    }
    image = replace(image, sections=sections)
    _check_raw({at for at in code.keys() - padding if _is_raw(statements[at])}, code, image)
    check_reach(assembly, code)
    fixed = {at for at in code if _has_fixed_distance(code[at], statements[at], code)}
    successors = find_successors(code, image.sections)
    if for_timing:
        successors = {
            address: tuple(target for target in targets if not _splits_instruction(target, code))
            for address, targets in successors.items()
        }
    finder = RoutineFinder(image, code, successors, assembly.labels(), padding, fixed)
    return _finish(finder, decoding.failures, assembly.origin_at, trusted)


@collector_paused()
def program_from_image(image: Image) -> Program:
    """The machine code of an object file. What cannot be decoded is an error only if it can run."""
    decoding = decode(image, lambda _: None)
    functions = _functions_by_address(image)
    code = {
        decoded.address: Located(*decoded, function=functions.get(decoded.address))
        for decoded in decoding.instructions
    }
    labels = {name: symbol.address for name, symbol in image.symbols.items()}
    padding = {address for address, located in code.items() if _fills_gap(located, image)}
    image, code = _zeros_as_data(image, code, padding)
    padding &= code.keys()
    successors = find_successors(code, image.sections)
    finder = RoutineFinder(image, code, successors, labels, padding, frozenset())
    program = _finish(finder, decoding.failures, lambda _: None, ())
    _check_raw({at for one in program.routines.values() for at in one.body}, code, image)
    return program


def _functions_by_address(image: Image) -> dict[Address, tuple[str, int]]:
    step = image.target.decoder.ALIGNMENT
    return {
        Address(base, offset): (name, start)
        for name, ((base, start), is_function, _, size) in image.symbols.items()
        if is_function and base in image.sections
        for offset in range(start, min(start + size, len(image.sections[base].content)), step)
    }


def _zeros_as_data(
    image: Image, code: Mapping[Address, Located], padding: Set[Address]
) -> tuple[Image, dict[Address, Located]]:
    """LLVM counts the zeros that align a literal pool as code, where they would read `movs`."""
    kept, step = dict(code), image.target.decoder.ALIGNMENT
    sections = {}
    for name, section in image.sections.items():
        runs = []
        for run in section.data_runs:
            start = run.start
            while (before := Address(name, start - step)) in padding and _is_zero(before, image):
                del kept[before]
                start -= step
            runs.append(range(start, run.stop))
        sections[name] = replace(section, data_runs=tuple(runs))
    return replace(image, sections=sections), kept


def _is_zero(address: Address, image: Image) -> bool:
    end = address.offset + image.target.decoder.ALIGNMENT
    return not any(image.sections[address.base].content[address.offset : end])


def _finish(
    finder: RoutineFinder,
    failures: Mapping[Address, str],
    origin_at: Callable[[Address], Origin | None],
    trusted: tuple[str, ...],
) -> Program:
    image, successors = finder.image, finder.successors
    routines = finder.routines()
    reached = {address for routine in routines.values() for address in routine.body}
    starts = (symbol.address for symbol in image.symbols.values())
    ends = (target for at in reached for target in (*successors[at], finder.code[at].target))
    if undecoded := failures.keys() & {*starts, *ends}:
        raise error_at(min(undecoded), failures[min(undecoded)], origin_at(min(undecoded)))
    _check_ways_out(finder, routines, reached)
    return Program(
        name=image.name,
        target=image.target,
        code=mark_tails(image.target, finder.code, successors, routines.values()),
        successors=successors,
        sections=image.sections,
        labels=finder.labels,
        routines=routines,
        trusted=trusted,
        exported=frozenset(name for name, symbol in image.symbols.items() if symbol.exported),
        declarations=image.declarations,
    )


def _check_ways_out(
    finder: RoutineFinder, routines: Mapping[str, Routine], reached: Set[Address]
) -> None:
    """Refuses control flow that the graph would not show truly."""
    code, successors = finder.code, finder.successors
    order = list(code)
    governed = {
        member
        for position, address in enumerate(order, 1)
        for member in order[position : position + code[address].instruction.block_length]
    }
    for name, routine in routines.items():
        if routine.entry in governed:
            message = f"`{name}` can be entered here, inside an IT or VPT block"
            raise error_at(routine.entry, message, code[routine.entry].origin)
    for address in sorted(reached):
        located = code[address]
        jumps = (located.target,) if is_call(located) else successors[address]
        for target in jumps:
            if target is None or target.base not in finder.image.sections:
                continue
            if target in governed and target != located.following:
                problem = "this jumps into an IT or VPT block"
            elif _splits_instruction(target, code):
                problem = (
                    f"this jumps into the middle of an instruction{_label_hint(located, finder)}"
                )
            elif target not in code and not _may_end_at(target, located, finder, reached):
                problem = "execution runs from here into data; write instructions with .inst"
            else:
                continue
            raise error_at(address, problem, located.origin)


def _splits_instruction(target: Address, code: Mapping[Address, Located]) -> bool:
    if target in code:
        return False
    around = code.get(Address(target.base, target.offset - 2))
    return around is not None and around.size > 2


def _label_hint(branch: Located, finder: RoutineFinder) -> str:
    """Assemblers take the `2` of `wls lr, r0, 2` for a distance, where `2f` is meant."""
    assert branch.target is not None
    distance = branch.target.offset - branch.following.offset
    if f"{distance}#1" not in finder.labels:
        return ""
    return f": `{distance}` counts bytes; did you mean the label `{distance}f`?"


def _may_end_at(end: Address, last: Located, finder: RoutineFinder, reached: Set[Address]) -> bool:
    """A fragment may end at a table, and a call or trap may never return, but no code may hide."""
    section = finder.image.sections[end.base]
    run = next((run for run in section.data_runs if end.offset in run), None)
    if run is None:
        return end.offset == len(section.content)
    if is_call(last) or last.instruction.effect.opaque or last.address in finder.padding:
        return True
    after = Address(end.base, run.stop)
    while after in finder.padding:
        after = finder.code[after].following
    return after not in finder.code or after in reached


def _located(decoded: Decoded, assembly: Assembly) -> Located:
    index = assembly.statement_at(decoded.address)
    if index is None:
        return Located(*decoded)
    statement = assembly.source.statements[index]
    instruction = decoded.instruction
    if index in assembly.placeholders and statement.instruction is not None:
        used = assembly.placeholders[index]
        instruction = restore_symbolic(instruction, statement.instruction, used)
    return Located(decoded.address, decoded.size, instruction, index, statement.origin)


def _statement_at(assembly: Assembly, address: Address) -> Statement | None:
    index = assembly.statement_at(address)
    if index is None:
        return None
    statement = assembly.source.statements[index]
    # What follows the last instruction of a section is the padding of its literal pool.
    behind = statement.kind is StatementKind.INSTRUCTION and assembly.addresses[index] != address
    return None if behind else statement


def _is_raw(statement: Statement | None) -> bool:
    return statement is not None and statement.text.lstrip().lower().startswith(".inst")


def _is_padding(statement: Statement | None) -> bool:
    return statement is None or (
        statement.kind is not StatementKind.INSTRUCTION and not _is_raw(statement)
    )


def _fills_gap(located: Located, image: Image) -> bool:
    """Without source, a `nop` or two zero bytes are taken for padding."""
    return _is_zero(located.address, image) or located.instruction.has(Trait.PADDING)


def _has_fixed_distance(
    located: Located, statement: Statement | None, code: Mapping[Address, Located]
) -> bool:
    """Whether the source gives a pc-relative operand in bytes, as in `b .+8`."""
    if located.target is None:
        return False
    if statement is None or statement.instruction is None:
        return True
    operands = statement.instruction.operands
    written = next((one.text for one in operands if isinstance(one, Expression)), None)
    if written is not None and _CURRENT_ADDRESS.search(written):
        return located.target != located.address
    if "=" in statement.text or located.instruction.has(Trait.LOW_HALF | Trait.HIGH_HALF):
        return False
    if written is None or not _ANY_LABEL.search(written):
        return True
    return located.target in code and not _PLAIN_LABEL.fullmatch(written)


def _check_raw(addresses: Set[Address], code: Mapping[Address, Located], image: Image) -> None:
    """Checks instructions that came as bytes, which no assembler has vouched for."""
    instructions = [code[address] for address in sorted(addresses)]
    for located in instructions:
        try:
            check_instruction(located.instruction, image.target.core)
        except InstructionError as error:
            raise error_at(located.address, str(error), located.origin) from error
    check_encodings(instructions, image)
