"""Turns a linked file back into the form of an object file, so that the two can be compared.

Every step renames: a number becomes the Address that has this number in the linked file. A poor
guess at what is a pointer can therefore lose a proof, but what is proved holds for the file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from beatwise.frontend.machine.decode import Decoded, decode
from beatwise.frontend.machine.elf import Image, Symbol
from beatwise.frontend.machine.program import Program, Section
from beatwise.isa_models.base.form import Trait
from beatwise.isa_models.base.objects import Relocation
from beatwise.isa_models.base.operands import Address, Operand
from beatwise.isa_models.base.target import Target
from beatwise.isa_models.base.word import signed
from beatwise.support.errors import InputError

PointerTest = Callable[[int], Address | None]


def unlink_alone(image: Image) -> Image:
    """With nothing to go by, a pointer is a number that leads to data or to a function."""
    functions = {symbol.address for symbol in image.symbols.values() if symbol.function}

    def as_pointer(number: int) -> Address | None:
        place = image.locate(number) if number else None
        if place is None:
            return None
        in_data = any(place.offset in run for run in image.sections[place.base].data_runs)
        entry = Address(place.base, place.offset - image.target.abi.code_bit)
        return place if in_data or entry in functions else None

    return _with_pointers(image, as_pointer)


def unlink_like(image: Image, model: Program, is_original: bool) -> Image:
    """The part of `image` that stands for `model`, with its section names and outside symbols.

    If `image` is the original, `model` is under test and has no say in how far its data goes.
    """
    referenced = set(model.references())
    outside = {base for base, _ in referenced} - model.sections.keys()
    part = _cut_out(image, model, outside, is_original)
    constants = set(_constants(model))
    bases = {base for base, _ in referenced}
    known = {
        start + offset: Address(base, offset)
        for base, offset in referenced
        if (start := _value_of(base, image, part, model)) is not None
    }

    def as_pointer(number: int) -> Address | None:
        if number in constants:
            return None
        place = known.get(number) or part.locate(number)
        return place if place is not None and place.base in bases else None

    return _with_pointers(part, as_pointer)


def _value_of(base: str, image: Image, part: Image, model: Program) -> int | None:
    """The number behind a base whose offsets mean the same on both sides; code may have moved."""
    if base in model.sections:
        found = base in part.sections and not _holds_code(model.sections[base])
        return part.sections[base].address if found else None
    if base in image.symbols:
        return _number(image, image.symbols[base].address) | image.symbols[base].function
    return image.constants.get(base)


def _number(image: Image, address: Address) -> int:
    return (image.sections[address.base].address or 0) + address.offset


def _holds_code(section: Section) -> bool:
    return sum(map(len, section.data_runs)) < len(section.content)


def _cut_out(image: Image, model: Program, outside: set[str], is_original: bool) -> Image:
    starts = {
        name: start
        for name, section in model.sections.items()
        if section.content and (start := _find(section, image, model)) is not None
    }
    foreign = {
        name: symbol
        for name, symbol in image.symbols.items()
        if name in outside or (symbol.exported and name not in model.labels)
    }
    borders = [*starts.values(), *(one.address for one in foreign.values() if one.size)]
    borders += [foreign[name].address for name in foreign if foreign[name].function]
    sections = {}
    symbols: dict[str, Symbol] = {}
    for name, start in starts.items():
        like = model.sections[name]
        end = start.offset + len(like.content)
        if _holds_code(like):
            last = max(place for _, place in _shared_labels(like, image, model))
            later = (at.offset for at in borders if at.base == start.base and at > last)
            end = min(later, default=len(image.sections[start.base].content))
        whole = image.sections[start.base]
        if is_original:
            start, end = _whole_data(image, model, like, start, end)
            like = replace(
                like, writable=like.writable or (whole.writable and not whole.executable)
            )
        sections[name] = _slice(whole, range(start.offset, end), like)
        symbols |= {
            label: symbol._replace(address=Address(name, symbol.address.offset - start.offset))
            for label, symbol in image.symbols.items()
            if symbol.address.base == start.base
            and start.offset <= symbol.address.offset <= end
            and (
                model.labels[label].base == name
                if label in model.labels
                else _is_own(label, symbol.address, end, image)
            )
        }
    extents = {
        name: range(first := _number(image, symbol.address), first + max(symbol.size, 1))
        for name, symbol in foreign.items()
        if name in outside or symbol.function
    }
    return replace(image, sections=sections, symbols=symbols, outside=extents)


def _whole_data(
    image: Image, model: Program, like: Section, start: Address, end: int
) -> tuple[Address, int]:
    """The extent from `start` to `end`, widened so that it cuts through no table of `image`."""
    section, first = image.sections[start.base], start.offset
    end = min(end, len(section.content))
    edges = {0, len(section.content), *(at.offset for at in image.marks if at.base == start.base)}
    for name, symbol in image.symbols.items():
        base, offset = symbol.address
        if base == start.base and (symbol.size or (symbol.exported and name not in model.labels)):
            edges |= {offset, offset + symbol.size}
            if not symbol.function and offset < end and first < offset + symbol.size:
                first, end = min(first, offset), max(end, offset + symbol.size)
    for edge in sorted({first, end} - edges):
        if any(run.start < edge < run.stop for run in section.data_runs):
            raise InputError(
                f"{image.name} does not show where the data that {model.name} has in {like.name} "
                f"{'starts' if edge == first else 'ends'}; give each table a .size, "
                "or give the original as an object file"
            )
    return Address(start.base, first), end


def _is_own(label: str, address: Address, end: int, image: Image) -> bool:
    """A label that the model lacks belongs to the part if it is local and lies within it."""
    return address.offset < end and not image.symbols[label].exported


def _shared_labels(like: Section, image: Image, model: Program) -> list[tuple[int, Address]]:
    """The offset in the model and the place in the image of each label that both have."""
    names = [name for name, at in model.labels.items() if at.base == like.name]
    shared = [name for name in names if name in image.symbols]
    # A local name may be that of another object's symbol, so a global one decides the section.
    shared.sort(key=lambda name: name not in model.exported)
    places = [(model.labels[name].offset, image.symbols[name].address) for name in shared]
    return [(offset, place) for offset, place in places if place.base == places[0][1].base]


def _find(like: Section, image: Image, model: Program) -> Address | None:
    """Where the linker put a section: by its labels, or by its bytes if it has none."""
    shared = _shared_labels(like, image, model)
    if shared and _holds_code(like):
        offset, (base, position) = min(shared, key=lambda label: label[1])
        after_data = any(run.start == 0 and offset <= run.stop for run in like.data_runs)
        return Address(base, max(position - offset, 0) if after_data else position)
    if shared:
        offset, (base, position) = shared[0]
        return Address(base, position - offset) if position >= offset else None
    for section in image.sections.values():
        if section.writable == like.writable and like.content in section.content:
            return Address(section.name, section.content.index(like.content))
    return None


def _slice(section: Section, extent: range, like: Section) -> Section:
    clipped = (
        range(
            max(run.start, extent.start) - extent.start, min(run.stop, extent.stop) - extent.start
        )
        for run in section.data_runs
    )
    address = (section.address or 0) + extent.start
    return replace(
        like,
        content=section.content[extent.start : extent.stop],
        writable=section.writable and like.writable,
        alignment=min(like.alignment, address & -address or like.alignment),
        pointers={},
        other_relocations={},
        data_runs=tuple(run for run in clipped if run),
        address=address,
        linked_into=section.name,
        aligned=None,
        unwind_tables={
            max(start - extent.start, 0): opcodes
            for start, opcodes in sorted(section.unwind_tables.items())
            if start < extent.stop
        },
    )


def _constants(model: Program) -> Iterator[int]:
    """The numbers that the model holds as numbers."""
    for section in model.sections.values():
        words = _words(section, model.target)
        yield from (word for at, word in words if at not in section.pointers)
    decoded = (Decoded(one.address, one.size, one.instruction) for one in model.code.values())
    yield from (number for _, _, number in _half_pairs(decoded))


def _words(section: Section, target: Target) -> Iterator[tuple[int, int]]:
    size = target.registers.word_bytes
    for run in section.data_runs:
        first = run.start + -((section.address or 0) + run.start) % size
        for offset in range(first, run.stop - size + 1, size):
            yield offset, int.from_bytes(section.content[offset : offset + size], "little")


def _half_pairs(code: Iterator[Decoded]) -> Iterator[tuple[Address, Address, int]]:
    """Each upper half, the latest lower half in its register, and the number that they make."""
    lower: dict[Operand, tuple[Address, int]] = {}
    for address, _, instruction in code:
        if not instruction.has(Trait.LOW_HALF | Trait.HIGH_HALF):
            continue
        register, half = instruction.operands
        if isinstance(half, int) and instruction.has(Trait.LOW_HALF):
            lower[register] = (address, half)
        elif isinstance(half, int) and register in lower:
            yield lower[register][0], address, half << 16 | lower[register][1]


def _with_pointers(image: Image, as_pointer: PointerTest) -> Image:
    relocations, (lower, upper) = {}, image.target.objects.halves
    for low, high, number in _half_pairs(iter(decode(image, lambda _: None).instructions)):
        if (place := as_pointer(number)) is not None:
            relocations[low] = _relocation(lower, place, number & 0xFFFF)
            relocations[high] = _relocation(upper, place, number >> 16)
    named = image.sections.items()
    sections = {name: _with_data_pointers(one, as_pointer, image.target) for name, one in named}
    return replace(image, sections=sections, code_relocations=relocations)


def _relocation(kind: int, place: Address, half: int) -> Relocation:
    """One that yields `place` once the decoder has added `half`, which it takes for the addend."""
    return Relocation(kind, Address(place.base, place.offset - signed(half, 16)), False)


def _with_data_pointers(section: Section, as_pointer: PointerTest, target: Target) -> Section:
    pointers: Mapping[int, Address] = {
        offset: place
        for offset, word in _words(section, target)
        if word and (place := as_pointer(word))
    }
    content, size = bytearray(section.content), target.registers.word_bytes
    for offset in pointers:
        content[offset : offset + size] = bytes(size)
    return replace(section, content=bytes(content), pointers=pointers)
