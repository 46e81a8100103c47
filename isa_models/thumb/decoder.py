"""The Decoder for Thumb. Capstone supplies text and nothing else."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import capstone

from beatwise.isa_models.base.core import Core
from beatwise.isa_models.base.form import Guard, Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.objects import Relocation
from beatwise.isa_models.base.operands import Address, InstructionError
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.timing_classes import TimingClass
from beatwise.isa_models.base.word import signed
from beatwise.isa_models.thumb.forms import form_named
from beatwise.isa_models.thumb.operands import CONDITION_SUFFIX
from beatwise.isa_models.thumb.records.coprocessors import ENCODED, is_encoding
from beatwise.isa_models.thumb.registers import D
from beatwise.isa_models.thumb.syntax import instruction_of

NAME = "Thumb"
PADDING: tuple[bytes, ...] = (b"\x00\x00", b"\x00\xbf")  # zeros, or a nop
ALIGNMENT, LONGEST, PC_AHEAD = 2, 4, 4
# Capstone prints absolute branch targets; counting from here keeps all of them positive.
_ORIGIN = 0x4000_0000
_CONDITION = CONDITION_SUFFIX
_NUMBER = r"#?(-?(?:0x[0-9a-f]+|\d+))"
_BRANCH = re.compile(
    rf"((?:bl?{_CONDITION}(?:\.[wn])?|cbn?z|wls|wlstp\.\d+|le|letp) (?:\w+, )*){_NUMBER}"
)
_LITERAL = re.compile(rf"((?:v?ldr|pl[di]).*?)\[pc(?:, {_NUMBER})?\]")
_ADR = re.compile(rf"adr({_CONDITION}(?:\.w)? \w+, ){_NUMBER}")
_ADD_TO_PC = re.compile(rf"(add|sub)w?({_CONDITION})(?:\.w)?( \w+, )pc, {_NUMBER}")
_HALF = re.compile(rf"(mov[wt]{_CONDITION} \w+, ){_NUMBER}")
_VPT = re.compile(r"vps?(t[te]*)\b")
_STAND_IN = bytes.fromhex("aff30080")  # nop.w
_EVERY_BIT_COUNTS = ("b", "bl", "cbz", "cbnz", *ENCODED.values())
_Line = tuple[int, int, str | None]

# Relocation types of "ELF for the Arm Architecture".
_BRANCH_RELOCATIONS = {10, 30, 51, 102, 103}  # THM_CALL and THM_JUMP24, 19, 11 and 8
_LITERAL_RELOCATION, _SHORT_RELOCATION, _ADR_RELOCATION = 54, 11, 53
LOWER_HALF, UPPER_HALF = 47, 48
_HALF_RELOCATIONS = {LOWER_HALF: ":lower16:", UPPER_HALF: ":upper16:"}
_LANES_OF_DOUBLES = {
    "vmov.32 Qd[lane], Rt": "vmov.32 Dd[lane], Rt",
    "vmov.32 Rt, Qn[lane]": "vmov.32 Rt, Dn[lane]",
}


def spell_encoding(raw: bytes) -> str:
    return "0x" + "".join(raw[start : start + 2][::-1].hex() for start in range(0, len(raw), 2))


def canonical(raw: bytes) -> bytes:
    return _prepared(raw)[0]


@lru_cache(maxsize=1 << 15)
def text_of(raw: bytes) -> str:
    text = next(disassemble(raw, range(len(raw))))[2] or ""
    branch = _BRANCH.fullmatch(text)
    return f"{branch[1]}#{int(branch[2], 0) - _ORIGIN - 4}" if branch else text


def disassemble(content: bytes, run: range) -> Iterator[_Line]:
    code, sizes, custom = _prepared(content[run.start : run.stop])
    if not custom:
        return _by_capstone(code, sizes, run)
    # Capstone knows none of them. With a stand-in it still counts the places of a block.
    masked = bytearray(code)
    for offset in custom:
        masked[offset : offset + 4] = _STAND_IN
    words = {run.start + offset: word for offset, word in custom.items()}
    return _with_coprocessors(_by_capstone(bytes(masked), sizes, run), words)


def _with_coprocessors(lines: Iterable[_Line], words: Mapping[int, int]) -> Iterator[_Line]:
    """The condition of each comes from its block, when that is bound."""
    predicated = 0
    for offset, size, text in lines:
        if offset in words:
            text = f"{ENCODED[Guard.VPT if predicated else Guard.IT]} #{words[offset]:#x}"
        opener = _VPT.match(text or "")
        predicated = len(opener[1]) if opener else max(predicated - 1, 0)
        yield offset, size, text


def _by_capstone(code: bytes, sizes: Mapping[int, int], run: range) -> Iterator[_Line]:
    position = 0
    while position < len(code):
        # A new engine each time, because capstone remembers an open IT or VPT block.
        mode = capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS | capstone.CS_MODE_V8
        engine = capstone.Cs(capstone.CS_ARCH_ARM, mode)
        start = _ORIGIN + run.start + position
        for _, size, mnemonic, operands in engine.disasm_lite(code[position:], start):
            if size != sizes[position] or _opens_block_never(code[position : position + 2]):
                break
            yield run.start + position, size, f"{mnemonic} {operands}".strip()
            position += size
        if position < len(code):
            yield run.start + position, sizes[position], None
            position += sizes[position]


def _opens_block_never(half: bytes) -> bool:
    """Capstone reads the condition 15, which is UNPREDICTABLE, as `al`."""
    return half[1] == 0xBF and half[0] > 0xF0


def _prepared(code: bytes) -> tuple[bytes, dict[int, int], dict[int, int]]:
    """The code with encodings that capstone refuses replaced by equals.

    Then, by offset, the size of each instruction and the word of each for a coprocessor.
    """
    patched = bytearray(code)
    sizes, custom = {}, {}
    offset = 0
    while offset < len(code):
        wide = offset + 4 <= len(code) and code[offset + 1] >= 0xE8
        if wide:
            first, second = struct.unpack_from("<HH", code, offset)
            if _is_unsigned_vmla(first, second):
                patched[offset + 1] &= ~0x10
            elif is_encoding(word := first << 16 | second):
                custom[offset] = word
        sizes[offset] = 4 if wide else 2
        offset += sizes[offset]
    return bytes(patched), sizes, custom


def _is_unsigned_vmla(first: int, second: int) -> bool:
    """GNU as sets bit 28 of vmla and vmlas for `.u8` to `.u32`. The core ignores that bit."""
    return first & 0xFFC1 == 0xFE01 and first & 0x30 != 0x30 and second & 0x0FF0 == 0x0E40


def resolved(text: str, address: Address, start: int) -> tuple[Instruction, Address | None]:
    if match := _BRANCH.fullmatch(text):
        labelled, offset = f"{match[1]}target", int(match[2], 0) - _ORIGIN
    elif found := _pc_relative(text):
        labelled = found[0]
        offset = address.offset + 4 - (start + address.offset) % 4 + found[1]
    else:
        return instruction_of(text), None
    return instruction_of(labelled), Address(address.base, offset)


def relocated(text: str, address: Address, relocation: Relocation) -> tuple[Instruction, Address]:
    labelled, target = _relocated(text, address, relocation)
    return instruction_of(labelled), target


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


def _relocated(text: str, address: Address, relocation: Relocation) -> tuple[str, Address]:
    base, offset = relocation.symbol
    if relocation.kind in _BRANCH_RELOCATIONS and (match := _BRANCH.fullmatch(text)):
        distance = int(match[2], 0) - _ORIGIN - address.offset
        return f"{match[1]}target", Address(base, offset + distance)
    if relocation.kind in _HALF_RELOCATIONS and (match := _HALF.fullmatch(text)):
        half = _HALF_RELOCATIONS[relocation.kind]
        if text.startswith("movw") == (half == ":lower16:"):
            return f"{match[1]}#{half}target", relocation.pointer(signed(int(match[2], 0), 16))
    if found := _pc_relative(text):
        labelled, distance = found
        if relocation.kind == _ADR_RELOCATION:
            return labelled, relocation.pointer(distance + 4)
        if relocation.kind == _LITERAL_RELOCATION:
            return labelled, Address(base, offset + distance + 4)
        if relocation.kind == _SHORT_RELOCATION:
            return labelled, Address(base, offset + (distance + 4) % 1024)
    raise InstructionError(f"relocation type {relocation.kind} on '{text}' is not supported")


def as_core_reads(instruction: Instruction, core: Core) -> Instruction:
    """A word of a Q register is encoded as that of a D register, which is all that some have."""
    name = _LANES_OF_DOUBLES.get(instruction.form.name)
    if name is None or instruction.form.features <= core.features:
        return instruction
    operands, (position,) = list(instruction.operands), instruction.indices("lane")
    vector, lane = operands[position - 1 : position + 1]
    assert isinstance(vector, Register) and isinstance(lane, int)
    operands[position - 1 : position + 1] = (
        Register(D, 2 * int(vector.index) + lane // 2),
        lane % 2,
    )
    return replace(instruction, form=form_named(name), operands=tuple(operands))


def spellings(raw: bytes, instruction: Instruction) -> Sequence[str]:
    form = instruction.form
    if form.timing is TimingClass.IT or form.mnemonic in _EVERY_BIT_COUNTS:
        return ()
    # Capstone names the lane of a Q register even where the core has only D registers.
    has_lane = "lane" in instruction.named
    text = replace(instruction, condition=None).text if has_lane else text_of(raw)
    line = "; ".join((text, *(f"vorr{arm} q0, q0, q0" for arm in form.block)))
    if Trait.OPTIONAL in form.traits and form.features:
        return (f".arch_extension pacbti; {line}",)
    # Capstone prints these two pairs of valid encodings alike.
    return line, re.sub(r"^pop \{(\w+)\}", r"ldr \1, [sp], #4", line).replace(", #0]", ", #-0]")
