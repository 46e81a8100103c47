"""Saber's unpacking for the Cortex-M55, and the way to the NTT's 32-bit coefficients and back."""

from __future__ import annotations

from beatwise.kernels.model import M55, Buffer, Kernel, Routine
from beatwise.kernels.saber import unpacking_kernels
from beatwise.kernels.text import helium_loop, routine

_VECTORS = 64


def _widen(name: str) -> Routine:
    body = """
        vldrh.u32 q<a>, [r1], #8
        vshl.i32 q<a>, q<a>, #19
        vshr.s32 q<a>, q<a>, #19
        vstrw.32 q<a>, [r0], #16
    """
    return routine(
        name,
        description="""
            wide = a modulo 2^13, from -4096 to 4095.
            The buffers are disjoint and aligned to 4 bytes.
        """,
        arguments="int32_t wide[256], const uint16_t a[256]",
        body=[helium_loop(f".L{name}", _VECTORS, body), "bx lr"],
        sample=(Buffer(1024), Buffer(512)),
    )


def _narrow(name: str) -> Routine:
    body = ("vldrw.u32 q<a>, [r1], #16", "vstrh.32 q<a>, [r0], #8")
    return routine(
        name,
        description="a = wide modulo 2^16. The buffers are disjoint and aligned to 4 bytes.",
        arguments="uint16_t a[256], const int32_t wide[256]",
        body=[helium_loop(f".L{name}", _VECTORS, body), "bx lr"],
        sample=(Buffer(512), Buffer(1024)),
    )


WIDEN = Kernel("saber_widen", M55, "13-bit coefficients to centred 32-bit ones", _widen)
NARROW = Kernel("saber_narrow", M55, "32-bit coefficients to 16-bit ones", _narrow)
UNPACK = unpacking_kernels("saber_unpack_{}", M55)
KERNELS = (*UNPACK.values(), WIDEN, NARROW)
