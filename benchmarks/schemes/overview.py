"""The short table of whole operations that opens docs/kernels.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from benchmarks.schemes.figures import Scheme
from benchmarks.schemes.programs import ROOT

PAGE = ROOT / "docs" / "kernels.md"
_TABLE = re.compile(r"(?<=<!-- Written by `python -m benchmarks.schemes`. -->\n\n)(\|.*\n)+")
_SHOWN = re.compile(r"(saber|sntrup761|ntrulpr761|rsa2048)-")
_HEAD = (
    "| Program | Operations | Thousands of modelled cycles | Of published"
    " | Clear source, of published |\n|---|---|--:|--:|--:|\n"
)


def page_text(schemes: Iterable[Scheme]) -> str:
    """The page, with the table made from the recorded figures."""
    table = _HEAD + "".join(line for scheme in schemes for line in _lines(scheme))
    text, count = _TABLE.subn(lambda _: table, PAGE.read_text())
    assert count == 1, f"{PAGE} has lost its table"
    return text


def _lines(scheme: Scheme) -> Iterator[str]:
    whole = [row for row in scheme.recorded() if not row.operation.startswith("CPA")]
    for name in filter(_SHOWN.match, scheme.published):
        rows = [(row, row.published) for row in whole if row.program == name and row.published]
        cells = (
            [row.operation + " (a sum of calls)" * row.summed for row, _ in rows],
            [f"{row.cycles / 1000:,.0f}" for row, _ in rows],
            [f"{row.cycles / published:.0%}" for row, published in rows],
            [f"{row.cycles_as_written / published:.0%}" for row, published in rows],
        )
        link = f"[`{name}`](schemes/{scheme.page.name})"
        yield f"| {link} | {' | '.join(' / '.join(cell) for cell in cells)} |\n"
