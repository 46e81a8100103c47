"""Memory as one term, in a form that is the same however commuting stores are ordered.

A memory is a variable, the result of an event, or a `layer` of stores at constant offsets from
one base, on top of another memory. A layer holds pages of 4-byte cells. A cell is a word, or a
`part`: a word and a bit for each of its bytes that was written. A layer whose base is
`below(sp)` stands for whatever an interrupt writes under that address.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from beatwise.frontend.contract.addresses import rounded_down
from beatwise.frontend.machine.symbols import Symbols
from beatwise.isa_models.base.word import Word, concat, const, node, ones, select, signed, walk
from beatwise.verify.trusted.roots import Aliasing, distance, field_at, pointer_in, root_of, split
from beatwise.verify.trusted.state import Gap
from beatwise.verify.trusted.terms import rebuild_term

_PAGE_CELLS = 32
_CELLS = 1 << 30
_EMPTY = node("empty", 32)
_READ_ONLY = node("read-only", 0)
_WHOLE_WORD = const(15, 4)


def cell_pieces(offset: int, size: int) -> Iterator[tuple[int, int, int, int]]:
    """The cells under an access: (cell, first byte in it, first byte of the access, bytes)."""
    done = 0
    while done < size:
        cell, first = divmod(offset + done, 4)
        count = min(4 - first, size - done)
        yield cell, first, done, count
        done += count


def overlay(old: Word, new: Word, enable: Word, first: int) -> Word:
    """`old` with the enabled bytes of `new`, from byte `first` up."""
    if enable is _WHOLE_WORD:
        return new
    parts = [old.bits(8 * byte, 8) for byte in range(4)]
    for byte in range(enable.width):
        on, piece = enable.bit(byte), new.bits(8 * byte, 8)
        piece = piece.args[1] if piece.op == "select" and piece.args[0] is on else piece
        parts[first + byte] = select(on, piece, parts[first + byte])
    return concat(*parts)


class Memories:
    """The operations on memory terms under one case of a contract."""

    def __init__(self, aliasing: Aliasing, symbols: Symbols) -> None:
        self.aliasing = aliasing
        self.symbols = symbols
        self._views: dict[tuple[Word, str], Word] = {}

    def load(self, memory: Word, address: Word, size: int) -> Word:
        base, offset = split(address)
        if self.symbols.is_read_only(pointer_in(base)):
            known = self.symbols.constant_at(base, offset, size)
            if known is not None:
                return known
            memory = _READ_ONLY
        if size == 4 and offset % 4 == 0:
            return self._read(memory, base, offset // 4 % _CELLS)
        return concat(
            *(
                self._read(memory, base, cell % _CELLS).bits(8 * first, 8 * count)
                for cell, first, _, count in cell_pieces(offset, size)
            )
        )

    def store(
        self, memory: Word, address: Word, value: Word, enable: Word, masked: bool = False
    ) -> Word:
        """`masked` says that the bytes which are off are zero already."""
        if enable.value == 0:
            return memory
        buffers = self.aliasing.contract.buffers
        field = field_at(address) if buffers else None
        if field in buffers and self.aliasing.apart(field, root_of(value)):
            raise Gap(f"{field} cannot name one buffer, since it is made to point to another")
        if field and any(field in each for each in buffers if each != field):
            raise Gap(f"{field} changes, so the pointers behind it have no fixed place")
        base, offset = split(address)
        layer, above = self._layer_for(memory, base)
        for cell, first, start, count in cell_pieces(offset, enable.width):
            piece, on = value.bits(8 * start, 8 * count), enable.bits(start, count)
            if on.value != 0:
                layer = _with_cell(layer, cell % _CELLS, piece, on, first, masked)
        return _restack(layer, above)

    def disturb_below(self, memory: Word, sp: Word) -> Word:
        return _restack(*self._layer_for(memory, node("below", 32, (sp,))))

    def without_idle_stores(self, memory: Word, reader: Word | None = None) -> Word:
        """The same, less cells that are stored again later or that hold what was there before.

        With `reader`, it is the same only in the cell at that address.
        """
        read_base, offset = (None, 0) if reader is None else split(reader)
        later: set[tuple[Word, int, Word]] = set()
        layers = []
        while memory.op == "layer":
            base = memory.args[1]
            cells = [(index, *contents_of(cell)) for index, cell in cells_of(memory)]
            kept = [
                (index, value, enable)
                for index, value, enable in cells
                if later.isdisjoint(((base, index, enable), (base, index, _WHOLE_WORD)))
                and (base is not read_base or index == offset // 4 % _CELLS)
            ]
            later.update((base, index, enable) for index, _, enable in cells)
            layers.append((base, kept))
            memory = memory.args[0]
        for base, kept in reversed(layers):
            if base.op == "below":
                memory = self.disturb_below(memory, base.args[0])
            for index, value, enable in kept:
                if value is not self._read(memory, base, index):
                    memory = self.store(memory, base + 4 * index, value, enable, masked=True)
        return memory

    def substitute(self, term: Word, replacements: dict[Word, Word]) -> Word:
        """`term` with the `replacements` made, which also serves as the cache."""
        for part in walk([term], replacements):
            replacements[part] = self.rebuild(part, [replacements[arg] for arg in part.args])
        return replacements[term]

    def rebuild(self, term: Word, args: list[Word]) -> Word:
        """`term`'s operator on other arguments, in normal form again."""
        if tuple(args) == term.args:
            return term
        if term.op == "load":
            return self.load(args[0], args[1], 4)
        if term.op != "layer":
            return rebuild_term(term, args)
        memory, base = args[:2]
        if base.op == "below":
            return self.disturb_below(memory, base.args[0])
        for index, cell in cells_of(node("layer", 0, tuple(args), term.detail)):
            memory = self.store(memory, base + 4 * index, *contents_of(cell), masked=True)
        return memory

    def _read(self, memory: Word, base: Word, index: int) -> Word:
        root, address = root_of(base), _cell_address(base, index)
        while memory.op == "layer":
            below, layer_base = memory.args[:2]
            if layer_base is base:
                cell = _cell(memory, index)
                if cell.op == "part":
                    return overlay(self._read(below, base, index), *contents_of(cell), 0)
                if cell is not _EMPTY:
                    return cell
            elif not (self.aliasing.apart(root, root_of(layer_base)) or _is_above(address, memory)):
                break
            memory = below
        return node("load", 32, (self._view(memory, root), address))

    def _view(self, memory: Word, root: str | None) -> Word:
        """`memory` without the layers that a pointer with this root cannot see."""
        if root is None:
            return memory
        layers = []
        while memory.op == "layer" and (memory, root) not in self._views:
            layers.append(memory)
            memory = memory.args[0]
        view = self._views.get((memory, root), memory)
        for layer in reversed(layers):
            if not self.aliasing.apart(root, root_of(layer.args[1])):
                view = _restack(view, [layer])
            self._views[layer, root] = view
        return view

    def _layer_for(self, memory: Word, base: Word) -> tuple[Word, list[Word]]:
        """The layer that a store joins or starts, and the layers above it, top first."""
        root = root_of(base)
        above: list[Word] = []
        while memory.op == "layer" and self.aliasing.apart(root, root_of(memory.args[1])):
            above.append(memory)
            memory = memory.args[0]
        if memory.op == "layer" and memory.args[1] is base:
            return memory, above
        while above and str(root_of(above[-1].args[1])) < str(root):
            memory = above.pop()
        return node("layer", 0, (memory, base), ()), above


def _is_above(address: Word, layer: Word) -> bool:
    """Whether it is above all that `layer` writes. Realigning the stack only moves it down."""
    is_below = layer.args[1].op == "below"
    top = layer.args[1].args[0] if is_below else layer.args[1]
    height, (base, offset) = distance(address, top) if is_below else None, split(top)
    if height is None and (unrounded := rounded_down(base)) is not None:
        ends = (signed(4 * index, 32) + 4 for index, _ in cells_of(layer))
        height = distance(address, unrounded + offset + max(ends, default=0))
    return height is not None and height >= 0


@lru_cache(maxsize=1 << 14)
def _cell_address(base: Word, index: int) -> Word:
    return base + 4 * index


def _restack(memory: Word, above: list[Word]) -> Word:
    for layer in reversed(above):
        memory = node("layer", 0, (memory, *layer.args[1:]), layer.detail)
    return memory


def contents_of(cell: Word) -> tuple[Word, Word]:
    if cell.op == "part":
        return cell.args[0], cell.args[1]
    return (const(0), const(0, 4)) if cell is _EMPTY else (cell, _WHOLE_WORD)


def cells_of(layer: Word) -> Iterator[tuple[int, Word]]:
    for number, page in zip(layer.detail, layer.args[2:], strict=True):
        cells = enumerate(page.args, number * _PAGE_CELLS)
        yield from ((index, cell) for index, cell in cells if cell is not _EMPTY)


def _cell(layer: Word, index: int) -> Word:
    number, slot = divmod(index, _PAGE_CELLS)
    position = bisect_left(layer.detail, number)
    if layer.detail[position : position + 1] != (number,):
        return _EMPTY
    return layer.args[2 + position].args[slot]


def _with_cell(
    layer: Word, index: int, value: Word, enable: Word, first: int, masked: bool
) -> Word:
    if enable is not _WHOLE_WORD:
        old, written = contents_of(_cell(layer, index))
        bits = [written.bit(byte) for byte in range(4)]
        for byte in range(enable.width):
            bits[first + byte] |= enable.bit(byte)
        if not (masked and written.value == 0 and enable.width == 4):
            value = overlay(old, value, enable, first)
        written = concat(*bits)
        if written.value != ones(4):
            value = node("part", 32, (value, written))
    number, slot = divmod(index, _PAGE_CELLS)
    numbers, args = layer.detail, layer.args
    position = bisect_left(numbers, number)
    if numbers[position : position + 1] == (number,):
        cells, later = args[2 + position].args, args[3 + position :]
    else:
        cells, later = (_EMPTY,) * _PAGE_CELLS, args[2 + position :]
        numbers = (*numbers[:position], number, *numbers[position:])
    page = node("page", 0, (*cells[:slot], value, *cells[slot + 1 :]))
    return node("layer", 0, (*args[: 2 + position], page, *later), numbers)
