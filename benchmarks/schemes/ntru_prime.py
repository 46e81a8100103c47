"""The twelve KEMs of NTRU Prime, beside the thesis's counts on an STM32F4."""

from __future__ import annotations

from benchmarks.schemes.figures import Scheme
from benchmarks.schemes.programs import KEM_OPERATIONS, Cost, Program, kem_costs

_PUBLISHED = {
    "sntrup653": (6_650_815, 629_265, 486_847),
    "sntrup761": (7_949_876, 682_008, 534_547),
    "sntrup857": (10_257_849, 852_057, 685_000),
    "sntrup953": (12_744_797, 941_634, 741_212),
    "sntrup1013": (13_983_083, 1_030_507, 833_363),
    "sntrup1277": (22_853_961, 1_320_360, 1_066_752),
    "ntrulpr653": (683_301, 991_309, 1_067_752),
    "ntrulpr761": (726_140, 1_112_316, 1_194_398),
    "ntrulpr857": (928_609, 1_330_026, 1_452_109),
    "ntrulpr953": (1_016_173, 1_437_653, 1_555_985),
    "ntrulpr1013": (1_111_710, 1_587_218, 1_738_997),
    "ntrulpr1277": (1_433_318, 2_023_573, 2_212_008),
}
_ROOM = 4096  # for any key or ciphertext


def _measure(program: Program) -> dict[str, Cost]:
    return kem_costs(program, _ROOM, _ROOM, _ROOM)


SCHEME = Scheme(
    "ntru_prime",
    {f"{name}-m4": dict(zip(KEM_OPERATIONS, own, strict=True)) for name, own in _PUBLISHED.items()},
    _measure,
    hashes=r"^(hash|absorb)$|sha512|aes256",
)
