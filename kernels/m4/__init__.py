"""Kernels for the Cortex-M4. A module lists its own in `KERNELS`."""
