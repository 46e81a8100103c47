"""What ships for other tools: CMake, Make, pre-commit, GitHub, and streams and rules."""

import os
import re
import sys
import time
from pathlib import Path

import pytest
import yaml

from beatwise import api
from beatwise.cli.main import main
from tests.project.support import COMMAND, OPTIONS, ROOT, SMALL, copy_example, run
from tests.support.tools import require

MAKEFILE = """
BEATWISE_CPU = cortex-m55
BEATWISE_DIR = build
CC = arm-none-eabi-gcc
AS = $(CC) -c
ASFLAGS = -mcpu=cortex-m55 -mfloat-abi=hard
CPPFLAGS = -I . -D ANY=1
include $(shell beatwise locate make)
all: build/kernels/scale.o build/kernels/mix.o
"""
INCLUDES = {"kernels/modulus.h": "scale.S", "kernels/butterfly.inc": "mix.s"}


@pytest.fixture
def example(folder, monkeypatch):
    monkeypatch.chdir(copy_example(folder))


def touch(name):
    time.sleep(0.02)  # past the tick of the file system's clock
    os.utime(name)


def square_gains(folder):
    found = re.search(r"square .* (\d+) -> (\d+) a pass", run(*COMMAND, "summary", folder).stdout)
    return int(found[2]) < int(found[1])


@pytest.mark.parametrize("generator", ["Ninja", "Unix Makefiles"])
def test_cmake_builds_the_example_and_follows_its_includes(example, generator):
    def scheduled():
        return sorted(re.findall(r"Scheduling kernels/(\S+)", run("cmake", "--build", "b").stdout))

    for program in ("cmake", "ninja", "arm-none-eabi-gcc", "qemu-system-arm"):
        require(program)
    run("cmake", "-B", "b", "-G", generator, "-DCMAKE_TOOLCHAIN_FILE=arm-gcc.cmake")
    assert scheduled() == ["mix.s", "scale.S"]
    assert "right" in run("ctest", "--test-dir", "b", "--verbose").stdout
    assert square_gains("b")
    assert scheduled() == []
    for included, kernel in INCLUDES.items():
        touch(included)
        assert scheduled() == [kernel]


def test_make_builds_the_example_through_the_launcher(example):
    for program in ("arm-none-eabi-gcc", "qemu-system-arm"):
        require(program)
    assert "right" in run("make", "-j2", "test", MAKEFLAGS="").stderr
    assert square_gains("build")
    touch("kernels/modulus.h")
    rebuilt = re.findall(r"-c (\S+)", run("make", MAKEFLAGS="").stdout)
    assert sorted(rebuilt) == ["kernels/scale.S", "kernels/square.c", "main.c"]


def test_cmake_hands_the_launcher_its_options_as_they_are(example):
    lists = Path("CMakeLists.txt")
    lists.write_text(
        lists.read_text().replace("kernels/square.c)\nendif", '"it\'s $x *" --file *e.c)\nendif')
    )
    run(require("cmake"), "-B", "b", "-G", "Ninja", "-DCMAKE_TOOLCHAIN_FILE=arm-gcc.cmake")
    assert "it's $x *" in lists.read_text()
    run("cmake", "--build", "b", "--target", "CMakeFiles/firmware.dir/kernels/square.c.obj")
    assert square_gains("b")


def test_the_example_fails_on_qemu_if_a_kernel_is_wrong(example):
    mix = Path("scheduled/mix.s")
    mix.write_text(mix.read_text().replace("vsub", "vadd"))
    run(require("cmake"), "-B", "b", "-DCMAKE_TOOLCHAIN_FILE=arm-gcc.cmake", "-DUSE_COMMITTED=ON")
    run("cmake", "--build", "b")
    assert "wrong" in run("ctest", "--test-dir", "b", "--verbose", status=8).stdout


def test_make_follows_the_includes(example):
    def scheduled():
        return sorted(
            re.findall(r"optimize kernels/(\S+)", run("make", "-j2", MAKEFLAGS="").stdout)
        )

    require("arm-none-eabi-gcc")
    Path("Makefile").write_text(MAKEFILE)
    assert scheduled() == ["mix.s", "scale.S"]
    assert scheduled() == []
    for included, kernel in INCLUDES.items():
        touch(included)
        assert scheduled() == [kernel]


def test_a_depfile_names_every_file_read_as_make_spells_it():
    Path("a $b #c").mkdir()
    for name in ("empty.h", "macros.inc", "table.bin"):
        Path("a $b #c", name).write_text("\n")
    ending = '.include "macros.inc"\n.data\n.incbin "table.bin"\n'
    Path("in.S").write_text(f'#include "a $b #c/empty.h"\n{SMALL}{ending}')
    arguments = ["optimize", "in.S", *OPTIONS, "-I", "a $b #c", "--depfile", "out.d"]
    assert "needs -o" in run(*COMMAND, *arguments, status=2).stderr
    run(*COMMAND, *arguments, "-o", "out.S")
    Path("Makefile").write_text("out.S:\n\t@echo '$^'\n.PHONY: out.S\ninclude out.d\n")
    expected = "in.S a $b #c/empty.h a $b #c/macros.inc a $b #c/table.bin\n"
    assert run("make", "--silent", MAKEFLAGS="").stdout == expected


def test_ctrl_c_leaves_a_build_tool_no_unfinished_output(monkeypatch):
    def interrupted(*arguments, optimize=api.optimize, **options):
        raise api.Interrupted(optimize(*arguments, **options))

    monkeypatch.setattr(api, "optimize", interrupted)
    Path("in.s").write_text(SMALL)
    assert main(["optimize", "in.s", *OPTIONS, "-o", "out.s", "--depfile", "out.d"]) == 130
    assert not Path("out.s").exists()


@pytest.mark.parametrize("output", ["another name.s", "x" * 300, "loop/out.s"], ids=lambda o: o[:9])
def test_an_output_that_cannot_be_written_is_bad_input(output):
    Path("in.s").write_text(SMALL)
    os.link("in.s", "another name.s")
    os.symlink("loop", "loop")
    assert main(["optimize", "in.s", *OPTIONS, "-o", output]) == 2


def test_standard_input():
    Path("in.s").write_text(SMALL)
    for command in ("optimize", "analyze"):
        piped = run(*COMMAND, command, "-", *OPTIONS, stdin=SMALL).stdout
        assert (
            piped.split()
            == run(*COMMAND, command, "in.s", *OPTIONS).stdout.replace("in.s", "<stdin>").split()
        )
    failed = run(*COMMAND, "optimize", "-", *OPTIONS, stdin=SMALL + "vadder", status=2)
    assert re.match(r"<stdin>:\d+: error", failed.stderr)


@pytest.mark.parametrize("words", ["--help", "optimize --help", "kernels build --help"])
def test_help_loads_no_heavy_module(words):
    imported = run(sys.executable, "-X", "importtime", *COMMAND[1:], *words.split()).stderr
    assert "beatwise.cli" in imported
    assert not re.search(r"z3|ortools|capstone|rich|beatwise\.isa_models\.base", imported)


def test_the_pre_commit_hook_fails_a_commit_that_only_deletes_an_output(example, folder):
    def pre_commit(*arguments, status=0):
        command = sys.executable, "-m", "pre_commit", *arguments
        return run(*command, status=status, PRE_COMMIT_HOME=folder / "home").stdout

    manifest = ROOT / ".pre-commit-hooks.yaml"
    pre_commit("validate-manifest", manifest)
    (hook,) = yaml.safe_load(manifest.read_text())
    local = {"repo": "local", "hooks": [hook | {"language": "system"}]}
    Path(".pre-commit-config.yaml").write_text(yaml.safe_dump({"repos": [local]}))
    run("git", "init")
    run("git", "add", ".")
    assert "2 proved" in pre_commit("run", "--verbose")
    run("git", "-c", "user.name=a", "-c", "user.email=a@example.org", "commit", "-m", "a")
    run("git", "rm", "scheduled/mix.s")
    assert re.search("missing +scheduled/mix.s", pre_commit("run", status=1))


@pytest.mark.parametrize(("system", "scripts"), [("Linux", "bin"), ("Windows", "Scripts")])
def test_the_github_action(example, system, scripts):
    run(require("actionlint"), ".github/workflows/example.yml", cwd=ROOT)
    last = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]
    Path("beatwise").mkdir()
    Path("beatwise", scripts).symlink_to(Path(sys.executable).parent)
    done = run("bash", "-ec", last["run"], RUNNER_TEMP=".", RUNNER_OS=system, CONFIG=".")
    assert "2 proved" in done.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "blamed", "title"),
    [
        ("scheduled/mix.s", "vsub", "vadd", "vstrw", "scheduled/mix.s%3A refuted"),
        ("scheduled/mix.s", "    push", "    nop; nop; push", "nop", "scheduled/mix.s%3A slower"),
        ("kernels/butterfly.inc", "vadd", "vadder", "vadder", "scheduled/mix.s%3A bad-input"),
        ("beatwise.toml", "alias", "alais", "alais", "beatwise build"),
    ],
)
def test_a_failure_is_annotated_from_the_top_of_the_checkout(
    example, folder, monkeypatch, capfd, file, old, new, blamed, title
):
    Path(file).write_text(Path(file).read_text().replace(old, new))
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(folder))
    assert main(["build", "--check", "--jobs", "1"]) > 0
    pattern = rf"^::error file=firm ware/{file},line=(\d+),title={title}::."
    (line,) = re.findall(pattern, capfd.readouterr().out, re.MULTILINE)
    assert blamed in Path(file).read_text().splitlines()[int(line) - 1]
