"""In a file that is linked low, an offset in a literal pool looks like a pointer to its data."""

import subprocess

import pytest

from beatwise import api
from tests.check.support import M4, function
from tests.support.tools import require

TAIL = "cbz r3, 2f; nop; 2: bx lr; .p2align 2; 1: .word 5000; .section .rodata; .space 8000; .text"


@pytest.mark.parametrize(
    ("load", "contract", "proved"),
    [
        ("ldrb r3, [r0, r3]", "secret(r0)", False),
        ("ldrb r3, [r0, r3]", "public=r0", False),
        ("add r3, r0; adds r3, #4; ldrb r3, [r3, #1]", "secret(r0)", False),
        ("ldr r0, [r1]; ldrb r3, [r0, r3]", "public(r1)", False),
        ("movw r3, #5000; movt r3, #0; ldrb r3, [r0, r3]", "secret(r0)", False),
        ("movw r3, #5000; movt r3, #0; ldrb r3, [r3]", "secret(r0)", True),
        ("ldrb r3, [r3, #1]", "secret(r0)", True),
    ],
)
def test_a_large_offset_does_not_make_a_buffer_public(folder, load, contract, proved):
    require("arm-none-eabi-gcc")
    source, linked = folder / "f.s", folder / "f.elf"
    source.write_text(function(f"ldr r3, 1f; {load}; {TAIL}"))
    command = ["arm-none-eabi-gcc", f"-mcpu={M4}", "-nostdlib", "-Wl,-e,f,-Ttext=0"]
    subprocess.run([*command, source, "-o", linked], check=True)
    report = api.check(linked, cpu=M4, functions=["f"], contract=[contract])
    assert (report.verdict == "proved") == proved
