"""The launcher as a process of its own."""

import json

from tests.project.support import COMMAND, run

CORE = ["-mcpu=cortex-m55", "-mfloat-abi=hard"]


def launch(*command, options=(), status=0, **variables):
    return run(*COMMAND, "launch", *options, "--", *command, status=status, **variables)


def summary(*paths):
    return json.loads(run(*COMMAND, "summary", *paths, "--json", "-").stdout)
