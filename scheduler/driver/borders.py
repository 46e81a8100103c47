"""Where code meets an arm that another compiler may choose, or may itself be other code there.

This only steers the search. The result is proved in every build.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product

from beatwise.analysis.scopes import Scope
from beatwise.frontend.machine.program import Located, Program
from beatwise.frontend.source import Source
from beatwise.frontend.source.builds import Build, compilers_builds, how_to_settle, top_lines
from beatwise.frontend.source.choices import disagreement
from beatwise.isa_models.base.operands import Address

_Texts = Mapping[int, tuple[str, ...]]  # the statements that each line gives
_COUNTED_LABEL = re.compile(r"(\.L[\w.$]*?)\d+")  # `\@` counts the macro calls of every arm taken


@dataclass(frozen=True)
class Borders:
    cuts: frozenset[Address] = frozenset()  # nothing moves across the start of these instructions
    fixed: frozenset[Address] = frozenset()  # their lines give other code in another build
    reasons: Mapping[Address, str] = field(default_factory=dict)

    def uncut(self, scopes: Mapping[Address, Scope]) -> dict[Address, Scope]:
        """A frame cannot grow around code that we do not see."""
        places = self.cuts | self.fixed
        met = {
            scope
            for scope in (set(scopes.values()) if places else ())
            if any(at.address in places or at.following in places for at in scope.body)
        }
        return {address: scope for address, scope in scopes.items() if scope not in met}


def find_borders(source: Source, program: Program) -> Borders:
    builds = [build for build in compilers_builds(source).each if build.sources]
    if len(builds) < 2:
        return Borders()
    readings = {build: _texts(build.sources[0]) for build in builds}
    own, lines = _texts(source), top_lines(source)
    code = [(at, lines[at.statement]) for at in program.code.values() if at.statement is not None]
    entries = {routine.entry for routine in program.routines.values()}
    varying = dict(_varying(code, own, readings))
    crossed = {at: why for at, why in _crossings(code, own, readings) if at.address not in entries}
    cuts = {at.address for at in (*varying, *crossed)} | {at.following for at in varying}
    firsts = {lines[at.statement or 0]: (at.address, why) for at, why in reversed(varying.items())}
    reasons = {at.address: why for at, why in crossed.items()} | dict(firsts.values())
    return Borders(frozenset(cuts - entries), frozenset(at.address for at in varying), reasons)


def _varying(
    code: Sequence[tuple[Located, int]], own: _Texts, readings: Mapping[Build, _Texts]
) -> Iterator[tuple[Located, str]]:
    """The instructions whose line gives other code in some build."""
    for at, line in code:
        if odd := [b for b, texts in readings.items() if texts.get(line, own[line]) != own[line]]:
            alike = [b for b, texts in readings.items() if texts.get(line) == own[line]]
            yield at, f"this line stays, as it {_depends(odd, alike)}"


def _crossings(
    code: Sequence[tuple[Located, int]], own: _Texts, readings: Mapping[Build, _Texts]
) -> Iterator[tuple[Located, str]]:
    """The instructions that in some build do not follow the one before them."""
    numbers, ours = {build: sorted(texts) for build, texts in readings.items()}, sorted(own)
    for (_, start), (at, end) in pairwise(code):
        mine = _between(ours, start, end)
        if odd := [b for b in readings if _between(numbers[b], start, end) not in (mine, [])]:
            alike = [b for b in readings if _between(numbers[b], start, end) == mine]
            yield at, f"nothing moves across the conditional above: it {_depends(odd, alike)}"


def _texts(source: Source) -> _Texts:
    found: dict[int, list[str]] = {}
    for statement, line in zip(source.statements, top_lines(source), strict=True):
        found.setdefault(line, []).append(_COUNTED_LABEL.sub(r"\1", statement.text))
    # A call that gives nothing here may give code in another build.
    called = (step.first_line for step in source.layout.steps if step.macro_calls)
    return dict.fromkeys(called, ()) | {line: tuple(texts) for line, texts in found.items()}


def _between(numbers: Sequence[int], start: int, end: int) -> Sequence[int]:
    return numbers[bisect_left(numbers, start) : bisect_left(numbers, end + 1)]


def _depends(odd: Sequence[Build], alike: Sequence[Build]) -> str:
    """Names the fewest macros that tell an `odd` build from one that is like ours here."""
    differences = (disagreement(one.ways[0], other.ways[0]) for one, other in product(odd, alike))
    answers = min(differences, key=len, default=odd[0].ways[0])
    return f"depends on the compiler; {how_to_settle(answers)}"
