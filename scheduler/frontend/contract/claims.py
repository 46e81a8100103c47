"""The contract words that only `check` reads: secrets, ranges, the modulus and the reference."""

from __future__ import annotations

import re
from dataclasses import replace

from beatwise.frontend.contract.model import Claims, Numbers
from beatwise.frontend.contract.values import (
    parse_count,
    parse_root,
    parse_stack_argument,
    parse_units,
)
from beatwise.frontend.machine.program import Program
from beatwise.frontend.source.expressions import ExpressionError, evaluate
from beatwise.isa_models.base.registers import RegisterFile, Unit
from beatwise.support.errors import InputError, Origin

CLAIM_WORDS = ("in", "out", "clobber", "modulus", "reference", "secret", "public")
_FIELDS = {"in": "inputs", "out": "outputs", "clobber": "clobbered"}
_NUMBERS = re.compile(r"([su])(8|16|32|64)(?:\[([^\]]*)\])?(?::(.+))?")
_PYTHON_NAME = re.compile(r".+\.py:[A-Za-z_]\w*")
_POWER = re.compile(r"\b(\d{1,9})\s*(?:\^|\*\*)\s*(\d{1,2})\b")
_MOST_ELEMENTS = 1 << 16


def units_of(numbers: Numbers, registers: RegisterFile) -> tuple[Unit, ...]:
    """The registers that hold the numbers themselves, if any do."""
    register = registers.parse(numbers.place) if numbers.count is None else None
    return register.units if register else ()


def with_claim(
    claims: Claims, key: str, buffers: str | None, value: str, origin: Origin | None, code: Program
) -> Claims:
    first, _, third, *_ = code.target.abi.general_arguments  # for examples
    if key in _FIELDS:
        if buffers is None:
            raise InputError(
                f"write {key}({first})=s32[256], with bounds such as :-q..q if there are any"
            )
        numbers = replace(_numbers(key, buffers, value, claims.moduli, code), origin=origin)
        if key == "clobber" and (numbers.count is None or ":" in value):
            raise InputError(f"write clobber({third})=u8[256], with a length and without bounds")
        field = _FIELDS[key]
        added = _added(getattr(claims, field), numbers, code.target.registers)
        return replace(claims, **{field: added})  # type: ignore[arg-type]
    if key == "public" and buffers is not None and value:
        part = _public_part(buffers, value, claims.moduli, code)
        return replace(claims, public_parts=(*claims.public_parts, part))
    if key in ("secret", "public"):
        return _with_secrecy(claims, key, buffers, value, code)
    if buffers is not None or not value:
        raise InputError(f"write {key}={'3329' if key == 'modulus' else 'FILE.py:NAME'}")
    if key == "modulus":
        return replace(claims, moduli=tuple(map(_modulus, value.split(","))))
    if not _PYTHON_NAME.fullmatch(value):
        raise InputError(f"a reference is FILE.py:NAME, not '{value}'")
    if claims.reference and origin and not claims.reference_origin:
        return claims  # Python that the user names goes before Python that a file names
    return replace(claims, reference=value, reference_origin=origin)


def _with_secrecy(
    claims: Claims, key: str, buffers: str | None, value: str, code: Program
) -> Claims:
    registers, (first, _, third, *_) = code.target.registers, code.target.abi.general_arguments
    if buffers is None and value:
        named = (parse_stack_argument(name.strip(), registers) or name for name in value.split(","))
        units = ([name] if "+" in name else parse_units(name, registers) for name in named)
        places = set[str]().union(*units)
        secret, public = _moved(places, key, claims.secret_arguments, claims.public_arguments)
        return replace(claims, secret_arguments=secret, public_arguments=public)
    if buffers is None or value:
        raise InputError(f"write {key}={third} for an argument, or {key}({first}) for a buffer")
    roots = {_root(name, code) for name in buffers.split(",")}
    secret, public = _moved(roots, key, claims.secret_buffers, claims.public_buffers)
    parts = tuple(part for part in claims.public_parts if part.place not in roots)
    return replace(claims, secret_buffers=secret, public_buffers=public, public_parts=parts)


def _public_part(place: str, value: str, moduli: tuple[int, ...], code: Program) -> Numbers:
    if ":" in value or "[" not in value:
        raise InputError(f"write public({place}) for a buffer, or add =u8[32] for a part of one")
    part = _numbers("public", place, value, moduli, code)
    if part.place[0] == "&" and part.place[1:] in code.labels:
        raise InputError(f"'{part.place[1:]}' lies in this file, so it is public only as a whole")
    return part


def _moved(
    names: set[str], key: str, secret: frozenset[str], public: frozenset[str]
) -> tuple[frozenset[str], frozenset[str]]:
    return (secret | names, public - names) if key == "secret" else (secret - names, public | names)


def _root(name: str, code: Program) -> str:
    return parse_root(name.strip(), code)


def _modulus(text: str) -> int:
    modulus = _constant(text, ())
    if modulus < 2:
        raise InputError(f"a modulus is at least 2, not {text.strip()}")
    return modulus


def _numbers(key: str, place: str, value: str, moduli: tuple[int, ...], code: Program) -> Numbers:
    match = _NUMBERS.fullmatch(value)
    if match is None:
        raise InputError(f"'{value}' is not like s32[256]:-q..q, u16[8] or s32:0..99")
    kind, width, length, rest = match.groups()
    signed, bits = kind == "s", int(width)
    count = None if length is None else _constant(length, moduli)
    if count is not None and not 0 < count <= _MOST_ELEMENTS:
        raise InputError(f"an array has 1 to {_MOST_ELEMENTS} elements, not {count}")
    root, offset = (_holder(place, bits, code), 0) if count is None else _array_start(place, code)
    label = code.labels.get(root[1:]) if root[0] == "&" else None
    if label and label.base in code.sections and not code.sections[label.base].writable:
        raise InputError(f"'{root[1:]}' is read-only, so its content is taken from this file")
    least = -(1 << bits - 1) * signed
    text = f"{key}({place.strip()})={value}"
    numbers = Numbers(text, root, offset, signed, bits, count, least, least + (1 << bits) - 1)
    if rest is None:
        return numbers
    if key == "in" and _PYTHON_NAME.fullmatch(rest):
        return replace(numbers, table=rest)
    first, dots, last = rest.partition("..")
    low, high = (_constant(end, moduli) for end in (first, last if dots else first))
    if not numbers.low <= low <= high <= numbers.high:
        raise InputError(f"{low}..{high} is not a range of {kind}{bits}")
    return replace(numbers, low=low, high=high)


def _holder(name: str, bits: int, code: Program) -> str:
    """A register or a stack argument that holds numbers itself."""
    registers = code.target.registers
    register = registers.parse(name.strip())
    is_data = register is not None and register.units[0] in registers.data_units
    holder = str(register) if is_data else parse_stack_argument(name.strip(), registers)
    if holder is None or holder == registers.sp:
        raise InputError(f"'{name}' is no register or stack argument; an array needs a [length]")
    if bits > registers.word_bits * (len(register.units) if register else 1):
        raise InputError(f"{holder} is narrower than {bits} bits")
    return holder


def _array_start(place: str, code: Program) -> tuple[str, int]:
    name, plus, offset = place.rpartition("+")
    if not plus or name.strip().removeprefix("[") == code.target.registers.sp:
        return _root(place, code), 0
    return _root(name, code), parse_count(offset)


def _added(
    earlier: tuple[Numbers, ...], new: Numbers, registers: RegisterFile
) -> tuple[Numbers, ...]:
    """A later word for the same start replaces an earlier one, and no other may overlap it."""
    kept = []
    for old in earlier:
        same_place = old.place == new.place and (old.count is None) == (new.count is None)
        if same_place and old.offset == new.offset:
            if old.table and new.table and new.origin and not old.origin:
                return earlier  # as with a reference
            continue
        shared = set(units_of(old, registers)).intersection(units_of(new, registers))
        if shared or (same_place and old.meets(new)):
            raise InputError(f"{new.text} overlaps {old.text}")
        kept.append(old)
    return (*kept, new)


def _constant(text: str, moduli: tuple[int, ...]) -> int:
    """In the assembler's arithmetic, but with powers, and with `q` for the first modulus."""
    names = {f"q{number}": modulus for number, modulus in enumerate(moduli, 1)}
    names |= {"q": moduli[0]} if moduli else {}
    plain = _POWER.sub(lambda match: str(int(match[1]) ** int(match[2])), text)
    try:
        value = None if "^" in plain else evaluate(plain, names.get)
    except ExpressionError as error:
        raise InputError(str(error)) from None
    if not isinstance(value, int):
        hint = "" if moduli else "; q needs modulus=N"
        raise InputError(f"'{text.strip()}' is not a number such as 255, 2^22-1 or -3*q/2{hint}")
    return value
