import pytest

from beatwise.frontend.machine.program import Linkage

EXPORTED, INTERNAL, UNKNOWN = Linkage


def linkages(program):
    return {name: routine.linkage for name, routine in program.routines.items()}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("start: nop\nloop: subs r0, #1\nbne loop\nend:", {"start": UNKNOWN}),
        ("1: subs r0, #1\nbne 1b", {"1#1": UNKNOWN}),
        ("adds r0, #1", {".text": UNKNOWN}),
        ("f: bx lr\ng: bx lr", {"f": UNKNOWN, "g": UNKNOWN}),
        (".global f, g\nf:\ng: bx lr", {"f": EXPORTED, "g": EXPORTED}),
        ("g: bx lr\n.global f\nf: bl g\nbx lr", {"f": EXPORTED, "g": INTERNAL}),
        (".thumb_func\ng: bx lr\n.global f\nf: b g", {"f": EXPORTED, "g": INTERNAL}),
        ("f: bl g\nbx lr\ng: bl f\nbx lr", {"f": UNKNOWN, "g": INTERNAL}),
        (".thumb_func\ng: bx lr\n.data\n.word g", {"g": EXPORTED}),
        ("f: adr r0, .Lcase+1\nbx r0\n.Lcase: bx lr", {"f": UNKNOWN, "f+1": UNKNOWN}),
        ("f: bx lr\nend:\n.align 3\ng: bx lr", {"f": UNKNOWN, "g": UNKNOWN}),
        ("f: bx lr\n.global table\ntable:\n.align 3\n.word 1", {"f": UNKNOWN}),
        ("f: bx lr\nadds r0, #1\nbx lr", {"f": UNKNOWN}),
        ("f: mov pc, r0\nadds r0, #1\nbx lr", {"f": UNKNOWN, "f+1": UNKNOWN}),
    ],
)
def test_routines_and_their_linkage(build, code, expected):
    assert linkages(build(code)) == expected


def test_calls_jumps_and_falling_in_count_as_callers(build):
    routines = build(
        ".global a, b, c, d, e\na: bl b\nb c\nb: bx lr\nc: nop\nd: bx lr\n"
        "e: subs r0, #1\nbne e\nbx lr"
    ).routines
    assert {name for name in routines if routines[name].called_here} == {"b", "c", "d"}
    assert routines["a"].callees == {"b"}
    assert set(routines["c"].body) < set(routines["a"].body)
    assert routines["b"].entry not in routines["a"].body


@pytest.mark.parametrize(
    "body",
    [
        "add r0, pc",
        "b .+4\nnop",
        "wls lr, r0, 4\nnop.w",
        "b 1f+2\n1: nop",
        ".inst.n 0xd000\nnop",
        "ldr r0, [pc, #4]",
        "ldr.w r0, f",
    ],
)
def test_code_that_depends_on_its_layout_is_pinned(build, body):
    routines = build(f"f: {body}\nbx lr\n.align 3\n.word 1\ng: bx lr").routines
    assert routines["f"].pinned
    assert routines["g"].pinned is None


def test_labels_literals_and_returns_pin_nothing(build):
    program = build(
        "f: push {lr}\n1: ldr r0, =0x12345678\nadr r1, t+4\nbne 1b\nldr r2, =f\npop {pc}\n"
        ".align 2\nt: .word 1, 2\n.type f, %function"
    )
    assert program.routines["f"].pinned is None
