"""The cache saves time, and can cost nothing else."""

import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from itertools import combinations
from pathlib import Path

import pytest

from beatwise import api
from beatwise.constraints.formula import Failure, Formula, Meter, Stopper
from beatwise.constraints.problem import Schedule
from beatwise.constraints.solver import Answer
from beatwise.driver import drafts, retreat, session
from beatwise.driver.doubts import Doubt
from beatwise.driver.solving import cache as cache_module
from beatwise.driver.solving.cache import Cache
from tests.project.support import (
    COMMAND,
    CONTRACT,
    HEAD,
    M55,
    OPTIONS,
    SMALL,
    TWO_LARGE,
    concrete,
    entries,
    environment,
    function,
    run,
)
from tests.support.sweep import SWEEP

COMMENTED = f"{SMALL}// another file, with the same regions\n"
ANSWER = Answer(Schedule(3, (0, 1), (0, 0), (4,)), False, 0.125)


def optimize(text=SMALL, **options):
    options = {"cpu": M55, "cache": "cache", "jobs": 1, **CONTRACT, **options}
    return api.optimize("in.s", content=text.encode(), **options)


def damage(paths, generator):
    """Each kind of harm in turn: cut short, a bit flipped, another entry's bytes, noise."""
    contents = [path.read_bytes() for path in paths]
    for index, (path, content) in enumerate(zip(paths, contents, strict=True)):
        at = generator.randrange(len(content) or 1)
        flipped = (
            content[:at] + bytes(byte ^ 1 for byte in content[at : at + 1]) + content[at + 1 :]
        )
        harms = (content[:at], flipped, contents[index - 1], generator.randbytes(80))
        path.write_bytes(harms[index % len(harms)])


def test_a_second_run_solves_nothing_and_never_imports_the_solver():
    Path("in.s").write_text(TWO_LARGE)
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "optimize", "in.s", *OPTIONS]
    first = run(*command, "--jobs", 2, BEATWISE_CACHE="cache")
    Path("in.s").write_text(f"{TWO_LARGE}// so that only its regions are known\n")
    second = run(*command, "--jobs", 2, BEATWISE_CACHE="cache")
    assert "ortools" in first.stderr
    assert "ortools" not in second.stderr
    assert "loky" not in second.stderr
    assert second.stdout.startswith(first.stdout)


def test_editing_one_function_solves_that_one_and_leaves_the_others_alone():
    def file(operation, vectors):
        return HEAD + function("a", 2) + function("b", vectors, operation) + function("c", 4)

    before, after = optimize(file("vadd.i32", 3)), optimize(file("vmul.i32", 1))
    assert {region.function for region in after.report.regions if region.solved} == {"b"}
    old, new = (each.output.split(b".global") for each in (before, after))
    assert [one == other for one, other in zip(old, new, strict=True)] == [True, True, False, True]


@pytest.mark.parametrize("change", ["contract", "boundary", "effort", "timing", "version"])
def test_what_bears_on_a_schedule_is_part_of_its_key(change, monkeypatch):
    text = concrete(SMALL)
    optimize(text)
    timing = files("beatwise.isa_models.cores").joinpath(f"{M55}.toml").read_text()
    Path("slow.toml").write_text(timing.replace("latency = 2", "latency = 3"))
    options = {
        "contract": {"alias": "any"},
        "boundary": {"returns": "q0,q1,q2,q3"},
        "effort": {"effort": 2},
        "timing": {"cpu": "slow.toml"},
    }.get(change, {})
    if change == "version":
        monkeypatch.setattr(cache_module, "solver_version", lambda: "another")
    result = optimize(text, **options)
    assert result.report.solves > 0
    assert result.output == optimize(text, **options, cache=False).output


def test_damaged_entries_are_solved_again():
    first = optimize()
    damage(entries("cache"), random.Random(0))
    second = optimize()
    assert (second.output, second.report.cache_hits) == (first.output, 0)
    assert optimize().report.solves == 0


@pytest.mark.parametrize(
    ("field", "forge"),
    [
        ("times", lambda times: times[::-1]),
        ("times", lambda times: times[:1]),
        ("registers", lambda registers: (0,) * len(registers)),
        ("registers", lambda registers: registers[::-1]),
    ],
)
def test_wrong_entries_with_right_checksums_never_give_wrong_code(field, forge, monkeypatch):
    put = Cache.put

    def forging(self, key, answer):
        if isinstance(answer.result, Schedule) and answer.result.times:
            wrong = forge(getattr(answer.result, field))
            answer = answer._replace(result=replace(answer.result, **{field: wrong}))
        put(self, key, answer)

    with monkeypatch.context() as patch:
        patch.setattr(Cache, "put", forging)
        optimize()
    Path("in.s").write_text(SMALL)
    Path("out.s").write_bytes(optimize(COMMENTED).output)
    assert api.verify("in.s", "out.s", cpu=M55, **CONTRACT).verdict == "proved"


def test_a_cached_schedule_is_proved_again(monkeypatch):
    optimize()
    write_out = drafts.write_out
    monkeypatch.setattr(drafts, "write_out", lambda *a: write_out(*a).replace(b"vadd", b"vsub"))
    with pytest.raises(api.InternalError, match="refutes"):
        optimize(COMMENTED)


@pytest.mark.parametrize(
    "forged", [b"vsub", b"vadder", b"vmov r12, s0; udiv r12, r12, r12; vadd", b"mov r<x>, r0; vadd"]
)
def test_a_cached_file_is_proved_and_checked_again(forged, monkeypatch):
    write = Cache.write
    with monkeypatch.context() as patch:
        patch.setattr(Cache, "write", lambda s, k, b: write(s, k, b.replace(b"vadd", forged)))
        first = optimize()
    assert optimize().output == first.output


def test_a_cached_file_has_the_same_report_and_page():
    first, second = optimize(alias="any"), optimize(alias="any")
    assert any(region.savings for region in first.report.regions)
    regions = tuple(replace(each, seconds=0, solved=False) for each in first.report.regions)
    expected = replace(first.report, regions=regions, solves=0, cache_hits=1)
    assert second.report.to_json() == expected.to_json()
    assert second.html() == first.html()


def test_a_cached_file_notices_a_changed_include():
    for operation in ("vadd", "vsub"):
        Path("last.inc").write_text(f".macro last a; {operation}.i32 \\a, \\a, r3; .endm\n")
        text = '.include "last.inc"\n' + SMALL.replace("vadd.i32 q<a0>, q<a0>, r3", "last q<a0>")
        assert (b"vsub" in optimize(text).output) == (operation == "vsub")


def test_a_search_cut_short_leaves_nothing_that_changes_a_later_one():
    for limit in (1e-6, 0.03, 0.1):
        optimize(time_limit=limit)
    assert optimize().output == optimize(cache=False).output


def test_the_solver_never_gives_up_by_the_clock_unnoticed():
    formula = Formula()
    pigeons = [[formula.variable() for _ in range(14)] for _ in range(15)]
    for holes in pigeons:
        formula.clause(*holes)
    for one, other in combinations(pigeons, 2):
        for first, second in zip(one, other, strict=True):
            formula.clause(~first, ~second)
    for _ in range(6):
        with session._stopping_after(0.1) as stopper:
            assert (formula.solve(Meter(100, stopper)), stopper.stopped) == (Failure.GAVE_UP, True)


def test_a_limit_that_runs_out_during_a_failed_proof_is_reported_and_not_kept(monkeypatch):
    stopper, doubts_in = Stopper(), retreat.doubts_in

    def doubting_once(workload, proof):
        first = not stopper.stopped
        stopper.stop()
        return {"small": Doubt("undecided")} if first else doubts_in(workload, proof)

    with monkeypatch.context() as patch:
        patch.setattr(session, "Stopper", lambda: stopper)
        patch.setattr(retreat, "doubts_in", doubting_once)
        assert optimize(time_limit=1e9).report.time_limited
    assert optimize().output == optimize(cache=False).output


def test_kills_at_random_points_and_damage_never_leave_a_wrong_or_partial_output():
    Path("in.s").write_text(TWO_LARGE)
    command = [*COMMAND, "optimize", "in.s", "-o", "out.s", *OPTIONS, "--jobs", "2"]
    started = time.monotonic()
    run(*command, BEATWISE_CACHE="cache")
    span, generator = time.monotonic() - started, random.Random(1)
    right, old, killed = Path("out.s").read_bytes(), b"an earlier output", 0
    while killed < (8 if SWEEP else 4):
        Path("out.s").write_bytes(old)
        damage([path for path in entries("cache") if generator.random() < 0.7], generator)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = subprocess.Popen(command, env=environment(BEATWISE_CACHE="cache"), **pipes)
        started = time.monotonic()
        with suppress(subprocess.TimeoutExpired):
            assert process.wait(generator.uniform(0.1, 1) * span) == 0
            span = time.monotonic() - started  # runs take less now: aim earlier
        process.kill()
        process.communicate(timeout=120)  # ends only once its workers have gone too
        killed += process.returncode < 0
        assert Path("out.s").read_bytes() in (old, right)
    run(*command, BEATWISE_CACHE="cache")
    assert Path("out.s").read_bytes() == right


@pytest.mark.parametrize("nth", [1, 2, 0], ids=["first entry", "second entry", "output"])
def test_a_kill_halfway_through_a_write(nth):
    Path("in.s").write_text(SMALL)
    Path("out.s").write_text("an earlier output")
    script = f"""
import itertools, os, pathlib, sys
from beatwise.cli.main import main
count, write = itertools.count(1), pathlib.Path.write_bytes
def dying(path, content):
    if next(count) == {nth} or b"small:" in content:
        write(path, content[: len(content) // 2])
        os._exit(9)
    write(path, content)
pathlib.Path.write_bytes = dying
main(sys.argv[1:])
"""
    arguments = ["optimize", "in.s", "-o", "out.s", *OPTIONS, "--jobs", 1]
    run(sys.executable, "-c", script, *arguments, status=9, BEATWISE_CACHE="cache")
    assert Path("out.s").read_text() == "an earlier output"
    assert optimize().output == optimize(cache=False).output


def test_many_runs_share_a_cache_at_once():
    command = [*COMMAND, "optimize", "-", *OPTIONS]
    with ThreadPoolExecutor(4) as pool:
        runs = pool.map(lambda _: run(*command, stdin=SMALL, BEATWISE_CACHE="cache"), range(4))
        assert {done.stdout.encode() for done in runs} == {optimize(cache=False).output}
    assert optimize().report.solves == 0


def test_no_cache_neither_reads_nor_writes():
    run(*COMMAND, "optimize", "-", *OPTIONS, "--no-cache", stdin=SMALL, BEATWISE_CACHE="cache")
    assert not Path("cache").exists()


def test_a_folder_that_cannot_be_written_only_costs_time():
    Path("cache").write_text("a file")
    assert optimize().output == optimize(cache=False).output


@pytest.mark.parametrize("answer", [ANSWER, Answer(Failure.GAVE_UP, True, 0.1 + 0.2)])
def test_an_answer_comes_back_exactly(answer):
    cache = Cache(Path("cache"), 1 << 20)
    cache.put("key", answer)
    assert (cache.get("key"), cache.get("other")) == (answer._replace(cached=True), None)


def test_the_size_is_bounded_and_what_is_in_use_stays():
    cache = Cache(Path("cache"), 3 << 20)
    cache.put("in use", ANSWER)
    (kept,) = entries("cache")
    stranger = kept.with_name("notes.txt")
    stranger.write_text("not ours")
    for number in range(2000):
        cache.put(str(number), ANSWER)
        assert cache.get("in use") is not None
    assert 4096 * (len(entries("cache")) - 1) <= 3 << 20
    assert stranger.exists()
    for number in range(2000):
        cache.write(str(number), bytes(1 << 14))
    assert cache.get("in use") is not None


def test_a_bad_size_is_bad_input(monkeypatch):
    monkeypatch.setitem(os.environ, "BEATWISE_CACHE_SIZE", "big")
    with pytest.raises(api.InputError, match="BEATWISE_CACHE_SIZE"):
        optimize()
