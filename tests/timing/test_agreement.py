"""The solver, the static simulator and `run` count by the same rules."""

from dataclasses import replace
from itertools import pairwise
from math import ceil

import pytest

from beatwise import api
from beatwise.codegen.graph.operation import instructions_of
from beatwise.codegen.graph.rebasing import Instance
from beatwise.codegen.schedule.formulation import formulate
from beatwise.codegen.schedule.searcher import Depth, Searcher
from beatwise.constraints.formula import Stopper
from beatwise.constraints.minimize import UNLIMITED
from beatwise.constraints.problem import Dependence
from beatwise.constraints.questions import Attempt, Oracle
from beatwise.driver.options import gather
from beatwise.isa_models.cores import CORE_FILES
from beatwise.timing.rules import folded_its
from beatwise.timing.simulator import block_cycles, loop_cycles
from tests.codegen.support import M7, M55, M85, call, function
from tests.support.sweep import SWEEP
from tests.timing.programs import body, loop
from tests.timing.support import region_input_of, walked, with_events

pytestmark = [
    pytest.mark.parametrize("cpu", CORE_FILES),
    pytest.mark.parametrize("seed", range(15 if SWEEP else 8)),
]


def shortest(core, problem):
    """Two schedules, of which one is from the solver alone, and their cycles."""
    outcome = Searcher(core, effort=8).minimize(problem, 200, Depth.THOROUGH)
    solved = Oracle(problem).ask(Attempt(outcome.schedule.length, UNLIMITED, 5, None), Stopper())
    return [outcome.schedule, solved.result], outcome.reached


def in_written_order(problem):
    tasks = enumerate(problem.tasks)
    chain = (Dependence(n, n + 1, task.issue, 0, task.issue) for (n, task), _ in pairwise(tasks))
    return replace(problem, dependences=(*problem.dependences, *chain))


def test_a_block_in_a_given_order_takes_the_solver_what_the_simulator_counts(cpu, seed):
    core, region_input = region_input_of(body(cpu, seed, 12), cpu, is_loop=False)
    problem = formulate(core, region_input.operations, region_input.context).problem
    counted = block_cycles(core, region_input.code, region_input.context)
    assert shortest(core, in_written_order(problem))[1] == counted


def test_the_best_block_takes_the_simulator_what_the_solver_says(cpu, seed):
    core, region_input = region_input_of(body(cpu, seed, 8), cpu, is_loop=False)
    formulation = formulate(core, region_input.operations, region_input.context)
    schedules, cycles = shortest(core, formulation.problem)
    for schedule in schedules:
        code = instructions_of(formulation.emit_block(schedule))
        assert block_cycles(core, code, region_input.context) == cycles


def test_the_best_loop_takes_the_simulator_what_the_solver_says(cpu, seed):
    core, region_input = region_input_of(loop(cpu, body(cpu, seed, 7)), cpu, is_loop=True)
    formulation = formulate(core, region_input.operations, region_input.context, stages=1)
    schedules, cycles = shortest(core, formulation.problem)
    *work, branch = range(len(region_input.code))
    for schedule in schedules:
        path = [*map(Instance, sorted(work, key=schedule.times.__getitem__)), Instance(branch)]
        code = instructions_of(formulation.emit(schedule, path))
        assert ceil(loop_cycles(core, code, region_input.context)) == cycles


def run_loop(cpu, statements, passes):
    text = function(f"push {{r4-r11, lr}}; .p2align 2; {loop(cpu, statements)}; pop {{r4-r11, pc}}")
    return call(api.run, text, cpu, arguments=[bytes(4096), bytes(4096), passes]), text


def test_run_counts_a_pass_as_the_static_model_where_that_has_nothing_to_assume(cpu, seed):
    """32-bit instructions on word boundaries, no early finish, and no store to meet a load."""
    unknowable = ("it ", "umull", "ldm", *["vstr"] * (cpu == M55))
    groups = (body(cpu, f"{seed} {n}", 1) for n in range(12))
    if cpu in (M7, M85):  # only one pointer's banks are known, while it stays aligned
        groups = (each.replace("[r1", "[r0") for each in groups)
    kept = "; ".join(each for each in groups if not any(word in each for word in unknowable))
    wide = "; ".join(map(widened, kept.split("; ")))
    wide += "; nop.w" if cpu not in (M55, M85) else ""
    (few, text), (more, _) = (run_loop(cpu, wide, passes) for passes in (4, 10))
    (region,) = (each for each in call(api.analyze, text, cpu).regions if each.kind == "loop")
    assert (more.cycles - few.cycles) / 6 == region.cycles


def widened(statement):
    mnemonic, _, operands = statement.partition(" ")
    narrow = mnemonic in ("add", "ldr", "str") and "], " not in operands
    return f"{mnemonic}.w {operands}" if narrow else statement


def test_remembered_states_count_as_a_plain_walk_does(cpu, seed):
    (execution, _), events = with_events(lambda: run_loop(cpu, body(cpu, seed, 14), 9))
    cycles = walked(gather(cpu, {}).core, events)
    assert (len(events), cycles) == (execution.instructions, execution.cycles)


def test_folded_its_are_what_run_saves_over_the_static_count(cpu, seed):
    first, second = f"r{3 + seed % 4}", f"r{4 + seed % 8}"  # `cmn` has 16 bits up to r7
    code = f"cmn {first}, {second}; it lt; addlt {first}, {first}, {second}"
    core, region_input = region_input_of(code, cpu, is_loop=False)
    with_it, without = (call(api.run, function(f"{c}; nop.w; bx lr"), cpu) for c in (code, ""))
    if cpu not in (M55, M85, M7):  # on which the saving also moves what follows
        static = block_cycles(core, region_input.code, region_input.context)
        assert with_it.cycles - without.cycles == static - folded_its(core, region_input.code)
    assert folded_its(core, region_input.code) == (seed % 8 < 4 and cpu != M7)
