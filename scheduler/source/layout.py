"""Which text of the user's file gave which statements: what `rewrite` needs to know."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from beatwise.source.decoding import Document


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


class Step(NamedTuple):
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


@dataclass(frozen=True)
class Layout:
    document: Document
    steps: tuple[Step, ...]
    bindings: tuple[Binding, ...] = ()
    preprocessing: Preprocessing | None = None
    end_line: int | None = None  # of `.end`
    # Statements whose flat text would not do in the user's file, such as a resolved path.
    spellings: dict[int, str] = field(default_factory=dict)
