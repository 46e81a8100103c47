"""Kernels for the Cortex-M3. A module lists its own in `KERNELS`."""
