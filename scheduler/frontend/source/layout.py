"""Which text of the user's file gave which statements: what `rewrite` needs to know."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from beatwise.frontend.source.decoding import Document
from beatwise.frontend.source.names import Names
from beatwise.isa_models.base.registers import Register
from beatwise.support.errors import InputError


class Change(Enum):
    OTHER = auto()
    SYMBOLIC_ALIAS = auto()  # no assembler takes it
    DEFINE_MACRO = auto()
    PURGE_MACRO = auto()
    UNIFIED_SYNTAX = auto()
    DIVIDED_SYNTAX = auto()


class SideEffect(NamedTuple):
    """Text that gives no statement but must stay when an expansion is written out."""

    lines: tuple[str, ...]
    change: Change = Change.OTHER
    name: str = ""  # of the macro


class TopStatement(NamedTuple):
    """One statement of the user's file, or one whole `.rept` or `.macro`, and what it gave."""

    first_line: int
    last_line: int
    written: tuple[str, ...]  # after the C preprocessor, without comments
    entries: tuple[int | SideEffect, ...]  # an int indexes the statements
    macro_calls: int
    reads_call_count: bool  # its expansion uses \@


class Binding(NamedTuple):
    """An assembler symbol whose value comes from outside the user's file."""

    name: str
    value: int | None  # None: it was tested and found undefined
    until_line: int | None  # the line that changes it; None if it lasts


class TextTest(NamedTuple):
    operands: str  # of `.ifc` or its like, as the assembler got them
    line: str  # as written


class Definition(NamedTuple):
    """A `#define` or `#undef` that the C preprocessor obeyed."""

    name: str
    text: str
    file: str
    top_line: int  # the line of the user's file that holds or includes it; 0 before the file


@dataclass(frozen=True)
class Preprocessing:
    flags: tuple[str, ...]  # those that choose the core
    definitions: tuple[Definition, ...]
    headers: tuple[str, ...]  # the text of each included file that gave statements
    texts: tuple[str, ...]  # and of every included file


class ResolvedFile(NamedTuple):
    """A file, with blank lines for its conditionals and for the arms that are switched off."""

    name: str
    text: str


@dataclass(frozen=True)
class Reading:
    """How another build sees a file."""

    files: tuple[ResolvedFile, ...] = ()  # for the C preprocessor; none if that does not run
    symbols: frozenset[str] = frozenset()  # the assembler has them, with values that we lack


class Unread(NamedTuple):
    """An instruction of another build that could not be read."""

    error: InputError
    names: frozenset[str]  # the symbols that it mentions


@dataclass(frozen=True)
class Layout:
    document: Document
    steps: tuple[TopStatement, ...]
    names: Names
    bindings: tuple[Binding, ...] = ()
    preprocessing: Preprocessing | None = None
    end_line: int | None = None  # of `.end`
    # Statements whose flat text would not do in the user's file, such as a resolved path.
    spellings: dict[int, str] = field(default_factory=dict)
    # Instructions that no assembler takes as written, each with the inputs and outputs it names.
    respelled: dict[int, tuple[Register, ...]] = field(default_factory=dict)
    bare_names: tuple[str, ...] = ()  # undefined, and taken for symbolic registers
    switches: frozenset[str] = frozenset()  # symbols by which a build could choose another arm
    text_tests: frozenset[TextTest] = frozenset()  # none without the C preprocessor
    reading: Reading | None = None  # None: as clang sees it, with the options given
    stopped: bool = False  # that reading has met an `.error`
    unread: dict[int, Unread] = field(default_factory=dict)  # by the statement that stands in

    @property
    def predefined(self) -> frozenset[str]:
        definitions = self.preprocessing.definitions if self.preprocessing else ()
        return frozenset(each.name for each in definitions if each.file == "<built-in>")
