"""Reads the sections, symbols and relocations of an ELF file."""

from __future__ import annotations

import re
import struct
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.enums import ENUM_ST_INFO_BIND, ENUM_ST_INFO_TYPE

from beatwise.frontend.machine.program import DEFINED, NOT_EXECUTABLE, Section
from beatwise.isa_models.base.objects import Relocation
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.target import Target
from beatwise.support.errors import InputError

MAGIC = b"\x7fELF"
LARGEST_SECTION = 1 << 28
_MALFORMED = (ELFError, struct.error, zlib.error, ValueError, LookupError, ArithmeticError)
_UNDEFINED, _ABSOLUTE, _COMMON = 0, 0xFFF1, 0xFFF2
_MAPPING_SYMBOL = re.compile(r"\$([atd])(\..*)?")
_NO_RELOCATION = 0


class Symbol(NamedTuple):
    address: Address
    function: bool
    exported: bool
    size: int


@dataclass(frozen=True, eq=False)
class Image:
    """What an ELF file holds, before any instruction is decoded."""

    name: str
    target: Target
    sections: Mapping[str, Section]
    symbols: Mapping[str, Symbol]  # those defined in one of `sections`
    code_relocations: Mapping[Address, Relocation]
    constants: Mapping[str, int]  # global symbols with an absolute value
    linked: bool
    # In a part cut from a linked file: the absolute addresses of symbols that it refers out to.
    outside: Mapping[str, range] = field(default_factory=dict)
    declarations: Mapping[str, frozenset[str]] | None = None  # see Program
    marks: frozenset[Address] = frozenset()  # where the mapping symbols stand

    def code_runs(self, name: str) -> Iterator[range]:
        section = self.sections[name]
        start = 0
        for data in (*section.data_runs, range(len(section.content), len(section.content))):
            if start < data.start:
                yield range(start, data.start)
            start = data.stop

    def locate(self, number: int) -> Address | None:
        """The place that has the absolute address `number` in a linked file."""
        for name, extent in self.outside.items():
            if number in extent:
                return Address(name, number - extent.start)
        for section in self.sections.values():
            if section.address is not None and 0 <= number - section.address < len(section.content):
                return Address(section.name, number - section.address)
        return None


class _Entry(NamedTuple):
    """A row of the symbol table, with `offset` counted from the start of its section."""

    name: str
    section: int
    offset: int
    size: int
    function: bool
    binding: int


def read_image(content: bytes, name: str, target: Target) -> Image:
    try:
        return _Reader(ELFFile(BytesIO(content)), name, target).image()
    except _MALFORMED as error:
        raise InputError(f"{name} is not a well-formed ELF file: {error}") from error


class _Reader:
    def __init__(self, elf: ELFFile, name: str, target: Target) -> None:
        self.target = target
        self.format = own = target.objects
        if (elf["e_machine"], elf.elfclass, elf.little_endian) != (own.machine, own.bits, True):
            raise InputError(f"{name} does not hold {own.description}")
        if elf["e_type"] not in ("ET_REL", "ET_EXEC"):
            raise InputError(f"{name} is neither an object file nor a linked program")
        self.name = name
        self.linked = elf["e_type"] == "ET_EXEC"
        self.headers: list[Any] = list(elf.iter_sections())
        self.entries = self._symbol_table()
        self.mapping = self._mapping_symbols()
        self.section_names = self._loaded_sections()
        places = [(entry.section, entry.offset) for entry in self.entries]
        self.unwind_tables = own.unwind_tables(self.headers, places, self.linked)

    def image(self) -> Image:
        sections: dict[str, Section] = {}
        code_relocations: dict[Address, Relocation] = {}
        for index, name in self.section_names.items():
            sections[name], in_code = self._section(index)
            code_relocations |= {Address(name, offset): in_code[offset] for offset in in_code}
        constants = {
            entry.name: entry.offset
            for entry in self.entries
            if entry.section == _ABSOLUTE and entry.binding != ENUM_ST_INFO_BIND["STB_LOCAL"]
        }
        image = Image(
            self.name,
            self.target,
            sections,
            self._symbols(),
            code_relocations,
            constants,
            self.linked,
        )
        if self.linked:
            names = self.section_names.items()
            marks = (
                Address(name, at) for index, name in names for at in self.mapping.get(index, ())
            )
            return replace(image, marks=frozenset(marks))
        return replace(image, declarations=self._declarations())

    def _declarations(self) -> dict[str, frozenset[str]]:
        declared = {}
        for entry in self.entries:
            if entry.binding != ENUM_ST_INFO_BIND["STB_LOCAL"]:
                weak = entry.binding == ENUM_ST_INFO_BIND["STB_WEAK"]
                defined = entry.section != _UNDEFINED
                facts = {
                    DEFINED: defined,
                    "weak" if weak else "global": defined or weak,
                    "a function": defined and entry.function,
                    f"equal to {entry.offset}": entry.section == _ABSOLUTE,
                    f"{entry.size} common bytes": entry.section == _COMMON,
                }
                if entry.section == _COMMON:  # its value is its alignment
                    facts |= {f"aligned to {1 << n}": entry.offset >= 1 << n for n in range(1, 32)}
                declared[entry.name] = frozenset(fact for fact, holds in facts.items() if holds)
        return declared

    def _symbol_table(self) -> list[_Entry]:
        tables = [header for header in self.headers if header["sh_type"] == "SHT_SYMTAB"]
        if not tables:
            if self.linked:
                raise InputError(f"{self.name} is stripped, so code cannot be told from data")
            return []
        names = self.headers[tables[0]["sh_link"]].data()
        entries = []
        # pyelftools takes a second for the 10,000 markers of a long function; struct does not.
        rows = struct.iter_unpack(self.format.symbol_row, tables[0].data())
        for start, value, size, info, _, section in rows:
            name = names[start : names.index(0, start)].decode(errors="surrogateescape")
            function = info & 15 == ENUM_ST_INFO_TYPE["STT_FUNC"]
            if _UNDEFINED < section < len(self.headers):
                value = (value & ~1 if function else value) - self.headers[section]["sh_addr"]
            entries.append(_Entry(name, section, value, size, function, info >> 4))
        return entries

    def _mapping_symbols(self) -> dict[int, dict[int, bool]]:
        """For each section, the offsets where code (True) or data (False) begins."""
        mapping: dict[int, dict[int, bool]] = {}
        for entry in self.entries:
            if match := _MAPPING_SYMBOL.fullmatch(entry.name):
                if match[1] not in ("d", self.format.code_mark):
                    raise InputError(f"{self.name} holds {self.format.other_mode}")
                mapping.setdefault(entry.section, {})[entry.offset] = match[1] != "d"
        return mapping

    def _loaded_sections(self) -> dict[int, str]:
        names: dict[int, str] = {}
        for index, header in enumerate(self.headers):
            loaded = header["sh_flags"] & SH_FLAGS.SHF_ALLOC
            unwinding = header.name.startswith(self.format.unwind_sections)
            if (loaded and not unwinding) or any(self.mapping.get(index, {}).values()):
                taken = header.name in names.values()
                names[index] = f"{header.name}#{len(names)}" if taken else header.name
        return names

    def _symbols(self) -> dict[str, Symbol]:
        symbols: dict[str, Symbol] = {}
        # Globals first: in a linked file, locals of several objects may share their name.
        for entry in sorted(self.entries, key=lambda entry: entry.binding == 0):
            if entry.section not in self.section_names or _MAPPING_SYMBOL.fullmatch(entry.name):
                continue
            if entry.name and entry.name != self.headers[entry.section].name:
                name = f"{entry.name}#{len(symbols)}" if entry.name in symbols else entry.name
                address = Address(self.section_names[entry.section], entry.offset)
                symbols[name] = Symbol(address, entry.function, entry.binding != 0, entry.size)
        return symbols

    def _section(self, index: int) -> tuple[Section, dict[int, Relocation]]:
        """The section, and the relocations of its instructions."""
        header = self.headers[index]
        if header["sh_size"] > LARGEST_SECTION:
            raise InputError(f"section {header.name} of {self.name} is larger than 256 MiB")
        content = bytearray(header.data())
        data_runs = _data_runs(self.mapping.get(index, {}), len(content))
        pointers, others, in_code = {}, {}, {}
        for offset, relocation in self._relocations(index):
            if not any(offset in run for run in data_runs):
                in_code[offset] = relocation
            elif relocation.kind in self.format.pointers:
                size = self.format.bits // 8
                (addend,) = struct.unpack_from(f"{size}s", content, offset)
                pointers[offset] = relocation.pointer(int.from_bytes(addend, "little", signed=True))
                content[offset : offset + size] = bytes(size)
            else:
                others[offset] = (relocation.kind, relocation.symbol)
        holds_code = not self.linked and any(self.mapping.get(index, {}).values())
        section = Section(
            name=self.section_names[index],
            content=bytes(content),
            # A section with no bytes in the file holds whatever start-up code leaves there.
            writable=bool(header["sh_flags"] & SH_FLAGS.SHF_WRITE)
            or header["sh_type"] == "SHT_NOBITS",
            executable=bool(header["sh_flags"] & SH_FLAGS.SHF_EXECINSTR) or holds_code,
            alignment=max(header["sh_addralign"], 1),
            pointers=pointers,
            data_runs=tuple(data_runs),
            other_relocations=others,
            address=header["sh_addr"] if self.linked else None,
            traits=_traits(header, holds_code),
            unwind_tables=self.unwind_tables.get(index, {}),
        )
        return section, in_code

    def _relocations(self, index: int) -> Iterator[tuple[int, Relocation]]:
        if self.linked:  # any that the linker kept have been applied already
            return
        for header in self.headers:
            if header["sh_type"] not in ("SHT_REL", "SHT_RELA") or header["sh_info"] != index:
                continue
            if header["sh_type"] == "SHT_RELA":
                raise InputError(f"{self.name} has RELA relocations, which Arm tools do not write")
            for offset, info in struct.iter_unpack(self.format.relocation_row, header.data()):
                entry = self.entries[info >> 8]
                if info & 0xFF != _NO_RELOCATION:
                    yield offset, self._relocation(info & 0xFF, entry)

    def _relocation(self, kind: int, entry: _Entry) -> Relocation:
        # Another file may replace a weak definition, so a reference to one leads out of this file.
        if entry.section in self.section_names and entry.binding != ENUM_ST_INFO_BIND["STB_WEAK"]:
            place = Address(self.section_names[entry.section], entry.offset)
            return Relocation(kind, place, entry.function)
        if _UNDEFINED < entry.section < len(self.headers) and not entry.name:
            return Relocation(kind, Address(self.headers[entry.section].name, 0), False)
        return Relocation(kind, Address(entry.name or f"{entry.offset:#x}", 0), False)


def _traits(header: Any, holds_code: bool) -> frozenset[str]:
    traits = {
        "thread-local": header["sh_flags"] & SH_FLAGS.SHF_TLS,
        "open to merging": header["sh_flags"] & SH_FLAGS.SHF_MERGE,
        "left out of the file": header["sh_type"] == "SHT_NOBITS",
        NOT_EXECUTABLE: holds_code and not header["sh_flags"] & SH_FLAGS.SHF_EXECINSTR,
        "not marked for loading": not header["sh_flags"] & SH_FLAGS.SHF_ALLOC,
    }
    return frozenset(trait for trait, holds in traits.items() if holds)


def _data_runs(starts_code: Mapping[int, bool], size: int) -> Sequence[range]:
    runs = []
    data_start: int | None = 0
    for offset, code in (*sorted(starts_code.items()), (size, True)):
        if code and data_start is not None:
            runs.append(range(data_start, min(offset, size)))
            data_start = None
        elif not code and data_start is None:
            data_start = offset
    return [run for run in runs if run]
