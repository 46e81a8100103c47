"""The published JSON schema describes all that every command writes."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from beatwise.cli.main import main
from beatwise.project import integration
from tests.project.support import OPTIONS, SMALL, concrete

CLAIMS = "// beatwise: assume=r2==1 assume=r3==3 in(r1)=s32[8]:-9..9 out(r0)=s32[8]:-9..9\n"


def closed(node):
    """The schema, with no room for fields that it does not name."""
    if not isinstance(node, dict):
        return node
    more = {"additionalProperties": False} if "properties" in node else {}
    return {key: closed(value) for key, value in node.items()} | more


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["optimize", "in.s", "-o", "out.s", "--cpu", "cortex-m55"], 0),
        (["verify", "in.s", "wrong.s", *OPTIONS], 1),
        (["analyze", "in.s", *OPTIONS], 0),
        (["check", "claims.s", *OPTIONS], 1),
        (["run", "in.s", *OPTIONS[:2], *["--arg=buffer:99"] * 2, "--arg=2"], 0),
        (["kernels", "list"], 0),
        (["kernels", "build", "radix3_m4", "-o", "lib"], 0),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_report_meets_the_schema(words, status):
    Path("in.s").write_text(concrete(SMALL))
    Path("wrong.s").write_text(concrete(SMALL).replace("vadd", "vsub"))
    Path("claims.s").write_text(CLAIMS + concrete(SMALL))
    schema = json.loads(Path(integration.__file__).with_name("report.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    assert main([*words, "--json", "report.json"]) == status
    report, validator = (
        json.loads(Path("report.json").read_text()),
        Draft202012Validator(closed(schema)),
    )
    validator.validate(report)
    assert not validator.is_valid(report | {"surprise": 1})
