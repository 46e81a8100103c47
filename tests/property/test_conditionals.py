"""Generated programs with conditionals: the output behaves the same under each build's macros.

A longer run: BEATWISE_PROGRAMS=300 pytest tests/property/test_conditionals.py
"""

import os
import subprocess
from dataclasses import replace

import pytest

from beatwise import api
from tests.property.trials import program_for
from tests.support.drawing import Piece
from tests.support.equivalence import differences
from tests.support.samples import generator
from tests.support.tools import require

FIRST = int(os.environ.get("BEATWISE_FIRST_SEED", "0"))
SEEDS = range(FIRST, FIRST + int(os.environ.get("BEATWISE_PROGRAMS", "8")))
TESTS = (
    ("#ifdef __clang__", "#else", "#endif"),
    ("#if __GNUC__ >= 9", "#else", "#endif"),
    ("#if !defined(__SOFTFP__)", "#elif __PIC__", "#endif"),
    (".if __ARM_ARCH >= 8", ".else", ".endif"),
)
BUILDS = (
    ("-mcpu=cortex-m4", "-mfloat-abi=soft", "-fPIC"),
    ("-mcpu=cortex-m55", "-mfloat-abi=hard"),
    ("-mcpu=cortex-m3", "-D__clang__", "-U__GNUC__"),
)


def with_conditionals(program):
    """Only pieces that it runs safely without go into an arm, and each arm gets some."""
    rng, pieces = generator("conditionals", program.seed), list(program.pieces)
    optional = [index for index, piece in enumerate(pieces) if piece.optional]
    tests = rng.sample(TESTS, 2)
    for index in rng.sample(optional, min(3, len(optional))):
        opening, middle, closing = rng.choice(tests)
        lines = pieces[index].lines
        first, second = rng.choice(((lines, ()), ((), lines), (lines, ("nop", *lines))))
        pieces[index] = Piece((opening, *first, middle, *second, closing))
    return replace(program, pieces=tuple(pieces))


def preprocessed(text, flags):
    command = [require("arm-none-eabi-gcc"), *flags, "-E", "-P", "-x", "assembler-with-cpp", "-"]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def as_built(program, flags):
    body = "\n".join(line for piece in program.pieces for line in piece.lines)
    return replace(program, pieces=(Piece(tuple(preprocessed(body, flags).splitlines())),))


@pytest.mark.parametrize("seed", SEEDS)
def test_optimized_programs_behave_the_same_in_every_build(tmp_path, seed):
    program = with_conditionals(program_for(seed))
    path = tmp_path / "generated.S"
    path.write_text(program.text)
    result = api.optimize(path, cpu=program.cpu, jobs=1)
    output = result.output.decode()
    assert not result.report.undecided
    pairs = [(as_built(program, flags), preprocessed(output, flags)) for flags in BUILDS]
    assert differences(pairs) == [None] * len(BUILDS), f"{program.text}\n{output}"
