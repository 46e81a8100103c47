"""Whole Saber, NTRU Prime and RSA operations of examples/schemes, beside the papers' counts."""
