"""Writes what the compiler knows, and what the source states, into the assembly as comments."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from beatwise.frontend.compiled.declarations import Declaration, Stated, source_name
from beatwise.frontend.compiled.facts import Facts, Function
from beatwise.frontend.compiled.listing import aliased, jumped_to
from beatwise.frontend.contract.model import MemoryOrder, strictest
from beatwise.frontend.contract.words import split_words
from beatwise.frontend.source.lines import ANNOTATION, scan
from beatwise.support.errors import InputError, Origin

# These promise nothing, so they go wherever the function's code may have gone.
_CAUTIOUS = ("keep", "keep=yes", "scrub=yes", "memory=ordered", "memory=device")
_NAMING_ARGUMENTS = ("assume", "index", "buffers", "secret", "public")
_NAME = re.compile(r"\b[A-Za-z_]\w*\b(?!\()")


@dataclass(frozen=True, eq=False)
class Compilation:
    assembly: str
    facts: Facts
    declarations: Sequence[Declaration]  # empty if no comment states a contract
    overloads: bool  # as C++ does
    least_order: MemoryOrder

    def annotated(self) -> tuple[str, dict[int, Origin]]:
        """The assembly, and for each line of it that the user wrote, where that was."""
        lines: list[str] = []
        origins, inside = {}, None
        for line in self.assembly.split("\n"):
            lines.append(line)
            if inside and "beatwise" in line.lower():
                _refuse_promises(line, inside)
            inside = None if line.startswith(f"\t.size\t{inside},") else inside
            if (symbol := line.partition(":")[0]) in self.facts.functions:
                inside = symbol
                lines.append(f"{ANNOTATION} {' '.join(self._known(symbol))}")
                for words, origin in (*self._own(symbol), *self._inherited(symbol)):
                    lines.append(f"{ANNOTATION} {words}")
                    origins[len(lines)] = origin
        return "\n".join(lines), origins

    def singled_out(self) -> set[str]:
        return {symbol for symbol in self.facts.functions if self._own(symbol)}

    def _known(self, symbol: str) -> Iterator[str]:
        own = self.facts.functions[symbol]
        memory = strictest([own.memory, self.least_order])
        yield f"memory={memory}"
        yield from ["keep"] if own.kept else ()
        if own.results is not None:
            yield f"returns={','.join(sorted(own.results)) or 'void'}"
        if symbol not in self._entered_otherwise:
            places = [place for name, place in own.places.items() if name in own.restricted]
            yield from (f"alias({one},{other})=none" for one, other in combinations(places, 2))

    @cached_property
    def _entered_otherwise(self) -> set[str]:
        """The proof of a caller in the file takes no promise of its callee for granted."""
        return jumped_to(self.assembly) | aliased(self.assembly)

    def _own(self, symbol: str) -> list[Stated]:
        """A clone has other parameters, and a second name other callers."""
        named = [each for each in self._named.get(source_name(symbol), ()) if "." not in symbol]
        if self.overloads:
            named = [each for each in named if each.mentions is not None]
        stated = [own for each in named for own in each.stated]
        promises = [own for own in stated if not _is_cautious(own)]
        if promises and self.overloads and len(named) > 1:
            message = (
                f"several functions are named {source_name(symbol)}; give this one its own name"
            )
            raise InputError(message, promises[0].origin)
        if stated and symbol in aliased(self.assembly):
            return []
        return [_in_registers(own, self.facts.functions[symbol]) for own in stated]

    @cached_property
    def _named(self) -> Mapping[str | None, list[Declaration]]:
        found: dict[str | None, list[Declaration]] = {}
        for each in self.declarations:
            found.setdefault(each.name, []).append(each)
        return found

    def _inherited(self, symbol: str) -> Iterator[Stated]:
        is_device = self.facts.functions[symbol].memory is MemoryOrder.DEVICE
        for word, (origin, names) in self._cautions.items():
            is_weaker = word == "memory=ordered" and (is_device or self.least_order == "device")
            mangled = (name for name in names if f"{len(name)}{name}" in symbol)
            if not is_weaker and (source_name(symbol) in names or any(mangled)):
                yield Stated(word, origin)

    @cached_property
    def _cautions(self) -> dict[str, tuple[Origin, set[str]]]:
        """Each cautious word, weakest first, with the functions that say it or inline one."""
        found: dict[str, tuple[Origin, set[str]]] = {}
        for each in self.declarations:
            for stated in each.stated:
                for word in set(_plain_words(stated)).intersection(_CAUTIOUS):
                    found.setdefault(word, (stated.origin, set()))[1].add(each.name or "")
        for _, names in found.values():
            while more := self._inlining(names) - names:
                names |= more
        return {word: found[word] for word in _CAUTIOUS if word in found}

    def _inlining(self, names: set[str]) -> set[str]:
        barred = ("noinline", "__noinline__", "noipa")
        inlined = {n for n in names if all(own.head.isdisjoint(barred) for own in self._named[n])}
        return {each.name or "" for each in self.declarations if inlined & (each.mentions or set())}


def _refuse_promises(line: str, symbol: str) -> None:
    """Inline assembly goes wherever its function is inlined, and a promise may not hold there."""
    for words in (words for each in scan(line, symbol) for words in each.annotations):
        if not _is_cautious(Stated(words, Origin(symbol, 1))):
            raise InputError(f"inline assembly in {symbol} states a contract; use a C comment")


def _words(stated: Stated) -> list[tuple[str, str | None, str]]:
    try:
        return list(split_words(stated.words))
    except InputError as error:
        raise InputError(error.message, stated.origin) from None


def _plain_words(stated: Stated) -> list[str]:
    return [f"{key}={value.lower()}".rstrip("=") for key, _, value in _words(stated)]


def _is_cautious(stated: Stated) -> bool:
    return all(word in _CAUTIOUS for word in _plain_words(stated))


def _in_registers(stated: Stated, function: Function) -> Stated:
    def placed(text: str) -> str:
        return _NAME.sub(lambda name: function.places.get(name[0], name[0]), text)

    spelled = []
    for key, buffers, value in _words(stated):
        value = placed(value) if key in _NAMING_ARGUMENTS else value
        brackets = "" if buffers is None else f"({placed(buffers)})"
        spelled.append(f"{key}{brackets}='{value}'" if value else f"{key}{brackets}")
    return stated._replace(words=" ".join(spelled))
