"""Turns the bytes of an image into instructions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from beatwise.frontend.machine.elf import Image
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address, Expression, InstructionError
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError, Origin


class Decoded(NamedTuple):
    address: Address
    size: int
    instruction: Instruction


@dataclass(frozen=True)
class Decoding:
    instructions: Sequence[Decoded]  # in address order
    failures: Mapping[Address, str]  # why the bytes here are no instruction that we know


def decode(image: Image, origin_of: Callable[[Address], Origin | None]) -> Decoding:
    instructions: list[Decoded] = []
    failures: dict[Address, str] = {}
    for name in image.sections:
        for run in image.code_runs(name):
            unbound: list[Decoded] = []
            content = image.sections[name].content
            for offset, size, text in image.target.decoder.disassemble(content, run):
                address = Address(name, offset)
                try:
                    unbound.append(Decoded(address, size, _instruction(image, address, size, text)))
                except InstructionError as error:
                    failures[address] = str(error)
            instructions += _bound(image.target, unbound, failures, origin_of)
    return Decoding(instructions, failures)


def _bound(
    target: Target,
    run: Sequence[Decoded],
    failures: Mapping[Address, str],
    origin_of: Callable[[Address], Origin | None],
) -> Iterator[Decoded]:
    for position, decoded in enumerate(run):
        if decoded.instruction.block_length:
            # A block must not close over a gap, or it would govern the wrong instructions.
            for member in run[position : position + decoded.instruction.block_length]:
                gap = Address(member.address.base, member.address.offset + member.size)
                if gap in failures:
                    raise error_at(gap, failures[gap], origin_of(gap))
    try:
        bound = target.blocks.bind_blocks([decoded.instruction for decoded in run])
    except InstructionError as error:
        address = run[error.index or 0].address
        raise error_at(address, str(error), origin_of(address)) from error
    return (Decoded(old.address, old.size, new) for old, new in zip(run, bound, strict=True))


def error_at(address: Address, message: str, origin: Origin | None) -> InputError:
    """An error at a source line, or at an address where there is no source."""
    if origin is None:
        return InputError(f"{address.base}+{address.offset:#x}: {message}")
    return InputError(message, origin)


def _instruction(image: Image, address: Address, size: int, text: str | None) -> Instruction:
    decoder = image.target.decoder
    if text is None:
        raw = image.sections[address.base].content[address.offset : address.offset + size]
        raise InstructionError(f"{decoder.spell_encoding(raw)} is not a {decoder.NAME} instruction")
    inside = (Address(address.base, address.offset + n) for n in range(1, size))
    if image.code_relocations and not image.code_relocations.keys().isdisjoint(inside):
        raise InstructionError(f"the linker would overwrite part of '{text}'")
    start = image.sections[address.base].address
    if (relocation := image.code_relocations.get(address)) is None:
        instruction, target = decoder.resolved(text, address, start or 0)
        if target is not None and start is not None:
            target = image.locate(start + target.offset) or target
    else:
        instruction, target = decoder.relocated(text, address, relocation)
    instruction = decoder.as_core_reads(instruction, image.target.core)
    if target is None:
        return instruction
    operands = instruction.operands
    if sum(isinstance(operand, Expression) for operand in operands) != 1:
        raise InstructionError(f"'{text}' cannot take an address")
    return instruction.with_operands(
        tuple(target if isinstance(operand, Expression) else operand for operand in operands)
    )
