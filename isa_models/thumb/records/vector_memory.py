"""MVE loads and stores: contiguous, gathered and interleaved.

A load writes zero to a lane that is predicated off, and neither kind touches its memory.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from beatwise.isa_models.base.form import Guard, Spelling
from beatwise.isa_models.base.operands import ListField, between
from beatwise.isa_models.base.timing_classes import TimingClass as T
from beatwise.isa_models.base.word import Word, concat, const, select
from beatwise.isa_models.thumb.operands import GENERAL, LOW, VECTOR, WITH_SP
from beatwise.isa_models.thumb.records.addressing import INDEXINGS, OFFSET, Indexing
from beatwise.isa_models.thumb.records.common import SIZES, Element, lanes, vector_record
from beatwise.isa_models.thumb.state import State

_LETTERS = {1: "b", 2: "h", 4: "w", 8: "d"}


class _Kind(NamedTuple):
    """A load or store of `size` bytes in memory for each lane of `element`."""

    store: bool
    size: int
    element: Element

    @property
    def resizes(self) -> bool:
        return 8 * self.size != self.element.bits

    def define(self, address: str, semantics: partial[None], timing: T, **options: Any) -> None:
        name = f"v{'str' if self.store else 'ldr'}{_LETTERS[self.size]}"
        aliases = [] if self.store or self.resizes else [f"{name}.{self.element.bits}"]
        mnemonic = f"{name}.{self.element}"
        vector_record(mnemonic, f"Qd, {address}", semantics, timing, aliases=aliases, **options)

    def transfer(self, s: State, addresses: list[Word]) -> None:
        """Move the lanes in equal groups, one to or from each address."""
        size, bits = min(self.size, 4), min(self.element.bits, 32)  # 64-bit lanes go by words
        values, count = lanes(s["Qd"], bits), 128 // bits // len(addresses)
        for index, address in enumerate(addresses):
            group = range(index * count, (index + 1) * count)
            enable = concat(*(s.active(lane, bits) for lane in group for _ in range(size)))
            if self.store:
                data = concat(*(values[lane].bits(0, 8 * size) for lane in group))
                s.store(address, data, size, enable)
                continue
            loaded = lanes(s.load(address, count * size, size, enable), 8 * size)
            for lane, value in zip(group, loaded, strict=True):
                widened = self.element.widen(value, bits)
                values[lane] = select(s.active(lane, bits), widened, const(0, bits))
        if not self.store:
            s.overwrite("Qd", concat(*values))


def _kinds() -> Iterator[_Kind]:
    for size in _LETTERS:
        for bits in (8 * size,) if size == 8 else (b for b in SIZES if b >= 8 * size):
            yield _Kind(True, size, Element("", bits))
            yield _Kind(False, size, Element("u", bits))
            if bits > 8 * size:
                yield _Kind(False, size, Element("s", bits))


def _contiguous(kind: _Kind, indexing: Indexing, s: State) -> None:
    start, total = indexing.address(s), 128 // kind.element.bits * kind.size
    kind.transfer(s, [start + offset for offset in range(0, total, 4)])


def _define_contiguous(kind: _Kind, indexing: Indexing) -> None:
    base = LOW if kind.resizes else GENERAL if indexing.writes_back else WITH_SP
    kind.define(
        indexing.template,
        partial(_contiguous, kind, indexing),
        T.VECTOR_STORE if kind.store else T.VECTOR_LOAD,
        fields={"Rn": base, "offset": between(-127 * kind.size, 127 * kind.size, kind.size)},
        spellings=indexing.spellings("Qd"),
        rebasable=indexing is OFFSET,
    )


def _scattered(kind: _Kind, locate: Callable[[State, Word], Word], back: bool, s: State) -> None:
    words = lanes(s["Qm"], min(kind.element.bits, 32))
    step = 2 if kind.size == 8 else 1  # a 64-bit lane has its address in its low word
    starts = [locate(s, word.zext(32)) for word in words[::step]]
    kind.transfer(s, [start + 4 * word for start in starts for word in range(step)])
    if back:
        words[::step] = starts
        s.overwrite("Qm", concat(*words))


def _define_scattered(kind: _Kind) -> None:
    def define(address: str, locate: Callable[[State, Word], Word], **options: Any) -> None:
        writes_back = address.endswith("!")
        kind.define(
            address,
            partial(_scattered, kind, locate, writes_back),
            T.VECTOR_SCATTER if kind.store else T.VECTOR_GATHER,
            fields={"Rn": WITH_SP, "offset": between(-127 * kind.size, 127 * kind.size, kind.size)},
            distinct=[] if kind.store else [("Qd", "Qm")],
            **options,
        )

    unscaled = Spelling(None, "Qd, [Rn, Qm, uxtw #0]")
    define("[Rn, Qm]", lambda s, index: s["Rn"] + index, spellings=[unscaled])
    if kind.size > 1:
        scale = kind.size.bit_length() - 1
        define(f"[Rn, Qm, uxtw #{scale}]", lambda s, index: s["Rn"] + index.shl(scale))
    for back in ("", "!") if kind.size >= 4 else ():
        bare = Spelling(None, f"Qd, [Qm]{back}", {"offset": 0})
        define(f"[Qm, #offset]{back}", lambda s, base: base + s["offset"], spellings=[bare])


for _kind in _kinds():
    for _indexing in INDEXINGS if _kind.size < 8 else ():
        _define_contiguous(_kind, _indexing)
    _define_scattered(_kind)

# The words of memory that each stage moves, by the number of registers.
_STAGE_WORDS = {
    2: ((0, 1, 6, 7), (2, 3, 4, 5)),
    4: ((0, 1, 10, 11), (2, 3, 12, 13), (4, 5, 14, 15), (6, 7, 8, 9)),
}


def _interleaved(store: bool, words: tuple[int, ...], bits: int, back: bool, s: State) -> None:
    names = s.members("Qlist")
    vectors = [lanes(s[name], bits) for name in names]
    for word in words:
        address = s["Rn"] + 4 * word
        places = [divmod(word * 32 // bits + i, len(names)) for i in range(32 // bits)]
        if store:
            s.store(address, concat(*(vectors[which][lane] for lane, which in places)), bits // 8)
        else:
            loaded = lanes(s.load(address, 4, bits // 8), bits)
            for (lane, which), value in zip(places, loaded, strict=True):
                vectors[which][lane] = value
    for name, vector in zip(names, vectors, strict=True):
        s.overwrite(name, concat(*vector))
    if back:
        s["Rn"] += 16 * len(names)


def _define_interleaved(store: bool, count: int, stage: int, bits: int) -> None:
    members = ListField(VECTOR, range(count, count + 1))
    for back in ("", "!"):
        vector_record(
            f"v{'st' if store else 'ld'}{count}{stage}.{bits}",
            f"{{Qlist}}, [Rn]{back}",
            partial(_interleaved, store, _STAGE_WORDS[count][stage], bits, back == "!"),
            T.VECTOR_STORE_INTERLEAVED if store else T.VECTOR_LOAD_INTERLEAVED,
            fields={"Qlist": members, "Rn": GENERAL if back else WITH_SP},
            guard=Guard.NONE,
        )


for _count in _STAGE_WORDS:
    for _stage in range(_count):
        for _bits in SIZES:
            _define_interleaved(False, _count, _stage, _bits)
            _define_interleaved(True, _count, _stage, _bits)
