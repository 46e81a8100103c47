"""What the front end makes of a file: a flat list of statements."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

from beatwise.frontend.source.alignment import alignment_of
from beatwise.frontend.source.layout import Layout
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.registers import Register
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import Origin


@dataclass(frozen=True)
class SourceOptions:
    include_dirs: tuple[Path, ...] = ()
    defines: tuple[str, ...] = ()  # NAME or NAME=VALUE
    undefines: tuple[str, ...] = ()
    bindings: tuple[tuple[Register, Register], ...] = ()  # for the inputs and outputs of fragments
    line_markers: bool = False  # the output tells an assembler the line of each instruction


class StatementKind(Enum):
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

    kind: StatementKind
    text: str
    origin: Origin
    label: str = ""  # for a LABEL; the n-th definition of a numeric label "1" is "1#n", from 1
    instruction: Instruction | None = None
    spelling: str = ""  # of an instruction: as the user wrote it, but with aliases put in
    written: str = ""  # the same before that, with one blank after the mnemonic

    @property
    def aligns(self) -> bool:
        return alignment_of(self.text) is not None

    @property
    def symbolic(self) -> bool:
        """Whether it is an instruction that names a symbolic register."""
        operands = self.instruction.operands if self.instruction and "<" in self.text else ()
        return any(isinstance(operand, Register) and operand.symbolic for operand in operands)


@dataclass(frozen=True)
class Annotation:
    """The words of a `beatwise:` comment, which stands just before statement `position`."""

    words: str
    position: int
    origin: Origin


@dataclass(frozen=True, eq=False)
class Source:
    path: Path
    options: SourceOptions
    target: Target = field(repr=False)
    included: tuple[Path, ...]  # every other file that was read
    statements: tuple[Statement, ...] = field(repr=False)
    annotations: tuple[Annotation, ...]
    symbolic: bool  # some instruction or alias names a symbolic register
    # The user's text after the C preprocessor, in ASCII, with nothing else expanded. An assembler
    # finds its `.include`s in the file's folder and in `options.include_dirs`.
    preprocessed: str = field(repr=False)
    layout: Layout = field(repr=False)
