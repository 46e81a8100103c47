"""Loads programs from source, object files and linked ELF files."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from beatwise.frontend.machine.build import build_program, program_from_image
from beatwise.frontend.machine.elf import MAGIC, Image, read_image
from beatwise.frontend.machine.program import Linkage, Program
from beatwise.frontend.machine.unlink import unlink_alone, unlink_like
from beatwise.frontend.source import Source, SourceOptions, load_source
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError


class Assembled(NamedTuple):
    source: Source | None  # None for an object file or a linked one
    program: Program


def load_program(path: Path, options: SourceOptions, target: Target) -> Assembled:
    return _load(path, image_in(path, target), options, target)


def load_pair(
    original: Path, other: Path, options: SourceOptions, target: Target
) -> tuple[Assembled, Assembled]:
    """If just one file is linked, it is cut down to the part that stands for the other."""
    first, second = image_in(original, target), image_in(other, target)
    if first is not None and first.linked and not (second and second.linked):
        model = _load(other, second, options, target)
        return Assembled(None, _part_like(model.program, first, is_original=True)), model
    model = _load(original, first, options, target)
    if second is not None and second.linked and not (first and first.linked):
        return model, Assembled(None, _part_like(model.program, second, is_original=False))
    return model, _load(other, second, options, target)


def _load(path: Path, image: Image | None, options: SourceOptions, target: Target) -> Assembled:
    if image is None:
        source = load_source(path, options, target)
        return Assembled(source, build_program(source))
    return Assembled(None, program_from_image(unlink_alone(image) if image.linked else image))


def _part_like(model: Program, linked: Image, is_original: bool) -> Program:
    part = program_from_image(unlink_like(linked, model, is_original))
    # Local functions of the next object file may have come along.
    routines = {
        name: routine
        for name, routine in part.routines.items()
        if name in model.routines or routine.linkage is Linkage.INTERNAL
    }
    return replace(part, routines=routines)


def image_in(path: Path, target: Target) -> Image | None:
    """What the file holds, if it is an ELF file."""
    if not path.is_file():  # a pipe can be read only once, and `load_source` explains the rest
        return None
    try:
        with path.open("rb") as file:
            if file.read(len(MAGIC)) != MAGIC:
                return None
            return read_image(MAGIC + file.read(), str(path), target)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
