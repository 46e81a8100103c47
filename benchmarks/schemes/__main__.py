"""Counts the cycles of whole operations, and writes the figures and the tables of docs/schemes.

python -m benchmarks.schemes [--profile] [SCHEME [PROGRAM...]]

Other programs keep their recorded figures. --profile writes nothing, and prints the functions
that take each operation's cycles. Exits with 1 if one is not 5% below its published count.
"""

from __future__ import annotations

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.schemes import ntru_prime, overview, rsa, saber
from benchmarks.schemes.figures import Row, Scheme, table
from benchmarks.schemes.programs import Program, Workshop

SCHEMES = {each.name: each for each in (saber.SCHEME, ntru_prime.SCHEME, rsa.SCHEME)}
_LEAST_SHARE = 0.002


def measure(scheme: Scheme, names: Sequence[str], folder: Path) -> Iterator[Row]:
    scheduled = Workshop(scheme.name, folder / "scheduled")
    clear = Workshop(scheme.name, folder / "clear", as_written=True)
    for name in names:
        program, before = Program(scheduled, name), scheme.measure(Program(clear, name))
        for operation, cost in scheme.measure(program).items():
            yield scheme.row(program, operation, cost, before[operation].cycles)


def profile(scheme: Scheme, names: Sequence[str], folder: Path) -> None:
    workshop = Workshop(scheme.name, folder)
    for name in names:
        for operation, cost in scheme.measure(Program(workshop, name)).items():
            published = scheme.published[name].get(operation)
            beside = f", {cost.cycles / published:.1%} of {published:,}" if published else ""
            print(f"{name}, {operation}: {cost.cycles:,}{beside}; {cost.stack_bytes:,} of stack")
            for function, cycles in cost.by_function.items():
                if cycles >= _LEAST_SHARE * cost.cycles:
                    print(f"{cycles:16,} {cycles / cost.cycles:6.1%}  {function}")


def main() -> int:
    parser = ArgumentParser()
    parser.add_argument("--profile", action="store_true")
    parser.add_argument("scheme", nargs="?", choices=SCHEMES)
    parser.add_argument("programs", nargs="*")
    given, missed = parser.parse_args(), False
    for scheme in [SCHEMES[given.scheme]] if given.scheme else SCHEMES.values():
        order = list(scheme.published)
        if unknown := set(given.programs) - set(order):
            parser.error(f"{scheme.name} has no {min(unknown)}; it has {', '.join(order)}")
        with TemporaryDirectory() as folder:
            if given.profile:
                profile(scheme, given.programs or order, Path(folder))
                continue
            rows = list(measure(scheme, given.programs or order, Path(folder)))
        print(table(rows))
        missed |= any(row.misses for row in rows)
        if given.programs:
            rows += [row for row in scheme.recorded() if row.program not in given.programs]
        scheme.record(sorted(rows, key=lambda row: order.index(row.program)))
        overview.PAGE.write_text(overview.page_text(SCHEMES.values()))
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
