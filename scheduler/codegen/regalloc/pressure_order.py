"""Reorders straight-line code so that it needs fewer spills."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import fsum

from beatwise.analysis.regions import bundles
from beatwise.codegen.graph.motion import chunks
from beatwise.codegen.graph.operation import Operation, instructions_of
from beatwise.codegen.graph.ordering import Ordering, order_of
from beatwise.codegen.graph.rebasing import Instance, along
from beatwise.codegen.graph.webs import Web, virtualized
from beatwise.codegen.regalloc.demotion import without_surplus
from beatwise.codegen.regalloc.runs import Run
from beatwise.codegen.regalloc.slots import FreeHomes
from beatwise.codegen.regalloc.spilling import relieve
from beatwise.isa_models.base.registers import Bank

_CHUNK = 1024  # instructions that are reordered together
_LONGEST_MAKING = 4  # nodes that write one web; with more it is an accumulator
_LOOKAHEAD = 12  # eager nodes, of which the one that needs least goes next


def low_pressure(run: Run) -> list[Operation]:
    """The order with the least spill code, of the source's and three that compute on demand."""
    parts = chunks(run.operations, run.context, _CHUNK)
    runs = (replace(run, operations=part.operations, context=part.context) for part in parts)
    ordered = [each for part in runs for each in _best_order(part)]
    return [*ordered, *run.operations[len(ordered) :]]


def _best_order(run: Run) -> Sequence[Operation]:
    operations, context = run.operations, run.context
    if not run.pressure.overflows:
        return operations
    renamed = virtualized(operations, context, symbolic_only=True)
    # Nothing renames the physical registers here, so their values must keep their order.
    as_named = replace(context, off_limits=frozenset(context.target.registers.units))
    ordering = order_of(context.target.core, instructions_of(renamed), as_named, is_loop=False)
    graph = _Graph(ordering)
    orders = [_Walk(graph).order(roots) for roots in graph.root_lists()]
    paths = ([Instance(n) for n in order] for order in (*orders, _by_affinity(graph)))

    def cost(candidate: Sequence[Operation]) -> tuple[int, int]:
        pressure = without_surplus(replace(run, operations=candidate)).pressure
        tries = [relieve(pressure, FreeHomes(context.target), slack) for slack in (0, 1)]
        return tries[0].shortage, sum(len(each.operations) for each in tries)

    return min([operations, *(along(renamed, ordering.floating, p) for p in paths)], key=cost)


class _Graph:
    """Its nodes are instructions, or whole IT and VPT blocks."""

    def __init__(self, ordering: Ordering) -> None:
        self.members = list(bundles(ordering.code))
        node = {position: n for n, members in enumerate(self.members) for position in members}
        self._node = node
        self.before: list[set[int]] = [set() for _ in self.members]
        self.after: list[set[int]] = [set() for _ in self.members]
        for edge in ordering.dependences():
            if (first := node[edge.before]) < (second := node[edge.after]):
                self.before[second].add(first)
                self.after[first].add(second)
        self.webs: list[set[Web]] = [set() for _ in self.members]
        for (position, _), web in ordering.webs.at.items():
            if web.register.symbolic and not web.fixed:
                self.webs[node[position]].add(web)
        self.users = Counter(web for webs in self.webs for web in webs)
        self.depth = [0] * len(self.members)
        for n, before in enumerate(self.before):
            self.depth[n] = max((self.depth[other] + 1 for other in before), default=0)
            self.depth[n] *= not self._is_leaf(n)

    def root_lists(self) -> Iterator[list[int]]:
        """What to ask for, in turn: all but loads and constants, or else only final results."""
        nodes = range(len(self.members))
        yield [n for n in nodes if not (self._is_leaf(n) and self.after[n])]
        yield [n for n in nodes if not self.after[n]]

    def lazy_nodes(self) -> set[int]:
        """Those whose results take more registers than their share of their sources does."""
        lazy: set[int] = set()
        for node in (node for node, after in enumerate(self.after) if after):
            made = {web for web in self.webs[node] if node in self._nodes(web.writers)}
            makers = {node}.union(*(self._nodes(web.writers) for web in made))
            if len(makers) > _LONGEST_MAKING:
                continue
            sources = {web for maker in makers for web in self.webs[maker]} - made
            users = [self._nodes(web.readers) for web in sources]
            share = fsum(len(own & makers) / len(own) for own in users if own)
            follows = len(sources) == 1 and self._nodes(sources.pop().writers) & lazy
            if share < len(made) or (follows and share == len(made)):
                lazy.add(node)
        return lazy

    def _nodes(self, positions: Iterable[int]) -> set[int]:
        return {self._node[position] for position in positions}

    def _is_leaf(self, node: int) -> bool:
        return all(
            not web.arrives and web.writers[0] in self.members[node] for web in self.webs[node]
        )


def _by_affinity(graph: _Graph) -> list[int]:
    """Lazy nodes wait until an eager one asks. Those keep roughly their order."""
    eager = sorted(set(range(len(graph.members))) - graph.lazy_nodes())
    placed: dict[int, None] = {}

    def missing(root: int) -> list[int]:
        found = [root]
        for node in found:
            found += graph.before[node].difference(placed, found)
        return sorted(found)

    while eager := [node for node in eager if node not in placed]:
        cheapest = min(map(missing, eager[:_LOOKAHEAD]), key=len)
        placed |= dict.fromkeys(cheapest)
    return [position for node in placed for position in graph.members[node]]


class _Walk:
    """Places a node when something asks for it, or as soon as that raises no pressure."""

    def __init__(self, graph: _Graph) -> None:
        self._graph = graph
        self._placed: dict[int, None] = {}
        self._waiting = [len(before) for before in graph.before]
        self._users = Counter(graph.users)
        self._ready: set[int] = set()

    def order(self, roots: Iterable[int]) -> list[int]:
        graph, pending = self._graph, list(roots)[::-1]
        while pending:
            node = pending[-1]
            if node in self._placed:
                pending.pop()
            elif missing := [each for each in graph.before[node] if each not in self._placed]:
                pending.append(max(missing, key=lambda each: (graph.depth[each], -each)))
            else:
                self._place(node)
                while free := [each for each in self._ready if self._is_free(each)]:
                    self._place(min(free))
        return [position for node in self._placed for position in graph.members[node]]

    def _place(self, node: int) -> None:
        self._placed[node] = None
        self._ready.discard(node)
        self._users.subtract(self._graph.webs[node])
        for other in self._graph.after[node]:
            self._waiting[other] -= 1
            if not self._waiting[other]:
                self._ready.add(other)

    def _is_free(self, node: int) -> bool:
        change: Counter[Bank] = Counter()
        for web in self._graph.webs[node]:
            starts = self._users[web] == self._graph.users[web] and not web.arrives
            ends = self._users[web] == 1 and not web.leaves
            change[web.register.bank] += starts - ends
        return all(count <= 0 for count in change.values())
