"""Products of the remainders modulo X^4 - zeta, and the heavy form that makes them cheap.

The heavy form of a remainder a is s * (a3, a2, a1, a0, zeta * a3, ..., zeta * a0). Each coefficient
of a product is then one dot product with four neighbouring words of it. The scale s = 2^32 / (n/4)
cancels the factors of the Montgomery reduction and of the inverse transform.
"""

from __future__ import annotations

from beatwise.kernels.m55.intmul_layers import loop, twiddle_table
from beatwise.kernels.m55.intmul_ntt import FORWARD
from beatwise.kernels.m55.intmul_ring import CHUNK_BOUND, Ring, claim, for_each_length, published
from beatwise.kernels.m55.modular import barrett_multiply, barrett_pair, load_modulus
from beatwise.kernels.model import Buffer, Routine
from beatwise.kernels.text import SEPARATE_BUFFERS, Lines, address, constant, routine

_EXPAND = r"""
    // The heavy form of the next remainder behind `source`.
    .macro expand source
    vldrw.u32 q<a>, [\source, q<reversed>]
    add \source, \source, #16
    ldrd r<zeta>, r<zeta_scaled>, [r<roots>], #8
    barrett_multiply q<plain>, q<a>, r<scale>, r<scale_scaled>
    barrett_multiply q<twisted>, q<a>, r<zeta>, r<zeta_scaled>
    .endm
"""

_MULTIPLY = r"""
    // Stores the product of q<b> and a heavy form, of which q<plain> has the first four words.
    .macro multiply heavy
    vmlaldav.s32 r<low3>, r<high3>, q<plain>, q<b>
    vldrw.u32 q<window1>, [\heavy, #8]
    vmlaldav.s32 r<low1>, r<high1>, q<window1>, q<b>
    vmov q<low>[3], q<low>[1], r<low1>, r<low3>
    vmov q<high>[3], q<high>[1], r<high1>, r<high3>
    vldrw.u32 q<window2>, [\heavy, #4]
    vmlaldav.s32 r<low2>, r<high2>, q<window2>, q<b>
    vldrw.u32 q<window0>, [\heavy, #12]
    vmlaldav.s32 r<low0>, r<high0>, q<window0>, q<b>
    vmov q<low>[2], q<low>[0], r<low0>, r<low2>
    vmov q<high>[2], q<high>[0], r<high0>, r<high2>
    // Montgomery reduction
    vmul.i32 q<multiple>, q<low>, q<q_inverse>
    vmulh.s32 q<multiple>, q<multiple>, q<q>
    vsub.i32 q<product>, q<high>, q<multiple>
    vstrw.32 q<product>, [r0], #16
    .endm
"""


def expand(name: str, ring: Ring) -> Routine:
    n = ring.n
    body = [
        "expand r1",
        "vstrw.32 q<plain>, [r0], #16",
        "vstrw.32 q<twisted>, [r0], #16",
    ]
    return routine(
        name,
        description=f"""
            Gives the heavy form of a transform modulo q = {ring.q}: for each remainder a modulo
            X^4 - zeta, the words a3, a2, a1, a0 and then the same times zeta, all times
            2^32 / {ring.vectors} and within {ring.heavy_bound}. The buffers are disjoint.
        """,
        arguments=f"int32_t heavy[{2 * n}], const int32_t transform[{n}]",
        sample=(Buffer(8 * n), Buffer(4 * n)),
        contract=_contract(ring, claim("in(r1)", n, ring.forward_bound), _heavy(ring, "out(r0)")),
        macros=(barrett_multiply(32), _EXPAND),
        body=["push {lr}", _expansion_constants(ring), _each_remainder(ring, body), "pop {pc}"],
        tables=_zetas(ring),
    )


def heavy(name: str, ring: Ring) -> Routine:
    n = ring.n
    forward, expansion = (kernels[n].routine(q=ring.q) for kernels in (FORWARD, EXPAND))
    return routine(
        name,
        description=f"""
            {forward.name}, then {expansion.name}: prepares a factor that
            is used many times. The chunks are within {CHUNK_BOUND}.
        """,
        arguments=f"int32_t heavy[{2 * n}], const int32_t chunks[{n // 2}]",
        sample=(Buffer(8 * n), Buffer(2 * n)),
        body=f"""
            push {{r4, lr}}
            sub sp, sp, #{4 * n}
            mov r4, r0
            mov r0, sp
            bl {forward.name}
            mov r0, r4
            mov r1, sp
            bl {expansion.name}
            add sp, sp, #{4 * n}
            pop {{r4, pc}}
        """,
        calls=(forward, expansion),
    )


def light(name: str, ring: Ring) -> Routine:
    n = ring.n
    body = """
        vldrw.u32 q<plain>, [r1]
        vldrw.u32 q<b>, [r2], #16
        multiply r1
        add r1, r1, #32
    """
    return routine(
        name,
        description=f"""
            Multiplies a heavy form by a transform b modulo q = {ring.q}, and divides by 2^32.
            The coefficients are within {ring.product_bound}, ready for the inverse transform.
            `product` overlaps neither factor.
        """,
        arguments=f"int32_t product[{n}], const int32_t heavy[{2 * n}], const int32_t b[{n}]",
        sample=(Buffer(4 * n), Buffer(8 * n), Buffer(4 * n)),
        contract=_product_contract(ring, _heavy(ring, "in(r1)")),
        macros=_MULTIPLY,
        body=["push {lr}", _reduction_constants(ring), _each_remainder(ring, body), "pop {pc}"],
    )


def basemul(name: str, ring: Ring) -> Routine:
    n = ring.n
    body = """
        expand r1
        vstrw.32 q<plain>, [sp]
        vstrw.32 q<twisted>, [sp, #16]
        vldrw.u32 q<b>, [r2], #16
        multiply sp
    """
    return routine(
        name,
        description=f"""
            Multiplies two transforms modulo q = {ring.q}, and divides by {ring.vectors}.
            The coefficients are within {ring.product_bound}, ready for the inverse transform.
            a may be b; `product` overlaps neither.
        """,
        arguments=f"int32_t product[{n}], const int32_t a[{n}], const int32_t b[{n}]",
        sample=(Buffer(4 * n),) * 3,
        contract=_product_contract(ring, claim("in(r1)", n, ring.forward_bound)),
        macros=(barrett_multiply(32), _EXPAND, _MULTIPLY),
        body=[
            "push {r4, lr}",
            "sub sp, sp, #32",
            _reduction_constants(ring),
            _expansion_constants(ring),
            _each_remainder(ring, body),
            "add sp, sp, #32",
            "pop {r4, pc}",
        ],
        tables=_zetas(ring),
    )


def _each_remainder(ring: Ring, body: Lines) -> Lines:
    return loop("remainders", ring.vectors, body)


def _scale(ring: Ring) -> int:
    return (pow(ring.vectors, -1, ring.q) << 32) % ring.q


def _zetas(ring: Ring) -> Lines:
    return twiddle_table(".Lzetas", [zeta * _scale(ring) for zeta in ring.points()], ring.q)


def _expansion_constants(ring: Ring) -> Lines:
    scale = barrett_pair(_scale(ring), ring.q, 32)
    return [
        "mov r<last>, #12",
        "vddup.u32 q<reversed>, r<last>, #4",
        load_modulus(ring.q, 32, "minus_q"),
        list(map(constant, ("r<scale>", "r<scale_scaled>"), scale)),
        address("r<roots>", ".Lzetas"),
    ]


def _reduction_constants(ring: Ring) -> Lines:
    names = ("q", "q_inverse")
    return [load_modulus(ring.q, 32, *names), [f"vdup.32 q<{each}>, r<{each}>" for each in names]]


def _heavy(ring: Ring, word: str) -> str:
    return claim(word, 2 * ring.n, ring.heavy_bound)


def _contract(ring: Ring, *claims: str) -> str:
    return "\n".join((f"{SEPARATE_BUFFERS} modulus={ring.q}", *claims))


def _product_contract(ring: Ring, first_factor: str) -> str:
    second_factor = claim("in(r2)", ring.n, ring.forward_bound)
    return _contract(
        ring, first_factor, second_factor, claim("out(r0)", ring.n, ring.product_bound)
    )


EXPAND = for_each_length("expand", "Heavy form of a transform", expand, {})
HEAVY = for_each_length(
    "heavy",
    "NTT of an integer's chunks into the heavy form",
    heavy,
    {192: published(1441), 384: published(3230, 3229)},
)
BASEMUL = for_each_length(
    "basemul",
    "Product of two transforms",
    basemul,
    {192: published(1500), 384: published(2894, 2914)},
)
LIGHT = for_each_length(
    "light",
    "Product of a heavy form and a transform",
    light,
    {192: published(880), 384: published(1696, 1694)},
)
KERNELS = (*EXPAND.values(), *HEAVY.values(), *BASEMUL.values(), *LIGHT.values())
