"""Every kernel of the library, by name."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from beatwise.kernels import m3, m4, m55, single_loops
from beatwise.kernels.model import Kernel


@cache
def catalog() -> Mapping[str, Kernel]:
    modules = [
        import_module(f"{package.__name__}.{module.name}")
        for package in (m55, m4, m3)
        for module in iter_modules(package.__path__)
    ]
    kernels = [each for one in (*modules, single_loops) for each in getattr(one, "KERNELS", ())]
    by_name = {kernel.name: kernel for kernel in kernels}
    assert len(by_name) == len(kernels), "two kernels have one name"
    return by_name
