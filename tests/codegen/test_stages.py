"""Loops whose latency asks for more than two stages."""

import pytest

from tests.codegen.support import M55, assert_same, function, loops, optimize


def chain(links, store="str r12, [r1], #4"):
    """Each link takes one cycle to issue, and four to finish."""
    steps = "; ".join(f"vmla.f32 s{n + 1}, s{n}, s{n}" for n in range(links))
    return f"ldr r3, [r0], #4; vmov s0, r3; {steps}; vmov r12, s{links}; {store}"


def saving_lr(loop, contract="alias=none returns=void"):
    return function(f"push {{lr}}; {loop}; pop {{pc}}", contract)


@pytest.mark.parametrize(
    ("loop", "cycles"),
    [
        (f"wls lr, r2, 2f; 1: {chain(3)}; le lr, 1b; 2:", 7),
        (f"wls lr, r2, 2f; 1: {chain(6)}; le lr, 1b; 2: str r0, [r1]", 10),
        (f"mov lr, #9; 1: {chain(3)}; le lr, 1b", 7),
        (f"dlstp.32 lr, r2; 1: {chain(3)}; letp lr, 1b", 7),
        (f"1: {chain(6)}; subs r2, r2, #1; bgt 1b", 14),
    ],
)
def test_a_long_chain_takes_only_its_issue_cycles(loop, cycles):
    source = saving_lr(loop)
    output, report = optimize(source, M55)
    (region,) = loops(report)
    assert region.cycles == cycles
    assert "two pipeline stages" not in region.optimal_over
    assert_same(source, output, M55, [0, 1, 2, 3, 4, 5, 12, 13, 17])


def test_a_load_waits_for_the_store_of_two_passes_before():
    source = saving_lr(f"wls lr, r2, 2f; 1: {chain(6, 'str r12, [r0, #4]')}; le lr, 1b; 2:")
    output, report = optimize(source, M55)
    assert loops(report)[0].cycles > 10
    assert_same(source, output, M55, range(7))


def test_a_loop_has_no_more_stages_than_passes():
    source = saving_lr(f"mov lr, #2; 1: {chain(6)}; le lr, 1b")
    assert_same(source, optimize(source, M55)[0], M55, [0])


def test_live_flags_keep_a_counted_loop_at_two_stages():
    source = saving_lr(f"cmp r3, r2; mov lr, r2; 1: {chain(6)}; le lr, 1b; it hi; strhi r2, [r1]")
    output, report = optimize(source, M55)
    assert "two pipeline stages" in loops(report)[0].optimal_over
    assert_same(source, output, M55, range(5))
