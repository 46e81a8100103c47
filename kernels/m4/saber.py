"""Saber's sampling, rounding and packing for the Cortex-M4. The Cortex-M55 runs them too."""

from beatwise.kernels import saber
from beatwise.kernels.model import M4, Kernel
from beatwise.kernels.saber import sized_kernels

BINOMIAL = sized_kernels(
    "saber_binomial_{}_m4", M4, "Binomial sampling, {} bits a coefficient", saber.binomial, 6, 8, 10
)
UNPACK = saber.unpacking_kernels("saber_unpack_{}_m4", M4)
PACK = Kernel("saber_pack_13_m4", M4, "Packing of 13 bits a coefficient", saber.pack)
ROUND = Kernel("saber_round_10_m4", M4, "Rounding from 13 bits to 10, packed", saber.round_and_pack)
ENCRYPT = sized_kernels(
    "saber_encrypt_{}_m4", M4, "Adds the message, rounds to {} bits, packs", saber.encrypt, 3, 4, 6
)
DECRYPT = sized_kernels(
    "saber_decrypt_{}_m4", M4, "The message, from {} bits a coefficient", saber.decrypt, 3, 4, 6
)
KERNELS = (*BINOMIAL.values(), *UNPACK.values(), PACK, ROUND, *ENCRYPT.values(), *DECRYPT.values())
