"""Object files and linked programs, from GNU's tools and LLVM's, against their source."""

import random
import subprocess

import pytest

from beatwise.frontend.machine.load import load_pair, load_program
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.base.operands import Address
from beatwise.isa_models.targets import load_target
from beatwise.support.errors import InputError
from beatwise.support.toolchain import assemble, clang_command
from tests.support.tools import require

TARGET = load_target("cortex-m55")
KERNEL = """
    .syntax unified
    .thumb
    .global kernel
    .type kernel, %function
    .p2align 2
kernel:
    push {r4, lr}
    ldr r1, =roots+4
    ldr r2, =outside+8
    movw r3, #:lower16:counter
    movt r3, #:upper16:counter
    ldr r4, =0x12345678
    vmla.u32 q0, q1, r4
    bl local
    bl helper
    pop {r4, pc}
    .thumb_func
local:
    ldr r0, =helper
    bx lr
    .ltorg
    .section .rodata
    .p2align 2
roots: .word 1, 2, counter, kernel
    .size roots, 16
    .data
    .p2align 2
first: .word 5
    .size first, 4
counter: .word 6
    .size counter, 4
"""
REST = """
    .syntax unified
    .thumb
    .global _start, helper, outside
    .type _start, %function
    .type helper, %function
_start: bl kernel
helper: bx lr
    .section .rodata
    .word 9
    .data
outside: .space 16
"""


def gnu_object(folder, name, text):
    command = [require("arm-none-eabi-as"), "-march=armv8.1-m.main+mve.fp", "-o", folder / name]
    subprocess.run(command, input=text.encode(), check=True)
    return folder / name


def llvm_object(folder, name, text):
    (folder / name).write_bytes(assemble(text, TARGET.core))
    return folder / name


def link(make_object, folder, kernel_first):
    objects = [make_object(folder, "kernel.o", KERNEL), make_object(folder, "rest.o", REST)]
    gnu = make_object is gnu_object
    linker = [require("arm-none-eabi-ld")] if gnu else [clang_command()[0], "ld.lld"]
    order = objects if kernel_first else objects[::-1]
    subprocess.run([*linker, *order, "-o", folder / "linked.elf"], check=True)
    return folder / "linked.elf"


def summary(program):
    routines = {
        name: (routine.linkage, [program.code[at].instruction.text for at in routine.body])
        for name, routine in program.routines.items()
    }
    data = {
        name: (one.pointers, one.writable, [one.content[r.start : r.stop] for r in one.data_runs])
        for name, one in program.sections.items()
        if one.content
    }
    return routines, data


@pytest.fixture
def source(tmp_path):
    (tmp_path / "kernel.s").write_text(KERNEL)
    return tmp_path / "kernel.s"


@pytest.mark.parametrize("make_object", [gnu_object, llvm_object])
def test_an_object_file_reads_like_its_source(source, tmp_path, make_object):
    other = make_object(tmp_path, "kernel.o", KERNEL)
    (_, written), (_, assembled) = load_pair(source, other, SourceOptions(), TARGET)
    assert summary(assembled) == summary(written)


@pytest.mark.parametrize("kernel_first", [True, False])
@pytest.mark.parametrize("make_object", [gnu_object, llvm_object])
def test_a_linked_program_reads_like_its_source(source, tmp_path, make_object, kernel_first):
    path = link(make_object, tmp_path, kernel_first)
    (_, written), (_, linked) = load_pair(source, path, SourceOptions(), TARGET)
    assert summary(linked) == summary(written)
    (_, linked), (_, written) = load_pair(path, source, SourceOptions(), TARGET)
    assert summary(linked) == summary(written)


@pytest.mark.parametrize(
    ("old", "new"), [("roots+4", "roots+8"), ("1, 2,", "1, 3,"), ("bl helper", "bl _start")]
)
def test_a_linked_program_keeps_its_differences(source, tmp_path, old, new):
    path = link(llvm_object, tmp_path, kernel_first=True)
    source.write_text(KERNEL.replace(old, new))
    (_, written), (_, linked) = load_pair(source, path, SourceOptions(), TARGET)
    assert summary(linked) != summary(written)


def test_a_linked_program_loads_alone(tmp_path):
    _, program = load_program(link(gnu_object, tmp_path, True), SourceOptions(), TARGET)
    assert program.routines["kernel"].callees == {"local", "helper"}
    base, offset = program.labels["roots"]
    assert Address(base, offset + 4) in program.references()
    assert program.sections[base].pointers[offset + 8] == program.labels["counter"]


def test_a_damaged_object_file_loads_or_is_refused_in_words(tmp_path):
    whole = assemble(KERNEL, TARGET.core)
    generator = random.Random(1)
    refused = 0
    for _ in range(200):
        damaged = bytearray(whole)
        for _ in range(4):
            damaged[generator.randrange(4, len(whole))] = generator.randrange(256)
        (tmp_path / "damaged.o").write_bytes(damaged[: generator.choice([len(whole)] * 9 + [60])])
        try:
            load_program(tmp_path / "damaged.o", SourceOptions(), TARGET)
        except InputError:
            refused += 1
    assert 0 < refused < 200
