"""Stands in for one command of a build. Nothing here loads the scheduler unless it has to."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from beatwise.cli.launcher import compiler
from beatwise.cli.launcher.arguments import Call, Unschedulable, calls_in
from beatwise.cli.launcher.compiling import Compiled, assemble_compiled, compile_to_assembly
from beatwise.cli.launcher.job import Job, Outcome, Settings
from beatwise.cli.launcher.records import write_record
from beatwise.frontend.compiled.listing import may_loop
from beatwise.isa_models.cores import CORE_FILES
from beatwise.support.errors import InputError
from beatwise.support.files import check_writable

_DEFERRING = ("-flto", "-fno-lto", "-emit-llvm")


def launch_command(command: Sequence[str], settings: Settings) -> int:
    try:
        calls = calls_in(command)
    except Unschedulable as reason:
        if settings.strict:
            raise InputError(f"nothing is scheduled: {reason}") from None
        print(f"beatwise: warning: nothing is scheduled: {reason}", file=sys.stderr, flush=True)
        calls = []
    if not calls:
        return compiler.hand_over(command)
    return max([_launch(call, settings) for call in calls])


def _launch(call: Call, settings: Settings) -> int:
    if not settings.takes_file(call.source):
        return _finish(call, settings, Outcome(skipped="--file does not name it"))
    if not os.path.isdir(Path(call.output).parent) or os.path.isdir(call.output):
        return compiler.run_unchanged(call.command)  # to say so in its own words
    check_writable(call.output)
    if call.is_assembly:
        _load_for_the_next(settings)
        from beatwise.cli.launcher.assembly import schedule_assembly

        compiler.write_side_files(call)
        return _finish(call, *schedule_assembly(call, settings))
    try:
        _require_machine_code(call, settings)
        compiler.write_side_files(call)
        done, compiled = compile_to_assembly(call)
    except InputError as error:
        return _finish(call, settings, Outcome(status=error.exit_status, error=str(error)))
    if compiled is None:
        return _finish(call, settings, Outcome(skipped="the compiler made no assembly"))
    outcome = _scheduled(call, settings, compiled)
    if outcome.made is None and not (settings.strict and outcome.status):
        made = assemble_compiled(call, compiled.is_clang, compiled.assembly)
        outcome = outcome._replace(made=None if made.done.returncode else made)
    return _finish(call, settings, outcome, done)


def _require_machine_code(call: Call, settings: Settings) -> None:
    flags = [flag for flag in call.flags if flag.partition("=")[0] in _DEFERRING]
    if flags and flags[-1] != "-fno-lto":
        raise InputError(f"{flags[-1]} leaves nothing to schedule: the machine code is made later")
    if not settings.options["cpu"] and call.cpu not in CORE_FILES:
        known = ", ".join(CORE_FILES)
        raise InputError(f"neither -mcpu nor -march names one of {known}; give --cpu")


def _scheduled(call: Call, settings: Settings, compiled: Compiled) -> Outcome:
    is_singled_out = settings.names_any or compiled.preprocessed
    if not (is_singled_out or may_loop(compiled.assembly.decode("latin-1"))):
        return Outcome(skipped="it has no loop")
    _load_for_the_next(settings)
    from beatwise.cli.launcher.compiled import schedule_compiled

    return schedule_compiled(Job(call, settings, compiled))


def _load_for_the_next(settings: Settings) -> None:
    if sys.platform == "linux" and settings.server and not compiler.is_served():
        from beatwise.cli.launcher.server import start_server

        start_server()


def _finish(call: Call, settings: Settings, outcome: Outcome, *steps: compiler.Done) -> int:
    """`steps` have diagnostics for the user, unless the call runs again as it was given."""
    for warning in outcome.warnings:
        _say(call, "warning", warning)
    if settings.strict and outcome.status:
        print(outcome.error or f"{call.source}: error: a proof is undecided", file=sys.stderr)
        return outcome.status
    if outcome.error:
        built = "assembled" if call.is_assembly else "compiled"
        _say(call, "warning", f"{built} as it is, because of\n{outcome.error}")
    if outcome.made is None:
        status = compiler.run_unchanged(call.command)
    else:
        status = outcome.made.done.returncode
        for step in (*steps, outcome.made.done):
            sys.stderr.buffer.write(step.stderr)
            sys.stdout.buffer.write(step.stdout)
        if status == 0:
            compiler.deliver(call, outcome.made, outcome.text)
    if status == 0:
        write_record(call, outcome)
    if status == 0 and settings.strict and outcome.text is None:
        reasons = dict.fromkeys(each["left"] for each in outcome.functions)
        _say(call, "note", f"nothing is scheduled: {outcome.skipped or '; '.join(reasons)}")
    return status


def _say(call: Call, kind: str, message: str) -> None:
    print(f"{call.source}: {kind}: beatwise: {message}", file=sys.stderr, flush=True)
