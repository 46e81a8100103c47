"""What the library's `ntt256_full` computes, as a reference for `beatwise check`."""

Q, ROOT = 33556993, 69049  # ROOT^256 = -1


def point(entry):
    """Entries come in bit-reversed order."""
    return pow(ROOT, 2 * int(f"{entry:08b}"[::-1], 2) + 1, Q)


def transform(a):
    return [sum(x * pow(z, i, Q) for i, x in enumerate(a)) for z in map(point, range(256))]
