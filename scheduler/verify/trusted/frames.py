"""Loads and stores of one path: to the private frame, to devices and to memory."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from beatwise.frontend.contract.model import STACK_ARGUMENTS, Contract, MemoryOrder
from beatwise.frontend.machine.program import Located
from beatwise.frontend.machine.symbols import Symbol
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import Word, concat, const, select, var
from beatwise.verify.trusted.memory import Memories, cell_pieces, overlay
from beatwise.verify.trusted.roots import (
    accesses_device,
    distance,
    entry,
    is_code,
    pointer_in,
    split,
)
from beatwise.verify.trusted.state import (
    CEILING,
    JUNK,
    LENT,
    MEMORY,
    RENEWED,
    RESIDUE,
    WORLD,
    Gap,
    Key,
    Path,
    Touch,
)
from beatwise.verify.trusted.terms import any_of, uninterpreted

_LOADED = "loaded"


def signal(path: Path, name: object, *args: Word) -> Word:
    """Add an event to the path. Two programs agree only if all their events do, in order."""
    path.values[WORLD] = uninterpreted("event", name, 32, path.values[WORLD], *args)
    return path.values[WORLD]


def frame_cells(values: Mapping[Key, Word]) -> list[int]:
    return sorted(key for key in values if isinstance(key, int))


def residues(values: Mapping[Key, Word]) -> list[str]:
    return [key for key in values if isinstance(key, str) and key.startswith(RESIDUE)]


@dataclass(frozen=True)
class Bus:
    memories: Memories
    entry_memory: Word
    private_arguments: bool  # whether the stack arguments are private too
    bases: set[Word]  # of the addresses seen, which tell the search for inputs what is a pointer
    contract: Contract
    growth: Mapping[Located, int]  # of the other's stack; see growth.py

    @cached_property
    def abi(self) -> Abi:
        return self.contract.abi

    @cached_property
    def sp(self) -> Unit:
        return self.abi.registers.sp

    def entry(self, unit: Unit) -> Word:
        return entry(unit, self.contract)

    def taken_by(self, callee: Word) -> frozenset[Unit] | None:
        named = isinstance(callee.detail, Symbol)
        return self.contract.arguments.get(callee.detail.name) if named else None

    def call_out(self, path: Path, callee: Word, private: bool) -> None:
        """Call a routine that follows the ABI. Any word of the frame may be an argument."""
        path.settle()
        values, taken, abi = path.values, self.taken_by(callee), self.abi
        read = self.contract.read_by(taken)
        args = [values[key] for key in (*sorted(read - {self.sp}), MEMORY)]
        top = distance(values[self.sp], self.entry(self.sp)) if private else None
        if taken is None or STACK_ARGUMENTS in taken or top is None or top > 0:
            cells = frame_cells(values)
            args += (values[self.sp], values[RENEWED], *(values[cell] for cell in cells))
            event = signal(path, ("call", *cells), callee, *args)
            values[LENT], values[RENEWED] = values[self.sp], const(0, 1)
        else:  # it sees only how sp is aligned, but leaves its own frame below it
            event = signal(path, ("call without a frame", top % abi.stack_alignment), callee, *args)
            litter(path, values[self.sp])
        values[MEMORY] = uninterpreted("result", MEMORY, 0, event)
        for unit in sorted(abi.call_overwrites):
            values[unit] = uninterpreted("result", unit, abi.registers.width(unit), event)

    def read(self, values: Mapping[Key, Word], key: Key) -> Word:
        """A unit, or a word of the private frame whether or not it was written."""
        if key in values:
            return values[key]
        if isinstance(key, str):
            return var(key) if key.startswith(RESIDUE) else values[key]
        if key >= 0:
            return self.memories.load(self.entry_memory, self.entry(self.sp) + 4 * key, 4)
        return uninterpreted("junk", key, 32, values[JUNK])

    def classified(self, path: Path, touch: Touch, order: MemoryOrder, vector: bool) -> Touch:
        """An access outside the private frame, with what it must keep."""
        if accesses_device(touch.address, self.abi):
            return touch._replace(is_event=True)
        if order is MemoryOrder.RAM or self.memories.symbols.is_read_only(
            pointer_in(touch.address)
        ):
            return touch
        if vector and order is MemoryOrder.ORDERED:
            return touch._replace(after=path.values[WORLD])
        return touch._replace(is_event=True)

    def transfer(self, path: Path, touch: Touch, value: Word | None, private: bool) -> Word | None:
        """Store `value`, or without one load. `private`: by sp, in a frame that is not exposed."""
        values, address, size = path.values, touch.address, touch.enable.width
        offset = distance(address, values[CEILING]) if private else None
        if private and offset is None:
            raise Gap(f"{self.sp} is not at a known distance from its value on entry", path.facts)
        if offset is None or offset + size > 0:
            path.touches.append(touch)
            self.bases.add(address if accesses_device(address, self.abi) else split(address)[0])
            path.stored += [] if value is None else [value]
        elif offset % touch.alignment or touch.alignment > 4:
            raise Gap("an access to the stack is misaligned", path.facts)
        elif value is None and _is_lent(values, address + (size - 1)):
            path.touches.append(touch)  # a callee may overwrite its arguments
        if offset is not None and (offset + size <= 0 or self.private_arguments):
            return self._in_frame(path, offset, touch.enable, value)
        if offset is not None and offset < 0:
            raise Gap("an access straddles the top of the frame", path.facts)
        return self._outside(path, touch, value)

    def _outside(self, path: Path, touch: Touch, value: Word | None) -> Word | None:
        values, address, size = path.values, touch.address, touch.enable.width
        pointer = pointer_in(address)
        if is_code(pointer):
            raise Gap("instructions are used as data", path.facts)
        if value is not None and self.memories.symbols.is_read_only(pointer):
            raise Gap("a store goes to a read-only section", path.facts)
        if touch.is_event:
            return _on_device(path, touch, value)
        height = distance(address, values[self.sp])
        if height is not None and height < 0:
            values[MEMORY] = self.memories.disturb_below(values[MEMORY], values[self.sp])
        if value is None:
            return self.memories.load(values[MEMORY], address, size)
        values[MEMORY] = self.memories.store(values[MEMORY], address, value, touch.enable)
        return None

    def move_sp(self, path: Path, new: Word, private: bool) -> None:
        """Whatever is below sp, before or after, may be overwritten by an interrupt."""
        values, old = path.values, path.values[self.sp]
        values[self.sp] = new
        step, top = distance(new, old), distance(new, values[CEILING])
        if step is not None and step % 4:
            raise Gap(f"{self.sp} may lose its alignment", path.facts)
        if private and top is not None and step is not None:
            if step > 0:
                values[LENT] = new if _is_lent(values, new) else values[LENT]
                dropped = [key for key in frame_cells(values) if 4 * key < top]
                for key in dropped if self.contract.scrub else ():
                    values[self._residue(path, key)] = values[key]
                litter(path, *(t for key in dropped for t in (const(key), values.pop(key))))
            if max(top, top - step) <= 0:
                return
            if self.private_arguments:
                raise Gap(f"{self.sp} rises above its value on entry", path.facts)
        for sp in (old, new) if step is None else (new if step > 0 else old,):
            values[MEMORY] = self.memories.disturb_below(values[MEMORY], sp)

    def _in_frame(self, path: Path, offset: int, enable: Word, value: Word | None) -> Word | None:
        values = path.values
        floor = distance(values[self.sp], values[CEILING])
        loaded = []
        for cell, first, start, count in cell_pieces(offset, enable.width):
            below_sp = floor is None or 4 * cell < floor
            if below_sp:
                litter(path, const(offset), enable, *([] if value is None else [value]))
            old = self.read(values, cell)
            if value is None:
                loaded.append(old.bits(8 * first, 8 * count))
                continue
            new = overlay(old, value.bits(8 * start, 8 * count), enable.bits(start, count), first)
            if not below_sp:
                values[cell] = new
                if _is_lent(values, values[CEILING] + 4 * cell):
                    renewed = uninterpreted("word", (cell, first), 1, enable.bits(start, count))
                    values[RENEWED] = any_of([values[RENEWED], renewed])
            elif self.contract.scrub:
                values[self._residue(path, cell)] = new
        return concat(*loaded) if loaded else None

    def _residue(self, path: Path, cell: int) -> str:
        if (ceiling := distance(path.values[CEILING], self.entry(self.sp))) is None:
            raise Gap("what a callee leaves on the stack lies at no known place", path.facts)
        return f"{RESIDUE}{self.abi.registers.stack_word(ceiling + 4 * cell)}"


def _is_lent(values: Mapping[Key, Word], address: Word) -> bool:
    height = distance(address, values[LENT])
    return height is None or height >= 0


def litter(path: Path, *left: Word) -> None:
    """Unwritten stack holds an unknown function of all that was left below sp."""
    path.values[JUNK] = uninterpreted("junk", "left", 32, path.values[JUNK], *left)


def _on_device(path: Path, touch: Touch, value: Word | None) -> Word | None:
    size = touch.enable.width
    if touch.enable.value == 0:
        return const(0, 8 * size) if value is None else None
    # A device may read or write RAM, and a pointer may lead to the same address.
    event = signal(path, "memory", path.values[MEMORY])
    path.values[MEMORY] = uninterpreted("result", MEMORY, 0, event)
    if value is None:
        event = signal(path, ("device load", touch.alignment), touch.address, touch.enable)
        return uninterpreted("result", _LOADED, 8 * size, event)
    sent = (select(touch.enable.bit(i), value.bits(8 * i, 8), const(0, 8)) for i in range(size))
    signal(path, ("device store", touch.alignment), touch.address, touch.enable, concat(*sent))
    return None


def loaded_from(value: Word) -> Word | None:
    """The address of the word that `value` is, if it was loaded."""
    if value.op == "result" and value.detail == _LOADED:
        return value.args[0].args[1]
    return value.args[1] if value.op == "load" else None
