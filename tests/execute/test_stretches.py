"""Code that runs often is translated a stretch at a time, which must change nothing but speed."""

import random
import re

import pytest

from beatwise import api
from beatwise.execute import processor, stretch
from beatwise.isa_models.cores import CORE_FILES
from tests.codegen.support import call
from tests.execute.support import run
from tests.support import programs


@pytest.mark.parametrize("cpu", CORE_FILES)
def test_results_and_cycles_are_those_of_single_steps(cpu, monkeypatch):
    rng = random.Random(0)
    monkeypatch.setattr(stretch, "_MOST_PASSAGES", 2)
    for seed, shape in enumerate(programs.shapes_of(cpu)):
        program = programs.generate(cpu, seed, shape)
        reach = program.reach + -program.reach % 16
        words = {f"r{n}": rng.getrandbits(32) for n in range(4)}
        words |= {p: api.Pointer(4, (2 * n + 1) * reach) for n, p in enumerate(program.pointers)}
        words["r3"] = max(program.counts or [words["r3"]])
        arguments = [*words.values(), rng.randbytes(6 * reach)]
        runner, results = call(api.load, program.text, cpu), []
        for hot in (1, 10**9):
            monkeypatch.setattr(processor, "_HOT", hot)
            results.append(runner.call("f", arguments))
        assert results[0] == results[1]


@pytest.mark.parametrize(
    ("access", "step", "message"),
    [
        ("str r2, [r0, #4]", "#4", "stores to 0x20000190, past the end"),
        ("ldrd r2, r3, [r0]", "r1, lsr #6", "a multiple of 4, not 0x20000001"),
    ],
)
def test_a_late_fault_names_its_instruction(access, step, message):
    loop = f"1:\nldr r2, [r0]\n{access}\nldr r3, [r0]\nadds r1, #1\nadd r0, r0, {step}\nb 1b"
    with pytest.raises(api.InputError, match=re.escape(message)) as caught:
        run(loop, arguments=[bytes(400), 0])
    assert caught.value.origin.text.strip() == access


def test_the_limit_on_steps_is_exact():
    loop = "1:\nadds r1, #1\neors r2, r1\nsubs r0, #1\nbne 1b\nbx lr"
    assert run(loop, arguments=[1000], max_steps=4001).instructions == 4001
    with pytest.raises(api.InputError, match="after 4,000 instructions"):
        run(loop, arguments=[1000], max_steps=4000)
