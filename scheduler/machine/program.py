"""Decoded machine code with its data and its routines: what flow analysis and proofs read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from beatwise.errors import Origin
from beatwise.isa_models.instruction import Address, Instruction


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

    @property
    def following(self) -> Address:
        return Address(self.address.base, self.address.offset + self.size)


@dataclass(frozen=True, eq=False)
class Section:
    name: str
    content: bytes
    writable: bool
    executable: bool
    alignment: int
    pointers: Mapping[int, Address]  # offset of a word -> the address that the linker puts there
    data_runs: tuple[range, ...]  # the offsets that hold data and not instructions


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


@dataclass(frozen=True, eq=False)
class Program:
    name: str  # the file, for messages
    code: Mapping[Address, Located]
    # Where control may go next within a routine. A call continues after itself. An address
    # that is not in `code` is a way out: an external symbol, or the end of a fragment.
    successors: Mapping[Address, tuple[Address, ...]]
    sections: Mapping[str, Section]
    labels: Mapping[str, Address]  # local and numeric ones too, named as Statement.label
    routines: Mapping[str, Routine]
    trusted: tuple[str, ...] = ()  # sentences: where our front end stood in for LLVM's
