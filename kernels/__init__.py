"""The library's kernels: their sources, and what generates them."""
