"""Z3 proves that each encoding of a run of words does what its single transfers do."""

from itertools import product

import pytest

from beatwise.codegen.rewrite.splitting import singly
from beatwise.isa_models.base.rewriting import WordRun
from beatwise.isa_models.base.word import var
from beatwise.isa_models.cores import CORE_FILES
from beatwise.isa_models.targets import load_target
from beatwise.isa_models.thumb.registers import parse_register
from beatwise.isa_models.thumb.transfers import encodings, joined_moves, word_run
from tests.isa_models.proofs import Machine, proves_equal
from tests.support.samples import M55, parse

LISTS = ("r1", "r1 r2", "r2 r1", "r0 r1", "r1 r1", "r1 r3 r4", "r3 r1 r4", "r0 r2 r5")
LISTS += ("s1", "s1 s2", "s2 s3", "s3 s2", "s1 s3", "s4 s5 s6")


def same(code, other):
    old, new = (Machine({name: var(name) * 4 for name in ("r0", "sp")}) for _ in range(2))
    return proves_equal(old.run(code), new.run(other), [])


def run_of(store, base, names, offset=0, step=0, aligned=True):
    registers = tuple(map(parse_register, names.split()))
    return WordRun(store, parse_register(base), registers, offset, step, aligned)


def plainly(target, run):
    """One transfer for each word, the one into the base last, and then the step."""
    transfer = target.builder.store if run.store else target.builder.load
    words = sorted(enumerate(run.registers), key=lambda word: word[1] == run.base)
    code = [transfer(each, run.base, run.offset + 4 * index) for index, each in words]
    return code + [target.builder.add(run.base, run.step)] * bool(run.step)


@pytest.mark.parametrize("store", [False, True])
def test_every_encoding_and_its_parts(store):
    target, made = load_target("cortex-m4"), set()
    for base, names in product(("r0", "sp"), LISTS):
        size = 4 * len(names.split())
        for offset, step in product((0, 8, -size), (0, 8, size, -size)):
            run = run_of(store, base, names, offset, step)
            for each in encodings(run, target.core):
                made.add(each.form.mnemonic)
                assert same(plainly(target, run), [each]), each
                assert (read := word_run(each)) is None or read[:5] == run[:5]
                assert not (parts := singly(target, run)) or same([each], parts), each
    names = ["ldr", "ldrd", "ldm", "ldmdb", "vldr", "vldmia", "vldmdb"]
    assert made == {name.replace("ld", "st") if store else name for name in names}


@pytest.mark.parametrize(
    "run",
    [
        run_of(False, "r0", "r1 r2", aligned=False),
        run_of(False, "r0", "s1", aligned=False),
        run_of(False, "sp", "r1 r2", step=8),
        run_of(True, "r0", "r0 r1", step=8),
        run_of(False, "r0", "s1 s2 s3", offset=4),
    ],
)
def test_what_has_no_encoding(run):
    assert encodings(run, M55) == ()


@pytest.mark.parametrize("cpu", CORE_FILES)
def test_the_erratum_is_not_brought_in(cpu):
    found = encodings(run_of(False, "r0", "r0 r1", 4), load_target(cpu).core)
    assert len(found) == (cpu != "cortex-m3")


def test_joined_moves():
    moves = [f"vmov {r}, {s}" for r, s in product(("r1", "r2"), ("s1", "s2", "s4"))]
    moves += [f"vmov {s}, {r}" for r, s in product(("r1", "r2"), ("s1", "s2", "s4"))]
    pairs = list(product(map(parse, moves), repeat=2))
    joined = {pair: made for pair in pairs if (made := joined_moves(*pair, M55))}
    assert len(joined) == 12
    assert all(same(pair, [made]) for pair, made in joined.items())
