"""Results in the forms that CI systems read: JUnit XML and GitHub annotations."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from beatwise.support.errors import Origin
from beatwise.support.verdict import Verdict
from beatwise.verify.result import FunctionProof, Proof

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def junit(proof: Proof, other: str) -> bytes:
    """A test case for each function. Refuted is a failure, and undecided is an error."""
    kinds = [_kind(function.verdict) for function in proof.functions]
    counts = {
        "tests": len(kinds),
        "failures": kinds.count("failure"),
        "errors": kinds.count("error"),
    }
    totals = {name: str(count) for name, count in counts.items()}
    suites = Element("testsuites", totals)
    suite = SubElement(suites, "testsuite", {"name": "beatwise verify", **totals})
    properties = SubElement(suite, "properties")
    for assumption in proof.assumptions:
        SubElement(properties, "property", name="assumption", value=assumption)
    for function, kind in zip(proof.functions, kinds, strict=True):
        case = SubElement(suite, "testcase", classname=other, name=function.name)
        if kind is not None:
            problem = SubElement(case, kind, type=str(function.verdict), message=function.reason)
            problem.text = function.describe()
    indent(suites)
    text = _NOT_IN_XML.sub("\ufffd", tostring(suites, "unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def _kind(verdict: Verdict) -> str | None:
    return {Verdict.PROVED: None, Verdict.REFUTED: "failure"}.get(verdict, "error")


def is_on_github() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def github_annotations(proof: Proof, other: str) -> Iterator[str]:
    """One for each function that is not proved."""
    for function in proof.functions:
        if function.verdict is not Verdict.PROVED:
            title, origin = f"{function.name}: {function.verdict}", most_to_blame(function)
            place = (origin.file, origin.line) if origin else (other, None)
            yield github_annotation(title, function.describe(), *place)


def most_to_blame(function: FunctionProof) -> Origin | None:
    example = function.counterexample
    return (example and (example.cause or example.other).origin) or function.origin


def github_annotation(title: str, message: str, file: str | None, line: int | None) -> str:
    """A workflow command that shows an error beside a line."""
    fields = {"file": file and _in_repository(file), "line": line, "title": title}
    listed = (f"{name}={_escape(str(value), ':,')}" for name, value in fields.items() if value)
    return f"::error {','.join(listed)}::{_escape(message)}"


def _in_repository(file: str) -> str:
    """GitHub wants it from the top of the checkout, wherever the step runs."""
    path = Path(os.path.abspath(file))
    top = os.environ.get("GITHUB_WORKSPACE") or os.getcwd()
    return (path.relative_to(top) if path.is_relative_to(top) else Path(file)).as_posix()


def _escape(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda match: f"%{ord(match[0]):02X}", text)
