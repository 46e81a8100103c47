"""The coefficients of a product, from their residues modulo a small prime and modulo 65537."""

from __future__ import annotations

from beatwise.kernels import papers
from beatwise.kernels.m3.fermat import Fermat
from beatwise.kernels.m3.field import Range
from beatwise.kernels.m3.plantard import Plantard
from beatwise.kernels.m3.rings import PRIMES, loop, passes_of
from beatwise.kernels.model import M3, Buffer, Kernel, Published, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS, constant, routine

_PER_PASS = 8
# An unsigned Plantard product may give q for 0. With y below zero, no coefficient needs a 0.
_LOWERING = 2 * Fermat.q


def crt(name: str, n: int, q: int) -> Routine:
    """Each coefficient is y + 65537 * ((x - y) / 65537 modulo q)."""
    field, y = Plantard(q), Fermat.residues.offset(-_LOWERING)
    inverse = pow(Fermat.q, -1, q)
    coefficient = rf"""
        ldr  r<x>, [r0, #4 * \i]
        ldr  r<y>, [r1, #4 * \i]
        sub  r<y>, r<y>, #{_LOWERING:#x}
        sub  r<multiple>, r<x>, r<y>
        mul  r<multiple>, r<multiple>, r<inverse>
        add  r<multiple>, r<half>, r<multiple>, lsr #{field.dropped_bits}
        mul  r<multiple>, r<multiple>, r<q>
        lsr  r<multiple>, r<multiple>, #{32 - field.dropped_bits}
        add  r<y>, r<y>, r<multiple>
        add  r<y>, r<y>, r<multiple>, lsl #16
        str  r<y>, [r0, #4 * \i]
    """
    description = f"""
        Replaces each x by a number that is x modulo {q} and y modulo 65537. If there is one in
        0..{(q - 1) * Fermat.q + y.low}, it is that one.
        Takes x of {field.residues} and y of {Fermat.residues}.
    """
    coefficients = [
        [f".irp i, {', '.join(map(str, range(_PER_PASS)))}", coefficient, ".endr"],
        [f"add {pointer}, {pointer}, #{4 * _PER_PASS}" for pointer in ("r0", "r1")],
    ]
    return routine(
        name,
        description=description,
        arguments=f"int32_t x[{n}], const int32_t y[{n}]",
        contract=f"{SEPARATE_BUFFERS} modulus={q},{Fermat.q}\n"
        f"in(r0)=s32[{n}]:{field.residues} in(r1)=s32[{n}]:{Fermat.residues}\n"
        f"out(r0)=s32[{n}]:{y + Range(0, q) * Fermat.q}",
        body=[
            constant("r<q>", q),
            constant("r<half>", field.half_for(field.residues - y, inverse)),
            constant("r<inverse>", field.encoded(inverse)),
            loop(f".L{name}", passes_of(n, _PER_PASS), coefficients),
            "bx lr",
        ],
        sample=(Buffer(4 * n), Buffer(4 * n)),
    )


_PUBLISHED = {384: Published(5_337, papers.SMALL_INTEGERS, 5_285)}
CRT = {
    n: Kernel(
        f"intmul_crt_{n}_m3",
        M3,
        f"Chinese remaindering of {n} coefficients modulo {q} and 65537",
        crt,
        {"n": n, "q": q},
        _PUBLISHED.get(n),
    )
    for n, q in PRIMES.items()
}
KERNELS = tuple(CRT.values())
