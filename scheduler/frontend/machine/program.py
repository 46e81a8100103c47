"""Decoded machine code with its data and its routines: what flow analysis and proofs read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from beatwise.frontend.machine.placeholders import symbolic_registers
from beatwise.isa_models.base.instruction import Instruction
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import Origin

DEFINED = "defined"  # among the declarations of a symbol that the file offers
NOT_EXECUTABLE = "not marked executable"  # among the traits of a section that holds code


@dataclass(frozen=True, eq=False)
class Located:
    """An instruction in its place.

    Every operand that depends on the layout is an Address: branch targets, literal loads
    (as the label form of the load), `adr`, and the halves in `movw` and `movt`.
    """

    address: Address
    size: int
    instruction: Instruction
    statement: int | None = None  # index into the source's statements
    origin: Origin | None = None
    function: tuple[str, int] | None = None  # where there is no source: its name and its offset

    @property
    def place(self) -> str:
        """For messages, as a disassembler would name it."""
        name, start = self.function or (self.address.base, 0)
        return f"{name}+{self.address.offset - start:#x}"

    @cached_property
    def target(self) -> Address | None:
        """The Address operand, if there is one: where a jump, a call or a literal load points."""
        operands = self.instruction.operands
        return next((operand for operand in operands if isinstance(operand, Address)), None)

    @property
    def symbolic(self) -> bool:
        return bool(symbolic_registers(self.instruction))

    @property
    def following(self) -> Address:
        return Address(self.address.base, self.address.offset + self.size)


@dataclass(frozen=True, eq=False)
class Section:
    """A section that is loaded into memory. `content` is zero where the linker fills it in."""

    name: str
    content: bytes
    writable: bool
    executable: bool  # by its flags or, unless it is linked, because it holds code
    alignment: int
    # Offset of a word -> the address that the linker puts there, with bit 0 set for a function.
    pointers: Mapping[int, Address]
    data_runs: tuple[range, ...]  # the offsets that hold data and not instructions
    # Data that the linker fills in some other way (`.word ext - .`): offset -> (ELF relocation
    # type, symbol). The addend stays in `content`. The value of such bytes is unknown.
    other_relocations: Mapping[int, tuple[int, Address]] = field(default_factory=dict)
    address: int | None = None  # where it lies, in a linked file
    linked_into: str | None = None  # the section of a linked file that this is cut out of
    # Offset -> the alignment that a directive asks for there. Only source tells.
    aligned: Mapping[int, int] | None = None
    padding: frozenset[int] = frozenset()  # the offsets that such directives fill
    traits: frozenset[str] = frozenset()  # what else changes the linker's work, in words
    # Offset -> the EHABI opcodes that hold from there on, or None where nothing can unwind.
    unwind_tables: Mapping[int, bytes | None] = field(default_factory=dict)


class Linkage(Enum):
    EXPORTED = auto()  # global, weak or address taken: unseen callers follow the AAPCS
    INTERNAL = auto()  # local, and called or jumped to by routines of this file alone
    UNKNOWN = auto()  # local with no caller in sight, or a fragment outside any function


@dataclass(frozen=True, eq=False)
class Routine:
    name: str
    entry: Address
    linkage: Linkage
    # What runs between entry and return, in address order. Calls are not followed; jumps are,
    # so routines that share a tail overlap.
    body: tuple[Address, ...]
    callees: frozenset[str]  # routines of this file that it calls directly
    called_here: bool = False  # this file calls it, jumps or falls into it, or takes its address
    address_taken: bool = False
    pinned: str | None = None  # why its layout must not change, such as arithmetic on pc


@dataclass(frozen=True, eq=False)
class Program:
    name: str  # the file, for messages
    target: Target
    code: Mapping[Address, Located]
    # Where control may go next within a routine. A call continues after itself. An address
    # that is not in `code` is a way out: an external or weak symbol, or the end of a fragment.
    # A return or other indirect jump has none, or only the next address if it is conditional.
    # A taken branch comes first and the next address last; tbb and tbh list their table in order.
    successors: Mapping[Address, tuple[Address, ...]]
    sections: Mapping[str, Section]
    labels: Mapping[str, Address]  # local and numeric ones too, named as Statement.label
    routines: Mapping[str, Routine]
    trusted: tuple[str, ...] = ()  # sentences: where our front end stood in for LLVM's
    exported: frozenset[str] = frozenset()  # the labels that are global or weak
    # What the linker is told of each symbol that is not local, in words. None once linked.
    declarations: Mapping[str, frozenset[str]] | None = None

    def references(self) -> Iterator[Address]:
        """Every Address that an instruction or a word of data holds."""
        yield from filter(None, (located.target for located in self.code.values()))
        for section in self.sections.values():
            yield from section.pointers.values()
