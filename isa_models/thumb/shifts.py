"""The Shifter for Thumb: the flexible second operand of data processing."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from beatwise.isa_models.base.form import Form
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.shifting import NO_SHIFT, Flexible, Shift
from beatwise.isa_models.thumb.forms import form_named
from beatwise.isa_models.thumb.instruction import ThumbInstruction
from beatwise.isa_models.thumb.records.data_processing import FLAG_TWINS, SHIFT_AMOUNTS
from beatwise.isa_models.thumb.registers import PC, SP

_MOVES = ("mov", *SHIFT_AMOUNTS)
_BITWISE = ("and", "orr", "eor", "bic", "orn")
# Unlike all others, these set the same flags wherever an operand was shifted.
_ARITHMETIC = ("add", "adc", "sub", "sbc", "rsb", "cmp", "cmn")
_OTHERS = ("mvn", "tst", "teq")
_SWAPPED = {name: name for name in ("add", "adc", "cmn", "and", "orr", "eor", "tst", "teq")}
_SWAPPED |= {"sub": "rsb", "rsb": "sub"}


def flexible(instruction: Instruction, flags_dead: bool) -> Flexible | None:
    operands, (name, kind) = instruction.operands, _parts(instruction.form)
    if not name or instruction.condition or SP in operands or PC in operands:
        return None
    if "N" in instruction.writes and not (flags_dead or name in _ARITHMETIC):
        return None
    last, amount = len(operands) - 1 - bool(kind), operands[-1]
    own = Shift(amount, None if kind == "ror" else kind) if isinstance(amount, int) else NO_SHIFT
    plain = None if name in (*_MOVES, "mvn") else last - 1
    return Flexible(plain, last, own, name in _MOVES, name in _BITWISE, name in _SWAPPED)


def with_shift(instruction: Instruction, shift: Shift, swapped: bool) -> Instruction:
    name = _parts(instruction.form)[0]
    registers = [each for each in instruction.operands if isinstance(each, Register)]
    if swapped:
        name, registers[-2:] = _SWAPPED[name], registers[:-3:-1]
    sets_flags = name in _ARITHMETIC and name in FLAG_TWINS and "N" in instruction.writes
    head = "Rd" if name == "mvn" else "Rd, Rn" if len(registers) == 3 else "Rn"
    form = _moving(shift) if name in _MOVES else _form(name + "s" * sets_flags, head, shift)
    amount = (shift.amount,) if shift.amount else ()
    return replace(instruction, form=form, operands=(*registers, *amount), width=None)


def shift(to: Register, source: Register, shift: Shift) -> Instruction:
    return with_shift(ThumbInstruction(_moving(NO_SHIFT), (to, source)), shift, False)


def _moving(shift: Shift) -> Form:
    return form_named(f"{shift.kind or 'ror'} Rd, Rn, #amount" if shift.amount else "mov Rd, Rm")


def _form(mnemonic: str, head: str, shift: Shift) -> Form:
    inline = f", {shift.kind or 'ror'} #amount" if shift.amount else ""
    return form_named(f"{mnemonic} {head}, Rm{inline}")


@cache
def _parts(form: Form) -> tuple[str, str]:
    """Its operation without the `s`, or nothing if it is not flexible; and its kind of shift."""
    name = min(form.mnemonic, FLAG_TWINS.get(form.mnemonic, form.mnemonic), key=len)
    if name in SHIFT_AMOUNTS:
        return (name, name) if form.template.endswith("#amount") else ("", "")
    _, register, rest = form.template.partition("Rm")
    is_flexible = name in ("mov", *_BITWISE, *_ARITHMETIC, *_OTHERS) and register
    return (name, rest[2:5]) if is_flexible and "rrx" not in rest else ("", "")
