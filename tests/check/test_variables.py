"""Initialised data is a table only if nothing can write it."""

import subprocess

import pytest

from beatwise import api
from tests.check.support import M4, findings, function
from tests.support.tools import require

READER = "ldr r1, =v; ldr r0, [r1]; pld [r0]; bx lr"
SECRET = "ldr r2, [r0]"
# Each is the body of another function.
LEAVE_A_TABLE = {
    "a reader": "ldr r1, =v; ldr r0, [r1]",
    "a store beside it": f"{SECRET}; ldr r1, =w; str r2, [r1]",
    "a spill of its address": "ldr r1, =v; push {r1}; pop {r1}; ldr r0, [r1]",
}
COUNTER = "ldr r1, =v; ldr r2, [r1]; add r2, #1; str r2, [r1]"
MAKE_A_SECRET = {
    "a secret": f"{SECRET}; ldr r1, =v; strb r2, [r1, #3]",
    "an argument": "ldr r1, =v; str r0, [r1]",
    "a flag that an argument sets": "ldr r1, =v; mov r2, #1; cbz r0, 1f; str r2, [r1]; 1:",
    "by way of w": f"ldr r1, =v; ldr r3, [r1, #4]; str r3, [r1]; {SECRET}; str r2, [r1, #4]",
    "a store in a callee": f"push {{lr}}; ldr r1, =v; bl h; pop {{pc}}; h: {SECRET}; str r2, [r1]",
    "a secret index": f"{SECRET}; ldr r1, =v; mov r3, #0; strb r3, [r1, r2]",
    "its address returned": "ldr r0, =v",
    "its address returned with a secret": f"{SECRET}; ldr r0, =v; add r0, r2",
    "its address stored": "ldr r1, =v; str r1, [r0]",
    "its address passed on": "ldr r1, =v; b outside",
    "its address in data": "bx lr; .section .rodata; .word v; .text",
    "a global name": ".global v",
}


def verdicts(folder, other, words=""):
    """On the constant time and the ranges of a function that reads v."""
    setter = f".global g; .type g, %function; g: {other}; bx lr; .ltorg"
    code = f"{READER}; {setter}; .data; v: .word 7; w: .word 8; .text"
    path = folder / "f.s"
    path.write_text(function(code, f"out(r0)=u32:7 {words}").removesuffix("bx lr\n"))
    return [own.verdict for own in api.check(path, cpu=M4, functions=["f"]).checks[:2]]


@pytest.mark.parametrize("name", LEAVE_A_TABLE)
def test_data_that_nothing_writes_is_a_table(tmp_path, name):
    assert verdicts(tmp_path, LEAVE_A_TABLE[name]) == ["proved", "proved"]


@pytest.mark.parametrize("name", MAKE_A_SECRET)
def test_data_that_a_secret_can_reach_is_secret_and_variable(tmp_path, name):
    assert verdicts(tmp_path, MAKE_A_SECRET[name]) == ["refuted", "refuted"]


@pytest.mark.parametrize(("other", "words"), [(COUNTER, ""), (".global v", "public(v)")])
def test_a_public_variable_is_still_variable(tmp_path, other, words):
    assert verdicts(tmp_path, other, words) == ["proved", "refuted"]


@pytest.mark.parametrize(("alias", "proved"), [("any", False), ("none", True)])
def test_a_pointer_argument_may_lead_to_a_global_variable(tmp_path, alias, proved):
    code = f"{SECRET}; str r2, [r3]; {READER}; .data; .global v; v: .word 7; .text"
    finding = findings(tmp_path, code, f"public(v) alias={alias}", M4)["constant-time"]
    assert (finding.verdict == "proved") == proved


def test_a_running_total_does_not_keep_its_initial_value(tmp_path):
    code = "ldr r1, =t; ldr r2, [r1]; add r0, r2; str r0, [r1]; bx lr; .data; t: .word 1; .text"
    words = "in(r0)=u32:0..1000000000 out(r0)=u32:0..1000000001"
    assert findings(tmp_path, code, words, M4)["ranges"].verdict == "unknown"
    described = f"{words} in(t)=u32[1]:0..1"
    assert findings(tmp_path, code, described, M4)["ranges"].verdict == "proved"


KEY_IN_DATA = """
static struct { int rounds; unsigned char key[16]; } ctx = { 10 };
static const unsigned char sbox[256] = { 99, 124, 119 };
void set_key(const unsigned char *k, int r) {
    ctx.rounds = r;
    for (int i = 0; i < 16; i++) ((volatile unsigned char *)ctx.key)[i] = k[i];
}
int expand(void) { return sbox[ctx.key[13]] + ctx.rounds; }
"""


@pytest.mark.parametrize("kind", [["-c"], ["-nostdlib", "-Wl,-e,expand"]])
def test_a_key_in_an_initialised_structure(tmp_path, kind):
    (tmp_path / "k.c").write_text(KEY_IN_DATA)
    command = [require("arm-none-eabi-gcc"), f"-mcpu={M4}", "-O2", *kind, "k.c", "-o", "k.bin"]
    subprocess.run(command, cwd=tmp_path, check=True)
    checks = api.check(tmp_path / "k.bin", cpu=M4).checks
    found = {own.function: own.verdict for own in checks if own.property == "constant-time"}
    assert found == {"set_key": "proved", "expand": "refuted"}
