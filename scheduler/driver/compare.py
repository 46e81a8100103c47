"""The `verify` command: loads two files, pairs their functions, and proves them equivalent."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from beatwise.analysis.contracts import contracts_for
from beatwise.analysis.fragments import bound_as_recorded, refuse_reserved
from beatwise.driver.accept import accept
from beatwise.driver.options import Options
from beatwise.frontend.contract.model import python_files
from beatwise.frontend.machine.load import Assembled, load_pair
from beatwise.frontend.machine.program import Program
from beatwise.frontend.source.bindings import recorded_bindings
from beatwise.report.ci import junit
from beatwise.report.reproducer import reproducer
from beatwise.support.errors import InputError, suggestion
from beatwise.support.files import STANDARD_STREAM, check_destinations, check_folder, write_result
from beatwise.verify import Proof


@dataclass(frozen=True)
class Comparison:
    original: Program
    other: Program
    renamed: Mapping[str, str]
    proof: Proof
    files: tuple[Path, ...]  # the user's, never to be written

    def reproducer(self) -> str | None:
        """A program that shows the first counterexample, if there is one."""
        example = self.proof.counterexample
        if example is None:
            return None
        other_name = self.renamed.get(example.function, example.function)
        return reproducer(example, self.original, self.other, other_name)


class Outputs(NamedTuple):
    """The files that `verify` may write besides its report."""

    reproducer: str | None
    junit: str | None
    smt2: str | None  # a folder

    def check(self, report: str | None, inputs: Sequence[str | Path]) -> None:
        """Finds out whether they can be written."""
        files = [report, self.reproducer, self.junit]
        if files.count(STANDARD_STREAM) > 1:
            raise InputError("only one of --json, --junit and --reproducer can be standard output")
        check_destinations(files, inputs)
        if self.smt2 == STANDARD_STREAM or (self.smt2 and Path(self.smt2).is_file()):
            raise InputError(f"--smt2 takes a folder, not '{self.smt2}'")
        check_folder(self.smt2)

    def write(self, comparison: Comparison) -> None:
        if self.reproducer is not None and (text := comparison.reproducer()):
            write_result(self.reproducer, text.encode(errors="replace"))
        if self.junit is not None:
            write_result(self.junit, junit(comparison.proof, comparison.other.name))
        if self.smt2 is not None:
            _write_obligations(Path(self.smt2), comparison.proof.obligations)


def _write_obligations(folder: Path, scripts: Sequence[str]) -> None:
    """Those of an earlier run are removed, since they would pass for part of this proof."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for earlier in folder.glob("obligation-[0-9]*.smt2"):
            earlier.unlink()
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from error
    for number, script in enumerate(scripts, 1):
        write_result(str(folder / f"obligation-{number:04}.smt2"), script.encode())


def compare(original: Path, other: Path, options: Options) -> Comparison:
    first, second = load_pair(original, other, options.source, options.target)
    if not first.program.routines:
        raise InputError(f"{first.program.name} holds no code, so there is nothing to prove")
    first, second = _bound(first, second, options)
    contracts = contracts_for(*first, options.contract)
    refuse_reserved(first, contracts)
    renamed = _pairs(first.program, options.functions)
    names = [f"{old}={new}" for old, new in renamed.items()] or None
    proof = accept(first, second, contracts, options, names, hints=True)
    files = (
        *options.files_behind(original, first.source),
        *options.files_behind(other, second.source),
        *python_files(contracts.values()),
    )
    return Comparison(first.program, second.program, renamed, proof, files)


def _bound(first: Assembled, second: Assembled, options: Options) -> tuple[Assembled, Assembled]:
    """With registers for the symbolic inputs and outputs of fragments."""
    (mine, program), theirs = first, second.source
    if mine is None or not mine.symbolic:
        return first, second
    recorded = recorded_bindings(theirs) if theirs else {}
    if recorded or theirs is None or not theirs.symbolic:
        return bound_as_recorded(first, recorded, options.contract), second
    from beatwise.driver.interfaces import with_one_interface  # here, so other proofs start sooner

    return with_one_interface((mine, program), (theirs, second.program), options.contract)


def _pairs(original: Program, names: tuple[str, ...]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for name in names:
        old, *rest = name.split("=")
        if len(rest) > 1 or not all((old, *rest)):
            raise InputError(f"--function takes NAME or OLD=NEW, not '{name}'")
        if old not in original.routines:
            hint = suggestion(old, original.routines)
            raise InputError(f"{original.name} has no function '{old}'{hint}")
        new = rest[0] if rest else old
        if pairs.setdefault(old, new) != new:
            raise InputError(f"--function pairs '{old}' with both '{pairs[old]}' and '{new}'")
    return pairs
