"""Collects labels, directives and instructions, with aliases and symbols put in."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from beatwise.frontend.source import directives, limits
from beatwise.frontend.source.aliases import Aliases
from beatwise.frontend.source.decoding import Document, as_raw, escaped, read_document, readable
from beatwise.frontend.source.layout import Change, Reading, SideEffect, Unread
from beatwise.frontend.source.lines import ANNOTATION, NAME, STRING
from beatwise.frontend.source.model import Annotation, Statement, StatementKind
from beatwise.frontend.source.names import Names
from beatwise.frontend.source.symbols import Symbols
from beatwise.frontend.source.tolerance import FOREIGN_DIRECTIVES
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError, Origin, suggestion

_DEFINITION = re.compile(r"(?:=(?!=)|(\.req)\b)\s*(.*)", re.IGNORECASE)
_ASSIGNMENT = re.compile(rf"({NAME})\s*,\s*(.*)", re.A)
_FIT_TO_QUOTE = re.compile(r"(?!\d)[ -\"$-~]+")  # others would pass for numeric labels
_ASSIGNMENTS = (".set", ".equ", ".equiv")
_OWN_DIRECTIVES = (*_ASSIGNMENTS, ".req", ".unreq", ".syntax", ".code", ".error")


class Unparsed(NamedTuple):
    """An instruction waits for the end of the file, because its symbols may come later."""

    mnemonic: str
    operands: str
    origin: Origin
    unified: bool
    encoded: str = ""  # the directive that stands for it in the file
    written: str = ""


class Output:
    def __init__(
        self,
        target: Target,
        path: Path,
        folders: Sequence[Path],
        known: Collection[str],
        reading: Reading | None,
    ) -> None:
        """`known`: the directives that the caller handles, for suggestions."""
        self.items: list[Statement | Unparsed] = []
        self.annotations: list[Annotation] = []
        self.included: list[Path] = []
        self.spellings: dict[int, str] = {}
        self.symbols = Symbols(reading.symbols if reading else frozenset())
        self.names = Names()
        self.tolerant = reading is not None
        self.stopped = False
        self.unread: dict[int, Unread] = {}
        self.target, self.aliases = target, Aliases(target)
        self.symbolic_aliases = False
        self.respelled: dict[int, tuple[Register, ...]] = {}
        self.top_line = 0
        self._file = str(path)
        self._folders = folders
        self._known = known
        self._entries: list[int | SideEffect] = []
        self._unified = False
        self._reserved = 0

    def take_entries(self) -> tuple[int | SideEffect, ...]:
        entries, self._entries = tuple(self._entries), []
        return entries

    def record(self, effect: SideEffect) -> None:
        self._entries.append(effect)

    def label(self, name: str, origin: Origin) -> None:
        if name[0] == '"' and not _FIT_TO_QUOTE.fullmatch(name[1:-1]):
            message = "a quoted label takes printable ASCII but `#`, and starts with no digit"
            raise InputError(message, origin)
        plain = name.strip('"')
        unique = self.symbols.define_label(plain if re.fullmatch(NAME, plain) else name, origin)
        self._add(Statement(StatementKind.LABEL, f"{name}:", origin, label=unique.strip('"')))

    def other(self, text: str, origin: Origin) -> None:
        """Text that does not start with a name."""
        if not text.startswith(ANNOTATION):
            check_characters(text, origin)
            raise InputError("expected an instruction, a directive or a label", origin)
        words = readable(text.removeprefix(ANNOTATION).strip())
        self.annotations.append(Annotation(words, len(self.items), origin))
        self.record(SideEffect((text,)))

    def is_definition(self, operands: str) -> bool:
        """Whether the name before `operands` is being defined, by `=` or `.req`."""
        return operands[:1] in ("=", ".") and _DEFINITION.match(operands) is not None

    def statement(self, word: str, operands: str, origin: Origin, in_expansion: bool) -> None:
        if not (operands.isascii() and operands.isprintable()) or "\\" in operands:
            check_characters(operands, origin)
        outside = not in_expansion and origin.file != self._file
        if operands[:1] in ("=", ".") and (match := _DEFINITION.match(operands)):
            if match[1]:
                self._alias(word, match[2], origin)
            else:
                self.assign(word, match[2], origin, outside)
        elif word[0] != ".":
            mnemonic, written = word.lower(), f"{word} {operands}"
            if (plain := self.aliases.without_brackets(operands)) != operands:
                self.respelled[len(self.items)] = ()
            operands = self.aliases.apply(mnemonic, plain, self.symbols.spelling)
            self.symbols.advance(None)
            self._add(Unparsed(mnemonic, operands, origin, self._unified, "", written))
        elif known := self.target.assemblers.read_portable(word, operands):
            self.symbols.advance(known.size)
            mnemonic, _, rest = known.text.partition(" ")
            self._add(Unparsed(mnemonic, rest, origin, self._unified, f"{word} {operands}"))
        elif (name := word.lower()) in _ASSIGNMENTS:
            self._assignment(name, operands, origin, outside)
        elif name in directives.KINDS:
            self._pass_through(name, operands, origin)
        else:
            self._directive(name, operands, origin)

    def assign(self, name: str, text: str, origin: Origin, outside: bool) -> None:
        if name == ".":
            self._pass_through(".org", text, origin)
            return
        folded = self.symbols.fold(text)
        value = self.symbols.assign(name, text, origin, outside, self.top_line)
        # A symbol for a position must stay in its place.
        kind = (
            StatementKind.FRAME
            if re.search(r"(?<![\w.$])\.(?![\w.$])", text)
            else StatementKind.DIRECTIVE
        )
        definition = value if isinstance(value, int) else folded
        self.spellings[len(self.items)] = f".set {name}, {text}"
        self._add(Statement(kind, f".set {name}, {definition}", origin))
        constant = value if isinstance(value, int) and not self.symbols.is_measured(name) else None
        self.names.set_symbol(len(self.items), name, constant)

    def read_included(self, operand: str, origin: Origin) -> tuple[Path, Document]:
        path = self._find(operand, origin)
        return path, read_document(path, origin)

    def _add(self, item: Statement | Unparsed) -> None:
        self._entries.append(len(self.items))
        self.items.append(item)

    def _assignment(self, directive: str, operands: str, origin: Origin, outside: bool) -> None:
        match = _ASSIGNMENT.fullmatch(operands)
        if match is None:
            raise InputError(f"write `{directive} NAME, VALUE`", origin)
        if directive == ".equiv" and match[1] in self.symbols.values:
            raise InputError(f"`{match[1]}` is already defined", origin)
        self.assign(match[1], match[2], origin, outside)

    def _alias(self, name: str, target: str, origin: Origin) -> None:
        if register := self.aliases.define(name, target, origin):
            self.names.set_alias(len(self.items), name, register)
            if "<" in target and not register.symbolic:
                self._record_alias("", symbolic=True)
            self._record_alias(f"{name} .req {register}", register.symbolic)
        elif "<" in target:
            self._record_alias(f"{name} .req {target}", symbolic=True)

    def _record_alias(self, text: str, symbolic: bool) -> None:
        self.symbolic_aliases |= symbolic
        self.record(SideEffect((text,), Change.SYMBOLIC_ALIAS if symbolic else Change.OTHER))

    def _directive(self, name: str, operands: str, origin: Origin) -> None:
        if name == ".unreq":
            self.names.set_alias(len(self.items), operands, None)
            if register := self.aliases.remove(operands):
                self._record_alias(f".unreq {operands}", register.symbolic)
        elif name == ".syntax":
            self._syntax(operands.lower(), origin)
        elif name == ".arm" or (name == ".code" and operands != "16"):
            raise InputError(self.target.dialect.OTHER_MODE, origin)
        elif name == ".code":
            self._add(Statement(StatementKind.DIRECTIVE, ".thumb", origin))
        elif self.tolerant and name in (".error", ".err", ".abort"):
            self.stopped = True
        elif name in directives.LEFT_OUT or (self.tolerant and name in FOREIGN_DIRECTIVES):
            self.record(SideEffect((f"{name} {operands}".rstrip(),)))
        elif name == ".error":
            raise InputError(f"the file stops itself: {readable(operands) or name}", origin)
        elif name in directives.REFUSED:
            raise InputError(directives.REFUSED[name], origin)
        else:
            hint = suggestion(name, [*directives.KINDS, *_OWN_DIRECTIVES, *self._known], "`")
            raise InputError(f"unknown directive `{name}`{hint}", origin)

    def _syntax(self, syntax: str, origin: Origin) -> None:
        if syntax not in ("unified", "divided"):
            raise InputError("write `.syntax unified`", origin)
        self._unified = syntax == "unified"
        if self._unified:
            self.record(SideEffect((), Change.UNIFIED_SYNTAX))
            self._add(Statement(StatementKind.DIRECTIVE, ".syntax unified", origin))
        else:
            self.record(SideEffect((".syntax divided",), Change.DIVIDED_SYNTAX))

    def _pass_through(self, name: str, operands: str, origin: Origin) -> None:
        kind = directives.KINDS[name]
        if name in directives.TAKE_REGISTERS:
            operands = self.aliases.apply(name, operands, self.symbols.spelling)
        elif (name == ".loc" and "view" in operands) or (name == ".section" and '"0x' in operands):
            written = self.spellings[len(self.items)] = f"{name} {operands}"
            operands = directives.for_llvm(written).removeprefix(f"{name} ")
        elif name == ".thumb_func" and self.tolerant:
            operands = ""  # Mach-O names the function
        elif name == ".incbin":
            self.spellings[len(self.items)] = f"{name} {operands}"
            file, *extent = directives.split_operands(operands) or [""]
            path = self._find(file, origin).absolute()
            self._reserve(directives.included_bytes(path, extent, self.symbols, origin), origin)
            operands = ", ".join([f'"{as_raw(path.as_posix())}"', *extent])
        if kind is StatementKind.DATA:
            self.symbols.note_uses(operands)
            size, reserved = directives.measure(name, operands, self.symbols, origin)
            self.symbols.advance(size)
            self._reserve(reserved, origin)
        self._add(Statement(kind, escaped(f"{name} {operands}".rstrip()), origin))

    def _reserve(self, size: int, origin: Origin) -> None:
        self._reserved += size
        if self._reserved > limits.RESERVED_BYTES:
            limit = f"{limits.RESERVED_BYTES >> 20} MiB"
            raise InputError(f"the file reserves more than the limit of {limit}", origin)

    def _find(self, operand: str, origin: Origin) -> Path:
        if not re.fullmatch(STRING, operand):
            raise InputError("the name of a file goes in double quotes", origin)
        name = os.fsdecode(operand[1:-1].encode("latin-1"))
        folders = (Path(), *self._folders, Path(origin.file).parent, Path(self._file).parent)
        for folder in folders:
            if os.path.isfile(folder / name):
                self.included.append(folder / name)
                return folder / name
        nearby = [path.name for folder in folders for path in folder.glob("*")]
        hint = suggestion(name, nearby, "`") or "; name its folder with -I"
        raise InputError(f"cannot find the file `{name}`{hint}", origin)


def check_characters(text: str, origin: Origin) -> None:
    code = readable(re.sub(rf"{STRING}|'\\?.", "", text))
    if stray := re.search(r"[^\t -~]", code):
        raise InputError(
            f"the character U+{ord(stray[0]):04X} may stand only in a comment or a string", origin
        )
    if stray := re.search(r"\\[\w.$@]*", code):
        hint = "; end a parameter's name with `\\()`" if "." in stray[0] else ""
        raise InputError(f"`{stray[0]}` is not a parameter of an enclosing macro{hint}", origin)
