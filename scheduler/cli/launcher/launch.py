"""Schedules an assembly file between the compiler's preprocessor and its assembler.

What is proved is the object that this assembler makes, against the text that it would have seen.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, TypeVar, cast

from beatwise.cli.launcher import compiler
from beatwise.cli.launcher.arguments import AssemblyCall
from beatwise.cli.launcher.judging import objection
from beatwise.driver.optimizer import Optimized
from beatwise.driver.options import Keywords, gather
from beatwise.driver.session import Resources, Search, optimize_file
from beatwise.driver.workload import Loaded, load
from beatwise.frontend.machine.misassembly import misencoded, misencoding
from beatwise.frontend.source.lines import SYMBOLIC_REGISTER, scan
from beatwise.frontend.source.preprocessor import needs_preprocessor
from beatwise.support.errors import InputError, Origin, explain_fault
from beatwise.support.files import depfile, read_input, write_result
from beatwise.support.verdict import Verdict
from beatwise.verify import FunctionProof

_Settings = TypeVar("_Settings", Search, Resources)
_UNMODELLED = ("-mbig-endian", "-EB", "--alternate")
_FIXED_REGISTER = re.compile(r"(?:-ffixed-|-mpic-register=)(.+)")
_MARKER = re.compile(r'# (\d+) "(.*)"[ \d]*')


class _Rejected(Exception):
    """The object that the compiler has made of the scheduled code is not accepted."""

    def __init__(self, proof: FunctionProof) -> None:
        super().__init__(f"error: the compiler's object is not accepted\n{proof.describe()}")
        self.status = 1 if proof.verdict is Verdict.REFUTED else 3


def launch_call(call: AssemblyCall, options: Mapping[str, Any], strict: bool) -> int:
    keywords = dict(options)
    search, resources = _taken(Search, keywords), _taken(Resources, keywords)
    first = compiler.preprocess(call) if call.preprocessed else None
    if first is not None and first.returncode:
        return compiler.run_unchanged(call)
    text = read_input(Path(call.source)) if first is None else first.stdout
    rehearsal = compiler.rehearse(call)
    symbolic = rehearsal.done.returncode != 0
    if symbolic and not _is_symbolic(call, text):
        return compiler.run_unchanged(call)
    try:
        text = _with_contracts(call, text) if call.preprocessed else text
        loaded, result = _scheduled(call, text, keywords, search, resources)
        _warn_of(call, text, loaded, result)
        if result.report.undecided and (strict or symbolic):
            return 3
        if result.output == text:
            return compiler.run_unchanged(call)
        made = compiler.assemble(call, _marked(call, result.output))
        _judge(loaded, made, None if symbolic else rehearsal.content)
    except Exception as error:  # not even a fault of ours may stop what builds without us
        if strict or symbolic:
            return _failure(call, error)
        reason = error if isinstance(error, InputError | _Rejected) else explain_fault(error)
        _warn(call, f"assembled as it is, because of\n{reason}")
        return compiler.run_unchanged(call)
    steps = filter(None, [first, made.done] if symbolic else [rehearsal.done])
    sys.stderr.buffer.write(b"".join(step.stderr for step in steps))
    sys.stdout.buffer.write(made.done.stdout)
    if made.done.returncode == 0:
        compiler.deliver(call, made)
    _write_assemblers_rules(call, result)
    return made.done.returncode


def _judge(loaded: Loaded, made: compiler.Made, unscheduled: bytes | None) -> None:
    """Where symbolic source is refused, the compiler's own diagnostics are to follow."""
    if made.done.returncode == 0:
        if (proof := objection(loaded, made.content, unscheduled)) is not None:
            raise _Rejected(proof)
    elif unscheduled is not None:
        complaint = made.done.stderr.decode(errors="replace").rstrip()
        raise InputError(f"the compiler refuses the scheduled code\n{complaint}")


def _failure(call: AssemblyCall, error: Exception) -> int:
    if not isinstance(error, _Rejected):
        raise error
    print(f"{call.source}: {error}", file=sys.stderr)
    return error.status


def _warn_of(call: AssemblyCall, text: bytes, loaded: Loaded, result: Optimized) -> None:
    for name in result.report.undecided:
        _warn(call, f"found no proof for a faster {name}")
    for located in misencoded(loaded.source, loaded.program.code.values()):
        origin = _in_source(located.origin, _alias(call), call, text)
        fault = misencoding(loaded.source, located)
        _warn(call, f"{origin}: {fault}; once scheduled it means what it says")


def _write_assemblers_rules(call: AssemblyCall, result: Optimized) -> None:
    included = [path for path in result.inputs if path != _alias(call)]
    for rules in call.assembler_values("--MD"):
        write_result(rules, depfile(call.output, [call.source, *included]))


def _taken(kind: type[_Settings], options: dict[str, Any]) -> _Settings:
    return kind(**{field.name: options.pop(field.name) for field in fields(kind)})


def _alias(call: AssemblyCall) -> Path:
    """By this name the text is not preprocessed again."""
    return Path(call.source).with_suffix(".s")


def _scheduled(
    call: AssemblyCall, text: bytes, keywords: dict[str, Any], search: Search, resources: Resources
) -> tuple[Loaded, Optimized]:
    if (cpu := keywords.pop("cpu") or call.cpu) is None:
        raise InputError("neither -mcpu nor -march names a known core; give --cpu")
    flags, path = [*(option.name for option in call.options), *call.for_assembler], _alias(call)
    for flag in flags:
        if flag in _UNMODELLED:
            raise InputError(f"{flag} is not supported")
    if needs_preprocessor(path, text.decode("latin-1")):
        raise InputError("it has lines for the C preprocessor, which the compiler does not run")
    fixed = [found[1] for found in map(_FIXED_REGISTER.fullmatch, flags) if found]
    keywords["reserve"] = ",".join(filter(None, [keywords["reserve"], *fixed])) or None
    keywords["include_dirs"] = [*call.values("-I"), *call.assembler_values("-I")]
    keywords["defines"] = call.assembler_values("--defsym") + call.assembler_values("-defsym")
    try:
        options = gather(cpu, cast(Keywords, keywords))
        result = optimize_file(path, options, search, resources, text)
        return load(path, options, content=text), result
    except InputError as error:
        raise InputError(error.message, _in_source(error.origin, path, call, text)) from None


def _with_contracts(call: AssemblyCall, plain: bytes) -> bytes:
    """Contracts stand in comments, but keeping those can change what the preprocessor does."""
    commented = compiler.preprocess_with_comments(call).stdout
    if commented and b"beatwise" not in commented.lower():
        return plain
    if _statements(call, commented) != _statements(call, plain):
        raise InputError("a comment stands before a # directive, so its contracts cannot be read")
    return commented


def _statements(call: AssemblyCall, text: bytes) -> list[list[str]]:
    lines = scan(text.decode("latin-1"), call.source)
    return [statement.split() for line in lines for statement in line.statements]


def _is_symbolic(call: AssemblyCall, text: bytes) -> bool:
    try:
        words = (word for statement in _statements(call, text) for word in statement)
        return any(re.search(rf"\b{SYMBOLIC_REGISTER}", word) for word in words)
    except InputError:  # the compiler will say what is wrong
        return False


def _in_source(origin: Origin | None, path: Path, call: AssemblyCall, text: bytes) -> Origin | None:
    """Traces a line of preprocessed text back by the markers above it."""
    if origin is None:
        return None
    file, line = origin.file, origin.line
    if file == str(path):
        file = call.source
        for number, content in enumerate(text.decode("latin-1").split("\n")[: origin.line - 1], 1):
            if marker := _MARKER.fullmatch(content.rstrip()):
                file, line = marker[2], int(marker[1]) + origin.line - number - 1
    return replace(origin, file=file, line=line, parent=_in_source(origin.parent, path, call, text))


def _marked(call: AssemblyCall, text: bytes) -> bytes:
    name = call.source.replace("\\", "/").replace('"', '\\"').replace("\n", " ")
    return text if call.preprocessed else f'# 1 "{name}"\n'.encode(errors="replace") + text


def _warn(call: AssemblyCall, message: str) -> None:
    print(f"{call.source}: warning: beatwise: {message}", file=sys.stderr)
