"""The command line."""

from __future__ import annotations

import json
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, cast

import click

from beatwise import api, gate
from beatwise.contract import Alias
from beatwise.errors import BeatwiseError, InputError, InternalError
from beatwise.files import STANDARD_OUTPUT, check_destinations, write_folder, write_result
from beatwise.isa_models.core import CORE_NAMES
from beatwise.options import Keywords, gather
from beatwise.report.ci import github_annotations
from beatwise.report.model import Report
from beatwise.report.progress import terminal_progress
from beatwise.report.text import render
from beatwise.run import text as run_text
from beatwise.verify.result import Verdict

DONE, REFUTED, UNDECIDED, INTERRUPTED = 0, 1, 3, 130
_STATUS: dict[Verdict | None, int] = {Verdict.PROVED: DONE, Verdict.REFUTED: REFUTED}
Command = TypeVar("Command", bound=Callable[..., Any])

_SHARED_OPTIONS: tuple[tuple[tuple[str, ...], str, str], ...] = (
    (("--returns",), "void|REGS", "What functions return. By default r0-r3 and s0-s15."),
    (("--live-out",), "REGS", "What is live after a fragment. By default everything."),
    (("--scratch",), "REGS", "What is dead after a fragment."),
    (("--reserve",), "REGS", "Registers never to borrow."),
    (("--json", "json_file"), "FILE", "Write the report as JSON; - is standard output."),
)
_REPEATED_OPTIONS: tuple[tuple[tuple[str, ...], str, str], ...] = (
    (("--function", "functions"), "NAME", "Work on this function only."),
    (("--assume",), "FACT", "A fact about a register on entry, such as 'r3>=2' or 'r0%8==0'."),
    (("--contract",), "WORDS", "Contract words, as in a comment before the function."),
    (("-I", "include_dirs"), "DIR", "Search this folder for included files."),
    (("-D", "defines"), "NAME=VALUE", "Define a preprocessor macro."),
)

_cpu = click.option(
    "--cpu", required=True, metavar="CPU", help=f"{', '.join(CORE_NAMES)}, or a timing FILE.toml."
)


def _shared(command: Command) -> Command:
    options = [
        _cpu,
        click.option(
            "--alias",
            type=click.Choice([str(alias) for alias in Alias]),
            default="any",
            help="Buffers may overlap (the default), are the same or disjoint, or are disjoint.",
        ),
        *(click.option(*n, metavar=m, help=h, multiple=True) for n, m, h in _REPEATED_OPTIONS),
        *(click.option(*n, metavar=m, help=h) for n, m, h in _SHARED_OPTIONS),
        click.option("--max-stack", type=int, metavar="BYTES", help="The most a frame may grow."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


_region = click.option("--region", metavar="START:END", help="Work between these labels only.")
_html = click.option("--html", metavar="FILE", help="Write the timelines as a page for a browser.")


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="beatwise")
def beatwise() -> None:
    """Schedule Arm Cortex-M assembly, allocate its registers, and prove the result."""


@beatwise.command()
@click.argument("source", metavar="IN")
@click.option("-o", "output", metavar="OUT", default=STANDARD_OUTPUT, help="The file to write.")
@_shared
@_region
@click.option("--effort", type=int, default=1, metavar="N", help="Multiplies the search budget.")
@click.option("--time-limit", type=float, metavar="S", help="End the search after S seconds.")
@click.option("--jobs", type=int, metavar="N", help="Solves to run at once.")
@click.option("--unroll", default="1", metavar="N|auto", help="Unroll loops where that pays.")
@click.option("--rewrite/--no-rewrite", default=True, help="Choose other instructions, or not.")
@_html
def optimize(
    source: str, output: str, json_file: str | None, html: str | None, **options: Any
) -> int:
    """Schedule, allocate, prove, then write."""
    for name, destination in (("json", json_file), ("html", html)):
        if output == destination == STANDARD_OUTPUT:
            raise InputError(f"--{name} - needs -o: the code would go to standard output as well")
    _check_reports(source, json_file, html, output)
    try:
        with terminal_progress() as progress:
            result = api.optimize(source, progress=progress, **options)
        status = UNDECIDED if result.report.undecided else DONE
    except api.Interrupted as interruption:
        result, status = interruption.result, INTERRUPTED
    if html is not None:
        write_result(html, result.html().encode())
    write_result(output, result.output)
    _show(result.report, json_file, html if html == STANDARD_OUTPUT else output)
    return status


@beatwise.command()
@click.argument("original")
@click.argument("other")
@_shared
@click.option("--reproducer", metavar="FILE", help="Write a program that shows the difference.")
@click.option("--smt2", metavar="DIR", help="Write what Z3 proved, for another solver to check.")
@click.option("--junit", metavar="FILE", help="Write the verdicts as JUnit XML.")
def verify(original: str, other: str, cpu: str, json_file: str | None, **options: Any) -> int:
    """Prove two programs equivalent, or show an input on which they differ.

    --function also takes OLD=NEW, for a function that has another name in OTHER.
    """
    outputs = gate.Outputs(*(options.pop(name) for name in gate.Outputs._fields))
    outputs.check(json_file, [original, other])
    comparison = gate.compare(Path(original), Path(other), gather(cpu, cast(Keywords, options)))
    outputs.write(comparison)
    taken = STANDARD_OUTPUT if STANDARD_OUTPUT in (json_file, *outputs) else None
    _show(Report(cpu, proof=comparison.proof), json_file, taken)
    if os.environ.get("GITHUB_ACTIONS") == "true":
        for line in github_annotations(comparison.proof, other):
            click.echo(line, err=taken is not None)
    return _STATUS.get(comparison.proof.verdict, UNDECIDED)


@beatwise.command()
@click.argument("source", metavar="IN")
@_shared
def check(source: str, json_file: str | None, **options: Any) -> int:
    """Prove constant time, and the ranges and congruences that contracts claim."""
    check_destinations([json_file], [source])
    report = api.check(source, **options)
    _show(report, json_file)
    return _STATUS.get(report.verdict, UNDECIDED)


@beatwise.command()
@click.argument("source", metavar="IN")
@_shared
@_region
@click.option("--all", "everything", is_flag=True, help="List every region and instruction.")
@_html
def analyze(
    source: str, json_file: str | None, html: str | None, everything: bool, **options: Any
) -> int:
    """Show modelled cycles, stalls with their causes, and lower bounds."""
    from beatwise.explain.text import render_analysis  # here, so other commands start sooner

    _check_reports(source, json_file, html)
    report = api.analyze(source, **options)
    if html is not None:
        write_result(html, api.analysis_page(report, source).encode())
    _show(report, json_file, html, partial(render_analysis, everything=everything))
    return DONE


@beatwise.command()
@click.argument("source", metavar="IN")
@_cpu
@click.option("--function", metavar="NAME", help="What to call, unless the file exports just one.")
@click.option(
    "--arg",
    "words",
    metavar="ARG",
    multiple=True,
    help="The next argument: a number, buffer:BYTES, random:BYTES, file:PATH or argN+OFFSET.",
)
@click.option("-I", "include_dirs", metavar="DIR", multiple=True, help="Search it for includes.")
@click.option("-D", "defines", metavar="NAME=VALUE", multiple=True, help="Define a macro.")
@click.option(
    "--max-steps",
    default=api.DEFAULT_MAX_STEPS,
    show_default=True,
    metavar="N",
    help="Give up after N instructions.",
)
@click.option("--all", "everything", is_flag=True, help="List every line of the profile.")
@click.option("--json", "json_file", metavar="FILE", help="Write the report as JSON.")
@click.option("--harness", metavar="DIR", help="Write a program that times the call on a board.")
def run(
    source: str,
    function: str | None,
    words: Sequence[str],
    max_steps: int,
    everything: bool,
    json_file: str | None,
    harness: str | None,
    **options: Any,
) -> int:
    """Execute one call and count its cycles."""
    check_destinations([json_file], [source])
    arguments = [run_text.parse_argument(word, position) for position, word in enumerate(words)]
    runner = api.load(source, **options)
    execution = runner.call(function, arguments, max_steps)
    if harness is not None:
        write_folder(harness, runner.harness(arguments, execution), [source])
    if json_file is not None:
        write_result(json_file, (json.dumps(run_text.to_json(execution), indent=2) + "\n").encode())
    click.echo(run_text.render(execution, everything), nl=False, err=json_file == STANDARD_OUTPUT)
    return DONE


def _check_reports(
    source: str, json_file: str | None, html: str | None, output: str | None = None
) -> None:
    if json_file == html == STANDARD_OUTPUT:
        raise InputError("--json and --html cannot both go to standard output")
    check_destinations([output, json_file, html], [source])


def _show(
    report: Report,
    json_file: str | None,
    output: str | None = None,
    as_text: Callable[[Report], str] = render,
) -> None:
    if json_file is not None:
        write_result(json_file, (json.dumps(report.to_json(), indent=2) + "\n").encode())
    click.echo(as_text(report), nl=False, err=STANDARD_OUTPUT in (json_file, output))


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command and returns its exit status. No failure ends in a traceback."""
    try:
        return int(beatwise.main(arguments, "beatwise", standalone_mode=False) or DONE)
    except click.ClickException as error:
        error.show()
        return InputError.exit_status
    except (click.Abort, KeyboardInterrupt):
        click.echo("interrupted", err=True)
        return INTERRUPTED
    except InputError as error:
        click.echo(str(error), err=True)
        return error.exit_status
    except Exception as error:
        if os.environ.get("BEATWISE_DEBUG"):
            traceback.print_exc()
        detail = str(error) if isinstance(error, BeatwiseError) else repr(error)
        click.echo(f"internal error, a fault of beatwise: {detail}", err=True)
        return InternalError.exit_status


if __name__ == "__main__":
    sys.exit(main())
