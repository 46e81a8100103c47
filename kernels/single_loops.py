"""Six kernels of one loop each, kept as plain assembly files beside this one."""

from __future__ import annotations

import re
from functools import partial
from importlib.resources import files

from beatwise.kernels.model import M4, M55, Buffer, Kernel, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS

_PASSES = 16
_BUFFER = Buffer(2048 + 4)
_DILITHIUM_MODULUS = 8_380_417


def _read(sample: tuple[int | Buffer, ...], name: str) -> Routine:
    text = files("beatwise.kernels").joinpath(f"{name}.s").read_text("utf-8")
    comment = text.partition("\n\n")[0]
    prototype = re.search(r"^// (void [^;]*;)\n(//\n)?", comment, re.MULTILINE)
    assert prototype is not None
    declaration = prototype[1].replace("\n//", "\n")
    head = f"    .global {name}\n"
    text = text.replace(head, f"// beatwise: {SEPARATE_BUFFERS}\n{head}")
    return Routine(name, text, f"{comment.replace(prototype[0], '')}\n{declaration}", sample)


def _kernel(name: str, cpu: str, one_pass: str, *sample: int | Buffer) -> Kernel:
    summary = f"{_PASSES} passes of {one_pass}"
    return Kernel(name, cpu, summary, partial(_read, (*sample, _PASSES)))


_TRANSFORM = (_BUFFER, _BUFFER, _DILITHIUM_MODULUS)
_THREE = (_BUFFER,) * 3
KERNELS = (
    _kernel("radix4_barrett", M55, "two Cooley-Tukey layers on 16 coefficients", *_TRANSFORM),
    _kernel("radix8_barrett", M55, "three Cooley-Tukey layers on 32 coefficients", *_TRANSFORM),
    _kernel("toom4_interpolate", M55, "Toom-4 interpolation of 32 coefficients", *_THREE),
    _kernel("crt", M55, "the CRT of four pairs of residues into 22-bit chunks", *_THREE),
    _kernel("schoolbook_vshlc", M55, "a product modulo 2^16 and X^16 + 1, by vshlc", *_THREE),
    _kernel("radix3_m4", M4, "a radix-3 butterfly on 16-bit coefficients", *_THREE),
)
