"""`optimal` and `lower_bound`, against every order of small programs."""

import random
from itertools import combinations, permutations, product

import pytest

from beatwise import api
from beatwise.isa_models.cores import CORE_FILES
from tests.codegen.support import M7, M55, M85, call, optimize
from tests.support.sweep import SWEEP

HEAD = ".syntax unified\n.thumb\n"
SCALAR = ("add {d}, {a}, {b}", "mla {d}, {a}, {b}, {a}", "eor {d}, {a}, {b}, lsl #3")
STAGED = ("add {d}, {a}, #300", "ubfx {d}, {a}, #1, #9", "uadd16 {d}, {a}, {b}")
SCALAR_MEMORY = ("ldr {d}, [r0, #{offset}]", "str {a}, [r0, #{offset}]")
VECTOR = ("vadd.i32 {d}, {a}, {b}", "vmul.i32 {d}, {a}, {b}", "vrshr.s32 {d}, {a}, #3")
VECTOR_MEMORY = ("vldrw.u32 {d}, [r0, #{offset}]", "vstrw.32 {a}, [r0, #{offset}]")


def program(seed, cpu):
    """Each result has a register and each access an address, so only true dependences remain."""
    rng = random.Random(seed)
    bank, forms = "r", SCALAR + SCALAR_MEMORY + STAGED * (cpu in (M7, M85))
    if cpu in (M55, M85) and seed % (4 if cpu == M55 else 2):
        bank, forms = "q", VECTOR + VECTOR_MEMORY
    known, lines = [f"{bank}1"], []
    for number in range(6):
        form = rng.choice(forms)
        a, b, d = rng.choice(known[-3:]), rng.choice(known), f"{bank}{number + 2}"
        reads = {name for key, name in (("{a}", a), ("{b}", b)) if key in form}
        lines.append(
            (
                form.format(
                    d=d, a=a, b=b, offset=(20 if bank == "r" and cpu in (M7, M85) else 24) * number
                ),
                reads,
                d if "{d}" in form else None,
            )
        )
        known += [d] if "{d}" in form else []
    return lines


def every_order(lines):
    for order in permutations(lines):
        if not any(later[2] in earlier[1] for earlier, later in combinations(order, 2)):
            yield "\n".join(text for text, _, _ in order)


def programs(seeds):
    """Seed 3 has the most orders by far, so by default it meets one core of each issue width."""
    cases = product(range(seeds), CORE_FILES)
    kept = [(seed, cpu) for seed, cpu in cases if SWEEP or seed != 3 or cpu in (M55, M85)]
    return pytest.mark.parametrize(("seed", "cpu"), kept)


@programs(8)
def test_a_block_comes_out_as_fast_as_its_best_order(seed, cpu):
    orders = list(every_order(program(seed, cpu)))
    functions = "".join(f".global f{n}\nf{n}:\n{order}\nbx lr\n" for n, order in enumerate(orders))
    best = min(region.cycles for region in call(api.analyze, HEAD + functions, cpu).regions)
    (region,) = optimize(f"{HEAD}start:\n{orders[0]}\n", cpu, rewrite=False, memory="ram")[
        1
    ].regions
    assert (region.cycles, region.lower_bound, region.optimal) == (best, best, True)


@programs(4)
def test_no_order_of_a_loop_beats_its_result_or_its_bound(seed, cpu):
    closing = "le lr, 1b" if cpu in (M55, M85) else "subs r12, #1\nbne 1b"
    orders = [f"1:\n{order}\n{closing}\n" for order in every_order(program(seed, cpu))]
    functions = "".join(f".global f{n}\nf{n}:\n{order}bx lr\n" for n, order in enumerate(orders))
    best = min(region.cycles for region in call(api.analyze, HEAD + functions, cpu).regions)
    (region,) = optimize(f"{HEAD}start:\n{orders[0]}", cpu, rewrite=False, memory="ram")[1].regions
    assert region.lower_bound <= region.cycles <= best
