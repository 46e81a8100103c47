"""The forms by which an address is a device's. The search and the proof share them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from beatwise.frontend.contract.addresses import FAR, may_be_pointer
from beatwise.isa_models.base.word import Word, ones, signed, summands

_KEEPING_BITS = ("or", "xor", "not", "concat", "extract", "sext", "select")
_SHIFTS = ("shl", "lshr", "ashr")
_DEEPEST_SHIFT = 6  # operators between a small constant and the word in which it is high


class DeviceForms:
    """Says whether a constant from `start` up is added to a word or set in it, on any path.

    `opened` gives what a variable or a folded term stands for.
    """

    def __init__(self, start: int, bits: int, opened: Callable[[Word], Word]) -> None:
        self._start, self._bits, self._opened = start, bits, opened
        self._known: WeakKeyDictionary[Word, bool] = WeakKeyDictionary()
        self._answers: WeakKeyDictionary[Word, bool] = WeakKeyDictionary()

    def __call__(self, address: Word) -> bool:
        if address not in self._answers:
            self._answers[address] = self._is_device(address)
        return self._answers[address]

    def _is_device(self, address: Word) -> bool:
        if address.width != self._bits:
            return False
        atoms = list(summands(address)[1])
        if self._is_high(address) or any(abs(signed(k, self._bits)) >= FAR for _, k in atoms):
            return True
        return any(map(self._carries, self._pointers(address)))

    def is_accessed(self, address: Word, pointers: Sequence[Word]) -> bool:
        """For the address of an access, with those of its summands that may be pointers.

        Without one, a small negative constant is no offset. Nor is a shifted constant an index.
        """
        if self(address):
            return True
        if len(pointers) != 1:
            return not pointers and summands(address)[0] >= self._start
        inner = self._opened(pointers[0])
        if inner.op == "select":
            arms = [summands(arm)[0] for arm in inner.args[1:] if self._is_bare(arm)]
            return any(constant >= self._start for constant in arms)
        return inner.op == "shl" and _set_bits(inner.args[0], self._opened, _DEEPEST_SHIFT) != 0

    def _is_bare(self, term: Word) -> bool:
        return next(self._pointers(term), None) is None

    def parts(self, term: Word) -> Iterator[Word]:
        """Those whose constant would still show in it. A mask is no address."""
        if term.op == "sum":
            yield from self._pointers(term)
        elif term.op == "and":
            yield from (part for part in term.args if part.op != "const")
        elif term.op in _KEEPING_BITS:
            yield from term.args[term.op == "select" :]
        elif term.op in _SHIFTS:
            yield term.args[0]
        elif (inner := self._opened(term)) is not term:
            yield inner

    def _pointers(self, term: Word) -> Iterator[Word]:
        for atom, coefficient in summands(term)[1]:
            inner = self._opened(atom)
            if inner.op in ("const", "select") or may_be_pointer(inner, coefficient):
                yield inner

    def _is_high(self, term: Word) -> bool:
        if term.width != self._bits:
            return False
        constants = [summands(term)[0], _set_bits(term, self._opened, _DEEPEST_SHIFT)]
        # The highest are small negatives.
        return any(self._start <= each <= ones(self._bits) - FAR for each in constants)

    def _carries(self, root: Word) -> bool:
        """Without recursion, since a chain of logic may be very long."""
        known, stack = self._known, [(root, list[Word]())]
        while stack:
            term, parts = stack.pop()
            if parts:
                known[term] = any(known[part] for part in parts)
            elif term not in known:
                if (is_high := self._is_high(term)) or not (parts := list(self.parts(term))):
                    known[term] = is_high
                else:
                    stack += [(term, parts), *((part, []) for part in parts)]
        return known[root]


@lru_cache(maxsize=1 << 14)
def _set_bits(term: Word, opened: Callable[[Word], Word], depth: int) -> int:
    """The bits that constants add or set, where shifts have moved them."""
    if term.op == "const" or not depth:
        return _unless_negative(term.value or 0, term.width)

    def of(part: Word) -> int:
        return _set_bits(part, opened, depth - 1)

    args, found = term.args, []
    if term.op == "sum":
        constant, atoms = summands(term)
        found = [constant, *(of(atom) * k for atom, k in atoms if k.bit_count() == 1)]
    elif term.op == "concat":
        found = [of(part) << sum(a.width for a in args[:n]) for n, part in enumerate(args)]
    elif term.op == "extract":
        found = [of(args[0]) >> term.detail]
    elif term.op == "and" and (mask := args[1].value) is not None:
        found = [of(args[0]) & mask]
    elif term.op in ("or", "xor", "sext", "select"):
        found = [*map(of, args[-2:])]
    elif (inner := opened(term)) is not term:
        found = [of(inner)]
    bits = 0
    for each in found:
        bits |= _unless_negative(each & ones(term.width), term.width)
    return bits


def _unless_negative(value: int, width: int) -> int:
    return 0 if ones(width) >= 2 * FAR and value > ones(width) - FAR else value
