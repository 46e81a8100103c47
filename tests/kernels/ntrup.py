"""Plain definitions that the tests of the NTRU Prime kernels share."""

from beatwise import api
from beatwise.check.result import Property
from tests.kernels.calls import OUT, pack, unpack

SMALL, LARGE = 4591, 6984193
MODULI = {653: 4621, 761: 4591, 857: 5167, 953: 6343, 1013: 7177, 1277: 7879}


def near_zero(value, q):
    return (value + q // 2) % q - q // 2


def in_ring(plain, p, q):
    rest = list(plain)
    for degree in reversed(range(p, len(rest))):
        rest[degree - p] += rest[degree]
        rest[degree - p + 1] += rest[degree]
    return [near_zero(value, q) for value in rest[:p]]


def ring_product(f, g, q):
    """One product of integers, with a coefficient in each 64 bits."""
    a, b = (int.from_bytes(pack("Q", [c % q for c in each]), "little") for each in (f, g))
    return in_ring(unpack("Q", (a * b).to_bytes(8 * (2 * len(f) - 1), "little")), len(f), q)


def smallest_root(order, q):
    roots = {pow(base, (q - 1) // order, q) for base in range(1, min(q, 5000))}
    return min(root for root in roots if all(pow(root, k, q) != 1 for k in range(1, order)))


def blocks(values, size):
    return [values[at : at + size] for at in range(0, len(values), size)]


def times(a, b, length):
    return [
        sum(a[i] * b[k - i] for i in range(len(a)) if 0 <= k - i < len(b)) for k in range(length)
    ]


def twisted_products(roots, factor=1):
    """Block i is multiplied modulo X^size - roots[i]."""

    def reference(a, b):
        size = len(a) // len(roots)
        pairs = zip(blocks(a, size), blocks(b, size), strict=True)
        plain = [times(x, y, 2 * size) for x, y in pairs]
        return [
            (c[k] + root * c[k + size]) * factor
            for c, root in zip(plain, roots, strict=True)
            for k in range(size)
        ]

    return reference


def blockwise(size, count, q, terms, padding=0):
    """Output block k is the sum of factor * input block j, over the (j, factor) in terms(k)."""

    def reference(a):
        inputs = blocks([*a, *[0] * padding], size)
        rows = [[(inputs[j], factor % q) for j, factor in terms(k)] for k in range(count)]
        return [sum(block[c] * x for block, x in row) for row in rows for c in range(size)]

    return reference


def assert_proved(name, reference, *words, folder=OUT):
    report = api.check(folder / f"{name}.s", cpu="cortex-m4", contract=words, reference=reference)
    verdicts = {finding.property: finding.verdict for finding in report.checks}
    wanted = set(Property) - ({Property.CONGRUENCE} if reference is None else set())
    assert verdicts == dict.fromkeys(wanted, "proved")
