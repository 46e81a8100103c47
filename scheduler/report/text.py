"""A report as people read it."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from beatwise.report.checks import findings_text
from beatwise.report.model import Note, OptimizedRegion, RegionReport, Report, Saving
from beatwise.support.verdict import Verdict
from beatwise.verify.result import FunctionProof, Proof

_SHORT_BLOCK = 12  # instructions; shorter blocks that did not change share one line


def render(report: Report) -> str:
    parts = [
        _regions(report.regions, report.cpu),
        _growths(report.proof.functions) if report.proof else [],
        [*_advice(report.regions), *map(note_line, report.notes)],
        _proof(report.proof) if report.proof else [],
        findings_text(report.checks),
        _undecided(report.undecided),
    ]
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def _regions(regions: Sequence[RegionReport], cpu: str) -> list[str]:
    if not regions:
        return []
    shown = [region for region in regions if _is_notable(region)] or list(regions)
    optimized = isinstance(regions[0], OptimizedRegion)
    head = ["region", "kind", "instructions", *(["before", "after"] if optimized else ["cycles"])]
    head += ["bound", "bytes"] if optimized else ["bound"]
    lines = columns([[*head, ""], *map(_row, shown)], left=(0, 1, len(head)))
    if hidden := len(regions) - len(shown):
        lines.append(f"and {hidden} short {'block' if hidden == 1 else 'blocks'} at the bound")
    return [*lines, f"Cycles are modelled for {cpu}; a loop's are per pass."]


def _is_notable(region: RegionReport) -> bool:
    before = region.cycles_before if isinstance(region, OptimizedRegion) else None
    settled = region.cycles == region.lower_bound and not _needs_words(region)
    settled = settled and before in (None, region.cycles)
    return region.kind == "loop" or region.instructions >= _SHORT_BLOCK or not settled


def _row(region: RegionReport) -> list[str]:
    before, size = [], []
    if isinstance(region, OptimizedRegion):
        before = ["-" if region.cycles_before is None else f"{region.cycles_before:g}"]
        size = [_change(region.bytes_before, region.bytes)]
    cycles = (f"{each:g}" for each in (region.cycles, region.lower_bound))
    count = str(region.instructions)
    return [region_name(region), region.kind, count, *before, *cycles, *size, outcome(region)]


def _change(before: int, after: int) -> str:
    return str(after) if before == after else f"{before} -> {after}"


def _growths(functions: Sequence[FunctionProof]) -> list[str]:
    """Of the functions that have changed."""
    rows = []
    for each in functions:
        before, after = each.code_bytes or (0, 0)
        if before and (before != after or not each.identical):
            growth = f"{(after - before) / before:+.1%}"
            stack = "-" if each.stack_growth is None else f"{each.stack_growth:+}"
            rows.append([each.name, _change(before, after), growth, stack])
    return columns([["function", "bytes", "growth", "stack"], *rows], left=[0]) if rows else []


def region_name(region: RegionReport) -> str:
    own = region.label.partition("+")[0] == region.function
    return region.label if own else f"{region.function}: {region.label}"


def outcome(region: RegionReport) -> str:
    gap = region.cycles - region.lower_bound
    means = _means(region) if isinstance(region, OptimizedRegion) else ()
    best = "optimal under this contract" if _needs_words(region) else "optimal"
    return ", ".join([f"gap {gap:g}" if gap else best, *means])


def _needs_words(region: RegionReport) -> bool:
    if not isinstance(region, OptimizedRegion):
        return False
    options = (limit.option or "" for limit in region.limits)
    return bool(region.savings) or any(option.startswith("--contract") for option in options)


def _means(region: OptimizedRegion) -> Iterator[str]:
    yield from ["pipelined"] * region.pipelined
    yield from [f"unrolled {region.unrolled} times"] * (region.unrolled > 1)
    yield from ["rewritten"] * bool(region.rewrites)
    if region.spills:
        yield f"{region.spills} {'spill' if region.spills == 1 else 'spills'}"


def columns(rows: Sequence[Sequence[str]], left: Container[int]) -> list[str]:
    """A table. The columns in `left` are aligned to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    fields = (f"{{:{'<' if n in left else '>'}{width}}}" for n, width in enumerate(widths))
    layout = "  ".join(fields)
    return [layout.format(*row).rstrip() for row in rows]


def _advice(regions: Sequence[RegionReport]) -> Iterator[str]:
    for region in regions:
        if isinstance(region, OptimizedRegion):
            place = f"{region.file}:{region.line}: {region.label}"
            if region.break_even > 1:
                yield f"{place} breaks even at {region.break_even} passes and is slower below that"
            for limit in region.limits:
                above = f"{region.cycles - region.resource_bound:g} above its resource bound"
                remedy = f"; try {limit.option}" if limit.option else ""
                yield f"{place} is {above}: {limit.message}{remedy}"
            yield from (f"{place} {_saving(region, saving)}" for saving in region.savings)


def _saving(region: RegionReport, saving: Saving) -> str:
    amount = f"{saving.cycles:g} {'cycle' if saving.cycles == 1 else 'cycles'}"
    amount += " a pass" * (region.kind == "loop")
    elsewhere = saving.functions not in ((), (region.function,))
    where = f" on {', '.join(saving.functions)}" * elsewhere
    verb = "would save" if saving.found else "may save up to"
    return f"{verb} {amount} with {saving.contract}{where}"


def note_line(note: Note) -> str:
    place = f"{note.file}:{note.line}: " if note.file else ""
    return f"{place}{note.function}: {note.message}" if note.function else place + note.message


def _undecided(names: Sequence[str]) -> list[str]:
    """The last word, since the proof above holds of these only because they did not change."""
    was = "was left as it is" if len(names) == 1 else "were left as they are"
    return [f"undecided: {', '.join(names)} {was}, for want of a proof"] if names else []


def _proof(proof: Proof) -> list[str]:
    count = len(proof.functions)
    lines = [f"{proof.verdict}: {count} {'function' if count == 1 else 'functions'} compared"]
    lines += [each.describe() for each in proof.functions if each.verdict is not Verdict.PROVED]
    if proof.assumptions:
        lines += ["assuming:", *(f"  - {assumption}" for assumption in proof.assumptions)]
    return lines
