"""Saber beside Table 2 of "Polynomial multiplication on embedded vector architectures"."""

from __future__ import annotations

from benchmarks.schemes.figures import Scheme
from benchmarks.schemes.programs import KEM_OPERATIONS, Cost, Program, kem_costs

# Of a public key, a secret key and a ciphertext
BYTES = {
    "lightsaber": (672, 1568, 736),
    "saber": (992, 2304, 1088),
    "firesaber": (1312, 3040, 1472),
}
_CPA = ("CPA key generation", "CPA encryption", "CPA decryption")
_OPERATIONS = (*_CPA, *KEM_OPERATIONS)
_KILOCYCLES = {
    "lightsaber-ntt-m55": (232, 233, 20, 296, 412, 358),
    "saber-ntt-m55": (436, 442, 27, 538, 697, 615),
    "firesaber-ntt-m55": (693, 706, 36, 820, 1011, 914),
    "lightsaber-toom-m55": (244, 250, 22, 308, 429, 378),
    "saber-toom-m55": (466, 480, 30, 568, 735, 655),
    "firesaber-toom-m55": (750, 772, 40, 877, 1077, 985),
    "lightsaber-toom-m4": (367, 425, 96, 433, 607, 612),
    "saber-toom-m4": (737, 829, 135, 840, 1086, 1091),
    "firesaber-toom-m4": (1222, 1346, 174, 1350, 1654, 1674),
}


def _measure(program: Program) -> dict[str, Cost]:
    sizes = BYTES[program.name.partition("-")[0]]
    public, secret, ciphertext = map(bytes, sizes)
    message, seed = bytes(range(32)), bytes(range(32, 64))
    keys = program.call("cpa_keypair", [public, secret])
    sent = program.call("cpa_encrypt", [ciphertext, message, seed, keys.buffers[0]])
    received = program.call("cpa_decrypt", [bytes(32), sent.buffers[0], keys.buffers[1]])
    assert received.buffers[0] == message
    costs = map(program.cost, (keys, sent, received))
    return dict(zip(_CPA, costs, strict=True)) | kem_costs(program, *sizes)


SCHEME = Scheme(
    "saber",
    {
        program: {operation: 1000 * each for operation, each in zip(_OPERATIONS, row, strict=True)}
        for program, row in _KILOCYCLES.items()
    },
    _measure,
    hashes="^(keccak|sha3|shake)",
)
