"""Symbolic registers as SLOTHY's sources write them."""

import pytest

from tests.codegen.support import M55, assert_same, function, optimize

MIXIN = "key .req q0\n.macro mixin k\nveor q<x>, q<x>, q<\\k>\n.endm\n"


def test_brackets_around_an_alias_mean_its_register():
    body = "vldrw.u32 key, [r1]; vldrw.u32 q<x>, [r0]; mixin key; vstrw.32 q<x>, [r0]; bx lr"
    plain = "vldrw.u32 q0, [r1]; vldrw.u32 q1, [r0]; veor q1, q1, q0; vstrw.32 q1, [r0]; bx lr"
    output, _ = optimize(MIXIN + function(body), M55)
    assert_same(function(plain), output, M55, counts=[1])


@pytest.mark.parametrize("name", ["r<sum>", "total"])
def test_brackets_go_though_nothing_else_changes(name):
    text = "sum .req r0\ntotal .req r<sum>\n" + function(f"add {name}, r1, r2; bx lr", "")
    output, _ = optimize(text, M55)
    assert "<" not in output
    assert_same(function("add r0, r1, r2; bx lr"), output, M55, counts=[1], results=["r0"])


@pytest.mark.parametrize("alias", ["x .req r0", "X .req q0", "x .req q0\n.unreq x"])
def test_an_alias_of_another_bank_or_case_is_not_meant(alias):
    body = "vldrw.u32 q0, [r0]; vldrw.u32 {0}, [r1]; vadd.i32 q0, {0}; vstrw.32 q0, [r0]; bx lr"
    output, _ = optimize(f"{alias}\n" + function(body.format("q<x>")), M55)
    assert_same(function(body.format("q1")), output, M55, counts=[1])
