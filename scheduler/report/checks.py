"""The findings of `check`, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from math import floor, log2
from typing import Any

from beatwise.check.result import Bound, Finding, Property, Witness
from beatwise.support.verdict import Side, Verdict

_VALUES_SHOWN = 8


def findings_text(findings: Sequence[Finding]) -> list[str]:
    lines = [line for finding in findings for line in _finding_lines(finding)]
    if assumed := dict.fromkeys(sentence for own in findings for sentence in own.assumptions):
        lines += ["assuming:", *(f"  - {sentence}" for sentence in assumed)]
    return lines


def _finding_lines(finding: Finding) -> Iterator[str]:
    yield f"{finding.function}: {finding.property}: {finding.verdict}: {finding.reason}"
    if finding.headroom is not None:
        least = f", least at {finding.place.place}" if finding.place else ""
        yield f"  headroom: {floor(finding.headroom * 100) / 100:g} bits{least}"
    elif finding.place is not None:
        yield f"  at {finding.place.place}"
    for number, step in enumerate(finding.path):
        yield f"  {'then' if number else 'from'} {step.place}"
    if finding.verdict is Verdict.PROVED or finding.property is Property.RANGES:
        yield from map(_bound_line, finding.bounds)
    for number, witness in enumerate(finding.witnesses):
        yield from _witness_lines(witness, "against" if number else "with")


def _bound_line(bound: Bound) -> str:
    magnitude = max(-bound.low, bound.high, 1)
    return f"  out({bound.place}): {bound.low}..{bound.high} (2^{log2(magnitude):.2f})"


def _witness_lines(witness: Witness, lead: str) -> Iterator[str]:
    for place, values in witness.numbers.items():
        yield f"  {lead} in({place}) = {_some([str(value) for value in values])}"
    if not witness.numbers:
        registers = [f"{unit}={value:#x}" for unit, value in witness.registers.items()]
        words = [f"[{at:#x}]={value:#x}" for at, value in sorted(witness.memory.items())]
        yield f"  {lead} {' '.join(registers)} {_some(words)}".rstrip() + " (the rest is 0)"


def _some(items: Sequence[str]) -> str:
    more = len(items) - _VALUES_SHOWN
    return " ".join(items[:_VALUES_SHOWN]) + (f" and {more} more" if more > 0 else "")


def finding_json(finding: Finding) -> dict[str, Any]:
    return {
        "function": finding.function,
        "property": str(finding.property),
        "verdict": str(finding.verdict),
        "reason": finding.reason,
        "place": finding.place and place_json(finding.place),
        "path": [place_json(step) for step in finding.path],
        "bounds": [asdict(bound) for bound in finding.bounds],
        "headroom": finding.headroom,
        "inputs": [_witness_json(witness) for witness in finding.witnesses],
        "assumptions": list(finding.assumptions),
    }


def place_json(side: Side) -> dict[str, Any]:
    file, line = (side.origin.file, side.origin.line) if side.origin else (None, None)
    return {"file": file, "line": line, "instruction": side.instruction}


def _witness_json(witness: Witness) -> dict[str, Any]:
    return {
        "registers": dict(witness.registers),
        "memory": {f"{address:#010x}": word for address, word in sorted(witness.memory.items())},
        "numbers": {place: list(values) for place, values in witness.numbers.items()},
    }
