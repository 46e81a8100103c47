"""Kernel sources and their plain Python references."""
