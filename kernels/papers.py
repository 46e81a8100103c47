"""The works that kernels are compared with."""

from beatwise.kernels.model import Published

HELIUM = "Polynomial multiplication on embedded vector architectures"
SMALL_INTEGERS = (
    "Efficient Multiplication of Somewhat Small Integers using Number-Theoretic Transforms"
)
NTRU_PRIME = (
    "Number Theoretic Transform for Polynomial Multiplication in Lattice-based Cryptography"
    " on ARM Processors"
)
FAST_AND_CLEAN = "Fast and Clean: Auditable high-performance assembly via constraint solving"

PROTOTYPE = "the paper calls its Hensel lifting a prototype, and did not optimize it"


def pqm4(modelled: int) -> Published:
    return Published(None, "pqm4", modelled)
