"""A proof in the forms that CI systems read: JUnit XML and GitHub annotations."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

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


def github_annotations(proof: Proof, other: str) -> Iterator[str]:
    """A workflow command for each function that is not proved, at the line most to blame."""
    for function in proof.functions:
        if function.verdict is not Verdict.PROVED:
            fields = _place(function, other) | {"title": f"{function.name}: {function.verdict}"}
            listed = ",".join(f"{name}={_escape(text, ':,')}" for name, text in fields.items())
            yield f"::error {listed}::{_escape(function.describe())}"


def _place(function: FunctionProof, other: str) -> dict[str, str]:
    example = function.counterexample
    origin = (example and (example.cause or example.other).origin) or function.origin
    return {"file": origin.file, "line": str(origin.line)} if origin else {"file": other}


def _escape(text: str, also: str = "") -> str:
    return re.sub(f"[%\r\n{also}]", lambda match: f"%{ord(match[0]):02X}", text)
