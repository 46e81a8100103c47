"""What cannot be written is found before any work is done."""

import os
from pathlib import Path

import pytest

from beatwise.cli.main import main
from tests.project.support import COMMAND, entries, run, scalar, write
from tests.support.tools import require

PROJECT = 'cpu = "cortex-m4"\n[[kernel]]\nsource = "{}"\noutput = "{}"\n'


@pytest.mark.parametrize(
    "words",
    [
        "optimize in.s --cpu cortex-m4 -o shut/out.s",
        "build",
        "build --config shut",
        "kernels build radix3_m4 -o shut/new",
    ],
)
def test_a_folder_without_permission(words):
    write({"in.s": scalar(), "beatwise.toml": PROJECT.format("in.s", "shut/new/out.s")})
    write({"shut/beatwise.toml": PROJECT.format("../in.s", "../out.s")})  # only its lock is shut in
    Path("shut").chmod(0o555)
    as_user = [] if os.geteuid() else [require("setpriv"), "--bounding-set=-dac_override"]
    done = run(*as_user, *COMMAND, *words.split(), "--jobs", "1", status=2)
    assert "Permission denied" in done.stdout + done.stderr
    assert entries(os.environ["BEATWISE_CACHE"]) == []


@pytest.mark.parametrize(
    "words",
    [
        f"optimize in.s -o {'x' * 300}",
        f"analyze in.s --html {'x' * 300}",
        f"check in.s --json {'x' * 300}",
        "verify in.s in.s --smt2 in.s/proofs",
        "run in.s --harness in.s/board",
    ],
    ids=lambda words: words.split()[0],
)
def test_the_source_is_not_even_read(capsys, words):
    write({"in.s": "nonsense"})
    assert main([*words.split(), "--cpu", "cortex-m4"]) == 2
    assert "cannot write" in capsys.readouterr().err
    assert os.listdir() == ["in.s"]
