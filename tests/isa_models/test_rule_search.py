"""The search for rules finds a shorter sequence, and takes no agreement of samples for a proof."""

from collections import Counter

from benchmarks import rule_search
from tests.support.samples import parse


def tree_of(text):
    return max(rule_search.trees_in([parse(line) for line in text.split("; ")]), key=len)


def test_a_rule_is_found_and_looked_up(monkeypatch):
    monkeypatch.setattr(rule_search, "MOST_NUMBERS", 0)
    known, new = map(tree_of, ("mvn r2, r1; and r0, r2", "eor r2, r0, r1; and r0, r2"))
    found = dict(rule_search.findings(Counter([known, new, tree_of("eor r0, r1; clz r0, r0")]), 1))
    assert {tree: [each.form.mnemonic for each in found[tree]] for tree in found} == {
        known: ["bic"],
        new: ["bic"],
    }
    assert [rule_search.is_in_table(each) for each in (known, new)] == [True, False]


def test_sticky_status_counts():
    plain, fused = "smulbb r3, r0, r1; add r0, r3, r2", "smlabb r3, r0, r1, r2; orr r0, r3, r3"
    assert rule_search.value_on(tree_of(plain), 0) == rule_search.value_on(tree_of(fused), 0)
    assert not rule_search.proves_equal(tree_of(plain), tree_of(fused))
