"""Leaving out what no address depends on changes no address."""

import pytest

from beatwise.analysis.slicing import bears_on_addresses
from beatwise.driver.options import gather
from beatwise.driver.workload import prepare
from tests.codegen.support import M55, function


@pytest.mark.parametrize(
    ("body", "skipped"),
    [
        ("mul r2, r2, r3; add r1, r0, #8; str r2, [r1]", 1),
        ("add r2, r0, #4; str r2, [sp]; mov r2, #0; ldr r1, [sp]; ldr r3, [r1]", 1),
        ("add r2, r0, #4; vmov s0, r2; vadd.i32 q1, q1, q1; vmov r1, s0; ldr r3, [r1]", 1),
        ("vidup.u32 q0, r2, #4; vadd.i32 q0, q0, r0; vldrw.u32 q1, [q0]; vneg.s32 q1, q1", 1),
        ("cmp r2, #0; it eq; addeq r0, #4; ldr r3, [r0], #4; eor r3, r3, r2; str r3, [r0]", 2),
    ],
)
def test_the_spans_are_those_of_following_everything(tmp_path, body, skipped):
    path = tmp_path / "f.s"
    path.write_text(function(f"sub sp, #8; ldr r3, [r0]; {body}; add sp, #8; bx lr"))
    (region,) = prepare(path, gather(M55, {})).region_inputs.values()

    def outline(spans):
        bases = [span and span.base for span in spans]
        return [span and (bases.index(span.base), span.low, span.high) for span in spans]

    assert bears_on_addresses(region.code).count(False) == skipped
    assert outline(region.context.spans(region.code)) == outline(region.context.run(region.code)[0])
