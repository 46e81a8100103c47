"""What the front end makes of a file: a flat list of statements."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from beatwise.errors import Origin
from beatwise.isa_models.instruction import Instruction


@dataclass(frozen=True)
class SourceOptions:
    include_dirs: tuple[Path, ...] = ()
    defines: tuple[str, ...] = ()  # NAME or NAME=VALUE


class Kind(Enum):
    LABEL = auto()
    INSTRUCTION = auto()
    DATA = auto()  # emits bytes or changes the position: .word, .align, .ltorg, .inst, .section
    FRAME = auto()  # describes the place where it stands: .cfi_*, .save, .pad, .size
    DIRECTIVE = auto()  # anything else; instructions may move across it


@dataclass(frozen=True)
class Statement:
    """One statement, with macros, repeats, conditionals, includes and aliases expanded.

    The `text` of all statements, one a line and in order, assembles on its own under LLVM
    (symbolic registers apart) to the bytes of the file.
    """

    kind: Kind
    text: str
    origin: Origin
    label: str = ""  # for a LABEL; the n-th definition of a numeric label "1" is "1#n"
    instruction: Instruction | None = None


@dataclass(frozen=True)
class Annotation:
    """The words of a `beatwise:` comment, which stands just before statement `position`."""

    words: str
    position: int
    origin: Origin
