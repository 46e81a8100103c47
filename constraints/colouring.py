"""Registers for names across a whole function, where the order is given.

Cliques: sum of in(n, r) over the names of a clique and their registers that cover a cell  <=  1
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

from beatwise.constraints.formula import Failure, Formula, Literal, Meter
from beatwise.constraints.problem import Spacing
from beatwise.constraints.registers import add_spacings

# For one name: the cells of storage that each register would cover, the preferred one first.
Options = Mapping[int, Sequence[Hashable]]


def colour(
    names: Sequence[Options],
    cliques: Iterable[frozenset[int]],
    spacings: Iterable[Spacing],
    work: float,
) -> tuple[int, ...] | Failure:
    formula = Formula()
    homes = [formula.one_of(tuple(options)) for options in names]
    for clique in cliques:
        claims: dict[Hashable, list[Literal]] = defaultdict(list)
        for name in sorted(clique):
            for register, there in homes[name].items():
                for cell in names[name][register]:
                    claims[cell].append(there)
        for literals in dict.fromkeys(map(tuple, claims.values())):
            formula.at_most(1, literals)
    add_spacings(formula, homes, spacings)
    solution = formula.solve(Meter(work))
    return solution if isinstance(solution, Failure) else tuple(map(solution.pick, homes))
