"""Conditionals that the real build decides otherwise. GCC, GNU as and QEMU say what is right."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from beatwise import api
from beatwise.frontend.source import limits
from beatwise.report.text import render
from beatwise.support.errors import InputError
from tests.frontend.source.support import HEAD, Refused
from tests.support import qemu
from tests.support.tools import require

CPU = "cortex-m4"
SOFT = ("-mcpu=cortex-m4", "-mfloat-abi=soft")
# GCC, with the macros of several builds.
BUILDS = (
    SOFT,
    ("-mcpu=cortex-m4", "-mfloat-abi=hard", "-fPIC"),
    ("-mcpu=cortex-m33", "-mfloat-abi=softfp"),
    (*SOFT, "-D__clang__", "-U__GNUC__", "-D__GNUC__=4"),
)
STALLS = "ldr r2, [r0]\nadd r2, r2, r2, lsl #1\nldr r1, [r0, #4]\nmla r3, r1, r1, r2\n"
MEMORY = bytes(range(1, 65))


def function(body, name="f"):
    return f".global {name}\n.type {name}, %function\n{name}:\n{body}\n"


def either(test, first="add.w r0, r3, #8", second="add.w r0, r3, #9"):
    return f"#if {test}\n{first}\n#else\n{second}\n#endif\n"


def ending_in(lines):
    return function(f"{STALLS}{lines}\nbx lr")


def write(text, name="in.S"):
    Path(name).write_text(HEAD + text + "\n")
    return name


def optimize(text, **options):
    result = api.optimize(write(text), cpu=CPU, jobs=1, cache=False, returns="r0", **options)
    Path("out.S").write_bytes(result.output)
    assert not result.report.undecided
    assert api.verify("in.S", "out.S", cpu=CPU, returns="r0", **options).verdict == "proved"
    return result


def gcc(path, *flags):
    """What the assembler gets, provided that it takes it."""
    for step in (["-c", "-o", "made.o"], ["-E", "-P"]):
        command = [require("arm-none-eabi-gcc"), "-mthumb", *flags, *step, path]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            raise Refused(done.stderr)
    return done.stdout


def assert_same_on_qemu(builds=BUILDS):
    texts = [gcc(path, *flags) for flags in builds for path in ("in.S", "out.S")]
    cases = [qemu.Case({"r0": qemu.MEMORY, "r1": 3, "r2": 5, "r3": 7, "r12": 11}, MEMORY)]
    runs = qemu.run_files([(text, cases) for text in texts], CPU, "f")
    found = [(run.fault, run.state["r0"], run.memory) for (run,) in runs]
    assert not any(fault for fault, _, _ in found)
    assert found[::2] == found[1::2]


def saved(result):
    return sum(region.cycles_before - region.cycles for region in result.report.regions)


def said(report):
    return " ".join(render(report).split())


LOOP = "1:\nldr r1, [r0], #4\nmla r3, r1, r1, r3\nldr r1, [r0], #4\neor r3, r3, r1\n"
TESTS = (
    "defined(__clang__)",
    "defined(__VFP_FP__) && !defined(__SOFTFP__)",
    "__GNUC__ >= 9",
    "__PIC__",
    "__ARM_ARCH >= 8",
    "defined __ARM_PCS_VFP",
    "__GNUC__ * 100 + __GNUC_MINOR__ > 409",
    "(__ARM_FP & 4) ? 1 : 0",
)
SOURCES = {test: ending_in(either(test)) for test in TESTS} | {
    "only-elsewhere": ending_in("#ifndef __clang__\nadd r3, r3, r2\n#endif\nmov r0, r3"),
    "derived": "#define ARCH __ARM_ARCH\n#define FROM(n) (ARCH >= (n))\n"
    + ending_in(either("FROM(8)")),
    "pasted": "#define HAS(x) __ARM_##x\n" + ending_in(either("HAS(ARCH) == 7")),
    "flag": either("__clang__", "#define OLD 1", "#define OLD 0") + ending_in(either("OLD")),
    "header": '#include "choice.h"\n' + ending_in("add r0, r3, #STEP"),
    "included-code": ending_in('#include "code.h"'),
    "has-include": ending_in(either("__has_include(<arm_cmse.h>) && !__has_include(<none.h>)")),
    "has-feature": "#ifndef __has_feature\n#define __has_feature(x) 0\n#endif\n"
    + ending_in(either("__has_feature(c_alignas)")),
    "assembler-if": ending_in(".if __ARM_ARCH >= 8\nadd r0, r3, #1\n.else\nmov r0, r3\n.endif"),
    "equ": either("__clang__", ".equ N, 1", ".equ N, 2") + ending_in("add r0, r3, #N"),
    "equ-if": either("__clang__", ".equ N, 1", ".equ N, 2")
    + ending_in(".if N == 2\nadd r3, r3, r1\n.endif\nmov r0, r3"),
    "req": either("__clang__", "t .req r1", "t .req r2") + ending_in("add r0, r3, t"),
    "macro": ".macro m\n"
    + either("__clang__", "", "add r3, r3, r2")
    + ".endm\n"
    + ending_in("m\nmov r0, r3"),
    "same-line": either("__clang__", "#define N 1", "#define N 2")
    + function(f"{STALLS}ldr r2, [r0, #8]; add r0, r2, #N; add r0, r3\nbx lr"),
    "trips": function(
        either("__clang__", "mov r2, #4", "mov r2, #1")
        + f"{LOOP}subs r2, #1\nbne 1b\nmov r0, r3\nbx lr"
    ),
    "pointer": function(
        either("__clang__", "add r12, r0, #32", "add r12, r0, #4")
        + "ldr r2, [r0]\nadd r2, r2, #1\nstr r2, [r12]\nldr r1, [r0, #4]\nadd r0, r1, r1\nbx lr"
    ),
    "frame": function(
        f"push {{r4, lr}}\n{STALLS}#ifndef __clang__\nstr r3, [sp]\n#endif\n"
        "mov r0, r3\npop {r4, pc}"
    ),
    "hidden-caller": function(
        "push {r4, lr}\nbl helper\n#ifndef __clang__\nadd r3, r3, r2\n#endif\nmov r0, r3\n"
        "pop {r4, pc}"
    )
    + f"helper:\n{STALLS}bx lr",
    "hidden-jump": function(
        "#ifndef __clang__\nb .Lin\n#endif\nldr r2, [r0]\nadd r2, r2, #1\n.Lin:\n"
        "ldr r1, [r0, #4]\nmla r0, r1, r1, r2\nbx lr"
    ),
    "contract": either("__clang__", "// beatwise: alias=none", "")
    + function(
        "add r1, r0, r1\nldr r2, [r0]\nadd r2, r2, #1\nstrb r2, [r1]\nldr r3, [r0]\n"
        "add r0, r3, r3\nbx lr"
    ),
}
HEADERS = {
    "choice.h": "#ifndef __CHOICE_H\n#define __CHOICE_H\n"
    + either("__clang__", "#define STEP 1", '#include "gcc.h"')
    + "#endif\n",
    "gcc.h": "#pragma once\n#define STEP 2\n",
    "code.h": either("__clang__"),
}


@pytest.mark.parametrize("case", SOURCES)
def test_the_output_does_what_the_source_does_with_any_macros(case):
    for name, text in HEADERS.items():
        Path(name).write_text(text)
    optimize(SOURCES[case])
    assert_same_on_qemu()


def test_the_code_beside_a_conditional_is_scheduled_and_the_report_names_the_options():
    result = optimize(SOURCES["defined(__clang__)"])
    assert saved(result) == 1
    assert "-D__clang__ or -U__clang__ would settle that" in said(result.report)


def test_the_report_names_the_macro_that_matters_at_that_place():
    report = optimize(f"#ifdef __ARM_FEATURE_DSP\n{SOURCES['__PIC__']}#endif").report
    assert "-U__PIC__" in said(report)
    assert "DSP" not in said(report)


FREE = {
    "include-guard": "#ifndef __KERNEL_S\n#define __KERNEL_S\n{}#endif",
    "guard-of-1": '#include "guarded.h"\n#include "guarded.h"\n.word Q\n{}',
    "counter": ".macro m\n.ifndef i\ni = 0\n.endif\n.if i\n.endif\ni = i + 1\n.endm\nm\nm\n{}",
    "renamed": "#define N(s) _##s\nN(g): bx lr\n{}",
    "around": "#ifdef __ARM_FEATURE_DSP\n{}#endif",
    "two-versions": "#ifdef __ARM_FEATURE_MVE\nf: vadd.i32 q0, q0, q1\nbx lr\n#else\n{}#endif",
    "other-core": "#ifdef __ARM_FEATURE_MVE\ng: vadd.i32 q0, q0, q1\nbx lr\n#endif\n{}",
    "complements": "#if __ARM_ARCH >= 8\nf: bx lr\n#endif\n#if __ARM_ARCH < 8\n{}#endif",
    "formats": "{}#ifdef __ELF__\n.size f, .-f\n#elif __APPLE__\n.subsections_via_symbols\n#endif",
    "unused": "".join(either(f"__X{n}__", f"#define X{n}", "") for n in range(40)) + "{}",
    "users": "".join(f"#ifdef X{n}\ng{n}: bx lr\n#endif\n" for n in range(40)) + "{}",
}


@pytest.mark.parametrize("case", FREE)
def test_a_conditional_around_a_whole_function_costs_nothing(case):
    Path("guarded.h").write_text("#ifndef __H__\n#define __H__ 1\n#define Q 3\n#endif\n")
    result = optimize(FREE[case].format(ending_in("mov r0, r3")))
    assert not result.report.notes
    assert_same_on_qemu(BUILDS[:2])
    assert saved(result) == saved(optimize(ending_in("mov r0, r3"))) > 0


@pytest.mark.parametrize(
    ("options", "same", "other"),
    [
        ({"undefines": ["__clang__"]}, [], ["-D__clang__"]),
        ({"defines": ["__clang__"]}, ["-D__clang__=2"], []),
    ],
)
def test_an_option_settles_a_conditional_and_the_output_guards_it(options, same, other):
    lines = either("defined(__clang__)", "add r2, r2, #1", "add r2, r2, #2")
    text = function(f"ldr r2, [r0]\n{lines}ldr r1, [r0, #4]\nmla r0, r1, r1, r2\nbx lr")
    assert saved(optimize(text)) == 0
    assert saved(optimize(text, **options)) > 0
    assert_same_on_qemu([(*SOFT, *same)])
    with pytest.raises(Refused, match="__clang__ has changed"):
        gcc("out.S", *SOFT, *other)
    with pytest.raises(Refused, match=r"name it \.S"):
        gcc(Path("out.S").rename("out.s"), *SOFT, *same)


# The source, a header, and options under which the output must stop.
GUARDED = {
    "value": (ending_in("add r0, r3, #__ARM_ARCH"), "", ["-mcpu=cortex-m33"]),
    "derived-value": (ending_in("add r0, r3, #N"), "#define N __ARM_ARCH", ["-mcpu=cortex-m33"]),
    "undefined-later": (ending_in(either("FAST") + "#undef FAST"), "", ["-DFAST"]),
    "in-a-header": (ending_in("mov r0, r3"), "#ifdef FAST\n.word 0\n#endif", ["-DFAST"]),
    "callee": (
        function("push {r4, lr}\nbl G\nmov r0, r3\npop {r4, pc}") + f"a:\n{STALLS}bx lr\nb: bx lr",
        "#ifndef G\n#define G a\n#endif",
        ["-DG=b"],
    ),
    "optional-header": (
        '#if __has_include("more.h")\n#include "more.h"\n#endif\n' + ending_in("mov r0, r3"),
        "",
        ["-Ielsewhere"],
    ),
}


@pytest.mark.parametrize("case", GUARDED)
def test_the_output_stops_where_something_was_baked_in(case):
    text, header, flags = GUARDED[case]
    Path("h.h").write_text(header + "\n")
    Path("elsewhere").mkdir()
    Path("elsewhere/more.h").write_text("\n")
    assert saved(optimize(f'#include "h.h"\n{text}')) > 0
    assert_same_on_qemu([SOFT])
    with pytest.raises(Refused, match="has changed since"):
        gcc("out.S", *SOFT, *flags)


def test_a_guard_holds_only_in_the_builds_that_it_is_about():
    for name in ("choice.h", "gcc.h"):
        Path(name).write_text(HEADERS[name])
    result = optimize(f"#ifdef __ARM_FEATURE_DSP\n{SOURCES['header']}#endif")
    assert Path("gcc.h") in result.inputs
    assert "f:" not in gcc("out.S", "-mcpu=cortex-m3")
    Path("gcc.h").write_text("#define STEP 3\n")
    assert "#1" in gcc("out.S", *BUILDS[3])
    with pytest.raises(Refused, match="STEP has changed"):
        gcc("out.S", *SOFT)


@pytest.mark.parametrize(
    ("head", "option"),
    [
        ("#ifdef __ICCARM__\n#include <iar.h>\n#endif\n", "-U__ICCARM__"),
        ("".join(f"#ifdef __X{n}__\n.word {n}\n#endif\n" for n in range(3)), "-U__X2__"),
    ],
    ids=["missing-header", "too-many"],
)
def test_code_stays_if_another_build_of_it_cannot_be_read(monkeypatch, head, option):
    monkeypatch.setattr(limits, "BUILDS", 4)
    result = optimize(head + ending_in("mov r0, r3"))
    assert result.output == Path("in.S").read_bytes()
    assert option in said(result.report)
    assert saved(optimize(head + ending_in("mov r0, r3"), undefines=[option[2:]])) > 0


def test_symbolic_registers_across_a_conditional_need_an_option():
    arms = either("__clang__", "add r0, r<a>, #1", "add r0, r<a>, #2")
    text = function(f"ldr r<a>, [r0]\n{arms}bx lr")
    with pytest.raises(InputError, match="-U__clang__"):
        optimize(text)
    optimize(text, undefines=["__clang__"])
    assert "r<" not in gcc("out.S", *SOFT)


# Each has an arm that our own reading leaves out, the verdict, and the options that settle it.
UNREAD = {
    "compiler": ("#ifndef __clang__\n{}\n#endif", "refuted", {"defines": ["__clang__"]}),
    "user": ("#ifdef FAST\n{}\n#endif", "refuted", {"undefines": ["FAST"]}),
    "value": ("#if MODE == 1\n#elif MODE > 2\n{}\n#endif", "refuted", {"defines": ["MODE=2"]}),
    "default": (
        "#ifndef MODE\n#define MODE 1\n#endif\n#if MODE == 2\n{}\n#endif",
        "refuted",
        {"defines": ["MODE=1"]},
    ),
    "symbol": (".ifdef FAST\n{}\n.endif", "refuted", {"undefines": ["FAST"]}),
    "symbol-else": (".ifndef N\n.equ N, 1\n.else\n{}\n.endif", "refuted", {"undefines": ["N"]}),
    "two-symbols": (
        '.ifdef A\n.ifndef B\n.error "B"\n.endif\n{}\n.endif',
        "refuted",
        {"undefines": ["A"]},
    ),
    "symbol-default": (
        ".ifndef N\n.equ N, 1\n.endif\n.equ M, N + 1\n.if M == 3\n{}\n.endif",
        "unknown",
        {"undefines": ["N"]},
    ),
    "other-core": (
        "#if __ARM_FEATURE_MVE\nvadd.i32 q0, q0, q1\n{}\n#endif",
        "unknown",
        {"undefines": ["__ARM_FEATURE_MVE"]},
    ),
    "guard-switched-off": (
        '#ifdef FAST\n{}\n#endif\n#if 0\n#ifdef FAST\n#error "beatwise: FAST has changed since '
        'this file was scheduled; schedule the original again"\n#endif\n#endif',
        "refuted",
        {"undefines": ["FAST"]},
    ),
}


@pytest.mark.parametrize("case", UNREAD)
def test_verify_reads_every_arm_or_names_the_option(case):
    arm, verdict, options = UNREAD[case]
    for name, step in (("in.S", 8), ("other.S", 9)):
        write(ending_in(f"mov r0, r3\n{arm.format(f'add r0, r0, #{step}')}"), name)
    report = api.verify("in.S", "other.S", cpu=CPU)
    assert report.verdict == verdict
    assert "-U" + re.sub("=.*", "", *next(iter(options.values()))) in said(report)
    assert api.verify("in.S", "other.S", cpu=CPU, **options).verdict == "proved"


@pytest.mark.parametrize("case", UNREAD)
def test_check_reads_every_arm_or_names_the_option(case):
    arm, verdict, options = UNREAD[case]
    write(function(f"ldr r0, [r0]\n{arm.format('udiv r0, r0, r2')}\nbx lr"))
    assert api.check("in.S", cpu=CPU).verdict == verdict
    assert api.check("in.S", cpu=CPU, **options).verdict == "proved"


def test_arms_that_differ_in_spelling_only_are_proved():
    write(ending_in(either("FAST", "add r0, r3, r3")))
    write(ending_in(either("!FAST", "add.w r0, r3, #9", "lsl r0, r3, #1")), "other.S")
    assert api.verify("in.S", "other.S", cpu=CPU).verdict == "proved"


def test_a_predefined_value_is_not_proved_equal_to_a_number():
    write(ending_in("add r0, r3, #__ARM_ARCH"))
    write(ending_in("add r0, r3, #7"), "other.S")
    report = api.verify("in.S", "other.S", cpu=CPU)
    assert report.verdict == "unknown"
    assert "-D__ARM_ARCH=VALUE" in said(report)
    assert api.verify("in.S", "other.S", cpu=CPU, defines=["__ARM_ARCH=7"]).verdict == "proved"


def test_an_object_file_is_of_one_build_only():
    gcc(write(ending_in(either("FAST"))), *SOFT)
    assert api.verify("in.S", "made.o", cpu=CPU).verdict == "unknown"
    assert api.verify("in.S", "made.o", cpu=CPU, undefines=["FAST"]).verdict == "proved"


def test_a_copy_that_a_compiler_would_not_preprocess_is_refuted():
    text = ending_in(either("FAST"))
    report = api.verify(write(text), write(text, "other.s"), cpu=CPU, defines=["FAST"])
    assert report.verdict == "refuted"
    assert "name the file .S" in said(report)


@pytest.mark.parametrize("start", ["#if 0", "#define SLOW 0\n#if SLOW"])
def test_an_arm_that_the_file_itself_switches_off_never_runs(start):
    text = ending_in(f"{start}\nadd r3, r3, #1\n#endif\nmov r0, r3")
    assert api.verify(write(text), write(text, "other.s"), cpu=CPU).verdict == "refuted"
    output = api.optimize("in.S", cpu=CPU).output.decode()
    assert "r3, #1" not in gcc(write(output, "out.S"), *SOFT)
    with pytest.raises(Refused, match="needs the C preprocessor"):
        gcc(write(output, "out.s"), *SOFT)


def test_a_function_keeps_the_name_that_a_macro_gives_it():
    text = "#define f SysTick_Handler\n" + ending_in("mov r0, r3")
    assert api.verify(write(text), write(text, "other.s"), cpu=CPU).verdict == "refuted"
    with pytest.raises(Refused, match="needs the C preprocessor"):
        gcc(write(api.optimize("in.S", cpu=CPU).output.decode(), "out.s"), *SOFT)


def test_an_output_with_one_arm_baked_in_is_rejected_with_the_step():
    write(SOURCES["defined(__clang__)"])
    Path("beatwise.toml").write_text(f'[[kernel]]\ncpu="{CPU}"\nsource="in.S"\noutput="out.S"\n')
    api.build(cache=False, jobs=1)
    assert [each.status for each in api.check_build(jobs=1).outputs] == [api.Status.PROVED]
    write(ending_in("add.w r0, r3, #8\n" + either("__clang__", "", "add r0, #9")), "out.S")
    (outcome,) = api.check_build(jobs=1).outputs
    assert outcome.status is api.Status.REFUTED
    assert "beatwise build --force" in outcome.detail
    assert "optimize again" in said(api.verify("in.S", "out.S", cpu=CPU))


CMAKE = """
cmake_minimum_required(VERSION 3.20)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_ASM_COMPILER arm-none-eabi-gcc)
project(kernel ASM)
execute_process(COMMAND beatwise locate cmake OUTPUT_VARIABLE at OUTPUT_STRIP_TRAILING_WHITESPACE)
include("${at}")
add_library(kernel OBJECT)
target_compile_options(kernel PRIVATE -mcpu=cortex-m4 -U__clang__ -U__PIC__)
beatwise_sources(kernel CPU cortex-m4 SOURCES in.S)
"""
MAKE = """
BEATWISE_CPU = cortex-m4
CPPFLAGS = -U __clang__ -U__PIC__
include $(shell beatwise locate make)
"""


@pytest.mark.parametrize(
    ("commands", "output"),
    [(["cmake -B b", "cmake --build b"], "b/beatwise/kernel/in.S"), (["make scheduled/in.S"], "")],
    ids=["cmake", "make"],
)
def test_build_tools_pass_on_undefines(monkeypatch, commands, output):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    write(ending_in(either("__clang__ || __PIC__")))
    Path("CMakeLists.txt").write_text(CMAKE)
    Path("Makefile").write_text(MAKE)
    for tool, *words in map(str.split, commands):
        subprocess.run([require(tool), *words], check=True)
    for name in ("__clang__", "__PIC__"):
        with pytest.raises(Refused, match=f"{name} has changed"):
            gcc(output or "scheduled/in.S", *SOFT, f"-D{name}")


def by_text(test):
    return f"{test}\nadd.w r0, r3, #8\n.else\nadd.w r0, r3, #9\n.endif\n"


PICKING = ".macro pick how\n" + by_text(".ifc \\how,1") + ".endm\n"
GCC_ALONE = "__ARM_ASM_SYNTAX_UNIFIED__"


@pytest.mark.parametrize(
    ("lines", "defines", "flags"),
    [
        (by_text(f".ifc {GCC_ALONE},1"), [], [f"-D{GCC_ALONE}"]),
        (f"{PICKING}pick {GCC_ALONE}", [], [f"-D{GCC_ALONE}"]),
        (by_text(".ifc MODE,fast"), [], ["-DMODE=fast"]),
        (f"{PICKING}pick MODE", [], ["-DMODE"]),
        (by_text(".ifc mode,fast"), [], ["-Dmode=fast"]),
        (f"{PICKING}pick M4", [], ["-DM4"]),
        (by_text(".ifc MODE,fast") + "#undef MODE", [], ["-DMODE=fast"]),
        (by_text(".ifc MODE,fast") + "#undef MODE\n#define MODE slow", [], ["-DMODE=fast"]),
        ("add.w r0, r3, #N*2", ["N=3"], ["-DN=1+2"]),
        ("add.w r0, r3, #N*2", ["N=1+2"], ["-DN=3"]),
        ("add.w r0, r3, #12/N", ["N=(1+2)"], ["-DN=6/2"]),
        (by_text(".ifb EXTRA"), [], ["-DEXTRA="]),
        (by_text(".ifb EXTRA"), ["EXTRA="], ["-DEXTRA=1"]),
        (by_text(".ifc N,15"), ["N=0xf"], ["-DN=15"]),
    ],
)
@pytest.mark.parametrize("undefines", [[], ["MODE", GCC_ALONE]])
def test_a_build_whose_spelling_gives_other_code_is_stopped(lines, defines, flags, undefines):
    optimize(ending_in(lines), defines=defines, undefines=undefines)
    assert_same_on_qemu([(*SOFT, f"-U{GCC_ALONE}", *(f"-D{each}" for each in defines))])
    gcc("in.S", *SOFT, *flags)
    with pytest.raises(Refused, match="has changed since"):
        gcc("out.S", *SOFT, *flags)


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        (f"{PICKING}pick {GCC_ALONE}", GCC_ALONE),
        (by_text(".ifc MODE,fast"), "MODE"),
        (by_text(".ifc mode,fast"), "mode"),
        ("#define FAST 1\n" + by_text(".ifc MODE,FAST"), "MODE"),
        (by_text(".ifc MODE,fast") + "#undef MODE", "MODE"),
    ],
)
def test_an_arm_behind_a_compared_text_is_not_called_proved(lines, name):
    paths = write(ending_in(lines)), write(ending_in(lines.replace("#8", "#7")), "other.S")
    (proof,) = api.verify(*paths, cpu=CPU).proof.functions
    assert proof.verdict == "unknown"
    assert f"-U{name}" in proof.reason
    assert api.verify(*paths, cpu=CPU, undefines=[name]).verdict == "proved"


@pytest.mark.parametrize(
    "lines", [f"{PICKING}pick SLOW", "#define MODE SLOW\n" + by_text(".ifc MODE,fast")]
)
def test_a_compared_word_raises_no_doubt(lines):
    paths = write(ending_in(lines)), write(ending_in(lines.replace("#8", "#7")), "other.S")
    assert api.verify(*paths, cpu=CPU).verdict == "proved"
