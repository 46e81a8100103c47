"""CMake and Make have a file read as their compiler would assemble it."""

import re
from pathlib import Path

import pytest

from beatwise import api
from beatwise.cli.main import main
from tests.project.support import run, scalar, write
from tests.support.tools import require

SWITCH = ".ifdef DEBUG\nadd r2, r2, #100\n.else\nadd r2, r2, #1\n.endif"
FILES = {
    "a.s": scalar(SWITCH),
    "n.s": scalar("add r2, r2, #N"),
    "k.S": scalar("add r2, r2, #N", '#include "c.h"\n'),
    "bare.S": scalar("add r2, r2, #N"),
    "r.S": scalar("#ifdef NDEBUG\nadd r2, r2, #N\n#else\n#error\n#endif"),
    "inc/c.h": "#define N 7\n",
    "other/c.h": "#define N 9\n",
    "t.toml": 'format = 1\ncore = "cortex-m4"\ninherit = true\n',
}
TOOLCHAIN = """
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_ASM_COMPILER arm-none-eabi-gcc)
set(CMAKE_ASM_FLAGS_INIT -mcpu=cortex-m4)
"""
PROJECT = """
cmake_minimum_required(VERSION 3.20)
project(p ASM)
execute_process(COMMAND beatwise locate cmake OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE)
include("${file}")
foreach(name below timed relative defined assembler release)
  add_library(${name} STATIC)
endforeach()
add_subdirectory(sub)
beatwise_sources(timed CPU t.toml SOURCES a.s)
beatwise_sources(relative CPU cortex-m4 SOURCES k.S OPTIONS -I inc)
beatwise_sources(defined CPU cortex-m4 SOURCES a.s)
target_compile_definitions(defined PRIVATE DEBUG)
beatwise_sources(assembler CPU cortex-m4 SOURCES a.s)
target_compile_options(assembler PRIVATE "$<$<COMPILE_LANGUAGE:ASM>:-Wa,--defsym,DEBUG=1>")
beatwise_sources(release CPU cortex-m4 SOURCES r.S)
target_compile_definitions(release PRIVATE N=5 [[V="1.0 beta"]])
"""
BELOW = "beatwise_sources(below CPU ../t.toml SOURCES p.S OPTIONS -I../other)\n"
ADDENDS = {"below": 9, "timed": 1, "relative": 7, "defined": 1, "assembler": 100, "release": 5}
MAKEFILE = """
CC = arm-none-eabi-gcc
AS = $(CC) -c
ASFLAGS = -mcpu=cortex-m4
BEATWISE_CPU = cortex-m4
include $(shell beatwise locate make)
"""


def addend(path):
    """What the function in this file adds to the first word."""
    return api.run(path, cpu="cortex-m4", arguments=[bytes(8)]).result // 2


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_cmake(generator):
    def scheduled():
        return re.findall(r"Scheduling (\S+)", run("cmake", "--build", "b").stdout)

    for program in ("cmake", "ninja", "arm-none-eabi-gcc"):
        require(program)
    write(FILES | {"tc.cmake": TOOLCHAIN, "CMakeLists.txt": PROJECT})
    write({"sub/CMakeLists.txt": BELOW, "sub/p.S": FILES["k.S"]})
    settings = "-DCMAKE_TOOLCHAIN_FILE=tc.cmake", "-DCMAKE_BUILD_TYPE=Release"
    run("cmake", "-B", "b", "-G", generator, *settings)
    assert len(scheduled()) == 6
    objects = Path("b/CMakeFiles").glob("*.dir/**/*.obj")
    found = {path.parts[2].removesuffix(".dir"): addend(path) for path in objects}
    assert found == ADDENDS
    run("cmake", "b")
    write({"other/c.h": "#define N 11\n"})
    assert scheduled() == ["p.S"]


@pytest.mark.parametrize(
    ("name", "setting", "expected"),
    [
        ("k", "CPPFLAGS = -isystem inc", 7),
        ("k", """CPPFLAGS = -Iinc -DV='"1.0 beta"'""", 7),
        ("bare", "CPPFLAGS = -include inc/c.h", 7),
        ("a", "CPPFLAGS = -DDEBUG", 1),
        ("a", "ASFLAGS += -Wa,--defsym,DEBUG=1", 100),
        ("n", "AS = $(CC) -c -x assembler-with-cpp -DN=3", 3),
    ],
)
def test_make(name, setting, expected):
    require("arm-none-eabi-gcc")
    write(FILES | {"Makefile": MAKEFILE + setting})
    run("make", f"scheduled/{name}.o", MAKEFLAGS="")
    assert addend(f"scheduled/{name}.o") == expected


def optimize(source, flags, *options):
    write(FILES | {"flags": "\r\n".join(flags)})
    given = ["--cpu", "cortex-m4", "--compile-flags", "flags", "--depfile", "rules", *options]
    return main(["optimize", source, "-o", f"out{Path(source).suffix}", *given])


@pytest.mark.parametrize(
    ("source", "flags"),
    [
        ("k.S", "-idirafter other -isystem inc"),
        ("k.S", "-isystemother -I inc"),
        ("k.S", "-Iother -iquote inc"),
        ("bare.S", "-DN=1 -UN -D N=7"),
        ("bare.S", "-Wp,-DN=7"),
        ("bare.S", "-Iinc -imacros c.h"),
        ("n.s", "-DN=1 -Xassembler --defsym -Xassembler N=7 -UN"),
        ("n.s", "-Wa,-defsym=N=7"),
    ],
)
def test_flags_mean_what_they_do_to_the_compiler(source, flags):
    assert optimize(source, flags.split()) == 0
    run(require("arm-none-eabi-gcc"), "-mcpu=cortex-m4", *flags.split(), "-c", f"out{source[-2:]}")
    assert addend("out.o") == 7
    assert ("inc/c.h" in Path("rules").read_text()) == ("inc" in flags)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["-g", "SHELL:-D 'N"], "flags:2: error: no closing quotation"),
        (["-include", "absent.h"], "flags names the header 'absent.h'"),
        (["-include", "r.S"], "r.S:11:2: error"),
    ],
)
def test_bad_flags_are_explained(capsys, flags, message):
    assert optimize("bare.S", flags) == 2
    assert message in capsys.readouterr().err
