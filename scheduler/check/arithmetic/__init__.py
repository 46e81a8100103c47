"""Ranges and congruences, from one execution on integer forms."""
