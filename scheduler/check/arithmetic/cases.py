"""The ways in which a contract lets inputs lie in place under outputs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations, product
from typing import NamedTuple

from beatwise.frontend.contract.model import Alias, Contract, Numbers


class Case(NamedTuple):
    same: Mapping[str, str]  # the root of an input -> the root of the output that it equals
    inputs: Sequence[Numbers]  # those that coincide have the range that they share

    def __str__(self) -> str:
        pairs = (f"{source} = {output}" for source, output in self.same.items())
        return " and ".join(pairs).replace("&", "")


def cases_of(contract: Contract, is_private: Callable[[str], bool]) -> Iterator[Case]:
    """First with all buffers apart. No pointer argument leads to a private symbol."""
    claims = contract.claims
    outputs = _roots(claims.outputs, is_private)
    sources = [root for root in _roots(claims.inputs, is_private) if root not in outputs]
    outputs += [own for own in _roots(claims.clobbered, is_private) if own not in outputs + sources]
    choices = (
        [source, *(own for own in outputs if _may_coincide(contract, own, source))]
        for source in sources
    )
    for chosen in product(*choices):
        same = {
            root: output for root, output in zip(sources, chosen, strict=True) if root != output
        }
        together = (pair for pair in combinations(same, 2) if same[pair[0]] == same[pair[1]])
        allowed = all(_may_coincide(contract, *pair) for pair in together)
        if allowed and (inputs := _merged(contract.claims.inputs, same)) is not None:
            yield Case(same, inputs)


def _may_coincide(contract: Contract, first: str, second: str) -> bool:
    two_symbols = first[0] == second[0] == "&"
    return not two_symbols and contract.declared_alias(first, second) is not Alias.NONE


def _roots(side: Iterable[Numbers], is_private: Callable[[str], bool]) -> list[str]:
    arrays = (own for own in side if own.count and not own.table and not is_private(own.place))
    return list(dict.fromkeys(own.place for own in arrays))


def _merged(inputs: Sequence[Numbers], same: Mapping[str, str]) -> list[Numbers] | None:
    """None if two inputs meet that cannot be one array."""
    merged = list(inputs)
    for first, second in permutations(range(len(inputs)), 2):
        one, other = merged[first], inputs[second]
        if same.get(one.place, one.place) == same.get(other.place, other.place) and one.meets(
            other
        ):
            low, high = max(one.low, other.low), min(one.high, other.high)
            if low > high or one.table or other.table or _layout(one) != _layout(other):
                return None
            merged[first] = replace(one, low=low, high=high)
    return merged


def _layout(numbers: Numbers) -> tuple[object, ...]:
    return numbers.span, numbers.bits, numbers.signed
