"""Orders, dominators and loops of a control-flow graph, such as `Program.successors`.

A successor that is not itself a key of the graph is a way out, and appears in no result.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Node = TypeVar("Node", bound=Hashable)


@dataclass(frozen=True)
class Loop(Generic[Node]):
    header: Node
    latches: tuple[Node, ...]  # the nodes that jump back to the header
    body: frozenset[Node]  # with the header, the latches and any inner loop


def reverse_postorder(entry: Node, successors: Mapping[Node, Sequence[Node]]) -> list[Node]:
    """The nodes reachable from `entry`, each before its successors except along a cycle."""
    if entry not in successors:
        return []
    finished: list[Node] = []
    seen = {entry}
    stack = [(entry, iter(successors[entry]))]
    while stack:
        node, remaining = stack[-1]
        for successor in remaining:
            if successor not in seen and successor in successors:
                seen.add(successor)
                stack.append((successor, iter(successors[successor])))
                break
        else:
            finished.append(node)
            stack.pop()
    return finished[::-1]


def predecessors(
    nodes: Iterable[Node], successors: Mapping[Node, Sequence[Node]]
) -> dict[Node, list[Node]]:
    """For each of `nodes`, those of `nodes` that lead to it."""
    result: dict[Node, list[Node]] = {node: [] for node in nodes}
    for node in result:
        for successor in dict.fromkeys(successors[node]):
            if successor in result:
                result[successor].append(node)
    return result


def dominators(entry: Node, successors: Mapping[Node, Sequence[Node]]) -> dict[Node, Node]:
    """The immediate dominator of each reachable node; that of `entry` is `entry`.

    After Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm".
    """
    order = reverse_postorder(entry, successors)
    rank = {node: position for position, node in enumerate(order)}
    incoming = predecessors(order, successors)
    immediate = {node: node for node in order[:1]}

    def common_dominator(first: Node, second: Node) -> Node:
        while first != second:
            if rank[first] > rank[second]:
                first = immediate[first]
            else:
                second = immediate[second]
        return first

    changed = True
    while changed:
        changed = False
        for node in order[1:]:
            dominator, *others = (source for source in incoming[node] if source in immediate)
            for other in others:
                dominator = common_dominator(dominator, other)
            changed |= immediate.get(node) != dominator
            immediate[node] = dominator
    return immediate


def dominates(first: Node, second: Node, immediate: Mapping[Node, Node]) -> bool:
    """Whether every path to `second` passes `first`, given the result of `dominators`."""
    while second != first and immediate[second] != second:
        second = immediate[second]
    return second == first


def retreating_edges(
    entry: Node, successors: Mapping[Node, Sequence[Node]]
) -> list[tuple[Node, Node]]:
    """Edges that go against the reverse postorder. Every cycle has one, even an irreducible one."""
    rank = {node: position for position, node in enumerate(reverse_postorder(entry, successors))}
    return [
        (node, successor)
        for node in rank
        for successor in dict.fromkeys(successors[node])
        if successor in rank and rank[successor] <= rank[node]
    ]


def natural_loops(entry: Node, successors: Mapping[Node, Sequence[Node]]) -> list[Loop[Node]]:
    """One loop for each header, inner loops first. A cycle with two ways in is not a loop."""
    immediate = dominators(entry, successors)
    incoming = predecessors(immediate, successors)
    latches: dict[Node, list[Node]] = {}
    for latch, header in retreating_edges(entry, successors):
        if dominates(header, latch, immediate):
            latches.setdefault(header, []).append(latch)
    loops = [
        Loop(header, tuple(ends), _loop_body(header, ends, incoming))
        for header, ends in latches.items()
    ]
    return sorted(loops, key=lambda loop: len(loop.body))


def _loop_body(
    header: Node, latches: Sequence[Node], incoming: Mapping[Node, Sequence[Node]]
) -> frozenset[Node]:
    body = {header}
    pending = list(latches)
    while pending:
        node = pending.pop()
        if node not in body:
            body.add(node)
            pending.extend(incoming[node])
    return frozenset(body)
