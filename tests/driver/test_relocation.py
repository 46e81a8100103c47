"""An output in another folder still finds the Python that its contracts name."""

from pathlib import Path

import pytest

from beatwise import api
from beatwise.cli.main import main
from tests.project.support import HEAD, write

CPU = "cortex-m4"
WORDS = "in(r0)=s32:0..9 in(r1)=s32[1]:ref.py:TABLE out(r0)=s32 reference=ref.py:f"
BODY = f"// beatwise: {WORDS}\nf:\nldr r<t>, [r1]\nadd r0, r0, r<t>\nbx lr\n"
START = f"{HEAD}.global f\n.type f, %function\n"
PYTHON = "TABLE = [5]\ndef f(x):\n    return [x + 5]\n"


def optimize(source, output, *options):
    Path(output).parent.mkdir(parents=True, exist_ok=True)
    assert main(["optimize", source, "-o", output, "--cpu", CPU, *options]) == 0
    return Path(output).read_text()


def congruence(path, **options):
    checks = api.check(path, cpu=CPU, **options).checks
    return [each.verdict for each in checks if each.property == "congruence"]


@pytest.mark.parametrize(
    ("folder", "output", "word"),
    [
        (".", "out/p.s", "reference=../ref.py:f"),
        ("src", "src/p.s", "reference=ref.py:f"),
        ("my 源", "a/b/p.S", 'reference="../../my 源/ref.py:f"'),
    ],
)
def test_optimize(folder, output, word):
    write({f"{folder}/in.s": START + BODY, f"{folder}/ref.py": PYTHON})
    assert word in optimize(str(Path(folder, "in.s").absolute()), output)
    assert congruence(output, trust=True) == ["proved"]
    optimize(output, "again.s")
    assert congruence("again.s", trust=True) == ["proved"]


def test_a_contract_that_a_macro_brings_from_another_folder():
    write({"lib/m.inc": f".macro whole\n{BODY}.endm\n", "lib/ref.py": PYTHON})
    write({"in.s": f'.include "lib/m.inc"\n{START}whole\n'})
    optimize("in.s", "out.s")
    assert congruence("out.s", trust=True) == ["proved"]


def test_build():
    project = f'cpu = "{CPU}"\n[[kernel]]\nsource = "src/in.s"\noutput = "new/out.s"\n'
    write({"p/src/in.s": START + BODY, "p/src/ref.py": PYTHON, "p/beatwise.toml": project})
    assert api.build("p").exit_status == 0
    assert api.build("p").outputs[0].status == "current"
    assert congruence("p/new/out.s", trust=True) == ["proved"]


def test_the_option_overrides_a_path_that_leads_nowhere():
    write({"in.s": START + BODY, "ref.py": PYTHON})
    write({"moved/out.s": optimize("in.s", "out.s")})
    words = "in(r1)=s32[1]:ref.py:TABLE reference=ref.py:f"
    assert congruence("moved/out.s", contract=words) == ["proved"]
