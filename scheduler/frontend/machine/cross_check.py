"""Checks our expansion of a source against LLVM's own, byte for byte."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from beatwise.frontend.machine.assembly import Assembly, assemble_for, assemble_source
from beatwise.frontend.machine.elf import Image, read_image
from beatwise.frontend.source import Source
from beatwise.isa_models.base.operands import Address
from beatwise.support.errors import InternalError
from beatwise.support.toolchain import AssemblerError

Key = TypeVar("Key")


def checked_assembly(source: Source) -> tuple[Assembly, tuple[str, ...]]:
    """What LLVM makes of the user's text or, where it refuses, ours and a sentence saying so."""
    name = source.path.name
    if source.symbolic:
        return assemble_source(source), tuple(_symbolic_readings(source))
    with ThreadPoolExecutor(1) as pool:  # the two runs of LLVM overlap
        as_written = pool.submit(assemble_for, source, source.preprocessed)
        ours = assemble_source(source)
    try:
        content = as_written.result()
    except AssemblerError as error:
        refusal = f"LLVM does not take {name} as written ({error.diagnostics[0].message})"
        return ours, (f"{refusal}, so beatwise's front end expanded it",)
    theirs = read_image(content, ours.image.name, source.target)
    if any(_differences(ours.image, theirs)):
        # The spelling can choose the encoding: `adds r0, #1` and `adds r0, r0, #1` have one each.
        ours = assemble_source(source, as_spelled=True)
    if place := next(_differences(ours.image, theirs), None):
        origin = ours.origin_at(place)
        where = f"{origin}: {origin.text.strip()}" if origin else f"{source.path}: {place.base}"
        raise InternalError(f"beatwise and LLVM assemble this differently: {where}")
    return ours, ()


def _symbolic_readings(source: Source) -> Iterator[str]:
    yield f"{source.path.name} has symbolic registers, so beatwise's front end read it"
    if names := ", ".join(source.layout.bare_names):
        yield f"these names, which it does not define, are symbolic registers: {names}"
    if chosen := ", ".join(f"{old} is {new}" for old, new in source.options.bindings):
        yield f"in its fragments, {chosen}"
        yield "without live-out or scratch, they may overwrite registers that they do not name"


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
