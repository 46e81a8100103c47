"""The Dialect of GNU as for Thumb."""

from __future__ import annotations

import re
from collections.abc import Mapping

from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.thumb.operands import CONDITION_SUFFIX
from beatwise.isa_models.thumb.registers import parse_register
from beatwise.isa_models.thumb.spellings import takes_keyword as takes_keyword
from beatwise.isa_models.thumb.syntax import parse_instruction as parse_instruction

PREAMBLE = ".syntax unified; .thumb"
CALL = "bl"
KEYWORDS = frozenset(("lsl", "lsr", "asr", "ror", "asl", "uxtw"))
GNU_REGISTERS: Mapping[str, str] = {"wr": "r7", "WR": "r7"}
MACROS: Mapping[str, str] = {"__arm__": "1"}
MACRO_PREFIX = "__ARM_"
OTHER_MODE = "Cortex-M cores run only Thumb code"

_IF = CONDITION_SUFFIX
_ALL = range(99)
_REGISTER_OPERANDS = tuple(
    (re.compile(rf"(?:{mnemonics})(?:\..*)?"), operands)
    for mnemonics, operands in (
        (rf"bl?{_IF}|it[te]*|dmb|dsb|isb|cpsi[de]", range(0)),
        (rf"cbn?z|adr{_IF}|v?mrs{_IF}|csetm?", range(1)),
        ("wls|wlstp|cinc|cinv|cneg", range(2)),
        ("csel|csinc|csinv|csneg", range(3)),
        (rf"vpt[te]*|v?msr{_IF}", range(1, 99)),
    )
)
_LOAD = re.compile(rf"v?ldr(d)?(?:s?[bh])?{_IF}(?:\..*)?")
# Their 16-bit encodings set the flags. In divided syntax GNU as picks those, and LLVM does not.
_SET_FLAGS_WHEN_DIVIDED = re.compile(
    r"(mov|mvn|add|adc|sub|sbc|rsb|neg|mul|and|orr|eor|bic|lsl|lsr|asr|ror)(?:\.n)?"
)
_VECTOR_ACCESS = re.compile(r"v(ld|st)r[bhwd][te]?\.")


def register_operands(mnemonic: str, has_brackets: bool, count: int) -> range:
    if mnemonic in ("le", "letp"):
        return range(count - 1)
    if mnemonic.startswith("vcmp") and count == 3:
        return range(1, 3)
    if not has_brackets and (load := _LOAD.fullmatch(mnemonic)):
        return range(2 if load[1] else 1)
    return next((row[1] for row in _REGISTER_OPERANDS if row[0].fullmatch(mnemonic)), _ALL)


def takes_address(instruction: Instruction) -> bool:
    return instruction.form.mnemonic in ("b", "bl", "adr")


def takes_late_values(mnemonic: str) -> bool:
    return not _VECTOR_ACCESS.match(mnemonic)


def divided_fault(mnemonic: str, operands: str) -> str | None:
    short = (_fits_16_bits(operand.strip()) for operand in operands.split(","))
    if not (_SET_FLAGS_WHEN_DIVIDED.fullmatch(mnemonic) and all(short)):
        return None
    return (
        f"without `.syntax unified`, GNU as makes this `{mnemonic}` set the flags and LLVM"
        " does not; put `.syntax unified` at the top of the file, and write"
        f" `{mnemonic[:3]}s` where the flags are wanted"
    )


def _fits_16_bits(operand: str) -> bool:
    if register := parse_register(operand):
        return register.index in range(8)
    return not re.match(r"(lsl|lsr|asr|ror|rrx)\b", operand, re.IGNORECASE)
