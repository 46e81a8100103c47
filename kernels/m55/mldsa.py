"""The transforms and the base product of ML-DSA, in the coefficient order of FIPS 204."""

from __future__ import annotations

from functools import partial

from beatwise.kernels.m55.ntt32 import forward, inverse
from beatwise.kernels.m55.ntt32_products import pointwise
from beatwise.kernels.model import M55, Kernel, Published
from beatwise.kernels.papers import FAST_AND_CLEAN

_RING = {"q": 8380417, "n": 256}
_TRANSFORM = {**_RING, "merged": 3}

NTT = Kernel(
    "mldsa_ntt",
    M55,
    "NTT of ML-DSA",
    partial(forward, "full"),
    _TRANSFORM,
    Published(None, FAST_AND_CLEAN, 2032),
)
INTT = Kernel(
    "mldsa_intt",
    M55,
    "Inverse NTT of ML-DSA, scaled and fully reduced",
    partial(inverse, "full"),
    {**_TRANSFORM, "limit": 1, "scale_bits": 32},
)
BASEMUL = Kernel("mldsa_basemul", M55, "Base product of ML-DSA", pointwise, _RING)
KERNELS = (NTT, INTT, BASEMUL)
