import random

import pytest

from beatwise.frontend.machine.graph import (
    dominates,
    dominators,
    natural_loops,
    retreating_edges,
    reverse_postorder,
)


def test_nested_loops_come_inner_first():
    graph = {0: (1,), 1: (2,), 2: (3,), 3: (2, 4), 4: (1, "out")}
    loops = [(loop.header, loop.latches, loop.body) for loop in natural_loops(0, graph)]
    assert loops == [(2, (3,), {2, 3}), (1, (4,), {1, 2, 3, 4})]


def test_a_cycle_with_two_ways_in_is_no_loop_but_has_a_retreating_edge():
    graph = {0: (1, 2), 1: (2,), 2: (1,)}
    assert natural_loops(0, graph) == []
    assert len(retreating_edges(0, graph)) == 1


def test_a_long_chain_needs_no_recursion():
    graph = {node: (node + 1,) for node in range(20_000)}
    assert reverse_postorder(0, graph) == list(graph)
    assert dominators(0, graph)[19_999] == 19_998


@pytest.mark.parametrize("seed", range(25))
def test_a_dominator_is_a_node_whose_removal_cuts_the_way(seed):
    generator = random.Random(seed)
    graph = {node: tuple(generator.sample(range(10), 2)) for node in range(9)}
    immediate = dominators(0, graph)
    for removed in immediate:
        rest = {node: graph[node] for node in graph if node != removed}
        cut_off = immediate.keys() - reverse_postorder(0, rest)
        assert {node for node in immediate if dominates(removed, node, immediate)} == cut_off
