"""The constant-time check: planted leaks are never proved, and their harmless twins are."""

import subprocess

import pytest

from beatwise.analysis.contracts import contracts_for
from beatwise.check.secrets.constant_time import analyze, check_constant_time
from beatwise.check.secrets.survey import survey_of
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.load import load_program
from beatwise.frontend.source.model import SourceOptions
from beatwise.isa_models.targets import load_target
from beatwise.support.verdict import Verdict
from tests.support.tools import require

HEAD = ".syntax unified\n.thumb\n.global f\n.type f, %function\n"
TEST = "cmp r3, #0; beq 9f; nop; 9:"  # a branch on r3
PUBLIC_ARGUMENTS = "public=r0-r3,s0-s15,ge,sp+0,sp+4"
TABLE = ".p2align 2; table: .word 4, 8, 12, 0"
GATHER = "vldrw.u32 q1, [r0, q0]; bx lr"
FILL = "1: ldr r3, [r0], #4; str r3, [r2], #4; subs r1, #1; bne 1b"  # r1 secret words to r2


def write(tmp_path, body, words=""):
    path = tmp_path / "f.s"
    contract = f"// beatwise: {words}\n" if words else ""
    path.write_text(f"{HEAD}{contract}f:\n" + body.replace("; ", "\n") + "\n")
    return path


def subject(path, cpu="cortex-m55", *words):
    core = load_target(cpu).core
    source, program = load_program(path, SourceOptions(), load_target(cpu))
    return program, "f", contracts_for(source, program, ContractOptions(words=words))["f"], core


def analyses_of(program, name, contract, core):
    return analyze(program, name, contract, core, survey_of(program, {name: contract}, core))


def timing_of(path, cpu="cortex-m55", *words):
    return check_constant_time("f", analyses_of(*subject(path, cpu, *words)))


def frame(count, slot):
    """Fills a stack buffer with secrets, and branches on a word that was public before."""
    return (
        f"push {{r4, lr}}; sub sp, #40; str r1, [sp, #{slot}]; mov r2, sp; {count}; {FILL}; "
        f"ldr r3, [sp, #{slot}]; {TEST} add sp, #40; pop {{r4, pc}}"
    )


def nested(rows):
    return (
        "sub sp, #72; str r1, [sp, #64]; mov r2, sp; "
        f"add r12, r2, #{16 * rows}; 2: mov r1, #4; {FILL}; cmp r2, r12; bne 2b; "
        f"ldr r3, [sp, #64]; {TEST} add sp, #72; bx lr"
    )


def lent(count):
    return (
        f"push {{r4, lr}}; sub sp, #40; str r1, [sp, #32]; mov r2, sp; mov lr, #{count}; "
        f"mov r1, lr; bl fill; ldr r3, [sp, #32]; {TEST} add sp, #40; pop {{r4, pc}}; "
        "fill: push {lr}; dls lr, r1; 1: ldr r3, [r0], #4; str r3, [r2], #4; le lr, 1b; pop {pc}"
    )


def lent_with_a_last_store(pointer):
    """The callee fills its own frame, as a pipelined loop does, and then stores once more."""
    return (
        f"push {{r4, lr}}; sub sp, #8; str r1, [sp]; mov r4, sp; bl fill; ldr r3, [sp]; {TEST} "
        "add sp, #8; pop {r4, pc}; fill: push {r5, lr}; sub sp, #64; mov r2, sp; "
        f"cbz r1, 2f; {FILL}; 2: ldr r3, [r0]; str r3, [{pointer}]; add sp, #64; pop {{r5, pc}}"
    )


def beyond_a_push(offset):
    """The pointer is one of two, and its offset may lead past the push to what is tested."""
    return (
        "sub sp, #8; str r1, [sp]; push {r4, lr}; sub sp, #8; mov r4, sp; cbz r1, 1f; add r4, #4; "
        f"1: ldr r2, [r0]; str r2, [r4, #{offset}]; ldr r3, [sp, #16]; {TEST} "
        "add sp, #8; pop {r4, lr}; add sp, #8; bx lr"
    )


def reloaded(words):
    return f"ldr r3, [r0]; str r3, [r2]; ldr r3, [r1]; {TEST} bx lr", words


# Each leak, beside a twin that differs in little else. A case is a body, or one with a contract.
TWINS = {
    "branch": (f"ldr r3, [r0]; {TEST} bx lr", f"ldr r2, [r0]; {TEST} bx lr"),
    "index": (
        f"ldrb r1, [r0]; and r1, #3; adr r2, table; ldr r0, [r2, r1, lsl #2]; bx lr; {TABLE}",
        f"and r1, #3; adr r2, table; ldr r0, [r2, r1, lsl #2]; bx lr; {TABLE}",
    ),
    "a store after a loop": (lent_with_a_last_store("r4"), lent_with_a_last_store("r2")),
    "an offset past a push": (beyond_a_push(16), beyond_a_push(0)),
    "preload": ("ldr r1, [r0]; pld [r1]; bx lr", "ldr r2, [r0]; pld [r1]; bx lr"),
    "loop count": (
        "ldrb r1, [r0]; push {lr}; dls lr, r1; 1: nop; le lr, 1b; pop {pc}",
        "ldrb r2, [r0]; push {lr}; dls lr, r1; 1: nop; le lr, 1b; pop {pc}",
    ),
    "gather": (
        f"vldrb.u32 q0, [r1]; vshl.i32 q0, q0, #2; {GATHER}",
        f"adr r1, table; vldrw.u32 q0, [r1]; {GATHER}; {TABLE}",
    ),
    "lane": tuple(
        f"ldr r2, [r0]; vdup.32 q0, r1; vmov.8 q0[5], r2; vadd.i8 q0, q0, q0; "
        f"vmov.u8 r3, q0[{lane}]; {TEST} bx lr"
        for lane in (5, 6)
    ),
    "half": tuple(
        f"ldr r2, [r0]; pkhbt r3, r1, r2, lsl #16; {take}; {TEST} bx lr"
        for take in ("lsr r3, #16", "uxth r3, r3")
    ),
    "carry": tuple(
        f"ldr r2, [r0]; adds r2, {r}, {r}; mov r3, #0; adc r3, r3, r3; {TEST} bx lr"
        for r in ("r2", "r1")
    ),
    "sticky flag": tuple(
        f"ldr r2, [r0]; ssat r2, #8, {r}; cmp r1, r1; mrs r3, apsr; and r3, #1<<27; {TEST} bx lr"
        for r in ("r2", "r1")
    ),
    "fp register": tuple(
        f"vmov s1, r1; vldr s0, [r0]; vmov r3, {s}; {TEST} bx lr" for s in ("s0", "s1")
    ),
    "it": tuple(
        f"ldr r3, [r0]; cmp r3, #0; it eq; {guarded}; bx lr"
        for guarded in ("streq r1, [r2]", "moveq r0, r1")
    ),
    "conditional return": tuple(
        f"push {{r4, lr}}; ldr r3, [r0]; cmp {r}, #0; it ne; popne {{r4, pc}}; pop {{r4, pc}}"
        for r in ("r3", "r1")
    ),
    "vpt": tuple(
        f"vldrw.u32 q0, [r0]; vpt.i32 eq, q0, zr; {guarded}; bx lr"
        for guarded in ("vstrwt.32 q1, [r1]", "vaddt.i32 q1, q1, q0")
    ),
    "divide": tuple(f"ldr r3, [r0]; udiv r3, {r}, r2; bx lr" for r in ("r3", "r1")),
    "square root": tuple(f"vldr s0, [r0]; vsqrt.f32 s0, {s}; bx lr" for s in ("s0", "s1")),
    "stack byte": tuple(
        f"push {{r1}}; ldr r2, [r0]; strb r2, [sp, #1]; ldrb r3, [sp, #{byte}]; {TEST} "
        "add sp, #4; bx lr"
        for byte in (1, 2)
    ),
    "third pass": tuple(
        f"mov r2, #0; mov r3, #0; mov r12, #0; 1: {TEST} mov r3, r2; mov r2, r12; {load}; "
        "subs r1, #1; bne 1b; bx lr"
        for load in ("ldr r12, [r0]", "mov r12, r1")
    ),
    "stack buffer": (frame("mov r1, #9", 32), frame("mov r1, #8", 32)),
    "stack buffer of any length": (
        frame("and r1, #7; add r1, #2", 4),
        frame("add r2, #4; and r1, #7; add r1, #2", 0),
    ),
    "nested walk": (nested(5).replace("#72", "#80"), nested(4)),
    "buffer lent to a callee": (lent(9), lent(8)),
    "callee": tuple(
        f"push {{r4, lr}}; ldr r4, [r0]; mov r3, r1; bl g; mov r3, {r}; bl g; pop {{r4, pc}}; "
        f"g: {TEST} bx lr"
        for r in ("r4", "r2")
    ),
    "argument": ((f"{TEST} bx lr", "secret=r3"), (f"{TEST} bx lr", "secret=r2")),
    "stack argument": tuple(
        (f"ldr r3, [sp, #4]; {TEST} bx lr", f"secret=sp+{at}") for at in (4, 0)
    ),
    "public buffer": tuple((f"ldr r3, [r1]; {TEST} bx lr", f"public({r})") for r in ("r0", "r1")),
    "alias": (reloaded("public(r1)"), reloaded("public(r1) alias=none")),
    "fixed argument": tuple(
        (f"cbz r1, 1f; ldr r3, [r0]; 1: {TEST} bx lr", f"assume=r1=={n}") for n in (1, 0)
    ),
    "writable table": tuple(
        f"ldr r1, =table; ldr r3, [r0]; str r3, [{r}]; ldr r3, [r1]; {TEST} bx lr; .data; {TABLE}"
        for r in ("r1", "r2")
    ),
    "variable": tuple(
        f"ldr r1, =table; ldr r3, [r1]; {TEST} bx lr; .data; table: .word {n}" for n in (0, 1)
    ),
    "secret label": tuple(
        (f"ldr r1, =table; ldr r3, [r1, #{at}]; {TEST} bx lr; .data; {TABLE}; key: .word 7", words)
        for at, words in ((16, "secret(key)"), (12, "secret(key)"))
    ),
    "table or buffer": tuple(
        f"adr r2, table; cmp r1, #1; it eq; moveq r2, {r}; ldr r3, [r2]; {TEST} bx lr; {TABLE}"
        for r in ("r0", "r2")
    ),
    "buffer plus bits of a table's address": tuple(
        f"adr r2, table; {move}; ldr r3, [r2]; {TEST} bx lr; {TABLE}"
        for move in ("and r2, #3; add r2, r0", "add r2, r1")
    ),
    "pointer in a table": tuple(
        f"ldr r2, =list; ldr r2, [r2, #{at}]; ldr r3, [r2]; {TEST} bx lr; "
        f".section .rodata; list: .word key, table; {TABLE}; .bss; key: .space 4"
        for at in (0, 4)
    ),
    "symbolic registers": tuple(
        f"ldr r<a>, [r0]; add r<b>, {r}, #4; ldrb r0, [r2, r<b>]; bx lr" for r in ("r<a>", "r1")
    ),
}


def finding_for(tmp_path, case, cpu="cortex-m55"):
    body, words = (case, "") if isinstance(case, str) else case
    return timing_of(write(tmp_path, body, f"{PUBLIC_ARGUMENTS} {words}"), cpu)


@pytest.mark.parametrize("name", TWINS)
def test_a_leak_is_refuted_and_its_twin_is_proved(tmp_path, name):
    leak, twin = (finding_for(tmp_path, case) for case in TWINS[name])
    assert twin.verdict is Verdict.PROVED, (twin.reason, twin.place)
    assert leak.verdict is Verdict.REFUTED


@pytest.mark.parametrize(("cpu", "safe"), [("cortex-m3", False), ("cortex-m4", True)])
@pytest.mark.parametrize("multiply", ["umull", "smlal"])
def test_a_long_multiply_leaks_only_where_it_ends_early(tmp_path, multiply, cpu, safe):
    finding = finding_for(tmp_path, f"ldr r3, [r0]; {multiply} r0, r1, r2, r3; bx lr", cpu)
    assert finding.verdict is (Verdict.PROVED if safe else Verdict.REFUTED)


def test_a_finding_has_the_path_the_other_leaks_and_two_inputs(tmp_path):
    body = f"ldr r2, [r0]; push {{r2}}; mov r2, #0; pop {{r1}}; eor r3, r1, r2; {TEST} "
    finding = finding_for(tmp_path, body + "ldrb r0, [r0, r3]; bx lr")
    steps = [side.origin.text.split()[0] for side in (*finding.path, finding.place)]
    assert steps == ["ldr", "push", "pop", "eor", "cmp", "beq"]
    assert "1 more place" in finding.reason
    first, second = finding.witnesses
    assert first.registers == second.registers
    words = [each.memory.get(each.registers["r0"], 0) for each in (first, second)]
    assert words.count(0) == 1


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("push {r4, lr}; bl memcpy; pop {r4, pc}", "memcpy"),
        ("b elsewhere", "elsewhere"),
        ("push {r4, lr}; blx r1; pop {r4, pc}", "not known"),
        ("push {r4, lr}; cbz r0, 1f; subs r0, #1; bl f; 1: pop {r4, pc}", "recursive"),
        ("ldrex r1, [r0]; bx lr", "not modelled"),
        (f"ldr r2, [r0]; mov r1, r2; sub r3, r2, r1; {TEST} bx lr", "no input"),
        ((f"ldr r3, [r0]; {TEST} bx lr", "in(r0)=u32[1]:1..9"), "no input"),
    ],
)
def test_what_is_neither_proved_nor_replayed_is_undecided_with_its_place(tmp_path, case, reason):
    finding = finding_for(tmp_path, case)
    assert finding.verdict is Verdict.UNKNOWN
    assert reason in finding.reason
    assert finding.place is not None


def test_nested_constant_loops_are_not_executed_through(tmp_path):
    opening = "".join(f"mov r{n}, #4000; {n}: " for n in range(4, 9))
    closing = "".join(f"subs r{n}, #1; bne {n}b; " for n in reversed(range(4, 9)))
    body = f"push {{r4-r8, lr}}; {opening}ldr r1, [r0]; str r1, [r0], #4; {closing}"
    assert timing_of(write(tmp_path, body + "pop {r4-r8, pc}")).verdict is Verdict.PROVED


@pytest.mark.parametrize("name", ["gather", "pointer in a table", "buffer lent to a callee"])
def test_an_object_file_gets_the_same_verdicts(tmp_path, name):
    require("arm-none-eabi-as")
    verdicts = []
    for body in TWINS[name]:
        command = ["arm-none-eabi-as", "-march=armv8.1-m.main+mve", "-o", tmp_path / "f.o"]
        subprocess.run([*command, write(tmp_path, body)], check=True)
        verdicts.append(timing_of(tmp_path / "f.o", "cortex-m55", PUBLIC_ARGUMENTS).verdict)
    assert verdicts == [Verdict.REFUTED, Verdict.PROVED]
