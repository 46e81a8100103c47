"""Which buffer an address belongs to, and which buffers the contract keeps apart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple
from weakref import WeakKeyDictionary

from beatwise.frontend.contract.addresses import (
    FAR,
    field_name,
    is_far,
    is_field,
    may_be_pointer,
    rounded_down,
)
from beatwise.frontend.contract.devices import DeviceForms
from beatwise.frontend.contract.model import Alias, Contract
from beatwise.frontend.machine.symbols import CODE, Symbol
from beatwise.isa_models.base.abi import Abi
from beatwise.isa_models.base.registers import Unit
from beatwise.isa_models.base.word import (
    Word,
    base_and_offset,
    const,
    ones,
    signed,
    summands,
    unfold,
    var,
    walk,
)
from beatwise.verify.trusted.terms import Ghost

_ARITHMETIC_DEPTH = 5
_FETCHES = ("load", "result")
_INDEX_DEPTH = 6
ENTRY_MEMORY = var("memory on entry", 0)


class Entry(NamedTuple):
    """The name of a unit's value on entry."""

    unit: Unit
    is_sp: bool
    is_index: bool  # by the contract it is no pointer


def entry(unit: Unit, contract: Contract) -> Word:
    registers = contract.abi.registers
    return var(Entry(unit, unit == registers.sp, unit in contract.indices), registers.width(unit))


def is_entry_sp(term: Word) -> bool:
    return isinstance(term.detail, Entry) and term.detail.is_sp


@lru_cache(maxsize=1 << 14)
def split(address: Word) -> tuple[Word, int]:
    """A base and a near offset."""
    base, offset = base_and_offset(address)
    near = (offset + FAR) % (2 * FAR) - FAR
    return base if near == offset else base + (offset - near), near


def distance(address: Word, origin: Word) -> int | None:
    """`address - origin` as a signed number, if it is constant."""
    (base, offset), (other_base, other_offset) = split(address), split(origin)
    if base is not other_base:
        return None
    return signed(offset - other_offset & ones(address.width), address.width)


@lru_cache(maxsize=1 << 14)
def pointer_in(address: Word) -> Word | None:
    """The one summand of `address` that may be a pointer, if there is exactly one."""
    pointers = list(_possible_pointers(address))
    alone = len(pointers) == 1 and pointers[0][1] == 1
    return pointers[0][0] if alone and not leaves_buffer(address) else None


def leaves_buffer(address: Word) -> bool:
    """Whether the indices are made of this pointer and another, as in `p + bit * (q - p)`."""
    if address.op != "sum":
        return False
    level, leaves = set(address.args), set()
    for _ in range(_INDEX_DEPTH):
        level = {arg for term in level if term.op != "load" for arg in term.args}
        leaves |= {term for term in level if term.op in ("var", "load") and not is_index(term)}
    return len(leaves) > 1 and any(atom in leaves for atom, _ in _possible_pointers(address))


@lru_cache(maxsize=1 << 14)
def root_of(address: Word) -> str | None:
    pointer = pointer_in(address)
    if pointer is None or is_far(address):
        return None
    if pointer.op == "below":
        return root_of(pointer.args[0])
    if (unrounded := rounded_down(pointer)) is not None:  # a realigned frame is still the frame
        inner = pointer_in(unrounded)
        return root_of(unrounded) if inner is not None and is_entry_sp(inner) else None
    if pointer.op == "select":
        roots = {root_of(arm) for arm in pointer.args[1:]}
        return roots.pop() if len(roots) == 1 else None
    if pointer.op == "load":
        base, offset = split(pointer.args[1])
        if not is_entry_sp(base):
            return field_at(pointer.args[1])
        is_argument = pointer.args[0] is ENTRY_MEMORY and offset >= 0
        return f"{base.detail.unit}+{offset}" if is_argument else None
    if isinstance(pointer.detail, Entry):
        return pointer.detail.unit
    return pointer.detail.root if isinstance(pointer.detail, Symbol) else None


def field_at(address: Word) -> str | None:
    """The root of a pointer that is loaded from there, which counts if the contract names it."""
    base, offset = split(address)
    is_plain = base.op in ("var", "load") and not is_entry_sp(base)
    return field_name(root_of(base), offset) if is_plain else None


def is_index(term: Word) -> bool:
    """Whether no summand may be a pointer: each is scaled, narrow, a product or a quotient."""
    return next(_possible_pointers(term), None) is None


def is_device(address: Word, abi: Abi) -> bool:
    return _device_forms(abi.device_start, abi.registers.word_bits)(address)


@lru_cache(maxsize=1 << 14)
def accesses_device(address: Word, abi: Abi) -> bool:
    """A ghost that is an index may stand for any small constant, negative ones too."""
    pointers = [atom for atom, _ in _possible_pointers(address)]
    if not pointers and any(isinstance(atom.detail, Ghost) for atom, _ in summands(address)[1]):
        return True
    forms = _device_forms(abi.device_start, abi.registers.word_bits)
    return forms.is_accessed(address, pointers)


@cache
def _device_forms(start: int, bits: int) -> DeviceForms:
    unfolded: WeakKeyDictionary[Word, Word] = WeakKeyDictionary()

    def opened(atom: Word) -> Word:
        if atom.op == "apply" and _moves_words(atom.detail, bits):
            if atom not in unfolded:
                unfolded[atom] = unfold(atom.detail, atom.args)
            return unfolded[atom]
        return const(start) if _is_absolute(atom) else atom

    return DeviceForms(start, bits, opened)


@cache
def _moves_words(body: Word, bits: int) -> bool:
    """Whether it is a conditional, a long sum, or a lane that is worked on as a whole word."""
    arithmetic = (part for part in walk([body]) if part.op in ("sum", "mul", "call"))
    whole = all(part.op != "call" and part.width == bits for part in arithmetic)
    return body.op in ("select", "var") or (body.width == bits and whole)


def hides_address(claimed: Word, instance: Word, abi: Abi) -> bool:
    """Whether the ghosts of `claimed` hide a device, or a pointer that passes for an index."""
    if claimed is instance or claimed.width != abi.registers.word_bits:
        return False
    as_index = is_index(claimed) and not is_far(claimed)
    if as_index and not is_index(instance):
        return True
    lost = is_far(instance) and (as_index or root_of(claimed) is not None)
    lost |= not as_index and (instance.value or 0) >= abi.device_start
    return (lost or is_device(instance, abi)) and not is_device(claimed, abi)


def _is_absolute(atom: Word) -> bool:
    return isinstance(atom.detail, Ghost) and atom.detail.absolute


def _possible_pointers(term: Word) -> Iterator[tuple[Word, int]]:
    for atom, coefficient in summands(term)[1]:
        named_index = isinstance(atom.detail, Ghost) and atom.detail.index
        named_index |= isinstance(atom.detail, Entry) and atom.detail.is_index
        if _is_absolute(atom) or (may_be_pointer(atom, coefficient) and not named_index):
            yield atom, coefficient


def is_code(pointer: Word | None) -> bool:
    symbol = None if pointer is None else pointer.detail
    return isinstance(symbol, Symbol) and symbol.name.startswith(CODE)


def lies_among_code(term: Word) -> bool:
    named = isinstance(term.detail, Symbol)
    return named and term.detail.name.startswith((CODE, "table ", "data run "))


def is_computed_code_address(target: Word) -> bool:
    base, offset = split(target)
    if is_code(base):
        return offset not in (0, 1)
    pending = [target]
    for term in pending:
        pending += () if term.op in _FETCHES else set(term.args).difference(pending)
    return any(map(lies_among_code, pending))


def is_computed_from(term: Word, sources: Iterable[Word]) -> bool:
    """Whether a few steps of arithmetic lead from one of the `sources` to `term`."""
    level = {term}
    for _ in range(_ARITHMETIC_DEPTH):
        if not level.isdisjoint(sources):
            return True
        level = {arg for own in level if own.op not in _FETCHES for arg in own.args}
    return False


@dataclass
class Aliasing:
    """One case of a contract: the `inplace` buffers in `same` coincide, and the rest do not."""

    contract: Contract
    same: Mapping[str, str] = field(default_factory=dict)  # root -> the root that it equals
    inplace_pairs: set[tuple[str, str]] = field(default_factory=set)  # those taken as apart
    # By pair of streams: False if constants make them meet, else True if some path may part them.
    parted_streams: dict[object, bool] = field(default_factory=dict)
    _answers: dict[tuple[str, str], bool] = field(default_factory=dict)

    def apart(self, first: str | None, second: str | None) -> bool:
        if first is None or second is None or first == second:
            return False
        if (first, second) not in self._answers:
            pairs = product(self._members(first), self._members(second))
            self._answers[first, second] = all(self._declared_apart(*pair) for pair in pairs)
        return self._answers[first, second]

    def relies_on(self, first: str, second: str) -> bool:
        """Whether the two were ever taken as apart."""
        return any(self._answers.get(pair) for pair in ((first, second), (second, first)))

    def _members(self, root: str) -> list[str]:
        return [root, *(member for member in self.same if self.same[member] == root)]

    def _declared_apart(self, first: str, second: str) -> bool:
        fields = {root for root in (first, second) if is_field(root)}
        if not fields.issubset(self.contract.buffers):
            return False
        symbols = first.startswith("&") + second.startswith("&")
        stack = self.contract.abi.registers.sp in (first, second)
        if stack and (symbols or self.contract.standard_call):
            return True
        alias = self.contract.declared_alias(first, second)
        if alias is not Alias.INPLACE:
            return alias is Alias.NONE
        if symbols or stack or fields:  # an argument may equal any one object of those
            return first.startswith("&.") and second.startswith("&.")  # two sections
        self.inplace_pairs.add((min(first, second), max(first, second)))
        return True


def coincidences(contract: Contract, roots: Sequence[str]) -> Iterator[dict[str, str]]:
    """Every way in which the contract lets some of `roots` be equal."""
    if not roots:
        yield {}
        return
    *earlier, last = roots
    for same in coincidences(contract, earlier):
        yield same
        for leader in (root for root in earlier if root not in same):
            group = [leader, last, *(root for root in same if same[root] == leader)]
            pairs = combinations(group, 2)
            if all(contract.declared_alias(*pair) is not Alias.NONE for pair in pairs):
                yield same | {last: leader}
