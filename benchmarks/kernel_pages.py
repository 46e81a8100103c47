"""The tables of the kernel library's pages, from its recorded figures."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from statistics import geometric_mean

from beatwise.project.library.listing import KernelEntry

DOCS = Path(__file__).parents[1] / "docs"
MARKER = "<!-- From here on, written by `make out`. -->\n"
# A kernel stands on the first page with a pattern that fits its name.
_FAMILIES = {
    "modular": ("modular_*", "sams2_*"),
    "lattice-m4": ("mlkem_*_m4", "mldsa_*_m4"),
    "ntt256": ("ntt256_*", "mldsa_*"),
    "mlkem": ("mlkem_*",),
    "toom": ("toom_*",),
    "saber": ("saber_*",),
    "ntrup": ("ntrup_*",),
    "intmul-m3": ("*_m3",),
    "intmul": ("intmul_*", "rsa_*"),
    "umaal": ("fios_*", "hensel_*", "compact_*"),
    "symmetric": ("chacha20_*", "blake2s_*", "keccak_*", "sha512_*", "aes256_*"),
    "loops": ("*",),
}
_FIGURES = {
    "Clear source": "cycles_as_written",
    "Scheduled": "cycles",
    "Lower bound": "lower_bound",
    "Paper's best": "published_cycles",
    "Same method": "same_method_cycles",
    "Authors' code": "authors_cycles",
    "Code": "code_bytes",
    "Tables": "table_bytes",
    "Stack": "stack_bytes",
}
_OTHERS: dict[str, Callable[[KernelEntry], int | None]] = {
    "Paper's best": lambda kernel: kernel.published_cycles,
    "Same method": lambda kernel: kernel.same_method_cycles or kernel.published_cycles,
    "Authors' code": lambda kernel: kernel.authors_cycles,
}
_MEANS = (
    "| Core | Beside | Kernels | Clear source | Scheduled | Scheduled, of the clear source"
    " | Not faster |\n|---|---|--:|--:|--:|--:|---|"
)


def generated_parts(entries: Sequence[KernelEntry]) -> dict[Path, str]:
    """What follows the marker on each page."""
    parts = {DOCS / "kernels.md": ["", _MEANS, *_means(entries)]}
    for family in dict.fromkeys(map(_family, entries)):
        own = [each for each in entries if _family(each) == family]
        parts[DOCS / "kernels" / f"{family}.md"] = ["", *_table(own), *_reasons(own)]
    return {page: "\n".join(lines) + "\n" for page, lines in parts.items()}


def _family(kernel: KernelEntry) -> str:
    fitting = (
        family
        for family, patterns in _FAMILIES.items()
        if any(fnmatchcase(kernel.name, pattern) for pattern in patterns)
    )
    return next(fitting)


def _means(entries: Sequence[KernelEntry]) -> Iterator[str]:
    for cpu in dict.fromkeys(each.cpu for each in entries):
        alike = [each for each in entries if each.cpu == cpu and not each.not_like_for_like]
        for title, figure in _OTHERS.items():
            pairs = [(own, other) for own in alike if (other := figure(own))]
            if pairs:
                yield _row(cpu.title(), title, *_compared(pairs))


def _compared(pairs: Sequence[tuple[KernelEntry, int]]) -> tuple[str, ...]:
    clear = geometric_mean(own.cycles_as_written / other for own, other in pairs)
    scheduled = geometric_mean(own.cycles / other for own, other in pairs)
    misses = ", ".join(f"`{own.name}`" for own, other in pairs if own.cycles >= other)
    shares = (f"{share:.1%}" for share in (clear, scheduled, scheduled / clear))
    return (str(len(pairs)), *shares, misses)


def _table(kernels: Sequence[KernelEntry]) -> Iterator[str]:
    used = {
        title: field
        for title, field in _FIGURES.items()
        if any(getattr(kernel, field) for kernel in kernels)
    }
    yield _row("Kernel", "Work", *used)
    yield "|---|---|" + "--:|" * len(used)
    for kernel in kernels:
        figures = (getattr(kernel, field) for field in used.values())
        summary = kernel.summary.replace("|", r"\|").replace("*", r"\*")
        name = f"`{kernel.name}`" + " †" * bool(kernel.not_like_for_like)
        yield _row(name, summary, *("" if each is None else f"{each:,}" for each in figures))


def _reasons(kernels: Sequence[KernelEntry]) -> Iterator[str]:
    reasons = dict.fromkeys(filter(None, (each.not_like_for_like for each in kernels)))
    if reasons:
        yield "\n† Not like for like, and so left out of the means:\n"
    for reason in reasons:
        names = (f"`{each.name}`" for each in kernels if each.not_like_for_like == reason)
        yield f"- {', '.join(names)}: {reason}."


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
