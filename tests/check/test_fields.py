"""A pointer in a structure is public once the contract names it, and no other word there is."""

import pytest

from beatwise import api
from beatwise.support.verdict import Verdict
from tests.codegen.support import M4, call, function

COPY = "ldr r1, [r0]; ldr r2, [r0, #4]; ldr r3, [r1]; str r3, [r2]"


@pytest.mark.parametrize(
    ("more", "words", "proved"),
    [
        ("", "", False),
        ("", "buffers=[r0]", False),
        ("", "buffers=[r0],[r0+4]", True),
        ("", "buffers=[r0],[r0+4] secret(r0)", False),
        ("ldr r3, [r2, r3]", "buffers=[r0],[r0+4]", False),
    ],
)
def test_a_named_pointer_is_public(more, words, proved):
    report = call(api.check, function(f"{COPY}; {more}; bx lr", words), M4)
    (finding,) = (each for each in report.checks if each.property == "constant-time")
    assert (finding.verdict is Verdict.PROVED) == proved
