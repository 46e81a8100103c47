"""Carries a proof or a check over to the arms of conditionals that our own reading left out."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from beatwise.analysis.contracts import contracts_for
from beatwise.analysis.regions import with_callees
from beatwise.check.result import Finding, Property
from beatwise.driver.options import Options
from beatwise.frontend.contract.model import Contract
from beatwise.frontend.machine.build import build_program
from beatwise.frontend.machine.load import Assembled
from beatwise.frontend.machine.program import Program
from beatwise.frontend.source import Source
from beatwise.frontend.source.builds import (
    Build,
    all_builds,
    guarded_macros,
    how_to_settle,
    same_statements,
    top_lines,
)
from beatwise.frontend.source.text_tests import names_left_open
from beatwise.support.errors import InputError
from beatwise.support.verdict import SEVERITY, Verdict
from beatwise.verify.result import FunctionProof, Proof

Judge = Callable[[Assembled, Assembled, Mapping[str, Contract], Sequence[str] | None], Proof]
Checker = Callable[..., Iterable[Finding]]  # of a program and its contracts, given `names`
_STEP = "if beatwise wrote the second file, optimize again"


@dataclass(frozen=True)
class Elsewhere(FunctionProof):
    """A failure in another build."""

    lines: frozenset[int] | None = None  # those of the original that it is about; None for all
    settling: str = ""


def prove_other_builds(
    proof: Proof,
    original: Assembled,
    other: Assembled,
    options: Options,
    names: Sequence[str] | None,
    judge: Judge,
) -> Proof:
    """`proof` is that of our own reading. Each function gets its worst verdict in any build."""
    sources = [side.source for side in (original, other) if side.source is not None]
    if not sources or proof.verdict is Verdict.REFUTED or _are_copies(sources):
        return proof
    functions, extra = list(proof.functions), list[Proof]()
    settled = _settled_macros(sources[-1])
    for build in all_builds(sources).each:
        try:
            _require_known_values(build, settled)
            if build.sources and all(map(same_statements, build.sources, sources)):
                continue
            extra.append(_proof_in(build, original, other, options, names, judge))
            found: Sequence[FunctionProof] = extra[-1].functions
        except InputError as error:
            if _is_same(build) or (not build.resolutions and _read_alike(sources)):
                continue
            lines = build.lines_of(0)
            found = [_doubt(build, each, _unread(error), lines) for each in proof.functions]
        functions = _merged(functions, found)
    assumptions = dict.fromkeys(text for each in (proof, *extra) for text in each.assumptions)
    obligations = dict.fromkeys(text for each in (proof, *extra) for text in each.obligations)
    return Proof(tuple(assumptions), tuple(functions), tuple(obligations))


def failures_elsewhere(proof: Proof) -> list[Elsewhere]:
    return [each for each in proof.functions if isinstance(each, Elsewhere)]


def to_leave(
    source: Source, program: Program, failures: Sequence[Elsewhere], left: Container[str]
) -> dict[str, str]:
    """Further functions that must stay as written, and why."""
    lines = top_lines(source)
    candidates = {name: _lines(program, lines, [name]) for name in program.routines}
    reasons = [f"{each.reason.splitlines()[0]}; {each.settling}".rstrip("; ") for each in failures]
    found = {
        name: reason
        for failure, reason in zip(failures, reasons, strict=True)
        for name, own in candidates.items()
        if name not in left and not own.isdisjoint(failure.lines or own)
    }
    found = found or {name: reasons[0] for name in candidates if name not in left}
    if not found:
        raise InputError(f"{failures[0].name}: no choice of registers is proved {reasons[0]}")
    return found


def check_other_builds(
    findings: list[Finding], source: Source | None, options: Options, checker: Checker
) -> list[Finding]:
    """`findings` are those of our own reading. Each property gets its worst verdict."""
    worst = {(each.function, each.property): each for each in findings}
    settled = _settled_macros(source) if source else frozenset[str]()
    for build in all_builds([source]).each if source else ():
        assert source is not None
        try:
            _require_known_values(build, settled)
            if build.sources and same_statements(build.sources[0], source):
                continue
            found = list(_findings_in(build, findings, options, checker))
        except InputError as error:
            found = [_unknown(build, each.function, each.property, error) for each in findings]
        for finding in found:
            key = finding.function, finding.property
            if key not in worst or _is_worse(finding.verdict, worst[key].verdict):
                worst[key] = finding
            elif finding.verdict is worst[key].verdict:
                assumed = dict.fromkeys((*worst[key].assumptions, *finding.assumptions))
                worst[key] = replace(worst[key], assumptions=tuple(assumed))
    return list(worst.values())


def _findings_in(
    build: Build, known: Sequence[Finding], options: Options, checker: Checker
) -> Iterator[Finding]:
    from beatwise.check.checker import entry_points  # here, so other commands start sooner

    (side,) = _assembled(build)
    program, contracts = side.program, contracts_for(*side, options.contract)
    names = [n for n in options.functions or entry_points(program, contracts) if n in contracts]
    unread = _reaching_unread(side)
    for name in filter(unread.__contains__, names):
        claimed = [each.property for each in known if each.function == name]
        for property_ in claimed or [Property.CONSTANT_TIME]:
            yield _unknown(build, name, property_, unread[name])
    readable = [name for name in names if name not in unread]
    for finding in checker(program, contracts, names=readable) if readable else ():
        yield replace(finding, reason=f"{_where(build)}{finding.reason}")


def _unknown(build: Build, name: str, property_: Property, error: InputError) -> Finding:
    reason = "; ".join(filter(None, [_where(build) + _unread(error), _settling(build)]))
    return Finding(name, property_, Verdict.UNKNOWN, reason)


def _proof_in(
    build: Build,
    original: Assembled,
    other: Assembled,
    options: Options,
    names: Sequence[str] | None,
    judge: Judge,
) -> Proof:
    if _is_same(build):
        return Proof((), ())
    built = iter(_assembled(build))
    first, second = (next(built) if side.source else side for side in (original, other))
    if names is not None:
        names = [name for name in names if name.partition("=")[0] in first.program.routines]
    proof = judge(first, second, contracts_for(*first, options.contract), names)
    unread = _reaching_unread(second) | _reaching_unread(first)
    functions = (_placed(each, build, first, unread.get(each.name)) for each in proof.functions)
    return replace(proof, functions=tuple(functions))


def _placed(
    proof: FunctionProof, build: Build, original: Assembled, unread: InputError | None
) -> FunctionProof:
    """Says in which build it has failed, if it has."""
    if proof.verdict is Verdict.PROVED and (proof.identical or unread is None):
        return proof
    source, program = original
    lines = None
    if source is not None and proof.name in program.routines:
        lines = _lines(program, top_lines(source), with_callees(program, [proof.name]))
    details = proof.counterexample.details() if proof.counterexample else []
    reason = _unread(unread) if unread else "\n".join([proof.reason, *details])
    doubt = _doubt(build, proof, reason, lines)
    # An object file is of one build only, and does not say of which.
    verdict = Verdict.UNKNOWN if unread or len(build.sources) < 2 else proof.verdict
    return replace(doubt, verdict=verdict)


def _doubt(build: Build, of: FunctionProof, reason: str, lines: frozenset[int] | None) -> Elsewhere:
    settling = _settling(build)
    reason, hint = _where(build) + reason, "; ".join(filter(None, [settling, _STEP]))
    return Elsewhere(
        of.name,
        Verdict.UNKNOWN,
        of.contract,
        reason,
        hint=hint,
        origin=of.origin,
        lines=lines,
        settling=settling,
    )


def _merged(known: list[FunctionProof], found: Iterable[FunctionProof]) -> list[FunctionProof]:
    for new in found:
        old = next((each for each in known if each.name == new.name), None)
        if old is None:
            known = [*known, new] if new.verdict is not Verdict.PROVED else known
        elif _is_worse(new.verdict, old.verdict):
            known = [new if each is old else each for each in known]
    return known


def _assembled(build: Build) -> list[Assembled]:
    if build.problem is not None:
        raise build.problem
    return [Assembled(source, build_program(source)) for source in build.sources]


def _reaching_unread(side: Assembled) -> dict[str, InputError]:
    """The functions that run an instruction which was not read, or that one may jump into."""
    source, program = side
    found: dict[str, InputError] = {}
    for index, (error, mentioned) in source.layout.unread.items() if source else ():
        places = {program.labels[name] for name in mentioned if name in program.labels}
        places |= {at.address for at in program.code.values() if at.statement == index}
        for name, routine in program.routines.items():
            if not places.isdisjoint(routine.body):
                found.setdefault(name, error)
    reached = {name: with_callees(program, [name]) for name in program.routines if found}
    return {name: error for own, error in found.items() for name in reached if own in reached[name]}


def _settled_macros(source: Source) -> frozenset[str]:
    given = (define.partition("=")[0] for define in source.options.defines)
    return guarded_macros(source).union(given, source.options.undefines)


def _require_known_values(build: Build, settled: frozenset[str]) -> None:
    """A predefined macro has more values than can be read, unless a guard holds it to one."""
    values = frozenset().union(*(resolution.values for resolution in build.resolutions))
    if names := sorted(values - settled):
        listed = " ".join(f"-D{name}=VALUE" for name in names)
        raise InputError(f"it holds a value that the compiler chooses; give {listed}")
    if names := sorted({name for each in build.sources for name in names_left_open(each, settled)}):
        listed = " or ".join(f"-D{name}=VALUE or -U{name}" for name in names)
        raise InputError(f"it compares the text of what may be a macro; give {listed}")


def _are_copies(sources: Sequence[Source]) -> bool:
    """In one folder, so that even the headers of other builds are the same."""
    return _read_alike(sources) and len({each.path.parent.resolve() for each in sources}) == 1


def _read_alike(sources: Sequence[Source]) -> bool:
    texts = {(each.layout.document.text, each.path.suffix) for each in sources}
    return len(sources) == 2 and len(texts) == 1 and same_statements(*sources)


def _is_same(build: Build) -> bool:
    """What cannot be read needs no proof if both files hold just the same."""
    alike = len(build.sources) == 2 and same_statements(*build.sources)
    return build.same_text and (alike or not build.sources) if build.resolutions else alike


def _lines(program: Program, lines: Sequence[int], names: Iterable[str]) -> frozenset[int]:
    code = (program.code[at] for name in names for at in program.routines[name].body)
    return frozenset(lines[at.statement] for at in code if at.statement is not None)


def _is_worse(one: Verdict, other: Verdict) -> bool:
    return SEVERITY.index(one) > SEVERITY.index(other)


def _where(build: Build) -> str:
    if build.plain:
        return "with the # lines of a .s file taken for comments: "
    condition = " && ".join(
        str(each) for each in build.ways[0] if each.holds or each in build.departure
    )
    return f"where {condition}: " if condition else ""


def _settling(build: Build) -> str:
    if build.plain:
        return "name the file .S"
    return how_to_settle(build.departure) if build.departure else ""


def _unread(error: InputError) -> str:
    place = f"{error.origin}: " if error.origin else ""
    return f"the code was not read ({place}{error.message})"
