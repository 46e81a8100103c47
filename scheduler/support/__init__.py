"""Errors, files and the toolchain."""
