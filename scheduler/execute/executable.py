"""Machine code and data with an address for everything, from source, an object or an ELF file."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from beatwise.execute.memory import Area
from beatwise.frontend.machine.decode import decode
from beatwise.frontend.machine.elf import Image
from beatwise.frontend.machine.program import Located, Section
from beatwise.frontend.machine.unlink import unlink_alone
from beatwise.frontend.source import Source
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.base.target import Target
from beatwise.isa_models.base.word import ones
from beatwise.support.errors import InputError, Origin, suggestion

PAGE = 0x1000  # areas that we place start on a page, with a free one between them
_FIRST_SECTION, _FIRST_UNDEFINED = 0x1_0000, 0xD000_0000
_READ_AHEAD = 64  # bytes; pipelined code often loads the entry after a table's last


@dataclass(frozen=True, eq=False)
class Executable:
    image: Image
    labels: Mapping[str, Address]
    code: Mapping[Address, Located]
    failures: Mapping[Address, str]  # why the bytes here are no instruction that we know
    origin_at: Callable[[Address], Origin | None]
    source: Source | None

    @property
    def target(self) -> Target:
        return self.image.target

    def number(self, address: Address) -> int:
        return self._bases[address.base] + address.offset & ones(self.target.registers.word_bits)

    def address_of(self, number: int) -> Address | None:
        for name, section in self.image.sections.items():
            if 0 <= (offset := number - self._bases[name]) < len(section.content):
                return Address(name, offset)
        return None

    def name_of(self, address: Address) -> str:
        """The nearest label at or before `address`, and the distance from it."""
        before = (
            (at.offset, name)
            for name, at in self.labels.items()
            if at.base == address.base and at.offset <= address.offset
        )
        offset, name = max(before, default=(0, address.base))
        distance = f"+{address.offset - offset:#x}" if offset < address.offset else ""
        return name.partition("#")[0] + distance

    def entry(self, function: str | None) -> tuple[str, Address]:
        """The function of that name, or the only one that the file exports."""
        if function is None:
            symbols = self.image.symbols.items()
            names = [name for name, one in symbols if one.exported and one.address in self.code]
            if len(names) != 1:
                listed = f": {', '.join(sorted(names)[:8])}" if names else ""
                raise InputError(f"say with --function what to call in {self.image.name}{listed}")
            function = names[0]
        if function not in self.labels:
            hint = suggestion(function, self.labels)
            raise InputError(f"{self.image.name} has no function '{function}'{hint}")
        address = self.labels[function]
        if address not in self.code:
            reason = self.failures.get(address, "no instruction stands there")
            raise InputError(f"cannot call '{function}' of {self.image.name}: {reason}")
        return function, address

    def relocatable(self) -> Executable:
        """With the addresses in a linked file turned back into references, as far as they show."""
        if not self.image.linked:
            return self
        return decoded(unlink_alone(self.image), self.labels, self.origin_at, self.source)

    def areas(self) -> Iterator[Area]:
        """Memory as it is before any code has run."""
        for name, section in self.image.sections.items():
            if section.content:
                start, content = self._bases[name], self._relocated(section)
                yield Area(f"section {name}", start, content, section.writable, slack=_READ_AHEAD)
        for name in self._outside - self.image.symbols.keys():
            yield Area(name, self._bases[name], bytearray(), defined=False)

    def _relocated(self, section: Section) -> bytearray:
        content, size = bytearray(section.content), self.target.registers.word_bytes
        words = {offset: self.number(pointer) for offset, pointer in section.pointers.items()}
        for offset, (kind, symbol) in section.other_relocations.items():
            place = Address(section.name, offset)
            if kind != self.target.objects.distance:
                message = f"relocation type {kind} is not supported; link it and run the ELF file"
                raise InputError(f"{self.name_of(place)}: {message}", self.origin_at(place))
            addend = int.from_bytes(content[offset : offset + size], "little")
            words[offset] = self.number(symbol) + addend - self.number(place) & ones(8 * size)
        for offset, word in words.items():
            content[offset : offset + size] = word.to_bytes(size, "little")
        return content

    @cached_property
    def _outside(self) -> set[str]:
        """The symbols that are left to the linker: undefined ones, and weak ones."""
        names = {relocation.symbol.base for relocation in self.image.code_relocations.values()}
        for section in self.image.sections.values():
            names.update(pointer.base for pointer in section.pointers.values())
            names.update(symbol.base for _, symbol in section.other_relocations.values())
        return names - self.image.sections.keys()

    @cached_property
    def _bases(self) -> dict[str, int]:
        bases, free = {}, _FIRST_SECTION
        for name, section in self.image.sections.items():
            free += -free % max(section.alignment, PAGE)
            bases[name] = free if section.address is None else section.address
            free += len(section.content) + PAGE
        for position, name in enumerate(sorted(self._outside)):
            if weak := self.image.symbols.get(name):
                bases[name] = bases[weak.address.base] + weak.address.offset | weak.function
            else:
                bases[name] = _FIRST_UNDEFINED + 2 * PAGE * position + self.target.abi.code_bit
        return bases


def decoded(
    image: Image,
    labels: Mapping[str, Address],
    origin_at: Callable[[Address], Origin | None],
    source: Source | None,
) -> Executable:
    decoding = decode(image, origin_at)
    code = {
        each.address: Located(*each, origin=origin_at(each.address))
        for each in decoding.instructions
    }
    return Executable(image, labels, code, decoding.failures, origin_at, source)
