import pytest

from beatwise.frontend.machine.portability import respellings
from beatwise.frontend.source import rewrite
from tests.frontend.source.support import Refused, gnu, llvm

GNU_ONLY = [
    "vpush.w {s16}",
    "ubfx.w r0, r1, #1, #2",
    "sadd16.w r0, r1, r2",
    "ldr r0, =#0x12345",
    "eor r0, r1, r2, ror 3",
    "vmov.u32 q0, q1",
    "vadd.i32 q0, q1",
]


@pytest.mark.parametrize("line", GNU_ONLY)
def test_a_respelled_file_gives_llvm_the_bytes_that_gnu_as_made(load, line):
    source, program = load(f"f: ADD  r8,r9\n{line}\n{line}\nbx lr\n.ltorg\n.p2align 2")
    with pytest.raises(Refused):
        llvm(source.path)
    path = source.path.with_stem("new")
    path.write_bytes(rewrite(source, respellings(source, program, ["f"])))
    assert llvm(path) == gnu(path) == gnu(source.path)
    assert "f: ADD  r8,r9\n" in path.read_text()


def test_other_routines_keep_their_spelling(load):
    source, program = load("f: uadd8.w r0, r1, r2\nbx lr\ng: uadd8.w r0, r1, r2\nbx lr")
    assert list(respellings(source, program, ["g"]).values()) == [["uadd8 r0, r1, r2"]]


def test_more_complaints_than_llvm_gets_to_make_at_once(load):
    lines = [f"uadd8.w r{a}, r{b}, r{c}" for a in range(9) for b in range(9) for c in range(9)]
    source, program = load("f: " + "\n".join(lines))
    assert len(respellings(source, program, ["f"])) == len(lines)
