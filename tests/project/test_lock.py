"""The lock across releases, timing models and checkouts."""

import json
import re
from hashlib import sha256
from pathlib import Path

import pytest

from beatwise import api
from beatwise.project import cycles, making
from tests.project.support import scalar, write

TIMING = 'format = 1\ncore = "cortex-m4"\ninherit = true\n'
PENALTY = '[[penalty]]\nname = "taken_branch"\ncycles = {}\nsource = "a"\nconfidence = "guess"\n'
HEAD = '.include "n.inc"\n// beatwise: memory=ram\n'
FILES = {
    "beatwise.toml": 'cpu = "t.toml"\n[[kernel]]\nsource = "in.s"\noutput = "out.s"\n',
    "t.toml": TIMING + PENALTY.format(3),
    "in.s": scalar("add r2, r2, #N", HEAD) + '.data\n.incbin "table"\n',
    "n.inc": ".equ N, 1\n",
    "table": "a\nb\n",
}
TEXTS = ["beatwise.toml", "t.toml", "in.s", "n.inc", "out.s", "beatwise.lock"]
LOCK = Path("beatwise.lock")


@pytest.fixture(autouse=True)
def project(own_folder):
    write(FILES)
    assert built() == "built"


def built():
    return api.build().outputs[0].status


def checked():
    return api.check_build().outputs[0].status


def convert(names, old, new):
    write({name: Path(name).read_bytes().replace(old, new) for name in names})


def slow_down():
    convert(["out.s"], b"bx lr", b"mov r0, r0; bx lr")


def as_the_first_release_wrote_it():
    """Without models, and with digests of the files as they are."""

    def digest(content):
        return sha256(content).hexdigest()[:32]

    files = {name: digest(Path(name).read_bytes()) for name in (*FILES, "out.s")}
    search = {"effort": 1, "rewrite": True, "time_limit": None, "unroll": 1}
    recipe = [files["t.toml"], {}, search, [files["in.s"], files["n.inc"], files["table"]]]
    record = json.loads(LOCK.read_text())["outputs"]["out.s"]
    record |= {"inputs": digest(json.dumps(recipe).encode()), "output": files["out.s"]}
    LOCK.write_text(json.dumps({"format": 1, "outputs": {"out.s": record}}))


@pytest.mark.parametrize("is_old", [False, True])
def test_a_release_that_counts_more_cycles_fails_only_an_edit(monkeypatch, is_old):
    if is_old:
        as_the_first_release_wrote_it()
    monkeypatch.setattr(cycles, "fetch_delay", lambda *_: 1)
    assert (built(), checked()) == ("current", "proved")
    slow_down()
    assert checked() == "slower"


def test_slower_timing_fails_no_output_that_is_as_it_was_made():
    write({"t.toml": TIMING + PENALTY.format(9)})
    assert checked() == "proved"


def test_faster_timing_hides_no_slower_output():
    slow_down()
    assert checked() == "slower"
    write({"t.toml": TIMING + PENALTY.format(0)})
    assert checked() == "unrecorded"


def test_an_edit_that_costs_nothing_passes_unless_its_loops_differ():
    convert(["out.s"], b"bx lr", b"bx lr // done")
    assert checked() == "proved"
    convert([LOCK], b'"f":', b'"f, loop 1": 1, "f":')
    assert checked() == "unrecorded"


def test_the_check_takes_any_schedule_and_makes_none(monkeypatch):
    """So another system's solver may find another."""
    monkeypatch.delattr(making, "optimize_file")
    before = Path("out.s").read_bytes()
    first, second = re.findall(rb"ldr .*", before)
    write({"out.s": before.replace(first, b"\0").replace(second, first).replace(b"\0", second)})
    assert checked() == "proved"


def test_a_crlf_checkout_is_current_and_builds_the_same_lock():
    lock = LOCK.read_bytes()
    convert(TEXTS, b"\n", b"\r\n")
    assert (built(), checked()) == ("current", "proved")
    assert LOCK.read_bytes() == lock.replace(b"\n", b"\r\n")
    LOCK.unlink()
    assert (built(), LOCK.read_bytes()) == ("built", lock)


def test_an_old_lock_from_a_crlf_checkout_serves_both_kinds():
    convert(TEXTS, b"\n", b"\r\n")
    as_the_first_release_wrote_it()
    assert built() == "current"
    convert(TEXTS, b"\r\n", b"\n")
    assert built() == "current"


def test_line_ends_in_data_are_a_change():
    convert(["table"], b"\n", b"\r\n")
    assert built() == "built"
