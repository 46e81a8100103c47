"""Reads one instruction as GNU as, LLVM or capstone spell it."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from beatwise.isa_models.base.assembly import Evaluate
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import (
    Expression,
    InstructionError,
    KeywordField,
    ListField,
    NumberField,
    Operand,
    RegisterField,
)
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.thumb.instruction import ThumbInstruction
from beatwise.isa_models.thumb.operands import SYNONYMS
from beatwise.isa_models.thumb.registers import BANKS, D, Q, parse_register
from beatwise.isa_models.thumb.spellings import (
    Pattern,
    reading_as_written,
    readings,
    why_unreadable,
)

# A register, a register list, or the text of anything else.
_Token = Register | tuple[Register, ...] | str

_MNEMONIC = re.compile(r"\s*([\w.]*)(.*)", re.DOTALL)
_PIECE = re.compile(r'\{[^{}]*\}|(?:"[^"]*"|[^,\[\]{])+|.')
_COPROCESSOR = re.compile(r"\s*p?([0-7])\s*,\s*(.*)", re.IGNORECASE)
# GCC spells the moves of the FPSCR as those of a coprocessor.
_FPSCR = re.compile(r"\s*p?10,\s*7,\s*([^,]+),\s*cr?1,\s*cr?0(?:,\s*0)?\s*", re.IGNORECASE)
_FPSCR_MOVES = {"mrc": "vmrs{} {}, fpscr", "mcr": "vmsr{} fpscr, {}"}
_CHARACTER = re.compile(r"'([^\\])'?")
_SHIFT = re.compile(r"(lsl|lsr|asr|ror|asl|uxtw)(?=[\s#(])\s*(\S.*)", re.IGNORECASE)
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,19}|0x[0-9a-fA-F]{1,16})")
_HALVES = {":lower16:": 0, ":upper16:": 16}


def parse_instruction(text: str, evaluate: Evaluate) -> Instruction:
    """The instruction that `text` spells. Register rules are left to `check_instruction`.

    `evaluate` gives the value of a constant expression, or None if it is not constant.
    """
    mnemonic, rest = _split(text)
    if found := reading_as_written(mnemonic):
        if mnemonic[:3] in _FPSCR_MOVES and (move := _FPSCR.fullmatch(rest.replace("#", ""))):
            named = _FPSCR_MOVES[mnemonic[:3]].format(mnemonic[3:], move[1])
            return parse_instruction(named, evaluate)
        operands: tuple[Operand, ...] = (_coprocessor_operands(mnemonic, rest),)
        return ThumbInstruction(found.pattern.form, operands, found.condition, found.predicate)
    shape, tokens = _tokenize(mnemonic, rest)
    first_error = None
    for pattern, condition, predicate, width in readings(mnemonic, shape):
        try:
            operands = _operands(pattern, tokens, evaluate)
        except InstructionError as error:
            first_error = first_error or f"{mnemonic}: {error}"
        else:
            # That gives the shared one, which knows its effect and its text from other files.
            return ThumbInstruction(pattern.form, operands, condition, predicate).with_width(width)
    raise InstructionError(first_error or _stray_register(tokens) or why_unreadable(mnemonic))


def _stray_register(tokens: list[_Token]) -> str | None:
    for token in tokens:
        if isinstance(token, str) and re.fullmatch(r"[rsdq][0-9]+", token, re.IGNORECASE):
            bank = token[0].lower()
            return f"there is no register {token}: the last is {bank}{BANKS[bank].size - 1}"
    return None


def _coprocessor_operands(mnemonic: str, text: str) -> str:
    """GCC leaves out the `p`, which LLVM needs."""
    match = _COPROCESSOR.fullmatch(text)
    if match is None:
        raise InstructionError(f"{mnemonic}: the first operand must be a coprocessor, p0 to p7")
    if re.search(r"\b[rqs]<", text, re.IGNORECASE):
        raise InstructionError(f"{mnemonic}: this instruction needs physical registers")
    if mnemonic.startswith(("ldc", "stc")) and not re.search(r"\[(?!\s*(?:pc|r15)\b)", text, re.I):
        raise InstructionError(f"{mnemonic}: put the address into a register other than pc")
    return f"p{match[1]}, {match[2]}"


def _split(text: str) -> tuple[str, str]:
    match = _MNEMONIC.match(text)
    assert match is not None
    mnemonic, rest = match.groups()
    if not mnemonic:
        raise InstructionError(f"expected an instruction, found '{text.strip()}'")
    return mnemonic.lower(), rest


def _tokenize(mnemonic: str, rest: str) -> tuple[str, list[_Token]]:
    if "'" in rest and '"' not in rest:
        rest = _CHARACTER.sub(lambda character: str(ord(character[1])), rest)
    shape = ""
    tokens: list[_Token] = []
    for piece in _PIECE.findall(rest):
        piece_shape, piece_tokens = _read_piece(piece)
        shape += piece_shape
        tokens += piece_tokens
    if shape.endswith("{q}") and mnemonic.startswith(("vpush", "vpop", "vldm", "vstm")):
        return shape.replace("{q}", "{d}"), [*tokens[:-1], _as_doubles(tokens[-1])]
    return shape, tokens


def _as_doubles(vectors: _Token) -> tuple[Register, ...]:
    """LLVM takes a list of Q registers for the D registers that they consist of."""
    assert isinstance(vectors, tuple)
    if any(vector.symbolic for vector in vectors):
        raise InstructionError("this list needs physical registers")
    return tuple(Register(D, 2 * int(q.index) + half) for q in vectors for half in (0, 1))


@lru_cache(maxsize=1 << 14)
def _read_piece(piece: str) -> tuple[str, tuple[_Token, ...]]:
    piece = piece.strip()
    if piece in ("", ",", "[", "]", "{", "!"):
        return piece, ()
    if piece[0] == "{":
        return _read_list(piece[1:-1])
    if register := parse_register(piece.removesuffix("!").rstrip()):
        return register.bank.name + "!" * piece.endswith("!"), (register,)
    if piece.lower() == "zr":
        return "r", ("zr",)
    if piece[0] == "=":
        return "=#", (piece,)
    if shift := _SHIFT.fullmatch(piece):
        return "##", shift.groups()
    return "#", (piece,)


def _read_list(text: str) -> tuple[str, tuple[_Token, ...]]:
    items = [item.strip() for item in text.split(",")]
    # clrm and vscclrm end their lists with a status register.
    status = (items.pop(),) if items[-1].lower() in ("apsr", "vpr") else ()
    if not items:
        return "{#}", status
    members = [register for item in items for register in _read_range(item)]
    bank = members[0].bank
    if any(member.bank != bank for member in members):
        raise InstructionError(f"the list {{{text}}} mixes kinds of registers")
    if bank != Q and not any(member.symbolic for member in members):
        members = sorted(set(members), key=lambda member: member.index)
    return f"{{{bank}{',#' * len(status)}}}", (tuple(members), *status)


def _read_range(text: str) -> list[Register]:
    start, dash, end = text.partition("-")
    first = parse_register(start.strip())
    last = parse_register(end.strip()) if dash else first
    if first is None or last is None:
        raise InstructionError(f"expected a register or a range in the list, found '{text}'")
    if first == last:
        return [first]
    if first.symbolic or last.symbolic or first.bank != last.bank:
        raise InstructionError(f"the range '{text}' needs physical registers of one kind")
    if int(first.index) > int(last.index):
        raise InstructionError(f"the range '{text}' runs backwards")
    return [Register(first.bank, index) for index in range(int(first.index), int(last.index) + 1)]


def _operands(pattern: Pattern, tokens: list[_Token], evaluate: Evaluate) -> tuple[Operand, ...]:
    spelling = pattern.spelling
    named: dict[str, Any] = dict(spelling.given)
    for (field, names), token in zip(pattern.slots, tokens, strict=True):
        value: object = token
        if isinstance(field, RegisterField):
            if isinstance(token, str) and not field.zero:
                raise InstructionError("zr is not allowed here")
        elif isinstance(field, NumberField):
            value = _number(field, str(token), evaluate, spelling.convert)
        elif isinstance(field, KeywordField):
            value = _keyword(field, str(token))
        elif isinstance(field, ListField):
            _check_length(field, token)
        else:
            value = Expression(str(token).lstrip("# "))
        for name in names:
            if named.setdefault(name, value) is not value and named[name] != value:
                raise InstructionError(f"{named[name]} and {value} must be the same register")
    if spelling.implied:
        named[spelling.implied[0]] = _following(named[spelling.implied[1]])
    return _flatten(pattern, named)


def _flatten(pattern: Pattern, named: dict[str, Any]) -> tuple[Operand, ...]:
    operands: list[Operand] = []
    for name in pattern.form.operand_fields:
        if type(named[name]) is tuple:
            operands += named[name]
        else:
            operands.append(named[name])
    return tuple(operands)


def _following(register: Register) -> Register:
    if isinstance(register.index, str) or register.index + 1 == register.bank.size:
        raise InstructionError(f"no register follows {register}: name both")
    return Register(register.bank, register.index + 1)


def _check_length(field: ListField, members: _Token) -> None:
    assert isinstance(members, tuple)
    if len(members) not in field.lengths:
        least, most = field.lengths[0], field.lengths[-1]
        wanted = str(least) if least == most else f"{least} to {most}"
        raise InstructionError(f"the list must have {wanted} registers, not {len(members)}")


def _keyword(field: KeywordField, text: str) -> str:
    word = SYNONYMS.get(text.lower(), text.lower())
    if word not in field.choices:
        raise InstructionError(f"expected {' or '.join(field.choices)}, found '{text}'")
    return word


def _number(
    field: NumberField, text: str, evaluate: Evaluate, convert: Callable[[int], int | None] | None
) -> int | Expression:
    body = text.lstrip("=#$ \t")
    written = _constant(field, body, evaluate)
    if written is None:
        if convert is not None or field.from_text is not None or not body:
            raise InstructionError(f"'{text}' must be {field.description}")
        return _unresolved(field, text, body)
    converted = written if convert is None else convert(written)
    value = None if converted is None else field.fit(converted)
    if value is None:
        raise InstructionError(f"{body} has no encoding here: it must be {field.description}")
    return value


def _constant(field: NumberField, body: str, evaluate: Evaluate) -> int | None:
    if field.from_text is not None:
        return field.from_text(body)
    if _PLAIN_NUMBER.fullmatch(body):
        return int(body, 0)
    if (low := _HALVES.get(body[:9].lower())) is not None:
        whole = evaluate(body[9:])
        return None if whole is None else whole >> low & 0xFFFF
    return evaluate(body) if body else None


def _unresolved(field: NumberField, text: str, body: str) -> Expression:
    if text[0] == "=":
        return Expression(f"={body}")
    if body.startswith(":"):
        if not field.prefix or not body.lower().startswith(field.prefix):
            raise InstructionError(f"the relocation in '{text}' is not supported here")
    elif text[0] not in "#$":
        raise InstructionError(
            _stray_register([text]) or f"'{text}' is neither a register nor a constant"
        )
    elif field.prefix.startswith(":"):
        raise InstructionError(f"'{body}' is not a constant: write #{field.prefix}{body}")
    return Expression(body)


@lru_cache(maxsize=1 << 16)
def instruction_of(text: str) -> Instruction:
    """For our own text and capstone's, in which every constant is a plain number."""
    return parse_instruction(text, _plain_number)


def _plain_number(text: str) -> int | None:
    try:
        return int(text.strip().removeprefix("#"), 0)
    except ValueError:
        return None
