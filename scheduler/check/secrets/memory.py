"""Loads and stores: the stack word by word, and all other memory by the root of the pointer."""

from __future__ import annotations

from functools import lru_cache, reduce
from math import inf
from typing import NamedTuple

from beatwise.check.alignment import StackAlignment
from beatwise.check.secrets.counters import Counters, Reach
from beatwise.check.secrets.flows import ANYWHERE, DECLARED, NUMBER, STACK, SYMBOL, Way, at_least
from beatwise.check.secrets.policy import Policy
from beatwise.check.secrets.state import Lead, Source, TaintState
from beatwise.check.secrets.values import PUBLIC, SECRET, Value, blend, inexact, join, rooted
from beatwise.frontend.contract.model import Alias
from beatwise.frontend.machine.program import Section
from beatwise.isa_models.base.word import const, ones

Loaded = tuple[Value, Lead]
ANY_WORD = Value(0, None, frozenset([ANYWHERE]))
_IN_FRAME = f"[{STACK}]"  # the key of the trail of a secret that lies at no known place there
_NO_POINTER = frozenset([NUMBER])
_LOW_ADDRESSES = range(1 << 24)

STAYS_IN_BUFFER = (
    "An address that derives from a pointer stays in that pointer's buffer, "
    "and no pointer argument leads into the function's own frame or this file's private data."
)
SPARES_SAVED = (
    "A store to the stack whose index has no known bound stays in its frame, "
    "and spares the registers that were pushed for the caller."
)
SPARES_ARGUMENTS = "No pointer argument leads to the stack arguments."


class DataStore(NamedTuple):
    section: str
    low: float
    stop: float
    value: Value


class Memory:
    def __init__(self, policy: Policy, counters: Counters, alignment: StackAlignment) -> None:
        self._policy, self._counters, self.alignment = policy, counters, alignment
        self.assumptions: dict[str, None] = {STAYS_IN_BUFFER: None}
        self.pointers: set[str] = set()  # the roots that seem to be buffers, for the replay
        self.secrets: dict[str, None] = {}  # the buffers and variables that were read as secret
        self.tables: dict[str, None] = {}  # and those that were read as public
        self.data_stores: set[DataStore] = set()
        self.let_out: set[str] = set()  # the roots of what was stored where it cannot be followed
        # The roots that a linked file's small constants may have been mistaken for
        self.low_sections = frozenset(
            SYMBOL + name
            for name, section in policy.program.sections.items()
            if section.address is not None and section.address in _LOW_ADDRESSES
        )

    def load(self, state: TaintState, address: Value, size: int) -> Loaded:
        self._note_pointer(address)
        found = [self._load(state, root, address, size) for root in sorted(address.roots)]
        if address.secret or not found:
            found = [(SECRET, None if address.secret else self._secret_buffer(NUMBER))]
        value = reduce(join, (value for value, _ in found))
        trail = next((trail for each, trail in found if each.secret), None)
        return (value if size == 4 else _narrowed(value, size)), trail

    def store(
        self, state: TaintState, address: Value, size: int, stored: Loaded, certain: bool
    ) -> None:
        self._note_pointer(address)
        value, trail = stored
        roots = address.roots or _NO_POINTER
        if STACK in roots:
            reach = self._counters.reach(address, STACK)
            if reach.exact and reach.start is not None:
                _store_in_slot(state, reach.start, size, stored, certain)
                return
            for each in _places_on_stack(address, reach):
                self._store_in_frame(state, each, size, stored)
            roots -= {STACK}
        state.stored |= roots
        self._note_store(state, address, size, value)
        # Nothing follows an address of the stack through other memory, so it must not be used.
        if roots and (value.secret or STACK in value.roots):
            state.spoiled |= roots
            state.trails.update((f"[{root}]", trail) for root in roots)
        contract = self._policy.contract
        exposed = not contract.standard_call and contract.alias is Alias.ANY
        if exposed and any(root[0] != SYMBOL for root in roots):
            self._smear(state, Reach(0, inf), size, stored)

    def _note_store(self, state: TaintState, address: Value, size: int, value: Value) -> None:
        self.let_out |= value.roots
        if address.roots != {STACK}:
            state.passed_on |= at_least(Way.MIXED, value.flows)
        for root in address.roots:
            if (section := self._section(root)) is not None:
                low, high, *_ = self._counters.reach(address, root)
                self.data_stores.add(DataStore(section.name, low, high + size, value))

    def _note_pointer(self, address: Value) -> None:
        """Of a pointer and an index, the pointer tends to be the earlier argument."""
        arguments = {root for root in address.roots if root[0] not in (SYMBOL, NUMBER, ANYWHERE)}
        if self.pointers.isdisjoint(arguments - {STACK}):
            self.pointers.update(sorted(arguments - {STACK})[:1])

    def _load(self, state: TaintState, root: str, address: Value, size: int) -> Loaded:
        if root == STACK:
            return self._load_from_stack(state, self._counters.reach(address, root), size)
        section = self._section(root)
        reach = self._counters.reach(address, root) if section else Reach()
        variables = self._policy.variables
        data = variables.within(section.name, reach.low, reach.high + size) if section else []
        field = self._field(root, address) if section is None and size == 4 else None
        part = self._public_part(root, address, size) if section is None else None
        if section is None and not (field or part or self._is_public(root, address, size)):
            return SECRET, self._secret_buffer(root)
        if secret := [datum for datum in data if variables.is_secret(datum)]:
            self.secrets.update((f"the variable {datum.name}", None) for datum in secret)
            return SECRET, Source(SYMBOL + secret[0].label) if secret[0].label else None
        for other in sorted(state.spoiled):
            if self._may_alias(root, other):
                return SECRET, state.trails.get(f"[{other}]")
        changed = any(self._may_alias(root, other) for other in state.stored)
        unknown = ANY_WORD._replace(flows=state.passed_on) if changed else ANY_WORD
        if section is None:
            self.tables[f"the pointer {field}" if field else part or loaded_through(root)] = None
            return (unknown if size == 4 else Value(flows=unknown.flows)), None
        varying = [f"the variable {datum.name}" for datum in data if variables.is_variable(datum)]
        self.tables.update(dict.fromkeys(varying or ["the constants of the file"]))
        return (unknown if changed or varying else _table_entry(section, reach, size)), None

    def _secret_buffer(self, root: str) -> Source | None:
        if root in (NUMBER, ANYWHERE):
            self.secrets["what is loaded from other addresses"] = None
            return None
        self.secrets[loaded_through(root)] = None
        return Source(root.removeprefix(DECLARED))

    def _field(self, root: str, address: Value) -> str | None:
        reach = self._counters.reach(address, root) if self._policy.contract.buffers else Reach()
        if not reach.exact or reach.start is None:
            return None
        return self._policy.pointer_at(root.removeprefix(DECLARED), reach.start)

    def _public_part(self, root: str, address: Value, size: int) -> str | None:
        for part in self._policy.contract.claims.public_parts:
            if part.place == root and _inside(self._counters.reach(address, root), size, part.span):
                return f"bytes {part.span[0]} to {part.span[-1]} of {loaded_through(root)}"
        return None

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
        return any(_inside(reach, size, span) for span in spans)

    def _may_alias(self, public: str, other: str) -> bool:
        if other == public:
            return True
        sections = [own for own in map(self._section, (public, other)) if own is not None]
        if sections and other == ANYWHERE:
            return sections[0].writable
        if sections and (len(sections) > 1 or not self._policy.variables.escapes(sections[0].name)):
            return False
        name = public.removeprefix(DECLARED)
        if name in self._policy.constant:
            self.assumptions[f"No other pointer leads to the table at {name}."] = None
            return False
        declared = self._policy.contract.declared_alias(name, other.removeprefix(DECLARED))
        return declared is not Alias.NONE or other == ANYWHERE

    def _section(self, root: str) -> Section | None:
        return self._policy.program.sections.get(root[1:]) if root[0] == SYMBOL else None

    def _load_from_stack(self, state: TaintState, reach: Reach, size: int) -> Loaded:
        if reach.high - reach.low > 4 * len(state.values):
            slots = (value for key, value in state.values.items() if isinstance(key, int))
            return blend([SECRET, *slots]), state.trails.get(_IN_FRAME)
        low = int(reach.low)
        words = range(low & ~3, int(reach.high) + size, 4)
        if low >= 0 and self._policy.contract.standard_call:
            self.assumptions[SPARES_ARGUMENTS] = None
        if reach.exact and len(words) == 1:
            value = state.get(words[0])
            trail = state.trails.get(words[0], state.trails.get(_IN_FRAME))
            return (value if size == 4 else _narrowed(value, size, low & 3)), trail
        secret = next((word for word in words if state.get(word).secret), None)
        trail = None if secret is None else state.trails.get(secret, state.trails.get(_IN_FRAME))
        return blend(map(state.get, words)), trail

    def _store_in_frame(self, state: TaintState, reach: Reach, size: int, stored: Loaded) -> None:
        if stored[0].secret:
            state.trails[_IN_FRAME] = stored[1]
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

    def _smear(self, state: TaintState, reach: Reach, size: int, stored: Loaded) -> None:
        """A store that may go to any word within `reach`."""
        value = blend([stored[0]])
        for key, old in list(state.values.items()):
            if isinstance(key, int) and reach.low - 4 < key < reach.high + size:
                state.set_word(key, blend([old, value]))
                if value.secret:
                    state.trails[key] = stored[1]


def _places_on_stack(address: Value, reach: Reach) -> list[Reach]:
    """The constant part of `buffer[i - 100]` may lie in another frame than the buffer does."""
    places = [Reach(start=start) for start in sorted(address.starts)] or [reach]
    if places[0].start is None or reach.high - reach.low < inf:
        return places
    return [*places, *(reach._replace(start=frame) for frame in sorted(address.frames))]


def _store_in_slot(
    state: TaintState, offset: int, size: int, stored: Loaded, certain: bool
) -> None:
    value, trail = stored
    for word in range(offset & ~3, offset + size, 4):
        old, new = state.get(word), value
        if size < 4 or word != offset:
            shift = 8 * (offset - word) + 32
            written, secret = (bits << shift >> 32 for bits in (ones(8 * size), value.secret))
            both = blend([old._replace(secret=0), value._replace(secret=0)])
            new = inexact((old.secret & ~written | secret) & ones(32), both.roots, both.flows)
        state.set_word(word, new if certain else join(old, new))
        if value.secret:
            state.trails[word] = trail


def _narrowed(value: Value, size: int, byte: int = 0) -> Value:
    if value.number is not None:
        return Value(0, const(value.number >> 8 * byte, 8 * size))
    roots = value.roots and value.roots | {NUMBER}
    flows = at_least(Way.MIXED, value.flows)
    return inexact(value.secret >> 8 * byte & ones(8 * size), roots, flows, 8 * size)


def loaded_through(root: str) -> str:
    return f"what is loaded through {root.removeprefix(DECLARED).removeprefix(SYMBOL)}"


def _inside(reach: Reach, size: int, span: range) -> bool:
    return span.start <= reach.low and reach.high + size <= span.stop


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
        return ANY_WORD
    targets = (section.pointers[word] for word in words)
    value = reduce(join, (rooted(SYMBOL + target.base, target.offset) for target in targets))
    return value if reach.exact else value._replace(term=None)
