"""Turns the kernel library into scheduled files, headers and figures."""
