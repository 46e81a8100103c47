"""Thumb-2 with the DSP, floating-point and vector extensions of the M profile."""
