"""The forms by which an address is a device's. The search and the proof share them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from weakref import WeakKeyDictionary

from beatwise.frontend.contract.addresses import FAR, may_be_pointer
from beatwise.isa_models.base.word import Word, ones, signed, summands

_KEEPING_BITS = ("or", "xor", "not", "concat", "extract", "sext", "select")
_SHIFTS = ("shl", "lshr", "ashr")


class DeviceForms:
    """Says whether a constant from `start` up is added to a word or set in it, on any path.

    `opened` gives what a variable or a folded term stands for.
    """

    def __init__(self, start: int, bits: int, opened: Callable[[Word], Word]) -> None:
        self._start, self._bits, self._opened = start, bits, opened
        self._known: WeakKeyDictionary[Word, bool] = WeakKeyDictionary()

    def __call__(self, address: Word) -> bool:
        if address.width != self._bits:
            return False
        atoms = list(summands(address)[1])
        if self._is_high(address) or any(abs(signed(k, self._bits)) >= FAR for _, k in atoms):
            return True
        return any(map(self._carries, self._pointers(address)))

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
        constant = summands(term)[0]
        if term.op == "concat" and (top := term.args[-1]).op == "const":
            constant = top.detail << term.width - top.width
        # The highest are small negatives.
        return term.width == self._bits and self._start <= constant <= ones(self._bits) - FAR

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
