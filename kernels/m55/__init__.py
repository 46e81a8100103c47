"""Kernels for the Cortex-M55 with Helium. A module lists its own in `KERNELS`."""
