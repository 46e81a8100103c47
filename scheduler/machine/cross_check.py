"""Checks our expansion of a source against LLVM's own, byte for byte."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from beatwise.errors import InternalError
from beatwise.isa_models.core import Core
from beatwise.isa_models.effect import Slot
from beatwise.isa_models.instruction import Address, Instruction
from beatwise.isa_models.registers import Unit
from beatwise.isa_models.word import Word, substitute, var
from beatwise.machine.assembly import Assembly, assemble_source, include_dirs
from beatwise.machine.decode import Decoded, decode
from beatwise.machine.elf import Image, read_image
from beatwise.source import Source
from beatwise.toolchain import AssemblerError, assemble

Key = TypeVar("Key")


def checked_assembly(source: Source, core: Core) -> tuple[Assembly, tuple[str, ...]]:
    """What LLVM makes of the user's text or, where it refuses, ours and a sentence saying so."""
    name = source.path.name
    if source.symbolic:
        sentence = f"{name} has symbolic registers, so beatwise's front end read it"
        return assemble_source(source, core), (sentence,)
    with ThreadPoolExecutor(1) as pool:  # the two runs of LLVM overlap
        as_written = pool.submit(assemble, source.preprocessed, core, include_dirs(source))
        ours = assemble_source(source, core)
    try:
        content = as_written.result()
    except AssemblerError as error:
        refusal = f"LLVM does not take {name} as written ({error.diagnostics[0].message})"
        return ours, (f"{refusal}, so beatwise's front end expanded it",)
    theirs = read_image(content, ours.image.name)
    if any(_differences(ours.image, theirs)):
        ours = assemble_source(source, core, _other_encodings(ours, theirs))
    if place := next(_differences(ours.image, theirs), None):
        origin = ours.origin_at(place)
        where = f"{origin}: {origin.text.strip()}" if origin else f"{source.path}: {place.base}"
        raise InternalError(f"beatwise and LLVM assemble this differently: {where}")
    return ours, ()


def _other_encodings(ours: Assembly, theirs: Image) -> dict[int, bytes]:
    """LLVM's bytes for each statement that it encodes otherwise, with the same meaning.

    The spelling can choose the encoding: `adds r0, #1` and `adds r0, r0, #1` have one each.
    """
    encodings = {}
    for name in ours.image.sections.keys() & theirs.sections.keys():
        pairs = zip(_working(ours.image, name), _working(theirs, name), strict=False)
        for (one, our_bytes), (other, their_bytes) in pairs:
            index = ours.statement_at(one.address)
            if our_bytes == their_bytes or index is None:
                continue
            written = ours.source.statements[index].instruction is not None
            if written and _same(one.instruction, other.instruction):
                encodings[index] = their_bytes
    return encodings


def _working(image: Image, name: str) -> Iterator[tuple[Decoded, bytes]]:
    """The instructions of a section with their bytes, less what may be padding."""
    content = image.sections[name].content
    for decoded in decode(image, lambda _: None, only=name).instructions:
        raw = content[decoded.address.offset : decoded.address.offset + decoded.size]
        if any(raw) and decoded.instruction.form.mnemonic != "nop":
            yield decoded, raw


def _same(one: Instruction, other: Instruction) -> bool:
    if any(isinstance(operand, Address) for operand in (*one.operands, *other.operands)):
        return False
    if (one.form, one.operands) == (other.form, other.operands):
        return True
    results = _results(one)
    return bool(results) and results == _results(other)


def _results(instruction: Instruction) -> dict[Unit | None, Word]:
    """What an instruction computes, if it does nothing else: `mul r0, r1` may swap its factors."""
    effect = instruction.effect
    if effect.accesses or effect.accumulates or effect.branch or effect.opaque:
        return {}
    slots = (place for place in effect.inputs if isinstance(place, Slot))
    units = {var(slot): var(instruction.unit(slot)) for slot in slots}
    return {instruction.unit(place): substitute(term, dict(units)) for place, term in effect.writes}


def _differences(ours: Image, theirs: Image) -> Iterator[Address]:
    for name in (*ours.sections, *theirs.sections):
        one, other = ours.sections.get(name), theirs.sections.get(name)
        if one is None or other is None or one.writable != other.writable:
            yield Address(name, 0)
            continue
        offsets = _differing(one.pointers, other.pointers)
        offsets += _differing(one.other_relocations, other.other_relocations)
        if one.content != other.content:
            offsets += _differing(dict(enumerate(one.content)), dict(enumerate(other.content)))
        yield from (Address(name, offset) for offset in sorted(offsets))
    yield from sorted(_differing(ours.code_relocations, theirs.code_relocations))
    for name in _differing(ours.symbols, theirs.symbols):
        yield (ours.symbols.get(name) or theirs.symbols[name]).address


def _differing(one: Mapping[Key, object], other: Mapping[Key, object]) -> list[Key]:
    return [key for key in {**one, **other} if one.get(key) != other.get(key)]
