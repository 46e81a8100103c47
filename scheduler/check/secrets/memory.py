"""Loads and stores: the stack word by word, and all other memory by the root of the pointer."""

from __future__ import annotations

from functools import lru_cache, reduce
from math import inf

from beatwise.check.alignment import StackAlignment
from beatwise.check.secrets.counters import Counters, Reach
from beatwise.check.secrets.policy import Policy
from beatwise.check.secrets.state import State, Trail
from beatwise.check.secrets.values import (
    ANYWHERE,
    DECLARED,
    NUMBER,
    PUBLIC,
    SECRET,
    STACK,
    SYMBOL,
    Value,
    blend,
    inexact,
    join,
    rooted,
)
from beatwise.contract import Alias
from beatwise.isa_models.word import const, ones
from beatwise.machine.program import Section

Loaded = tuple[Value, Trail | None]
_ANY_WORD = Value(0, None, frozenset([ANYWHERE]))
_NO_POINTER = frozenset([NUMBER])

STAYS_IN_BUFFER = (
    "An address that derives from a pointer stays in that pointer's buffer, "
    "and no pointer argument leads into the function's own frame or the data of this file."
)
SPARES_SAVED = (
    "A store to the stack whose index has no known bound stays in its frame, "
    "and spares the registers that were pushed for the caller."
)
SPARES_ARGUMENTS = "No pointer argument leads to the stack arguments."


class Memory:
    def __init__(self, policy: Policy, counters: Counters, alignment: StackAlignment) -> None:
        self._policy, self._counters, self.alignment = policy, counters, alignment
        self.assumptions: dict[str, None] = {STAYS_IN_BUFFER: None}
        self.pointers: set[str] = set()  # the roots that seem to be buffers, for the replay

    def load(self, state: State, address: Value, size: int) -> Loaded:
        self._note_pointer(address)
        found = [self._load(state, root, address, size) for root in sorted(address.roots)]
        if address.secret or not found:
            found = [(SECRET, None)]
        value = reduce(join, (value for value, _ in found))
        trail = next((trail for each, trail in found if each.secret), None)
        return (value if size == 4 else _narrowed(value, size)), trail

    def store(self, state: State, address: Value, size: int, stored: Loaded, certain: bool) -> None:
        self._note_pointer(address)
        value, trail = stored
        roots = address.roots or _NO_POINTER
        if STACK in roots:
            reach = self._counters.reach(address, STACK)
            if reach.exact and reach.start is not None:
                _store_in_slot(state, reach.start, size, stored, certain)
                return
            self._store_in_frame(state, reach, size, stored)
            roots -= {STACK}
        state.stored |= roots
        # Nothing follows an address of the stack through other memory, so it must not be used.
        if roots and (value.secret or STACK in value.roots):
            state.spoiled |= roots
            state.trails.update((f"[{root}]", trail) for root in roots)
        contract = self._policy.contract
        exposed = not contract.standard_call and contract.alias is Alias.ANY
        if exposed and any(root[0] != SYMBOL for root in roots):
            self._smear(state, Reach(0, inf), size, stored)

    def _note_pointer(self, address: Value) -> None:
        """Of a pointer and an index, the pointer tends to be the earlier argument."""
        arguments = {root for root in address.roots if root[0] not in (SYMBOL, NUMBER, ANYWHERE)}
        if self.pointers.isdisjoint(arguments - {STACK}):
            self.pointers.update(sorted(arguments - {STACK})[:1])

    def _load(self, state: State, root: str, address: Value, size: int) -> Loaded:
        if root == STACK:
            return self._load_from_stack(state, self._counters.reach(address, root), size)
        section = self._section(root)
        if section is None and not self._is_public(root, address, size):
            return SECRET, None
        for other in sorted(state.spoiled):
            if self._may_alias(root, other):
                return SECRET, state.trails.get(f"[{other}]")
        if section is None:
            return (_ANY_WORD if size == 4 else PUBLIC), None
        reach = self._counters.reach(address, root)
        if any(_overlaps(reach, size, s) for s in self._policy.secret_data.get(section.name, ())):
            return SECRET, None
        if section.writable:
            self.assumptions[f"The tables in {section.name} are as initialised on entry."] = None
        if any(self._may_alias(root, other) for other in state.stored):
            return _ANY_WORD, None
        return _table_entry(section, reach, size), None

    def _is_public(self, root: str, address: Value, size: int) -> bool:
        name, policy = root.removeprefix(DECLARED), self._policy
        if name in policy.public and name not in policy.constant:
            return True
        spans = [table.span for table in policy.tables if table.place == name]
        if not spans or name in policy.contract.claims.secret_buffers:
            return False
        reach = self._counters.reach(address, root)
        if name in policy.constant and reach.high - reach.low == inf:
            self.assumptions[f"An index with no known bound stays in the table at {name}."] = None
            return True
        return any(span.start <= reach.low and reach.high + size <= span.stop for span in spans)

    def _may_alias(self, public: str, other: str) -> bool:
        if other == public:
            return True
        if (section := self._section(public)) is not None:
            return section.writable and other == ANYWHERE
        if self._section(other) is not None:
            return False
        name = public.removeprefix(DECLARED)
        if name in self._policy.constant:
            self.assumptions[f"No other pointer leads to the table at {name}."] = None
            return False
        declared = self._policy.contract.declared_alias(name, other.removeprefix(DECLARED))
        return declared is not Alias.NONE or other == ANYWHERE

    def _section(self, root: str) -> Section | None:
        return self._policy.program.sections.get(root[1:]) if root[0] == SYMBOL else None

    def _load_from_stack(self, state: State, reach: Reach, size: int) -> Loaded:
        if reach.high - reach.low > 4 * len(state.values):
            return SECRET, state.trails.get("[sp]")
        low = int(reach.low)
        words = range(low & ~3, int(reach.high) + size, 4)
        if low >= 0 and self._policy.contract.standard_call:
            self.assumptions[SPARES_ARGUMENTS] = None
        if reach.exact and len(words) == 1:
            value, trail = state.get(words[0]), state.trails.get(words[0], state.trails.get("[sp]"))
            return (value if size == 4 else _narrowed(value, size, low & 3)), trail
        secret = next((word for word in words if state.get(word).secret), None)
        if secret is not None:
            return SECRET, state.trails.get(secret, state.trails.get("[sp]"))
        return blend(map(state.get, words)), None

    def _store_in_frame(self, state: State, reach: Reach, size: int, stored: Loaded) -> None:
        if stored[0].secret:
            state.trails["[sp]"] = stored[1]
        if reach.high - reach.low < inf:
            self._smear(state, reach, size, stored)
            return
        self.assumptions[SPARES_SAVED] = None
        start = reach.start
        spared = {each.offset for each in state.saved if start is None or start not in each.push}
        if start is not None:
            low = max((word + 4 for word in spared if word < start), default=-inf)
            high = min((word for word in (*spared, 0) if word > start), default=inf)
            reach = Reach(max(low, reach.low), min(high - size, reach.high))
        kept = {word: state.get(word) for word in spared}
        self._smear(state, reach, size, stored)
        state.values.update(kept.items())

    def _smear(self, state: State, reach: Reach, size: int, stored: Loaded) -> None:
        """A store that may go to any word within `reach`."""
        value = blend([stored[0]])
        for key, old in list(state.values.items()):
            if isinstance(key, int) and reach.low - 4 < key < reach.high + size:
                state.set_word(key, blend([old, value]))
                if value.secret:
                    state.trails[key] = stored[1]


def _store_in_slot(state: State, offset: int, size: int, stored: Loaded, certain: bool) -> None:
    value, trail = stored
    for word in range(offset & ~3, offset + size, 4):
        old, new = state.get(word), value
        if size < 4 or word != offset:
            shift = 8 * (offset - word) + 32
            written, secret = (bits << shift >> 32 for bits in (ones(8 * size), value.secret))
            roots = old.roots | value.roots
            new = inexact((old.secret & ~written | secret) & ones(32), roots and roots | {NUMBER})
        state.set_word(word, new if certain else join(old, new))
        if value.secret:
            state.trails[word] = trail


def _narrowed(value: Value, size: int, byte: int = 0) -> Value:
    if value.number is not None:
        return Value(0, const(value.number >> 8 * byte, 8 * size))
    roots = value.roots and value.roots | {NUMBER}
    return inexact(value.secret >> 8 * byte & ones(8 * size), roots, 8 * size)


def _overlaps(reach: Reach, size: int, span: range) -> bool:
    return reach.low < span.stop and span.start < reach.high + size


@lru_cache(maxsize=1 << 12)
def _table_entry(section: Section, reach: Reach, size: int) -> Value:
    linked = (*section.pointers, *section.other_relocations)
    near = [at for at in linked if _overlaps(reach, size, range(at, at + 4))]
    if not near:
        start = reach.start or 0
        if reach.exact and not section.writable and 0 <= start <= len(section.content) - size:
            return Value(0, const(int.from_bytes(section.content[start : start + size], "little")))
        return PUBLIC
    words = range(int(max(reach.low, 0)), int(min(reach.high + 4, len(section.content))), 4)
    if size < 4 or not words or any(word not in section.pointers for word in words):
        return _ANY_WORD
    targets = (section.pointers[word] for word in words)
    value = reduce(join, (rooted(SYMBOL + target.base, target.offset) for target in targets))
    return value if reach.exact else value._replace(term=None)
