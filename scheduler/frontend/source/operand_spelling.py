"""Fills the operands of a new instruction with the author's names and spellings.

A piece of the portable text gives way only to one that is known to stand for the same register or
number in the new place.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache

from beatwise.frontend.source.constant_spelling import ConstantSpeller
from beatwise.frontend.source.lines import BRACKETED
from beatwise.frontend.source.model import Source
from beatwise.frontend.source.operand_text import listed, split_pieces, with_ranges
from beatwise.frontend.source.written import OperandText, Style, Written, plain
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register

_OFFSET = re.compile(r"\[[^\]]*,")


class OperandSpeller:
    def __init__(
        self,
        source: Source,
        instruction: Instruction,
        written: Written | None,
        place: int,
        style: Style,
    ) -> None:
        self._source, self._instruction, self._written = source, instruction, written
        self._place, self._style = place, style
        self._names, self._parse = source.layout.names, instruction.registers.parse
        self._own = written.pieces[::2] if written else ()
        # Most code gives its registers no other names, and then none need be traced.
        self._is_plain = all(_names_nothing(self._parse, *piece) for piece in self._own)

    def pieces(self, line: str, operands: str) -> Iterator[OperandText]:
        written = self._written
        constants = written and ConstantSpeller(
            self._source, self._instruction, written, self._place
        )
        if written and operands.endswith(", #0]") and not _OFFSET.search(written.operands):
            operands = operands.removesuffix(", #0]") + "]"
        for position, text in enumerate(split_pieces(operands)):
            if position % 2:
                yield plain(text.replace(", ", self._style.comma))
            elif register := self._parse(text):
                yield self._register(register)
            elif text[:1] == "{":
                yield self._list(text)
            else:
                yield (constants and constants.spell(text, line)) or plain(text)

    def hidden_names(self) -> Iterator[str]:
        """`register=name` for the symbolic registers and the aliases that it cannot show."""
        old = self._written.instruction if self._written else None
        new = self._instruction
        for position, (field, register) in enumerate(new.named.items()):
            if old and isinstance(register, Register) and field in self._mentions:
                piece = self._mentions[field]
                name = piece.before_cpp
                is_result = not position and new.writes.issuperset(register.units)
                is_alike = old.form is new.form or is_result or old.named[field] == register
                is_named = BRACKETED.fullmatch(name) or not self._parse(name)
                if is_alike and is_named and not self._holds(piece.text, register):
                    yield f"{register}={name[2:-1] if BRACKETED.fullmatch(name) else name}"

    def _register(self, register: Register) -> OperandText:
        """The same register in the same field holds the same value, and so keeps its name."""
        if self._is_plain:
            return plain(str(register))
        fields = self._fields[register]
        piece = self._mentions.get(fields.pop(0)) if fields else None
        return piece if piece and self._holds(piece.text, register) else self._bare(register)

    def _bare(self, register: Register) -> OperandText:
        capitals = any(own.text.isupper() and self._parse(own.text) for own in self._own)
        return plain(str(register).upper() if capitals and not register.symbolic else str(register))

    def _holds(self, name: str, register: Register) -> bool:
        if self._parse(name):
            return self._parse(name) == register and (name.islower() or name.isupper())
        assert self._written is not None
        alias = self._names.alias(name, self._place)
        if alias is None or alias != self._names.alias(name, self._written.index):
            return False
        return alias.register == register and not register.symbolic

    @cached_property
    def _fields(self) -> dict[Register, list[str]]:
        """Those yet to be spelled."""
        found = defaultdict(list)
        for field, operand in self._instruction.named.items():
            if isinstance(operand, Register):
                found[operand].append(field)
        return found

    @cached_property
    def _mentions(self) -> dict[str, OperandText]:
        """What the author wrote for each field that holds a register."""
        if self._written is None:
            return {}
        folded = self._source.statements[self._written.index].spelling.partition(" ")[2]
        pending: dict[Register | None, list[OperandText]] = defaultdict(list)
        for own, meant in zip(self._own, split_pieces(folded)[::2], strict=False):
            members = [own] if own.text[:1] != "{" else map(plain, listed(own.text))
            for piece, name in zip(members, listed(meant), strict=False):
                pending[self._parse(name)].append(piece)
        return {
            field: pieces.pop(0) if pieces[1:] else pieces[0]
            for field, operand in self._written.instruction.named.items()
            if isinstance(operand, Register) and (pieces := pending[operand])
        }

    def _list(self, text: str) -> OperandText:
        members = [register for name in listed(text) if (register := self._parse(name))]
        if len(members) < len(listed(text)):
            return plain(text)
        own = next((piece for piece in self._own if piece.text[:1] == "{"), None)
        if own and self._is_same_list(own.text, members):
            return own
        ranged = own is None or "-" in own.text
        items = with_ranges(members, self._instruction.registers) if ranged else zip(members)
        spelled = ("-".join(self._register(end).text for end in item) for item in items)
        return plain(f"{{{self._style.comma.join(spelled)}}}")

    def _is_same_list(self, text: str, members: Sequence[Register]) -> bool:
        """Also in its order, which assemblers warn of."""
        found: list[Register] = []
        for item in text[1:-1].split(","):
            names = listed(f"{{{item}}}")
            ends = [next((m for m in members if self._holds(name, m)), None) for name in names]
            if ends[0] is None or ends[-1] is None:
                return False
            found += members[members.index(ends[0]) : members.index(ends[-1]) + 1]
        return found == members


@lru_cache(maxsize=1 << 12)
def _names_nothing(parse: Callable[[str], Register | None], text: str, before_cpp: str) -> bool:
    """Whether a piece is a constant, or a register by its own name."""
    return not text or "#" in text or (text == before_cpp and str(parse(text)) == text)
