"""Inputs for the replay, which keep to the contract: a public setting, and secrets to put in it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import product
from random import Random

from beatwise.check.result import Witness
from beatwise.check.secrets.flows import DECLARED, STACK, SYMBOL
from beatwise.check.secrets.policy import Policy
from beatwise.execute.replay import STACK_TOP, SYMBOL_SPACING, Addresses
from beatwise.frontend.contract.model import Alias, Assumption, Numbers
from beatwise.isa_models.base.word import ones

Setting = Mapping[str, int]  # the arguments, in registers and on the stack
_LINK = 0x0800_0001
_FIRST_BUFFER, _SPACING = 0x2001_0000, 0x4000
_COUNTS = (16, 1, 4, 64, 0, 3, 256)
_NOISE = None
_FILLS = (0, _NOISE, ones(32), 1, _NOISE, 0x8000_0000, 0x7FFF_7FFF, _NOISE)


def settings(policy: Policy, roots: Collection[str]) -> Iterator[Setting]:
    """Buffers that lie apart, and then each public one on top of another."""
    names = (root.removeprefix(DECLARED) for root in roots)
    pointers = sorted(name for name in names if name[0].isalpha() and name != STACK)
    apart = {name: _FIRST_BUFFER + _SPACING * number for number, name in enumerate(pointers)}
    layouts = [apart] + [
        apart | {public: apart[other]}
        for public, other in product(pointers, pointers)
        if public in policy.public and other not in policy.public
        if policy.contract.declared_alias(public, other) is not Alias.NONE
    ]
    file = policy.contract.abi.registers
    stacked = (file.stack_word(file.word_bytes * number) for number in range(4))
    arguments = (*policy.contract.abi.general_arguments, *stacked)
    for count, layout in product(_COUNTS, layouts):
        yield dict.fromkeys(arguments, count) | {file.link: _LINK} | layout | {file.sp: STACK_TOP}


class Input:
    """One state on entry. Memory is made up as it is read."""

    def __init__(
        self, policy: Policy, setting: Setting, addresses: Addresses, fill: int | None, seed: int
    ) -> None:
        self._policy, self._addresses, self._fill, self._seed = policy, addresses, fill, seed
        self._read: dict[int, int] = {}
        claims, file = policy.contract.claims, policy.contract.abi.registers
        self.arguments = dict(setting)
        for name in claims.secret_arguments - {file.sp, file.link}:
            self.arguments[name] = self._secret(name) & ones(file.width(name))
        for numbers in (each for each in claims.inputs if each.count is None):
            register = file.parse(numbers.place)
            for name in register.units if register else [numbers.place]:
                self.arguments[name] = _within(numbers, self.arguments.get(name, 0), range(4))
        for fact in policy.contract.assumptions:
            self._meet(fact)
        self.registers = {name: v for name, v in self.arguments.items() if "+" not in name}
        self._buffers = {n: at for n, at in setting.items() if _FIRST_BUFFER <= at < STACK_TOP}

    @staticmethod
    def each(policy: Policy, setting: Setting, addresses: Addresses) -> list[Input]:
        """Inputs that meet the contract and agree in all that is public."""
        every = (Input(policy, setting, addresses, fill, n) for n, fill in enumerate(_FILLS))
        legal = [given for given in every if given._is_legal()]
        return [given for given in legal if given._public() == legal[0]._public()]

    def word(self, address: int) -> int:
        if address not in self._read:
            self._read[address] = self._initial(address)
        return self._read[address]

    def witness(self) -> Witness:
        registers, memory = (
            {key: value for key, value in each.items() if value}
            for each in (self.registers, self._read)
        )
        return Witness(registers, memory)  # type: ignore[arg-type]

    def _public(self) -> dict[str, int]:
        secret = self._policy.contract.claims.secret_arguments
        return {name: value for name, value in self.arguments.items() if name not in secret}

    def _secret(self, place: object) -> int:
        noise = self._fill is _NOISE
        return Random(f"{self._seed} {place}").getrandbits(32) if noise else self._fill or 0

    def _initial(self, address: int) -> int:
        file = self._policy.contract.abi.registers
        if (name := file.stack_word(address - self.arguments[file.sp])) in self.arguments:
            return self.arguments[name]
        for symbol, start in self._addresses.of.items():
            section = self._policy.program.sections.get(str(symbol))
            if section is not None and 0 <= address - start < len(section.content):
                return self._data(str(symbol), address - start)
        symbol, offset = self._addresses.name_at(address)
        owners = {root: address - at for root, at in self._buffers.items()}
        owners = {root: at for root, at in owners.items() if -_SPACING <= 4 * at < 3 * _SPACING}
        if symbol is not None and str(symbol) not in self._addresses.symbols.original.tables:
            owners = {f"{SYMBOL}{symbol}": offset} if offset < SYMBOL_SPACING // 2 else {}
        arrays = [
            (numbers, at)
            for numbers, (root, at) in product(self._policy.contract.claims.inputs, owners.items())
            if numbers.place == root and numbers.span.start - 4 < at < numbers.span.stop
        ]
        public = not self._policy.public.isdisjoint(owners) or any(n.table for n, _ in arrays)
        public |= any(self._policy.pointer_at(*place) for place in owners.items())
        value = self._secret(address) if owners and not public else 0
        for part in self._policy.contract.claims.public_parts:
            if (at := owners.get(part.place)) is not None:
                value &= sum(255 << 8 * n for n in range(4) if at + n not in part.span)
        for numbers, at in arrays:
            value = _within(numbers, value, range(numbers.span.start - at, numbers.span.stop - at))
        return value

    def _data(self, name: str, offset: int) -> int:
        section = self._policy.program.sections[name]
        if offset in section.pointers:
            term = self._addresses.symbols.original.term(section.pointers[offset])
            return self._addresses.value(term)
        variables = self._policy.variables
        data = variables.within(name, offset, offset + 4)
        spans = [datum.span for datum in data if variables.is_secret(datum)]
        mask = sum(255 << 8 * n for n in range(4) if any(offset + n in span for span in spans))
        content = int.from_bytes(section.content[offset : offset + 4], "little")
        return content & ~mask | self._secret((name, offset)) & mask

    def _meet(self, fact: Assumption) -> None:
        old, bound = self.arguments.get(fact.register, 0), fact.limit(self.arguments)
        base = old - old % fact.modulus if fact.modulus else 0
        for value in (old, base + bound, base + bound + 1, base + bound - 1):
            self.arguments[fact.register] = value & ones(fact.bits)
            if fact.holds(self.arguments):
                return

    def _is_legal(self) -> bool:
        contract = self._policy.contract
        return all(fact.holds(self.arguments) for fact in contract.assumptions) and all(
            _within(numbers, value, range(4)) == value
            for numbers in contract.claims.inputs
            if numbers.count is None and (value := self.arguments.get(numbers.place)) is not None
        )


def _within(numbers: Numbers, word: int, span: range) -> int:
    """`word`, with the elements that start at the bytes of `span` brought into their range."""
    bits = min(numbers.bits, 32)
    for byte in (byte for byte in range(0, 4, bits // 8) if byte in span):
        if numbers.bits > bits:  # either half of the element nearest to zero
            element = min(max(0, numbers.low), numbers.high) >> 8 * (-span.start % 8)
            whole = numbers.high - numbers.low == ones(64)
            return word if whole else element & ones(32)
        element = word >> 8 * byte & ones(bits)
        element = numbers.low + (element - numbers.low) % (numbers.high - numbers.low + 1)
        word = word & ~(ones(bits) << 8 * byte) | (element & ones(bits)) << 8 * byte
    return word
