"""No report replaces a file that the command reads, and no stray module is run."""

from pathlib import Path

import pytest

from beatwise.cli.main import main
from tests.codegen.support import M4, function
from tests.project.support import OPTIONS, TWO_LARGE, run

CLAIM = "in(r0)=s32:0..9 out(r0)=s32 reference=ref.py:f"
FILES = {
    "c.h": "#define N 1\n",
    "m.inc": ".equ M, 2\n",
    "k.S": '#include "c.h"\n.include "m.inc"\n' + function("add r0, #N + M; bx lr", ""),
    "r.s": function("nop; bx lr", CLAIM),
    "ref.py": "def f(a): return a\n",
    "t.toml": f'format = 1\ncore = "{M4}"\ninherit = true\n',
}


@pytest.mark.parametrize(
    "line",
    [
        "analyze k.S --html c.h",
        "analyze k.S --json m.inc",
        "analyze r.s --cpu t.toml --json t.toml",
        "check r.s --json ref.py",
        "check k.S --json c.h",
        "verify k.S k.S --junit c.h",
        "verify r.s k.S --json m.inc",
        "optimize r.s --json ref.py",
        "run r.s --arg file:c.h --json c.h",
        "run k.S --arg 1 --json c.h",
    ],
)
def test_an_input_is_not_overwritten(capsys, line):
    for name, text in FILES.items():
        Path(name).write_text(text)
    assert main(line.split() + ["--cpu", M4] * ("--cpu" not in line)) == 2
    assert "it is also an input" in capsys.readouterr().err
    assert {name: Path(name).read_text() for name in FILES} == FILES


def test_workers_import_nothing_from_the_current_folder():
    Path("in.s").write_text(TWO_LARGE)
    for module in ("random", "pickle", "threading", "multiprocessing"):
        Path(f"{module}.py").write_text("open('ran', 'w')")
    run("beatwise", "optimize", "in.s", "-o", "out.s", "--jobs", "2", *OPTIONS)
    assert not Path("ran").exists()
