"""With no word about memory, a device or an interrupt sees what the source lets it see."""

import subprocess
from pathlib import Path

import pytest

from beatwise import api
from beatwise.cli.main import main
from tests.codegen.support import M4, M55, function, mnemonics, optimize
from tests.support import qemu
from tests.support.tools import require

SEND = "ldr r3, [r1]; orr r3, r3, #1; str r3, [r0, #8]; str r2, [r0]; bx lr"
POST = """ldr r2, [r0]; ldr r3, [r0, #8]; mla r1, r1, r3, r2; str r1, [r0, #12]; movs r3, #1
    str r3, [r0, #4]; bx lr"""
DRIVERS = {
    "enable, then send": SEND,
    "data, then a ready flag": POST,
    "through a helper": f"push {{r4, lr}}; ldr r0, ={qemu.WATCHED[M4]}; bl send; pop {{r4, pc}}"
    f"; send:; {SEND}",
    "neighbours": "ldr r2, [r0]; ldr r3, [r0, #4]; mul r2, r2, r3; str r2, [r0]; bx lr",
    "twice": "str r2, [r0]; ldr r3, [r0]; ldr r1, [r0]; add r3, r1; str r3, [r0]; bx lr",
}
VOLATILE_C = """void f(volatile unsigned *u, const unsigned *cfg, unsigned c) {
    u[2] = *cfg * c | 1; u[0] = c;
}"""


def seen(text):
    case = qemu.Case({"r0": qemu.WATCHED[M4], "r1": qemu.MEMORY, "r2": 65}, bytes(range(8)))
    return qemu.observe(text, M4, [case], "f")


def verified(original, other, cpu=M4, **options):
    Path("a.s").write_text(function(original, ""))
    Path("b.s").write_text(function(other, ""))
    return api.verify("a.s", "b.s", cpu=cpu, returns="void", **options).proof.functions[0]


@pytest.mark.parametrize("name", DRIVERS)
def test_a_device_sees_the_same_accesses(name):
    source = function(DRIVERS[name], "")
    assert seen(optimize(source, M4)[0]) == seen(source) != []


def test_so_it_does_from_volatile_c():
    command = [require("arm-none-eabi-gcc"), *qemu.GNU_FLAGS[M4], "-O2", "-S", "-xc", "-o-", "-"]
    source = subprocess.run(command, input=VOLATILE_C, text=True, capture_output=True).stdout
    output, report = optimize(source, M4)
    assert report.regions and seen(output) == seen(source) != []


@pytest.mark.parametrize("option", [{"memory": "ram"}, {"alias": "any"}])
def test_plain_memory_saves_what_the_report_says(option):
    source = function(SEND, "")
    (_, ordered), (output, plain) = optimize(source, M4), optimize(source, M4, **option)
    ((contract, cycles),) = ((each.contract, each.cycles) for each in ordered.regions[0].savings)
    assert (contract, cycles) == ("memory=ram", ordered.regions[0].cycles - plain.regions[0].cycles)
    assert seen(output) != seen(source)


@pytest.mark.parametrize("idle", ["nop", "mov r8, r8"])
def test_a_delay_stays_between_its_accesses(idle):
    pulse = f"str r2, [r0]; {idle}; {idle}; str r3, [r0]; ldr r1, [r0]; add r1, r1; bx lr"
    output, report = optimize(function(pulse, ""), M4)
    assert mnemonics(output)[:4] == ["str", *[idle[:3]] * 2, "str"]
    assert ["may be a delay" in note.message for note in report.notes] == [True]
    assert mnemonics(optimize(function(pulse, "memory=ram"), M4)[0])[:2] != ["str", idle[:3]]


CHANGES = {
    "a poll that reads once": (
        "1: ldr r1, [r0]; cmp r1, #0; beq 1b; bx lr",
        "ldr r1, [r0]; 1: cmp r1, #0; beq 1b; bx lr",
    ),
    "a poll of a variable": (
        "ldr r0, =flag; 1: ldr r1, [r0]; cmp r1, #0; beq 1b; bx lr; .bss; flag: .space 4",
        "ldr r0, =flag; ldr r1, [r0]; 1: cmp r1, #0; beq 1b; bx lr; .bss; flag: .space 4",
    ),
    "order": ("str r1, [r0]; str r2, [r0, #4]; bx lr", "str r2, [r0, #4]; str r1, [r0]; bx lr"),
    "a read dropped": ("ldr r1, [r0]; bx lr", "bx lr"),
    "a write dropped": ("str r1, [r0]; str r2, [r0]; bx lr", "str r2, [r0]; bx lr"),
    "width": (
        "ldr r1, [r0]; strb r1, [r0, #4]; bx lr",
        "ldrb r1, [r0]; strb r1, [r0, #4]; bx lr",
    ),
}


@pytest.mark.parametrize("name", CHANGES)
def test_verify_refutes_what_only_plain_memory_allows(name):
    proof = verified(*CHANGES[name])
    assert (proof.verdict, proof.hint) == ("refuted", "proved with --memory ram")
    assert main(["verify", "a.s", "b.s", "--cpu", M4, "--returns=void", "--memory=ram"]) == 0


@pytest.mark.parametrize(
    ("second", "memory", "verdict"),
    [
        ("vstrw.32 q1, [r0, #16]", None, "proved"),
        ("vstrw.32 q1, [r0, #16]", "device", "refuted"),
        ("str r1, [r0, #16]", None, "refuted"),
    ],
)
def test_only_two_vector_accesses_pass_each_other(second, memory, verdict):
    first = "vstrw.32 q0, [r0]"
    pair = (f"{first}; {second}; bx lr", f"{second}; {first}; bx lr")
    assert verified(*pair, cpu=M55, memory=memory).verdict == verdict


def test_a_poll_of_a_published_stack_word_is_not_proved():
    shape = "sub sp, #8; movs r1, #0; str r1, [sp]; mov r2, sp; str r2, [r0]; {}; add sp, #8; bx lr"
    polls = "1: ldr r1, [sp]; cmp r1, #0; beq 1b", "ldr r1, [sp]; 1: cmp r1, #0; beq 1b"
    assert verified(*map(shape.format, polls)).verdict == "bounded"


def test_unchanged_position_independent_code_with_a_loop_is_proved():
    body = "ldr r2, 3f; 1: subs r0, #1; bmi 2f; ldr r3, [r1]; add r2, pc; b 1b; 2: bx lr"
    body += "; .balign 4; 3: .word 8"
    assert verified(body, body).verdict == "proved"
