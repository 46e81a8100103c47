"""The file beside each object that says what the launcher did, for `beatwise summary`."""

from __future__ import annotations

import json
import os
from hashlib import sha256
from pathlib import Path

from beatwise.cli.launcher.arguments import Call
from beatwise.cli.launcher.job import Outcome
from beatwise.support.files import write_result

SUFFIX = ".beatwise"
FORMAT = 1


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def write_record(call: Call, outcome: Outcome) -> None:
    if os.path.isfile(call.output):
        fields = {
            "format": FORMAT,
            "source": call.source,
            "object": digest(Path(call.output).read_bytes()),
            "skipped": outcome.skipped or outcome.error,
            "failed": outcome.error is not None,
            "functions": outcome.functions,
        }
        write_result(call.output + SUFFIX, json.dumps(fields).encode() + b"\n")
