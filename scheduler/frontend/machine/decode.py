"""Turns the bytes of an image into instructions. Capstone supplies text and nothing else."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import capstone

from beatwise.frontend.machine.elf import Image, Relocation, relocated
from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.instruction import Address, Expression, Instruction, InstructionError
from beatwise.isa_models.base.word import signed
from beatwise.isa_models.thumb.assemblers import as_core_reads
from beatwise.isa_models.thumb.syntax import bind_blocks, parse_instruction
from beatwise.support.errors import InputError, Origin

# Capstone prints absolute branch targets; counting from here keeps all of them positive.
_ORIGIN = 0x4000_0000
_CONDITION = "(?:eq|ne|hs|cs|lo|cc|mi|pl|vs|vc|hi|ls|ge|lt|gt|le|al)?"
_NUMBER = r"#?(-?(?:0x[0-9a-f]+|\d+))"
_BRANCH = re.compile(
    rf"((?:bl?{_CONDITION}(?:\.[wn])?|cbn?z|wls|wlstp\.\d+|le|letp) (?:\w+, )*){_NUMBER}"
)
_LITERAL = re.compile(rf"((?:v?ldr|pl[di]).*?)\[pc(?:, {_NUMBER})?\]")
_ADR = re.compile(rf"adr({_CONDITION}(?:\.w)? \w+, ){_NUMBER}")
_ADD_TO_PC = re.compile(rf"(add|sub)w?({_CONDITION})(?:\.w)?( \w+, )pc, {_NUMBER}")
_HALF = re.compile(rf"(mov[wt]{_CONDITION} \w+, ){_NUMBER}")

# Relocation types of "ELF for the Arm Architecture".
_BRANCH_RELOCATIONS = {10, 30, 51, 102, 103}  # THM_CALL and THM_JUMP24, 19, 11 and 8
_LITERAL_RELOCATION, _SHORT_RELOCATION, _ADR_RELOCATION = 54, 11, 53
LOWER_HALF, UPPER_HALF = 47, 48
_HALF_RELOCATIONS = {LOWER_HALF: ":lower16:", UPPER_HALF: ":upper16:"}


class Decoded(NamedTuple):
    address: Address
    size: int
    instruction: Instruction


@dataclass(frozen=True)
class Decoding:
    instructions: Sequence[Decoded]  # in address order
    failures: Mapping[Address, str]  # why the bytes here are no instruction that we know


def decode(
    image: Image, origin_of: Callable[[Address], Origin | None], core: Core | None = None
) -> Decoding:
    """`core` decides where one encoding has two readings."""
    instructions: list[Decoded] = []
    failures: dict[Address, str] = {}
    for name in image.sections:
        for run in image.code_runs(name):
            unbound: list[Decoded] = []
            for offset, size, text in _disassemble(image.sections[name].content, run):
                address = Address(name, offset)
                try:
                    unbound.append(Decoded(address, size, _instruction(image, address, size, text)))
                except InstructionError as error:
                    failures[address] = str(error)
            instructions += _bound(unbound, failures, origin_of)
    if core is not None:
        instructions = [
            Decoded(at, size, as_core_reads(one, core)) for at, size, one in instructions
        ]
    return Decoding(instructions, failures)


def _bound(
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
        bound = bind_blocks([decoded.instruction for decoded in run])
    except InstructionError as error:
        address = run[error.index or 0].address
        raise error_at(address, str(error), origin_of(address)) from error
    return (Decoded(old.address, old.size, new) for old, new in zip(run, bound, strict=True))


def error_at(address: Address, message: str, origin: Origin | None) -> InputError:
    """An error at a source line, or at an address where there is no source."""
    if origin is None:
        return InputError(f"{address.base}+{address.offset:#x}: {message}")
    return InputError(message, origin)


def spell_encoding(raw: bytes) -> str:
    """The number that `.inst` takes for these bytes."""
    return "0x" + "".join(raw[start : start + 2][::-1].hex() for start in range(0, len(raw), 2))


def canonical(raw: bytes) -> bytes:
    """LLVM's encoding, where GNU as has another that is as good."""
    return _prepared(raw)[0]


def text_of(raw: bytes) -> str:
    """How capstone reads one instruction outside any block, with a distance for a target."""
    text = next(_disassemble(raw, range(len(raw))))[2] or ""
    branch = _BRANCH.fullmatch(text)
    return f"{branch[1]}#{int(branch[2], 0) - _ORIGIN - 4}" if branch else text


def _disassemble(content: bytes, run: range) -> Iterator[tuple[int, int, str | None]]:
    """Offset, size and text of each instruction; no text where capstone knows none."""
    code, sizes = _prepared(content[run.start : run.stop])
    position = 0
    while position < len(code):
        # A new engine each time, because capstone remembers an open IT or VPT block.
        mode = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8
        engine = capstone.Cs(capstone.CS_ARCH_ARM, mode)
        start = _ORIGIN + run.start + position
        for _, size, mnemonic, operands in engine.disasm_lite(code[position:], start):
            if size != sizes[position]:
                break
            yield run.start + position, size, f"{mnemonic} {operands}".strip()
            position += size
        if position < len(code):
            yield run.start + position, sizes[position], None
            position += sizes[position]


def _prepared(code: bytes) -> tuple[bytes, dict[int, int]]:
    """The code with encodings that capstone refuses replaced by equals, and each one's size."""
    patched = bytearray(code)
    sizes = {}
    offset = 0
    while offset < len(code):
        wide = offset + 4 <= len(code) and code[offset + 1] >= 0xE8
        if wide and _is_unsigned_vmla(*struct.unpack_from("<HH", code, offset)):
            patched[offset + 1] &= ~0x10
        sizes[offset] = 4 if wide else 2
        offset += sizes[offset]
    return bytes(patched), sizes


def _is_unsigned_vmla(first: int, second: int) -> bool:
    """GNU as sets bit 28 of vmla and vmlas for `.u8` to `.u32`. The core ignores that bit."""
    return first & 0xFFC1 == 0xFE01 and first & 0x30 != 0x30 and second & 0x0FF0 == 0x0E40


def _instruction(image: Image, address: Address, size: int, text: str | None) -> Instruction:
    if text is None:
        raw = image.sections[address.base].content[address.offset : address.offset + size]
        raise InstructionError(f"{spell_encoding(raw)} is not a Thumb instruction")
    inside = (Address(address.base, address.offset + n) for n in range(1, size))
    if image.code_relocations and not image.code_relocations.keys().isdisjoint(inside):
        raise InstructionError(f"the linker would overwrite part of '{text}'")
    relocation = image.code_relocations.get(address)
    if relocation is None:
        labelled, target = _resolve(image, address, text)
    else:
        labelled, target = _relocate(relocation, address, text)
    instruction = _parse(labelled)
    if target is None:
        return instruction
    operands = instruction.operands
    if sum(isinstance(operand, Expression) for operand in operands) != 1:
        raise InstructionError(f"'{text}' cannot take an address")
    return instruction.with_operands(
        tuple(target if isinstance(operand, Expression) else operand for operand in operands)
    )


def _resolve(image: Image, address: Address, text: str) -> tuple[str, Address | None]:
    """The text with a label for its pc-relative operand, and where that label would be."""
    start = image.sections[address.base].address
    if match := _BRANCH.fullmatch(text):
        labelled, offset = f"{match[1]}target", int(match[2], 0) - _ORIGIN
    elif found := _pc_relative(text):
        labelled = found[0]
        offset = address.offset + 4 - ((start or 0) + address.offset) % 4 + found[1]
    else:
        return text, None
    elsewhere = None if start is None else image.locate(start + offset)
    return labelled, elsewhere or Address(address.base, offset)


def _pc_relative(text: str) -> tuple[str, int] | None:
    """For a literal load or `adr`: its label form, and its distance from the aligned pc."""
    if match := _ADR.fullmatch(text):
        return f"adr{match[1]}target", signed(int(match[2], 0) % 2**32, 32)
    if "pc" not in text:
        return None
    if match := _LITERAL.fullmatch(text):
        return f"{match[1]}target", int(match[2] or "0", 0)
    if match := _ADD_TO_PC.fullmatch(text):
        distance = int(match[4], 0)
        return f"adr{match[2]}.w{match[3]}target", distance if match[1] == "add" else -distance
    return None


def _relocate(relocation: Relocation, address: Address, text: str) -> tuple[str, Address]:
    """The same as `_resolve`, for an operand that the linker fills in."""
    base, offset = relocation.symbol
    if relocation.kind in _BRANCH_RELOCATIONS and (match := _BRANCH.fullmatch(text)):
        distance = int(match[2], 0) - _ORIGIN - address.offset
        return f"{match[1]}target", Address(base, offset + distance)
    if relocation.kind in _HALF_RELOCATIONS and (match := _HALF.fullmatch(text)):
        half = _HALF_RELOCATIONS[relocation.kind]
        if text.startswith("movw") == (half == ":lower16:"):
            return f"{match[1]}#{half}target", relocated(relocation, signed(int(match[2], 0), 16))
    if found := _pc_relative(text):
        labelled, distance = found
        if relocation.kind == _ADR_RELOCATION:
            return labelled, relocated(relocation, distance + 4)
        if relocation.kind == _LITERAL_RELOCATION:
            return labelled, Address(base, offset + distance + 4)
        if relocation.kind == _SHORT_RELOCATION:
            return labelled, Address(base, offset + (distance + 4) % 1024)
    raise InstructionError(f"relocation type {relocation.kind} on '{text}' is not supported")


@lru_cache(maxsize=1 << 16)
def _parse(text: str) -> Instruction:
    return parse_instruction(text, _number)


def _number(text: str) -> int | None:
    try:
        return int(text.strip().removeprefix("#"), 0)
    except ValueError:
        return None
