"""The trusted base: that its list is true, and that its parts agree with plain oracles."""

import ast
import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from beatwise.frontend.contract.model import Alias, Contract
from beatwise.isa_models.base.word import compute, concat, const, evaluate, node, select, var
from beatwise.isa_models.thumb.target import AAPCS
from beatwise.verify.induction import inference
from beatwise.verify.sampling import Lookalikes
from beatwise.verify.trusted.memory import Memories
from beatwise.verify.trusted.roots import ENTRY_MEMORY, Aliasing, entry
from beatwise.verify.trusted.separation import separation
from beatwise.verify.trusted.smt import queries_for, solve
from beatwise.verify.trusted.solver import EFFORT
from tests.verify.shapes import BODIES, pipelined, plain, wrapped
from tests.verify.support import prove_bodies, prove_files

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "scheduler" / "verify"
SCALE = BODIES["scale"]


def test_the_manual_lists_exactly_the_trusted_modules():
    manual = (ROOT / "docs" / "verification.md").read_text()
    listed = set(re.findall(r"`((?:trusted/\w+|prover|result)\.py)`", manual))
    trusted = {f"trusted/{path.name}" for path in (PACKAGE / "trusted").glob("[a-z]*.py")}
    assert listed == trusted | {"prover.py", "result.py"}
    lines = sum(len((PACKAGE / name).read_text().splitlines()) for name in listed)
    assert lines < int(re.search(r"under ([\d,]+) lines", manual)[1].replace(",", ""))


def test_trusted_modules_import_nothing_else_of_the_proof():
    for path in (PACKAGE / "trusted").glob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text()))
        imported = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        own = [name for name in imported if name.startswith("beatwise.verify")]
        assert all(name.startswith("beatwise.verify.trusted.") for name in own), path


def test_suggesting_that_all_is_equal_proves_nothing(monkeypatch):
    monkeypatch.setattr(Lookalikes, "sample", lambda self, term: (1, 2, 3))
    pair = "add r0, r0, r1; bx lr", "orr r0, r0, r1; bx lr"
    assert prove_bodies(*pair, returns="r0").verdict == "refuted"


@pytest.mark.parametrize(
    "lie", ["no invariant", "the first arrival", "nothing pending", "false facts"]
)
def test_a_wrong_invariant_proves_nothing(monkeypatch, lie):
    honest = inference.Inference.invariants

    def lying(self):
        if lie == "no invariant":
            return {}
        spoiled = {}
        for place, invariant in honest(self).items():
            pair = {
                "the first arrival": self._points[place]._first,
                "nothing pending": replace(invariant.pair, awaited=()),
                "false facts": replace(invariant.pair, facts=(const(0, 1),)),
            }[lie]
            spoiled[place] = replace(invariant, pair=pair)
        return spoiled

    monkeypatch.setattr(inference.Inference, "invariants", lying)
    monkeypatch.setattr("beatwise.verify.strategy.LONG_COUNTS", ())
    texts = (wrapped(SCALE, shape("le", SCALE)) for shape in (plain, pipelined))
    assert prove_files(*texts, alias="none", returns="void").verdict == "bounded"


def random_term(random, variables, depth):
    if depth == 0:
        return random.choice(variables)
    a, b = (random_term(random, variables, depth - 1) for _ in range(2))
    k = random.choice((1, 2, 3, 7, 127, 128, 255))
    relation = random.choice((a.eq, a.ult, a.slt))(b)
    makers = (
        *(lambda: a + b + k, lambda: a - b, lambda: a * k - b, lambda: a - k),
        *(lambda: a.udiv(k), lambda: a & 7, lambda: ~a, lambda: a.lshr(3), lambda: a.ashr(2)),
        lambda: concat(b.bits(5, 3), a.bits(1, 5)),
        lambda: select(relation ^ a.bit(7), a, b),
        lambda: ((relation | b.bit(0)) & ~a.bit(3)).zext(8),
        *(lambda: a * b, lambda: a ^ b, lambda: a.shl(b), lambda: a.sdiv(b), lambda: a.ashr(b)),
    )
    return random.choice(makers[: random.choice((12, 12, 17))])()


def test_both_encodings_give_the_values_that_evaluation_does():
    random, variables, in_integers = Random(0), [var(name, 8) for name in "xy"], 0
    for _ in range(250):
        term = random_term(random, variables, 2)
        values = {v: random.choice((0, 1, 127, 128, 255, random.getrandbits(8))) for v in variables}
        given = [variable.eq(value) for variable, value in values.items()]
        expected = term.eq(evaluate(term, values))
        if expected.op != "const":
            for right, wrong in zip(
                *(queries_for([*given, c]) for c in (expected, ~expected)), strict=True
            ):
                assert isinstance(solve(right, EFFORT), dict), right.text
                assert solve(wrong, EFFORT) is False, wrong.text
                in_integers += right.in_integers
    assert in_integers > 100


class NoSymbols:
    def is_read_only(self, pointer):
        return False


def value_of(term, values):
    """A word's value, or a memory as a dictionary of the bytes that have been stored."""
    if term not in values:
        args = [None if a.op == "page" else value_of(a, values) for a in term.args]
        if term.op == "load":
            values[term] = read(args[0], args[1], 4)
        elif term.op == "layer":
            values[term] = memory = dict(args[0])
            for number, page in zip(term.detail, term.args[2:], strict=True):
                for index, cell in enumerate(page.args, 32 * number):
                    if cell.op != "empty":
                        parts = cell.args if cell.op == "part" else (cell, const(15))
                        write(memory, args[1] + 4 * index, *(value_of(p, values) for p in parts))
        else:
            values[term] = compute(term, args)
    return values[term]


def read(memory, address, size):
    places = [(address + byte) % 2**32 for byte in range(size)]
    return int.from_bytes(bytes(memory.get(at, at * 37 % 251) for at in places), "little")


def write(memory, address, value, enable):
    for byte in range(4):
        if enable >> byte & 1:
            memory[(address + byte) % 2**32] = value >> 8 * byte & 255


@pytest.mark.parametrize("alias", [Alias.ANY, Alias.NONE])
def test_memory_terms_behave_as_an_array_of_bytes(alias):
    r0, r1, r2 = (entry(unit, Contract.unstated(AAPCS)) for unit in ("r0", "r1", "r2"))
    random = Random(1)
    for _ in range(150):
        memories = Memories(Aliasing(replace(Contract.unstated(AAPCS), alias=alias)), NoSymbols())
        pointers, shift = [r0, r1, r0 + r2 * 2], var("shift")
        spread = 0x1000 if alias is Alias.NONE else random.randrange(8)
        values = {ENTRY_MEMORY: {}, r0: 0x100, r1: 0x100 + spread}
        values |= {r2: random.randrange(4), shift: random.randrange(3)}
        memory, plain_memory = ENTRY_MEMORY, {}
        for step in range(12):
            address = random.choice(pointers) + shift * 2 + random.randrange(-4, 8)
            size, place = random.choice((1, 2, 4)), value_of(address, values)
            loaded = memories.load(memory, address, size)
            assert value_of(loaded, values) == read(plain_memory, place, size)
            if loaded.op == "load":
                seen = memories.without_idle_stores(*loaded.args)
                assert read(value_of(seen, values), place, size) == read(plain_memory, place, size)
            value, enable = var(step, 8 * size), random.choice((const(-1, size), var(~step, size)))
            values[value] = random.getrandbits(8 * size)
            value = loaded if random.random() < 0.2 else value
            values.setdefault(enable, enable.value or random.getrandbits(size))
            memory = memories.store(memory, address, value, enable)
            write(plain_memory, place, values[value], values[enable])
        rebuilt = memories.substitute(memory, {shift: const(values[shift])})
        assert value_of(memory, values) == value_of(rebuilt, values) == plain_memory
        pruned = value_of(memories.without_idle_stores(memory), values)
        assert all(read(pruned, at, 1) == read(plain_memory, at, 1) for at in pruned | plain_memory)


def test_separation_keeps_the_values_of_loads_and_memories():
    """The facts are true of the values, and as strong as they can be."""
    contract, random = Contract.unstated(AAPCS), Random(2)
    pointers = [entry(unit, contract) for unit in ("r0", "r1", "r2")]
    reordered = 0
    for _ in range(150):
        memories = Memories(Aliasing(contract), NoSymbols())
        values = {ENTRY_MEMORY: {}} | {each: 0x100 + random.randrange(24) for each in pointers}
        facts = []
        for one, other in combinations(pointers, 2):
            meets = values[other] - values[one]
            windows = range(meets - 30, meets), range(meets + 1, meets + 30)
            facts.append(node("apart", 1, (one - other + 5,) * 2, tuple(map(shifted, windows))))
        memory, terms = ENTRY_MEMORY, []
        for step in range(10):
            address = random.choice(pointers) + random.randrange(-4, 8)
            size = random.choice((1, 2, 4))
            terms.append(memories.load(memory, address, size))
            value, enable = var(step, 8 * size), random.choice((const(-1, size), var(~step, size)))
            values[value] = random.getrandbits(8 * size)
            values.setdefault(enable, enable.value or random.getrandbits(size))
            memory = memories.store(memory, address, random.choice((value, terms[-1])), enable)
        *loads, ordered = map(separation(memories, facts), [*terms, memory])
        assert [value_of(each, values) for each in loads] == [value_of(t, values) for t in terms]
        old, new = value_of(memory, values), value_of(ordered, values)
        assert all(read(old, at, 1) == read(new, at, 1) for at in old | new)
        reordered += ordered is not memory
    assert reordered > 100


def shifted(window):
    return range(window.start - 5, window.stop - 5)
