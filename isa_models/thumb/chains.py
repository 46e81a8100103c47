"""The Chains for Thumb: integer sums and logic, scalar and by lane."""

from __future__ import annotations

from beatwise.isa_models.base.chains import Link
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Operand
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.thumb.forms import all_forms, form_named
from beatwise.isa_models.thumb.instruction import ThumbInstruction
from beatwise.isa_models.thumb.records.data_processing import FLAG_TWINS
from beatwise.isa_models.thumb.registers import PC, SP

_LANES = (8, 16, 32)
_INVERSES = {"add": "sub", **{f"vadd.i{n}": f"vsub.i{n}" for n in _LANES}}
_PRODUCTS = {"mla": "mul", "mls": "mul", **{f"vmla.s{n}": f"vmul.i{n}" for n in _LANES}}
_SIGN_PAIRS = {**_INVERSES, "addw": "subw", "mla": "mls"}
_OPPOSITES = _SIGN_PAIRS | {minus: plus for plus, minus in _SIGN_PAIRS.items()}
# By mnemonic: the operator, and the operand that it accumulates on. The multiplies of halves are
# missing because they set Q by the partial sum.
_LINKS = {
    **{name: (name, 1) for name in (*_INVERSES, "eor", "orr", "and", "veor", "vorr", "vand")},
    **{minus: (plus, 1) for plus, minus in _INVERSES.items()},
    **dict.fromkeys(("addw", "subw", "sxtab", "sxtah", "uxtab", "uxtah"), ("add", 1)),
    **dict.fromkeys(("mla", "mls", "smmla", "smmlar", "usada8"), ("add", 3)),
    **{f"vmla.s{n}": (f"vadd.i{n}", 0) for n in _LANES},
    **{"bic": ("and", 1), "orn": ("orr", 1), "vbic": ("vand", 1), "vorn": ("vorr", 1)},
}
_PLAIN = ("Rd, Rn, Rm", "Qd, Qn, Qm")


def link(instruction: Instruction) -> Link | None:
    name, template = instruction.form.mnemonic, instruction.form.template
    name = name if name in _LINKS else FLAG_TWINS.get(name, name)
    if name not in _LINKS or not _is_plain(instruction):
        return None
    (operator, onto), sign = _LINKS[name], -1 if name in _SIGN_PAIRS.values() else 1
    made = _made(f"{name} {template}", *instruction.operands)
    if made is None or len(made.operands) < 3:
        return None
    if template in _PLAIN and name in (operator, _INVERSES.get(operator)):
        return Link(operator, made, {1: 1, 2: sign})
    return Link(operator, made, {onto: 1}, sign)


def joined(
    operator: str, to: Register, first: Register, second: Register, sign: int
) -> Instruction:
    name = operator if sign > 0 else _INVERSES[operator]
    return ThumbInstruction(form_named(f"{name} {_PLAIN[to.bank.words > 1]}"), (to, first, second))


def opposite(link: Link) -> Instruction | None:
    form = link.instruction.form
    return _made(f"{_OPPOSITES.get(form.mnemonic)} {form.template}", *link.instruction.operands)


def addend(link: Link, to: Register) -> Instruction | None:
    form, operands = link.instruction.form, link.instruction.operands
    if form.mnemonic in _PRODUCTS:
        template = "Qd, Qn, Rm" if to.bank.words > 1 else _PLAIN[0]
        return _made(f"{_PRODUCTS[form.mnemonic]} {template}", to, *operands[1:3])
    if (
        form.mnemonic in (link.operator, _INVERSES.get(link.operator))
        and "#amount" in form.template
    ):
        return _made(f"{form.template.split()[-2]} Rd, Rn, #amount", to, *operands[2:])
    return None


def _made(name: str, *operands: Operand) -> Instruction | None:
    form = all_forms().get(name)
    return None if form is None else ThumbInstruction(form, operands)


def _is_plain(instruction: Instruction) -> bool:
    guarded = instruction.condition or instruction.predicate or instruction.is_masked
    known = all(isinstance(each, Register | int) for each in instruction.operands)
    reads_flags = not instruction.reads.isdisjoint(instruction.registers.flags)
    return known and not (guarded or reads_flags) and {SP, PC}.isdisjoint(instruction.operands)
