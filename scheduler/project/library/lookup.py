"""Finds kernels by name, and turns their refusals into errors for the user."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from beatwise.kernels.catalog import catalog
from beatwise.kernels.model import Kernel, Parameter, ParameterError, Routine
from beatwise.support.errors import InputError, suggestion


def kernel_named(name: str) -> Kernel:
    if name not in catalog():
        hint = suggestion(name, catalog()) or "; see `beatwise kernels list`"
        raise InputError(f"the library has no kernel '{name}'{hint}")
    return catalog()[name]


def kernels_matching(pattern: str) -> list[Kernel]:
    found = [kernel for name, kernel in catalog().items() if fnmatchcase(name, pattern)]
    return found or [kernel_named(pattern)]


def routine_of(kernel: Kernel, parameters: Mapping[str, Parameter]) -> Routine:
    try:
        return kernel.routine(**parameters)
    except ParameterError as error:
        raise InputError(f"{kernel.name}: {error}") from None


def kernel_source(name: str, parameters: Mapping[str, Parameter] | None = None) -> str:
    """The clear source of a library kernel, with symbolic registers."""
    return routine_of(kernel_named(name), parameters or {}).text


def header(routines: Sequence[Routine]) -> str:
    parts = (
        "// Written by beatwise.\n#pragma once",
        "#include <stddef.h>\n#include <stdint.h>",
        '#ifdef __cplusplus\nextern "C" {\n#endif',
        *(routine.declaration for routine in routines),
        "#ifdef __cplusplus\n}\n#endif",
    )
    return "\n\n".join(parts) + "\n"
