"""Registers for names across a whole function, where the order is given.

Cliques: sum of in(n, r) over the names of a clique and their registers that cover a cell  <=  1
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from beatwise.constraints.formula import Failure, Formula, Literal, Meter, Stopper
from beatwise.constraints.problem import Schedule, Spacing
from beatwise.constraints.registers import add_spacings
from beatwise.constraints.solver import Answer, Solver, digest, solve_here

# For one name: the cells of storage that each register would cover, the preferred one first.
Options = Mapping[int, Sequence[Hashable]]


def colour(
    names: Sequence[Options],
    cliques: Iterable[frozenset[int]],
    spacings: Iterable[Spacing],
    work: float,
    solver: Solver = solve_here,
) -> tuple[int, ...] | Failure:
    result = solver(_Colouring(names, tuple(cliques), tuple(spacings), work), Stopper()).result
    return result if isinstance(result, Failure) else result.registers


@dataclass(frozen=True)
class _Colouring:
    names: Sequence[Options]
    cliques: Sequence[frozenset[int]]
    spacings: Sequence[Spacing]
    work: float

    @cached_property
    def key(self) -> str:
        return f"colouring {digest(self)}"

    def solve(self, stopper: Stopper) -> Answer:
        formula = Formula()
        homes = [formula.one_of(tuple(options)) for options in self.names]
        for clique in self.cliques:
            claims: dict[Hashable, list[Literal]] = defaultdict(list)
            for name in sorted(clique):
                for register, there in homes[name].items():
                    for cell in self.names[name][register]:
                        claims[cell].append(there)
            for literals in dict.fromkeys(map(tuple, claims.values())):
                formula.at_most(1, literals)
        add_spacings(formula, homes, self.spacings)
        solution = formula.solve(Meter(self.work, stopper))
        if isinstance(solution, Failure):
            return Answer(solution)
        return Answer(Schedule(0, (), (), registers=tuple(map(solution.pick, homes))))
