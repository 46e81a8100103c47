"""Proves assembly text, on plain RAM unless a test says otherwise."""

import tempfile
from pathlib import Path

from beatwise.analysis.contracts import contracts_for
from beatwise.frontend.contract.reading import ContractOptions
from beatwise.frontend.machine.load import load_pair
from beatwise.frontend.source import SourceOptions
from beatwise.isa_models.targets import load_target
from beatwise.verify import prove

M55 = "cortex-m55"


def function(body, name="f"):
    """A file with one global function, whose body starts on line 2. `;` breaks a line."""
    lines = body if isinstance(body, list) else [body]
    head = f".syntax unified; .thumb; .text; .global {name}; .type {name}, %function; {name}:"
    return "\n".join([head, *(part.strip() for line in lines for part in line.split(";")), ""])


def prove_files(original, other, cpu=M55, names=None, hints=False, **contract):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("original.s", "other.s")]
        for path, text in zip(paths, (original, other), strict=True):
            path.write_text(text)
        (source, first), (_, second) = load_pair(*paths, SourceOptions(), load_target(cpu))
    contracts = contracts_for(source, first, ContractOptions(**{"memory": "ram"} | contract))
    return prove(first, second, contracts, names, hints)


def prove_bodies(original, other, cpu=M55, returns="void", **options):
    return prove_files(function(original), function(other), cpu, returns=returns, **options)


def assert_verdict(proof, verdict):
    assert proof.verdict == verdict, "\n".join(f.describe() for f in proof.functions)
