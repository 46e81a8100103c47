"""Joins the ends of regions that run into each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from beatwise.analysis.regions import Region
from beatwise.codegen.schedule.candidates import Code, unscheduled
from beatwise.codegen.schedule.results import Freedom, Result
from beatwise.codegen.schedule.seams import Part, find_seams, schedule_seam, with_seam
from beatwise.codegen.schedule.searcher import Searcher
from beatwise.driver.workload import Workload
from beatwise.frontend.source.model import StatementKind

_INERT = (StatementKind.LABEL, StatementKind.DIRECTIVE)


class Joined(NamedTuple):
    code: Code
    saved: int  # cycles, on the seam that ends in this region
    follows: bool  # it shares a seam with the region before


def join_neighbours(
    workload: Workload, searcher: Searcher, results: Mapping[Region, Result], pool: Executor
) -> dict[Region, Joined]:
    """New code for the regions on each side of a seam."""
    chains = [
        (chain, [_part(workload, each, results[each]) for each in chain])
        for chain in _chains(workload, results)
    ]
    pending = [
        [pool.submit(schedule_seam, searcher, parts, span) for span in find_seams(parts)]
        for _, parts in chains
    ]
    joined = {}
    for (chain, parts), futures in zip(chains, pending, strict=True):
        codes = [part.code for part in parts]
        seams = [seam for future in futures if (seam := future.result())]
        for seam in seams:
            codes = with_seam(codes, seam)
        saved = {seam.parts[-1]: seam.saved for seam in seams}
        later = {number for seam in seams for number in seam.parts[1:]}
        for number in (number for seam in seams for number in seam.parts):
            joined[chain[number]] = Joined(codes[number], saved.get(number, 0), number in later)
    return joined


def joined_groups(regions: Sequence[Region], joined: Mapping[Region, Joined]) -> list[list[Region]]:
    """`regions` in the smallest groups whose new code is right without the others'."""
    groups: list[list[Region]] = []
    for region in regions:
        if groups and region in joined and joined[region].follows:
            groups[-1].append(region)
        else:
            groups.append([region])
    return groups


def _part(workload: Workload, region: Region, result: Result) -> Part:
    region_input = workload.region_inputs[region]
    standing = unscheduled(region_input)
    return Part(region_input, standing if result.code is None else result.code)


def _chains(workload: Workload, results: Mapping[Region, Result]) -> Iterator[list[Region]]:
    program, statements = workload.program, workload.source.statements
    arrivals = Counter(address for targets in program.successors.values() for address in targets)
    arrivals.update(routine.entry for routine in program.routines.values())
    arrivals.update(program.references())
    # What jumps to the padding before a region enters that region too.
    padding = (at for at in program.code.values() if statements[at.statement or 0].aligns)
    for at in sorted(padding, key=lambda at: at.address):
        arrivals[at.following] += arrivals[at.address] - 1
    chain: list[Region] = []
    for region in workload.region_inputs:
        # A loop's own branch counts twice: as a successor and as a reference.
        alone = arrivals[region.code[0].address] == 1 + 2 * region.is_loop
        free = results[region].freedom >= Freedom.ORDER
        if not (chain and alone and free and _touch(workload, chain[-1], region)):
            yield from [chain] if len(chain) > 1 else []
            chain = []
        chain += [region] if free else []
    yield from [chain] if len(chain) > 1 else []


def _touch(workload: Workload, first: Region, second: Region) -> bool:
    last, head = first.code[-1], second.code[0]
    between = workload.source.statements[(last.statement or 0) + 1 : head.statement]
    return (
        last.address.base == head.address.base
        and last.following <= head.address
        and workload.borders.cuts.isdisjoint((last.following, head.address))
        and (first.is_loop or second.is_loop)
        and first.routines == second.routines
        and not workload.contracts[first.function].scrub
        and all(each.kind in _INERT or each.aligns for each in between)
    )
