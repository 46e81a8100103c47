"""Checks of one program: constant time, ranges and congruences."""
