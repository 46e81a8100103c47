"""Pieces of assembly text that every generator needs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from textwrap import dedent

from beatwise.kernels.model import Buffer, Routine

Lines = str | Iterable["Lines"]
SEPARATE_BUFFERS = "alias=none returns=void"
_DIRECTIVES = {8: ".byte", 16: ".short", 32: ".word"}
_PER_LINE = 8


def routine(
    name: str,
    *,
    description: str,
    arguments: str,
    body: Lines,
    sample: Sequence[int | bytes | Buffer],
    contract: str = SEPARATE_BUFFERS,
    macros: Lines = (),
    tables: Lines = (),
    calls: Sequence[Routine] = (),
    result: str = "void",
) -> Routine:
    """A whole file around `body`, which ends with its own return.

    Each line of `contract` becomes a contract comment. `tables` go in a read-only section.
    """
    comment = _commented("//", description)
    declaration = f"{comment}\n{result} {name}({arguments});"
    function = [
        _commented("// beatwise:", contract),
        (f".global {name}", f".type {name}, %function", ".p2align 2", f"{name}:"),
        body,
        f".size {name}, . - {name}",
    ]
    data = code(tables)
    parts = (
        f"{comment}\n//\n// {result} {name}({arguments});",
        code([".syntax unified", ".thumb", f'.section .text.{name}, "ax", %progbits']),
        code(macros),
        code(function),
        data and code([f'.section .rodata.{name}, "a", %progbits', data]),
    )
    text = "\n\n".join(part.strip("\n") for part in parts if part) + "\n"
    return Routine(name, text, declaration, tuple(sample), tuple(calls))


def with_every_register(body: Lines) -> Lines:
    """`body` and a return. beatwise uses r9 only in a function that saves it itself."""
    return "push   {r4-r11, lr}", body, "pop    {r4-r11, pc}"


def helium_loop(label: str, passes: int, body: Lines) -> Lines:
    """A low-overhead loop of at least one pass, for the Cortex-M55."""
    return [f"mov r<count>, #{passes}", f"{label}:", body, f"le r<count>, {label}"]


def code(lines: Lines) -> str:
    """Nested pieces as one text, with everything but labels and macro heads indented."""
    if not isinstance(lines, str):
        return "\n".join(code(piece) for piece in lines)
    return "\n".join(_indented(line.strip()) for line in lines.strip("\n").rstrip().splitlines())


def table(label: str, bits: int, values: Iterable[int], alignment: int = 16) -> list[str]:
    numbers = list(values)
    if not all(-(1 << bits - 1) <= number < 1 << bits for number in numbers):
        raise OverflowError(f"an entry of {label} does not fit in {bits} bits")
    rows = (numbers[at : at + _PER_LINE] for at in range(0, len(numbers), _PER_LINE))
    entries = [f"{_DIRECTIVES[bits]} {', '.join(map(str, row))}" for row in rows]
    return [f".balign {alignment}", f"{label}:", *entries]


def constant(register: str, value: int) -> list[str]:
    low, high = value & 0xFFFF, value >> 16 & 0xFFFF
    return [f"movw {register}, #{low}", *([f"movt {register}, #{high}"] if high else [])]


def address(register: str, label: str) -> list[str]:
    return [f"movw {register}, #:lower16:{label}", f"movt {register}, #:upper16:{label}"]


def _indented(line: str) -> str:
    at_margin = line.startswith((".macro", ".endm", "// beatwise:"))
    is_label = line.endswith(":") and " " not in line
    return line if at_margin or is_label or not line else f"    {line}"


def _commented(marker: str, text: str) -> str:
    return "\n".join(f"{marker} {line}".rstrip() for line in dedent(text).strip().splitlines())
