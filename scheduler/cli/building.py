"""The commands that make beatwise part of a build."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from beatwise.cli import shared
from beatwise.cli.shared import DONE, show
from beatwise.project import integration
from beatwise.support.errors import InputError
from beatwise.support.files import STANDARD_STREAM, check_destinations

_SHIPPED = {"cmake": "beatwise.cmake", "make": "beatwise.mk", "schema": "report.schema.json"}


@click.command()
@click.argument("outputs", metavar="[OUTPUT]...", nargs=-1)
@click.option("--check", is_flag=True, help="Solve and write nothing: prove and time the outputs.")
@click.option("--force", is_flag=True, help="Make outputs anew even if they are up to date.")
@click.option("--config", metavar="FILE", help="The project's file, or its folder.")
@shared.resources
@shared.json_report
def build(
    outputs: Sequence[str],
    check: bool,
    force: bool,
    config: str | None,
    json_file: str | None,
    **resources: Any,
) -> int:
    """Bring the outputs in beatwise.toml up to date, or check them."""
    from beatwise import api
    from beatwise.project.config import load_project
    from beatwise.project.making import named_files
    from beatwise.report.ci import github_annotation, is_on_github

    def annotate(title: str, message: str, file: str | None, line: int | None) -> None:
        if is_on_github():
            text = github_annotation(title, message, file, line)
            click.echo(text, err=json_file == STANDARD_STREAM)

    def tell(built: api.Built) -> None:
        click.echo(built.describe(), err=json_file == STANDARD_STREAM or built.exit_status > 0)
        if built.exit_status:
            title = f"{built.output}: {built.status}"
            annotate(title, built.detail, built.file or built.output, built.line)

    if check and force:
        raise InputError("--force writes and --check does not: choose one")
    if json_file not in (None, STANDARD_STREAM):
        project = load_project(config)
        taken = [*project.inputs, *named_files(project.artifacts)]
        check_destinations([json_file], [*taken, *(each.output for each in project.artifacts)])
    try:
        if check:
            report = api.check_build(config, outputs=outputs, jobs=resources["jobs"], progress=tell)
        else:
            report = api.build(config, outputs=outputs, force=force, progress=tell, **resources)
    except InputError as error:
        at = error.origin
        annotate("beatwise build", error.message, at.file if at else None, at.line if at else None)
        raise
    show(f"{report.describe()}\n", report.to_json(), json_file)
    return report.exit_status


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", metavar="-- COMPILER ...", nargs=-1, required=True)
@click.option("--cpu", metavar="CPU", help="By default, what -mcpu or -march says.")
@shared.contract
@shared.search
@shared.resources
@click.option("--file", "files", metavar="PATTERN", multiple=True, help="Work on these files only.")
@click.option("--strict", is_flag=True, help="Fail rather than leave a file unscheduled.")
@click.option("--server/--no-server", default=True, help="Share one process in a build, or not.")
def launch(
    command: Sequence[str], files: tuple[str, ...], strict: bool, server: bool, **options: Any
) -> int:
    """Run a compiler, and schedule its C, C++ or assembly on the way."""
    from beatwise.cli.launcher.job import Settings
    from beatwise.cli.launcher.launch import launch_command

    return launch_command(command, Settings(options, files, strict, server))


@click.command()
@click.argument("paths", metavar="[FOLDER|OBJECT]...", nargs=-1)
@shared.json_report
def summary(paths: Sequence[str], json_file: str | None) -> int:
    """Sum up what the launcher has done in a build."""
    from beatwise.cli.launcher.summary import summarize

    found = summarize([Path(each) for each in paths or ["."]])
    check_destinations([json_file], found.files)
    show(found.describe(), found.to_json(), json_file)
    return DONE


@click.command()
@click.argument("what", type=click.Choice(list(_SHIPPED)))
def locate(what: str) -> int:
    """Print the path of the CMake module, the Make fragment or the JSON schema."""
    path = Path(integration.__file__).with_name(_SHIPPED[what])
    click.echo(os.fsencode(path.as_posix()))  # as bytes, or Make would get a CR on Windows
    return DONE
