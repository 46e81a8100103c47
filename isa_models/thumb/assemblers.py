"""Where GNU as 2.40 and LLVM make different bytes of one line, and text on which they agree."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from beatwise.isa_models.base.form import Form, Trait
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import NumberField, Operand, RegisterField
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.thumb.forms import form_named
from beatwise.isa_models.thumb.instruction import ThumbInstruction
from beatwise.isa_models.thumb.registers import Q
from beatwise.isa_models.thumb.spellings import names_form

_DIRECTIVE = ".inst.w"


class _Encoding(NamedTuple):
    opcode: int
    fields: Mapping[str, Callable[[int], int]]  # from an operand's number to its bits
    spared: tuple[Operand, ...] | None = None  # operands with which GNU as is right


def _encodings() -> Iterator[tuple[str, _Encoding]]:
    vectors: dict[str, Callable[[int], int]] = {"Qd": lambda n: n << 13, "Qm": lambda n: n << 1}
    zeros = (Register(Q, 0),) * 2
    for half, top in (("b", 0), ("t", 1 << 12)):
        # It doubles the number of each register.
        for types, opcode in (("f16.f32", 0xEE3F0E01), ("f32.f16", 0xFE3F0E01)):
            yield f"vcvt{half}.{types} Qd, Qm", _Encoding(opcode | top, vectors, zeros)
        # It encodes the rounding instruction.
        shifts = (("n", "s", 0xEE800F40), ("n", "u", 0xFE800F40), ("un", "s", 0xEE800FC0))
        for (name, sign, opcode), bits in product(shifts, (16, 32)):
            amount = {"amount": lambda n, bits=bits: bits - n << 16}
            form = f"vqshr{name}{half}.{sign}{bits} Qd, Qm, #amount"
            yield form, _Encoding(opcode | top, vectors | amount)
    # It encodes vcvt, which rounds towards zero.
    for sign, opcode in (("s", 0xFEBD0BC0), ("u", 0xFEBD0B40)):
        fields = {"Sd": lambda n: n // 2 << 12 | n % 2 << 22, "Dm": lambda n: n}
        yield f"vcvtn.{sign}32.f64 Sd, Dm", _Encoding(opcode, fields)


# The forms that GNU as gets wrong however they are spelled.
_MISENCODED = dict(_encodings())
# It encodes vrshrn. With `.i` it is right.
_MISREAD = re.compile(r"vshrn[bt][te]?\.u")
# It sets a bit that the core ignores.
_SPARE_BIT = re.compile(r"vmlas?[te]?\.u")
# A portable mnemonic, then another data type that both take for it.
_RETYPED = re.compile(
    r"v(?:add|sub|mul|shl|cadd|clz|[as][db]ci?|movn[bt])[te]?\.i(\d+) [su]\1"
    r"|v(?:dup|ld[24]\d|st[24]\d|rev\d\d|brsr)[te]?\.(\d+) [isu]\2"
    r"|vldr(?:b[te]?\.u8 s?8|h[te]?\.u16 [sf]?16|w[te]?\.u32 [sf]?32)"
    r"|vstr(?:b[te]?\.8 [su]8|h[te]?\.16 [su]16|w[te]?\.32 [su]32)"
    r"|v(?:dup|ld[24]\d|st[24]\d|strw)[te]?\.32 f32"
    r"|v(?:and|bic|eor|orn|orr)[te]? [isu](?:8|16|32)"
)
# For a list of one register GNU as takes the plain access, and LLVM does not.
_SINGLE_TRANSFERS = {
    "ldm Rn, {Rlist}": "ldr{}.w {}, [{}]",
    "stm Rn, {Rlist}": "str{}.w {}, [{}]",
    "stm Rn!, {Rlist}": "str{} {}, [{}], #4",
    "ldmdb Rn, {Rlist}": "ldr{} {}, [{}, #-4]",
    "stmdb Rn, {Rlist}": "str{} {}, [{}, #-4]",
    "ldmdb Rn!, {Rlist}": "ldr{} {}, [{}, #-4]!",
}
_THREE_BIT_STEPS = tuple(f"{name} Rd, Rn, #imm" for name in ("add", "adds", "sub", "subs"))


@lru_cache(maxsize=1 << 14)
def portable_text(instruction: Instruction) -> str:
    word = _word(instruction)
    if word is not None:
        return f"{_DIRECTIVE} {word:#x}  // {instruction.text}"
    return _one_encoding(instruction) or instruction.text


def portable_mnemonic(instruction: Instruction, own: str, wanted: str) -> str:
    """The width is never the author's: it may have changed with the registers."""
    if wanted == own:
        return own
    head, *types = (part for part in wanted.split(".") if part not in ("w", "n"))
    own_head, *own_types = (part for part in own.split(".") if part != "w")
    is_gather = re.search(r"\[.*q", instruction.text)
    if is_gather or not _RETYPED.fullmatch(f"{own} {'.'.join(types)}"):
        types = own_types
    mnemonic = own.replace(own_head, head, 1).removesuffix(".".join(["", *own_types]))
    mnemonic = ".".join([mnemonic, *types])
    if mnemonic == own:
        return own
    meant = instruction.form, instruction.condition, instruction.predicate
    return mnemonic if names_form(own, *meant) and names_form(mnemonic, *meant) else own


def extensions(instructions: Iterable[Instruction]) -> list[str]:
    needed = set()
    for instruction in (each for each in instructions if each.has(Trait.OPTIONAL)):
        if "cx" in instruction.form.mnemonic:
            needed.add(f"cdec{str(instruction.operands[0]).partition(',')[0]}")
        elif instruction.form.features:
            needed.add("pacbti")
    return sorted(needed)


def is_misencoded(instruction: Instruction, spelling: str) -> bool:
    if spelling.startswith(_DIRECTIVE):
        return False
    encoding = _MISENCODED.get(instruction.form.name)
    return instruction.operands != encoding.spared if encoding else bool(_MISREAD.match(spelling))


def has_two_encodings(instruction: Instruction, spelling: str) -> bool:
    if instruction.form.name in _THREE_BIT_STEPS and spelling.count(",") < 2:
        return False
    if instruction.form.mnemonic == "mov" and instruction.width == "w":
        return False
    return bool(_one_encoding(instruction) or _SPARE_BIT.match(spelling))


def read_portable(directive: str, operand: str) -> Instruction | None:
    if directive != _DIRECTIVE or not re.fullmatch("0x[0-9a-f]{8}", operand):
        return None
    for name, encoding in _MISENCODED.items():
        form, rest, operands = form_named(name), int(operand, 16), []
        for mask, values in _field_values(form):
            operands.append(values.get(rest & mask))
            rest &= ~mask
        if rest == encoding.opcode and None not in operands:
            return ThumbInstruction(form, tuple(filter(None, operands)))
    return None


def _word(instruction: Instruction) -> int | None:
    """The encoding, if GNU as has to be given that, and the operands are known."""
    encoding = _MISENCODED.get(instruction.form.name)
    if encoding is None or instruction.operands == encoding.spared:
        return None
    word = encoding.opcode
    for name, operand in instruction.named.items():
        number = operand.index if isinstance(operand, Register) else operand
        if not isinstance(number, int):
            return None
        word |= encoding.fields[name](number)
    return word


@cache
def _field_values(form: Form) -> list[tuple[int, dict[int, Operand]]]:
    """For each operand, the bits that it may set and what each pattern of them stands for."""
    found = []
    for name, field in form.operand_fields.items():
        bits_of = _MISENCODED[form.name].fields[name]
        values: dict[int, Operand]
        if isinstance(field, RegisterField):
            values = {bits_of(n): Register(field.bank, n) for n in field.allowed}
        else:
            assert isinstance(field, NumberField)
            values = {bits_of(n): n for n in field.values}
        found.append((sum(1 << n for n in range(32) if any(v >> n & 1 for v in values)), values))
    return found


def _one_encoding(instruction: Instruction) -> str | None:
    """Another spelling, where the plain one leaves the assembler a choice."""
    name, operands, condition = instruction.form.name, instruction.operands, instruction.condition
    if any(isinstance(operand, Register) and operand.symbolic for operand in operands):
        return None
    if name in _SINGLE_TRANSFERS and len(operands) == 2 and instruction.size == 4:
        return _SINGLE_TRANSFERS[name].format(condition or "", *reversed(operands))
    if name in _THREE_BIT_STEPS and operands[0] == operands[1] and operands[2] in range(8):
        short = instruction.size == 2 and not instruction.reads_sp
        return instruction.text.replace(f" {operands[0]},", "", 1) if short else None
    if name == "mov Rd, #imm" and isinstance(operands[1], int) and 0xFF < operands[1] <= 0xFFFF:
        return replace(instruction, width=None).text.replace(" ", ".w ", 1)  # or LLVM takes movw
    return None
