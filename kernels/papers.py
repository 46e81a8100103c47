"""The titles that kernels cite."""

HELIUM = "Polynomial multiplication on embedded vector architectures"
SMALL_INTEGERS = (
    "Efficient Multiplication of Somewhat Small Integers using Number-Theoretic Transforms"
)
NTRU_PRIME = (
    "Number Theoretic Transform for Polynomial Multiplication in Lattice-based Cryptography"
    " on ARM Processors"
)
FAST_AND_CLEAN = "Fast and Clean: Auditable high-performance assembly via constraint solving"
PQM4 = "pqm4"
