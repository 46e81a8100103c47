"""The number theory behind constants and twiddle tables."""

from __future__ import annotations

from functools import cache
from math import isqrt

from beatwise.kernels.model import require


def centred(value: int, modulus: int) -> int:
    """The representative of `value` that is nearest to zero; for 2^n, in two's complement."""
    return (value + modulus // 2) % modulus - modulus // 2


def barrett_constant(factor: int, modulus: int, bits: int) -> int:
    """round(factor * 2^bits / modulus), which a Barrett multiplication by `factor` needs."""
    return ((factor << bits) + modulus // 2) // modulus


def bit_reversed(index: int, bits: int) -> int:
    return sum((index >> bit & 1) << (bits - 1 - bit) for bit in range(bits))


@cache
def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


def root_of_unity(order: int, q: int) -> int:
    """The smallest root of exactly this order modulo the prime q, as FIPS 203 and 204 choose."""
    require(is_prime(q), f"q = {q} is not prime")
    require((q - 1) % order == 0, f"q = {q} has no root of unity of order {order}")
    primes = [p for p in range(2, order + 1) if order % p == 0 and is_prime(p)]

    def is_primitive(root: int) -> bool:
        return all(pow(root, order // p, q) != 1 for p in primes)

    one = next(filter(is_primitive, (pow(base, (q - 1) // order, q) for base in range(1, q))))
    return min(filter(is_primitive, (pow(one, power, q) for power in range(order))))
